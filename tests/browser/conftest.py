import asyncio
import os
import re
import signal
import sys
from pathlib import Path

import pytest

from tests.browser.pages import chromium, find_chromium
from tests.operating.conftest import Started


@pytest.fixture
async def browser():
    path = find_chromium()
    if path is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("There is no Chromium on PATH, and SANDGLASS_CHROMIUM names none")
    async with chromium(path) as browser:
        yield browser


class Demo(Started):
    async def address(self):
        return re.search(r"http://\S+", await self.says("http://"))[0]


@pytest.fixture
async def start_demo(tmp_path):
    """Starts `sandglass demo` as a process whose temporary files go to `tmp_path`."""
    processes = []

    async def start(*options):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", "demo", "--no-browser", *options),
            cwd=Path(__file__).parents[2],
            env=os.environ | {"TMPDIR": str(tmp_path), "PYTHONUTF8": "1"},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        processes.append(process)
        return Demo(process)

    yield start
    for process in processes:
        if process.returncode is None:
            process.send_signal(signal.SIGKILL)
            await process.communicate()
