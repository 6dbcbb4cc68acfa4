"""The checks that an adventure's prose calls for: each DC, and the names that belong to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.rules.fifth.findings import Span, by_tier, excerpt, finding
from bot.rules.fifth.shapes import Shaped
from bot.rules.fifth.terms import Asked
from bot.rules.typed.phrases import in_any_case
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_SKILLS, Words, spellings_of
from bot.rules.values import Term, Value


class Prepared(Value):
    dc: int
    ways: tuple[Asked, ...] = ()
    """The alternatives that the text allows. Empty if it names no skill."""
    sentence: str = ""
    told: str = ""
    """A guess at what a success reveals, without the DC. Empty if nothing else is said."""
    group: bool = False


_ROLLS, _PROSE = Words("rolls"), Words("prose")
_PICKS = Term("Thieves' tools")
_DONE_WITH_PICKS = ("Dexterity", "Sleight of Hand")
_LEAST_BARE_DIFFICULTY = 10
_CUE_WITHIN = 70

# Patterns over text in lower case.
_DC = in_any_case([*_ROLLS["dc"], *_PROSE["dc"], *_PROSE["difficulty"]])
_PASSIVE = in_any_case(_ROLLS["passive"])
_DIGIT = re.compile("[0-9]")
_CUE = re.compile(rf"(?:{_DC}|{_PASSIVE}|{in_any_case(_PROSE['check'])})(?![^\W\d])")
_SMALL_NUMBER = re.compile(" [0-9]{1,2}(?![0-9])")
_NAMED = (*CHARACTER_SKILLS.terms, *ABILITIES.terms)
_SPELT = [*(one for term in _NAMED for one in spellings_of(term)), *_ROLLS["save"]]
_END_OF_A_NAME = re.compile(in_any_case({one.split()[-1] for one in _SPELT}))
_STATED = re.compile(rf"\b{_DC}[ .:=]{{0,3}}[0-9]+", re.IGNORECASE)
_STAT = _PROSE.pattern("stat")
_STAT_LINE = re.compile(rf"\W{{0,3}}{_STAT}[.: ]")
_STAT_WITHIN = re.compile(rf"{_STAT}(?::| [0-9])")
_LEADS_ON = _PROSE.pattern("link", "against", "or", "with")
_UNFINISHED = re.compile(rf"(?:\b(?:{_LEADS_ON}(?: {_DC} ?[0-9]+)?|{_DC}|{_PASSIVE})|,)$")
_BARE_DC = re.compile(rf"{_DC}[ .]{{0,2}}[0-9]+(?:$|[^\w ]| [^\w])")
_STOP = re.compile(r"""[.!?…](?<!\bvs\.)["”»)]? +(?=[^\W\d]|["“«])""")

# Patterns over shapes.
_NAME = r"(?:[AKT]c?\([wl]{0,2}[AKT](?:[,o/&]{1,2}l?[AKT]){0,5}\)|A:?K|[AKT]|\(K\))"
_WAY = (
    rf"(?:[pgl]{{0,3}}[cs]l?(?::|\((?=[AKT][,o/AKT]{{0,8}}\))))?[pgcsl]{{0,5}}{_NAME}"
    r"(?:\.?[cse]){0,2}(?:\(p\))?(?:[wl]{1,3}T|\([wl]{0,3}T\))?"
)
_ONE_WAY = re.compile(_WAY)
_NAMES = re.compile(rf"(?=[pgcslAKT(]){_WAY}(?:,?[o/]{_WAY}|[,&]{{1,2}}(?>{_WAY})(?![xh])){{0,7}}")
_NUMBER = re.compile(
    r"[dD][cs]?[:.(lm]{0,7}n(?:/n){0,4}[m+]?|nd(?![:.l]{0,2}n)|n[m+]?(?=l?p[AK])"
    rf"|(?P<name>pl?{_NAME}(?:[o/]p?{_NAME})?[ce]?[:(lm]{{0,3}}|{_NAME}[cs](?:l(?=n[m+])|\((?=n\)))"
    r"|K|sA|As)"
    r"n[m+]?"
)
_BEFORE = re.compile(r"[pgcsl]{0,5}(?:(?<=[cs])[:(,]l?)?$")
_AFTER = re.compile(r"[cs]{0,2}(?:\(p\))?")
_TO_THE_RIGHT = re.compile(r"[cs]?(?:\([^()]{1,12}\))?")
_LOOSELY_RIGHT = re.compile(r"[cs]?\)?[,:(w]?")
_TO_THE_LEFT = re.compile(r"\)?[,:]?[(w]?(?:p,)?[lmcsp]{0,3}")
_SURELY_A_NAME = re.compile(r"[cs]|A\(K|T")
_IN_THE_CLAUSE = re.compile(r"[xlwz]{1,10}[,:(]?l{0,2}")
_SUFFERED = re.compile(r"s.*[o,]l?A[xl]$")
_VARIANT = re.compile(r"[,o(l]{1,3}")
_TOOL_BEFORE = re.compile(r"T,?[^o,T]{0,16}$")
_TOOL_AFTER = re.compile(r"[^o,T]{0,12}?[wl]T")


def checks_in(text: str) -> list[Prepared]:
    """Those of one plain paragraph, in its order."""
    checks: list[Prepared] = []
    for line in _unwrapped(text) if _may_have_a_dc(text) else ():
        sentences = [] if _is_stat_line(line[:80].lower()) else _sentences(line)
        has_dc = [*(sentence == text or _may_have_a_dc(sentence) for sentence in sentences), True]
        for at, sentence in enumerate(sentences):
            if has_dc[at]:
                checks += _Sentence(sentence).checks("" if has_dc[at + 1] else sentences[at + 1])
    return checks


def _may_have_a_dc(text: str) -> bool:
    digit = _DIGIT.search(text)
    if digit is None:
        return False
    near = text[max(0, digit.start() - _CUE_WITHIN) :].lower()
    before = (one.rpartition(" ")[2] for one in _SMALL_NUMBER.split(near)[:-1])
    return bool(_CUE.search(near)) or any(map(_END_OF_A_NAME.fullmatch, before))


def _is_stat_line(start: str) -> bool:
    return bool(_STAT_LINE.match(start) or _STAT_WITHIN.search(start))


def _unwrapped(text: str) -> list[str]:
    """A line break ends a sentence, unless it plainly falls in the middle of one."""
    if "\n" not in text:
        return [text.strip()]
    lines: list[list[str]] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if lines and _runs_on(lines[-1][-1][-40:].lower(), line[:40]):
            lines[-1].append(line)
        else:
            lines.append([line])
    return [" ".join(parts) for parts in lines]


def _runs_on(before: str, after: str) -> bool:
    if _UNFINISHED.search(before.removesuffix(".") if after[0].isdigit() else before):
        return True
    if _BARE_DC.match(after.lower()):
        return before[-1] not in ".!?" and not _DIGIT.search(before)
    own_dc = _STATED.search(before) and _STATED.search(after)
    return before[-1] not in ".!?" and (after[0] == "(" or after[0].islower()) and not own_dc


def _sentences(line: str) -> list[str]:
    ends = [stop.end() for stop in _STOP.finditer(line) if not line[stop.end()].islower()]
    return [line[at:end].strip() for at, end in zip([0, *ends], [*ends, None], strict=True)]


def _without_dcs(text: str) -> str:
    """Even those that are no check's."""
    return " ".join(_STATED.sub("", text).split()) if _DIGIT.search(text) else text


