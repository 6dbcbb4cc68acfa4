"""Reading an attached file without holding up any table."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import aiohttp
import discord

from bot.imports.limits import check_size
from bot.interactions.desk import Desk
from bot.interactions.posts import DISCORD_FAILURES
from bot.interactions.visit import Visit
from bot.rules.values import Refusal
from bot.tables.heavy import giving_way

log = logging.getLogger(__name__)

T = TypeVar("T")

_IN_MEMORY = 4
_WAITING = 100
_DOWNLOAD_SECONDS = 30


class DownloadFailed(Refusal):
    pass


class TooManyUploads(Refusal):
    pass


@dataclass
class _Queue:
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_IN_MEMORY))
    length: int = 0


_QUEUES: WeakKeyDictionary[Desk, _Queue] = WeakKeyDictionary()


Upload = discord.Attachment | str
"""From a command, or by its id from a form."""


async def read_upload(visit: Visit, upload: Upload, reader: Callable[[bytes], T]) -> T:
    """What `reader` makes of the file. Call it before the command, which waits for its table."""
    attachment = _attached(visit.interaction, upload) if isinstance(upload, str) else upload
    check_size(attachment.size)
    queue = _QUEUES.setdefault(visit.desk, _Queue())
    if queue.length >= _WAITING:
        raise TooManyUploads
    queue.length += 1
    try:
        async with queue.places:
            return await giving_way(reader, await _download(attachment))
    finally:
        queue.length -= 1


def _attached(interaction: discord.Interaction, upload: str) -> discord.Attachment:
    data: Mapping[str, Any] = interaction.data or {}
    described = data.get("resolved", {}).get("attachments", {}).get(upload)
    if described is None:
        raise DownloadFailed
    # Only a view that discord.py keeps is handed its uploads.
    return discord.Attachment(data=described, state=interaction._state)


async def _download(attachment: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return await attachment.read()
    except DISCORD_FAILURES as error:
        # Files come from a host of their own, which a network may block while the rest works.
        if isinstance(error, aiohttp.ClientConnectionError):
            log.warning("An attachment could not be downloaded.", exc_info=error)
        elif isinstance(error, TimeoutError):
            log.warning("An attachment did not come within %d s.", _DOWNLOAD_SECONDS)
        raise DownloadFailed from error
