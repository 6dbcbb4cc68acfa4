"""What a Director prepares: challenges and whole montages, within the stated limits."""

from enum import StrEnum
from operator import attrgetter
from typing import Annotated

from bot.rules.caps import Cap, Note, Passage, Picture, Skill, Title
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.typed.names import named
from bot.rules.values import Value

LIMIT = Cap("limit", 50, least=1)
ROUNDS = Cap("rounds", 50)
HEROES = Cap("heroes", 20, least=1)
ACTIONS = Cap("actions", 300)
CHALLENGES = Cap("challenges", 25)
USES = Cap("uses", 50)
GRANTED = Cap("granted", 50)
SUGGESTED = Cap("suggested", 12)
FAVOURS = Cap("favours", 25)
SECTIONS = Cap("phases", 8)
BRIEFING = Cap("briefing", 4000)
PLANS = Cap("plans", 25)
TEST_BONUS = Cap("test-bonus", 10, least=-5)


Limit = Annotated[int, LIMIT.range]
Rounds = Annotated[int, ROUNDS.range]
Uses = Annotated[int, USES.range]
Briefing = Annotated[str, BRIEFING.length]

DEFAULT_ROUNDS = 2


class MontageDifficulty(StrEnum):
    EASY = "easy"
    MODERATE = "moderate"
    HARD = "hard"


class NoPreset(StrEnum):
    """Asks to clear a preset difficulty, where None would leave it as it is."""

    NONE = "none"


def preset(asked: Difficulty | NoPreset | None, unchanged: Difficulty | None) -> Difficulty | None:
    return None if isinstance(asked, NoPreset) else asked or unchanged


class Challenge(Value):
    name: Title
    uses: Uses = 1
    """The successes that overcome it. Zero makes it repeatable."""
    difficulty: Difficulty | None = None
    hidden: bool = False
    """A twist: unknown to the players until the Director reveals it."""
    description: Note = ""
    suggested: Annotated[tuple[Skill, ...], SUGGESTED.length] = ()
    """Characteristics and skills that suit it."""
    notes: Passage = ""
    """For the Director."""
    consequence: Note = ""
    """In place of Malice."""
    after: Title = ""
    """The challenge that has to be overcome before this one opens."""
    section: Title = ""
    """Its phase. With none it lasts through them all."""
    due: Rounds = 0
    """The round after which the Director is prompted to reveal it, if it is hidden."""


Challenges = Annotated[tuple[Challenge, ...], CHALLENGES.length]


class Section(Value):
    """What users call a phase. Its name is public once it begins."""

    name: Title
    notes: Passage = ""


class OutcomeTexts(Value):
    total_success: Passage = ""
    partial_success: Passage = ""
    total_failure: Passage = ""


class Plan(Value):
    title: Title = ""
    scene: Passage = ""
    difficulty: MontageDifficulty = MontageDifficulty.MODERATE
    success_limit: Limit | None = None
    """Set only to override the limit for the party's size."""
    failure_limit: Limit | None = None
    rounds: Rounds = DEFAULT_ROUNDS
    """Zero for no limit."""
    test_difficulty: Difficulty | None = None
    challenges: Challenges = ()
    outcomes: OutcomeTexts = OutcomeTexts()
    notes: Briefing = ""
    twist_notes: Briefing = ""
    picture: Picture = ""
    sections: Annotated[tuple[Section, ...], SECTIONS.length] = ()

    def challenge(self, name: str) -> Challenge | None:
        return named(name, self.challenges, attrgetter("name"))

    def section(self, name: str) -> Section | None:
        return named(name, self.sections, attrgetter("name"))

    def waits_for_itself(self, challenge: Challenge) -> bool:
        earlier: Challenge | None = challenge
        for _ in self.challenges:
            earlier = self.challenge(earlier.after) if earlier and earlier.after else None
            if earlier is None or earlier.name == challenge.name:
                return earlier is not None
        return False
