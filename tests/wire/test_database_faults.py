import asyncio
import shutil
import sys

import aiohttp
import pytest

from tests.db.relay import Relay
from tests.db.steps import execute
from tests.wire.audit import check_whole, is_stored, says_saved
from tests.wire.hazards import full, locked, read_only
from tests.wire.load import Load
from tests.wire.loopback import until
from tests.wire.party import finished
from tests.wire.trial import free_port

on_the_shared_bot = pytest.mark.asyncio(loop_scope="module")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's own")


async def has_written_all(trial):
    return not await execute(trial.location, "SELECT * FROM untold")


@on_the_shared_bot
@pytest.mark.parametrize(
    ("hazard", "words"),
    [
        (locked, "another program has locked my database"),
        (read_only, "my database is read-only"),
        pytest.param(full, "my database's disk is full", marks=on_linux),
    ],
)
async def test_a_database_that_takes_no_write_refuses_plainly_and_recovers(
    shared, hazard, words, sized, figures
):
    (readers, *parties), spells = await shared.parties(5), sized(1, 5)
    for spell in range(spells):
        await shared.settle()
        await until(lambda: has_written_all(shared), "the notes of what is told")
        with hazard(shared):
            async with Load(shared.discord, parties[1:], seed=spell):
                refused = await finished(parties[0].gm.slash("roll", dice="1d20"))
                shown = await finished(readers.gm.slash("montage show"))
            await shared.settle()
        assert (refused.public, refused.private.startswith("Nothing was saved")) == ("", True)
        assert words in refused.private
        assert "Round" in shown.public + shown.private
        assert says_saved(await finished(parties[0].gm.slash("roll", dice="1d20")))
        async with Load(shared.discord, parties, seed=spell) as load:
            await load.goes_on(50)
    await shared.settle()
    figures(spells=spells, **await shared.audit(parties))


@on_linux
@on_the_shared_bot
async def test_a_disk_that_fills_under_load_leaves_nothing_half_stored(shared, sized, figures):
    parties, spells = await shared.parties(8), sized(3, 100)
    async with Load(shared.discord, parties, seed=4) as load:
        for _ in range(spells):
            await load.goes_on(40)
            with full(shared):
                await load.goes_on(40)
    await shared.settle()
    figures(spells=spells, **await shared.audit(parties))


@on_the_shared_bot
async def test_a_second_process_is_turned_away_and_the_first_plays_on(shared):
    parties, logins = await shared.parties(2), shared.discord.gateway.counts["logins"]
    async with Load(shared.discord, parties, seed=5) as load:
        second = await shared.launch("run")
        assert await second.ends() == 1
        await load.goes_on(20)
    assert "Another Sandglass process is already using" in second.output
    assert shared.discord.gateway.counts["logins"] == logins
    await shared.settle()
    await shared.audit(parties)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file put")
async def test_a_bot_whose_data_folder_is_gone_confirms_nothing_and_is_unhealthy(trial):
    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
            return response.status, (await response.json())["database"]

    async def roll():
        return await finished(party.gm.slash("roll", dice="1d20"))

    data, port = trial.folder / "data", free_port()
    await trial.start(DATABASE_URL=f"sqlite:///{data}/bot.db", MONITORING_PORT=port)
    party = await trial.party()
    await trial.bot.says("Ready as")
    assert await health() == (200, "ok")
    moved = data.rename(trial.folder / "moved")
    assert await health() == (503, "unreachable")
    await trial.bot.says("bot.db was deleted or moved")
    moved.rename(data)
    assert says_saved(await roll())
    assert await health() == (200, "ok")

    shutil.rmtree(data)
    refused = await roll()
    assert (refused.public, refused.private.startswith("Nothing was saved")) == ("", True)
    assert await health() == (503, "unreachable")
    assert (await trial.bot.stop(), data.exists()) == (0, False)
    assert trial.bot.output.count("Made a new, empty database") == 1


async def test_a_backup_under_load_restores_over_a_database_of_a_newer_version(
    trial, sized, figures
):
    await trial.start()
    parties = await trial.parties(8)
    async with Load(trial.discord, parties, seed=6) as load:
        await load.goes_on(sized(100, 10_000))
        before = [one for one in trial.discord.interactions.values() if says_saved(one)]
        backup = await trial.launch("backup", "copy.db")
        assert await backup.ends() == 0, backup.output
    await trial.settle()
    await trial.audit(parties)
    after = await finished(parties[0].gm.slash("roll", dice="1d20"))
    await trial.bot.kill()

    await execute(trial.location, "UPDATE alembic_version SET version_num = '9999'")
    refused = await trial.launch("run")
    assert await refused.ends() == 78
    assert "is from a newer version of Sandglass" in refused.output
    assert await is_stored(trial.location, after)

    restore = await trial.launch("restore", "copy.db")
    assert await restore.ends() == 0, restore.output
    restored = {
        row[0] for row in await execute(trial.location, "SELECT interaction_id FROM journal")
    }
    assert {one.id for one in before} <= restored
    assert after.id not in restored
    await trial.start()
    rolls = [finished(party.gm.slash("roll", dice="1d20")) for party in parties]
    assert all(map(says_saved, await asyncio.gather(*rolls)))
    await trial.settle()
    await check_whole(trial.location)
    figures(answered_before_the_backup=len(before), restored=len(restored))


@pytest.mark.postgres
@pytest.mark.parametrize(("lost", "stored"), [("request", 0), ("answer", 1)])
async def test_a_commit_of_unknown_outcome_is_called_so(trial, postgres_url, lost, stored):
    trial.url = postgres_url
    async with Relay(postgres_url) as relay:
        await trial.start(DATABASE_URL=relay.url)
        party = await trial.party()
        await trial.bot.says("Ready as")
        await until(lambda: has_written_all(trial), "the notes of what is told")
        relay.lose, relay.down = lost, True
        doubtful = await finished(party.gm.slash("ledger set", malice=77))
        assert "may or may not have been saved" in doubtful.private
        relay.down = False
        await finished(party.gm.slash("ledger set", victories=1))
        await trial.settle()
        assert await is_stored(trial.location, doubtful) == stored
        assert bool(party.posts_of("Malice 77")) == stored
        await trial.bot.stop()
    await trial.audit([party])
