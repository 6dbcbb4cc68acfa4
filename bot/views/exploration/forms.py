"""The forms of a dungeon turn: a task, its check, its roll, and an effect."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import partial

from bot.rules.acting import UNSEATED, member_name, owned_by, who_acts
from bot.rules.adventure.writeup import checks_of
from bot.rules.caps import NAME, TITLE
from bot.rules.exploration.effects import AddEffect
from bot.rules.exploration.extended import Work, find_task
from bot.rules.exploration.known_effects import COMMON_EFFECTS, MINUTES_OF
from bot.rules.exploration.refusals import NoTaskToCheck
from bot.rules.exploration.state import TASK_TEXT, Task
from bot.rules.exploration.task_checks import (
    CallTaskChecks,
    RollTaskCheck,
    as_written,
    checkable,
    task_roller,
)
from bot.rules.exploration.tasks import (
    ActAtOnce,
    DeclareTask,
    JoinExploration,
    declaration_of,
    declarer,
)
from bot.rules.fifth.d20 import Basis
from bot.rules.fifth.rolling import with_sheet
from bot.rules.play import Command
from bot.rules.sheets import Character
from bot.rules.typed.names import fingerprint
from bot.rules.values import Refusal, Term
from bot.views.exploration.controls import (
    CallChecks,
    JoinPool,
    RollTask,
    WorkOn,
    WriteEffect,
    WriteTask,
)
from bot.views.exploration.menus import options_by_value
from bot.views.exploration.results import ending
from bot.views.fields import choice, counting, d20_fields, one_of, text, ticks
from bot.views.forms import MOST_FIELDS, Field, Form, Viewer, form
from bot.views.layout import Option
from bot.views.markup import shortened

_NOBODY = "-"
_PICKED = "-picked"
_TASK_FIELD = re.compile(f"([0-9]{{1,15}}-[0-9]{{1,15}})(?:{_PICKED})?")


class EffectNotNamed(Refusal):
    pass


class PickedAndTyped(Refusal):
    typed: str


class Manner(StrEnum):
    QUIET = "quiet"
    NOISY = "noisy"
    HURRIED = "hurried"
    INSTANT = "instant"
    INSTANT_NOISY = "instant-noisy"


def _manner(task: Task) -> Manner:
    return Manner.HURRIED if task.hurried else Manner.NOISY if task.noisy else Manner.QUIET


def _own_name(at: Viewer) -> Field:
    name = text("name", NAME).but(label=at.say.plain("form-join.name"))
    return (
        name if owned_by(at.table, at.actor.id) else name.but(filled=(member_name(at.actor.name),))
    )


@form("form-join", JoinPool, for_gm=False, acts=True)
def _join(at: Viewer, control: JoinPool) -> Form:
    return Form([_own_name(at)], JoinExploration)


@form("time-form-task", WriteTask, for_gm=False)
def _task(at: Viewer, control: WriteTask) -> Form:
    character, say = who_acts(at.table, at.actor, control.who or None), at.say
    declared = declaration_of(at.table.exploration, character.id)
    old = declared.task if declared and declared.task and not declared.task.extended else Task("")
    creates = (
        f"{say.term(old.effect.name)}, {say.duration(old.effect.minutes)}" if old.effect else ""
    )
    shown = _manner(old)

    def command(
        what: str = old.what,
        manner: Manner = shown,
        effect: str = creates,
        duration: str = "",
        name: str = "",
    ) -> Command:
        if duration and old.effect and effect == creates:
            effect = old.effect.name
        return (ActAtOnce if manner in (Manner.INSTANT, Manner.INSTANT_NOISY) else DeclareTask)(
            what=what,
            noisy=manner in (Manner.NOISY, Manner.INSTANT_NOISY),
            hurried=manner is Manner.HURRIED,
            effect=effect or None,
            duration=duration or None,
            character=character.id or None,
            newcomer=name,
        )

    fields = [
        text("what", TASK_TEXT, old.what, required=True),
        choice("manner", Manner, say, shown),
        text("effect", TITLE, creates),
        text("duration", NAME),
    ]
    if character.id == UNSEATED:
        help_ = say.plain("time-form-task.newcomer")
        fields.insert(0, _own_name(at).but(help=help_))
    subject = str(at.table.exploration.declaring) if old.what else ""
    title = say.plain("time-form-task", name=character.name)
    return Form(fields, command, subject, title, WriteTask(character.id))


def _prepared(at: Viewer) -> list[Option]:
    """The checks of the place where the party is, each way of each by itself."""
    checks = (one for part in at.writeup.parts for one in checks_of(part))
    ways = {
        way.but(dc=check.dc): " ".join(check.sentence.split())
        for check in checks
        for way in check.ways
        if not way.passive
    }
    language = at.say.language
    return [Option(way.written_in(language), way.written, text) for way, text in ways.items()]


@form("time-form-checks", CallChecks)
def _checks(at: Viewer, control: CallChecks) -> Form:
    """A field is named after its task, so that one that was changed meanwhile gets no check.

    Where the place has prepared checks they are choices, and the typing is behind More….
    """
    plain, prepared = at.say.plain, _prepared(at)
    fields = [
        text(
            f"{character.id}-{fingerprint(task.what)}",
            TITLE,
            as_written(check).written_in(at.say.language) if check else "",
        ).but(
            label=f"{shortened(character.name, 20)}: {task.what}",
            hint=plain("time-form-checks.check_hint"),
        )
        for character, task, check in checkable(at.table)
    ]
    if at.answers:
        known = {one.name: one for one in fields}
        sent = (found[1] for name in at.answers if (found := _TASK_FIELD.fullmatch(name)))
        fields = [known.get(name) or text(name, TITLE) for name in dict.fromkeys(sent)]
    if not fields:
        raise NoTaskToCheck

    def command(**given: str) -> Command:
        checks, seen = dict[int, str](), dict[int, int]()
        for name in dict.fromkeys(one.removesuffix(_PICKED) for one in given):
            who, words = map(int, name.split("-"))
            checks[who] = either(given.get(name + _PICKED), given.get(name, "")) or ""
            seen[who] = words
        return CallTaskChecks(checks, seen)

    first = fields[0].but(help=plain("time-form-checks.check_help"))
    fields = [first, *fields[1 : MOST_FIELDS - bool(prepared)]]
    if not prepared or (at.answers and not any(one.endswith(_PICKED) for one in at.answers)):
        return Form(fields, command)
    picks = [
        one_of(one.name + _PICKED, prepared).but(label=one.label, help="".join(one.present))
        for one in fields
    ]
    return Form(picks, command, more=fields)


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
    character, check = task_roller(at.table, at.actor, control.who or None, control.serial)
    made = _d20_form(at, character, check.skill, RollTaskCheck)
    fields = counting([*made.fields], at.say, check.advantage, check.disadvantage, check.bonus)
    return made.but(fields=fields, subject=str(check.serial), control=control.but(who=character.id))


@form("form-roll", WorkOn, for_gm=False, acts=True)
def _work(at: Viewer, control: WorkOn) -> Form:
    task = find_task(at.table.exploration, control.task)
    character = declarer(at.table, at.actor, control.who or None)
    term = task.check.skill if task.check else Term(task.name)
    made = _d20_form(at, character, term, partial(Work, task.id, control.excused))
    return made.but(control=control.but(who=character.id))


@form("time-form-effect", WriteEffect, for_gm=False)
def _effect(at: Viewer, control: WriteEffect) -> Form:
    say = at.say

    def command(
        usual: str | None = None,
        name: str = "",
        duration: str = "",
        on: str | None = None,
        bearer: str = "",
        hidden: bool = False,
    ) -> Command:
        if not (effect := either(usual, name)):
            raise EffectNotNamed
        return AddEffect(effect, duration or None, either(on, bearer), hidden, wary=True)

    usual = [Option(say.term(one), one, ending(MINUTES_OF[one], say)) for one in COMMON_EFFECTS]
    bearers = options_by_value({one.name: one.name for one in at.table.party})
    nobody = Option(say.plain("time-form-effect.nobody"), _NOBODY)
    fields = [
        one_of("usual", usual),
        text("name", TITLE),
        text("duration", NAME),
        one_of("on", [*(one for one in bearers if one.value != _NOBODY), nobody]),
    ]
    fields += [ticks(hidden=False)] if at.actor.id in at.table.gms else []
    return Form(fields, command, more=[text("bearer", NAME)])


def either(picked: str | None, typed: str) -> str | None:
    """Of a choice, and the field for what is not among its options."""
    if picked and typed:
        raise PickedAndTyped(typed)
    return typed or picked
