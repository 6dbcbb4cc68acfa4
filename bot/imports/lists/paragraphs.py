"""Markdown's paragraphs and list items as the lines of a list."""

from collections.abc import Collection, Iterator, Sequence

from bot.imports.lists.lines import Line, read_line
from bot.imports.lists.rolls import read_rolls
from bot.imports.markdown import Block, Box, Shape

_TEXT_CODE = ("", "text", "txt", "plain", "plaintext", "md", "markdown")


def has_lines(block: Block) -> bool:
    is_script = block.shape is Shape.CODE and block.marker not in _TEXT_CODE
    return bool(block.text) and block.box is not Box.STATS and not is_script


def lines_of(blocks: Sequence[Block], flush: Collection[int] | None = None) -> list[Line]:
    """`flush` is for a file that may have an entry on each line: those that start at the margin."""
    blocks = [block for block in blocks if has_lines(block)]
    grouped = _is_grouped(blocks)
    lines: list[Line] = []
    for block in blocks:
        if grouped and block.depth == 1:
            lines.append(Line(block.line, block.text, apart=True, caption=True))
            continue
        block = block.but(depth=block.depth - 1) if grouped and block.depth else block
        lines += _lines_in(block, lines[-1].number if lines else -1, flush)
    return lines


def _is_grouped(blocks: Sequence[Block]) -> bool:
    """Whether the outer bullets only name the lists under them, as `Day` and `Night` do."""
    items = [block for block in blocks if block.shape is Shape.ITEM]
    outer = [at for at, item in enumerate(items) if item.depth == 1]
    return bool(outer) and all(
        not (items[at].marker or read_line(0, items[at].text).ranged)
        and [below.depth for below in items[at + 1 : at + 3]] == [2, 2]
        and (items[at].text.endswith(":") or read_line(0, _numbered(items[at + 1])).marked)
        for at in outer
    )


def _numbered(block: Block) -> str:
    first = block.text.partition("\n")[0]
    return f"{block.marker}. {first}" if block.shape is Shape.ITEM and block.marker else first


def _lines_in(block: Block, above: int, flush: Collection[int] | None) -> Iterator[Line]:
    is_item, is_heading = block.shape is Shape.ITEM, block.shape is Shape.HEADING
    depth = 0 if is_heading else block.depth
    number = block.line + (block.shape is Shape.CODE)
    line = read_line(number, _numbered(block))
    titled = is_heading or (block.bold and block.lead == block.text)
    stressed = bool(line.ranged and read_rolls(block.lead.rstrip(" -–—")))
    if line.text:
        yield line.but(
            bulleted=line.bulleted or (is_item and not block.marker),
            marked=line.marked or stressed,
            continues=depth > is_item,
            apart=flush is None or number != above + 1,
            caption=not (is_item or line.listed) and (line.caption or titled),
        )
    for at, text in enumerate(block.text.split("\n")[1:], start=number + 1):
        if (line := read_line(at, text)).text:
            opens = line.listed if not depth else line.marked and depth == is_item
            yield line.but(continues=not (opens or at in (flush or ())))
