import asyncio
import random
import shutil

from db.location import SqliteFile
from tests.wire.audit import check_whole, is_stored
from tests.wire.load import Load
from tests.wire.party import finished


def wreck_of(trial):
    """A copy, since opening the files themselves would do the bot's recovery for it."""
    folder = trial.folder / "wreck"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file in trial.folder.glob("sandglass.db*"):
        shutil.copy(file, folder)
    return SqliteFile(folder / "sandglass.db")


async def test_a_kill_at_any_moment_loses_no_answered_action(trial, sized, figures):
    kills, chance = sized(4, 200), random.Random(1)
    await trial.start()
    parties = await trial.parties(16)
    async with Load(trial.discord, parties, seed=1) as load:
        for kill in range(kills):
            await load.goes_on(chance.randint(1, 200))
            await asyncio.sleep(chance.uniform(0, 0.05))
            await trial.bot.kill()
            load.give_up()
            await check_whole(wreck_of(trial))
            if kill % 10 == 9:
                starting = await trial.launch("run")
                await asyncio.sleep(chance.uniform(0.5, 2))
                await starting.kill()
                load.give_up()
            await trial.start()
        await load.goes_on(50)
    await trial.settle()
    counts = await trial.audit(parties, interrupted=True)
    assert counts["answered_and_stored"] > 16 * 6
    assert trial.discord.rest.requests["sync"] == 1
    figures(kills_under_load=kills, kills_while_starting=kills // 10, **counts)


async def test_a_form_outlives_a_kill_and_an_old_event_is_not_played_again(trial):
    await trial.start()
    party = await trial.party()
    alice = party.players[0]
    roll = await finished(alice.slash("roll", dice="1d20"))
    opened = await party.open_form(alice)
    await trial.bot.kill()
    await trial.start()
    roll.deliver()
    test = await finished(alice.submit(opened, "Might"))
    await trial.settle()
    assert [await is_stored(trial.location, one) for one in (roll, test)] == [1, 1]
    assert len(party.posts_of("1d20")) == 1
