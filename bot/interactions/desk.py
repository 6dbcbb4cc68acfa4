"""What all interactions share: the tables, and the rules of admission."""

import asyncio
from collections import Counter, OrderedDict
from time import monotonic
from typing import Protocol, cast

import discord

from bot.interactions.budget import Budget
from bot.interactions.posts import Posts
from bot.rules.values import Refusal
from bot.tables.tables import Tables

MEMBER_RATE = 25.0
"""Interactions a second: far more than a person makes, and a small share of what the bot can do."""
MEMBER_BURST_SECONDS = 20

_REMEMBERED = 4000
_BUSY = 8
_BUSY_LINGERS = 0.5
"""Seconds. Answers leave in waves, and the last of each wave would find the desk clear."""


class TooFast(Refusal):
    pass


class Restarting(Refusal):
    pass


class Desk:
    def __init__(
        self, client: discord.AutoShardedClient, tables: Tables, member_rate: float
    ) -> None:
        self.tables = tables
        self.posts = Posts(client)
        self.in_hand = 0
        self.outcomes: Counter[str] = Counter()
        """How many interactions were answered, refused, failed or repeated."""
        self._member_rate = member_rate
        self._budgets: OrderedDict[int, Budget] = OrderedDict()
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._busy_until = 0.0
        self._closing = False
        self._idle = asyncio.Event()

    @property
    def busy(self) -> bool:
        return self.in_hand > _BUSY or monotonic() < self._busy_until

    def is_repeat(self, interaction_id: int) -> bool:
        """Discord may deliver an event twice. The journal catches those forgotten here."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return False

    def will_suggest(self, interaction_id: int) -> bool:
        """A stop does not wait for suggestions, so none is begun during one."""
        return not (self._closing or self.is_repeat(interaction_id))

    def admit(self, member_id: int) -> None:
        if self._closing:
            raise Restarting
        rate = self._member_rate
        budget = self._budgets.pop(member_id, None) or Budget(rate, rate * MEMBER_BURST_SECONDS)
        self._budgets[member_id] = budget
        if len(self._budgets) > _REMEMBERED:
            self._budgets.popitem(last=False)
        if not budget.spend():
            raise TooFast

    def begin(self) -> None:
        self.in_hand += 1
        if self.in_hand > _BUSY:
            self._busy_until = monotonic() + _BUSY_LINGERS

    def end(self, outcome: str) -> None:
        self.in_hand -= 1
        self.outcomes[outcome] += 1
        if self._closing and not self.in_hand:
            self._idle.set()

    async def close(self) -> None:
        """Turn new interactions away, and finish those in hand."""
        self._closing = True
        while self.in_hand:
            self._idle.clear()
            await self._idle.wait()
        await self.posts.close()


class HasDesk(Protocol):
    desk: Desk


def desk_of(interaction: discord.Interaction) -> Desk:
    return cast(HasDesk, interaction.client).desk
