"""Runs the measures named on the command line, or all of them. It needs Linux."""

import asyncio
import gc
import os
import platform
import random
import sys
import tempfile
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from types import SimpleNamespace

from tests.benchmark.driving import (
    SETTINGS,
    cpu_seconds,
    megabytes,
    recorded,
    replayed,
    running,
    saturate,
    steadily,
)
from tests.benchmark.tables import seat_tables, stored
from tests.wire.loopback import Discord

ROUNDS = 3
SLICES, SLICE = 20, 1500


def play(tables, *, mix=True):
    """Start the tables playing. Gives stand-ins for them, which replay what they have played."""
    tapes = [[] for _ in tables]
    for number, (table, tape) in enumerate(zip(tables, tapes, strict=True)):
        table.moves = recorded(table.session(number) if mix else table.advances(), tape)
    return [SimpleNamespace(moves=replayed(tape)) for tape in tapes]


async def in_turns(discord, rivals, measure, slices):
    """Each process has the gateway for a slice in turn, so a machine's moods hit them alike."""
    results = [[] for _ in rivals]
    for _ in range(slices):
        for (process, tables), result in zip(rivals, results, strict=True):
            discord.gateway.sessions[0] = process.session
            result.append(await measure(process, tables))
    return results


async def saturated(process, tables):
    """Seconds and seconds of CPU for one action."""
    began, cpu = perf_counter(), cpu_seconds(process)
    tally = await saturate(tables, SLICE, len(tables))
    assert tally.missed + tally.deferred == 0
    return (perf_counter() - began) / SLICE, (cpu_seconds(process) - cpu) / SLICE


async def throughput(discord, folder):
    tables = seat_tables(discord, 64)
    for name, mix in (("the mix", True), ("/time advance", False)):
        url = await stored(folder / f"{mix}.db", tables)
        async with (
            running(discord, folder, url) as bot,
            running(discord, folder, f"{url}.fixed", board=True) as with_commit,
            running(discord, folder, board=True) as with_board,
            running(discord, folder) as baseline,
        ):
            stand_ins = play(tables, mix=mix)
            others = (with_commit, with_board, baseline)
            rivals = [(bot, tables), *((other, stand_ins) for other in others)]
            await in_turns(discord, rivals, saturated, 3)
            results = await in_turns(discord, rivals, saturated, SLICES)
        rates = [1 / mean(seconds for seconds, _ in result) for result in results]
        bots = ("Sandglass", "with a board and a commit", "with a board", "baseline")
        for who, rate, result in zip(bots, rates, results, strict=True):
            print(
                f"throughput, {name}, {who}: {rate:.0f}/s, ratio {rate / rates[-1]:.2f},",
                f"{1000 * mean(cpu for _, cpu in result):.2f} ms of CPU",
            )


async def latency(discord, folder):
    tables = seat_tables(discord, 1000)
    runs = [(await stored(folder / "latency.db", tables), tables), (None, play(tables))]
    for url, tables in runs:
        async with running(discord, folder, url):
            # Tables come into play over their first minutes, not all in one scene's first move.
            await steadily(tables, 200, 5)
            discord.rest.requests.clear()
            steady = await steadily(tables, 200, 30)
            requests = dict(discord.rest.requests)
            burst = await saturate(tables, 1000, 1000)
        print(
            f"latency, {'Sandglass' if url else 'baseline'}:",
            f"p50 {1000 * steady.percentile(0.5):.1f} ms,",
            f"p99 {1000 * steady.percentile(0.99):.1f} ms, {steady.deferred} deferred;",
            f"requests for {len(steady.seconds)} answers: {requests};",
            f"burst: slowest {max(burst.seconds):.2f} s,",
            f"{burst.missed} missed, {burst.deferred} deferred",
        )


async def alone(process, tables):
    """One action at a time, so that nothing hides behind a shared commit."""
    return mean((await saturate(random.sample(tables, len(tables)), 100, 1)).seconds)


async def growth(discord, folder):
    tables = seat_tables(discord, 1000)
    for name, playing, size in (
        ("100,000 tables", tables, {"idle_tables": 99_000}),
        ("100,000 journal entries", tables[:1], {"entries": 100_000}),
    ):
        urls = [
            await stored(folder / f"{n}{name}.db", tables, **s) for n, s in enumerate(({}, size))
        ]
        play(playing, mix=False)
        async with (
            running(discord, folder, urls[0]) as one,
            running(discord, folder, urls[1]) as two,
        ):
            rivals = [(one, playing), (two, playing)]
            costs = await in_turns(discord, rivals, alone, SLICES)
        fresh, grown = (1000 * mean(cost) for cost in costs)
        print(
            f"an action with {name}: {grown:.2f} ms; fresh {fresh:.2f} ms;",
            f"ratio {grown / fresh:.2f}",
        )


async def memory(discord, folder):
    tables = seat_tables(discord, 10_000)
    for number, table in enumerate(tables):
        table.moves = table.session(number)
    async with running(discord, folder, await stored(folder / "memory.db", tables)) as bot:
        # On past 100,000, to show whether it is level.
        for actions in range(20_000, 160_001, 20_000):
            await saturate(tables, 20_000, 32)
            print(f"memory after {actions:,} actions: {megabytes(bot):.0f} MB", flush=True)


async def start(discord, folder):
    tables = seat_tables(discord, 1000)
    urls = [
        await stored(folder / "empty.db", tables[:1]),
        await stored(folder / "full.db", tables, idle_tables=99_000),
    ]
    times = {url: [] for url in urls}
    for url in urls * (1 + ROUNDS):
        began = perf_counter()
        bot = await discord.start_bot(folder, DATABASE_URL=url, **SETTINGS)
        assert (await tables[0].gm.slash("time advance")).response
        answered = perf_counter() - began
        await bot.says("Ready as")
        times[url].append((answered, perf_counter() - began))
        await bot.stop()
    for at, name in enumerate(("the first answer", "ready")):
        empty, full = (median(one[at] for one in times[url][1:]) for url in urls)
        print(f"start to {name}: {full:.2f} s with 100,000 tables; empty {empty:.2f} s;", end=" ")
        print(f"ratio {full / empty:.2f}")


MEASURES = {measure.__name__: measure for measure in (throughput, latency, growth, memory, start)}


async def main(names):
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in names or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            async with Discord(retain=False) as discord:
                await MEASURES[name](discord, Path(folder))
        gc.collect()


if __name__ == "__main__":
    # This process's own pauses would be counted against the bot.
    gc.disable()
    asyncio.run(main(sys.argv[1:]))
