"""Light sources and spells that a name is enough for, with their durations in SRD 5.1."""

from collections.abc import Mapping

from bot.rules.typed.vocabulary import Vocabulary, spell
from bot.rules.values import Language, Term

_LIGHTS = {
    60: Vocabulary("Torch, Candle"),
    6 * 60: Vocabulary("Lantern, Lamp, Hooded lantern, Bullseye lantern"),
}
_SPELLS = {
    1: Vocabulary("""
        Bless, Bane, Guidance, Resistance, Dancing lights, Mage hand, Detect thoughts, Faerie fire,
        Haste, Heroism, Greater invisibility
    """),
    10: Vocabulary("""
        Detect magic, Detect evil and good, Detect poison and disease, Darkness, Silence, Fly,
        Levitate, Locate object, Produce flame, Shield of faith, Protection from evil and good,
        Speak with animals, Speak with dead, Spirit guardians, Expeditious retreat
    """),
    60: Vocabulary("""
        Light, Daylight, Invisibility, See invisibility, Pass without trace, Comprehend languages,
        Tongues, Disguise self, Alter self, Longstrider, Spider climb, Water walk, Enhance ability,
        Barkskin, Stoneskin, False life, Hunter's mark, Protection from poison,
        Protection from energy, Freedom of movement, Rope trick, Unseen servant, Floating disk,
        Charm person, Magic weapon, Arcane eye, Gaseous form, Polymorph, True seeing, Fog cloud,
        Warding bond
    """),
    8 * 60: Vocabulary("""
        Mage armor, Darkvision, Aid, Alarm, Tiny hut, Death ward, Suggestion, Nondetection
    """),
    24 * 60: Vocabulary("Water breathing, Goodberry"),
}
_BY_MINUTES = [*_LIGHTS.items(), *_SPELLS.items()]

KNOWN_EFFECTS = Vocabulary(including=[terms for _, terms in _BY_MINUTES])
MINUTES_OF: Mapping[Term, int] = {
    term: minutes for minutes, terms in _BY_MINUTES for term in terms.terms
}
COMMON_EFFECTS = Vocabulary("""
    Torch, Lantern, Candle, Light, Dancing lights, Darkvision, Mage armor, Detect magic, Guidance,
    Bless, Aid, Pass without trace, Invisibility, See invisibility, Silence, Darkness, Fly,
    Levitate, Spider climb, Longstrider, Enhance ability, Comprehend languages, Disguise self,
    Water breathing, Alarm
""").terms
"""As many as a menu holds."""


def effect_label(name: Term, on: str, language: Language) -> str:
    """`Torch (Bob)`. An invented name stays as typed, even if it is also a skill's."""
    shown = spell(name, language) if name in MINUTES_OF else name
    return f"{shown} ({on})" if on else shown
