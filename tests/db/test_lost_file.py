import shutil
import sys
from pathlib import Path

import pytest

from db.backups import back_up
from db.errors import Cause, Unacknowledged, Unavailable
from db.location import SqliteFile
from db.store import Store
from db.writes import apply
from tests.db.steps import execute, quietly, step

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file put")
VERSION = "SELECT version FROM tables"


@pytest.fixture
async def store(tmp_path):
    """At version 2, with a backup of version 1. No reader has connected yet."""
    store = await Store.open(f"sqlite:///{tmp_path / 'data' / 'bot.db'}")
    await store.commit(step(1, 1))
    await back_up(store.location, SqliteFile(tmp_path / "backup.db"), quietly)
    await store.commit(step(1, 2))
    yield store
    await store.close()


def backup_of(file):
    return file.parents[1] / "backup.db"


def with_a_new_folder(file):
    shutil.rmtree(file.parent)
    file.parent.mkdir()


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (lambda file: shutil.rmtree(file.parent), "was deleted or moved"),
        (with_a_new_folder, "was deleted or moved"),
        (Path.unlink, "was deleted or moved"),
        (lambda file: file.parent.rename(file.parent.with_name("old")), "was deleted or moved"),
        (lambda file: backup_of(file).replace(file), "was replaced"),
        (lambda file: shutil.copyfile(backup_of(file), file), "was overwritten"),
        (lambda file: file.write_bytes(b""), "was overwritten"),
        (lambda file: Path(f"{file}-wal").unlink(), "bot.db-wal was deleted or moved"),
    ],
)
async def test_a_lost_file_is_named_once_takes_nothing_and_is_not_made_anew(
    store, tmp_path, caplog, mishap, words
):
    mishap(store.location.path)
    left = set(tmp_path.rglob("*"))
    for call in (store.check, lambda: store.commit(step(1, 3)), lambda: store.erase(1)):
        with pytest.raises(Unavailable, match=words) as refusal:
            await call()
        assert type(refusal.value) is Unavailable
        assert refusal.value.cause is store.fault is Cause.UNREACHABLE
    assert caplog.text.count(words) == 1
    await store.close()
    assert set(tmp_path.rglob("*")) <= left


async def test_a_file_that_is_moved_back_plays_on(store, tmp_path):
    store.location.path.rename(tmp_path / "moved.db")
    with pytest.raises(Unavailable):
        await store.commit(step(1, 3))
    (tmp_path / "moved.db").rename(store.location.path)
    await store.check()
    assert store.fault is None
    await store.commit(step(1, 3))
    assert await execute(store.location, VERSION) == [(3,)]


async def test_a_moved_file_is_whole_and_its_wal_spoils_no_successor(store, tmp_path):
    file = store.location.path
    file.rename(tmp_path / "moved.db")
    backup_of(file).rename(file)
    await store.close()
    assert await execute(SqliteFile(tmp_path / "moved.db"), VERSION) == [(2,)]
    assert await execute(store.location, VERSION) == [(1,)]


async def test_a_commit_during_which_the_file_goes_is_not_confirmed(store):
    async def work(connection):
        await apply(connection, [step(1, 3)])
        shutil.rmtree(store.location.path.parent)

    with pytest.raises(Unacknowledged):
        await store._database.change(work)
