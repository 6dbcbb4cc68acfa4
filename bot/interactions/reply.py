"""Answering one interaction: in time, in the right place, and never a secret in public."""

import asyncio
from collections.abc import Sequence

import discord

from bot.interactions.components import files_of, modal_of, view_of
from bot.rules.values import UserId
from bot.views.layout import Form, Message

DEFER_AFTER = 1.8
"""Seconds. Discord allows three for the first response, counted from before the event arrived."""


def mentions_of(members: Sequence[UserId]) -> discord.AllowedMentions:
    users = [discord.Object(int(member)) for member in members]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


class Reply:
    """A late answer is deferred privately, since the first response fixes who sees it."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._deferral: asyncio.Task[object] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)
        self._answered = False
        tapped = interaction.message
        self.on_private_message = tapped is not None and tapped.flags.ephemeral

    def _defer(self) -> None:
        deferring = self._interaction.response.defer(ephemeral=True, thinking=True)
        self._deferral = asyncio.create_task(deferring)

    def claim(self) -> bool:
        """Stop the clock. True if the first response is still to be given, public or not."""
        self._timer.cancel()
        return self._deferral is None and not self._answered

    async def close(self) -> None:
        self._timer.cancel()
        if self._deferral is not None:
            await asyncio.gather(self._deferral, return_exceptions=True)

    async def private(self, parts: Sequence[Message], *, replace: bool = False) -> None:
        """With `replace`, a private message that was tapped makes way for this one."""
        interaction = self._interaction
        for part in parts:
            view, files = view_of(part), files_of(part)
            first, deferred = self.claim(), not self._answered
            self._answered = True
            if first and replace and self.on_private_message:
                await interaction.response.edit_message(view=view, attachments=files)
            elif first:
                await interaction.response.send_message(view=view, files=files, ephemeral=True)
            elif deferred and self._deferral is not None:
                await self._deferral
                await interaction.edit_original_response(view=view, attachments=files)
            else:
                await interaction.followup.send(view=view, files=files, ephemeral=True)

    async def public(self, parts: Sequence[Message], pings: Sequence[UserId]) -> int | None:
        """After a true `claim`. Gives the id of the last message."""
        self._answered = True
        interaction, mentions = self._interaction, mentions_of(pings)
        first = await interaction.response.send_message(
            view=view_of(parts[0]), allowed_mentions=mentions
        )
        message_id = first.message_id
        for part in parts[1:]:
            sent = await interaction.followup.send(
                view=view_of(part), allowed_mentions=mentions, wait=True
            )
            message_id = sent.id
        return message_id

    async def in_place(self, message: Message) -> None:
        """After a true `claim`."""
        self._answered = True
        await self._interaction.response.edit_message(view=view_of(message))

    async def form(self, form: Form) -> None:
        """After a true `claim`."""
        self._answered = True
        await self._interaction.response.send_modal(modal_of(form))
