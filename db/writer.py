"""The one connection that changes the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from db.engines import writing_engine
from db.erasure import empty_wal, rebuild_if_small
from db.errors import Cause, Closed, Unacknowledged, Unavailable
from db.faults import translated
from db.location import Location, SqliteFile

T = TypeVar("T")
Work = Callable[[AsyncConnection], Awaitable[T]]

log = logging.getLogger(__name__)


class Writer:
    def __init__(self, location: Location) -> None:
        self._engine = writing_engine(location)
        self._on_sqlite = isinstance(location, SqliteFile)
        self._connection: AsyncConnection | None = None
        self._turn = asyncio.Lock()
        self._running: set[asyncio.Task[Any]] = set()
        self._wal_holds_erased = False
        self._closed = False
        self.fault: Cause | None = None
        """Why the last transaction failed, if the database was at fault."""

    async def run(self, work: Work[T], *, erases: bool = False) -> T:
        """One transaction, which goes on to its end if the caller is cancelled."""
        task = asyncio.create_task(self.transact(work, erases=erases))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return await asyncio.shield(task)

    async def transact(self, work: Work[T], *, erases: bool = False) -> T:
        """One transaction, for a caller that is never cancelled."""
        async with self._turn:
            if self._closed:
                raise Closed
            was_connected = self._connection is not None
            try:
                result = await self._attempt(work)
            except Unavailable as fault:
                # A connection that broke while idle says nothing about the server now.
                went_stale = was_connected and fault.cause is Cause.UNREACHABLE
                if not went_stale or isinstance(fault, Unacknowledged):
                    raise
                result = await self._attempt(work)
            if self._on_sqlite and (erases or self._wal_holds_erased):
                await self._scrub(just_erased=erases)
            return result

    async def close(self) -> None:
        await asyncio.gather(*self._running, return_exceptions=True)
        async with self._turn:
            self._closed = True
            await self._disconnect()
        await self._engine.dispose()

    async def _attempt(self, work: Work[T]) -> T:
        committing = False
        try:
            with translated():
                connection = self._connection = self._connection or await self._engine.connect()
                async with connection.begin():
                    result = await work(connection)
                    committing = True
        except Unavailable as fault:
            self._note(fault)
            # SQLite keeps a file that it opened read-only so until it is opened again.
            await self._disconnect()
            if committing and fault.cause is Cause.UNREACHABLE:
                raise Unacknowledged(fault.cause, fault.detail) from None
            raise
        self._note(None)
        return result

    def _note(self, fault: Unavailable | None) -> None:
        cause = fault.cause if fault else None
        if cause is self.fault:
            return
        self.fault = cause
        if fault:
            log.error("The database takes no writes (%s).", fault)
        else:
            log.info("The database takes writes again.")

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.invalidate()
            await connection.close()

    async def _scrub(self, *, just_erased: bool) -> None:
        """The erasure stands even if this fails. A long reader puts it off to a later write."""
        assert self._connection is not None
        self._wal_holds_erased = True
        with suppress(Unavailable), translated():
            async with self._connection.begin():
                if just_erased:
                    await rebuild_if_small(self._connection)
                self._wal_holds_erased = not await empty_wal(self._connection, wait=just_erased)
