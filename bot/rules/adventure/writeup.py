"""What is written of one place. All of it is secret until the GM gives a part to the players."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Annotated

import msgspec
from msgspec import Meta

from bot.rules.caps import Cap, Name, Picture, Title
from bot.rules.exploration.state import COMPLICATIONS, PLACE_TEXT, TASK_ACTIONS, Complication, Place
from bot.rules.fifth.prose import Prepared, checks_in
from bot.rules.typed.names import fingerprint
from bot.rules.values import Value

PARAGRAPH = Cap("paragraph", 1500)
PLACE_CHECKS = Cap("place-checks", 500)
ALL_CHECKS = Cap("all-checks", 10_000)
FILE_TABLES = Cap("file-tables", 1000)
PICTURES = Cap("pictures", 4)
Paragraph = Annotated[str, PARAGRAPH.length]


class Note(Value, tag="note"):
    """Its checks are read from it whenever they are needed, and so follow any edit."""

    text: Paragraph
    lead: Annotated[int, Meta(ge=0)] = 0
    """How much of its start is bold."""


class Passage(Value, tag="passage"):
    """It looks meant to be read aloud, though only the GM can say."""

    text: Paragraph = ""
    pictures: Annotated[tuple[Picture, ...], PICTURES.length] = ()


class Stats(Value, tag="stats"):
    """A stat block or code, in which no check is looked for."""

    text: Paragraph


class RandomTable(Value, tag="table"):
    rows: Annotated[tuple[Complication, ...], Meta(min_length=1, max_length=COMPLICATIONS.most)]


class HiddenTask(Value, tag="task"):
    name: Name
    actions: Annotated[int, TASK_ACTIONS.range]
    check: Title = ""
    """As `read_check` reads it. With no DC it is a tool that the task needs."""
    noisy: bool = False

    @property
    def is_rolled(self) -> bool:
        return any(map(str.isdigit, self.check))


Part = Note | Passage | Stats | RandomTable | HiddenTask


class Writeup(Value):
    parts: tuple[Part, ...] = ()

    @property
    def length(self) -> int:
        return sum(map(length_of, self.parts))

    @property
    def digest(self) -> str:
        return blake2b(msgspec.json.encode(self), digest_size=9).hexdigest() if self.parts else ""


Writeups = Mapping[str, Writeup]
"""By digest."""


def length_of(part: Part) -> int:
    match part:
        case RandomTable():
            return sum(len(row.text) for row in part.rows)
        case HiddenTask():
            return len(part.name) + len(part.check)
        case Passage():
            return len(part.text) + sum(map(len, part.pictures))
    return len(part.text)


def heading_note(text: str) -> Note:
    """A heading that is no place. Its mark keeps it from being read as one again."""
    return Note(marked := f"▸ {text}", len(marked))


def checks_of(part: Part) -> list[Prepared]:
    return checks_in(part.text) if isinstance(part, Note | Passage) else []


def checks_within_limit(writeup: Writeup) -> list[Prepared]:
    """A place's page reads them all each time, so text from outside is held to this."""
    checks: list[Prepared] = []
    for part in writeup.parts:
        checks += checks_of(part)
        PLACE_CHECKS.count(len(checks))
    return checks


def mark_of(part: Value) -> int:
    """Binds a button to what it showed, wherever in its place that is by then."""
    return fingerprint(msgspec.json.encode(part).decode())


def written(place: Place, writeup: Writeup) -> Place:
    PLACE_TEXT.count(writeup.length)
    return place.but(writeup=writeup.digest, length=writeup.length)
