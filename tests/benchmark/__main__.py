"""Runs the measures named on the command line, or all of them. It needs Linux."""

import argparse
import asyncio
import gc
import os
import platform
import random
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median, stdev
from time import perf_counter
from types import SimpleNamespace
from typing import NamedTuple
from uuid import uuid4

from db.store import Store
from tests.benchmark.adventures import adventure
from tests.benchmark.driving import (
    SETTINGS,
    WORKING_TREE,
    cpu_seconds,
    megabytes,
    percentile,
    recorded,
    replayed,
    running,
    saturate,
    steadily,
    taken_out,
)
from tests.benchmark.files import files, logs
from tests.benchmark.tables import seat_tables, stored
from tests.wire.loopback import Discord
from tests.wire.loopback.process import Process, until

ROUNDS = 2
SLICES, SLICE = 20, 640
QUICK_SECONDS = 0.05
RATE_STEP = 50


class Rival(NamedTuple):
    name: str
    process: Process
    tables: list


def play(tables, *, mix=True):
    for number, table in enumerate(tables):
        table.moves = table.session(number) if mix else table.advances()


def stand_ins(tables):
    """Tables that replay what these have played."""
    tapes = [[] for _ in tables]
    for table, tape in zip(tables, tapes, strict=True):
        table.moves = recorded(table.moves, tape)
    return [SimpleNamespace(moves=replayed(tape)) for tape in tapes]


@asynccontextmanager
async def at_play(discord, folder, revisions, count, *, mix=True, migrated=False):
    """Each revision at tables of its own, whose players use the buttons and forms that it sent."""
    async with AsyncExitStack() as stack:
        rivals = []
        for revision in revisions:
            # A bot is told only of its own servers.
            discord.guilds.clear()
            discord.gateway.forget(0)
            tables = seat_tables(discord, count)
            play(tables, mix=mix)
            url = stored(folder / uuid4().hex, tables)
            if migrated:
                await (await Store.open(url)).close()
            bot = running(discord, folder, url, revision=revision)
            rivals.append(Rival(revision.name, await stack.enter_async_context(bot), tables))
        yield rivals


async def interleaved(discord, rivals, measure, slices):
    """Each process has the gateway for one slice at a time, so a machine's moods hit them alike."""
    results = [[] for _ in rivals]
    order = list(zip(rivals, results, strict=True))
    for _ in range(slices):
        for rival, result in order:
            discord.gateway.sessions[0] = rival.process.session
            result.append(await measure(rival))
        # Or the same one would always run while another finishes its posts and trims.
        random.shuffle(order)
    return results


async def saturated(rival):
    """Seconds and seconds of CPU for one action."""
    began, cpu = perf_counter(), cpu_seconds(rival.process)
    tally = await saturate(rival.tables, SLICE, len(rival.tables))
    assert tally.missed + tally.deferred == 0
    return (perf_counter() - began) / SLICE, (cpu_seconds(rival.process) - cpu) / SLICE


async def throughput(discord, folder, revisions):
    for load, mix in (("the mix", True), ("/time advance", False)):
        async with (
            at_play(discord, folder, revisions, 64, mix=mix) as rivals,
            running(discord, folder, f"sqlite:///{folder / uuid4().hex}", board=True) as ceiling,
            running(discord, folder) as baseline,
        ):
            replays = stand_ins(rivals[0].tables)
            rivals.append(Rival("a commit and a board", ceiling, replays))
            rivals.append(Rival("fixed text", baseline, replays))
            await interleaved(discord, rivals, saturated, 3)
            results = await interleaved(discord, rivals, saturated, SLICES)
        ours = [seconds for seconds, _ in results[0]]
        for rival, result in zip(rivals, results, strict=True):
            seconds, cpu = zip(*result, strict=True)
            line = f"{1 / mean(seconds):.0f}/s, {1000 * mean(cpu):.2f} ms of CPU"
            if rival is not rivals[0]:
                error = stdev(a / b for a, b in zip(seconds, ours, strict=True)) / SLICES**0.5
                line += f"; the working tree has {mean(seconds) / mean(ours):.2f} ± {error:.2f}"
            print(f"throughput, {load}, {rival.name}: {line}")


