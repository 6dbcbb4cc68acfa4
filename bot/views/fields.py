"""Fields and buttons that the forms and screens of several games share."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from bot.rules.caps import NAME
from bot.rules.sheets import Character
from bot.rules.values import Board, Term
from bot.views.controls import OpenScreen
from bot.views.dice import edges_and_banes
from bot.views.layout import Button, ChoiceField, Control, Field, Message, Option, Row, TextField
from bot.views.markup import Markup
from bot.views.wording import Say

_MOST_SKILLS_LISTED = 25
_EDGE_CHOICES = ((1, 0), (2, 0), (0, 1), (0, 2), (1, 1), (2, 1), (1, 2))


def options_of(members: Iterable[StrEnum], say: Say, selected: object = None) -> list[Option]:
    return [Option(say.label(member), member, selected=member == selected) for member in members]


def yes_or_no(name: str, label: str, say: Say, selected: bool) -> ChoiceField:
    answers = (("yes", True), ("no", False))
    options = [Option(say.plain(key), key, selected=value == selected) for key, value in answers]
    return ChoiceField(name, label, options, required=True)


def back_button(tab: Board, say: Say) -> Button:
    return Button(say.plain("button-back"), OpenScreen(tab))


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


def edges_field(say: Say, selected: tuple[int, int] = (0, 0)) -> Field:
    """Its value is two digits: the edges, then the banes."""
    capped = min(selected[0], 2), min(selected[1], 2)
    options = [
        Option(edges_and_banes(*pair, say).capitalize(), f"{pair[0]}{pair[1]}", "", pair == capped)
        for pair in (*_EDGE_CHOICES, *([capped] if capped == (2, 2) else []))
    ]
    return ChoiceField("edges", say.plain("form-turn.edges"), options)


def picker(question: Markup, choices: Sequence[tuple[str, Control]]) -> Message:
    """One button for each character that a tap could mean."""
    buttons = [Button(name, control) for name, control in choices]
    rows: list[Row] = [buttons[at : at + 5] for at in range(0, len(buttons), 5)]
    return Message([question], rows)
