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
from bot.views.narration import secret_lines
from bot.views.wording import Say
from db.location import SqliteFile
from tests.db.steps import execute
from tests.wire.loopback.interactions import MESSAGE
from tests.wire.party import MARK

# A view registers its narrations when it is imported.
for _module in walk_packages(bot.views.__path__, "bot.views."):
    import_module(_module.name)

_SAY = Say(Language.EN)
_SAVED = ("Done.", "🔒", "↩️ Undone", "✅", "❌", "🤝", "🎲", "📍", "The action is saved")
_HEARD = "The table heard it in"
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
        # So does noting that the table has heard of a restore.
        assert count <= last <= version
        assert record.boards_at or count + bool(record.restored) == version
        if record.last_action:
            before = decode_record(undo_states[channel, record.undo_top % UNDO_DEPTH], None)
            assert before.version == record.last_action.version - 1


async def audit(location, parties, *, interrupted=False):
    """Whatever the bot stored was also announced. Gives the counts.

    Only if it was `interrupted` may it have told anything twice, and then it says "late".
    """
    await check_whole(location)
    journals = defaultdict(dict)
    rows = await execute(location, "SELECT channel_id, interaction_id, entry FROM journal")
    for channel, interaction, entry in rows:
        assert interaction not in journals[channel]
        journals[channel][interaction] = entry
    interactions, counts = defaultdict(list), Counter()
    for interaction in parties[0].channel.discord.interactions.values():
        interactions[interaction.channel].append(interaction)
    for party in parties:
        journal = journals[party.channel.id]
        own = [one for channel in party.channels for one in interactions[channel]]
        actions = (one for one in own if one.id not in party.no_actions)
        counts.update(_judge(one, journal.get(one.id)) for one in actions)
        again = _check_announcements(party, journal.values())
        assert interrupted or not again, "announced twice"
        counts.update(["told_again_as_late"] * again)
        _check_nothing_is_untold(party, own, journal)
    return counts


def says_saved(interaction):
    """A GM's screen is the answer to an action that stands."""
    screen = any(one.private and "Undo" in one.buttons for one in interaction.messages)
    said = interaction.private.startswith(_SAVED) or _HEARD in interaction.private
    return bool(interaction.public or screen or said)


def _judge(interaction, stored):
    repeats_it = stored and _story(stored) and interaction.private.startswith(_story(stored))
    if says_saved(interaction) or repeats_it:
        assert stored, f"answered, and not stored: {interaction.public}{interaction.private}"
        if interaction.response == MESSAGE and not interaction.message.private:
            assert {*_story(stored).splitlines()} <= {*interaction.first_said.splitlines()}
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
    return "\n".join(post(story, PublicTable(Table()), _SAY).lines)


def _check_announcements(party, journal):
    """Gives how many were announced a second time, as late."""
    stored, posted, late = Counter(), Counter(), Counter()
    for entry in journal:
        if not decode_entry(entry).story.undone and MARK.search(entry.decode()):
            stored.update(set(MARK.findall(_story(entry))))
    for message in (one for channel in party.channels for one in channel.public):
        result = message.components[0].get("content", "")
        if _SAY("undone") not in result:
            (late if _SAY("told-late") in result else posted).update(set(MARK.findall(result)))
    assert set(stored.values()) <= {1}, "an action counted twice"
    assert not posted - stored, "announced twice, or announced and not stored"
    assert not late - stored, "announced late twice, or announced and not stored"
    assert not stored - posted - late, "stored and never announced"
    return (posted & late).total()


def _check_nothing_is_untold(party, interactions, journal):
    """With no answer in public, the table still saw the news; with none, the actor the secret."""
    shown = {
        line
        for channel in party.channels
        for components in channel.shown
        for line in components[0].get("content", "").splitlines()
    }
    confided = defaultdict(set)
    for one in interactions:
        confided[one.member.id].update(one.private.splitlines())
    for one in interactions:
        if one.id in journal and not one.public:
            assert {*_story(journal[one.id]).splitlines()} <= shown, "the table was never told"
        if one.id in journal and (one.thinking or not one.response):
            secrets = "\n".join(secret_lines(decode_entry(journal[one.id]), _SAY))
            entitled = one.member.id == party.gm.id or "RolledSecretly" in str(journal[one.id])
            assert not entitled or {*secrets.splitlines()} <= confided[one.member.id], (
                "a secret was never told"
            )
