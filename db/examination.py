"""Looks a database over without changing it."""

from dataclasses import dataclass

from sqlalchemy import func, select

from db.engines import maintenance_connection
from db.errors import Cause, Unavailable
from db.faults import translated
from db.location import Location, SqliteFile
from db.schema import REVISION, settings, tables
from db.upgrade import stored_revision


@dataclass(frozen=True, slots=True)
class Examined:
    tables: int
    settings: dict[str, str]


async def examine(location: Location) -> Examined | None:
    """None if the next start will create or migrate it. Raises what would stop the bot."""
    if isinstance(location, SqliteFile):
        location.require_writable()
        if not location.path.exists():
            return None
    with translated():
        async with maintenance_connection(location) as connection:
            if await connection.run_sync(stored_revision) != REVISION:
                return None
            if isinstance(location, SqliteFile):
                verdict = await connection.exec_driver_sql("PRAGMA quick_check(1)")
                if verdict.scalar() != "ok":
                    raise Unavailable(Cause.OTHER, "it fails SQLite's integrity check")
            # Matches no row, but needs the right to write and the lock.
            await connection.execute(settings.delete().filter_by(key=""))
            count = await connection.execute(select(func.count()).select_from(tables))
            saved = await connection.execute(select(settings))
            return Examined(count.scalar_one(), {row.key: row.value for row in saved})
