"""The statements that store actions, and those that take them out again."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache

import aiosqlite
from sqlalchemy import (
    ColumnElement,
    Delete,
    Insert,
    Table,
    Update,
    bindparam,
    case,
    exists,
    false,
    null,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from db.engines import LOCK_WAIT_MS
from db.errors import Conflict, Duplicate
from db.rows import Edits, LinkRow, Write, Writeups
from db.schema import counters, journal, links, owners, preps, tables, undo_states, untold, writeups

ERASURES, RESTORED = "erasures", "restored"
LARGEST_REBUILT = 8 << 20
# Every table's writes wait meanwhile, and a backup's read would outlast any wait.
READER_WAIT_MS = 250

HAS_LINKS = exists().where(links.c.table_id == tables.c.channel_id)

_VIOLATIONS = (IntegrityError, sqlite3.IntegrityError)
_CREATE = tables.insert().values(channel_deleted=false())
_APPEND, _OWE = journal.insert(), untold.insert()
_NOTE = (untold.c.channel_id == bindparam("channel")) & (untold.c.interaction_id == bindparam("of"))
_SETTLE, _RENOTE = untold.delete().where(_NOTE), untold.update().where(_NOTE)
# Play shows that a channel is there after all, unless it may have come through a link.
_ADVANCE = (
    tables.update()
    .where(tables.c.channel_id == bindparam("channel"), tables.c.version == bindparam("previous"))
    .values(
        erase_at=null(), channel_deleted=case((tables.c.channel_deleted, HAS_LINKS), else_=false())
    )
)
# asyncpg counts no rows for a repeated statement, so PostgreSQL gets one statement of arrays.
_ADVANCE_ARRAYS = text("""
    UPDATE tables
    SET version = new.version, state = new.state, remind_at = new.remind_at,
        erase_at = NULL,
        channel_deleted = CASE WHEN channel_deleted
            THEN EXISTS (SELECT FROM links WHERE table_id = tables.channel_id) ELSE false END
    FROM unnest(
        CAST(:channel AS bigint[]), CAST(:previous AS bigint[]), CAST(:version AS bigint[]),
        CAST(:state AS bytea[]), CAST(:remind_at AS bigint[])
    ) AS new (channel, previous, version, state, remind_at)
    WHERE tables.channel_id = new.channel AND tables.version = new.previous
