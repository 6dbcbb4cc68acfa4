"""The bot as an operator gets it. These download its dependencies, so only `.ci/run` picks them."""

import asyncio
import os
import re
import signal
import subprocess
import sys

import aiohttp
import pytest

from bot.launch import CHECKOUT, CONSTRAINTS, find_uv

pytestmark = pytest.mark.installed

# The simulator stands in for Discord by itself, and needs no token.
PLAIN = {"DISCORD_TOKEN": "", "PYTHONPATH": ""}


def must(*command, **settings):
    subprocess.run(command, cwd=CHECKOUT, env=os.environ | settings, check=True)


async def install(terminal, requirement):
    tools = terminal.folder / "tools"
    command = [find_uv(), "tool", "install", "--quiet", "--python", sys.executable]
    command += ["--constraint", CONSTRAINTS, requirement]
    await asyncio.to_thread(
        must, *command, UV_TOOL_DIR=str(tools), UV_TOOL_BIN_DIR=str(tools / "bin")
    )
    terminal.program = [tools / "bin" / "sandglass"]


def build_wheel(folder):
    must(find_uv(), "build", "--quiet", "--wheel", "--out-dir", folder)
    [wheel] = folder.glob("*.whl")
    return wheel.as_uri()


async def check_demo(demo):
    address = re.search(r"http://\S+", await demo.says("http://"))[0]
    assert re.match(r"http://(127\.0\.0\.1|localhost):", address)
    async with aiohttp.request("GET", address) as page:
        assert (page.status, page.content_type) == (200, "text/html")
    assert await demo.stop(signal.SIGINT) == 0


async def check_run(terminal, gatehouse):
    bot = await terminal.start("run", DATABASE_URL="sqlite:///installed.db")
    await bot.says("has connected to Gateway")
    assert await bot.stop() == 0
    [montage] = [command for command in gatehouse.commands if command["name"] == "montage"]
    assert re.search("[а-я]", montage["description_localizations"]["ru"])


async def test_a_wheel_runs_without_the_simulator_and_has_a_demo_with_it(terminal, gatehouse):
    wheel = await asyncio.to_thread(build_wheel, terminal.folder / "dist")
    await install(terminal, f"sandglass @ {wheel}")
    await check_run(terminal, gatehouse)
    assert "needs the `demo` extra" in (await terminal.run("demo", "--no-browser"))[1]
    await install(terminal, f"sandglass[demo] @ {wheel}")
    await check_demo(await terminal.start("demo", "--no-browser", "--language", "ru", **PLAIN))


async def test_a_git_url_gives_the_bot_and_the_demo(terminal, gatehouse):
    await install(terminal, f"sandglass[demo] @ git+{CHECKOUT.as_uri()}")
    await check_run(terminal, gatehouse)
    await check_demo(await terminal.start("demo", "--no-browser", **PLAIN))


async def test_the_readmes_command_gives_a_fresh_clone_instructions_and_the_demo(terminal):
    terminal.folder /= "clone"
    await asyncio.to_thread(must, "git", "clone", "--quiet", CHECKOUT, terminal.folder)
    terminal.program = [sys.executable, "-S", "-m", "bot.launch"]
    demo = await terminal.start("--no-browser", **PLAIN)
    await demo.says("DISCORD_TOKEN is not set")
    await check_demo(demo)
