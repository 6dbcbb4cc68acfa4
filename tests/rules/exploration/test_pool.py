"""Rolling, advancing, clearing, long activities and rests."""

import pytest

from bot.rules.caps import OutOfRange
from bot.rules.exploration import events
from bot.rules.exploration.pacing import (
    Advance,
    ResetExploration,
    RollPool,
    SetPool,
    ShortRest,
    SpendTime,
)
from bot.rules.exploration.pool import chance_of_complication
from bot.rules.exploration.state import Die, Exploration
from bot.rules.play import Stale
from bot.rules.table import PoolRule
from tests.rules.exploration.crawl import CALM, Crawl


@pytest.mark.parametrize("tokens", [-1, 7])
def test_the_pool_holds_zero_to_six_tokens(tokens):
    with pytest.raises(OutOfRange):
        Crawl(tokens)


def test_the_die_is_a_d6_until_the_gm_changes_it():
    crawl = Crawl(1)
    assert crawl.do(RollPool(), 2).sides == [6]
    assert crawl.do(SetPool(die=Die.D8)).do(RollPool(), 2).sides == [8]
    assert crawl.do(SetPool(die=Die.D4)).do(RollPool(), 2).sides == [4]


@pytest.mark.parametrize("tokens", range(1, 7))
def test_a_roll_is_one_die_a_token(tokens):
    crawl = Crawl(tokens).do(RollPool(), *CALM[:tokens])
    assert (crawl.tokens, crawl.complications) == (tokens, 0)


def test_an_empty_pool_rolls_one_die_and_has_no_token_to_lose():
    crawl = Crawl().do(RollPool(), 1)
    assert crawl.told(events.PoolRolled) == [events.PoolRolled(Die.D6, (1,), token_lost=False)]
    assert crawl.tokens == 0


def test_any_number_of_ones_is_one_complication_and_takes_one_token():
    crawl = Crawl(4).do(RollPool(), 1, 1, 1, 5)
    assert (crawl.complications, crawl.tokens) == (1, 3)


def test_a_roll_passes_no_time():
    assert Crawl(1, Short=1).do(RollPool(), 2).effects == {"Short": 1}


def test_an_advance_ends_effects_of_ten_minutes_or_less_and_changes_no_other():
    crawl = Crawl(One=1, Ten=10, Eleven=11, Long=120).do(Advance())
    assert crawl.effects == {"Eleven": 11, "Long": 120}
    assert [ended.name for ended in crawl.told(events.EffectEnded)] == ["One", "Ten"]


def test_a_quiet_advance_adds_a_token_and_rolls_nothing():
    assert Crawl(2).do(Advance()).tokens == 3


def test_a_noisy_advance_adds_its_token_before_it_rolls():
    assert Crawl(2).do(Advance(noisy=True), 2, 2, 2).tokens == 3


@pytest.mark.parametrize("noisy", [None, True, False])
def test_a_hurried_advance_adds_no_token_but_ends_effects_and_rolls(noisy):
    crawl = Crawl(2, Short=10).do(Advance(noisy, hurried=True), 2, 2)
    assert (crawl.tokens, crawl.effects) == (2, {})


def test_a_clear_ends_effects_of_an_hour_or_less_and_takes_an_hour_off_the_rest():
    crawl = Crawl(6, Eleven=11, Hour=60, Longer=61, Day=1440).do(Advance(), *CALM)
    assert crawl.effects == {"Longer": 1, "Day": 1380}


@pytest.mark.parametrize("faces", [CALM, (1, 2, 3, 4, 5, 6)])
def test_a_clear_rolls_six_dice_empties_the_pool_whatever_they_show_and_logs_an_hour(faces):
    crawl = Crawl(6).do(Advance(), *faces)
    assert (crawl.tokens, crawl.state.hours, crawl.complications) == (0, 1, int(1 in faces))


def test_the_sixth_token_does_not_clear_the_pool_so_a_quiet_hour_is_seven_advances():
    crawl = Crawl()
    for _ in range(6):
        crawl.do(Advance())
    assert (crawl.tokens, crawl.state.hours) == (6, 0)
    assert crawl.do(Advance(), *CALM).state.hours == 1


@pytest.mark.parametrize("advance", [Advance(hurried=True), Advance(noisy=True)])
def test_a_hurried_or_noisy_advance_on_a_full_pool_clears_it_and_rolls_once(advance):
    crawl = Crawl(6).do(advance, *CALM)
    assert (crawl.tokens, crawl.state.hours) == (0, 1)


