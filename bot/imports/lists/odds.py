"""The odds of a table's rows, from the dice that are rolled on it and the rows' ranges."""

import itertools
import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from bot.imports.lists.rolls import OPEN, Rolls, formulas_in
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.exploration.state import COMPLICATION, COMPLICATIONS, WEIGHT, Complication
from bot.rules.typed.dice import DiceTerm, RolledTerm, read_dice
from bot.rules.typed.vocabulary import DIE_LETTER
from bot.rules.values import Refusal, Value

MOST_STEPS = 200_000
_STEPS, _STEPS_A_ROW = 1500, 500
"""Of counting the odds, in a file that may have thousands of tables."""
_MOST_HANDFULS = 10_000
_MOST_NAMED = 4
_SINGLE = re.compile(rf"1?{DIE_LETTER}([0-9]{{1,9}}|%)")
_BY_DIGITS = ("44", "66", "88", "444", "666", "888")
_USUAL_DICE = (4, 6, 8, 10, 12, 20, 100)


class FormulaNotRead(Remark):
    formula: str


class RowNeverRolled(Remark):
    text: str


class RangesOverlap(Remark):
    text: str


class RangesLeaveGaps(Remark):
    pass


class DiceGuessed(Remark):
    formula: str
    low: int
    high: int


class DiceUnknown(Remark):
    low: int
    high: int


class DiceDoNotFit(Remark):
    formula: str
    low: int
    high: int


class Ranged(Value):
    rolls: Rolls
    text: str

    @property
    def low(self) -> int:
        return self.rolls[0][0]

    @property
    def high(self) -> int:
        return self.rolls[-1][1]


class _Dice(Value):
    totals: Sequence[int]
    """All that can come up, in rising order."""
    below: Sequence[int]
    """In how many ways each of them is not reached, and lastly the number of all ways."""

    def ways(self, low: int, high: int) -> int:
        first, past = bisect_left(self.totals, low), bisect_right(self.totals, high)
        return max(0, self.below[past] - self.below[first])

    @property
    def even(self) -> bool:
        return self.below[-1] == len(self.totals)


