"""Everything that follows from a montage's actions: limits, tally, ending, edges and awards.

Rulings, corrections and rerolls edit one action and leave the arithmetic to this recount.
"""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache

from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.upshot import Carry
from bot.rules.montage.plan import Challenge, MontageDifficulty, Plan
from bot.rules.montage.state import (
    Action,
    Assist,
    Grant,
    Montage,
    Outcome,
    Phase,
    RolledDeed,
    Test,
    Use,
)
from bot.rules.typed.names import fold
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


class Standing(StrEnum):
    COUNTED = "counted"
    WAITING = "waiting"
    """For the Director's ruling."""
    QUEUED = "queued"
    """Ruled, but results count in the order they were rolled and an earlier one waits."""
    MOOT = "moot"
    """Its challenge proved to be overcome already. Ruling: it costs no turn and no skill."""
    LATE = "late"
    """It came after the ending."""


class Reckoning(Value):
    limits: Limits
    successes: int
    failures: int
    outcome: Outcome | None
    standings: Mapping[int, Standing]
    """By action id."""
    progress: Mapping[str, int]
    """Successes against each challenge, by folded name."""
    waiting: tuple[Action, ...]
    assists: tuple[Carry, ...]
    """Those that no test has used yet."""
    left: tuple[Carry, ...]
    """For the table to carry: edges and banes that no roll of this montage has used."""
    award: Award

    def is_overcome(self, challenge: Challenge) -> bool:
        return 0 < challenge.uses <= self.progress.get(fold(challenge.name), 0)


def score(action: Action) -> tuple[int, int] | None:
    """The successes and failures that an action adds, or None while it waits for a ruling."""
    match action:
        case Test():
            result = action.result
            return None if result is None else (1, 0) if result.succeeded else (0, 1)
        case Use():
            return None if action.successes is None else (action.successes, 0)
        case Grant():
            return action.successes, action.failures
        case _:
            return 0, 0


@lru_cache(maxsize=128)  # One action asks several times.
def reckon(montage: Montage) -> Reckoning:
    limits = limits_for(montage.plan, montage.sized_for)
    successes = failures = 0
    outcome: Outcome | None = None
    standings: dict[int, Standing] = {}
    progress: Counter[str] = Counter()
    waiting: list[Action] = []
    standing: list[Action] = []
    for action in montage.actions:
        points = score(action)
        challenge = fold(action.challenge) if isinstance(action, Test) else ""
        if outcome:
            standings[action.id] = Standing.LATE
        elif isinstance(action, Test) and 0 < action.challenge_uses <= progress[challenge]:
            standings[action.id] = Standing.MOOT
        elif points is None:
            standings[action.id] = Standing.WAITING
            waiting.append(action)
        else:
            standings[action.id] = Standing.QUEUED if waiting else Standing.COUNTED
            standing.append(action)
            progress[challenge] += points[0]
            if not waiting:
                successes, failures = successes + points[0], failures + points[1]
                outcome = limits.outcome(successes, failures)
    if montage.phase is Phase.TIME_CALLED and not outcome and not waiting:
        outcome = outcome_short_of_the_goal(successes, failures)
    upshots = [upshot for one in standing if isinstance(one, Test) and (upshot := one.upshot)]
    assists = [_help(one) for one in standing if isinstance(one, Assist)]
    unspent = _unspent(montage, standings, [*assists, *(c for u in upshots for c in u.carries)])
    award = Award(
        sum(upshot.award.hero_tokens for upshot in upshots),
        sum(upshot.award.malice for upshot in upshots),
        victories(montage.plan.difficulty, outcome),
    )
    return Reckoning(
        limits,
        successes,
        failures,
        outcome,
        standings,
        progress,
        tuple(waiting),
        tuple(carry for carry in unspent if carry.assist),
        tuple(carry for carry in unspent if not carry.assist),
        award,
    )


def assist_edges(assist: Assist) -> int:
    """What the helped test gets, by tier: a bane, an edge or two edges."""
    return (-1, 1, 2)[assist.roll.tier - 1]


def _help(assist: Assist) -> Carry:
    net = assist_edges(assist)
    return Carry(assist.id, assist.hero.name, assist.ally, max(net, 0), max(-net, 0), assist=True)


def _unspent(montage: Montage, standings: Mapping[int, Standing], made: list[Carry]) -> list[Carry]:
    """A roll that proved moot gives back what it took, also if that came from outside."""
    taken = [
        (carry, standings[action.id] is Standing.MOOT)
        for action in montage.actions
        if isinstance(action, RolledDeed)
        for carry in action.carried
    ]
    spent = {carry.key for carry, moot in taken if not moot}
    outside = {carry.key: carry for carry, _ in taken if carry.source not in standings}
    return [carry for carry in (*outside.values(), *made) if carry.key not in spent]
