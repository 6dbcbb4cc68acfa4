"""The checks' buttons, menus and forms."""

from enum import StrEnum

from msgspec import field

from bot.rules.draw_steel.upshot import SideEffect
from bot.views.layout import Control, ForCharacter


class CheckKind(StrEnum):
    SKILL = "skill"
    SAVE = "save"
    PASSIVE = "passive"
    TEST = "test"
    GROUP = "group"
    """With the check and the names typed, for what no list has."""
    TYPED_TEST = "typed_test"


class TapRoll(ForCharacter, tag="c.roll"):
    serial: int
    who: int = field(default=0, name="place")
    """Their position in the check."""
    in_detail: bool = False


class TapClose(Control, tag="c.close"):
    serial: int


class TapReroll(Control, tag="c.reroll"):
    serial: int
    position: int = 0
    """Zero for the hero of whoever taps."""


class TapSwap(Control, tag="c.swap"):
    serial: int
    effect: SideEffect = SideEffect.STORY


class NewCheck(Control, tag="c.new"):
    kind: CheckKind


class TapTell(Control, tag="c.tell"):
    mark: int
    withheld: bool = False


class PickCheck(Control, tag="c.pick"):
    serial: int = 0
    """Zero on a menu, whose pick has it."""


class ListChecks(Control, tag="c.list"):
    pass


class TapLead(Control, tag="c.lead"):
    serial: int
    hero: int


class ChooseRoller(Control, tag="c.for"):
    serial: int
    in_detail: bool = False


class ChooseSwap(Control, tag="c.swaps"):
    serial: int


class WordSwap(Control, tag="c.note"):
    serial: int


class SeeBlind(Control, tag="c.blind"):
    serial: int


class AskGm(ForCharacter, tag="c.request"):
    who: int = 0


class MakeException(Control, tag="c.except"):
    pass


class TapDecline(Control, tag="c.decline"):
    character: int
    serial: int


class RollFromSheet(ForCharacter, tag="roll.sheet"):
    draw_steel: bool
    anybody: bool = False
    """From the screen, where a GM's own character is only one of the party."""
    who: int = 0


class RollAnyDice(Control, tag="roll.dice"):
    pass
