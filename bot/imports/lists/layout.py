"""Which columns of a grid hold texts, rolls and weights, and so how many tables it is."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from bot.imports.grid import Row
from bot.imports.lists.rolls import FORMULA, Rolls, formulas_in, is_one_roll, read_rolls
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import Words
from bot.rules.values import Value

HEADERS = Words("list headers")
_TEXT = re.compile(HEADERS.pattern("text"))
_ROLL = re.compile(rf"(?:{HEADERS.pattern('roll')} ?){{1,3}}")
_SUBJECT = re.compile(HEADERS.pattern("text", "subject") + r"(?:\(s\))?")
_COUNT = re.compile(HEADERS.pattern("count", "roll"))
"""Beside the rolls, `No.` is how many appear."""
_TERRAIN = re.compile(rf"\b{HEADERS.pattern('terrain')}\b")
_WEIGHT = re.compile(HEADERS.pattern("weight") + "[ ,(%)]*|%")
DATE = re.compile(
    r"[0-9]{1,4}([-./])(?:[^\W\d]{3,4}\.?|[0-9]{1,2}\1[0-9]{1,4})|[^\W\d]{3}[-.][0-9]{2}"
)
_HEADERS_WITHIN = 10


class Part(Value):
    """Columns that are read together."""

    texts: tuple[int, ...]
    roll: int | None = None
    weight: int | None = None


class Layout(Value):
    parts: tuple[Part, ...]
    """Several that continue one another, in a table that is folded to save paper."""
    header: Row | None = None
    first_row: int = 1
    name: str = ""
    column: int = 0
    """From 1, if the columns that it leaves out are other tables'."""


def find_layouts(rows: Sequence[Row]) -> list[Layout]:
    """One for each table, by the headers or else by what is in the columns."""
    tops = list(zip_longest(rows[:_HEADERS_WITHIN], rows[1 : _HEADERS_WITHIN + 1]))
    for at, (row, below) in enumerate(tops):
        if below and _names_text_and_odds(below) and not _names_text_and_odds(row):
            continue  # A heading over the headers.
        if layouts := _by_header(row, [one for one in rows[at + 1 :] if one.cells != row.cells]):
            return layouts
    return _by_content(rows)


def upright(rows: Sequence[Row]) -> Sequence[Row]:
    """With a row for each roll, where the rolls run across or have a column for either end."""
    if len(rows) > 1 and len(across := rows[0].cells) > 3 and not _holds_rolls(rows, 0):
        turned = [
            Row(rows[0].number + at, tuple(row.cell(at) for row in rows))
            for at in range(len(across))
        ]
        if names_a_roll(across[0]) and all(map(read_rolls, across[1:])):
            return turned
    ends = [row.cells[:2] for row in rows if len(row.cells) > 2 and read_rolls(row.cell(0))]
    spans = [rolls[0] for pair in ends if (rolls := read_rolls("-".join(pair)))]
    in_step = all(later[0] == earlier[1] + 1 for earlier, later in pairwise(spans))
    if len(spans) < max(2, len(rows) - 1) or not in_step:
        return rows
    return [row.but(cells=("-".join(row.cells[:2]), *row.cells[2:])) for row in rows]


