"""Rows of cells from an XLSX workbook, which is measured before openpyxl may open it."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import reduce

from defusedxml.ElementTree import ParseError, XMLParser

from bot.imports import limits
from bot.imports.grid import Grid, rows_of
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.values import Refusal

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MOST_PARTS = 1000
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_CELL_ELEMENTS = frozenset({"row", "c", "v", "f", "is", "si", "t"})
_OTHER_ELEMENT_COST = 8
"""openpyxl takes that much longer over a style or a name than over a cell."""
_LONGEST_TAG = 256 * 1024
"""openpyxl reads in small pieces, and scans an unfinished tag again after each."""
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,9})")

# It warns of every feature that it drops, and we want only the values.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


class NotAWorkbook(Refusal):
    """A damaged or locked workbook, an old XLS, or some other archive."""


class FormulaWithoutValue(Remark):
    cell: str


class WorksheetSkipped(Remark):
    title: str


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes, remarks: Remarks) -> list[Grid]:
    """The visible worksheets that have something in them."""
    limits.check_size(len(data))
    try:
        _measure(data, remarks)
        return [grid for grid in _worksheets(data) if grid.rows]
    except Refusal:
        raise
    except Exception as error:  # zipfile and openpyxl let a damaged file raise nearly anything.
        raise NotAWorkbook from error


def skip_other_sheets(grids: list[Grid], chosen: Grid, remarks: Remarks) -> None:
    for grid in grids:
        if grid is not chosen and grid.title:
            remarks.add(WorksheetSkipped(excerpt(grid.title)))


def _measure(data: bytes, remarks: Remarks) -> None:
    """Counts the XML of every part, whatever its name, as openpyxl puts no bound on its work."""
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise limits.FileTooComplex
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.UNPACKED_MEGABYTES * limits.MEGABYTE:
            raise limits.UnpacksTooBig
        if any(part.compress_type not in _COMPRESSIONS for part in parts):
            raise NotAWorkbook
        # A part may lie about its size, and only a read of stated length stops in time.
        contents = [archive.open(part).read(part.file_size) for part in parts]
    if sum(content.count(b"=") for content in contents) > limits.XML_ATTRIBUTES:
        raise limits.FileTooComplex
    survey = _Survey(remarks)
    for content in contents:
        parser = XMLParser(target=survey, forbid_dtd=True)
        with suppress(ParseError):  # A picture. If openpyxl needs the part, it stops there too.
            for at in range(0, len(content), _LONGEST_TAG):
                parser.feed(content[at : at + _LONGEST_TAG])
                if at and parser.parser.CurrentByteIndex <= at:
                    raise limits.FileTooComplex


class _Survey:
    """A parser's target that counts, and keeps only the cell that it is in."""

    def __init__(self, remarks: Remarks) -> None:
        self._remarks = remarks
        self._cost = self._worksheets = 0
        self._cell: dict[str, str] = {}
        self._held: dict[str, str] = {}
        self._open = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open = tag = tag.rpartition("}")[2]
        self._cost += 1 if tag in _CELL_ELEMENTS else _OTHER_ELEMENT_COST
        self._worksheets += tag == "sheet"
        if self._cost > limits.XML_ELEMENTS or self._worksheets > limits.WORKSHEETS:
            raise limits.FileTooComplex
        if tag == "c":
            self._cell, self._held = attributes, {}
        self._held[tag] = ""

    def data(self, text: str) -> None:
        self._held[self._open] = text

    def end(self, tag: str) -> None:
        self._open = ""
        if tag.endswith("}c") and (address := _ADDRESS.fullmatch(self._cell.get("r", ""))):
            if "f" in self._held and not self._held.get("v") and self._cell.get("t") != "str":
                self._remarks.add(FormulaWithoutValue(address[0]))
            if "v" in self._held or "is" in self._held:
                _check_place(address[1], int(address[2]))


def _check_place(letters: str, row: int) -> None:
    if row > limits.ROWS:
        raise limits.TooManyRows
    if reduce(lambda column, letter: 26 * column + ord(letter) - 64, letters, 0) > limits.COLUMNS:
        raise limits.TooManyColumns


def _worksheets(data: bytes) -> Iterator[Grid]:
    from openpyxl import load_workbook  # Large, and most processes never meet a workbook.

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    characters = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        records: list[list[str]] = []
        for row in sheet.iter_rows(1, limits.ROWS, 1, limits.COLUMNS, values_only=True):
            records.append([] if row.count(None) == len(row) else list(map(_cell_text, row)))
            characters += sum(map(len, records[-1]))
            if characters > limits.TEXT_CHARACTERS:
                raise limits.FileTooComplex
        yield Grid(rows_of(records), sheet.title)


def _cell_text(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    return "" if value is None else str(value)