""")


@cache
def upsert(table: Table, dialect: str) -> Insert:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return insert.on_conflict_do_update(
        index_elements=list(table.primary_key),
        set_={c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key},
    )


async def apply(connection: AsyncConnection, writes: Sequence[Write]) -> None:
    """A few statements for any batch. Raises `Conflict` or `Duplicate` if one write does."""
    if new := [write for write in writes if not write.previous]:
        await _create(connection, new)
    if known := [write for write in writes if write.previous]:
        await _advance(connection, known)
    await _append(connection, writes)
    dialect = connection.dialect.name
    if rows := [
        {"channel_id": w.channel_id, "interaction_id": w.journal.interaction_id, "note": w.untold}
        for w in writes
        if w.untold and w.journal
    ]:
        await _for_each(connection, _OWE, rows)
    if rows := [{"channel_id": w.channel_id, "prep": w.prep} for w in writes if w.prep is not None]:
        await _for_each(connection, upsert(preps, dialect), rows)
    if rows := [
        {"channel_id": w.channel_id, "slot": undo.slot, "state": undo.state, "prep": undo.prep}
        for w in writes
        if (undo := w.undo)
    ]:
        await _for_each(connection, upsert(undo_states, dialect), rows)
    if seated := [write for write in writes if write.owners is not None]:
        await _index_owners(connection, seated)
    for write in writes:
        if write.writeups:
            await _keep_writeups(connection, write.channel_id, write.writeups)
        if versions := write.taken_back:
            between = journal.c.version.between(versions[0], versions[-1])
            await connection.execute(
                journal.delete().filter_by(channel_id=write.channel_id).where(between)
            )
        if write.forgotten is not None:
            await edit_entries(connection, write.channel_id, write.forgotten)
            await connection.execute(undo_states.delete().filter_by(channel_id=write.channel_id))


async def _keep_writeups(connection: AsyncConnection, channel_id: int, texts: Writeups) -> None:
    of_table = writeups.c.channel_id == channel_id
    stored = set(await connection.scalars(select(writeups.c.digest).where(of_table)))
    if unused := [{"unused": one} for one in stored - texts.kept]:
        delete = writeups.delete().where(of_table, writeups.c.digest == bindparam("unused"))
        await connection.execute(delete, unused)
    if rows := [
        {"channel_id": channel_id, "digest": digest, "body": body}
        for digest, body in texts.new.items()
    ]:
        await connection.execute(upsert(writeups, connection.dialect.name), rows)


async def _index_owners(connection: AsyncConnection, writes: Sequence[Write]) -> None:
    channels = [write.channel_id for write in writes]
    await connection.execute(owners.delete().where(owners.c.channel_id.in_(channels)))
    if rows := [
        {"channel_id": write.channel_id, "guild_id": write.guild_id, "member_id": member}
        for write in writes
        for member in write.owners or ()
    ]:
        await connection.execute(owners.insert(), rows)


async def _for_each(
    connection: AsyncConnection,
    statement: Insert | Update | Delete,
    rows: Sequence[Mapping[str, object]],
) -> int:
    """Gives the number of rows changed, where the driver counts them.

    SQLAlchemy would make three trips to aiosqlite's thread for one statement, and each trip waits
    for a whole pass of a busy event loop.
    """
    if connection.dialect.name != "sqlite":
        return (await connection.execute(statement, rows)).rowcount
    driver = (await connection.get_raw_connection()).driver_connection
    assert isinstance(driver, aiosqlite.Connection)
    return (await driver.executemany(_for_sqlite(statement, *rows[0]), rows)).rowcount


@cache
def _for_sqlite(statement: Insert | Update | Delete, *columns: str) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=columns))


async def is_stored(connection: AsyncConnection, write: Write) -> bool:
    """Whether this very write is the table's last one."""
    query = select(tables.c.channel_id).where(
        tables.c.channel_id == write.channel_id,
        tables.c.version == write.version,
        tables.c.state == write.state,
    )
    if write.journal:
        query = query.join(journal).where(
            journal.c.version == write.journal.version,
            journal.c.interaction_id == write.journal.interaction_id,
        )
    return await connection.scalar(query) is not None


async def _create(connection: AsyncConnection, writes: Sequence[Write]) -> None:
    rows = [
        {
            "channel_id": write.channel_id,
            "guild_id": write.guild_id,
            "parent_id": write.parent_id,
            "version": write.version,
            "state": write.state,
            "remind_at": write.remind_at,
        }
        for write in writes
    ]
    try:
        await _for_each(connection, _CREATE, rows)
    except _VIOLATIONS:
        raise Conflict from None


async def _advance(connection: AsyncConnection, writes: Sequence[Write]) -> None:
    rows = [
        {
            "channel": write.channel_id,
            "previous": write.previous,
            "version": write.version,
            "state": write.state,
            "remind_at": write.remind_at,
        }
        for write in writes
    ]
    if connection.dialect.name == "sqlite":
        advanced = await _for_each(connection, _ADVANCE, rows)
    else:
        arrays = {name: [row[name] for row in rows] for name in rows[0]}
        advanced = (await connection.execute(_ADVANCE_ARRAYS, arrays)).rowcount
    if advanced != len(rows):
        raise Conflict


async def _append(connection: AsyncConnection, writes: Sequence[Write]) -> None:
    rows = [
        {
            "channel_id": write.channel_id,
            "version": row.version,
            "interaction_id": row.interaction_id,
            "public": row.public,
            "entry": row.entry,
        }
        for write in writes
        for row in (*write.brought, write.journal)
        if row
    ]
    try:
        if rows:
            await _for_each(connection, _APPEND, rows)
    except _VIOLATIONS:
        raise Duplicate from None


