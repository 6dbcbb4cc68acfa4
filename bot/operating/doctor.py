"""`sandglass doctor`: checks what `run` needs, stores nothing, and names each fix."""

import asyncio
from collections.abc import AsyncIterator

import aiohttp
from discord.gateway import DiscordWebSocket

from bot.client import Sandglass, fair_die
from bot.config import BadSetting, Config, load_config
from bot.connecting import digest_key, digest_of, names_match
from bot.interactions.access import invite_link
from bot.interactions.desk import MEMBER_RATE
from bot.operating import advice
from bot.operating.advice import Finding, Stop
from bot.operating.damage import about_damage, damaged_tables
from bot.operating.database_advice import about_database
from bot.operating.installing import install_faults
from bot.operating.network import connector_for
from bot.operating.network_advice import about_network
from bot.operating.proxy import proxy_of
from bot.operating.rehearsal import rehearse
from bot.operating.service import discord_explained
from db.errors import StoreError
from db.location import locate
from db.upgrade import Examined, examine

_SECONDS_FOR_THE_GATEWAY = 45


async def findings(channel_id: int | None = None) -> AsyncIterator[Finding]:
    try:
        config = load_config()
        proxy = proxy_of(config.proxy_settings)
    except BadSetting as error:
        yield Finding("Settings", False, str(error))
        return
    source = f"the environment and {config.env_file}" if config.env_file else "the environment"
    yield Finding("Settings", True, f"read from {source}" + (f". Proxy: {proxy}" if proxy else ""))

    finding, examined = await _database(config)
    yield finding

    if config.token is None:
        yield Finding("Token", False, advice.NO_TOKEN)
        return
    subject = "Token"
    visitor = _Visitor(config.database_url, fair_die, config.shards, MEMBER_RATE)
    try:
        async with connector_for(proxy) as visitor.http.connector, visitor as bot:
            with discord_explained():
                await bot.login(config.token)
                yield _application(bot)
                for finding in _installation(bot):
                    yield finding
                yield await _gateway(bot)
                subject = "Commands"
                yield await _commands(bot, examined)
                if channel_id is not None:
                    async for finding in rehearse(bot, channel_id):
                        yield finding
    except Stop as stop:
        yield Finding("Network" if stop.status == advice.TRY_AGAIN else subject, False, str(stop))


class _Visitor(Sandglass):
    """Knows the commands, but opens no store and syncs nothing."""

    async def setup_hook(self) -> None:
        await self.load_commands()


async def _database(config: Config) -> tuple[Finding, Examined | None]:
    location = locate(config.database_url)
    try:
        examined = await examine(location)
        damaged = await damaged_tables(location) if examined else []
    except StoreError as error:
        return Finding("Database", False, str(about_database(error, location))), None
    if damaged:
        return Finding("Database", False, about_damage(damaged)), examined
    state = f"tables: {examined.tables}" if examined else "the next start sets it up"
    return Finding("Database", True, f"{location} ({state})"), examined


def _application(bot: Sandglass) -> Finding:
    assert bot.application is not None
    if bot.application.interactions_endpoint_url:
        return Finding("Token", False, advice.ENDPOINT_URL_SET)
    link = invite_link(bot.application.id)
    return Finding("Token", True, f"it belongs to {bot.user}. Invite the bot: {link}")


def _installation(bot: Sandglass) -> list[Finding]:
    assert bot.application is not None
    faults = [Finding("Installation", False, one) for one in install_faults(bot.application)]
    return faults or [Finding("Installation", True, "servers can add the bot")]


async def _gateway(bot: Sandglass) -> Finding:
    """It has a host of its own. Hearing its greeting uses up no login."""
    url = DiscordWebSocket.DEFAULT_GATEWAY.with_query(v=10, encoding="json")
    try:
        async with asyncio.timeout(_SECONDS_FOR_THE_GATEWAY):
            async with await bot.http.ws_connect(str(url)) as socket:
                await socket.receive_str()
    except (aiohttp.ClientError, aiohttp.WSMessageTypeError, OSError) as error:
        return Finding("Gateway", False, about_network(error))
    return Finding("Gateway", True, f"{url.host} answers")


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
