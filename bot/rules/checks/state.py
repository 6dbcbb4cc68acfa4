"""What a table keeps of its checks."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import PARTY, Modifier, Name, Serial, Skill
from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty, PowerRoll
from bot.rules.fifth.d20 import BONUSES, D20Roll, Dc
from bot.rules.typed.dice import Expression
from bot.rules.values import Value

_SOME = Meta(min_length=1, max_length=PARTY.most)
UNSEATED = 0


class GroupMode(StrEnum):
    ANY = "any"
    ALL = "all"
    HALF = "half"


class Entrant(Value):
    """Somebody whom a check names."""

    position: Annotated[int, Meta(ge=1, le=PARTY.most)]
    """From 1, in the list as it was called. Buttons name it, so it outlasts others' leaving."""
    name: Name
    character: Serial = UNSEATED
    modifier: Modifier | None = None


class Participant(Entrant):
    advantage: bool = False
    disadvantage: bool = False
    bonuses: Annotated[tuple[Expression, ...], BONUSES.length] = ()
    roll: D20Roll | None = None


class Contender(Entrant):
    """A hero in a Draw Steel test."""

    roll: PowerRoll | None = None
    first_roll: PowerRoll | None = None
    """What a hero token replaced."""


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


Check = GroupCheck | HeroTest


class Exemption(Value):
    """Leave for one character to try once without the proficiency, asked for or granted."""

    serial: Serial
    character: Serial
    granted: bool = False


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
