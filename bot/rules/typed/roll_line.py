"""A whole line of `/roll`: repeats, a formula, advantage or edges, and the roller's own words."""

import re
from collections import Counter
from collections.abc import Iterable

from bot.rules.caps import DICE_TEXT, EDGES, Cap
from bot.rules.typed.dice import NotDice
from bot.rules.typed.formula import Formula, Handful, Operation, Pick, levelled, read_formula
from bot.rules.typed.names import fold
from bot.rules.typed.phrases import Phrases
from bot.rules.typed.vocabulary import DIE_LETTER, WORDS, Words
from bot.rules.values import Refusal, Value

REPEATS = Cap("repeats", 20, least=1)

_ROLLS, _AMOUNTS = Words("rolls"), Words("amounts")
_FOR, _AGAINST = ("advantage", "edge"), ("disadvantage", "bane")
_COUNTS = {str(count): count for count in range(1, EDGES.most + 1)} | {"double": 2}
EDGE_WORDS = {
    **{meaning: _ROLLS[meaning] for meaning in (*_FOR, *_AGAINST, "double", "nothing")},
    **{digit: [digit, *_AMOUNTS.get(digit, ())] for digit in _COUNTS if digit.isdigit()},
}
"""Spellings for `Phrases`, of what `count_edges` reads."""
_EDGES = Phrases(EDGE_WORDS)

_TIMES = WORDS.pattern("times")
_START = re.compile(rf"(?<!\S)(?:[0-9(+-]|{DIE_LETTER} ?[0-9%])")
_REPEAT = re.compile(rf"([0-9]+) ?(?:#|(?!×){_TIMES})")
_AFTER_WORDS = re.compile(
    rf"(?<=[^\s+*×/÷-]) +(?=(?:[0-9]+ ?(?:#|{_TIMES}) ?)?(?:[0-9(][0-9(+*-]*)?{DIE_LETTER}[0-9%])"
)
_SIGNED_AND_WORD = re.compile(r"[+-] ?[0-9]+ ?([^\W\d_]+)")
_NOTATION = re.compile(
    rf"""
    ^[-+*×/÷%^=<>!.,)\]] | ^\W*[0-9] | ^(?:{_TIMES}|{DIE_LETTER}|[a-z])$
    | ^(?!{_ROLLS.pattern("dc")})[^\W\d_]{{1,3}}[0-9]
    | (?<![^\W\d_])(?:{DIE_LETTER}[0-9%] | {_TIMES}[ ]?[0-9]
        | (?:[kdp][hl]|k|r[roa]?|mi|ma)[0-9] | [kd][hl]\b)
    | (?:[+*×÷^<>=]|(?<![^\W\d_])[-/])[ (]*[0-9]
    """,
    re.VERBOSE,
)
"""In the words after the dice: what would change the number if it had been understood."""
_SPELT = Words("dice words")
_SPELT_OUT = re.compile(rf"\b{_SPELT.pattern('operation')} (?:[0-9]|{_SPELT.pattern('extreme')}\b)")


class LooksLikeDice(Refusal):
    typed: str


class NoD20(Refusal):
    pass


class NoPowerRoll(Refusal):
    pass


class EdgesOrBonus(Refusal):
    typed: str


class Line(Value):
    formula: Formula
    times: int = 1
    words: str = ""
    advantage: bool = False
    disadvantage: bool = False


class PowerLine(Value):
    """`2d10+2 bane`."""

    bonus: int
    edges: int
    banes: int
    words: str = ""


def count_edges(meanings: Iterable[str]) -> tuple[int, int, list[str]]:
    """Edges and banes, as in `edge`, `2 banes` or `double edge`, and the meanings that are left."""
    counts, left = Counter[bool](), list[str]()
    for meaning in meanings:
        if meaning in (*_FOR, *_AGAINST):
            counts[meaning in _FOR] += _COUNTS[left.pop()] if left and left[-1] in _COUNTS else 1
        elif meaning != "nothing":
            left.append(meaning)
    return counts[True], counts[False], left


def require_plain_count(text: str) -> None:
    """`+2 edge` is a bonus and an edge, but `+2 edges` may as well be two edges."""
    for match in _SIGNED_AND_WORD.finditer(text):
        if match[1] not in _ROLLS.meanings and {*_EDGES.split(match[1])[0]} & {*_FOR, *_AGAINST}:
            raise EdgesOrBonus(match[0])


def dice_start(typed: str) -> int | None:
    """Where its dice begin. None for a line that begins with a name."""
    start = _START.search(levelled(typed))
    if start is None or "#" in (before := typed[: start.start()]) or _EDGES.split(before)[1]:
        return None
    return start.start()


def dice_after_words(typed: str) -> int | None:
    """Where they begin in `fireball 8d6`. Dice that follow a sign are a bonus to a name."""
    gap = _AFTER_WORDS.search(levelled(typed))
    return gap.end() if gap and "#" not in typed[: gap.start()] else None