@dataclass
class _Call:
    """One DC, and where its check is written, in letters of the shape."""

    number: Span
    start: int
    end: int
    ways: tuple[Asked, ...] = ()


class _Sentence:
    def __init__(self, text: str) -> None:
        self._text, self._words = text, Shaped(text)
        self._shape = self._words.shape
        self._numbers = {
            one.end("name") if one["name"] else one.start(): one.end()
            for one in _NUMBER.finditer(self._shape)
        }

    def checks(self, following: str) -> Iterator[Prepared]:
        calls: list[_Call] = []
        limits = [*self._numbers, len(self._shape)][1:]
        for number, limit in zip(self._numbers.items(), limits, strict=True):
            calls.append(self._call(number, calls[-1] if calls else None, limit))
        spans = [self._span(call) for call in calls]
        for at, call in enumerate(calls):
            if self._is_check(call):
                told = _without_dcs(finding(self._text, spans, at, following))
                sentence = excerpt(self._text, spans[at][0])
                group = "g" in self._shape[call.start : call.end]
                dcs = self._dcs(call)
                for dc, own in zip(dcs, by_tier(told, len(dcs)), strict=True):
                    yield Prepared(dc, call.ways, sentence, own, group)

    def _dcs(self, call: _Call) -> list[int]:
        """`DC 10/15/20` has three."""
        return [
            int(self._words.meaning(at)) for at in range(*call.number) if self._shape[at] == "n"
        ]

    def _call(self, number: Span, previous: _Call | None, limit: int) -> _Call:
        """Finds a DC's names between the previous check and `limit`, where the next DC starts."""
        shape, (start, end) = self._shape, number
        free = previous.end if previous else 0
        earlier = [None, *(one.span() for one in _NAMES.finditer(shape, free, start))][-1]
        left = earlier if earlier and _TO_THE_LEFT.fullmatch(shape, earlier[1], start) else None
        right = self._right(end, limit, loosely=not left)
        if left and right and not self._are_one_name(left, right):
            keeps_left = left[1] == start or self._awaited(right[1])
            left, right = (left, None) if keeps_left else (None, right)
        before = None if left else _BEFORE.search(shape, max(free, start - 8), start)
        after = None if right else _AFTER.match(shape, end, limit)
        call = _Call(
            number,
            left[0] if left else before.start() if before else start,
            right[1] if right else after.end() if after else end,
        )
        places = [*range(call.start, call.end)]
        if not left and not right and earlier and self._in_the_clause(earlier, start):
            places = [*range(*earlier), *places]
        call.ways = self._words.ways(places)
        if not call.ways and previous and self._is_variant(call, previous):
            call.ways = tuple(way.but(passive=False) for way in previous.ways)
        if "T" in shape[free:limit] and "T" not in shape[call.start : call.end]:
            call.ways = self._with_picks(call, free, limit)
        return call

    def _right(self, end: int, limit: int, *, loosely: bool) -> Span | None:
        """The names after a DC, but for a last one that has a DC of its own or is no check."""
        names = _NAMES.search(self._shape, end, limit)
        if names is None:
            return None
        gap = self._shape[end : names.start()]
        if not (_TO_THE_RIGHT.fullmatch(gap) or (loosely and self._is_set_off(gap, names))):
            return None
        awaited = self._awaited(names.end())
        # As in `a Constitution save or Strength is halved`.
        if awaited or _SUFFERED.search(self._shape, end, names.end() + 1):
            ends = [way.end() for way in _ONE_WAY.finditer(self._shape, *names.span())]
            if len(ends) > 1:
                return names.start(), ends[-2]
        return None if gap and awaited else names.span()

    def _is_set_off(self, gap: str, names: re.Match[str]) -> bool:
        """`DC 15: Nature`, but not `DC 15, nature has taken the rest`."""
        alone = self._shape[names.end() : names.end() + 1] not in ("x", "h", "l")
        return bool(_LOOSELY_RIGHT.fullmatch(gap) and (alone or _SURELY_A_NAME.search(names[0])))

    def _awaited(self, after: int) -> bool:
        """Whether the names that end here stand beside the next DC, which has none after it."""
        gap = _TO_THE_LEFT.match(self._shape, after)
        end = self._numbers.get(gap.end()) if gap else None
        return bool(
            end and self._shape[end : end + 1] != "i" and not _NAMES.match(self._shape, end)
        )

    def _are_one_name(self, left: Span, right: Span) -> bool:
        """`Wisdom DC 12 (Perception)`, or `Dexterity DC 15 with thieves' tools`."""
        one, other = self._shape[slice(*left)], self._shape[slice(*right)]
        skill = one.strip("pgcl") == "A" and other.startswith("(K)")
        return skill or (other.strip("l") == "T" and "T" not in one)

    def _in_the_clause(self, names: Span, start: int) -> bool:
        """`A Perception check to spot the wire (DC 15)`."""
        return bool(
            _SURELY_A_NAME.search(self._shape, *names)
            and _IN_THE_CLAUSE.fullmatch(self._shape, names[1], start)
        )

    def _is_variant(self, call: _Call, previous: _Call) -> bool:
        """`Survival DC 14, DC 16 if it has rained`, or `passive Insight 15 or a DC 12 check`."""
        rolled = self._shape[call.end - 1] == "c" and any(way.passive for way in previous.ways)
        return bool(_VARIANT.fullmatch(self._shape, previous.end, call.number[0])) and (
            rolled or self._shape[call.end : call.end + 1] == "i"
        )

    def _with_picks(self, call: _Call, free: int, limit: int) -> tuple[Asked, ...]:
        """Thieves' tools are often named some words away from the check that needs them."""
        before = _TOOL_BEFORE.search(self._shape, free, call.start)
        after = _TOOL_AFTER.match(self._shape, call.end, limit)
        if after and self._words.meaning(after.end() - 1) == _PICKS:
            if not call.ways and not self._awaited(after.end()):
                return (Asked(_PICKS),)
        elif not before or self._words.meaning(before.start()) != _PICKS:
            return call.ways
        return tuple(
            way.but(tool=_PICKS) if way.term in _DONE_WITH_PICKS else way for way in call.ways
        )

    def _is_check(self, call: _Call) -> bool:
        """A creature's own numbers are not, nor is an encounter's difficulty."""
        shape, (start, end) = self._shape, call.number
        if shape[start - 1 : start] == "z":
            return False
        if shape[start] == "D" and not call.ways and call.start == start:
            rating = "/" in shape[start:end] or shape[end : end + 1] in ("(", "/")
            return self._dcs(call)[0] >= _LEAST_BARE_DIFFICULTY and not rating
        bare = shape[start] == "n" and shape[start - 1 : start] in ("K", "A", "s")
        if bare and "p" not in shape[call.start : call.end] and not self._is_meant_as_a_dc(call):
            return False
        owned = shape[call.start - 1 : call.start] == "h" and shape[start] == "n"
        return not owned or bool({"m", "+"} & {*shape[call.start : end]})

    def _is_meant_as_a_dc(self, call: _Call) -> bool:
        """`Athletics 12`, but not `its history 12 years ago` or a bonus that lost its plus."""
        name = self._text[slice(*self._words.span(call.start, call.number[0]))]
        return not name.islower() and self._dcs(call)[0] >= _LEAST_BARE_DIFFICULTY

    def _span(self, call: _Call) -> Span:
        """In the text, with the bracket that it leaves open."""
        written = self._shape[call.start : call.end]
        closes = self._shape.startswith(")", call.end) and written.count("(") > written.count(")")
        return self._words.span(call.start, call.end + closes)
