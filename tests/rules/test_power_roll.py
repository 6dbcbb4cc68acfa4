import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.draw_steel.power_roll import Characteristic, Difficulty, PowerRoll, Result


def roll(dice, modifier=0, skill=None, edges=0, banes=0):
    return PowerRoll((dice,), Characteristic.MIGHT, modifier, skill, edges, banes)


@pytest.mark.parametrize(("total", "tier"), [(2, 1), (11, 1), (12, 2), (16, 2), (17, 3), (18, 3)])
def test_tiers_break_at_twelve_and_seventeen(total, tier):
    assert roll(total).tier == tier


@pytest.mark.parametrize(
    ("dice", "difficulty", "result"),
    [
        (11, "easy", "success-with-consequence"),
        (11, "medium", "failure"),
        (11, "hard", "failure-with-consequence"),
        (12, "easy", "success"),
        (12, "medium", "success-with-consequence"),
        (12, "hard", "failure"),
        (17, "easy", "success-with-reward"),
        (17, "medium", "success"),
        (17, "hard", "success"),
    ],
)
def test_each_cell_of_the_outcome_table(dice, difficulty, result):
    assert roll(dice).result(Difficulty(difficulty)) == result


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("natural", [19, 20])
def test_natural_19_or_20_earns_a_reward_whatever_the_banes(natural, difficulty):
    assert roll(natural, -5, banes=2).result(difficulty) is Result.SUCCESS_WITH_REWARD


def test_a_total_of_19_is_not_a_natural_19():
    assert roll(17, 2).result(Difficulty.HARD) is Result.SUCCESS


def test_a_skill_adds_two_to_the_characteristic():
    assert roll(10, 3, "Climb").total == 15


@pytest.mark.parametrize(
    ("edges", "banes", "total", "tier"),
    [
        (1, 0, 15, 2),
        (0, 1, 11, 1),
        (2, 0, 13, 3),
        (0, 2, 13, 1),
        (1, 1, 13, 2),
        (3, 1, 15, 2),
        (3, 2, 13, 2),
        (1, 5, 11, 1),
    ],
)
def test_one_net_edge_moves_the_total_and_two_move_the_tier(edges, banes, total, tier):
    rolled = roll(13, edges=edges, banes=banes)
    assert (rolled.total, rolled.tier) == (total, tier)


@settings(derandomize=True, deadline=None)
@given(st.integers(2, 20), st.integers(-5, 5), st.integers(0, 3), st.integers(0, 3))
def test_another_edge_never_lowers_the_tier(dice, modifier, edges, banes):
    without = roll(dice, modifier, None, edges, banes).tier
    assert 1 <= without <= roll(dice, modifier, None, edges + 1, banes).tier <= 3
