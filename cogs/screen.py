"""`/screen`, and the buttons that any private answer may carry."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.play import Stale
from bot.rules.public import PublicTable
from bot.rules.values import Board, Refusal
from bot.tables.log import Log
from bot.views.boards import post
from bot.views.controls import OpenScreen, PostStory, TakeOffer
from bot.views.screen import likeliest_tab


class OfferGone(Refusal):
    pass


class Screen(commands.Cog):
    @app_commands.command()
    async def screen(self, interaction: Interaction) -> None:
        await attend(interaction, _show)


async def _show(visit: Visit) -> None:
    await visit.show_screen(likeliest_tab(visit.table, visit.record.last_action))


@handles(OpenScreen)
async def _open(visit: Visit, control: OpenScreen) -> None:
    await visit.show_screen(control.tab)


@handles(TakeOffer)
async def _take(visit: Visit, control: TakeOffer) -> None:
    offers, key = visit.desk.offers, (visit.address.channel_id, visit.actor.id, control.key)
    commands = offers.pop(key, [])
    if not 0 <= control.at < len(commands):
        raise OfferGone
    try:
        await visit.perform(commands[control.at])
    except Refusal:
        offers[key] = commands
        raise


@handles(PostStory)
async def _post(visit: Visit, control: PostStory) -> None:
    log = Log(visit.desk.tables, visit.address, for_gm=False)
    known = 0 < control.number <= visit.record.stories
    entries = await log.entries(control.number - 1, control.number) if known else []
    if not entries:
        raise Stale(Board.PARTY)
    story = entries[0].story
    await visit.publish(post(story, PublicTable(visit.table), visit.say), story.board)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Screen())
