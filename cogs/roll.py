"""`/roll`: any dice, or a name from the roller's sheet."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.ext import commands
from msgspec.structs import astuple

from bot.interactions.boundary import attend
from bot.interactions.options import Asker, Suggested
from bot.interactions.router import handles, performs
from bot.interactions.visit import Visit
from bot.rules.acting import owned_by
from bot.rules.caps import DICE_TEXT
from bot.rules.draw_steel.own_rolling import RerollOwnTest
from bot.rules.free_roll import roll_of
from bot.rules.play import Command
from bot.rules.sheet_roll import rollable
from bot.rules.typed.names import fold
from bot.rules.values import Refusal
from bot.tables.tables import Unanswered
from bot.views.layout import Message, in_rows
from bot.views.narration import choice_label, narrate
from bot.views.roll import RerollOwn, TakeSecretOffer, secret_answer
from cogs.screen import OfferGone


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
        await attend(interaction, _roll, dice, secret=secret)


async def _roll(visit: Visit, dice: str, *, secret: bool) -> None:
    command = roll_of(dice, secret=secret)
    await (_roll_secretly(visit, command) if secret else visit.perform(command))


async def _roll_secretly(visit: Visit, command: Command) -> None:
    say = visit.say
    try:
        step = await visit.commit(command)
    except Unanswered as asked:
        choices = asked.question.choices()
        rows = visit.offer(
            [(choice_label(one, say), command.but(**one.changes)) for one in choices]
        )
        buttons = [button for row in rows if isinstance(row, list) for button in row]
        buttons = [one.but(control=TakeSecretOffer(*astuple(one.control))) for one in buttons]
        await visit.answer(Message([narrate(asked.question, say)], in_rows(buttons)))
    else:
        await visit.announce(step, answer=secret_answer(step.entry, say, by_gm=visit.by_gm))


@handles(TakeSecretOffer)
async def _take(visit: Visit, control: TakeSecretOffer) -> None:
    offers, key = visit.desk.offers, (visit.address.channel_id, visit.actor.id, control.key)
    offered = offers.pop(key, [])
    if not 0 <= control.at < len(offered):
        raise OfferGone
    try:
        await _roll_secretly(visit, offered[control.at])
    except Refusal:
        offers[key] = offered
        raise


performs(RerollOwn, lambda control: RerollOwnTest(control.serial))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Roll())
