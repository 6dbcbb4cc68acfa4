"""`/time`, `/effect`, `/task`, `/complication` and `/place`, with their buttons and forms."""

from discord.ext.commands import Bot

from bot.views.exploration import forms, gm_forms, refusals  # noqa: F401  They register themselves.
from cogs.exploration import buttons, cards  # noqa: F401  They register their handlers.
from cogs.exploration.by_post import declare_menu
from cogs.exploration.prep import ComplicationCommands, PlaceCommands
from cogs.exploration.slash import EffectCommands, TaskCommands, TimeCommands


async def setup(bot: Bot) -> None:
    for cog in (TimeCommands, EffectCommands, TaskCommands, ComplicationCommands, PlaceCommands):
        await bot.add_cog(cog())
    bot.tree.add_command(declare_menu())
