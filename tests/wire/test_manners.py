"""The bot speaks the table's language, and keeps to Discord's limits and its own."""

import asyncio
from collections import Counter

import pytest

from tests.wire.audit import says_saved
from tests.wire.loopback import until
from tests.wire.party import Party, finished

on_the_shared_bot = pytest.mark.asyncio(loop_scope="module")


@on_the_shared_bot
async def test_the_first_gms_language_is_the_tables(shared):
    channel = shared.discord.guild().channel()
    gm, player = channel.member("Глеб", "ru"), channel.member("Alice", "en-GB")
    await finished(gm.slash("ledger set", hero_tokens=1))
    await finished(player.slash("party join"))
    await finished(gm.slash("montage start"))
    await until(lambda: Party(channel).posts_of("Раунд 1 из 2"))
    refusal = await finished(player.slash("ledger refresh"))
    assert "только Мастер" in refusal.private


@on_the_shared_bot
async def test_the_commands_are_only_for_servers_that_have_the_bot(shared):
    assert {tuple(one["integration_types"]) for one in shared.discord.commands.values()} == {(0,)}


@on_the_shared_bot
async def test_a_menu_and_suggestions_are_answered(shared):
    party = await shared.party()
    suggestions = await party.gm.autocomplete("montage rule", "hero", "al")
    assert suggestions.choices[0]["value"] == "Alice"
    screen = await finished(party.gm.slash("screen"))
    picked = await finished(party.gm.pick("Act for a hero", "Bob", screen.message))
    assert "Bob" in picked.private


@on_the_shared_bot
async def test_trims_keep_inside_the_rate_limits(shared, sized, figures):
    async def play(party):
        for _ in range(sized(50, 500)):
            await finished(party.gm.slash("time advance"))
            await asyncio.sleep(0.05)

    # Enough to outrun Discord's limit, and too few for the bot to shed its trims.
    rest, parties = shared.discord.rest, await shared.parties(6)
    before, started = rest.requests.copy(), asyncio.get_running_loop().time()
    await asyncio.gather(*map(play, parties))
    await shared.settle()
    requests, seconds = rest.requests - before, asyncio.get_running_loop().time() - started
    trims = requests["webhook_edit"] + requests["edit"]
    assert 0 < trims < 50 * max(seconds, 1)
    assert not rest.limited["edit"]
    figures(answers=requests["callback"], trims=trims, seconds=round(seconds))


@on_the_shared_bot
async def test_posts_from_many_tables_at_once_wait_their_turn(shared, sized, figures):
    discord = shared.discord
    parties = [Party(discord.guild().channel()) for _ in range(sized(120, 200))]
    limited = discord.rest.limited["post"]
    for party in parties:
        party.start_montage()
    await shared.settle()
    assert Counter(len(party.channel.public) for party in parties) == {1: len(parties)}
    # The bot paces itself, but a machine that stalls may bunch the requests up.
    limited = discord.rest.limited["post"] - limited
    assert limited < len(parties) / 4
    figures(posts=len(parties), answers_of_429=limited)


async def test_past_the_queue_for_posts_a_button_posts_instead(trial):
    await trial.start()
    parties = [Party(trial.discord.guild().channel()) for _ in range(500)]
    started = [party.start_montage() for party in parties]

    def offers():
        messages = (message for one in started for message in one.messages)
        return [message for message in messages if "Post to the channel" in message.buttons]

    await until(lambda: len(offers()) + sum(len(one.channel.public) for one in parties) == 500)
    assert 0 < len(offers()) <= 300
    party = next(one for one in parties if one.channel is offers()[0].channel)
    assert "A montage begins" in (await party.gm.tap("Post to the channel", offers()[0])).public


async def test_one_members_flood_is_refused_and_starves_nobody(trial, sized, figures):
    await trial.start(MEMBER_RATE=1)
    flooded, quiet = await trial.parties(2)
    pest, neighbour = flooded.players[:2]
    flood = [pest.slash("roll", dice="1d20") for _ in range(sized(300, 1000))]
    others = [member.slash("roll", dice="1d6") for member in (neighbour, *quiet.players)]
    await asyncio.gather(*map(finished, flood + others))
    assert all(map(says_saved, others))
    refused = [one for one in flood if "faster than I take them" in one.private]
    assert len(refused) > len(flood) / 2
    await trial.settle()
    figures(flood=len(flood), **await trial.audit([flooded, quiet]))
