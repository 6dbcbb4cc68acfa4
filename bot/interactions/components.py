"""Layout values as discord.py's components.

Every view is stopped before it is sent, so discord.py keeps none: the router gets each tap.
"""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import discord
from discord import ui

from bot.interactions.ids import custom_id
from bot.views.layout import Block, Button, ChoiceField, Form, Menu, Message, Option, TextField
from bot.views.markup import shortened

MOST_OPTIONS = 25
_MOST_RADIO_OPTIONS = 5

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


def _items(blocks: Sequence[Block]) -> Iterator[Item]:
    shown = (block for block in blocks if (block.options if isinstance(block, Menu) else block))
    for is_text, run in groupby(shown, key=lambda block: isinstance(block, str)):
        if is_text:
            yield ui.TextDisplay("\n".join(map(str, run)))
            continue
        for row in run:
            if isinstance(row, Menu):
                yield ui.ActionRow(_menu(row))
            elif isinstance(row, list):
                yield _row_of_buttons(*row)


@lru_cache(maxsize=128)
def _row_of_buttons(*buttons: Button) -> Item:
    """Building these is most of a view's cost. A stopped view only reads them, so views share."""
    return ui.ActionRow(*map(_button, buttons))


def _button(button: Button) -> Item:
    return ui.Button(
        label=shortened(button.label, 80),
        custom_id=custom_id(button.control),
        style=discord.ButtonStyle(button.style),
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
