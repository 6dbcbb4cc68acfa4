"""Rows of cells from an XLSX workbook, which is measured before openpyxl may open it."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from functools import reduce
from xml.parsers import expat

from bot.imports import limits
from bot.imports.grid import Grid, rows_of
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.values import Refusal

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MOST_PARTS = 1000
_CELL_ELEMENTS = frozenset({"row", "c", "v", "f", "is", "si", "t"})
_OTHER_ELEMENT_COST = 8
"""openpyxl takes that much longer over a style or a name than over a cell."""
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
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise limits.FileTooComplex
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.UNPACKED_MEGABYTES * limits.MEGABYTE:
            raise limits.UnpacksTooBig
        survey = _Survey(remarks)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotAWorkbook
            with archive.open(part) as stream:
                # A part may lie about its size, and only a read of stated length stops in time.
                survey.read(stream.read(part.file_size))
    if survey.worksheets > limits.WORKSHEETS:
        raise limits.FileTooComplex


class _Survey:
    """One pass over the XML of every part, whatever its name, that builds nothing."""

    def __init__(self, remarks: Remarks) -> None:
        self.worksheets = 0
        self._remarks = remarks
        self._cost = 0
        self._attributes = 0
        self._address = ""
        self._awaits_value = False
        self._may_be_empty = False
        self._open = ""

    def read(self, part: bytes) -> None:
        self._attributes += part.count(b"=")
        if self._attributes > limits.XML_ATTRIBUTES:
            raise limits.FileTooComplex
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._characters
        parser.EndElementHandler = self._end
        parser.buffer_text = True
        try:
            parser.Parse(part, True)
        except expat.ExpatError:
            return  # A picture. If openpyxl needs the part, it stops at the same place.

    def _doctype(self, *_: object) -> None:
        """No spreadsheet program declares entities, and they can swell without bound."""
        raise NotAWorkbook

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open = tag = tag.rpartition(":")[2]
        self._cost += 1 if tag in _CELL_ELEMENTS else _OTHER_ELEMENT_COST
        if self._cost > limits.XML_ELEMENTS:
            raise limits.FileTooComplex
        if tag == "sheet":
            self.worksheets += 1
        elif tag == "c":
            self._address = attributes.get("r", "")
            self._may_be_empty = attributes.get("t") == "str"
        elif tag == "f":
            self._awaits_value = not self._may_be_empty
        elif tag in ("v", "is") and (address := _ADDRESS.fullmatch(self._address)):
            if int(address[2]) > limits.ROWS:
                raise limits.TooManyRows
            if _column_number(address[1]) > limits.COLUMNS:
                raise limits.TooManyColumns

    def _characters(self, _: str) -> None:
        if self._open == "v":
            self._awaits_value = False

    def _end(self, tag: str) -> None:
        self._open = ""
        if tag.rpartition(":")[2] == "c":
            if self._awaits_value and _ADDRESS.fullmatch(self._address):
                self._remarks.add(FormulaWithoutValue(self._address))
            self._address, self._awaits_value = "", False


def _column_number(letters: str) -> int:
    return reduce(lambda number, letter: 26 * number + ord(letter) - 64, letters, 0)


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