def stacked(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """Parted at the headers of each later table, where the rolls start again."""
    cuts, reached, past = [0], None, 0
    for at, row in enumerate(rows):
        rolls = read_rolls(row.cell(0))
        if rolls and reached is not None and rolls[0][0] <= reached and at > past:
            cuts.append(past)
        reached = rolls[-1][1] if rolls else reached
        past = (
            at + 1 if rolls or (is_blank(row.cell(0)) and any(map(read_rolls, row.cells))) else past
        )
    return [rows[first:past] for first, past in pairwise([*cuts, len(rows)])]


def has_dice(rows: Sequence[Row], layout: Layout, heading: str) -> bool:
    """Levels, prices and room numbers stand in columns too."""
    roll = layout.parts[0].roll
    if roll is None:
        return False
    above = [row for row in rows if row.number < layout.first_row]
    top = layout.header or (above[-1] if above else Row(0, ()))
    header = top.cell(roll)
    if formulas_in(header) or not top.cells:
        return True
    if header and not (names_a_roll(header) or names_a_list(header) or "%" in header):
        return layout.column > 0 or (layout.header is not None and roll > 0)
    ranged = not all(map(is_one_roll, _rolls_in(rows, roll)))
    return ranged or bool(formulas_in(heading)) or sum(map(str.isalpha, header)) > 2


def is_blank(cell: str) -> bool:
    return not cell.strip("-–—−‒ ")


def names_a_list(text: str) -> bool:
    """Whether it says no more than `Result` or `Complications (2d6)`."""
    return bool(_TEXT.fullmatch(FORMULA.sub("", fold(text)).strip(" :*()")))


def names_the_subject(header: str) -> bool:
    """Whether the other columns only say more about this one."""
    return bool(_SUBJECT.fullmatch(fold(header)))


def names_a_roll(header: str) -> bool:
    words = FORMULA.sub("", fold(header)).strip(" :*()")
    return bool(_ROLL.fullmatch(words) or (formulas_in(header) and not words))


def _headers_in(row: Row) -> list[str]:
    return [fold(cell).strip(" :*") for cell in row.cells]


def _names_text_and_odds(row: Row) -> bool:
    headers = _headers_in(row)
    odds = any(_WEIGHT.fullmatch(header) or names_a_roll(header) for header in headers)
    return odds and any(map(_TEXT.fullmatch, headers))


def _by_header(header: Row, body: Sequence[Row]) -> list[Layout]:
    headers = _headers_in(header)
    if _is_odds(header.cell(0)):
        return []
    width = max(len(row.cells) for row in (header, *body[:1]))
    headers += [""] * (width - len(headers))
    weights = [at for at, one in enumerate(headers) if _WEIGHT.fullmatch(one)]
    ranged = [at for at in weights if not all(map(is_one_roll, _rolls_in(body, at)))]
    weights = [at for at in weights if at not in ranged]
    named_rolls = [at for at, one in enumerate(headers) if names_a_roll(one) or at in ranged]
    dice = [at for at, one in enumerate(headers) if at in named_rolls or formulas_in(one)]
    rolls = [at for at in dice if _holds_rolls(body, at)]
    if rolls and _COUNT.fullmatch(headers[rolls[0]]) and _covers_a_die(body, 0):
        rolls = sorted({0, *rolls})
    base = Layout((), header, header.number + 1)
    if rolls and not weights:
        return _with_rolls(base, body, rolls, width)
    texts = tuple(at for at, one in enumerate(headers) if _TEXT.fullmatch(one))
    others = [at for at, one in enumerate(headers) if one and at not in named_rolls + weights]
    is_data = any(map(_is_odds, header.cells)) and not texts
    if not (weights or is_data) and (terrains := _rolls_by_terrain(base, body, texts, width)):
        return terrains
    has_numbers = any(row.cell(at)[:1].isdigit() for row in body for at in named_rolls + weights)
    if has_numbers and len(others) == 1:
        texts = tuple(others)
    if not texts or sum(map(bool, headers)) < 2:
        return []
    if not (named_rolls or weights) and _holds_rolls(body, 0):
        return _with_rolls(base, body, [0], width)
    part = Part(texts, next(iter(named_rolls), None), next(iter(weights), None))
    return [base.but(parts=(part,))]


def _rolls_in(body: Sequence[Row], column: int) -> list[Rolls]:
    return [rolls for row in body if (rolls := read_rolls(row.cell(column)))]


def _holds_rolls(body: Sequence[Row], column: int) -> bool:
    cells = [row.cell(column) for row in body if not is_blank(row.cell(column))]
    return 2 * sum(map(_is_odds, cells)) > len(cells)


def _covers_a_die(body: Sequence[Row], column: int) -> bool:
    """Unlike levels, prices and counts, rolls hardly repeat or leave a gap."""
    spans = sorted(span for rolls in _rolls_in(body, column) for span in rolls)
    steps = [later[0] - earlier[1] for earlier, later in pairwise(spans)]
    in_step = 3 * steps.count(1) >= 2 * len(steps)
    return _holds_rolls(body, column) and bool(spans) and in_step


def _with_rolls(
    base: Layout, body: Sequence[Row], named: Sequence[int], width: int
) -> list[Layout]:
    header = base.header or Row(0, ())
    first = named[0]
    rolls = [first]
    rolls += (
        at
        for at in named[1:]
        if formulas_in(header.cell(at)) or header.cell(at) == header.cell(first)
    )
    filled = [at for at in range(width) if at not in rolls and any(row.cell(at) for row in body)]
    groups = [
        Part(tuple(at for at in filled if roll < at < past), roll)
        for roll, past in pairwise([*rolls, width])
    ]
    if len(rolls) > 1 and all(group.texts for group in groups):
        return _side_by_side(base, body, groups)
    texts = _texts_among(header, filled)
    if len(rolls) > 1:
        return [one_of(base, Part(texts, at), at) for at in rolls]
    terrains = [at for at in filled if _TERRAIN.search(fold(header.cell(at)))]
    if len(terrains) > 1 or (terrains and len(filled) > 1 and not _has_subject(header)):
        return [one_of(base, Part((at,), first), at) for at in filled]
    return [base.but(parts=(Part(texts, first),))] if texts else []


def _has_subject(header: Row) -> bool:
    return any(map(names_the_subject, header.cells))


def _texts_among(header: Row, columns: Sequence[int]) -> tuple[int, ...]:
    """Beside a column that is named as the text, others may be for the GM's eyes alone."""
    headers = {at: fold(header.cell(at)) for at in columns}
    if not any(map(names_a_list, headers.values())):
        return tuple(columns)
    kept = (_SUBJECT.fullmatch, names_a_list, _COUNT.fullmatch)
    return tuple(
        at
        for at, one in headers.items()
        if any(test(one) for test in kept) or (at == columns[0] and not one)
    )


def one_of(base: Layout, part: Part, column: int) -> Layout:
    name = base.header.cell(column) if base.header else ""
    return base.but(parts=(part,), name=name, column=column + 1)


def _side_by_side(base: Layout, body: Sequence[Row], groups: Sequence[Part]) -> list[Layout]:
    header = base.header or Row(0, ())
    tables: list[list[Part]] = []
    started = 0
    for group in groups:
        low = min((rolls[0][0] for rolls in _rolls_in(body, group.roll or 0)), default=started)
        if not tables or low <= started:
            tables.append([])
            started = low
        tables[-1].append(group.but(texts=_texts_among(header, group.texts)))
    if len(tables) == 1:
        return [base.but(parts=tuple(tables[0]))]
    return [one_of(base, parts[0], parts[0].texts[0]).but(parts=tuple(parts)) for parts in tables]


def _rolls_by_terrain(
    base: Layout, body: Sequence[Row], texts: tuple[int, ...], width: int
) -> list[Layout]:
    """`Encounter | Moor | Forest`, with a range or a dash under each terrain."""
    header = base.header or Row(0, ())
    rolls = [
        at for at in range(width) if (header.cell(at) or not base.header) and _holds_rolls(body, at)
    ]
    ranged = (at for at in rolls if not all(map(is_one_roll, _rolls_in(body, at))))
    if not any(_covers_a_die(body, at) for at in ranged):
        return []
    rolls = [at for at in rolls if _covers_a_die(body, at) or _begins_a_die(body, at)]
    rest = [at for at in range(width) if not _holds_rolls(body, at)]
    texts = tuple(at for at in texts if at in rest)
    texts = texts or tuple(at for at in rest if not all(is_blank(row.cell(at)) for row in body))
    if not texts or (len(rolls) == 1 and (rolls == [0] or not _has_subject(header))):
        return []
    if len(rolls) == 1:
        return [base.but(parts=(Part(texts, rolls[0]),))]
    return [one_of(base, Part(texts, at), at) for at in rolls]


def _begins_a_die(body: Sequence[Row], column: int) -> bool:
    rolls = _rolls_in(body, column)
    return [one[0][0] for one in rolls].count(1) == 1 and not all(map(is_one_roll, rolls))


def _by_content(rows: Sequence[Row]) -> list[Layout]:
    first = next((at for at, row in enumerate(rows) if any(map(_is_odds, row.cells))), len(rows))
    body = rows[first:]
    whole = [row for row in body if len(row.cells) > 1]
    if not whole or 2 * len(body) < len(rows) or 10 * len(whole) < 9 * len(body):
        return []
    body = whole
    width = max(len(row.cells) for row in body)
    left = min(next(at for at, cell in enumerate(row.cells) if cell) for row in body)
    base = Layout((), first_row=body[0].number)
    above = rows[first - 1] if first else Row(0, ())
    if len(above.cells) == width and _holds_rolls(body, left) and _covers_a_die(body, left):
        return _with_rolls(base.but(header=above), body, [left], width)
    starts = range(left, width, 2)
    if (
        len(starts) > 1
        and (width - left) % 2 == 0
        and all(_covers_a_die(body, at) for at in starts)
    ):
        return _side_by_side(base, body, [Part((at + 1,), at) for at in starts])
    if terrains := _rolls_by_terrain(base, body, (), width):
        return terrains
    for column in (left, width - 1):
        if all(_is_odds(row.cell(column)) for row in body):
            texts = tuple(at for at in range(left, width) if at != column)
            numbers = [row.cell(column) for row in body]
            counted = numbers == [str(number) for number in range(1, len(body) + 1)]
            distinct = column == left and len(set(numbers)) == len(numbers)
            if counted or distinct or not all(map(str.isdigit, numbers)):
                return [base.but(parts=(Part(texts, roll=column),))]
            return [base.but(parts=(Part(texts, weight=column),))]
    return []


def _is_odds(cell: str) -> bool:
    return bool(read_rolls(cell) or DATE.fullmatch(cell))
