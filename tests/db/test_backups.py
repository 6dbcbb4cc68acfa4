import asyncio
import shutil
from pathlib import Path

import pytest

from db.backups import back_up, copy, restore
from db.claims import claim
from db.errors import CannotCopy, Claimed
from db.location import SqliteFile, locate
from db.rows import Shards
from db.store import Store
from tests.db.steps import contents, execute, journal_of, quietly, step


@pytest.fixture
async def played(sqlite_store):
    for version in (1, 2, 3):
        writes = [step(c, version, prep="план\0".encode(), remind_at=c) for c in range(1, 501)]
        await asyncio.gather(*map(sqlite_store.commit, writes))
    await sqlite_store.mark_gone(erase_at=5, channel_id=1)
    return sqlite_store


@pytest.fixture
async def backup(played, tmp_path):
    file = SqliteFile(tmp_path / "backups" / "monday.db")
    assert await back_up(played.location, file, quietly) == 500
    assert list(file.path.parent.iterdir()) == [file.path]
    return file


async def test_a_backup_taken_during_play_has_no_half_action(store, tmp_path):
    await store.commit(step(1, 1))
    file = SqliteFile(tmp_path / "backup.db")
    backing_up = asyncio.create_task(back_up(store.location, file, quietly))
    version = 1
    while not backing_up.done():
        await store.commit(step(1, version := version + 1))
    assert await backing_up == 1
    saved = await Store.open(f"sqlite:///{file}")
    last = (await saved.load(1)).version
    assert await journal_of(saved, 1) == [b"entry 1.%d" % v for v in range(1, last + 1)]
    await saved.close()


async def test_a_restored_database_is_whole_and_plays_on(played, backup, database_url):
    assert await restore(backup, locate(database_url), quietly) == (500, None)
    assert await contents(locate(database_url)) == await contents(played.location)
    store = await Store.open(database_url)
    await store.commit(step(7, 4))
    await store.close()


async def test_a_restore_keeps_what_it_replaces_and_ignores_its_wal(played, backup, tmp_path):
    await played.commit(step(1, 4))
    crashed = SqliteFile(tmp_path / "crashed.db")
    for ending in ("", "-wal"):
        shutil.copy(f"{played.location}{ending}", f"{crashed}{ending}")
    _, kept = await restore(backup, crashed, quietly)
    latest = "SELECT max(version) FROM tables"
    assert await execute(crashed, latest) == [(3,)]
    assert await execute(SqliteFile(kept), latest) == [(4,)]


async def test_no_restore_goes_under_a_running_bot(played, backup):
    async with claim(played.location, Shards()):
        with pytest.raises(Claimed):
            await restore(backup, played.location, quietly)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-8192] + bytes(8192),
    ],
    ids=["empty", "text", "cut short", "zeroed"],
)
async def test_a_spoilt_backup_replaces_nothing(played, backup, spoil):
    before = await contents(played.location)
    backup.path.write_bytes(spoil(backup.path.read_bytes()))
    with pytest.raises(CannotCopy, match=r"monday\.db"):
        await restore(backup, played.location, quietly)
    assert await contents(played.location) == before


async def test_a_backup_from_a_newer_version_is_refused(backup, database_url):
    await execute(backup, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CannotCopy, match="newer version"):
        await restore(backup, locate(database_url), quietly)


async def test_a_backup_overwrites_no_file_and_invents_no_database(played, backup, tmp_path):
    with pytest.raises(CannotCopy, match="already exists"):
        await back_up(played.location, backup, quietly)
    with pytest.raises(CannotCopy, match="no database"):
        await back_up(SqliteFile(Path(tmp_path, "typo.db")), SqliteFile(tmp_path / "b"), quietly)


async def test_a_copy_reports_progress_and_goes_only_into_an_empty_database(played, database_url):
    heard, target = [], locate(database_url)
    assert await copy(played.location, target, lambda *news: heard.append(news)) == 500
    assert {("Copying journal", 1000, 1500), ("Verifying journal", 1500, 1500)} <= set(heard)
    assert await contents(target) == await contents(played.location)
    with pytest.raises(CannotCopy, match="already holds tables"):
        await copy(played.location, target, quietly)


async def test_a_copy_that_reads_back_differently_is_not_kept(played, tmp_path):
    target = await Store.open(f"sqlite:///{tmp_path / 'target.db'}")
    await execute(
        target.location,
        "CREATE TRIGGER rot AFTER INSERT ON journal WHEN new.channel_id = 9 BEGIN "
        "UPDATE journal SET public = 0 WHERE channel_id = 9; END",
    )
    with pytest.raises(CannotCopy, match="differs"):
        await copy(played.location, target.location, quietly)
    assert await target.load(1) is None
    await target.close()


async def test_a_copy_that_is_stopped_midway_keeps_no_row(played, database_url):
    target = locate(database_url)
    copying = asyncio.create_task(
        copy(played.location, target, lambda doing, *_: "journal" in doing and copying.cancel())
    )
    with pytest.raises(asyncio.CancelledError):
        await copying
    assert await contents(target) == [[]] * 4
    assert await copy(played.location, target, quietly) == 500


async def test_a_backup_clears_only_scratch_that_nobody_is_using(played, tmp_path):
    left = {"dead": ["backup", "backup-journal"], "live": ["backup"], "own": ["backup", "notes"]}
    for folder, names in left.items():
        (tmp_path / f".sandglass-{folder}").mkdir()
        for name in names:
            (tmp_path / f".sandglass-{folder}" / name).touch()
    async with claim(SqliteFile(tmp_path / ".sandglass-live" / "backup"), Shards()):
        await back_up(played.location, SqliteFile(tmp_path / "new.db"), quietly)
    assert {one.name for one in tmp_path.glob(".*")} == {".sandglass-live", ".sandglass-own"}
