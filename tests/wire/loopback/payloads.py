"""The objects that Discord sends, with the fields that discord.py reads."""

import itertools
import time

BOT_TOKEN = "a-bot.token.for-loopback"
TOKEN_PREFIX = "an-interaction-token-"
APPLICATION = 1_300_000_000_000_000_001
EPHEMERAL = 1 << 6
VIEW_CHANNEL, SEND_MESSAGES, SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 38
MAY_POST = VIEW_CHANNEL | SEND_MESSAGES | SEND_IN_THREADS
LONG_AGO = "2026-01-01T00:00:00+00:00"

_EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - _EPOCH_MS) << 22 | next(_serial) % (1 << 22)


def user(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT_USER = user(APPLICATION, "Sandglass") | {"bot": True}
APPLICATION_INFO = dict.fromkeys(["name", "description", "verify_key"], "Sandglass") | {
    "id": str(APPLICATION),
    "icon": None,
    "owner": BOT_USER,
    "bot_public": True,
    "bot_require_code_grant": False,
}


def member(user_id, name):
    return {
        "user": user(user_id, name),
        "roles": [],
        "joined_at": LONG_AGO,
        "flags": 0,
        "permissions": str(MAY_POST),
    }


def channel(channel_id, guild_id, parent_id):
    known = {"id": str(channel_id), "guild_id": str(guild_id), "name": "table"}
    if parent_id is None:
        return known | {"type": 0, "position": 0, "permission_overwrites": []}
    metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
    thread = {"type": 11, "parent_id": str(parent_id), "owner_id": str(APPLICATION)}
    return known | thread | {"message_count": 0, "member_count": 0, "thread_metadata": metadata}


def message(message_id, channel_id, content, components, flags):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": BOT_USER,
        "type": 0,
        "content": content,
        "components": components,
        "flags": flags,
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    }
