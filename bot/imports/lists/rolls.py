"""The rolls that give a row, as tables write them, and the dice that a heading names."""

import itertools
import re
from functools import lru_cache

from bot.rules.typed.names import fold
from bot.rules.typed.reading import plain_signs
from bot.rules.typed.vocabulary import DIE_LETTER, Words

Rolls = tuple[tuple[int, int], ...]
"""Spans from a low roll to a high one, in rising order."""

OPEN = 10**10
"""The far end of `5+`, and with a minus that of `≤3`."""

FORMULA = re.compile(
    rf"(?<!\w)[0-9]{{0,2}}{DIE_LETTER}(?:[0-9]{{1,9}}(?:k[hl][0-9]?)?|%)"
    rf"(?: ?[+-] ?(?:[0-9]{{0,2}}{DIE_LETTER})?[0-9]{{1,4}}){{0,9}}(?!\w)"
)
_WORDS = Words("ranges")
OR_BEYOND = _WORDS.pattern("less", "more")
_NUMBER = r"([0-9]{1,9})(?:\.0)?"
_SPAN = re.compile(rf"{_NUMBER}(?: ?(?:-{{1,2}}|\.{{2,3}}|~|{_WORDS.pattern('to')}) ?{_NUMBER})?")
_UPWARDS = re.compile(
    rf"{_NUMBER} ?(?:\+|{_WORDS.pattern('more')})|(?:≥|⩾|>=) ?{_NUMBER}|> ?{_NUMBER}"
)
_DOWNWARDS = re.compile(
    rf"{_NUMBER} ?(?:-|{_WORDS.pattern('less')})|(?:≤|⩽|<=) ?{_NUMBER}|< ?{_NUMBER}"
)
_BETWEEN = re.compile(rf" ?[,;/] ?| {_WORDS.pattern('or')} (?=[0-9])")
_LONGEST = 40


def read_rolls(text: str) -> Rolls | None:
    """`3`, `1–2`, `91-00`, `1,2`, `5+`, `≤3` or `3 or less`."""
    return _read_rolls(text) if 0 < len(text) <= _LONGEST else None


@lru_cache(maxsize=4096)  # Each cell is looked at for every layout that is tried.
def _read_rolls(text: str) -> Rolls | None:
    spans = []
    for part in _BETWEEN.split(fold(plain_signs(text)).lstrip("([").rstrip(".)]:%")):
        if not (span := _read_span(part)):
            return None
        spans.append(span)
    rising = all(earlier[1] < later[0] for earlier, later in itertools.pairwise(spans))
    return tuple(spans) if rising else None


def _read_span(text: str) -> tuple[int, int] | None:
    if span := _SPAN.fullmatch(text):
        low, high = _face(span[1]), _face(span[2] or span[1])
        if span[1] == "00" and high < low:
            low = 0
        elif span[2] == "0" and low:
            high = 10
        return (low, high) if low <= high else None
    if up := _UPWARDS.fullmatch(text):
        return int(up[1] or up[2] or int(up[3]) + 1), OPEN
    if down := _DOWNWARDS.fullmatch(text):
        return -OPEN, int(down[1] or down[2] or int(down[3]) - 1)
    return None


def _face(digits: str) -> int:
    """Percentile tables write 100 as 00."""
    return 10 ** len(digits) if digits in ("00", "000") else int(digits)


def is_one_roll(rolls: Rolls) -> bool:
    return rolls[0][0] == rolls[-1][1]


def formulas_in(heading: str) -> list[str]:
    """The dice that a text names, as in `Complications (2d6)`."""
    return FORMULA.findall(fold(heading))
