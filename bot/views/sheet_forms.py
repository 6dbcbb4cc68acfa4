"""The form of each game's sheet."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from bot.rules.acting import controlled
from bot.rules.caps import NAME, TYPED_LIST
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.party import Rename, fifth_sheet_of, hero_sheet_of
from bot.rules.sheet_editing import FillCharacter, FillHero, own_modifiers
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_FEATURES, HERO_FEATURES, SAVES
from bot.rules.values import Term
from bot.views.fields import text
from bot.views.forms import Field, Form, Viewer, form
from bot.views.layout import Option
from bot.views.markup import signed, width
from bot.views.party import EditFifthSheet, EditHeroSheet, RenameCharacter
from bot.views.wording import Say


@form("form-hero-sheet", EditHeroSheet, for_gm=False)
def _hero_sheet(at: Viewer, control: EditHeroSheet) -> Form:
    character, say = controlled(at.table, at.actor, control.who or None), at.say
    sheet = hero_sheet_of(character)
    values = {one.term: sheet.characteristics.get(one, 0) for one in Characteristic}
    fields = [
        *_listed("characteristics", _numbered(values, say)),
        *_listed("skills", sorted(map(say.term, sheet.skills))),
        _ticked("features", HERO_FEATURES.terms, sheet.features, say),
        text("name", NAME, character.name, required=True),
    ]
    command = partial(FillHero, character.id)
    return Form(fields, command, title=character.name, control=control.but(who=character.id))


@form("form-fifth-sheet", EditFifthSheet, for_gm=False)
def _fifth_sheet(at: Viewer, control: EditFifthSheet) -> Form:
    character, say = controlled(at.table, at.actor, control.who or None), at.say
    sheet = fifth_sheet_of(character)
    abilities = {term: sheet.modifiers[term] for term in ABILITIES.terms if term in sheet.modifiers}
    if abilities:
        abilities[Term("Proficiency bonus")] = sheet.proficiency_bonus
    trained = sorted(say.term(term) for term in sheet.proficient if term not in SAVES.terms)
    fields = [
        *_listed("abilities", _numbered(abilities, say)),
        *_listed("proficient", trained),
        _ticked("saves", SAVES.terms, sheet.proficient, say),
        *_listed("modifiers", _numbered(own_modifiers(sheet), say)),
        _ticked("features", CHARACTER_FEATURES.terms, sheet.features, say),
    ]
    command = partial(FillCharacter, character.id)
    return Form(fields, command, title=character.name, control=control.but(who=character.id))


@form("form-rename-character", RenameCharacter, for_gm=False)
def _rename_character(at: Viewer, control: RenameCharacter) -> Form:
    character = controlled(at.table, at.actor, control.who or None)
    fields = [text("name", NAME, character.name, required=True)]
    return Form(fields, partial(Rename, character.id), control=control.but(who=character.id))


def _numbered(numbers: Mapping[Term, int], say: Say) -> list[str]:
    return [f"{say.term(term)} {signed(number)}" for term, number in numbers.items()]


def _listed(name: str, items: Sequence[str]) -> list[Field]:
    """No field for a list that is too long for one, since a part of it would replace the whole."""
    present = ("\n" if any({*item} & {*",;"} for item in items) else ", ").join(items)
    return [text(name, TYPED_LIST, present)] if width(present) <= TYPED_LIST.most else []


def _ticked(name: str, terms: Sequence[Term], present: Iterable[Term], say: Say) -> Field:
    return Field(
        name=name,
        read=lambda values: {name: tuple(term for term in terms if term in values)},
        present=tuple(term for term in terms if term in present),
        options=[Option(say.term(term), term) for term in terms],
        many=True,
    )
