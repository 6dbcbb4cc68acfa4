"""Locks between processes: one to a SQLite file, and one to each shard of a PostgreSQL database.

A claim ends with its process, however that ends, so none is ever left stale.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from db.engines import maintenance_connection, reading_engine, require_fit
from db.errors import Cause, Claimed, Unavailable, translated
from db.location import Location, PostgresServer, SqliteFile
from db.rows import Shards

CHECK_SECONDS = 1.0
# Long enough for the server to notice that the last holder was killed.
_TRIES, _PAUSE_SECONDS = 10, 0.1

# Advisory locks span a whole database, where each schema may hold a bot of its own.
KEY = "hashtext(current_schema() || ' sandglass ' || :name)"
TAKE_FOR_TRANSACTION = text(f"SELECT pg_advisory_xact_lock({KEY})")
_TAKE = text(f"SELECT pg_try_advisory_lock({KEY}, :number)")
_SHARE = text(f"SELECT pg_advisory_lock_shared({KEY}, :number)")
_OTHER_NUMBER = text(f"""
    SELECT CAST(objid AS bigint) FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE locktype = 'advisory' AND objsubid = 2 AND datname = current_database()
      AND classid = CAST({KEY} AS oid) AND CAST(objid AS bigint) <> :number
""")
# Without these, the server keeps the locks of a machine that lost power for two hours.
_NOTICE_A_DEAD_CLIENT = text("""
    SELECT set_config('tcp_keepalives_idle', '10', false),
           set_config('tcp_keepalives_interval', '5', false),
           set_config('tcp_keepalives_count', '3', false)
""")

log = logging.getLogger(__name__)


@asynccontextmanager
async def claim(
    location: Location, shards: Shards, on_loss: Callable[[Claimed], object] | None = None
) -> AsyncIterator[None]:
    """Raises `Claimed`. `on_loss` hears of a rival that got in while the server restarted."""
    if isinstance(location, SqliteFile):
        with claim_file(location):
            yield
        return
    await require_fit(location)
    if location.options.asks_for_binding:
        log.info("channel_binding=require is met by checking the database's certificate.")
    held = _ShardClaim(location, shards)
    try:
        await held.take()
        keeper = asyncio.create_task(held.keep(on_loss), name="shard claim")
        try:
            yield
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])
    finally:
        await held.release()


@asynccontextmanager
async def exclusive(location: Location, name: str) -> AsyncIterator[None]:
    """Waits until no other process is inside a block of this name. SQLite has no other process."""
    async with AsyncExitStack() as stack:
        if isinstance(location, PostgresServer):
            with translated():
                connection = await stack.enter_async_context(maintenance_connection(location))
                # Unlike a rollback, dropping the connection can't fail if the server is gone.
                stack.push_async_callback(connection.invalidate)
                await connection.execute(TAKE_FOR_TRANSACTION, {"name": name})
        yield


@contextmanager
def claim_file(file: SqliteFile) -> Iterator[None]:
    """SQLite's own lock on an empty file beside the database works on every system."""
    lock = SqliteFile(file.path.with_name(f"{file.path.name}.lock"))
    with translated():
        lock.create()
        connection = sqlite3.connect(lock.path, timeout=_TRIES * _PAUSE_SECONDS)
    with closing(connection):
        try:
            with translated():
                connection.execute("PRAGMA journal_mode=OFF")
                connection.execute("BEGIN EXCLUSIVE")
        except Unavailable as fault:
            if fault.cause is Cause.LOCKED:
                raise Claimed(f"Another Sandglass process is already using {file}.") from None
            raise
        yield


class _ShardClaim:
    def __init__(self, server: PostgresServer, shards: Shards) -> None:
        self._server = server
        self._shards = shards
        self._engine = reading_engine(server)
        self._connection: AsyncConnection | None = None

    async def take(self) -> None:
        for tries_left in reversed(range(_TRIES)):
            await self.release()
            with translated():
                self._connection = await self._engine.connect()
                rival = await self._lock(self._connection)
            if rival is None:
                return
            if not tries_left:
                raise Claimed(f"Another Sandglass process is already using {self._server} {rival}.")
            await asyncio.sleep(_PAUSE_SECONDS)

    async def keep(self, on_loss: Callable[[Claimed], object] | None) -> None:
        """A restart of the server drops every lock."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if await self._stands():
                continue
            try:
                await self.take()
            except Unavailable:
                await self.release()
            except Claimed as rival:
                if on_loss is not None:
                    on_loss(rival)
                return
            else:
                log.info("The database is back, and this process has its shards again.")

    async def release(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.invalidate()
            await connection.close()

    async def _stands(self) -> bool:
        if self._connection is not None:
            with suppress(Unavailable), translated():
                await self._connection.execute(text("SELECT 1"))
                return True
        return False

    async def _lock(self, connection: AsyncConnection) -> str | None:
        await connection.execute(_NOTICE_A_DEAD_CLIENT)
        # Under another count, the same server falls on a shard of another number.
        count = {"name": "shard count", "number": self._shards.count}
        await connection.execute(_SHARE, count)
        if other := await connection.scalar(_OTHER_NUMBER, count):
            return f"with a shard count of {other}"
        for shard in self._shards.ids:
            if not await connection.scalar(_TAKE, {"name": "shard", "number": shard}):
                return f"for shard {shard}"
        return None
