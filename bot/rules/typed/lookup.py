"""Finding the thing that a typed name means, or refusing with the likely ones."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.rules.caps import NAME
from bot.rules.typed.names import fold, named, near_misses, tidy
from bot.rules.typed.vocabulary import WORDS
from bot.rules.values import Choice, Question, Value

T = TypeVar("T")

_NONE = {"0", "-", "—", *WORDS["none"]}


class Kind(Value):
    """A kind of named thing. The catalogues say how its absence reads, under `missing-<name>`."""

    name: str


class NotFound(Question):
    kind: Kind
    typed: str
    guesses: tuple[str, ...]
    known: tuple[str, ...]

    def choices(self) -> list[Choice]:
        return [Choice(guess, {}, instead_of=self.typed) for guess in self.guesses]


def find(kind: Kind, typed: str, items: Sequence[T], name_of: Callable[[T], str]) -> T:
    """The item of that name. Pass only what the caller may see: a refusal lists the rest."""
    found = named(typed, items, name_of)
    if found is None:
        names = tuple(name_of(item) for item in items)
        raise NotFound(kind, typed[: NAME.most], likely(typed, names), names)
    return found


def likely(typed: str, names: Sequence[str]) -> tuple[str, ...]:
    """Near misses, of the whole name or a part: `vault` for `The vault door`."""
    wanted = fold(typed)
    within = (name for name in names if len(wanted) > 2 and wanted in fold(name))
    by_a_word = (name for name in names if near_misses(typed, name.split()))
    return tuple(dict.fromkeys([*near_misses(typed, names), *within, *by_a_word]))[:3]


def means_none(typed: str | None) -> bool:
    """Whether an option asks to clear something, as against being left out."""
    return typed is not None and fold(typed) in _NONE


_SHOWN = 44
_NUMBERED = re.compile(r"([0-9]{1,3})(?:\.(.*?)…?)?")


def numbered(texts: Sequence[str]) -> list[str]:
    """`3. Bats`, as `find_line` reads it back."""
    return [
        f"{number}. {text[:_SHOWN]}{'…' if len(text) > _SHOWN else ''}"
        for number, text in enumerate(map(tidy, texts), 1)
    ]


def find_line(kind: Kind, typed: str, texts: Sequence[str]) -> int:
    """The position of the line with that text or number, or of the only one with those words."""
    wanted, lines = fold(typed), [fold(text) for text in texts]
    if wanted in lines:
        return lines.index(wanted)
    if match := _NUMBERED.fullmatch(wanted):
        at, wanted = int(match[1]) - 1, (match[2] or "").strip()
        if 0 <= at < len(lines) and lines[at].startswith(wanted):
            return at
    found = [at for at, line in enumerate(lines) if wanted and wanted in line]
    if len(found) == 1:
        return found[0]
    labels = numbered(texts)
    guesses = tuple(labels[at] for at in found) or near_misses(typed[: NAME.most], labels)
    raise NotFound(kind, typed[: NAME.most], guesses, tuple(labels))
