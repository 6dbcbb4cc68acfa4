"""Runs plain SQLAlchemy code on a connection, without holding up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Protocol, TypeVar

from sqlalchemy import Connection, Engine

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncEngine

T = TypeVar("T")
Work = Callable[[Connection], T]


class Connections(Protocol):
    async def run(self, work: Work[T]) -> T: ...

    async def close(self) -> None: ...


class InThreads:
    """For SQLite. The whole work is one trip to a thread; aiosqlite makes several a statement."""

    def __init__(self, engine: Engine, threads: int) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="sqlite")

    async def run(self, work: Work[T]) -> T:
        return await asyncio.wrap_future(self._threads.submit(self._connected, work))

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        await asyncio.to_thread(self._engine.dispose)

    def _connected(self, work: Work[T]) -> T:
        with self._engine.connect() as connection:
            return work(connection)


class OnTheLoop:
    """For PostgreSQL, whose driver is asynchronous."""

    def __init__(self, engine: "AsyncEngine") -> None:
        self._engine = engine

    async def run(self, work: Work[T]) -> T:
        async with self._engine.connect() as connection:
            return await connection.run_sync(work)

    async def close(self) -> None:
        await self._engine.dispose()
