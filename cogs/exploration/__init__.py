"""`/time`, `/effect`, `/task`, `/complication` and `/place`, with their buttons and forms."""

from discord.ext.commands import Bot

from bot.views.exploration import forms  # noqa: F401  It declares them.
from cogs.exploration import buttons  # noqa: F401  It registers their handlers.
from cogs.exploration.prep import ComplicationCommands, PlaceCommands
from cogs.exploration.slash import EffectCommands, TaskCommands, TimeCommands


async def setup(bot: Bot) -> None:
    for cog in (TimeCommands, EffectCommands, TaskCommands, ComplicationCommands, PlaceCommands):
        await bot.add_cog(cog())
