"""A corrected game is the game as it would have gone."""

import pytest

from bot.rules.checks.calling import CallHeroTest
from bot.rules.checks.closing import SwapTestEffect
from bot.rules.checks.rolling import RollCheck
from bot.rules.draw_steel import bookkeeping as books
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.draw_steel.rolling import CarryAlreadyUsed
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.montage import events
from bot.rules.montage import refusals as no
from bot.rules.montage.editing import EditChallenge
from bot.rules.montage.pacing import NextRound
from bot.rules.montage.reckoning import Standing
from bot.rules.montage.state import Outcome
from bot.rules.montage.terms import CallTerms, ChangeLimits
from tests.rules.montage.game import CRITICAL, EASY, FAILS, HARD, MEDIUM, SUCCEEDS, Game

STANDARD, BANE, EDGE, STORY = SideEffect


def with_a_used_bane(**terms):
    game = Game(1, rounds=5, failure_limit=9, **terms)
    game.test("A", 14)
    game.rule(effect=BANE)
    game.test("A", 12)
    return game


def test_a_later_roll_loses_the_bane_of_a_corrected_consequence_and_gets_it_back():
    game = with_a_used_bane(success_limit=2)
    assert (game.last.roll.total, game.tally) == (10, (1, 1))
    game.rule(number=1, difficulty=EASY)
    assert (game.last.roll.total, game.board.outcome) == (12, Outcome.TOTAL_SUCCESS)
    assert [news.deed.action for news in game.told(events.RollRecounted)] == [game.last]
    assert (game.last.corrected, game.ledger) == (False, (1, 2, 1))
    game.rule(number=1, difficulty=MEDIUM)
    assert (game.last.roll.total, game.tally, game.ledger) == (10, (1, 1), (1, 0, 0))


def test_a_used_bane_swapped_away_and_back_is_one_bane_and_never_malice_as_well():
    game = with_a_used_bane()
    game.rule(number=1, effect=STANDARD)
    assert (game.last.roll.banes, game.ledger[1]) == (0, 4)
    game.rule(number=1, effect=BANE)
    assert (game.last.roll.banes, game.ledger[1], game.board.pending) == (1, 0, ())


def test_a_recount_runs_down_a_chain_of_swaps():
    game = Game(1, rounds=5, failure_limit=9)
    for dice in (14, 17):
        game.test("A", dice)
        game.rule(effect=BANE)
    game.test("A", 13)
    game.rule(number=1, difficulty=EASY)
    assert [one.roll.total for one in game.table.montage.actions] == [14, 17, 13]


def test_a_roll_made_while_a_swap_had_lapsed_gets_its_bane_when_it_comes_back():
    game = Game(1, rounds=5)
    game.test("A", 14)
    game.rule(effect=BANE, note="a sprain")
    game.rule(difficulty=EASY)
    game.test("A", 12)
    game.rule(number=1, difficulty=MEDIUM)
    assert (game.last.roll.total, game.table.montage.actions[0].note) == (10, "a sprain")


def test_a_bane_that_the_director_waived_stays_waived():
    game = with_a_used_bane()
    game.rule(banes=0)
    for difficulty in (EASY, MEDIUM):
        game.rule(number=1, difficulty=difficulty)
        assert game.last.roll.banes == 0


def test_a_reroll_takes_back_the_edge_that_the_next_hero_used():
    game = Game()
    game.test("A", CRITICAL)
    game.rule(effect=EDGE)
    game.test("B", 10)
    game.reroll("A", 9, 9)
    assert (game.last.roll.total, game.tally) == (10, (1, 1))


def test_a_recounted_roll_stays_face_down():
    game = Game(test_difficulty=None)
    game.assist("A", "B", 12)
    game.test("B", 12)
    game.rule("A", banes=2)
    assert game.told(events.RollRecounted) == [events.RollRecounted("B", 1, None)]


def test_a_roll_stored_without_its_link_stays_as_it_is():
    game = with_a_used_bane()
    montage = game.table.montage
    actions = (montage.actions[0], game.last.but(carried=()))
    game.table = game.table.but(montage=montage.but(actions=actions))
    game.rule(number=1, difficulty=EASY)
    assert game.last.roll.total == 10


def test_collected_malice_is_not_owed_again():
    game = Game()
    game.test("A", 12)
    game.do(books.CollectMalice())
    game.rule(effect=BANE)
    assert game.told(books.MaliceToGiveBack) == [books.MaliceToGiveBack(2)]
    game.rule(effect=STANDARD)
    assert game.ledger == (3, 0, 0)


