import asyncio
import sqlite3
import traceback

import pytest
from sqlalchemy import event

from db.errors import Cause, Unacknowledged, Unavailable
from db.rows import Shards
from db.store import Store
from tests.db.relay import Relay
from tests.db.steps import execute, journal_of, locked, pragma_of_writer, step


async def cause_of(call):
    with pytest.raises(Unavailable) as fault:
        await call
    assert "secret" not in "".join(traceback.format_exception_only(fault.value))
    assert fault.value.__cause__ is None
    return fault.value.cause


async def test_a_lock_fails_the_whole_queue_after_one_wait_and_blocks_no_read(store):
    await store.commit(step(1, 1))
    tries = []
    engine = store._database._writer.sync_engine
    event.listen(engine, "begin", tries.append)
    async with locked(store.location):
        first = asyncio.create_task(cause_of(store.commit(step(1, 2, text=b"secret"))))
        assert (await store.load(1)).version == 1
        assert not first.done()
        behind = [cause_of(store.commit(step(channel, 1))) for channel in range(2, 700)]
        assert set(await asyncio.gather(first, *behind)) == {Cause.LOCKED}
    assert (len(tries), store.fault) == (1, Cause.LOCKED)
    await store.commit(step(1, 2))
    assert store.fault is None


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only=ON", Cause.READ_ONLY), ("max_page_count=1", Cause.FULL)]
)
async def test_a_file_that_takes_no_write_loses_nothing_and_recovers(sqlite_store, pragma, cause):
    store = sqlite_store
    await store.commit(step(1, 1))
    await pragma_of_writer(store, pragma)
    assert await cause_of(store.commit(step(1, 2, text=b"secret" * 9000))) is cause
    assert await journal_of(store, 1) == [b"entry 1.1"]
    assert store.fault is cause
    await store.check()
    assert store.fault is None
    await store.commit(step(1, 2))
    assert await execute(store.location, "PRAGMA integrity_check") == [("ok",)]


async def test_a_file_that_is_no_database_is_left_as_it_is(tmp_path):
    file = tmp_path / "notes.db"
    file.write_text("my notes " * 100)
    assert await cause_of(Store.open(f"sqlite:///{file}")) is Cause.OTHER
    assert file.read_text() == "my notes " * 100


async def test_a_closed_store_opens_no_connection_for_a_latecomer(store):
    await store.close()
    assert await cause_of(store.commit(step(1, 1))) is Cause.UNREACHABLE
    assert await cause_of(store.load(1)) is Cause.UNREACHABLE


async def test_a_read_that_fails_is_unavailable_too(store):
    await execute(store.location, "DROP TABLE preps")
    assert await cause_of(store.load(1)) is Cause.OTHER


async def test_the_work_is_the_same_in_a_database_a_thousand_times_larger(tmp_path, monkeypatch):
    """Counted in steps of SQLite's virtual machine, which a scan would multiply."""
    monkeypatch.setattr("db.writes.LARGEST_REBUILT", 0)

    async def steps_with(rows):
        store = await Store.open(f"sqlite:///{tmp_path / str(rows)}")
        await store.commit(step(1, 1))
        numbers = f"WITH RECURSIVE n(i) AS (SELECT 10 UNION SELECT i+1 FROM n WHERE i < {rows})"
        with sqlite3.connect(store.location.path) as file:
            file.execute(f"{numbers} INSERT INTO tables SELECT i,i,i,1,i,NULL,0,x'' FROM n")
            file.execute(f"{numbers} INSERT INTO journal SELECT 1,i,i,1,x'' FROM n")
        file.close()
        await store.load(1)
        steps = []

        for engine in (store._database._readers, store._database._writer):
            async with engine.connect() as connection:
                driver = (await connection.get_raw_connection()).driver_connection
                await driver.set_progress_handler(lambda: steps.append(1), 1)
        await store.load(1)
        await store.commit(step(1, 2, prep=b"plans"))
        await store.undo_state(1, 2)
        await store.entries(1, public_only=False, offset=1, limit=1)
        await store.next_due(Shards())
        await store.reminders_due(15, Shards(), 3)
        await store.erase_due(15, Shards())
        await store.mark_gone(erase_at=1, channel_id=12)
        await store.mark_back(12)
        await store.erase(12)
        await store.close()
        return len(steps)

    assert 100 < await steps_with(20_000) <= await steps_with(20) * 1.2


@pytest.fixture
async def relayed(postgres_url):
    async with Relay(postgres_url) as relay:
        store = await Store.open(relay.url)
        await store.commit(step(1, 1))
        await store.load(1)
        yield store, relay
        await store.close()


@pytest.mark.postgres
async def test_a_server_that_restarted_while_the_bot_was_idle_costs_no_action(relayed):
    store, relay = relayed
    relay.cut()
    assert (await store.load(1)).version == 1
    await store.commit(step(1, 2))
    assert (await store.load(1)).version == 2


@pytest.mark.postgres
async def test_a_server_that_is_down_is_unreachable_until_it_is_back(relayed):
    store, relay = relayed
    relay.down = True
    relay.cut()
    assert await cause_of(store.commit(step(1, 2))) is Cause.UNREACHABLE
    assert await cause_of(store.load(1)) is Cause.UNREACHABLE
    relay.down = False
    await store.commit(step(1, 2))
    assert (await store.load(1)).version == 2


@pytest.mark.postgres
@pytest.mark.parametrize("lost", ["request", "answer"])
async def test_a_commit_that_the_line_cut_short_is_stored_exactly_once(relayed, lost):
    store, relay = relayed
    relay.lose = lost
    await asyncio.gather(store.commit(step(1, 2)), store.commit(step(2, 1)))
    assert relay.lose is None
    assert await journal_of(store, 1) == [b"entry 1.1", b"entry 1.2"]
    assert await journal_of(store, 2) == [b"entry 2.1"]


@pytest.mark.postgres
async def test_a_read_only_server_is_named_as_such(postgres_url):
    await (await Store.open(postgres_url)).close()
    store = await Store.open(f"{postgres_url}&default_transaction_read_only=on")
    assert await cause_of(store.commit(step(1, 1, text=b"secret"))) is Cause.READ_ONLY
    await store.close()


async def test_a_write_that_waited_behind_a_commit_in_doubt_is_plainly_refused(store, monkeypatch):
    sent, broken = asyncio.Event(), asyncio.Event()

    async def lose_the_answer(_work):
        sent.set()
        await broken.wait()
        raise Unacknowledged(Cause.UNREACHABLE)

    monkeypatch.setattr("db.database.PAUSES_WHILE_IN_DOUBT", (0,))
    monkeypatch.setattr(store._database, "_attempt", lose_the_answer)
    first = asyncio.create_task(store.commit(step(1, 1)))
    await sent.wait()
    behind = asyncio.create_task(store.commit(step(2, 1)))
    broken.set()
    faults = await asyncio.gather(first, behind, return_exceptions=True)
    assert list(map(type, faults)) == [Unacknowledged, Unavailable]
