"""The lists and tables in a whole file of text or Markdown."""

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import partial

from bot.imports.lists.found import MOST_TABLES, DiceTable, tried
from bot.imports.lists.lines import Line, find_lists, read_line, read_listing
from bot.imports.lists.paragraphs import has_lines, lines_of
from bot.imports.lists.tables import tables_among
from bot.imports.markdown import Block, Shape, read_markdown
from bot.imports.markup import without_enrichers
from bot.imports.remarks import LineSkipped, Remark, Remarks, excerpt
from bot.rules.values import Value

_ABOVE_A_ROLL = re.compile(r"^>(?==?[0-9])", re.MULTILINE)
"""As in `>6 Bats`, which is no quotation."""
_WRAPPED_AT = 60
_MOST_NAMED = 3
_FULL_STOPS = (".", "!", "?", "…")


class TextSkipped(Remark):
    line: int
    text: str
    more: int


class Notes(Value):
    title: str
    blocks: Sequence[Block]
    flush: frozenset[int]
    """The lines inside blocks that start at the margin, and so may be entries of their own."""

    @property
    def is_plain(self) -> bool:
        """Nothing in it shows that it was meant as Markdown."""
        return all(one.shape is Shape.PARAGRAPH and not one.lead for one in self.blocks)


def read_notes(text: str) -> Notes:
    lines = _ABOVE_A_ROLL.sub(r"\\>", without_enrichers(text)).split("\n")
    # A list often has an entry on each line, which Markdown would run together.
    document = read_markdown("\n".join(f"{line}  " if line else "" for line in lines))
    flush = {
        number
        for number, (above, line) in enumerate(itertools.pairwise(["", *lines]), start=1)
        if line[:1].strip() and not _is_wrapped(above, line)
    }
    starts = {block.line for block in document.blocks}
    return Notes(document.title, document.blocks, frozenset(flush - starts))


def _is_wrapped(above: str, line: str) -> bool:
    return len(above) >= _WRAPPED_AT and not above.endswith(_FULL_STOPS) and line[0].islower()


def tables_in_notes(notes: Notes, remarks: Remarks) -> list[DiceTable]:
    """Bare lines are a list only in a file that has no other."""
    sections = list(_sections(notes))
    tables: list[DiceTable] = []
    prose: list[Block] = []
    unread = Remarks()
    for heading, blocks in sections:
        if sum(table.rolled for table in tables) <= MOST_TABLES:
            found, rest = tables_among(blocks, heading, unread, notes.flush)
            tables += found
            prose += filter(has_lines, rest)
    for remark in unread.all():
        remarks.add(remark)
    if not tables and not unread.all():
        return _bare_lists(sections, notes, remarks)
    if len(tables) == 1:
        lines = [*lines_of(prose, notes.flush), *_above(tables[0], notes)]
        unnamed = {one.number: one for one in lines if one.text.rstrip(":") != tables[0].name}
        skip([unnamed[number] for number in sorted(unnamed)], remarks)
    return tables


def _above(table: DiceTable, notes: Notes) -> list[Line]:
    """The lines over a list that are in the same paragraph."""
    begun = [block for block in notes.blocks if block.line < table.line][-1:]
    return [
        line
        for line in lines_of(begun, notes.flush)
        if line.number < table.line and begun[0].shape is not Shape.HEADING
    ]


def _sections(notes: Notes) -> Iterator[tuple[str, list[Block]]]:
    """Each with its heading, and under that those of its parents."""
    entries = _numbered_headings(notes.blocks)
    path: list[Block] = []
    blocks: list[Block] = []
    for block in (*notes.blocks, Block(Shape.HEADING, 0)):
        if block.shape is not Shape.HEADING or block.line in entries:
            blocks.append(block)
            continue
        if blocks:
            yield "\n".join([*(one.text for one in reversed(path)), notes.title]), blocks
        path, blocks = [*(one for one in path if one.depth < block.depth), block], []


def _numbered_headings(blocks: Sequence[Block]) -> set[int]:
    """Headings such as `### 1–2. Bats` are the entries, unless there are tables under them."""
    if any(block.rows or (block.shape is Shape.ITEM and block.marker) for block in blocks):
        return set()
    headings = [block for block in blocks if block.shape is Shape.HEADING]
    numbered = {one.line for one in headings if read_line(one.line, one.text).marked}
    bulleted = any(block.shape is Shape.ITEM for block in blocks)
    return numbered if len(numbered) > 1 and not bulleted else set()


def _bare_lists(
    sections: Sequence[tuple[str, Sequence[Block]]], notes: Notes, remarks: Remarks
) -> list[DiceTable]:
    tables: list[DiceTable] = []
    for heading, blocks in sections[: MOST_TABLES + 1]:
        lines = lines_of(blocks, notes.flush)
        first = _lead_in(lines)
        skip(lines[:first], remarks)
        tables += tables_in_lines(lines[first:], heading, remarks)
    return tables


def _lead_in(lines: Sequence[Line]) -> int:
    """How many lines are sentences that stand apart above a list of phrases."""
    last = max((at for at, line in enumerate(lines) if line.apart), default=0)
    phrases = len(lines) - last > 1 and not any(
        one.text.endswith(_FULL_STOPS) for one in lines[last:]
    )
    return last if phrases and all(one.text.endswith(_FULL_STOPS) for one in lines[:last]) else 0


def tables_in_lines(lines: Sequence[Line], heading: str, remarks: Remarks) -> list[DiceTable]:
    tables: list[DiceTable] = []
    for listing in find_lists(lines):
        skip([*listing.above, *listing.below], remarks)
        if listing.items:
            read = partial(read_listing, listing, heading)
            tables += tried(read, listing.items[0].number, heading, remarks)
    return tables


def skip(lines: Sequence[Line], remarks: Remarks) -> None:
    if len(lines) > _MOST_NAMED:
        remarks.add(TextSkipped(lines[0].number, excerpt(lines[0].text), len(lines) - 1))
        return
    for line in lines:
        remarks.add(LineSkipped(line.number, excerpt(line.text)))
