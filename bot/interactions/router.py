"""The one router for buttons, menus and forms. It needs no memory, so they outlive restarts."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from bot.interactions.boundary import attend
from bot.interactions.ids import read_custom_id, tag_of
from bot.interactions.visit import Visit
from bot.rules.values import Refusal
from bot.views.layout import Control

C = TypeVar("C", bound=Control)
Handler = Callable[[Visit, C], Awaitable[None]]

CONTROLS: dict[str, type[Control]] = {}
_HANDLERS: dict[type[Control], Handler[Any]] = {}
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class UnknownControl(Refusal):
    pass


def handles(kind: type[C]) -> Callable[[Handler[C]], Handler[C]]:
    def register(handler: Handler[C]) -> Handler[C]:
        if CONTROLS.setdefault(tag_of(kind), kind) is not kind:
            raise ValueError(f"Two controls are tagged {tag_of(kind)}")
        _HANDLERS[kind] = handler
        return handler

    return register


async def route(interaction: discord.Interaction) -> None:
    if interaction.type in _ROUTED:
        await attend(interaction, _dispatch)


async def _dispatch(visit: Visit) -> None:
    control = read_custom_id(visit.interaction.custom_id or "", CONTROLS)
    if control is None:
        raise UnknownControl
    await _HANDLERS[type(control)](visit, control)
