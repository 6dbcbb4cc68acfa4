import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from db.errors import Conflict
from db.rows import Shards
from tests.db.steps import GUILD, journal_of, step

ALL = Shards()


def bytes_on_disk(store):
    return b"".join(file.read_bytes() for file in store.location.path.parent.iterdir())


async def remaining(store, channels):
    return [channel for channel in channels if await store.load(channel)]


async def test_erasing_takes_prep_journal_and_undo_and_spares_the_neighbour(store):
    for channel in (1, 2):
        await store.commit(step(channel, 1, prep=b"plans"))
    await store.erase(1)
    assert (await store.load(1), await store.undo_state(1, 1)) == (None, None)
    with pytest.raises(Conflict):
        await store.commit(step(1, 2))
    await store.commit(step(1, 1, text=b"anew"))
    assert (await store.load(1)).prep is None
    assert await journal_of(store, 1) == [b"entry anew"]
    assert await journal_of(store, 2) == [b"entry 2.1"]


async def test_forgetting_edits_the_entries_that_were_read_and_drops_the_undo_states(store):
    for version, text in enumerate([b"Anna", b"Boris", b"Anna rolls"], start=1):
        await store.commit(step(1, version, text=text))
    await store.commit(step(2, 1, text=b"Anna"))
    await store.edit_entries(1, {3: (b"entry Anna rolls", b"? rolls"), 2: (b"since changed", b"?")})
    await store.commit(step(1, 4, text=b"done", forgotten={1: (b"entry Anna", b"?")}))
    assert await journal_of(store, 1) == [b"?", b"entry Boris", b"? rolls", b"entry done"]
    assert [await store.undo_state(1, slot) for slot in range(6)] == [None] * 6
    assert await journal_of(store, 2) == [b"entry Anna"]
    assert await store.undo_state(2, 1)


async def test_forgetting_that_fails_changes_nothing(store):
    await store.commit(step(1, 1))
    with pytest.raises(Conflict):
        await store.commit(step(1, 3, forgotten={1: (b"entry 1.1", b"?")}))
    assert await journal_of(store, 1) == [b"entry 1.1"]
    assert await store.undo_state(1, 1)


async def test_erased_bytes_leave_the_files_of_a_busy_database(sqlite_store):
    store, dice, channels = sqlite_store, random.Random(1), range(100, 160)

    def text(channel):
        return b"<%d>" % channel * dice.choice([1, 5, 20, 60, 150, 400, 1500])

    for version in range(1, 41):
        writes = [step(c, version, text=text(c), prep=text(c)) for c in channels]
        dice.shuffle(writes)
        await asyncio.gather(*map(store.commit, writes))
    for channel in channels:
        assert b"<%d>" % channel in bytes_on_disk(store)
        if channel % 2:
            await store.erase(channel)
        else:
            entries = enumerate(await journal_of(store, channel), start=1)
            edits = {version: (entry, b"forgotten") for version, entry in entries}
            await store.commit(step(channel, 41, prep=b"", forgotten=edits))
        assert bytes_on_disk(store).count(b"<%d>" % channel) == 0


async def test_bytes_that_a_backup_was_reading_leave_at_the_next_write(sqlite_store):
    await sqlite_store.commit(step(1, 1, text=b"secret"))
    with closing(sqlite3.connect(sqlite_store.location.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM tables").fetchall()
        await sqlite_store.erase(1)
    await sqlite_store.commit(step(2, 1))
    assert b"secret" not in bytes_on_disk(sqlite_store)


async def test_a_deleted_channel_is_erased_with_its_threads_when_its_time_comes(store):
    for write in (step(1, 1), step(2, 1, parent_id=1), step(3, 1)):
        await store.commit(write)
    await store.mark_gone(erase_at=100, channel_id=1)
    await store.mark_gone(erase_at=500, channel_id=1)
    assert await store.next_due(ALL) == 100
    assert await store.erase_due(99, ALL) == 0
    assert await store.erase_due(100, ALL) == 2
    assert await remaining(store, (1, 2, 3)) == [3]
    assert await store.next_due(ALL) is None


async def test_a_server_that_comes_back_keeps_all_but_its_deleted_channels(store):
    for write in (step(1, 1), step(2, 1), step(3, 1, guild_id=GUILD + 1)):
        await store.commit(write)
    await store.mark_gone(erase_at=100, channel_id=1)
    for guild in (GUILD, GUILD + 1):
        await store.mark_gone(erase_at=100, guild_id=guild)
    await store.mark_back(GUILD)
    await store.erase_due(100, ALL)
    assert await remaining(store, (1, 2, 3)) == [2]


async def test_a_table_that_is_gone_has_no_reminders_until_somebody_plays_at_it(store):
    await store.commit(step(1, 1, remind_at=10))
    await store.mark_gone(erase_at=100, channel_id=1)
    assert (await store.reminders_due(50, ALL, 10), await store.next_due(ALL)) == ([], 100)
    await store.commit(step(1, 2, remind_at=10))
    assert await store.reminders_due(50, ALL, 10) == [1]
    assert await store.erase_due(100, ALL) == 0


async def test_a_shard_erases_only_its_own_servers(store):
    channels = range(1, 141)
    await asyncio.gather(*(store.commit(step(c, 1, guild_id=c % 2 << 22)) for c in channels))
    for guild in (0, 1 << 22):
        await store.mark_gone(erase_at=1, guild_id=guild)
    assert await store.erase_due(1, Shards(2, (1,))) == 70
    assert await remaining(store, channels) == list(range(2, 141, 2))
