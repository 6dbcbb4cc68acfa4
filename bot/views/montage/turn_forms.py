"""The forms with which a hero takes a turn, and the Director corrects one."""

from collections.abc import Callable
from functools import partial

from bot.rules.caps import NOTE
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.draw_steel.rolling import known_characteristic
from bot.rules.montage.actions import (
    HeroAction,
    MakeAssist,
    MakeTest,
    UseSomething,
    possible_allies,
)
from bot.rules.montage.corrections import Rule, action_by_id, hero_behind
from bot.rules.montage.current import correctable, running, whose_turn
from bot.rules.montage.offers import FEAT_SKILLS
from bot.rules.montage.opening import known_challenges
from bot.rules.montage.public import PublicChallenge, public_montage
from bot.rules.montage.refusals import NoSuchAction
from bot.rules.montage.state import Assist, Attempt, Feat, Grant, RolledDeed, Test, Use
from bot.rules.montage.turns import unused_skills, usable_skills
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.values import Term
from bot.views.fields import (
    character_field,
    characteristic_field,
    dice_field,
    edges_field,
    modifier_field,
    number,
    one_of,
    skill_field,
    text,
    ticks,
)
from bot.views.forms import MOST_FIELDS, Field, Form, Viewer, form
from bot.views.layout import Option
from bot.views.montage.controls import CorrectAction, Move, TakeTurn
from bot.views.wording import Say

_KINDS: dict[Move, type] = {Move.TEST: Test, Move.ASSIST: Assist}


def _turn(
    at: Viewer,
    control: TakeTurn,
    hero: Character,
    fields: list[Field],
    action: Callable[..., HeroAction],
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


def _roll(
    at: Viewer,
    control: TakeTurn,
    hero: Character,
    fields: list[Field],
    action: Callable[..., HeroAction],
) -> Form:
    """`fields` begin with the characteristic. Its value is asked for wherever it is not known."""
    say = at.say
    unknown = [one for one in Characteristic if known_characteristic(hero, one) is None]
    value = modifier_field(say, "value", known=False)
    first, more = [one for one in fields if not one.is_left_out], []
    if len(unknown) == len(Characteristic):
        first.insert(1, value)
    elif wanted := [one for one in unknown if one in at.answers.get("characteristic", ())]:
        more.append(value.but(label=say.plain("form-turn.value_of", name=say.name(wanted[0]))))
    else:
        more.append(modifier_field(say, "value", known=True))
    (first if len(first) < MOST_FIELDS - 1 else more).append(text("description", NOTE))
    more += [edges_field(say), _bonus_field(say)]
    more += [dice_field(say, "d10s")] if at.table.settings.typed_dice else []

    def command(
        edge: bool = False, bane: bool = False, edges: int = 0, banes: int = 0, **given: object
    ) -> HeroAction:
        return action(**given).but(edges=max(edges, int(edge)), banes=max(banes, int(bane)))

    first.append(ticks(edge=False, bane=False))
    return _turn(at, control, hero, first, command).but(more=more)


def _hero(at: Viewer, control: TakeTurn) -> tuple[Character, list[Term]]:
    """Whose turn it is, and the skills that they may still bring to it."""
    montage, reckoning = running(at.table)
    hero = whose_turn(at.table, at.actor, control.who or None, _KINDS.get(control.move))
    return hero, usable_skills(montage, reckoning, hero, test=control.move is Move.TEST)


def _bonus_field(say: Say, present: int = 0) -> Field:
    words = {"label": say.plain("form-turn.bonus"), "hint": say.plain("form-turn.bonus_hint")}
    return number("bonus", present or None).but(**words)


def _about(challenge: PublicChallenge, say: Say) -> str:
    suggested = ", ".join(map(say.term, challenge.suggested))
    return " · ".join(filter(None, [suggested, challenge.description]))


def _challenge_field(table: Table, say: Say, present: str | None = None) -> Field:
    """For a correction, `present` is the action's, even one that has left the board."""
    seen = public_montage(table)
    options = [
        Option(one.name, one.name, _about(one, say))
        for one in (seen.challenges if seen else ())
        if not one.overcome or present is not None
    ]
    if present is not None and table.montage:
        listed = {one.value for one in options}
        earlier = (one.name for one in known_challenges(table.montage) if one.name not in listed)
        options += (Option(name, name) for name in earlier)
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
    ]
    return _roll(at, control, hero, fields, MakeTest)


@form("form-turn", TakeTurn, for_gm=False, move=Move.ASSIST)
def _assist(at: Viewer, control: TakeTurn) -> Form:
    (hero, skills), say = _hero(at, control), at.say
    allies = possible_allies(at.table, hero, skills)
    only = (str(allies[0].id),) if len(allies) == 1 else None
    fields = [
        characteristic_field(hero, say),
        skill_field(hero, skills, say).but(required=True),
        character_field("ally", allies).but(required=True, filled=only),
    ]
    return _roll(at, control, hero, fields, MakeAssist)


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
    if isinstance(action, Feat):
        hero, group = hero_behind(at.table, action), FEAT_SKILLS[action.feature].terms
        skills = [one for one in unused_skills(montage, reckoning, hero) if one in group]
        fields.append(skill_field(hero, skills, say, action.skill).but(required=True))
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


@form("form-correct-numbers", CorrectAction, more=True)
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
