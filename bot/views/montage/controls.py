"""The montage's buttons, menus and forms."""

from enum import IntEnum, StrEnum
from typing import Self

from msgspec import field

from bot.rules.draw_steel.power_roll import Difficulty, Result
from bot.rules.draw_steel.upshot import Due, SideEffect, due_of
from bot.rules.montage.current import running
from bot.rules.montage.state import Outcome
from bot.rules.montage.turns import deeds_done
from bot.rules.table import Table
from bot.rules.typed.names import name_key
from bot.views.layout import Control, ForCharacter


class Move(StrEnum):
    TEST = "test"
    ASSIST = "assist"
    USE = "use"
    PASS = "pass"


class Order(StrEnum):
    """What the Director does with one tap."""

    NEXT_ROUND = "next"
    PAUSE = "pause"
    RESUME = "resume"
    CALL_TIME = "end"
    CANCEL = "cancel"
    SHOW_LIMITS = "show"
    HIDE_LIMITS = "hide"
    RESIZE = "resize"
    TELL_OUTCOME = "tell"


class PlanPart(StrEnum):
    SCENE = "scene"
    TERMS = "terms"
    OUTCOMES = "outcomes"


class Page(IntEnum):
    """Of the Director's screen. Posted buttons hold these numbers."""

    NOW = 0
    MORE = 1
    CHALLENGES = 2
    ODDS = 3
    PLANS = 4
    EARLIER = 10
    """And one more for each further menu of earlier actions."""


class TakeTurn(ForCharacter, tag="m.turn"):
    move: Move
    round_serial: int
    who: int = field(default=0, name="hero")
    deeds: int = 0

    def meaning(self, table: Table, who: int) -> Self:
        """Bound to this very turn, so that a second tap cannot take the next."""
        montage, reckoning = running(table)
        deeds = deeds_done(montage, reckoning, who)
        return self.but(round_serial=montage.round_serial, who=who, deeds=deeds)


class JoinMontage(Control, tag="m.join"):
    pass


class Direct(Control, tag="m.order"):
    order: Order
    round_serial: int
    sure: bool = False
    """The yes to a question before an early ending."""
    shown: int = 0
    """What it promised, if anything: the party's size to resize for, or a mark of the outcome."""


class SetDifficulty(Control, tag="m.rule"):
    action: int
    difficulty: Difficulty
    correction: bool = False


class GrantForUse(Control, tag="m.grant"):
    action: int
    successes: int


class SwapEffect(Control, tag="m.swap"):
    action: int
    effect: SideEffect
    result: int = 0
    """The key of the result that it was posted for. Zero on those of the first release."""

    @property
    def results(self) -> tuple[Result, ...]:
        """Those that it may have been posted for."""
        if self.result:
            return tuple(one for one in Result if name_key(one) == self.result)
        dues = {SideEffect.BANE: [Due.CONSEQUENCE], SideEffect.EDGE: [Due.REWARD]}
        return tuple(one for one in Result if due_of(one) in dues.get(self.effect, list(Due)))


class TakeFeature(Control, tag="m.feature"):
    feature: int
    """The key of its name."""
    hero: int
    round_serial: int
    action: int = 0


class ListFeatures(Control, tag="m.features"):
    pass


class RerollAction(Control, tag="m.reroll"):
    action: int


class ShowRecap(Control, tag="m.recap"):
    in_public: bool = False
    montage: int = 0
    """Zero on those of the first release."""

    @property
    def posts(self) -> bool:
        return self.in_public


class ShowDetails(Control, tag="m.details"):
    pass


class SupposeOdds(Control, tag="m.odds"):
    pass


class OfferSwaps(Control, tag="m.swaps"):
    action: int


class PickAction(Control, tag="m.actions"):
    pass


class CorrectAction(Control, tag="m.correct"):
    action: int
    more: bool = False


class SetTier(Control, tag="m.tier"):
    action: int
    tier: int


class PickHero(Control, tag="m.heroes"):
    pass


class OpenChallenge(Control, tag="m.challenge"):
    round_serial: int
    plan: int = 0
    """Here and below: the key of a plan, or zero for the montage in play."""


class PickChallenge(Control, tag="m.challenges"):
    """It opens the form. The first release posted it as a menu."""

    round_serial: int
    challenge: int = 0
    """The key of the one that was picked. Zero for a new one."""
    plan: int = 0


class EditRules(Control, tag="m.rules"):
    round_serial: int
    challenge: int
    plan: int = 0


class OpenSection(Control, tag="m.phases"):
    round_serial: int
    plan: int = 0


class WriteSection(Control, tag="m.phase"):
    round_serial: int
    section: int = 0
    plan: int = 0


class BeginSection(Control, tag="m.begin"):
    round_serial: int
    section: int


class ShowNotes(Control, tag="m.notes"):
    round_serial: int


class WriteNotes(Control, tag="m.write"):
    round_serial: int
    plan: int = 0


class SkipDue(Control, tag="m.skip"):
    round_serial: int


class RevealTwist(Control, tag="m.twist"):
    round_serial: int
    challenge: int = 0
    """Zero on a menu."""


class EditLimits(Control, tag="m.limits"):
    round_serial: int


class CallForTest(Control, tag="m.call"):
    round_serial: int


class EditFavours(Control, tag="m.favours"):
    round_serial: int


class AwardResult(Control, tag="m.award"):
    round_serial: int


class WriteOutcome(Control, tag="m.outcome"):
    round_serial: int


class TellPrepared(Control, tag="m.tell"):
    round_serial: int
    outcome: Outcome


class NewMontage(Control, tag="m.new"):
    plan: int = 0
    """The key of the one that the form opens with."""


class KeepAsPlan(Control, tag="m.keep"):
    round_serial: int


class OpenPlan(Control, tag="plan.open"):
    plan: int
    whole: bool = True


class ListChallenges(Control, tag="plan.challenges"):
    plan: int


class UploadPlan(Control, tag="plan.upload"):
    pass


class PickPlan(Control, tag="plan.pick"):
    pass


class EditPlan(Control, tag="plan.edit"):
    part: PlanPart
    plan: int = 0
    """The checksum of its title, which is too long for an id. Zero for a new plan."""


class StartPlan(Control, tag="plan.start"):
    plan: int


class DropPlan(Control, tag="plan.delete"):
    plan: int
