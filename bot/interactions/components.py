"""Layout values as discord.py's components.

Every view is stopped before it is sent, so discord.py keeps none: the router gets each tap.
"""

import io
from collections.abc import Sequence

import discord
from discord import ui

from bot.interactions.ids import custom_id
from bot.views.layout import (
    Block,
    Button,
    ChoiceField,
    Form,
    Menu,
    Message,
    Option,
    Style,
    TextField,
)
from bot.views.markup import shortened

MOST_OPTIONS = 25
_MOST_RADIO_OPTIONS = 5

_STYLES = {style: discord.ButtonStyle(style) for style in Style}

Item = ui.Item[ui.LayoutView]


def view_of(message: Message) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    for item in _items([*message.lines, *message.rows]):
        view.add_item(item)
    if message.file:
        view.add_item(ui.File(f"attachment://{message.file.name}"))
    if panel := message.panel:
        view.add_item(ui.Container(*_items(panel.blocks), accent_colour=panel.colour))
    view.stop()
    return view


def files_of(message: Message) -> list[discord.File]:
    file = message.file
    return [discord.File(io.BytesIO(file.data), file.name)] if file else []


def _items(blocks: Sequence[Block]) -> list[Item]:
    """Lines that follow one another share one component. What is empty is left out."""
    items: list[Item] = []
    text: ui.TextDisplay[ui.LayoutView] | None = None
    for block in filter(None, blocks):
        if isinstance(block, list):
            items.append(ui.ActionRow(*map(_button, block)))
            text = None
        elif isinstance(block, Menu):
            if block.options:
                items.append(ui.ActionRow(_menu(block)))
                text = None
        elif text is None:
            items.append(text := ui.TextDisplay(str(block)))
        else:
            text.content += f"\n{block}"
    return items


def _button(button: Button) -> Item:
    return ui.Button(
        label=shortened(button.label, 80),
        custom_id=custom_id(button.control),
        style=_STYLES[button.style],
        disabled=button.disabled,
    )


def _menu(menu: Menu) -> Item:
    return ui.Select(
        custom_id=custom_id(menu.control),
        placeholder=shortened(menu.placeholder, 150),
        options=_options(menu.options),
    )


def _options(options: Sequence[Option]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=shortened(option.label, 100),
            value=str(option.value),
            description=shortened(option.description, 100) or None,
            default=option.selected,
        )
        for option in options[:MOST_OPTIONS]
    ]


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=shortened(form.title, 45), custom_id=custom_id(form.control))
    for field in form.fields:
        if isinstance(field, TextField) or field.options:
            entry = _text_input(field) if isinstance(field, TextField) else _choice(field)
            modal.add_item(ui.Label(text=shortened(field.label, 45), component=entry))
    modal.stop()
    return modal


def _text_input(field: TextField) -> ui.Item[ui.Modal]:
    return ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.long if field.long else discord.TextStyle.short,
        default=str(field.value) or None,
        placeholder=shortened(field.hint, 100) or None,
        required=field.required,
        max_length=field.most,
    )


def _choice(field: ChoiceField) -> ui.Item[ui.Modal]:
    """A short list is one tap as radio buttons; a menu is two."""
    options = _options(field.options)
    if field.required and not field.many and 2 <= len(options) <= _MOST_RADIO_OPTIONS:
        radios = [
            discord.RadioGroupOption(
                label=one.label, value=one.value, description=one.description, default=one.default
            )
            for one in options
        ]
        return ui.RadioGroup(custom_id=field.name, options=radios)
    return ui.Select(
        custom_id=field.name,
        options=options,
        required=field.required,
        min_values=int(field.required),
        max_values=len(options) if field.many else 1,
    )
