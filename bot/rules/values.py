"""The kinds of value that the rules deal in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Annotated, ClassVar, NewType, Self, dataclass_transform, get_args, get_type_hints

import msgspec

from bot.locales.spellings import SPELLINGS

UserId = NewType("UserId", str)
"""A Discord member. A string, because JSON numbers cannot hold a snowflake."""

NO_MEMBER = UserId("0")
"""In place of one who has erased their data."""

Member = Annotated[UserId, msgspec.Meta(pattern=r"^[0-9]{1,20}$")]
"""A `UserId` as a stored field."""

Term = NewType("Term", str)
"""A skill, ability, tool or effect: its English name if it is a known one, else as typed."""


_STORED_AS = {
    "serial": "token",
    "round_serial": "round_token",
    "pool_serial": "button_token",
    "position": "place",
}
"""Fields that the stored format knows by another name."""


@dataclass_transform(frozen_default=True)
class Value(msgspec.Struct, frozen=True, gc=False, omit_defaults=True, rename=_STORED_AS):
    """An immutable typed value that can be stored as JSON. Being immutable, it is in no cycle.

    A field at its default is not stored, which halves what each action writes. So a default is part
    of the stored format.
    """

    def but(self, **changes: object) -> Self:
        return msgspec.structs.replace(self, **changes)


class News(Value, tag=True):
    """Something that happened in full view of the table.

    The journal stores it under its class name, so names and fields are part of the stored format.
    """

    loud: ClassVar[bool] = False
    """Somebody must notice it, so it gets a new post even where it follows from an edited one."""
    leads: ClassVar[bool] = False
    """On a post that waited, it goes above the rolls that it sums up."""

    def outdated_by(self, later: "News") -> bool:
        """On a post that waits: whether that news takes the place of this."""
        return False

    def lapsed(self) -> "News":
        """On a post that waits: what to say instead, if what it waits for never comes."""
        return self

    def rolled_by(self) -> str | None:
        """If it is a result: the name of the character, or the member, whose it is."""
        return None


class Secret(Value, tag=True):
    """Something that happened behind the GM's screen. Stored like `News`."""

    actors_own: ClassVar[bool] = False
    """The member who caused it sees it too, GM or not."""


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """Why a command changes nothing. Subclasses are dataclasses, worded by the catalogues."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)


class Choice(Value):
    label: str
    """A term, a name or an enum's member."""
    changes: Mapping[str, object]
    """To the options of the command that was refused."""
    key: str = ""
    """The message to show instead, if any, with the label as `$name`."""
    number: int = 0
    """Its `$number`."""
    instead_of: str = ""
    """A name that the label replaces, in whichever option it was typed."""


class Question(Refusal):
    """A refusal that one tap answers: the command is then given again, changed by the choice."""

    def choices(self) -> Sequence[Choice]:
        raise NotImplementedError


class Language(StrEnum):
    """Every language in the table of spellings. Only the default one is named in code."""

    EN = "en"
    vars().update({code.upper(): code for code in SPELLINGS if code != "en"})


class Board(StrEnum):
    """The parts of a table that have a board of their own."""

    MONTAGE = "montage"
    TIME = "time"
    CHECK = "check"
    PARTY = "party"


class Wait(Value):
    """Whom a game is waiting for. A new `occasion` is worth a new ping and a new reminder."""

    board: Board
    occasion: str
    members: tuple[UserId, ...]


@cache
def tagged_fields(kind: type) -> list[tuple[str, object]]:
    """Each field, with `Term` or `UserId` if its strings are of that kind."""
    return [(field, _tag(hint)) for field, hint in get_type_hints(kind).items()]


def _tag(hint: object) -> object:
    if hint in (Term, UserId):
        return hint
    return next(filter(None, map(_tag, get_args(hint))), None)
