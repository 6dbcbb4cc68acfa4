"""Names as people type them: tidied, compared loosely, and guessed at when they miss."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Literal, TypeVar
from zlib import crc32

from rapidfuzz import fuzz, process

from bot.locales.spellings import SPELLINGS, entries

T = TypeVar("T")

NO_WORDS = "…"
"""In place of what a member typed, once they have erased their data."""
NOBODY = "?"
"""In place of a name that was erased."""

# Colour codes, control characters, lone surrogates, and the marks that hide or reorder text.
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    "\ud800-\udfff]"
)
_ALIKE = str.maketrans(dict.fromkeys("’‘`´ʼʹ′", "'")) | {
    ord(form): plain
    for language in SPELLINGS
    for plain, forms in entries(language, "letters").items()
    for form in forms
}
_NEAR_MISS = 75
_LONGEST_REMEMBERED = 100
_PIECE = re.compile(r".{1,200}(?:\s|$)|.{1,200}", re.DOTALL)


def normalise(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Piece by piece, because a long pile of accents takes quadratic time to put in order."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _PIECE.findall(text))


def tidy(text: str, *, multiline: bool = False) -> str:
    text = normalise("NFC", _UNPRINTABLE.sub("", text))
    if not multiline:
        return " ".join(text.split())
    return "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()


def fold(name: str) -> str:
    """The form in which names are compared: without case, or kinds of a letter or apostrophe."""
    return _fold_remembered(name) if len(name) <= _LONGEST_REMEMBERED else _fold(name)


def _fold(name: str) -> str:
    return tidy(name).casefold().translate(_ALIKE)


_fold_remembered = lru_cache(maxsize=2048)(_fold)


def fingerprint(text: str) -> int:
    """Stands for a text in a button or a menu, where it might not fit. Posted ones hold these."""
    return crc32(text.encode(errors="replace"))


def name_key(name: str) -> int:
    """Stands for a name in an id. Never zero, which stands for none."""
    return fingerprint(fold(name)) + 1


def named(typed: str, items: Iterable[T], name_of: Callable[[T], str]) -> T | None:
    wanted = fold(typed)
    return next((item for item in items if fold(name_of(item)) == wanted), None)


def near_misses(typed: str, names: Iterable[str], *, cutoff: int = _NEAR_MISS) -> tuple[str, ...]:
    """Up to three of `names` that `typed` may have meant, the likeliest first."""
    candidates = list(names)
    wanted = fold(typed)
    alike = process.extract(
        wanted, candidates, scorer=fuzz.ratio, processor=fold, score_cutoff=cutoff, limit=3
    )
    begun = [name for name in candidates if len(wanted) > 2 and fold(name).startswith(wanted)]
    return tuple(dict.fromkeys([*(name for name, _, _ in alike), *begun]))[:3]


def completions(typed: str, names: Sequence[str]) -> list[str]:
    """The names to offer while somebody is still typing."""
    wanted = fold(typed)
    found = [name for name in names if wanted in fold(name)]
    found.sort(key=lambda name: not fold(name).startswith(wanted))
    return found or list(near_misses(typed, names))
