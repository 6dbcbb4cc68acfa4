"""The private pages, the screen and a player's own, and which of them follows an action."""

import discord

from bot.interactions.access import known_obstacle
from bot.interactions.caller import say_at
from bot.interactions.components import panel_colour
from bot.interactions.desk import Desk
from bot.rules.acting import Seated, owned_by
from bot.rules.adventure.importing import AdventureImported
from bot.rules.adventure.running import place_entered
from bot.rules.adventure.writeup import Writeup
from bot.rules.copying import is_awaited, travellers
from bot.rules.exploration.events import PlaceEnteredUnnamed
from bot.rules.exploration.state import Place
from bot.rules.journal import Entry
from bot.rules.play import Actor, may_run
from bot.rules.public import PublicTable
from bot.rules.sheets import Character
from bot.rules.values import Board, Value
from bot.tables.linking import parent_of
from bot.tables.links import Venue
from bot.tables.log import Log
from bot.tables.record import Record
from bot.tables.steps import Step
from bot.views import channels, play
from bot.views.adventure.place import Scene
from bot.views.adventure.place import page as place_page
from bot.views.channels import Whereabouts
from bot.views.controls import OpenScreen
from bot.views.layout import Block, Button, Message, Panel
from bot.views.markup import Markup, small
from bot.views.narration import secret_lines, story_lines, story_rows
from bot.views.party import bring_offer
from bot.views.screen import TABS, screen
from bot.views.wording import Say

_RECENT = 30
_YOUNG = 10
"""A thread with more public actions than this has settled on a game of its own."""


