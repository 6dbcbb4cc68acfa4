"""Challenges as a Director types them: `Heat, Dunes*, Chasms x2 (hard, Climb) | A wide gap`.

Names and descriptions are public and a difficulty is secret. So a difficulty is looked for between
any two marks of punctuation, and one that cannot be told from the text around it is refused.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain, takewhile

from bot.rules.caps import NOTE, TITLE, TYPED_LIST, Blank
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.plan import CHALLENGES, SUGGESTED, USES, Challenge
from bot.rules.montage.refusals import (
    MisspeltDifficulty,
    OneChallengeALine,
    OneChallengeAtATime,
    SeveralFaults,
    UnclearDifficulty,
    UnknownDifficulty,
)
from bot.rules.typed.names import fold, near_misses
from bot.rules.typed.vocabulary import CHARACTERISTICS, HERO_SKILLS, WORDS, Vocabulary, Words
from bot.rules.values import Refusal, Term, Value

_SUGGESTIBLE = Vocabulary(including=[CHARACTERISTICS, HERO_SKILLS])
_AROUND = Words("challenges")
_PROPER = {word: Difficulty(one) for word, one in Words("difficulties").meanings.items()}
_DIFFICULTIES = _PROPER | {word: one for one in Difficulty for word in _AROUND[one]}
_INITIALS = {word: one for one in Difficulty for word in _AROUND[f"{one} initial"]}
_GRADES = {
    word: one
    for one, grade in zip(Difficulty, ("low", "middling", "high"), strict=True)
    for word in _AROUND[grade]
}
_MISTYPABLE = [word for word in _DIFFICULTIES if word in _PROPER or len(word) > 8]
"""A short synonym is one letter away from too many plain words: `rough`, `formal`."""
_FILLERS = {*_AROUND["nothing"], *_AROUND["difficulty"]}

_OPENING, _CLOSING, _BARS = "([{<（［【", ")]}>）］】", "|¦｜"
_WORD = re.compile(r"[^\W_]+")
_TIMES = rf"{WORDS.pattern('times')}[0-9]{{1,3}}(?![^\W_])"
_JOINED = r"[^\W_]+(?:[-'’][^\W_]+)*"
_TOKEN = re.compile(
    rf"(?P<times>{_TIMES})|(?P<words>{_JOINED}(?: (?!{_TIMES}){_JOINED})*)"
    r"|(?P<star>[*↻]+(?![^\W_]))|\\(?P<escaped>[,;])|.",
    re.IGNORECASE,
)
_DC = re.compile(rf"(?<!\w){_AROUND.pattern('dc')}[ .:=-]{{0,3}}[0-9]", re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"|«[^«»]*»|“[^“”]*”')
_LISTED = re.compile(
    r"\s*(?:[#№(]?(?P<number>[0-9]{1,3})(?:[.)]+(?![0-9])|:\s| [–—-]\s)"
    r"|[^\W\d_]\)\s|[*+–—-]\s|[•·‣▪●◦])\s*"
)
_TAIL = re.compile(rf"[{re.escape(_OPENING)}–—]| -|- |: ")
_ENDS = re.compile(rf"\.? *(?:$|[,;{_BARS}])")
_LEAD_IN = 16
"""The characters before `high` in which `difficulty: ` is looked for."""
_BETWEEN_MARKS = re.compile(r"[^\w'’ -]|_| -|- ")
_EDGE = rf"[ .,;:=/\\~_#+•·…–—−{_BARS}-]"
_LEADING = re.compile(rf"^(?:{_EDGE}|[*!?»”)\]}}>]|[\"'](?![^\W_]))+")
_TRAILING = re.compile(rf"(?:{_EDGE}|[*«“({{<\[]|[\"'`](?= ))*")
"""Matched against the text reversed: a search for its end would take quadratic time."""


class _Kind(Enum):
    WORDS = auto()
    SIGN = auto()
    COMMA = auto()
    BAR = auto()
    MARK = auto()


class _Token(Value):
    kind: _Kind
    text: str
    difficulty: Difficulty | None = None
    uses: int | None = None
    suggested: tuple[Term, ...] = ()
    fault: Refusal | None = None


@dataclass
class _Draft:
    name: str = ""
    marks: list[_Token] = field(default_factory=list)
    description: str = ""
    named: bool = False
    """The name is over, and any further text describes it."""
    barred: bool = False
    fault: Refusal | None = None

    @property
    def difficulty(self) -> Difficulty | None:
        return next((one.difficulty for one in self.marks if one.difficulty), None)

    @property
    def described(self) -> bool:
        return self.barred or bool(_WORD.search(self.description))

    def take(self, token: _Token) -> None:
        self.fault = self.fault or token.fault
        if token.difficulty and self.difficulty not in (None, token.difficulty):
            self.fault = self.fault or UnclearDifficulty(token.text[: TITLE.most])
        if token.kind is _Kind.MARK and (token.difficulty or not self.described):
            self.marks.append(token)
            self.named = self.named or bool(_trimmed(self.name))
            if self.described:
                self.description = _trimmed_end(self.description)
        elif token.kind is _Kind.BAR and not self.barred:
            self.named = self.barred = True
            self.description += " " if _WORD.search(self.description) else ""
        elif self.named:
            self.description += token.text
        else:
            self.name += token.text

    def finished(self) -> Challenge:
        if self.fault:
            raise self.fault
        name = _trimmed(self.name) if self.marks else re.sub(r"(?<!\.)\.$", "", self.name.strip())
        if not name and self.difficulty:
            raise UnclearDifficulty("".join(one.text for one in self.marks)[: TITLE.most])
        if not name:
            raise Blank(TITLE)
        _require_no_difficulty(name)
        _require_no_unknown_level(name)
        _require_no_unknown_level(self.description, rated=bool(self.difficulty))
        suggested = tuple(dict.fromkeys(term for one in self.marks for term in one.suggested))
        SUGGESTED.count(len(suggested))
        uses = next((one.uses for one in self.marks if one.uses is not None), 1)
        description = self.description.strip()
        if not self.barred or description[:1] in f".,;:{_BARS}":
            description = _LEADING.sub("", description)
        if not (self.barred or _WORD.search(description)):
            description = ""
        return Challenge(
            TITLE.text(name), uses, self.difficulty, False, NOTE.text(description), suggested
        )


def read_challenges(typed: str, *, hidden: bool = False) -> tuple[Challenge, ...]:
    faults: list[Refusal] = []
    challenges = sift_challenges(typed, faults, hidden=hidden)
    refuse_for(faults)
    return challenges


def sift_challenges(typed: str, faults: list[Refusal], *, hidden: bool) -> tuple[Challenge, ...]:
    """Those that can be read. Why each of the others cannot is added to `faults`."""
    drafts: list[_Draft] = []
    for line in TYPED_LIST.text(typed, multiline=True).splitlines():
        points = _points(line)
        drafts += map(_point, points) if points else _drafts(_items(list(_tokens(line))))
        CHALLENGES.count(len(drafts))
    challenges = []
    for draft in drafts:
        try:
            challenges.append(draft.finished().but(hidden=hidden))
        except Refusal as fault:
            faults.append(fault)
    return tuple(challenges)


def refuse_for(faults: Sequence[Refusal]) -> None:
    if faults:
        raise SeveralFaults(tuple(faults)) if faults[1:] else faults[0]


def has_a_tail(name: str) -> bool:
    """It may be a difficulty in words that are not known here, or as harmless as `(east)`."""
    return bool(_TAIL.search(name, 1))


def _points(line: str) -> list[str]:
    """What follows a bullet or a number. A command has one line, so the next numbers count too."""
    listed = _LISTED.match(line)
    if not (listed and line[listed.end() :]):
        return []
    points, number = [line[listed.end() :]], int(listed["number"] or 0)
    while number and len(points) <= CHALLENGES.most:
        number += 1
        points[-1:] = cut = re.split(rf"[ ,;]{number}[.)] (?=.)", points[-1], maxsplit=1)
        if len(cut) == 1:
            break
    return [one.rstrip(" ,;") for one in points]


def _point(text: str) -> _Draft:
    """One challenge, whatever commas it has."""
    tokens = list(_tokens(text))
    if sum(bool(one.difficulty) for one in _drafts(_items(tokens))) > 1:
        return _Draft(fault=OneChallengeALine(text[: TITLE.most]))
    return next(iter(_drafts([tokens])), _Draft())


def read_challenge(typed: str) -> Challenge:
    """One alone, whose name may have a comma in it."""
    if len(points := _points(typed)) > 1:
        raise OneChallengeAtATime
    if points:
        return _point(points[0]).finished()
    drafts = _drafts(_items(tokens := list(_tokens(typed))))
    if sum(bool(one.marks) for one in drafts) > 1 or any(one.marks for one in drafts[:-1]):
        raise OneChallengeAtATime
    (draft,) = drafts if len(drafts) == 1 else _drafts([tokens])[:1] or [_Draft()]
    return draft.finished()


def read_description(typed: str) -> str:
    """Typed apart from its challenge, it is no place for a difficulty."""
    text = NOTE.text(typed)
    if rated := next((one for one in _tokens(text) if one.difficulty or one.fault), None):
        raise rated.fault or UnclearDifficulty(rated.text)
    _require_no_unknown_level(text)
    return text


def _trimmed(name: str) -> str:
    return _trimmed_end(_LEADING.sub("", name))


def _trimmed_end(text: str) -> str:
    return _TRAILING.sub("", text[::-1], count=1)[::-1]


def _require_no_difficulty(name: str) -> None:
    """`Chasms hard` may be either. `Hard rain` is a name, and so is whatever stands in quotes."""
    for match in _TOKEN.finditer(name):
        last = _WORD.findall(match["words"] or "")[-1:]
        if last and fold(last[0]) in _DIFFICULTIES and name[match.end() :][:1] not in [*'"»”']:
            raise UnclearDifficulty(name[: TITLE.most])


def _speaks_of_difficulty(text: str) -> bool:
    return any(fold(word) in _AROUND["difficulty"] for word in _WORD.findall(text))


def _require_no_unknown_level(text: str, *, rated: bool = False) -> None:
    """`DC 15` and `difficulty 3` are meant to be secret, and are none of the three."""
    unquoted = _QUOTED.sub("", text)
    if _DC.search(unquoted) or (not rated and _speaks_of_difficulty(unquoted)):
        raise UnknownDifficulty(text.strip()[: TITLE.most])


def _tokens(line: str) -> Iterator[_Token]:
    at, last = 0, _Token(_Kind.COMMA, "")
    while at < len(line):
        token, at = _bracketed(line, at) or _unbracketed(line, at, last)
        last = last if token.text == " " or (last.difficulty and _is_a_gap(token)) else token
        yield token


def _is_a_gap(token: _Token) -> bool:
    return token.kind in (_Kind.SIGN, _Kind.COMMA) or bool(token.suggested)


def _bracketed(line: str, start: int) -> tuple[_Token, int] | None:
    """Brackets that name nothing known are text. Those left open run to a bar or the line's end."""
    if line[start] not in _OPENING:
        return None
    depth = 0
    for end in range(start, min(len(line), start + NOTE.most)):
        depth += (line[end] in _OPENING) - (line[end] in _CLOSING)
        if not depth:
            text = line[start : end + 1]
            return _marks(text) or _Token(_Kind.WORDS, text), end + 1
    text = re.split(f"[{_BARS}]", line[start : start + NOTE.most])[0]
    marks = _marks(text) if start + NOTE.most > len(line) else None
    return (marks, start + len(text)) if marks else None


