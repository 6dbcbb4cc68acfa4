"""Why a montage turns a command down."""

from bot.rules.values import Refusal, Term


class NoMontage(Refusal):
    pass


class MontageIsOver(Refusal):
    pass


class MontageIsSealed(Refusal):
    pass


class MontageUnderWay(Refusal):
    pass


class MontageNotBegun(Refusal):
    pass


class MontageIsPaused(Refusal):
    pass


class MontageNotPaused(Refusal):
    pass


class MontageNotOver(Refusal):
    pass


class AlreadyActed(Refusal):
    hero: str
    round: int
    others: tuple[str, ...]


class SkillAlreadyUsed(Refusal):
    hero: str
    skill: Term
    round: int
    unused: tuple[Term, ...]


class SameSkillAsAssist(Refusal):
    helper: str
    skill: Term


class AssistNeedsSkill(Refusal):
    pass


class AssistNeedsAlly(Refusal):
    pass


class ChallengeOvercome(Refusal):
    name: str
    still_open: tuple[str, ...]


class ChallengeListedTwice(Refusal):
    name: str


class RulingsWait(Refusal):
    heroes: tuple[str, ...]


class NoSuchAction(Refusal):
    pass


class AlreadyRuled(Refusal):
    pass


class NotForThisAction(Refusal):
    options: tuple[str, ...]


class NothingToReroll(Refusal):
    hero: str


class OnlyLatestRoll(Refusal):
    hero: str


class RollIsFaceDown(Refusal):
    hero: str


class ExtraActionNeedsHero(Refusal):
    pass


class NoOutcomeText(Refusal):
    pass


class MisspeltDifficulty(Refusal):
    typed: str
    guess: str


class PlanTitleTaken(Refusal):
    title: str


class PlanGone(Refusal):
    pass


class ShowToRename(Refusal):
    name: str
