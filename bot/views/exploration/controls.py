"""The buttons, menus and forms of exploration."""

from enum import StrEnum

from bot.views.layout import Control, ForCharacter


class PoolMove(StrEnum):
    ADVANCE = "advance"
    NOISY = "noisy"
    HURRIED = "hurried"
    ROLL = "roll"
    REST = "rest"
    CONTINUE = "continue"
    DROP = "drop"


class GmForm(StrEnum):
    SPEND = "spend"
    SET = "set"
    EVENT = "event"
    EXTENDED = "extended"
    COMPLICATIONS = "complications"
    PLACE = "place"


class Errand(StrEnum):
    """What the screen's menu offers besides the GM's forms."""

    TASK = "task"
    EDIT = "edit"
    DRAW = "draw"
    LISTS = "lists"
    RESET = "reset"


class MovePool(Control, tag="t.move"):
    move: PoolMove
    pool_serial: int


class WriteTask(ForCharacter, tag="t.task"):
    who: int = 0


class WaitTurn(ForCharacter, tag="t.wait"):
    who: int = 0


class PickWaiter(Control, tag="t.waiter"):
    """Only the first release posts it."""


class WorkOn(ForCharacter, tag="t.work"):
    task: int = 0
    """Zero in the menu, whose choice names the task."""
    who: int = 0
    in_detail: bool = False
    helping: bool = False


class RollTask(ForCharacter, tag="t.roll"):
    in_detail: bool = False
    who: int = 0


class CallChecks(Control, tag="t.checks"):
    pass


class WriteEffect(Control, tag="t.effect"):
    pass


class FillGmForm(Control, tag="t.form"):
    form: GmForm
    subject: int = 0
    """An extended task's id or a place's key. Zero for a new one."""


class PickToEdit(Control, tag="t.edit"):
    form: GmForm


class PickErrand(Control, tag="t.more"):
    pass


class PickEffectToEnd(Control, tag="t.end"):
    pass


class PickToDrop(Control, tag="t.drop"):
    pass


class PickPlace(Control, tag="t.enter"):
    pass


class RevealDrawn(Control, tag="t.reveal"):
    key: int


class DrawAgain(Control, tag="t.redraw"):
    key: int


class PickComplication(Control, tag="t.pick"):
    key: int
