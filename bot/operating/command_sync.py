"""Sends the commands to Discord when they have changed, and only then."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord.app_commands import CommandTree

from db.errors import Unavailable
from db.store import Store

log = logging.getLogger(__name__)


def digest_key(tree: CommandTree[Any]) -> str:
    return f"commands of {tree.client.application_id}"


async def digest_of(tree: CommandTree[Any]) -> str:
    translator = tree.translator
    payloads = [
        await command.get_translated_payload(tree, translator)
        if translator
        else command.to_dict(tree)
        for command in sorted(tree.get_commands(), key=lambda command: command.name)
    ]
    return hashlib.sha256(json.dumps(payloads, sort_keys=True).encode()).hexdigest()


async def names_match(tree: CommandTree[Any]) -> bool:
    """Another program with the same token may have replaced the commands."""
    held = {command.name for command in await tree.fetch_commands()}
    return held == {command.name for command in tree.get_commands()}


async def sync_commands(tree: CommandTree[Any], store: Store) -> None:
    digest = await digest_of(tree)
    try:
        async with store.exclusive("command sync"):
            if await store.setting(digest_key(tree)) == digest and await names_match(tree):
                return
            await tree.sync()
            await store.save_setting(digest_key(tree), digest)
        log.info("Synced %d commands with Discord.", len(tree.get_commands()))
    except (discord.DiscordServerError, Unavailable):
        # The commands that Discord already has still work.
        log.exception("The command sync didn't finish. The next start tries again.")
