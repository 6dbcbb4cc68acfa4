"""A program that was started against the loopback Discord."""

import asyncio
import inspect
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from bot import config
from tests.wire.loopback.payloads import BOT_TOKEN

CHECKOUT = Path(__file__).parents[3]
PATIENCE = 120


async def until(holds, what="the condition"):
    """Wait for an outcome, for far longer than it takes on a loaded machine."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while True:
                outcome = holds()
                if outcome := await outcome if inspect.iscoroutine(outcome) else outcome:
                    return outcome
                await asyncio.sleep(0.01)
    raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")


class Process:
    def __init__(self, process):
        self._process = process
        self._reading = asyncio.create_task(self._read())
        self.pid = process.pid
        self.output = ""

    @classmethod
    async def start(cls, origin, folder, module, arguments, settings):
        read = (*config.NAMES, *config.SHARED_NAMES)
        inherited = {name: text for name, text in os.environ.items() if name.upper() not in read}
        ours = {"PYTHONPATH": str(CHECKOUT), "PYTHONUTF8": "1", "DISCORD_TOKEN": BOT_TOKEN}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.wire.loopback.bootstrap", origin, module, *arguments),
            cwd=folder,
            env=inherited | ours | {name: str(value) for name, value in settings.items()},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        return cls(process)

    @property
    def running(self):
        return not self._reading.done()

    async def _read(self):
        async for line in self._process.stdout:
            self.output += line.decode()
        await self._process.wait()
        self._process.stdin.close()

    async def says(self, words):
        await until(lambda: words in self.output or not self.running, lambda: self.output)
        assert words in self.output, self.output

    async def ends(self):
        """Gives the exit status."""
        await until(lambda: not self.running, lambda: f"the exit:\n{self.output}")
        return self._process.returncode

    async def stop(self, by=signal.SIGTERM):
        if self._process.returncode is None:
            self._process.send_signal(by)
        return await self.ends()

    async def kill(self):
        await self.stop(signal.SIGKILL)
