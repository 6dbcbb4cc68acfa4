"""Many tables at play at once, by command, button and form."""

import asyncio
import random

from tests.wire.loopback import until
from tests.wire.party import PLACES, mark, secret

MOST_INTERACTIONS = 500_000
_HANDS_AT_A_TABLE = 2
_LONGEST_THOUGHT = 0.1


class Load:
    """Plays for as long as its block lasts, and waits while a table's shard is down."""

    def __init__(self, discord, parties, seed):
        self._discord = discord
        self._parties = parties
        self._chance = random.Random(seed)
        self._in_flight = set()
        self.sent = self.answered = 0

    async def __aenter__(self):
        hands = self._parties * _HANDS_AT_A_TABLE
        self._hands = [asyncio.create_task(self._play(party)) for party in hands]
        return self

    async def __aexit__(self, *_):
        for hand in self._hands:
            hand.cancel()
        for ending in await asyncio.gather(*self._hands, return_exceptions=True):
            if isinstance(ending, Exception):
                raise ending

    async def goes_on(self, answers):
        enough = self.answered + answers
        await until(lambda: self.answered >= enough, f"{answers} more answers")

    def give_up(self, shard=0):
        """Spare the players their wait for a process that is dead."""
        self._discord.gateway.forget(shard)
        for interaction in self._in_flight:
            if self._discord.gateway.shard_of(interaction.channel.guild.id) == shard:
                interaction.give_up()

    async def _play(self, party):
        while self.sent < MOST_INTERACTIONS:
            await asyncio.sleep(self._chance.uniform(0, _LONGEST_THOUGHT))
            if not self._has_session(party):
                continue
            done = await self._send(self._move(party))
            if done.form and self._has_session(party):
                await self._send(done.member.submit(done, "Might", text=mark()))

    def _has_session(self, party):
        gateway = self._discord.gateway
        return gateway.shard_of(party.channel.guild.id) in gateway.sessions

    async def _send(self, interaction):
        self.sent += 1
        self._in_flight.add(interaction)
        await interaction
        self._in_flight.remove(interaction)
        self.answered += bool(interaction.response)
        return interaction

    def _move(self, party):
        gm, player = party.gm, self._chance.choice(party.players)

        def tap(member, label):
            post = party.lowest_with(label, member.channel)
            return member.tap(label, post) if post else party.make_test(player)

        moves = [
            (20, lambda: party.make_test(player)),
            (10, lambda: tap(player, "Test")),
            (10, lambda: tap(player, "Pass")),
            (15, lambda: player.slash("roll", dice="3d100")),
            (10, lambda: gm.slash("time advance", note=mark())),
            (10, lambda: tap(gm, "Noisy")),
            (5, lambda: gm.slash("ledger set", malice=self._chance.randrange(1000))),
            (4, lambda: gm.slash("complication add", text=secret())),
            (4, lambda: player.autocomplete("montage test", "skill", "cl")),
            (2, party.start_montage),
            (0.5, lambda: gm.slash("table undo")),
        ]
        if party.backstage:
            unseen, place = gm.at(party.backstage), self._chance.choice(PLACES)
            moves += [
                (6, lambda: unseen.slash("time advance", note=mark())),
                (5, lambda: unseen.slash("place enter", name=place)),
                (5, lambda: player.slash("task declare", what=f"tries door {self.sent}")),
                (4, lambda: player.slash("roll", dice=f"3d100 {secret()}", secret=True)),
                (3, lambda: gm.slash("check group", skill="Stealth", mode="half", dc=12)),
                (10, lambda: player.slash("check roll")),
            ]
        weights, makers = zip(*moves, strict=True)
        return self._chance.choices(makers, weights)[0]()
