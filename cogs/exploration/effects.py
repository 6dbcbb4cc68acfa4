"""`/effect`, and its form."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.exploration.effects import AddEffect, EndEffect
from bot.rules.public import PublicTable
from bot.views.exploration.controls import WriteEffect
from bot.views.exploration.forms import effect_form
from bot.views.exploration.lists import effect_lines
from bot.views.layout import Message
from cogs.exploration import options as o
from cogs.options import AnyCharacter


class EffectCommands(commands.GroupCog, name="effect"):
    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: o.NewEffect,
        duration: o.Name | None = None,
        on: AnyCharacter | None = None,
        hidden: bool = False,
    ) -> None:
        await run(interaction, AddEffect(name, duration, on, hidden))

    @app_commands.command()
    async def end(self, interaction: Interaction, name: o.RunningEffect) -> None:
        await run(interaction, EndEffect(name))

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        await attend(interaction, _list)


async def _list(visit: Visit) -> None:
    shown = PublicTable(visit.table).exploration.effects
    hidden = visit.table.exploration.hidden_effects if visit.by_gm else ()
    await visit.answer(Message(effect_lines(shown, hidden, visit.say)))


@handles(WriteEffect)
async def _write(visit: Visit, control: WriteEffect) -> None:
    if not visit.submitted:
        return await visit.open(effect_form(visit.say, for_gm=visit.by_gm))
    text, hidden = visit.answers.text, bool(visit.answers.flag("hidden"))
    step = await visit.commit(AddEffect(text("name") or "", text("duration"), text("on"), hidden))
    # Discord shows nobody what was typed into a form, so an open effect needs no private answer.
    return await visit.announce(step, AddEffect.board, private=hidden)
