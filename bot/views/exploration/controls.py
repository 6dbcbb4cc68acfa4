"""The buttons, menus and forms of exploration."""

from enum import StrEnum
from typing import Self

from bot.rules.exploration.task_checks import to_roll
from bot.rules.table import Table
from bot.views.layout import AtPlace, Control, ForCharacter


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
    ADVANCE = "advance"
    ROLL = "roll"


class Card(StrEnum):
    """What the GM opens from the screen. The `key` beside it is a place's or a character's."""

    PLACES = "places"
    PLACE = "place"
    COMPLICATIONS = "complications"
    DRAW = "draw"
    PLAYERS = "players"
    PLAYER = "player"
    LISTS = "lists"
    RESET = "reset"


class Listing(StrEnum):
    """What anybody may open. A GM sees the hidden ones too."""

    EFFECTS = "effects"
    EVENTS = "events"


class Deed(StrEnum):
    ENTER = "enter"
    LEAVE = "leave"
    DELETE = "delete"
    CLEAR = "clear"
    ABANDON = "abandon"
    DISCARD = "discard"
    RESET = "reset"


class Errand(StrEnum):
    """What the menu of an earlier release's screen offers besides the GM's forms."""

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
    """Zero in an earlier release's menu, whose choice names the task."""
    who: int = 0
    in_detail: bool = False
    helping: bool = False
    excused: bool = False


class OpenWork(Control, tag="t.works"):
    task: int = 0
    """Zero for all of them, or for the only one."""
    who: int = 0


class RollTask(ForCharacter, tag="t.roll"):
    in_detail: bool = False
    who: int = 0
    serial: int = 0

    def meaning(self, table: Table, who: int) -> Self:
        """Bound to the check that waits now, so that a late tap cannot roll a later one."""
        check = to_roll(table).get(who)
        return self.but(who=who, serial=check.serial if check else 0)


class JoinPool(Control, tag="t.join"):
    anew: bool = False
    """Straight to the form, past the member's characters at other tables."""


class CallChecks(AtPlace, tag="t.checks"):
    pass


class WriteEffect(Control, tag="t.effect"):
    pass


class FillGmForm(Control, tag="t.form"):
    form: GmForm
    subject: int = 0
    """An extended task's id or a place's key. Zero for a new one, or for the table's list."""


class UploadComplications(Control, tag="t.upload"):
    place: int = 0


class OpenCard(Control, tag="t.card"):
    card: Card
    key: int = 0
    leaf: int = 0
    """Of a list that is too long for one."""


class OpenListing(Control, tag="t.list"):
    listing: Listing
    leaf: int = 0


class DoDeed(Control, tag="t.do"):
    deed: Deed
    key: int = 0
    """Of the place, the extended task or the draw."""


class AllowTask(Control, tag="t.allow"):
    character: int
    serial: int


class PickToRemove(Control, tag="t.remove"):
    repeatable = True

    place: int = 0
    leaf: int = 0
    after: int = 0


class PickToEdit(Control, tag="t.edit"):
    form: GmForm


class PickErrand(Control, tag="t.more"):
    """Only earlier releases post it."""

    repeatable = True


class PickEffectToEnd(Control, tag="t.end"):
    pass


class PickToDrop(Control, tag="t.drop"):
    repeatable = True

    after: int = 0


class PickPlace(Control, tag="t.enter"):
    pass


class SettleEvent(Control, tag="t.due"):
    """One from the GM's notes, whose hour has come."""

    key: int
    tell: bool


class AnnounceDeadline(Control, tag="t.announce"):
    key: int


class RevealDrawn(Control, tag="t.reveal"):
    key: int


class DrawAgain(Control, tag="t.redraw"):
    repeatable = True

    key: int
    after: int = 0


class PickComplication(Control, tag="t.pick"):
    repeatable = True

    key: int
    after: int = 0
