"""Why a montage turns a command down."""

from bot.rules.draw_steel.power_roll import Result
from bot.rules.draw_steel.upshot import Upshot
from bot.rules.montage.reckoning import Standing
from bot.rules.montage.state import Outcome
from bot.rules.values import Choice, Question, Refusal, Term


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


class AllyCannotTest(Refusal):
    ally: str
    others: tuple[str, ...]


class NobodyLeftToAssist(Refusal):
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


class NotAFeatSkill(Refusal):
    feature: Term
    skills: tuple[Term, ...]


class NotForThisAction(Refusal):
    options: tuple[str, ...]


class NothingToReroll(Refusal):
    hero: str


class OnlyLatestRoll(Refusal):
    hero: str


class RollIsFaceDown(Refusal):
    hero: str


class RollDoesNotCount(Refusal):
    hero: str
    standing: Standing


class AssistAlreadyUsed(Refusal):
    ally: str


class ResultChanged(Refusal):
    hero: str
    result: Result | None
    upshot: Upshot | None


class WhichFeatSkill(Question):
    feature: Term
    skills: tuple[Term, ...]

    def choices(self) -> list[Choice]:
        return [Choice(skill, {"skill": skill}) for skill in self.skills]


class WhichFeatChallenge(Question):
    skill: Term
    challenges: tuple[str, ...]

    def choices(self) -> list[Choice]:
        listed = [Choice(name, {"challenge": name}) for name in self.challenges]
        return [*listed, Choice("", {"challenge": ""}, "choice-no-challenge")]


class UnknownSkillToLend(Question):
    typed: str
    guesses: tuple[Term, ...]
    listed: tuple[str, ...]
    at: int

    def choices(self) -> list[Choice]:
        before, after = self.listed[: self.at], self.listed[self.at + 1 :]
        meant = [Choice(one, {"skills": ", ".join([*before, one, *after])}) for one in self.guesses]
        return [*meant, Choice(self.typed, {"invented": self.at + 1}, "choice-lend-as-typed")]


class SkillIsLentToHeroes(Refusal):
    pass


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


class UnclearDifficulty(Refusal):
    typed: str


class UnknownDifficulty(Refusal):
    typed: str


class OneChallengeALine(Refusal):
    typed: str


class SeveralFaults(Refusal):
    faults: tuple[Refusal, ...]


class OneChallengeAtATime(Refusal):
    pass


class OutcomeChanged(Refusal):
    outcome: Outcome


class RecapGone(Refusal):
    pass


class NotAPicture(Refusal):
    typed: str


class WaitsForItself(Refusal):
    name: str


class SectionInUse(Refusal):
    name: str
    challenges: tuple[str, ...]


class SectionUnderWay(Refusal):
    name: str
