import os
import signal
import socket
from urllib.parse import parse_qs, urlsplit

import aiohttp
import discord
import pytest

from bot.operating.advice import NEEDS_A_FIX, TRY_AGAIN
from db.store import Store
from tests.db.steps import execute
from tests.operating.gatehouse import APPLICATION, TOKEN

pytestmark = pytest.mark.skipif(os.name == "nt", reason="stops the bot with POSIX signals")

CONNECTED = "has connected to Gateway"


async def test_a_first_start_needs_only_a_token_in_a_file(terminal, gatehouse):
    (terminal.folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\r\n", encoding="utf-16")
    home = terminal.folder / "home"
    bot = await terminal.start(
        "run", DISCORD_TOKEN="", DATABASE_URL="", HOME=str(home), XDG_DATA_HOME=""
    )
    link = parse_qs(urlsplit((await bot.says("Invite")).split()[-1]).query)
    await bot.says(CONNECTED)
    assert await bot.stop(signal.SIGINT) == 0
    assert link["client_id"] == [str(APPLICATION)]
    asked = {name for name, on in discord.Permissions(int(link["permissions"][0])) if on}
    assert asked == {"read_messages", "send_messages", "send_messages_in_threads"}
    assert "montage" in {command["name"] for command in gatehouse.commands}
    [file] = home.rglob("sandglass.db")
    assert file.stat().st_mode & 0o077 == 0
    assert "WARNING" not in bot.output


async def test_a_second_process_is_refused_and_a_killed_one_leaves_no_lock(terminal, gatehouse):
    first = await terminal.start("run")
    await first.says(CONNECTED)
    status, words = await terminal.run("run")
    assert (status, len(gatehouse.logins)) == (TRY_AGAIN, 1)
    assert "Another Sandglass process" in words
    await first.stop(signal.SIGKILL)
    third = await terminal.start("run")
    await third.says(CONNECTED)
    assert await third.stop() == 0
    assert gatehouse.syncs == 1


@pytest.mark.parametrize(
    ("token", "words"), [("", "DISCORD_TOKEN is not set"), ("stale", "rejected the token")]
)
async def test_a_missing_or_rejected_token_gets_instructions(terminal, token, words):
    status, said = await terminal.run("run", DISCORD_TOKEN=token)
    assert status == NEEDS_A_FIX
    assert words in said
    assert "Reset Token" in said


@pytest.mark.parametrize(
    ("code", "words"), [(4004, "rejected the token"), (4011, "SHARD_COUNT"), (4014, "intent")]
)
async def test_a_fatal_close_ends_the_bot_with_no_second_login(terminal, gatehouse, code, words):
    gatehouse.close_with = code
    status, said = await terminal.run("run")
    assert (status, len(gatehouse.logins)) == (NEEDS_A_FIX, 1)
    assert words in said


async def test_discord_out_of_reach_is_worth_another_try(terminal, gatehouse):
    await gatehouse.__aexit__()
    status, said = await terminal.run("run")
    assert status == TRY_AGAIN
    assert "Can't reach Discord" in said


async def test_a_database_from_a_newer_version_stops_the_start(terminal, gatehouse, database_url):
    store = await Store.open(database_url)
    await store.close()
    await execute(store.location, "UPDATE alembic_version SET version_num = '9999'")
    status, said = await terminal.run("run")
    assert (status, gatehouse.syncs, gatehouse.logins) == (NEEDS_A_FIX, 0, [])
    assert "newer version of Sandglass" in said


async def test_monitoring_answers_on_loopback(terminal, free_port):
    bot = await terminal.start("run", MONITORING_PORT=str(free_port))
    async with aiohttp.ClientSession(f"http://127.0.0.1:{free_port}") as session:
        await bot.says("Database:")
        assert (await session.get("/health")).status == 503
        await bot.says("Ready as")
        health = await session.get("/health")
        assert (health.status, await health.json()) == (200, {"discord": "ok", "database": "ok"})
        metrics = await (await session.get("/metrics")).text()
    assert "sandglass_shards_connected 1.0" in metrics
    assert "sandglass_database_fault 0.0" in metrics
    assert await bot.stop() == 0


async def test_a_monitoring_port_in_use_is_named(terminal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, said = await terminal.run("run", MONITORING_PORT=str(taken.getsockname()[1]))
    assert status == TRY_AGAIN
    assert "Change MONITORING_PORT" in said


@pytest.mark.postgres
async def test_shards_that_start_together_sync_once_and_log_in_apart(
    terminal, gatehouse, postgres_url
):
    settings = {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    bots = [await terminal.start("run", SHARD_IDS=shard, **settings) for shard in "01"]
    for bot in bots:
        await bot.says(CONNECTED)
    assert [await bot.stop() for bot in bots] == [0, 0]
    (one, earlier), (other, later) = gatehouse.logins
    assert ({one, other}, gatehouse.syncs) == ({0, 1}, 1)
    assert later - earlier > 4
