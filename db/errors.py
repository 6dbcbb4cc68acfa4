"""Why the store refused. No error holds a document or a password."""

from enum import StrEnum


class StoreError(Exception):
    pass


class Conflict(StoreError):
    """The stored version is not the one that the write follows."""


class Duplicate(StoreError):
    """The table's journal already has this interaction."""


class BadUrl(StoreError):
    """The URL names no database that can be used. The message says what to change."""


class NewerDatabase(StoreError):
    """A later version of Sandglass has migrated this database."""


class Claimed(StoreError):
    """Another process runs on this SQLite file or shard. The message says which."""


class CannotCopy(StoreError):
    """A backup, a restore or a copy was refused, and changed nothing. The message says why."""


class Cause(StrEnum):
    LOCKED = "locked"
    READ_ONLY = "read-only"
    FULL = "full"
    UNREACHABLE = "unreachable"
    OTHER = "other"


class Unavailable(StoreError):
    """The database failed. The same call may work once the cause is gone."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else str(cause))
        self.cause = cause
        self.detail = detail


class Unacknowledged(Unavailable):
    """The connection broke during COMMIT, so the transaction may or may not stand."""


class Closed(Unavailable):
    def __init__(self) -> None:
        super().__init__(Cause.UNREACHABLE, "the store is closed")
