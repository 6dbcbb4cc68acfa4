"""The latest forms and repeatable buttons that had an effect, so that none has it twice."""

from typing import Annotated

from msgspec import Meta

from bot.rules.caps import Fingerprint
from bot.rules.values import Refusal, Value

MOST_COUNTED = 8


class CountedAlready(Refusal):
    pass


class Tap(Value):
    """Moments are the ids of interactions, which grow with time."""

    mark: int
    """The same for a tap or a submission and for its twin."""
    at: int
    shown_at: int = 0
    """When its form was opened. One that was opened after the other's effect is meant anew."""


class Counted(Value, array_like=True):
    mark: Fingerprint
    at: Annotated[str, Meta(pattern=r"^[0-9]{1,20}$")]


Counts = Annotated[tuple[Counted, ...], Meta(max_length=MOST_COUNTED)]


def with_tap(counted: Counts, tap: Tap) -> Counts:
    if any(one.mark == tap.mark and tap.shown_at < int(one.at) for one in counted):
        raise CountedAlready
    return (*counted, Counted(tap.mark, str(tap.at)))[-MOST_COUNTED:]


def last_mark(counted: Counts) -> int:
    """A repeatable button's `after`. Secrets move it, so it goes only on a GM's private page."""
    return counted[-1].mark if counted else 0
