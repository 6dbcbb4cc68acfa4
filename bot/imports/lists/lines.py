"""A list of complications as people write one: bare, bulleted or numbered."""

import itertools
import re
from collections.abc import Sequence

from bot.imports.lists.found import DiceTable
from bot.imports.lists.layout import names_a_list
from bot.imports.lists.odds import Ranged, weigh
from bot.imports.lists.rolls import OR_BEYOND, formulas_in, is_one_roll, read_rolls
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.exploration.state import COMPLICATION, COMPLICATIONS, Complication
from bot.rules.typed.names import tidy
from bot.rules.values import Value

_BULLET = re.compile(r"(?:[-*+–—] |[•·▪◦●‣] ?|-(?=[^\W\d]))?(?:\[[ xX]\] )?")
_SPAN = r"[0-9]{1,4}(?: ?(?:[-–—−‒]|--|\.\.) ?[0-9]{1,4})?"
_OPEN = rf"[0-9]{{1,4}}(?:\+| {OR_BEYOND})|[≤≥<>]=? ?[0-9]{{1,4}}"
_ROLLS = rf"[0-9]{{1,2}}(?:, ?[0-9]{{1,2}}){{1,5}}|{_OPEN}|{_SPAN}"
_NUMBERED = re.compile(
    rf"[(\[]?(?P<rolls>{_ROLLS})"
    r"(?:(?:(?P<mark>[.)\]:]{1,2}(?![0-9])| [-–—|] ) ?| )(?P<text>.+)|[.):]?)",
    re.DOTALL,
)
_INLINE_NUMBER = re.compile(rf"(?<!\S)({_ROLLS})([.):]?) (?=\S)")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


class LineNotNumbered(Remark):
    text: str


class Line(Value):
    number: int
    text: str
    ending: str = ""
    """A comma or semicolon, which is kept only if the text runs on to the next line."""
    bulleted: bool = False
    ranged: Ranged | None = None
    marked: bool = False
    """Whether its number is surely a row's number, and not a count as in `3 goblins`."""
    continues: bool = False
    """It is indented under the line above, or is a later line of the same item."""
    apart: bool = False
    """It opens a paragraph that stands apart from the line above."""
    caption: bool = False

    @property
    def listed(self) -> bool:
        return self.bulleted or self.ranged is not None

    @property
    def rolls_alone(self) -> bool:
        """Its text is on the lines below."""
        return self.ranged is not None and not self.ranged.text


class Listing(Value):
    """A list with the prose above and below it."""

    items: Sequence[Line]
    above: Sequence[Line] = ()
    below: Sequence[Line] = ()
    last_line: int = 0
    """Of its last item."""

    @property
    def is_marked(self) -> bool:
        """Whether it is surely a list, and no prose."""
        return 4 * sum(item.listed for item in self.items) > 3 * len(self.items)


def read_line(number: int, line: str) -> Line:
    text = tidy(line).rstrip(",; ") if line.strip("-=_*~`,; \t") else ""
    if (quoted := _QUOTED.fullmatch(text)) and quoted[1].strip():
        text = quoted[1].replace('""', '"').strip()
    bullet = _BULLET.match(text)
    cut = bullet.end() if bullet else 0
    text = text[cut:] or text
    ending = line.rstrip()[-1] if line.rstrip().endswith((",", ";")) else ""
    read = Line(number, text, ending, bulleted=cut > 0)
    match = _NUMBERED.fullmatch(text)
    if not match or not (rolls := read_rolls(match["rolls"])):
        return read.but(caption=not cut and (text.endswith(":") or names_a_list(text)))
    rest = match["text"] or ""
    marked = bool(match["mark"]) or not (is_one_roll(rolls) or rest[:1].islower())
    return read.but(ranged=Ranged(rolls, rest), marked=marked)


def find_lists(lines: Sequence[Line]) -> list[Listing]:
    """Where nothing is numbered or bulleted, every line but a caption is an item."""
    return [_listing(_without_counts(run)) for run in _runs(lines)]


def _runs(lines: Sequence[Line]) -> list[list[Line]]:
    """A new list begins at the text above a number that starts again, or at a caption."""
    runs: list[list[Line]] = [[]]
    last, since = None, 0
    for line in lines:
        opens = line.apart or any(one.caption for one in runs[-1][-1:])
        if line.listed and not line.continues and (line.marked or not line.ranged or opens):
            between = runs[-1][since:]
            if last and _starts_again(last, line, between):
                at = max(at for at, one in enumerate(between) if one.apart or one.caption)
                runs.append(between[at:])
                del runs[-2][since + at :]
            last, since = line, len(runs[-1]) + 1
        runs[-1].append(line)
    return runs if lines else []


def _starts_again(last: Line, line: Line, between: Sequence[Line]) -> bool:
    if last.ranged and line.ranged:
        parted = any(one.apart or one.caption for one in between)
        return parted and line.ranged.low <= last.ranged.low
    return any((one.caption or one.apart) and not one.continues for one in between)


def _without_counts(lines: Sequence[Line]) -> list[Line]:
    rows_at = _numbered_lines(lines) if _is_numbered(lines) else set()
    return [line if at in rows_at else line.but(ranged=None) for at, line in enumerate(lines)]


