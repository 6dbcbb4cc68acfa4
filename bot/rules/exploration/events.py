"""What happens in exploration, in the open and behind the screen."""

from enum import StrEnum

from bot.rules.exploration.state import Die, Due, Effect, Event, Task
from bot.rules.fifth.d20 import D20Roll
from bot.rules.values import News, Secret, Term


class Pace(StrEnum):
    QUIET = "quiet"
    NOISY = "noisy"
    HURRIED = "hurried"


class TimeAdvanced(News):
    pace: Pace
    note: str = ""


class AttentionDrawn(News):
    note: str = ""


class TimeSpent(News):
    minutes: int
    tokens: int


class ActivityStopped(News):
    minutes: int


class ActivityContinued(News):
    minutes: int


class ActivityDropped(News):
    minutes: int


class ShortRestTaken(News):
    pass


class PoolCleared(News):
    pass


class PoolRolled(News):
    die: Die
    faces: tuple[int, ...]
    token_lost: bool = False

    @property
    def complication(self) -> bool:
        return 1 in self.faces


class HourLogged(News):
    hour: int
    clock: int | None = None


class PoolSet(News):
    tokens: int | None = None
    die: Die | None = None
    hours: int | None = None


class ClockSet(News):
    clock: int | None


class ExplorationReset(News):
    pass


class DeadlineSet(News):
    event: Event
    due: Due | None = None


class DeadlineDropped(News):
    text: str


class EventScheduled(Secret):
    event: Event
    due: Due | None = None


class EventDropped(Secret):
    text: str


class EventHappened(News):
    hour: int
    text: str
    clock: int | None = None


class EffectStarted(News):
    effect: Effect


class EffectEnded(News):
    name: Term
    on: str


class EffectHadNoRoom(News):
    name: Term


class HiddenEffectStarted(Secret):
    effect: Effect


class HiddenEffectEnded(Secret):
    name: Term
    on: str


class TaskDeclared(News):
    name: str
    task: Task | None


class TaskSetAside(News):
    name: str
    task: Task


class ToolsOnTrust(News):
    """The character has no sheet that would tell whether they are proficient."""

    name: str
    term: Term


class TaskResolved(News):
    name: str
    task: Task
    check: Term | None = None
    roll: D20Roll | None = None
    """None with a check means that nobody rolled it."""
    succeeded: bool | None = None
    blind: bool = False
    """It was rolled, for the GM's eyes only."""

    def rolled_by(self) -> str | None:
        return self.name if self.roll else None


class TaskCheckCalled(News):
    name: str
    term: Term
    blind: bool = False


class TaskCheckSkipped(Secret):
    """The task moved on while the GM was writing its check."""

    name: str


class TaskCheckWithdrawn(News):
    name: str
    term: Term


class TaskCheckRolledBlind(News):
    name: str
    term: Term

    def rolled_by(self) -> str | None:
        return self.name


class TaskCheckSeen(Secret):
    name: str
    roll: D20Roll
    succeeded: bool | None


class TaskCheckRolled(News):
    name: str
    roll: D20Roll
    succeeded: bool | None

    def rolled_by(self) -> str | None:
        return self.name


class ActedAtOnce(News):
    name: str
    what: str
    noisy: bool


class ExtendedTaskSet(News):
    name: str
    actions: int
    progress: int
    skill: Term | None
    tool: Term | None
    noisy: bool


class ExtendedTaskExisted(Secret):
    name: str


class TaskDcSet(Secret):
    name: str
    dc: int


class TaskWorkedOn(News):
    name: str
    task: str
    roll: D20Roll | None

    def rolled_by(self) -> str | None:
        return self.name if self.roll else None


class TaskHelped(News):
    name: str
    task: str


class TaskProgressed(News):
    """Time is spent on it, whether or not that got anywhere."""

    task: str
    progress: int
    actions: int
    roll: D20Roll | None
    succeeded: bool


class OneActionOnly(Secret):
    task: str


class TaskLeftUnworked(News):
    task: str


class TaskAbandoned(News):
    task: str


class ComplicationDrawn(Secret):
    text: str


class ComplicationDiscarded(Secret):
    text: str


class ComplicationRevealed(News):
    text: str


class ComplicationsAdded(Secret):
    count: int
    place: str


class ComplicationRemoved(Secret):
    text: str


class ComplicationsCleared(Secret):
    count: int
    place: str


class PlaceSaved(Secret):
    name: str
    die: Die | None
    roll_on_entry: bool
    existed: bool = False


class PlaceDeleted(Secret):
    name: str


class PlaceEntered(News):
    name: str


class PlaceEnteredUnnamed(Secret):
    name: str


class PlaceLeftUnnamed(Secret):
    name: str


class EventCameDue(Secret):
    hour: int
    text: str


class PlaceLeft(News):
    name: str
