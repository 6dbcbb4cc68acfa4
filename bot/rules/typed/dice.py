"""Dice expressions such as `2d10+2`, `1d20 + 1d4` and `2d20kh1`: read, weighed and rolled."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import DICE, DICE_CONSTANT, DICE_TERMS, DICE_TEXT, DIE_SIDES
from bot.rules.typed.reading import plain_signs
from bot.rules.typed.vocabulary import DIE_LETTER
from bot.rules.values import Refusal, Value

Dice = Callable[[int], int]
"""Gives one face of a die with that many sides."""

_TERM = re.compile(
    r"(?P<signs>[+\- ]*)"
    rf"(?:(?P<count>[0-9]*) ?{DIE_LETTER} ?(?P<sides>[0-9]+|%)"
    r"(?:k(?P<keep>[hl]?)(?P<kept>[0-9]*))?|(?P<constant>[0-9]+)) ?"
)


class NotDice(Refusal):
    typed: str


class DiceTerm(Value):
    """`count` dice of `sides`, or the plain number `count` if there are no sides."""

    count: Annotated[int, DICE_CONSTANT.range]
    sides: Annotated[int, DIE_SIDES.range] | None = None
    negative: bool = False
    keep: Annotated[int, Meta(ge=-DICE.most, le=DICE.most)] = 0
    """How many of the highest dice count, or of the lowest if below zero. Zero keeps all."""

    @property
    def sign(self) -> int:
        return -1 if self.negative else 1


Expression = Annotated[tuple[DiceTerm, ...], DICE_TERMS.length]


class RolledTerm(Value):
    term: DiceTerm
    faces: Annotated[tuple[Annotated[int, DIE_SIDES.range], ...], DICE.length] = ()

    @property
    def kept(self) -> frozenset[int]:
        """The positions of the faces that count."""
        keep = self.term.keep
        ranked = sorted(range(len(self.faces)), key=self.faces.__getitem__, reverse=keep > 0)
        return frozenset(ranked[: abs(keep)] if keep else ranked)

    @property
    def value(self) -> int:
        size = sum(self.faces[at] for at in self.kept) if self.term.sides else self.term.count
        return self.term.sign * size


Rolled = Annotated[tuple[RolledTerm, ...], DICE_TERMS.length]


def read_dice(typed: str) -> Expression:
    typed = DICE_TEXT.text(typed)
    text = plain_signs(typed).casefold()
    terms: list[DiceTerm] = []
    at = 0
    while at < len(text):
        match = _TERM.match(text, at)
        if match is None or (terms and not match["signs"].strip()):
            raise NotDice(typed)
        terms.append(_read_term(match, typed))
        at = match.end()
    DICE_TERMS.count(len(terms))
    DICE.count(sum(term.count for term in terms if term.sides))
    return tuple(terms)


def _read_term(match: re.Match[str], typed: str) -> DiceTerm:
    negative = match["signs"].count("-") % 2 == 1
    if match["constant"]:
        return DiceTerm(DICE_CONSTANT.number(int(match["constant"])), negative=negative)
    count = int(match["count"] or 1)
    sides = DIE_SIDES.number(100 if match["sides"] == "%" else int(match["sides"]))
    kept = count if match["keep"] is None else int(match["kept"] or 1)
    if not 0 < kept <= count:
        raise NotDice(typed)
    keep = 0 if kept == count else -kept if match["keep"] == "l" else kept
    return DiceTerm(count, sides, negative, keep)


def roll(expression: Expression, dice: Dice) -> Rolled:
    return tuple(
        RolledTerm(term, tuple(dice(term.sides) for _ in range(term.count)) if term.sides else ())
        for term in expression
    )


def total(rolled: Rolled) -> int:
    return sum(term.value for term in rolled)


def mean(expression: Expression) -> Fraction:
    """The average result. Dice that are kept from a larger handful count as plain dice."""
    twice = (t.sign * (abs(t.keep) or t.count) * ((t.sides or 1) + 1) for t in expression)
    return Fraction(sum(twice), 2)
