import random
import signal

import pytest

from bot.operating.advice import FATAL_CLOSES, NEEDS_A_FIX
from tests.wire.audit import says_saved
from tests.wire.load import Load
from tests.wire.loopback import Fault, until
from tests.wire.trial import long_only


async def test_sigterm_and_ctrl_c_finish_the_work_in_hand(trial, sized, figures):
    stops, chance = sized(2, 20), random.Random(7)
    await trial.start()
    slow, *parties = await trial.parties(16)
    async with Load(trial.discord, parties, seed=7) as load:
        for stop in range(stops):
            if stop:
                await trial.start()
            await load.goes_on(chance.randint(50, 200))
            slow.channel.faults.append(fault := Fault("callback", delay=0.5))
            in_hand = slow.gm.slash("roll", dice="1d20")
            await until(lambda fault=fault: fault.hits)
            assert await trial.bot.stop((signal.SIGTERM, signal.SIGINT)[stop % 2]) == 0
            assert trial.bot.output.endswith("Stopped.\n")
            assert says_saved(in_hand)
            load.give_up()
    counts = await trial.audit([slow, *parties])
    assert not counts["unanswered_and_stored"]
    figures(stops=stops, **counts)


@pytest.mark.parametrize(
    "code", [pytest.param(code, marks=() if code == 4004 else long_only) for code in FATAL_CLOSES]
)
async def test_a_fatal_close_under_load_ends_the_bot_with_plain_words(trial, code):
    await trial.start()
    parties = await trial.parties(4)
    async with Load(trial.discord, parties, seed=code) as load:
        await load.goes_on(50)
        await trial.discord.gateway.close(code)
        assert await trial.bot.ends() == NEEDS_A_FIX
    assert FATAL_CLOSES[code] in trial.bot.output
    assert trial.discord.gateway.counts == {"logins": 1}
    assert not (await trial.audit(parties))["unanswered_and_stored"]


async def test_a_rejected_token_is_tried_once(trial):
    bot = await trial.discord.start(
        trial.folder, "run", DATABASE_URL=trial.url, DISCORD_TOKEN="x.y"
    )
    assert await bot.ends() == NEEDS_A_FIX
    assert "Discord rejected the token" in bot.output
    assert trial.discord.rest.requests == {"login": 1}
