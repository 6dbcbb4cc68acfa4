"""The statements that take data out of the database."""

from collections.abc import Callable

from sqlalchemy import ColumnElement, Connection, bindparam, select

from db.engines import LOCK_WAIT_MS
from db.rows import Write
from db.schema import journal, tables, undo_states
from db.writes import apply

ENTRIES_AT_ONCE = 1000
LARGEST_REBUILT = 32 << 20
# Every table's writes wait meanwhile, and a backup's read would outlast any wait.
READER_WAIT_MS = 250


def erase(connection: Connection, which: ColumnElement[bool]) -> int:
    """Prep, journal and undo states go with their table, by cascade."""
    return connection.execute(tables.delete().where(which)).rowcount


def rewrite(connection: Connection, write: Write, edit: Callable[[bytes], bytes | None]) -> None:
    apply(connection, [write])
    connection.execute(undo_states.delete().filter_by(channel_id=write.channel_id))
    of_table = journal.c.channel_id == write.channel_id
    one_entry = of_table & (journal.c.version == bindparam("at"))
    page = (
        select(journal.c.version, journal.c.entry)
        .where(of_table, journal.c.version > bindparam("after"))
        .order_by(journal.c.version)
        .limit(ENTRIES_AT_ONCE)
    )
    after = 0
    while rows := connection.execute(page, {"after": after}).all():
        after = rows[-1].version
        changes = {version: new for version, old in rows if (new := edit(old)) != old}
        if deleted := [{"at": at} for at, new in changes.items() if new is None]:
            connection.execute(journal.delete().where(one_entry), deleted)
        if edited := [{"at": at, "entry": new} for at, new in changes.items() if new is not None]:
            connection.execute(journal.update().where(one_entry), edited)


def rebuild_if_small(sqlite: Connection) -> None:
    """`secure_delete` zeroes a row, but not scraps left where it lay before a page was split.

    Only a rebuild clears those, and rebuilding a large file would hold up every table.
    """
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if sqlite.exec_driver_sql(size).scalar_one() <= LARGEST_REBUILT:
        sqlite.exec_driver_sql("VACUUM")


def empty_wal(sqlite: Connection, *, wait: bool) -> bool:
    """Old pages stay in the WAL until it is emptied. False if a reader is in the way."""
    sqlite.exec_driver_sql(f"PRAGMA busy_timeout={READER_WAIT_MS if wait else 0}")
    try:
        return not sqlite.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
    finally:
        sqlite.exec_driver_sql(f"PRAGMA busy_timeout={LOCK_WAIT_MS}")
