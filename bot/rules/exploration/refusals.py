"""Why exploration turns a command down."""

from bot.rules.values import Refusal, Term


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
