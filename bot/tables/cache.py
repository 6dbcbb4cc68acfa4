"""The tables in play, held in memory up to a bounded size."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.tables.record import Record

BYTES_HELD = 6_000_000
"""Of stored JSON: a party with sheets takes 2 KB, and 9 KB with a long montage and a check."""
TABLES_DECODED = 128
"""The rest are decoded again when they act, which costs far less than asking the database."""

_OVERHEAD = 500


class Stored(NamedTuple):
    state: bytes
    prep: bytes | None


@dataclass(slots=True)
class Held:
    """One table: what is committed, and the queue for changing it."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    stored: Stored | None = None
    record: Record | None = None
    counted_size: int = 0

    def forget(self) -> None:
        self.stored = self.record = None

    @property
    def size(self) -> int:
        state, prep = self.stored or (b"", None)
        return _OVERHEAD + len(state) + len(prep or b"")


class Cache:
    def __init__(self) -> None:
        self._held: OrderedDict[int, Held] = OrderedDict()
        self._decoded: OrderedDict[int, Held] = OrderedDict()
        """Of the tables that nobody is changing, those that keep their record."""
        self._size = 0

    def peek(self, channel_id: int) -> Record | None:
        held = self._held.get(channel_id)
        return held.record if held else None

    @asynccontextmanager
    async def turn(self, channel_id: int) -> AsyncIterator[Held]:
        """Wait for this table's turn. Turns are taken in the order of arrival."""
        held = self._held.get(channel_id) or self._held.setdefault(channel_id, Held())
        self._held.move_to_end(channel_id)
        self._decoded.pop(channel_id, None)
        held.users += 1
        try:
            async with held.lock:
                yield held
        finally:
            held.users -= 1
            size = held.size
            self._size += size - held.counted_size
            held.counted_size = size
            if not held.users:
                self._decoded[channel_id] = held
            self._evict()

    def drop_all(self) -> None:
        """After the database changed behind the cache."""
        for held in self._held.values():
            if not held.users:
                held.forget()

    def _evict(self) -> None:
        if len(self._decoded) > TABLES_DECODED:
            self._decoded.popitem(last=False)[1].record = None
        while self._size > BYTES_HELD:
            idle = next((key for key, held in self._held.items() if not held.users), None)
            if idle is None:
                return
            self._size -= self._held.pop(idle).counted_size
            self._decoded.pop(idle, None)
