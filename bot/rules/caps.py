"""The stated limit on every string, collection and number that a table keeps.

A cap refuses a command that would pass it. Its annotation on a stored field holds imported tables
to the same number.
"""

from typing import Annotated

from msgspec import Meta

from bot.rules.typed.names import tidy
from bot.rules.values import Refusal, Term, Value


class Cap(Value):
    name: str
    most: int
    least: int = 0

    @property
    def length(self) -> Meta:
        return Meta(min_length=self.least, max_length=self.most)

    @property
    def range(self) -> Meta:
        return Meta(ge=self.least, le=self.most)

    def text(self, typed: str | None, *, multiline: bool = False) -> str:
        """Tidy what somebody typed, and refuse it if it is too long or wrongly empty."""
        text = tidy(typed or "", multiline=multiline)
        if len(text) > self.most:
            raise TooLong(self, self.most, len(text))
        if len(text) < self.least:
            raise Blank(self)
        return text

    def count(self, items: int) -> None:
        if items > self.most:
            raise TooMany(self, self.most)

    def number(self, value: int) -> int:
        if not self.least <= value <= self.most:
            raise OutOfRange(self, self.least, self.most)
        return value

    def clamp(self, value: int) -> int:
        return max(self.least, min(self.most, value))


class Blank(Refusal):
    what: Cap


class TooLong(Refusal):
    what: Cap
    most: int
    length: int


class TooMany(Refusal):
    what: Cap
    most: int


class OutOfRange(Refusal):
    what: Cap
    least: int
    most: int


NAME = Cap("name", 60, least=1)
TITLE = Cap("title", 100)
NOTE = Cap("note", 300)
PASSAGE = Cap("passage", 1500)
PICTURE = Cap("picture", 500)
TYPED_LIST = Cap("typed-list", 4000)

GMS = Cap("gms", 10)
PARTY = Cap("party", 20)
SHEET_ENTRIES = Cap("sheet-entries", 80)
CHARACTERISTIC = Cap("characteristic", 6, least=-5)
MODIFIER = Cap("modifier", 30, least=-30)
LEVEL = Cap("level", 30, least=1)
LEDGER = Cap("ledger", 9999)
EDGES = Cap("edges", 9)
TYPED_2D10 = Cap("typed-2d10", 20, least=2)

DICE = Cap("dice", 100)
DIE_SIDES = Cap("die-sides", 1000, least=1)
DICE_TERMS = Cap("dice-terms", 20)
DICE_CONSTANT = Cap("dice-constant", 10_000)
DICE_TEXT = Cap("dice-text", 100, least=1)
DURATION = Cap("duration", 30 * 24 * 60, least=1)

Name = Annotated[str, NAME.length]
Title = Annotated[str, TITLE.length]
Note = Annotated[str, NOTE.length]
Passage = Annotated[str, PASSAGE.length]
Picture = Annotated[str, Meta(pattern=r"^(https://[!-~]+)?\Z", max_length=PICTURE.most)]
"""An address that Discord fetches, or none. The bot fetches nothing."""
Skill = Annotated[Term, NAME.length]
Modifier = Annotated[int, MODIFIER.range]
Fingerprint = Annotated[int, Meta(ge=0, lt=2**32)]
Serial = Annotated[int, Meta(ge=0, le=10**12)]
"""A number from the table's public counter: an id, or the subject of a button."""
