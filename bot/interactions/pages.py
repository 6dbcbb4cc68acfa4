"""The private pages, the screen and a player's own, and which of them follows an action."""

import discord

from bot.interactions.caller import missing_permission, say_at
from bot.interactions.components import panel_colour
from bot.rules.journal import Entry
from bot.rules.play import Actor, may_run
from bot.rules.public import PublicTable
from bot.rules.values import Board, Value
from bot.tables.log import Log
from bot.tables.record import Address, Record
from bot.tables.steps import Step
from bot.tables.tables import Tables
from bot.views import play
from bot.views.controls import CopyParent, OpenScreen
from bot.views.layout import Block, Button, Message, Panel, Style
from bot.views.markup import Markup, small
from bot.views.narration import secret_lines, story_lines, story_rows
from bot.views.screen import TABS, screen
from bot.views.wording import Say

_RECENT = 30


class Pages(Value):
    """For one member, at the table as one record has it."""

    interaction: discord.Interaction
    tables: Tables
    address: Address
    record: Record
    actor: Actor

    @property
    def _say(self) -> Say:
        return say_at(self.record.table, self.actor)

    @property
    def _by_gm(self) -> bool:
        return self.actor.id in self.record.table.gms

    async def screen(self, at: OpenScreen) -> Panel:
        say, table = self._say, self.record.table
        notices: list[Block] = []
        if not table.had_gm:
            notices += [say("screen-no-gm"), [play.run_button(say)]]
        if permission := missing_permission(self.interaction):
            notices.append(say("permission-missing", permission=say(f"permission-{permission}")))
        if offer := await self._parents_offer():
            notices += [*offer.lines, *offer.rows]
        panel = screen(table, self.record.last_action, at, self.actor.id, say)
        return panel.but(blocks=[*notices, *panel.blocks])

    async def own(self, *, more: bool = False) -> Panel:
        stories, log = self.record.stories, Log(self.tables, self.address, for_gm=False)
        entries = await log.entries(max(0, stories - _RECENT), stories) if stories else []
        recent = [entry.story for entry in entries]
        return play.page(PublicTable(self.record.table), self.actor, recent, self._say, more=more)

    async def after(self, step: Step, tab: Board | None, *, in_public: bool) -> Message | None:
        """The actor's own part. `in_public` if the table's part was the answer."""
        entry, say, tapped = step.entry, self._say, self.interaction.message
        if own := tuple(one for one in entry.secrets if one.actors_own):
            kept = small(say("secret-roll-kept"))
            return Message([*secret_lines(entry.but(secrets=own), say), kept])
        secrets = secret_lines(entry, say) if self._by_gm else []
        if step.command and step.command.begins and tab:
            return Message(secrets, panel=await self.screen(OpenScreen(tab)))
        if in_public and not secrets:
            return await self._parents_offer() if step.record.version == 1 else None
        # What was edited into an earlier post may be far out of sight.
        unseen = not in_public and (entry.story.undone or step.telling.added)
        told = story_lines(entry.story, say) if unseen else []
        lines = [*told, *secrets]
        if tapped and tapped.flags.ephemeral:
            if panel_colour(tapped) == play.COLOUR:
                return Message(secrets, panel=await self.own())
            if self._by_gm:
                return await self._over_screen(told, entry, tab or Board.PARTY)
        if self._by_gm and tab:
            return await self._for_gm(told, entry, tab)
        return Message(lines or [say("done")], story_rows(entry.story, say) if unseen else [])

    async def _over_screen(self, told: list[Markup], entry: Entry, tab: Board) -> Message:
        table, undone = self.record.table, entry.story.undone
        unshown = tuple(one for one in entry.secrets if undone or not TABS[tab].shows(table, one))
        lines = [*told, *secret_lines(entry.but(secrets=unshown), self._say)]
        return Message(lines, panel=await self.screen(OpenScreen(tab)))

    async def _for_gm(self, told: list[Markup], entry: Entry, tab: Board) -> Message:
        """Another copy of the screen only if what was just learnt needs an answer there."""
        if entry.secrets and TABS[tab].waits(self.record.table):
            return await self._over_screen(told, entry, tab)
        lines = [*told, *secret_lines(entry, self._say)]
        button = Button(self._say.plain("button-screen"), OpenScreen(tab))
        return Message(lines or [self._say("done")], [[button]])

    async def _parents_offer(self) -> Message | None:
        """A thread with no party offers its parent's, to whoever runs both."""
        table, parent_id = self.record.table, self.address.parent_id
        if parent_id is None or table.party or not may_run(table, self.actor):
            return None
        parent = await self.tables.read(Address(parent_id, self.address.guild_id))
        if not (parent.table.party and self.actor.id in parent.table.gms):
            return None
        button = Button(self._say.plain("button-copy-parent"), CopyParent(), Style.PRIMARY)
        return Message([self._say("parent-offer")], [[button]])
