"""The forms with which a hero takes a turn."""

from collections.abc import Sequence

from bot.rules.acting import known_characteristic
from bot.rules.caps import NAME, NOTE
from bot.rules.montage.public import PublicMontage
from bot.rules.power_roll import Characteristic
from bot.rules.sheets import Character
from bot.rules.values import Term
from bot.views.dice import edges_and_banes
from bot.views.layout import Button, ChoiceField, Field, Form, Message, Option, Row, TextField
from bot.views.markup import signed
from bot.views.montage.controls import Move, TakeTurn
from bot.views.wording import Say

_MOST_SKILLS_LISTED = 25
_EDGE_CHOICES = ((1, 0), (2, 0), (0, 1), (0, 2), (1, 1), (2, 1), (1, 2))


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


def skill_field(
    hero: Character,
    skills: Sequence[Term],
    say: Say,
    *,
    required: bool = False,
    selected: Term | None = None,
) -> Field:
    label = say.plain("form-turn.skill")
    if hero.hero is None or len(skills) > _MOST_SKILLS_LISTED:
        value, hint = say.term(selected) if selected else "", say.plain("form-turn.skill_hint")
        return TextField("skill", label, NAME.most, value, hint, required)
    listed = sorted(dict.fromkeys(skills), key=say.term)
    options = [Option(say.term(skill), skill, selected=skill == selected) for skill in listed]
    return ChoiceField("skill", label, options, required)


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


def edges_field(say: Say, selected: tuple[int, int] = (0, 0)) -> Field:
    """Its value is two digits: the edges, then the banes."""
    capped = min(selected[0], 2), min(selected[1], 2)
    options = [
        Option(edges_and_banes(*pair, say).capitalize(), f"{pair[0]}{pair[1]}", "", pair == capped)
        for pair in (*_EDGE_CHOICES, *([capped] if capped == (2, 2) else []))
    ]
    return ChoiceField("edges", say.plain("form-turn.edges"), options)


def _modifier_field(hero: Character, say: Say) -> Field:
    known = any(one.term in hero.remembered for one in Characteristic)
    hint = say.plain("form-turn.modifier_kept" if known else "form-turn.modifier_hint")
    return TextField("modifier", say.plain("form-turn.modifier"), 4, hint=hint, required=not known)


def hero_picker(choices: Sequence[tuple[str, TakeTurn]], say: Say) -> Message:
    buttons = [Button(name, control) for name, control in choices]
    rows: list[Row] = [buttons[at : at + 5] for at in range(0, len(buttons), 5)]
    return Message([say("pick-hero")], rows)
