"""The store: all that the bot asks of its database.

Any method may raise `Unavailable`. Times are seconds since the epoch.
"""

import time
from collections.abc import Collection, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Self

from sqlalchemy import ColumnElement, Executable, Integer, bindparam, func, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from db.claims import exclusive
from db.database import Database
from db.errors import Cause
from db.location import Location, locate
from db.rows import Edits, JournalRow, LinkRow, Shards, TableRow, UndoRow, Write
from db.schema import (
    counters,
    journal,
    links,
    owners,
    preps,
    servers,
    settings,
    tables,
    undo_states,
    untold,
    writeups,
)
from db.upgrade import upgrade
from db.writes import (
    ERASURES,
    HAS_LINKS,
    RESTORED,
    apply,
    delete_channel,
    edit_entries,
    erase,
    erasing,
    save_link,
    settle,
    upsert,
)

TABLES_ERASED_AT_ONCE = 50

_LOAD = (
    select(tables.c.channel_id, tables.c.guild_id, tables.c.version, tables.c.state, preps.c.prep)
    .select_from(tables.outerjoin(preps))
    .where(tables.c.channel_id == bindparam("channel"))
)
_ENTRIES = select(journal.c.version, journal.c.interaction_id, journal.c.public, journal.c.entry)
_PRESENT = tables.c.erase_at.is_(None)
_GUILD_GONE = ~_PRESENT & (~tables.c.channel_deleted | HAS_LINKS)
_LINKS = (
    select(links, tables.c.channel_deleted)
    .join_from(links, tables)
    .where(links.c.guild_id == bindparam("guild"))
    .order_by(links.c.channel_id)
)
OWNED_STATES = (
    select(tables.c.state)
    .join_from(owners, tables)
    .where(owners.c.guild_id == bindparam("guild"), owners.c.member_id == bindparam("member"))
    .where(owners.c.channel_id != bindparam("besides"))
    .order_by(owners.c.channel_id.desc())
    .limit(bindparam("most", type_=Integer))
)


