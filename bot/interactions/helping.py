"""The way in for `/help` and its controls, which alone need no table: in DMs there is none."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord

from bot.interactions.boundary import SomethingBroke, log_bug
from bot.interactions.caller import actor_of, language_of, say_at, venue_of
from bot.interactions.components import CONTROLS, read_custom_id, tag_of
from bot.interactions.desk import desk_of
from bot.interactions.posts import DISCORD_FAILURES, failure_text
from bot.interactions.reply import Reply
from bot.interactions.router import UnknownControl
from bot.rules.table import Table
from bot.rules.values import Refusal
from bot.tables.erasure import GRACE_DAYS
from bot.tables.steps import UNDO_DEPTH
from bot.views.help import HelpTopic, OpenHelp, PickHelp, help_page
from bot.views.layout import Message
from bot.views.narration import narrate
from bot.views.wording import Say

log = logging.getLogger(__name__)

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
    desk = desk_of(interaction)
    if desk.is_repeat(interaction.id):
        desk.outcomes["repeated"] += 1
        return
    reply, outcome = Reply(interaction), "failed"
    desk.begin()
    try:
        outcome = await _answer(interaction, reply, topic)
    except DISCORD_FAILURES as error:
        log.warning("An answer failed: %s", failure_text(error))
    finally:
        try:
            await reply.close()
        finally:
            desk.end(outcome)


async def _answer(interaction: discord.Interaction, reply: Reply, topic: str | None) -> str:
    refusal: Refusal
    try:
        desk_of(interaction).admit(interaction.user.id)
        page = await _page(interaction, topic)
    except Refusal as raised:
        refusal, outcome = raised, "refused"
    except Exception as error:  # noqa: BLE001
        log_bug(error)
        refusal, outcome = SomethingBroke(), "failed"
    else:
        await reply.private([page], replace=True)
        return "answered"
    await reply.reset_menu()
    await reply.private([Message([narrate(refusal, Say(language_of(interaction)))])])
    return outcome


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
