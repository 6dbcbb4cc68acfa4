"""Layout values as discord.py's components, and a control as a `custom_id`: `m.pass:12:3`.

Every view is stopped before it is sent, so discord.py keeps none: the router gets each tap.
"""

import io
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

import discord
import msgspec
from discord import ui
from msgspec.structs import astuple

from bot.rules.caps import NOTE
from bot.views.forms import MOST_TICKS, Field, Widget
from bot.views.layout import Block, Button, Control, Menu, Message, Option, Pictures, Row, Style
from bot.views.markup import Markup, shortened

MOST_OPTIONS = 25
_MOST_RADIO_OPTIONS = 5
_ONE_LINE = NOTE.most
TABLE_CHANNELS = [
    discord.ChannelType[kind]
    for kind in (
        *("text", "news", "voice", "stage_voice"),
        *("public_thread", "private_thread", "news_thread"),
    )
]

_ROW, _BUTTON, _MENU, _TEXT, _GALLERY, _FILE, _CONTAINER = 1, 2, 3, 10, 12, 13, 17
_MOST_PICTURES = 10

_LEAST_STAMP, _STAMPS = 1000, 1_000_000_007
"""Above the ids that Discord gives by itself, and within 31 bits."""

Item = dict[str, Any]
CONTROLS: dict[str, type[Control]] = {}
"""Those that the router knows, by tag."""


class _Laid(ui.LayoutView):
    """It has no items, whose objects would cost a tenth of an action only to become these dicts."""

    def __init__(self, components: list[Item]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[Item]:
        return self._components


def stamp_of(table_id: int, channel_id: int, era: int) -> int:
    """Says which table a message's buttons are of, and of which era.

    Zero for the first era of the channel's own, as the first release left it.
    """
    linked = 0 if table_id == channel_id else table_id
    return _LEAST_STAMP + (linked + era) % _STAMPS if linked or era else 0


def stamp_on(message: discord.Message) -> int:
    first: int = getattr(next(iter(message.components), None), "id", None) or 0
    return first if first >= _LEAST_STAMP else 0


def view_of(message: Message, stamp: int) -> ui.LayoutView:
    """The stamp is the first component's own id, which Discord hands back with each tap."""
    pictures = [Pictures(message.pictures)] if message.pictures else []
    items = _items([*message.lines, *pictures, *message.rows])
    if message.file:
        items.append({"type": _FILE, "file": {"url": f"attachment://{message.file.name}"}})
    if panel := message.panel:
        inside = _items(panel.blocks)
        framed = {"type": _CONTAINER, "accent_color": panel.colour, "components": inside}
        items += inside if panel.colour is None else [framed]
    if stamp:
        items[0]["id"] = stamp
    return _Laid(items)


def files_of(message: Message) -> list[discord.File]:
    file = message.file
    return [discord.File(io.BytesIO(file.data), file.name)] if file else []


def _items(blocks: Sequence[Block]) -> list[Item]:
    """Lines that follow one another share one component. What is empty is left out."""
    items: list[Item] = []
    for block in filter(None, blocks):
        if isinstance(block, list):
            items.append({"type": _ROW, "components": [*map(_button, block)]})
        elif isinstance(block, Menu):
            if block.options:
                items.append({"type": _ROW, "components": [_menu(block)]})
        elif isinstance(block, Pictures):
            shown = [{"media": {"url": one}} for one in block.addresses[:_MOST_PICTURES]]
            items.append({"type": _GALLERY, "items": shown})
        elif items and items[-1]["type"] == _TEXT:
            items[-1]["content"] += f"\n{block}"
        else:
            items.append({"type": _TEXT, "content": str(block)})
    return items


def _button(button: Button) -> Item:
    return {
        "type": _BUTTON,
        "style": button.style.value,
        "disabled": button.disabled,
        "label": shortened(button.label, 80),
        "custom_id": custom_id(button.control) + button.tail,
    }


def _menu(menu: Menu) -> Item:
    return {
        "type": _MENU,
        "custom_id": custom_id(menu.control),
        "placeholder": shortened(menu.placeholder, 150),
        "options": [one.to_dict() for one in _options(menu.options)],
    }


def _options(options: Sequence[Option], chosen: Sequence[str] = ()) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=shortened(option.label, 100),
            value=str(option.value),
            description=shortened(option.description, 100) or None,
            default=option.value in chosen,
        )
        for option in options[:MOST_OPTIONS]
    ]


