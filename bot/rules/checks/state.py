"""What a table keeps of its checks."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import PARTY, Modifier, Name, Note, Serial, Skill
from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty, PowerRoll, Result
from bot.rules.draw_steel.upshot import Carries, Hero, SideEffect, Upshot, collective_due, due_of
from bot.rules.fifth.d20 import BONUSES, D20Roll, Dc, Exemption
from bot.rules.typed.dice import Expression
from bot.rules.values import Value

_SOME = Meta(min_length=1, max_length=PARTY.most)


class GroupMode(StrEnum):
    ANY = "any"
    ALL = "all"
    HALF = "half"


class Entrant(Value):
    """Somebody whom a check names."""

    position: Annotated[int, Meta(ge=1, le=PARTY.most)]
    """From 1, in the list as it was called. Buttons name it, so it outlasts others' leaving."""
    name: Name
    character: Serial = 0
    """Zero for a name with no seat."""
    modifier: Modifier | None = None
    """Only if it was typed: a roll takes the sheet as it is by then."""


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

    @property
    def one_roll(self) -> bool:
        return not self.alone and self.mode is not GroupMode.HALF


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
    latest: Check | None = None
    """It stays once it is closed, for a reroll and for the GM to read a blind result."""
    exemptions: Annotated[tuple[Exemption, ...], PARTY.length] = ()
    noticed: Noticed | None = None

    def __post_init__(self) -> None:
        """A repeat, which only an edited file can hold, would give two buttons one id."""
        places = [one.position for one in self.latest.entrants] if self.latest else []
        exempt = [one.character for one in self.exemptions]
        if len(set(places)) < len(places) or len(set(exempt)) < len(exempt):
            raise ValueError("A check lists somebody twice")

    @property
    def open(self) -> Check | None:
        return None if self.latest is None or self.latest.closed else self.latest
