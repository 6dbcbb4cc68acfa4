"""Throwing a formula's dice, with every face kept for the working."""

import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from bot.rules.caps import Cap
from bot.rules.typed.dice import Dice
from bot.rules.typed.formula import NEGATE, Formula, Handful, Operation
from bot.rules.values import Value

DICE_THROWN = Cap("dice-thrown", 300)
DICE_TOTAL = Cap("dice-total", 10**9)

_Signs = Mapping[str, Callable[[Fraction, Fraction], Fraction | int]]
_SIGNS: _Signs = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
}
_AT_WORST: _Signs = {
    **_SIGNS,
    **dict.fromkeys("+-", lambda left, right: abs(left) + abs(right)),
}


class Die(Value):
    face: int
    kept: bool = True
    earlier: tuple[int, ...] = ()
    """The faces that were rerolled."""
    exploded: bool = False
    counts_as: int | None = None
    """Where a minimum or a maximum overrules the face."""

    @property
    def value(self) -> int:
        return self.face if self.counts_as is None else self.counts_as


class Fall(Value):
    """A handful as it fell."""

    handful: Handful
    dice: tuple[Die, ...]

    @property
    def value(self) -> int:
        return sum(die.value for die in self.dice if die.kept)


class Throw(Value):
    pieces: tuple[Fall | int | str, ...]
    total: int


def throw(formula: Formula, dice: Dice, times: int = 1) -> tuple[Throw, ...]:
    """Only dice that go on rerolling or exploding are refused once any has been thrown."""
    DICE_THROWN.count(times * sum(handful.count for handful in formula.handfuls))
    largest = [one.count * one.sides if isinstance(one, Handful) else one for one in formula.pieces]
    _worked_out(formula, largest, _AT_WORST)
    thrown = 0

    def counted(sides: int) -> int:
        nonlocal thrown
        DICE_THROWN.count(thrown := thrown + 1)
        return dice(sides)

    return tuple(_throw_once(formula, counted) for _ in range(times))


def _throw_once(formula: Formula, dice: Dice) -> Throw:
    pieces = tuple(_fall(one, dice) if isinstance(one, Handful) else one for one in formula.pieces)
    values = [one.value if isinstance(one, Fall) else one for one in pieces]
    return Throw(pieces, _worked_out(formula, values, _SIGNS))


def _worked_out(formula: Formula, values: Sequence[int | str], signs: _Signs) -> int:
    """Fractions are exact until the end, and are then dropped."""
    stack: list[Fraction] = []
    for step in formula.postfix:
        if isinstance(step, int):
            stack.append(Fraction(values[step]))
        elif step == NEGATE:
            stack[-1] = -stack[-1]
        else:
            right = stack.pop()
            stack[-1] = Fraction(signs[step](stack[-1], right))
    DICE_TOTAL.count(abs(total := int(stack[0])))
    return total


def _fall(handful: Handful, dice: Dice) -> Fall:
    def new() -> Die:
        return Die(dice(handful.sides))

    lying = [new() for _ in range(handful.count)]
    for operation in handful.operations:
        if operation.name in ("k", "p"):
            picked, keep = set(_picked(lying, operation)), operation.name == "k"
            lying = [
                die if (at in picked) == keep else die.but(kept=False)
                for at, die in enumerate(lying)
            ]
        elif operation.name in ("mi", "ma"):
            lying = [_bounded(die, operation) for die in lying]
        else:
            _throw_more(lying, operation, new)
    return Fall(handful, tuple(lying))


def _picked(lying: Sequence[Die], operation: Operation) -> list[int]:
    """The positions of those that it means, among the dice that still count."""
    values = {at: die.value for at, die in enumerate(lying) if die.kept}
    picked: list[int] = []
    for pick in operation.picks:
        if pick.by_rank:
            ranked = sorted(values, key=values.__getitem__, reverse=pick.kind == "h")
            picked += ranked[: pick.number]
        else:
            picked += (at for at, value in values.items() if pick.fits(value))
    return list(dict.fromkeys(picked))


def _bounded(die: Die, operation: Operation) -> Die:
    value = (max if operation.name == "mi" else min)(die.value, operation.picks[0].number)
    return die.but(counts_as=value) if die.kept and value != die.value else die


def _throw_more(lying: list[Die], operation: Operation, new: Callable[[], Die]) -> None:
    """`ro` and `rr` replace a die, `ra` and `e` add one; `rr` and `e` go on with the new dice."""
    name, waiting = operation.name, _picked(lying, operation)
    waiting = waiting[:1] if name == "ra" else sorted(waiting)
    while waiting:
        at = waiting.pop(0)
        old = lying[at]
        if name in ("ro", "rr"):
            lying[at] = new().but(earlier=(*old.earlier, old.face))
        else:
            lying[at], at = old.but(exploded=True), len(lying)
            lying.append(new())
        if name in ("rr", "e") and any(pick.fits(lying[at].value) for pick in operation.picks):
            waiting.append(at)
