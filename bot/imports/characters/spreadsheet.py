"""A party as a spreadsheet: a row of headers, and then a character a row."""

import re
from collections.abc import Sequence

from bot.imports.characters.columns import (
    LISTS,
    Column,
    Field,
    Game,
    Marking,
    known_columns,
    read_header,
)
from bot.imports.characters.sheets import (
    EXPERT,
    PROFICIENT,
    Draft,
    ImportedCharacter,
    hero_sheet,
    read_term,
)
from bot.imports.grid import Grid, Row, check_width, is_total
from bot.imports.limits import COLUMNS
from bot.imports.remarks import LineSkipped, Remark, Remarks, excerpt
from bot.rules.caps import CHARACTERISTIC, LEVEL, MODIFIER, NAME, PARTY, SHEET_ENTRIES, Cap
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.fifth.entries import SURELY_A_MODIFIER, SURELY_A_SCORE, known_entry, unglued
from bot.rules.sheets import CharacterSheet, HeroSheet, ability_modifier
from bot.rules.typed.names import fold
from bot.rules.typed.reading import (
    NotANumber,
    plain_signs,
    read_labelled_number,
    read_list,
    read_number,
)
from bot.rules.typed.vocabulary import (
    ABILITIES,
    CHARACTER_FEATURES,
    CHARACTERISTICS,
    FIFTH_EDITION,
    HERO_FEATURES,
    HERO_SKILLS,
    SAVE_OF,
    SAVES,
    Vocabulary,
    Words,
)
from bot.rules.values import Refusal, Term, Value

_HEADER_WITHIN = 20
_CELLS = Words("cells")
_FEATURES = Vocabulary(including=[HERO_FEATURES, CHARACTER_FEATURES])
_SCORE = Cap("score", 40, least=1)
_PASSIVE = Cap("passive", 50)
_BLANK = {"", "-", "--", *_CELLS["blank"]}
_TICKED = {*"+*✓✔✅", *_CELLS["ticked"]}
_SCORE_AND_MODIFIER = re.compile(
    r"[0-9]{1,2} ?[(/] ?([+-]?[0-9]{1,2})\)?|([+-][0-9]{1,2}) ?\([0-9]{1,2}\)"
)


class NoNameColumn(Refusal):
    row: int


class RowTooWide(Refusal):
    row: int


class ScoresOrModifiers(Refusal):
    row: int
    score: str
    modifier: str


class WhichGame(Refusal):
    row: int


class ReadAsScores(Remark):
    names: tuple[str, ...]


class ReadAsModifiers(Remark):
    names: tuple[str, ...]


class FeaturesSkipped(Remark):
    features: tuple[str, ...]


class Header(Value):
    grid: Grid
    row: Row
    known: int
    has_names: bool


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


def find_header(grids: Sequence[Grid]) -> Header | None:
    """The row that looks most like a party's headers, in whichever grid it is."""
    found = []
    for grid in grids:
        for row in grid.rows[:_HEADER_WITHIN]:
            columns = known_columns(row.but(cells=row.cells[:COLUMNS]))
            named = any(column.field in (Field.NAME, Field.PLAYER) for column in columns)
            if named or len(columns) > 2:
                found.append(Header(grid, row, len(columns), named))
    return max(found, key=lambda header: (header.has_names, header.known), default=None)


