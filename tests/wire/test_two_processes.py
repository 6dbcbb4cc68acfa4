import asyncio
import random

from tests.wire.audit import says_saved
from tests.wire.load import Load
from tests.wire.loopback import until
from tests.wire.party import finished
from tests.wire.postgres import WITH_A_SERVER, own_postgres

pytestmark = WITH_A_SERVER


async def can_roll(party):
    return says_saved(await finished(party.gm.slash("roll", dice="1d20")))


async def test_two_shards_outlive_a_kill_and_a_restart_of_their_database(trial, sized, figures):
    def start(shard):
        return trial.start(shard, SHARD_COUNT=2, SHARD_IDS=shard)

    rounds, chance = sized(1, 10), random.Random(8)
    async with own_postgres() as server:
        trial.url = server.url
        bots = await asyncio.gather(start(0), start(1))
        parties = await trial.parties(12, shards=2)
        async with Load(trial.discord, parties, seed=8) as load:
            for number in range(rounds):
                victim = number % 2
                await load.goes_on(chance.randint(100, 300))
                await bots[victim].kill()
                load.give_up(victim)
                assert await can_roll(parties[1 - victim])
                bots[victim] = await start(victim)

                await load.goes_on(chance.randint(100, 300))
                await server.stop("fast" if number % 3 == 1 else "immediate")
                refused = await finished(parties[0].gm.slash("roll", dice="1d20"))
                assert "database" in refused.private
                await server.start()
                for party in parties[:2]:
                    await until(lambda party=party: can_roll(party), "a roll")
            await load.goes_on(100)
        await asyncio.gather(*(party.look_in() for party in parties))
        assert [await bot.stop() for bot in bots] == [0, 0]
        counts = await trial.audit(parties, interrupted=True)
        assert server.log.count("CREATE TABLE journal") == 1
    assert trial.discord.rest.requests["sync"] == 1
    figures(kills=rounds, database_restarts=rounds, **counts)
