from fractions import Fraction
from itertools import product

import icepool
import pytest

from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.montage.odds import odds_from_here, odds_of_terms
from bot.rules.montage.plan import MontageDifficulty, Plan
from bot.rules.montage.reckoning import Limits, limits_for, reckon
from bot.rules.montage.state import Outcome
from bot.rules.montage.terms import GrantSuccesses
from bot.rules.party import EditHero
from tests.rules.montage.game import HARD, MEDIUM, Game


def live(game):
    montage = game.table.montage
    return list(odds_from_here(game.table, montage, reckon(montage)).values())


def by_icepool(limits, modifiers, difficulty, start=(0, 0)):
    needed = {"easy": -99, "medium": 12, "hard": 17}[difficulty]

    def step(tally, dice, modifier):
        won, lost = tally
        if won >= limits.successes or lost >= limits.failures:
            return tally
        return (won + 1, lost) if dice >= 19 or dice + modifier >= needed else (won, lost + 1)

    tallies = icepool.Die([start])
    for modifier in modifiers:
        tallies = icepool.map(step, tallies, 2 @ icepool.d10, modifier, star=False)
    outcomes = tallies.map(
        lambda won, lost: 0 if won >= limits.successes else 1 if won - lost >= 2 else 2, star=True
    )
    return [outcomes.probability(outcome) for outcome in range(3)]


@pytest.mark.parametrize(
    ("heroes", "montage", "tests", "modifier", "percents"),
    [
        (4, "hard", "medium", 4, [54.94, 16.73, 28.33]),
        (5, "moderate", "medium", 4, [90.06, 0, 9.94]),
        (5, "moderate", "hard", 4, [6.12, 0, 93.88]),
        (5, "hard", "medium", 2, [31.44, 19.50, 49.06]),
        (1, "hard", "medium", 4, [0, 62.41, 37.59]),
    ],
)
def test_the_known_odds(heroes, montage, tests, modifier, percents):
    limits = limits_for(Plan(difficulty=MontageDifficulty(montage)), heroes)
    odds = odds_of_terms(limits, heroes, 2, modifier, Difficulty(tests))
    assert [round(float(odds[outcome]) * 100, 2) for outcome in Outcome] == percents


@pytest.mark.parametrize("montage", MontageDifficulty)
@pytest.mark.parametrize("tests", Difficulty)
def test_the_odds_of_terms_agree_with_icepool(montage, tests):
    for heroes, rounds, modifier in product([1, 3, 6], [1, 2], [-5, 4]):
        limits = limits_for(Plan(difficulty=montage), heroes)
        odds = odds_of_terms(limits, heroes, rounds, modifier, tests)
        assert list(odds.values()) == by_icepool(limits, [modifier] * heroes * rounds, tests)


@pytest.mark.parametrize("start", [(0, 0), (2, 0), (3, 2), (0, 2)])
@pytest.mark.parametrize("tests", [MEDIUM, HARD])
def test_the_odds_of_a_real_party_agree_with_icepool(start, tests):
    game = Game(success_limit=5, failure_limit=3, rounds=3, test_difficulty=tests)
    for hero, reason, skills in [("A", 3, "Lead"), ("B", 1, "Lead, Lift"), ("C", -1, "none")]:
        game.do(EditHero(characteristics={Characteristic.REASON: reason}, skills=skills), hero)
    game.skip("A")
    if any(start):
        game.do(GrantSuccesses(*start))
    modifiers = [3, 0, 5, 3, 0, 3, 1, 0]
    assert live(game) == by_icepool(Limits(5, 3), modifiers, tests, start)


def test_a_waiting_edge_counts_for_one_test():
    game = Game(2, success_limit=2, failure_limit=2)
    game.assist("A", "B", 12)
    assert live(game) == by_icepool(Limits(2, 2), [4, 2, 2], MEDIUM)


def test_a_face_down_roll_counts_as_unrolled():
    games = [Game(2, success_limit=3, test_difficulty=None) for _ in range(2)]
    games[0].test("A", 2)
    games[1].test("A", 20)
    assert live(games[0]) == live(games[1]) == by_icepool(Limits(3, 2), [0, 2, 2, 2], MEDIUM)


@pytest.mark.parametrize("rounds", [0, 50])
def test_the_largest_montage_has_exact_odds(rounds):
    odds = live(Game(20, success_limit=50, failure_limit=50, rounds=rounds))
    assert sum(odds) == 1
    assert all(isinstance(chance, Fraction) for chance in odds)
    assert 0 < odds[2] < odds[0]
