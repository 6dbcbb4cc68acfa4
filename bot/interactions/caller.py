"""Who is asking, where, and in what language."""

from functools import cache

import discord

from bot.interactions.components import panel_colour
from bot.rules.play import Actor
from bot.rules.table import Table
from bot.rules.values import Language, Refusal, UserId
from bot.tables import linking
from bot.tables.links import Venue
from bot.tables.record import Address
from bot.tables.tables import Tables
from bot.views import screen
from bot.views.wording import Say

_LANGUAGES = {language.value: language for language in Language}


class NeedsServerChannel(Refusal):
    pass


async def venue_of(interaction: discord.Interaction, tables: Tables) -> Venue:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise NeedsServerChannel
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    parent_id = thread.parent_id if thread else None
    channel = Address(interaction.channel_id, interaction.guild_id, parent_id)
    public_thread = thread is not None and not is_private_thread(interaction)
    return await linking.venue_of(tables, channel, public_thread=public_thread)


def is_private_thread(interaction: discord.Interaction) -> bool:
    return isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()


def language_of(interaction: discord.Interaction) -> Language:
    return language_for(interaction.locale)


@cache
def language_for(locale: discord.Locale) -> Language:
    in_any_region = _LANGUAGES.get(locale.value.partition("-")[0], Language.EN)
    return _LANGUAGES.get(locale.value, in_any_region)


def actor_of(interaction: discord.Interaction) -> Actor:
    tapped = interaction.type is discord.InteractionType.component
    # The screen is reached by a GM's command, and a draft by a form that was let through.
    asked = "/" in (interaction.custom_id or "") or on_screen(interaction)
    return member_of(interaction.user).but(
        language=language_of(interaction),
        manages_channel=interaction.permissions.manage_channels,
        by_tap=tapped and not asked,
    )


def on_screen(interaction: discord.Interaction) -> bool:
    message = interaction.message
    return bool(message and message.flags.ephemeral and panel_colour(message) == screen.COLOUR)


def member_of(user: discord.User | discord.Member) -> Actor:
    return Actor(UserId(str(user.id)), user.display_name)


def say_at(table: Table, actor: Actor) -> Say:
    return Say(table.settings.language or actor.language)
