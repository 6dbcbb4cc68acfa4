"""A whole table as a file: what `/table export` writes and `/table import` reads."""

from collections.abc import Sequence
from itertools import accumulate

import msgspec

from bot.imports.documents import read_json, values_in
from bot.imports.limits import FILE_MEGABYTES, JSON_VALUES, MEGABYTE
from bot.imports.remarks import Remarks
from bot.rules.adventure.writeup import ALL_CHECKS, Writeup, Writeups, checks_within_limit, written
from bot.rules.exploration.state import ALL_PLACE_TEXT
from bot.rules.journal import Entry
from bot.rules.table import Table
from bot.rules.transfer import upgraded
from bot.rules.typed.names import fold, tidy
from bot.rules.values import Refusal, Value

KIND = "sandglass-table"
VERSION = 2
MOST_LOG_ENTRIES = 20_000

_TAIL = b"\n ]\n}\n"
_HIGHEST_COUNTER = 10**9
"""Nothing rewinds the counter, so one near its cap would stop the table for good."""


class TableFile(Value):
    format: str
    version: int
    table: Table
    writeups: Writeups = {}
    """The texts of its places, by the `writeup` of each."""
    log: tuple[Entry, ...] = ()
    """Oldest first, secrets included."""


class NotATableFile(Refusal):
    pass


class NewerTableFile(Refusal):
    version: int


class BrokenTableFile(Refusal):
    where: str


def write_table(table: Table, writeups: Writeups, log: Sequence[Entry] = ()) -> bytes:
    """With as much of the log as `newest_that_fit`."""
    head, lines = _written(table, writeups, log)
    return b"".join([head, b",".join(lines), _TAIL])


def newest_that_fit(table: Table, writeups: Writeups, log: Sequence[Entry]) -> Sequence[Entry]:
    """The end of the log that leaves the file within the limits of an import."""
    return log[len(log) - len(_written(table, writeups, log)[1]) :]


def _written(table: Table, writeups: Writeups, log: Sequence[Entry]) -> tuple[bytes, list[bytes]]:
    """All that comes before the log's entries, and a line for each that fits."""
    file = TableFile(KIND, VERSION, table.but(gms=(), had_gm=False), dict(sorted(writeups.items())))
    head = msgspec.json.format(msgspec.json.encode(in_full(file)), indent=1).removesuffix(b"]\n}")
    size, values, lines = len(head) + len(_TAIL), values_in(head.decode()), []
    for entry in reversed(log[-MOST_LOG_ENTRIES:]):
        line = b"\n  " + msgspec.json.encode(entry)
        size, values = size + len(line) + 1, values + values_in(line.decode()) + 1
        if size > FILE_MEGABYTES * MEGABYTE or values > JSON_VALUES:
            break
        lines.append(line)
    return head, lines[::-1]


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
    document = read_json(data, remarks)
    if not (isinstance(document, dict) and is_table_file(document)):
        raise NotATableFile
    version = document.get("version")
    if isinstance(version, int) and VERSION < version < 10**6:
        raise NewerTableFile(version)
    try:
        file = msgspec.convert(_tidied(document), TableFile, strict=False)
    except msgspec.ValidationError as error:
        raise BrokenTableFile(str(error).rpartition("`$.")[2].strip("`")[:200]) from error
    _require_consistent(file.table)
    return _with_true_digests(file.but(table=upgraded(file.table, file.version)))


def _with_true_digests(file: TableFile) -> TableFile:
    """Somebody may have edited a text."""
    prep = file.table.prep
    if any(one.writeup and one.writeup not in file.writeups for one in prep.exploration.places):
        raise BrokenTableFile("writeups")
    texts = [file.writeups.get(one.writeup, Writeup()) for one in prep.exploration.places]
    ALL_PLACE_TEXT.count(sum(one.length for one in texts))
    for checks in accumulate(len(checks_within_limit(one)) for one in texts):
        ALL_CHECKS.count(checks)
    places = tuple(map(written, prep.exploration.places, texts))
    table = file.table.but(prep=prep.but(exploration=prep.exploration.but(places=places)))
    return file.but(table=table, writeups={one.digest: one for one in texts if one.parts})


def _tidied(value: object) -> object:
    """A file's text gets the cleaning that typed text does."""
    if isinstance(value, dict):
        return {_tidied(key): _tidied(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    return tidy(value, multiline=True) if isinstance(value, str) else value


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
