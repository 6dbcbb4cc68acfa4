"""Why exploration turns a command down."""

from bot.rules.fifth.training import ExemptionNeeded
from bot.rules.values import Choice, Question, Refusal, Term


class NotATimeOfDay(Refusal):
    typed: str


class HourAlreadyPassed(Refusal):
    hours: int


class DurationNeeded(Refusal):
    typed: str
    guesses: tuple[Term, ...]


class NotYourEffect(Refusal):
    name: Term


class WhichEffect(Refusal):
    labels: tuple[str, ...]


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
