from contextlib import asynccontextmanager
from dataclasses import replace

from db.engines import maintenance_engine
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


async def execute(location, statement):
    """Behind the store's back."""
    engine = maintenance_engine(location)
    try:
        async with engine.begin() as connection:
            result = await connection.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None
    finally:
        await engine.dispose()


async def pragma_of_writer(store, pragma):
    """Sets or reads it on the very connection that commits."""

    def run(connection):
        result = connection.exec_driver_sql(f"PRAGMA {pragma}")
        return result.all() if result.returns_rows else None

    return await store._writer.run(run)


@asynccontextmanager
async def locked(location):
    engine = maintenance_engine(location)
    async with engine.connect() as connection:
        on_sqlite = isinstance(location, SqliteFile)
        await connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if on_sqlite else "LOCK tables IN EXCLUSIVE MODE"
        )
        yield
    await engine.dispose()
