"""The montage's buttons, menus and forms."""

from enum import StrEnum

from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.state import SideEffect
from bot.views.layout import Control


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


class TakeTurn(Control, tag="m.turn"):
    move: Move
    round_serial: int
    hero: int = 0
    """Zero until it is known whose turn this is."""
    deeds: int = 0


class JoinMontage(Control, tag="m.join"):
    pass


class Direct(Control, tag="m.order"):
    order: Order
    round_serial: int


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


class RerollAction(Control, tag="m.reroll"):
    action: int


class ShowRecap(Control, tag="m.recap"):
    in_public: bool = False


class PickAction(Control, tag="m.actions"):
    pass


class CorrectAction(Control, tag="m.correct"):
    action: int


class PickHero(Control, tag="m.heroes"):
    pass


class PickChallenge(Control, tag="m.challenges"):
    round_serial: int


class RevealTwist(Control, tag="m.twist"):
    round_serial: int


class EditLimits(Control, tag="m.limits"):
    round_serial: int


class CallForTest(Control, tag="m.call"):
    round_serial: int


class AwardResult(Control, tag="m.award"):
    round_serial: int


class WriteOutcome(Control, tag="m.outcome"):
    round_serial: int


class NewMontage(Control, tag="m.new"):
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
