"""The statements that store a batch of writes. Their number doesn't grow with the batch."""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Connection, Insert, Table, bindparam, false, null, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError

from db.errors import Conflict, Duplicate
from db.rows import Write
from db.schema import journal, preps, tables, undo_states

_CREATE = tables.insert().values(channel_deleted=False)
_APPEND = journal.insert()
_ADVANCE = (
    tables.update()
    .where(tables.c.channel_id == bindparam("channel"), tables.c.version == bindparam("previous"))
    .values(erase_at=null(), channel_deleted=false())
)
# asyncpg counts no rows for a repeated statement, so PostgreSQL gets one statement of arrays.
_ADVANCE_ARRAYS = text("""
    UPDATE tables
    SET version = new.version, state = new.state, remind_at = new.remind_at,
        erase_at = NULL, channel_deleted = false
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


def apply(connection: Connection, writes: Sequence[Write]) -> None:
    """Raises `Conflict` or `Duplicate` if any one of the writes does."""
    if new := [write for write in writes if write.version == 1]:
        _create(connection, new)
    if known := [write for write in writes if write.version != 1]:
        _advance(connection, known)
    _append(connection, writes)
    dialect = connection.dialect.name
    if rows := [{"channel_id": w.channel_id, "prep": w.prep} for w in writes if w.prep is not None]:
        connection.execute(upsert(preps, dialect), rows)
    if rows := [
        {"channel_id": w.channel_id, "slot": undo.slot, "state": undo.state, "prep": undo.prep}
        for w in writes
        if (undo := w.undo)
    ]:
        connection.execute(upsert(undo_states, dialect), rows)


def is_stored(connection: Connection, write: Write) -> bool:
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
    return connection.scalar(query) is not None


def _create(connection: Connection, writes: Sequence[Write]) -> None:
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
        connection.execute(_CREATE, rows)
    except IntegrityError:
        raise Conflict from None


def _advance(connection: Connection, writes: Sequence[Write]) -> None:
    rows = [
        {
            "channel": write.channel_id,
            "previous": write.version - 1,
            "version": write.version,
            "state": write.state,
            "remind_at": write.remind_at,
        }
        for write in writes
    ]
    if connection.dialect.name == "sqlite":
        result = connection.execute(_ADVANCE, rows)
    else:
        arrays = {name: [row[name] for row in rows] for name in rows[0]}
        result = connection.execute(_ADVANCE_ARRAYS, arrays)
    if result.rowcount != len(rows):
        raise Conflict


def _append(connection: Connection, writes: Sequence[Write]) -> None:
    rows = [
        {
            "channel_id": write.channel_id,
            "version": row.version,
            "interaction_id": row.interaction_id,
            "public": row.public,
            "entry": row.entry,
        }
        for write in writes
        if (row := write.journal)
    ]
    try:
        if rows:
            connection.execute(_APPEND, rows)
    except IntegrityError:
        raise Duplicate from None
