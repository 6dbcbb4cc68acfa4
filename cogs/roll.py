"""`/roll`: any dice, or a name from the roller's sheet."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend
from bot.interactions.options import Asker, Suggested
from bot.interactions.router import performs
from bot.interactions.visit import Visit
from bot.rules.acting import owned_by
from bot.rules.caps import DICE_TEXT
from bot.rules.draw_steel.own_rolling import RerollOwnTest
from bot.rules.free_roll import roll_of
from bot.rules.sheet_roll import rollable
from bot.rules.typed.names import fold
from bot.views.roll import RerollOwn


def _suggestions(asker: Asker) -> list[str]:
    """Enter takes the first suggestion, so whatever is no part of a name is offered as typed."""
    own = owned_by(asker.table, asker.actor.id)
    names = [" + ".join(asker.terms(terms)) for one in own for terms in rollable(one)]
    if not asker.typed:
        return names or asker.say.plain("roll-examples").split(", ")
    typed = fold(asker.typed)
    whole = [name for name in names if fold(name) == typed]
    return whole + names if any(typed in fold(name) for name in names) else [asker.typed]


class Roll(commands.Cog):
    @app_commands.command()
    async def roll(
        self,
        interaction: Interaction,
        dice: Annotated[str, Suggested(DICE_TEXT, _suggestions)],
        secret: bool = False,
    ) -> None:
        await attend(
            interaction, Visit.perform, lambda table: roll_of(dice, table.party, secret=secret)
        )


performs(RerollOwn, lambda control: RerollOwnTest(control.serial))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Roll())
