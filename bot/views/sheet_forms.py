"""The forms with which a character is seated, and each game's sheet is filled in."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from bot.rules.acting import controlled, member_name, owned_by
from bot.rules.caps import NAME, TYPED_LIST
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.party import Join, Rename, fifth_sheet_of, hero_sheet_of
from bot.rules.sheet_editing import FillCharacter, FillHero, own_modifiers
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_FEATURES, HERO_FEATURES, SAVES
from bot.rules.values import Term
from bot.views.controls import NewCharacter
from bot.views.fields import member, some_of, text, upload
from bot.views.forms import Field, Form, Viewer, form
from bot.views.layout import Option
from bot.views.markup import signed, width
from bot.views.party import EditFifthSheet, EditHeroSheet, HandOver, RenameCharacter, UploadSheet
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


@form("form-join", NewCharacter, for_gm=False, acts=True)
def _join(at: Viewer, control: NewCharacter) -> Form:
    is_first = not (at.actor.id in at.table.gms or owned_by(at.table, at.actor.id))
    name = text("name", NAME).but(filled=(member_name(at.actor.name),) if is_first else None)
    return Form([name, upload(required=False), *_player(at)])


@form("form-upload-sheet", UploadSheet, for_gm=False)
def _upload_sheet(at: Viewer, control: UploadSheet) -> Form:
    return Form([upload(), *_player(at)])


def _player(at: Viewer) -> list[Field]:
    return [member("player")] if at.actor.id in at.table.gms else []


@form("form-hand-over", HandOver)
def _hand_over(at: Viewer, control: HandOver) -> Form:
    name = controlled(at.table, at.actor, control.who).name
    return Form([member("player", required=True)], partial(Join, name), title=name)


def _numbered(numbers: Mapping[Term, int], say: Say) -> list[str]:
    return [f"{say.term(term)} {signed(number)}" for term, number in numbers.items()]


def _listed(name: str, items: Sequence[str]) -> list[Field]:
    """No field for a list that is too long for one, since a part of it would replace the whole."""
    present = ("\n" if any({*item} & {*",;"} for item in items) else ", ").join(items)
    return [text(name, TYPED_LIST, present)] if width(present) <= TYPED_LIST.most else []


def _ticked(name: str, terms: Sequence[Term], present: Iterable[Term], say: Say) -> Field:
    return some_of(name, [Option(say.term(term), term) for term in terms], present)
