"""What a table keeps of its checks."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta

from bot.rules.caps import PARTY, Cap, Modifier, Name, Note, Serial, Skill
from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty, PowerRoll, Result
from bot.rules.draw_steel.upshot import Carries, Hero, SideEffect, Upshot, collective_due, due_of
from bot.rules.fifth.d20 import BONUSES, MOST_EXEMPTIONS, D20Roll, Dc, Exemption
from bot.rules.sheets import Skills
from bot.rules.typed.dice import Expression
from bot.rules.typed.names import fold
from bot.rules.values import Term, Value

CHECKS = Cap("checks", PARTY.most)

_SOME = Meta(min_length=1, max_length=PARTY.most)


class GroupMode(StrEnum):
    ANY = "any"
    ALL = "all"
    HALF = "half"
    EACH = "each"


class Entrant(Value):
    """Somebody whom a check names."""

    position: Annotated[int, Meta(ge=1, le=PARTY.most)]
    """From 1, in the list as it was called. Buttons name it, so it outlasts others' leaving."""
    name: Name
    character: Serial = 0
    """Zero for a name with no seat."""
    modifier: Modifier | None = None
    """Only if it was typed: a roll takes the sheet as it is by then."""

    @property
    def person(self) -> int | str:
        """The same in every check."""
        return self.character or fold(self.name)


class Participant(Entrant):
    advantage: bool = False
    disadvantage: bool = False
    bonuses: Annotated[tuple[Expression, ...], BONUSES.length] = ()
    roll: D20Roll | None = None
    lacks: Skill | None = None
    """Set if they were let in on an exception, which the roll will spend."""


class Contender(Entrant):
    """A hero in a Draw Steel test."""

    roll: PowerRoll | None = None
    first_roll: PowerRoll | None = None
    """What a hero token replaced."""
    carried: Carries = ()


class GroupCheck(Value, tag=True, kw_only=True):
    serial: Serial
    term: Skill
    mode: GroupMode
    entrants: Annotated[tuple[Participant, ...], _SOME]
    alone: bool = False
    """It was called for one character, so no group rule applies."""
    tool: Skill | None = None
    dc: Dc | None = None
    blind: bool = False
    closed: bool = False
    barred: Annotated[tuple[Participant, ...], PARTY.length] = ()
    """Those who sit it out for want of a proficiency. An exception lets them in."""

    @property
    def one_roll(self) -> bool:
        return not self.alone and self.mode in (GroupMode.ANY, GroupMode.ALL)


class HeroTest(Value, tag=True, kw_only=True):
    serial: Serial
    characteristic: Characteristic
    difficulty: Difficulty
    entrants: Annotated[tuple[Contender, ...], _SOME]
    alone: bool = False
    closed: bool = False
    paid: Award = Award()
    """What the ledger has had from this test so far."""
    effect: SideEffect = SideEffect.STANDARD
    note: Note = ""
    lent: Skills = ()
    """By a Team Leader, to every hero of the test."""

    @property
    def term(self) -> Term:
        return self.characteristic.term

    @property
    def results(self) -> list[Result]:
        return [one.roll.result(self.difficulty) for one in self.entrants if one.roll]

    @property
    def upshot(self) -> Upshot | None:
        """Once it is closed: one hero's own consequence or reward, or a group's collective one."""
        if not (self.closed and (results := self.results)):
            return None
        due = due_of(results[0]) if self.alone else collective_due(results)
        heroes = tuple(Hero(one.character, one.name) for one in self.entrants)
        return Upshot(self.serial, due, self.effect, heroes, not self.alone) if due else None


Check = GroupCheck | HeroTest


class Noticed(Value):
    """Who passed the latest passive check, until the GM tells the table."""

    term: Skill
    names: Annotated[tuple[Name, ...], _SOME]


class Checks(Value):
    """A closed check stays, for its blind result, until somebody in it is called again.

    A closed test stays, for a reroll or a swap, until one of its heroes rolls in another.
    """

    latest: Check | None = None
    exemptions: Annotated[tuple[Exemption, ...], Meta(max_length=MOST_EXEMPTIONS)] = ()
    noticed: Noticed | None = None
    earlier: Annotated[tuple[Check, ...], CHECKS.length] = ()

    def __post_init__(self) -> None:
        """A repeat, which only an edited file can hold, would give two buttons one id."""
        lists = [[one.position for one in check.entrants] for check in self.all]
        lists += [[one.serial for one in self.all], [one.serial for one in self.exemptions]]
        if any(len(set(numbers)) < len(numbers) for numbers in lists):
            raise ValueError("A check lists somebody twice")

    @property
    def all(self) -> tuple[Check, ...]:
        return (*self.earlier, self.latest) if self.latest else self.earlier

    @property
    def open(self) -> tuple[Check, ...]:
        return tuple(check for check in self.all if not check.closed)

    def holding(self, checks: Sequence[Check]) -> Self:
        return self.but(earlier=tuple(checks[:-1]), latest=checks[-1] if checks else None)
