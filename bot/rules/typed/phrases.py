"""Finding known phrases in a line, in any grammatical case."""

import re
from collections.abc import Iterable, Mapping

from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import Words

_ENDINGS = sorted(Words("endings")["any"], key=len, reverse=True)
_SHORTEST_STEM = 3
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]*)?|[0-9]+")


def _stem(word: str) -> str:
    word = word.replace("'", "")
    fitting = (one for one in _ENDINGS if len(word) - len(one) >= _SHORTEST_STEM)
    return word.removesuffix(next((one for one in fitting if word.endswith(one)), ""))


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


class Phrases:
    """Meanings by their spellings. Of two meanings with one spelling, the first wins."""

    def __init__(self, *spellings: Mapping[str, Iterable[str]]) -> None:
        self._meanings: dict[tuple[str, ...], str] = {}
        for meaning, written in (entry for one in spellings for entry in one.items()):
            for spelling in written:
                self._meanings.setdefault(tuple(map(_stem, _words(spelling))), meaning)
        self._longest = max(map(len, self._meanings))

    def split(self, text: str) -> tuple[list[str], list[str]]:
        """The meanings that are found, longer phrases first, and the words that are left."""
        words, found, left = _words(text), [], []
        stems, at = tuple(map(_stem, words)), 0
        while at < len(words):
            ends = range(min(len(words), at + self._longest), at, -1)
            if end := next((end for end in ends if stems[at:end] in self._meanings), None):
                found.append(self._meanings[stems[at:end]])
            else:
                left.append(words[at])
            at = end or at + 1
        return found, left
