"""The checks' buttons, menus and forms."""

from enum import StrEnum

from msgspec import field

from bot.rules.draw_steel.upshot import SideEffect
from bot.views.layout import Control, ForCharacter


class CheckKind(StrEnum):
    GROUP = "group"
    TEST = "test"
    PASSIVE = "passive"


class TapRoll(ForCharacter, tag="c.roll"):
    serial: int
    who: int = field(default=0, name="place")
    """Their position in the check."""
    in_detail: bool = False


class TapClose(Control, tag="c.close"):
    serial: int


class TapReroll(Control, tag="c.reroll"):
    serial: int
    position: int


class TapSwap(Control, tag="c.swap"):
    serial: int
    effect: SideEffect = SideEffect.STORY


class NewCheck(Control, tag="c.new"):
    kind: CheckKind


class TapTell(Control, tag="c.tell"):
    mark: int


class PickCheck(Control, tag="c.pick"):
    pass


class TapLead(Control, tag="c.lead"):
    serial: int
    hero: int
