"""What every reader of characters hands back, and each system's way from values to a sheet."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from bot.imports.remarks import Remark, Remarks
from bot.rules.caps import CHARACTERISTIC, LEVEL, MODIFIER, NAME, SHEET_ENTRIES
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.fifth.revising import passive_bonus_in
from bot.rules.sheets import CharacterSheet, HeroSheet, proficiency_at
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import (
    ABILITIES,
    ABILITY_OF,
    CHARACTER_FEATURES,
    CHARACTER_SKILLS,
    HERO_FEATURES,
    HERO_SKILLS,
    SAVES,
    Vocabulary,
)
from bot.rules.values import Term, Value

LEVEL_TERM = Term("Level")
HALF, PROFICIENT, EXPERT = 0.5, 1, 2
PROFICIENCY_TERM = Term("Proficiency bonus")
STEALTH, INITIATIVE = Term("Stealth"), Term("Initiative")
RELIABLE_TALENT, HALFLING_LUCKY = Term("Reliable Talent"), Term("Halfling Lucky")
LUCKY_TRAITS = {"Lucky", "Luck", "Halfling Luck"}
"""As a species' trait. The feat Lucky is another thing."""
SHORT_ABILITIES = {ability[:3].lower(): ability for ability in ABILITIES.terms}


class ImportedCharacter(Value):
    name: str
    """Empty if the sheet has none."""
    player: str | None = None
    """A spreadsheet's player column, as written."""
    hero: HeroSheet | None = None
    fifth: CharacterSheet | None = None


class ValuesMissing(Remark):
    """They count as +0."""

    terms: tuple[Term, ...]


class UnknownTerm(Remark):
    """It is kept as written."""

    name: str
    guesses: tuple[Term, ...] = ()


class PassingEffect(Remark):
    """A spell or a condition that will end, and so is left off the sheet."""

    name: Term


class NoSkillsFound(Remark):
    pass


class SkillsUnchosen(Remark):
    count: int


class NotCounted(Remark):
    """Something on the sheet that bears on checks, but that is no fixed number."""

    source: Term
    detail: str


class OnlySometimes(Remark):
    """An advantage or a bonus with a condition, which the table applies when it holds."""

    subject: Term
    kind: str
    condition: str


def features_among(names: Iterable[str], features: Vocabulary) -> tuple[Term, ...]:
    """The rest of a character's many features change no roll that is made here."""
    found = set(map(features.known, names))
    return tuple(feature for feature in features.terms if feature in found)


def read_term(written: str, vocabulary: Vocabulary, remarks: Remarks) -> Term:
    written = remarks.shorten(written, NAME)
    if known := vocabulary.known(written):
        return known
    remarks.add(UnknownTerm(written, vocabulary.guesses(written)))
    return Term(written)


def read_level(level: int | None, remarks: Remarks) -> int | None:
    return remarks.clamp(LEVEL_TERM, level, LEVEL) if level else None


def hero_sheet(
    characteristics: Mapping[Characteristic, int],
    skills: Iterable[str],
    level: int | None,
    remarks: Remarks,
    features: Iterable[str] = (),
) -> HeroSheet:
    if missing := tuple(each.term for each in Characteristic if each not in characteristics):
        remarks.add(ValuesMissing(missing))
    distinct = {fold(HERO_SKILLS.known(skill) or skill): skill for skill in skills if skill}
    kept = remarks.first(
        [remarks.shorten(skill, NAME) for skill in distinct.values()], SHEET_ENTRIES
    )
    if not kept:
        remarks.add(NoSkillsFound())
    return HeroSheet(
        {
            each: remarks.clamp(each.term, characteristics.get(each, 0), CHARACTERISTIC)
            for each in Characteristic
        },
        tuple(sorted({read_term(skill, HERO_SKILLS, remarks) for skill in kept})),
        read_level(level, remarks),
        features_among(features, HERO_FEATURES),
    )


class AbilityCheckBonus(Remark):
    """A sheet lists an ability's own modifier, so a bonus to bare checks with it is not there."""

    terms: tuple[Term, ...]
    bonus: int


class ProficiencyAssumed(Remark):
    bonus: int


@dataclass
class SheetLine:
    """How a character stands with one ability, skill, save or tool."""

    ability: Term | None = None
    training: float = 0
    """The share of the proficiency bonus."""
    rounds_up: bool = False
    bonus: int = 0
    total: int | None = None
    """Stands in for all of the above."""
    advantage: bool = False
    disadvantage: bool = False
    passive_bonus: int = 0
    passive_total: int | None = None


