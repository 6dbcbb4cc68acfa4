"""What is rolled: the one reader of checks, saves and tools, as people write them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from bot.rules.acting import MisspeltTerm
from bot.rules.caps import NAME, TITLE
from bot.rules.fifth.d20 import DC
from bot.rules.sheets import Character
from bot.rules.typed.names import fingerprint, fold, near_misses
from bot.rules.typed.phrases import Phrases
from bot.rules.typed.reading import plain_signs
from bot.rules.typed.vocabulary import (
    ABILITIES,
    ABILITY_OF,
    CHARACTER_SKILLS,
    CHARACTERISTICS,
    DIE_LETTER,
    FIFTH_EDITION,
    SAVE_OF,
    SAVES,
    TOOLS,
    Words,
    among,
    parts_of,
    spell,
    spellings_of,
    with_ability,
)
from bot.rules.values import Choice, Language, Question, Refusal, Term, Value

_ROLLS = Words("rolls")
_KNOWN = Phrases({term: spellings_of(term) for term in FIFTH_EDITION.terms}, _ROLLS)
_LIKELY = Phrases(Words("likely checks"))
_DC = re.compile(rf"\b{_ROLLS.pattern('dc')}[ :=]*([0-9]{{1,3}})\b")
_BONUS = re.compile(
    rf"(?:[+-] ?[0-9]*(?:{DIE_LETTER}[0-9]+|[0-9])|\b[0-9]*{DIE_LETTER}(?!20)[0-9]+)(?!\w)"
)
_QUOTED = re.compile('["“«](.+)["”»]')
_FLAGS = ("passive", "advantage", "disadvantage", "blind")


class Asked(Value):
    """A check as it was written: `passive Perception`, `DC 15 Dex save adv +1d4`."""

    term: Term
    tool: Term | None = None
    dc: int | None = None
    bonus: str = ""
    passive: bool = False
    advantage: bool = False
    disadvantage: bool = False
    blind: bool = False

    @property
    def written(self) -> str:
        """As `read_check` reads it back."""
        return self.written_in(Language.EN)

    def written_in(self, language: Language) -> str:
        known = parts_of(self.term)[1] in FIFTH_EDITION.terms
        parts = (
            spell(self.term, language) if known else f'"{self.term}"',
            self.tool and spell(self.tool, language),
            self.dc and f"{_ROLLS.shown('dc', language).upper()} {self.dc}",
            *(_ROLLS.shown(flag, language) for flag in _FLAGS if getattr(self, flag)),
            self.bonus,
        )
        return " ".join(part for part in parts if part)


class CheckQuestion(Question):
    typed: str
    _meant: Sequence[Asked]
    _changes: Callable[[str], Mapping[str, object]] = lambda written: {"skill": written}

    def choices(self) -> list[Choice]:
        return [
            Choice(
                one.term,
                self._changes(one.written),
                "button-with-dc" if one.dc else "",
                one.dc or 0,
            )
            for one in self._meant
        ]


class UnknownCheck(CheckQuestion):
    _as_typed: Asked | None = None

    @property
    def guesses(self) -> tuple[Term, ...]:
        return tuple(one.term for one in self._meant)

    def choices(self) -> list[Choice]:
        own = [self._as_typed] if self._as_typed else []
        kept = (Choice(one.term, self._changes(one.written), "button-own-skill") for one in own)
        return [*super().choices(), *kept]


class WhichCheck(CheckQuestion):
    pass


class WhichAbility(CheckQuestion):
    pass


class NotRolledForATask(Refusal):
    typed: str


def read_check(typed: str, cast: Sequence[Character], *, on_trust: bool = False) -> Asked:
    """What is not understood is asked about. `on_trust` says that a modifier comes with it.

    Then an invented name stands, as it does on a sheet of the `cast`, or in quotes. Whoever has
    no number for it is asked for one.
    """
    typed = NAME.text(typed) if len(typed) <= NAME.most else TITLE.text(typed)
    own = [term for term in terms_of(cast) if not FIFTH_EDITION.known(term)]
    if listed := among(Term(typed), own):
        return Asked(listed)
    quoted = _QUOTED.match(typed)
    asked, text = _numbers_of(typed[quoted.end() :] if quoted else typed)
    found, left = _KNOWN.split(FIFTH_EDITION.known(text) or text)
    asked = asked.but(**{flag: flag in found for flag in _FLAGS})
    terms = [Term(one) for one in dict.fromkeys(found) if one in FIFTH_EDITION.terms]
    tool = next((one for one in terms if one in TOOLS.terms), None)
    if quoted and not left:
        return asked.but(term=FIFTH_EDITION.read(quoted[1]), tool=tool)
    if "save" in found:
        terms = [SAVE_OF.get(ABILITY_OF.get(one, one), one) for one in terms]
    if invented := next((one for one in own if left and _KNOWN.split(one)[1] == left), None):
        terms, left = [one for one in terms if one not in _KNOWN.split(invented)[0]], []
        terms.append(invented)
    if left or not terms or {"edge", "bane", "double", "dc"} & {*found}:
        words = " ".join(word for word in left if not word.isdigit())
        numbers = [int(word) for word in left if word.isdigit()]
        plain = asked == Asked(Term("")) and not numbers
        if on_trust and plain and (left or not found) and not FIFTH_EDITION.guesses(typed):
            return Asked(Term(NAME.text(typed)))
        if len(numbers) == 1 and asked.dc is None and DC.clamp(numbers[0]) == numbers[0]:
            asked = asked.but(dc=numbers[0])  # Only offered: it may as well be a modifier.
        guesses = _guesses(text, words, terms, own, save="save" in found)
        guesses = guesses or [*(SAVES if "save" in found else ABILITIES).terms]
        meant = [asked.but(term=one, tool=None if one == tool else tool) for one in guesses]
        # A number must not stay in the name, which is public.
        name = Term((typed if plain else "" if terms else words.capitalize())[: NAME.most])
        raise UnknownCheck(typed, meant, _as_typed=asked.but(term=name) if name else None)
    asked = _combined(typed, asked, terms)
    sheets = [one.fifth for one in cast if one.fifth]
    unlisted = sheets and not any(asked.term in sheet.modifiers for sheet in sheets)
    if asked.term in TOOLS.terms and asked.term not in ABILITY_OF and unlisted and not on_trust:
        raise WhichAbility(typed, [asked.but(term=one, tool=asked.term) for one in ABILITIES.terms])
    return asked


def _numbers_of(typed: str) -> tuple[Asked, str]:
    """The DC and the bonus, and the text without them."""
    text = fold(plain_signs(typed))
    dc = DC.number(int(match[1])) if (match := _DC.search(text)) else None
    text = _DC.sub(" ", text, 1)
    bonus = " ".join(one if one[0] in "+-" else f"+{one}" for one in _BONUS.findall(text))
    return Asked(Term(""), dc=dc, bonus=bonus), _BONUS.sub(" ", text)


def _combined(typed: str, asked: Asked, terms: list[Term]) -> Asked:
    """At most one each of an ability, a tool, and a skill or a save."""
    abilities = [one for one in terms if one in ABILITIES.terms]
    tools = [one for one in terms if one in TOOLS.terms]
    skills = [one for one in terms if one not in abilities + tools]
    if rivals := next((kind for kind in (skills, abilities, tools) if len(kind) > 1), None):
        tool = tools[0] if len(tools) == 1 else None
        raise WhichCheck(typed, [asked.but(term=one, tool=tool) for one in rivals])
    term = (skills or abilities or tools)[0]
    if abilities and term in CHARACTER_SKILLS.terms:
        term = with_ability(abilities[0], term)
    elif abilities and skills and term not in ABILITY_OF:  # An invented tool or craft.
        return asked.but(term=abilities[0], tool=term)
    elif abilities and skills and ABILITY_OF[term] != abilities[0]:
        raise WhichCheck(typed, [asked.but(term=one) for one in (term, *abilities)])
    return asked.but(term=term, tool=tools[0] if tools and tools[0] != term else None)


def _guesses(text: str, left: str, terms: list[Term], own: list[Term], *, save: bool) -> list[Term]:
    likely = [Term(one) for found in _LIKELY.split(text)[0] for one in found.split(", ")]
    alike = (*FIFTH_EDITION.guesses(left), *map(Term, near_misses(left, own))) if left else ()
    guesses = [*likely, *alike, *terms]
    if save:
        guesses = [SAVE_OF.get(ABILITY_OF.get(one, one), one) for one in guesses]
    return list(dict.fromkeys(guesses))[:5]


def read_tool(typed: str | None, cast: Iterable[Character]) -> Term | None:
    """It is required, not rolled, so an invented one stands unless it looks like a misspelling."""
    if not typed:
        return None
    term = FIFTH_EDITION.read(typed)
    found, left = _KNOWN.split(term)
    if len(found) == 1 and not left and found[0] in FIFTH_EDITION.terms:
        return Term(found[0])
    if listed := among(term, terms_of(cast)):
        return listed
    if guesses := FIFTH_EDITION.guesses(term):
        raise MisspeltTerm(term, guesses, "tool")
    return term


def terms_of(party: Iterable[Character]) -> list[Term]:
    """Every skill, ability and tool that these characters have a number or training for."""
    terms: list[Term] = []
    for character in party:
        sheet = character.fifth
        terms += (*sheet.modifiers, *sheet.proficient) if sheet else ()
        terms += (one for one in character.remembered if one not in CHARACTERISTICS.terms)
    return terms


def term_by_fingerprint(mark: int, party: Iterable[Character]) -> Term | None:
    terms = (*FIFTH_EDITION.terms, *terms_of(party))
    return next((term for term in terms if fingerprint(term) == mark), None)
