"""The forms of exploration."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from operator import attrgetter

from bot.imports.lists.complications import read_pasted
from bot.rules.acting import who_acts
from bot.rules.caps import NAME, TITLE, TYPED_LIST
from bot.rules.exploration.effects import AddEffect
from bot.rules.exploration.extended import SetExtendedTask, Work, as_set, find_task
from bot.rules.exploration.hours import ScheduleEvent
from bot.rules.exploration.pacing import SetPool, SpendTime
from bot.rules.exploration.places import AddComplications, SetPlace
from bot.rules.exploration.refusals import NoTaskToCheck
from bot.rules.exploration.state import EVENT_TEXT, NOISY_ROLLS, TASK_TEXT, Die, Place, Task
from bot.rules.exploration.task_checks import (
    CallTaskChecks,
    RollTaskCheck,
    as_written,
    checkable,
    task_roller,
)
from bot.rules.exploration.tasks import ActAtOnce, DeclareTask, declaration_of, declarer
from bot.rules.fifth.d20 import Basis
from bot.rules.fifth.rolling import with_sheet
from bot.rules.fifth.terms import read_check
from bot.rules.play import Command, Stale
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint, name_key, named
from bot.rules.values import Board, Term
from bot.views.exploration.controls import (
    CallChecks,
    FillGmForm,
    GmForm,
    RollTask,
    WorkOn,
    WriteEffect,
    WriteTask,
)
from bot.views.exploration.lists import added_report
from bot.views.exploration.results import typed_clock
from bot.views.fields import choice, d20_fields, flag, number, text
from bot.views.forms import MOST_FIELDS, Form, Viewer, form
from bot.views.layout import Message, Option
from bot.views.markup import shortened


class Manner(StrEnum):
    QUIET = "quiet"
    NOISY = "noisy"
    HURRIED = "hurried"
    INSTANT = "instant"
    INSTANT_NOISY = "instant-noisy"


def _manner(task: Task) -> Manner:
    return Manner.HURRIED if task.hurried else Manner.NOISY if task.noisy else Manner.QUIET


@form("time-form-task", WriteTask, for_gm=False)
def _task(at: Viewer, control: WriteTask) -> Form:
    character, say = who_acts(at.table, at.actor, control.who or None), at.say
    declared = declaration_of(at.table.exploration, character.id)
    old = declared.task if declared and declared.task and not declared.task.extended else Task("")
    creates = (
        f"{say.term(old.effect.name)}, {say.duration(old.effect.minutes)}" if old.effect else ""
    )
    shown = _manner(old)

    def command(what: str = old.what, manner: Manner = shown, effect: str = creates) -> Command:
        return (ActAtOnce if manner in (Manner.INSTANT, Manner.INSTANT_NOISY) else DeclareTask)(
            what=what,
            noisy=manner in (Manner.NOISY, Manner.INSTANT_NOISY),
            hurried=manner is Manner.HURRIED,
            effect=effect or None,
            character=character.id or None,
        )

    fields = [
        text("what", TASK_TEXT, old.what, required=True),
        choice("manner", Manner, say, shown),
        text("effect", TITLE, creates),
    ]
    subject = str(at.table.exploration.declaring) if old.what else ""
    title = say.plain("time-form-task", name=character.name)
    return Form(fields, command, subject, title, WriteTask(character.id))


@form("time-form-checks", CallChecks)
def _checks(at: Viewer, control: CallChecks) -> Form:
    """A field is named after its task, so that one that was changed meanwhile gets no check."""
    tasks = checkable(at.table)
    if not tasks:
        raise NoTaskToCheck
    fields = [
        text(
            f"{character.id}-{fingerprint(task.what)}",
            TITLE,
            as_written(check).written_in(at.say.language) if check else "",
        ).but(
            label=f"{shortened(character.name, 20)}: {task.what}",
            hint=at.say.plain("time-form-checks.hint"),
        )
        for character, task, check in (tasks if at.answers else tasks[:MOST_FIELDS])
    ]

    def command(**typed: str) -> Command:
        return CallTaskChecks({int(name.partition("-")[0]): one for name, one in typed.items()})

    return Form(fields, command)


def _d20_form(
    at: Viewer, character: Character, term: Term, command: Callable[..., Command]
) -> Form:
    known = with_sheet(Basis("", term), character).modifier is not None
    return Form(
        d20_fields(at.say, known=known, typed_dice=at.table.settings.typed_dice),
        partial(command, character=character.id or None),
        subject=term,
        title=at.say.plain("form-roll", term=at.say.term(term), name=character.name),
    )


@form("form-roll", RollTask, for_gm=False, acts=True)
def _roll_task(at: Viewer, control: RollTask) -> Form:
    character, check = task_roller(at.table, at.actor, control.who or None)
    made = _d20_form(at, character, check.skill, RollTaskCheck)
    return made.but(subject=str(check.serial), control=control.but(who=character.id))


@form("form-roll", WorkOn, for_gm=False, acts=True)
def _work(at: Viewer, control: WorkOn) -> Form:
    task = find_task(at.table.exploration, control.task)
    character = declarer(at.table, at.actor, control.who or None)
    term = task.check.skill if task.check else Term(task.name)
    made = _d20_form(at, character, term, partial(Work, task.id))
    return made.but(control=control.but(who=character.id))


@form("time-form-effect", WriteEffect, for_gm=False)
def _effect(at: Viewer, control: WriteEffect) -> Form:
    fields = [text("name", NAME, required=True), text("duration", NAME), text("on", NAME)]
    fields += [flag("hidden")] if at.actor.id in at.table.gms else []
    return Form(fields, AddEffect)


@form("time-form-spend", FillGmForm, form=GmForm.SPEND)
def _spend(at: Viewer, control: FillGmForm) -> Form:
    rolls = [Option(str(count), str(count)) for count in range(NOISY_ROLLS.most + 1)]
    fields = [
        text("duration", NAME, required=True),
        number("noisy_rolls").but(options=rolls),
        flag("stop_early", present=True),
    ]
    return Form(fields, partial(SpendTime, stop_early=True))


@form("time-form-set", FillGmForm, form=GmForm.SET)
def _pool(at: Viewer, control: FillGmForm) -> Form:
    state = at.table.exploration
    now = state.time_of_day
    fields = [
        choice("die", Die, at.say, state.die_in_use),
        number("tokens", state.tokens),
        number("hours", state.hours),
        text("clock", NAME, "" if now is None else typed_clock(now), cleared="off"),
    ]
    return Form(fields, SetPool)


@form("time-form-event", FillGmForm, form=GmForm.EVENT)
def _event(at: Viewer, control: FillGmForm) -> Form:
    fields = [
        text("text", EVENT_TEXT, required=True),
        number("hour", required=True).but(filled=(str(at.table.exploration.hours + 1),)),
        number("repeat"),
        flag("deadline"),
    ]
    return Form(fields, ScheduleEvent)


@form("time-form-extended", FillGmForm, form=GmForm.EXTENDED)
def _extended(at: Viewer, control: FillGmForm) -> Form:
    state, new = at.table.exploration, SetExtendedTask("", 0)
    shown = as_set(find_task(state, control.subject)) if control.subject else new

    def command(name: str = shown.name, **changed: object) -> Command:
        known = None if control.subject else named(name, state.extended, attrgetter("name"))
        return (as_set(known).but(was=None) if known else shown).but(name=name, **changed)

    skill = read_check(shown.skill, ()).written_in(at.say.language) if shown.skill else ""
    fields = [
        text("name", NAME, shown.name, required=True),
        number("actions", shown.actions or None, required=True),
        text("skill", TITLE, skill, cleared=None),
        number("dc", shown.dc, cleared=None),
        flag("noisy", shown.noisy),
    ]
    return Form(fields, command)


@form("time-form-complications", FillGmForm, form=GmForm.COMPLICATIONS)
def _complications(at: Viewer, control: FillGmForm) -> Form:
    def command(text: str, place: str | None = None) -> Command:
        return AddComplications(read_pasted(text).complications, place)

    def report(table: Table, text: str, place: str | None = None) -> Message:
        return added_report(table, place, read_pasted(text).remarks, at.say)

    return Form(
        [text("text", TYPED_LIST, required=True), text("place", NAME)], command, report=report
    )


@form("time-form-place", FillGmForm, form=GmForm.PLACE)
def _place(at: Viewer, control: FillGmForm) -> Form:
    places = {0: Place("")} | {name_key(one.name): one for one in at.table.prep.exploration.places}
    if (place := places.get(control.subject)) is None:
        raise Stale(Board.TIME)

    def command(name: str = place.name, **changed: object) -> Command:
        no_die = "die" in changed and changed["die"] is None
        return SetPlace(name, no_die=no_die, was=place.name or None).but(**changed)

    fields = [
        text("name", NAME, place.name, required=True),
        choice("die", Die, at.say, place.die, required=False),
        flag("roll_on_entry", place.roll_on_entry),
    ]
    return Form(fields, command)
