"""A GM's complications, from a file of any supported kind or pasted into a command."""

from bot.imports.documents import is_json, parse_json, read_text
from bot.imports.grid import Grid, split_grids
from bot.imports.limits import TEXT_CHARACTERS, FileTooComplex
from bot.imports.lists.columns import find_layout, read_columns
from bot.imports.lists.lines import read_lines, split_pasted
from bot.imports.lists.odds import Ranged, weigh
from bot.imports.markup import plain_text
from bot.imports.node import Node
from bot.imports.remarks import Remark, Remarks, Shortened, excerpt
from bot.imports.text import NotText
from bot.imports.workbook import is_workbook, read_workbook, skip_other_sheets
from bot.rules.caps import TYPED_LIST
from bot.rules.exploration.state import COMPLICATION, Complication
from bot.rules.values import Refusal, Value

_TEXT_KEYS = ("name", "description", "text")


class NotAComplicationList(Refusal):
    pass


class NoComplicationsFound(Refusal):
    pass


class ImportedComplications(Value):
    complications: tuple[Complication, ...]
    remarks: tuple[Remark, ...] = ()


class LinkSkipped(Remark):
    name: str


class ResultSkipped(Remark):
    """It has no text or no range."""

    position: int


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


def read_pasted(text: str, *, by_line: bool = False) -> ImportedComplications:
    """One complication, or several that are numbered, bulleted or parted by semicolons.

    `by_line` is for a field that takes line breaks, where nothing else parts them.
    """
    text = TYPED_LIST.text(text, multiline=True)
    lines = text.splitlines() if by_line else split_pasted(text)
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


def is_roll_table(document: Node) -> bool:
    return "results" in document and (
        "formula" in document or any("range" in result for result in document["results"])
    )


def read_roll_table(table: Node, remarks: Remarks) -> list[Complication]:
    written = (result[key].text for result in table["results"] for key in _TEXT_KEYS)
    if sum(map(len, written)) > TEXT_CHARACTERS:
        raise FileTooComplex
    texts: dict[tuple[int, int], list[str]] = {}
    for position, result in enumerate(table["results"], start=1):
        text = _text_of(result)
        bounds = [bound.number for bound in result["range"]]
        if _links_to_a_table(result):
            remarks.add(LinkSkipped(excerpt(text)))
        elif text and len(bounds) == 2 and bounds[0] is not None and bounds[1] is not None:
            # Foundry draws together all the results that share a range.
            texts.setdefault((bounds[0], bounds[1]), []).append(text)
        else:
            remarks.add(ResultSkipped(position))
    rows = [Ranged(low, high, "\n".join(parts)) for (low, high), parts in texts.items()]
    return weigh(rows, table["formula"].word, remarks)


def _text_of(result: Node) -> str:
    name = plain_text(result["name"].text)
    description = plain_text(result["description"].text or result["text"].text)
    if name and not description.startswith(name):
        return f"{name}: {description}" if description else name
    return description


def _links_to_a_table(result: Node) -> bool:
    if result["type"].word in ("text", "0"):
        return False
    target = result["documentUuid"] or result["documentCollection"] or result["collection"]
    return "RollTable" in target.word or "tables" in target.word.rpartition(".")[2]
