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
    Attempt,
    Feat,
    Grant,
    Montage,
    Outcome,
    Pass,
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
    """Its challenge proved to be overcome, or unopened. Ruling: it costs no turn and no skill."""
    LATE = "late"
    """It came after the ending."""

    @property
    def counts(self) -> bool:
        """Now, or once what waits is ruled."""
        return self not in (Standing.MOOT, Standing.LATE)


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
    made: Mapping[tuple[int, int | None], Carry]
    """By key, all that the actions leave for later rolls, used or not."""
    award: Award
    awards: Mapping[int, Award]
    """Its parts, by the id of each test, and the Victories by the montage's."""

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
        case Feat():
            return 1, 0
        case _:
            return 0, 0


def _was_open(attempt: Attempt, progress: Counter[str]) -> bool:
    gate = attempt.gate
    if gate and progress[fold(gate.challenge)] < gate.successes:
        return False
    return not 0 < attempt.challenge_uses <= progress[fold(attempt.challenge)]


def is_queued(action: Action, standing: Standing) -> bool:
    """A pass and an assist never move the tally, so their place in the queue is no news."""
    return standing is Standing.QUEUED and not isinstance(action, Pass | Assist)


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
        challenge = fold(action.challenge) if isinstance(action, Attempt) else ""
        if isinstance(action, Attempt) and action.replaced:
            standings[action.id] = Standing.MOOT
        elif outcome:
            standings[action.id] = Standing.LATE
        elif isinstance(action, Attempt) and not _was_open(action, progress):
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
    made = [*assists, *(carry for upshot in upshots for carry in upshot.carries)]
    unspent = _unspent(montage, standings, made)
    awards = {upshot.source: upshot.award for upshot in upshots}
    won = victories(montage.plan.difficulty, outcome)
    award = Award(
        sum(one.hero_tokens for one in awards.values()),
        sum(one.malice for one in awards.values()),
        won,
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
        {carry.key: carry for carry in made},
        award,
        {**awards, montage.id: Award(victories=won)},
    )


def assist_edges(assist: Assist) -> int:
    """What the helped test gets, by tier: a bane, an edge or two edges."""
    return (0 if assist.harmless else -1, 1, 2)[assist.roll.tier - 1]


def _help(assist: Assist) -> Carry:
    net = assist_edges(assist)
    return Carry(assist.id, assist.hero.name, assist.ally, max(net, 0), max(-net, 0), assist=True)


def _unspent(montage: Montage, standings: Mapping[int, Standing], made: list[Carry]) -> list[Carry]:
    """A roll that does not count gives back what it took, also if that came from outside."""
    taken = [
        (carry, standings[action.id].counts)
        for action in montage.actions
        if isinstance(action, RolledDeed)
        for carry in action.carried
    ]
    spent = {carry.key for carry, counts in taken if counts}
    spent |= {carry.key for carry in montage.used_elsewhere}
    outside = {carry.key: carry for carry, _ in taken if carry.source not in standings}
    return [carry for carry in (*outside.values(), *made) if carry.key not in spent]
