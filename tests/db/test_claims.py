import asyncio

import pytest

from db.claims import claim, exclusive
from db.errors import Claimed
from db.location import locate
from db.rows import Shards
from tests.db.relay import Relay


async def refusal(location, shards):
    try:
        async with claim(location, shards):
            return None
    except Claimed as claimed:
        return str(claimed)


async def test_a_database_has_one_process_at_a_time(database_url):
    location = locate(database_url)
    async with claim(location, Shards()):
        assert "Another Sandglass process" in await refusal(location, Shards())
    assert await refusal(location, Shards()) is None


@pytest.mark.postgres
async def test_processes_share_a_server_only_on_different_shards_of_one_count(postgres_url):
    location = locate(postgres_url)
    async with claim(location, Shards(4, (0, 1))):
        assert await refusal(location, Shards(4, (2, 3))) is None
        assert "for shard 1" in await refusal(location, Shards(4, (1, 2)))
        assert "shard count of 4" in await refusal(location, Shards(8, (5,)))


@pytest.mark.postgres
async def test_a_claim_is_taken_again_after_an_outage_unless_a_rival_has(postgres_url, monkeypatch):
    monkeypatch.setattr("db.claims.CHECK_SECONDS", 0.01)
    direct, lost = locate(postgres_url), asyncio.Event()
    async with (
        Relay(postgres_url) as relay,
        claim(locate(relay.url), Shards(), lambda _: lost.set()),
    ):
        relay.cut()
        async with asyncio.timeout(20):
            while await refusal(direct, Shards()) is None:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        relay.down = True
        relay.cut()
        async with claim(direct, Shards()):
            assert not lost.is_set()
            relay.down = False
            await asyncio.wait_for(lost.wait(), 20)


@pytest.mark.postgres
async def test_an_exclusive_block_is_entered_by_one_at_a_time(postgres_url):
    order = []

    async def enter():
        async with exclusive(locate(postgres_url), "sync"):
            order.append("in")
            await asyncio.sleep(0.1)
            order.append("out")

    await asyncio.gather(enter(), enter(), enter())
    assert order == ["in", "out"] * 3
