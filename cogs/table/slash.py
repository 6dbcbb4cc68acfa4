"""The `/table` commands."""

from typing import Annotated

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.caller import member_of
from bot.interactions.options import OneOf, TableChannel, Text
from bot.rules.caps import NAME
from bot.rules.seating import ChangeGm, ChangeSettings
from bot.rules.table import PoolRule
from bot.rules.values import Language
from bot.views.controls import LogPage
from cogs.table import data, history, settings


class TableCommands(commands.GroupCog, name="table"):
    @app_commands.command()
    async def gm(
        self, interaction: Interaction, user: discord.User | None = None, remove: bool = False
    ) -> None:
        await run(interaction, ChangeGm(member_of(user).id if user else None, remove))

    @app_commands.command()
    async def settings(
        self,
        interaction: Interaction,
        language: Annotated[Language, OneOf(Language)] | None = None,
        pool_rule: Annotated[PoolRule, OneOf(PoolRule)] | None = None,
        typed_dice: bool | None = None,
        pings: bool | None = None,
        remind_after: Annotated[str, Text(NAME)] | None = None,
    ) -> None:
        command = ChangeSettings(language, pool_rule, typed_dice, pings, remind_after)
        await attend(interaction, settings.change, command)

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        await attend(interaction, history.undo)

    @app_commands.command()
    async def log(self, interaction: Interaction) -> None:
        await attend(interaction, history.show_log, LogPage(0, with_file=True))

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        await attend(interaction, data.export)

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await attend(interaction, data.import_, file)

    @app_commands.command()
    async def copy(
        self,
        interaction: Interaction,
        channel: Annotated[app_commands.AppCommandChannel, TableChannel()],
    ) -> None:
        await attend(interaction, data.copy, channel.id)

    @app_commands.command()
    async def delete(self, interaction: Interaction) -> None:
        await attend(interaction, data.ask_to_delete)

    @app_commands.command(name="forget-me")
    async def forget_me(self, interaction: Interaction) -> None:
        await attend(interaction, data.ask_to_forget)
