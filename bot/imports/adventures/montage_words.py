"""The labels and the turns of phrase in which montages are written."""

import re

from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import CHARACTERISTICS, HERO_SKILLS, Words, spellings_of
from bot.rules.values import Term

LABELS = Words("montage labels")
PROSE = Words("montage prose")

Field = tuple[str, str]
"""The meaning of a label, or nothing, and the text that follows it."""

_FIELDS = LABELS.keys() - {"montage", "challenge", "challenges", "twist", "twists", "outcomes"}
_LABEL = re.compile(rf"(?<!\w)({LABELS.pattern(*_FIELDS)}) ?:", re.IGNORECASE)
_SHORT = {"characteristics", "skills", "difficulty", "tests", "uses", "due", "rounds"} | {
    "success limit",
    "failure limit",
}
_FULL_STOP = re.compile(r"(?<=[^\s.])(?<!\b[^\W\d])\.\s+(?=\S)")
_STEMS = {fold(word): term for term in HERO_SKILLS.terms for word in spellings_of(term)}
_SHORTEST_STEM, _LONGEST_ENDING = 4, 7


def phrase(*meanings: str) -> re.Pattern[str]:
    """As whole words, in text that is `folded`."""
    return re.compile(rf"(?<!\w){PROSE.pattern(*meanings)}(?!\w)", re.IGNORECASE)


def folded(text: str) -> str:
    """With every letter where it was, so that a match in it is a span of the text."""
    whole = "\n".join(map(fold, text.split("\n")))
    if len(whole) == len(text) == len(text.casefold()):
        return whole
    return "".join(same if len(same := fold(letter)) == 1 else letter for letter in text)


def label_of(text: str) -> str:
    return LABELS.meanings.get(fold(text).strip(" :.!"), "")


def literal(text: str) -> str | None:
    """What stands in ‹these marks› is taken as it is, and nothing in it is looked for."""
    return text[1:-1].strip() if text[:1] + text[-1:] == "‹›" else None


def plainly(text: str) -> str:
    return text if (inner := literal(text)) is None else inner


def fields_of(text: str) -> list[Field]:
    """`Run. Special: twice` is a text and a field. `With special: care` is a text."""
    if literal(text) is not None:
        return [("", text)]
    fields, label, at = list[Field](), "", 0
    for match in _LABEL.finditer(folded(text)):
        start, meaning = match.start(), label_of(match[1])
        before = text[max(0, start - 2) : start].strip(" ")[-1:]
        if not meaning or not (text[start].isupper() or before in "\n.,;·|"):
            continue
        if not start and literal(rest := text[match.end() :].strip()) is not None:
            return [(meaning, rest)]
        fields.append((label, text[at:start].strip().rstrip(" ,;·|")))
        label, at = meaning, match.end()
    fields.append((label, text[at:].strip()))
    return [part for one in fields for part in _ended(*one) if any(part)]


def _ended(label: str, text: str) -> list[Field]:
    """A number or a list ends with its sentence, and what follows is for the Director."""
    end = _FULL_STOP.search(text) if label in _SHORT and literal(text) is None else None
    return (
        [(label, text[: end.start()]), ("special", text[end.end() :])] if end else [(label, text)]
    )


def suggestion(text: str) -> Term | None:
    """A characteristic or a skill, also as another part of speech: `Navigation`, `Climbing`."""
    if known := CHARACTERISTICS.known(text) or HERO_SKILLS.known(text):
        return known
    word = fold(text)
    for spelling, term in _STEMS.items():
        stem = spelling[: max(_SHORTEST_STEM, len(spelling) - 2)]
        if len(stem) < _SHORTEST_STEM or word.count(" ") != spelling.count(" "):
            continue
        begun = word.startswith(stem if len(stem) > _SHORTEST_STEM else spelling)
        if begun and len(word) - len(stem) <= _LONGEST_ENDING:
            return term
    return None
