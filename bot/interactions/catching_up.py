"""An interaction at a table where something is still untold."""

import asyncio

from bot.interactions.access import known_obstacle
from bot.interactions.components import read_custom_id
from bot.interactions.late import entry_of, given_up_on_a_bug, own_lines, tell_table
from bot.interactions.reply import Reply
from bot.interactions.visit import Visit
from bot.views.controls import PostStory
from bot.views.fitting import fit
from bot.views.layout import Message

_WAITED_FOR = 1.0
"""Seconds, of the interaction's three. So the earlier result comes first, if it can."""


class CatchingUp:
    def __init__(self, visit: Visit, reply: Reply) -> None:
        self._visit = visit
        self._reply = reply
        self._owed = visit.desk.owed
        self._table_id = visit.address.channel_id
        self._posting = asyncio.create_task(self._post())

    async def _post(self) -> None:
        visit = self._visit
        await self._owed.read(self._table_id)
        self._owed.lapse(self._table_id, visit.interaction.id)
        if isinstance(read_custom_id(visit.interaction.custom_id or ""), PostStory):
            return  # It is about to do just that.
        if not known_obstacle(visit.interaction, visit.say, backstage=visit.venue.backstage):
            await tell_table(visit.desk, visit.address)

    async def before(self) -> None:
        await asyncio.wait([self._posting], timeout=_WAITED_FOR)

    async def after(self, *, refused: bool) -> None:
        """Once the interaction has had its own answer, which these follow."""
        visit, reply = self._visit, self._reply
        await self._posting
        if reply.in_public and not visit.left_the_table:
            await tell_table(visit.desk, visit.address, (reply, visit.venue.channel.channel_id))
        if reply.can_follow:
            async with self._owed.lock(self._table_id, visit.actor.id):
                await self._tell_actor(refused=refused)

    async def _tell_actor(self, *, refused: bool) -> None:
        """A retry may be refused before it is known for one, as when its check has since closed."""
        visit, owed, table_id, say = self._visit, self._owed, self._table_id, self._visit.say
        for note in owed.left_at(table_id):
            if note.actor != visit.actor.id or note.origin.interaction_id >= visit.interaction.id:
                continue
            entry = await entry_of(visit.desk, table_id, note)
            if entry and (note.secret or (note.unanswered and (refused or not entry.story.news))):
                with given_up_on_a_bug(visit.desk, table_id, note):
                    lines = own_lines(entry, note.actor, visit.record, say)
                message = Message([say("told-late.own"), *lines])
                await self._reply.private(fit(message, say, private=True))
                owed.change(table_id, note, secret=False, unanswered=False)
            elif visit.committed:
                owed.change(table_id, note, unanswered=False)  # They have moved on.
