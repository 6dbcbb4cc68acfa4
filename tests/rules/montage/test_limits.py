import pytest

from bot.rules.montage.events import TotalSuccessOutOfReach
from bot.rules.montage.pacing import CallTime
from bot.rules.montage.plan import MontageDifficulty, Plan
from bot.rules.montage.reckoning import Limits, limits_for, victories
from bot.rules.montage.state import Outcome
from bot.rules.montage.terms import ChangeLimits, GrantSuccesses
from bot.rules.party import Join
from tests.rules.montage.game import Game

LIMITS = {
    "easy": "2/2 2/2 3/3 4/4 5/5 6/6 7/7",
    "moderate": "2/2 3/2 4/2 5/3 6/4 7/5 8/6",
    "hard": "3/2 4/2 5/2 6/2 7/3 8/4 9/5",
}


@pytest.mark.parametrize("heroes", range(1, 8))
@pytest.mark.parametrize("difficulty", MontageDifficulty)
def test_each_cell_of_the_limits_table(difficulty, heroes):
    limits = limits_for(Plan(difficulty=difficulty), heroes)
    assert f"{limits.successes}/{limits.failures}" == LIMITS[difficulty].split()[heroes - 1]


def test_the_director_may_set_either_limit():
    assert limits_for(Plan(success_limit=1), 5) == Limits(1, 4)
    assert limits_for(Plan(failure_limit=9), 5) == Limits(6, 9)


@pytest.mark.parametrize(
    ("difficulty", "earned"), [("easy", [1, 0, 0]), ("moderate", [1, 1, 0]), ("hard", [2, 1, 0])]
)
def test_victories_for_total_success_partial_success_and_failure(difficulty, earned):
    assert [victories(MontageDifficulty(difficulty), outcome) for outcome in Outcome] == earned


@pytest.mark.parametrize(
    ("successes", "failures", "outcome"),
    [
        (5, 1, None),
        (6, 1, Outcome.TOTAL_SUCCESS),
        (4, 2, Outcome.PARTIAL_SUCCESS),
        (3, 2, Outcome.TOTAL_FAILURE),
        (6, 2, Outcome.TOTAL_SUCCESS),
    ],
)
def test_a_limit_ends_the_montage(successes, failures, outcome):
    game = Game(success_limit=6, failure_limit=2)
    game.do(GrantSuccesses(successes, failures))
    assert game.board.outcome is outcome


@pytest.mark.parametrize(
    ("successes", "outcome"), [(3, Outcome.PARTIAL_SUCCESS), (2, Outcome.TOTAL_FAILURE)]
)
def test_when_time_runs_out_a_lead_of_two_is_a_partial_success(successes, outcome):
    game = Game()
    game.do(GrantSuccesses(successes, 1))
    game.do(CallTime())
    assert game.board.outcome is outcome


def test_limits_stay_put_when_a_hero_joins_until_the_director_takes_new_ones():
    game = Game(4, success_limit=None, secret=False)
    game.do(Join(), "Z")
    assert game.board.limits == Limits(5, 3)
    game.do(ChangeLimits(resize=True))
    assert game.board.limits == Limits(6, 4)


@pytest.mark.parametrize(("rounds", "warned"), [(2, True), (3, False), (0, False)])
def test_the_director_is_warned_if_total_success_is_out_of_reach(rounds, warned):
    game = Game(1, success_limit=3, rounds=rounds)
    assert (TotalSuccessOutOfReach(2, 3) in game.play.secrets) is warned