def _marks(text: str) -> _Token | None:
    try:
        return _read_marks(text)
    except Refusal as fault:
        return _Token(_Kind.MARK, text, fault=fault)


def _read_marks(text: str) -> _Token | None:
    difficulties, suggested, uses, known = set[Difficulty](), list[str](), None, False
    graded, listed = _speaks_of_difficulty(text), [one.strip() for one in text[1:-1].split(",")]
    for part in filter(_WORD.search, map(str.strip, _BETWEEN_MARKS.split(text))):
        if fold(part) in _INITIALS and part in listed:
            difficulties.add(_INITIALS[fold(part)])
        elif read := _difficulty_with_skill(part, graded=graded):
            difficulties.add(read[0])
            suggested += read[1]
        elif any(fold(word) in _DIFFICULTIES for word in _WORD.findall(part)):
            raise UnclearDifficulty(text[: TITLE.most])
        elif re.fullmatch(_TIMES, part, re.IGNORECASE):
            uses = _uses(part)
        elif fold(part) in _AROUND["repeats"]:
            uses = 0
        elif fold(part) not in _FILLERS:
            _require_no_typo(part)
            known = known or bool(_SUGGESTIBLE.known(part))
            suggested.append(part)
    if len(difficulties) > 1:
        raise UnclearDifficulty(text[: TITLE.most])
    _require_no_unknown_level(text, rated=bool(difficulties))
    if not (difficulties or known or (uses is not None and not suggested)):
        return None
    terms = tuple(map(_SUGGESTIBLE.read, suggested))
    uses = 0 if re.search(r"(?<![^\W_])[*↻](?![^\W_])", text) else uses
    return _Token(_Kind.MARK, text, next(iter(difficulties), None), uses, terms)


