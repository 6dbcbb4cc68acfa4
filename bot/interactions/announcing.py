"""Getting a public post into the channel, by whichever way is open."""

import logging
from collections.abc import Sequence

import discord

from bot.interactions.caller import missing_permission
from bot.interactions.components import texts_on
from bot.interactions.desk import Desk
from bot.interactions.posts import DISCORD_FAILURES, failure_text
from bot.interactions.reply import Reply
from bot.rules.values import Board
from bot.tables.record import Address, Record
from bot.tables.steps import Step
from bot.views.controls import PostStory
from bot.views.fitting import fit
from bot.views.layout import Button, Message, Style
from bot.views.markup import Markup
from bot.views.wording import Say

log = logging.getLogger(__name__)

_WHY_NOT_POSTED = {
    50001: "no-access",
    50013: "no-access",
    50083: "thread-closed",
    160005: "thread-closed",
    200000: "automod",
}


class Announcer:
    def __init__(
        self, interaction: discord.Interaction, desk: Desk, reply: Reply, address: Address
    ) -> None:
        self._interaction = interaction
        self._desk = desk
        self._reply = reply
        self._address = address

    async def reply(self, step: Step, post: Message, say: Say, *, in_place: bool) -> bool:
        """As the interaction's own answer. False if that is too late, or Discord refuses it."""
        if not self._reply.claim():
            return False
        try:
            if in_place and (updated := self._updated_board(step, post, say)):
                await self._reply.in_place(updated)
                return True
            parts = fit(post, say, private=False)
            message_id = await self._reply.public(parts, step.pings)
        except DISCORD_FAILURES as error:
            log.warning("An answer failed: %s", failure_text(error))
            return False
        self._moved(step.record, step.entry.story.board, parts, message_id, say, as_reply=True)
        return True

    async def show(self, record: Record, board: Board | None, post: Message, say: Say) -> None:
        parts = fit(post, say, private=False)
        self._moved(record, board, parts, await self._reply.public(parts, ()), say, as_reply=True)

    async def send(self, step: Step, post: Message, say: Say) -> None:
        """As a plain message. If the bot cannot send one, the actor gets a button that posts it."""
        if permission := missing_permission(self._interaction):
            why = say("permission-missing", permission=say(f"permission-{permission}"))
        elif self._desk.posts.backed_up:
            why = say("not-posted-busy")
        else:
            parts = fit(post, say, private=False)
            try:
                message_id = await self._desk.posts.send(
                    self._address.channel_id, parts, step.pings
                )
            except DISCORD_FAILURES as error:
                log.warning("A post failed: %s", failure_text(error))
                why = say(f"not-posted-{_WHY_NOT_POSTED.get(getattr(error, 'code', 0), 'other')}")
            else:
                self._moved(step.record, step.entry.story.board, parts, message_id, say)
                return
        button = Button(say.plain("button-post"), PostStory(step.record.stories), Style.PRIMARY)
        await self._reply.private([Message([say("not-posted"), why], [[button]])])

    def _updated_board(self, step: Step, post: Message, say: Say) -> Message | None:
        """The tapped post with its own result and the new board, if nothing else is to be said."""
        tapped = self._interaction.message
        if tapped is None or post.panel is None or step.pings or len(step.entry.story.news) > 1:
            return None
        result = [Markup(text) for text in texts_on(tapped)]
        parts = fit(Message(result, panel=post.panel), say, private=False)
        return parts[0] if len(parts) == 1 else None

    def _moved(
        self,
        record: Record,
        board: Board | None,
        parts: Sequence[Message],
        message_id: int | None,
        say: Say,
        *,
        as_reply: bool = False,
    ) -> None:
        if board is not None and message_id is not None:
            self._desk.posts.board_moved(
                board,
                self._address.channel_id,
                message_id,
                record.version,
                parts[-1],
                say,
                webhook=self._interaction.followup if as_reply else None,
                shed=self._desk.busy,
            )
