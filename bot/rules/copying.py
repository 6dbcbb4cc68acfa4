"""Copies from another table: all of it, its party, its prep, or one's own character."""

from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter

import msgspec

from bot.rules.acting import NameTaken, member_name, owned_by, save_character, seat
from bot.rules.adventure.importing import prepare_events
from bot.rules.adventure.writeup import Writeups
from bot.rules.exploration.hours import merge_events
from bot.rules.exploration.places import merge_places
from bot.rules.montage.planning import keep_plan
from bot.rules.montage.upkeep import is_under_way
from bot.rules.party import AlreadySeated, SeatRenamed, placeholder
from bot.rules.play import Actor, Command, Play, may_run
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint, named
from bot.rules.values import Board, News, Refusal, Secret


class CopyWhat(StrEnum):
    PREP = "prep"
    PARTY = "party"
    ALL = "all"


class TableCopied(News):
    names: tuple[str, ...]


class PartyCopied(News):
    names: tuple[str, ...]


class CharacterBrought(News):
    name: str


class PlacesCopied(Secret):
    names: tuple[str, ...]


class ComplicationsCopied(Secret):
    count: int


class PreparedEventsCopied(Secret):
    count: int


class EventsLeftBehind(Secret):
    texts: tuple[str, ...]
    hours: int


class NamesakesLeftBehind(Secret):
    names: tuple[str, ...]


class NotGmThere(Refusal):
    pass


class PartyAlreadySeated(Refusal):
    pass


class CopyDuringMontage(Refusal):
    pass


class NothingToCopy(Refusal):
    what: CopyWhat


class OnlyLeftBehind(Refusal):
    """Nothing came, and this is why."""

    left: Secret


class CopyTable(Command):
    """From another table that the actor runs. Only `ALL` replaces this one's own."""

    for_gm = True
    carries_secret = True
    brings_in = True

    source: Table
    what: CopyWhat = CopyWhat.ALL
    only_if_empty: bool = False
    writeups: Writeups = {}
    """Of the source's places."""

    def apply(self, play: Play) -> None:
        source, table = self.source, play.table
        if not (source.had_gm and may_run(source, play.actor)):
            raise NotGmThere
        if self.only_if_empty and table.party:
            raise PartyAlreadySeated
        play.written |= self.writeups
        if self.what is CopyWhat.ALL:
            _take_all(play, source)
            return
        left = (_merge_party if self.what is CopyWhat.PARTY else _merge_prep)(play, source)
        if play.table == table:
            raise OnlyLeftBehind(left) if left else NothingToCopy(self.what)
        if left:
            play.confide(left)


def _take_all(play: Play, source: Table) -> None:
    if is_under_way(play.table):
        raise CopyDuringMontage
    party = tuple(character.but(id=play.next_serial()) for character in source.party)
    play.update(party=party, ledger=source.ledger, settings=source.settings, prep=source.prep)
    play.tell(TableCopied(tuple(character.name for character in party)))
    play.board = Board.PARTY


def _merge_party(play: Play, source: Table) -> Secret | None:
    """A name that another player has here is another character."""
    came, namesakes = [], []
    for theirs in source.party:
        ours = named(theirs.name, play.table.party, attrgetter("name"))
        if ours and ours.owner != theirs.owner:
            namesakes.append(theirs.name)
            continue
        place = ours or seat(play, theirs.name, theirs.owner).but(away=theirs.away)
        if (merged := _with_sheets_of(theirs, place)) != ours:
            save_character(play, merged)
            came.append(merged.name)
    if came:
        play.board = Board.PARTY
        play.tell(PartyCopied(tuple(came)))
    return NamesakesLeftBehind(tuple(namesakes)) if namesakes else None


def _with_sheets_of(theirs: Character, ours: Character) -> Character:
    return ours.but(
        hero=theirs.hero or ours.hero,
        fifth=theirs.fifth or ours.fifth,
        remembered={**theirs.remembered, **ours.remembered},
    )


def _merge_prep(play: Play, source: Table) -> Secret | None:
    told = len(play.news)
    for plan in source.prep.plans:
        if plan not in play.table.prep.plans:
            keep_plan(play, plan)
    places, complications = merge_places(play, source.prep.exploration)
    if places:
        play.confide(PlacesCopied(places))
    if complications:
        play.confide(ComplicationsCopied(complications))
    ours = play.table.prep.exploration.events
    if new := tuple(one for one in source.prep.exploration.events if one not in ours):
        prepare_events(play, (*ours, *new))
        play.confide(PreparedEventsCopied(len(new)))
    passed = merge_events(play, source.exploration)
    if len(play.news) > told:
        play.board = Board.TIME
    return EventsLeftBehind(passed, play.table.exploration.hours) if passed else None


def travellers(elsewhere: Iterable[Character], table: Table, actor: Actor) -> dict[int, Character]:
    """The member's own characters that could come here, each once, by a key of all that it is."""
    found = {}
    for one in elsewhere:
        ours = named(one.name, table.party, attrgetter("name"))
        adds = ours is None or (ours.owner == actor.id and not ours.has_sheet and one.has_sheet)
        # A mere seat under the member's name is what joining gives anyway.
        if adds and (one.has_sheet or one.remembered or one.name != member_name(actor.name)):
            one = one.but(id=0, away=False)
            found[1 + fingerprint(msgspec.json.encode(one, order="sorted").decode())] = one
    return found


def is_awaited(traveller: Character, table: Table, actor: Actor) -> bool:
    """The member has no seat yet, or one that this character would fill."""
    own = owned_by(table, actor.id)
    return not own or bool(
        placeholder(table, actor) or named(traveller.name, own, attrgetter("name"))
    )


class BringCharacter(Command):
    """A copy of the actor's own, which then goes its own way. It replaces no sheet."""

    character: Character
    onto: Board = Board.PARTY
    """The board that they joined from."""

    def apply(self, play: Play) -> None:
        theirs, actor, play.board = self.character, play.actor, self.onto
        ours = named(theirs.name, play.table.party, attrgetter("name"))
        if ours and ours.owner != actor.id:
            raise NameTaken(ours.name)
        if ours and ours.has_sheet:
            raise AlreadySeated(ours.name)
        if ours is None and (ours := placeholder(play.table, actor)):
            play.tell(SeatRenamed(ours.name, theirs.name))
            ours = ours.but(name=theirs.name)
        save_character(play, _with_sheets_of(theirs, ours or seat(play, theirs.name, actor.id)))
        play.tell(CharacterBrought(theirs.name))