def _uses(times: str) -> int:
    return USES.number(int(re.sub(r"\D", "", times)))


def _difficulty_with_skill(
    text: str, *, graded: bool = False
) -> tuple[Difficulty, tuple[Term, ...]] | None:
    """`hard`, `a hard test`, `high difficulty` or `hard Climb`, and nothing besides."""
    levels = _DIFFICULTIES | _GRADES if graded or _speaks_of_difficulty(text) else _DIFFICULTIES
    words = [one for one in _WORD.findall(text) if fold(one) not in _FILLERS]
    found = {levels[fold(one)] for one in words if fold(one) in levels}
    if len(found) != 1:
        return None
    others = [one for one in words if fold(one) not in levels]
    whole = _SUGGESTIBLE.known(" ".join(others))
    skills = [whole] if whole else [_SUGGESTIBLE.known(one) for one in others]
    return (found.pop(), tuple(filter(None, skills))) if all(skills) else None


def _require_no_typo(part: str) -> None:
    """A mistyped or shortened difficulty, left in the name, would give the secret away."""
    word = fold(part)
    if _SUGGESTIBLE.known(part) or word in _AROUND["other"]:
        return
    for alike in near_misses(part, _MISTYPABLE):
        if abs(len(alike) - len(word)) <= 1 or alike.startswith(word):
            raise MisspeltDifficulty(part, alike)


