"""The private cards that anybody may open: effects, deadlines and extended tasks.

A GM's have the secrets as well, and the buttons that change things.
"""

from bot.rules.exploration.effects import effect_labels, is_own, label_of
from bot.rules.exploration.extended import find_task
from bot.rules.exploration.hours import prepared_ahead, schedule
from bot.rules.exploration.public import public_exploration
from bot.rules.exploration.state import Event
from bot.rules.table import Table
from bot.rules.taps import last_mark
from bot.rules.typed.vocabulary import TOOLS
from bot.rules.values import Board, UserId
from bot.views.controls import OpenOwnPage
from bot.views.exploration import controls
from bot.views.exploration.board import declared_lines
from bot.views.exploration.controls import Deed, GmForm, Listing, OpenListing, OpenWork, WorkOn
from bot.views.exploration.lists import marked_hidden
from bot.views.exploration.menus import LINE, leaf_of, options_by_value, options_of, value_of
from bot.views.exploration.results import due_text, effect_text, event_text, extended_text
from bot.views.exploration.screen import deadline_to_announce, form_button
from bot.views.fields import back_button
from bot.views.layout import Button, Menu, Message, Style, in_rows
from bot.views.markup import Markup, bold, shortened, small
from bot.views.wording import Say


def _back(say: Say, *, by_gm: bool) -> Button:
    if by_gm:
        return back_button(Board.TIME, say, 1)
    return Button(say.plain("button-back"), OpenOwnPage())


def listing(table: Table, at: OpenListing, viewer: UserId, say: Say) -> Message:
    return (_effects if at.listing is Listing.EFFECTS else _events)(table, at, viewer, say)


def endable(table: Table, viewer: UserId, say: Say) -> list[str]:
    """The labels of the effects that this member may end."""
    if viewer in table.gms:
        return effect_labels(table, say.language, with_hidden=True)
    own = (one for one in table.exploration.effects if is_own(table, viewer, one))
    return [label_of(effect, say.language) for effect in own]


def _effects(table: Table, at: OpenListing, viewer: UserId, say: Say) -> Message:
    state, by_gm = table.exploration, viewer in table.gms
    lines = [marked_hidden(effect_text(one, say)) for one in state.hidden_effects if by_gm]
    lines += (effect_text(one, say) for one in state.effects)
    leaf, theirs = leaf_of(len(lines), at), endable(table, viewer, say)
    labels = effect_labels(table, say.language, with_hidden=by_gm)[leaf.items]
    options = options_of(one for one in labels if one in theirs)
    add = Button(say.plain("time-button-effect"), controls.WriteEffect())
    return Message(
        [say("effects-heading"), *(lines[leaf.items] or [say("missing-effect.none")])],
        [
            leaf.turns,
            Menu(say.plain("time-menu-end"), controls.PickEffectToEnd(), options),
            [add, _back(say, by_gm=by_gm)],
        ],
    )


def event_value(event: Event) -> str:
    return f"event {value_of(repr(event))}"


def _events(table: Table, at: OpenListing, viewer: UserId, say: Say) -> Message:
    state, by_gm = table.exploration, viewer in table.gms
    prepared = (one.event for one in prepared_ahead(table))
    events = (*schedule(state), *prepared) if by_gm else state.deadlines
    leaf = leaf_of(len(events), at)
    lines = [event_text(one, state.due(one), say, LINE if by_gm else None) for one in events]
    lines[len(state.deadlines) :] = map(marked_hidden, lines[len(state.deadlines) :])
    lines = [say("events-heading"), *(lines[leaf.items] or [say("events-heading.none")])]
    if not by_gm:
        return Message(lines, [leaf.turns, [_back(say, by_gm=False)]])
    labels = {
        event_value(one): f"{shortened(one.text, 40)} · {due_text(state.due(one), say)}"
        for one in events[leaf.items]
    }
    dropping = controls.PickToDrop(last_mark(table.counted))
    drop = Menu(say.plain("time-menu-drop"), dropping, options_by_value(labels))
    last = [form_button(GmForm.EVENT, say), _back(say, by_gm=True)]
    offer = deadline_to_announce(table, say)
    return Message([*lines, *offer.lines], [*offer.rows, leaf.turns, drop, last])


def work(table: Table, at: OpenWork, viewer: UserId, say: Say) -> Message:
    tasks = table.exploration.extended
    if at.task or len(tasks) == 1:
        return _task(table, at.but(task=at.task or tasks[0].id), viewer, say)
    return extended_tasks(table, say, by_gm=viewer in table.gms, who=at.who)


def extended_tasks(table: Table, say: Say, *, by_gm: bool, who: int = 0) -> Message:
    tasks = public_exploration(table).extended
    lines = [Markup(f"🛠️ {extended_text(one, say)}") for one in tasks] or [say("time-work.none")]
    buttons = [Button(shortened(one.name, 28), OpenWork(one.id, who)) for one in tasks]
    new = [form_button(GmForm.EXTENDED, say)] if by_gm else []
    return Message([say("time-work"), *lines], [*in_rows(buttons), [*new, _back(say, by_gm=by_gm)]])


def _task(table: Table, at: OpenWork, viewer: UserId, say: Say) -> Message:
    task, seen = find_task(table.exploration, at.task), public_exploration(table)
    shown = next(one for one in seen.extended if one.id == task.id)
    crew = [one for one in seen.declared if one.task and one.task.extended == task.id]
    taken, tap = not all(one.helps for one in crew), WorkOn(task.id, at.who)
    lines = [Markup(f"🛠️ {bold(extended_text(shown, say))}"), declared_lines(crew, say)]
    lines.append(small(say("time-work.rolled" if task.check else "time-work.steady")))
    row = [Button(say.plain(f"time-work.{'join' if taken else 'start'}"), tap, Style.PRIMARY)]
    if task.check and not taken:
        row.append(Button(say.plain("button-check-detail"), tap.but(in_detail=True)))
        row.append(Button(say.plain("time-button-help"), tap.but(helping=True)))
    if viewer not in table.gms:
        return Message(list(filter(None, lines)), [row, [_back(say, by_gm=False)]])
    if task.check:
        lines.append(marked_hidden(say("task-dc-set", name=task.name, dc=task.check.dc)))
    if not taken and (task.tool or shown.skill in TOOLS.terms):
        row.append(Button(say.plain("time-work.excused"), tap.but(excused=True)))
    keeping = [
        Button(say.plain("time-button-change"), controls.FillGmForm(GmForm.EXTENDED, task.id)),
        Button(say.plain("time-deed.abandon"), controls.DoDeed(Deed.ABANDON, task.id)),
        form_button(GmForm.EXTENDED, say),
        _back(say, by_gm=True),
    ]
    return Message(list(filter(None, lines)), [row, keeping])
