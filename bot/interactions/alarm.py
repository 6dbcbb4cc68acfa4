"""What no interaction prompts: reminders, erasures, and at a start what was left untold.

With nothing due, no task runs.
"""

import asyncio
import logging

from bot.interactions.boundary import catch_up, log_bug
from bot.interactions.components import stamp_of
from bot.interactions.desk import Desk
from bot.interactions.late import tell_table
from bot.interactions.posts import DISCORD_FAILURES, Post, failure_text
from bot.rules.public import PublicTable
from bot.rules.values import Language, Refusal
from bot.tables.record import Address
from bot.tables.schedule import Nudge, Schedule
from bot.views.boards import board_of, ping
from bot.views.fitting import fit
from bot.views.layout import Message
from bot.views.wording import Say

log = logging.getLogger(__name__)

_RETRY_AFTER = 60
_TABLES_TOLD_AT_ONCE = 8
_PAUSE_BETWEEN_REMINDERS = 0.1


class Alarm:
    def __init__(self, desk: Desk, schedule: Schedule) -> None:
        self._desk = desk
        self._schedule = schedule
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: int | None = None
        self._ringing: asyncio.Task[None] | None = None
        self._telling: asyncio.Task[None] | None = None
        self._closed = False

    def start(self) -> None:
        """Only once it is known which servers have the bot, or one that is back might be erased."""
        self._desk.tables.on_due = self.set
        self.set(self._desk.tables.clock())
        self._telling = self._telling or asyncio.create_task(self._tell_what_is_owed())

    async def _tell_what_is_owed(self) -> None:
        async def tell(address: Address) -> None:
            async with few:
                await catch_up(tell_table(self._desk, address))

        few = asyncio.Semaphore(_TABLES_TOLD_AT_ONCE)
        owed, posts = self._desk.owed.unread(), self._desk.posts
        await asyncio.gather(*(tell(one) for one in owed if posts.can_reach(one.guild_id)))

    def set(self, due: int) -> None:
        """Ring at that time, or sooner if something else is due."""
        if self._closed or (self._set_for is not None and self._set_for <= due):
            return
        if self._timer:
            self._timer.cancel()
        self._set_for = due
        delay = max(0, due - self._desk.tables.clock())
        self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._set_for = None
        self._ringing = asyncio.create_task(self._do_what_is_due(self._ringing))

    async def _do_what_is_due(self, previous: asyncio.Task[None] | None) -> None:
        if previous:
            await previous
        due: int | None = self._desk.tables.clock() + _RETRY_AFTER
        try:
            await self._schedule.erase_due()
            await self._remind_all()
            due = await self._schedule.next_due()
        except Refusal as refusal:
            log.warning("Reminders and erasures must wait: %s", refusal.__cause__)
        except Exception as error:  # noqa: BLE001
            log_bug(error)
        if due is not None:
            self.set(due)

    async def _remind_all(self) -> None:
        for at, channel_id in enumerate(await self._schedule.channels_to_remind()):
            if self._closed:
                return
            await asyncio.sleep(_PAUSE_BETWEEN_REMINDERS if at else 0)
            for nudge in await self._schedule.take_reminders(channel_id):
                await self._remind(nudge)

    async def _remind(self, nudge: Nudge) -> None:
        table, posts, table_id = nudge.record.table, self._desk.posts, nudge.address.channel_id
        say = Say(table.settings.language or Language.EN)
        board, members, version = nudge.wait.board, nudge.wait.members, nudge.record.version
        parts = fit(Message(panel=board_of(board, PublicTable(table), say)), say, private=False)
        for channel_id in nudge.channels if posts.can_reach(nudge.address.guild_id) else ():
            try:
                stamp = stamp_of(table_id, channel_id, self._desk.tables.era_of(nudge.record))
                sent = await posts.send(channel_id, parts, stamp)
                post = Post(
                    table_id, channel_id, sent, stamp, version, Message(), board=board, repeats=True
                )
                posts.board_moved(board, post, say)
                await posts.ping(channel_id, ping("reminder", {nudge.kind: members}, say), members)
            except DISCORD_FAILURES as error:
                log.warning("A reminder was not delivered: %s", failure_text(error))
            else:
                await self._desk.tables.note_board(nudge.address, nudge.record, board, channel_id)
                return

    async def close(self) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        await asyncio.gather(*filter(None, (self._ringing, self._telling)), return_exceptions=True)
