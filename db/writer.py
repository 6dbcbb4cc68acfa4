"""The one connection that changes the database."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import Connection

from db.connections import Work
from db.engines import for_writing
from db.erasure import empty_wal, rebuild_if_small
from db.errors import Cause, Closed, Unacknowledged, Unavailable
from db.faults import translated
from db.location import Location, SqliteFile

T = TypeVar("T")

log = logging.getLogger(__name__)


class Writer:
    def __init__(self, location: Location) -> None:
        self._connections = for_writing(location)
        self._on_sqlite = isinstance(location, SqliteFile)
        self._connected = False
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
            was_connected = self._connected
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
        await self._connections.close()

    async def _attempt(self, work: Work[T]) -> T:
        committing = False

        def transaction(connection: Connection) -> T:
            nonlocal committing
            try:
                with translated(), connection.begin():
                    result = work(connection)
                    committing = True
            except Unavailable:
                # SQLite keeps a file that it opened read-only so until it is opened again.
                connection.invalidate()
                raise
            return result

        try:
            with translated():
                self._connected = True
                result = await self._connections.run(transaction)
        except Unavailable as fault:
            self._note(fault)
            self._connected = False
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

    async def _scrub(self, *, just_erased: bool) -> None:
        """The erasure stands even if this fails. A long reader puts it off to a later write."""

        def scrub(sqlite: Connection) -> bool:
            with sqlite.begin():
                if just_erased:
                    rebuild_if_small(sqlite)
                return empty_wal(sqlite, wait=just_erased)

        self._wal_holds_erased = True
        with suppress(Unavailable), translated():
            self._wal_holds_erased = not await self._connections.run(scrub)
