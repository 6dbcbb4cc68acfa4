"""Running a place: its checks, and each tap that gives a part of it to the players."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress

from bot.rules.acting import present_character
from bot.rules.adventure.importing import Adventure, AlreadyImported, ImportAdventure
from bot.rules.adventure.keys import key_in
from bot.rules.adventure.writeup import (
    PARAGRAPH,
    HiddenTask,
    RandomTable,
)
from bot.rules.checks.calling import CallGroupCheck, unknown_modifiers, usual_mode
from bot.rules.checks.events import PassiveScore
from bot.rules.checks.passive import passive_scores
from bot.rules.checks.refusals import WhichMode
from bot.rules.checks.state import GroupMode
from bot.rules.exploration.command import SecretCommand, change
from bot.rules.exploration.drawing import drawn_from
from bot.rules.exploration.events import PlaceEntered, PlaceEnteredUnnamed
from bot.rules.exploration.extended import SetExtendedTask
from bot.rules.exploration.pacing import Advance
from bot.rules.exploration.places import EnterPlace, known_place, other_place
from bot.rules.exploration.refusals import AlreadyThere
from bot.rules.exploration.state import REMEMBERED_PASSAGES, Place
from bot.rules.exploration.task_checks import CallTaskChecks, checkable
from bot.rules.fifth.prose import Prepared
from bot.rules.fifth.terms import Asked
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import parts_of
from bot.rules.values import News, Refusal, Secret, UserId

_NOTICING = ("Perception", "Insight")
_RECALLING = ("Arcana", "History", "Nature", "Religion")


class ReadAloud(News):
    text: str
    pictures: tuple[str, ...] = ()


class FindingTold(News):
    names: tuple[str, ...]
    text: str


class Whispered(News):
    """It does not say to whom, since that is a passive check's result."""

    serial: int


class WhisperKept(Secret):
    names: tuple[str, ...]
    members: tuple[UserId, ...]
    text: str


class TableRolled(Secret):
    text: str


class PoolOpened(News):
    pass


class ToldAlready(Refusal):
    pass


class NobodyNoticed(Refusal):
    pass


def is_passive(check: Prepared) -> bool:
    """Noticing and recalling are passive, as the article asks, however the text words them."""
    terms = (parts_of(one.term)[1] for one in check.ways)
    return any(one.passive for one in check.ways) or any(
        one in (*_NOTICING, *_RECALLING) for one in terms
    )


def worked_out(table: Table, check: Prepared) -> list[PassiveScore]:
    """Each character's best way. Whoever is trained in a field of knowledge simply knows."""
    by_way = (
        passive_scores(table, one.but(dc=check.dc), trained=parts_of(one.term)[1] in _RECALLING)
        for one in check.ways
    )
    return [
        max(scores, key=lambda one: (bool(one.passed), one.score or 0))
        for scores in zip(*by_way, strict=True)
    ]


def who_noticed(table: Table, check: Prepared) -> tuple[int, ...]:
    pairs = zip(table.present, worked_out(table, check), strict=False)
    return tuple(character.id for character, score in pairs if score.passed)


def best_way(table: Table, check: Prepared, who: int) -> Asked:
    """The one that this character is best at."""
    at = [one.id for one in table.present].index(present_character(table, who).id)
    return max(check.ways, key=lambda way: passive_scores(table, way, trained=False)[at].score or 0)


def calling(table: Table, check: Prepared, way: Asked, who: int = 0) -> Command:
    """For one character's task if they have declared one, or else as a check of its own.

    Where a group roll would need an answer first, each rolls for themselves.
    """
    written = way.but(passive=False, dc=check.dc).written
    for character, task, _ in checkable(table):
        if character.id == who:
            return CallTaskChecks({who: written}, {who: fingerprint(task.what)})
    call = CallGroupCheck(skill=written, who=(who,) if who else None)
    if who or len(table.present) == 1:
        return call
    try:
        call = call.but(mode=GroupMode.HALF if check.group else usual_mode(way.term, ()))
    except WhichMode:
        return call.but(mode=GroupMode.EACH)
    return call.but(mode=GroupMode.EACH) if unknown_modifiers(table, call) else call


def offering(task: HiddenTask) -> Command:
    skill, tool = (task.check, None) if task.is_rolled else (None, task.check or None)
    return SetExtendedTask(task.name, task.actions, skill, None, tool, task.noisy)


def was_told(table: Table, text: str, pictures: Sequence[str] = ()) -> bool:
    return _mark(text, pictures) in table.exploration.read_aloud


def _mark(text: str, pictures: Sequence[str]) -> int:
    return fingerprint(" ".join([text, *pictures]))


class Tell(Command):
    """Give a text to the whole table, or whisper it to the players of some characters."""

    for_gm = True
    carries_secret = True

    text: str
    pictures: tuple[str, ...] = ()
    who: tuple[int, ...] | None = None
    """Those who noticed it. None if it is simply read aloud."""
    whisper: bool = False
    again: bool = False

    def apply(self, play: Play) -> None:
        text, table = PARAGRAPH.text(self.text, multiline=True), play.table
        if was_told(table, text, self.pictures) and not self.again:
            raise ToldAlready
        characters = [present_character(table, one) for one in self.who or ()]
        names = tuple(one.name for one in characters)
        if self.who is None and not self.whisper:
            play.tell(ReadAloud(text, self.pictures))
        elif not characters:
            raise NobodyNoticed
        elif self.whisper:
            play.tell(Whispered(play.next_serial()))
            play.confide(
                WhisperKept(names, tuple(dict.fromkeys(one.owner for one in characters)), text)
            )
        else:
            play.tell(FindingTold(names, text))
        marks = dict.fromkeys((*table.exploration.read_aloud, _mark(text, self.pictures)))
        change(play, read_aloud=tuple(marks)[-REMEMBERED_PASSAGES:])


class RollOnTable(SecretCommand):
    table: RandomTable

    def apply(self, play: Play) -> None:
        play.confide(TableRolled(drawn_from(play, self.table.rows)))


class MoveOn(SecretCommand):
    """Ruling: the time passes where the party was, with that place's die and list."""

    name: str
    pool_serial: int

    def apply(self, play: Play) -> None:
        other_place(play, self.name)
        Advance(pool_serial=self.pool_serial).apply(play)
        EnterPlace(self.name).apply(play)


class BeginAdventure(SecretCommand):
    """Import it, and put the party in its first numbered place."""

    brings_in = True

    adventure: Adventure

    def apply(self, play: Play) -> None:
        places = self.adventure.places
        with suppress(AlreadyImported):
            ImportAdventure(self.adventure).apply(play)
        imported = bool(play.secrets)
        play.tell(PoolOpened())
        first = next((one for one in places if key_in(one.name)), places[0])
        with suppress(AlreadyThere) if imported else nullcontext():
            EnterPlace(first.name).apply(play)


def place_entered(table: Table, events: Sequence[object]) -> Place | None:
    """If it has a text to run."""
    entered = any(isinstance(one, PlaceEntered | PlaceEnteredUnnamed) for one in events)
    place = known_place(table, table.exploration.place) if entered else None
    return place if place and place.writeup else None
