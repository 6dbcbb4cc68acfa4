"""Random tables among the blocks of a Markdown file, and one written as Markdown."""

import itertools
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from bot.imports.grid import Row
from bot.imports.limits import COLUMNS, ROWS, TooManyColumns, TooManyRows
from bot.imports.lists.columns import read_rows
from bot.imports.lists.found import DiceTable, TableSkipped, tried
from bot.imports.lists.layout import HEADERS
from bot.imports.lists.lines import find_lists, read_listing
from bot.imports.lists.paragraphs import has_lines, lines_of
from bot.imports.lists.rolls import read_rolls
from bot.imports.markdown import Block, Box, Shape, escaped
from bot.imports.remarks import Remarks
from bot.rules.exploration.state import Complication
from bot.rules.typed.vocabulary import WORDS
from bot.rules.values import Language

__all__ = ["DiceTable", "dice_tables", "listed", "rejoined", "tables_among", "write_table"]

_CAPTION_LINES = 3


def dice_tables(block: Block, heading: str, remarks: Remarks) -> list[DiceTable]:
    """What a table holds, if it is rolled on. One that cannot be read gets a remark.

    `heading` is the text above it. Its first line names the table, and any may name the dice.
    """
    return _remarked(_tables_in(block, heading, remarks, only_dice=True), remarks)


def listed(
    blocks: Sequence[Block], heading: str, remarks: Remarks
) -> tuple[list[DiceTable], list[Block]]:
    """The tables and lists of a section that is known to hold complications, and its prose."""
    tables, prose = tables_among(blocks, heading, remarks)
    return _remarked(tables, remarks), prose


def write_table(complications: Sequence[Complication], language: Language, header: str = "") -> str:
    """With one die that has a face for each share of the odds, so that no weight is reduced."""
    ends = list(itertools.accumulate(one.weight for one in complications))
    die = f"{WORDS.shown('die', language)}{ends[-1] if ends else 1}"
    header = header or HEADERS.shown("text", language).capitalize()
    lines = [f"| {die} | {header} |", "|---|---|"]
    for one, end in zip(complications, ends, strict=True):
        rolls = f"{end - one.weight + 1}–{end}" if one.weight > 1 else end
        lines.append(f"| {rolls} | {escaped(one.text)} |")
    return "\n".join(lines)


def rejoined(blocks: Sequence[Block]) -> list[Block]:
    """With a table that runs on over a page or a column, under the same headers, as one block."""
    runs: list[list[Block]] = []
    for block in blocks:
        if runs and _runs_on(runs[-1][-1], block):
            runs[-1].append(block)
        else:
            runs.append([block])
    return [
        first.but(rows=(*first.rows, *(row for one in rest for row in one.rows[1:])))
        for first, *rest in runs
    ]


def _runs_on(above: Block, block: Block) -> bool:
    if len(above.rows) < 2 or len(block.rows) < 2 or above.rows[0] != block.rows[0]:
        return False
    last, following = read_rolls(above.rows[-1][0]), read_rolls(block.rows[1][0])
    return bool(last and following and last[-1][1] < following[0][0])


def tables_among(
    blocks: Sequence[Block], heading: str, remarks: Remarks, flush: Collection[int] | None = None
) -> tuple[list[DiceTable], list[Block]]:
    """As `listed`, but each table's remarks stay with it. `flush` is for a file of lists alone."""
    tables: list[DiceTable] = []
    prose: list[Block] = []
    above = heading
    for is_table, group in itertools.groupby(rejoined(blocks), lambda block: bool(block.rows)):
        run = list(group)
        if is_table:
            for block in run:
                found = _tables_in(block, above, remarks)
                found = [one for one in found if flush is not None or not one.doubtful]
                tables += found
                prose += [] if found else [block]
            continue
        used = set[int]()
        for listing in find_lists(lines_of(run, flush)):
            first = listing.items[0].number if listing.items else 0
            read = partial(read_listing, listing, heading)
            if listing.is_marked and (found := tried(read, first, heading, remarks)):
                tables += found
                used.update(range(first, listing.last_line + 1))
        rest = [one for one in run if not (has_lines(one) and used.intersection(_span(one)))]
        prose += rest
        above = "\n".join(_caption(rest[-_CAPTION_LINES:], heading))
    return tables, prose


def _span(block: Block) -> range:
    return range(block.line, block.line + block.text.count("\n") + 1 + (block.shape is Shape.CODE))


def _caption(above: Sequence[Block], heading: str) -> Iterator[str]:
    """The name first, and then the nearest text, which is likeliest to name the dice."""
    titles = (one.text for one in reversed(above) if one.shape is Shape.HEADING or _is_bold(one))
    yield next(titles, heading.partition("\n")[0]).rstrip(":")
    yield from (one.text for one in reversed(above))
    yield heading


def _is_bold(block: Block) -> bool:
    return block.bold and block.lead == block.text and not block.text.endswith(".")


def _remarked(tables: list[DiceTable], remarks: Remarks) -> list[DiceTable]:
    for remark in (remark for table in tables for remark in table.remarks):
        remarks.add(remark)
    return tables


def _tables_in(
    block: Block, heading: str, remarks: Remarks, *, only_dice: bool = False
) -> list[DiceTable]:
    if not block.rows or block.box is Box.STATS:
        return []
    if len(block.rows) > ROWS or len(block.rows[0]) > COLUMNS:
        why = TooManyRows() if len(block.rows) > ROWS else TooManyColumns()
        remarks.add(TableSkipped(block.line, why))
        return []
    # The table's second line is the rule under its headers.
    rows = (Row(block.line + at + bool(at), cells) for at, cells in enumerate(block.rows))
    return read_rows(
        [row for row in rows if any(row.cells)],
        block.line,
        heading,
        remarks,
        only_dice=only_dice,
        ruled=True,
    )