async def edit_entries(connection: AsyncConnection, channel_id: int, edits: Edits) -> None:
    """Only those that are as they were read: by now a new table may have that version."""
    same = (journal.c.version == bindparam("at")) & (journal.c.entry == bindparam("old"))
    if rows := [{"at": at, "old": old, "entry": new} for at, (old, new) in edits.items()]:
        await connection.execute(
            journal.update().filter_by(channel_id=channel_id).where(same), rows
        )


async def settle(
    connection: AsyncConnection, notes: Mapping[tuple[int, int], bytes | None]
) -> None:
    if told := [{"channel": at, "of": of} for (at, of), note in notes.items() if not note]:
        await _for_each(connection, _SETTLE, told)
    if rest := [{"channel": at, "of": of, "note": one} for (at, of), one in notes.items() if one]:
        await _for_each(connection, _RENOTE, rest)


async def erase(connection: AsyncConnection, which: ColumnElement[bool]) -> tuple[int, int]:
    """Gives how many tables went, and how many erasures there have now been.

    Every other row of a table's goes with it, by cascade.
    """
    erased = (await connection.execute(tables.delete().where(which))).rowcount
    insert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(counters)
    counting = insert.values(name=ERASURES, value=1).on_conflict_do_update(
        index_elements=[counters.c.name], set_={"value": counters.c.value + 1}
    )
    await connection.execute(counting)
    return erased, (
        await connection.scalars(select(counters.c.value).filter_by(name=ERASURES))
    ).one()


async def mark_restored(connection: AsyncConnection, now: int) -> None:
    """Its serials will be given out a second time, so the bot must know its old buttons."""
    row = {"name": RESTORED, "value": now}
    await connection.execute(upsert(counters, connection.dialect.name), row)


async def save_link(connection: AsyncConnection, link: LinkRow) -> None:
    try:
        await connection.execute(upsert(links, connection.dialect.name), asdict(link))
    except _VIOLATIONS:
        raise Conflict from None


def erasing(which: ColumnElement[bool], erase_at: int) -> Update:
    """Sets when these tables are erased, unless it is sooner already."""
    sooner = case((tables.c.erase_at < erase_at, tables.c.erase_at), else_=erase_at)
    return tables.update().where(which).values(erase_at=sooner)


async def delete_channel(connection: AsyncConnection, channel_id: int, erase_at: int) -> None:
    """Its threads go with it. A table is to be erased once none of its channels is left."""
    own = (tables.c.channel_id == channel_id) | (tables.c.parent_id == channel_id)
    linked = (links.c.channel_id == channel_id) | (links.c.parent_id == channel_id)
    await connection.execute(tables.update().where(own).values(channel_deleted=True))
    played = (await connection.scalars(select(links.c.table_id).where(linked))).all()
    await connection.execute(links.delete().where(linked))
    touched = own | tables.c.channel_id.in_(set(played))
    await connection.execute(erasing(touched & tables.c.channel_deleted & ~HAS_LINKS, erase_at))


async def rebuild_if_small(connection: AsyncConnection) -> None:
    """SQLite's `secure_delete` zeroes a row, but not scraps left where it lay before a page split.

    Only a rebuild clears those, and rebuilding a large file would hold up every table.
    """
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if (await connection.exec_driver_sql(size)).scalar_one() <= LARGEST_REBUILT:
        await connection.exec_driver_sql("VACUUM")


async def empty_wal(connection: AsyncConnection, *, wait: bool) -> bool:
    """Old pages stay in SQLite's WAL until it is emptied. False if a reader is in the way."""
    await connection.exec_driver_sql(f"PRAGMA busy_timeout={READER_WAIT_MS if wait else 0}")
    try:
        return not (await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
    finally:
        await connection.exec_driver_sql(f"PRAGMA busy_timeout={LOCK_WAIT_MS}")