async def burst(discord, folder, revisions):
    """One action at each of 1,000 tables at once: first thing after a start, and in mid-play."""
    for _ in range(ROUNDS):
        for revision in revisions:
            for when, lead_in in (("cold", 0), ("warm", 3000)):
                async with at_play(discord, folder, [revision], 1000) as (rival,):
                    await saturate(rival.tables, lead_in, 32)
                    tally = await saturate(rival.tables, 1000, 1000)
                print(
                    f"burst, {when}, {rival.name}: {tally.missed} missed,",
                    f"{tally.deferred} deferred, slowest {max(tally.seconds, default=0):.2f} s",
                )


async def latency(discord, folder, revisions):
    """The rate rises until the p99 has been too slow twice running."""
    requests, answers = Counter(), 0

    async def steady(rate, rival):
        nonlocal answers
        before = discord.rest.requests.copy()
        tally = await steadily(rival.tables, rate, 400)
        if rival.name == WORKING_TREE.name:
            requests.update(discord.rest.requests - before)
            answers += len(tally.seconds)
        return tally.seconds + [discord.deadline] * tally.missed

    async with at_play(discord, folder, revisions, 1000) as rivals:
        # Tables come into play over their first minutes, not all in one scene's first move.
        await interleaved(discord, rivals, lambda rival: saturate(rival.tables, 2000, 8), 1)
        quick, rate = {rival.name: [] for rival in rivals}, RATE_STEP
        while rivals := [one for one in rivals if quick[one.name][-2:] != [False, False]]:
            results = await interleaved(discord, rivals, partial(steady, rate), 3)
            for rival, slices in zip(rivals, results, strict=True):
                seconds = [one for part in slices for one in part]
                p50, p99 = percentile(seconds, 0.5), percentile(seconds, 0.99)
                quick[rival.name].append(p99 < QUICK_SECONDS)
                print(
                    f"latency at {rate}/s, {rival.name}:",
                    f"p50 {1000 * p50:.1f} ms, p99 {1000 * p99:.1f} ms",
                )
            rate += RATE_STEP
    for name, verdicts in quick.items():
        passed = verdicts.index(False)
        rates = f"up to {RATE_STEP * passed}/s" if passed else f"not even at {RATE_STEP}/s"
        print(f"p99 under {1000 * QUICK_SECONDS:.0f} ms, {name}: {rates}")
    print(f"requests for the working tree's {answers:,} answers: {dict(requests)}")


async def alone(rival):
    """One action at a time, so that nothing hides behind a shared commit."""
    return mean((await saturate(random.sample(rival.tables, len(rival.tables)), 100, 1)).seconds)


async def growth(discord, folder, _revisions):
    tables = seat_tables(discord, 1000)
    for name, playing, size in (
        ("100,000 tables", tables, {"idle_tables": 99_000}),
        ("100,000 journal entries", tables[:1], {"entries": 100_000}),
    ):
        play(playing, mix=False)
        async with (
            running(discord, folder, stored(folder / uuid4().hex, tables)) as one,
            running(discord, folder, stored(folder / uuid4().hex, tables, **size)) as two,
        ):
            rivals = [Rival("fresh", one, playing), Rival("grown", two, playing)]
            costs = await interleaved(discord, rivals, alone, SLICES)
        fresh, grown = (1000 * mean(cost) for cost in costs)
        print(
            f"an action with {name}: {grown:.2f} ms; fresh {fresh:.2f} ms;",
            f"ratio {grown / fresh:.2f}",
        )


async def links(discord, folder, _revisions):
    """One process, so that only the way to the table differs."""
    ways = ("in its own channel", "through a link", "changing channels each time")
    tables = seat_tables(discord, 64 * len(ways))
    async with running(discord, folder, stored(folder / uuid4().hex, tables)) as bot:
        rivals = [Rival(way, bot, tables[at :: len(ways)]) for at, way in enumerate(ways)]
        for at, rival in enumerate(rivals):
            for table in rival.tables:
                table.moves = await table.advances_through(links=at)
        await interleaved(discord, rivals, alone, 2)
        for name, measure in (("alone", alone), ("saturated", cost_when_saturated)):
            own, *others = await interleaved(discord, rivals, measure, SLICES)
            for way, cost in zip(ways[1:], others, strict=True):
                error = stdev(a / b for a, b in zip(cost, own, strict=True)) / SLICES**0.5
                print(
                    f"an action {way}, {name}: {1000 * mean(cost):.2f} ms;",
                    f"ratio {mean(cost) / mean(own):.2f} ± {error:.2f}",
                )


