"""The forms with which a hero takes a turn, and the Director corrects one."""

from functools import partial

from bot.rules.caps import NOTE
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.montage.actions import (
    HeroAction,
    MakeAssist,
    MakeTest,
    UseSomething,
    possible_allies,
)
from bot.rules.montage.corrections import Rule, action_by_id, hero_behind
from bot.rules.montage.current import correctable, running, whose_turn
from bot.rules.montage.public import public_montage
from bot.rules.montage.refusals import NoSuchAction
from bot.rules.montage.state import Assist, Attempt, Grant, RolledDeed, Test, Use
from bot.rules.montage.turns import unused_skills, usable_skills
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.values import Term
from bot.views.fields import (
    character_field,
    characteristic_field,
    edges_field,
    modifier_field,
    number,
    one_of,
    skill_field,
    text,
)
from bot.views.forms import Field, Form, Viewer, form
from bot.views.layout import Option
from bot.views.montage.controls import CorrectAction, Move, TakeTurn
from bot.views.wording import Say

_MOST_FIELDS = 5
_KINDS: dict[Move, type] = {Move.TEST: Test, Move.ASSIST: Assist}


def _turn(
    at: Viewer, control: TakeTurn, hero: Character, fields: list[Field], action: type[HeroAction]
) -> Form:
    """It can be opened from an older board: only what it submits is bound to the round."""
    return Form(
        fields,
        partial(
            action, hero=hero.id or None, round_serial=control.round_serial, deeds=control.deeds
        ),
        title=f"{hero.name} · {at.say.label(control.move).rstrip('…')}",
        control=control.meaning(at.table, hero.id),
    )


def _hero(at: Viewer, control: TakeTurn) -> tuple[Character, list[Term]]:
    """Whose turn it is, and the skills that they may still bring to it."""
    montage, reckoning = running(at.table)
    hero = whose_turn(at.table, at.actor, control.who or None, _KINDS.get(control.move))
    return hero, usable_skills(montage, reckoning, hero, test=control.move is Move.TEST)


def _last_field(hero: Character, say: Say) -> Field:
    known = any(one.term in hero.remembered for one in Characteristic)
    return edges_field(say) if hero.hero else modifier_field(say, "value", known=known)


def _bonus_field(say: Say, present: int = 0) -> Field:
    words = {"label": say.plain("form-turn.bonus"), "hint": say.plain("form-turn.bonus_hint")}
    return number("bonus", present or None).but(**words)


def _with_bonus(fields: list[Field], say: Say, present: int = 0) -> list[Field]:
    """Where a field with nothing to choose from leaves room for it."""
    shown = sum(field.options is None or bool(field.options) for field in fields)
    return [*fields, _bonus_field(say, present)] if shown < _MOST_FIELDS else fields


def _challenge_field(table: Table, say: Say, present: str | None = None) -> Field:
    """For a correction, `present` is the action's, even one that has left the board."""
    seen = public_montage(table)
    options = [
        Option(one.name, one.name, ", ".join(map(say.term, one.suggested)) or one.description)
        for one in (seen.challenges if seen else ())
        if not one.overcome or present is not None
    ]
    if present and present not in (one.value for one in options):
        options.insert(0, Option(present, present))
    return one_of("challenge", options, present)


@form("form-turn", TakeTurn, for_gm=False, move=Move.TEST)
def _test(at: Viewer, control: TakeTurn) -> Form:
    (hero, skills), say = _hero(at, control), at.say
    fields = [
        characteristic_field(hero, say),
        skill_field(hero, skills, say),
        _challenge_field(at.table, say),
        text("description", NOTE),
        _last_field(hero, say),
    ]
    return _turn(at, control, hero, _with_bonus(fields, say), MakeTest)


@form("form-turn", TakeTurn, for_gm=False, move=Move.ASSIST)
def _assist(at: Viewer, control: TakeTurn) -> Form:
    (hero, skills), say = _hero(at, control), at.say
    allies = possible_allies(at.table, hero, skills)
    only = (str(allies[0].id),) if len(allies) == 1 else None
    fields = [
        character_field("ally", allies).but(required=True, filled=only),
        characteristic_field(hero, say),
        skill_field(hero, skills, say).but(required=True),
        text("description", NOTE),
        _last_field(hero, say),
    ]
    return _turn(at, control, hero, fields, MakeAssist)


@form("form-turn", TakeTurn, for_gm=False, move=Move.USE)
def _use(at: Viewer, control: TakeTurn) -> Form:
    hero, _ = _hero(at, control)
    return _turn(at, control, hero, [text("what", NOTE, required=True)], UseSomething)


@form("form-correct", CorrectAction, more=False)
def _correction(at: Viewer, control: CorrectAction) -> Form:
    (montage, reckoning), say = correctable(at.table), at.say
    action = action_by_id(montage, control.action)
    fields: list[Field] = []
    if isinstance(action, RolledDeed):
        hero, roll = hero_behind(at.table, action), action.roll
        fields.append(characteristic_field(hero, say, roll.characteristic))
        fields.append(skill_field(hero, unused_skills(montage, reckoning, hero), say, roll.skill))
    if isinstance(action, Attempt):
        fields.append(_challenge_field(at.table, say, action.challenge))
    if isinstance(action, RolledDeed):
        fields.append(edges_field(say, action.roll.edges, action.roll.banes))
    if isinstance(action, Use | Grant):
        fields.append(number("successes", action.successes))
    if isinstance(action, Grant):
        fields.append(number("failures", action.failures))
    fields.append(text("note", NOTE, action.note))
    return Form(fields, partial(Rule, action_id=action.id))


@form("form-correct", CorrectAction, more=True)
def _correction_of_numbers(at: Viewer, control: CorrectAction) -> Form:
    action = action_by_id(correctable(at.table)[0], control.action)
    if not isinstance(action, RolledDeed):
        raise NoSuchAction
    value = number("modifier", action.roll.modifier, required=True)
    words = {
        "label": at.say.plain("form-field.value"),
        "help": at.say.plain("form-field.value_help"),
    }
    fields = [value.but(**words), _bonus_field(at.say, action.roll.bonus)]
    return Form(fields, partial(Rule, action_id=action.id))
