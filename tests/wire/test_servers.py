import time

from bot.tables.erasure import GRACE_DAYS
from tests.db.steps import execute
from tests.wire.loopback import until
from tests.wire.party import finished

DAY = 24 * 60 * 60


async def marks(trial):
    """The days until each table that is marked is erased."""
    query = "SELECT channel_id, erase_at FROM tables WHERE erase_at IS NOT NULL"
    rows = await execute(trial.location, query)
    return {channel: round((erase_at - time.time()) / DAY) for channel, erase_at in rows}


async def marked_are(trial, *channels):
    expected = dict.fromkeys((channel.id for channel in channels), GRACE_DAYS)

    async def agree():
        return await marks(trial) == expected

    await until(agree, "the marks")


async def test_what_is_gone_is_marked_and_erased_but_an_outage_erases_nothing(trial):
    discord = trial.discord
    await trial.start()
    await trial.bot.says("Ready as")
    tables = [discord.guild().channel() for _ in range(7)]
    kept, deleted, removed, rejoined, down, left_unseen, back_unseen = tables
    thread, deleted_thread = deleted.guild.channel(deleted), kept.guild.channel(kept)
    tables += [thread, deleted_thread]
    gwen = kept.member("Gwen")
    for channel in tables:
        await finished(gwen.at(channel).slash("ledger set", malice=1))

    down.guild.go_down()
    deleted.delete()
    deleted_thread.delete()
    for channel in (removed, rejoined, back_unseen):
        channel.guild.remove_bot()
    gone = [deleted, thread, deleted_thread, removed]
    await marked_are(trial, *gone, rejoined, back_unseen)
    rejoined.guild.add_bot()
    await marked_are(trial, *gone, back_unseen)

    await trial.bot.stop()
    left_unseen.guild.remove_bot()
    back_unseen.guild.add_bot()
    back_unseen.guild.go_down()
    grace_is_over = f"UPDATE tables SET erase_at = erase_at - {(GRACE_DAYS + 1) * DAY}"
    await execute(trial.location, grace_is_over)
    await trial.start()
    await marked_are(trial, left_unseen)
    left = await execute(trial.location, "SELECT DISTINCT channel_id FROM journal")
    assert {row[0] for row in left} == {channel.id for channel in tables if channel not in gone}
