"""`/ledger`: hero tokens, Malice owed, Victories and XP."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.options import Number
from bot.interactions.router import handles, performs
from bot.interactions.visit import Visit
from bot.rules.caps import LEDGER
from bot.rules.draw_steel.between_tests import GiveBoon, SpendHeroTokens
from bot.rules.draw_steel.bookkeeping import CollectMalice, RefreshHeroTokens, SetLedger
from bot.rules.public import PublicTable
from bot.views import play
from bot.views.controls import DealTokens, TakeMalice
from bot.views.layout import Message, Panel
from bot.views.ledger import Give, OpenLedger, SpendTokens, ledger_message, spending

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
    await visit.publish(ledger_message(PublicTable(visit.table), visit.say))


@handles(OpenLedger)
async def _open(visit: Visit, control: OpenLedger) -> None:
    if control.in_public:
        return await _show(visit)
    blocks = spending(PublicTable(visit.table), visit.say)
    return await visit.answer(Message(panel=Panel(blocks, play.COLOUR)))


performs(DealTokens, lambda _: RefreshHeroTokens(wary=True))
performs(TakeMalice, lambda _: CollectMalice())
performs(SpendTokens, lambda tap: SpendHeroTokens(tap.use, tap.seen, tap.who or None))
performs(Give, lambda tap: GiveBoon(tap.boon, tap.seen))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Ledger())
