"""Seating characters, and typing or importing their sheets."""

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
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.play import Actor, Command, Play
from bot.rules.sheets import Character, CharacterSheet, HeroSheet
from bot.rules.typed.lookup import means_none
from bot.rules.typed.names import fold, named
from bot.rules.typed.reading import read_labelled_number, read_list
from bot.rules.typed.vocabulary import FIFTH_EDITION, HERO_SKILLS, Vocabulary, among
from bot.rules.values import Board, News, Refusal, Term, UserId, Value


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

    def apply(self, play: Play) -> None:
        player = self.player or play.actor
        if player.id != play.actor.id:
            play.require_gm()
        name = NAME.text(self.name) if self.name else member_name(player.name)
        character = named(name, play.table.party, attrgetter("name"))
        if not self.name and (own := owned_by(play.table, player.id)):
            character = next((one for one in own if one.away), own[0])
        if character is None:
            seat(play, name, player.id)
        elif character.owner != player.id:
            if not (self.name and self.player and play.by_gm):
                raise NameTaken(character.name)
            save_character(play, character.but(owner=player.id))
            play.tell(Seated(character.name, player.id))
        elif character.away:
            save_character(play, character.but(away=False))
            play.tell(CameBack(character.name))
        else:
            raise AlreadySeated(character.name)


class EditHero(Command):
    board = Board.PARTY

    name: str | None = None
    characteristics: Mapping[Characteristic, int] = {}
    skills: str | None = None

    def apply(self, play: Play) -> None:
        character = _sheet_owner(play, self.name)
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
        save_character(play, character.but(hero=saved))
        play.tell(HeroSheetSaved(character.name, saved))
        _point_out_typos(play, HERO_SKILLS, skills, sheet.skills)


class EditCharacter(Command):
    board = Board.PARTY

    name: str | None = None
    modifiers: str | None = None
    proficient: str | None = None

    def apply(self, play: Play) -> None:
        character = _sheet_owner(play, self.name)
        remembered = character.remembered.items()
        sheet = character.fifth or CharacterSheet(
            {term: value for term, value in remembered if FIFTH_EDITION.known(term)}
        )
        modifiers = {} if means_none(self.modifiers) else _with_modifiers(sheet, self.modifiers)
        proficient = _read_terms(self.proficient, FIFTH_EDITION, sheet.proficient)
        saved = sheet.but(modifiers=modifiers, proficient=proficient)
        save_character(play, character.but(fifth=saved))
        play.tell(CharacterSheetSaved(character.name, saved))
        _point_out_typos(
            play, FIFTH_EDITION, (*modifiers, *proficient), (*sheet.modifiers, *sheet.proficient)
        )


class ToggleAway(Command):
    board = Board.PARTY

    name: str | None = None

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.name)
        save_character(play, character.but(away=not character.away))
        play.tell(CameBack(character.name) if character.away else WentAway(character.name))


class Remove(Command):
    board = Board.PARTY

    name: str

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.name)
        play.update(party=tuple(one for one in play.table.party if one.id != character.id))
        play.tell(LeftParty(character.name, character.owner))


def _sheet_owner(play: Play, name: str | None) -> Character:
    """The character whose sheet is meant, seated now if they are new."""
    table, actor = play.table, play.actor
    if name is None and owned_by(table, actor.id):
        return controlled(table, actor, None)
    if name and (character := named(name, table.party, attrgetter("name"))):
        return require_control(table, actor, character)
    return seat(play, name or member_name(actor.name), actor.id)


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
    play: Play, vocabulary: Vocabulary, terms: Iterable[Term], old: tuple[Term, ...]
) -> None:
    for term in dict.fromkeys(terms):
        if term not in old and not vocabulary.known(term) and (guesses := vocabulary.guesses(term)):
            play.tell(KeptAsTyped(term, guesses))


class SheetsImported(News):
    names: tuple[str, ...]


class SeatRenamed(News):
    old: str
    new: str


class Arrival(Value):
    name: str
    """Empty if the sheet has none."""
    hero: HeroSheet | None = None
    fifth: CharacterSheet | None = None
    player: Actor | None = None
    """With none, a seated character keeps their owner and a new one goes to the importer."""


class ImportCharacters(Command):
    board = Board.PARTY

    arrivals: tuple[Arrival, ...]
    for_others: bool = False
    """The file names several players, whether or not they were found."""

    def apply(self, play: Play) -> None:
        players = {arrival.player.id for arrival in self.arrivals if arrival.player}
        if self.for_others or players - {play.actor.id}:
            play.require_gm()
        names = []
        for arrival in self.arrivals:
            character = self._seat_of(play, arrival)
            hero, fifth = arrival.hero or character.hero, arrival.fifth or character.fifth
            save_character(play, character.but(hero=hero, fifth=fifth))
            names.append(character.name)
        play.tell(SheetsImported(tuple(names)))

    def _seat_of(self, play: Play, arrival: Arrival) -> Character:
        player = arrival.player or play.actor
        own = owned_by(play.table, player.id)
        alone = len(self.arrivals) == 1
        if not arrival.name and alone and len(own) == 1:
            return own[0]
        name = arrival.name or member_name(player.name)
        if known := named(name, play.table.party, attrgetter("name")):
            require_control(play.table, play.actor, known)
            if arrival.player and known.owner != player.id:
                play.tell(Seated(known.name, player.id))
                return known.but(owner=player.id)
            return known
        if (alone or arrival.player) and (waiting := self._placeholder(own, player)):
            play.tell(SeatRenamed(waiting.name, name))
            return waiting.but(name=name)
        return seat(play, name, player.id)

    def _placeholder(self, own: list[Character], player: Actor) -> Character | None:
        """The seat of a member who joined under their own name and has no sheet yet."""
        known = named(member_name(player.name), own, attrgetter("name"))
        if known is None or known.hero or known.fifth:
            return None
        in_file = any(fold(arrival.name) == fold(known.name) for arrival in self.arrivals)
        return None if in_file else known
