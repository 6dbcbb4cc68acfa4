"""Copies one database into another, of the same kind or not."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from hashlib import blake2b
from typing import Any

from sqlalchemy import Table, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from db.claims import claim
from db.engines import maintenance_connection
from db.errors import CannotCopy
from db.faults import translated
from db.location import Location, SqliteFile
from db.rows import Shards
from db.schema import REVISION, metadata, settings, tables
from db.upgrade import stored_revision, upgrade

ROWS_AT_ONCE = 1000

Progress = Callable[[str, int, int], object]
"""Hears what is being done, how many rows are through, and how many there are."""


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
    with translated():
        async with _transaction(source) as origin:
            if await origin.run_sync(stored_revision) != REVISION:
                raise CannotCopy(f"{source} is empty, or this version has never run on it.")
            await upgrade(target)
            async with _transaction(target) as destination:
                if await _count(destination, tables):
                    raise CannotCopy(f"{target} already holds tables. Name an empty database.")
                for table in metadata.sorted_tables:
                    # Settings stay behind, so the first start checks Discord's commands afresh.
                    if table is not settings:
                        await _copy_rows(origin, destination, table, progress)
                await destination.execute(settings.delete())
                copied = await _count(destination, tables)
                await destination.commit()
    return copied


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
    async with connection.stream(select(table)) as result:
        async for rows in result.partitions(ROWS_AT_ONCE):
            yield rows


async def _count(connection: AsyncConnection, table: Table) -> int:
    return (await connection.execute(select(func.count()).select_from(table))).scalar_one()


def _checksum(rows: Sequence[Sequence[Any]]) -> int:
    """A sum, so that the order of the rows doesn't matter."""
    return sum(int.from_bytes(blake2b(repr(tuple(row)).encode()).digest()) for row in rows)
