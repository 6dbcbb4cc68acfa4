"""Real troubles for a SQLite file, which need no privilege and which root does not escape."""

import resource
import sqlite3
from contextlib import closing, contextmanager

_WRITE_VERSION_AT, _WAL, _UNKNOWN = 18, b"\2", b"\3"


@contextmanager
def locked(trial):
    with closing(sqlite3.connect(trial.file, timeout=60)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def read_only(trial):
    """SQLite only reads a file whose header has a write version that it does not know."""
    with closing(sqlite3.connect(trial.file, timeout=60, isolation_level=None)) as connection:
        # Until the log is empty and has changed, the bot would not read the header again.
        connection.execute("PRAGMA user_version = 0")
        assert connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0
    _set_write_version(trial.file, _UNKNOWN)
    try:
        yield
    finally:
        _set_write_version(trial.file, _WAL)


def _set_write_version(path, version):
    with path.open("r+b") as file:
        file.seek(_WRITE_VERSION_AT)
        file.write(version)


@contextmanager
def full(trial):
    """The kernel refuses the bot any write past the second page of a file."""
    usual = resource.prlimit(trial.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(trial.bot.pid, resource.RLIMIT_FSIZE, (8192, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(trial.bot.pid, resource.RLIMIT_FSIZE, usual)
