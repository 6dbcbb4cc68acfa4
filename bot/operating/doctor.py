"""`sandglass doctor`: checks what `run` needs, changes nothing, and names each fix."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.client import Sandglass, fair_die
from bot.config import BadSetting, Config, load_config
from bot.connecting import digest_key, digest_of, names_match
from bot.interactions.desk import MEMBER_RATE
from bot.operating import advice
from bot.operating.advice import Stop
from bot.operating.database_advice import about_database
from bot.operating.service import discord_explained, invite_link
from db.errors import StoreError
from db.location import locate
from db.upgrade import Examined, examine


class Finding(NamedTuple):
    subject: str
    well: bool
    words: str


async def findings() -> AsyncIterator[Finding]:
    try:
        config = load_config()
    except BadSetting as error:
        yield Finding("Settings", False, str(error))
        return
    source = f"the environment and {config.env_file}" if config.env_file else "the environment"
    yield Finding("Settings", True, f"read from {source}")

    finding, examined = await _database(config)
    yield finding

    if config.token is None:
        yield Finding("Token", False, advice.NO_TOKEN)
        return
    subject = "Token"
    try:
        async with _Visitor(config.database_url, fair_die, config.shards, MEMBER_RATE) as bot:
            with discord_explained():
                await bot.login(config.token)
                yield _application(bot)
                subject = "Commands"
                yield await _commands(bot, examined)
    except Stop as stop:
        yield Finding(subject, False, str(stop))


class _Visitor(Sandglass):
    """Knows the commands, but opens no store and syncs nothing."""

    async def setup_hook(self) -> None:
        await self.load_commands()


async def _database(config: Config) -> tuple[Finding, Examined | None]:
    location = locate(config.database_url)
    try:
        examined = await examine(location)
    except StoreError as error:
        return Finding("Database", False, str(about_database(error, location))), None
    state = f"tables: {examined.tables}" if examined else "the next start sets it up"
    return Finding("Database", True, f"{location} ({state})"), examined


def _application(bot: Sandglass) -> Finding:
    assert bot.application is not None
    if bot.application.interactions_endpoint_url:
        return Finding("Token", False, advice.ENDPOINT_URL_SET)
    link = invite_link(bot.application.id)
    return Finding("Token", True, f"it belongs to {bot.user}. Invite the bot: {link}")


async def _commands(bot: Sandglass, examined: Examined | None) -> Finding:
    synced = examined.settings.get(digest_key(bot.tree)) if examined else None
    held = await bot.tree.fetch_commands()
    if names_match(bot.tree, held) and synced == await digest_of(bot.tree):
        return Finding("Commands", True, "Discord has this version's commands")
    return Finding(
        "Commands",
        False,
        "This version's commands are not synced with Discord. Start or restart `sandglass run`, "
        "which syncs them, and make sure that no other program uses the same token.",
    )
