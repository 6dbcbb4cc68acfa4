"""What a reader skipped, guessed or could not work out, so that no wrong number is silent."""

from collections.abc import Sequence
from typing import TypeVar

from bot.imports.node import Node
from bot.rules.caps import NAME, Cap
from bot.rules.typed.names import tidy
from bot.rules.values import Term, Value

T = TypeVar("T", bound=str)

_MOST_REMARKS = 60
_MOST_NAMED = 10


class Remark(Value):
    """Worded by the catalogues under its class name, like a refusal."""


class About(Remark):
    """A remark on one of the several characters in a file."""

    name: str
    remark: Remark


class MoreRemarks(Remark):
    count: int


class Shortened(Remark):
    text: str
    most: int


class NoRoomFor(Remark):
    names: tuple[str, ...]
    count: int
    most: int


class NumberClamped(Remark):
    subject: Term
    found: int
    kept: int


class NumberUnreadable(Remark):
    subject: Term
    found: str


class LineSkipped(Remark):
    line: int
    text: str


class ColumnSkipped(Remark):
    header: str


def excerpt(text: str, most: int = NAME.most) -> str:
    """Enough of a file's text to find it by."""
    line = tidy(text[: 4 * most])
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


class Remarks:
    """Gathers a reader's remarks, and holds values to their caps with a remark for each cut."""

    def __init__(self) -> None:
        self._made: dict[Remark, None] = {}

    def add(self, remark: Remark) -> None:
        self._made[remark] = None

    def add_about(self, name: str, remarks: "Remarks") -> None:
        for remark in remarks._made:
            self.add(About(name, remark))

    def all(self) -> tuple[Remark, ...]:
        made = tuple(self._made)
        if len(made) <= _MOST_REMARKS:
            return made
        return (*made[:_MOST_REMARKS], MoreRemarks(len(made) - _MOST_REMARKS))

    def shorten(self, text: str, cap: Cap, *, multiline: bool = False) -> str:
        text = tidy(text, multiline=multiline)
        if len(text) <= cap.most:
            return text
        self.add(Shortened(excerpt(text), cap.most))
        return text[: cap.most - 1].rstrip() + "…"

    def clamp(self, subject: str, found: int, cap: Cap) -> int:
        kept = cap.clamp(found)
        if kept != found:
            self.add(NumberClamped(Term(excerpt(subject)), found, kept))
        return kept

    def first(self, names: Sequence[T], cap: Cap) -> tuple[T, ...]:
        if extra := names[cap.most :]:
            self.add(NoRoomFor(tuple(extra[:_MOST_NAMED]), len(extra), cap.most))
        return tuple(names[: cap.most])

    def number(self, subject: str, node: Node) -> int | None:
        """The node's number. Anything else that is written there gets a remark."""
        number = node.number
        if number is None and not node.blank:
            self.add(NumberUnreadable(Term(excerpt(subject)), excerpt(node.text) or "…"))
        return number
