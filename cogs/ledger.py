"""`/ledger`: hero tokens, Malice owed and Victories."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.ext import commands
from msgspec.structs import asdict

from bot.interactions.boundary import attend, run
from bot.interactions.options import Number
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.caps import LEDGER
from bot.rules.draw_steel.bookkeeping import CollectMalice, RefreshHeroTokens, SetLedger
from bot.views.controls import DealTokens, EditLedger, TakeMalice
from bot.views.layout import Message
from bot.views.party import ledger_line
from bot.views.table import ledger_form

Amount = Annotated[int, Number(LEDGER)]


class Ledger(commands.GroupCog, name="ledger"):
    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        await attend(interaction, _show)

    @app_commands.command(name="set")
    async def set_(
        self,
        interaction: Interaction,
        hero_tokens: Amount | None = None,
        malice: Amount | None = None,
        victories: Amount | None = None,
    ) -> None:
        await run(interaction, SetLedger(hero_tokens, malice, victories))

    @app_commands.command()
    async def refresh(self, interaction: Interaction) -> None:
        await run(interaction, RefreshHeroTokens())

    @app_commands.command()
    async def collect(self, interaction: Interaction) -> None:
        await run(interaction, CollectMalice())


async def _show(visit: Visit) -> None:
    await visit.publish(Message([ledger_line(visit.table.ledger, visit.say)]))


@handles(EditLedger)
async def _edit(visit: Visit, control: EditLedger) -> None:
    visit.require_gm()
    if not visit.submitted:
        return await visit.open(ledger_form(visit.table.ledger, visit.say))
    typed = {name: visit.answers.number(name) for name in asdict(control)}
    changed = {name: amount for name, amount in typed.items() if amount != getattr(control, name)}
    return await visit.perform(SetLedger(**changed))


@handles(DealTokens)
async def _deal(visit: Visit, control: DealTokens) -> None:
    await visit.perform(RefreshHeroTokens())


@handles(TakeMalice)
async def _collect(visit: Visit, control: TakeMalice) -> None:
    await visit.perform(CollectMalice())


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Ledger())
