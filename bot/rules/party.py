"""Seating characters, and typing or importing their sheets."""

import re
from collections.abc import Iterable, Mapping
from operator import attrgetter

from bot.rules.acting import (
    NameTaken,
    Seated,
    Who,
    answers_to,
    controlled,
    member_name,
    owned_by,
    require_control,
    save_character,
    seat,
)
from bot.rules.caps import CHARACTERISTIC, MODIFIER, NAME
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.fifth.entries import (
    Numbers,
    likely_entries,
    misspelt_entries,
    read_numbers,
    read_proficiencies,
)
from bot.rules.fifth.revising import Move, Revision, revise
from bot.rules.play import Actor, Command, NothingToChange, Play
from bot.rules.sheet_lists import Meant, read_hero_skills
from bot.rules.sheets import Character, CharacterSheet, Dropped, HeroSheet
from bot.rules.table import Table
from bot.rules.typed.lookup import means_none
from bot.rules.typed.names import fold, named, near_misses
from bot.rules.typed.reading import read_list
from bot.rules.typed.vocabulary import (
    CHARACTER_FEATURES,
    CHARACTER_SKILLS,
    FIFTH_EDITION,
    HERO_FEATURES,
    SAVES,
    TOOLS,
    Vocabulary,
    among,
    spellings_of,
)
from bot.rules.values import Board, Choice, News, Question, Refusal, Term, UserId, Value


class HeroSheetSaved(News):
    name: str
    sheet: HeroSheet
    who: int = 0


class CharacterSheetSaved(News):
    name: str
    sheet: CharacterSheet
    who: int = 0


class KeptAsTyped(News):
    """A name on a sheet has a known one in it. It may be an invented skill, so it stands."""

    typed: str
    guesses: tuple[Term, ...]


class ScoresRead(News):
    scores: Mapping[Term, int]


class ModifiersMoved(News):
    moves: tuple[Move, ...]


class ModifiersLeft(News):
    terms: tuple[Term, ...]


class NumbersSkipped(News):
    typed: tuple[str, ...]


class TotalsUntrained(News):
    terms: tuple[Term, ...]


class TalentIdle(News):
    """Reliable Talent has no proficiency to apply to."""


class AnotherCharacter(News):
    name: str
    others: tuple[str, ...]


class DroppedFromSheet(News):
    name: str
    terms: tuple[Term, ...]
    who: int
    key: int


class WentAway(News):
    name: str


class CameBack(News):
    name: str


class LeftParty(News):
    name: str
    owner: UserId


class AlreadySeated(Refusal):
    name: str


class NameAlike(Question):
    typed: str
    names: tuple[str, ...]

    def choices(self) -> list[Choice]:
        seated = [Choice(name, {"name": name}) for name in self.names]
        return [*seated, Choice(self.typed, {"is_new": True}, "button-new-character")]


class UnknownFeature(Question):
    typed: str
    known: tuple[Term, ...]
    guesses: tuple[Term, ...]
    _rewritten: tuple[str, ...]

    def choices(self) -> list[Choice]:
        pairs = zip(self.guesses, self._rewritten, strict=True)
        return [Choice(guess, {"features": whole}) for guess, whole in pairs]


class Join(Command):
    board = Board.PARTY
    small = True

    name: str | None = None
    player: Actor | None = None
    is_new: bool = False

    def apply(self, play: Play) -> None:
        player = self.player or play.actor
        if player.id != play.actor.id:
            play.require_gm()
        name = NAME.text(self.name) if self.name else member_name(player.name)
        character = named(name, play.table.party, attrgetter("name"))
        if not self.name and (own := owned_by(play.table, player.id)):
            character = next((one for one in own if one.away), own[0])
        if character is None:
            if self.name and not self.is_new:
                # Only a character who could be handed over or called back may have been meant.
                hands_over = self.player and play.by_gm
                party = play.table.party
                meant = (
                    one for one in party if (one.away if one.owner == player.id else hands_over)
                )
                _ask_if_alike(name, meant)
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
    features: str | None = None
    is_new: bool = False
    meant: Meant = {}

    def apply(self, play: Play) -> None:
        character = _sheet_owner(play, self.name, self.is_new)
        old = hero_sheet_of(character)
        typed = {key: CHARACTERISTIC.number(value) for key, value in self.characteristics.items()}
        skills = old.skills
        if self.skills is not None:
            skills = read_hero_skills(self.skills, old.skills, self.meant)
        new = old.but(
            characteristics={**old.characteristics, **typed},
            skills=skills,
            features=_read_features(self.features, HERO_FEATURES, old.features),
        )
        save_hero(play, character, old, new)


