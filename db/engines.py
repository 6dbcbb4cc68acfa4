"""How each database is connected to.

SQLAlchemy's asyncio layer is imported only where it is used. It brings in the ORM, which is 7 MB
that a bot on SQLite can do without.
"""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection

from db.connections import Connections, InThreads, OnTheLoop
from db.location import Location, PostgresServer, SqliteFile

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

LOCK_WAIT_MS = 2000
CONNECT_SECONDS = 3
STATEMENT_SECONDS = 30
READERS = 4

_MAINTENANCE_PRAGMAS = ("synchronous=FULL", "secure_delete=ON")
_ONE_WRITER = {"pool_size": 1, "max_overflow": 0}
# Each read is one statement, which needs no transaction.
_READING = {
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
    "pool_size": READERS,
    "max_overflow": 0,
}


def for_writing(location: Location) -> Connections:
    if isinstance(location, PostgresServer):
        return OnTheLoop(_postgres(location, hurried=True, **_ONE_WRITER))
    # The driver sends BEGIN IMMEDIATE before a transaction's first change, so every
    # transaction on this engine starts with a change and not with a read.
    pragmas = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY")
    return InThreads(_sqlite(location, pragmas, begin="IMMEDIATE", **_ONE_WRITER), threads=1)


def for_reading(location: Location) -> Connections:
    """A SQLite reader's page cache is small, since every commit empties it."""
    if isinstance(location, PostgresServer):
        return OnTheLoop(reading_engine(location))
    pragmas = ("query_only=ON", "cache_size=-256")
    return InThreads(_sqlite(location, pragmas, begin=None, **_READING), threads=READERS)


def reading_engine(server: PostgresServer) -> AsyncEngine:
    return _postgres(server, hurried=True, **_READING)


def for_maintenance(location: Location) -> Connections:
    """For long work. On SQLite the caller sends BEGIN, and foreign keys are off."""
    if isinstance(location, PostgresServer):
        return OnTheLoop(maintenance_engine(location))
    return InThreads(_sqlite(location, _MAINTENANCE_PRAGMAS, begin=None), threads=1)


def maintenance_engine(location: Location) -> AsyncEngine:
    """The same, for work that holds a connection while it awaits something else."""
    if isinstance(location, PostgresServer):
        return _postgres(location, hurried=False)
    url = URL.create("sqlite+aiosqlite", database=str(location.path))
    engine = _async_engine(url, connect_args=_sqlite_arguments(None))
    _set_on_connect(engine.sync_engine, _MAINTENANCE_PRAGMAS)
    return engine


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
) -> Engine:
    url, arguments = URL.create("sqlite", database=str(file.path)), _sqlite_arguments(begin)
    engine = create_engine(url, connect_args=arguments, hide_parameters=True, **options)
    _set_on_connect(engine, pragmas)
    return engine


def _sqlite_arguments(begin: str | None) -> dict[str, object]:
    return {"isolation_level": begin, "timeout": LOCK_WAIT_MS / 1000}


def _set_on_connect(engine: Engine, pragmas: tuple[str, ...]) -> None:
    @event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()


def _postgres(server: PostgresServer, *, hurried: bool, **options: object) -> AsyncEngine:
    # asyncpg reads the URL itself, so `sslmode` and the like work as hosts hand them out.
    arguments: dict[str, Any] = {"dsn": server.dsn, "timeout": CONNECT_SECONDS}
    arguments["server_settings"] = {"application_name": "sandglass"}
    if hurried:
        arguments["command_timeout"] = STATEMENT_SECONDS
        arguments["server_settings"]["lock_timeout"] = str(LOCK_WAIT_MS)
    return _async_engine("postgresql+asyncpg://", connect_args=arguments, **options)


def _async_engine(url: URL | str, **options: object) -> AsyncEngine:
    from sqlalchemy.ext.asyncio import create_async_engine

    return create_async_engine(url, hide_parameters=True, **options)