def _unbracketed(line: str, at: int, last: _Token) -> tuple[_Token, int]:
    match = _TOKEN.match(line, at)
    assert match is not None
    text, end = match[0], match.end()
    opens = last.kind is _Kind.COMMA
    if match["times"] and not opens:
        return _marks(text) or _Token(_Kind.WORDS, text), end
    if match["star"]:
        return _Token(_Kind.MARK, text, uses=0), end
    if not _WORD.match(text):
        kind = _Kind.COMMA if text in ",;" else _Kind.BAR if text in _BARS else _Kind.SIGN
        return _Token(kind, match["escaped"] or text), end
    if fold(text) in _INITIALS and last.text in [*":–—-"] and _ENDS.match(line, end):
        return _Token(_Kind.MARK, text, _INITIALS[fold(text)]), end
    graded = _speaks_of_difficulty(line[max(0, at - _LEAD_IN) : at])
    read = _difficulty_with_skill(text, graded=graded)
    # `Hard Climb` at the head of an item is a name.
    if read and not (read[1] and opens and (text[0].isupper() or not at)):
        return _Token(_Kind.MARK, text, read[0], suggested=read[1]), end
    is_bare = last.difficulty and last.text[0] not in _OPENING
    if is_bare and (skill := _SUGGESTIBLE.known(text)):
        return _Token(_Kind.MARK, text, suggested=(skill,)), end
    if fold(text) in _FILLERS and _leads_to_a_difficulty(text, line, end):
        return _Token(_Kind.MARK, text), end
    return _Token(_Kind.WORDS, text), end


