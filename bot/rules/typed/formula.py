"""Dice as players of other dice bots write them: `4d6kh3`, `2d6ro<3`, `(1d8+2)*2 [fire]`."""

import re

from bot.rules.caps import DICE, DICE_CONSTANT, DICE_TERMS, DIE_SIDES
from bot.rules.typed.dice import NotDice
from bot.rules.typed.names import fold
from bot.rules.typed.reading import plain_signs
from bot.rules.typed.vocabulary import DIE_LETTER
from bot.rules.values import Refusal, Value

_HANDFUL = re.compile(rf" ?([0-9]*) ?{DIE_LETTER} ?([0-9]+|%)")
_NUMBER = re.compile(r" ?([0-9]+)")
_LABEL = re.compile(r" ?\[([^\[\]]*)\]")
_SYMBOL = re.compile(r" ?(//|[-+*×/÷()])")
_SAME_AS = {"×": "*", "÷": "/", "r": "rr", "!": "e", "d": "p"}
_OPERATION = re.compile(r"(rr|ro|ra|mi|ma|[kdpre!])([<>]=?|[=hl]|)([0-9]*)")
_OPERATIONS = re.compile(rf"( ?)((?>{_OPERATION.pattern})++)(?!\w)")
_APART = re.compile(r"(?!d[0-9]|!).*[0-9].*|[kd][hl]|r[ro]")
"""What may stand after a space. Anything else there is a word, or other dice."""


class EndlessRoll(Refusal):
    typed: str


class BadDivisor(Refusal):
    pass


class Pick(Value):
    """Which dice: those that show `number`, are `<` or `>` it, or that many `h`igh or `l`ow."""

    kind: str
    number: int

    @property
    def by_rank(self) -> bool:
        return self.kind in ("h", "l")

    def fits(self, face: int) -> bool:
        if self.kind == "<":
            return face < self.number
        return face > self.number if self.kind == ">" else face == self.number


class Operation(Value):
    """By Avrae's names: `k`eep, dro`p`, `rr`, `ro`, `ra`, `e`xplode, `mi`nimum and `ma`ximum."""

    name: str
    picks: tuple[Pick, ...]


class Handful(Value):
    count: int
    sides: int
    operations: tuple[Operation, ...] = ()


Piece = Handful | int | str
"""Dice, a number, or else a sign, a bracket or a `[label]`."""

NEGATE = "negate"


class Formula(Value):
    pieces: tuple[Piece, ...]
    """As written."""
    postfix: tuple[int | str, ...]
    """The order of working: the positions of pieces, and the signs that join them."""

    @property
    def handfuls(self) -> list[Handful]:
        return [piece for piece in self.pieces if isinstance(piece, Handful)]


def levelled(typed: str) -> str:
    """In lower case and with plain signs, each character still in its place."""
    if typed.isascii():
        return typed.lower()
    plain = (fold(plain_signs(letter)) for letter in typed)
    return "".join(new if len(new) == 1 else old for old, new in zip(typed, plain, strict=True))


def read_formula(typed: str, start: int = 0) -> tuple[Formula, int]:
    """The formula that begins there, and where it ends."""
    reader = _Reader(typed, start)
    reader.sum()
    formula = Formula(tuple(reader.pieces), tuple(reader.postfix))
    DICE_TERMS.count(sum(not isinstance(piece, str) for piece in formula.pieces))
    DICE.count(sum(handful.count for handful in formula.handfuls))
    return formula, reader.at