class Store:
    def __init__(self, location: Location) -> None:
        self.location = location
        self._database = Database(location)
        self.erasures = 0
        """Of tables, ever. Another process's may be missing from it."""
        self.restored = 0
        """When this database was last restored from a backup, if it was."""

    @classmethod
    async def open(cls, url: str) -> Self:
        """Creates or migrates the database. Also raises `BadUrl` and `NewerDatabase`."""
        location = locate(url)
        await upgrade(location)
        store = cls(location)
        counted = {row[0]: row[1] for row in await store._database.read(select(counters))}
        store.erasures, store.restored = counted.get(ERASURES, 0), counted.get(RESTORED, 0)
        return store

    async def close(self) -> None:
        """Finishes the queued writes first."""
        await self._database.close()

    @property
    def fault(self) -> Cause | None:
        """Why the database refused the last write, until it takes one again."""
        return self._database.fault

    async def check(self) -> None:
        """Reads. After a failed write it also writes, or an idle bot would stay unhealthy."""
        await self.setting("check")
        if self.fault is not None:
            await self.save_setting("check", str(time.time()))

    async def load(self, channel_id: int) -> TableRow | None:
        rows = await self._database.read(_LOAD, {"channel": channel_id})
        return TableRow(*rows[0]) if rows else None

    async def commit(self, write: Write) -> None:
        """Durable on return. Raises `Conflict` or `Duplicate`. Lifts a pending erasure."""
        if write.forgotten is not None:
            await self._database.change(lambda connection: apply(connection, [write]), erases=True)
        else:
            await self._database.commit(write)

    async def tables_with_untold(self, shards: Shards) -> list[tuple[int, int]]:
        """Each one's channel and server."""
        query = select(untold.c.channel_id, tables.c.guild_id).join_from(untold, tables)
        return [
            (row[0], row[1])
            for row in await self._database.read(query.where(_PRESENT, _on(shards)).distinct())
        ]

    async def untold(self, channel_id: int) -> list[bytes]:
        query = select(untold.c.note).filter_by(channel_id=channel_id)
        return [row[0] for row in await self._database.read(query)]

    async def settle(self, notes: Mapping[tuple[int, int], bytes | None]) -> None:
        """Replaces or deletes notes of what is untold, by table and interaction."""
        await self._database.change(lambda connection: settle(connection, notes))

    async def links(self, guild_id: int) -> tuple[list[LinkRow], set[int]]:
        """A server's links, and those of their tables whose own channel is deleted."""
        rows = await self._database.read(_LINKS, {"guild": guild_id})
        found = [(LinkRow(*row), deleted) for *row, deleted in rows]
        return [link for link, _ in found], {link.table_id for link, deleted in found if deleted}

    async def server_of(self, channel_id: int) -> int | None:
        """None if that channel has neither a table nor a link."""
        own, linked = (
            select(one.c.guild_id).filter_by(channel_id=channel_id) for one in (tables, links)
        )
        return next(iter(await self._numbers(own.union(linked))), None)

    async def link(self, link: LinkRow) -> None:
        """In place of any that the channel has. Raises `Conflict` if the table is not stored."""
        await self._database.change(lambda connection: save_link(connection, link))

    async def unlink(self, channel_ids: Collection[int]) -> None:
        await self._change(links.delete().where(links.c.channel_id.in_(channel_ids)))

    async def set_aside_for(self, table_id: int) -> list[int]:
        """The channels that are linked to this table, and have a stored one of their own."""
        query = select(links.c.channel_id).filter_by(table_id=table_id)
        return await self._numbers(query.join(tables, tables.c.channel_id == links.c.channel_id))

    async def states_with(
        self, member_id: str, guild_id: int, *, besides: int, most: int
    ) -> list[bytes]:
        """Of the server's tables where this member has a character, the newest channel first."""
        values = {"member": member_id, "guild": guild_id, "besides": besides, "most": most}
        return [row[0] for row in await self._database.read(OWNED_STATES, values)]

    async def undo_state(self, channel_id: int, slot: int) -> UndoRow | None:
        query = select(undo_states.c.slot, undo_states.c.state, undo_states.c.prep)
        rows = await self._database.read(query.filter_by(channel_id=channel_id, slot=slot))
        return UndoRow(*rows[0]) if rows else None

    async def undo_states(self, channel_id: int) -> list[UndoRow]:
        query = select(undo_states.c.slot, undo_states.c.state, undo_states.c.prep)
        return [
            UndoRow(*row)
            for row in await self._database.read(query.filter_by(channel_id=channel_id))
        ]

    async def undo_preps(self, channel_id: int) -> list[bytes]:
        """Each prep that an undo could bring back."""
        query = select(undo_states.c.prep).filter_by(channel_id=channel_id)
        rows = await self._database.read(query.where(undo_states.c.prep.is_not(None)))
        return [row[0] for row in rows]

    async def writeups(self, channel_id: int, digests: Collection[str]) -> dict[str, bytes]:
        query = select(writeups.c.digest, writeups.c.body).filter_by(channel_id=channel_id)
        rows = await self._database.read(query.where(writeups.c.digest.in_(digests)))
        return {row[0]: row[1] for row in rows}

    async def entry(self, channel_id: int, version: int) -> JournalRow | None:
        rows = await self._database.read(_ENTRIES.filter_by(channel_id=channel_id, version=version))
        return JournalRow(*rows[0]) if rows else None

    async def count_entries(
        self, channel_id: int, *, public_only: bool, versions: range | None = None
    ) -> int:
        query = select(func.count()).where(_in_journal(channel_id, public_only))
        if versions is not None:
            query = query.where(_within(versions))
        return (await self._numbers(query))[0]

    async def entries(
        self, channel_id: int, *, public_only: bool, offset: int, limit: int
    ) -> list[JournalRow]:
        """Oldest first."""
        query = _ENTRIES.where(_in_journal(channel_id, public_only)).order_by(journal.c.version)
        rows = await self._database.read(query.offset(offset).limit(limit))
        return [JournalRow(*row) for row in rows]

    async def erase(self, channel_id: int) -> None:
        await self._erase(tables.c.channel_id == channel_id)

    async def entries_between(self, channel_id: int, versions: range) -> list[JournalRow]:
        """Oldest first. Unlike `entries`, it costs no more at the end of a long journal."""
        query = _ENTRIES.filter_by(channel_id=channel_id).where(_within(versions))
        rows = await self._database.read(query.order_by(journal.c.version))
        return [JournalRow(*row) for row in rows]

    async def edit_entries(self, channel_id: int, edits: Edits) -> None:
        await self._database.change(lambda connection: edit_entries(connection, channel_id, edits))

    async def servers_with_bot(self, shards: Shards) -> set[int]:
        query = select(servers.c.guild_id).where(_on(shards, servers.c.guild_id))
        return set(await self._numbers(query))

    async def note_bot_in(self, guild_ids: Collection[int]) -> None:
        async def note(connection: AsyncConnection) -> None:
            rows = [{"guild_id": one} for one in guild_ids]
            await connection.execute(
                servers.delete().where(servers.c.guild_id == bindparam("guild_id")), rows
            )
            await connection.execute(servers.insert(), rows)

        await self._database.change(note)

    async def note_bot_left(self, guild_id: int) -> None:
        await self._change(servers.delete().filter_by(guild_id=guild_id))

    async def drop_reminder(self, channel_id: int) -> None:
        await self._change(tables.update().filter_by(channel_id=channel_id).values(remind_at=None))

    async def mark_gone(
        self, *, erase_at: int, guild_id: int | None = None, channel_id: int | None = None
    ) -> None:
        """Sets when a channel with its threads, or else a server, is erased, unless sooner."""
        if channel_id is not None:
            await self._database.change(lambda c: delete_channel(c, channel_id, erase_at))
        else:
            await self._change(erasing(tables.c.guild_id == guild_id, erase_at))

    async def mark_back(self, guild_id: int) -> None:
        """The server has the bot again. Its deleted channels stay marked."""
        marked = (tables.c.guild_id == guild_id) & _GUILD_GONE
        await self._change(tables.update().where(marked).values(erase_at=None))

    async def marked_guild_ids(self, shards: Shards) -> list[int]:
        # With DISTINCT, SQLite would scan every table to find the few that are marked.
        query = select(tables.c.guild_id).where(~_PRESENT, _on(shards))
        return sorted(set(await self._numbers(query)))

    async def erase_due(self, now: int, shards: Shards) -> int:
        """Erases a few tables at a time, so that actions are committed in between."""
        is_due = tables.c.erase_at <= now
        some = select(tables.c.channel_id).where(is_due, _on(shards)).limit(TABLES_ERASED_AT_ONCE)
        erased = 0
        while channels := await self._numbers(some):
            erased += await self._erase(tables.c.channel_id.in_(channels) & is_due)
        return erased

    async def reminders_due(self, now: int, shards: Shards, limit: int) -> list[int]:
        """Channel ids, the longest overdue first."""
        query = select(tables.c.channel_id).where(tables.c.remind_at <= now, _PRESENT, _on(shards))
        return await self._numbers(query.order_by(tables.c.remind_at).limit(limit))

    async def next_due(self, shards: Shards) -> int | None:
        """The time of the next reminder or erasure."""
        times = []
        for column, counts in ((tables.c.remind_at, _PRESENT), (tables.c.erase_at, true())):
            query = select(column).where(column.is_not(None), counts, _on(shards))
            times += await self._numbers(query.order_by(column).limit(1))
        return min(times, default=None)

    async def setting(self, key: str) -> str | None:
        rows = await self._database.read(select(settings.c.value).filter_by(key=key))
        return rows[0][0] if rows else None

    async def save_setting(self, key: str, value: str) -> None:
        row = {"key": key, "value": value}
        await self._database.change(lambda c: c.execute(upsert(settings, c.dialect.name), row))

    def exclusive(self, name: str) -> AbstractAsyncContextManager[None]:
        """A block that the processes on this database enter one at a time."""
        return exclusive(self.location, name)

    async def _numbers(self, query: Executable) -> list[int]:
        return [row[0] for row in await self._database.read(query)]

    async def _change(self, statement: Executable) -> None:
        await self._database.change(lambda connection: connection.execute(statement))

    async def _erase(self, which: ColumnElement[bool]) -> int:
        erased, self.erasures = await self._database.change(lambda c: erase(c, which), erases=True)
        return erased


def _in_journal(channel_id: int, public_only: bool) -> ColumnElement[bool]:
    return (journal.c.channel_id == channel_id) & (journal.c.public if public_only else true())


def _within(versions: range) -> ColumnElement[bool]:
    return journal.c.version.between(versions.start, versions.stop - 1)


def _on(shards: Shards, guild_id: ColumnElement[int] = tables.c.guild_id) -> ColumnElement[bool]:
    if shards.count == 1:
        return true()
    return (guild_id // (1 << 22) % shards.count).in_(shards.ids)
