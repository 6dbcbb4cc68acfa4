"""Writes the pages of the manual that are made from the code: `python -m tests.manual`."""

import asyncio
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from discord import AppCommandType, app_commands

import bot.rules
from bot.client import create_bot
from bot.imports.tables import MOST_LOG_ENTRIES
from bot.interactions.desk import MEMBER_BURST_SECONDS, MEMBER_RATE
from bot.rules.caps import Cap
from bot.rules.values import Language
from bot.tables.steps import UNDO_DEPTH
from bot.views.catalogue import phrase
from bot.views.fitting import MOST_PARTS
from bot.views.log import ENTRIES_IN_A_FILE, LOG_FILE_MEGABYTES
from tests.play.ways import REACHED

DOCS = Path(__file__).parent.parent / "docs"
MADE_BY = "`python -m tests.manual` writes this page from the code."


def russian(command):
    words = command.qualified_name.split()
    keys = ("-".join(["cmd", *words[: at + 1]]) for at in range(len(words)))
    return " ".join(phrase(Language.RU, key) for key in keys)


def option(parameter):
    name = f"`{parameter.name}{'' if parameter.required else '?'}`"
    choices = ", ".join(f"`{choice.value}`" for choice in parameter.choices)
    described = parameter.description + (f" ({choices})" if choices else "")
    return f"{name} {described}".replace("*", r"\*")


async def commands_page():
    client = create_bot("sqlite://")
    await client.load_commands()
    lines = ["# Commands", "", f"`?` marks an option that may be left out. {MADE_BY}"]
    typed = client.tree.get_commands(type=AppCommandType.chat_input)
    for top in sorted(typed, key=lambda command: command.name):
        lines += [
            "",
            f"## /{top.name}",
            "",
            "| command | in Russian | what it does | options | by buttons |",
        ]
        lines.append("|---|---|---|---|---|")
        for command in top.commands if isinstance(top, app_commands.Group) else [top]:
            options = "<br>".join(map(option, command.parameters))
            names = f"`/{command.qualified_name}` | `/{russian(command)}`"
            way = getattr(REACHED.get(command.qualified_name), "way", "")
            lines.append(f"| {names} | {command.description} | {options} | {way} |")
    english, in_russian = (phrase(one, "menu-declare") for one in (Language.EN, Language.RU))
    menu = f"**{english}** (**{in_russian}**), under Apps in the menu of a player's own message"
    lines += ["", "## On a message", "", f"{menu}, takes it as their task."]
    return "\n".join(lines) + "\n"


async def limits_page():
    modules = [import_module(one.name) for one in walk_packages(bot.rules.__path__, "bot.rules.")]
    caps = {one for module in modules for one in vars(module).values() if isinstance(one, Cap)}
    rows = sorted(
        f"| {phrase(Language.EN, f'cap-{cap.name}')} | {cap.least} | {cap.most:,} |" for cap in caps
    )
    return f"""# Limits

Input past a limit is refused with its name, and nothing changes. Limits on files are in
[formats.md](formats.md). {MADE_BY}

- Undo keeps the last {UNDO_DEPTH} actions. The log has no limit; its file holds the \
{ENTRIES_IN_A_FILE:,} entries up to the page shown,
  or about {LOG_FILE_MEGABYTES} MB of them. An export holds the newest {MOST_LOG_ENTRIES:,} at most.
- One member may make {MEMBER_RATE:g} interactions a second, in bursts of \
{MEMBER_RATE * MEMBER_BURST_SECONDS:g}.
- A long answer takes up to {MOST_PARTS} messages. The rest is in an attached file, or for a public
  result in the log, and the answer says so.

Text is counted in characters.

| what | least | most |
|---|---|---|
{chr(10).join(rows)}
"""


PAGES = {"commands.md": commands_page, "limits.md": limits_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(asyncio.run(page()), encoding="utf-8")
