"""What the rules need to know of a character, in either game."""

from collections.abc import Mapping
from typing import Annotated

from bot.rules.caps import CHARACTERISTIC, LEVEL, SHEET_ENTRIES, Modifier, Name, Serial, Skill
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import ABILITY_OF, SAVES, among, parts_of
from bot.rules.values import Member, Term, Value

Skills = Annotated[tuple[Skill, ...], SHEET_ENTRIES.length]
Modifiers = Annotated[Mapping[Skill, Modifier], SHEET_ENTRIES.length]
Level = Annotated[int, LEVEL.range]


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_at(level: int) -> int:
    return 2 + (max(level, 1) - 1) // 4


class Dropped(Value):
    """What a list that was typed anew left out, kept so that it can be put back."""

    terms: Modifiers = {}
    """Skills or proficiencies, with what each one's modifier lost."""
    features: Skills = ()

    def key(self, game: str) -> int:
        """Binds a button to it."""
        return fingerprint("\n".join([game, *sorted(self.terms), *self.features]))


class HeroSheet(Value):
    """A Draw Steel sheet. A characteristic that is not listed is 0."""

    characteristics: Mapping[Characteristic, Annotated[int, CHARACTERISTIC.range]] = {}
    skills: Skills = ()
    level: Level | None = None
    features: Skills = ()
    """Of `HERO_FEATURES`."""
    dropped: Dropped | None = None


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
    abilities: Annotated[Mapping[Skill, Skill], SHEET_ENTRIES.length] = {}
    """The ability that is in a modifier, where it is not the usual one or there is none."""
    dropped: Dropped | None = None

    @property
    def has_saves(self) -> bool:
        return any(save in self.modifiers or save in self.proficient for save in SAVES.terms)

    def ability_of(self, term: Term) -> Term | None:
        return self.abilities.get(term) or ABILITY_OF.get(term)

    def is_proficient(self, term: Term) -> bool:
        return among(term, self.proficient) is not None

    def edges(self, term: Term) -> tuple[bool, bool]:
        """Standing advantage and disadvantage. An ability's reach its checks, but not its save."""
        ability, skill = parts_of(term)
        terms = (term,) if term in SAVES.terms else (self.ability_of(term) or ability, skill)
        return (
            any(among(one, self.advantage) for one in terms),
            any(among(one, self.disadvantage) for one in terms),
        )

    def modifier(self, term: Term) -> int:
        """The listed modifier, or else the term's ability plus proficiency."""
        listed = term if term in self.modifiers else among(term, self.modifiers)
        return self.modifiers[listed] if listed else self.derived(term)

    def derived(self, term: Term) -> int:
        ability = self.modifiers.get(self.ability_of(term) or term, 0)
        return ability + (self.proficiency_bonus if self.is_proficient(term) else 0)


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

    @property
    def has_sheet(self) -> bool:
        return bool(self.hero or self.fifth)
