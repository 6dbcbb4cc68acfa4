"""What people write on a fifth-edition sheet: names, modifiers and scores."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.rules.caps import LEVEL, MODIFIER, NAME, SHEET_ENTRIES, TYPED_LIST
from bot.rules.fifth.terms import Asked, UnknownCheck, read_check
from bot.rules.sheet_lists import Doubt, Meant, NameMisspelt, Names, own_term, read_names
from bot.rules.sheets import CharacterSheet, ability_modifier, proficiency_at
from bot.rules.typed.names import fold
from bot.rules.typed.phrases import Phrases
from bot.rules.typed.reading import plain_signs, read_labelled_number, read_list
from bot.rules.typed.vocabulary import (
    ABILITIES,
    CHARACTERISTICS,
    FIFTH_EDITION,
    SAVE_OF,
    WORDS,
    Vocabulary,
    Words,
)
from bot.rules.values import Choice, Refusal, Term, Value

SURELY_A_SCORE, SURELY_A_MODIFIER = 8, 2
"""At least and at most, for an ability that is written with no sign."""

_HEADERS, _SHEET, _ROLLS = Words("party headers"), Words("sheet words"), Words("rolls")
_PARTS = {"level": Term("Level"), "proficiency": Term("Proficiency bonus")}
_NAMES, _PART_NAMES = Names(FIFTH_EDITION), Names(Vocabulary(", ".join(_PARTS.values())))
_PASSIVE = Phrases({"passive": _ROLLS["passive"]})
_OFTEN_PASSIVE = ("Perception", "Insight", "Investigation")
_AFTER_A_NUMBER = re.compile(r"(?:(?<=[0-9])|(?<=[0-9]\)))[ ./|·]+(?=[^\W\d_])")
_SIGNED = re.compile(r"[+-] *[0-9]+\)?$")
_SIGNED_APART = re.compile(rf"[ :=(]{_SIGNED.pattern}")
_AND = re.compile(rf"^{WORDS.pattern('and')} ", re.IGNORECASE)
_HEADING = re.compile(
    rf"(?:(?P<saves>{_SHEET.pattern('saves')}|{_ROLLS.pattern('save')}(?= ?:))"
    rf"|{_SHEET.pattern('abilities')}|{_HEADERS.pattern('skills', 'tools')})"
    r"(?:(?P<colon> ?:) ?|$| (?:[-–—] )?)(?![0-9+−-])",
    re.IGNORECASE,
)
_BRACKETED_SAVES = re.compile(rf"\b({_SHEET.pattern('saves')}):? ?\(([^()]*)\)", re.IGNORECASE)
_LEVEL_LAST = re.compile(
    rf"(?<![\w+−-])([0-9]{{1,2}})(?:-?[^\W\d_]{{1,2}})?[ -]({_HEADERS.pattern('level')})\b"
    r"\.?+(?![ :=]*[0-9])",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(r"([+−-]?[0-9]{1,2}) ([^0-9+−-]+)")
_UNROLLED = re.compile(
    rf"(?:^|(?<=[,;])|(?<=[0-9)][ .])) ?({_SHEET.pattern('unrolled')}[ :=]*[0-9]+"
    rf"(?: ?/ ?[0-9]+)?(?: ?{_SHEET.pattern('feet')})?)\b\.?(?: ?\([^()]{{0,60}}\))?",
    re.IGNORECASE,
)


class ModifierMissing(Refusal):
    item: str


class NumberAmongNames(Refusal):
    item: str


class GivenTwice(Refusal):
    term: Term


class ScoreOfWhat(NameMisspelt):
    pass


class PassiveOrModifier(Doubt):
    term: Term
    number: int

    def choices(self) -> list[Choice]:
        return [
            self._reading(f"passive {self.term}", str(self.number), "button-passive-score"),
            self._reading(self.term, f"+{self.number}", "button-whole-modifier"),
        ]


class Numbers(Value):
    totals: Mapping[Term, int] = {}
    scores: Mapping[Term, int] = {}
    """Those of the totals that were written as scores."""
    passives: Mapping[Term, int] = {}
    proficiency_bonus: int | None = None
    level: int | None = None
    skipped: tuple[str, ...] = ()
    """Numbers that no check uses, such as hit points, as they were written."""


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


def misspelt_entries(written: str) -> tuple[Term, ...]:
    """The same, but for a name that only has a known one in it, as `Dwarven History` has."""
    within = {_NAMES.known(piece) for piece in _NAMES.pieces(written)[0]}
    likely = (term for term in likely_entries(written) if term not in within)
    return tuple(dict.fromkeys([*likely, *_NAMES.guesses(written)]))[:4]


def _known_term(written: str) -> Term | None:
    asked = known_entry(written)
    return asked.term if asked and not asked.passive else None


def read_proficiencies(typed: str, sheet: CharacterSheet, meant: Meant) -> tuple[Term, ...]:
    """Nobody is proficient in a bare ability, so it stands for its save."""
    own = (*sheet.proficient, *sheet.modifiers)

    def known(item: str) -> Term | None:
        label, number = read_labelled_number(item)
        if number is not None and known_entry(label) and not own_term(item, own):
            raise NumberAmongNames(item[: NAME.most])
        return _known_term(item)

    terms = read_names(typed, own, meant, _NAMES, known, misspelt_entries)
    return tuple(dict.fromkeys(SAVE_OF.get(term, term) for term in terms))


def labelled_numbers(typed: str) -> Iterator[tuple[str, int, bool]]:
    """Each name, its number and whether that has a sign. Commas may be left out."""
    for line in TYPED_LIST.text(typed, multiline=True).splitlines():
        yield from map(_labelled, _items(line))


def _items(line: str) -> Iterator[str]:
    for part in read_list(line):
        pairs = _NUMBER_FIRST.findall(part)
        if pairs and not _NUMBER_FIRST.sub("", part) and all(_is_name(one) for _, one in pairs):
            yield from (f"{label.strip()} {number}" for number, label in pairs)  # `16 Dex`
        else:
            yield from (_AND.sub("", one) for one in unglued(part))


def _labelled(item: str) -> tuple[str, int, bool]:
    label, number = read_labelled_number(item.rstrip("."))
    if number is None:
        raise ModifierMissing(item[: NAME.most])
    name, score = read_labelled_number(label)
    label = name if score is not None and _is_name(name) else label  # `Dex 16 (+3)`
    return label, number, bool(_SIGNED.search(plain_signs(item.rstrip("."))))


def unglued(item: str) -> Iterator[str]:
    """`Stealth +3 Perception +2` is two items, and `Catch-22 lore +1` is one."""
    start, unsigned = 0, False
    for gap in _AFTER_A_NUMBER.finditer(item):
        piece = item[start : gap.start()]
        if len(piece) > 2 * NAME.most:
            break
        label, number = read_labelled_number(piece)
        if number is None:
            continue
        signed = bool(_SIGNED_APART.search(plain_signs(piece)))
        following = _AFTER_A_NUMBER.split(item[gap.end() :], 1)[0]
        name, next_number = read_labelled_number(following)
        before_a_name = next_number is not None and not _SIGNED.search(piece) and _is_name(name)
        if signed or unsigned or before_a_name or _is_name(_unheaded(label)[1]):
            yield piece
            start, unsigned = gap.end(), not signed
    yield item[start:]


def _is_name(label: str) -> bool:
    """Known, or nearly so."""
    label = label.strip(". ")
    if fold(label) in _HEADERS.meanings or CHARACTERISTICS.known(label) or known_entry(label):
        return True
    is_plain = 0 < len(label) <= NAME.most and not any(map(str.isdigit, label))
    return is_plain and bool(misspelt_entries(label))


def _unheaded(item: str) -> tuple[str | None, str]:
    """The heading that it starts with, if any, and the rest. `Skill lore +1` has none."""
    if match := _HEADING.match(item):
        rest = item[match.end() :]
        if match["colon"] or not rest or _is_name(read_labelled_number(rest)[0]):
            return "saves" if match["saves"] else "others", rest
    return None, item


def _term_of(label: str, own: Sequence[Term], meant: Meant, *, high: bool = False) -> Asked:
    """The level and the proficiency bonus are terms here too. A `high` number is like a score."""
    label = meant.get(fold(label), label)
    if part := _PARTS.get(_HEADERS.meanings.get(fold(label).rstrip("."), "")):
        return Asked(part)
    if asked := known_entry(label):
        return asked
    if term := own_term(label, own):
        return Asked(term)
    if fold(label) not in meant:
        pieces, misspelt, strange = _NAMES.pieces(label)
        if len(pieces) > 1 and not (misspelt or strange):
            raise ModifierMissing(pieces[0])
        if guesses := (*misspelt_entries(NAME.text(label)), *_PART_NAMES.guesses(label)):
            written = "passive {}" if _PASSIVE.split(label)[0] else "{}"
            raise NameMisspelt(label, meant, guesses, written)
        if high:
            raise ScoreOfWhat(label, meant, ABILITIES.terms)
    return Asked(Term(NAME.text(label)))


def _entries(
    lines: Iterable[str], own: Sequence[Term], meant: Meant
) -> Iterator[tuple[Asked, int, bool]]:
    """A heading of saves governs the abilities after it, up to anything else or an empty line.

    It ends with its own line if that lists several, and at a score among signed numbers.
    """
    saves: list[bool] | None = None  # Whether each one under the heading had a sign.
    for line in lines:
        headed, whole = False, own_term(read_labelled_number(line)[0], own)
        for item in [line] if whole else _items(line):
            heading, rest = (None, item) if whole else _unheaded(item)
            if heading:
                saves, headed = [] if heading == "saves" else None, True
            if not rest:
                continue
            label, number, signed = _labelled(rest)
            high = not signed and number >= SURELY_A_SCORE
            asked = _term_of(label, own, meant, high=high)
            governed = asked.term in SAVE_OF or asked.term in SAVE_OF.values()
            if saves is not None and governed and not (high and any(saves)):
                asked = asked.but(term=SAVE_OF.get(asked.term, asked.term))
                saves.append(signed)
            else:
                saves = None
            if high and asked.term in _OFTEN_PASSIVE and not asked.passive:
                if fold(rest) not in meant:
                    raise PassiveOrModifier(rest, meant, asked.term, number)
                asked = _term_of(rest, own, meant)
            yield asked, number, signed
        if not line or (headed and saves and len(saves) > 1):
            saves = None


def read_numbers(typed: str, own: Iterable[Term], meant: Meant) -> Numbers:
    """`Dex 16, Stealth +7, Saves: Dex +5, Int +3, passive Perception 15, Level 5`."""
    lines, skipped = list[str](), list[str]()
    for line in TYPED_LIST.text(typed, multiline=True).splitlines():
        skipped += (one[: NAME.most] for one in _UNROLLED.findall(line))
        rest = _LEVEL_LAST.sub(r",\2 \1,", _UNROLLED.sub(",", line))
        lines += _BRACKETED_SAVES.sub(r"\1: \2\n\n", rest).split("\n")
    SHEET_ENTRIES.count(len(skipped))
    entries, names = list[tuple[Asked, int, bool]](), dict[str, Term]()
    for asked, number, signed in _entries(lines, tuple(own), meant):
        term = names.setdefault(fold(asked.term), asked.term)
        entries.append((asked.but(term=term), number, signed))
        SHEET_ENTRIES.count(len(names.keys() - map(fold, _PARTS.values())))
    unsigned = [(one, n) for one, n, signed in entries if one.term in SAVE_OF and not signed]
    are_scores = any(number >= SURELY_A_SCORE for one, number in unsigned if not one.passive)
    totals, scores, passives = dict[Term, int](), dict[Term, int](), dict[Term, int]()
    for asked, written, signed in entries:
        term, number = asked.term, written
        could_be_score = term in SAVE_OF and not (signed or asked.passive)
        if are_scores and could_be_score and written > SURELY_A_MODIFIER:
            scores[term], number = written, ability_modifier(written)
        if (passives if asked.passive else totals).setdefault(term, number) != number:
            raise GivenTwice(term)
    if (level := totals.pop(_PARTS["level"], None)) is not None:
        LEVEL.number(level)
    totals = {term: MODIFIER.number(total) for term, total in totals.items()}
    bonus = totals.pop(_PARTS["proficiency"], proficiency_at(level) if level else None)
    return Numbers(totals, scores, passives, bonus, level, tuple(skipped))