class EditCharacter(Command):
    board = Board.PARTY

    name: str | None = None
    modifiers: str | None = None
    proficient: str | None = None
    features: str | None = None
    is_new: bool = False
    meant: Meant = {}

    def apply(self, play: Play) -> None:
        character = _sheet_owner(play, self.name, self.is_new)
        old, clears = fifth_sheet_of(character), means_none(self.modifiers)
        written = "" if clears else self.modifiers or ""
        typed = read_numbers(written, (*old.modifiers, *old.proficient), self.meant)
        proficient = old.proficient
        if self.proficient is not None:
            proficient = read_proficiencies(self.proficient, old, self.meant)
        proficient = with_tools(proficient, typed)
        revision = revise(old.but(modifiers={}) if clears else old, typed, proficient)
        features = _read_features(self.features, CHARACTER_FEATURES, old.features)
        save_fifth(play, character, old, revision, typed, features)


class Rename(Command):
    board = Board.PARTY

    who: int
    name: str | None = None

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.who)
        if self.name is None or (name := NAME.text(self.name)) == character.name:
            return
        taken = named(name, play.table.party, attrgetter("name"))
        if taken and taken.id != character.id:
            raise NameTaken(taken.name)
        save_character(play, character.but(name=name))
        play.tell(SeatRenamed(character.name, name))


class ToggleAway(Command):
    board = Board.PARTY

    name: Who = None
    only_to: bool | None = None
    """What a button showed, so that a second tap does not turn it back."""

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.name)
        if self.only_to == character.away:
            raise NothingToChange
        save_character(play, character.but(away=not character.away))
        play.tell(CameBack(character.name) if character.away else WentAway(character.name))


class Remove(Command):
    board = Board.PARTY

    name: str | int

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.name)
        play.update(party=tuple(one for one in play.table.party if one.id != character.id))
        play.tell(LeftParty(character.name, character.owner))


def _sheet_owner(play: Play, name: str | None, is_new: bool) -> Character:
    """The character whose sheet is meant, seated now if they are new."""
    table, actor = play.table, play.actor
    if name is None and owned_by(table, actor.id):
        return controlled(table, actor, None)
    if name and (character := named(name, table.party, attrgetter("name"))):
        return require_control(table, actor, character)
    if name and not is_new:
        _ask_if_alike(
            NAME.text(name), (one for one in table.party if answers_to(table, actor, one))
        )
    character = seat(play, name or member_name(actor.name), actor.id)
    if not is_new and (others := owned_by(table, actor.id)):
        play.tell(AnotherCharacter(character.name, tuple(one.name for one in others)))
    return character


def _ask_if_alike(name: str, characters: Iterable[Character]) -> None:
    if alike := names_like(name, characters):
        raise NameAlike(name, alike)


def names_like(name: str, characters: Iterable[Character]) -> tuple[str, ...]:
    """Misspelt, or with fewer or more words. `Guard 1` and `Guard 2` are plainly two."""

    def parts(pattern: str, text: str) -> set[str]:
        return set(re.findall(pattern, fold(text)))

    words, numbers = parts(r"\w+", name), parts(r"\d+", name)
    names = [
        one.name
        for one in characters
        if not (numbers and parts(r"\d+", one.name) - numbers) and fold(one.name) != fold(name)
    ]
    within = (
        one
        for one in names
        if (theirs := parts(r"\w+", one)) and words and (words <= theirs or theirs <= words)
    )
    return tuple(dict.fromkeys([*near_misses(name, names), *within]))[:4]


def hero_sheet_of(character: Character) -> HeroSheet:
    """A first sheet starts from what was typed for want of one."""
    return character.hero or HeroSheet(
        {
            characteristic: CHARACTERISTIC.clamp(character.remembered[characteristic.term])
            for characteristic in Characteristic
            if characteristic.term in character.remembered
        }
    )


def fifth_sheet_of(character: Character) -> CharacterSheet:
    remembered = character.remembered.items()
    return character.fifth or CharacterSheet(
        {term: value for term, value in remembered if FIFTH_EDITION.known(term)}
    )


def with_tools(proficient: tuple[Term, ...], typed: Numbers) -> tuple[Term, ...]:
    """Nobody writes a total for a tool that they cannot use."""
    return tuple(dict.fromkeys([*proficient, *(one for one in typed.totals if one in TOOLS.terms)]))


def _read_features(
    typed: str | None, known: Vocabulary, unchanged: tuple[Term, ...]
) -> tuple[Term, ...]:
    if typed is None:
        return unchanged
    items = [] if means_none(typed) else read_list(typed)
    for at, item in enumerate(items):
        if not known.known(item):
            within = tuple(one for one in known.terms if fold(item) in _words_of(one))
            guesses = known.guesses(item[: NAME.most]) or within or known.terms
            rewritten = tuple(", ".join([*items[:at], one, *items[at + 1 :]]) for one in guesses)
            raise UnknownFeature(item[: NAME.most], known.terms, guesses, rewritten)
    return tuple(dict.fromkeys(map(known.read, items)))


