"""The buttons, menus and forms of exploration."""

from enum import StrEnum

from bot.views.layout import Control


class PoolMove(StrEnum):
    ADVANCE = "advance"
    NOISY = "noisy"
    HURRIED = "hurried"
    ROLL = "roll"
    REST = "rest"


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
    DRAW = "draw"
    LISTS = "lists"
    RESET = "reset"


class MovePool(Control, tag="t.move"):
    move: PoolMove
    pool_serial: int


class WriteTask(Control, tag="t.task"):
    pass


class WaitTurn(Control, tag="t.wait"):
    pass


class PickWaiter(Control, tag="t.waiter"):
    pass


class WorkOn(Control, tag="t.work"):
    task: int = 0
    """Zero in the menu, whose choice names the task."""


class WriteEffect(Control, tag="t.effect"):
    pass


class FillGmForm(Control, tag="t.form"):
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
