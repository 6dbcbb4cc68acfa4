"""The forms with which a check is called and rolled."""

from functools import partial

from bot.rules.caps import NAME, TITLE, TYPED_LIST
from bot.rules.checks.calling import CallGroupCheck, CallHeroTest
from bot.rules.checks.passive import CheckPassively
from bot.rules.checks.rolling import RollCheck, character_of, check_for, knows_modifier, roller_of
from bot.rules.checks.state import GroupCheck, GroupMode
from bot.rules.draw_steel.features import with_skills
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.views.checks.controls import CheckKind, NewCheck, TapRoll
from bot.views.fields import (
    choice,
    d20_fields,
    dice_field,
    edges_field,
    flag,
    modifier_field,
    number,
    skill_field,
    text,
)
from bot.views.forms import Form, Viewer, form

_SKILL = text("skill", TITLE, required=True)
_WHO = text("who", TYPED_LIST)


@form("form-group-check", NewCheck, kind=CheckKind.GROUP)
def _group(at: Viewer, control: NewCheck) -> Form:
    mode = choice("mode", GroupMode, at.say, required=False)
    return Form([_SKILL, mode, number("dc"), _WHO, flag("blind")], CallGroupCheck)


@form("form-hero-test", NewCheck, kind=CheckKind.TEST)
def _test(at: Viewer, control: NewCheck) -> Form:
    characteristic = choice("characteristic", Characteristic, at.say)
    return Form([characteristic, choice("difficulty", Difficulty, at.say), _WHO], CallHeroTest)


@form("form-passive-check", NewCheck, kind=CheckKind.PASSIVE)
def _passive(at: Viewer, control: NewCheck) -> Form:
    return Form([_SKILL, number("dc"), _WHO, flag("trained")], CheckPassively)


@form("form-roll", TapRoll, for_gm=False, acts=True)
def _roll(at: Viewer, control: TapRoll) -> Form:
    table, say = at.table, at.say
    check = check_for(table, at.actor, control.who or None, control.serial)
    one = roller_of(table, at.actor, check, control.who or None)
    known, typed_dice = not one or knows_modifier(table, check, one), table.settings.typed_dice
    if isinstance(check, GroupCheck):
        term = check.term
        fields = d20_fields(say, known=known, typed_dice=typed_dice and not check.blind)
    else:
        assert one is not None
        term, hero = check.term, with_skills(character_of(table, one), check.lent)
        fields = [skill_field(hero, hero.hero.skills if hero.hero else (), say), edges_field(say)]
        fields.append(text("bonus", NAME).but(hint=say.plain("form-hero-test.bonus_hint")))
        fields.insert(3 if known else 0, modifier_field(say, "value", known=known))
        fields += [dice_field(say, "d10s")] if typed_dice else []
    name = one.name if one else say.plain("check-group")
    return Form(
        fields,
        partial(RollCheck, character=one.position if one else None, serial=check.serial),
        title=say.plain("form-roll", term=say.term(term), name=name),
        control=control.but(who=one.position if one else 0),
    )
