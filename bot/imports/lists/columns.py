"""Complications in columns: a text, and perhaps the rolls that give it or a weight."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from bot.imports.grid import Grid, Row, check_width, is_total
from bot.imports.lists.odds import Ranged, weigh
from bot.imports.remarks import ColumnSkipped, LineSkipped, Remark, Remarks, excerpt
from bot.rules.exploration.state import COMPLICATION, COMPLICATIONS, WEIGHT, Complication
from bot.rules.typed.names import fold
from bot.rules.typed.reading import NotANumber, plain_signs, read_number
from bot.rules.typed.vocabulary import DIE_LETTER, Words
from bot.rules.values import Refusal, Value

_HEADERS = Words("list headers")
_TEXT = re.compile(_HEADERS.pattern("text"))
_ROLL = re.compile(_HEADERS.pattern("roll"))
_WEIGHT = re.compile(_HEADERS.pattern("weight") + "[ ,(%)]*|%")
_FORMULA = re.compile(
    rf"(?<!\w)[0-9]{{0,2}}{DIE_LETTER}(?:[0-9]{{1,4}}|%)"
    rf"(?: ?[+-] ?(?:[0-9]|{DIE_LETTER}){{1,7}})*(?!\w)"
)
_RANGE = re.compile(r"([0-9]{1,4})(?:\.0)?(?: ?(?:-|\.\.) ?([0-9]{1,4}))?[.)]?")
_DATE = re.compile(
    r"[0-9]{1,4}([-./])(?:[^\W\d]{3,4}\.?|[0-9]{1,2}\1[0-9]{1,4})|[^\W\d]{3}[-.][0-9]{2}"
)


class BadRange(Refusal):
    row: int
    text: str


class RangeBecameDate(Refusal):
    row: int
    text: str


class BadWeight(Refusal):
    row: int
    text: str
    most: int = WEIGHT.most


class NumbersReadAsWeights(Remark):
    pass


class Layout(Value):
    texts: tuple[int, ...]
    roll: int | None = None
    weight: int | None = None
    header: Row | None = None
    first_row: int = 1


def read_range(text: str) -> tuple[int, int] | None:
    match = _RANGE.fullmatch(plain_signs(text)) if len(text) < 20 else None
    if match is None:
        return None
    # Percentile tables write 100 as 00.
    low, high = (100 if bound == "00" else int(bound) for bound in (match[1], match[2] or match[1]))
    return (low, high) if low <= high else None


def read_formula(heading: str) -> str:
    """The dice that a heading names, as in `Complications (2d6)`."""
    match = _FORMULA.search(fold(heading))
    return match[0] if match else ""


def is_heading(line: str) -> bool:
    words = _FORMULA.sub("", fold(line)).strip(" ()*")
    return line.startswith(("# ", "##")) or line.endswith(":") or bool(_TEXT.fullmatch(words))


def find_layout(grid: Grid) -> Layout | None:
    """The columns, by their headers or else by what is in them. None if this is no table."""
    return _by_header(grid.rows) or _by_content(grid.rows)


def _by_header(rows: Sequence[Row]) -> Layout | None:
    for row, below in zip_longest(rows[:10], rows[1:11]):
        if below and _names_text_and_odds(below) and not _names_text_and_odds(row):
            continue  # A heading over the headers.
        headers = _headers_in(row)
        texts = tuple(at for at, header in enumerate(headers) if _TEXT.fullmatch(header))
        rolls = [at for at, cell in enumerate(headers) if _is_roll_header(cell)]
        weights = [at for at, header in enumerate(headers) if _WEIGHT.fullmatch(header)]
        others = [at for at, header in enumerate(headers) if header and at not in rolls + weights]
        if (rolls or weights) and len(others) == 1:
            texts = tuple(others)
        if texts and sum(map(bool, headers)) > 1:
            roll, weight = next(iter(rolls), None), next(iter(weights), None)
            return Layout(texts, roll, weight, row, row.number + 1)
    return None


def _headers_in(row: Row) -> list[str]:
    return [fold(cell).strip(" :*") for cell in row.cells]


def _names_text_and_odds(row: Row) -> bool:
    headers = _headers_in(row)
    odds = any(_WEIGHT.fullmatch(header) or _is_roll_header(header) for header in headers)
    return odds and any(map(_TEXT.fullmatch, headers))


def _is_roll_header(header: str) -> bool:
    words = _FORMULA.sub("", header).strip(" ()")
    return bool(header) and (not words or bool(_ROLL.fullmatch(words)))


def _by_content(rows: Sequence[Row]) -> Layout | None:
    first = next((at for at, row in enumerate(rows) if any(map(_is_odds, row.cells))), len(rows))
    body = rows[first:]
    if not body or 2 * len(body) < len(rows) or any(len(row.cells) < 2 for row in body):
        return None
    width = max(len(row.cells) for row in body)
    left = min(next(at for at, cell in enumerate(row.cells) if cell) for row in body)
    for column in (left, width - 1):
        if all(_is_odds(row.cell(column)) for row in body):
            texts = tuple(at for at in range(left, width) if at != column)
            numbers = [row.cell(column) for row in body]
            counted = numbers == [str(number) for number in range(1, len(body) + 1)]
            distinct = column == left and len(set(numbers)) == len(numbers)
            if counted or distinct or not all(map(str.isdigit, numbers)):
                return Layout(texts, roll=column, first_row=body[0].number)
            return Layout(texts, weight=column, first_row=body[0].number)
    return None


def _is_odds(cell: str) -> bool:
    return bool(read_range(cell) or _DATE.fullmatch(cell))


def read_columns(grid: Grid, layout: Layout, remarks: Remarks) -> list[Complication]:
    grid.check_quotes()
    check_width(grid)
    texts: dict[Row, str] = {}
    for row in grid.rows:
        if layout.header and row.cells == layout.header.cells:
            continue
        text = _text_of(row, layout)
        sums_up = layout.weight is not None and row is grid.rows[-1] and is_total(text)
        if row.number >= layout.first_row and text and not sums_up:
            texts[row] = text
        else:
            remarks.add(LineSkipped(row.number, excerpt(row.text)))
    COMPLICATIONS.count(len(texts))
    for at, header in enumerate(layout.header.cells if layout.header else ()):
        if header and at not in (*layout.texts, layout.roll, layout.weight):
            remarks.add(ColumnSkipped(excerpt(header)))
    if layout.roll is not None and layout.weight is None:
        rows = [Ranged(*_range_in(row, layout.roll), text) for row, text in texts.items()]
        formula = read_formula(layout.header.cell(layout.roll)) if layout.header else ""
        return weigh(rows, formula, remarks)
    if layout.weight is not None and layout.header is None:
        remarks.add(NumbersReadAsWeights())
    return [
        Complication(remarks.shorten(text, COMPLICATION, multiline=True), _weight_in(row, layout))
        for row, text in texts.items()
    ]


def _text_of(row: Row, layout: Layout) -> str:
    parts = [row.cell(at) for at in layout.texts if row.cell(at)]
    if layout.header is None:
        return ", ".join(parts)
    # Cells past the last header are the rest of a text whose commas were not quoted.
    rest = row.cells[len(layout.header.cells) :]
    return ", ".join(filter(None, [": ".join(parts), *rest]))


def _range_in(row: Row, column: int) -> tuple[int, int]:
    cell = row.cell(column)
    if bounds := read_range(cell):
        return bounds
    raise (RangeBecameDate if _DATE.fullmatch(cell) else BadRange)(row.number, excerpt(cell))


def _weight_in(row: Row, layout: Layout) -> int:
    cell = "" if layout.weight is None else row.cell(layout.weight)
    try:
        weight = read_number(cell.removesuffix("%") or "1")
    except NotANumber:
        raise BadWeight(row.number, excerpt(cell)) from None
    if WEIGHT.clamp(weight) != weight:
        raise BadWeight(row.number, excerpt(cell))
    return weight