class _Reader:
    def __init__(self, typed: str, start: int) -> None:
        self._typed, self._text = typed, levelled(typed)
        self.at = start
        self.pieces: list[Piece] = []
        self.postfix: list[int | str] = []

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self.at):
            self.at = match.end()
        return match

    def _symbol(self, *wanted: str) -> str | None:
        match = _SYMBOL.match(self._text, self.at)
        if match is None or (symbol := _SAME_AS.get(match[1], match[1])) not in wanted:
            return None
        self.at = match.end()
        self.pieces.append(symbol)
        return symbol

    def sum(self) -> None:
        self._product()
        while sign := self._symbol("+", "-"):
            self._product()
            self.postfix.append(sign)

    def _product(self) -> None:
        self._signed()
        while sign := self._symbol("*", "/", "//"):
            first = len(self.pieces)
            self._signed()
            if sign != "*" and not (isinstance(divisor := self.pieces[first], int) and divisor):
                raise BadDivisor
            self.postfix.append(sign)

    def _signed(self) -> None:
        if sign := self._symbol("+", "-"):
            self._signed()
            self.postfix += [NEGATE] if sign == "-" else []
            return
        if self._symbol("("):
            self.sum()
            if not self._symbol(")"):
                raise NotDice(self._typed)
        else:
            self.postfix.append(len(self.pieces))
            self.pieces.append(self._value())
        while label := self._take(_LABEL):
            self.pieces.append(f"[{self._typed[label.start(1) : label.end(1)]}]")

    def _value(self) -> Handful | int:
        if dice := self._take(_HANDFUL):
            sides = DIE_SIDES.number(100 if dice[2] == "%" else int(dice[2]))
            DICE.count(count := int(dice[1] or 1))
            handful = Handful(count, sides, self._operations(sides))
            _require_sense(handful, self._typed)
            return handful
        if number := self._take(_NUMBER):
            return DICE_CONSTANT.number(int(number[1]))
        raise NotDice(self._typed)

    def _operations(self, sides: int) -> tuple[Operation, ...]:
        operations: list[Operation] = []
        while run := _OPERATIONS.match(self._text, self.at):
            if "!!" in run[2] or (run[1] and not _APART.fullmatch(run[2])):
                break
            self.at = run.end()
            for one in _OPERATION.finditer(run[2]):
                cut_short = not one[3] and one[1] != "!" and one.end() < len(run[2])
                name, pick = _SAME_AS.get(one[1], one[1]), _pick(one[1], one[2], one[3], sides)
                if cut_short or pick is None:
                    raise NotDice(self._typed)
                # `kh1kl1` keeps both, and `ro1ro2` rerolls no die twice.
                alike = operations and operations[-1].name == name and name not in ("mi", "ma")
                earlier = operations.pop().picks if alike else ()
                operations.append(Operation(name, (*earlier, pick)))
        return tuple(operations)


def _pick(name: str, kind: str, digits: str, sides: int) -> Pick | None:
    """With what is left unsaid filled in. None if it means nothing, or differs from bot to bot."""
    if name == "!":
        return None if kind or digits else Pick("", sides)
    if not kind and (name == "k" or (name == "d" and digits)):
        kind = "h" if name == "k" else "l"
    if kind in ("h", "l"):
        return Pick(kind, int(digits or 1)) if name in ("k", "d", "p", "ro", "ra") else None
    if not digits:
        unsaid = {"e": sides, "r": 1, "rr": 1, "ro": 1}
        return Pick("", unsaid[name]) if name in unsaid and not kind else None
    if kind and name in ("mi", "ma"):
        return None
    number = DICE_CONSTANT.number(int(digits)) + {"<=": 1, ">=": -1}.get(kind, 0)
    return Pick(kind.removesuffix("="), number)


def _require_sense(handful: Handful, typed: str) -> None:
    most = handful.count
    for operation in handful.operations:
        name, picks = operation.name, operation.picks
        if name in ("rr", "e"):
            # A run of faces that no pick fits begins at 1, or at or just after a pick's number.
            starts = {1, *(pick.number + step for pick in picks for step in (0, 1))}
            faces = (face for face in starts if 1 <= face <= handful.sides)
            if all(any(pick.fits(face) for pick in picks) for face in faces):
                raise EndlessRoll(typed)
        if any(pick.by_rank and not 0 < pick.number <= most - (name == "p") for pick in picks):
            raise NotDice(typed)
        most = DICE.most if name in ("e", "ra") else most
    if not handful.count:
        raise NotDice(typed)
