"""When a montage ends, how, and what that is worth."""

from bot.rules.montage.plan import MontageDifficulty, Plan
from bot.rules.montage.state import Outcome
from bot.rules.values import Value

_FOR_FIVE_HEROES = {
    MontageDifficulty.EASY: (5, 5),
    MontageDifficulty.MODERATE: (6, 4),
    MontageDifficulty.HARD: (7, 3),
}
_LOWEST_LIMIT = 2
_PARTIAL_MARGIN = 2


class Limits(Value):
    successes: int
    failures: int

    def outcome(self, successes: int, failures: int) -> Outcome | None:
        """The outcome if a limit is reached. Ruling: where one twist reaches both, success wins."""
        if successes >= self.successes:
            return Outcome.TOTAL_SUCCESS
        if failures >= self.failures:
            return outcome_short_of_the_goal(successes, failures)
        return None


def limits_for(plan: Plan, heroes: int) -> Limits:
    successes, failures = _FOR_FIVE_HEROES[plan.difficulty]
    return Limits(
        plan.success_limit or max(_LOWEST_LIMIT, successes + heroes - 5),
        plan.failure_limit or max(_LOWEST_LIMIT, failures + heroes - 5),
    )


def outcome_short_of_the_goal(successes: int, failures: int) -> Outcome:
    """At the failure limit, or when time runs out."""
    if successes - failures >= _PARTIAL_MARGIN:
        return Outcome.PARTIAL_SUCCESS
    return Outcome.TOTAL_FAILURE


def victories(difficulty: MontageDifficulty, outcome: Outcome | None) -> int:
    if outcome is Outcome.TOTAL_SUCCESS:
        return 2 if difficulty is MontageDifficulty.HARD else 1
    if outcome is Outcome.PARTIAL_SUCCESS:
        return 0 if difficulty is MontageDifficulty.EASY else 1
    return 0
