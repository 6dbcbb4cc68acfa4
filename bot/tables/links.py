"""Which channels play the table of another. A link is kept apart from both tables' data."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.rules.values import Value
from bot.tables.faults import as_refusals
from bot.tables.record import Address
from db.rows import LinkRow
from db.store import Store

_CACHED = 20_000
"""Links, and servers with none."""


class ServerLinks(Value):
    """They form no chain: a channel whose table others play cannot be linked itself."""

    by_channel: Mapping[int, LinkRow] = {}
    homeless: frozenset[int] = frozenset()
    """The tables whose own channel is deleted."""

    def venue(self, channel: Address) -> "Venue":
        link = self.by_channel.get(channel.channel_id)
        if link is None:
            return Venue(channel, channel, self)
        table = Address(link.table_id, link.guild_id, by_link=True)
        return Venue(channel, table, self, link.backstage)

    def to(self, table_id: int) -> list[LinkRow]:
        return [link for link in self.by_channel.values() if link.table_id == table_id]

    def is_open(self, table_id: int, channel_id: int) -> bool:
        """Whether that table's posts may go to that channel."""
        if link := self.by_channel.get(channel_id):
            return link.table_id == table_id and not link.backstage
        return channel_id == table_id and table_id not in self.homeless

    def outlets(self, table_id: int, board_channel: int) -> list[int]:
        """Where to try a post that has no channel of its own: by the board, then at home."""
        linked = (link.channel_id for link in self.to(table_id))
        places = dict.fromkeys([board_channel, table_id, *linked])
        found = [one for one in places if self.is_open(table_id, one)]
        return found[: found.index(table_id) + 1] if table_id in found else found[:2]


class Venue(Value):
    """A channel and the table that it plays, as the server's links were at one moment."""

    channel: Address
    table: Address
    links: ServerLinks
    backstage: bool = False

    @property
    def linked(self) -> bool:
        return self.table.by_link

    @property
    def home(self) -> int | None:
        """The table's own channel, unless it is deleted."""
        return None if self.table.channel_id in self.links.homeless else self.table.channel_id

    def is_open(self, channel_id: int) -> bool:
        return self.links.is_open(self.table.channel_id, channel_id)


_NONE = ServerLinks()


class Links:
    """A server belongs to one process, so nobody else changes what is cached here."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.cache: LRUCache[int, ServerLinks] = LRUCache(_CACHED, getsizeof=_size)
        self._locks: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    def deciding(self, guild_id: int) -> asyncio.Lock:
        """Held from checking a server's links to changing them, and before any table's lock."""
        return self._locks.setdefault((guild_id, "deciding"), asyncio.Lock())

    def _storing(self, guild_id: int) -> asyncio.Lock:
        return self._locks.setdefault((guild_id, "storing"), asyncio.Lock())

    async def of(self, guild_id: int) -> ServerLinks:
        if (known := self.cache.get(guild_id)) is not None:
            return known
        async with self._storing(guild_id):
            if (known := self.cache.get(guild_id)) is None:
                with as_refusals():
                    rows, homeless = await self._store.links(guild_id)
                found = ServerLinks({row.channel_id: row for row in rows}, frozenset(homeless))
                known = self.cache[guild_id] = found if rows else _NONE
            return known

    @asynccontextmanager
    async def changing(self, guild_id: int) -> AsyncIterator[None]:
        """Around any write that may touch this server's links."""
        async with self._storing(guild_id):
            self.cache.pop(guild_id, None)
            with as_refusals():
                yield


def _size(links: ServerLinks) -> int:
    return min(1 + len(links.by_channel), _CACHED)