def _leads_to_a_difficulty(text: str, line: str, at: int) -> bool:
    following = re.compile(rf"[ :=–—-]+({_WORD.pattern})").match(line, at)
    return bool(following and _difficulty_with_skill(f"{text} {following[1]}"))


def _items(tokens: Sequence[_Token]) -> list[list[_Token]]:
    """Cut at each comma, and before the name that a second difficulty belongs to."""
    items: list[list[_Token]] = [[]]
    for token in tokens:
        item = items[-1]
        if token.kind is _Kind.COMMA:
            items.append([])
        elif token.difficulty and any(one.difficulty for one in item):
            rated = max(at for at, one in enumerate(item) if one.difficulty)
            names = [at for at in range(rated, len(item)) if item[at].kind is _Kind.WORDS]
            names = [at for at in names if item[at].text[0] not in _OPENING]
            if names:
                items[-1:] = [item[: names[-1]], [_Token(_Kind.COMMA, ""), *item[names[-1] :]]]
        items[-1].append(token)
    return _with_commas_in_the_name(items)


def _with_commas_in_the_name(items: list[list[_Token]]) -> list[list[_Token]]:
    """Before a bar, a comma may be the name's own: `Fire, smoke | The stairs are gone`."""
    barred = next((at for at, item in enumerate(items) if _has(item, _Kind.BAR)), 0)
    head = takewhile(lambda one: one.kind is not _Kind.BAR, chain(*items))
    listed = _has(list(head), _Kind.MARK)
    ends = (
        at
        for at in range(barred)
        if _has(items[at], _Kind.MARK) or (listed and _starts_anew(items[at + 1]))
    )
    last = next(ends, barred)
    return [list(chain(*items[: last + 1])), *items[last + 1 :]]


def _has(item: Sequence[_Token], *kinds: _Kind) -> bool:
    return any(one.kind in kinds for one in item)


def _starts_anew(item: Sequence[_Token]) -> bool:
    return next((one.text[0].isupper() for one in item if one.kind is _Kind.WORDS), False)


def _drafts(items: Sequence[Sequence[_Token]]) -> list[_Draft]:
    drafts: list[_Draft] = []
    for item in items:
        if drafts and _goes_on(drafts[-1], item):
            tokens = item if drafts[-1].described else item[1:]
        elif any(one.kind is not _Kind.COMMA and one.text.strip(" .") for one in item):
            drafts.append(_Draft())
            tokens = item[1:] if item[0].kind is _Kind.COMMA else item
        else:
            continue
        for token in tokens:
            drafts[-1].take(token)
    return drafts


def _goes_on(draft: _Draft, item: Sequence[_Token]) -> bool:
    """Whether what follows a comma is more of the same challenge."""
    head = item[: next((at for at, one in enumerate(item) if one.kind is _Kind.BAR), len(item))]
    if not _has(head, _Kind.WORDS):
        return draft.described or _has(head, _Kind.MARK)
    before_the_words = takewhile(lambda one: one.kind is not _Kind.WORDS, head)
    if not draft.difficulty and any(one.difficulty for one in before_the_words):
        return True
    if not draft.described:
        return _is_prose_about(draft, item)
    rated = any(one.difficulty for one in item)
    if rated and draft.difficulty:
        return False
    may_be_new = rated or _has(item, _Kind.BAR) or not draft.barred
    return not (may_be_new and _starts_anew(item))


def _is_prose_about(draft: _Draft, item: Sequence[_Token]) -> bool:
    """`Boat: easy, leaks a little`, but not `Heat (easy), dunes` or `heat: easy, dunes`."""
    if not draft.difficulty or item[0].text != "," or _has(item, _Kind.MARK, _Kind.BAR):
        return False
    first, *others = next(one.text for one in item if one.kind is _Kind.WORDS).split()
    if not (first[0].islower() and draft.named):
        return False
    is_bare = draft.marks[-1].text[0] not in _OPENING
    is_capitalised = _trimmed(draft.name)[:1].isupper()
    return fold(first) in _AROUND["prose"] or (is_bare and (is_capitalised or bool(others)))
