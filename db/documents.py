"""Every stored document in turn, for a check that changes nothing."""

from collections.abc import AsyncGenerator, Iterable
from typing import Any

from sqlalchemy import Column, ColumnElement, LargeBinary, cast, inspect, select

from db.engines import maintenance_connection
from db.errors import translated
from db.location import Location, SqliteFile
from db.schema import tables
from db.upgrade import stored_revision

DOCUMENTS_AT_ONCE = 100


def as_declared(column: Column[Any]) -> ColumnElement[Any]:
    """SQLite lets a hand's edit leave text or a number where bytes belong."""
    return cast(column, LargeBinary) if isinstance(column.type, LargeBinary) else column


async def documents(
    location: Location, columns: Iterable[Column[bytes]]
) -> AsyncGenerator[tuple[int, int, Column[bytes], bytes]]:
    """Each after its server, channel and column. The database may be of an earlier version."""
    if isinstance(location, SqliteFile) and not location.path.exists():
        return
    with translated():
        async with maintenance_connection(location) as connection:
            if await connection.run_sync(stored_revision) is None:
                return
            known = await connection.run_sync(lambda sync: inspect(sync).get_table_names())
            for column in columns:
                if column.table.name not in known:
                    continue
                query = select(tables.c.guild_id, tables.c.channel_id, as_declared(column))
                if column.table is not tables:
                    query = query.join_from(column.table, tables).where(column.is_not(None))
                query = query.execution_options(yield_per=DOCUMENTS_AT_ONCE)
                async with connection.stream(query) as result:
                    async for page in result.partitions():
                        for guild_id, channel_id, document in page:
                            yield guild_id, channel_id, column, document
