"""The games' own names and other known words, in every spelling that is accepted at any table."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from bot.locales.spellings import entries
from bot.rules.caps import NAME
from bot.rules.typed.names import fold, near_misses
from bot.rules.values import Language, Term

_SURELY_A_TYPO = 82


class Words(dict[str, list[str]]):
    """A section of the table of spellings: each meaning's spellings in all languages, folded."""

    def __init__(self, section: str) -> None:
        self._by_language = {language: entries(language, section) for language in Language}
        for written in self._by_language.values():
            for meaning, spellings in written.items():
                self.setdefault(meaning, []).extend(map(fold, spellings))
        self.meanings = {word: meaning for meaning, words in self.items() for word in words}

    def pattern(self, *meanings: str) -> str:
        """A regular expression for any spelling of these, which prefers the longest."""
        words = sorted((word for one in meanings for word in self[one]), key=len, reverse=True)
        return "(?:{})".format("|".join(map(re.escape, words)).replace("…", r"\w+"))

    def shown(self, meaning: str, language: Language) -> str:
        spellings = self._by_language[language].get(meaning)
        return (spellings or self._by_language[Language.EN].get(meaning, [meaning]))[0]


WORDS = Words("words")
DIE_LETTER = WORDS.pattern("die")
_TERMS = Words("terms")


class Vocabulary:
    """Terms, given by their English names with commas between."""

    def __init__(self, names: str = "", including: Iterable["Vocabulary"] = ()) -> None:
        own = [Term(name.strip()) for name in names.split(",") if name]
        self.terms: tuple[Term, ...] = (*(term for one in including for term in one.terms), *own)
        self._spellings = {_key(word): term for term in self.terms for word in spellings_of(term)}

    def known(self, typed: str) -> Term | None:
        return self._spellings.get(_key(typed))

    def read(self, typed: str) -> Term:
        """The known term, or the text as typed: Directors invent skills."""
        return self.known(typed) or Term(NAME.text(typed))

    def guesses(self, typed: str) -> tuple[Term, ...]:
        """Known terms of which `typed` looks like a misspelling."""
        missed = near_misses(_key(typed), self._spellings, cutoff=_SURELY_A_TYPO)
        return tuple(dict.fromkeys(self._spellings[spelling] for spelling in missed))


def _key(spelling: str) -> str:
    """Files write `handleAnimals` and `sleight-of-hand`; people leave out apostrophes."""
    return "".join(letter for letter in fold(spelling) if letter.isalnum())


def spell(term: Term, language: Language) -> str:
    ability, skill = parts_of(term) if term.endswith(")") else (term, term)
    shown = _TERMS.shown(skill, language)
    return shown if skill == term else f"{_TERMS.shown(ability, language)} ({shown})"


def spellings_of(term: Term) -> list[str]:
    return [term, *_TERMS.get(term, ())]


def language_typed_in(typed: str, usual: Language) -> Language:
    """The usual language, unless only another has the alphabet that is being typed in."""
    sample = CHARACTERISTICS.terms[0]
    alike = (one for one in (usual, *Language) if _script(spell(sample, one)) == _script(typed))
    return next(alike, usual)


def _script(text: str) -> str:
    letter = next(filter(str.isalpha, text), " ")
    return unicodedata.name(letter, "").partition(" ")[0]


def same(one: Term | None, other: Term | None) -> bool:
    return one is not None and other is not None and fold(one) == fold(other)


def among(term: Term, terms: Iterable[Term]) -> Term | None:
    """`term` as it is written in `terms`, if it is there."""
    folded = fold(term)
    return next((other for other in terms if fold(other) == folded), None)


CHARACTERISTICS = Vocabulary("Might, Agility, Reason, Intuition, Presence")

