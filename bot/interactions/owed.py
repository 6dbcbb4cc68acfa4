"""Which stored actions somebody has yet to hear of: the table, or the member who acted."""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache
from discord.http import Route

from bot.interactions.posts import DISCORD_FAILURES, TOKEN_SECONDS
from bot.rules.values import UserId
from bot.tables.record import Address
from bot.tables.tables import Tables
from bot.tables.untold import Untold

_GIVEN_UP_AFTER = timedelta(seconds=3)
"""Then Discord tells the member that the bot did not respond."""
_RETRIED_WITHIN = timedelta(days=1)
_ASKED_FOR = 1.5
"""Seconds."""
_MOST_AT_A_TABLE = 20
"""The log has any that are older."""
_REMEMBERED = 1000
_UNKNOWN_MESSAGE = 10008


class Owed:
    """Each action's note is stored with it. Here it is kept until there is nobody left to tell."""

    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        self._stored = tables.untold
        self._left: dict[int, dict[int, Untold]] = {}
        """By table and interaction."""
        self._in_hand: dict[int, dict[int, tuple[Untold, Callable[[], bool]]]] = {}
        """Those whose interaction is still at work, and whether it has been answered."""
        self._unread: dict[int, Address] = {}
        """Tables that may have stored notes of which nothing is known here."""
        self._locks: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()
        self.posted_late: LRUCache[tuple[int, int, int], None] = LRUCache(_REMEMBERED)
        """By table, era and the number of the story."""

    def doubt(self, address: Address) -> None:
        """At a start, or after a commit whose outcome is unknown."""
        self._unread[address.channel_id] = address

    def unread(self) -> list[Address]:
        return list(self._unread.values())

    def any_at(self, table_id: int) -> bool:
        return table_id in self._left or table_id in self._unread

    def left_at(self, table_id: int) -> list[Untold]:
        return sorted(self._left.get(table_id, {}).values(), key=lambda note: note.version)

    def lock(self, table_id: int, purpose: str) -> asyncio.Lock:
        return self._locks.setdefault((table_id, purpose), asyncio.Lock())

    def begin(self, table_id: int, note: Untold, answered: Callable[[], bool]) -> None:
        self._in_hand.setdefault(table_id, {})[note.origin.interaction_id] = note, answered

    def end(
        self,
        table_id: int,
        interaction_id: int,
        *,
        posted: bool,
        edited_in: tuple[int, ...],
        shown: bool,
    ) -> None:
        """`posted` if the table has its part, and `shown` if the actor has theirs."""
        note, answered = self._in_hand[table_id].pop(interaction_id)
        if not self._in_hand[table_id]:
            del self._in_hand[table_id]
        self._keep(
            table_id,
            note.but(
                story=0 if posted else note.story,
                edited_in=edited_in,
                unanswered=note.unanswered and not answered(),
                secret=note.secret and not shown,
            ),
        )

    def change(self, table_id: int, note: Untold, **changes: object) -> None:
        """Of the note as it is by now, if it is still there."""
        key = note.origin.interaction_id
        if in_hand := self._in_hand.get(table_id, {}).get(key):
            self._in_hand[table_id][key] = in_hand[0].but(**changes), in_hand[1]
        elif now := self._left.get(table_id, {}).get(key):
            self._keep(table_id, now.but(**changes))

    def drop(self, table_id: int, note: Untold) -> None:
        self.change(table_id, note, story=0, unanswered=False, secret=False)

    def forget_member(self, table_id: int, member: UserId) -> None:
        for note in self.left_at(table_id):
            if note.actor == member:
                self.change(table_id, note, actor=None, unanswered=False, secret=False)

    def forget_table(self, table_id: int) -> None:
        self._left.pop(table_id, None)

    def _keep(self, table_id: int, note: Untold) -> None:
        self._stored.keep(table_id, note)
        key = note.origin.interaction_id
        if not note.settled:
            self._left.setdefault(table_id, {})[key] = note
            for old in self.left_at(table_id)[:-_MOST_AT_A_TABLE]:
                self.drop(table_id, old)
        elif (left := self._left.get(table_id)) and left.pop(key, None) and not left:
            del self._left[table_id]

    def retried(self, table_id: int, actor: UserId, kind: str, by: int) -> Untold | None:
        """The action that this interaction would repeat, from a member who saw it fail."""
        slow = (
            note
            for note, answered in self._in_hand.get(table_id, {}).values()
            if not answered() and _between(note, by) >= _GIVEN_UP_AFTER
        )
        for note in (*self._left.get(table_id, {}).values(), *slow):
            if note.unanswered and (note.actor, note.kind) == (actor, kind):
                return note
        return None

    def lapse(self, table_id: int, now: int) -> None:
        """`now` is an interaction's id."""
        for note in self.left_at(table_id):
            if note.unanswered and _between(note, now) > _RETRIED_WITHIN:
                self.change(table_id, note, unanswered=False)

    async def read(self, table_id: int) -> None:
        """Take in its stored notes, if they are in doubt."""
        if table_id not in self._unread:
            return
        async with self.lock(table_id, "reading"):
            if table_id not in self._unread:
                return
            async with self._tables.lock(table_id):  # No action is between its commit and `begin`.
                known = {*self._left.get(table_id, ()), *self._in_hand.get(table_id, ())}
                stored = await self._stored.of(table_id)
            new = [note for note in stored if note.origin.interaction_id not in known]
            for note in await asyncio.gather(*map(self._as_discord_has_it, new)):
                self._keep(table_id, note.but(origin=note.origin.but(token="")))
            del self._unread[table_id]

    async def _as_discord_has_it(self, note: Untold) -> Untold:
        """The bot may have died after its answer and before it could note that.

        Where Discord cannot say, a result is better told twice than never.
        """
        age = discord.utils.utcnow() - discord.utils.snowflake_time(note.origin.interaction_id)
        if not note.origin.token or age.total_seconds() > TOKEN_SECONDS:
            return note
        route = Route(
            "GET",
            "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
            webhook_id=self._client.application_id,
            webhook_token=note.origin.token,
        )
        try:
            answer = await asyncio.wait_for(self._client.http.request(route), _ASKED_FOR)
        except DISCORD_FAILURES as error:
            deleted = getattr(error, "code", 0) == _UNKNOWN_MESSAGE
            return note.but(unanswered=False) if deleted else note
        flags = discord.MessageFlags._from_value(answer.get("flags", 0))
        if flags.loading:
            return note
        if flags.ephemeral:
            return note.but(unanswered=False, secret=False)
        # An answer that is older than its interaction is an edit, which a post may have to follow.
        is_edit = int(answer["id"]) < note.origin.interaction_id
        return note.but(unanswered=False, story=note.story if is_edit and note.posts else 0)

    async def close(self) -> None:
        await self._stored.close()


def _between(note: Untold, interaction_id: int) -> timedelta:
    time_of = discord.utils.snowflake_time
    return time_of(interaction_id) - time_of(note.origin.interaction_id)
