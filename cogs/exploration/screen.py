"""The controls of the GM's screen."""

from collections.abc import Iterable

from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.exploration import pacing, places
from bot.rules.exploration.drawing import DrawComplication, RevealComplication, list_in_use
from bot.rules.exploration.effects import EndEffect, effect_labels
from bot.rules.exploration.extended import AbandonTask, SetExtendedTask
from bot.rules.exploration.hours import ScheduleEvent, UnscheduleEvent, read_clock, schedule
from bot.rules.exploration.state import Die
from bot.rules.play import Stale
from bot.rules.typed.reading import read_number
from bot.rules.values import Board
from bot.views.exploration import controls, lists
from bot.views.exploration.controls import Errand, GmForm
from bot.views.exploration.forms import gm_form
from bot.views.exploration.screen import LEAVE, value_of
from bot.views.fields import back_button
from bot.views.layout import Message
from cogs.exploration.complications import add_pasted
from cogs.exploration.tasks import write_task


def _position(value: str, texts: Iterable[str]) -> int:
    """Of the text that a menu's value stands for."""
    values = [value_of(text) for text in texts]
    if value not in values:
        raise Stale(Board.TIME)
    return values.index(value)


def _picked(visit: Visit, texts: list[str]) -> str:
    visit.require_gm()
    return texts[_position(visit.answers.picked, texts)]


@handles(controls.RevealDrawn)
async def _reveal(visit: Visit, control: controls.RevealDrawn) -> None:
    await visit.perform(RevealComplication(control.key))


@handles(controls.DrawAgain)
async def _draw_again(visit: Visit, control: controls.DrawAgain) -> None:
    await visit.perform(DrawComplication(key=control.key))


@handles(controls.PickComplication)
async def _pick(visit: Visit, control: controls.PickComplication) -> None:
    text = _picked(visit, [one.text for one in list_in_use(visit.table)])
    await visit.perform(DrawComplication(text, control.key))


@handles(controls.PickEffectToEnd)
async def _end_effect(visit: Visit, control: controls.PickEffectToEnd) -> None:
    labels = effect_labels(visit.table, visit.say.language, with_hidden=True)
    await visit.perform(EndEffect(_picked(visit, labels)))


@handles(controls.PickPlace)
async def _enter(visit: Visit, control: controls.PickPlace) -> None:
    if visit.answers.picked == LEAVE:
        return await visit.perform(places.LeavePlace())
    names = [place.name for place in visit.table.prep.exploration.places]
    return await visit.perform(places.EnterPlace(_picked(visit, names)))


@handles(controls.PickToDrop)
async def _drop(visit: Visit, control: controls.PickToDrop) -> None:
    visit.require_gm()
    kind, _, value = visit.answers.picked.partition(" ")
    if kind == "task":
        return await visit.perform(AbandonTask(read_number(value)))
    events = schedule(visit.table.exploration)
    at = _position(value, map(repr, events))
    return await visit.perform(UnscheduleEvent(f"{at + 1}. {events[at].text}"))


@handles(controls.PickErrand)
async def _errand(visit: Visit, control: controls.PickErrand) -> None:
    visit.require_gm()
    table, say = visit.table, visit.say
    match visit.answers.picked:
        case Errand.TASK:
            await write_task(visit, controls.WriteTask())
        case Errand.DRAW:
            await visit.perform(DrawComplication())
        case Errand.RESET:
            await visit.perform(pacing.ResetExploration())
        case Errand.LISTS:
            state = table.exploration
            lines = [
                *lists.effect_lines(state.effects, state.hidden_effects, say),
                *lists.event_lines(state.deadlines, state.hidden_events, say),
                *lists.complication_lines(table.prep.exploration, say),
            ]
            await visit.answer(Message(lines, [[back_button(Board.TIME, say)]]))
        case picked if picked in tuple(GmForm):
            await visit.open(gm_form(GmForm(picked), table, say))
        case _:
            raise Stale(Board.TIME)


@handles(controls.FillGmForm)
async def _form(visit: Visit, control: controls.FillGmForm) -> None:
    visit.require_gm()
    if not visit.submitted:
        return await visit.open(gm_form(control.form, visit.table, visit.say))
    answers = visit.answers
    text, number, flag = answers.text, answers.number, answers.flag
    name = text("name") or ""
    match control.form:
        case GmForm.SPEND:
            await visit.perform(pacing.SpendTime(text("duration") or "", number("noisy_rolls")))
        case GmForm.SET:
            await visit.perform(_changes_to_pool(visit))
        case GmForm.EVENT:
            hour, repeat = number("hour") or 0, number("repeat") or 0
            await visit.perform(
                ScheduleEvent(hour, text("text") or "", repeat, bool(flag("deadline")))
            )
        case GmForm.EXTENDED:
            task = SetExtendedTask(name, number("actions") or 0, text("skill"), number("dc"))
            await visit.perform(task.but(noisy=bool(flag("noisy"))))
        case GmForm.COMPLICATIONS:
            await add_pasted(visit, text("text") or "", text("place"))
        case GmForm.PLACE:
            die = answers.choice("die", Die)
            await visit.perform(places.SetPlace(name, die, flag("roll_on_entry")))
    return None


def _changes_to_pool(visit: Visit) -> pacing.SetPool:
    """The form shows every value, and only those that were changed are set."""
    state, answers = visit.table.exploration, visit.answers
    tokens, hours = answers.number("tokens"), answers.number("hours")
    die, clock = answers.choice("die", Die), answers.text("clock") or "off"
    return pacing.SetPool(
        None if tokens == state.tokens else tokens,
        None if die is state.die_in_use else die,
        None if hours == state.hours else hours,
        None if read_clock(clock) == state.clock else clock,
    )
