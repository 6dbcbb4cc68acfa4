"""A list of complications as people write one: bare, bulleted or numbered."""

import itertools
import re
from collections.abc import Sequence

from bot.imports.lists.columns import is_heading, read_formula, read_range
from bot.imports.lists.odds import Ranged, weigh
from bot.imports.remarks import LineSkipped, Remark, Remarks, excerpt
from bot.rules.exploration.state import COMPLICATION, COMPLICATIONS, Complication
from bot.rules.typed.names import tidy
from bot.rules.values import Value

_BULLET = re.compile(r"(?:[-*+–—] |[•·▪◦●‣] ?|-(?=[^\W\d]))(?:\[[ xX]\] )?")
_RANGE = r"[0-9]{1,4}(?: ?(?:[-–—−]|\.\.) ?[0-9]{1,4})?"
_NUMBERED = re.compile(
    rf"\(?(?P<range>{_RANGE})(?:(?P<mark>[.):](?![0-9])| [-–—] ) ?| )(?P<text>.+)", re.DOTALL
)
_INLINE_NUMBER = re.compile(rf"(?<!\S)({_RANGE})([.):]?) (?=\S)")
_DECORATION = re.compile(r"[-=_*~`,; ]*|```\w*")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


class LineNotNumbered(Remark):
    text: str


class _Line(Value):
    number: int
    text: str
    ending: str
    """A comma or semicolon, which is kept only if the text runs on to the next line."""
    indented: bool
    bulleted: bool
    ranged: Ranged | None = None
    marked: bool = False
    """Whether its number is surely a row's number, and not a count as in `3 goblins`."""


def read_lines(lines: Sequence[str], remarks: Remarks) -> list[Complication]:
    read = [
        _read_line(number, line)
        for number, line in enumerate(lines, start=1)
        if not _DECORATION.fullmatch(tidy(line))
    ]
    rows_at = _numbered_lines(read) if _is_numbered(read) else set()
    read = [line if line.number in rows_at else line.but(ranged=None) for line in read]
    items, formula = _items(read, remarks)
    COMPLICATIONS.count(len(items))
    rows = [item.ranged for item in items if item.ranged]
    # Numbers that only count the lines, such as Markdown's `1. 1. 1.`, say nothing of odds.
    if len(rows) == len(items) and (formula or any(row.low != row.high for row in rows)):
        return weigh(rows, formula, remarks)
    complications = []
    for item in items:
        if rows and not item.ranged:
            remarks.add(LineNotNumbered(excerpt(item.text)))
        row = item.ranged or Ranged(1, 1, item.text)
        text = remarks.shorten(row.text, COMPLICATION, multiline=True)
        complications.append(Complication(text, row.high - row.low + 1))
    return complications


def _read_line(number: int, line: str) -> _Line:
    text = tidy(line).rstrip(",; ")
    if (quoted := _QUOTED.fullmatch(text)) and quoted[1].strip():
        text = quoted[1].replace('""', '"').strip()
    bullet = _BULLET.match(text)
    text = text[bullet.end() if bullet else 0 :] or text
    match = _NUMBERED.fullmatch(text)
    bounds = read_range(match["range"]) if match else None
    ending = line.rstrip()[-1] if line.rstrip().endswith((",", ";")) else ""
    read = _Line(number, text, ending, line[:1].isspace(), bool(bullet))
    if not match or not bounds:
        return read
    marked = bool(match["mark"]) or (bounds[0] != bounds[1] and not match["text"][0].islower())
    return read.but(ranged=Ranged(*bounds, match["text"]), marked=marked)


def _is_numbered(lines: Sequence[_Line]) -> bool:
    rows = [line.ranged for line in lines if line.ranged]
    if any(line.marked for line in lines):
        return True
    in_step = all(later.low == row.high + 1 for row, later in itertools.pairwise(rows))
    from_one = bool(rows) and (rows[0].low == 1 or bool(read_formula(lines[0].text)))
    return len(rows) > 1 and 2 * len(rows) >= len(lines) and in_step and from_one


def _numbered_lines(lines: Sequence[_Line]) -> set[int]:
    """A bare number is a row's only if every item has a number, and it does not read as a count."""
    marked = {line.number for line in lines if line.marked}
    items, formula = _items(lines, Remarks())
    rows = [(item, item.ranged) for item in items if item.ranged]
    if len(rows) < len(items):
        return marked
    if not (marked or formula) and all(row.text[0].islower() for _, row in rows):
        above = (line for line in lines if line.number < items[0].number)
        if not all(is_heading(line.text) for line in above):
            return marked
    found = set[int]()
    expected = 1
    for at, (item, row) in enumerate(rows):
        leads = at == 0 and any(later.low == row.high + 1 for _, later in rows[1:2])
        if item.marked or not row.text[0].islower() or row.low == expected or leads:
            found.add(item.number)
            expected = row.high + 1
    return found


def _items(lines: Sequence[_Line], remarks: Remarks) -> tuple[list[_Line], str]:
    """The lines less their headings and with wrapped ones joined, and the dice in a heading."""
    listed = [line.number for line in lines if line.ranged or line.bulleted]
    has_title = len(listed) > 1 and 2 * len(listed) >= len(lines)
    items: list[_Line] = []
    formula = ""
    for line in lines:
        plain = not (line.ranged or line.bulleted)
        above = has_title and line.number < listed[0]
        if plain and len(lines) > 1 and (above or is_heading(line.text)):
            formula = formula or read_formula(line.text)
            remarks.add(LineSkipped(line.number, excerpt(line.text)))
        elif plain and listed and items and line.indented and not items[-1].indented:
            last = items[-1]
            rest = f"{last.ending} {line.text}"
            ranged = last.ranged and last.ranged.but(text=last.ranged.text + rest)
            items[-1] = last.but(text=last.text + rest, ranged=ranged, ending=line.ending)
        else:
            items.append(line)
    return items, formula


def split_pasted(text: str) -> list[str]:
    """A command's option holds no line breaks, so a pasted list arrives as one line."""
    if "\n" in text:
        return text.splitlines()
    cuts = _numbering(text)
    if len(cuts) > 1:
        return [text[start:end] for start, end in itertools.pairwise([0, *cuts, len(text)])]
    if bullet := re.match(r"[-*•] ", text):
        return re.split(rf"; ?| (?={re.escape(bullet[0])})", text)
    return re.split(r"[;•](?![^()]{0,100}\)) *", text)


def _numbering(text: str) -> list[int]:
    """Where the numbers stand that count on from 1, written alike: `1. Bats 2. Rats`."""
    cuts: list[int] = []
    expected, style = 1, ""
    for number in _INLINE_NUMBER.finditer(text):
        bounds = read_range(number[1])
        opens = not cuts and (number.start() == 0 or text[: number.start()].endswith(": "))
        follows = cuts and number[2] == style and (style or not text[number.end()].islower())
        if bounds and bounds[0] == expected and (opens or follows):
            cuts.append(number.start())
            expected, style = bounds[1] + 1, number[2]
    return cuts
