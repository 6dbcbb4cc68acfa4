import asyncio

import aiosqlite
import pytest

from db.errors import Conflict, Duplicate
from db.rows import Shards, TableRow, UndoRow
from db.store import Store
from tests.db.steps import GUILD, journal_of, step

ALL = Shards()


async def test_a_commit_is_there_after_reopening(database_url):
    store = await Store.open(database_url)
    await store.commit(step(GUILD + 1, 1, text=b"a", prep=b"plans"))
    await store.commit(step(GUILD + 1, 2, text=b"b"))
    await store.close()
    store = await Store.open(database_url)
    assert await store.load(GUILD + 1) == TableRow(GUILD + 1, GUILD, 2, b"state b", b"plans")
    second = await store.entries(GUILD + 1, public_only=False, offset=1, limit=1)
    assert second == [step(GUILD + 1, 2, text=b"b").journal]
    assert await store.load(GUILD + 2) is None
    await store.close()


@pytest.mark.parametrize("version", [1, 2, 4])
async def test_a_write_must_follow_the_stored_version(store, version):
    await store.commit(step(1, 1))
    await store.commit(step(1, 2))
    with pytest.raises(Conflict):
        await store.commit(step(1, version, text=b"late", interaction=9, prep=b"late"))
    assert await store.load(1) == TableRow(1, GUILD, 2, b"state 1.2", None)
    assert await journal_of(store, 1) == [b"entry 1.1", b"entry 1.2"]


async def test_an_interaction_is_stored_once_per_table(store):
    await store.commit(step(1, 1, interaction=7))
    await store.commit(step(2, 1, interaction=7))
    with pytest.raises(Duplicate):
        await store.commit(step(1, 2, interaction=7))
    assert (await store.load(1)).version == 1
    assert await store.undo_state(1, 2) is None


async def test_a_refused_write_does_not_take_its_batch_with_it(store):
    await asyncio.gather(*(store.commit(step(channel, 1)) for channel in range(1, 6)))
    batch = [step(1, 2), step(2, 3), step(3, 2, interaction=GUILD + 1), step(4, 2), step(6, 1)]
    results = await asyncio.gather(*map(store.commit, batch), return_exceptions=True)
    assert [result and type(result) for result in results] == [
        *(None, Conflict, Duplicate, None, None)
    ]
    assert [(await store.load(channel)).version for channel in range(1, 7)] == [2, 1, 1, 2, 1, 1]


async def test_a_cursor_that_is_freed_late_spoils_no_commit(sqlite_store, monkeypatch, caplog):
    """The collector may free one at any moment. Here it is while its statement is being bound."""
    kept, executemany = [], aiosqlite.Connection.executemany

    class Row(dict):
        def __getitem__(self, name):
            if name == "entry":
                kept.clear()
            return super().__getitem__(name)

    async def keeping_the_cursor(driver, statement, rows):
        kept.append(await executemany(driver, statement, [Row(row) for row in rows]))
        return kept[-1]

    monkeypatch.setattr(aiosqlite.Connection, "executemany", keeping_the_cursor)
    for version in (1, 2):
        await asyncio.gather(*(sqlite_store.commit(step(one, version)) for one in (1, 2)))
    assert not caplog.records


async def test_of_many_writes_of_one_version_one_stands(store):
    await store.commit(step(1, 1))
    rivals = [step(1, 2, text=b"%d" % n, interaction=n) for n in range(1, 41)]
    results = await asyncio.gather(*map(store.commit, rivals), return_exceptions=True)
    assert sum(isinstance(result, Conflict) for result in results) == 39
    assert (await store.load(1)).state == rivals[results.index(None)].state


async def test_a_burst_of_loads_gives_each_caller_its_own_table(store):
    await asyncio.gather(*(store.commit(step(channel, 1)) for channel in range(1, 1001)))
    channels = [*range(1, 1001), 5, 2000]
    rows = await asyncio.gather(*map(store.load, channels))
    assert [row.state for row in rows[:-1]] == [b"state %d.1" % c for c in channels[:-1]]
    assert rows[-1] is None


async def test_closing_finishes_queued_writes_even_of_cancelled_callers(database_url):
    store = await Store.open(database_url)
    callers = [asyncio.create_task(store.commit(step(channel, 1))) for channel in (1, 2)]
    await asyncio.sleep(0)
    callers[0].cancel()
    await store.close()
    store = await Store.open(database_url)
    assert None not in (await store.load(1), await store.load(2))
    await store.close()


async def test_an_idle_store_has_no_task(store):
    before = asyncio.all_tasks()
    await store.commit(step(1, 1))
    await store.load(1)
    await store.erase(1)
    await asyncio.sleep(0)
    assert asyncio.all_tasks() == before


async def test_an_undo_slot_holds_its_last_state(store):
    await store.commit(step(1, 1, undo=UndoRow(0, b"first", b"prep")))
    assert await store.undo_state(1, 0) == UndoRow(0, b"first", b"prep")
    await store.commit(step(1, 2, undo=UndoRow(0, b"second", None)))
    assert await store.undo_state(1, 0) == UndoRow(0, b"second", None)


async def test_public_pages_skip_secret_entries(store):
    for version in range(1, 8):
        await store.commit(step(1, version, public=version % 2 == 1))
    await store.commit(step(2, 1))
    assert await store.count_entries(1, public_only=False) == 7
    assert await store.count_entries(1, public_only=True) == 4
    page = await store.entries(1, public_only=True, offset=1, limit=2)
    assert [row.version for row in page] == [3, 5]


async def test_reminders_belong_to_the_shard_of_their_server(store):
    other = GUILD + (1 << 22)
    await store.commit(step(1, 1, remind_at=300))
    await store.commit(step(2, 1, remind_at=200))
    await store.commit(step(3, 1, remind_at=100, guild_id=other))
    ours = Shards(3, ((GUILD >> 22) % 3,))
    await store.note_bot_in([GUILD, other])
    assert await store.servers_with_bot(ours) == {GUILD}
    assert await store.reminders_due(300, ours, 10) == [2, 1]
    assert await store.reminders_due(299, ALL, 10) == [3, 2]
    assert await store.reminders_due(300, ALL, 1) == [3]
    assert (await store.next_due(ours), await store.next_due(ALL)) == (200, 100)
    await store.commit(step(2, 2))
    assert await store.next_due(ours) == 300


async def test_a_setting_keeps_its_last_value(store):
    assert await store.setting("digest") is None
    await store.save_setting("digest", "a")
    async with store.exclusive("sync"):
        await store.save_setting("digest", "b")
    assert await store.setting("digest") == "b"
