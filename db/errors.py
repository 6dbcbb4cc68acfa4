"""Why the store refused. No error holds a document or a password."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from sqlalchemy.exc import DBAPIError, SQLAlchemyError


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

    def __init__(self, cause: Cause, detail: str = "", fix: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else str(cause))
        self.cause = cause
        self.detail = detail
        self.fix = fix
        """For an operator, where the cause alone doesn't tell it."""


class Unacknowledged(Unavailable):
    """The connection broke during COMMIT, so the transaction may or may not stand."""


class Closed(Unavailable):
    def __init__(self) -> None:
        super().__init__(Cause.UNREACHABLE, "the store is closed")


_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: Cause.LOCKED,
    sqlite3.SQLITE_LOCKED: Cause.LOCKED,
    sqlite3.SQLITE_READONLY: Cause.READ_ONLY,
    sqlite3.SQLITE_PERM: Cause.READ_ONLY,
    sqlite3.SQLITE_FULL: Cause.FULL,
    sqlite3.SQLITE_CANTOPEN: Cause.UNREACHABLE,
}
# SQLite reports a quota or a file size limit as a failed write, and only ENOSPC as full.
_SQLITE_NO_ROOM = {sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}

# By the start of the SQLSTATE.
_POSTGRES_CAUSES = {
    "55P03": Cause.LOCKED,
    "25006": Cause.READ_ONLY,
    "42501": Cause.READ_ONLY,
    "53100": Cause.FULL,
    "53300": Cause.UNREACHABLE,
    "3D000": Cause.UNREACHABLE,
    "57P0": Cause.UNREACHABLE,
    "08": Cause.UNREACHABLE,
    "28": Cause.UNREACHABLE,
    # These name a table or a setting, where others may quote a row.
    "42": Cause.OTHER,
    "3F": Cause.OTHER,
}


@contextmanager
def translated() -> Iterator[None]:
    """Turns the drivers' errors into `Unavailable`."""
    try:
        yield
    except Exception as error:
        if (fault := _fault(error)) is None:
            raise
        # The driver's own error may quote a row.
        raise fault from None


def _fault(error: BaseException) -> Unavailable | None:
    lost = False
    if isinstance(error, DBAPIError) and error.orig is not None:
        lost = error.connection_invalidated
        error = error.orig
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", 0)
        cause = Cause.FULL if code in _SQLITE_NO_ROOM else _SQLITE_CAUSES.get(code & 0xFF)
        return Unavailable(cause or Cause.OTHER, str(error))
    if state := getattr(error, "sqlstate", None):
        for start, cause in _POSTGRES_CAUSES.items():
            if state.startswith(start):
                return Unavailable(cause, str(error).partition("\n")[0])
        return Unavailable(Cause.OTHER, f"SQLSTATE {state}")
    if lost or isinstance(error, OSError):
        detail = getattr(error, "strerror", None) or type(error).__name__
        return Unavailable(Cause.UNREACHABLE, detail)
    if isinstance(error, SQLAlchemyError) or "asyncpg" in type(error).__module__:
        return Unavailable(Cause.OTHER, type(error).__name__)
    return None
