import pytest

from bot.rules.checks import events, refusals
from bot.rules.checks.calling import CallHeroTest
from bot.rules.checks.closing import CloseCheck, SwapTestEffect
from bot.rules.checks.rolling import RerollHeroTest
from bot.rules.draw_steel.bookkeeping import NoHeroTokens
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.draw_steel.rolling import AlreadyRerolled
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.play import NothingToChange
from bot.rules.sheets import HeroSheet
from tests.rules.checks.game import ALICE, BOB, PLAYERS, STRANGER, Game, told

LOW, MIDDLE, HIGH, CRITICAL = (1, 1), (6, 6), (9, 8), (10, 9)


def called(difficulty, heroes, tokens=0, who=None):
    game = Game(*[HeroSheet(skills=("Climb",))] * heroes)
    game.table = game.table.but(ledger=Ledger(hero_tokens=tokens))
    game(CallHeroTest(Characteristic.MIGHT, Difficulty(difficulty), who))
    return game


def ledger(game):
    return game.table.ledger.hero_tokens, game.table.ledger.malice


def group_test(difficulty, *rolls):
    game = called(difficulty, len(rolls))
    for faces, player in zip(rolls, PLAYERS, strict=False):
        assert ledger(game) == (0, 0)
        play = game.roll(*faces, by=player)
    return told(play, events.HeroTestJudged).tally.succeeded, ledger(game)


@pytest.mark.parametrize(
    ("difficulty", "faces", "moved"),
    [("easy", HIGH, (1, 0)), ("easy", LOW, (0, 2)), ("medium", LOW, (0, 0)), ("hard", LOW, (0, 2))],
)
def test_one_heros_test_has_the_standard_consequence_or_reward(difficulty, faces, moved):
    game = called(difficulty, 1)
    game.roll(*faces)
    assert ledger(game) == moved


def test_a_skill_an_edge_and_a_bane_count_as_in_any_test():
    play = called("hard", 1).roll(7, 6, skill="лазание", edges=2, banes=1)
    assert told(play, events.HeroTestRolled).hero.roll.total == 17


def test_the_group_succeeds_if_half_or_more_succeed():
    assert group_test("medium", HIGH, HIGH, LOW, LOW) == (True, (0, 0))
    assert group_test("medium", HIGH, LOW, LOW) == (False, (0, 0))


def test_a_success_with_rewards_for_half_earns_two_hero_tokens():
    assert group_test("easy", HIGH, HIGH, LOW, LOW) == (True, (2, 0))
    assert group_test("easy", HIGH, MIDDLE, MIDDLE) == (True, (0, 0))


def test_a_failure_with_consequences_for_more_than_half_costs_two_malice_a_hero():
    assert group_test("hard", LOW, LOW, LOW, CRITICAL) == (False, (0, 8))
    assert group_test("hard", LOW, LOW, MIDDLE, MIDDLE) == (False, (0, 0))


def test_a_group_that_succeeds_suffers_no_consequence():
    assert group_test("easy", LOW, LOW, LOW) == (True, (0, 0))


def test_a_closed_group_test_counts_only_the_heroes_who_rolled():
    game = called("hard", 4)
    game.roll(*LOW)
    game.roll(*LOW, by=BOB)
    game(CloseCheck())
    assert ledger(game) == (0, 4)


def test_a_hero_token_rerolls_a_test_once_and_the_ledger_follows():
    game = called("hard", 1, tokens=2)
    game.roll(*LOW, skill="Climb")
    play = game(RerollHeroTest(), ALICE, (8, 7))
    assert told(play, events.HeroTestRolled).hero.roll.total == 17
    assert ledger(game) == (1, 0)
    with pytest.raises(AlreadyRerolled):
        game(RerollHeroTest(), ALICE)


def test_a_reroll_after_the_verdict_judges_the_group_again():
    game = called("hard", 2, tokens=1)
    game.roll(*LOW)
    game.roll(*LOW, by=BOB)
    assert ledger(game) == (1, 4)
    assert told(game(RerollHeroTest(), BOB, HIGH), events.HeroTestJudged).tally.succeeded
    assert ledger(game) == (0, 0)
    with pytest.raises(NoHeroTokens):
        game(RerollHeroTest(), ALICE)


def test_the_director_may_swap_the_consequence_for_another():
    game = called("hard", 1)
    game.roll(*LOW)
    game(SwapTestEffect("a bane"))
    assert ledger(game) == (0, 0)
    with pytest.raises(NothingToChange):
        game(SwapTestEffect())
    game(SwapTestEffect(effect=SideEffect.STANDARD))
    assert ledger(game) == (0, 2)


def test_an_unseated_hero_rolls_with_the_modifier_in_who():
    play = called("medium", 0, who="Jorn +2").roll(5, 5, by=STRANGER, skill="Lift")
    assert told(play, events.HeroTestRolled).hero.roll.total == 14


def test_each_game_refuses_the_others_options():
    game = called("medium", 1)
    with pytest.raises(refusals.NotForHeroTest):
        game.roll(advantage=True)
    game.call("any")
    with pytest.raises(refusals.NotForD20):
        game.roll(edges=1)
