import asyncio
import random
from functools import partial

import pytest

from tests.wire.audit import says_saved
from tests.wire.load import Load
from tests.wire.loopback import until
from tests.wire.party import finished, mark

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def at_once(interactions):
    return await asyncio.gather(*map(finished, list(interactions)))


async def test_an_event_that_is_delivered_twice_counts_once(shared, sized, figures):
    discord, parties = shared.discord, await shared.parties(8)
    discord.gateway.copies = 2
    try:
        async with Load(discord, parties, seed=2) as load:
            await load.goes_on(sized(300, 10_000))
    finally:
        discord.gateway.copies = 1
    await shared.settle()
    counts = await shared.audit(parties)
    assert not counts["unanswered_and_not_stored"]
    assert not discord.rest.refusals[400, 40060]
    figures(**counts)


async def test_a_dropped_gateway_resumes_and_misses_nothing(shared, sized, figures):
    gateway, parties = shared.discord.gateway, await shared.parties(8)
    drops, chance = sized(6, 150), random.Random(3)
    before = gateway.counts.copy()
    async with Load(shared.discord, parties, seed=3) as load:
        for drop in range(drops):
            await load.goes_on(chance.randint(20, 60))
            if drop % 3 == 0:
                gateway.cut()
            elif drop % 3 == 1:
                gateway.ask_to_reconnect()
            else:
                await gateway.close(4000)
            missed = parties[0].gm.slash("roll", dice="1d20")
            assert (await missed).response
    await shared.settle()
    counts, since = await shared.audit(parties), gateway.counts - before
    assert not counts["unanswered_and_not_stored"]
    assert (since["resumes"], since["logins"]) == (drops, 0)
    assert since["replayed"] > 0
    figures(**since, **counts)


async def test_fifty_taps_on_one_button_count_once(shared, sized, figures):
    parties = await shared.parties(sized(1, 20))
    for party in parties:
        alice = party.players[0]
        await finished(party.gm.slash("time advance"))
        for member, label in ((alice, "Pass"), (party.gm, "Noisy")):
            post = await party.post_with(label)
            taps = await at_once(member.tap(label, post) for _ in range(50))
            assert sum(map(says_saved, taps)) == 1
            assert all(tap.response for tap in taps)
    await shared.settle()
    figures(bursts=2 * len(parties), **await shared.audit(parties))


async def test_a_form_that_is_submitted_twice_rolls_once(shared):
    party = await shared.party()
    alice = party.players[0]
    opened = await party.open_form(alice)
    submits = await at_once(alice.submit(opened, "Might") for _ in range(2))
    assert sum(map(says_saved, submits)) == 1
    await shared.settle()
    await shared.audit([party])


async def test_no_tap_is_refused_because_another_player_acted(shared, sized, figures):
    async def play(party):
        alice, bob, carol, dave = party.players
        for number in range(1, rounds + 1):
            board = (await until(partial(party.posts_of, f"Round {number}"), "a new round"))[0]
            opened = await party.open_form(alice, board)
            turns = [
                alice.submit(opened, "Might", text=mark()),
                bob.tap("Pass", board),
                carol.tap("Pass", board),
                party.make_test(dave),
                party.gm.slash("time advance"),
            ]
            unsaved = [one for one in await at_once(turns) if not says_saved(one)]
            assert [(one.response, one.private) for one in unsaved] == []

    rounds, parties = sized(3, 20), await shared.parties(sized(3, 10))
    await asyncio.gather(*map(play, parties))
    await shared.settle()
    figures(rounds=rounds * len(parties), **await shared.audit(parties))
