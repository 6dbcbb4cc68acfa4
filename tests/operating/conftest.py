import asyncio
import os
import signal
import socket
import sys
from pathlib import Path

import pytest

from bot.config import NAMES
from tests.operating.gatehouse import TOKEN, Gatehouse

CHECKOUT = Path(__file__).parents[2]
PATIENCE = 90

# Python runs this before anything else, whichever way the bot is started. If it can't point the
# bot at loopback, the process ends there.
TO_LOOPBACK = """
import os
try:
    import discord.gateway, discord.http, yarl
    discord.http.Route.BASE = "http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://127.0.0.1:{port}/")
except BaseException:
    os._exit(99)
"""


class Started:
    def __init__(self, process):
        self.process = process
        self.output = ""

    async def says(self, words):
        """Gives the line that has them."""
        async with asyncio.timeout(PATIENCE):
            while line := (await self.process.stdout.readline()).decode():
                self.output += line
                if words in line:
                    return line
        raise AssertionError(f"It ended without saying {words!r}:\n{self.output}")

    async def ends(self):
        rest, _ = await asyncio.wait_for(self.process.communicate(), PATIENCE)
        self.output += rest.decode()
        assert "Traceback" not in self.output, self.output
        assert TOKEN not in self.output
        return self.process.returncode

    async def stop(self, by=signal.SIGTERM):
        self.process.send_signal(by)
        return await self.ends()


class Terminal:
    """Runs `sandglass` in an empty folder, where the only Discord is the gatehouse."""

    def __init__(self, folder, port, database_url):
        self.folder = folder
        self.program = [sys.executable, "-m", "bot"]
        self.started = []
        (site := folder / "site").mkdir()
        (site / "sitecustomize.py").write_text(TO_LOOPBACK.format(port=port))
        self.settings = {name: value for name, value in os.environ.items() if name not in NAMES}
        self.settings |= {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
        self.settings |= {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": database_url}
        # HTTPS_PROXY stays, as the launcher may need it to install.
        self.settings |= {"DISCORD_PROXY": "none"}

    async def start(self, *arguments, **settings):
        process = await asyncio.create_subprocess_exec(
            *self.program,
            *arguments,
            cwd=self.folder,
            env=self.settings | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.started.append(process)
        return Started(process)

    async def run(self, *arguments, **settings):
        started = await self.start(*arguments, **settings)
        return await started.ends(), started.output


@pytest.fixture
async def gatehouse():
    async with Gatehouse() as gatehouse:
        yield gatehouse


@pytest.fixture
async def terminal(tmp_path, gatehouse, database_url):
    terminal = Terminal(tmp_path, gatehouse.port, database_url)
    yield terminal
    for process in terminal.started:
        if process.returncode is None:
            process.kill()
            await process.communicate()


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
