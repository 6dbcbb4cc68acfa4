"""The forms with which a check is called and rolled."""

from collections.abc import Sequence

from bot.rules.caps import DICE_TEXT, NAME, TYPED_LIST
from bot.rules.checks.public import PublicCheck
from bot.rules.checks.state import GroupMode
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.sheets import Character
from bot.views.checks.controls import CheckKind, NewCheck, TapRoll
from bot.views.fields import edges_field, options_of, skill_field, yes_or_no
from bot.views.layout import ChoiceField, Field, Form, Option, TextField
from bot.views.wording import Say


def _text(name: str, most: int, say: Say, *, required: bool = False) -> TextField:
    label, hint = say.plain(f"form-check.{name}"), say.plain(f"form-check.{name}_hint")
    return TextField(name, label, most, hint=hint, required=required)


def _choice(name: str, options: Sequence[Option], say: Say) -> ChoiceField:
    return ChoiceField(name, say.plain(f"form-check.{name}"), options, required=True)


def calling_form(kind: CheckKind, say: Say) -> Form:
    skill, dc = _text("skill", NAME.most, say, required=True), _text("dc", 4, say)
    who = _text("who", TYPED_LIST.most, say)
    fields: list[Field]
    if kind is CheckKind.GROUP:
        blind = yes_or_no("blind", say.plain("form-check.blind"), say, selected=False)
        fields = [skill, _choice("mode", options_of(GroupMode, say), say), dc, who, blind]
    elif kind is CheckKind.TEST:
        characteristic = _choice("characteristic", options_of(Characteristic, say), say)
        fields = [characteristic, _choice("difficulty", options_of(Difficulty, say), say), who]
    else:
        trained = yes_or_no("trained", say.plain("form-check.trained"), say, selected=False)
        fields = [skill, dc, who, trained]
    return Form(say.plain(f"form-check.{kind}"), NewCheck(kind), fields)


def rolling_form(
    control: TapRoll,
    check: PublicCheck,
    roller: Character,
    say: Say,
    *,
    needs_modifier: bool,
    typed_dice: bool,
) -> Form:
    fields: list[Field] = []
    if needs_modifier:
        fields.append(_text("modifier", 4, say, required=True))
    if check.draw_steel:
        skills = roller.hero.skills if roller.hero else ()
        fields += [skill_field(roller, skills, say), edges_field(say)]
    else:
        kinds = ("advantage", "disadvantage")
        options = [Option(say.plain(f"form-check.{kind}"), kind) for kind in kinds]
        fields.append(ChoiceField("edge", say.plain("form-check.edge"), options, many=True))
        fields.append(_text("bonus", DICE_TEXT.most, say))
    if typed_dice and not check.blind:
        die = "form-check.d10s" if check.draw_steel else "form-check.d20"
        fields.append(TextField("dice", say.plain(die), 4, hint=say.plain("form-check.dice_hint")))
    return Form(f"{say.term(check.term)} · {roller.name}", control, fields)
