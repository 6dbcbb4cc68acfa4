"""What a copy or an import took the place of, so that its answer can name it."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from operator import attrgetter
from typing import TypeVar

from bot.rules.sheets import Character
from bot.rules.table import Settings, Table, TableGame
from bot.rules.typed.names import fold
from bot.rules.values import Value

T = TypeVar("T")
_BLANK = Table()


class TablePart(StrEnum):
    """Each is a field of the table."""

    LEDGER = "ledger"
    SETTINGS = "settings"
    MONTAGE = "montage"
    EXPLORATION = "exploration"
    CHECKS = "checks"


class Replaced(Value):
    characters: tuple[str, ...] = ()
    """Gone from the party, or given to another player."""
    sheets: tuple[str, ...] = ()
    plans: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    complications: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    parts: tuple[TablePart, ...] = ()


def replaced(before: Table, after: Table) -> Replaced | None:
    """All that was there and is now different or gone. What was only added to is not."""
    kept = {one.name: _same(one, after) for one in before.party}
    found = Replaced(
        tuple(name for name, now in kept.items() if now is None),
        tuple(one.name for one in before.party if _lost_a_sheet(one, kept[one.name])),
        _lost(lambda table: table.prep.plans, attrgetter("title"), before, after),
        _lost(_places, attrgetter("name"), before, after),
        _lost(_complications, lambda listed: listed[1], before, after),
        _lost(_events, attrgetter("text"), before, after),
        tuple(one for one in TablePart if _lost_part(one, before, after)),
    )
    return None if found == Replaced() else found


def _same(character: Character, table: Table) -> Character | None:
    """By name. A seat with no sheet may have been given a name with its first one."""
    bare = not character.has_sheet
    theirs = (one for one in table.party if one.owner == character.owner)
    return next(
        (
            one
            for one in theirs
            if fold(one.name) == fold(character.name) or (bare and one.id == character.id)
        ),
        None,
    )


def _lost_a_sheet(was: Character, now: Character | None) -> bool:
    return now is not None and (
        was.hero not in (None, now.hero) or was.fifth not in (None, now.fifth)
    )


def _lost(
    items: Callable[[Table], Iterable[T]], name: Callable[[T], str], before: Table, after: Table
) -> tuple[str, ...]:
    now = set(items(after))
    return tuple(dict.fromkeys(name(one) for one in items(before) if one not in now))


def _places(table: Table) -> Iterable[Value]:
    return (one.but(complications=()) for one in table.prep.exploration.places)


def _complications(table: Table) -> Iterable[tuple[str, str, int]]:
    prep = table.prep.exploration
    lists = {"": prep.complications} | {fold(one.name): one.complications for one in prep.places}
    return ((place, one.text, one.weight) for place, listed in lists.items() for one in listed)


def _events(table: Table) -> Iterable[Value]:
    prepared = (one.event for one in table.prep.exploration.events)
    return (*table.exploration.deadlines, *table.exploration.hidden_events, *prepared)


def _part(table: Table, part: TablePart) -> object:
    if part is TablePart.EXPLORATION:
        return table.exploration.but(deadlines=(), hidden_events=())
    return getattr(table, part)


def _lost_part(part: TablePart, before: Table, after: Table) -> bool:
    """A table that was only given its language and game had no settings to lose."""
    chosen = Settings(language=after.settings.language, game=after.settings.game)
    return _part(before, part) not in (
        _part(_BLANK, part),
        _part(after, part),
        chosen,
        chosen.but(game=TableGame.BOTH),
    )
