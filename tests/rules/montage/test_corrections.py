import pytest

from bot.rules.draw_steel.bookkeeping import CollectMalice, NoHeroTokens, SetLedger
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.draw_steel.rolling import AlreadyRerolled
from bot.rules.draw_steel.upshot import EffectDoesNotFit, SideEffect
from bot.rules.montage import refusals as no
from bot.rules.montage.corrections import Reroll
from bot.rules.montage.pacing import TellOutcome
from bot.rules.montage.reckoning import Standing
from bot.rules.montage.state import Outcome
from bot.rules.party import EditHero
from tests.rules.montage.game import CRITICAL, EASY, FAILS, HARD, MEDIUM, SUCCEEDS, Game


def test_a_correction_keeps_the_dice_and_is_marked():
    game = Game()
    game.test("A", 12)
    game.rule(difficulty=HARD)
    assert (game.last.roll.dice, game.last.corrected, game.tally) == ((12,), True, (0, 1))


def test_a_first_ruling_and_a_swapped_effect_are_not_corrections():
    game = Game(test_difficulty=None)
    game.test("A", 12)
    game.rule(difficulty=MEDIUM)
    game.rule(effect=SideEffect.STORY, note="a torn sail")
    assert not game.last.corrected


def test_another_characteristic_brings_its_own_value():
    game = Game()
    game.do(EditHero(characteristics={Characteristic.REASON: 3}), "A")
    game.test("A", 10)
    game.rule(characteristic=Characteristic.REASON)
    assert game.last.roll.total == 13


def test_an_action_keeps_its_bonuses_when_the_sheet_changes():
    game = Game()
    game.test("A", 12)
    game.do(EditHero(characteristics={Characteristic.MIGHT: 5}), "A")
    game.rule(difficulty=EASY)
    assert game.last.roll.total == 12


def test_a_replaced_skill_is_unused_again_and_none_removes_it():
    game = Game(1)
    game.test("A", 12, skill="Lead")
    game.rule(skill="Lift")
    game.test("A", 12, skill="Lead")
    with pytest.raises(no.SkillAlreadyUsed):
        game.rule(skill="Lift")
    game.rule(skill="none")
    assert game.last.roll.total == 12


def test_a_corrected_challenge_reopens_the_one_that_it_replaces():
    game = Game(challenges="Heat, Cold")
    game.test("A", SUCCEEDS, challenge="Heat")
    game.rule(challenge="Cold")
    assert [challenge.overcome for challenge in game.board.challenges] == [False, True]


def test_the_ledger_moves_by_the_new_award_less_the_old():
    game = Game()
    game.test("A", 12)
    assert game.ledger == (3, 2, 0)
    game.rule(edges=2, difficulty=EASY)
    assert game.ledger == (4, 0, 0)


def test_the_ledger_never_goes_below_zero():
    game = Game()
    game.test("A", 12)
    game.do(CollectMalice())
    game.rule(effect=SideEffect.BANE)
    assert game.ledger == (3, 0, 0)


@pytest.mark.parametrize(
    ("dice", "effect"),
    [(12, SideEffect.EDGE), (CRITICAL, SideEffect.BANE), (SUCCEEDS, SideEffect.STORY)],
)
def test_a_swap_must_fit_the_result(dice, effect):
    game = Game()
    game.test("A", dice)
    with pytest.raises(EffectDoesNotFit):
        game.rule(effect=effect)


def test_a_bane_goes_with_the_consequence_that_it_stood_for():
    game = Game()
    game.test("A", 12)
    game.rule(effect=SideEffect.BANE)
    game.rule(difficulty=EASY)
    assert game.board.pending == ()


def test_an_edge_that_arises_late_goes_to_the_next_roll_not_yet_made():
    game = Game()
    game.test("A", CRITICAL)
    game.test("B", 12)
    game.rule("A", effect=SideEffect.EDGE)
    game.test("C", 12)
    assert [one.roll.edges for one in game.table.montage.actions] == [0, 0, 1]


def test_a_test_is_recounted_when_the_assist_that_it_used_is_corrected():
    game = Game()
    game.assist("A", "B", 12)
    game.test("B", 12)
    game.rule("A", banes=2)
    assert (game.last.roll.edges, game.last.roll.banes, game.board.pending) == (0, 1, ())


def test_actions_past_a_new_ending_stay_uncounted_and_award_nothing():
    game = Game(failure_limit=1)
    game.test("A", 12)
    game.test("B", CRITICAL)
    game.rule("A", difficulty=HARD)
    assert (game.board.outcome, game.tally) == (Outcome.TOTAL_FAILURE, (0, 1))
    assert (game.deeds[1].standing, game.ledger) == (Standing.LATE, (3, 0, 0))
    game.rule("A", difficulty=EASY)
    assert (game.board.outcome, game.tally, game.ledger) == (None, (2, 0), (4, 0, 0))


def test_reopening_a_montage_takes_its_victories_back():
    game = Game(success_limit=1)
    game.test("A", 14, skill="Climb")
    assert game.ledger == (3, 2, 1)
    game.rule(difficulty=HARD)
    assert (game.board.outcome, game.ledger) == (None, (3, 0, 0))


def test_once_its_text_is_told_the_ending_stands():
    game = Game(success_limit=1)
    game.test("A", SUCCEEDS)
    game.do(TellOutcome("You arrive."))
    with pytest.raises(no.MontageIsSealed):
        game.rule(banes=2)
    with pytest.raises(no.MontageIsSealed):
        game.do(Reroll(), "A")


def test_a_token_rerolls_a_test_once_and_the_new_roll_stands():
    game = Game()
    game.test("A", SUCCEEDS)
    game.faces += [1, 2]
    game.do(Reroll(), "A")
    assert (game.tally, game.ledger) == ((0, 1), (2, 0, 0))
    with pytest.raises(AlreadyRerolled):
        game.do(Reroll(), "A")


def test_the_roll_that_ended_the_montage_can_be_rerolled():
    game = Game(failure_limit=1)
    game.test("A", FAILS)
    game.faces += [9, 9]
    game.do(Reroll(), "A")
    assert (game.board.outcome, game.tally) == (None, (1, 0))


def test_a_reroll_needs_a_token_and_a_roll_that_is_face_up():
    game = Game(test_difficulty=None)
    game.test("A", FAILS)
    with pytest.raises(no.RollIsFaceDown):
        game.do(Reroll(), "A")
    game.rule(difficulty=MEDIUM)
    game.do(SetLedger(hero_tokens=0))
    with pytest.raises(NoHeroTokens):
        game.do(Reroll(), "A")


def test_an_option_that_the_action_lacks_is_refused():
    game = Game()
    game.assist("A", "B", 12)
    with pytest.raises(no.NotForThisAction):
        game.rule(difficulty=EASY)
