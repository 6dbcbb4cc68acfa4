"""Why a check turns a command down."""

from bot.rules.checks.state import GroupMode
from bot.rules.values import Choice, Question, Refusal, Term


class NoOpenCheck(Refusal):
    pass


class CheckIsOver(Refusal):
    pass


class WhichMode(Question):
    term: Term

    def choices(self) -> list[Choice]:
        return [Choice("", {"mode": mode}, f"button-mode-{mode}") for mode in GroupMode]


class WhoseIsIt(Question):
    names: tuple[str, ...]

    def choices(self) -> list[Choice]:
        each = (Choice(name, {"character": name}) for name in self.names)
        return [*each, Choice("", {"for_all": True}, "button-everybodys")]


class ModifierOrBonus(Question):
    """`Stealth +5`, from somebody whose Stealth is +5."""

    term: Term
    number: str
    _plain: str

    def choices(self) -> list[Choice]:
        return [
            Choice(self.number, {"skill": self._plain}, "button-as-modifier"),
            Choice(self.number, {"skill": self._plain, "bonus": self.number}, "button-as-bonus"),
        ]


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


class WhichBonus(Refusal):
    names: tuple[str, ...]


class GroupUntrained(Question):
    names: tuple[str, ...]
    term: Term
    _everybody_untrained: str

    def choices(self) -> list[Choice]:
        return [Choice("", {"excused": self._everybody_untrained}, "button-check-allow")]


class NotInThisCheck(Refusal):
    names: tuple[str, ...]


class RolledAlready(Refusal):
    name: str


class NotRolledYet(Refusal):
    name: str


class NotForD20(Refusal):
    pass


class NotForHeroTest(Refusal):
    pass


class NoTestToReroll(Refusal):
    pass


class TestStands(Refusal):
    pass


class BlindResultGone(Refusal):
    pass


class NothingToSwap(Refusal):
    pass


class OwnHelper(Refusal):
    name: str


class NobodyToTellOf(Refusal):
    pass


class PassiveOutdated(Refusal):
    pass


class OwnRollIsOpen(Refusal):
    pass
