"""Getting an action's public part into the channel, by whichever way is open."""

import logging
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import nullcontext
from typing import Any

import discord

from bot.interactions.caller import missing_permission
from bot.interactions.components import panel_colour, result_on
from bot.interactions.desk import Desk
from bot.interactions.posts import DISCORD_FAILURES, Post, failure_text, without_board
from bot.interactions.reply import Reply
from bot.rules.journal import Story
from bot.rules.public import PublicTable
from bot.rules.values import Board
from bot.tables.record import Address, Record
from bot.tables.steps import Step
from bot.views import boards
from bot.views.controls import PostStory
from bot.views.fitting import as_one, fit
from bot.views.layout import Button, Message, Style
from bot.views.wording import Say

log = logging.getLogger(__name__)

_TYPED = discord.AppCommandType.chat_input.value
_WHY_NOT_POSTED = {
    50001: "no-access",
    50013: "no-access",
    50083: "thread-closed",
    160005: "thread-closed",
    200000: "automod",
}


class Announcer:
    """For one interaction. It edits what waits and the board where it can, and posts the rest."""

    def __init__(
        self, interaction: discord.Interaction, desk: Desk, reply: Reply, address: Address
    ) -> None:
        self._interaction = interaction
        self._desk = desk
        self._posts = desk.posts
        self._reply = reply
        self._address = address
        self._channel_id = address.channel_id
        self._tapped = None if reply.on_private_message else interaction.message
        self._answer: Callable[[], Awaitable[None]] | None = None
        self._failure: Exception | None = None

    async def tell(
        self, step: Step, say: Say, answer: Callable[[], Awaitable[None]], *, private: bool
    ) -> None:
        """`answer` gives the private part. Unless it must come first, it comes last."""
        self._answer, telling, small = answer, step.telling, self._is_small(step)
        edits = telling.retold or telling.opened or small
        async with self._posts.editing(self._channel_id) if edits else nullcontext():
            if private:
                await self._answer_in_time()
            if telling.retold or small:
                await self._edit_or_post(step, say, small=small)
            elif telling.fresh:
                await self._post_anew(step, step.entry.story, telling.opened, say)
        if step.pings:
            await self._ping(step, say)
        if self._answer is not None:
            await answer()
        if self._failure:
            raise self._failure

    async def show(
        self, record: Record, board: Board | None, message: Message, say: Say, *, repeats: bool
    ) -> None:
        """As the interaction's own answer, after a true `claim`."""
        parts = fit(message, say, private=False)
        if message_id := await self._reply.public(parts):
            self._posted(record, board, message_id, parts, say).repeats = repeats

    async def _answer_in_time(self) -> None:
        """Before any request that is not the interaction's own, since its three seconds run."""
        if self._answer and not self._reply.in_public:
            answer, self._answer = self._answer, None
            try:
                await answer()
            except Exception as error:  # noqa: BLE001  The table is still to be told.
                self._failure = error

    def _is_small(self, step: Step) -> bool:
        """The board says all that there is to say. A typed command still gets its post."""
        command, story = step.command, step.entry.story
        if not (command and command.small and len(story.news) == 1):
            return False
        data: Mapping[str, Any] = self._interaction.data or {}
        typed = data.get("type") == _TYPED
        return story.board is command.board and not typed

    async def _edit_or_post(self, step: Step, say: Say, *, small: bool) -> None:
        story, telling = step.entry.story, step.telling
        edited = self._retold(step, say)
        quiet = (small or not telling.fresh) and edited.keys() >= telling.added.keys()
        holders = self._holders(step, edited.values(), say) if quiet else []
        for post in edited.values():
            if story.board and post.board is story.board and not holders:
                self._posts.board_taken(post)  # This edit trims it.
        tapped_id = self._tapped and self._tapped.id
        posts = sorted({*edited.values(), *holders}, key=lambda post: post.message_id != tapped_id)
        done = [post for post in posts if await self._edit(post, step, say)]

        lost = [serial for serial in telling.added if edited.get(serial) not in done]
        news = [one for serial in lost for one in telling.retold[serial].news]
        board_stands = bool(holders) and holders[0] in done
        if lost or not board_stands:
            news += () if board_stands else telling.fresh
            waits = telling.opened or next((one for one in lost if one in step.record.waiting), 0)
            await self._post_anew(step, story.but(news=tuple(news)), waits, say)

    def _retold(self, step: Step, say: Say) -> dict[int, Post]:
        """The posts that are to say something else, by serial, as far as they are known."""
        found = {}
        for serial, stored in step.telling.retold.items():
            post = self._posts.waiting.get((self._channel_id, serial))
            if post is None and stored.message_id:
                post = Post(self._channel_id, stored.message_id, step.record.version, Message())
            if post:
                post.result = boards.result_of(Story(stored.news), say)
                self._desk.keep_post(self._address, serial, post, step.record)
                found[serial] = post
        return found

    def _holders(self, step: Step, edited: Collection[Post], say: Say) -> list[Post]:
        """The posts that are to show the board: its latest, and an older one that was tapped."""
        board, tapped = step.entry.story.board, self._tapped
        if board is None:
            return []
        latest = self._posts.boards.get((self._channel_id, board))
        if latest and latest.repeats and step.telling.added:
            told = step.telling.retold[max(step.telling.added)]
            latest.result = boards.repeated(Story(told.news), say)
        holders = [latest] if latest else []
        if tapped and panel_colour(tapped) and not (latest and latest.message_id == tapped.id):
            post = Post(self._channel_id, tapped.id, step.record.version, result_on(tapped))
            post = next((one for one in edited if one.message_id == tapped.id), post)
            post.board = board
            holders.append(post)
            self._posts.boards.setdefault((self._channel_id, board), post)
        return holders

    async def _edit(self, post: Post, step: Step, say: Say) -> bool:
        # Later actions may have been committed, and told, while this one waited.
        now = self._desk.tables.cache.get(self._channel_id) or step.record
        board = boards.board_of(post.board, PublicTable(now.table), say)
        whole = post.result.but(panel=board) if board else without_board(post.result, say)
        if (message := as_one(whole, say)) is None:
            return False
        try:
            if self._tapped and self._tapped.id == post.message_id and self._reply.claim():
                await self._reply.in_place(message)
            else:
                await self._answer_in_time()
                await self._posts.edit(post, message)
        except DISCORD_FAILURES as error:
            log.warning("An edit failed: %s", failure_text(error))
            return False
        return True

    async def _post_anew(self, step: Step, story: Story, waits: int, say: Say) -> None:
        """`waits` is the serial of what this post is to become the result of, if anything."""
        message = boards.post(story, PublicTable(step.record.table), say)
        if not (message.lines or message.panel):
            return
        parts = fit(message, say, private=False)
        if message_id := await self._send(parts, step, say):
            post = self._posted(step.record, story.board, message_id, parts, say)
            if waits and len(parts) == 1:
                self._desk.keep_post(self._address, waits, post, step.record)

    async def _send(self, parts: Sequence[Message], step: Step, say: Say) -> int | None:
        """As the answer if that is still to give, else as a plain message, else by a button."""
        if self._reply.claim():
            try:
                return await self._reply.public(parts)
            except DISCORD_FAILURES as error:
                log.warning("An answer failed: %s", failure_text(error))
        await self._answer_in_time()
        if permission := missing_permission(self._interaction):
            why = say("permission-missing", permission=say(f"permission-{permission}"))
        elif self._posts.backed_up:
            why = say("not-posted-busy")
        else:
            try:
                return await self._posts.send(self._channel_id, parts)
            except DISCORD_FAILURES as error:
                log.warning("A post failed: %s", failure_text(error))
                why = say(f"not-posted-{_WHY_NOT_POSTED.get(getattr(error, 'code', 0), 'other')}")
        button = Button(say.plain("button-post"), PostStory(step.record.stories), Style.PRIMARY)
        await self._reply.private([Message([say("not-posted"), why], [[button]])])
        return None

    def _posted(
        self,
        record: Record,
        board: Board | None,
        message_id: int,
        parts: Sequence[Message],
        say: Say,
    ) -> Post:
        last, as_reply = parts[-1], message_id == self._reply.posted
        webhook = self._interaction.followup if as_reply else None
        post = Post(self._channel_id, message_id, record.version, last.but(panel=None), webhook)
        if board is not None:
            post.board = board if last.panel else None
            self._posts.board_moved(board, post, say, shed=self._desk.busy)
        return post

    async def _ping(self, step: Step, say: Say) -> None:
        text = boards.ping("ping", step.pings, say)
        members = [member for waited in step.pings.values() for member in waited]
        await self._answer_in_time()
        try:
            if self._reply.in_public:
                await self._reply.ping(text, members)
            elif not (missing_permission(self._interaction) or self._posts.backed_up):
                await self._posts.ping(self._channel_id, text, members)
        except DISCORD_FAILURES as error:
            log.warning("A ping failed: %s", failure_text(error))
