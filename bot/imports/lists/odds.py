"""The odds of a table's rows, from the dice that are rolled on it and the rows' ranges."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence

from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.exploration.state import COMPLICATION, COMPLICATIONS, WEIGHT, Complication
from bot.rules.typed.dice import DiceTerm, RolledTerm, read_dice
from bot.rules.values import Refusal, Value

_MOST_STEPS = 200_000
_MOST_HANDFULS = 10_000


class FormulaNotRead(Remark):
    formula: str


class RowNeverRolled(Remark):
    text: str


class RangesOverlap(Remark):
    text: str


class RangesLeaveGaps(Remark):
    pass


class Ranged(Value):
    low: int
    high: int
    text: str


def weigh(rows: Sequence[Ranged], formula: str, remarks: Remarks) -> list[Complication]:
    """With no formula, every number in a range is as likely as any other."""
    COMPLICATIONS.count(len(rows))
    ways = _ways(formula) if formula else None
    if formula and ways is None:
        remarks.add(FormulaNotRead(excerpt(formula)))
    _check_cover(rows, ways, remarks)
    weights = [
        sum(count for total, count in ways.items() if row.low <= total <= row.high)
        if ways
        else row.high - row.low + 1
        for row in rows
    ]
    scale = max(1, -(-max(weights, default=1) // WEIGHT.most))
    complications = []
    for row, weight in zip(rows, weights, strict=True):
        if weight > 0:
            text = remarks.shorten(row.text, COMPLICATION, multiline=True)
            complications.append(Complication(text, max(1, weight // scale)))
        else:
            remarks.add(RowNeverRolled(excerpt(row.text)))
    return complications


def _check_cover(rows: Sequence[Ranged], ways: Counter[int] | None, remarks: Remarks) -> None:
    for earlier, later in itertools.pairwise(sorted(rows, key=lambda row: row.low)):
        if later.low <= earlier.high:
            remarks.add(RangesOverlap(excerpt(later.text)))
        elif later.low > earlier.high + 1 and not ways:
            remarks.add(RangesLeaveGaps())
    if any(all(not row.low <= total <= row.high for row in rows) for total in ways or ()):
        remarks.add(RangesLeaveGaps())


def _ways(formula: str) -> Counter[int] | None:
    """In how many ways each total can come up, unless that takes too long to count."""
    try:
        terms = read_dice(formula)
    except Refusal:
        return None
    ways = Counter({0: 1})
    steps = 0
    for term in terms:
        if term.keep and math.pow(term.sides or 1, term.count) > _MOST_HANDFULS:
            return None
        for outcomes in _throws(term):
            steps += len(ways) * len(outcomes)
            if steps > _MOST_STEPS:
                return None
            before, ways = ways, Counter()
            for (total, count), (value, times) in itertools.product(
                before.items(), outcomes.items()
            ):
                ways[total + value] += count * times
    return ways


def _throws(term: DiceTerm) -> list[Counter[int]]:
    """The term as independent throws, each with the ways to every value."""
    if term.sides is None:
        return [Counter([term.sign * term.count])]
    faces = range(1, term.sides + 1)
    if term.keep:
        handfuls = itertools.product(faces, repeat=term.count)
        return [Counter(RolledTerm(term, handful).value for handful in handfuls)]
    return [Counter(term.sign * face for face in faces)] * term.count
