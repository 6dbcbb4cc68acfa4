"""Creates a database or brings it to this version's schema, and looks one over beforehand."""

import asyncio
import logging
import threading
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from db.claims import TAKE_FOR_TRANSACTION
from db.engines import maintenance_connection, require_fit
from db.errors import Cause, NewerDatabase, Unavailable, translated
from db.location import Location, SqliteFile
from db.schema import REVISION, settings, tables

MIGRATIONS = Path(__file__).with_name("migrations")
_TRIES_WHILE_LOCKED, _PAUSE_SECONDS = 4, 0.1

# Alembic keeps the migration in hand in module globals, which every event loop shares.
_ALEMBIC = threading.Lock()

log = logging.getLogger(__name__)


async def upgrade(location: Location) -> None:
    await require_fit(location)
    for tries_left in reversed(range(_TRIES_WHILE_LOCKED)):
        try:
            await _upgrade(location)
            return
        except Unavailable as fault:
            # SQLite doesn't wait when two processes switch a new file to WAL together.
            if fault.cause is not Cause.LOCKED or not tries_left:
                raise
        await asyncio.sleep(_PAUSE_SECONDS)


def stored_revision(connection: Connection) -> str | None:
    """None for an empty database. Raises `NewerDatabase` for a revision past ours."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    # Revisions are numbered in order, with leading zeros.
    if revision is not None and revision > REVISION:
        raise NewerDatabase(f"its schema is {revision}, and this version knows up to {REVISION}")
    return revision


@dataclass(frozen=True, slots=True)
class Examined:
    tables: int
    settings: dict[str, str]


async def examine(location: Location) -> Examined | None:
    """None if the next start will create or migrate it. Raises what would stop the bot."""
    if isinstance(location, SqliteFile):
        location.require_writable()
        if not location.path.exists():
            return None
    await require_fit(location)
    with translated():
        async with maintenance_connection(location) as connection:
            if await connection.run_sync(stored_revision) != REVISION:
                return None
            if isinstance(location, SqliteFile):
                verdict = await connection.exec_driver_sql("PRAGMA quick_check(1)")
                if verdict.scalar() != "ok":
                    raise Unavailable(Cause.OTHER, "it fails SQLite's integrity check")
            # Matches no row, but needs the right to write and the lock.
            await connection.execute(settings.delete().filter_by(key=""))
            count = await connection.execute(select(func.count()).select_from(tables))
            saved = await connection.execute(select(settings))
            return Examined(count.scalar_one(), {row.key: row.value for row in saved})


async def _upgrade(location: Location) -> None:
    while not _ALEMBIC.acquire(blocking=False):  # noqa: ASYNC110
        await asyncio.sleep(_PAUSE_SECONDS)
    try:
        with translated():
            if isinstance(location, SqliteFile):
                location.create()
            async with maintenance_connection(location) as connection:
                await connection.run_sync(_bring_up_to_date)
    finally:
        _ALEMBIC.release()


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
    if revision is None:
        log.info("Made a new, empty database.")


def _run_alembic(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
