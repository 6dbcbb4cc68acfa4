"""Links and the index of owners, as the store keeps them."""

import pytest
from sqlalchemy.dialects import sqlite

from db.errors import Conflict
from db.rows import LinkRow, Shards
from db.store import OWNED_STATES
from tests.db.steps import GUILD, execute, step

ALL = Shards()


def link(channel, table, parent=None):
    return LinkRow(channel, GUILD, parent, table, backstage=False)


async def test_no_link_leads_to_a_table_that_is_not_stored(store):
    with pytest.raises(Conflict):
        await store.link(link(2, 1))
    await store.commit(step(1, 1))
    await store.link(link(2, 1))
    assert await store.links(GUILD) == ([link(2, 1)], set())
    await store.erase(1)
    assert await store.links(GUILD) == ([], set())


async def test_play_through_a_link_does_not_bring_a_deleted_channel_back(store):
    await store.commit(step(1, 1))
    await store.link(link(2, 1))
    await store.mark_gone(erase_at=100, channel_id=1)
    await store.commit(step(1, 2))
    assert (await store.links(GUILD), await store.next_due(ALL)) == (([link(2, 1)], {1}), None)
    await store.mark_gone(erase_at=200, channel_id=2)
    assert await store.next_due(ALL) == 200


async def test_a_channel_takes_the_links_of_its_own_threads_with_it(store):
    await store.commit(step(1, 1))
    await store.link(link(2, 1, parent=1))
    await store.mark_gone(erase_at=100, channel_id=1)
    assert await store.erase_due(100, ALL) == 1


async def test_a_server_that_comes_back_keeps_a_table_that_only_a_link_reaches(store):
    await store.commit(step(1, 1))
    await store.link(link(2, 1))
    await store.mark_gone(erase_at=100, channel_id=1)
    await store.mark_gone(erase_at=100, guild_id=GUILD)
    assert await store.next_due(ALL) == 100
    await store.mark_back(GUILD)
    assert await store.erase_due(100, ALL) == 0


async def test_the_index_of_owners_changes_with_its_table_or_not_at_all(store):
    async def found(member):
        return await store.states_with(member, GUILD, besides=3, most=9)

    for channel in (1, 2, 3):
        await store.commit(step(channel, 1, owners=frozenset({"7", "8"})))
    await store.commit(step(1, 2))
    await store.commit(step(2, 2, owners=frozenset({"8"})))
    with pytest.raises(Conflict):
        await store.commit(step(1, 2, owners=frozenset()))
    assert (await found("7"), await found("8")) == ([b"state 1.2"], [b"state 2.2", b"state 1.2"])


async def test_finding_a_members_tables_scans_nothing(sqlite_store):
    values = {"guild": GUILD, "member": "7", "besides": 1, "most": 25}
    query = OWNED_STATES.params(values).compile(
        dialect=sqlite.dialect(), compile_kwargs={"literal_binds": True}
    )
    plan = [row[-1] for row in await execute(sqlite_store.location, f"EXPLAIN QUERY PLAN {query}")]
    assert "ix_owners_guild_id_member_id (guild_id=? AND member_id=?)" in plan[0]
    assert not [one for one in plan if one.startswith("SCAN")]