def read_line(typed: str) -> Line | PowerLine:
    typed = DICE_TEXT.text(typed)
    text, start, lead = levelled(typed), dice_start(typed), ""
    if start is None:
        if (start := dice_after_words(typed)) is None:
            raise NotDice(typed)
        lead = typed[:start].rstrip(" :,")
        if lead[-1:].isdigit() and not text[start].isdigit():  # `goblin 2 d6` may be 2d6.
            raise LooksLikeDice(lead)
    repeat = _REPEAT.match(text, start)
    times = REPEATS.number(int(repeat[1])) if repeat else 1
    formula, end = read_formula(typed, repeat.end() if repeat else start)
    suffix, mark, comment = typed[end:].partition("#")
    sizes = {(one.count, one.sides) for one in formula.handfuls}
    if power := (2, 10) in sizes and (1, 20) not in sizes:
        require_plain_count(text.partition("#")[0])
    after, words = _take_edges(suffix, power=power)
    _require_words(suffix, words, text[end - 1])
    before, lead = (
        _take_edges(lead, power=power) if lead else (_take_edges(typed[:start], power=True)[0], "")
    )
    _require_words(f" {lead}", lead, "")
    gap = " " if suffix.endswith(" ") else ""
    words = (f"{words.lstrip(',: ')}{gap}{mark}{comment}" if words else comment).strip()
    words = f"{lead} {words}".strip()
    edges, banes, _ = count_edges(meanings := [*before, *after])
    if not formula.handfuls and (repeat or words or meanings):
        raise NotDice(typed)
    if not (edges or banes):
        return Line(formula, times, words)
    if power or {"edge", "bane"} & {*meanings}:
        return PowerLine(_bonus_of_test(formula, times), edges, banes, words)
    return Line(_with_advantage(formula, edges, banes), times, words, bool(edges), bool(banes))


def _take_edges(suffix: str, *, power: bool) -> tuple[list[str], str]:
    """The meanings of the words for advantage and the like, and all the other words.

    Away from 2d10, `bane` is a spell and `edge` a cliff's, unless `edge` is all that is said.
    """
    tokens = suffix.split()
    wanted = {"advantage", "disadvantage"}
    wanted |= {"edge", "bane"} if power else {"edge"} if len(tokens) == 1 else set()
    taken, left = list[str](), list[str]()
    for token in tokens:
        found, unknown = _EDGES.split(token)
        if unknown or not wanted & {*found} or any(map(str.isdigit, token)):
            left.append(token)
            continue
        lead: list[str] = []
        while left and _leads_up(left[-1], counts=power):
            lead = _EDGES.split(left.pop())[0] + lead
        # It may be denied: by `no`, or by a preposition that put it in another case.
        inflected = token.isalpha() and fold(token) not in _ROLLS.meanings
        if not lead and (inflected or (left and fold(left[-1]) in WORDS["none"])):
            raise LooksLikeDice(suffix.strip())
        taken += lead + found
    return taken, " ".join(left)


def _leads_up(token: str, *, counts: bool) -> bool:
    """`with` and `double` in `with double edge`."""
    found, unknown = _EDGES.split(token)
    fitting = {"nothing", *_COUNTS} if counts else {"nothing"}
    return token == "," or (token.isalnum() and not unknown and {*found} <= fitting)


def _require_words(suffix: str, words: str, last: str) -> None:
    joined = words and suffix.startswith(words[0]) and last != "]"
    text = levelled(words)
    if joined and text[:2] in (", ", ": "):
        joined, text = False, text[2:]
    if joined or _NOTATION.search(text) or _SPELT_OUT.search(text):
        raise LooksLikeDice(words)


def _with_advantage(formula: Formula, advantage: int, disadvantage: int) -> Formula:
    """The first lone d20 is thrown twice. The two cancel, however many there are of each."""
    for at, piece in enumerate(formula.pieces):
        if isinstance(piece, Handful) and (piece.count, piece.sides) == (1, 20):
            if advantage and disadvantage:
                return formula
            keep = Operation("k", (Pick("h" if advantage else "l", 1),))
            twice = Handful(2, 20, (keep, *piece.operations))
            return formula.but(pieces=(*formula.pieces[:at], twice, *formula.pieces[at + 1 :]))
    raise NoD20


def _bonus_of_test(formula: Formula, times: int) -> int:
    """A test is one 2d10, plus or minus numbers."""
    bonus, sign = 0, 1
    if times > 1 or formula.handfuls != [Handful(2, 10)]:
        raise NoPowerRoll
    for piece in formula.pieces:
        if piece in ("*", "/", "//", "(") or (isinstance(piece, Handful) and sign < 0):
            raise NoPowerRoll
        if isinstance(piece, int):
            bonus, sign = bonus + sign * piece, 1
        elif piece == "-":
            sign = -sign
    return bonus
