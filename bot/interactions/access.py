"""Why the bot cannot post in a channel other than as a reply, in words that name the cure."""

import discord

from bot.views.markup import Markup
from bot.views.wording import Say

_WHY_NOT_POSTED = {
    50001: "no-access",
    50013: "no-access",
    50083: "thread-closed",
    160005: "thread-closed",
    200000: "automod",
}


def known_obstacle(interaction: discord.Interaction, say: Say) -> Markup | None:
    """What the interaction itself shows, so that no request is spent on a refusal."""
    granted = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    missing = next((permission for permission in needed if not getattr(granted, permission)), None)
    return say("permission-missing", permission=say(f"permission-{missing}")) if missing else None


def why_refused(interaction: discord.Interaction, error: Exception, say: Say) -> Markup:
    return say(f"not-posted-{_WHY_NOT_POSTED.get(getattr(error, 'code', 0), 'other')}")
