"""The forms with which a player rolls, or asks for an exception."""

from collections.abc import Callable
from functools import partial

from bot.rules.acting import UNSEATED, which, who_acts
from bot.rules.caps import DICE_TEXT, NAME
from bot.rules.checks.rolling import RollCheck, character_of, check_for, knows_modifier, roller_of
from bot.rules.checks.state import GroupCheck, Participant
from bot.rules.draw_steel.features import with_skills
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.draw_steel.terms import AskedTest
from bot.rules.fifth.terms import Asked
from bot.rules.fifth.training import AskExemption
from bot.rules.free_roll import Roll, RollSecretly, roll_of
from bot.rules.sheet_roll import DRAW_STEEL, FIFTH
from bot.rules.sheets import Character
from bot.rules.typed.vocabulary import SAVES
from bot.rules.values import Term
from bot.views.checks.controls import AskGm, RollAnyDice, RollFromSheet, TapRoll
from bot.views.checks.fields import (
    ChooseOne,
    beyond_the_usual,
    characters_field,
    lacked,
    lacked_fields,
    terms_field,
    tools,
    usual_checks,
)
from bot.views.dice import dice_text
from bot.views.fields import (
    characteristic_field,
    counting,
    d20_fields,
    dice_field,
    edges_field,
    flag,
    modifier_field,
    skill_field,
    text,
    ticks,
)
from bot.views.forms import Field, Form, Viewer, form
from bot.views.wording import Say


@form("form-roll", TapRoll, for_gm=False, acts=True)
def _roll(at: Viewer, control: TapRoll) -> Form:
    table, say = at.table, at.say
    check = check_for(table, at.actor, control.who or None, control.serial)
    one = roller_of(table, at.actor, check, control.who or None)
    known, typed_dice = not one or knows_modifier(table, check, one), table.settings.typed_dice
    if isinstance(check, GroupCheck):
        term = check.term
        fields = d20_fields(say, known=known, typed_dice=typed_dice and not check.blind)
        if isinstance(one, Participant):
            bonus = " ".join(dice_text(dice, say) for dice in one.bonuses)
            fields = counting(fields, say, one.advantage, one.disadvantage, bonus)
    else:
        assert one is not None
        term, hero = check.term, with_skills(character_of(table, one), check.lent)
        fields = _test_fields(hero, say)
        fields.insert(3 if known else 0, modifier_field(say, "value", known=known))
        fields += [dice_field(say, "d10s")] if typed_dice else []
    name = one.name if one else say.plain("check-group")
    return Form(
        fields,
        partial(RollCheck, character=one.position if one else None, serial=check.serial),
        title=say.plain("form-roll", term=say.term(term), name=name),
        control=control.but(who=one.position if one else 0),
    )


def _test_fields(hero: Character, say: Say) -> list[Field]:
    bonus = text("bonus", NAME).but(hint=say.plain("form-hero-test.bonus_hint"))
    return [skill_field(hero, hero.hero.skills if hero.hero else (), say), edges_field(say), bonus]


def _whose_sheet(at: Viewer, control: RollFromSheet) -> Character:
    if control.anybody and not control.who:
        raise which(at.table.present)
    return who_acts(at.table, at.actor, control.who or None)


def _sheet_form(
    at: Viewer,
    control: RollFromSheet,
    character: Character,
    named: Callable[..., Roll],
    fields: list[Field],
    more: list[Field],
) -> Form:
    def command(*, secret: bool = False, **given: object) -> Roll:
        roll = named(RollSecretly if secret else Roll, **given)
        who = None if character.id == UNSEATED else character.id
        return roll.but(character=who, game=DRAW_STEEL if control.draw_steel else FIFTH)

    title = at.say.plain("form-sheet-roll", name=character.name)
    return Form(fields, command, title=title, control=control.but(who=character.id), more=more)


@form("form-sheet-roll", RollFromSheet, for_gm=False, draw_steel=False)
def _own_check(at: Viewer, control: RollFromSheet) -> Form:
    table, say, character = at.table, at.say, _whose_sheet(at, control)

    def named(
        kind: type[Roll],
        skill: str = "",
        other: str = "",
        *,
        passive: bool = False,
        **given: object,
    ) -> Roll:
        if bool(skill) == bool(other):
            raise ChooseOne
        return kind(skill=Asked(Term(skill or other), passive=passive).written).but(**given)

    others = [*SAVES.terms, *beyond_the_usual([character])]
    helpers = characters_field("helpers", [one for one in table.present if one != character])
    modifier = modifier_field(say, "modifier", known=True)
    if not character.fifth:
        modifier = modifier.but(help=say.plain("form-sheet-roll.first_help"))
    sooner, later = (helpers, modifier) if character.fifth else (modifier, helpers)
    fields = [
        terms_field("skill", usual_checks(say), say, character).but(
            label=say.plain("form-group-check.skill")
        ),
        terms_field("other", others, say, character),
        text("bonus", DICE_TEXT),
        sooner,
        ticks(advantage=False, disadvantage=False, secret=False),
    ]
    more = [
        terms_field("tool", tools([character], say), say),
        later,
        *([dice_field(say, "d20")] if table.settings.typed_dice else []),
        ticks("rules", improvised=False, trained=False, passive=False),
    ]
    return _sheet_form(at, control, character, named, fields, more)


@form("form-sheet-roll", RollFromSheet, for_gm=False, draw_steel=True)
def _own_test(at: Viewer, control: RollFromSheet) -> Form:
    say, hero = at.say, _whose_sheet(at, control)

    def named(
        kind: type[Roll],
        characteristic: Characteristic,
        skill: str = "",
        edges: int = 0,
        banes: int = 0,
        **given: object,
    ) -> Roll:
        return kind(skill=AskedTest(characteristic.term, Term(skill), edges, banes).written).but(
            **given
        )

    *usual, bonus = _test_fields(hero, say)
    modifier = modifier_field(say, "value", known=True)
    if not hero.hero:
        modifier = modifier.but(help=say.plain("form-sheet-roll.first_help"))
    sooner, later = (bonus, modifier) if hero.hero else (modifier, bonus)
    fields = [characteristic_field(hero, say), *usual, sooner, ticks(secret=False)]
    more = [later, *([dice_field(say, "d10s")] if at.table.settings.typed_dice else [])]
    return _sheet_form(at, control, hero, named, fields, more)


@form("form-any-dice", RollAnyDice, for_gm=False)
def _dice(at: Viewer, control: RollAnyDice) -> Form:
    def command(dice: str, *, secret: bool = False) -> Roll:
        return roll_of(dice, at.table.party, secret=secret)

    return Form([text("dice", DICE_TEXT, required=True), flag("secret")], command)


@form("form-exception", AskGm, for_gm=False)
def _ask(at: Viewer, control: AskGm) -> Form:
    character = who_acts(at.table, at.actor, control.who or None)
    return Form(
        lacked_fields(at.table.party, at.say),
        lambda **chosen: AskExemption(character.id or None, lacked(**chosen)),
        title=at.say.plain("button-check-ask"),
        control=control.but(who=character.id),
    )
