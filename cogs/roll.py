"""`/roll`: any dice."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import run
from bot.interactions.options import Text
from bot.rules.caps import DICE_TEXT
from bot.rules.free_roll import RollDice


class Roll(commands.Cog):
    @app_commands.command()
    async def roll(self, interaction: Interaction, dice: Annotated[str, Text(DICE_TEXT)]) -> None:
        await run(interaction, RollDice(dice))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Roll())
