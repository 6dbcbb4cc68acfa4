import asyncio
import random
import shutil

import pytest

from bot.tables.record import decode_record
from db.location import SqliteFile
from tests.db.steps import execute
from tests.wire.audit import check_whole, is_stored
from tests.wire.load import Load
from tests.wire.loopback import Fault, until
from tests.wire.party import finished, mark
from tests.wire.trial import LONG


def wreck_of(trial):
    """A copy, since opening the files themselves would do the bot's recovery for it."""
    folder = trial.folder / "wreck"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file in trial.folder.glob("sandglass.db*"):
        shutil.copy(file, folder)
    return SqliteFile(folder / "sandglass.db")


@pytest.mark.parametrize("seed", range(20 if LONG else 1))
async def test_a_kill_at_any_moment_loses_no_answered_action(trial, sized, figures, seed):
    kills, chance = sized(4, 50), random.Random(seed)
    await trial.start()
    parties = await trial.parties(16)
    await asyncio.gather(*(party.spread_out() for party in parties[::2]))
    async with Load(trial.discord, parties, seed) as load:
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
    await asyncio.gather(*(party.look_in() for party in parties))
    await trial.settle()
    counts = await trial.audit(parties, interrupted=True)
    assert counts["answered_and_stored"] > 16 * 6
    assert trial.discord.rest.requests["sync"] == 1
    figures(kills_under_load=kills, kills_while_starting=kills // 10, **counts)


@pytest.mark.parametrize("reached", [False, True], ids=["before its answer", "just after it"])
async def test_a_kill_beside_an_answer_tells_the_roll_once(trial, reached):
    await trial.start()
    party, words = await trial.party(), mark()
    alice = party.players[0]
    for other in party.players[1:]:
        await finished(other.slash("montage pass"))  # So that her retry would be next round's.
    slow = Fault("callback", hangs=True, done=reached)
    party.channel.faults.append(slow)
    test = party.make_test(alice, words)
    await until(lambda: slow.hits and (test.response or not reached))
    await trial.bot.kill()
    test.give_up()
    for _ in range(2):
        await trial.start()
        await until(lambda: party.posts_of(words), "the roll's post")
        await trial.settle()
        assert await trial.bot.stop() == 0
    assert len(party.posts_of(words)) == 1

    await trial.start()
    again = await finished(alice.submit(await party.open_form(alice), "Might"))
    assert await is_stored(trial.location, again) == reached
    assert reached or (words in again.private and "went through" in again.private)


async def test_a_backstage_post_that_got_through_is_not_repeated_where_the_board_has_gone(trial):
    async def board_is_in(channel):
        query = f"SELECT state FROM tables WHERE channel_id = {party.channel.id}"
        record = decode_record((await execute(trial.location, query))[0][0], None)
        return (record.board_channel() or party.channel.id) == channel.id

    async def move_board_to(channel):
        await finished(party.gm.at(channel).slash("time advance"))
        await until(lambda: board_is_in(channel), "the board's move")

    await trial.start()
    party, words = await trial.party(), mark()
    await party.spread_out()
    await move_board_to(party.channel)
    party.channel.faults.append(Fault("post", hangs=True, done=True))
    party.gm.at(party.backstage).slash("time advance", note=words)
    await until(lambda: party.posts_of(words), "the post")
    await move_board_to(party.channels[1])
    await trial.bot.kill()
    await trial.start()
    await until(lambda: party.backstage.requests["original"])
    await party.look_in()
    await trial.settle()
    assert sum(words in one.text for channel in party.channels for one in channel.public) == 1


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
