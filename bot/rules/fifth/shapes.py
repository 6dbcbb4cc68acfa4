"""A sentence as its *shape*: one letter for each word or phrase, so that patterns can be short.

`a DC 14 Wisdom (Perception) check` is `ldnA(K)c`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, repeat

from bot.rules.fifth.d20 import DC
from bot.rules.fifth.terms import Asked, read_check
from bot.rules.typed.phrases import Phrases
from bot.rules.typed.vocabulary import (
    ABILITIES,
    ABILITY_OF,
    CHARACTER_SKILLS,
    DIE_LETTER,
    SAVE_OF,
    TOOLS,
    Words,
    spellings_of,
)
from bot.rules.values import Term

_TERMS: dict[str, str] = {
    **dict.fromkeys(ABILITIES.terms, "A"),
    **dict.fromkeys(CHARACTER_SKILLS.terms, "K"),
    **dict.fromkeys(TOOLS.terms, "T"),
}
_WORDS = {
    **_TERMS,
    "dc": "d",
    "difficulty": "D",
    "check": "c",
    "save": "s",
    "passive": "p",
    "group": "g",
    "or": "o",
    "and": "&",
    "with": "w",
    "link": "l",
    "if": "i",
    "score": "e",
    "least": "m",
    "has": "h",
    "spell": "z",
    "against": "v",
    "is": "b",
}
_MARKS = {
    **{str(number): "n" for number in range(DC.least, DC.most + 1)},
    **{mark: mark for mark in "(),./+"},
    **dict.fromkeys(":=|—–-", ":"),
    "[": "(",
    "]": ")",
    "≥": "m",
}
"""Any other word or mark is an `x`."""

_KNOWN = Phrases(
    {term: spellings_of(Term(term)) for term in _TERMS},
    *(
        {meaning: words for meaning, words in Words(section).items() if meaning in _WORDS}
        for section in ("prose", "rolls")
    ),
)
_WORD = re.compile(
    rf"([^\W\d_]+(?:['’‘`´ʼ][^\W\d_]*)?|[0-9]+(?:{DIE_LETTER}[0-9]+|,[0-9]{{3}}|%)?|\S)"
)
_EVERYDAY = ("Strength", "Constitution", "Arcana", "History", "Nature")
_MAYBE_EVERYDAY = re.compile(r"[xh][AK]\([dD]")
_DC_OF_A_DEED = re.compile(r"d[xl]{1,6}b(?=n)")
_ALTERNATIVE = re.compile(r"(?:(?<=[AKT])c?\([^()]*\)|[^,o/&])+")


class Shaped:
    def __init__(self, sentence: str) -> None:
        pieces = _WORD.split(sentence)
        self._words = words = pieces[1::2]
        self._known, starts = _KNOWN.read(words)
        marks = map(_MARKS.get, map(words.__getitem__, starts), repeat("x"))
        self._starts = [*starts, len(words)]
        self._offsets = [*accumulate(map(len, pieces))]
        self.shape = self._in_context("".join(map(_WORDS.get, self._known, marks)))

    def _in_context(self, shape: str) -> str:
        """No skill is named in `a save against nature` or `dispel its nature (DC 15)`.

        `against` and `is` are otherwise links, as is the deed in `the DC to climb it is 15`.
        """
        for found in _MAYBE_EVERYDAY.finditer(shape):
            at = found.start() + 1
            if self._known[at] in _EVERYDAY and self._words[self._starts[at]].islower():
                shape = f"{shape[:at]}x{shape[at + 1 :]}"
        shape = _DC_OF_A_DEED.sub(lambda deed: "d".ljust(len(deed[0]), "l"), shape)
        shape = shape.replace("v.", "vl")
        return shape.replace("vK", "lx").replace("v", "l").replace("b", "l")

    def meaning(self, place: int) -> str:
        """The term or the number that a letter stands for."""
        return self._known[place] or self._words[self._starts[place]]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where these letters are in the sentence."""
        return self._offsets[2 * self._starts[start]], self._offsets[2 * self._starts[end] - 1]

    def ways(self, places: Sequence[int]) -> tuple[Asked, ...]:
        """The alternatives that these letters name."""
        terms = [Term(self._known[at]) for at in places if self.shape[at] in "AKT"]
        return _ways("".join([self.shape[at] for at in places]), tuple(terms))


@lru_cache(maxsize=512)
def _ways(shape: str, terms: tuple[Term, ...]) -> tuple[Asked, ...]:
    """`passive` and `save` hold for each alternative that is not called a check."""
    unread = iter(terms)
    parts = [
        (part, named)
        for part in _ALTERNATIVE.findall(shape)
        if (named := [next(unread) for letter in part if letter in "AKT"])
    ]
    ways: list[Asked] = []
    passive = False
    for at, (part, named) in enumerate(parts):
        passive = "p" in part or (passive and "c" not in part)
        save = "s" in part or ("s" in shape and "c" not in part)
        its_skills = [one for _, later in parts[at + 1 :] for one in later]
        if "o" not in shape and its_skills and [ABILITY_OF.get(its_skills[0])] == named:
            continue  # `Intelligence, History` is one check.
        ways += (way.but(passive=passive) for way in _read(named, save=save))
    return tuple(dict.fromkeys(ways))


def _read(terms: Sequence[Term], *, save: bool) -> Iterator[Asked]:
    """One way for each skill, as in `Wisdom (Insight or Perception)`."""
    abilities, skills, tools = ([one for one in terms if _TERMS[one] == kind] for kind in "AKT")
    if save and not skills:
        abilities = [SAVE_OF[one] for one in abilities]
    for name in skills or abilities or tools:
        beside = [*(abilities[:1] if skills else ()), *(tools[:1] if name not in tools else ())]
        yield read_check(" ".join([name, *beside]), ())
