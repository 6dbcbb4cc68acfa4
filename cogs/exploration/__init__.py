"""`/time`, `/effect`, `/task`, `/complication` and `/place`, with their buttons and forms."""

from discord.ext.commands import Bot

from cogs.exploration import screen  # noqa: F401  It registers its controls.
from cogs.exploration.complications import ComplicationCommands, PlaceCommands
from cogs.exploration.effects import EffectCommands
from cogs.exploration.tasks import TaskCommands
from cogs.exploration.time import TimeCommands


async def setup(bot: Bot) -> None:
    for cog in (TimeCommands, EffectCommands, TaskCommands, ComplicationCommands, PlaceCommands):
        await bot.add_cog(cog())