def test_a_spent_token_is_not_granted_again():
    game = Game()
    game.do(books.SetLedger(hero_tokens=0))
    game.test("A", SUCCEEDS)
    game.rule(difficulty=EASY)
    game.test("B", FAILS)
    game.reroll("B", 1, 1)
    game.rule("A", difficulty=MEDIUM)
    assert game.told(books.SpentAhead) == [books.SpentAhead(1, 0)]
    game.rule("A", difficulty=EASY)
    assert game.ledger == (0, 0, 0)


def test_a_reward_does_not_pay_for_its_own_reroll():
    game = Game()
    game.do(books.SetLedger(hero_tokens=0))
    game.test("A", 19)
    with pytest.raises(books.OnlyItsOwnToken):
        game.reroll("A")
    game.test("B", 19)
    game.reroll("A", 9, 9)
    assert (game.ledger, game.table.ledger.tokens_ahead) == ((0, 0, 0), 0)


def test_an_assist_is_rerolled_only_until_it_is_used():
    game = Game()
    game.assist("A", "C", FAILS)
    game.assist("B", "C", FAILS)
    game.reroll("A", 9, 9)
    game.test("C", 12)
    with pytest.raises(no.AssistAlreadyUsed):
        game.reroll("B")


@pytest.mark.parametrize("terms", [{"challenges": "Heat"}, {"success_limit": 1}])
def test_a_roll_that_does_not_count_is_not_rerolled(terms):
    game = Game(**terms)
    for hero in "AB":
        game.test(hero, 10, challenge="Heat")
    game.rule("A", difficulty=EASY)
    with pytest.raises(no.RollDoesNotCount):
        game.reroll("B")


def with_a_void_roll(*, closed):
    """B's roll, with Climb."""
    game = Game(challenges="Heat", rounds=3)
    game.test("A", 10, challenge="Heat")
    game.test("B", SUCCEEDS, challenge="Heat", skill="Climb")
    game.skip("C" if closed else "")
    game.rule("A", edges=1)
    assert game.told(events.ActionReturned) == [events.ActionReturned("B")]
    return game


def test_a_roll_voided_in_a_closed_round_gives_its_action_back_in_this_one():
    game = with_a_void_roll(closed=True)
    assert game.board.to_act == (("A", 1), ("B", 2), ("C", 1))
    game.do(NextRound())
    assert (game.board.round, game.board.to_act) == (3, (("A", 1), ("B", 1), ("C", 1)))


@pytest.mark.parametrize(
    ("closed", "skills", "stays_void", "left"),
    [
        (False, [], False, None),
        (False, [None], True, None),
        (True, [None], False, None),
        (True, ["Climb"], True, 1),
        (True, [None, None], True, None),
    ],
)
def test_a_void_roll_comes_back_only_if_its_turn_and_skill_are_unspent(
    closed, skills, stays_void, left
):
    game = with_a_void_roll(closed=closed)
    for skill in skills:
        game.test("B", SUCCEEDS, skill=skill)
    game.rule(number=1, edges=0)
    assert (game.deeds[1].standing is Standing.MOOT) == stays_void
    assert bool(game.told(events.StaysVoid)) == stays_void
    assert game.tally == (len(skills) + (not stays_void), 1)
    assert dict(game.board.to_act).get("B") == left


def test_a_replaced_roll_stays_void_in_later_rounds_and_at_another_challenge():
    game = with_a_void_roll(closed=False)
    game.skip("BC")
    game.rule(number=2, challenge="none")
    assert game.told(events.Acted)[0].deed.standing is Standing.MOOT


def test_the_roll_that_a_lower_limit_leaves_uncounted_is_named():
    game = Game()
    for hero in "AB":
        game.test(hero, SUCCEEDS)
    game.do(ChangeLimits(success_limit=1))
    assert game.told(events.Recounted) == [events.Recounted("B", 1, Standing.LATE)]


def test_a_moved_roll_takes_its_new_challenges_preset_unless_a_difficulty_is_given():
    game = Game(challenges="Path (easy), Cliff (hard), Wood, Bog")
    game.test("A", 14, challenge="Path")
    for options, difficulty in [
        ({"challenge": "Cliff"}, HARD),
        ({"challenge": "Wood"}, MEDIUM),
        ({"challenge": "Path", "difficulty": HARD}, HARD),
        ({"challenge": "Bog"}, HARD),
    ]:
        game.rule(**options)
        assert game.last.difficulty is difficulty


