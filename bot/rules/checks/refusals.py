"""Why a check turns a command down."""

from bot.rules.values import Refusal, Term


class NoOpenCheck(Refusal):
    pass


class CheckIsOver(Refusal):
    pass


class CheckUnderWay(Refusal):
    waiting: tuple[str, ...]


class NobodyToCheck(Refusal):
    pass


class NamedTwice(Refusal):
    name: str


class GroupModifiersNeeded(Refusal):
    names: tuple[str, ...]
    term: Term
    example: str


class BonusMissing(Refusal):
    item: str


class GroupUntrained(Refusal):
    names: tuple[str, ...]
    term: Term


class NotInThisCheck(Refusal):
    names: tuple[str, ...]


class RolledAlready(Refusal):
    name: str


class NotForD20(Refusal):
    pass


class NotForHeroTest(Refusal):
    pass


class NoTestToReroll(Refusal):
    pass


class NothingToSwap(Refusal):
    pass


class OwnHelper(Refusal):
    name: str


class NobodyToTellOf(Refusal):
    pass


class PassiveOutdated(Refusal):
    pass
