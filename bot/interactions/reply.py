"""Answering one interaction: in time, in the right place, and never a secret in public."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from bot.interactions.components import files_of, view_of
from bot.rules.values import UserId
from bot.views.layout import Message

T = TypeVar("T")

DEFER_AFTER = 1.8
"""Seconds. Discord allows three for the first response, counted from before the event arrived."""

_ALREADY_ANSWERED = 40060
_EXPIRED = (10015, 10062, 50027)


def mentions_of(members: Iterable[UserId]) -> discord.AllowedMentions:
    users = [discord.Object(int(member)) for member in dict.fromkeys(members)]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


async def again_if_cut(request: Callable[[], Awaitable[T]]) -> T:
    """For a request that Discord will not carry out twice."""
    try:
        return await request()
    except aiohttp.ClientConnectionError:
        return await request()


class Reply:
    """A late answer is deferred privately, since the first response fixes who sees it.

    After an answer that failed, another can be given in its place.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._deferral: asyncio.Task[object] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)
        self._answered = False
        self._by_form = False
        self.stamp = 0
        """Of the table that the channel plays, once that is known."""
        self.in_public = False
        self.posted: int | None = None
        """The last message of a public answer."""
        self._hopeless: discord.HTTPException | None = None
        tapped = interaction.message
        self.on_private_message = tapped is not None and tapped.flags.ephemeral

    def _defer(self) -> None:
        deferring = partial(self._interaction.response.defer, ephemeral=True, thinking=True)
        self._deferral = asyncio.create_task(self._respond(deferring))

    def answered(self) -> bool:
        return self._answered

    @property
    def can_follow(self) -> bool:
        """Nothing follows a form."""
        return self._answered and not self._by_form

    @property
    def webhook(self) -> discord.Webhook:
        return self._interaction.followup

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
        for part in parts:
            if self.claim():
                await self._respond(partial(self._open_privately, part, replace=replace))
            elif not self._answered:
                await self._finish_deferral(part)
            else:
                await self._follow_privately(part)
            self._answered = True

    async def _follow_privately(self, part: Message) -> None:
        """By one of Discord's pages a follow-up has components or a file, and never both."""
        with self._while_there_is_hope():
            await self.webhook.send(view=view_of(part.but(file=None), self.stamp), ephemeral=True)
            if part.file:
                await self.webhook.send(files=files_of(part), ephemeral=True)

    async def public(self, parts: Sequence[Message]) -> int | None:
        """After a true `claim`. Gives the id of the last message, if Discord told it."""
        interaction = self._interaction
        first = await self._respond(
            lambda: interaction.response.send_message(view=view_of(parts[0], self.stamp))
        )
        self._answered = self.in_public = True
        message_id = first.message_id if first else None
        self.posted = await self.follow_in_public(parts[1:]) if parts[1:] else message_id
        return self.posted

    async def follow_in_public(self, parts: Sequence[Message]) -> int:
        """After an answer in public. Gives the id of the last message."""
        for part in parts:
            with self._while_there_is_hope():
                sent = await self.webhook.send(view=view_of(part, self.stamp), wait=True)
        return sent.id

    async def in_place(self, message: Message) -> None:
        """After a true `claim`, on a public message."""
        await self._respond(
            partial(self._interaction.response.edit_message, view=view_of(message, self.stamp))
        )
        self._answered = self.in_public = True

    async def ping(self, text: str, members: Iterable[UserId]) -> None:
        """After an answer in public."""
        with self._while_there_is_hope():
            await self._interaction.followup.send(text, allowed_mentions=mentions_of(members))

    async def reset_menu(self) -> None:
        """Picking an option again sends nothing, until its message has been edited."""
        data: Mapping[str, Any] = self._interaction.data or {}
        tapped = self._interaction.message
        if data.get("values") and tapped and self.on_private_message and self.claim():
            view = discord.ui.LayoutView.from_message(tapped, timeout=None)
            view.stop()
            await self._respond(partial(self._interaction.response.edit_message, view=view))
            self._answered = True

    async def form(self, modal: discord.ui.Modal) -> None:
        """After a true `claim`."""
        await self._respond(partial(self._interaction.response.send_modal, modal))
        self._answered = self._by_form = True

    async def _open_privately(self, part: Message, *, replace: bool) -> None:
        response, view, files = (
            self._interaction.response,
            view_of(part, self.stamp),
            files_of(part),
        )
        if replace and self.on_private_message:
            await response.edit_message(view=view, attachments=files)
        else:
            await response.send_message(view=view, files=files, ephemeral=True)

    async def _finish_deferral(self, part: Message) -> None:
        assert self._deferral is not None
        try:
            await self._deferral
        except Exception:
            self._deferral = None
            raise
        with self._while_there_is_hope():
            edit = self._interaction.edit_original_response
            await again_if_cut(
                lambda: edit(view=view_of(part, self.stamp), attachments=files_of(part))
            )

    async def _respond(self, request: Callable[[], Awaitable[T]]) -> T | None:
        """None if an earlier try went through, and only Discord's word of it was lost."""
        try:
            with self._while_there_is_hope():
                return await again_if_cut(request)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ANSWERED:
                raise
            return None

    @contextmanager
    def _while_there_is_hope(self) -> Iterator[None]:
        """discord.py gives up on a 429 or a 5xx only after five tries, which is enough."""
        if self._hopeless:
            raise self._hopeless
        try:
            yield
        except discord.HTTPException as error:
            if error.code in _EXPIRED or error.status == 429 or error.status >= 500:
                self._hopeless = error
            raise
