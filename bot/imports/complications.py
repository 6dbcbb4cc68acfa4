"""A GM's complications, from a file of any supported kind or pasted into a command."""

from bot.imports.documents import is_json, parse_json, read_text
from bot.imports.grid import Grid, split_grids
from bot.imports.list_table import find_layout, read_columns
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, Shortened
from bot.imports.roll_table import is_roll_table, read_roll_table
from bot.imports.text import NotText
from bot.imports.text_list import read_lines, split_pasted
from bot.imports.workbook import is_workbook, read_workbook, skip_other_sheets
from bot.rules.caps import TYPED_LIST
from bot.rules.exploration.state import COMPLICATION, Complication
from bot.rules.values import Refusal, Value


class NotAComplicationList(Refusal):
    pass


class NoComplicationsFound(Refusal):
    pass


class ImportedComplications(Value):
    complications: tuple[Complication, ...]
    remarks: tuple[Remark, ...] = ()


def read_complications(data: bytes) -> ImportedComplications:
    remarks = Remarks()
    if is_workbook(data):
        return _found(_from_workbook(read_workbook(data, remarks), remarks), remarks)
    try:
        text = read_text(data, remarks)
    except NotText:
        raise NotAComplicationList from None
    if not is_json(text):
        return _found(_from_text(text, remarks), remarks)
    document = Node(parse_json(text))
    if not is_roll_table(document):
        raise NotAComplicationList
    return _found(read_roll_table(document, remarks), remarks)


def read_pasted(text: str) -> ImportedComplications:
    """One complication, or several that are numbered, bulleted or parted by semicolons."""
    lines = split_pasted(TYPED_LIST.text(text, multiline=True))
    remarks = Remarks()
    complications = read_lines(lines, remarks)
    if any(isinstance(remark, Shortened) for remark in remarks.all()):
        # Whoever typed it can shorten it better than we can.
        COMPLICATION.text(max(lines, key=len))
    return _found(complications, remarks)


def _from_text(text: str, remarks: Remarks) -> list[Complication]:
    for grid in split_grids(text):
        if layout := find_layout(grid):
            return read_columns(grid, layout, remarks)
    return read_lines(text.split("\n"), remarks)


def _from_workbook(grids: list[Grid], remarks: Remarks) -> list[Complication]:
    if not grids:
        return []
    grid = next((grid for grid in grids if find_layout(grid)), grids[0])
    skip_other_sheets(grids, grid, remarks)
    if layout := find_layout(grid):
        return read_columns(grid, layout, remarks)
    lines = {row.number: row.text for row in grid.rows}
    return read_lines([lines.get(number, "") for number in range(1, max(lines) + 1)], remarks)


def _found(complications: list[Complication], remarks: Remarks) -> ImportedComplications:
    if not complications:
        raise NoComplicationsFound
    return ImportedComplications(tuple(complications), remarks.all())
