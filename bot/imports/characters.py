"""What every reader of characters hands back, and the Draw Steel sheet that several build."""

from collections.abc import Iterable, Mapping

from bot.imports.remarks import Remark, Remarks
from bot.rules.caps import CHARACTERISTIC, LEVEL, NAME, SHEET_ENTRIES
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.sheets import CharacterSheet, HeroSheet
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import HERO_SKILLS, Vocabulary
from bot.rules.values import Term, Value

(LEVEL_TERM,) = Vocabulary("Level = Уровень").terms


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
    )
