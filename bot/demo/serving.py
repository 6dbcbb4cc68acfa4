"""The demo's life: from a temporary database to a page on loopback, and to a clean stop."""

import asyncio
import logging
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import simcord
from typer import echo

from bot.client import Sandglass, create_bot
from bot.demo.table import lay_table
from bot.operating.advice import Stop
from bot.operating.service import on_signals
from bot.rules.typed.dice import Dice
from bot.rules.values import Language
from bot.views.wording import Say

_TICK = 0.5
_SECONDS_TO_START = 60
_SECONDS_TO_ANSWER = 10
"""Not more: SimCord holds a tap back until a reminder that is due within this time has gone out."""


async def serve(*, language: Language, port: int | None, open_browser: bool) -> None:
    """Returns after SIGTERM, Ctrl-C, or the page's own End preview session."""
    logging.basicConfig(level=logging.WARNING)
    stopping = asyncio.Event()
    on_signals(stopping.set)
    async with running_demo(language, port, on_end=stopping) as address:
        echo(Say(language).plain("demo-address", address=address))
        if open_browser:
            # With no desktop, `webbrowser` may start a text browser and wait for it to end.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await stopping.wait()


@asynccontextmanager
async def running_demo(
    language: Language,
    port: int | None = None,
    dice: Dice | None = None,
    on_end: asyncio.Event | None = None,
) -> AsyncIterator[str]:
    """Gives the page's address. `on_end` is set if the page ends the session."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="sandglass-demo-"))
        bot = create_bot(f"sqlite:///{Path(folder, 'demo.db').as_posix()}", dice=dice)
        env = simcord.Env(bot, settle_timeout=_SECONDS_TO_START)
        env.backend.bot_user.name = "Sandglass"
        await env.start()
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(bot.close)
        channel, people = await lay_table(env, bot, Say(language))
        env.settle_timeout = _SECONDS_TO_ANSWER
        page = env.preview(channel, viewers=people, layout="channel", port=port)
        try:
            await stack.enter_async_context(page)
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise Stop(f"Can't listen on port {port}. Give another --port, or none.") from None
            raise Stop(str(error)) from None
        clock = asyncio.create_task(_keep_time(env, bot, page))
        stack.callback(clock.cancel)
        if on_end:
            clock.add_done_callback(lambda _: on_end.set())
        yield page.url


async def _keep_time(env: simcord.Env, bot: Sandglass, page: simcord.Preview) -> None:
    """SimCord's clock stands still unless it is moved, and reminders and timestamps need it.

    Not by `advance_time`: the page refuses a tap that comes while that runs.
    """
    while True:
        with suppress(TimeoutError):
            return await asyncio.wait_for(page.wait_closed(), _TICK)
        if not bot.desk.in_hand:
            env.backend.advance_clock(_TICK)
