"""A GM's complications, from a file of any supported kind or pasted into a command."""

from collections.abc import Sequence
from itertools import pairwise

from bot.imports.documents import is_json, parse_json, read_text
from bot.imports.grid import Grid, check_length, check_width, split_grids
from bot.imports.lists.columns import read_rows
from bot.imports.lists.found import MOST_TABLES, DiceTable, TableSkipped
from bot.imports.lists.foundry import is_roll_table, read_roll_table
from bot.imports.lists.layout import find_layouts, is_blank, stacked, upright
from bot.imports.lists.lines import Line, read_line, split_pasted
from bot.imports.lists.notes import Notes, read_notes, skip, tables_in_lines, tables_in_notes
from bot.imports.lists.rolls import read_rolls
from bot.imports.markdown import Shape
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, Shortened
from bot.imports.text import NotText
from bot.imports.workbook import is_workbook, read_workbook, skip_other_sheets
from bot.rules.caps import TYPED_LIST
from bot.rules.exploration.state import COMPLICATION, COMPLICATIONS, Complication
from bot.rules.values import Refusal, Value


class NotAComplicationList(Refusal):
    pass


class NoComplicationsFound(Refusal):
    pass


class SeveralTablesPasted(Refusal):
    pass


class TablesLeftOut(Remark):
    most: int = MOST_TABLES


class ImportedComplications(Value):
    tables: tuple[DiceTable, ...]
    """At least one. The GM picks among several, of which the likeliest are first."""
    on_the_file: tuple[Remark, ...] = ()

    @property
    def complications(self) -> tuple[Complication, ...]:
        return self.tables[0].complications

    @property
    def remarks(self) -> tuple[Remark, ...]:
        return (*self.on_the_file, *self.tables[0].remarks)

    def only(self, at: int) -> "ImportedComplications":
        return self.but(tables=(self.tables[at],))

    def together(self) -> "ImportedComplications | None":
        """As one list, if it would fit and no odds would be lost."""
        every = tuple(one for table in self.tables for one in table.complications)
        shared = any(table.column for table in self.tables)
        if shared or len(every) > COMPLICATIONS.most or any(one.weight > 1 for one in every):
            return None
        remarks = dict.fromkeys(remark for table in self.tables for remark in table.remarks)
        return self.but(tables=(DiceTable("", self.tables[0].line, every, tuple(remarks)),))


def read_complications(data: bytes) -> ImportedComplications:
    remarks = Remarks()
    if is_workbook(data):
        return _found(_from_workbook(read_workbook(data, remarks), remarks), remarks)
    try:
        text = read_text(data, remarks)
    except NotText:
        raise NotAComplicationList from None
    if not is_json(text):
        return _found([*filter(_has_texts, _from_text(text, remarks))], remarks)
    document = Node(parse_json(text))
    if not is_roll_table(document):
        raise NotAComplicationList
    complications = tuple(read_roll_table(document, remarks))
    return _found([DiceTable("", 1, complications)] if complications else [], remarks)


def read_pasted(text: str, *, by_line: bool = False) -> ImportedComplications:
    """One complication, or several that are numbered, bulleted or parted by semicolons.

    `by_line` is for a field that takes line breaks, where nothing else parts them.
    """
    text = TYPED_LIST.text(text, multiline=True)
    typed = text.splitlines() if by_line else split_pasted(text)
    remarks = Remarks()
    if "\n" in text and not (notes := read_notes(text)).is_plain:
        tables = tables_in_notes(notes, remarks)
    else:
        tables = _from_lines(dict(enumerate(typed, start=1)), remarks)
    if skipped := _first_skipped(remarks):
        raise skipped.why
    found = _found([table.but(columns=()) for table in tables], remarks)
    if not (read := found if len(found.tables) == 1 else found.together()):
        raise SeveralTablesPasted
    if any(isinstance(remark, Shortened) for remark in read.remarks):
        # Whoever typed it can shorten it better than we can.
        COMPLICATION.text(max(typed, key=len))
    return read


def _from_lines(texts: dict[int, str], remarks: Remarks) -> list[DiceTable]:
    """Each as it was typed, with no Markdown in it."""
    lines = (read_line(number, text) for number, text in texts.items())
    return tables_in_lines([line for line in lines if line.text], "", remarks)


def _from_text(text: str, remarks: Remarks) -> list[DiceTable]:
    check_length(text)
    notes = read_notes(text)
    if not any(block.rows for block in notes.blocks):
        for grid in split_grids(text):
            if _is_laid_out(grid) and not _is_a_list(grid, notes):
                return _from_grid(grid, remarks)
    return tables_in_notes(notes, remarks)


def _has_texts(table: DiceTable) -> bool:
    return not all(read_rolls(one.text) or is_blank(one.text) for one in table.complications)


def _is_laid_out(grid: Grid) -> bool:
    return any(find_layouts(upright(rows)) for rows in stacked(grid.rows)[: MOST_TABLES + 1])


def _is_a_list(grid: Grid, notes: Notes) -> bool:
    """Its commas part no columns, as in `- Bats, 2` or `1,2 Bats`."""
    items = sum(block.shape is Shape.ITEM for block in notes.blocks)
    if items > 1 and 2 * items >= len(grid.rows):
        return not any(len(row.cells) > 1 and read_rolls(row.cell(0)) for row in grid.rows)
    if all(len(row.cells) > 1 and row.cell(0) == str(at) for at, row in enumerate(grid.rows, 1)):
        return False
    lines = {row: read_line(0, ",".join(row.cells)).ranged for row in grid.rows}
    spans = sorted(span for line in lines.values() if line for span in line.rolls)
    listed = all(line and len(line.rolls) > 1 for row, line in lines.items() if len(row.cells) > 1)
    return listed and len(spans) > 2 and all(b[0] == a[1] + 1 for a, b in pairwise(spans))


def _from_grid(grid: Grid, remarks: Remarks) -> list[DiceTable]:
    grid.check_quotes()
    check_width(grid)
    tables: list[DiceTable] = []
    for rows in stacked(grid.rows):
        if len(tables) > MOST_TABLES:
            break
        found = read_rows(rows, rows[0].number, grid.title, remarks)
        if not (found or find_layouts(rows)):
            skip([Line(row.number, row.text) for row in rows], remarks)
        tables += found
    return tables


def _from_workbook(grids: list[Grid], remarks: Remarks) -> list[DiceTable]:
    if not grids:
        return []
    laid_out = [grid for grid in grids if _is_laid_out(grid)]
    read = laid_out or grids[:1]
    skip_other_sheets([grid for grid in grids if grid not in read[1:]], read[0], remarks)
    if laid_out:
        return [table for grid in laid_out for table in _from_grid(grid, remarks)]
    return _from_lines({row.number: row.text for row in read[0].rows}, remarks)


def _first_skipped(remarks: Remarks) -> TableSkipped | None:
    return next((one for one in remarks.all() if isinstance(one, TableSkipped)), None)


def _found(tables: Sequence[DiceTable], remarks: Remarks) -> ImportedComplications:
    if not tables:
        skipped = _first_skipped(remarks)
        raise skipped.why if skipped else NoComplicationsFound
    choices = [one for table in tables for one in (table, *table.columns)]
    choices.sort(key=lambda table: (table.doubtful, not table.rolled))
    if len(choices) > MOST_TABLES:
        remarks.add(TablesLeftOut())
    return ImportedComplications(tuple(choices[:MOST_TABLES]), remarks.all())
