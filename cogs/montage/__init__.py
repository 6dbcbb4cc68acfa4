"""`/montage` and `/plan`, with their buttons and forms."""

from discord.ext.commands import Bot

from cogs.montage import directing, ruling, taking_turns  # noqa: F401  They register their controls.
from cogs.montage.plans import PlanCommands
from cogs.montage.slash import MontageCommands


async def setup(bot: Bot) -> None:
    await bot.add_cog(MontageCommands())
    await bot.add_cog(PlanCommands())