def test_a_noise_on_a_full_pool_rolls_six_dice_and_clears_nothing():
    crawl = Crawl(6).do(RollPool(), *CALM)
    assert (crawl.tokens, crawl.state.hours) == (6, 0)


def test_effects_of_up_to_an_hour_do_not_tick():
    crawl = Crawl(Eleven=11)
    for _ in range(6):
        assert crawl.do(Advance()).effects == {"Eleven": 11}


def test_an_hour_long_effect_ends_at_the_next_clear_even_if_that_is_the_next_advance():
    assert Crawl(6, Torch=60).do(Advance(), *CALM).effects == {}


def test_seventy_minutes_become_ten_at_a_clear_and_end_on_the_advance_after():
    crawl = Crawl(6, Ward=70)
    assert crawl.do(Advance(), *CALM).effects == {"Ward": 10}
    assert crawl.do(Advance()).effects == {}


@pytest.mark.parametrize(("duration", "tokens"), [("11m", 2), ("20m", 2), ("21m", 3), ("50", 5)])
def test_a_long_activity_is_a_token_for_every_ten_minutes_rounded_up(duration, tokens):
    assert Crawl().do(SpendTime(duration)).tokens == tokens


@pytest.mark.parametrize(
    ("start", "tokens", "clears", "left"),
    [(4, 3, 1, 1), (4, 2, 1, 0), (6, 2, 1, 2), (6, 6, 2, 0), (0, 48, 8, 0), (6, 144, 25, 0)],
)
def test_a_long_activity_clears_the_pool_whenever_it_fills(start, tokens, clears, left):
    crawl = Crawl(start).do(SpendTime(str(10 * tokens)), *(1, *CALM[1:]) * clears)
    assert (crawl.state.hours, crawl.tokens, crawl.complications) == (clears, left, clears)


def test_each_token_of_a_long_activity_ends_short_effects():
    assert Crawl(4, Ward=70, Short=5).do(SpendTime("20m"), *CALM).effects == {"Ward": 10}
    assert Crawl(4, Ward=70).do(SpendTime("30m"), *CALM).effects == {}


def test_a_noisy_long_activity_rolls_once_more_at_the_end_or_twice():
    assert Crawl(4).do(SpendTime("40m", 1), *CALM, 2, 2).tokens == 2
    assert Crawl(4).do(SpendTime("40m", 2), *CALM, 1, 2, 1).tokens == 0


def test_ten_minutes_spent_are_an_ordinary_advance():
    assert Crawl(5).do(SpendTime("10m")).tokens == 6
    assert Crawl(6).do(SpendTime("10m", 1), *CALM).state.hours == 1


def test_an_activity_lasts_a_day_at_most():
    with pytest.raises(OutOfRange):
        Crawl().do(SpendTime("24h 1m"))


@pytest.mark.parametrize("tokens", [0, 3, 6])
def test_a_short_rest_logs_an_hour_ages_effects_and_keeps_the_pool_on_a_complication(tokens):
    crawl = Crawl(tokens, Torch=60, Lamp=360).do(ShortRest(), 1, *CALM[1:])
    assert (crawl.state.hours, crawl.tokens, crawl.complications) == (1, tokens, 1)
    assert crawl.effects == {"Lamp": 300}


@pytest.mark.parametrize("noisy", [False, True])
def test_the_sixth_token_clears_a_tension_pool_with_one_roll(noisy):
    crawl = Crawl(5, PoolRule.TENSION).do(Advance(noisy), *CALM)
    assert (crawl.tokens, crawl.state.hours) == (0, 1)


def test_a_complication_takes_no_token_from_a_tension_pool():
    assert Crawl(3, PoolRule.TENSION).do(RollPool(), 1, 1, 1).tokens == 3


@pytest.mark.parametrize(
    ("die", "percents"),
    [
        (Die.D4, [25.0, 43.8, 57.8, 68.4, 76.3, 82.2]),
        (Die.D6, [16.7, 30.6, 42.1, 51.8, 59.8, 66.5]),
        (Die.D8, [12.5, 23.4, 33.0, 41.4, 48.7, 55.1]),
    ],
)
def test_the_chance_of_a_complication(die, percents):
    chances = [float(100 * chance_of_complication(dice, die)) for dice in range(1, 7)]
    assert [round(chance, 1) for chance in chances] == percents


def test_a_reset_starts_afresh_and_retires_the_old_buttons():
    crawl = Crawl(3, Torch=60).do(ResetExploration())
    assert crawl.state.but(pool_serial=0) == Exploration()
    with pytest.raises(Stale):
        crawl.do(Advance(pool_serial=0))
