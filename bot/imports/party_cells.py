"""One character's row of a party's spreadsheet."""

import re
from collections.abc import Sequence

from bot.imports.characters import hero_sheet, read_term
from bot.imports.fifth import EXPERT, PROFICIENT, Draft, ability_modifier
from bot.imports.grid import Row
from bot.imports.party_columns import Column, Field, Marking
from bot.imports.remarks import Remarks, excerpt
from bot.rules.caps import CHARACTERISTIC, LEVEL, MODIFIER, SHEET_ENTRIES, Cap
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.sheets import CharacterSheet, HeroSheet
from bot.rules.typed.names import fold
from bot.rules.typed.reading import (
    NotANumber,
    plain_signs,
    read_labelled_number,
    read_list,
    read_number,
)
from bot.rules.typed.vocabulary import ABILITIES, CHARACTERISTICS, FIFTH_EDITION
from bot.rules.values import Refusal, Term

_SCORE = Cap("score", 40, least=1)
_PASSIVE = Cap("passive", 50)
_BLANK = frozenset({"", "-", "--", "n/a", "na", "none", "null", "нет", "no", "n", "false", "ложь"})
_TICKED = frozenset({"x", "х", "+", "*", "v", "y", "yes", "true", "да", "истина", "✓", "✔", "✅"})
_SCORE_AND_MODIFIER = re.compile(
    r"[0-9]{1,2} ?[(/] ?([+-]?[0-9]{1,2})\)?|([+-][0-9]{1,2}) ?\([0-9]{1,2}\)"
)


class CellNotANumber(Refusal):
    row: int
    header: str
    text: str


class CellOutOfRange(Refusal):
    row: int
    header: str
    text: str
    least: int
    most: int


def cell_in(row: Row, column: Column) -> str:
    """The cell with plain signs. `16 (+3)` gives its modifier, and a dash gives nothing."""
    text = plain_signs(row.cell(column.at))
    if both := _SCORE_AND_MODIFIER.fullmatch(text):
        modifier = int(both[1] or both[2])
        return str(10 + 2 * modifier) if column.marking is Marking.SCORE else f"{modifier:+}"
    return "" if fold(text[:10]) in _BLANK else text


def number_in(row: Row, column: Column, cap: Cap | None = None) -> int:
    written = excerpt(row.cell(column.at))
    try:
        number = read_number(cell_in(row, column))
    except NotANumber:
        raise CellNotANumber(row.number, column.header, written) from None
    if cap and cap.clamp(number) != number:
        raise CellOutOfRange(row.number, column.header, written, cap.least, cap.most)
    return number


def listed_in(row: Row, columns: Sequence[Column], *fields: Field) -> list[str]:
    cells = [row.cell(c.at) for c in columns if c.field in fields and cell_in(row, c)]
    items = [item.strip(". ") for cell in cells for item in read_list(re.sub("[/|]", ",", cell))]
    SHEET_ENTRIES.count(len(items))
    return [item for item in items if item]


def read_hero(row: Row, filled: Sequence[Column], remarks: Remarks) -> HeroSheet:
    characteristics: dict[Characteristic, int] = {}
    skills = listed_in(row, filled, Field.SKILLS)
    for column in filled:
        if column.hero in CHARACTERISTICS.terms:
            which = Characteristic(str(column.hero).lower())
            characteristics[which] = number_in(row, column, CHARACTERISTIC)
        elif column.hero and (_is_ticked(row, column) or number_in(row, column) > 0):
            skills.append(column.hero)
    level = _field(row, filled, Field.LEVEL, LEVEL)
    return hero_sheet(characteristics, skills, level, remarks)


def read_fifth(
    row: Row, filled: Sequence[Column], scores: bool, remarks: Remarks
) -> CharacterSheet:
    """`scores` says how to take the ability columns whose headers don't say."""
    draft = Draft(
        _field(row, filled, Field.LEVEL, LEVEL), _field(row, filled, Field.PROFICIENCY, MODIFIER)
    )
    _read_lists(row, filled, draft, remarks)
    # Where an ability has two columns, the one whose header says what it holds wins.
    marked = {column.fifth for column in filled if column.marking is not Marking.NONE}
    for column in sorted(filled, key=lambda column: column.marking is Marking.MODIFIER):
        outranked = column.is_ability and column.marking is Marking.NONE and column.fifth in marked
        if column.fifth is None or outranked:
            continue
        if column.is_ability:
            is_score = column.marking is Marking.SCORE or (
                column.marking is Marking.NONE and scores
            )
            number = number_in(row, column, _SCORE if is_score else MODIFIER)
            draft.abilities[column.fifth] = ability_modifier(number) if is_score else number
        elif column.marking is Marking.PASSIVE:
            draft.check(column.fifth).passive_total = number_in(row, column, _PASSIVE)
        elif _is_ticked(row, column):
            check = draft.check(column.fifth)
            check.training = max(check.training, PROFICIENT)
        else:
            draft.check(column.fifth).total = number_in(row, column, MODIFIER)
    return draft.sheet(remarks)


def _read_lists(row: Row, filled: Sequence[Column], draft: Draft, remarks: Remarks) -> None:
    def terms(*fields: Field) -> list[tuple[Term, int | None]]:
        items = map(read_labelled_number, listed_in(row, filled, *fields))
        return [
            (read_term(label, FIFTH_EDITION, remarks), n) for label, n in items if label.strip()
        ]

    for fields, training in (
        ((Field.SKILLS, Field.TOOLS), PROFICIENT),
        ((Field.EXPERTISE,), EXPERT),
    ):
        for term, total in terms(*fields):
            if term not in ABILITIES.terms:
                draft.check(term).training, draft.check(term).total = training, total
            elif total is not None:
                draft.abilities[term] = total
    for term, _ in terms(Field.ADVANTAGE):
        draft.check(term).advantage = True
    for term, _ in terms(Field.DISADVANTAGE):
        draft.check(term).disadvantage = True


def _is_ticked(row: Row, column: Column) -> bool:
    return fold(cell_in(row, column)[:10]).rstrip("\ufe0f") in _TICKED


def _field(row: Row, filled: Sequence[Column], field: Field, cap: Cap) -> int | None:
    return next((number_in(row, column, cap) for column in filled if column.field is field), None)
