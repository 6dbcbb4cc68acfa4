"""The buttons and menus of the pool's board and of the GM's screen."""

from collections.abc import Iterable

from bot.interactions.forms import open_form
from bot.interactions.router import handles, obey, performs
from bot.interactions.visit import Visit
from bot.rules.acting import which
from bot.rules.exploration import pacing, places
from bot.rules.exploration.drawing import (
    DiscardComplication,
    DrawComplication,
    RevealComplication,
    list_in_use,
)
from bot.rules.exploration.effects import EndEffect, effect_labels
from bot.rules.exploration.extended import AbandonTask, Work
from bot.rules.exploration.hours import UnscheduleEvent, schedule
from bot.rules.exploration.task_checks import RollTaskCheck
from bot.rules.exploration.tasks import WaitForOthers
from bot.rules.play import Stale
from bot.rules.values import Board
from bot.views.exploration import controls
from bot.views.exploration.board import IN_DETAIL
from bot.views.exploration.controls import Errand, GmForm, PoolMove
from bot.views.exploration.screen import DISCARD, LEAVE, all_lists, editable, value_of
from bot.views.fields import picker

_MOVES = {
    PoolMove.ADVANCE: pacing.Advance(),
    PoolMove.NOISY: pacing.Advance(noisy=True),
    PoolMove.HURRIED: pacing.Advance(hurried=True),
    PoolMove.ROLL: pacing.RollPool(),
    PoolMove.REST: pacing.ShortRest(),
    PoolMove.CONTINUE: pacing.ContinueActivity(),
    PoolMove.DROP: pacing.DropActivity(),
}


performs(controls.MovePool, lambda tap: _MOVES[tap.move].but(pool_serial=tap.pool_serial))
performs(controls.WaitTurn, lambda tap: WaitForOthers(tap.who or None, wary=True))
performs(controls.RevealDrawn, lambda tap: RevealComplication(tap.key))
performs(controls.DrawAgain, lambda tap: DrawComplication(key=tap.key))


@handles(controls.PickWaiter)
async def _pick_waiter(visit: Visit, control: controls.PickWaiter) -> None:
    await visit.perform(WaitForOthers(visit.picked_id))


@handles(controls.WorkOn)
async def _work(visit: Visit, tap: controls.WorkOn) -> None:
    task, in_detail, _ = visit.picked.partition(IN_DETAIL)
    if not tap.task:
        if not (task.isdecimal() and int(task)):
            raise Stale(Board.TIME)
        await obey(visit, controls.WorkOn(int(task), in_detail=bool(in_detail)))
    elif tap.in_detail:
        await open_form(visit, tap)
    else:
        await visit.perform(
            Work(tap.task, character=tap.who or None, wary=True, helping=tap.helping)
        )


@handles(controls.RollTask)
async def _roll(visit: Visit, tap: controls.RollTask) -> None:
    if tap.in_detail:
        await open_form(visit, tap)
    else:
        await visit.perform(RollTaskCheck(tap.who or None, wary=True))


def _position(value: str, texts: Iterable[str]) -> int:
    """Of the text that a menu's value stands for."""
    values = [value_of(text) for text in texts]
    if value not in values:
        raise Stale(Board.TIME)
    return values.index(value)


def _picked(visit: Visit, texts: list[str]) -> str:
    visit.require_gm()
    return texts[_position(visit.picked, texts)]


@handles(controls.PickComplication)
async def _pick(visit: Visit, control: controls.PickComplication) -> None:
    if visit.picked == DISCARD:
        return await visit.perform(DiscardComplication(control.key))
    text = _picked(visit, [one.text for one in list_in_use(visit.table)])
    return await visit.perform(DrawComplication(text, control.key))


@handles(controls.PickEffectToEnd)
async def _end_effect(visit: Visit, control: controls.PickEffectToEnd) -> None:
    labels = effect_labels(visit.table, visit.say.language, with_hidden=True)
    await visit.perform(EndEffect(_picked(visit, labels)))


@handles(controls.PickPlace)
async def _enter(visit: Visit, control: controls.PickPlace) -> None:
    if visit.picked == LEAVE:
        return await visit.perform(places.LeavePlace())
    names = [place.name for place in visit.table.prep.exploration.places]
    return await visit.perform(places.EnterPlace(_picked(visit, names)))


@handles(controls.PickToDrop)
async def _drop(visit: Visit, control: controls.PickToDrop) -> None:
    visit.require_gm()
    kind, _, value = visit.picked.partition(" ")
    if kind == "task" and value.isdecimal():
        return await visit.perform(AbandonTask(int(value)))
    events = schedule(visit.table.exploration)
    at = _position(value, map(repr, events))
    return await visit.perform(UnscheduleEvent(f"{at + 1}. {events[at].text}"))


@handles(controls.PickErrand)
async def _errand(visit: Visit, control: controls.PickErrand) -> None:
    visit.require_gm()
    table, say = visit.table, visit.say
    match visit.picked:
        case Errand.TASK if len(table.present) > 1:
            await visit.answer(picker(which(table.present), controls.WriteTask(), table, say))
        case Errand.TASK:
            await obey(visit, controls.WriteTask())
        case Errand.EDIT:
            await visit.answer(editable(table, say))
        case Errand.DRAW:
            await visit.perform(DrawComplication())
        case Errand.RESET:
            await visit.perform(pacing.ResetExploration())
        case Errand.LISTS:
            await visit.answer(all_lists(table, say))
        case picked if picked in tuple(GmForm):
            await open_form(visit, controls.FillGmForm(GmForm(picked)))
        case _:
            raise Stale(Board.TIME)


@handles(controls.PickToEdit)
async def _edit(visit: Visit, control: controls.PickToEdit) -> None:
    await open_form(visit, controls.FillGmForm(control.form, visit.picked_id))
