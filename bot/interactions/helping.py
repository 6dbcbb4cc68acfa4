"""The way in for `/help` and its controls, which alone need no table: in DMs there is none."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord

from bot.interactions.boundary import Answering, answer_once
from bot.interactions.caller import actor_of, say_at, venue_of
from bot.interactions.components import CONTROLS, read_custom_id, tag_of
from bot.interactions.desk import desk_of
from bot.interactions.router import UnknownControl
from bot.rules.table import Table
from bot.rules.values import Refusal
from bot.tables.erasure import GRACE_DAYS
from bot.tables.steps import UNDO_DEPTH
from bot.views.help import HelpTopic, OpenHelp, PickHelp, help_page
from bot.views.layout import Message

CONTROLS.update({tag_of(kind): kind for kind in (OpenHelp, PickHelp)})


def topic_tapped(interaction: discord.Interaction) -> str | None:
    """None unless the interaction is from one of help's controls."""
    match read_custom_id(interaction.custom_id or ""):
        case OpenHelp(topic=topic):
            return topic
        case PickHelp():
            data: Mapping[str, Any] = interaction.data or {}
            return str(next(iter(data.get("values", ())), ""))
    return None


async def show_help(interaction: discord.Interaction, topic: str | None) -> None:
    """With no topic, the reader's own quick start."""

    async def show(answering: Answering) -> None:
        desk_of(interaction).admit(interaction.user.id)
        await answering.reply.private([await _page(interaction, topic)], replace=True)

    await answer_once(interaction, show)


async def _page(interaction: discord.Interaction, topic: str | None) -> Message:
    desk, actor, table = desk_of(interaction), actor_of(interaction), Table()
    with suppress(Refusal):  # The table only chooses the language and the topics.
        venue = await venue_of(interaction, desk.tables)
        table = (await desk.tables.read(venue.table)).table
    own = HelpTopic.GM if actor.id in table.gms else HelpTopic.PLAYERS
    try:
        shown = own if topic is None else HelpTopic(topic)
    except ValueError:
        raise UnknownControl from None
    return help_page(
        shown,
        table.settings.game,
        say_at(table, actor),
        desk.mentions,
        in_dms=interaction.guild_id is None,
        days=GRACE_DAYS,
        depth=UNDO_DEPTH,
    )