CRAFTING_SKILLS = Vocabulary("""
    Alchemy, Architecture, Blacksmithing, Carpentry, Cooking, Fletching, Forgery, Jewelry,
    Mechanics, Tailoring
""")
EXPLORATION_SKILLS = Vocabulary(
    "Climb, Drive, Endurance, Gymnastics, Heal, Jump, Lift, Navigate, Ride, Swim"
)
INTERPERSONAL_SKILLS = Vocabulary("""
    Brag, Empathize, Flirt, Gamble, Handle Animals, Interrogate, Intimidate, Lead, Lie, Music,
    Perform, Persuade, Read Person
""")
INTRIGUE_SKILLS = Vocabulary("""
    Alertness, Conceal Object, Disguise, Eavesdrop, Escape Artist, Hide, Pick Lock, Pick Pocket,
    Sabotage, Search, Sneak, Track
""")
LORE_SKILLS = Vocabulary("""
    Criminal Underworld, Culture, History, Magic, Monsters, Nature, Psionics, Religion, Rumors,
    Society, Strategy, Timescape
""")
HERO_SKILLS = Vocabulary(
    including=[
        CRAFTING_SKILLS,
        EXPLORATION_SKILLS,
        INTERPERSONAL_SKILLS,
        INTRIGUE_SKILLS,
        LORE_SKILLS,
    ]
)

HERO_FEATURES = Vocabulary("""
    Teamwork, Team Leader, Put Your Back Into It, It Was Foretold, Ease the Hours, Shock and Awe,
    Asymmetric Warfare, Grand Strategy
""")

ABILITIES = Vocabulary("Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma")

_SKILLS_BY_ABILITY = {
    "Strength": Vocabulary("Athletics"),
    "Dexterity": Vocabulary("Acrobatics, Sleight of Hand, Stealth"),
    "Intelligence": Vocabulary("Arcana, History, Investigation, Nature, Religion"),
    "Wisdom": Vocabulary("Animal Handling, Insight, Medicine, Perception, Survival"),
    "Charisma": Vocabulary("Deception, Intimidation, Performance, Persuasion"),
}
CHARACTER_SKILLS = Vocabulary(including=_SKILLS_BY_ABILITY.values())

TOOLS = Vocabulary("""
    Thieves' tools, Navigator's tools, Disguise kit, Forgery kit, Herbalism kit, Poisoner's kit,
    Alchemist's supplies, Brewer's supplies, Calligrapher's supplies, Carpenter's tools,
    Cartographer's tools, Cobbler's tools, Cook's utensils, Glassblower's tools, Jeweler's tools,
    Leatherworker's tools, Mason's tools, Painter's supplies, Potter's tools, Smith's tools,
    Tinker's tools, Weaver's tools, Woodcarver's tools
""")

SAVE_OF = {ability: Term(f"{ability} save") for ability in ABILITIES.terms}
SAVES = Vocabulary(", ".join(SAVE_OF.values()))
FIFTH_EDITION = Vocabulary("Initiative", including=[CHARACTER_SKILLS, ABILITIES, SAVES, TOOLS])
CHARACTER_FEATURES = Vocabulary("Reliable Talent, Halfling Lucky")

ABILITY_OF: Mapping[Term, Term] = {
    **{skill: Term(name) for name, skills in _SKILLS_BY_ABILITY.items() for skill in skills.terms},
    **{save: ability for ability, save in SAVE_OF.items()},
    **dict.fromkeys([Term("Thieves' tools"), Term("Initiative")], Term("Dexterity")),
}
"""The ability behind each skill and save. Other tools have no fixed one."""


def with_ability(ability: Term, skill: Term) -> Term:
    """`Strength (Intimidation)`: a skill that is rolled with an ability other than its own."""
    return skill if ABILITY_OF.get(skill) == ability else Term(f"{ability} ({skill})")


def parts_of(term: Term) -> tuple[Term, Term]:
    """The ability that is rolled, or the term itself if it has none, and the skill."""
    ability, _, skill = term.removesuffix(")").partition(" (")
    if ability in ABILITIES.terms and skill in CHARACTER_SKILLS.terms:
        return Term(ability), Term(skill)
    return ABILITY_OF.get(term, term), term
