from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.caps import (
    DICE,
    DICE_CONSTANT,
    DICE_TERMS,
    DICE_TEXT,
    DIE_SIDES,
    OutOfRange,
    TooLong,
    TooMany,
)
from bot.rules.typed.dice import NotDice, mean, read_dice, roll, total
from bot.rules.values import Refusal


def rolled(typed, *faces):
    waiting = iter(faces)
    return total(roll(read_dice(typed), lambda _: next(waiting)))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("1к20+3", "1d20+3"),
        ("д6", "1d6"),
        ("2К10", "2d10"),
        ("1D20+4", "1d20+4"),
        ("d20 + 4", "1d20+4"),
        (" 2 d 6\u00a0＋ ３ ", "2d6+3"),
        ("d%", "1d100"),
        ("2d20KH", "2d20kh1"),
    ],
)
def test_any_spelling_of_dice_means_the_plain_one(typed, plain):
    assert read_dice(typed) == read_dice(plain)


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("1d4 - 1", 2),
        ("1d4+-1", 2),
        ("1d4−1", 2),
        ("+-1", -1),
        ("−1", -1),
        ("-1d4", -3),
        ("1d4--1", 4),
    ],
)
def test_negative_numbers_work(typed, result):
    assert rolled(typed, 3) == result


def test_kept_dice_are_the_highest_or_the_lowest():
    assert rolled("2d20kh1+1", 4, 17) == 18
    assert rolled("2d20kl1", 4, 17) == 4
    assert rolled("4d6k3", 2, 2, 6, 1) == 10


@pytest.mark.parametrize(
    ("typed", "refusal", "cap"),
    [
        ("9999999d6", TooMany, DICE),
        ("60d6+41d4", TooMany, DICE),
        ("2d0", OutOfRange, DIE_SIDES),
        ("d1001", OutOfRange, DIE_SIDES),
        ("d6+10001", OutOfRange, DICE_CONSTANT),
        ("+1" * 21, TooMany, DICE_TERMS),
        ("9" * 5000, TooLong, DICE_TEXT),
    ],
    ids=range(7),
)
def test_dice_past_a_limit_are_refused_by_that_limit(typed, refusal, cap):
    with pytest.raises(refusal) as refused:
        read_dice(typed)
    assert refused.value.what == cap


@pytest.mark.parametrize(
    "typed", ["banana", "d", "1d20+", "1d6 2", "0d6", "2d6kh3", "2d6*2", "1.5d6", "d6²"]
)
def test_what_is_not_dice_is_never_a_default_roll(typed):
    with pytest.raises(NotDice):
        read_dice(typed)


def test_the_mean_is_the_true_one():
    assert mean(read_dice("2d6 - 1d4 + 3")) == Fraction((2 @ icepool.d6 - icepool.d4 + 3).mean())


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.lists(st.sampled_from([*"dкДkhl%+-− 0129", "d6", "+2", "٣", "x"]), max_size=8).map("".join)
    | st.text()
)
def test_any_text_is_a_bounded_roll_or_a_refusal(typed):
    try:
        expression = read_dice(typed)
    except Refusal:
        return
    thrown = roll(expression, lambda sides: sides)
    assert 0 < len(thrown) <= DICE_TERMS.most
    assert sum(len(term.faces) for term in thrown) <= DICE.most