def read_party_table(header: Header, remarks: Remarks) -> list[ImportedCharacter]:
    header.grid.check_quotes()
    check_width(header.grid)
    if not header.has_names:
        raise NoNameColumn(header.row.number)
    columns = read_header(header.row, remarks)
    fields = {column.field: column for column in columns}
    names = fields.get(Field.NAME) or fields[Field.PLAYER]
    rows = _character_rows(header, columns, names, remarks)
    PARTY.count(len(rows))

    characters = []
    guessed: dict[bool, list[str]] = {True: [], False: []}
    for row in rows:
        name, own = remarks.shorten(row.cell(names.at), NAME), Remarks()
        filled = [column for column in columns if cell_in(row, column)]
        player = fields[Field.PLAYER] if fields.get(Field.PLAYER) in filled else None
        character = ImportedCharacter(name, excerpt(row.cell(player.at)) if player else None)
        games = _games(row, filled, columns, rows)
        if Game.DRAW_STEEL in games:
            character = character.but(hero=read_hero(row, filled, own))
        if Game.FIFTH in games:
            scores = _holds_scores(row, columns, rows)
            character = character.but(fifth=read_fifth(row, filled, scores, own))
            if _unmarked(row, columns):
                guessed[scores].append(name)
        sheets = (one for one in (character.hero, character.fifth) if one)
        kept = {feature for sheet in sheets for feature in sheet.features}
        listed = listed_in(row, filled, Field.FEATURES)
        if skipped := tuple(excerpt(one) for one in listed if _FEATURES.known(one) not in kept):
            own.add(FeaturesSkipped(skipped))
        remarks.add_about(name, own)
        characters.append(character)
    for scores, remark in ((True, ReadAsScores), (False, ReadAsModifiers)):
        if guessed[scores]:
            remarks.add(remark(tuple(guessed[scores])))
    return characters


def _character_rows(
    header: Header, columns: list[Column], names: Column, remarks: Remarks
) -> list[Row]:
    below = [row for row in header.grid.rows if row.number > header.row.number]
    has_values = any(len(list(filter(None, row.cells))) > 1 for row in below)
    rows: list[Row] = []
    for row in header.grid.rows:
        if row.cells == header.row.cells:
            continue
        name = row.cell(names.at)
        apart = not rows or row.number > rows[-1].number + 1
        is_note = row.text == name and has_values and (apart or len(name) > NAME.most)
        if row.number < header.row.number or not name or is_note or is_total(name):
            remarks.add(LineSkipped(row.number, excerpt(row.text)))
        else:
            rows.append(_fitted(row, header, columns))
    return rows


def _fitted(row: Row, header: Header, columns: list[Column]) -> Row:
    """Cells past the last header are the rest of a list whose commas were not quoted."""
    last = len(header.row.cells) - 1
    if len(row.cells) <= last + 1:
        return row
    if columns[-1].at != last or columns[-1].field not in LISTS:
        raise RowTooWide(row.number)
    return row.but(cells=(*row.cells[:last], ", ".join(row.cells[last:])))


def _games(row: Row, filled: list[Column], columns: list[Column], rows: list[Row]) -> set[Game]:
    """Told by the row's own cells, or else by the headers, or else by the skills listed."""
    if all(column.field in (Field.NAME, Field.PLAYER, Field.LEVEL) for column in filled):
        return set()
    if games := {column.game for column in filled if column.game}:
        return games
    for games in (
        {column.game for column in columns if column.game},
        _hinted([row], columns),
        _hinted(rows, columns),
    ):
        if len(games) == 1:
            return games
    raise WhichGame(row.number)


def _hinted(rows: list[Row], columns: list[Column]) -> set[Game]:
    games = set()
    for row in rows:
        for item in listed_in(row, columns, Field.SKILLS):
            skill = item.rstrip("+-−0123456789 ")
            hero, fifth = HERO_SKILLS.known(skill), FIFTH_EDITION.known(skill)
            if bool(hero) != bool(fifth):
                games.add(Game.DRAW_STEEL if hero else Game.FIFTH)
        for feature in filter(None, map(_FEATURES.known, listed_in(row, columns, Field.FEATURES))):
            games.add(Game.DRAW_STEEL if feature in HERO_FEATURES.terms else Game.FIFTH)
        if any(number_in(row, c) > CHARACTERISTIC.most for c in _unmarked(row, columns)):
            games.add(Game.FIFTH)
    return games


def _unmarked(row: Row, columns: list[Column]) -> list[Column]:
    """The row's filled ability columns whose headers say neither score nor modifier."""
    abilities = [column for column in columns if column.is_ability and cell_in(row, column)]
    settled = {column.fifth for column in abilities if column.marking is not Marking.NONE}
    return [column for column in abilities if column.fifth not in settled]


