"""From one record to the next: what an action or an undo changes besides the game itself."""

from collections.abc import Mapping

from bot.rules.adventure.running import Whispered
from bot.rules.games import waits
from bot.rules.journal import Entry, LastAction, Story
from bot.rules.play import Command, Play
from bot.rules.replacing import Replaced
from bot.rules.table import Table
from bot.rules.transfer import ImportTable, restored
from bot.rules.typed.names import fingerprint
from bot.rules.values import Refusal, UserId, Value
from bot.tables.record import Record, Reminder
from bot.tables.retelling import Telling, told, told_again

UNDO_DEPTH = 20
WHISPERS_KEPT = 50


class NothingToUndo(Refusal):
    depth: int = UNDO_DEPTH


class UndoOutdated(Refusal):
    pass


class Step(Value):
    """An action, as it stands once it is committed."""

    record: Record
    entry: Entry
    telling: Telling
    pings: Mapping[str, tuple[UserId, ...]] = {}
    """Whom the table now waits for, by the kind of wait, where it asked to have them mentioned."""
    command: Command | None = None
    replaced: Replaced | None = None


def step_of_action(before: Record, command: Command, play: Play, now: int) -> Step | None:
    """None if nothing changed, in which case not even the GM's seat is taken."""
    story = Story(tuple(play.news), play.board)
    played = story.of_the_game()
    silent = command.undoable and not (played.news or play.secrets)
    if silent and _same_game(before.table, play.table):
        return None
    entry = Entry(play.actor.id, story if played.news else story.but(board=None), (*play.secrets,))
    if isinstance(command, ImportTable):
        before = in_a_new_era(before)
    telling, waiting = told(before.waiting, play)
    record = before.but(version=before.version + 1, table=play.table, waiting=waiting)
    if played.news and played.board and not command.small:
        record = record.but(latest={**record.latest, played.board: played})
    if whispered := {one.serial: record.version for one in play.news if isinstance(one, Whispered)}:
        latest = [*record.whispers.items(), *whispered.items()][-WHISPERS_KEPT:]
        record = record.but(whispers=dict(latest))
    if command.undoable:
        record = record.but(
            last_action=LastAction(record.version, entry.but(story=played)),
            undo_top=record.undo_top + 1,
            undo_depth=min(UNDO_DEPTH, record.undo_depth + 1),
        )
    return _finished(record, entry, telling, now).but(command=command, replaced=play.replaced)


def in_a_new_era(record: Record) -> Record:
    """Everybody can read an era, so it comes of nothing that a secret moves."""
    era = 1 + fingerprint(f"{record.era} {record.stories}")
    return record.but(era=era, latest={}, waiting={}, whispers={})


def _same_game(before: Table, after: Table) -> bool:
    return after.but(gms=before.gms, had_gm=before.had_gm, settings=before.settings) == before


def action_to_undo(record: Record, version: int | None) -> LastAction:
    """A button passes the version of the action that it showed."""
    last = record.last_action
    if last is None:
        raise NothingToUndo
    if version not in (None, last.version):
        raise UndoOutdated
    return last


def step_of_undo(before: Record, last: LastAction, earlier: Record, play: Play, now: int) -> Step:
    """`play` has done nothing but, at a table with no GM yet, seat one."""
    depth = before.undo_depth - 1
    story = last.entry.story.but(news=(*play.news, *last.entry.story.news), undone=True)
    waiting = before.waiting if before.era == earlier.era else earlier.waiting
    telling = told_again(waiting, earlier.waiting, story.news)
    posts = {**waiting, **telling.retold}
    record = before.but(
        version=before.version + 1,
        table=restored(play.table, earlier.table),
        latest=earlier.latest,
        whispers=earlier.whispers,
        era=earlier.era,
        last_action=earlier.last_action if depth else None,
        undo_top=before.undo_top - 1,
        undo_depth=depth,
        waiting={serial: posts[serial] for serial in earlier.waiting},
    )
    entry = last.entry.but(actor=play.actor.id, story=story)
    return _finished(record, entry, telling, now)


def _finished(record: Record, entry: Entry, telling: Telling, now: int) -> Step:
    """Count the story, and note each new wait for its ping and its one reminder."""
    record = record.but(stories=record.stories + bool(entry.story.news))
    settings = record.table.settings
    if not (settings.pings or settings.remind_after):
        return Step(record.but(reminders={}), entry, telling)
    due = now + 60 * settings.remind_after if settings.remind_after else None
    reminders: dict[str, Reminder] = {}
    pings: dict[str, tuple[UserId, ...]] = {}
    for kind, wait in waits(record.table).items():
        occasion = f"{wait.occasion} {settings.remind_after}"
        known = record.reminders.get(kind)
        if known and known.occasion == occasion:
            reminders[kind] = known
            continue
        reminders[kind] = Reminder(occasion, due)
        others = tuple(member for member in wait.members if member != entry.actor)
        if settings.pings and others and wait.board is entry.story.board:
            pings[kind] = others
    return Step(record.but(reminders=reminders), entry, telling, pings)