def _words_of(term: Term) -> list[str]:
    return fold(" ".join(spellings_of(term))).split()


def save_hero(play: Play, character: Character, old: HeroSheet, new: HeroSheet) -> None:
    dropped = Dropped(
        {skill: 0 for skill in old.skills if not among(skill, new.skills)},
        tuple(one for one in old.features if one not in new.features),
    )
    new = new if dropped == Dropped() else new.but(dropped=dropped)
    save_character(play, character.but(hero=new))
    play.tell(HeroSheetSaved(character.name, new, character.id))
    _tell_dropped(play, character, dropped, "hero")


def save_fifth(
    play: Play,
    character: Character,
    old: CharacterSheet,
    revision: Revision,
    typed: Numbers,
    features: tuple[Term, ...],
) -> None:
    new = revision.sheet.but(features=features)
    dropped = Dropped(_losses(old, new), tuple(one for one in old.features if one not in features))
    # What a modifier lost at another proficiency bonus is no longer what it lacks.
    earlier = new.dropped if new.proficiency_bonus == old.proficiency_bonus else None
    kept = earlier if dropped == Dropped() else dropped
    if kept:
        kept = kept.but(terms={one: n * (one not in typed.totals) for one, n in kept.terms.items()})
    new = new.but(dropped=kept)
    save_character(play, character.but(fifth=new))
    play.tell(CharacterSheetSaved(character.name, new, character.id))
    if typed.scores:
        play.tell(ScoresRead(typed.scores))
    if typed.skipped:
        play.tell(NumbersSkipped(typed.skipped))
    had = {*old.modifiers, *old.proficient}
    moves = tuple(one for one in revision.moves if {one.term, old.ability_of(one.term)} & had)
    moves = tuple(one for one in moves if old.has_saves or one.term not in SAVES.terms)
    if character.fifth and moves:
        play.tell(ModifiersMoved(moves))
    if revision.unsure:
        play.tell(ModifiersLeft(revision.unsure))
    if untrained := _untrained(new, typed):
        play.tell(TotalsUntrained(untrained))
    if "Reliable Talent" in features and all(one in SAVES.terms for one in new.proficient):
        play.tell(TalentIdle())
    _tell_dropped(play, character, dropped, "fifth")
    for term in dict.fromkeys((*new.modifiers, *new.proficient)):
        is_new = term not in had and not FIFTH_EDITION.known(term)
        if is_new and not misspelt_entries(term) and (guesses := likely_entries(term)):
            play.tell(KeptAsTyped(term, guesses))


def _untrained(sheet: CharacterSheet, typed: Numbers) -> tuple[Term, ...]:
    """Skills whose typed total looks like a proficiency that the sheet does not list."""
    return tuple(
        term
        for term, total in typed.totals.items()
        if term in CHARACTER_SKILLS.terms
        and not sheet.is_proficient(term)
        and total > sheet.modifiers.get(sheet.ability_of(term) or term, total)
    )


def _losses(old: CharacterSheet, new: CharacterSheet) -> dict[Term, int]:
    """Each proficiency that is gone, and how much of its modifier went with it."""
    gone = [term for term in old.proficient if not new.is_proficient(term)]
    if not gone:
        return {}
    old = revise(old, Numbers(proficiency_bonus=new.proficiency_bonus), old.proficient).sheet
    without = revise(old, Numbers(), tuple(one for one in old.proficient if one not in gone)).sheet
    return {term: MODIFIER.clamp(old.modifier(term) - without.modifier(term)) for term in gone}


def _tell_dropped(play: Play, character: Character, dropped: Dropped, game: str) -> None:
    if terms := (*dropped.terms, *dropped.features):
        play.tell(DroppedFromSheet(character.name, terms, character.id, dropped.key(game)))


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
    brings_in = True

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
        if (alone or arrival.player) and (waiting := self._placeholder(play.table, player)):
            play.tell(SeatRenamed(waiting.name, name))
            return waiting.but(name=name)
        return seat(play, name, player.id)

    def _placeholder(self, table: Table, player: Actor) -> Character | None:
        known = placeholder(table, player)
        in_file = known and any(fold(arrival.name) == fold(known.name) for arrival in self.arrivals)
        return None if in_file else known


def placeholder(table: Table, player: Actor) -> Character | None:
    """The seat of a member who joined under their own name and has no sheet yet."""
    known = named(member_name(player.name), owned_by(table, player.id), attrgetter("name"))
    return None if known is None or known.has_sheet else known
