"""What a Director prepares: challenges, and whole montages to be run later."""

from enum import StrEnum
from typing import Annotated

from bot.rules.caps import Note, Passage, Skill, Title
from bot.rules.montage.caps import CHALLENGES, LIMIT, ROUNDS, SUGGESTED, USES
from bot.rules.power_roll import Difficulty
from bot.rules.values import Value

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
