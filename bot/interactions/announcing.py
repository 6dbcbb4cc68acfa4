"""Getting an action's public part into the channel, by whichever way is open."""

import logging
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import nullcontext, suppress
from typing import Any

import discord

from bot.interactions.access import known_obstacle, why_refused
from bot.interactions.components import panel_colour, result_on, stamp_of
from bot.interactions.desk import Desk
from bot.interactions.posts import DISCORD_FAILURES, Post, failure_text, without_board
from bot.interactions.reply import Reply
from bot.rules.journal import Story
from bot.rules.public import PublicTable
from bot.rules.values import Board, Refusal
from bot.tables.links import Venue
from bot.tables.record import Record
from bot.tables.steps import Step
from bot.views import boards
from bot.views.controls import PostStory
from bot.views.fitting import as_one, fit
from bot.views.layout import Button, Message, Style
from bot.views.markup import Markup, channel_mention
from bot.views.wording import Say

log = logging.getLogger(__name__)

_TYPED = discord.AppCommandType.chat_input.value


class Announcer:
    """For one interaction. It edits what waits and the board where it can, and posts the rest.

    It posts where the action was made. From backstage, that is where the board is.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        desk: Desk,
        reply: Reply,
        venue: Venue,
        record: Record,
    ) -> None:
        self._interaction = interaction
        self._desk = desk
        self._posts = desk.posts
        self._reply = reply
        self._venue = venue
        self._table_id = venue.table.channel_id
        self._outlets = [venue.channel.channel_id]
        if venue.backstage:
            self._outlets = venue.links.outlets(self._table_id, record.board_channel())
        self._channel_id = self._outlets[0] if self._outlets else 0
        self._tapped = None if reply.on_private_message or venue.backstage else interaction.message
        self._answer: Callable[[], Awaitable[None]] | None = None
        self._failure: Exception | None = None
        self._board_shown: Board | None = None
        self._era = 0
        self.told = False
        """Whether the table has all of an action's news."""
        self._unposted = False
        self.edited_in: tuple[int, ...] = ()
        """If it has not: the positions of those that it has, by an edit."""
        self.heard_in = 0
        """The channel that has been told, if any."""

    async def tell(
        self, step: Step, say: Say, answer: Callable[[], Awaitable[None]], *, private: bool
    ) -> None:
        """`answer` gives the private part. Unless it must come first, it comes last."""
        self._answer, telling, small = answer, step.telling, self._is_small(step)
        self._era = self._desk.tables.era_of(step.record)
        edits = telling.retold or telling.opened or small
        async with self._posts.editing(self._table_id) if edits else nullcontext():
            if private:
                await self._answer_in_time()
            if telling.retold or small:
                await self._edit_or_post(step, say, small=small)
            elif telling.fresh:
                await self._post_anew(step, step.entry.story, telling.opened, say)
        self.told = self.told or not self._unposted
        if step.pings:
            await self._ping(step, say)
        await self._finish(step.record)

    async def show(
        self,
        record: Record,
        board: Board | None,
        message: Message,
        say: Say,
        *,
        repeats: bool = False,
        answer: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """What is no action's news. With no private `answer`, after a true `claim`."""
        self._answer, parts = answer, fit(message, say, private=False)
        self._era = self._desk.tables.era_of(record)
        if self._reply.on_private_message:
            await self._answer_in_time()
        is_the_answer = not (answer or self._venue.backstage)
        if message_id := await (
            self._reply.public(parts) if is_the_answer else self._send(parts, say)
        ):
            self._posted(record, board, message_id, parts, say).repeats = repeats
        await self._finish(record)

    @property
    def channel_id(self) -> int:
        """Where it posts first. Zero if the table has only backstage channels."""
        return self._channel_id

    def _stamp_in(self, channel_id: int) -> int:
        return stamp_of(self._table_id, channel_id, self._era)

    async def _finish(self, record: Record) -> None:
        if self._answer is not None:
            await self._answer()
        if board := self._board_shown:
            with suppress(Refusal):  # Its next post notes it.
                await self._desk.tables.note_board(
                    self._venue.table, record, board, self._channel_id
                )
        if self._failure:
            raise self._failure

    async def _answer_in_time(self) -> None:
        """Before any request that is not the interaction's own, since its three seconds run.

        Backstage it comes last, to say where the table heard, and is deferred if that is late.
        """
        if self._answer and not (self._reply.in_public or self._venue.backstage):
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
        here = {serial for serial, post in edited.items() if post.channel_id == self._channel_id}
        quiet = (small or not telling.fresh) and here >= telling.added.keys()
        holders = self._holders(step, edited.values(), say) if quiet else []
        for post in edited.values():
            if story.board and post.board is story.board and not holders:
                self._posts.board_taken(post)  # This edit trims it.
        tapped_id = self._tapped and self._tapped.id
        posts = sorted({*edited.values(), *holders}, key=lambda post: post.message_id != tapped_id)
        done = [post for post in posts if await self._edit(post, step, say)]

        lost = [serial for serial in telling.added if edited.get(serial) not in done]
        news = [one for serial in lost for one in telling.retold[serial].news]
        # What went into another channel's post is told here too, unless it still waits there.
        afar = (added for serial, added in telling.added.items() if serial not in (*here, *lost))
        news += (one for added in afar for one in added if one.lapsed() is one)
        if board_stands := bool(holders) and holders[0] in done:
            self._told(story.board)
        if lost or not board_stands:
            news += () if board_stands else telling.fresh
            waits = telling.opened or next((one for one in lost if one in step.record.waiting), 0)
            await self._post_anew(step, story.but(news=tuple(news)), waits, say)

    def _retold(self, step: Step, say: Say) -> dict[int, Post]:
        """The posts that are to say something else, by serial, as far as they can be reached."""
        found, table_id = {}, self._table_id
        for serial, stored in step.telling.retold.items():
            post = self._posts.waiting.get((table_id, serial))
            if post is None and stored.message_id:
                channel_id = stored.channel_id or table_id
                where = table_id, channel_id, stored.message_id, self._stamp_in(channel_id)
                post = Post(*where, step.record.version, Message())
            if post and self._venue.is_open(post.channel_id):
                post.result = boards.result_of(Story(stored.news), say)
                self._desk.keep_post(self._venue.table, serial, post, step.record)
                found[serial] = post
        return found

    def _holders(self, step: Step, edited: Collection[Post], say: Say) -> list[Post]:
        """The posts here that are to show the board: its latest, and one that was tapped."""
        board, tapped, version = step.entry.story.board, self._tapped, step.record.version
        if board is None:
            return []
        latest = self._posts.boards.get((self._table_id, board))
        stamp = self._stamp_in(self._channel_id)
        if latest and (latest.channel_id, latest.stamp) != (self._channel_id, stamp):
            latest = None
        if latest and latest.repeats and step.telling.added:
            told = step.telling.retold[max(step.telling.added)]
            latest.result = boards.repeated(Story(told.news), say)
        holders = [latest] if latest else []
        if tapped and panel_colour(tapped) and not (latest and latest.message_id == tapped.id):
            post = Post(
                self._table_id, self._channel_id, tapped.id, stamp, version, result_on(tapped)
            )
            post = next((one for one in edited if one.message_id == tapped.id), post)
            post.board = board
            holders.append(post)
            if latest is None:
                post.version = version
                self._posts.board_moved(board, post, say, shed=self._desk.busy)
        return holders

    async def _edit(self, post: Post, step: Step, say: Say) -> bool:
        # Later actions may have been committed, and told, while this one waited.
        now = self._desk.tables.cache.get(self._table_id) or step.record
        board = boards.board_of(post.board, PublicTable(now.table), say)
        whole = (
            post.result.but(panel=board) if board else without_board(post, self._channel_id, say)
        )
        if (message := as_one(whole, say)) is None:
            return False
        try:
            if not await self._edit_as_answer(post, message):
                await self._answer_in_time()
                await self._posts.edit(post, message)
        except DISCORD_FAILURES as error:
            log.warning("An edit failed: %s", failure_text(error))
            return False
        return True

    async def _edit_as_answer(self, post: Post, message: Message) -> bool:
        if not (self._tapped and self._tapped.id == post.message_id and self._reply.claim()):
            return False
        try:
            await self._reply.in_place(message)
        except DISCORD_FAILURES as error:
            log.warning("An answer failed: %s", failure_text(error))
            return False
        return True

    async def _post_anew(self, step: Step, story: Story, waits: int, say: Say) -> None:
        """`waits` is the serial of what this post is to become the result of, if anything."""
        whole = enumerate(step.entry.story.news)
        self.edited_in = tuple(at for at, news in whole if news not in story.news)
        self.told = not story.news  # Only the board is left to post.
        message = boards.post(story, PublicTable(step.record.table), say)
        if not (message.lines or message.panel):
            return
        parts = fit(message, say, private=False)
        if message_id := await self._send(parts, say, step.record.stories):
            post = self._posted(step.record, story.board, message_id, parts, say)
            if waits and len(parts) == 1:
                self._desk.keep_post(self._venue.table, waits, post, step.record)

    async def _send(self, parts: Sequence[Message], say: Say, story: int = 0) -> int | None:
        """As the answer if that is still to give, else as a plain message, else by a button."""
        if not self._venue.backstage and self._reply.claim():
            try:
                return await self._reply.public(parts)
            except DISCORD_FAILURES as error:
                log.warning("An answer failed: %s", failure_text(error))
        await self._answer_in_time()
        why = say("not-posted-nowhere")
        if obstacle := self._obstacle(say):
            why = obstacle
        elif self._posts.backed_up:
            why = say("not-posted-busy")
        else:
            for outlet in self._outlets:
                self._channel_id = outlet
                try:
                    stamp, nonce = self._stamp_in(outlet), self._interaction.id
                    return await self._posts.send(outlet, parts, stamp, nonce)
                except DISCORD_FAILURES as error:
                    log.warning("A post failed: %s", failure_text(error))
                    why = self._why_not(error, say)
        self._unposted = True
        again = [Button(say.plain("button-post"), PostStory(story), Style.PRIMARY)] if story else []
        unseen = [say("not-posted")] if story else [*parts[0].lines, say("not-posted.shown")]
        await self._reply.reset_menu()  # Backstage this is the first answer.
        await self._reply.private(fit(Message([*unseen, why], [again]), say, private=True))
        return None

    def _obstacle(self, say: Say) -> Markup | None:
        return known_obstacle(self._interaction, say, backstage=self._venue.backstage)

    def _why_not(self, error: Exception, say: Say) -> Markup:
        if self._venue.backstage:
            return say("not-posted-there", channel=channel_mention(self._channel_id))
        return why_refused(self._interaction, error, say)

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
        where = self._table_id, self._channel_id, message_id, self._stamp_in(self._channel_id)
        post = Post(*where, record.version, last.but(panel=None), webhook)
        if board is not None:
            post.board = board if last.panel else None
            self._posts.board_moved(board, post, say, shed=self._desk.busy)
        self._told(post.board)
        return post

    def _told(self, board: Board | None) -> None:
        """The party's board is no sign of where the play is."""
        self.heard_in = self._channel_id
        self._board_shown = None if board is Board.PARTY else board

    async def _ping(self, step: Step, say: Say) -> None:
        text = boards.ping("ping", step.pings, say)
        members = [member for waited in step.pings.values() for member in waited]
        await self._answer_in_time()
        try:
            if self._reply.in_public:
                await self._reply.ping(text, members)
            elif self._channel_id and not (self._obstacle(say) or self._posts.backed_up):
                await self._posts.ping(self._channel_id, text, members)
        except DISCORD_FAILURES as error:
            log.warning("A ping failed: %s", failure_text(error))
