"""Messages that answer no interaction: posts, pings, edits, and the trimming of old boards."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from secrets import randbits
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import aiohttp
import discord
from cachetools import LRUCache

from bot.interactions.budget import Budget
from bot.interactions.components import view_of
from bot.interactions.reply import again_if_cut, mentions_of
from bot.rules.values import Board, UserId
from bot.views.layout import Message
from bot.views.markup import channel_mention, small
from bot.views.wording import Say

log = logging.getLogger(__name__)

T = TypeVar("T")

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

TRIMS_A_SECOND = 15
"""With a burst of as many, this leaves 20 of Discord's 50 requests a second to everything else."""
_TRIMS_AT_ONCE = 10
_POSTS_A_SECOND = 35
_UNPACED_POSTS = 2
"""So few at once cannot outrun Discord's limit. More are paced, and trims make way for them."""
_POSTS_WAITING = 200
"""About six seconds of them. Each holds its interaction in memory while it waits."""
_REMEMBERED = 1000
TOKEN_SECONDS = 15 * 60
"""For which an interaction's token works."""
_TOKEN_EXPIRED = (10015, 50027)


@dataclass(slots=True, eq=False)
class Post:
    """A message that has a board, or that waits to become a result."""

    table_id: int
    channel_id: int
    message_id: int
    stamp: int
    version: int
    result: Message
    """What it says besides the board."""
    webhook: discord.Webhook | None = None
    """Of the interaction that it answered. Edits through it need no permission."""
    board: Board | None = None
    """The one that it shows now."""
    repeats: bool = False
    """It only brought the board back, and so shows whatever result is the latest."""
    waits: bool = False
    posted_at: float = field(default_factory=time.monotonic)


class Posts:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        # Discord's limit is for the whole bot, whose other shards may be in other processes.
        share = len(client.shard_ids or [0]) / (client.shard_count or 1)
        self.boards: LRUCache[tuple[int, Board], Post] = LRUCache(_REMEMBERED)
        self.waiting: LRUCache[tuple[int, int], Post] = LRUCache(_REMEMBERED)
        """By table, and the serial of the roll or check."""
        self._editing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._pace = Budget(_POSTS_A_SECOND * share, 1)
        self._posting = 0
        self._budget = Budget(TRIMS_A_SECOND * share, max(1, TRIMS_A_SECOND * share))
        self._trims: set[asyncio.Task[None]] = set()

    @property
    def backed_up(self) -> bool:
        return self._posting >= _POSTS_WAITING

    def can_reach(self, guild_id: int) -> bool:
        """A server that has only the commands takes nothing but replies."""
        return self._client.get_guild(guild_id) is not None

    def editing(self, table_id: int) -> asyncio.Lock:
        """Held around a table's edits, or an older one could land last and hide a roll."""
        return self._editing.setdefault(table_id, asyncio.Lock())

    async def send(
        self, channel_id: int, parts: Sequence[Message], stamp: int = 0, nonce: int = 0
    ) -> int:
        """Gives the id of the last message. An action's posts take their nonce from it."""
        for at, part in enumerate(parts):
            sent = await self._send(
                channel_id, nonce and f"{nonce}-{at}", view=view_of(part, stamp)
            )
        return sent.id

    async def ping(self, channel_id: int, text: str, members: Iterable[UserId]) -> None:
        """A message of its own: only plain text reaches a notification, and no edit touches it."""
        await self._send(channel_id, 0, content=text, allowed_mentions=mentions_of(members))

    async def _send(self, channel_id: int, nonce: int | str, **message: Any) -> discord.Message:  # noqa: ANN401
        channel = self._client.get_partial_messageable(channel_id)
        # Within a few minutes, Discord posts one message for one nonce.
        return await self._paced(partial(channel.send, nonce=nonce or randbits(64), **message))

    async def _paced(self, request: Callable[[], Awaitable[T]]) -> T:
        self._posting += 1
        try:
            if self._posting > _UNPACED_POSTS:
                await self._pace.borrow()
            return await again_if_cut(request)
        finally:
            self._posting -= 1

    async def edit(self, post: Post, message: Message, *, paced: bool = True) -> None:
        view = view_of(message, post.stamp)
        if post.webhook and time.monotonic() - post.posted_at < TOKEN_SECONDS - 60:
            try:
                await again_if_cut(partial(post.webhook.edit_message, post.message_id, view=view))
            except discord.HTTPException as error:
                if error.code not in _TOKEN_EXPIRED:
                    raise
            else:
                return
        sent = self._client.get_partial_messageable(post.channel_id)
        # Unlike the other ways of editing, this one ignores the client's default.
        edit = partial(
            sent.get_partial_message(post.message_id).edit,
            view=view,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        await (self._paced(edit) if paced else edit())

    def board_taken(self, post: Post) -> None:
        """The post is to show its board no longer, and needs no trim."""
        if post.board and self.boards.get((post.table_id, post.board)) is post:
            del self.boards[post.table_id, post.board]
        post.board = None

    def forget(self, table_id: int) -> None:
        for known in (self.boards, self.waiting):
            for key in [key for key in known if key[0] == table_id]:
                del known[key]  # type: ignore[arg-type]

    def board_moved(self, board: Board, post: Post, say: Say, *, shed: bool = False) -> None:
        """Trim the board that this post replaces. Nothing depends on it, so it may be shed."""
        key = (post.table_id, board)
        old = self.boards.pop(key, None)
        if old and old.version > post.version:
            # Two answers overtook each other: the newer board stays.
            self.boards[key] = old
            old = post if post.board else None
        elif post.board:
            self.boards[key] = post
        if old:
            self._trim_soon(old, (self.boards.get(key) or post).channel_id, say, shed=shed)

    def channel_left(self, table_id: int, channel_id: int, goes_on_in: int, say: Say) -> None:
        """Its boards would stay there with buttons that no longer work."""
        for board in Board:
            post = self.boards.get((table_id, board))
            if post and post.channel_id == channel_id:
                self.board_taken(post)
                self._trim_soon(post, goes_on_in, say)

    def _trim_soon(self, post: Post, board_channel: int, say: Say, *, shed: bool = False) -> None:
        post.board = None
        crowded = self._posting > _UNPACED_POSTS or len(self._trims) >= _TRIMS_AT_ONCE
        if not (shed or crowded) and self._budget.spend():
            trim = asyncio.create_task(self._trim(post, board_channel, say))
            self._trims.add(trim)
            trim.add_done_callback(self._trims.discard)

    async def _trim(self, post: Post, board_channel: int, say: Say) -> None:
        try:
            async with self.editing(post.table_id) if post.waits else nullcontext():
                await self.edit(post, without_board(post, board_channel, say), paced=False)
        except DISCORD_FAILURES as error:
            log.debug("A board stays untrimmed: %s", failure_text(error))

    async def close(self) -> None:
        for trim in self._trims:
            trim.cancel()
        await asyncio.gather(*self._trims, return_exceptions=True)


def without_board(post: Post, board_channel: int, say: Say) -> Message:
    result = post.result
    if post.channel_id != board_channel:
        moved = say("game-goes-on-in", channel=channel_mention(board_channel))
        return result.but(lines=[*result.lines, small(moved)])
    return result if result.lines else Message([small(say("board-moved"))])


def failure_text(error: BaseException) -> str:
    """For the log. The error's own text may hold a URL with a token, or a part of the message."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
