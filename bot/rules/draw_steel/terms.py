"""A Draw Steel test as people write it: `Might + Climb edge`, `Reason, History +1`."""

import re
from collections.abc import Iterable, Sequence

from bot.rules.caps import EDGES, MODIFIER
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.sheets import Character
from bot.rules.typed.dice import NotDice
from bot.rules.typed.formula import levelled
from bot.rules.typed.names import near_misses
from bot.rules.typed.phrases import Phrases
from bot.rules.typed.reading import read_number
from bot.rules.typed.roll_line import EDGE_WORDS, count_edges, require_plain_count
from bot.rules.typed.vocabulary import (
    CHARACTERISTICS,
    DIE_LETTER,
    HERO_SKILLS,
    Words,
    spellings_of,
)
from bot.rules.values import Choice, Question, Term, Value

_TERMS: dict[str, list[str]] = {
    term: spellings_of(term) for term in (*CHARACTERISTICS.terms, *HERO_SKILLS.terms)
}
_DIFFICULTIES = {"nothing": list(Words("difficulties").meanings)}
"""They are skipped, since the answer has the outcome at each."""
_KNOWN = Phrases(_TERMS, EDGE_WORDS, _DIFFICULTIES)
_MOST_GUESSED = 6
_BONUS = re.compile(r"[+-][+\- ]*[0-9]{1,9}(?![\w]|[.,][0-9])")
_DICE = re.compile(rf"(?<![^\W\d_]){DIE_LETTER}[0-9]")


class AskedTest(Value):
    characteristic: Term | None = None
    skill: Term | None = None
    edges: int = 0
    banes: int = 0
    bonus: int | None = None

    @property
    def written(self) -> str:
        """As `read_test` reads it back."""
        counts = ((self.edges, "edge"), (self.banes, "bane"))
        parts = [self.characteristic, self.skill, *(f"{n} {word}" for n, word in counts if n)]
        return " ".join(filter(None, [*parts, None if self.bonus is None else f"{self.bonus:+}"]))


class UnknownTest(Question):
    typed: str
    guesses: tuple[Term, ...]
    _rewritten: tuple[str, ...]

    def choices(self) -> list[Choice]:
        pairs = zip(self.guesses, self._rewritten, strict=True)
        return [Choice(guess, {"skill": written}) for guess, written in pairs]


class WhichCharacteristic(UnknownTest):
    pass


class WhichSkill(UnknownTest):
    pass


def _question(
    kind: type[UnknownTest],
    typed: str,
    asked: AskedTest,
    terms: Iterable[Term],
    unsettled: Sequence[str] = (),
) -> UnknownTest:
    """Each answer keeps the `unsettled` words, so that they are asked about next."""
    answers = {
        term: asked.but(**{"characteristic" if term in CHARACTERISTICS.terms else "skill": term})
        for term in terms
    }
    rewritten = (" ".join([one.written, *unsettled]) for one in answers.values())
    return kind(typed, tuple(answers), tuple(rewritten))


def read_test(typed: str, hero: Character) -> tuple[Characteristic, AskedTest]:
    """One characteristic, and at most one skill. What is not understood is asked about."""
    text = levelled(typed)
    if _DICE.search(text):
        raise NotDice(typed)
    require_plain_count(text)
    skills = hero.hero.skills if hero.hero else ()
    invented: dict[str, list[str]] = {one: [one] for one in skills if one not in _TERMS}
    phrases = Phrases(_TERMS, EDGE_WORDS, invented, _DIFFICULTIES) if invented else _KNOWN
    found, unknown = phrases.split(_BONUS.sub(" ", text))
    edges, banes, found = count_edges(found)
    named = [Term(one) for one in dict.fromkeys(found) if one in _TERMS or one in invented]
    characteristics = [one for one in named if one in CHARACTERISTICS.terms]
    used = [one for one in named if one not in characteristics]
    numbers = _BONUS.findall(text)
    asked = AskedTest(
        characteristics[0] if len(characteristics) == 1 else None,
        used[0] if len(used) == 1 else None,
        EDGES.number(edges),
        EDGES.number(banes),
        MODIFIER.number(sum(map(read_number, numbers))) if numbers else None,
    )
    if unknown or not named or {*found} - {*named}:
        terms = (*CHARACTERISTICS.terms, *(skills if hero.hero else HERO_SKILLS.terms))
        guesses, rest = _first_misspelt(unknown, terms)
        rest += used if len(used) > 1 else []
        offered = guesses or characteristics or CHARACTERISTICS.terms
        raise _question(UnknownTest, typed, asked, offered, rest)
    if len(used) > 1:
        raise _question(WhichSkill, typed, asked, used[:5])
    if asked.characteristic is None:
        raise _question(WhichCharacteristic, typed, asked, characteristics or CHARACTERISTICS.terms)
    return Characteristic(asked.characteristic.lower()), asked


def _first_misspelt(words: list[str], terms: Sequence[Term]) -> tuple[list[Term], list[str]]:
    """What one word or two may have meant, and the other words. With no guess, none is kept."""
    of_two = [one for one in terms if any(" " in word for word in spellings_of(one))]
    for at in range(min(len(words), _MOST_GUESSED)):
        guesses = guess_terms(words[at], terms)
        pair = guess_terms(" ".join(words[at : at + 2]), of_two) if words[at + 1 :] else []
        if pair and (not guesses or guesses[0] in pair):
            return pair, words[:at] + words[at + 2 :]
        if guesses:
            return guesses, words[:at] + words[at + 1 :]
    return [], []


def guess_terms(typed: str, terms: Iterable[Term]) -> list[Term]:
    meant = {word: one for one in terms for word in spellings_of(one)}
    return list(dict.fromkeys(meant[word] for word in near_misses(typed, meant)))