@dataclass
class Draft:
    """A sheet that a reader is filling in."""

    level: int | None = None
    proficiency_bonus: int | None = None
    abilities: dict[Term, int] = field(default_factory=dict)
    """Modifiers, not scores."""
    checks: dict[Term, SheetLine] = field(default_factory=dict)
    features: list[Term] = field(default_factory=list)
    knows_saves: bool = True
    """If not, the sheet lists none, and so each roll of one says that it is the bare ability."""

    def __post_init__(self) -> None:
        for ability in ABILITIES.terms:
            self.checks[ability] = SheetLine(ability)
        for term in (*CHARACTER_SKILLS.terms, *SAVES.terms, INITIATIVE):
            self.check(term)

    def check(self, term: Term) -> SheetLine:
        return self.checks.setdefault(term, SheetLine(ABILITY_OF.get(term)))

    @property
    def ability_checks(self) -> dict[Term, SheetLine]:
        """Initiative is one, and a saving throw is not."""
        return {term: line for term, line in self.checks.items() if term not in SAVES.terms}

    @property
    def proficiency(self) -> int:
        if self.proficiency_bonus is None:
            return proficiency_at(self.level or 1)
        return self.proficiency_bonus

    def modifier(self, check: SheetLine) -> int:
        if check.total is not None:
            return check.total
        trained = (math.ceil if check.rounds_up else math.floor)(check.training * self.proficiency)
        return (
            (self.abilities.get(check.ability, 0) if check.ability else 0) + trained + check.bonus
        )

    def sheet(self, remarks: Remarks) -> CharacterSheet:
        self._remark_on_gaps(remarks)
        checks = {term: self.checks[term] for term in remarks.first([*self.checks], SHEET_ENTRIES)}
        modifiers = {term: self.abilities.get(term, 0) for term in ABILITIES.terms}
        for term, check in checks.items():
            # A tool with no ability of its own is only a proficiency, unless the sheet says more.
            plain = check.ability is None and self.modifier(check) == self.proficiency
            implied = (
                (plain and check.training == PROFICIENT)
                or (term == INITIATIVE and self._is_bare(term, check))
                or (term in SAVES.terms and not self.knows_saves)
            )
            if term not in modifiers and not implied:
                modifiers[term] = self.modifier(check)
        sheet = CharacterSheet(
            modifiers={term: remarks.clamp(term, n, MODIFIER) for term, n in modifiers.items()},
            proficient=tuple(
                term
                for term, check in checks.items()
                if check.training >= PROFICIENT and term != INITIATIVE
            ),
            advantage=tuple(term for term, check in checks.items() if check.advantage),
            disadvantage=tuple(term for term, check in checks.items() if check.disadvantage),
            proficiency_bonus=remarks.clamp(PROFICIENCY_TERM, self.proficiency, MODIFIER),
            level=read_level(self.level, remarks),
            features=features_among(self.features, CHARACTER_FEATURES),
            abilities={
                term: check.ability
                for term, check in checks.items()
                if check.ability and check.ability != ABILITY_OF.get(term, term)
            },
        )
        passive = {term: self._passive_bonus(sheet, term) for term in checks}
        return sheet.but(
            passive_bonuses={
                term: remarks.clamp(term, bonus, MODIFIER)
                for term, bonus in passive.items()
                if bonus
            }
        )

    def _is_bare(self, term: Term, check: SheetLine) -> bool:
        usual = ABILITY_OF[term]
        return check.ability == usual and self.modifier(check) == self.abilities.get(usual, 0)

    def _passive_bonus(self, sheet: CharacterSheet, term: Term) -> int:
        written = self.checks[term].passive_total
        if written is None:
            return self.checks[term].passive_bonus
        return passive_bonus_in(sheet, term, written)

    def _remark_on_gaps(self, remarks: Remarks) -> None:
        if missing := tuple(term for term in ABILITIES.terms if term not in self.abilities):
            remarks.add(ValuesMissing(missing))
        trained = any(check.training and check.total is None for check in self.checks.values())
        if trained and self.proficiency_bonus is None and not self.level:
            remarks.add(ProficiencyAssumed(self.proficiency))
        extras = {
            term: self.modifier(self.checks[term]) - self.abilities.get(term, 0)
            for term in ABILITIES.terms
        }
        for bonus in sorted(set(extras.values()) - {0}):
            remarks.add(AbilityCheckBonus(tuple(t for t in extras if extras[t] == bonus), bonus))
