"""Notices that an open SQLite file is no longer the one at its path. SQLite itself writes on."""

import os
from contextlib import suppress
from pathlib import Path

from db.errors import Cause, Unavailable
from db.location import SqliteFile

# This byte of the header says that the file has a WAL, which a backup has not.
_MODE_AT = 19


class FileWatch:
    def __init__(self, file: SqliteFile) -> None:
        self._path = file.path
        self._wal_path = Path(f"{file}-wal")
        # While it is open, no other file can be given its inode.
        self._descriptor = os.open(file.path, os.O_RDONLY)
        self._file = os.fstat(self._descriptor)
        self._mode = self._read_mode()
        self._wal: os.stat_result | None = None

    def close(self) -> None:
        """After SQLite's connections, as this drops every lock that the process has on the file."""
        os.close(self._descriptor)

    def follow_wal(self) -> None:
        """For as long as a connection stays open. The last one to close deletes it."""
        if self._wal is None:
            with suppress(OSError):
                self._wal = self._wal_path.stat()

    def forget_wal(self) -> None:
        self._wal = None

    def is_overwritten(self) -> bool:
        return self._read_mode() != self._mode

    def loss(self) -> Unavailable | None:
        try:
            for path, known in ((self._path, self._file), (self._wal_path, self._wal)):
                if known and not os.path.samestat(known, path.stat()):
                    return Unavailable(Cause.UNREACHABLE, f"{path} was replaced")
            if self.is_overwritten():
                return Unavailable(Cause.UNREACHABLE, f"{self._path} was overwritten")
        except FileNotFoundError as error:
            return Unavailable(Cause.UNREACHABLE, f"{error.filename} was deleted or moved")
        except OSError as error:
            return Unavailable(
                Cause.UNREACHABLE, f"{self._path} went out of reach ({error.strerror})"
            )
        return None

    def _read_mode(self) -> bytes:
        os.lseek(self._descriptor, _MODE_AT, os.SEEK_SET)
        return os.read(self._descriptor, 1)
