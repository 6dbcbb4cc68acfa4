from contextlib import asynccontextmanager
from dataclasses import replace

from db.engines import maintenance_connection
from db.location import SqliteFile
from db.rows import JournalRow, UndoRow, Write

GUILD = 1_200_000_000_000_000_000


def step(channel, version, *, text=None, public=True, interaction=None, **changes):
    """A write with a journal entry and an undo state, each of which holds the text."""
    text = text or f"{channel}.{version}".encode()
    write = Write(
        channel_id=channel,
        guild_id=GUILD,
        parent_id=None,
        version=version,
        state=b"state " + text,
        journal=JournalRow(version, interaction or GUILD + version, public, b"entry " + text),
        undo=UndoRow(version % 20, b"undo " + text, None),
    )
    return replace(write, **changes)


async def journal_of(store, channel):
    rows = await store.entries(channel, public_only=False, offset=0, limit=100_000)
    return [row.entry for row in rows]


def quietly(*_):
    pass


async def contents(location):
    names = ("tables", "preps", "journal", "undo_states")
    return [sorted(await execute(location, f"SELECT * FROM {name}")) for name in names]


async def execute(location, statement):
    """Behind the store's back."""
    async with maintenance_connection(location) as connection, connection.begin():
        return await _rows_of(connection, statement)


async def pragma_of_writer(store, pragma):
    """Sets or reads it on the very connection that commits."""
    return await store._database.change(lambda writer: _rows_of(writer, f"PRAGMA {pragma}"))


async def _rows_of(connection, statement):
    result = await connection.exec_driver_sql(statement)
    return result.all() if result.returns_rows else None


@asynccontextmanager
async def locked(location):
    async with maintenance_connection(location) as connection:
        on_sqlite = isinstance(location, SqliteFile)
        await connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if on_sqlite else "LOCK tables IN EXCLUSIVE MODE"
        )
        yield
