"""The forms with which the GM calls a check, makes an exception or words a swap."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.rules.caps import NOTE, TITLE, TYPED_LIST
from bot.rules.checks.calling import CallGroupCheck, CallHeroTest, unknown_modifiers
from bot.rules.checks.closing import SwapTestEffect, to_swap
from bot.rules.checks.passive import CheckPassively
from bot.rules.checks.refusals import NobodyToCheck
from bot.rules.checks.state import GroupMode, Participant
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.fifth.entries import SURELY_A_SCORE
from bot.rules.fifth.training import GrantExemption
from bot.rules.typed.reading import read_list, read_number
from bot.rules.typed.vocabulary import SAVES
from bot.rules.values import Refusal
from bot.views.checks.controls import CheckKind, MakeException, NewCheck, WordSwap
from bot.views.checks.fields import (
    characters_field,
    lacked,
    lacked_fields,
    names_field,
    terms_field,
    tools,
    usual_checks,
)
from bot.views.fields import character_field, choice, dc_field, flag, text, ticks
from bot.views.forms import Field, Form, Values, Viewer, form
from bot.views.layout import Option
from bot.views.wording import Say

_MODES = (GroupMode.EACH, GroupMode.HALF, GroupMode.ANY, GroupMode.ALL)


class ModifierWanted(Refusal):
    typed: str


class OneForEach(Refusal):
    names: tuple[str, ...]


@form("form-group-check", NewCheck, kind=CheckKind.SKILL)
def _skill(at: Viewer, control: NewCheck) -> Form:
    skill = terms_field("skill", usual_checks(at.say), at.say).but(required=True)
    return _calling(at, skill, _who(at))


@form("form-group-check", NewCheck, kind=CheckKind.SAVE)
def _save(at: Viewer, control: NewCheck) -> Form:
    title = at.say.plain("form-group-check.save")
    save = terms_field("skill", SAVES.terms, at.say).but(required=True, label=title)
    return _calling(at, save, _who(at)).but(title=title)


@form("form-group-check", NewCheck, kind=CheckKind.GROUP)
def _group(at: Viewer, control: NewCheck) -> Form:
    skill = text("skill", TITLE, required=True).but(
        help=at.say.plain("form-group-check.typed_help")
    )
    return _calling(at, skill, _typed_who(at.say))


def _calling(at: Viewer, skill: Field, who: Field) -> Form:
    say, present = at.say, at.table.present
    modes = [
        Option(say.plain(f"button-mode-{one}"), one, say.plain(f"form-group-check.{one}_help"))
        for one in _MODES
    ]
    mode = choice("mode", GroupMode, say, required=False).but(options=modes)
    fields = [skill, dc_field(), who, mode]
    more = [
        names_field("advantage", present),
        names_field("disadvantage", present),
        text("bonuses", NOTE),
        characters_field("bonus_for", present),
        terms_field("tool", tools(at.table.party, say), say),
    ]
    if who.options and (unknown := _unknown(at, [skill, who, mode])):
        more = [_modifiers({one.character: one.name for one in unknown}, say), *more[:-1]]
    fields.append(ticks(blind=False, trained=False, improvised=False))
    return Form(fields, partial(CallGroupCheck, bonus_for=()), more=more)


def _unknown(at: Viewer, fields: Sequence[Field]) -> list[Participant]:
    """Going by what the first page says."""
    given: dict[str, object] = {}
    for field in fields:
        if values := at.answers.get(field.name):
            given |= field.read(values)
    try:
        return unknown_modifiers(at.table, CallGroupCheck(skill="").but(**given))
    except Refusal:
        return []


def _modifiers(unknown: Mapping[int, str], say: Say) -> Field:
    """For these characters, by id."""
    names = tuple(unknown.values())

    def read(values: Values) -> dict[str, object]:
        numbers = [one for item in read_list("".join(values)) for one in item.split()]
        if len(numbers) != len(unknown):
            raise OneForEach(names)
        for typed in numbers:
            if typed.isdecimal() and int(typed) >= SURELY_A_SCORE:
                raise ModifierWanted(typed)
        return {"modifiers": dict(zip(unknown, map(read_number, numbers), strict=True))}

    hint = ", ".join(f"{2 - at % 4:+}" for at in range(len(unknown)))
    field = text("modifiers", NOTE, required=True)
    return field.but(read=read, hint=hint, help=", ".join(names))


def _who(at: Viewer) -> Field:
    if not at.table.present:
        return _typed_who(at.say)
    return characters_field("who", at.table.present).but(
        help=at.say.plain("form-group-check.ticked_help")
    )


def _typed_who(say: Say) -> Field:
    return text("who", TYPED_LIST).but(hint=say.plain("form-group-check.typed_who_hint"))


@form("form-passive-check", NewCheck, kind=CheckKind.PASSIVE)
def _passive(at: Viewer, control: NewCheck) -> Form:
    skill = terms_field("skill", usual_checks(at.say), at.say).but(required=True)
    fields = [skill, dc_field(), _who(at), flag("trained")]
    more = [names_field(one, at.table.present) for one in ("advantage", "disadvantage")]
    if bare := [(one.id, one.name) for one in at.table.present if not one.fifth]:
        more.append(_modifiers(dict(bare), at.say).but(required=False))
    return Form(fields, CheckPassively, more=more)


@form("form-hero-test", NewCheck, kind=CheckKind.TEST)
def _test(at: Viewer, control: NewCheck) -> Form:
    return _calling_a_test(_who(at), at.say)


@form("form-hero-test", NewCheck, kind=CheckKind.TYPED_TEST)
def _typed_test(at: Viewer, control: NewCheck) -> Form:
    return _calling_a_test(_typed_who(at.say), at.say)


def _calling_a_test(who: Field, say: Say) -> Form:
    characteristic = choice("characteristic", Characteristic, say)
    return Form([characteristic, choice("difficulty", Difficulty, say), who], CallHeroTest)


@form("form-exception", MakeException)
def _exception(at: Viewer, control: MakeException) -> Form:
    if not at.table.present:
        raise NobodyToCheck

    def command(character: int, **chosen: str) -> GrantExemption:
        return GrantExemption(character, term=lacked(**chosen))

    who = character_field("character", at.table.present).but(required=True)
    return Form([who, *lacked_fields(at.table.party, at.say)], command)


@form("form-swap-note", WordSwap)
def _swap_note(at: Viewer, control: WordSwap) -> Form:
    test = to_swap(at.table, control.serial)
    assert test.upshot is not None
    shown = SideEffect.STORY if test.effect is SideEffect.STANDARD else test.effect
    effect = choice("effect", test.upshot.fitting, at.say, shown)
    command = partial(SwapTestEffect, serial=test.serial, effect=shown)
    return Form([text("note", NOTE, test.note), effect], command, subject=test.upshot.due)
