"""What goes into the store and comes out of it. Documents are opaque UTF-8 JSON."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableRow:
    channel_id: int
    guild_id: int
    version: int
    state: bytes
    prep: bytes | None


@dataclass(frozen=True, slots=True)
class JournalRow:
    version: int
    """The version of the table that this entry made."""
    interaction_id: int
    public: bool
    entry: bytes


@dataclass(frozen=True, slots=True)
class UndoRow:
    slot: int
    """A place in the table's ring of undo states. Writing it replaces what was there."""
    state: bytes
    prep: bytes | None


@dataclass(frozen=True, slots=True)
class Writeups:
    new: Mapping[str, bytes]
    """By digest. One that is stored already is left as it is."""
    kept: frozenset[str]
    """Every other one of the table's is deleted."""


@dataclass(frozen=True, slots=True)
class Write:
    """One step of one table, stored whole or not at all."""

    channel_id: int
    guild_id: int
    parent_id: int | None
    """The channel of a thread."""
    version: int
    """The new version. The stored one must be one less; 1 creates the table."""
    state: bytes
    prep: bytes | None = None
    """None leaves the stored prep as it is."""
    journal: JournalRow | None = None
    undo: UndoRow | None = None
    remind_at: int | None = None
    """When this table's next reminder is due, in seconds since the epoch."""
    owners: frozenset[str] | None = None
    """The members who have a character there. None leaves their index as it is."""
    writeups: Writeups | None = None


@dataclass(frozen=True, slots=True)
class LinkRow:
    """A channel that plays the table of another."""

    channel_id: int
    guild_id: int
    parent_id: int | None
    table_id: int
    backstage: bool


@dataclass(frozen=True, slots=True)
class Shards:
    """The servers that one process looks after."""

    count: int = 1
    ids: tuple[int, ...] = (0,)