def _is_numbered(lines: Sequence[Line]) -> bool:
    if any(line.marked and not line.continues for line in lines):
        return True
    rows = [line.ranged for line in lines if line.ranged]
    in_step = all(later.low == row.high + 1 for row, later in itertools.pairwise(rows))
    most = 2 * len(rows) >= sum(not (line.continues or line.apart) for line in lines)
    most = most or all(not row.text for row in rows)
    named = bool(formulas_in(lines[0].text))
    usual = bool(rows) and (rows[0].low == 1 or named or len(rows) > 4)
    return len(rows) > 1 and most and in_step and usual


def _numbered_lines(lines: Sequence[Line]) -> set[int]:
    """A bare number is a row's only if every item has a number, and it does not read as a count."""
    marked = {at for at, line in enumerate(lines) if line.marked}
    listing = _listing(lines)
    rows = [(item, item.ranged) for item in listing.items if item.ranged]
    if len(rows) < len(listing.items):
        return marked
    named = any(formulas_in(line.text) for line in listing.above)
    counts = all(row.text[:1].islower() for _, row in rows)
    if counts and not (marked or named) and not all(line.caption for line in listing.above):
        return marked
    found = set[int]()
    expected = 1
    for at, (item, row) in enumerate(rows):
        leads = at == 0 and any(later.low == row.high + 1 for _, later in rows[1:2])
        if item.marked or not row.text[:1].islower() or row.low == expected or leads:
            found.add(item.number)
            expected = row.high + 1
    return {at for at, line in enumerate(lines) if line.number in found}


def _listing(lines: Sequence[Line]) -> Listing:
    listed = [at for at, line in enumerate(lines) if line.listed and not line.continues]
    first, past = 0, len(lines)
    if len(listed) > 1:
        if 2 * len(listed) >= len(lines) or lines[listed[0]].apart or lines[listed[0]].rolls_alone:
            first = listed[0]
        text_at = listed[-1] + lines[listed[-1]].rolls_alone
        past = next((at for at in range(text_at + 1, past) if _is_prose(lines[at])), past)
    above, items = list(lines[:first]), list[list[Line]]()
    spaced = len(listed) > 1 and all(lines[at].apart for at in listed[1:])
    for line in lines[first:past]:
        if items and _belongs(line, items[-1][0], spaced=spaced):
            items[-1].append(line)
        elif line.caption and len(lines) > 1:
            above.append(line)
        else:
            items.append([line])
    return Listing([_joined(item) for item in items], above, lines[past:], lines[past - 1].number)


def _is_prose(line: Line) -> bool:
    return line.apart and not line.continues


def _belongs(line: Line, head: Line, *, spaced: bool) -> bool:
    """Whether a line is more of the item above it, as all are where items are paragraphs."""
    if not head.listed or (line.listed and not line.continues):
        return False
    return line.continues or spaced or head.rolls_alone


def _joined(item: Sequence[Line]) -> Line:
    head = item[0]
    rest = "".join(
        earlier.ending + (" " if line.text[:1].islower() and not line.listed else "\n") + line.text
        for earlier, line in itertools.pairwise(item)
    )
    ranged = head.ranged and head.ranged.but(text=(head.ranged.text + rest).strip())
    return head.but(text=head.text + rest, ranged=ranged)


def read_listing(listing: Listing, heading: str = "") -> DiceTable:
    """`heading` is the text above the list's own prose, and either may name the dice."""
    remarks = Remarks()
    items = [item.but(ranged=None) if item.rolls_alone else item for item in listing.items]
    COMPLICATIONS.count(len(items))
    rows = [item.ranged for item in items if item.ranged]
    heading = "\n".join([*(line.text for line in reversed(listing.above)), heading])
    # Numbers that only count the lines, such as Markdown's `1. 1. 1.`, say nothing of odds.
    counted = all(is_one_roll(row.rolls) for row in rows) and (
        len({row.low for row in rows}) < len(rows)
    )
    if len(rows) == len(items) and not counted:
        complications = weigh(rows, "", remarks, heading)
    else:
        complications = [_unweighed(item, remarks, among_numbered=bool(rows)) for item in items]
    name = next((line.text for line in reversed(listing.above) if line.caption), "")
    return DiceTable(
        excerpt(name.rstrip(":")),
        items[0].number,
        tuple(complications),
        remarks.all(),
        rolled=bool(rows),
    )


def _unweighed(item: Line, remarks: Remarks, *, among_numbered: bool) -> Complication:
    if among_numbered and not item.ranged:
        remarks.add(LineNotNumbered(excerpt(item.text)))
    row = item.ranged or Ranged(((1, 1),), item.text)
    weight = sum(high - low + 1 if high - low < 10_000 else 1 for low, high in row.rolls)
    return Complication(remarks.shorten(row.text, COMPLICATION, multiline=True), weight)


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
        rolls = read_rolls(number[1])
        opens = not cuts and (number.start() == 0 or text[: number.start()].endswith(": "))
        follows = cuts and number[2] == style and (style or not text[number.end()].islower())
        if rolls and max(rolls[0][0], 1) == expected and (opens or follows):
            cuts.append(number.start())
            expected, style = rolls[-1][1] + 1, number[2]
    return cuts
