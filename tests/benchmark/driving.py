"""The bots that are measured, ways of sending them moves, and what they spend on those."""

import asyncio
import itertools
import os
import subprocess
from collections import deque
from contextlib import asynccontextmanager
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from tests.wire.loopback.interactions import THINKING, Interaction
from tests.wire.loopback.process import CHECKOUT

SETTINGS = {"MEMBER_RATE": 100_000}
"""One scripted GM acts faster than any member may."""


class Revision(NamedTuple):
    name: str
    source: Path


WORKING_TREE = Revision("the working tree", CHECKOUT)


def taken_out(name, folder):
    """The bot as git has it. It runs on this environment's libraries."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", name, "bot", "cogs", "db"], cwd=CHECKOUT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return Revision(name, folder)


class Tally:
    def __init__(self):
        self.seconds = []
        self.missed = self.deferred = 0

    def note(self, interaction):
        self.missed += interaction.response is None
        self.deferred += interaction.response == THINKING
        if interaction.response:
            self.seconds.append(interaction.seconds)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def recorded(moves, tape):
    for interaction in moves:
        tape.append(interaction.event)
        yield interaction


def replayed(tape):
    """The baseline gets the very events that Sandglass got, tapped messages included."""
    for at in itertools.count():
        yield Interaction(*tape[at % len(tape)])


@asynccontextmanager
async def running(discord, folder, url=None, *, revision=WORKING_TREE, board=False):
    """Sandglass on that database. With none, or with `board`, the baseline."""
    module = "bot" if url and not board else "tests.benchmark.baseline"
    path = os.pathsep.join(map(str, (revision.source, CHECKOUT)))
    settings = SETTINGS | {"DATABASE_URL": url or "", "BOARD": board, "PYTHONPATH": path}
    process = await discord.start_bot(folder, module=module, **settings)
    if module == "bot":
        await process.says("Ready as")
    else:
        await asyncio.sleep(3)
    process.session = discord.gateway.sessions[0]
    try:
        yield process
    finally:
        await process.kill()
        discord.gateway.forget(0)


async def saturate(tables, actions, at_once):
    """Each of `at_once` hands plays the table that has waited longest."""
    tally, idle, left = Tally(), deque(tables), iter(range(actions))

    async def hand():
        for _ in left:
            table = idle.popleft()
            tally.note(await next(table.moves))
            idle.append(table)

    await asyncio.gather(*(hand() for _ in range(at_once)))
    return tally


async def steadily(tables, rate, actions):
    """At fixed times, whether or not the earlier ones are answered. Each is at another table."""
    tally, sent, began = Tally(), [], perf_counter()
    for number, table in enumerate(tables[:actions]):
        await asyncio.sleep(began + number / rate - perf_counter())
        sent.append(next(table.moves))
    for interaction in sent:
        tally.note(await interaction)
    tables[:] = tables[actions:] + tables[:actions]
    return tally


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process, measure="VmRSS"):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) * 1024 / 1e6
