"""The exact chances of each outcome, if every hero tests on every turn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import chain, cycle, islice, product, repeat
from typing import Self

from bot.rules.draw_steel.power_roll import SKILL_BONUS, Characteristic, Difficulty, PowerRoll
from bot.rules.draw_steel.rolling import known_characteristic
from bot.rules.montage.plan import (
    DEFAULT_ROUNDS,
    HEROES,
    ROUNDS,
    TEST_BONUS,
    MontageDifficulty,
    Plan,
)
from bot.rules.montage.reckoning import (
    Limits,
    Reckoning,
    Standing,
    limits_for,
    outcome_short_of_the_goal,
    score,
)
from bot.rules.montage.state import Montage, Outcome, Test, total_of
from bot.rules.montage.turns import (
    actions_left,
    called_difficulty,
    calls_for,
    open_challenges,
    pending_carries,
    standing_boon,
    unused_skills,
)
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.values import Value

ASSUMED_CHARACTERISTIC = 2
"""For a hero of whom nothing is known: the best that a first-level hero has."""

USUAL_TEST_BONUS = ASSUMED_CHARACTERISTIC + SKILL_BONUS

USUAL_PARTY = 5
_ROLLS = 100

Odds = dict[Outcome, Fraction]

Branches = tuple[tuple[int, int, int], ...]
"""The ways that one action can go: how many rolls in 100, and the successes and failures added."""


@cache
def step_of_test(
    modifier: int, difficulty: Difficulty, edges: int = 0, banes: int = 0, tier: int = 0
) -> Branches:
    """`modifier` includes any skill."""
    rolls = (
        PowerRoll(dice, Characteristic.MIGHT, modifier, None, edges, banes, set_tier=tier)
        for dice in product(range(1, 11), repeat=2)
    )
    good = sum(roll.result(difficulty).succeeded for roll in rolls)
    return (good, 1, 0), (_ROLLS - good, 0, 1)


def odds(limits: Limits, steps: Iterable[Branches], successes: int = 0, failures: int = 0) -> Odds:
    """Follow every tally that the steps can reach. Each test moves it, so endless steps end."""
    tallies = Counter({(successes, failures): 1})
    ended: Counter[Outcome] = Counter()
    ways = 1
    for step in steps:
        ways *= _ROLLS
        ended = Counter({outcome: weight * _ROLLS for outcome, weight in ended.items()})
        tallies, before = Counter(), tallies
        for (won, lost), weight in before.items():
            for rolls, more_won, more_lost in step:
                tally = won + more_won, lost + more_lost
                if outcome := limits.outcome(*tally):
                    ended[outcome] += weight * rolls
                elif rolls:
                    tallies[tally] += weight * rolls
        if not tallies:
            break
    for tally, weight in tallies.items():
        ended[outcome_short_of_the_goal(*tally)] += weight
    return {outcome: Fraction(ended[outcome], ways) for outcome in Outcome}


def odds_of_terms(
    limits: Limits, heroes: int, rounds: int, modifier: int, difficulty: Difficulty
) -> Odds:
    endless = repeat(step_of_test(modifier, difficulty))
    return odds(limits, islice(endless, heroes * rounds or None))


class Supposition(Value):
    """A montage that is only thought of."""

    heroes: int = USUAL_PARTY
    difficulty: MontageDifficulty = MontageDifficulty.MODERATE
    test_difficulty: Difficulty = Difficulty.MEDIUM
    modifier: int = USUAL_TEST_BONUS
    rounds: int = DEFAULT_ROUNDS

    def checked(self) -> Self:
        HEROES.number(self.heroes)
        TEST_BONUS.number(self.modifier)
        ROUNDS.number(self.rounds)
        return self

    @property
    def limits(self) -> Limits:
        return limits_for(Plan(difficulty=self.difficulty), self.heroes)

    @property
    def odds(self) -> Odds:
        return odds_of_terms(
            self.limits, self.heroes, self.rounds, self.modifier, self.test_difficulty
        )


def usual_supposition(table: Table) -> Supposition:
    return Supposition(len(table.present) or USUAL_PARTY)


def assumed_difficulty(montage: Montage, reckoning: Reckoning) -> Difficulty:
    """The preset that every open challenge shares, else the montage's own, else medium."""
    default = montage.plan.test_difficulty or Difficulty.MEDIUM
    presets = {one.difficulty or default for one in open_challenges(montage, reckoning)}
    return presets.pop() if len(presets) == 1 else default


def odds_from_here(table: Table, montage: Montage, reckoning: Reckoning) -> Odds:
    difficulty = assumed_difficulty(montage, reckoning)
    steps = chain(
        _steps_in_waiting(montage, reckoning, difficulty),
        _steps_to_come(table, montage, reckoning, difficulty),
    )
    return odds(reckoning.limits, steps, reckoning.successes, reckoning.failures)


def _steps_in_waiting(
    montage: Montage, reckoning: Reckoning, difficulty: Difficulty
) -> Iterator[Branches]:
    """A face-down roll counts as unrolled, or the odds would show the Director its dice."""
    for action in montage.actions:
        standing = reckoning.standings[action.id]
        if standing is Standing.WAITING and isinstance(action, Test):
            roll = action.roll
            modifier = roll.modifier + roll.bonus + (SKILL_BONUS if roll.skill else 0)
            edges, banes = min(roll.edges, 2), min(roll.banes, 2)
            yield step_of_test(modifier, difficulty, edges, banes, roll.set_tier)
        elif standing is Standing.QUEUED and (points := score(action)):
            yield ((_ROLLS, *points),)


def _steps_to_come(
    table: Table, montage: Montage, reckoning: Reckoning, difficulty: Difficulty
) -> Iterator[Branches]:
    """In seating order, with the best characteristic, and a skill while an unused one is left."""
    skills = {hero.id: len(unused_skills(montage, reckoning, hero)) for hero in table.present}
    pending = pending_carries(table, reckoning)
    for hero in _turns_to_come(table, montage, reckoning):
        calls = calls_for(montage, hero.id)
        montage = montage.but(calls=tuple(call for call in montage.calls if call not in calls))
        carried = [carry for carry in pending if carry.is_for(hero)]
        pending = [carry for carry in pending if carry not in carried]
        modifier = _best_characteristic(hero) + (SKILL_BONUS if skills[hero.id] > 0 else 0)
        skills[hero.id] -= not montage.reuse_skills
        boon = total_of([*calls, *carried, standing_boon(montage, hero.id)])
        yield step_of_test(
            modifier, called_difficulty(calls) or difficulty, min(2, boon.edges), min(2, boon.banes)
        )


def _turns_to_come(table: Table, montage: Montage, reckoning: Reckoning) -> Iterator[Character]:
    for hero in table.present:
        yield from [hero] * actions_left(montage, reckoning, hero.id)
    rounds = montage.plan.rounds
    turns = max(0, rounds - montage.round) * len(table.present) if rounds else None
    yield from islice(cycle(table.present), turns)


def _best_characteristic(hero: Character) -> int:
    known = (known_characteristic(hero, characteristic) for characteristic in Characteristic)
    return max((value for value in known if value is not None), default=ASSUMED_CHARACTERISTIC)
