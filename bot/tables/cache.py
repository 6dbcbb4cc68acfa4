"""The tables in play, held in memory up to a bounded size."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.tables.record import Record

BYTES_HELD = 2_000_000
"""Of stored JSON. Decoded, it takes a few times as much."""

_OVERHEAD = 300


@dataclass(slots=True)
class Held:
    """One table: its committed record, and the queue for changing it."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    record: Record | None = None
    state_size: int = 0
    prep_size: int = 0
    counted_size: int = 0


class Cache:
    def __init__(self) -> None:
        self._held: OrderedDict[int, Held] = OrderedDict()
        self._size = 0

    def peek(self, channel_id: int) -> Record | None:
        held = self._held.get(channel_id)
        return held.record if held else None

    @asynccontextmanager
    async def turn(self, channel_id: int) -> AsyncIterator[Held]:
        """Wait for this table's turn. Turns are taken in the order of arrival."""
        held = self._held.get(channel_id) or self._held.setdefault(channel_id, Held())
        self._held.move_to_end(channel_id)
        held.users += 1
        try:
            async with held.lock:
                yield held
        finally:
            held.users -= 1
            size = _OVERHEAD + held.state_size + held.prep_size
            self._size += size - held.counted_size
            held.counted_size = size
            self._evict()

    def drop_all(self) -> None:
        """After the database changed behind the cache."""
        for held in self._held.values():
            if not held.users:
                held.record = None

    def _evict(self) -> None:
        while self._size > BYTES_HELD:
            idle = next((key for key, held in self._held.items() if not held.users), None)
            if idle is None:
                return
            self._size -= self._held.pop(idle).counted_size
