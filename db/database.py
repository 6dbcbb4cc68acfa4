"""An open database: reads that wait for no write, one writer, and group commit."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Executable
from sqlalchemy.ext.asyncio import AsyncConnection

from db.engines import reading_engine, writing_engine
from db.errors import Cause, Closed, Conflict, Duplicate, Unacknowledged, Unavailable, translated
from db.location import Location, SqliteFile
from db.rows import Write
from db.watch import FileWatch
from db.writes import apply, empty_wal, is_stored, rebuild_if_small

LARGEST_BATCH = 500
PAUSES_WHILE_IN_DOUBT = (0, 0.1, 0.4, 1.0, 1.5)

T = TypeVar("T")
Work = Callable[[AsyncConnection], Awaitable[T]]
Rows = Sequence[Sequence[Any]]

log = logging.getLogger(__name__)


class _Queued(NamedTuple):
    write: Write
    stored: asyncio.Future[None]


class Database:
    """Cancelling a task would not roll its transaction back, so work outlives its caller."""

    def __init__(self, location: Location) -> None:
        self._readers = reading_engine(location)
        self._writer = writing_engine(location)
        with translated():
            self._file = FileWatch(location) if isinstance(location, SqliteFile) else None
        self._writing = asyncio.Lock()
        self._queue: list[_Queued] = []
        self._running: set[asyncio.Task[Any]] = set()
        self._committing = self._connected = self._wal_holds_erased = self._closed = False
        self._file_is_lost = False
        self.fault: Cause | None = None
        """Why the last transaction failed, if the database was at fault."""

    async def read(self, query: Executable, values: Mapping[str, object] | None = None) -> Rows:
        async def fetch() -> Rows:
            self._require_file()
            with translated():
                async with self._readers.connect() as connection:
                    return (await connection.execute(query, values)).all()

        try:
            return await asyncio.shield(self._start(fetch()))
        except Unavailable as fault:
            if fault.cause is not Cause.UNREACHABLE:
                raise
        # A pooled connection may date from before a restart of the server.
        return await asyncio.shield(self._start(fetch()))

    async def change(self, work: Work[T], *, erases: bool = False) -> T:
        """In a transaction of its own."""
        return await asyncio.shield(self._start(self._transact(work, erases=erases)))

    async def commit(self, write: Write) -> None:
        """In one transaction with whatever else has queued. Nothing waits for a batch to fill."""
        if self._closed:
            raise Closed
        if not self._committing:
            self._start(self._commit_queue())
            self._committing = True
        stored = asyncio.get_running_loop().create_future()
        self._queue.append(_Queued(write, stored))
        await stored

    async def close(self) -> None:
        """Finishes the work in hand first."""
        self._closed = True
        await asyncio.gather(*self._running, return_exceptions=True)
        if self._file and self._file.loss():
            await self._rescue()
        await self._readers.dispose()
        await self._writer.dispose()
        file, self._file = self._file, None
        if file:
            file.close()

    def _require_file(self) -> None:
        """What is written to a lost file is lost too, and a new connection would make a new one."""
        loss = self._file.loss() if self._file else None
        was_lost, self._file_is_lost = self._file_is_lost, loss is not None
        if loss is None:
            return
        self.fault = loss.cause
        if not was_lost:
            log.error(
                "%s under the running bot, which now refuses every action. "
                "Move it back, or stop the bot and use `sandglass restore`.",
                loss.detail,
            )
            with suppress(Closed):
                self._start(self._rescue())
        raise loss

    async def _rescue(self) -> None:
        """Empties the WAL into its own file, wherever that is, before another file can get it."""
        async with self._writing:
            with suppress(Unavailable), translated():
                if self._connected and self._file and not self._file.is_overwritten():
                    async with self._writer.begin() as sqlite:
                        await empty_wal(sqlite, wait=True)

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        if self._closed:
            work.close()
            raise Closed
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def _commit_queue(self) -> None:
        try:
            while batch := self._queue[:LARGEST_BATCH]:
                del self._queue[:LARGEST_BATCH]
                try:
                    await self._commit_batch(batch)
                except Unavailable as fault:
                    _answer(batch, fault)
                    # Those behind would each wait out the same fault. Unsent, none is in doubt.
                    _answer(self._queue, Unavailable(fault.cause, fault.detail))
                    self._queue.clear()
        finally:
            self._committing = False

    async def _commit_batch(self, batch: Sequence[_Queued]) -> None:
        """Answers every member, or raises the fault that the whole database has."""
        try:
            await self._transact(partial(apply, writes=[member.write for member in batch]))
        except Unacknowledged:
            for member in batch:
                _answer([member], await self._settle(member.write))
        except Exception as error:
            if isinstance(error, Unavailable) and error.cause is not Cause.OTHER:
                raise
            if len(batch) == 1:
                _answer(batch, error)
                return
            for member in batch:
                await self._commit_batch([member])
        else:
            _answer(batch, None)

    async def _settle(self, write: Write) -> Conflict | Duplicate | None:
        """Writes again, which waits for the first try's locks and is refused if that stood."""
        for pause in PAUSES_WHILE_IN_DOUBT:
            await asyncio.sleep(pause)
            with suppress(Unavailable):
                try:
                    await self._transact(partial(apply, writes=[write]))
                except (Conflict, Duplicate) as refusal:
                    if not await self._transact(partial(is_stored, write=write)):
                        return refusal
                return None
        raise Unacknowledged(Cause.UNREACHABLE, "the connection broke during a commit")

    async def _transact(self, work: Work[T], *, erases: bool = False) -> T:
        async with self._writing:
            was_connected = self._connected
            try:
                result = await self._attempt(work)
            except Unavailable as fault:
                # A connection that broke while idle says nothing about the server now.
                went_stale = was_connected and fault.cause is Cause.UNREACHABLE
                if not went_stale or isinstance(fault, Unacknowledged):
                    raise
                result = await self._attempt(work)
            if self._file and (erases or self._wal_holds_erased):
                await self._scrub(just_erased=erases)
            return result

    async def _attempt(self, work: Work[T]) -> T:
        self._require_file()
        commit_sent = False
        try:
            with translated():
                async with self._writer.begin() as connection:
                    self._connected = True
                    result = await work(connection)
                    commit_sent = True
        except Unavailable as fault:
            if fault.cause is not self.fault:
                log.error("The database takes no writes (%s).", fault)
            self.fault, self._connected = fault.cause, False
            if self._file:
                self._file.forget_wal()
            # SQLite keeps a file that it opened read-only so until it is opened again.
            await self._writer.dispose()
            if commit_sent and fault.cause is Cause.UNREACHABLE:
                raise Unacknowledged(fault.cause, fault.detail) from None
            raise
        try:
            self._require_file()
        except Unavailable as loss:
            raise Unacknowledged(loss.cause, loss.detail) from None
        if self._file:
            self._file.follow_wal()
        if self.fault is not None:
            log.info("The database takes writes again.")
            self.fault = None
        return result

    async def _scrub(self, *, just_erased: bool) -> None:
        """The erasure stands even if this fails. A long reader puts it off to a later write."""
        self._wal_holds_erased = True
        with suppress(Unavailable), translated():
            async with self._writer.begin() as sqlite:
                if just_erased:
                    await rebuild_if_small(sqlite)
                self._wal_holds_erased = not await empty_wal(sqlite, wait=just_erased)


def _answer(members: Sequence[_Queued], error: Exception | None) -> None:
    for _, stored in members:
        if stored.done():
            continue
        if error is None:
            stored.set_result(None)
        else:
            stored.set_exception(error)
