"""`doctor --channel`: posts, edits and deletes each sample, and says what Discord refused."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from secrets import randbits
from typing import TypeVar

import discord

from bot.interactions.components import files_of, stamp_of, stamp_on, view_of
from bot.interactions.posts import DISCORD_FAILURES
from bot.interactions.reply import again_if_cut
from bot.operating.advice import Finding
from bot.operating.network_advice import about_network
from bot.operating.samples import Sample, samples
from bot.rules.values import Language, UserId
from bot.views.layout import Block, Message
from bot.views.wording import Say

T = TypeVar("T")

_NO_TABLE = 987_654_321
"""No channel has this id, so the router refuses a tap on what has its stamp."""
_MESSAGE_GONE, _NO_PERMISSION = 10008, 50013
_REPORT = "That is a fault in Sandglass: please report this line."
_REOPEN = "The thread is archived or locked. Reopen it, or choose another channel."
_OF_THE_CHANNEL = {
    10003: "There is no such channel. Choose Copy Link in the channel's menu, and give that.",
    50001: (
        "The bot can't see the channel. Invite it to the server by the link above, and allow it "
        "View Channel there. In a private thread, @mention it once."
    ),
    50008: "That is a forum or a category. Choose a text channel, a thread or a forum's post.",
    _NO_PERMISSION: (
        "Allow the bot Send Messages in the channel's permissions, or for a thread Send Messages "
        "in Threads."
    ),
    50083: _REOPEN,
    160005: _REOPEN,
}
_CURES = _OF_THE_CHANNEL | {
    _MESSAGE_GONE: "Somebody, or another bot, deleted the message first.",
    200000: "An AutoMod rule blocked it. Exempt the bot's role in the server's AutoMod settings.",
    400001: "Discord has limited uploads in this server. Try another.",
}


async def rehearse(bot: discord.Client, channel_id: int) -> AsyncIterator[Finding]:
    assert bot.user is not None
    member = UserId(str(bot.user.id))
    for sample in samples(member, bot.user.display_avatar.url, Say(Language.EN)):
        trial = _Trial(bot, channel_id, sample)
        running = asyncio.create_task(trial.run())
        try:
            await asyncio.shield(running)
        finally:
            # Ctrl-C between a post and its deletion would leave it there.
            await running
        yield Finding(sample.name, not trial.faults, " ".join(trial.faults) or trial.outcome)
        if trial.is_the_last:
            yield Finding("Channel", False, "The rest was not tried. Run this again after the fix.")
            return


class _Trial:
    def __init__(self, bot: discord.Client, channel_id: int, sample: Sample) -> None:
        self._bot = bot
        self._channel = bot.get_partial_messageable(channel_id)
        self._sample = sample
        self._stamp = stamp_of(_NO_TABLE, channel_id, era=0)
        self.faults: list[str] = []
        self.outcome = "posted, edited and deleted"
        self.is_the_last = False
        """The next would fail in the same way, or be left behind too."""

    async def run(self) -> None:
        if message := await self._post():
            try:
                await self._check(message)
                await self._edit(message)
            finally:
                await self._delete(message)

    def _view(self, message: Message) -> discord.ui.LayoutView:
        return view_of(_disabled(message), self._stamp)

    async def _post(self) -> discord.Message | None:
        posted = self._sample.posted
        # Discord posts one message for one nonce, so a second try finds a first that went through.
        send = partial(self._channel.send, view=self._view(posted), nonce=randbits(64), silent=True)
        try:
            return await _twice(lambda: send(files=files_of(posted)))
        except DISCORD_FAILURES as error:
            code = _code_of(error)
            if posted.file and code == _NO_PERMISSION:
                self.outcome = (
                    "not tried, as it takes Attach Files here. In play the bot needs no such "
                    "permission: its files are in private answers"
                )
                return None
            self.faults.append(_about("post", error))
            self.is_the_last = code is None or code in _OF_THE_CHANNEL
            if code is None:
                self.faults.append("If the post did appear, delete it by hand.")
            return None

    async def _check(self, message: discord.Message) -> None:
        if stamp_on(message) != self._stamp:
            self.faults.append(
                "Discord did not hand back the first component's id, which tells whose buttons "
                f"a message has. {_REPORT}"
            )
        if file := self._sample.posted.file:
            files = (one for one in message.components if isinstance(one, discord.FileComponent))
            try:
                copies = [await self._bot.http.get_from_cdn(one.media.url) for one in files]
            except DISCORD_FAILURES as error:
                self.faults.append(f"The download failed. {about_network(error)}")
                return
            if copies != [file.data]:
                self.faults.append("The file came back changed. Check any proxy or antivirus.")
            self.outcome = "posted, downloaded, edited and deleted"

    async def _edit(self, message: discord.Message) -> None:
        edited = self._sample.edited
        edit = partial(
            self._channel.get_partial_message(message.id).edit,
            view=self._view(edited),
            allowed_mentions=discord.AllowedMentions.none(),
        )
        try:
            await again_if_cut(lambda: edit(attachments=files_of(edited)))
        except DISCORD_FAILURES as error:
            self.faults.append(_about("edit", error))

    async def _delete(self, message: discord.Message) -> None:
        try:
            with suppress(discord.NotFound):
                await _twice(message.delete)
        except DISCORD_FAILURES as error:
            self.faults.append(f"{_about('deletion', error)} Delete message {message.id} by hand.")
            self.is_the_last = True


async def _twice(request: Callable[[], Awaitable[T]]) -> T:
    """Again if it is unknown what Discord did, so that no message is lost track of."""
    try:
        return await request()
    except DISCORD_FAILURES as error:
        if _code_of(error) is not None:
            raise
    return await request()


def _disabled(message: Message) -> Message:
    """So that no tap reaches the channel's real table, even if Discord should drop the stamp."""

    def off(block: Block) -> Block:
        return [one.but(disabled=True) for one in block] if isinstance(block, list) else block

    panel = message.panel and message.panel.but(blocks=[*map(off, message.panel.blocks)])
    return message.but(rows=[*map(off, message.rows)], panel=panel)


def _code_of(error: Exception) -> int | None:
    """None unless Discord itself said no."""
    refused = isinstance(error, discord.HTTPException) and error.status < 500
    return (getattr(error, "code", 0) or None) if refused else None


def _about(step: str, error: Exception) -> str:
    if (code := _code_of(error)) is None:
        return f"The {step} failed. {about_network(error)}"
    words = " ".join(getattr(error, "text", "").split())
    return f"Discord refused the {step} with code {code} ({words}). {_CURES.get(code, _REPORT)}"
