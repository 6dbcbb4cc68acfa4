"""A table plays on alike whether it is cached or read again."""

import asyncio
from itertools import count

import msgspec
import pytest

from bot.rules.draw_steel.bookkeeping import SetLedger
from bot.rules.exploration.pacing import Advance
from bot.rules.exploration.places import SetPlace
from bot.tables.faults import StorageFailed
from bot.tables.record import Address, decode_record
from bot.tables.tables import Tables
from bot.tables.untold import Origin
from db.store import Store
from tests.db.steps import locked
from tests.rules.montage.game import GM

HERE, THERE = Address(1, 1), Address(2, 1)
ids = map(Origin, count(1))


@pytest.fixture
async def tables(database_url):
    store = await Store.open(database_url)
    yield Tables(store, lambda sides: sides, lambda: 0)
    await store.close()


@pytest.fixture
def cramped(tables, monkeypatch):
    """With room for one table."""
    monkeypatch.setattr("bot.tables.tables.BYTES_CACHED", 1)
    return Tables(tables.store, tables.dice, tables.clock)


async def test_a_table_that_made_room_keeps_its_prep_and_its_undo(cramped):
    tables = cramped
    played = []
    for command in (SetPlace("Crypt"), Advance(), SetPlace("Well"), Advance()):
        played.append((await tables.execute(HERE, command, GM, next(ids))).record)
        await tables.execute(THERE, Advance(), GM, next(ids))
        assert HERE.channel_id not in tables.cache
        row = await tables.store.load(HERE.channel_id)
        assert await tables.read(HERE) == decode_record(row.state, row.prep) == played[-1]
        await tables.execute(THERE, Advance(), GM, next(ids))
    for earlier in reversed(played[:-1]):
        table = (await tables.undo(HERE, GM, next(ids))).record.table
        assert table.prep == earlier.table.prep
        assert table.exploration.tokens == earlier.table.exploration.tokens
        await tables.execute(THERE, Advance(), GM, next(ids))


async def test_a_table_in_the_middle_of_an_action_keeps_its_lock(cramped):
    tables = cramped
    places = [Address(channel, 1) for channel in range(1, 6)]
    actions = (tables.execute(one, Advance(), GM, next(ids)) for _ in range(4) for one in places)
    await asyncio.gather(*actions)
    assert [(await tables.read(one)).table.exploration.tokens for one in places] == [4] * 5
    assert not tables._locks


async def test_a_table_that_could_not_be_opened_again_is_never_stored(tables):
    before = (await tables.execute(HERE, Advance(), GM, next(ids))).record
    broken = before.but(version=before.version + 1, table=before.table.but(counter=-1))
    with pytest.raises(msgspec.ValidationError):
        await tables.commit(HERE, before, broken)
    row = await tables.store.load(HERE.channel_id)
    assert await tables.read(HERE) == decode_record(row.state, row.prep) == before


def burst(tables, size, hero_tokens):
    command = SetLedger(hero_tokens=hero_tokens)
    places = (Address(channel, 1) for channel in range(1, size + 1))
    return [asyncio.create_task(tables.execute(one, command, GM, next(ids))) for one in places]


async def test_a_burst_waits_out_a_locked_database_once(tables):
    size = 320
    await asyncio.gather(*burst(tables, size, 1))
    async with locked(tables.store.location):
        with pytest.raises(StorageFailed):
            await tables.execute(Address(size + 1, 1), Advance(), GM, next(ids))
        actions = burst(tables, size, 2)
        await asyncio.wait(actions, return_when=asyncio.FIRST_EXCEPTION)
        await asyncio.sleep(0)
        assert all(action.done() for action in actions)
    assert {type(action.exception()) for action in actions} == {StorageFailed}
