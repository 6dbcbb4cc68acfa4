"""Creates a database, or brings it to this version's schema."""

import asyncio
import threading
import time
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from db.engines import for_maintenance
from db.errors import Cause, NewerDatabase, Unavailable
from db.faults import translated
from db.location import Location, SqliteFile
from db.locks import TAKE_FOR_TRANSACTION
from db.schema import REVISION

MIGRATIONS = Path(__file__).with_name("migrations")
_TRIES_WHILE_LOCKED = 4

# Alembic keeps the migration in hand in module globals.
_ALEMBIC = threading.Lock()


async def upgrade(location: Location) -> None:
    await asyncio.to_thread(_upgrade_alone, location)


def stored_revision(connection: Connection) -> str | None:
    """None for an empty database. Raises `NewerDatabase` for a revision past ours."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    # Revisions are numbered in order, with leading zeros.
    if revision is not None and revision > REVISION:
        raise NewerDatabase(f"its schema is {revision}, and this version knows up to {REVISION}")
    return revision


def _upgrade_alone(location: Location) -> None:
    for tries_left in reversed(range(_TRIES_WHILE_LOCKED)):
        try:
            with _ALEMBIC, translated():
                asyncio.run(_upgrade(location))
            return
        except Unavailable as fault:
            # SQLite doesn't wait when two processes switch a new file to WAL together.
            if fault.cause is not Cause.LOCKED or not tries_left:
                raise
            time.sleep(0.1)


async def _upgrade(location: Location) -> None:
    if isinstance(location, SqliteFile):
        location.create()
    connections = for_maintenance(location)
    try:
        await connections.run(_bring_up_to_date)
    finally:
        await connections.close()


def _bring_up_to_date(connection: Connection) -> None:
    """Alembic reads the revision again under the lock, so only one process does the work."""
    on_sqlite = connection.dialect.name == "sqlite"
    revision = stored_revision(connection)
    if on_sqlite:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL").close()
    if revision == REVISION:
        return
    if on_sqlite:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(TAKE_FOR_TRANSACTION, {"name": "migrations"})
    _run_alembic(connection)
    # Foreign keys are off here, or rebuilding a table would delete its children.
    if on_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Unavailable(Cause.OTHER, "the migration would leave rows without their table")
    connection.commit()


def _run_alembic(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
