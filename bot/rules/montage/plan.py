"""What a Director prepares: challenges and whole montages, within the stated limits."""

from enum import StrEnum
from typing import Annotated

from bot.rules.caps import Cap, Note, Passage, Skill, Title
from bot.rules.draw_steel.power_roll import Difficulty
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
PLANS = Cap("plans", 25)
TEST_BONUS = Cap("test-bonus", 10, least=-5)


Limit = Annotated[int, LIMIT.range]
Rounds = Annotated[int, ROUNDS.range]
Uses = Annotated[int, USES.range]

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


Challenges = Annotated[tuple[Challenge, ...], CHALLENGES.length]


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
