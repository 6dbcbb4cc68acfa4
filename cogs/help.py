"""`/help`: how to play."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend
from bot.interactions.options import OneOf
from bot.interactions.router import UnknownControl, handles
from bot.interactions.visit import Visit
from bot.tables.erasure import GRACE_DAYS
from bot.tables.steps import UNDO_DEPTH
from bot.views.help import HelpTopic, OpenHelp, PickHelp, help_page


class Help(commands.Cog):
    @app_commands.command()
    async def help(
        self, interaction: Interaction, topic: Annotated[HelpTopic, OneOf(HelpTopic)] | None = None
    ) -> None:
        await attend(interaction, _show, topic)


async def _show(visit: Visit, topic: HelpTopic | None) -> None:
    topic = topic or (HelpTopic.GM if visit.by_gm else HelpTopic.PLAYERS)
    game, mentions = visit.table.settings.game, visit.desk.mentions
    await visit.answer(
        help_page(topic, game, visit.say, mentions, days=GRACE_DAYS, depth=UNDO_DEPTH)
    )


@handles(OpenHelp)
async def _open(visit: Visit, control: OpenHelp) -> None:
    await _show(visit, control.topic)


@handles(PickHelp)
async def _pick(visit: Visit, control: PickHelp) -> None:
    try:
        topic = HelpTopic(visit.picked)
    except ValueError:
        raise UnknownControl from None
    await _show(visit, topic)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Help())
