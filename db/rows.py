"""What goes into the store and comes out of it. Documents are opaque UTF-8 JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Edits = Mapping[int, tuple[bytes, bytes]]
"""By version: what a journal's entry is, and what it becomes."""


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

    @property
    def imported(self) -> bool:
        """It came with a file, and has its negated version in place of an interaction."""
        return self.interaction_id < 0


@dataclass(frozen=True, slots=True)
class UndoRow:
    slot: int
    """A place in the table's ring of undo states. Writing it replaces what was there."""
    state: bytes
    prep: bytes | None


@dataclass(frozen=True, slots=True)
class Writeups:
    new: Mapping[str, bytes]
    """By digest."""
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
    """The new version. The stored one must be `previous`; zero creates the table."""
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
    untold: bytes | None = None
    """What it takes to tell of the journal's entry later. It is kept until it is settled."""
    brought: Sequence[JournalRow] = ()
    """The entries of an imported log, which take the versions before this one."""
    taken_back: range | None = None
    """The versions of such entries, which are deleted."""
    forgotten: Edits | None = None
    """With any, even none, the undo states are dropped and the old bytes are to leave the disk."""

    @property
    def previous(self) -> int:
        return self.version - 1 - len(self.brought)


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