def _holds_scores(row: Row, columns: list[Column], rows: list[Row]) -> bool:
    """Told by the row's own numbers, or else by the other rows'. Excel drops plus signs."""
    for each in (row, *rows):
        cells = {
            cell_in(each, column): number_in(each, column) for column in _unmarked(each, columns)
        }
        modifiers = [cell for cell, n in cells.items() if cell[0] == "+" or n <= SURELY_A_MODIFIER]
        scores = [cell for cell, n in cells.items() if cell[0] != "+" and n >= SURELY_A_SCORE]
        if modifiers and scores:
            raise ScoresOrModifiers(each.number, excerpt(scores[0]), excerpt(modifiers[0]))
        if modifiers or scores:
            return bool(scores)
    return False


def cell_in(row: Row, column: Column) -> str:
    """The cell with plain signs. `16 (+3)` gives its modifier, and a dash gives nothing."""
    text = plain_signs(row.cell(column.at))
    if column.marking is not Marking.PASSIVE and (both := _SCORE_AND_MODIFIER.fullmatch(text)):
        modifier = int(both[1] or both[2])
        return str(10 + 2 * modifier) if column.marking is Marking.SCORE else f"{modifier:+}"
    return "" if fold(text[:20]) in _BLANK else text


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
    items = [one for item in items if item for one in unglued(item)]
    SHEET_ENTRIES.count(len(items))
    return items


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
    others = [skill for skill in skills if not HERO_FEATURES.known(skill)]
    features = [*skills, *listed_in(row, filled, Field.FEATURES)]
    return hero_sheet(characteristics, others, level, remarks, features)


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
        elif column.fifth in CHARACTER_FEATURES.terms:
            if _is_ticked(row, column) or number_in(row, column) > 0:
                draft.features.append(column.fifth)
        elif column.marking is Marking.PASSIVE:
            draft.check(column.fifth).passive_total = number_in(row, column, _PASSIVE)
        elif _is_ticked(row, column):
            check = draft.check(column.fifth)
            check.training = max(check.training, PROFICIENT)
        else:
            draft.check(column.fifth).total = number_in(row, column, MODIFIER)
    saves = map(draft.check, SAVES.terms)
    draft.knows_saves = any(save.training or save.total is not None for save in saves)
    return draft.sheet(remarks)


def _read_lists(row: Row, filled: Sequence[Column], draft: Draft, remarks: Remarks) -> None:
    def terms(*fields: Field) -> list[tuple[Term, int | None]]:
        items = map(read_labelled_number, listed_in(row, filled, *fields))
        return [(_term(label, remarks), n) for label, n in items if label.strip()]

    for field, training in (
        (Field.SKILLS, PROFICIENT),
        (Field.TOOLS, PROFICIENT),
        (Field.SAVES, PROFICIENT),
        (Field.EXPERTISE, EXPERT),
    ):
        for term, total in terms(field):
            if term in CHARACTER_FEATURES.terms:
                draft.features.append(term)
            elif term in ABILITIES.terms and total is not None and field is not Field.SAVES:
                draft.abilities[term] = total
            else:
                check = draft.check(SAVE_OF.get(term, term))
                check.training = training
                check.total = check.total if total is None else total
    features = map(CHARACTER_FEATURES.known, listed_in(row, filled, Field.FEATURES))
    draft.features.extend(filter(None, features))
    for term, _ in terms(Field.ADVANTAGE):
        draft.check(term).advantage = True
    for term, _ in terms(Field.DISADVANTAGE):
        draft.check(term).disadvantage = True


def _term(written: str, remarks: Remarks) -> Term:
    asked = known_entry(written)
    if asked and not asked.passive:
        return asked.term
    return CHARACTER_FEATURES.known(written) or read_term(written, FIFTH_EDITION, remarks)


def _is_ticked(row: Row, column: Column) -> bool:
    return fold(cell_in(row, column)[:20]).rstrip("\ufe0f") in _TICKED


def _field(row: Row, filled: Sequence[Column], field: Field, cap: Cap) -> int | None:
    return next((number_in(row, column, cap) for column in filled if column.field is field), None)
