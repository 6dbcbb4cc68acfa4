"""Messages that answer no interaction: posts to a channel, and the trimming of old boards."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from secrets import randbits

import aiohttp
import discord
from cachetools import LRUCache

from bot.interactions.budget import Budget
from bot.interactions.components import view_of
from bot.interactions.reply import again_if_cut, mentions_of
from bot.rules.values import Board, UserId
from bot.views.layout import Message
from bot.views.markup import small
from bot.views.wording import Say

log = logging.getLogger(__name__)

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

TRIMS_A_SECOND = 15
"""With a burst of as many, this leaves 20 of Discord's 50 requests a second to everything else."""
_TRIMS_AT_ONCE = 10
_POSTS_A_SECOND = 35
_UNPACED_POSTS = 2
"""So few at once cannot outrun Discord's limit. More are paced, and trims make way for them."""
_POSTS_WAITING = 200
"""About six seconds of them. Each holds its interaction in memory while it waits."""
_BOARDS_REMEMBERED = 1000
_TOKEN_LIFE = 14 * 60


@dataclass(frozen=True, slots=True)
class Post:
    """A message that has a board."""

    channel_id: int
    message_id: int
    version: int
    result: Message
    """What is left once the board is trimmed."""
    webhook: discord.Webhook | None
    """Of the interaction that it answered. Edits through it need no permission."""
    posted_at: float


class Posts:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        # Discord's limit is for the whole bot, whose other shards may be in other processes.
        share = len(client.shard_ids or [0]) / (client.shard_count or 1)
        self._boards: LRUCache[tuple[int, Board], Post] = LRUCache(_BOARDS_REMEMBERED)
        self._pace = Budget(_POSTS_A_SECOND * share, 1)
        self._posting = 0
        self._budget = Budget(TRIMS_A_SECOND * share, max(1, TRIMS_A_SECOND * share))
        self._trims: set[asyncio.Task[None]] = set()

    @property
    def backed_up(self) -> bool:
        return self._posting >= _POSTS_WAITING

    async def send(self, channel_id: int, parts: Sequence[Message], pings: Sequence[UserId]) -> int:
        """Gives the id of the last message."""
        channel, mentions = self._client.get_partial_messageable(channel_id), mentions_of(pings)
        self._posting += 1
        try:
            for part in parts:
                if self._posting > _UNPACED_POSTS:
                    await self._pace.borrow()
                send = partial(channel.send, view=view_of(part), allowed_mentions=mentions)
                # Discord posts one message for one nonce.
                sent = await again_if_cut(partial(send, nonce=randbits(64)))
        finally:
            self._posting -= 1
        return sent.id

    def board_moved(
        self,
        board: Board,
        channel_id: int,
        message_id: int,
        version: int,
        message: Message,
        say: Say,
        *,
        webhook: discord.Webhook | None = None,
        shed: bool = False,
    ) -> None:
        """Trim the board that this message replaces. Nothing depends on it, so it may be shed."""
        result = message.but(panel=None)
        post = Post(channel_id, message_id, version, result, webhook, time.monotonic())
        key, has_board = (channel_id, board), message.panel is not None
        old = self._boards.pop(key, None)
        if old and old.version > post.version:
            # Two answers overtook each other: the newer board stays.
            self._boards[key] = old
            old = post if has_board else None
        elif has_board:
            self._boards[key] = post
        crowded = self._posting > _UNPACED_POSTS or len(self._trims) >= _TRIMS_AT_ONCE
        if old and not (shed or crowded) and self._budget.spend():
            trim = asyncio.create_task(self._trim(old, say))
            self._trims.add(trim)
            trim.add_done_callback(self._trims.discard)

    async def _trim(self, post: Post, say: Say) -> None:
        result = post.result if post.result.lines else Message([small(say("board-moved"))])
        view = view_of(result)
        try:
            if post.webhook and time.monotonic() - post.posted_at < _TOKEN_LIFE:
                await post.webhook.edit_message(post.message_id, view=view)
            else:
                channel = self._client.get_partial_messageable(post.channel_id)
                message = channel.get_partial_message(post.message_id)
                # Unlike the other ways of editing, this one ignores the client's default.
                await message.edit(view=view, allowed_mentions=discord.AllowedMentions.none())
        except DISCORD_FAILURES as error:
            log.debug("A board stays untrimmed: %s", failure_text(error))

    async def close(self) -> None:
        for trim in self._trims:
            trim.cancel()
        await asyncio.gather(*self._trims, return_exceptions=True)


def failure_text(error: BaseException) -> str:
    """For the log. The error's own text may hold a URL with a token, or a part of the message."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
