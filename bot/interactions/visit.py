"""One interaction at one table: what a cog can read, and every way that it can answer."""

from collections.abc import Mapping, Sequence
from typing import Any

import discord

from bot.interactions.announcing import Announcer
from bot.interactions.caller import actor_of, missing_permission, say_at
from bot.interactions.desk import Desk
from bot.interactions.reply import Reply
from bot.rules.journal import Story
from bot.rules.play import Command, NothingToChange, may_run, require_gm
from bot.rules.public import PublicTable
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.values import Board, Refusal
from bot.tables.record import Address, Record
from bot.tables.steps import Step
from bot.tables.tables import Submission
from bot.views import boards
from bot.views.controls import CopyParent, TakeOffer
from bot.views.fitting import fit
from bot.views.layout import Block, Button, Message, Panel, Row, Style, in_rows
from bot.views.markup import Markup, small
from bot.views.narration import secret_lines, story_lines
from bot.views.screen import screen
from bot.views.wording import Say


class TooLateForForm(Refusal):
    pass


class Visit:
    def __init__(
        self,
        interaction: discord.Interaction,
        desk: Desk,
        reply: Reply,
        address: Address,
        record: Record,
    ) -> None:
        self.interaction = interaction
        self.desk = desk
        self.address = address
        self.record = record
        """As committed when the interaction arrived, and then as its own action left it."""
        self.actor = actor_of(interaction)
        self.committed = False
        self._reply = reply
        self._announcer = Announcer(interaction, desk, reply, address)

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
        """Post the public part, and give the actor their own: by default, the screen."""
        self.record, self.committed = step.record, True
        entry, say, command = step.entry, self.say, step.command
        tab = tab or (command.board if command else None)
        in_place = bool(command and command.small and entry.story.board is command.board)
        post = boards.post(entry.story, PublicTable(self.table), say, step.pings)
        as_reply = entry.story.news and not (private or self._reply.on_private_message)
        if as_reply and await self._announcer.reply(step, post, say, in_place=in_place):
            if self.by_gm and entry.secrets:
                await self.answer(await self._private_part(step, tab))
            elif step.record.version == 1 and (offer := await self._parents_offer()):
                await self.answer(Message([say("parent-offer")], [offer]))
            return
        if answer and self.by_gm:
            answer = answer.but(lines=[*secret_lines(entry, say), *answer.lines])
        try:
            await self.answer(answer or await self._private_part(step, tab))
        finally:
            if entry.story.news:
                await self._announcer.send(step, post, say)

    async def answer(self, message: Message) -> None:
        """Privately. A private message that was tapped makes way for it."""
        await self._reply.private(fit(message, self.say, private=True), replace=True)

    async def publish(self, message: Message, board: Board | None = None) -> None:
        """In public, for what changes nothing. If the answer ran late it is private instead."""
        if self._reply.claim():
            await self._announcer.show(self.record, board, message, self.say)
        else:
            await self.answer(message)

    async def show(self, board: Board, empty: Refusal | None = None) -> None:
        """Post the board again with its latest result, or raise `empty` if there is neither."""
        story = self.record.latest.get(board, Story(board=board))
        if board is Board.PARTY:
            story = Story(board=board)
        post = boards.post(story, PublicTable(self.table), self.say)
        if empty and not (post.lines or post.panel):
            raise empty
        await self.publish(post, board)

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

    async def show_screen(self, tab: Board, lines: Sequence[Markup] = ()) -> None:
        self.require_gm()
        await self.answer(Message(lines, panel=await self._screen(tab)))

    async def _screen(self, tab: Board) -> Panel:
        say = self.say
        notices: list[Block] = []
        if permission := missing_permission(self.interaction):
            notices.append(say("permission-missing", permission=say(f"permission-{permission}")))
        if offer := await self._parents_offer():
            notices += [say("parent-offer"), offer]
        return screen(self.table, self.record.last_action, tab, say, notices)

    async def _private_part(self, step: Step, tab: Board | None) -> Message:
        entry, say = step.entry, self.say
        if own := tuple(one for one in entry.secrets if one.actors_own):
            kept = small(say("secret-roll-kept"))
            return Message([*secret_lines(entry.but(secrets=own), say), kept])
        lines = secret_lines(entry, say) if self.by_gm else []
        if entry.story.undone:
            lines = story_lines(entry.story, say) + lines
        if self.by_gm and (tab or self._reply.on_private_message):
            return Message(lines, panel=await self._screen(tab or Board.PARTY))
        return Message(lines or [say("done")])

    async def _parents_offer(self) -> list[Button]:
        """A thread with no party offers its parent's, to whoever runs both."""
        if (
            self.address.parent_id is None
            or self.table.party
            or not may_run(self.table, self.actor)
        ):
            return []
        parent = await self.desk.tables.read(Address(self.address.parent_id, self.address.guild_id))
        if not (parent.table.party and self.actor.id in parent.table.gms):
            return []
        return [Button(self.say.plain("button-copy-parent"), CopyParent(), Style.PRIMARY)]
