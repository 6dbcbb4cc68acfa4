"""The forms with which a hero takes a turn."""

from collections.abc import Sequence

from bot.rules.acting import known_characteristic
from bot.rules.caps import NOTE
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.montage.public import PublicMontage
from bot.rules.sheets import Character
from bot.rules.values import Term
from bot.views.fields import edges_field, skill_field
from bot.views.layout import ChoiceField, Field, Form, Option, TextField
from bot.views.markup import signed
from bot.views.montage.controls import Move, TakeTurn
from bot.views.wording import Say


def turn_form(
    control: TakeTurn,
    hero: Character,
    skills: Sequence[Term],
    allies: Sequence[Character],
    montage: PublicMontage,
    say: Say,
) -> Form:
    """`skills` are those that the hero may still use."""
    title = f"{hero.name} · {say.label(control.move).rstrip('…')}"
    if control.move is Move.USE:
        label, hint = say.plain("form-turn.what"), say.plain("form-turn.what_hint")
        return Form(title, control, [TextField("what", label, NOTE.most, hint=hint, required=True)])
    assist = control.move is Move.ASSIST
    fields = [characteristic_field(hero, say), skill_field(hero, skills, say, required=assist)]
    if assist:
        options = [Option(ally.name, str(ally.id), selected=len(allies) == 1) for ally in allies]
        fields.insert(0, ChoiceField("ally", say.plain("form-turn.ally"), options, required=True))
    else:
        fields.append(challenge_field(montage, say))
    fields.append(TextField("description", say.plain("form-turn.description"), NOTE.most))
    fields.append(edges_field(say) if hero.hero else _modifier_field(hero, say))
    return Form(title, control, fields)


def characteristic_field(
    hero: Character, say: Say, selected: Characteristic | None = None
) -> Field:
    options = []
    for one in Characteristic:
        known = known_characteristic(hero, one)
        label = say.name(one) if known is None else f"{say.name(one)} {signed(known)}"
        options.append(Option(label, one, selected=one is selected))
    return ChoiceField("characteristic", say.plain("form-turn.characteristic"), options, True)


def challenge_field(montage: PublicMontage, say: Say, selected: str = "") -> Field:
    options = [
        Option(
            one.name,
            one.name,
            ", ".join(map(say.term, one.suggested)) or one.description,
            one.name == selected,
        )
        for one in montage.challenges
        if not one.overcome or one.name == selected
    ]
    return ChoiceField("challenge", say.plain("form-turn.challenge"), options)


def _modifier_field(hero: Character, say: Say) -> Field:
    known = any(one.term in hero.remembered for one in Characteristic)
    hint = say.plain("form-turn.modifier_kept" if known else "form-turn.modifier_hint")
    return TextField("modifier", say.plain("form-turn.modifier"), 4, hint=hint, required=not known)
