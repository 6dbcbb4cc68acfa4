"""Logs that are safe to paste into a bug report: no token, and nothing from a table."""

import logging
import re
import traceback
from collections.abc import Iterator

import aiohttp
import discord

from bot.operating.network_advice import about_network
from db.errors import StoreError

# An interaction's token, in the URLs that discord.py logs when it is rate limited.
_URL_TOKEN = re.compile(r"(/(?:webhooks|interactions)/[0-9]+/)[^/\s?'\"]+")
# These describe code or a connection. Any other error may quote the value that it choked on.
_QUOTABLE = (
    AttributeError,
    ImportError,
    NameError,
    OSError,
    StoreError,
    TypeError,
    discord.ConnectionClosed,
)
_OF_THE_NETWORK = (aiohttp.ClientConnectionError, aiohttp.WSServerHandshakeError)


class DiscreetFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.message = record.getMessage()
        if record.name == "asyncio":
            # The rest is the repr of a task or a call, with its result or its arguments.
            record.message = re.split(r"[\n(]", record.message)[0]
        record.asctime = self.formatTime(record)
        text = self.formatMessage(record)
        error = record.exc_info[1] if record.exc_info else None
        of_the_gateway = record.name == "discord.shard" and isinstance(error, OSError)
        if error and (of_the_gateway or isinstance(error, _OF_THE_NETWORK)):
            text += f"\n{about_network(error)}"
        elif error:
            text += "\n" + "".join(_trace(error, set())).rstrip()
        return _URL_TOKEN.sub(r"\1[token]", text.replace(self._token, "[token]"))


def start_logging(token: str) -> None:
    """There is no DEBUG setting: at that level discord.py prints whole payloads."""
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("bot", "cogs", "db", "discord.gateway"):
        logging.getLogger(package).setLevel(logging.INFO)
    logging.getLogger("discord.app_commands.tree").addFilter(_is_no_lost_suggestion)
    # A database fault is logged once by the store, and not again for each connection.
    logging.getLogger("sqlalchemy").setLevel(logging.CRITICAL)


def _is_no_lost_suggestion(record: logging.LogRecord) -> bool:
    """Suggestions often come too late for somebody who is typing, and nothing is lost by it."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, discord.NotFound | aiohttp.ClientConnectionError)


def _trace(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if earlier is not None and id(earlier) not in seen:
        yield from _trace(earlier, seen)
        yield "which led to:\n"
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield type(error).__name__
    if isinstance(error, discord.HTTPException):
        fields = re.findall(r"^In (\S+):", error.text, re.MULTILINE)
        yield f": status {error.status}, code {error.code} {' '.join(fields)}"
    elif isinstance(error, _QUOTABLE):
        yield f": {error}"
    yield "\n"
