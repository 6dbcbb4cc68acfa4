"""Changing a sheet by its form, and taking back what a list replaced."""

from bot.rules.acting import controlled
from bot.rules.caps import CHARACTERISTIC, MODIFIER, NAME, SHEET_ENTRIES
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.fifth.entries import (
    GivenTwice,
    Numbers,
    labelled_numbers,
    read_numbers,
    read_proficiencies,
)
from bot.rules.fifth.revising import moves_between, revise
from bot.rules.party import (
    EditHero,
    Rename,
    fifth_sheet_of,
    save_fifth,
    save_hero,
    with_tools,
)
from bot.rules.play import Command, Play
from bot.rules.sheet_lists import Meant
from bot.rules.sheets import CharacterSheet, proficiency_at
from bot.rules.typed.lookup import means_none
from bot.rules.typed.vocabulary import ABILITIES, CHARACTERISTICS, SAVES, among
from bot.rules.values import Board, Refusal, Term


class NotACharacteristic(Refusal):
    typed: str
    known: tuple[Term, ...] = CHARACTERISTICS.terms


class NothingToRestore(Refusal):
    pass


class FillHero(Command):
    """Each field that is given is the whole of its part of the sheet."""

    board = Board.PARTY

    who: int
    characteristics: str | None = None
    skills: str | None = None
    features: tuple[Term, ...] | None = None
    name: str | None = None
    meant: Meant = {}

    def apply(self, play: Play) -> None:
        values = {} if self.characteristics is None else dict.fromkeys(Characteristic, 0)
        given: dict[Term, int] = {}
        for label, number, _ in labelled_numbers(self.characteristics or ""):
            if (term := CHARACTERISTICS.known(label)) is None:
                raise NotACharacteristic(label[: NAME.most])
            if given.setdefault(term, number) != number:
                raise GivenTwice(term)
            values[Characteristic(term.lower())] = CHARACTERISTIC.number(number)
        Rename(self.who, self.name).apply(play)
        name = controlled(play.table, play.actor, self.who).name
        features = None if self.features is None else ", ".join(self.features)
        EditHero(name, values, self.skills, features, meant=self.meant).apply(play)


def own_modifiers(sheet: CharacterSheet) -> dict[Term, int]:
    """Those that ability and proficiency alone would not give."""
    return {
        term: total
        for term, total in sheet.modifiers.items()
        if term not in ABILITIES.terms
        and (sheet.ability_of(term) not in sheet.modifiers or total != sheet.derived(term))
    }


class FillCharacter(Command):
    """Each field that is given is the whole of its part of the sheet."""

    board = Board.PARTY

    who: int
    abilities: str | None = None
    proficient: str | None = None
    saves: tuple[Term, ...] | None = None
    modifiers: str | None = None
    features: tuple[Term, ...] | None = None
    meant: Meant = {}

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.who)
        old = fifth_sheet_of(character)
        texts = (one for one in (self.abilities, self.modifiers) if one and not means_none(one))
        typed = read_numbers("\n\n".join(texts), (*old.modifiers, *old.proficient), self.meant)
        if typed.level and typed.proficiency_bonus == old.proficiency_bonus:
            typed = typed.but(proficiency_bonus=proficiency_at(typed.level))
        shown = [
            *(ABILITIES.terms if self.abilities is not None else ()),
            *(own_modifiers(old) if self.modifiers is not None else ()),
        ]
        erased = [term for term in shown if term not in typed.totals]
        # A number that was left as it stood follows the others.
        changed = {term: n for term, n in typed.totals.items() if old.modifiers.get(term) != n}
        typed = typed.but(totals=changed)
        revision = revise(old, typed, with_tools(self._proficient(old), typed), erased)
        features = old.features if self.features is None else self.features
        save_fifth(play, character, old, revision, typed, features)

    def _proficient(self, old: CharacterSheet) -> tuple[Term, ...]:
        saves = [term for term in old.proficient if term in SAVES.terms]
        others = [term for term in old.proficient if term not in saves]
        if self.proficient is not None:
            others = [*read_proficiencies(self.proficient, old, self.meant)]
        terms = (*others, *(saves if self.saves is None else self.saves))
        return tuple(dict.fromkeys(terms))


class RestoreDropped(Command):
    """Put back what the latest list replaced, and keep what it added."""

    board = Board.PARTY

    who: int
    key: int

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.who)
        hero, fifth = character.hero, character.fifth
        if hero and (dropped := hero.dropped) and dropped.key("hero") == self.key:
            skills = _joined(hero.skills, tuple(dropped.terms))
            features = _joined(hero.features, dropped.features)
            restored = hero.but(skills=skills, features=features, dropped=None)
            save_hero(play, character, hero, restored)
        elif fifth and (dropped := fifth.dropped) and dropped.key("fifth") == self.key:
            totals = {
                term: MODIFIER.clamp(fifth.modifiers[term] + lost)
                for term, lost in dropped.terms.items()
                if term in fifth.modifiers and not fifth.is_proficient(term)
            }
            proficient = _joined(fifth.proficient, tuple(dropped.terms))
            revision = revise(fifth.but(dropped=None), Numbers(totals), proficient)
            revision = revision.but(moves=moves_between(fifth, revision.sheet))
            features = _joined(fifth.features, dropped.features)
            save_fifth(play, character, fifth, revision, Numbers(), features)
        else:
            raise NothingToRestore


def _joined(terms: tuple[Term, ...], more: tuple[Term, ...]) -> tuple[Term, ...]:
    joined = (*terms, *(term for term in more if not among(term, terms)))
    SHEET_ENTRIES.count(len(joined))
    return joined