def texts_on(message: discord.Message | None) -> list[str]:
    """Its lines, without those of its panel."""
    components = message.components if message else []
    return [one.content for one in components if isinstance(one, discord.TextDisplay)]


def panel_colour(message: discord.Message | None) -> int | None:
    """None if it has no panel."""
    components = message.components if message else []
    panels = (one for one in components if isinstance(one, discord.Container))
    return next((int(one.accent_colour or 0) for one in panels), None)


def result_on(message: discord.Message) -> Message:
    """What one of the bot's posts says besides its board."""
    rows: list[Row] = [
        [
            Button(one.label or "", control, Style(one.style.value), one.disabled)
            for one in row.children
            if isinstance(one, discord.Button) and (control := read_custom_id(one.custom_id or ""))
        ]
        for row in message.components
        if isinstance(row, discord.ActionRow)
    ]
    galleries = (
        one for one in message.components if isinstance(one, discord.MediaGalleryComponent)
    )
    pictures = [item.media.url for gallery in galleries for item in gallery.items]
    return Message([Markup(text) for text in texts_on(message)], rows, pictures=pictures)


def modal_of(title: str, id_: str, fields: Iterable[Field]) -> ui.Modal:
    modal = ui.Modal(title=shortened(title, 45), custom_id=id_)
    for field in fields:
        help_ = shortened(field.help, 100) or None
        label = shortened(field.label, 45)
        modal.add_item(ui.Label(text=label, description=help_, component=_entry(field)))
    modal.stop()
    return modal


def _entry(field: Field) -> ui.Item[ui.Modal]:
    name, required = field.name, field.required
    match field.widget:
        case Widget.TICK:
            return ui.Checkbox(custom_id=name, default="yes" in field.shown)
        case Widget.FILE:
            return ui.FileUpload(
                custom_id=name, required=required, min_values=int(required), max_values=1
            )
        case Widget.MEMBER:
            return ui.UserSelect(custom_id=name, required=required, min_values=int(required))
        case Widget.CHANNEL:
            return ui.ChannelSelect(custom_id=name, required=required, channel_types=TABLE_CHANNELS)
    return _choice(field, field.options) if field.options else _text_input(field)


def _text_input(field: Field) -> ui.Item[ui.Modal]:
    return ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.long if field.most > _ONE_LINE else discord.TextStyle.short,
        default="".join(field.shown) or None,
        placeholder=shortened(field.hint, 100) or None,
        required=field.required,
        max_length=field.most,
    )


def _choice(field: Field, offered: Sequence[Option]) -> ui.Item[ui.Modal]:
    """A short list is one tap as radio buttons or ticks; a menu is two."""
    options = _options(offered, field.shown)
    rows: list[dict[str, Any]] = [
        {name: getattr(one, name) for name in ("label", "value", "description", "default")}
        for one in options
    ]
    if field.many and len(options) <= MOST_TICKS:
        return ui.CheckboxGroup(
            custom_id=field.name,
            options=[discord.CheckboxGroupOption(**row) for row in rows],
            required=field.required,
            min_values=int(field.required),
            max_values=len(options),
        )
    if field.required and not field.many and 2 <= len(options) <= _MOST_RADIO_OPTIONS:
        radios = [discord.RadioGroupOption(**row) for row in rows]
        return ui.RadioGroup(custom_id=field.name, options=radios)
    return ui.Select(
        custom_id=field.name,
        options=options,
        required=field.required,
        min_values=int(field.required),
        max_values=len(options) if field.many else 1,
    )


@cache
def tag_of(kind: type[Control]) -> str:
    return str(kind.__struct_config__.tag)


def custom_id(control: Control) -> str:
    kind: type = type(control)
    text = tag_of(kind)
    for value in astuple(control):
        text += f":{int(value) if isinstance(value, bool) else value}"
    return text


@lru_cache(maxsize=64)  # One interaction asks several times.
def read_custom_id(text: str) -> Control | None:
    """None if this version of the bot knows no such control."""
    tag, *fields = text.partition("/")[0].split(":")
    kind = CONTROLS.get(tag)
    if kind is None:
        return None
    try:
        named = dict(zip(kind.__struct_encode_fields__, fields, strict=False))
        return msgspec.convert(named, kind, strict=False)
    except msgspec.ValidationError:
        return None
