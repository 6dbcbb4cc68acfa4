"""Why exploration turns a command down."""

from collections.abc import Mapping

from bot.rules.fifth.training import ExemptionNeeded
from bot.rules.values import Choice, Question, Refusal, Term

_MOST_BUTTONS = 20


class NotATimeOfDay(Refusal):
    typed: str


class HourAlreadyPassed(Refusal):
    hours: int


class DurationNeeded(Question):
    typed: str
    guesses: tuple[Term, ...]

    def choices(self) -> list[Choice]:
        return [Choice(guess, {}, instead_of=self.typed) for guess in self.guesses]


class NotYourEffect(Refusal):
    name: Term


class WhichEffect(Question):
    labels: tuple[str, ...]

    def choices(self) -> list[Choice]:
        return [Choice(label, {"name": label}) for label in self.labels[:_MOST_BUTTONS]]


class RestDropsActivity(Question):
    minutes: int

    def choices(self) -> list[Choice]:
        return [Choice("", {"wary": False}, "rest-drops-activity.rest")]


class NotHours(Refusal):
    typed: str


class NotWholeHours(Refusal):
    typed: str


class JoinToBear(Question):
    name: str

    def choices(self) -> list[Choice]:
        return [
            Choice(self.name, {"on": "me"}, "button-join-as"),
            Choice("", {"on": "none"}, "time-form-effect.nobody"),
        ]


class AlreadyWaiting(Refusal):
    name: str


class TaskCheckIncomplete(Refusal):
    pass


class TaskNeedsNoRoll(Refusal):
    task: str


class ExtendedTaskGone(Refusal):
    pass


class ListIsEmpty(Refusal):
    pass


class NothingDrawn(Refusal):
    pass


class DrawOutdated(Refusal):
    pass


class AlreadyThere(Refusal):
    name: str


class NothingToReset(Refusal):
    pass


class NotInAPlace(Refusal):
    pass


class AlreadyWorking(Refusal):
    name: str
    task: str


class WhichBearer(Question):
    names: tuple[str, ...]

    def choices(self) -> list[Choice]:
        return [Choice(name, {"on": name}) for name in self.names]


class MisspeltPlace(Question):
    typed: str
    guesses: tuple[str, ...]

    def choices(self) -> list[Choice]:
        known = [Choice(name, {"place": name}) for name in self.guesses]
        return [*known, Choice(self.typed, {"new_place": True}, "misspelt-place.new")]


class NoTaskToCheck(Refusal):
    pass


class NoTaskCheck(Refusal):
    name: str


class TaskIsRolled(Refusal):
    name: str


class ExemptionToWork(ExemptionNeeded):
    task: int


class TasksMovedOn(Refusal):
    names: tuple[str, ...]


class DcOrBonus(Question):
    name: str
    typed: str
    dc: int
    bonus: str
    _as_dc: Mapping[str, object]
    _as_bonus: Mapping[str, object]

    def choices(self) -> list[Choice]:
        return [
            Choice(self.name, self._as_dc, "dc-or-bonus.dc", self.dc),
            Choice(self.bonus, self._as_bonus, "dc-or-bonus.bonus"),
        ]


class NotYourPost(Refusal):
    pass


class PostHasNoWords(Refusal):
    pass
