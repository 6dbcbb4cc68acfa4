"""A forgiving view of another program's JSON, in which any part may be missing or null."""

from collections.abc import Iterator
from contextlib import suppress

from bot.imports.limits import LIST_MEMBERS, FileTooComplex
from bot.rules.typed.names import tidy
from bot.rules.typed.reading import NotANumber, read_number

_LONGEST_TEXT = 20_000
_LONGEST_WORD = 200
_LARGEST_NUMBER = 10**12


class Node:
    __slots__ = ("raw",)

    def __init__(self, raw: object = None) -> None:
        self.raw = raw

    def __getitem__(self, path: str) -> "Node":
        """What lies at a path such as `class.level`, or an empty node."""
        found = self.raw
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        return Node(found)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.raw, dict) and key in self.raw

    def __bool__(self) -> bool:
        return bool(self.raw) and self.raw not in ("false", "0")

    def __iter__(self) -> Iterator["Node"]:
        """The members of a list. A lone value counts as a list of one."""
        members = self.raw if isinstance(self.raw, list) else [self.raw]
        if len(members) > LIST_MEMBERS:
            raise FileTooComplex
        return (Node(member) for member in members if member is not None)

    def entries(self) -> Iterator[tuple[str, "Node"]]:
        if isinstance(self.raw, dict):
            if len(self.raw) > LIST_MEMBERS:
                raise FileTooComplex
            yield from ((key[:_LONGEST_WORD], Node(value)) for key, value in self.raw.items())

    @property
    def blank(self) -> bool:
        return self.raw is None or (isinstance(self.raw, str) and not self.raw.strip())

    @property
    def text(self) -> str:
        return str(self.raw)[:_LONGEST_TEXT] if isinstance(self.raw, str | int | float) else ""

    @property
    def word(self) -> str:
        """A name or a key: short, and on one line."""
        return tidy(self.text[:_LONGEST_WORD])

    @property
    def number(self) -> int | None:
        """A whole number, though it be written as text."""
        if isinstance(self.raw, int):
            return int(self.raw) if abs(self.raw) < _LARGEST_NUMBER else None
        with suppress(NotANumber):
            return None if self.blank else read_number(self.word)
        return None
