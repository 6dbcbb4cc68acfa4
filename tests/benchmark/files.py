"""What the heaviest files and longest logs cost a real process, beside a table in play."""

import asyncio
from uuid import uuid4

from tests.benchmark.driving import cpu_seconds, megabytes, running, saturate
from tests.benchmark.tables import seat_tables, stored
from tests.imports.heavy_files import heavy_files, json_within_json, largest_export
from tests.wire.loopback.process import until
from tests.wording import label


async def _measure(name, bot, bystander, interaction):
    """The other table's slowest action waited out the longest stall."""
    cpu, waits = cpu_seconds(bot), []
    answered = asyncio.create_task(until(lambda: interaction.private or interaction.public, name))
    while not answered.done():
        waits += (await saturate([bystander], 1, 1)).seconds
        await asyncio.sleep(0.02)
    print(
        f"{name}: peak {megabytes(bot, 'VmHWM'):.0f} MB, {cpu_seconds(bot) - cpu:.1f} s of CPU,",
        f"slowest other action {1000 * max(waits):.0f} ms; {answered.result()[:30]!r}",
    )


async def _in_one_process(discord, folder, jobs):
    discord.guilds.clear()
    (bystander,) = tables = seat_tables(discord, 1)
    gm = bystander.channel.guild.channel().member("Gwen")
    bystander.moves = bystander.advances()
    async with running(discord, folder, stored(folder / uuid4().hex, tables)) as bot:
        await saturate([bystander], 50, 1)
        for command, name, data in jobs:
            sent = gm.slash(command, **({"file": discord.attach(data)} if data else {}))
            await _measure(f"/{command}, {name}", bot, bystander, sent)


async def files(discord, folder, _revisions):
    """Each in a new process, and then all in one, whose allocator keeps some of what is freed."""
    largest = ("table import", "the largest table", largest_export())
    jobs = [("table import", name, data) for name, data in heavy_files()]
    jobs.append(("party import", "JSON within JSON", json_within_json()))
    await _in_one_process(discord, folder, [largest, ("table export", "the same", None)])
    for job in jobs:
        await _in_one_process(discord, folder, [job])
    print("one after another:")
    await _in_one_process(discord, folder, [largest, *jobs])


async def logs(discord, folder, _revisions):
    """At a table of 100,000 entries, each of which names the member who is forgotten."""
    table, bystander = tables = seat_tables(discord, 2)
    bystander.moves, member = bystander.advances(), table.players[0]
    url = stored(folder / uuid4().hex, tables, entries=100_000, of=member)
    async with running(discord, folder, url) as bot:
        await saturate([bystander], 50, 1)
        await _measure("/table export", bot, bystander, table.gm.slash("table export"))
        elsewhere = table.gm.at(table.channel.guild.channel())
        file = discord.attach(discord.files["/attachments/sandglass-table.json"])
        await _measure("/table import", bot, bystander, elsewhere.slash("table import", file=file))
        asked = await member.slash("table forget-me")
        button = asked.message.buttons[label("button-forget-me")]
        await _measure("/table forget-me", bot, bystander, member.press(button, asked.message))
