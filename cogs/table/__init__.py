"""`/table`: its GMs, settings, history and data."""

from discord.ext.commands import Bot

from cogs.table.slash import TableCommands


async def setup(bot: Bot) -> None:
    await bot.add_cog(TableCommands())
