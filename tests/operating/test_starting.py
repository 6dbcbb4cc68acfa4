import logging
import time

import pytest
import simcord

from bot import connecting
from bot.client import create_bot
from bot.connecting import sync_commands
from bot.operating.logs import DiscreetFormatter
from db.rows import Shards
from db.store import Store


def syncs(caplog):
    return sum(record.getMessage().startswith("Synced") for record in caplog.records)


async def test_commands_are_synced_only_when_they_or_discords_differ(database_url, caplog):
    caplog.set_level(logging.INFO, "bot")
    async with simcord.run(create_bot(database_url)) as env:
        await env.bot.close()
        await env.restart_bot(create_bot(database_url))
        await env.bot.close()
        assert syncs(caplog) == 1
    async with simcord.run(bot := create_bot(database_url)):
        assert syncs(caplog) == 2
        bot.tree.get_command("montage").description = "Reworded"
        await sync_commands(bot.tree, bot.store)
        await sync_commands(bot.tree, bot.store)
        await bot.close()
        assert syncs(caplog) == 3


class Clock:
    """Stands in for both `time` and `asyncio`, so that a day passes at once."""

    def __init__(self):
        self.now = self.start = time.time()

    def time(self):
        return self.now

    async def sleep(self, seconds):
        self.now += max(0, seconds)


@pytest.fixture
async def clocked(tmp_path, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(connecting, "time", clock)
    monkeypatch.setattr(connecting, "asyncio", clock)
    store = await Store.open(f"sqlite:///{tmp_path / 'logins.db'}")
    yield store, clock
    await store.close()


async def test_a_crash_loop_stays_under_the_daily_logins_and_quick_restarts_are_free(clocked):
    store, clock = clocked
    times = []
    while clock.now - clock.start < 24 * 60 * 60 and len(times) < 1000:
        await connecting.wait_out_a_crash_loop(store)
        await connecting.wait_to_log_in(store, Shards(), initial=True)
        times.append(clock.now - clock.start)
    assert times[:200] == [0] * 200
    assert len(times) < 1000


async def test_shards_log_in_five_seconds_apart(clocked):
    store, clock = clocked
    for shard in range(3):
        await connecting.wait_to_log_in(store, Shards(3, (shard,)), initial=True)
    assert clock.now - clock.start == pytest.approx(10)


def logged(message, *, name="discord.http", error=None):
    info = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord(name, logging.ERROR, __file__, 1, message, (), info)
    return DiscreetFormatter("the-token").format(record)


def test_the_log_holds_no_token_of_the_bot_or_of_an_interaction():
    line = logged("the-token POST /api/interactions/1/aW50/callback PATCH /webhooks/2/aW50?wait=1")
    assert line.endswith(
        "[token] POST /api/interactions/1/[token]/callback PATCH /webhooks/2/[token]?wait=1"
    )


def test_the_log_says_where_an_error_arose_but_not_what_it_choked_on():
    limit = "seventeen"
    try:
        try:
            int(limit)
        except ValueError as error:
            raise KeyError(limit) from error
    except KeyError as error:
        text = logged(f"Task failed\nfuture: <Task {error!r}>", name="asyncio", error=error)
    assert limit not in text
    assert all(word in text for word in ("Task failed", "ValueError", "KeyError", "int(limit)"))
