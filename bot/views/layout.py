"""Messages as plain values. `bot.interactions` turns them into Discord's components."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Self

from bot.rules.public import PublicTable
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.values import Secret, Value
from bot.views.markup import Markup
from bot.views.wording import Say


class Control(Value, tag=True):
    """What a button, menu or form means. Its tag and fields are the `custom_id`.

    Posted buttons outlive releases: never change a tag, and add fields only at the end, with a
    default. Fields are ints, bools or enums, and players can read them.
    """

    @property
    def repeatable(self) -> bool:
        """Its command would act again, so each id counts once on its message.

        Where it is drawn again, a field `after` with the table's `last_mark` gives it a new id.
        """
        return False

    @property
    def posts(self) -> bool:
        """It shows something in public, and stores nothing."""
        return False


class ForCharacter(Control):
    """It has a field `who`, zero until it is known which character the member means."""

    def meaning(self, table: Table, who: int) -> Self:
        return self.but(who=who)


class AtPlace(Control):
    """Its form needs the text of a place: the one whose key is its `place`, or else the party's."""


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    GOOD = 3
    DANGER = 4


class Button(Value):
    label: str
    control: Control
    style: Style = Style.PLAIN
    disabled: bool = False
    tail: str = ""
    """Follows the control in the id."""


class Option(Value):
    label: str
    value: str
    description: str = ""


class Menu(Value):
    """Shows at most 25 options, and is left out if it has none."""

    placeholder: str
    control: Control
    options: Sequence[Option]


Row = list[Button] | Menu
"""At most five buttons. An empty row is left out."""


class Pictures(Value):
    addresses: Sequence[str]


Block = Markup | Row | Pictures


class Panel(Value):
    """A board or a screen: lines and rows beside a coloured bar."""

    blocks: Sequence[Block]
    colour: int | None
    """With none it has no bar, and so the whole width of a phone for a long text."""


class Doings(Value):
    """One game's part of a player's page."""

    waiting: Sequence[Block] = ()
    """What the table waits for them to do, with the buttons that do it."""
    common: Sequence[Button] = ()
    more: Sequence[Button] = ()


class Tab(Value):
    """What one game gives to the GM's screen and to `/play`."""

    page: Callable[[Table, int, Say], Iterable[Block]]
    """0 has what waits and the common controls, and 1 is behind More…. The game links others."""
    waits: Callable[[Table], bool]
    """For the GM."""
    offered: Callable[[PublicTable], bool]
    """The table plays this game, or has one of it going all the same."""
    for_player: Callable[[PublicTable, Sequence[Character], Say], Doings]
    """Given the member's own characters, of which there may be none."""
    shows: Callable[[Table, Secret], bool] = lambda *_: False
    """Page 0 says this itself, so it is not said again above it."""


class File(Value):
    name: str
    data: bytes


class Message(Value):
    lines: Sequence[Markup] = ()
    rows: Sequence[Row] = ()
    panel: Panel | None = None
    file: File | None = None
    pictures: Sequence[str] = ()
    """Addresses, shown under the lines."""


def in_rows(buttons: list[Button]) -> list[Row]:
    return [buttons[at : at + 5] for at in range(0, len(buttons), 5)]
