"""Seating characters, and typing their sheets in."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

from bot.rules.acting import (
    NameTaken,
    Seated,
    controlled,
    member_name,
    owned_by,
    require_control,
    save_character,
    seat,
)
from bot.rules.caps import CHARACTERISTIC, MODIFIER, NAME, SHEET_ENTRIES
from bot.rules.lookup import means_none
from bot.rules.names import fold, named
from bot.rules.power_roll import Characteristic
from bot.rules.reading import read_labelled_number, read_list
from bot.rules.sheets import Character, CharacterSheet, HeroSheet
from bot.rules.turn import Actor, Command, Turn
from bot.rules.values import Board, News, Refusal, Term, UserId
from bot.rules.vocabulary import FIFTH_EDITION, HERO_SKILLS, Vocabulary, among


class HeroSheetSaved(News):
    name: str
    sheet: HeroSheet


class CharacterSheetSaved(News):
    name: str
    sheet: CharacterSheet


class KeptAsTyped(News):
    """A name on a sheet is close to a known one. It may be an invented skill, so it stands."""

    typed: str
    guesses: tuple[Term, ...]


class WentAway(News):
    name: str


class CameBack(News):
    name: str


class LeftParty(News):
    name: str
    owner: UserId


class AlreadySeated(Refusal):
    name: str


class ModifierMissing(Refusal):
    item: str


class Join(Command):
    board = Board.PARTY
    small = True

    name: str | None = None
    player: Actor | None = None

    def apply(self, turn: Turn) -> None:
        player = self.player or turn.actor
        if player.id != turn.actor.id:
            turn.require_gm()
        name = NAME.text(self.name) if self.name else member_name(player.name)
        character = named(name, turn.table.party, attrgetter("name"))
        if not self.name and (own := owned_by(turn.table, player.id)):
            character = next((one for one in own if one.away), own[0])
        if character is None:
            seat(turn, name, player.id)
        elif character.owner != player.id:
            if not (self.name and self.player and turn.by_gm):
                raise NameTaken(character.name)
            save_character(turn, character.but(owner=player.id))
            turn.tell(Seated(character.name, player.id))
        elif character.away:
            save_character(turn, character.but(away=False))
            turn.tell(CameBack(character.name))
        else:
            raise AlreadySeated(character.name)


class EditHero(Command):
    board = Board.PARTY

    name: str | None = None
    characteristics: Mapping[Characteristic, int] = {}
    skills: str | None = None

    def apply(self, turn: Turn) -> None:
        character = _seated(turn, self.name)
        sheet = character.hero or HeroSheet(
            {
                characteristic: CHARACTERISTIC.clamp(character.remembered[characteristic.term])
                for characteristic in Characteristic
                if characteristic.term in character.remembered
            }
        )
        typed = {key: CHARACTERISTIC.number(value) for key, value in self.characteristics.items()}
        skills = _read_terms(self.skills, HERO_SKILLS, sheet.skills)
        saved = sheet.but(characteristics={**sheet.characteristics, **typed}, skills=skills)
        save_character(turn, character.but(hero=saved))
        turn.tell(HeroSheetSaved(character.name, saved))
        _point_out_typos(turn, HERO_SKILLS, skills, sheet.skills)


class EditCharacter(Command):
    board = Board.PARTY

    name: str | None = None
    modifiers: str | None = None
    proficient: str | None = None

    def apply(self, turn: Turn) -> None:
        character = _seated(turn, self.name)
        remembered = character.remembered.items()
        sheet = character.fifth or CharacterSheet(
            {term: value for term, value in remembered if FIFTH_EDITION.known(term)}
        )
        modifiers = {} if means_none(self.modifiers) else _with_modifiers(sheet, self.modifiers)
        proficient = _read_terms(self.proficient, FIFTH_EDITION, sheet.proficient)
        saved = sheet.but(modifiers=modifiers, proficient=proficient)
        save_character(turn, character.but(fifth=saved))
        turn.tell(CharacterSheetSaved(character.name, saved))
        _point_out_typos(
            turn, FIFTH_EDITION, (*modifiers, *proficient), (*sheet.modifiers, *sheet.proficient)
        )


class ToggleAway(Command):
    board = Board.PARTY

    name: str | None = None

    def apply(self, turn: Turn) -> None:
        character = controlled(turn.table, turn.actor, self.name)
        save_character(turn, character.but(away=not character.away))
        turn.tell(CameBack(character.name) if character.away else WentAway(character.name))


class Remove(Command):
    board = Board.PARTY

    name: str

    def apply(self, turn: Turn) -> None:
        character = controlled(turn.table, turn.actor, self.name)
        turn.update(party=tuple(one for one in turn.table.party if one.id != character.id))
        turn.tell(LeftParty(character.name, character.owner))


def _seated(turn: Turn, name: str | None) -> Character:
    """The character whose sheet is meant, seated now if they are new."""
    table, actor = turn.table, turn.actor
    if name is None and owned_by(table, actor.id):
        return controlled(table, actor, None)
    if name and (character := named(name, table.party, attrgetter("name"))):
        return require_control(table, actor, character)
    return seat(turn, name or member_name(actor.name), actor.id)


def _read_terms(
    typed: str | None, vocabulary: Vocabulary, unchanged: tuple[Term, ...]
) -> tuple[Term, ...]:
    if typed is None:
        return unchanged
    terms = [] if means_none(typed) else [vocabulary.read(item) for item in read_list(typed)]
    distinct = tuple({fold(term): term for term in terms}.values())
    SHEET_ENTRIES.count(len(distinct))
    return distinct


def _with_modifiers(sheet: CharacterSheet, typed: str | None) -> dict[Term, int]:
    modifiers = dict(sheet.modifiers)
    for item in read_list(typed):
        label, modifier = read_labelled_number(item)
        if modifier is None:
            raise ModifierMissing(item[: NAME.most])
        term = FIFTH_EDITION.read(label)
        modifiers[among(term, modifiers) or term] = MODIFIER.number(modifier)
        SHEET_ENTRIES.count(len(modifiers))
    return modifiers


def _point_out_typos(
    turn: Turn, vocabulary: Vocabulary, terms: Iterable[Term], old: tuple[Term, ...]
) -> None:
    for term in dict.fromkeys(terms):
        if term not in old and not vocabulary.known(term) and (guesses := vocabulary.guesses(term)):
            turn.tell(KeptAsTyped(term, guesses))
