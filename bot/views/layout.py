"""Messages and forms as plain values. `bot.interactions` turns them into Discord's components."""

from collections.abc import Sequence
from enum import IntEnum

from bot.rules.values import Value
from bot.views.markup import Markup


class Control(Value, tag=True):
    """What a button, menu or form means. Its tag and fields are the `custom_id`.

    Posted buttons outlive releases: never change a tag, and add fields only at the end, with a
    default. Fields are ints, bools or enums, and players can read them.
    """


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


class Option(Value):
    label: str
    value: str
    description: str = ""
    selected: bool = False


class Menu(Value):
    """Shows at most 25 options, and is left out if it has none."""

    placeholder: str
    control: Control
    options: Sequence[Option]


Row = list[Button] | Menu
"""At most five buttons. An empty row is left out."""

Block = Markup | Row


class Panel(Value):
    """A board or a screen: lines and rows beside a coloured bar."""

    blocks: Sequence[Block]
    colour: int


class Section(Value):
    """One game's part of the GM's screen. Its lines are always shown, its controls on its tab."""

    lines: Sequence[Markup] = ()
    controls: Sequence[Block] = ()


class File(Value):
    name: str
    data: bytes


class Message(Value):
    lines: Sequence[Markup] = ()
    rows: Sequence[Row] = ()
    panel: Panel | None = None
    file: File | None = None


class TextField(Value):
    name: str
    label: str
    most: int
    value: str = ""
    hint: str = ""
    required: bool = False
    long: bool = False


class ChoiceField(Value):
    """Left out of the form if it has no options."""

    name: str
    label: str
    options: Sequence[Option]
    required: bool = False
    many: bool = False


Field = TextField | ChoiceField


class Form(Value):
    """At most five fields."""

    title: str
    control: Control
    fields: Sequence[Field]
