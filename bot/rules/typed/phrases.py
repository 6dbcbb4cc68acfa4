"""Finding known phrases in a line, in any grammatical case."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count, pairwise, repeat

from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import Words

_ENDINGS = frozenset(Words("endings")["any"])
_LONGEST_ENDING = max(map(len, _ENDINGS))
_SHORTEST_STEM = 3
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]*)?|[0-9]+")


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    word = fold(word).replace("'", "")
    ends = range(max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word))
    return word[: next((end for end in ends if word[end:] in _ENDINGS), None)]


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def in_any_case(spellings: Iterable[str]) -> str:
    """A regular expression for these phrases, in lower case, with any ending."""
    ending = "(?:{})?".format("|".join(sorted(_ENDINGS)))
    phrases = (" ".join(_stem(word) + ending for word in _words(one)) for one in spellings)
    return "(?:{})".format("|".join(phrases))


class Phrases:
    """Meanings by their spellings. Of two meanings with one spelling, the first wins."""

    def __init__(self, *spellings: Mapping[str, Iterable[str]]) -> None:
        self._meanings: dict[tuple[str, ...], str] = {}
        for meaning, written in (entry for one in spellings for entry in one.items()):
            for spelling in written:
                self._meanings.setdefault(tuple(map(_stem, _words(spelling))), meaning)
        self._alone = {stems[0]: one for stems, one in self._meanings.items() if len(stems) == 1}
        self._openings = {stems[:2] for stems in self._meanings}
        self._longest = max(map(len, self._meanings))

    def split(self, text: str) -> tuple[list[str], list[str]]:
        """The meanings that are found, longer phrases first, and the words that are left."""
        words = _words(text)
        meanings, starts = self.read(words)
        left = [words[at] for meaning, at in zip(meanings, starts, strict=True) if not meaning]
        return [*filter(None, meanings)], left

    def read(self, words: Sequence[str]) -> tuple[list[str], list[int]]:
        """Each phrase's meaning, which is empty for an unknown word, and the word it starts at."""
        stems = tuple(map(_stem, words))
        alone = [*map(self._alone.get, stems, repeat(""))]
        meanings: list[str] = []
        starts: list[int] = []
        done = 0
        for at in compress(count(), map(self._openings.__contains__, pairwise(stems))):
            ends = range(min(len(stems), at + self._longest), at + 1, -1) if at >= done else ()
            if end := next((end for end in ends if stems[at:end] in self._meanings), None):
                meanings += [*alone[done:at], self._meanings[stems[at:end]]]
                starts += range(done, at + 1)
                done = end
        return meanings + alone[done:], [*starts, *range(done, len(stems))]
