import os
import signal
import sqlite3
from contextlib import closing

import pytest

from db.backups import back_up
from db.location import SqliteFile
from db.store import Store
from tests.db.steps import execute, quietly, step
from tests.wire.loopback import until

pytestmark = pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")


@pytest.fixture
async def source(tmp_path):
    store = await Store.open(f"sqlite:///{tmp_path / 'source.db'}")
    await store.commit(step(1, 1))
    await store.close()
    await execute(store.location, "PRAGMA journal_mode=DELETE")
    return store.location


async def interrupt(terminal, source, by, arguments, database, begun):
    """A lock on the source holds the command in mid-work until the signal is sent."""
    with closing(sqlite3.connect(source.path)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        command = await terminal.start(*arguments.split(), DATABASE_URL=f"sqlite:///{database}")
        await until(lambda: list(terminal.folder.glob(begun)))
        command.process.send_signal(by)
    return await command.ends(), command.output


@pytest.mark.parametrize(
    ("by", "arguments", "database", "begun"),
    [
        (signal.SIGTERM, "backup out", "source.db", "out/.*/backup"),
        (signal.SIGINT, "backup out", "source.db", "out/.*/backup"),
        (signal.SIGTERM, "restore source.db", "out/bot.db", "out/.*/restored"),
        (signal.SIGTERM, "db copy sqlite:///out/bot.db", "source.db", "out/*.lock"),
    ],
)
async def test_a_stopped_command_leaves_no_partial_copy(
    terminal, source, by, arguments, database, begun
):
    status, said = await interrupt(terminal, source, by, arguments, database, begun)
    assert (status, "No partial copy" in said) == (128 + by, True)
    assert {one.name for one in terminal.folder.glob("out/*")} <= {"bot.db.lock"}


async def test_what_a_kill_left_is_cleared_by_the_next_backup(terminal, source):
    folder = terminal.folder
    for how in (
        ("backup out", "source.db", "out/.*/backup"),
        ("restore source.db", "bot.db", ".*/restored"),
    ):
        await interrupt(terminal, source, signal.SIGKILL, *how)
    assert len(list(folder.rglob(".sandglass-*"))) == 2
    assert await back_up(source, SqliteFile(folder / "out" / "next.db"), quietly) == 1
    assert list(folder.rglob(".sandglass-*")) == []