def weigh(
    rows: Sequence[Ranged], formula: str, remarks: Remarks, heading: str = "", steps: int = 0
) -> list[Complication]:
    """`formula` is surely the table's own. Dice in the `heading` are, if they fit its rows."""
    COMPLICATIONS.count(len(rows))
    if not rows:
        return []
    steps = steps or _STEPS + _STEPS_A_ROW * len(rows)
    dice = _dice_for(rows, formula, heading, steps, remarks)
    _check_cover(rows, dice, remarks)
    weights = [sum(dice.ways(*span) for span in row.rolls) for row in rows]
    scale = max(1, -(-max(weights) // WEIGHT.most))
    complications = []
    for row, weight in zip(rows, weights, strict=True):
        if weight > 0:
            text = remarks.shorten(row.text, COMPLICATION, multiline=True)
            complications.append(Complication(text, max(1, weight // scale)))
        else:
            remarks.add(RowNeverRolled(excerpt(row.text)))
    return complications


def _dice_for(
    rows: Sequence[Ranged], formula: str, heading: str, steps: int, remarks: Remarks
) -> _Dice:
    bounds = sorted(end for row in rows for span in row.rolls for end in span if abs(end) != OPEN)
    low = min(1, bounds[0]) if any(row.low == -OPEN for row in rows) else bounds[0]
    high, open_above = bounds[-1], any(row.high == OPEN for row in rows)
    if formula:
        if dice := _read(formula, bounds, steps):
            return dice
        remarks.add(FormulaNotRead(excerpt(formula)))
        return _one_die(low, high)
    near = formulas_in(heading)[:_MOST_NAMED]
    named = {one: dice for one in near if (dice := _read(one, bounds, steps))}
    if dice := _best_fit(list(named.values()), rows):
        return dice
    for one in near:
        if one not in named:
            remarks.add(FormulaNotRead(excerpt(one)))
        elif not named[one].even:
            remarks.add(DiceDoNotFit(one, low, high))
    guess = _guess(low, high, bounds, open_above=open_above) if len(rows) > 1 else ""
    if guess and (dice := _read(guess, bounds, MOST_STEPS)):
        remarks.add(DiceGuessed(guess, low, high))
        return dice
    if low > 1 and len(rows) > 1:
        remarks.add(DiceUnknown(low, high))
    return _one_die(low, high)


def _best_fit(named: Sequence[_Dice], rows: Sequence[Ranged]) -> _Dice | None:
    """Prose names other dice too: `On a 1 on a d6, roll 2d6`."""
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    fits = [one for one in named if all(one.ways(row.low, row.high) for row in rows)]
    within = [one for one in fits if low == -OPEN or one.totals[0] <= max(low, 1)]
    within = [one for one in within if high == OPEN or high <= one.totals[-1]]
    whole = [one for one in fits if one.totals[0] >= low and one.totals[-1] <= high]
    return next(iter([one for one in within if one in whole] or within or whole), None)


def _guess(low: int, high: int, bounds: Sequence[int], *, open_above: bool) -> str:
    """The dice of a table that names none, unless they are plainly one die."""
    if low == 11 and 60 < high <= 66 and _are_digits(bounds, "66"):
        return "d66"
    if low not in (1, 2, 3, 4) or (low == 1 and not open_above):
        return ""
    sides = (one for one in _USUAL_DICE if low * one == high or (open_above and low * one > high))
    return next((f"{low if low > 1 else ''}d{one}" for one in sides), "")


def _check_cover(rows: Sequence[Ranged], dice: _Dice, remarks: Remarks) -> None:
    reached = -OPEN - 1
    for (low, high), text in sorted((span, row.text) for row in rows for span in row.rolls):
        if dice.ways(low, min(high, reached)):
            remarks.add(RangesOverlap(excerpt(text)))
        if dice.ways(reached + 1, low - 1):
            remarks.add(RangesLeaveGaps())
        reached = max(reached, high)
    if dice.ways(reached + 1, OPEN):
        remarks.add(RangesLeaveGaps())


def _one_die(low: int, high: int) -> _Dice:
    return _Dice(range(low, high + 1), range(high - low + 2))


def _are_digits(bounds: Sequence[int], sides: str) -> bool:
    """Whether these are read off dice digit by digit, as 35 is a 3 and a 5 on a d66."""
    return all(re.fullmatch(f"[1-{sides[0]}]{{{len(sides)}}}", str(one)) for one in bounds)


def _read(formula: str, bounds: Sequence[int], steps: int) -> _Dice | None:
    if not (single := _SINGLE.fullmatch(formula)):
        return _summed(formula, steps)
    sides = single[1]
    if sides in _BY_DIGITS and _are_digits(bounds, sides):
        faces = itertools.product("12345678"[: int(sides[0])], repeat=len(sides))
        totals = [int("".join(digits)) for digits in faces]
        return _Dice(totals, range(len(totals) + 1))
    most = 100 if sides in ("%", "00") else int(sides)
    if most in (10, 100, 1000) and bounds[0] == 0 and bounds[-1] < most:
        return _one_die(0, most - 1)
    return _one_die(1, most) if most else None


@lru_cache(maxsize=32)
def _summed(formula: str, steps: int) -> _Dice | None:
    if not (ways := _ways(formula, steps)):
        return None
    totals = sorted(ways)
    return _Dice(totals, [0, *itertools.accumulate(ways[total] for total in totals)])


def _ways(formula: str, most_steps: int) -> Counter[int] | None:
    """In how many ways each total can come up, unless that takes too long to count."""
    try:
        terms = read_dice(formula)
    except Refusal:
        return None
    ways = Counter({0: 1})
    steps = 0
    for term in terms:
        if term.keep and math.pow(term.sides or 1, term.count) > min(_MOST_HANDFULS, most_steps):
            return None
        for outcomes in _throws(term):
            steps += len(ways) * len(outcomes)
            if steps > most_steps:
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
