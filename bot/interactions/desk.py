"""What all interactions share: the tables, and the rules of admission."""

import asyncio
from collections import Counter
from contextlib import suppress
from datetime import datetime
from operator import attrgetter
from typing import Protocol, cast

import discord
from cachetools import FIFOCache, LRUCache, TTLCache

from bot.interactions.budget import Budget
from bot.interactions.owed import Owed
from bot.interactions.posts import Post, Posts
from bot.rules.play import Command
from bot.rules.values import Refusal
from bot.tables.record import Address, Record
from bot.tables.tables import Tables
from bot.views.adventure.preview import Preview
from bot.views.exploration.lists import WaitingLists
from bot.views.forms import Draft

MEMBER_RATE = 25.0
"""Interactions a second: far more than a person makes, and a small share of what the bot can do."""
MEMBER_BURST_SECONDS = 20

_REMEMBERED = 4000
_BUSY = 8
_NOTE_AFTER = 60
_DRAFTS, _OFFERS, _DRAFT_SECONDS = 500, 500, 3600
_PREVIEWED_CHARACTERS, _LISTED_CHARACTERS = 6_000_000, 8_000_000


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
        self.owed = Owed(client, tables)
        self.in_hand = 0
        self.outcomes: Counter[str] = Counter()
        """How many interactions were answered, refused, failed or repeated."""
        self.drafts: TTLCache[tuple[int, str], Draft] = TTLCache(_DRAFTS, _DRAFT_SECONDS)
        """Forms that were refused, or wait for a second page or a yes, by member and key."""
        self.mentions: dict[str, str] = {}
        """What makes each command clickable, by its name in any language."""
        self.offers: TTLCache[tuple[int, str, int], list[Command]] = TTLCache(
            _OFFERS, _DRAFT_SECONDS
        )
        """The commands behind a question's buttons, by table, member and key."""
        self.previews: TTLCache[tuple[int, str], Preview] = TTLCache(
            _PREVIEWED_CHARACTERS, _DRAFT_SECONDS, getsizeof=attrgetter("size")
        )
        """The adventure that each member last sent to each table."""
        self.lists: TTLCache[tuple[int, str, int], WaitingLists] = TTLCache(
            _LISTED_CHARACTERS, _DRAFT_SECONDS, getsizeof=attrgetter("size")
        )
        """By table, member and upload."""
        self.posted: LRUCache[int, datetime] = LRUCache(_REMEMBERED)
        """When each button that only posts last did so."""
        self._member_rate = member_rate
        self._budgets: LRUCache[int, Budget] = LRUCache(_REMEMBERED)
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self.closing = False
        self._idle = asyncio.Event()
        self._unnoted: dict[tuple[Address, int], asyncio.TimerHandle] = {}
        self._noting: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return self.in_hand > _BUSY

    def is_repeat(self, interaction_id: int) -> bool:
        """Discord may deliver an event twice. The journal catches those forgotten here."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        return False

    def will_suggest(self, interaction_id: int) -> bool:
        """A stop does not wait for suggestions, so none is begun during one."""
        return not (self.closing or self.is_repeat(interaction_id))

    def admit(self, member_id: int) -> None:
        if self.closing:
            raise Restarting
        if member_id not in self._budgets:
            rate = self._member_rate
            self._budgets[member_id] = Budget(rate, rate * MEMBER_BURST_SECONDS)
        if not self._budgets[member_id].spend():
            raise TooFast

    def begin(self) -> None:
        self.in_hand += 1

    def end(self, outcome: str) -> None:
        self.in_hand -= 1
        self.outcomes[outcome] += 1
        if self.closing and not self.in_hand:
            self._idle.set()

    def keep_post(self, address: Address, serial: int, post: Post, record: Record) -> None:
        """Most are over within a minute, so only the rest are stored, and all of them at a stop."""
        post.waits = True
        address = Address(address.channel_id, address.guild_id)  # The same from every channel.
        self.posts.waiting[address.channel_id, serial] = post
        if timer := self._unnoted.pop((address, serial), None):
            timer.cancel()
        if serial in record.waiting and record.waiting[serial].message_id != post.message_id:
            later = asyncio.get_running_loop().call_later
            self._unnoted[address, serial] = later(_NOTE_AFTER, self._note, address, serial)

    def forget_table(self, table_id: int) -> None:
        """A new table there counts its versions and serials from the start."""
        self.posts.forget(table_id)
        self.owed.forget_table(table_id)

    def _note(self, address: Address, serial: int) -> None:
        async def note(post: Post) -> None:
            with suppress(Refusal):  # The result is then posted anew.
                await self.tables.note_post(address, serial, post.channel_id, post.message_id)

        self._unnoted.pop((address, serial)).cancel()
        if post := self.posts.waiting.get((address.channel_id, serial)):
            self._noting.add(task := asyncio.create_task(note(post)))
            task.add_done_callback(self._noting.discard)

    async def close(self) -> None:
        """Turn new interactions away, and finish those in hand."""
        self.closing = True
        while self.in_hand:
            self._idle.clear()
            await self._idle.wait()
        for address, serial in list(self._unnoted):
            self._note(address, serial)
        await asyncio.gather(self.posts.close(), self.owed.close(), *self._noting)


class HasDesk(Protocol):
    desk: Desk


def desk_of(interaction: discord.Interaction) -> Desk:
    return cast(HasDesk, interaction.client).desk
