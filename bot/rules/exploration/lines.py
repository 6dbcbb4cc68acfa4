"""Naming one line of a list whose texts are too long to type, or to fit an autocomplete."""

import re
from collections.abc import Sequence

from bot.rules.caps import NAME
from bot.rules.lookup import Kind, NotFound
from bot.rules.names import fold, near_misses, tidy

_SHOWN = 44
_NUMBERED = re.compile(r"([0-9]{1,3})(?:\.(.*?)…?)?")


def numbered(texts: Sequence[str]) -> list[str]:
    """`3. Bats`, as `find_line` reads it back."""
    return [
        f"{number}. {text[:_SHOWN]}{'…' if len(text) > _SHOWN else ''}"
        for number, text in enumerate(map(tidy, texts), 1)
    ]


def find_line(kind: Kind, typed: str, texts: Sequence[str]) -> int:
    """The position of the line with that text or number, or of the only one with those words."""
    wanted, lines = fold(typed), [fold(text) for text in texts]
    if wanted in lines:
        return lines.index(wanted)
    if match := _NUMBERED.fullmatch(wanted):
        at, wanted = int(match[1]) - 1, (match[2] or "").strip()
        if 0 <= at < len(lines) and lines[at].startswith(wanted):
            return at
    found = [at for at, line in enumerate(lines) if wanted and wanted in line]
    if len(found) == 1:
        return found[0]
    labels = numbered(texts)
    guesses = tuple(labels[at] for at in found) or near_misses(typed[: NAME.most], labels)
    raise NotFound(kind, typed[: NAME.most], guesses, tuple(labels))
