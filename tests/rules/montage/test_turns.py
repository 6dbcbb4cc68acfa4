import pytest

from bot.rules.acting import CharacterAway, NotYourCharacter
from bot.rules.draw_steel.rolling import SkillNotOnSheet
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.montage import refusals as no
from bot.rules.montage.actions import PassTurn, UseSomething
from bot.rules.montage.editing import EditChallenge
from bot.rules.montage.events import FaceDown, LastRoundDone
from bot.rules.montage.pacing import CallTime, Cancel, NextRound, Pause, Resume, Start
from bot.rules.montage.reckoning import Standing
from bot.rules.montage.state import Outcome
from bot.rules.montage.terms import CallTerms, ChangeLimits, GrantSuccesses
from bot.rules.party import Rename, ToggleAway
from bot.rules.typed.lookup import NotFound
from tests.rules.montage.game import CRITICAL, EASY, FAILS, HARD, MEDIUM, SUCCEEDS, Game


def test_a_hero_acts_once_in_a_round():
    game = Game()
    game.test("B", SUCCEEDS)
    with pytest.raises(no.AlreadyActed) as refused:
        game.test("B", SUCCEEDS)
    assert refused.value.others == ("A", "C")


def test_the_next_round_opens_once_everybody_has_acted():
    game = Game()
    game.skip("CA")
    assert game.board.round == 1
    game.skip("B")
    assert game.board.round == 2


def test_after_the_last_round_the_director_chooses():
    game = Game(1, rounds=1)
    game.skip("A")
    assert LastRoundDone() in game.play.news
    assert (game.board.outcome, game.board.out_of_rounds) == (None, True)
    game.do(NextRound())
    assert (game.board.round, game.board.rounds) == (2, 2)


def test_zero_rounds_is_no_limit():
    game = Game(1, rounds=0)
    game.skip("A" * 7)
    assert game.board.round == 8


def test_next_round_passes_for_whoever_is_missing_and_grants_no_round_while_it_does():
    game = Game(rounds=1)
    game.skip("A")
    game.do(NextRound())
    assert (game.board.round, game.board.out_of_rounds, len(game.deeds)) == (1, True, 3)


def test_an_absent_hero_blocks_no_round_and_takes_no_turn():
    game = Game()
    game.skip("AB")
    game.do(ToggleAway(), "C")
    assert game.board.round == 2
    with pytest.raises(CharacterAway):
        game.skip("C")


def test_an_extra_action_lasts_for_its_round():
    game = Game(2)
    game.do(CallTerms("A", extra_action=True))
    game.skip("AB")
    assert game.board.to_act == (("A", 1),)
    game.skip("A")
    assert game.board.to_act == (("A", 1), ("B", 1))


def test_only_the_gm_acts_for_another_players_hero():
    game = Game()
    with pytest.raises(NotYourCharacter):
        game.do(PassTurn(hero="A"), "B")
    game.do(PassTurn(hero="A"))
    assert game.last.hero.name == "A"


def test_a_hero_uses_a_skill_once_assists_included():
    game = Game(2)
    game.assist("A", "B", 12, "Climb")
    game.skip("B")
    with pytest.raises(no.SkillAlreadyUsed) as refused:
        game.test("A", 12, skill="лазание")
    assert (refused.value.round, refused.value.unused) == (1, ("Lead", "Lift", "Swim"))


def test_other_heroes_may_use_the_same_skill():
    game = Game()
    game.test("A", SUCCEEDS, skill="Climb")
    game.test("B", SUCCEEDS, skill="Climb")
    assert game.tally == (2, 0)


def test_the_director_may_lift_the_restriction_on_skills():
    game = Game(1)
    game.test("A", SUCCEEDS, skill="Climb")
    game.do(ChangeLimits(reuse_skills=True))
    game.test("A", SUCCEEDS, skill="Climb")
    assert game.tally == (2, 0)


def test_a_skill_must_be_on_the_sheet():
    with pytest.raises(SkillNotOnSheet):
        Game().test("A", 12, skill="Music")


def test_one_success_overcomes_a_challenge_and_a_failure_leaves_it_open():
    game = Game(challenges="Heat, Dunes*")
    game.test("A", FAILS, challenge="heat")
    game.test("B", SUCCEEDS, challenge="Heat")
    with pytest.raises(no.ChallengeOvercome) as refused:
        game.test("C", SUCCEEDS, challenge="Heat")
    assert refused.value.still_open == ("Dunes",)


def test_a_repeatable_challenge_stays_open():
    game = Game(challenges="Dunes*")
    for hero in "ABC":
        game.test(hero, SUCCEEDS, challenge="Dunes")
    assert game.tally == (3, 0)


def test_closing_a_repeatable_challenge_takes_back_no_success():
    game = Game(challenges="Dunes*")
    for hero in "AB":
        game.test(hero, SUCCEEDS, challenge="Dunes")
    game.do(EditChallenge(name="Dunes", uses=1))
    assert (game.tally, game.board.challenges[0].overcome) == ((2, 0), True)


def test_a_hidden_challenge_is_as_unknown_as_any_other():
    game = Game(challenges="Heat", twists="Worm")
    with pytest.raises(NotFound) as refused:
        game.test("A", 12, challenge="Worm")
    assert (refused.value.guesses, refused.value.known) == ((), ("Heat",))


def test_with_no_list_of_challenges_a_named_one_is_a_description():
    game = Game(twists="Worm (easy)")
    game.test("A", FAILS, challenge="Worm")
    assert (game.last.description, game.last.difficulty) == ("Worm", MEDIUM)


