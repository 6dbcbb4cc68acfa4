"""Rows of cells from CSV and its kin, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterable

from bot.imports.limits import (
    COLUMNS,
    ROWS,
    TEXT_CHARACTERS,
    FileTooComplex,
    TooManyColumns,
    TooManyRows,
)
from bot.rules.typed.names import fold, tidy
from bot.rules.typed.vocabulary import Words
from bot.rules.values import Refusal, Value

_SEPARATORS = "\t;,|"
_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_RULED_LINE = re.compile(r"[-:= ]{3,}|```\w*")
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-+=@\d].*)""")
_TOTALS = Words("cells")["total"]


class UnclosedQuote(Refusal):
    row: int


class Row(Value):
    number: int
    """As a spreadsheet counts it, empty rows included."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Grid(Value):
    """The rows that have something in them."""

    rows: tuple[Row, ...]
    title: str = ""
    """A worksheet's name."""
    open_quote: int | None = None
    """The row at which a quotation mark swallowed the rest of the file."""

    def check_quotes(self) -> None:
        if self.open_quote:
            raise UnclosedQuote(self.open_quote)


def check_length(text: str) -> None:
    if text.rstrip("\n\t;, ").count("\n") >= ROWS:
        raise TooManyRows
    if len(text) > TEXT_CHARACTERS:
        raise FileTooComplex


def split_grids(text: str) -> list[Grid]:
    """The text as each likely separator would split it. The caller knows which makes sense."""
    check_length(text)
    hint = _EXCEL_HINT.match(text)
    if hint and hint[1] in _SEPARATORS:
        return [_split(text[hint.end() :], hint[1])]
    separators = [separator for separator in _SEPARATORS if separator in text]
    return [_split(text, separator) for separator in separators or ","]


def _split(text: str, separator: str) -> Grid:
    # An empty line is added as the last record. It is missing only if a quote swallowed it.
    lines = io.StringIO(text.rstrip() + "\n\n")
    try:
        records = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise FileTooComplex from None
    return Grid(rows_of(records), open_quote=len(records) if records[-1] else None)


def rows_of(records: Iterable[Iterable[str]]) -> tuple[Row, ...]:
    rows = []
    for number, record in enumerate(records, start=1):
        cells = [_clean(cell) if cell else "" for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if not all(_RULED_LINE.fullmatch(cell) for cell in cells if cell):
            rows.append(Row(number, tuple(cells)))
    return tuple(rows)


def check_width(grid: Grid) -> None:
    if any(len(row.cells) > COLUMNS for row in grid.rows):
        raise TooManyColumns


def is_total(cell: str) -> bool:
    return fold(cell).rstrip(":") in _TOTALS


def _clean(cell: str) -> str:
    """Spreadsheets write `="+3"` or `'+3` to keep text from turning into a formula."""
    cell = tidy(cell, multiline=True)
    kept = _KEPT_AS_TEXT.fullmatch(cell)
    return (kept[1] or kept[2] or "").strip() if kept else cell
