"""`/montage` and `/plan`, with their buttons and forms."""

from discord.ext.commands import Bot

from bot.views.montage import director_forms, turn_forms  # noqa: F401  They declare them.
from cogs.montage.plans import PlanCommands
from cogs.montage.slash import MontageCommands


async def setup(bot: Bot) -> None:
    await bot.add_cog(MontageCommands())
    await bot.add_cog(PlanCommands())
