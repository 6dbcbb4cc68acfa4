"""How each database is connected to."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from db.location import Location, PostgresServer, SqliteFile

LOCK_WAIT_MS = 2000
CONNECT_SECONDS = 3
STATEMENT_SECONDS = 30
READERS = 4


def writing_engine(location: Location) -> AsyncEngine:
    if isinstance(location, PostgresServer):
        return _postgres(location, hurried=True)
    # The driver sends BEGIN IMMEDIATE before a transaction's first change, so every
    # transaction on this engine starts with a change and not with a read.
    pragmas = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY")
    return _sqlite(location, pragmas, begin="IMMEDIATE")


def reading_engine(location: Location) -> AsyncEngine:
    """Each read is one statement, which needs no transaction.

    A SQLite reader's page cache is small, since every commit empties it.
    """
    options = {
        "isolation_level": "AUTOCOMMIT",
        "skip_autocommit_rollback": True,
        "pool_size": READERS,
        "max_overflow": 0,
    }
    if isinstance(location, PostgresServer):
        return _postgres(location, hurried=True, **options)
    return _sqlite(location, ("query_only=ON", "cache_size=-256"), begin=None, **options)


def maintenance_engine(location: Location) -> AsyncEngine:
    """For long work. On SQLite the caller sends BEGIN, and foreign keys are off."""
    if isinstance(location, PostgresServer):
        return _postgres(location, hurried=False)
    return _sqlite(location, ("synchronous=FULL", "secure_delete=ON"), begin=None)


@asynccontextmanager
async def maintenance_connection(location: Location) -> AsyncIterator[AsyncConnection]:
    engine = maintenance_engine(location)
    try:
        async with engine.connect() as connection:
            yield connection
    finally:
        await engine.dispose()


def _sqlite(
    file: SqliteFile, pragmas: tuple[str, ...], *, begin: str | None, **options: object
) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(file.path)),
        connect_args={"isolation_level": begin, "timeout": LOCK_WAIT_MS / 1000},
        hide_parameters=True,
        **options,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def _postgres(server: PostgresServer, *, hurried: bool, **options: object) -> AsyncEngine:
    # asyncpg reads the URL itself, so `sslmode` and the like work as hosts hand them out.
    arguments: dict[str, Any] = {"dsn": server.dsn, "timeout": CONNECT_SECONDS}
    arguments["server_settings"] = {"application_name": "sandglass"}
    if hurried:
        arguments["command_timeout"] = STATEMENT_SECONDS
        arguments["server_settings"]["lock_timeout"] = str(LOCK_WAIT_MS)
    return create_async_engine(
        "postgresql+asyncpg://", connect_args=arguments, hide_parameters=True, **options
    )
