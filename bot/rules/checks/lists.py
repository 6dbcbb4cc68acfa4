"""The lists that a GM types or ticks for a check: who takes part, and who has what."""

import re
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import TypeVar

from bot.rules.acting import CHARACTER, UNSEATED, present_character
from bot.rules.caps import MODIFIER, NAME, PARTY
from bot.rules.checks.refusals import BonusMissing, NamedTwice, NobodyToCheck, WhichBonus
from bot.rules.checks.state import Entrant, Participant
from bot.rules.fifth.d20 import BONUSES, DC
from bot.rules.fifth.terms import Asked, read_check, read_tool
from bot.rules.play import Command
from bot.rules.table import Table
from bot.rules.typed.dice import Expression, read_dice
from bot.rules.typed.lookup import Kind, NotFound, find, means_none
from bot.rules.typed.names import fold, named, near_misses
from bot.rules.typed.reading import plain_signs, read_labelled_number, read_list
from bot.rules.typed.vocabulary import DIE_LETTER, WORDS
from bot.rules.values import Board

E = TypeVar("E", bound=Entrant)

Names = str | tuple[int, ...] | None
"""As typed, or the ids of the characters who were ticked in a form."""

PARTICIPANT = Kind("participant")

_name = attrgetter("name")
_EVERYBODY = WORDS["everybody"]
_AND = re.compile(rf"(?:^|\s){WORDS.pattern('and')}\s+", re.IGNORECASE)
_SURELY_MISSPELT = 80
_SOURCE = re.compile(r"(?<=[0-9]) ?\([^()0-9]+\)$")
"""Of a bonus, as in `+1d4 (guidance)`."""
_AFTER_NAME = re.compile(
    rf"[+:=]|(?<!\w)-|-(?=\d)|(?<!\w)\d*{DIE_LETTER}\d|(?<!\w)\d+$", re.IGNORECASE
)


class CheckTerms(Command, kw_only=True):
    """The options that a group check and a passive one have in common."""

    for_gm = True
    carries_secret = True
    board = Board.CHECK

    skill: str
    dc: int | None = None
    who: Names = None
    modifiers: Mapping[int, int] = {}
    """Of characters who were ticked, by id."""
    advantage: Names = None
    disadvantage: Names = None
    bonuses: str | None = None
    bonus_for: tuple[int, ...] | None = None
    """Who has the bonuses that come with no name. Everybody if it is empty."""
    tool: str | None = None
    trained: bool = False
    excused: Names = None
    improvised: bool = False

    def read(self, table: Table) -> tuple[list[Participant], Asked]:
        """What is written beside the skill is everybody's."""
        called = read_entrants(table, self.who)
        for at, one in enumerate(called):
            if one.character in self.modifiers:
                called[at] = one.but(modifier=MODIFIER.number(self.modifiers[one.character]))
        cast = [character for one in called if (character := table.character(one.character))]
        on_trust = all(one.modifier is not None for one in called)
        asked = read_check(self.skill, cast, on_trust=on_trust)
        asked = asked.but(
            tool=read_tool(self.tool, table.party) or asked.tool,
            dc=asked.dc if self.dc is None else DC.number(self.dc),
        )
        advantage = read_positions(table, self.advantage, called)
        disadvantage = read_positions(table, self.disadvantage, called)
        bonuses = read_bonuses(self.bonuses, called, asked.bonus, self._holders(table, called))
        return [
            Participant(
                one.position,
                one.name,
                one.character,
                one.modifier,
                advantage=one.position in advantage or asked.advantage,
                disadvantage=one.position in disadvantage or asked.disadvantage or self.improvised,
                bonuses=tuple(bonuses[one.position]),
            )
            for one in called
        ], asked

    def _holders(self, table: Table, called: Sequence[Entrant]) -> Sequence[Entrant]:
        if self.bonus_for is None:
            return called if len(called) == 1 else ()
        ticked = read_positions(table, self.bonus_for, called)
        holders = [one for one in called if one.position in ticked]
        if holders and not self.bonuses:
            raise WhichBonus(tuple(map(_name, holders)))
        return holders or called


def items_of(table: Table, typed: Names, names: Sequence[str]) -> list[str]:
    """A list of names. A lone name may have a comma of its own, and one word means everybody."""
    if isinstance(typed, tuple):
        return [present_character(table, one).name for one in typed]
    if typed and named(typed, names, str):
        return [typed]
    if typed and fold(typed) in _EVERYBODY:
        return list(names)
    items = [] if means_none(typed) else read_list(typed)
    parts = (
        part for one in items for part in ([one] if named(one, names, str) else _AND.split(one))
    )
    return [part for part in parts if part]


def read_entrants(table: Table, who: Names) -> list[Entrant]:
    """Those named, or else all who are present. A name with a modifier need not be seated.

    Nor need any name at a table where nobody is, since it cannot be a slip for a seated one.
    """
    present = [character.name for character in table.present]
    items = items_of(table, who, present) or present
    if not items:
        raise NobodyToCheck
    PARTY.count(len(items))
    entrants: list[Entrant] = []
    for position, item in enumerate(items, 1):
        entrant = _entrant(table, position, item)
        if named(entrant.name, entrants, _name):
            raise NamedTwice(entrant.name)
        entrants.append(entrant)
    left_out = [name for name in present if not named(name, entrants, _name)]
    for stranger in (one for one in entrants if one.character == UNSEATED):
        if guesses := near_misses(stranger.name, left_out, cutoff=_SURELY_MISSPELT):
            raise NotFound(CHARACTER, stranger.name, guesses, ())
    return entrants


def _entrant(table: Table, position: int, item: str) -> Entrant:
    whole = named(item, table.party, _name)
    name, modifier = (item, None) if whole else read_labelled_number(item)
    if modifier is not None:
        MODIFIER.number(modifier)
    if not table.party or (modifier is not None and not named(name, table.party, _name)):
        return Entrant(position, NAME.text(name), modifier=modifier)
    character = present_character(table, name)
    return Entrant(position, character.name, character.id, modifier)


def find_entrant(typed: str, entrants: Sequence[E]) -> E:
    return find(PARTICIPANT, typed, entrants, _name)


def read_positions(table: Table, typed: Names, entrants: Sequence[Entrant]) -> set[int]:
    items = items_of(table, typed, [one.name for one in entrants])
    return {find_entrant(item, entrants).position for item in items}


def read_bonuses(
    typed: str | None, entrants: Sequence[Entrant], shared: str, unnamed: Sequence[Entrant]
) -> dict[int, list[Expression]]:
    """`Bob +1d4, Dave -2`, by position. Each item is one bonus or one penalty.

    One that has no name goes to those in `unnamed`.
    """
    bonuses = {one.position: [read_dice(shared)] if shared else [] for one in entrants}
    for item in [] if means_none(typed) else read_list(typed):
        holders, dice = _split_bonus(_SOURCE.sub("", item), entrants)
        if not (dice and (holders or unnamed)):
            raise BonusMissing(item[: NAME.most])
        for holder in holders or unnamed:
            bonuses[holder.position].append(read_dice(dice))
            BONUSES.count(len(bonuses[holder.position]))
    return bonuses


def _split_bonus(item: str, entrants: Sequence[Entrant]) -> tuple[Sequence[Entrant], str]:
    """Names may hold digits and dashes, so the longest that fits comes first."""
    for end in range(min(len(item), NAME.most), 0, -1):
        name, rest = item[:end], item[end:]
        if rest[:1].isalnum() and not name.endswith(" "):
            continue
        if holder := named(name, entrants, _name):
            return [holder], rest.strip(" :=()")
        if fold(name) in _EVERYBODY:
            return entrants, rest.strip(" :=()")
    name = _AFTER_NAME.split(plain_signs(item), maxsplit=1)[0].strip()
    if name:
        return [find_entrant(name, entrants)], ""
    return (), item
