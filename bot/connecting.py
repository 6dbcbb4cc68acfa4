"""Keeps to Discord's limits on logins and command syncs, across restarts and processes."""

import asyncio
import hashlib
import json
import logging
import time
from collections.abc import Sequence
from typing import Any

import discord
from discord.app_commands import AppCommand, CommandTree

from db.errors import Unavailable
from db.rows import Shards
from db.store import Store

# Discord resets the token at 1,000 logins in a day. This allows 250 + 720 at the most.
FREE_LOGINS = 250
SECONDS_TO_EARN_ONE = 120
SECONDS_APART = 5.0

PAID_OFF_AT = "logins paid off at"
LAST_AT = "last login at"

log = logging.getLogger(__name__)


async def wait_out_a_crash_loop(store: Store) -> None:
    """Quick restarts cost no time until they have used up the free logins."""
    owed = float(await store.setting(PAID_OFF_AT) or 0) - time.time()
    pause = min(owed - (FREE_LOGINS - 1) * SECONDS_TO_EARN_ONE, SECONDS_TO_EARN_ONE)
    if pause > 0:
        log.warning(
            "The bot has logged in very often, as in a crash loop. "
            "Waiting %.0f s, so that Discord doesn't reset the token.",
            pause,
        )
        await asyncio.sleep(pause)


async def wait_to_log_in(store: Store, shards: Shards, *, initial: bool) -> None:
    """Counts the login, and waits until the shard before it has had its five seconds."""
    try:
        async with store.exclusive("logins"):
            now = slot = time.time()
            paid_off = max(now, float(await store.setting(PAID_OFF_AT) or 0))
            await store.save_setting(PAID_OFF_AT, str(paid_off + SECONDS_TO_EARN_ONE))
            if shards.count > 1:
                last = float(await store.setting(LAST_AT) or 0)
                # No honest queue is longer than the shards, whatever a clock has done.
                slot = min(max(now, last + SECONDS_APART), now + SECONDS_APART * shards.count)
                await store.save_setting(LAST_AT, str(slot))
            elif not initial:
                slot += SECONDS_APART
    except Unavailable:
        slot = time.time() + SECONDS_APART
    await asyncio.sleep(slot - time.time())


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


def names_match(tree: CommandTree[Any], held: Sequence[AppCommand]) -> bool:
    """Another program with the same token may have replaced the commands."""
    return {command.name for command in held} == {command.name for command in tree.get_commands()}


async def sync_commands(tree: CommandTree[Any], store: Store) -> list[AppCommand]:
    """Sends the commands when they have changed, and only then. Gives them with their ids."""
    digest = await digest_of(tree)
    try:
        async with store.exclusive("command sync"):
            if await store.setting(digest_key(tree)) == digest:
                held = await tree.fetch_commands()
                if names_match(tree, held):
                    return held
            held = await tree.sync()
            await store.save_setting(digest_key(tree), digest)
    except (discord.DiscordServerError, Unavailable):
        # The commands that Discord already has still work.
        log.exception("The command sync didn't finish. The next start tries again.")
        return []
    log.info("Synced %d commands with Discord.", len(held))
    return held