def test_a_roll_moved_back_has_its_own_terms_again_even_at_a_removed_challenge():
    game = Game(challenges="Path (easy), Cliff (hard)")
    game.do(CallTerms(difficulty=MEDIUM))
    game.test("A", 14, challenge="Path")
    game.do(EditChallenge(name="Path", remove=True))
    game.rule(challenge="Cliff")
    game.rule(challenge="path")
    assert (game.last.challenge, game.last.difficulty) == ("Path", MEDIUM)


def test_an_ally_with_no_test_left_cannot_be_assisted():
    game = Game(rounds=1)
    game.test("A", SUCCEEDS)
    with pytest.raises(no.AllyCannotTest) as refused:
        game.assist("B", "A", 12)
    assert refused.value.others == ("C",)
    game.do(CallTerms("A", extra_action=True))
    game.assist("B", "A", 12)


def outside(game, dice):
    game.do(CallHeroTest(Characteristic.MIGHT, MEDIUM, "A"))
    game.do(RollCheck(dice=dice), "A")


def test_a_bane_that_was_used_outside_the_montage_is_neither_taken_back_nor_left_twice():
    game = Game()
    game.test("A", 14)
    game.rule(effect=BANE)
    outside(game, 5)
    for change in (lambda: game.rule(effect=STANDARD), lambda: game.reroll("A")):
        with pytest.raises(CarryAlreadyUsed):
            change()
    game.rule(difficulty=EASY)
    assert game.told(events.CarryStands) == [events.CarryStands(True)]
    game.rule(difficulty=MEDIUM)
    assert (game.last.effect, game.table.carries, game.ledger) == (BANE, (), (3, 0, 0))


def test_a_bane_from_outside_that_the_montage_used_cannot_be_swapped_back():
    game = Game()
    outside(game, 14)
    game.do(SwapTestEffect(effect=BANE))
    game.test("A", 5)
    for effect in (STANDARD, STORY):
        with pytest.raises(CarryAlreadyUsed):
            game.do(SwapTestEffect(effect=effect))


@pytest.mark.parametrize("steps", [[{"tier": 2, "effect": BANE}], [{"tier": 2}, {"effect": BANE}]])
def test_a_bane_that_a_correction_brings_about_goes_to_that_heros_next_roll(steps):
    game = Game(2, rounds=5, failure_limit=9)
    for hero, dice in zip("ABABA", (9, 12, 12, 12, 12), strict=True):
        game.test(hero, dice)
    for step in steps:
        game.rule(number=1, **step)
    assert [one.roll.total for one in game.table.montage.actions] == [9, 12, 10, 12, 12]
    assert (len(game.told(events.RollRecounted)), game.board.pending) == (1, ())
    game.rule(number=1, tier=0)
    assert (game.tally, game.ledger, game.board.pending) == ((4, 1), (2, 8, 0), ())


def test_an_edge_that_a_correction_brings_about_goes_to_whoever_rolled_next():
    game = Game()
    game.test("A", SUCCEEDS)
    game.skip("B")
    game.test("C", 10)
    game.rule("A", difficulty=EASY, effect=EDGE)
    assert (game.last.roll.total, game.board.pending) == (12, ())


@pytest.mark.parametrize("corrections", [[], [{"bonus": 1}], [{"tier": 1}, {"tier": 0}]])
def test_a_swap_that_is_merely_late_leaves_the_rolls_since_and_says_so(corrections):
    game = Game()
    game.test("A", CRITICAL)
    game.test("B", 10)
    for correction in corrections:
        game.rule("A", **correction)
    game.rule("A", effect=EDGE)
    assert (game.last.roll.total, len(game.board.pending)) == (10, 1)
    assert game.told(events.CarryWaits) == [events.CarryWaits(False)]


def test_a_called_difficulty_stays_with_a_moved_roll():
    game = Game(challenges="Wall (easy), Door (hard), Bog")
    game.do(CallTerms(difficulty=EASY))
    game.test("A", 14, challenge="Wall")
    for challenge in ("Bog", "Door"):
        game.rule(challenge=challenge)
        assert game.last.difficulty is EASY


@pytest.mark.parametrize("acted", ["", "B"])
def test_ending_a_reopened_montage_takes_back_a_round_that_nobody_played(acted):
    game = Game(2, success_limit=3)
    game.do(CallTerms("A", extra_action=True))
    for hero in "AAB":
        game.test(hero, SUCCEEDS)
    before = game.table.montage
    game.rule(number=3, tier=1)
    assert game.board.round == 2
    game.skip(acted)
    game.rule(number=3, tier=0)
    assert (game.board.outcome, game.board.round) == (Outcome.TOTAL_SUCCESS, 1 + len(acted))
    assert acted or game.table.montage.but(actions=()) == before.but(actions=())
