"""A whole table as a file: what `/table export` writes and `/table import` reads."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated

import msgspec

from bot.imports.documents import BrokenJson, read_json
from bot.imports.entries import fault_in
from bot.imports.keys import BrokenTableFile, path, tidied
from bot.imports.limits import FILE_MEGABYTES, JSON_VALUES, MEGABYTE, weight_of
from bot.imports.remarks import Remarks
from bot.rules.adventure.writeup import ALL_CHECKS, Writeup, Writeups, checks_within_limit, written
from bot.rules.exploration.state import ALL_PLACE_TEXT
from bot.rules.journal import Entry
from bot.rules.table import Table
from bot.rules.transfer import upgraded
from bot.rules.typed.names import fold
from bot.rules.values import Refusal, Value

KIND = "sandglass-table"
VERSION = 2
MOST_LOG_ENTRIES = 20_000

_WHERE = re.compile(r"`\$\.([\w.\[\]]+)`$")
_MISSING = re.compile(r"Object missing required field `(\w+)`")
_MOST_PARTS = 200_000
"""Of all places, which may share a text. Empty ones would escape the cap on its length."""
_TAIL = b"\n ]\n}\n"
_HIGHEST_COUNTER = 10**9
"""Nothing rewinds the counter, so one near its cap would stop the table for good."""


class TableFile(Value):
    format: str
    version: int
    table: Table
    writeups: Writeups = {}
    """The texts of its places, by the `writeup` of each."""
    log: Annotated[tuple[Entry, ...], msgspec.Meta(max_length=MOST_LOG_ENTRIES)] = ()
    """Oldest first, secrets included."""


class NotATableFile(Refusal):
    pass


class NewerTableFile(Refusal):
    version: int


class Export(Value):
    data: bytes
    entries: int
    """How many of the log's it has."""


def write_table(table: Table, writeups: Writeups, log: Sequence[Entry] = ()) -> Export:
    """With the end of the log that leaves the file one that an import reads."""
    file = TableFile(KIND, VERSION, table.but(gms=(), had_gm=False), dict(sorted(writeups.items())))
    head = msgspec.json.format(msgspec.json.encode(in_full(file)), indent=1).removesuffix(b"]\n}")
    lines = _lines_that_fit(head, log)
    return Export(b"".join([head, b",".join(lines), _TAIL]), len(lines))


def _lines_that_fit(head: bytes, log: Sequence[Entry]) -> list[bytes]:
    size, weight, kept = len(head + _TAIL), weight_of((head + _TAIL).decode()), []
    for entry in reversed(log[-MOST_LOG_ENTRIES:]):
        if fault_in(entry) is not None:
            continue
        line = b"\n  " + msgspec.json.encode(entry)
        size += len(line) + 1
        weight += weight_of(f"{line.decode()},") + 1  # Rounded up.
        if size > FILE_MEGABYTES * MEGABYTE or weight >= JSON_VALUES:
            break
        kept.append(line)
    return kept[::-1]


def in_full(value: object) -> object:
    """With the defaults that the database leaves out, since people read and edit a file."""
    if isinstance(value, Value) and not (config := value.__struct_config__).array_like:
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        parts = map(in_full, msgspec.structs.astuple(value))
        return tag | dict(zip(value.__struct_encode_fields__, parts, strict=True))
    if isinstance(value, dict):
        return {key: in_full(item) for key, item in value.items()}
    return [in_full(item) for item in value] if isinstance(value, tuple | list) else value


def is_table_file(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == KIND


def read_table(data: bytes, remarks: Remarks | None = None) -> TableFile:
    try:
        file = _typed(read_json(data, remarks))
    except BrokenJson as broken:
        if (broken.line, broken.column) == (1, 1):  # The log's file, for one.
            raise NotATableFile from None
        raise
    _require_consistent(file.table)
    for at, entry in enumerate(file.log):
        if (where := fault_in(entry)) is not None:
            raise BrokenTableFile(f"log[{at}]{where}")
    return _with_true_digests(file.but(table=upgraded(file.table, file.version)))


def _typed(document: object) -> TableFile:
    if not (isinstance(document, dict) and is_table_file(document)):
        raise NotATableFile
    version = document.get("version")
    if isinstance(version, int) and VERSION < version < 10**6:
        raise NewerTableFile(version)
    try:
        return msgspec.convert(tidied(document, TableFile), TableFile, strict=False)
    except msgspec.ValidationError as error:
        where = found[1] if (found := _WHERE.search(str(error))) else ""
        missing = _MISSING.match(str(error))
        raise BrokenTableFile(path(where, missing[1]) if missing else where) from error


def _with_true_digests(file: TableFile) -> TableFile:
    """Somebody may have edited a text."""
    prep = file.table.prep
    if any(one.writeup and one.writeup not in file.writeups for one in prep.exploration.places):
        raise BrokenTableFile("writeups")
    texts = [file.writeups.get(one.writeup, Writeup()) for one in prep.exploration.places]
    if sum(len(one.parts) for one in texts) > _MOST_PARTS:
        raise BrokenTableFile("writeups")
    ALL_PLACE_TEXT.count(sum(one.length for one in texts))
    for checks in accumulate(len(checks_within_limit(one)) for one in texts):
        ALL_CHECKS.count(checks)
    places = tuple(map(written, prep.exploration.places, texts))
    table = file.table.but(prep=prep.but(exploration=prep.exploration.but(places=places)))
    return file.but(table=table, writeups={one.digest: one for one in texts if one.parts})


def _require_consistent(table: Table) -> None:
    """What the types alone cannot say: names and ids are distinct, and new ids will be too."""
    if table.counter > _HIGHEST_COUNTER:
        raise BrokenTableFile("table.counter")
    montage = table.montage
    plans = [*table.prep.plans, *([montage.plan] if montage else [])]
    ids = {
        "table.party": [character.id for character in table.party],
        "table.montage.actions": [action.id for action in montage.actions] if montage else [],
        "table.exploration.extended": [task.id for task in table.exploration.extended],
    }
    names = [
        ("table.party", [character.name for character in table.party]),
        ("table.prep.plans", [plan.title for plan in table.prep.plans]),
        *(("challenges", [challenge.name for challenge in plan.challenges]) for plan in plans),
    ]
    for where, numbers in ids.items():
        if len(set(numbers)) < len(numbers) or max(numbers, default=0) > table.counter:
            raise BrokenTableFile(where)
    for where, texts in names:
        if len({fold(text) for text in texts} - {""}) < len(texts):
            raise BrokenTableFile(where)
