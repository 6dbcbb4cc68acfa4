"""Backups, restores and copies. A backup is one SQLite file, whichever database it is of."""

import os
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from sqlalchemy import Table, func, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from db.claims import claim
from db.documents import as_declared
from db.engines import maintenance_connection, require_fit
from db.errors import CannotCopy, NewerDatabase, Unavailable, translated
from db.location import Location, SqliteFile
from db.rows import Shards
from db.schema import SAME_SCHEMA_SINCE, metadata, settings, tables, untold
from db.scratch import clear_abandoned, draft_in
from db.upgrade import stored_revision, upgrade
from db.writes import mark_restored

ROWS_AT_ONCE = 1000
_SET_REVISION = text("UPDATE alembic_version SET version_num = :revision")

Progress = Callable[[str, int, int], object]
"""Hears what is being done, how many rows are through, and how many there are."""


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%d-%H%M%S")


async def back_up(source: Location, file: SqliteFile, progress: Progress) -> int:
    """Safe while the bot runs. The file appears whole or not at all. Returns its tables."""
    if file.path.exists():
        raise CannotCopy(f"{file} already exists. Name a new file.")
    clear_abandoned(_restoring_folder(source))
    with draft_in(file.path.parent, "backup") as draft:
        if isinstance(source, SqliteFile):
            await _snapshot(source, draft)
        else:
            await copy(source, draft, progress)
        count = await _seal(draft, source)
        draft.path.replace(file.path)
    return count


async def restore(
    file: SqliteFile, target: Location, progress: Progress
) -> tuple[int, Path | None]:
    """Returns the number of tables, and where the SQLite file that was replaced is kept."""
    async with claim(target, Shards()):
        with draft_in(_restoring_folder(target), "restored") as draft:
            await _snapshot(file, draft)
            try:
                await upgrade(draft)
            except NewerDatabase:
                raise CannotCopy(f"{file} is from a newer version. Upgrade Sandglass.") from None
            with translated():
                async with maintenance_connection(draft) as connection:
                    await mark_restored(connection, time.time_ns() // 1_000_000)
            count = await _seal(draft, file)
            if not isinstance(target, SqliteFile):
                return await copy(draft, target, progress), None
            kept = _set_aside(target.path)
            draft.path.replace(target.path)
            return count, kept


async def move(source: Location, target: Location, progress: Progress) -> int:
    """A copy with no bot on either side, as what it stored meanwhile would stay behind."""
    if source == target:
        raise CannotCopy("The source and the target are the same database.")
    if isinstance(source, SqliteFile) and not source.path.is_file():
        raise CannotCopy(f"There is no database at {source}.")
    async with claim(source, Shards()), claim(target, Shards()):
        return await copy(source, target, progress)


async def copy(source: Location, target: Location, progress: Progress) -> int:
    """One snapshot of the source, read back and compared before it is committed.

    Returns the number of game tables.
    """
    await require_fit(source)
    with translated():
        async with _transaction(source) as origin:
            revision = await origin.run_sync(stored_revision)
            if revision is None or revision < SAME_SCHEMA_SINCE:
                raise CannotCopy(f"{source} is empty, or this version has never run on it.")
            await upgrade(target)
            async with _transaction(target) as destination:
                if await _count(destination, tables):
                    raise CannotCopy(f"{target} already holds tables. Name an empty database.")
                known = await origin.run_sync(lambda sync: inspect(sync).get_table_names())
                for table in metadata.sorted_tables:
                    if table.name not in known:  # The first start migrates the copy, and adds it.
                        await destination.run_sync(table.drop)
                    # Settings stay behind, so the first start checks Discord's commands afresh.
                    elif table is not settings:
                        await _copy_rows(origin, destination, table, progress)
                await destination.execute(settings.delete())
                # The version that wrote the source can then open the copy too.
                await destination.execute(_SET_REVISION, {"revision": revision})
                copied = await _count(destination, tables)
                await destination.commit()
    return copied


def _restoring_folder(database: Location) -> Path:
    """On a file's own disk, where a rename is atomic."""
    return database.path.parent if isinstance(database, SqliteFile) else Path(gettempdir())


async def _snapshot(source: SqliteFile, draft: SqliteFile) -> None:
    if not source.path.is_file():
        raise CannotCopy(f"There is no database at {source}.")
    try:
        with translated():
            async with maintenance_connection(source) as origin:
                if not (await origin.exec_driver_sql("PRAGMA table_info(journal)")).all():
                    raise CannotCopy(f"{source} is not a Sandglass database.")
                # Copies rows and not pages, so no scrap of an erased row comes along.
                await origin.exec_driver_sql("VACUUM INTO ?", (str(draft.path),))
    except Unavailable as fault:
        raise CannotCopy(f"Can't copy {source}: {fault.detail}.") from None


async def _seal(draft: SqliteFile, source: Location) -> int:
    """Checks the copy, and leaves it as one file that is on the disk."""
    with translated():
        async with maintenance_connection(draft) as connection:
            if await connection.scalar(text("PRAGMA integrity_check(1)")) != "ok":
                raise CannotCopy(f"{source} is damaged: it fails SQLite's integrity check.")
            await connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
            # By the time of a restore, Discord may hold the commands of another version.
            await connection.execute(settings.delete())
            # And what was still to be told has long been told.
            if await connection.run_sync(lambda sync: inspect(sync).has_table(untold.name)):
                await connection.execute(untold.delete())
            count = await _count(connection, tables)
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


async def _copy_rows(
    origin: AsyncConnection, destination: AsyncConnection, table: Table, progress: Progress
) -> None:
    total = await _count(origin, table)
    done = difference = 0
    async for rows in _pages(origin, table):
        values = [dict(zip(table.columns.keys(), row, strict=True)) for row in rows]
        await destination.execute(table.insert(), values)
        difference += _checksum(rows)
        done += len(rows)
        progress(f"Copying {table.name}", done, total)
    done = 0
    async for rows in _pages(destination, table):
        difference -= _checksum(rows)
        done += len(rows)
        progress(f"Verifying {table.name}", done, total)
    if difference or done != total:
        raise CannotCopy(f"The copy of `{table.name}` differs from its source, so none was kept.")


@asynccontextmanager
async def _transaction(location: Location) -> AsyncIterator[AsyncConnection]:
    async with maintenance_connection(location) as connection:
        if isinstance(location, SqliteFile):
            await connection.exec_driver_sql("BEGIN")
        else:
            await connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


async def _pages(
    connection: AsyncConnection, table: Table
) -> AsyncIterator[Sequence[Sequence[Any]]]:
    async with connection.stream(select(*map(as_declared, table.columns))) as result:
        async for rows in result.partitions(ROWS_AT_ONCE):
            yield rows


async def _count(connection: AsyncConnection, table: Table) -> int:
    return (await connection.execute(select(func.count()).select_from(table))).scalar_one()


def _checksum(rows: Sequence[Sequence[Any]]) -> int:
    """A sum, so that the order of the rows doesn't matter."""
    return sum(int.from_bytes(blake2b(repr(tuple(row)).encode()).digest()) for row in rows)
