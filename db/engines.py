"""How each database is connected to: SQLite through aiosqlite, PostgreSQL through asyncpg."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from db.errors import translated
from db.location import Location, SqliteFile

LOCK_WAIT_MS = 2000
READERS = 4

_DURABLE = ("synchronous=FULL", "secure_delete=ON")


async def require_fit(location: Location) -> None:
    """Before any other work on a server. asyncpg is an extra, so it is imported only for one."""
    if not isinstance(location, SqliteFile):
        from db import postgres

        with translated():
            await postgres.require_fit(location)


def writing_engine(location: Location) -> AsyncEngine:
    """On SQLite, BEGIN IMMEDIATE goes out with a transaction's first change: start with one."""
    pragmas = (*_DURABLE, "foreign_keys=ON", "temp_store=MEMORY")
    return _engine(location, pragmas, begin="IMMEDIATE", pool_size=1, pool_reset_on_return=None)


def reading_engine(location: Location) -> AsyncEngine:
    """For single statements. SQLite's page cache is small, since every commit empties it."""
    return _engine(
        location,
        ("query_only=ON", "cache_size=-256"),
        pool_size=READERS,
        isolation_level="AUTOCOMMIT",
        skip_autocommit_rollback=True,
    )


@asynccontextmanager
async def maintenance_connection(location: Location) -> AsyncIterator[AsyncConnection]:
    """For long work. On SQLite the caller sends BEGIN, and foreign keys are off."""
    engine = _engine(location, _DURABLE, patient=True)
    try:
        async with engine.connect() as connection:
            yield connection
    finally:
        await engine.dispose()


def _engine(
    location: Location,
    pragmas: tuple[str, ...],
    *,
    begin: str | None = None,
    patient: bool = False,
    **options: object,
) -> AsyncEngine:
    options |= {"hide_parameters": True, "max_overflow": 0}
    if not isinstance(location, SqliteFile):
        from db.postgres import connect

        creator = partial(connect, location, lock_wait_ms=None if patient else LOCK_WAIT_MS)
        return create_async_engine("postgresql+asyncpg://", async_creator=creator, **options)

    url = URL.create("sqlite+aiosqlite", database=str(location.path))
    arguments: dict[str, Any] = {"isolation_level": begin, "timeout": LOCK_WAIT_MS / 1000}
    if begin:
        # A cursor resets its statement when it is freed, in whichever thread that is. The writer
        # leaves its cursors open, so a cached statement could be reset in the middle of a commit.
        arguments["cached_statements"] = 0
    engine = create_async_engine(url, connect_args=arguments, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine
