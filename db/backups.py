"""A backup is one SQLite file, whichever database it was taken from."""

import asyncio
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from db.claims import claim
from db.copying import Progress, copy
from db.errors import CannotCopy, NewerDatabase, Unavailable
from db.faults import translated
from db.location import Location, SqliteFile
from db.rows import Shards
from db.upgrade import upgrade


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%d-%H%M%S")


async def back_up(source: Location, file: SqliteFile, progress: Progress) -> int:
    """Safe while the bot runs. The file appears whole or not at all. Returns its tables."""
    if file.path.exists():
        raise CannotCopy(f"{file} already exists. Name a new file.")
    with _scratch_beside(file) as folder:
        draft = SqliteFile(Path(folder, "backup"))
        if isinstance(source, SqliteFile):
            await asyncio.to_thread(_snapshot, source, draft)
        else:
            await copy(source, draft, progress)
        count = await asyncio.to_thread(_seal, draft, source)
        draft.path.replace(file.path)
    return count


async def restore(
    file: SqliteFile, target: Location, progress: Progress
) -> tuple[int, Path | None]:
    """Returns the number of tables, and where the SQLite file that was replaced is kept."""
    async with claim(target, Shards()):
        scratch = (
            _scratch_beside(target) if isinstance(target, SqliteFile) else TemporaryDirectory()
        )
        with scratch as folder:
            draft = SqliteFile(Path(folder, "restored"))
            await asyncio.to_thread(_snapshot, file, draft)
            try:
                await upgrade(draft)
            except NewerDatabase:
                raise CannotCopy(f"{file} is from a newer version. Upgrade Sandglass.") from None
            count = await asyncio.to_thread(_seal, draft, file)
            if not isinstance(target, SqliteFile):
                return await copy(draft, target, progress), None
            kept = _set_aside(target.path)
            draft.path.replace(target.path)
            return count, kept


def _scratch_beside(file: SqliteFile) -> TemporaryDirectory[str]:
    """On the same disk, where a rename is atomic."""
    try:
        file.path.parent.mkdir(parents=True, exist_ok=True)
        return TemporaryDirectory(prefix=".sandglass-", dir=file.path.parent)
    except OSError as error:
        raise CannotCopy(f"Can't write to {file.path.parent}: {error.strerror}.") from None


def _snapshot(source: SqliteFile, draft: SqliteFile) -> None:
    if not source.path.is_file():
        raise CannotCopy(f"There is no database at {source}.")
    try:
        with translated():
            draft.create()
            with closing(sqlite3.connect(source.path)) as origin:
                if not origin.execute("PRAGMA table_info(journal)").fetchall():
                    raise CannotCopy(f"{source} is not a Sandglass database.")
                # Copies rows and not pages, so no scrap of an erased row comes along.
                origin.execute("VACUUM INTO ?", [str(draft.path)])
    except Unavailable as fault:
        raise CannotCopy(f"Can't copy {source}: {fault.detail}.") from None


def _seal(draft: SqliteFile, source: Location) -> int:
    """Checks the copy, and leaves it as one file that is on the disk."""
    with translated(), closing(sqlite3.connect(draft.path, isolation_level=None)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise CannotCopy(f"{source} is damaged: it fails SQLite's integrity check.")
        connection.execute("PRAGMA journal_mode=DELETE")
        # By the time of a restore, Discord may hold the commands of another version.
        connection.execute("DELETE FROM settings")
        count: int = connection.execute("SELECT count(*) FROM tables").fetchone()[0]
    with draft.path.open("r+b") as file:
        os.fsync(file.fileno())
    return count


def _set_aside(database: Path) -> Path | None:
    """With its WAL, which SQLite would otherwise replay into the restored file."""
    kept = database.with_name(f"{database.stem}-replaced-{timestamp()}{database.suffix}")
    if kept.exists():
        raise CannotCopy(f"{kept} already exists. Try again in a second.")
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    return kept if kept.exists() else None
