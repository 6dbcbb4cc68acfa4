"""Complications in columns: a text, and perhaps the rolls that give it or a weight."""

from collections.abc import Sequence
from functools import partial

from bot.imports.grid import Row, is_total
from bot.imports.lists.found import DiceTable, tried
from bot.imports.lists.layout import (
    DATE,
    Layout,
    Part,
    find_layouts,
    has_dice,
    is_blank,
    names_a_list,
    names_the_subject,
    one_of,
    upright,
)
from bot.imports.lists.odds import Ranged, weigh
from bot.imports.lists.rolls import Rolls, formulas_in, read_rolls
from bot.imports.remarks import ColumnSkipped, LineSkipped, Remark, Remarks, excerpt
from bot.rules.exploration.state import COMPLICATION, COMPLICATIONS, WEIGHT, Complication
from bot.rules.typed.reading import NotANumber, read_number
from bot.rules.values import Refusal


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


def read_rows(
    rows: Sequence[Row],
    line: int,
    heading: str,
    remarks: Remarks,
    *,
    only_dice: bool = False,
    ruled: bool = False,
) -> list[DiceTable]:
    """`heading` is the text above, which may name the dice. `ruled` cells are surely meant."""
    rows = upright(rows)
    layouts = find_layouts(rows)
    if ruled and not layouts and rows and len(rows[0].cells) == 1:
        layouts = [Layout((Part((0,)),), rows[0] if rows[0].number == line else None, line + 1)]
    tables: list[DiceTable] = []
    for layout in layouts:
        if not only_dice or has_dice(rows, layout, heading):
            headed = layout.but(header=Row(0, ())) if ruled and not layout.header else layout
            found = tried(partial(_with_columns, rows, headed, heading), line, heading, remarks)
            above = [row for row in rows if row.number < layout.first_row and len(row.cells) > 1]
            doubtful = bool(above) and not layout.header and not has_dice(rows, layout, heading)
            tables += (table.but(doubtful=doubtful) for table in found)
    return tables


def _with_columns(rows: Sequence[Row], layout: Layout, heading: str) -> DiceTable:
    table, part = _read_columns(rows, layout, heading), layout.parts[0]
    headers = [layout.header.cell(at) for at in part.texts] if layout.header else []
    if (
        len(headers) < 2
        or len(layout.parts) > 1
        or not all(headers)
        or any(map(names_the_subject, headers))
    ):
        return table
    apart = (one_of(layout, part.but(texts=(at,)), at) for at in part.texts)
    columns = (_read_columns(rows, one, heading) for one in apart)
    return table.but(columns=tuple(one for one in columns if one.complications))


def _read_columns(rows: Sequence[Row], layout: Layout, heading: str) -> DiceTable:
    remarks, header, part = Remarks(), layout.header or Row(0, ()), layout.parts[0]
    entries = _entries(rows, layout, remarks)
    COMPLICATIONS.count(len(entries))
    used = {at for one in layout.parts for at in (*one.texts, one.roll, one.weight)}
    for at, cell in enumerate(header.cells):
        if cell and at not in used and not layout.column:
            remarks.add(ColumnSkipped(excerpt(cell)))
    if part.roll is not None and part.weight is None:
        ranged = [Ranged(_rolls_in(row, one.roll or 0), text) for row, one, text in entries]
        formula = next(iter(formulas_in(header.cell(part.roll))), "")
        above = [row.text for row in reversed(rows) if row.number < layout.first_row]
        complications = weigh(ranged, formula, remarks, "\n".join([*above, heading]))
    else:
        if part.weight is not None and layout.header is None:
            remarks.add(NumbersReadAsWeights())
        complications = [
            Complication(remarks.shorten(text, COMPLICATION, multiline=True), _weight_in(row, one))
            for row, one, text in entries
        ]
    rolled = part.roll is not None or part.weight is not None
    name, line, title = excerpt(layout.name), rows[0].number, _title_of(rows, layout)
    return DiceTable(
        name, line, tuple(complications), remarks.all(), layout.column, rolled=rolled, title=title
    )


def _title_of(rows: Sequence[Row], layout: Layout) -> str:
    above = (row for row in rows if row.number < layout.first_row and row != layout.header)
    titles = [row.text for row in above if sum(map(bool, row.cells)) == 1]
    headings = [title.lstrip("# ") for title in titles if title.startswith("#")]
    return excerpt(next(iter(headings[-1:] or titles), ""))


def _entries(rows: Sequence[Row], layout: Layout, remarks: Remarks) -> list[tuple[Row, Part, str]]:
    entries = []
    shares_rows = layout.column or len(layout.parts) > 1
    for part in layout.parts:
        for row in rows:
            if layout.header and row.cells == layout.header.cells:
                continue
            text = _text_of(row, part, layout)
            sums_up = part.weight is not None and row is rows[-1] and is_total(text)
            unrolled = (
                part.weight is None and part.roll is not None and is_blank(row.cell(part.roll))
            )
            if row.number >= layout.first_row and text and not (sums_up or unrolled):
                entries.append((row, part, text))
            elif row.number < layout.first_row or not shares_rows or len(row.cells) == 1:
                remarks.add(LineSkipped(row.number, excerpt(row.text)))
    return entries


def _text_of(row: Row, part: Part, layout: Layout) -> str:
    cells = {at: row.cell(at) for at in part.texts if row.cell(at)}
    if len(part.texts) > 1:
        cells = {at: cell for at, cell in cells.items() if not is_blank(cell)}
    if layout.header is None:
        return ", ".join(cells.values())
    text, notes = "", []
    for at, cell in cells.items():
        header = layout.header.cell(at)
        if text and header and not names_a_list(header):
            notes.append(f"{header}: {cell}")
        else:
            text = _joined(text, cell)
    text += f" ({'; '.join(notes)})" if notes else ""
    whole = layout.header.cells and len(layout.parts) == 1 and not layout.column
    # Cells past the last header are the rest of a text whose commas were not quoted.
    rest = row.cells[max(len(layout.header.cells), max(part.texts, default=0) + 1) :]
    return ", ".join(filter(None, [text, *(rest if whole else ())]))


def _joined(name: str, description: str) -> str:
    return f"{name}{'' if name[-1] in '.:!?…' else ':'} {description}" if name else description


def _rolls_in(row: Row, column: int) -> Rolls:
    cell = row.cell(column)
    if DATE.fullmatch(cell):
        raise RangeBecameDate(row.number, excerpt(cell))
    if rolls := read_rolls(cell):
        return rolls
    raise BadRange(row.number, excerpt(cell))


def _weight_in(row: Row, part: Part) -> int:
    cell = "" if part.weight is None else row.cell(part.weight)
    try:
        weight = read_number(cell.removesuffix("%") or "1")
    except NotANumber:
        raise BadWeight(row.number, excerpt(cell)) from None
    if WEIGHT.clamp(weight) != weight:
        raise BadWeight(row.number, excerpt(cell))
    return weight
