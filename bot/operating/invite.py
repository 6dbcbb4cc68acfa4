"""The link that adds the bot to a server."""

import discord

# Answers need no permission. These are for what answers no interaction: the public part of a
# private command, a late result, a reminder and the trimming of an old board.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
