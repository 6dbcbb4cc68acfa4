"""`/check`, with its buttons and forms."""

from discord.ext.commands import Bot

from cogs.checks import calling  # noqa: F401  It registers its controls.
from cogs.checks.slash import CheckCommands


async def setup(bot: Bot) -> None:
    await bot.add_cog(CheckCommands())
