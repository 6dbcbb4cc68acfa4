"""What people write on a fifth-edition sheet: names, modifiers and scores."""

import re
from collections.abc import Iterable, Iterator, Mapping

from bot.rules.caps import LEVEL, MODIFIER, NAME, SHEET_ENTRIES, TYPED_LIST
from bot.rules.fifth.terms import Asked, UnknownCheck, read_check
from bot.rules.sheets import ability_modifier, proficiency_at
from bot.rules.typed.names import fold
from bot.rules.typed.reading import plain_signs, read_labelled_number, read_list
from bot.rules.typed.vocabulary import (
    ABILITIES,
    CHARACTERISTICS,
    FIFTH_EDITION,
    Words,
    spellings_of,
)
from bot.rules.values import Refusal, Term, Value

SURELY_A_SCORE, SURELY_A_MODIFIER = 8, 2
"""At least and at most, for an ability that is written with no sign."""

_HEADINGS = Words("party headers").meanings
_AFTER_A_NUMBER = re.compile(r"(?:(?<=[0-9])|(?<=[0-9]\)))[ ./|·]+(?=[^\W\d_])")
_SIGNED = re.compile(r"[+-] *[0-9]+\)?$")
_SIGNED_APART = re.compile(rf"[ :=(]{_SIGNED.pattern}")


class ModifierMissing(Refusal):
    item: str


class Numbers(Value):
    totals: Mapping[Term, int] = {}
    scores: Mapping[Term, int] = {}
    """Those of the totals that were written as scores."""
    passives: Mapping[Term, int] = {}
    proficiency_bonus: int | None = None
    level: int | None = None


def known_entry(written: str) -> Asked | None:
    """A check, a save, a tool or a passive score, with nothing else about it."""
    if known := FIFTH_EDITION.known(written):
        return Asked(known)
    if not 0 < len(written) <= NAME.most:
        return None
    try:
        asked = read_check(written, (), on_trust=True)
    except Refusal:
        return None
    bare = asked == Asked(asked.term, passive=asked.passive)
    return asked if bare and FIFTH_EDITION.known(asked.term) else None


def likely_entries(written: str) -> tuple[Term, ...]:
    """What an unknown name may have meant."""
    try:
        read_check(written, ())
    except UnknownCheck as question:
        return () if question.guesses == ABILITIES.terms else question.guesses
    except Refusal:
        pass
    return ()


def own_term(written: str, own: Iterable[Term]) -> Term | None:
    """The name on a sheet that this spells, in any language."""
    wanted = fold(written)
    return next((term for term in own if wanted in map(fold, spellings_of(term))), None)


def read_entry(written: str, own: Iterable[Term] = ()) -> Term:
    """An invented name stands, as the sheet has it or else as written."""
    asked = known_entry(written)
    if asked and not asked.passive:
        return asked.term
    return own_term(written, own) or Term(NAME.text(written))


def labelled_numbers(typed: str, own: Iterable[Term] = ()) -> Iterator[tuple[str, int, bool]]:
    """Each name, its number and whether that has a sign. Commas may be left out."""
    for line in TYPED_LIST.text(typed, multiline=True).splitlines():
        whole = own_term(read_labelled_number(line)[0], own)
        for item in [line] if whole else (one for part in read_list(line) for one in unglued(part)):
            label, number = read_labelled_number(item.rstrip("."))
            if number is None:
                raise ModifierMissing(item[: NAME.most])
            name, score = read_labelled_number(label)
            label = name if score is not None and ABILITIES.known(name) else label  # `Dex 16 (+3)`
            yield label, number, bool(_SIGNED.search(plain_signs(item.rstrip("."))))


def unglued(item: str) -> Iterator[str]:
    """`Stealth +3 Perception +2` is two items, and `Catch-22 lore +1` is one."""
    start = 0
    for gap in _AFTER_A_NUMBER.finditer(item):
        piece = item[start : gap.start()]
        if len(piece) > 2 * NAME.most:
            break
        label, number = read_labelled_number(piece)
        if number is not None and (_SIGNED_APART.search(plain_signs(piece)) or _is_known(label)):
            yield piece
            start = gap.end()
    yield item[start:]


def _is_known(label: str) -> bool:
    return fold(label) in _HEADINGS or bool(CHARACTERISTICS.known(label) or known_entry(label))


def read_numbers(typed: str, own: Iterable[Term] = ()) -> Numbers:
    """`Dex 16, Stealth +7, Dex save +5, passive Perception 15, Level 5`."""
    totals: dict[Term, int] = {}
    unsigned: dict[Term, int] = {}
    passives: dict[Term, int] = {}
    headed: dict[str, int] = {}
    for label, number, signed in labelled_numbers(typed, own):
        if (heading := _HEADINGS.get(fold(label))) in ("level", "proficiency"):
            headed[str(heading)] = (LEVEL if heading == "level" else MODIFIER).number(number)
        elif (asked := known_entry(label)) and asked.passive:
            passives[asked.term] = number
        else:
            term = read_entry(label, (*own, *totals))
            totals[term] = number
            unsigned.pop(term, None)
            if term in ABILITIES.terms and not signed:
                unsigned[term] = number
        SHEET_ENTRIES.count(len(totals))
    are_scores = any(number >= SURELY_A_SCORE for number in unsigned.values())
    scores = {term: n for term, n in unsigned.items() if are_scores and n > SURELY_A_MODIFIER}
    totals |= {term: ability_modifier(score) for term, score in scores.items()}
    level = headed.get("level")
    return Numbers(
        {term: MODIFIER.number(total) for term, total in totals.items()},
        scores,
        passives,
        headed.get("proficiency", proficiency_at(level) if level else None),
        level,
    )