class Pages(Value):
    """For one member, at the table as one record has it."""

    interaction: discord.Interaction
    desk: Desk
    venue: Venue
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
        if obstacle := known_obstacle(self.interaction, say, backstage=self.venue.backstage):
            notices.append(obstacle)
        if not at.page:
            notices += await self._elsewhere(for_gm=True)
        panel = screen(table, self.record.last_action, at, self.actor.id, say)
        return panel.but(blocks=[*notices, *panel.blocks])

    async def own(self, *, more: bool = False) -> Panel:
        table, say = PublicTable(self.record.table), self._say
        if more:
            return play.more_page(table, self.actor, self.whereabouts(), say)
        recent = [entry.story for entry in await self._recent()]
        panel = play.page(table, self.actor, recent, await self._awaited_travellers(), say)
        return panel.but(blocks=[*await self._elsewhere(for_gm=False), *panel.blocks])

    async def _elsewhere(self, *, for_gm: bool) -> list[Block]:
        """Above a first page: the game or the board that is in another channel."""
        offer = await self._parents_offer() or Message()
        pointer = channels.pointer(self.whereabouts(), self._say, for_gm=for_gm)
        return [*offer.lines, *offer.rows, *pointer]

    async def _recent(self) -> list[Entry]:
        stories, log = self.record.stories, Log(self.desk.tables, self.venue.table, for_gm=False)
        return await log.entries(max(0, stories - _RECENT), stories) if stories else []

    def whereabouts(self) -> Whereabouts:
        venue, table_id = self.venue, self.venue.table.channel_id
        links = venue.links.to(table_id)
        outlet = next(iter(venue.links.outlets(table_id, self.record.board_channel())), 0)
        known = (
            self.desk.posts.boards.get((table_id, one)) for one in Board if one is not Board.PARTY
        )
        boards = [post.message_id for post in known if post and post.channel_id == outlet]
        has_board = self.record.boards_at or self.record.latest.keys() - {Board.PARTY}
        return Whereabouts(
            server=venue.channel.guild_id,
            here=venue.channel.channel_id,
            home=venue.home,
            linked=tuple(one.channel_id for one in links if not one.backstage),
            backstage=tuple(one.channel_id for one in links if one.backstage),
            outlet=outlet,
            has_board=bool(has_board) and outlet == (self.record.board_channel() or table_id),
            board_post=max(boards, default=0),
        )

    async def travellers(self) -> dict[int, Character]:
        elsewhere = await self.desk.tables.characters_elsewhere(self.venue.table, self.actor.id)
        return travellers(elsewhere, self.record.table, self.actor)

    async def _awaited_travellers(self) -> dict[int, Character]:
        """Offered unasked only to a player who has no sheet here."""
        table, actor = self.record.table, self.actor
        if self._by_gm or any(one.has_sheet for one in owned_by(table, actor.id)):
            return {}
        found = await self.travellers()
        return {key: one for key, one in found.items() if is_awaited(one, table, actor)}

    async def _after_a_first_step(self, step: Step) -> Message | None:
        """To a newcomer, what is theirs elsewhere. In a new thread, its channel's game."""
        story, say = step.entry.story, self._say
        offer = await self._parents_offer() if step.record.version == 1 else None
        seated = any(isinstance(one, Seated) and one.owner == self.actor.id for one in story.news)
        if not (seated and (found := await self._awaited_travellers())):
            return offer
        lines, rows = (offer.lines, offer.rows) if offer else ((), ())
        theirs = bring_offer(found, story.board, say)
        return Message([*lines, *theirs.lines], [*rows, *theirs.rows])

    async def after(self, step: Step, tab: Board | None, *, in_public: bool) -> Message | None:
        """The actor's own part. `in_public` if the table's part was the answer."""
        entry, say, tapped = step.entry, self._say, self.interaction.message
        if own := tuple(one for one in entry.secrets if one.actors_own):
            kept = small(say("secret-roll-kept"))
            return Message([*secret_lines(entry.but(secrets=own), say), kept])
        secrets = secret_lines(entry, say) if self._by_gm else []
        events = () if entry.story.undone else (*entry.story.news, *entry.secrets)
        if self._by_gm and (place := place_entered(self.record.table, events)):
            return await self._on_entering(place, entry)
        if step.command and step.command.begins and tab:
            return Message(secrets, panel=await self.screen(OpenScreen(tab)))
        if in_public and not secrets:
            return await self._after_a_first_step(step)
        # What was edited into an earlier post may be far out of sight, as is all from backstage.
        unseen = not in_public and (
            entry.story.undone or step.telling.added or self.venue.backstage
        )
        told = story_lines(entry.story, say) if unseen else []
        lines = [*told, *secrets]
        if tapped and tapped.flags.ephemeral:
            if panel_colour(tapped) == play.COLOUR:
                return Message(lines if self.venue.backstage else secrets, panel=await self.own())
            if self._by_gm:
                return await self._over_screen(told, entry, tab or Board.PARTY)
        if self._by_gm and tab:
            answer = await self._for_gm(told, entry, tab)
            offer = None if answer.panel else await self._after_a_first_step(step)
            return (
                answer.but(lines=[*answer.lines, *offer.lines], rows=[*offer.rows, *answer.rows])
                if offer
                else answer
            )
        return Message(lines or [say("done")], story_rows(entry.story, say) if unseen else [])

    async def scene(self, place: Place) -> Scene:
        writeups = await self.desk.tables.writeups(self.venue.table, [place])
        writeup = writeups.get(place.writeup, Writeup())
        return Scene(self.record.table, place, writeup)

    async def _on_entering(self, place: Place, entry: Entry) -> Message:
        """Its page says what the party has entered."""
        said = (AdventureImported, PlaceEnteredUnnamed)
        secrets = tuple(one for one in entry.secrets if not isinstance(one, said))
        told = story_lines(entry.story, self._say) if self.venue.backstage else []
        lines = [*told, *secret_lines(entry.but(secrets=secrets), self._say)]
        return Message(lines, panel=place_page(await self.scene(place), 0, self._say))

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
        """Until a new thread has a party and its GM has played in it."""
        table, tables = self.record.table, self.desk.tables
        if self.venue.linked or self.record.stories > _YOUNG:
            return None
        parent = await parent_of(tables, self.venue.channel)
        if parent is None or parent.table.channel_id == self.venue.table.channel_id:
            return None
        theirs = await tables.read(parent.table)
        if not theirs.table.gms or self.venue.links.to(self.venue.table.channel_id):
            return None
        if table.party and any(entry.actor in table.gms for entry in await self._recent()):
            return None
        runs_both = may_run(table, self.actor) and self.actor.id in theirs.table.gms
        may_copy = bool(theirs.table.party and not table.party)
        return channels.parents_offer(
            parent.channel.channel_id, self._say, runs_both=runs_both, may_copy=may_copy
        )
