"""The document that is stored for each table."""

from collections.abc import Mapping
from functools import cached_property

import msgspec

from bot.rules.adventure.writeup import Writeup
from bot.rules.journal import AnyNews, Entry, LastAction, Story
from bot.rules.table import Prep, Table
from bot.rules.transfer import EntryUnreadable, upgraded
from bot.rules.values import Board, Value

FORMAT = 2


class Address(Value):
    """Where a table is."""

    channel_id: int
    guild_id: int
    parent_id: int | None = None
    """The channel of a thread or a forum post."""
    by_link: bool = False
    """Another channel leads here, which can play this table but not begin one."""

    @property
    def parent(self) -> "Address | None":
        return Address(self.parent_id, self.guild_id) if self.parent_id else None


class Reminder(Value):
    occasion: str
    due: int | None
    """Seconds since the epoch. None once it is sent, or if the table wants none."""


class WaitingPost(Value):
    """The post of a face-down roll or a called check, which is edited until it is the result."""

    news: tuple[AnyNews, ...]
    message_id: int = 0
    """Zero for its first minute, in which it is known in memory."""
    channel_id: int = 0
    """Zero for the table's own."""


class Record(Value, kw_only=True, dict=True, gc=True, omit_defaults=False):
    format: int = FORMAT
    """Always stored, since its default moves."""
    version: int = 0
    """Zero until something is stored. Secrets move it, so players never see it."""
    table: Table = Table()
    latest: Mapping[Board, Story] = {}
    stories: int = 0
    """How many public entries the journal has."""
    last_action: LastAction | None = None
    undo_top: int = 0
    undo_depth: int = 0
    reminders: Mapping[str, Reminder] = {}
    waiting: Mapping[int, WaitingPost] = {}
    """By the serial of the roll or check."""
    boards_at: Mapping[Board, int] = {}
    """The channel of each game's board, the latest last. Empty until one leaves the table's own."""
    whispers: Mapping[int, int] = {}
    """By the serial of each of the latest: the version of the entry that has its text."""
    era: int = 0
    """Changes wherever serials may come to mean something else, so that old buttons do nothing."""
    restored: int = 0
    """When the database was restored from a backup, as far as the table has heard."""

    def board_channel(self, board: Board | None = None) -> int:
        """Of that board, or else of the latest. Zero for the table's own."""
        return self.boards_at.get(board, 0) if board else [0, *self.boards_at.values()][-1]

    @property
    def remind_at(self) -> int | None:
        return min((one.due for one in self.reminders.values() if one.due), default=None)

    @cached_property
    def state(self) -> bytes:
        """As it is stored: without the prep, which has a row of its own.

        Kept, since the next action stores it again as its undo state.
        """
        return encode(with_prep(self, _NO_PREP))


UNREADABLE = (msgspec.DecodeError, TypeError, ValueError)
"""What decoding a damaged document raises."""

_NO_PREP = Prep()
encode = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
_decode_record = msgspec.json.Decoder(Record).decode
decode_writeup = msgspec.json.Decoder(Writeup).decode
decode_prep = msgspec.json.Decoder(Prep).decode
_PARTS = {
    part.name: msgspec.json.Decoder(part.type).decode for part in msgspec.structs.fields(Table)
}


def decode_record(state: bytes, prep: bytes | None) -> Record:
    record = _decode_record(state)
    record = record.but(format=FORMAT, table=upgraded(record.table, record.format))
    return record if prep is None else with_prep(record, decode_prep(prep))


def entry_or_gap(stored: bytes) -> Entry:
    try:
        return decode_entry(stored)
    except UNREADABLE:
        return Entry(None, Story((EntryUnreadable(),)))


def require_readable(table: Table, before: Table) -> None:
    """Never store what could not be opened again. Only what has changed needs the check."""
    for name, decode in _PARTS.items():
        part = getattr(table, name)
        if part is not getattr(before, name):
            decode(encode(part))


def with_prep(record: Record, prep: Prep) -> Record:
    return record.but(table=record.table.but(prep=prep))
