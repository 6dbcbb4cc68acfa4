"""Exploration on the GM's screen."""

from collections.abc import Iterator

from bot.rules.exploration.drawing import draw_key, list_in_use, other_lines
from bot.rules.exploration.effects import effect_labels
from bot.rules.exploration.hours import schedule, with_dues
from bot.rules.exploration.public import public_exploration
from bot.rules.exploration.task_checks import checkable, to_roll
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint, name_key
from bot.rules.values import Board
from bot.views.dice import d20_verdict
from bot.views.exploration import controls
from bot.views.exploration.board import (
    INTERRUPTED,
    declared_lines,
    move_buttons,
    options_by_value,
    pool_line,
)
from bot.views.exploration.controls import Errand, GmForm, PoolMove
from bot.views.exploration.lists import complication_lines, effect_lines, event_lines
from bot.views.exploration.results import due_text, effect_text, event_text
from bot.views.fields import back_button
from bot.views.layout import Block, Button, Doings, Menu, Message, Option, Style, Tab
from bot.views.markup import Markup, dotted, figure, join, shortened
from bot.views.wording import Say

LEAVE = "leave"
DISCARD = "discard"

_MOVES = (PoolMove.ADVANCE, PoolMove.NOISY, PoolMove.HURRIED, PoolMove.ROLL, PoolMove.REST)
_MOVES_IF_INTERRUPTED = (*INTERRUPTED, PoolMove.ADVANCE, PoolMove.ROLL, PoolMove.REST)
_IN_THE_MENU = (
    Errand.TASK,
    GmForm.EXTENDED,
    GmForm.EVENT,
    GmForm.COMPLICATIONS,
    GmForm.PLACE,
    Errand.EDIT,
    Errand.DRAW,
    Errand.LISTS,
    Errand.RESET,
)


def value_of(text: str) -> str:
    """A menu's value for a text that may be too long to be one."""
    return str(fingerprint(text))


def _page(table: Table, number: int, say: Say) -> list[Block]:
    return [*_secrets(table, say), *_controls(table, say)]


def _secrets(table: Table, say: Say) -> Iterator[Markup]:
    state = table.exploration
    if state.hidden_effects:
        effects = (effect_text(effect, say) for effect in state.hidden_effects)
        yield say("time-screen-effects", list=say.listing(effects, " · ", 300))
    if state.hidden_events:
        events = (event_text(event, state.due(event), say, 60) for event in state.hidden_events)
        yield say("time-screen-events", list=say.listing(events, " · ", 300))
    dcs = [
        say("task-dc-set", name=one.name, dc=one.check.dc) for one in state.extended if one.check
    ]
    called = ((one.name, to_roll(table).get(one.id)) for one in table.party)
    dcs[:0] = [say("task-dc-set", name=name, dc=one.dc) for name, one in called if one and one.dc]
    for one in state.declarations:
        check, character = one.check, table.character(one.character)
        if check and check.blind and check.roll and character:
            verdict = None if check.succeeded is None else d20_verdict(check.succeeded, say)
            dcs.insert(0, join(" ", [character.name, figure(check.roll.total), verdict]))
    if dcs:
        yield say("time-screen-dcs", list=say.listing(dcs, " · ", 160))
    if state.drawn:
        text = shortened(" ".join(state.drawn[0].split()), 300)
        yield say("time-screen-drawn", text=text, more=len(state.drawn) - 1)


def _controls(table: Table, say: Say) -> Iterator[Block]:
    seen = public_exploration(table)
    yield from _drawn(table, say)
    yield join("\n", [dotted(pool_line(seen, say), seen.place), declared_lines(seen, say, 500)])
    yield move_buttons(seen, _MOVES_IF_INTERRUPTED if seen.minutes_left else _MOVES, say)
    call = Button(say.plain("time-button-checks"), controls.CallChecks(), Style.GOOD)
    yield [
        *([call] if checkable(table) else []),
        Button(say.name(GmForm.SPEND), controls.FillGmForm(GmForm.SPEND)),
        Button(say.plain("time-button-effect"), controls.WriteEffect()),
        Button(say.name(GmForm.SET), controls.FillGmForm(GmForm.SET)),
    ]
    effects = _options(effect_labels(table, say.language, with_hidden=True))
    yield Menu(say.plain("time-menu-end"), controls.PickEffectToEnd(), effects)
    places = _options([place.name for place in table.prep.exploration.places])
    leave = [Option(say.plain("time-menu-enter.leave"), LEAVE)] if seen.place else []
    yield Menu(say.plain("time-menu-enter"), controls.PickPlace(), leave + places)
    yield Menu(say.plain("time-menu-drop"), controls.PickToDrop(), _droppable(table, say))
    errands = [Option(say.name(one), one) for one in _IN_THE_MENU]
    yield Menu(say.plain("time-menu-more"), controls.PickErrand(), errands)


def _drawn(table: Table, say: Say) -> Iterator[Block]:
    if table.exploration.drawn:
        key = draw_key(table.exploration)
        reveal = Button(say.plain("time-button-reveal"), controls.RevealDrawn(key), Style.GOOD)
        again = Button(say.plain("time-button-redraw"), controls.DrawAgain(key))
        yield [reveal, again] if other_lines(table) else [reveal]
        discard = Option(say.plain("time-menu-pick.discard"), DISCARD)
        listed = _options([one.text for one in list_in_use(table)])
        yield Menu(say.plain("time-menu-pick"), controls.PickComplication(key), [discard, *listed])


def _options(texts: list[str]) -> list[Option]:
    return options_by_value({value_of(text): text for text in texts})


def _droppable(table: Table, say: Say) -> list[Option]:
    """Extended tasks by `task <id>`, and events by `event <checksum>`."""
    state = table.exploration
    labels = {f"task {task.id}": f"🛠️ {task.name}" for task in state.extended}
    for event in schedule(state):
        when = due_text(state.due(event), say)
        labels[f"event {value_of(repr(event))}"] = f"⏰ {shortened(event.text, 40)} · {when}"
    return options_by_value(labels)


def editable(table: Table, say: Say) -> Message:
    subjects = {
        GmForm.PLACE: {str(name_key(one.name)): one.name for one in table.prep.exploration.places},
        GmForm.EXTENDED: {str(one.id): one.name for one in table.exploration.extended},
    }
    menus = [
        Menu(
            say.plain(f"time-menu-edit.{kind}"), controls.PickToEdit(kind), options_by_value(names)
        )
        for kind, names in subjects.items()
    ]
    line = say("time-menu-edit" if any(subjects.values()) else "time-menu-edit.none")
    return Message([line], [*menus, [back_button(Board.TIME, say)]])


def all_lists(table: Table, say: Say) -> Message:
    state = table.exploration
    lines = [
        *effect_lines(state.effects, state.hidden_effects, say),
        *event_lines(with_dues(state, state.deadlines), with_dues(state, state.hidden_events), say),
        *complication_lines(table.prep.exploration, say),
    ]
    return Message(lines, [[back_button(Board.TIME, say)]])


TAB = Tab(
    _page,
    waits=lambda table: bool(table.exploration.drawn),
    offered=lambda table: table.settings.game.fifth or table.exploration.tokens > 0,
    for_player=lambda *_: Doings(),
)
