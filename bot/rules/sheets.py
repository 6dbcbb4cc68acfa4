"""What the rules need to know of a character, in either game."""

from collections.abc import Mapping
from typing import Annotated

from bot.rules.caps import CHARACTERISTIC, LEVEL, SHEET_ENTRIES, Modifier, Name, Serial, Skill
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.typed.vocabulary import ABILITY_OF, among
from bot.rules.values import Member, Term, Value

Skills = Annotated[tuple[Skill, ...], SHEET_ENTRIES.length]
Modifiers = Annotated[Mapping[Skill, Modifier], SHEET_ENTRIES.length]
Level = Annotated[int, LEVEL.range]


class HeroSheet(Value):
    """A Draw Steel sheet. A characteristic that is not listed is 0."""

    characteristics: Mapping[Characteristic, Annotated[int, CHARACTERISTIC.range]] = {}
    skills: Skills = ()
    level: Level | None = None
    features: Skills = ()
    """Of `HERO_FEATURES`."""


class CharacterSheet(Value):
    """A fifth-edition sheet."""

    modifiers: Modifiers = {}
    """Whole modifiers of abilities, skills, saves and tools, with proficiency already counted."""
    proficient: Skills = ()
    advantage: Skills = ()
    """Standing advantage, by skill or by ability."""
    disadvantage: Skills = ()
    passive_bonuses: Modifiers = {}
    proficiency_bonus: Modifier = 2
    level: Level | None = None
    features: Skills = ()
    """Of `CHARACTER_FEATURES`."""

    def modifier(self, term: Term) -> int:
        """The listed modifier, or else the term's ability plus proficiency."""
        if listed := among(term, self.modifiers):
            return self.modifiers[listed]
        ability = self.modifiers.get(ABILITY_OF.get(term, term), 0)
        return ability + (self.proficiency_bonus if among(term, self.proficient) else 0)


class Character(Value):
    """A seat in the party. It may have a sheet for either game, both or neither."""

    id: Serial
    name: Name
    owner: Member
    hero: HeroSheet | None = None
    fifth: CharacterSheet | None = None
    remembered: Modifiers = {}
    """Modifiers that were typed for want of a sheet."""
    away: bool = False
