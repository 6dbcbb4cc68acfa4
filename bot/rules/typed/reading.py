"""The one reader for each kind of typed input: numbers, lists and durations."""

import math
import re
from contextlib import suppress
from fractions import Fraction

from bot.rules.caps import DURATION, NAME, TYPED_LIST
from bot.rules.typed.names import fold, normalise
from bot.rules.typed.vocabulary import DIE_LETTER, Words
from bot.rules.values import Refusal

_DASHES = str.maketrans(dict.fromkeys("−–—‒‑‐", "-"))
_RAISED = re.compile("[²³¹⁰⁴-⁹₀-₉]")
"""NFKC would turn `2²` into 22."""
_NUMBER = re.compile(r"([+\- ]*)([0-9]{1,9})(?:[.,]0{1,2})?")
_SEPARATOR = re.compile(r"[,;\n](?![^()]{0,100}\))")
_TRAILING_NUMBER = re.compile(r"(.*?)[\s:=(]*([+-][+\- ]{0,4}[0-9]{1,9}|(?<=[\s:=(])[0-9]{1,9})\)?")
_SPAN = re.compile(r"\s*([0-9]++(?:[.,][0-9]{1,2})?)?\s*([^\W\d_]+)?[\s.,]*")
_SECONDS_IN = {
    "second": 1,
    "round": 6,
    "minute": 60,
    "turn": 600,
    "hour": 3600,
    "day": 86400,
    "week": 604800,
}
_MINUTES_IN = {
    word: Fraction(_SECONDS_IN[unit], 60) for word, unit in Words("units").meanings.items()
}
_AMOUNTS = Words("amounts")
_AMOUNT = re.compile(rf"\b{_AMOUNTS.pattern(*_AMOUNTS)}\b")
_TENS, _ONES = (_AMOUNTS.pattern(*map(str, one)) for one in (range(20, 100, 10), range(1, 10)))
_TENS_AND_ONES = re.compile(rf"\b({_TENS})[ -]({_ONES})\b")
_AND_A_PART = re.compile(r"(?:([0-9]+) *)?([^\W\d_]*) *\+0(\.[0-9]+)")
_GAP = re.compile(r"[\s,:(]+(?:[-–—] )?")
_DC = re.compile(rf"^\s*{Words('rolls').pattern('dc')}[\s.:=]*", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")


class NotANumber(Refusal):
    typed: str


class NotADuration(Refusal):
    typed: str


def plain_signs(typed: str) -> str:
    """Phones and word processors have many ways to write a minus, a plus and a digit."""
    return normalise("NFKC", _RAISED.sub("?", typed)).translate(_DASHES)


def read_number(typed: str) -> int:
    """`3`, `+3`, `−1`, `+-1` or a spreadsheet's `3.0`, but not `1,000`, which may be either."""
    match = _NUMBER.fullmatch(plain_signs(typed).strip())
    if match is None:
        raise NotANumber(typed[: NAME.most])
    return int(match[2]) * (-1 if match[1].count("-") % 2 else 1)


def read_dc(typed: str) -> int:
    """`13`, or `DC 13` in any language."""
    return read_number(_DC.sub("", typed))


def read_list(typed: str | None) -> list[str]:
    """Items between commas, semicolons or lines. What stands in brackets stays together."""
    items = _SEPARATOR.split(TYPED_LIST.text(typed, multiline=True))
    return [item.strip() for item in items if item.strip()]


def read_labelled_number(item: str) -> tuple[str, int | None]:
    """`Stealth +5`, `Bob: -1` or a bare `Bob`, as the label and its number."""
    plain = item.translate(_DASHES)
    match = _TRAILING_NUMBER.fullmatch(plain) if len(item) <= 2 * NAME.most else None
    if match is None or not match[1]:
        return item, None
    return item[: match.end(1)], read_number(match[2])


def _in_figures(typed: str) -> str:
    """`twenty-five minutes` as `25 minutes`, and `an hour and a half` as `1.5 hour`."""
    figures = _AMOUNTS.meanings
    text = re.sub(r"([0-9]*) ?½", lambda half: f"{half[1] or ' 0'}.5", typed[: NAME.most + 1])
    text = fold(plain_signs(text))
    text = _TENS_AND_ONES.sub(lambda words: figures[words[1]][0] + figures[words[2]], text)
    text = _AMOUNT.sub(lambda word: figures[word[0]].replace("nothing", " "), text)
    text = _AND_A_PART.sub(_with_its_part, text)
    return re.sub(r"^ *([0-9]{1,3}):([0-5][0-9])$", r"\1h \2m", text)


def _with_its_part(match: re.Match[str]) -> str:
    whole, unit, part = match.groups()
    return f"{whole or 1}{part} {unit}" if whole or unit else match[0]


def read_duration(typed: str) -> int:
    """Minutes, rounded up, from `30`, `2h`, `1h 30m`, `1,5 hours`, `1:30` or `half an hour`."""
    text = _in_figures(typed)
    spans = [span for span in _SPAN.finditer(text) if span[0]]
    whole = spans and "".join(span[0] for span in spans) == text and len(typed) <= NAME.most
    # `1d4 hours` is a roll, not a day and four hours.
    if not whole or re.search(f"[0-9]{DIE_LETTER}[0-9]", text):
        raise NotADuration(typed[: NAME.most])
    minutes = Fraction(0)
    last_unit = None
    for span in spans:
        # A bare number is minutes, alone or after hours: `90`, `1h 30`.
        bare = span[2] is None and span is spans[-1] and last_unit in (None, 60)
        unit = Fraction(1) if bare else _MINUTES_IN.get(span[2])
        if unit is None or (span[1] is None and (bare or last_unit is not None)):
            raise NotADuration(typed)
        if bare and "." in span[1] and span[1] not in typed:
            raise NotADuration(typed)  # `Two and a half` is hardly of minutes.
        minutes += Fraction((span[1] or "1").replace(",", ".")) * unit
        last_unit = unit
    return DURATION.number(math.ceil(minutes))


def read_timed(typed: str) -> tuple[str, int] | None:
    """`Ward, 2h` or `Ward for an hour`, as the name and its minutes.

    The duration needs both an amount and a unit: `Witching hour` and `Level 2` are only names.
    """
    for gap in _GAP.finditer(typed, 1):
        name, rest = typed[: gap.start()], typed[gap.end() :].removesuffix(")")
        counted = rest[:1].isnumeric() or _AMOUNT.match(fold(rest))
        if counted and _LETTER.search(_in_figures(rest)):
            with suppress(NotADuration):
                return name, read_duration(rest)
    return None
