"""Finding the thing that a typed name means, or refusing with the likely ones."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.rules.caps import NAME
from bot.rules.names import fold, named, near_misses
from bot.rules.values import Refusal, Value

T = TypeVar("T")

_NONE = {"0", "-", "—", "none", "no", "off", "never", "нет", "ничего", "выкл", "никогда"}


class Kind(Value):
    """A kind of named thing. The catalogues say how its absence reads, under `missing-<name>`."""

    name: str


class NotFound(Refusal):
    kind: Kind
    typed: str
    guesses: tuple[str, ...]
    known: tuple[str, ...]


def find(kind: Kind, typed: str, items: Sequence[T], name_of: Callable[[T], str]) -> T:
    """The item of that name. Pass only what the caller may see: a refusal lists the rest."""
    found = named(typed, items, name_of)
    if found is None:
        names = tuple(name_of(item) for item in items)
        raise NotFound(kind, typed[: NAME.most], near_misses(typed, names), names)
    return found


def means_none(typed: str | None) -> bool:
    """Whether an option asks to clear something, as against being left out."""
    return typed is not None and fold(typed) in _NONE
