"""Holds what Discord saw against what the database has."""

from collections import Counter, defaultdict
from importlib import import_module
from pkgutil import walk_packages

import bot.views
from bot.rules.public import PublicTable
from bot.rules.table import Table
from bot.rules.values import Language
from bot.tables.record import decode_entry, decode_record
from bot.tables.steps import UNDO_DEPTH
from bot.views.boards import post
from bot.views.wording import Say
from db.location import SqliteFile
from tests.db.steps import execute
from tests.wire.loopback.interactions import MESSAGE
from tests.wire.party import MARK

# A view registers its narrations when it is imported.
for _module in walk_packages(bot.views.__path__, "bot.views."):
    import_module(_module.name)

_SAVED = ("Done.", "🔒", "↩️ Undone", "✅", "❌", "🤝", "🎲", "The action is saved")
_IN_DOUBT = "may not have been saved"


async def is_stored(location, interaction):
    query = f"SELECT count(*) FROM journal WHERE interaction_id = {interaction.id}"
    return (await execute(location, query))[0][0]


async def check_whole(location):
    """Each table's state, journal and undo state are of the same action."""
    if isinstance(location, SqliteFile):
        assert await execute(location, "PRAGMA integrity_check") == [("ok",)]
        assert await execute(location, "PRAGMA foreign_key_check") == []
    journals = await execute(
        location,
        "SELECT channel_id, count(*), max(version), count(*) FILTER (WHERE public) "
        "FROM journal GROUP BY channel_id",
    )
    lengths = {channel: tuple(counts) for channel, *counts in journals}
    undo_rows = await execute(location, "SELECT channel_id, slot, state FROM undo_states")
    undo_states = {(channel, slot): state for channel, slot, state in undo_rows}
    tables = await execute(
        location, "SELECT channel_id, version, state, prep FROM tables NATURAL LEFT JOIN preps"
    )
    assert len(tables) == len(lengths)
    for channel, version, state, prep in tables:
        record = decode_record(state, prep)
        assert record.version == version
        count, last, public = lengths[channel]
        assert public == record.stories
        # Noting that a board has changed channels takes a version, and is no action.
        assert count <= last <= version if record.boards_at else count == last == version
        if record.last_action:
            before = decode_record(undo_states[channel, record.undo_top % UNDO_DEPTH], None)
            assert before.version == record.last_action.version - 1


async def audit(location, parties, *, interrupted=False):
    """Unless the bot was `interrupted`, whatever it stored was also announced. Gives the counts."""
    await check_whole(location)
    journals = defaultdict(dict)
    rows = await execute(location, "SELECT channel_id, interaction_id, entry FROM journal")
    for channel, interaction, entry in rows:
        assert interaction not in journals[channel]
        journals[channel][interaction] = entry
    channels = {party.channel for party in parties}
    counts = Counter()
    for interaction in parties[0].channel.discord.interactions.values():
        if interaction.channel in channels:
            counts[_judge(interaction, journals[interaction.channel.id].get(interaction.id))] += 1
    for channel in channels:
        _check_announcements(channel, journals[channel.id].values(), interrupted)
    return counts


def says_saved(interaction):
    """A GM's screen is the answer to an action that stands."""
    screen = any(one.private and "Undo" in one.buttons for one in interaction.messages)
    return bool(interaction.public or screen or interaction.private.startswith(_SAVED))


def _judge(interaction, stored):
    if says_saved(interaction):
        assert stored, f"answered, and not stored: {interaction.public}{interaction.private}"
        if interaction.response == MESSAGE and interaction.public:
            assert _story(stored) in interaction.public
        return "answered_and_stored"
    if _IN_DOUBT in interaction.private:
        return "told_in_doubt"
    if interaction.private:
        assert not stored, f"refused, and stored: {interaction.private}"
        return "refused"
    if interaction.form or interaction.choices is not None:
        assert not stored
        return "forms_and_suggestions"
    return "unanswered_and_stored" if stored else "unanswered_and_not_stored"


def _story(stored):
    """Its words, and so its dice."""
    story = decode_entry(stored).story.but(board=None)
    return "\n".join(post(story, PublicTable(Table()), Say(Language.EN)).lines)


def _check_announcements(channel, journal, interrupted):
    stored, posted = Counter(), Counter()
    for entry in journal:
        if decode_entry(entry).story.undone or not MARK.search(entry.decode()):
            continue
        stored.update(set(MARK.findall(_story(entry))))
    for message in channel.public:
        result = message.components[0].get("content", "")
        if not result.startswith(Say(Language.EN)("undone")):
            posted.update(set(MARK.findall(result)))
    assert set(stored.values()) <= {1}, "an action counted twice"
    assert not posted - stored, "announced twice, or announced and not stored"
    assert interrupted or not stored - posted, "stored and never announced"
