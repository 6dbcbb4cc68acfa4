"""The names that people list on a sheet of either game: run together, misspelt or invented."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from rapidfuzz import fuzz, process

from bot.rules.caps import NAME, SHEET_ENTRIES, TYPED_LIST
from bot.rules.typed.lookup import means_none
from bot.rules.typed.names import fold
from bot.rules.typed.phrases import Phrases
from bot.rules.typed.reading import read_list
from bot.rules.typed.vocabulary import (
    ABILITIES,
    HERO_SKILLS,
    WORDS,
    Vocabulary,
    Words,
    among,
    spellings_of,
)
from bot.rules.values import Choice, Question, Term

Meant = Mapping[str, str]
"""The answers so far: for each doubtful text, folded, what to read in its place."""

_A_SLIP = 80
_MOST_WORDS = 4
_SHORTEST_ROOT = 4
_WORD = re.compile(r"\w[^\s/|·&:(]*(?: ?\([^()]{0,60}\))?")
"""With what follows it in brackets."""
_WITH_BRACKETS = re.compile(r"[^()]+\([^()]+\)")
_HEADERS = Words("party headers")
_BETWEEN = Phrases(
    {
        "between": [
            *WORDS["and"],
            *Words("rolls")["save"],
            *Words("sheet words")["saves"],
            *_HEADERS["skills"],
            *_HEADERS["tools"],
        ]
    }
)


class Doubt(Question):
    typed: str
    _meant: Meant

    def _reading(self, text: str, label: str, key: str = "") -> Choice:
        return Choice(label, {"meant": {**self._meant, fold(self.typed): text}}, key)

    def _as_typed(self) -> list[Choice]:
        fits = len(self.typed) <= NAME.most
        return [self._reading(self.typed, self.typed, "button-own-skill")] if fits else []


class NameMisspelt(Doubt):
    guesses: tuple[Term, ...]
    _written: str = "{}"

    def choices(self) -> list[Choice]:
        likely = (self._reading(self._written.format(one), one) for one in self.guesses)
        return [*likely, *self._as_typed()]


class OneOrSeveral(Doubt):
    names: tuple[str, ...]

    def choices(self) -> list[Choice]:
        apart = self._reading("\n".join(self.names), "", "button-several-names")
        return [apart, *self._as_typed()]


class Names:
    """A vocabulary as it is searched for within a line."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        spellings = {str(term): spellings_of(term) for term in vocabulary.terms}
        self._vocabulary, self._phrases = vocabulary, Phrases(spellings)
        self._terms = {
            fold(one): Term(term) for term, written in spellings.items() for one in written
        }

    def known(self, text: str) -> Term | None:
        found, left = self._phrases.split(text)
        if len(found) == 2 and _WITH_BRACKETS.fullmatch(text):
            found = self._without_ability(text, found)
        return self._vocabulary.known(text) or (
            Term(found[0]) if len(found) == 1 and not left else None
        )

    def _without_ability(self, text: str, found: list[str]) -> list[str]:
        """`Stealth (Dex)` and `Dexterity (Stealth)` name one thing each."""
        outside = self._phrases.split(text.partition("(")[0])[0]
        return [one for one in found if one not in ABILITIES.terms] if len(outside) == 1 else found

    def guesses(self, text: str) -> tuple[Term, ...]:
        """For a slip, a word cut short, or one with an ending, as `Climbing` has."""
        word = fold(text)
        slips = process.extract(word, [*self._terms], scorer=fuzz.ratio, score_cutoff=_A_SLIP)
        roots = (
            one
            for one in self._terms
            if word.isalpha() and len(one) >= _SHORTEST_ROOT and word.startswith(one)
        )
        alike = (self._terms[one] for one in (*(slip for slip, _, _ in slips), *roots))
        return tuple(dict.fromkeys([*self._vocabulary.guesses(text), *alike]))[:3]

    def pieces(self, item: str) -> tuple[list[str], int, int]:
        """The names in it, how many of them are misspelt, and how many are like no known one."""
        words = _WORD.findall(item)
        pieces, misspelt, strange, at, in_strange = list[str](), 0, 0, 0, False
        while at < len(words):
            ends = range(min(len(words), at + _MOST_WORDS), at, -1)
            runs = {" ".join(words[at:end]): end for end in ends}
            if run := next(filter(self.known, runs), None):
                pieces.append(run)
            elif run := next(filter(_is_between, runs), None):
                pass
            elif run := self._nearest(runs):
                pieces.append(run)
                misspelt += 1
            elif in_strange:
                pieces[-1] += f" {words[at]}"
            else:
                pieces.append(words[at])
                strange += 1
            in_strange = not run
            at = runs[run] if run else at + 1
            SHEET_ENTRIES.count(len(pieces))
        return pieces, misspelt, strange

    def _nearest(self, runs: Iterable[str]) -> str | None:
        spellings, scores = [*self._terms], dict[str, float]()
        for run in runs:
            if hit := process.extractOne(
                fold(run), spellings, scorer=fuzz.ratio, score_cutoff=_A_SLIP
            ):
                scores[run] = hit[1]
        return max(scores, key=scores.__getitem__, default=None)


def _is_between(text: str) -> bool:
    found, left = _BETWEEN.split(text)
    return bool(found) and not left


_HERO_SKILLS = Names(HERO_SKILLS)


def own_term(written: str, own: Iterable[Term]) -> Term | None:
    """The name on a sheet that this spells, in any language."""
    wanted = fold(written)
    return next((term for term in own if wanted in map(fold, spellings_of(term))), None)


def _parts(item: str, names: Names, meant: Meant) -> list[str]:
    """The names that run together in an item, without its heading. Else the item itself."""
    heading, _, rest = item.rpartition(":")
    if _is_between(heading):
        return [rest.strip()] if rest.strip() else []
    pieces, misspelt, strange = names.pieces(item)
    near_misses = strange == len(pieces) > 1 and any(map(names.guesses, pieces))
    if near_misses or (strange and len(pieces) - strange > 1):
        raise OneOrSeveral(item, meant, tuple(pieces))
    is_one = strange or (misspelt and names.guesses(item)) or not _WORD.search(item)
    return [item] if is_one else pieces


def read_names(
    typed: str,
    own: Sequence[Term],
    meant: Meant,
    names: Names,
    known: Callable[[str], Term | None],
    guesses: Callable[[str], tuple[Term, ...]],
) -> tuple[Term, ...]:
    """An invented name stands, as the sheet has it or else as written. A doubtful one is asked."""

    def read(item: str) -> Iterator[Term]:
        answer = meant.get(fold(item), "")
        if term := known(item) or own_term(item, own):
            yield term
        elif answer and "\n" not in answer and fold(answer) == fold(item):
            yield Term(NAME.text(item))
        elif (parts := answer.splitlines() or _parts(item, names, meant)) != [item]:
            yield from (term for one in parts for term in read(one))
        elif likely := guesses(NAME.text(item)):
            raise NameMisspelt(item, meant, likely)
        else:
            yield Term(NAME.text(item))

    lines = [] if means_none(typed) else TYPED_LIST.text(typed, multiline=True).splitlines()
    terms: dict[str, Term] = {}
    for line in lines:
        for item in [line] if among(Term(line), own) else read_list(line):
            for term in read(item):
                terms.setdefault(fold(term), term)
                SHEET_ENTRIES.count(len(terms))
    return tuple(terms.values())


def read_hero_skills(typed: str, own: Sequence[Term], meant: Meant) -> tuple[Term, ...]:
    return read_names(typed, own, meant, _HERO_SKILLS, _HERO_SKILLS.known, _HERO_SKILLS.guesses)
