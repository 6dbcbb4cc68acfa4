"""The one router for buttons, menus and forms. It needs no memory, so they outlive restarts."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from bot.interactions.boundary import attend
from bot.interactions.components import CONTROLS, read_custom_id, tag_of
from bot.interactions.drafts import Stage, tail_of
from bot.interactions.forms import open_form, reopen, submit
from bot.interactions.repeats import count_tap, posting_once
from bot.interactions.visit import Visit
from bot.rules.acting import ModifierNeeded, WhichCharacter
from bot.rules.play import Command
from bot.rules.values import Refusal
from bot.tables.tables import Unanswered
from bot.views.controls import OpenPlay
from bot.views.fields import picker
from bot.views.forms import FORMS, declared_for
from bot.views.layout import Button, Control, ForCharacter, Style
from bot.views.narration import buttons_of
from bot.views.wording import Say

C = TypeVar("C", bound=Control)
Handler = Callable[[Visit, C], Awaitable[None]]

_HANDLERS: dict[type[Control], Handler[Any]] = {}
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_OF_ANY_TABLE = (OpenPlay,)
"""They name nothing, so they still work once their channel plays another table."""


class UnknownControl(Refusal):
    pass


class OfAnotherTable(Refusal):
    """A link has changed since it was posted, and its serials mean something else here now."""

    linked: bool


@buttons_of.register
def _(refusal: OfAnotherTable, say: Say) -> list[Button]:
    return [Button(say.plain("button-play"), OpenPlay(), Style.PRIMARY)]


def handles(kind: type[C]) -> Callable[[Handler[C]], Handler[C]]:
    def register(handler: Handler[C]) -> Handler[C]:
        if CONTROLS.setdefault(tag_of(kind), kind) is not kind:
            raise ValueError(f"Two controls are tagged {tag_of(kind)}")
        _HANDLERS[kind] = handler
        return handler

    return register


def performs(kind: type[C], command_of: Callable[[C], Command]) -> None:
    handles(kind)(lambda visit, control: visit.perform(command_of(control)))


def route_forms() -> None:
    """A control that has a form and no handler just opens the form."""
    for kind in FORMS.keys() - _HANDLERS.keys():
        handles(kind)(open_form)


async def route(interaction: discord.Interaction) -> None:
    if interaction.type in _ROUTED:
        await attend(interaction, _dispatch)


async def _dispatch(visit: Visit) -> None:
    control = read_custom_id(visit.interaction.custom_id or "")
    if control is None:
        raise UnknownControl
    if not (isinstance(control, _OF_ANY_TABLE) or visit.is_of_this_table):
        raise OfAnotherTable(visit.venue.linked)
    declared, tail = declared_for(control), tail_of(visit.interaction)
    submitted = visit.interaction.type is discord.InteractionType.modal_submit
    if declared and (submitted or tail.stage is Stage.CONFIRM):
        await submit(visit, declared, control)
    elif declared and (tail.marks or tail.key):
        await reopen(visit, control)
    elif control.posts:
        with posting_once(visit):
            await obey(visit, control)
    else:
        if control.repeatable:
            count_tap(visit)
        await obey(visit, control)


async def obey(visit: Visit, control: Control) -> None:
    """Do what a tap means, or ask for what it leaves open: which character, or what modifier."""
    try:
        await _HANDLERS[type(control)](visit, control)
    except Refusal as refusal:
        cause = refusal.question if isinstance(refusal, Unanswered) else refusal
        if isinstance(cause, WhichCharacter) and cause.ids and isinstance(control, ForCharacter):
            await visit.answer(picker(cause, control, visit.table, visit.say))
        elif isinstance(cause, ModifierNeeded) and declared_for(control):
            await open_form(visit, control)
        else:
            raise
