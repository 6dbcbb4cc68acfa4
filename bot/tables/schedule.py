"""What falls due with no command: reminders, and the erasure of tables that are gone."""

from collections.abc import Callable, Collection

from bot.rules.games import waits
from bot.rules.values import Value, Wait
from bot.tables.erasure import GRACE_DAYS
from bot.tables.faults import TableDamaged, as_refusals
from bot.tables.record import Address, Record
from bot.tables.tables import Tables
from db.rows import Shards

_AT_ONCE = 20


class Nudge(Value):
    """A reminder that is stored as sent, so that it is never sent twice."""

    address: Address
    record: Record
    kind: str
    wait: Wait
    channels: list[int]
    """Where to try it, in order. None while a link has set the table aside."""


class Schedule:
    """For the servers of this process's shards."""

    def __init__(self, tables: Tables, shards: Shards, has_bot: Callable[[int], bool]) -> None:
        """`has_bot` tells whether the bot is in that server, in an outage or not."""
        self._has_bot = has_bot
        self._tables = tables
        self._store = tables.store
        self._shards = shards

    async def next_due(self) -> int | None:
        with as_refusals():
            return await self._store.next_due(self._shards)

    async def erase_due(self) -> None:
        """A server that has the bot again is spared, whichever of its events were missed."""
        with as_refusals():
            for guild_id in await self._store.marked_guild_ids(self._shards):
                if self._has_bot(guild_id):
                    await self._store.mark_back(guild_id)
            if await self._store.erase_due(self._tables.clock(), self._shards):
                self._tables.cache.clear()
                self._tables.links.cache.clear()

    async def channels_to_remind(self) -> list[int]:
        with as_refusals():
            return await self._store.reminders_due(self._tables.clock(), self._shards, _AT_ONCE)

    async def take_reminders(self, channel_id: int) -> list[Nudge]:
        tables = self._tables
        async with tables.lock(channel_id):
            with as_refusals():
                row = await self._store.load(channel_id)
            if row is None:
                return []
            address = Address(channel_id, row.guild_id)
            try:
                before, now = await tables.load(address), tables.clock()
            except TableDamaged:
                with as_refusals():  # Or it would stay first in line for ever.
                    await self._store.drop_reminder(channel_id)
                return []
            due = {key: one for key, one in before.reminders.items() if one.due and one.due <= now}
            sent = {kind: reminder.but(due=None) for kind, reminder in due.items()}
            record = before.but(version=before.version + 1, reminders={**before.reminders, **sent})
            await tables.commit(address, before, record)
        links = await tables.links.of(address.guild_id)
        return [
            Nudge(
                address,
                record,
                kind,
                wait,
                links.outlets(channel_id, record.board_channel(wait.board)),
            )
            for kind, wait in waits(record.table).items()
            if kind in due
        ]

    async def channel_gone(self, guild_id: int, channel_id: int) -> None:
        links = self._tables.links
        async with links.deciding(guild_id), links.changing(guild_id):
            await self._gone(channel_id=channel_id)

    async def server_joined(self, guild_id: int) -> None:
        with as_refusals():
            await self._store.note_bot_in([guild_id])

    async def server_gone(self, guild_id: int) -> None:
        await self._gone(guild_id=guild_id)
        with as_refusals():
            await self._store.note_bot_left(guild_id)

    async def catch_up(self, guild_ids: Collection[int]) -> None:
        """Find the servers that removed the bot while it was off.

        One that has only the commands is missing from `guild_ids` too, but it never was there.
        """
        with as_refusals():
            known = await self._store.servers_with_bot(self._shards)
            if new := set(guild_ids) - known:
                await self._store.note_bot_in(new)
        for guild_id in known:
            if not self._has_bot(guild_id):
                await self.server_gone(guild_id)

    async def _gone(self, *, guild_id: int | None = None, channel_id: int | None = None) -> None:
        erase_at = self._tables.clock() + GRACE_DAYS * 24 * 60 * 60
        with as_refusals():
            await self._store.mark_gone(erase_at=erase_at, guild_id=guild_id, channel_id=channel_id)
        self._tables.on_due(erase_at)
