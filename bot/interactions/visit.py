"""One interaction at one table: what a cog can read, and every way that it can answer."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import discord

from bot.interactions.announcing import Announcer
from bot.interactions.caller import actor_of, say_at
from bot.interactions.components import stamp_of, stamp_on
from bot.interactions.desk import Desk
from bot.interactions.pages import Pages
from bot.interactions.reply import Reply
from bot.rules.journal import Story
from bot.rules.play import Command, NothingToChange, require_gm
from bot.rules.public import PublicTable
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.values import Board, Refusal
from bot.tables.links import Venue
from bot.tables.record import Address, Record
from bot.tables.steps import Step
from bot.tables.tables import Submission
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
        self._reply = reply
        self._announcer = Announcer(interaction, desk, reply, venue, record)

    async def relinked(self, venue: Venue) -> "Visit":
        """The same interaction, at the table that its channel now plays."""
        self.committed = True
        self._reply.stamp = stamp_of(venue.table.channel_id, venue.channel.channel_id)
        record = await self.desk.tables.read(venue.table)
        return Visit(self.interaction, self.desk, self._reply, venue, record)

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

    async def commit(self, command: Submission) -> Step:
        """The first half of `perform`, for a cog with a private answer of its own to `announce`."""
        step = await self.desk.tables.execute(
            self.address, command, self.actor, self.interaction.id
        )
        if step is None:
            raise NothingToChange
        self.record, self.committed = step.record, True
        return step

    async def announce(
        self,
        step: Step,
        *,
        tab: Board | None = None,
        private: bool = True,
        answer: Message | None = None,
    ) -> None:
        """Tell the table, and give the actor their own part, or this `answer` in its place."""
        self.record, self.committed = step.record, True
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
        key = fingerprint(repr(commands))
        self.desk.offers[self.address.channel_id, self.actor.id, key] = [one for _, one in commands]
        return in_rows(
            [Button(label, TakeOffer(key, at)) for at, (label, _) in enumerate(commands)]
        )

    async def open(self, modal: discord.ui.Modal) -> None:
        if not self._reply.claim():
            raise TooLateForForm
        await self._reply.form(modal)

    async def show_screen(self, tab: Board, page: int = 0) -> None:
        self.require_gm()
        await self.answer(Message(panel=await self.pages.screen(OpenScreen(tab, page))))
