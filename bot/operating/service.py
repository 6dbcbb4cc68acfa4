"""`sandglass run`: from the claim on the database to a clean stop."""

import asyncio
import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from typing import Any

import aiohttp
import discord

from bot.client import Sandglass, create_bot
from bot.config import Config
from bot.connecting import wait_out_a_crash_loop
from bot.interactions.access import invite_link
from bot.interactions.desk import MEMBER_RATE
from bot.operating import advice
from bot.operating.advice import Stop
from bot.operating.garbage import tune_collector
from bot.operating.network import connector_for
from bot.operating.network_advice import about_network
from bot.operating.proxy import proxy_of
from db.claims import claim
from db.errors import Claimed
from db.location import locate

log = logging.getLogger(__name__)


async def serve(config: Config, token: str, say: Callable[[str], object]) -> None:
    """Returns after SIGTERM or Ctrl-C. Raises `Stop` or a `StoreError` if it can't go on."""
    stopping: asyncio.Future[Claimed | None] = asyncio.get_running_loop().create_future()

    def stop(rival: Claimed | None = None) -> None:
        if not stopping.done():
            stopping.set_result(rival)

    on_signals(stop)
    proxy = proxy_of(config.proxy_settings)
    location = locate(config.database_url)
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(claim(location, config.shards, on_loss=stop))
        rate = config.member_rate or MEMBER_RATE
        bot = create_bot(config.database_url, shards=config.shards, member_rate=rate)
        bot.http.connector = await stack.enter_async_context(connector_for(proxy))
        await stack.enter_async_context(bot)
        if config.monitoring_port is not None:
            from bot.operating.monitoring import monitored

            endpoints = monitored(bot, config.monitoring_host, config.monitoring_port)
            await stack.enter_async_context(endpoints)
        say(f"Database: {location}")
        if proxy:
            say(f"Proxy: {proxy}")
        playing = asyncio.create_task(_play(bot, token, say))
        either: list[asyncio.Future[Any]] = [playing, stopping]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
            return
        log.info("Stopping: finishing the work in hand.")
        playing.cancel()
        await asyncio.wait([playing])
    if rival := stopping.result():
        raise rival
    log.info("Stopped.")


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Stop(advice.REJECTED_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise Stop(advice.FATAL_CLOSES[4014]) from None
    except discord.ConnectionClosed as closed:
        if closed.code in advice.FATAL_CLOSES:
            raise Stop(advice.FATAL_CLOSES[closed.code]) from None
        raise Stop(about_network(closed), advice.TRY_AGAIN) from None
    except discord.app_commands.CommandSyncFailure as refusal:
        raise Stop(f"Discord refused the commands. Please report this:\n{refusal}") from None
    except (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        raise Stop(about_network(error), advice.TRY_AGAIN) from None


async def _play(bot: Sandglass, token: str, say: Callable[[str], object]) -> None:
    @bot.listen()
    async def on_ready() -> None:
        log.info("Ready as %s. Servers: %d.", bot.user, len(bot.guilds))

    with discord_explained():
        await bot.login(token)
        assert bot.application_id is not None
        tune_collector(bot.desk)
        say(f"Invite the bot to a server: {invite_link(bot.application_id)}")
        await wait_out_a_crash_loop(bot.store)
        await bot.connect()


def on_signals(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
