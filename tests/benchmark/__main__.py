"""Runs the measures named on the command line, or all of them. It needs Linux."""

import asyncio
import gc
import os
import platform
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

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


def play(tables, *, mix=True):
    """Start the tables playing. Gives a function that turns them to replaying what they played."""
    tapes = [[] for _ in tables]
    for number, (table, tape) in enumerate(zip(tables, tapes, strict=True)):
        table.moves = recorded(table.session(number) if mix else table.advances(), tape)

    def replay():
        for table, tape in zip(tables, tapes, strict=True):
            table.moves = replayed(tape)

    return replay


async def rate_and_cpu(process, tables, actions):
    await saturate(tables, 1000, len(tables))
    began, cpu = perf_counter(), cpu_seconds(process)
    tally = await saturate(tables, actions, len(tables))
    assert tally.missed + tally.deferred == 0
    return actions / (perf_counter() - began), 1000 * (cpu_seconds(process) - cpu) / actions


async def throughput(discord, folder):
    tables = seat_tables(discord, 64)
    for name, mix in (("the mix", True), ("/time advance", False)):
        runs = []
        for round_ in range(ROUNDS):
            url = await stored(folder / f"{mix}{round_}.db", tables)
            replay = play(tables, mix=mix)
            async with running(discord, folder, url) as bot:
                ours = await rate_and_cpu(bot, tables, 8000)
            replay()
            async with running(discord, folder) as baseline:
                theirs = await rate_and_cpu(baseline, tables, 16_000)
            runs.append((ours[0] / theirs[0], *ours, *theirs))
        ratio, rate, cpu, base_rate, base_cpu = sorted(runs)[ROUNDS // 2]
        print(
            f"throughput, {name}: {rate:.0f}/s at {cpu:.2f} ms of CPU;",
            f"baseline {base_rate:.0f}/s at {base_cpu:.2f} ms;",
            f"ratio {ratio:.2f} ({min(runs)[0]:.2f} to {max(runs)[0]:.2f})",
        )


async def latency(discord, folder):
    tables = seat_tables(discord, 1000)
    replay = play(tables)
    for url in (await stored(folder / "latency.db", tables), None):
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
        replay()


async def growth(discord, folder):
    """One action at a time, so that nothing hides behind a shared commit."""
    tables = seat_tables(discord, 1000)
    for name, playing, size in (
        ("100,000 tables", tables, {"idle_tables": 99_000}),
        ("100,000 journal entries", tables[:1], {"entries": 100_000}),
    ):
        urls = [
            await stored(folder / f"{n}{name}.db", tables, **s) for n, s in enumerate(({}, size))
        ]
        costs = {url: [] for url in urls}
        for url in urls * ROUNDS:
            play(playing, mix=False)
            async with running(discord, folder, url):
                costs[url].append((await saturate(playing, 1000, 1)).percentile(0.5))
        fresh, grown = (1000 * median(costs[url]) for url in urls)
        print(
            f"an action with {name}: {grown:.2f} ms; fresh {fresh:.2f} ms;",
            f"ratio {grown / fresh:.2f}",
        )


async def memory(discord, folder):
    tables = seat_tables(discord, 10_000)
    for number, table in enumerate(tables):
        table.moves = table.session(number)
    async with running(discord, folder, await stored(folder / "memory.db", tables)) as bot:
        sizes = []
        for _ in range(5):
            await saturate(tables, 20_000, 32)
            sizes.append(f"{megabytes(bot):.0f}")
        print(f"memory after each 20,000 of 100,000 actions: {', '.join(sizes)} MB")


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
