"""Linked channels that act at once, while a link comes and goes between their actions."""

import asyncio
import random
from collections import Counter

import pytest

from bot.rules.exploration.pacing import Advance
from bot.rules.games import resolve
from bot.rules.table import Table
from bot.tables.record import decode_record
from tests.db.steps import execute
from tests.rules.montage.game import GM
from tests.wire.audit import check_whole
from tests.wire.party import MARK, finished, mark
from tests.wording import says


def clock_after(advances):
    table = Table()
    for _ in range(advances):
        table = resolve(table, Advance(), GM, lambda sides: sides).table
    return table.exploration.hours, table.exploration.tokens


class Campaign:
    """The second channel is always linked to the first, and the third now and then."""

    def __init__(self, guild):
        self.game, self.dice, self.scene = self.channels = [guild.channel() for _ in range(3)]
        self.gm = self.game.member("Gwen")
        self.sent = []

    async def begin(self):
        for channel in (self.game, self.scene):
            await finished(self.gm.at(channel).slash("table gm"))
        await finished(self.gm.at(self.dice).slash("table link", channel=self.game))

    async def play(self, actions, chance):
        hands = asyncio.gather(*(self._hand(one, actions, chance) for one in self.channels * 2))
        gm, self.changes = self.gm.at(self.scene), 0
        while not hands.done():
            linked = await finished(gm.slash("table link", channel=self.game))
            assert "is linked" in linked.private or "now plays" in linked.public
            await asyncio.sleep(chance.uniform(0, 0.05))
            unlinked = await finished(gm.slash("table unlink"))
            assert "Unlinked" in unlinked.private or "has unlinked" in unlinked.public
            await asyncio.sleep(chance.uniform(0, 0.05))
            self.changes += 2
        await hands

    async def _hand(self, channel, actions, chance):
        for _ in range(actions):
            note = mark()
            await finished(self.gm.at(channel).slash("time advance", note=note))
            self.sent.append((channel, note))
            await asyncio.sleep(chance.uniform(0, 0.03))

    async def audit(self, location):
        stored = {}
        for channel in self.channels:
            where = f"WHERE channel_id = {channel.id}"
            entries = await execute(location, f"SELECT entry FROM journal {where}")
            stored[channel] = [one for (entry,) in entries for one in MARK.findall(entry.decode())]
            for (state,) in await execute(location, f"SELECT state FROM tables {where}"):
                clock = decode_record(state, None).table.exploration
                assert (clock.hours, clock.tokens) == clock_after(len(stored[channel]))
            told = [one for post in channel.public for one in MARK.findall(post.text)]
            assert Counter(told) == Counter(note for at, note in self.sent if at is channel)
        assert Counter(stored[self.game] + stored[self.scene]) == Counter(n for _, n in self.sent)
        from_scene = {note for at, note in self.sent if at is self.scene}
        assert set() < set(stored[self.scene]) < from_scene
        assert stored[self.dice] == []


async def play_on_two_shards(trial, sized, figures):
    campaigns = [Campaign(trial.discord.guild(number % 2)) for number in range(sized(2, 8))]
    await asyncio.gather(*(one.begin() for one in campaigns))
    chance = random.Random(15)
    await asyncio.gather(*(one.play(sized(25, 400), chance) for one in campaigns))

    here, abroad = campaigns[:2]
    stranger = here.gm.at(abroad.game.guild.channel())
    for command in ("table link", "table copy"):
        refused = await finished(stranger.slash(command, channel=here.game))
        assert says("in-another-server").found_in(refused.private)

    assert {await process.stop() for process in trial.discord.processes} == {0}
    await check_whole(trial.location)
    for one in campaigns:
        await one.audit(trial.location)
    figures(
        actions=sum(len(one.sent) for one in campaigns),
        links_and_unlinks=sum(one.changes for one in campaigns),
    )


async def test_each_action_counts_once_on_sqlite(trial, sized, figures):
    await trial.start(1, SHARD_COUNT=2)
    await play_on_two_shards(trial, sized, figures)


@pytest.mark.postgres
async def test_each_action_counts_once_with_a_process_for_each_shard(
    postgres_url, trial, sized, figures
):
    trial.url = postgres_url
    await asyncio.gather(*(trial.start(one, SHARD_COUNT=2, SHARD_IDS=one) for one in (0, 1)))
    await play_on_two_shards(trial, sized, figures)
