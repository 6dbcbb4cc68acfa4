"""One interaction at one table: what a cog can read, and every way that it can answer."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import discord

from bot.interactions.announcing import Announcer
from bot.interactions.caller import actor_of, say_at
from bot.interactions.components import stamp_of, stamp_on
from bot.interactions.desk import Desk
from bot.interactions.late import AlreadySaved, entry_of, given_up_on_a_bug, own_lines
from bot.interactions.pages import Pages
from bot.interactions.posts import DISCORD_FAILURES
from bot.interactions.reply import Reply
from bot.rules.games import resolve
from bot.rules.journal import Entry, Story
from bot.rules.play import Command, NothingToChange, require_gm
from bot.rules.public import PublicTable
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.values import Board, Question, Refusal
from bot.tables.faults import StorageInDoubt
from bot.tables.links import Venue
from bot.tables.record import Address, Record
from bot.tables.steps import Step
from bot.tables.tables import Submission
from bot.tables.untold import Origin, Untold, kind_of, untold_of
from bot.views import boards
from bot.views.controls import OpenScreen, TakeOffer
from bot.views.fitting import fit
from bot.views.imports import with_replaced
from bot.views.layout import Button, Message, Row, in_rows
from bot.views.markup import Markup, channel_mention, small
from bot.views.narration import secret_lines
from bot.views.wording import Say


class TooLateForForm(Refusal):
    pass


class NoBoardYet(Refusal):
    pass


class _RetryError(Exception):
    def __init__(self, note: Untold, command: Command | None) -> None:
        self.note, self.command = note, command


class Visit:
    def __init__(
        self,
        interaction: discord.Interaction,
        desk: Desk,
        reply: Reply,
        venue: Venue,
        record: Record,
    ) -> None:
        self.interaction = interaction
        self.desk = desk
        self.venue = venue
        self.record = record
        """As committed when the interaction arrived, and then as its own action left it."""
        self.actor = actor_of(interaction)
        self.committed = False
        self.left_the_table = False
        """Its channel plays another one now."""
        self._reply = reply
        self._shown = False
        self._owing = False
        self._reminded_of: Untold | None = None
        self._stamp_by(record)
        self._announcer = Announcer(interaction, desk, reply, venue, record)

    async def relinked(self, venue: Venue) -> "Visit":
        """The same interaction, at the table that its channel now plays."""
        self.committed = self.left_the_table = True
        record = await self.desk.tables.read(venue.table)
        return Visit(self.interaction, self.desk, self._reply, venue, record)

    def _stamp_by(self, record: Record) -> None:
        era = self.desk.tables.era_of(record)
        self._reply.stamp = stamp_of(self.address.channel_id, self.venue.channel.channel_id, era)

    @property
    def origin(self) -> Origin:
        interaction = self.interaction
        era = self.record.era if interaction.message else None
        return Origin(interaction.id, self._announcer.channel_id, interaction.token, era)

    @property
    def address(self) -> Address:
        """Of the table, which need not be this channel's own."""
        return self.venue.table

    @property
    def is_of_this_table(self) -> bool:
        """Whether what was tapped was made for the table that the channel plays now."""
        tapped = self.interaction.message
        return tapped is None or stamp_on(tapped) == self._reply.stamp

    @property
    def table(self) -> Table:
        return self.record.table

    @property
    def say(self) -> Say:
        return say_at(self.table, self.actor)

    @property
    def by_gm(self) -> bool:
        return self.actor.id in self.table.gms

    @property
    def pages(self) -> Pages:
        return Pages(self.interaction, self.desk, self.venue, self.record, self.actor)

    @property
    def picked(self) -> str:
        """The choice in a menu."""
        data: Mapping[str, Any] = self.interaction.data or {}
        return next(iter(data.get("values", ())), "")

    @property
    def picked_id(self) -> int:
        """Zero, which nothing has, if the choice is no id or key."""
        return int(self.picked) if self.picked.isdecimal() else 0

    def require_gm(self) -> None:
        """Before showing a secret or opening a GM's form. Commands are checked by the rules."""
        require_gm(self.table, self.actor)

    async def perform(self, command: Submission) -> None:
        """Run the command, commit it and announce it."""
        step = await self.commit(command)
        assert step.command is not None
        await self.announce(step, private=step.command.answered_privately(step.entry.story.news))

    async def commit(self, command: Submission, log: Sequence[Entry] = ()) -> Step:
        """The first half of `perform`, for a cog with a private answer of its own to `announce`."""

        def unless_retried(table: Table) -> Command:
            made = command if isinstance(command, Command) else command(table)
            self._require_no_retry(made)
            return made

        tables = self.desk.tables
        async with self._committing():
            step = await tables.execute(self.address, unless_retried, self.actor, self.origin, log)
        if step is None:
            raise NothingToChange
        return self.stored(step)

    async def undo(self, version: int | None) -> Step:
        async with self._committing():
            if version is None:  # A button names the action that it takes back.
                self._require_no_retry(None)
            return self.stored(
                await self.desk.tables.undo(self.address, self.actor, self.origin, version)
            )

    @asynccontextmanager
    async def _committing(self) -> AsyncIterator[None]:
        desk, table_id = self.desk, self.address.channel_id
        await desk.owed.read(table_id)
        try:
            yield
        except StorageInDoubt:
            desk.owed.doubt(self.address)
            raise
        except _RetryError as retry:
            raise await self._already_saved(retry.note, retry.command) from None

    def _require_no_retry(self, command: Command | None) -> None:
        owed, table_id = self.desk.owed, self.address.channel_id
        if note := owed.retried(table_id, self.actor.id, kind_of(command), self.interaction.id):
            raise _RetryError(note, command)

    async def _already_saved(self, note: Untold, command: Command | None) -> AlreadySaved:
        self._reminded_of, say = note, self.say
        entry = await entry_of(self.desk, self.address.channel_id, note)
        repeatable = command and not command.brings_in and self._would_take(command)
        again = [(say.plain("button-do-again"), command)] if command and repeatable else []
        with given_up_on_a_bug(self.desk, self.address.channel_id, note):
            result = own_lines(entry, self.actor.id, self.record, say) if entry else []
        return AlreadySaved(result, self._offered(again))

    def _would_take(self, command: Command) -> bool:
        try:
            resolve(self.table, command, self.actor, lambda sides: (sides + 1) // 2)
        except Refusal as refusal:
            return isinstance(refusal, Question)
        return True

    def stored(self, step: Step) -> Step:
        """Straight after its commit. From here on, somebody is owed the news of it."""
        note = untold_of(step, self.origin.but(token=""))
        self.desk.owed.begin(self.address.channel_id, note, self._reply.answered)
        self.record, self.committed, self._owing = step.record, True, True
        self._stamp_by(step.record)
        return step

    def leave(self) -> None:
        """Once the last answer has been given, or has failed."""
        owed, table_id = self.desk.owed, self.address.channel_id
        if self._owing:
            told, edited_in = self._announcer.told, self._announcer.edited_in
            owed.end(
                table_id, self.interaction.id, posted=told, edited_in=edited_in, shown=self._shown
            )
        if self._reminded_of and self._reply.answered():
            owed.change(table_id, self._reminded_of, unanswered=False, secret=False)

    async def announce(
        self,
        step: Step,
        *,
        tab: Board | None = None,
        private: bool = True,
        answer: Message | None = None,
    ) -> None:
        """Tell the table, and give the actor their own part, or this `answer` in its place."""
        entry, command, reply = step.entry, step.command, self._reply
        tab = tab or entry.story.board or (command.board if command else None)

        async def answer_privately() -> None:
            if answer is None:
                own = await self.pages.after(step, tab, in_public=reply.in_public)
            else:
                secrets = secret_lines(entry, self.say) if self.by_gm else []
                own = answer.but(lines=[*secrets, *answer.lines])
            if step.replaced:
                undo = step.record.version if self.by_gm else None
                own = with_replaced(own or Message(), step.replaced, undo, self.say)
            if own:
                await self.answer(own.but(lines=[*own.lines, *self._heard_in()]))
            self._shown = True

        private = private or reply.on_private_message
        await self._announcer.tell(step, self.say, answer_privately, private=private)

    def _heard_in(self) -> list[Markup]:
        channel_id = self._announcer.heard_in
        heard = self.venue.backstage and channel_id
        return [small(self.say("heard-in", channel=channel_mention(channel_id)))] if heard else []

    async def answer(self, message: Message) -> None:
        """Privately. A private message that was tapped makes way for it."""
        await self._reply.private(fit(message, self.say, private=True), replace=True)

    async def publish(
        self, message: Message, board: Board | None = None, *, repeats: bool = False
    ) -> None:
        """In public, for what changes nothing. If the answer ran late it is private instead."""
        if not (self.venue.backstage or self._reply.claim()):
            await self.answer(message)
            return
        await self._announcer.show(self.record, board, message, self.say, repeats=repeats)
        if heard := self._heard_in():
            await self._reply.private(
                fit(Message([*message.lines, *heard]), self.say, private=True)
            )

    @property
    def published(self) -> bool:
        return bool(self._announcer.heard_in) or self._reply.in_public

    async def say_erased(self) -> None:
        self.committed = self.left_the_table = True
        self.desk.forget_table(self.address.channel_id)
        notice = Message([self.say("table-deleted")])
        if self.venue.backstage or self._reply.claim():
            with suppress(*DISCORD_FAILURES):
                return await self.publish(notice)
        return await self.notify(notice, notice)  # No note outlives the table, to tell it later.

    async def notify(self, notice: Message, answer: Message) -> None:
        """Tell the channel of something that is in no table's log, and answer privately."""
        answering = partial(self.answer, answer)
        await self._announcer.show(self.record, None, notice, self.say, answer=answering)

    async def show(self, board: Board, empty: Refusal | None = None) -> None:
        """Post the board again with its latest result, or raise `empty` if there is neither."""
        story = self.record.latest.get(board, Story(board=board))
        if board is Board.PARTY:
            story = Story(board=board)
        panel = boards.board_of(story.board, PublicTable(self.table), self.say)
        post = boards.repeated(story, self.say).but(panel=panel)
        if not (post.lines or post.panel):
            raise empty or NoBoardYet()
        await self.publish(post, board, repeats=True)

    def offer(self, commands: Sequence[tuple[str, Command]]) -> list[Row]:
        """Buttons with these labels, of which this member may tap one to give its command.

        A command fits no id and may be secret, so it waits in memory. Offer only what can be
        typed again.
        """
        return in_rows(self._offered(commands))

    def _offered(self, commands: Sequence[tuple[str, Command]]) -> list[Button]:
        key = fingerprint(repr(commands))
        self.desk.offers[self.address.channel_id, self.actor.id, key] = [one for _, one in commands]
        return [Button(label, TakeOffer(key, at)) for at, (label, _) in enumerate(commands)]

    async def open(self, modal: discord.ui.Modal) -> None:
        if not self._reply.claim():
            raise TooLateForForm
        await self._reply.form(modal)

    async def show_screen(self, tab: Board, page: int = 0) -> None:
        self.require_gm()
        await self.answer(Message(panel=await self.pages.screen(OpenScreen(tab, page))))