def test_difficulty_comes_from_the_call_then_the_challenge_then_the_montage():
    game = Game(challenges="Chasm* (hard)")
    game.do(CallTerms("A", EASY))
    game.test("A", 12, challenge="Chasm")
    game.test("B", 12, challenge="Chasm")
    game.test("C", 12)
    game.test("A", 12)
    assert [test.difficulty for test in game.table.montage.actions] == [EASY, HARD, MEDIUM, MEDIUM]


@pytest.mark.parametrize("next_called", ["B", "Ann"])
def test_a_call_outlasts_the_renaming_of_its_hero(next_called):
    game = Game()
    game.do(CallTerms("A", HARD, edges=1))
    game.do(Rename(game.table.party[0].id, "Ann"))
    game.do(CallTerms(next_called, banes=1))
    game.test("A", 12)
    assert (game.last.difficulty, game.last.roll.edges) == (HARD, 1)


def test_with_no_difficulty_the_roll_lies_face_down_and_others_go_on():
    game = Game(2, test_difficulty=None)
    game.test("A", SUCCEEDS)
    game.skip("B")
    assert isinstance(game.deeds[0], FaceDown)
    assert (game.tally, game.board.round) == ((0, 0), 1)
    game.rule(difficulty=HARD)
    assert (game.tally, game.board.round) == ((1, 0), 2)


def test_nothing_ends_the_montage_while_an_earlier_roll_waits():
    game = Game(test_difficulty=None, success_limit=1, failure_limit=1)
    game.test("A", FAILS)
    game.test("B", SUCCEEDS)
    game.rule("B", difficulty=MEDIUM)
    assert game.board.outcome is None
    with pytest.raises(no.RulingsWait):
        game.do(CallTime())
    game.rule("A", difficulty=MEDIUM)
    assert (game.board.outcome, game.tally) == (Outcome.TOTAL_FAILURE, (0, 1))
    assert game.deeds[1].standing is Standing.LATE


def test_a_roll_against_a_challenge_that_an_earlier_one_overcomes_costs_no_turn():
    game = Game(2, test_difficulty=None, challenges="Heat")
    game.test("A", SUCCEEDS, challenge="Heat")
    game.test("B", FAILS, challenge="Heat", skill="Climb")
    game.rule("A", difficulty=MEDIUM)
    assert (game.tally, game.board.to_act, game.board.waiting) == ((1, 0), (("B", 1),), ())
    game.test("B", FAILS, skill="Climb")


@pytest.mark.parametrize(("dice", "given"), [(9, (0, 1)), (10, (1, 0)), (15, (2, 0)), (19, (2, 0))])
def test_an_assist_gives_a_bane_an_edge_or_two_by_tier_and_moves_no_tally(dice, given):
    game = Game()
    game.assist("A", "B", dice)
    assert (game.tally, game.ledger) == ((0, 0), (3, 0, 0))
    game.test("B", 12)
    assert (game.last.roll.edges, game.last.roll.banes) == given


def test_an_assist_waits_across_rounds_for_that_heros_test_and_is_spent_once():
    game = Game(rounds=4)
    game.skip("B")
    game.assist("A", "B", 12)
    game.test("C", 12)
    game.assist("B", "C", 12, "Swim")
    game.skip("AC")
    game.test("B", 12)
    game.skip("AC")
    game.test("B", 12)
    rolls = [one for one in game.table.montage.actions if hasattr(one, "roll")]
    assert [one.roll.edges for one in rolls] == [0, 0, 0, 1, 0]


def test_an_assist_and_its_test_use_different_skills():
    game = Game()
    game.assist("A", "B", 12, "Lead")
    with pytest.raises(no.SameSkillAsAssist):
        game.test("B", 12, skill="Lead")
    game.test("B", 12, skill="Lift")
    with pytest.raises(no.SameSkillAsAssist):
        game.rule("A", skill="Lift")


def test_a_hero_cannot_assist_themselves():
    with pytest.raises(no.AssistNeedsAlly):
        Game().assist("A", "A", 12)


def test_a_pass_does_not_waste_the_edge_for_the_next_hero():
    game = Game()
    game.test("A", CRITICAL)
    game.rule(effect=SideEffect.EDGE)
    game.skip("B")
    game.test("C", 12)
    game.test("A", 12)
    assert [one.roll.edges for one in game.table.montage.actions[2:]] == [1, 0]


def test_an_item_waits_for_the_successes_that_the_director_grants():
    game = Game(1)
    game.do(UseSomething(what="a fan"), "A")
    assert (game.tally, game.board.round) == ((0, 0), 1)
    game.rule(successes=2)
    assert (game.tally, game.board.round) == ((2, 0), 2)


def test_a_clever_idea_takes_the_heros_turn_and_a_twist_takes_none():
    game = Game(2)
    game.do(GrantSuccesses(hero="A"))
    game.do(GrantSuccesses(failures=1))
    assert (game.tally, game.board.to_act) == ((1, 1), (("B", 1),))


def test_a_paused_montage_resumes_exactly_where_it_stood():
    game = Game()
    game.assist("A", "B", 12)
    before = game.table
    game.do(Pause())
    with pytest.raises(no.MontageIsPaused):
        game.skip("B")
    game.do(Resume())
    montage = game.table.montage
    assert game.table.but(montage=montage.but(asides=montage.asides[:-2])) == before


def test_a_cancelled_montage_has_no_outcome_and_keeps_the_malice_owed():
    game = Game()
    game.test("A", 12)
    game.do(Cancel())
    assert (game.board.outcome, game.ledger) == (None, (3, 2, 0))


def test_only_the_first_montage_deals_hero_tokens():
    game = Game()
    game.test("A", CRITICAL)
    with pytest.raises(no.MontageUnderWay):
        game.do(Start())
    game.do(CallTime())
    game.do(Start())
    assert game.ledger == (4, 0, 0)
