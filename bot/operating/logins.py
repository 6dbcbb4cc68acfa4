"""Keeps to Discord's limits on logins, across restarts and across processes."""

import asyncio
import logging
import time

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


async def take_login_turn(store: Store, shards: Shards, *, initial: bool) -> None:
    """Counts the login, and waits until the shard before it has had its five seconds."""
    try:
        async with store.exclusive("logins"):
            now = turn = time.time()
            paid_off = max(now, float(await store.setting(PAID_OFF_AT) or 0))
            await store.save_setting(PAID_OFF_AT, str(paid_off + SECONDS_TO_EARN_ONE))
            if shards.count > 1:
                last = float(await store.setting(LAST_AT) or 0)
                # No honest queue is longer than the shards, whatever a clock has done.
                turn = min(max(now, last + SECONDS_APART), now + SECONDS_APART * shards.count)
                await store.save_setting(LAST_AT, str(turn))
            elif not initial:
                turn += SECONDS_APART
    except Unavailable:
        turn = time.time() + SECONDS_APART
    await asyncio.sleep(turn - time.time())
