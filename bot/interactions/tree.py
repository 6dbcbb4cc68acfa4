"""What the command tree does with an interaction that reaches no cog."""

import discord
from discord import InteractionType, app_commands

from bot.interactions.boundary import SomethingBroke, attend, log_bug
from bot.interactions.desk import desk_of
from bot.interactions.visit import Visit
from bot.rules.values import Refusal


class UnknownCommand(Refusal):
    """After an upgrade, a member's app may still offer a command as it used to be."""


class Tree(app_commands.CommandTree):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        suggesting = interaction.type is InteractionType.autocomplete
        return not suggesting or desk_of(interaction).will_suggest(interaction.id)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        refusal: Refusal = UnknownCommand()
        if isinstance(error, app_commands.CommandInvokeError):
            log_bug(error.original)
            refusal = SomethingBroke()
        if interaction.type is not InteractionType.autocomplete:
            await attend(interaction, _refuse, refusal)


async def _refuse(visit: Visit, refusal: Refusal) -> None:
    raise refusal
