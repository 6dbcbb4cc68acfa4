"""Locks between the processes that share a database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import text

from db.engines import maintenance_engine
from db.faults import translated
from db.location import Location, SqliteFile

# Advisory locks span a whole database, where each schema may hold a bot of its own.
KEY = "hashtext(current_schema() || ' sandglass ' || :name)"
TAKE_FOR_TRANSACTION = text(f"SELECT pg_advisory_xact_lock({KEY})")


@asynccontextmanager
async def exclusive(location: Location, name: str) -> AsyncIterator[None]:
    """Waits until no other process is inside a block of this name."""
    if isinstance(location, SqliteFile):
        # Only one process runs on a SQLite file.
        yield
        return
    engine = maintenance_engine(location)
    with translated():
        connection = await engine.connect()
    try:
        with translated():
            await connection.execute(TAKE_FOR_TRANSACTION, {"name": name})
        yield
    finally:
        await connection.invalidate()
        await connection.close()
        await engine.dispose()
