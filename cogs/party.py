"""`/party`: who plays, and their sheets."""

from typing import Annotated

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.caller import member_of
from bot.interactions.options import Suggested
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules import caps
from bot.rules.acting import find_character
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.party import EditCharacter, EditHero, Join, Remove, ToggleAway
from bot.rules.values import Board
from bot.views.controls import JoinParty
from bot.views.layout import Message
from bot.views.party import sheet_lines
from bot.views.party_template import GetTemplate, template_message
from cogs.options import (
    AnyCharacter,
    CharacteristicValue,
    OwnCharacter,
    fifth_edition_terms,
    hero_skills,
)
from cogs.party_files import import_party

HeroSkills = Annotated[str, Suggested(caps.TYPED_LIST, hero_skills, listed=True)]
FifthEditionTerms = Annotated[str, Suggested(caps.TYPED_LIST, fifth_edition_terms, listed=True)]


class Party(commands.GroupCog, name="party"):
    @app_commands.command()
    async def join(
        self,
        interaction: Interaction,
        name: OwnCharacter | None = None,
        player: discord.User | None = None,
    ) -> None:
        await run(interaction, Join(name, member_of(player) if player else None))

    @app_commands.command()
    async def hero(
        self,
        interaction: Interaction,
        name: OwnCharacter | None = None,
        might: CharacteristicValue | None = None,
        agility: CharacteristicValue | None = None,
        reason: CharacteristicValue | None = None,
        intuition: CharacteristicValue | None = None,
        presence: CharacteristicValue | None = None,
        skills: HeroSkills | None = None,
    ) -> None:
        values = zip(Characteristic, (might, agility, reason, intuition, presence), strict=True)
        given = {characteristic: value for characteristic, value in values if value is not None}
        await run(interaction, EditHero(name, given, skills))

    @app_commands.command()
    async def character(
        self,
        interaction: Interaction,
        name: OwnCharacter | None = None,
        modifiers: FifthEditionTerms | None = None,
        proficient: FifthEditionTerms | None = None,
    ) -> None:
        await run(interaction, EditCharacter(name, modifiers, proficient))

    @app_commands.command(name="import")
    async def import_(
        self, interaction: Interaction, file: discord.Attachment, player: discord.User | None = None
    ) -> None:
        await attend(interaction, import_party, file, member_of(player) if player else None)

    @app_commands.command()
    async def show(self, interaction: Interaction, name: AnyCharacter | None = None) -> None:
        await attend(interaction, _show, name)

    @app_commands.command()
    async def away(self, interaction: Interaction, name: OwnCharacter | None = None) -> None:
        await run(interaction, ToggleAway(name))

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: OwnCharacter) -> None:
        await run(interaction, Remove(name))


async def _show(visit: Visit, name: str | None) -> None:
    if name is None:
        await visit.show(Board.PARTY)
    else:
        await visit.publish(Message(sheet_lines(find_character(visit.table, name), visit.say)))


@handles(JoinParty)
async def _join(visit: Visit, control: JoinParty) -> None:
    await visit.perform(Join())


@handles(GetTemplate)
async def _template(visit: Visit, control: GetTemplate) -> None:
    await visit.answer(template_message(control.game, visit.say))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Party())
