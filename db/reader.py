"""Reads, on connections of their own so that none waits for a write."""

import asyncio
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from sqlalchemy import Executable, bindparam, select

from db.engines import for_reading
from db.errors import Cause, Closed, Unavailable
from db.faults import translated
from db.location import Location
from db.rows import TableRow
from db.schema import preps, tables

LARGEST_LOAD = 250

_LOAD = (
    select(tables.c.channel_id, tables.c.guild_id, tables.c.version, tables.c.state, preps.c.prep)
    .select_from(tables.outerjoin(preps))
    .where(tables.c.channel_id.in_(bindparam("channels", expanding=True)))
)

Rows = Sequence[Sequence[Any]]


class Reader:
    def __init__(self, location: Location) -> None:
        self._connections = for_reading(location)
        self._closed = False
        self._wanted: dict[int, list[asyncio.Future[TableRow | None]]] = {}
        self._loader: asyncio.Task[None] | None = None

    async def rows(self, query: Executable, values: Mapping[str, object] | None = None) -> Rows:
        try:
            return await self._fetch(query, values)
        except Unavailable as fault:
            if fault.cause is not Cause.UNREACHABLE:
                raise
        # A pooled connection may date from before a restart of the server.
        return await self._fetch(query, values)

    def load(self, channel_id: int) -> asyncio.Future[TableRow | None]:
        """Tables that are asked for together are read in one statement."""
        loaded = asyncio.get_running_loop().create_future()
        self._wanted.setdefault(channel_id, []).append(loaded)
        if self._loader is None:
            self._loader = asyncio.create_task(self._load_wanted(), name="table loader")
        return loaded

    async def close(self) -> None:
        if self._loader is not None:
            await asyncio.wait([self._loader])
        self._closed = True
        await self._connections.close()

    async def _fetch(self, query: Executable, values: Mapping[str, object] | None) -> Rows:
        if self._closed:
            raise Closed
        with translated():
            return await self._connections.run(lambda c: c.execute(query, values).all())

    async def _load_wanted(self) -> None:
        try:
            while channels := list(islice(self._wanted, LARGEST_LOAD)):
                batch = {channel: self._wanted.pop(channel) for channel in channels}
                failure = None
                try:
                    rows = await self.rows(_LOAD, {"channels": channels})
                except Exception as error:  # noqa: BLE001 - each caller gets it
                    rows, failure = [], error
                found = {row[0]: TableRow(*row) for row in rows}
                for channel, callers in batch.items():
                    for loaded in (caller for caller in callers if not caller.done()):
                        if failure:
                            loaded.set_exception(failure)
                        else:
                            loaded.set_result(found.get(channel))
        finally:
            self._loader = None
