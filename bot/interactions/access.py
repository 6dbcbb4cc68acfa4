"""Why the bot cannot post in a channel other than as a reply, in words that name the cure."""

import discord

from bot.interactions.caller import is_private_thread
from bot.views.markup import Markup
from bot.views.wording import Say

# Answers need no permission. These are for what answers no interaction: the public part of a
# private command, a late result, a reminder and the trimming of an old board.
NEEDED = {
    "view_channel": "View Channels",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
}
SCOPES = ("bot", "applications.commands")

_MISSING_ACCESS = 50001
_WHY_NOT_POSTED = {
    _MISSING_ACCESS: "no-access",
    50013: "no-access",
    50083: "thread-closed",
    160005: "thread-closed",
    200000: "automod",
}


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(NEEDED, True))
    return discord.utils.oauth_url(application_id, permissions=permissions, scopes=SCOPES)


def known_obstacle(interaction: discord.Interaction, say: Say, *, backstage: bool) -> Markup | None:
    """What the interaction itself shows, so that no request is spent on a refusal.

    Backstage, posts go to another channel, of which it shows nothing.
    """
    if not interaction.client.get_guild(interaction.guild_id or 0):
        return say("bot-not-on-server", link=Markup(invite_link(interaction.application_id)))
    if backstage:
        return None
    granted = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    missing = next((permission for permission in needed if not getattr(granted, permission)), None)
    return say("permission-missing", permission=say(f"permission-{missing}")) if missing else None


def why_refused(interaction: discord.Interaction, error: Exception, say: Say) -> Markup:
    code = getattr(error, "code", 0)
    # Only a refusal tells for certain: the permissions look the same in the thread or out of it.
    if code == _MISSING_ACCESS and is_private_thread(interaction):
        return say("not-posted-private-thread")
    return say(f"not-posted-{_WHY_NOT_POSTED.get(code, 'other')}")
