"""`/help`: how to play."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.helping import show_help
from bot.interactions.options import OneOf
from bot.views.help import HelpTopic


class Help(commands.Cog):
    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def help(
        self, interaction: Interaction, topic: Annotated[HelpTopic, OneOf(HelpTopic)] | None = None
    ) -> None:
        await show_help(interaction, topic)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Help())