async def imported(discord, table, data):
    """Seconds from the upload to the stored prep, with the tap on Import."""
    began = perf_counter()
    preview = await table.gm.slash("adventure import", file=discord.attach(data))
    await until(lambda: "Import" in preview.message.buttons, lambda: preview.private)
    assert "is in" in (await table.gm.tap("Import", preview.message)).private
    return perf_counter() - began


async def adventures(discord, folder, _revisions):
    """Each import is at a new table of one process, beside a table that keeps playing."""
    tables = seat_tables(discord, 20)
    play(tables, mix=False)
    async with running(discord, folder, stored(folder / uuid4().hex, tables)) as bot:
        bystander, empty, *fresh = tables
        await saturate([bystander, empty], 200, 1)
        before = megabytes(bot)
        for size in (1_000_000, 100_000, 300_000, 1_000_000):
            times = [await imported(discord, fresh.pop(), adventure(size)) for _ in range(3)]
            print(f"importing {size // 1000} KB: {', '.join(f'{one:.2f}' for one in times)} s")
        print(f"peak memory: {megabytes(bot, 'VmHWM') - before:.0f} MB more than before any file")
        importing, waits = (
            asyncio.create_task(imported(discord, full := fresh.pop(), adventure(10**6))),
            [],
        )
        while not importing.done():
            waits += (await saturate([bystander], 1, 1)).seconds
        print(
            f"another table meanwhile: {len(waits)} actions, median {1000 * median(waits):.0f} ms,",
            f"slowest {1000 * max(waits):.0f} ms; the import took {importing.result():.2f} s",
        )
        assert (await full.gm.slash("place enter", name="299. Hall of the 299th Stone")).response
        assert (await empty.gm.slash("complication add", text="Bats; Rats")).response
        for load, turns in (("/time advance", False), ("a dungeon turn", True)):
            for table in (empty, full):
                table.moves = table.crawls() if turns else table.advances()
            rivals = [Rival("empty", bot, [empty]), Rival("full", bot, [full])]
            plain, cost = await interleaved(discord, rivals, alone, SLICES)
            error = stdev(a / b for a, b in zip(cost, plain, strict=True)) / SLICES**0.5
            print(f"{load} with 1 MB of notes: ratio {mean(cost) / mean(plain):.2f} ± {error:.2f}")


async def cost_when_saturated(rival):
    return (await saturated(rival))[0]


async def memory(discord, folder, _revisions):
    """For longer than the five minutes that discord.py keeps each channel's rate limit."""
    async with at_play(discord, folder, [WORKING_TREE], 10_000, migrated=True) as (rival,):
        for actions in range(20_000, 140_001, 20_000):
            await saturate(rival.tables, 20_000, 32)
            print(f"memory after {actions:,} actions: {megabytes(rival.process):.0f} MB")


async def start(discord, folder, _revisions):
    tables = seat_tables(discord, 1000)
    urls = [
        stored(folder / "empty.db", tables[:1]),
        stored(folder / "full.db", tables, idle_tables=99_000),
    ]
    times = {url: [] for url in urls}
    # The first start of each migrates it and syncs the commands, and is not counted.
    for url in urls * 4:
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


MEASURES = {
    one.__name__: one
    for one in (throughput, burst, latency, growth, links, adventures, files, logs, memory, start)
}


async def main(names, revisions):
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in names:
        began = perf_counter()
        with tempfile.TemporaryDirectory() as folder:
            async with Discord(retain=False) as discord:
                await MEASURES[name](discord, Path(folder), revisions)
        print(f"({name} took {perf_counter() - began:.0f} s)")
        gc.collect()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument(
        "--beside",
        action="append",
        default=[],
        metavar="REVISION",
        help="a git revision for throughput, burst and latency to measure too; may be repeated",
    )
    asked = parser.parse_args()
    if unknown := set(asked.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    sys.stdout.reconfigure(line_buffering=True)
    # This process's own pauses would be counted against the bot.
    gc.disable()
    with tempfile.TemporaryDirectory() as sources:
        others = [taken_out(name, Path(sources, str(at))) for at, name in enumerate(asked.beside)]
        asyncio.run(main(asked.measures or MEASURES, [WORKING_TREE, *others]))
