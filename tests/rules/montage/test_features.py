"""The eight features, and what the Director has for any other."""

import pytest

from bot.rules.acting import NotYourCharacter
from bot.rules.draw_steel import features as f
from bot.rules.draw_steel.between_tests import GiveBoon
from bot.rules.draw_steel.bookkeeping import SetLedger
from bot.rules.draw_steel.rolling import SkillNotOnSheet
from bot.rules.draw_steel.taps import Boon
from bot.rules.montage import events
from bot.rules.montage import refusals as no
from bot.rules.montage.editing import EditChallenge
from bot.rules.montage.favours import GiveFavour
from bot.rules.montage.features import UseFeature
from bot.rules.montage.odds import odds_from_here, odds_of_terms
from bot.rules.montage.pacing import CallTime, TellOutcome
from bot.rules.montage.reckoning import reckon
from bot.rules.montage.state import Outcome
from bot.rules.montage.terms import ChangeLimits
from tests.rules.montage.game import CRITICAL, EASY, FAILS, MEDIUM, SUCCEEDS, Game


def offered(game):
    return [offer.feature for offer in game.board.offers]


def use(game, feature, **options):
    return game.do(UseFeature(feature, "A", **options), "A")


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("before", ["", "BC"])
def test_teamwork_puts_a_test_and_an_assist_in_the_first_turn(order, before):
    game = Game(features=[f.TEAMWORK])
    moves = [lambda: game.test("A", SUCCEEDS), lambda: game.assist("A", "B", 12)]
    game.skip(before)
    assert offered(game) == []
    moves[order[0]]()
    to_act = game.board.to_act
    assert [offer.assist for offer in game.board.offers] == [bool(order[1])]
    moves[order[1]]()
    assert (game.last.round, game.board.to_act, offered(game)) == (1, to_act, [])


def test_teamwork_is_not_two_tests_and_not_for_a_later_turn():
    game = Game(features=[f.TEAMWORK])
    game.test("A", SUCCEEDS)
    with pytest.raises(no.AlreadyActed):
        game.test("A", SUCCEEDS)
    game.skip("BC")
    assert offered(game) == []
    game.test("A", SUCCEEDS)
    with pytest.raises(no.AlreadyActed):
        game.assist("A", "B", 12)


def test_a_foretold_test_is_free_and_counts_as_usual():
    game = Game(features=[f.IT_WAS_FORETOLD, f.TEAMWORK])
    assert offered(game) == [f.IT_WAS_FORETOLD]
    game.test("A", 12, skill="Climb")
    assert (game.tally, game.ledger[1], len(game.board.to_act)) == ((1, 0), 2, 3)
    with pytest.raises(no.SkillAlreadyUsed):
        game.test("A", 12, skill="Climb")
    game.test("A", FAILS)
    assert (len(game.board.to_act), offered(game)) == (2, [f.TEAMWORK])


@pytest.mark.parametrize("feature", [f.IT_WAS_FORETOLD, f.TEAM_LEADER])
def test_what_is_for_the_start_goes_with_anybodys_first_turn(feature):
    game = Game(features=[feature])
    game.give("C", features=(f.IT_WAS_FORETOLD,))
    game.test("C", SUCCEEDS)
    assert offered(game) == [feature]
    game.skip("B")
    assert offered(game) == []
    game.test("A", SUCCEEDS)
    assert (game.last.free, game.board.to_act) == (None, (("C", 1),))


def test_a_team_leader_lends_exploration_skills_for_one_token():
    game = Game(features=[f.TEAM_LEADER])
    game.give("B", skills=())
    with pytest.raises(NotYourCharacter):
        game.do(UseFeature(f.TEAM_LEADER, "A"), "B")
    use(game, f.TEAM_LEADER)
    with pytest.raises(f.FeatureNotNow):
        use(game, f.TEAM_LEADER)
    with pytest.raises(SkillNotOnSheet):
        game.test("B", 12, skill="Lead")
    game.test("B", 15, skill="Swim")
    assert (game.last.roll.total, game.ledger) == (17, (2, 0, 0))
    assert game.table.party[1].hero.skills == ()


def test_nobody_leads_without_a_token():
    game = Game(features=[f.TEAM_LEADER])
    game.do(SetLedger(hero_tokens=0))
    assert offered(game) == []


def test_put_your_back_into_it_gives_no_bane():
    game = Game(features=[f.PUT_YOUR_BACK_INTO_IT])
    game.assist("A", "B", FAILS)
    assert (game.board.pending, offered(game)) == ((), [])
    game.test("B", 12)
    assert game.last.roll.total == 12
    game.rule("A", bonus=5)
    assert game.last.roll.total == 14


def test_put_your_back_into_it_raises_one_allys_tier_1_even_the_last():
    game = Game(features=[f.PUT_YOUR_BACK_INTO_IT], failure_limit=1)
    game.test("B", FAILS)
    use(game, f.PUT_YOUR_BACK_INTO_IT, action_id=game.last.id)
    assert (game.tally, game.board.outcome, game.ledger) == ((1, 0), None, (3, 2, 0))
    game.test("C", FAILS)
    assert offered(game) == []


def test_no_offer_tells_of_a_face_down_roll():
    game = Game(features=[f.PUT_YOUR_BACK_INTO_IT], test_difficulty=None)
    game.test("B", FAILS)
    assert offered(game) == []
    game.rule(difficulty=EASY)
    assert offered(game) == [f.PUT_YOUR_BACK_INTO_IT]


@pytest.mark.parametrize("time_called", [False, True])
def test_ease_the_hours_gives_one_more_round_once(time_called):
    game = Game(features=[f.EASE_THE_HOURS], rounds=1)
    for hero in "ABC":
        assert offered(game) == []
        game.test(hero, SUCCEEDS)
    if time_called:
        game.do(CallTime())
    use(game, f.EASE_THE_HOURS)
    assert (game.board.round, game.board.rounds, game.ledger[2]) == (2, 2, 0)
    game.skip("ABC")
    assert (game.board.out_of_rounds, offered(game)) == (True, [])


def test_ease_the_hours_is_not_for_a_limit_or_a_told_ending():
    for dice in (FAILS, SUCCEEDS):
        game = Game(1, features=[f.EASE_THE_HOURS], rounds=1, success_limit=1, failure_limit=1)
        game.test("A", dice)
        assert offered(game) == []
    game = Game(features=[f.EASE_THE_HOURS])
    game.do(CallTime())
    game.do(TellOutcome("Night falls."))
    assert offered(game) == []


def test_the_offer_of_one_more_round_tells_nothing_of_the_failure_limit():
    boards = []
    for limit in (1, 9):
        game = Game(features=[f.EASE_THE_HOURS])
        game.test("A", FAILS)
        game.do(CallTime())
        game.do(ChangeLimits(failure_limit=limit))
        boards.append((game.board, game.deeds))
    assert boards[0] == boards[1]


@pytest.mark.parametrize(
    ("feature", "skill"),
    [(f.SHOCK_AND_AWE, "Lead"), (f.ASYMMETRIC_WARFARE, "Sneak"), (f.GRAND_STRATEGY, "Magic")],
)
def test_an_automatic_success_takes_a_turn_and_a_skill_of_its_group(feature, skill):
    game = Game(features=[feature], challenges="Gate (hard)")
    game.give("A", skills=("Climb", "Lead", "Sneak", "Magic"))
    with pytest.raises(no.WhichFeatChallenge):
        use(game, feature)
    use(game, feature, challenge="Gate")
    assert (game.tally, game.ledger, game.board.challenges[0].overcome) == ((1, 0), (3, 0, 0), True)
    game.skip("BC")
    with pytest.raises(no.SkillAlreadyUsed):
        game.test("A", 12, skill=skill)
    game.give("A", skills=("Lie", "Hide", "History"))
    assert offered(game) == []


def test_an_automatic_success_that_proves_moot_comes_back():
    game = Game(features=[f.SHOCK_AND_AWE], challenges="Gate")
    game.test("B", FAILS, challenge="Gate")
    use(game, f.SHOCK_AND_AWE, challenge="Gate")
    game.rule("B", difficulty=EASY)
    assert (game.tally, offered(game)) == ((1, 0), [f.SHOCK_AND_AWE])


def test_standing_edges_add_up_for_a_hero_a_challenge_and_everybody():
    game = Game(challenges="Dunes*, Heat*", failure_limit=9)
    game.do(GiveFavour(hero="A", edges=1))
    game.do(GiveFavour(challenge="dunes", edges=1))
    game.do(GiveFavour(banes=1))
    game.test("A", 12, challenge="Dunes")
    game.test("B", 12, challenge="Heat")
    game.assist("C", "A", 12)
    rolls = [(one.roll.edges, one.roll.banes) for one in game.table.montage.actions]
    assert rolls == [(2, 1), (0, 1), (0, 1)]
    game.do(EditChallenge(name="Sand", was="Dunes"))
    game.rule("A", challenge="Heat")
    game.rule("B", challenge="Sand")
    assert [one.roll.edges for one in game.table.montage.actions] == [1, 1, 0]


def test_a_standing_edge_ends_when_it_is_lifted_or_its_challenge_is_hidden():
    game = Game(challenges="Dunes*")
    game.do(GiveFavour(edges=1))
    game.do(GiveFavour(challenge="Dunes", banes=1))
    game.do(GiveFavour(lift=(game.table.montage.favours[0].key,)))
    game.do(EditChallenge(name="Dunes", hidden=True))
    assert game.board.favours == ()


def test_a_lent_skill_is_that_heros_alone_and_an_unknown_one_is_asked_about():
    game = Game()
    with pytest.raises(no.UnknownSkillToLend) as asked:
        game.do(GiveFavour(hero="A", skills="Magic, Histroy"))
    game.do(GiveFavour(hero="A").but(**asked.value.choices()[0].changes))
    with pytest.raises(SkillNotOnSheet):
        game.test("B", 12, skill="History")
    game.test("A", 12, skill="History")
    game.rule(skill="Magic")
    assert (game.last.roll.skill, game.last.roll.total) == ("Magic", 14)


def test_the_director_sets_a_tier_whatever_the_dice_and_a_reroll_drops_it():
    game = Game(failure_limit=9)
    game.test("A", CRITICAL)
    game.rule(tier=1)
    assert (game.tally, game.ledger) == ((0, 1), (3, 0, 0))
    game.reroll("A", 9, 9)
    assert game.tally == (1, 0)


def test_the_odds_allow_for_standing_edges_and_lent_skills():
    game = Game(1, success_limit=2)
    game.give("A", skills=())
    game.do(GiveFavour(edges=1, skills="Climb, Swim"))
    montage = game.table.montage
    odds = odds_from_here(game.table, montage, reckon(montage))
    assert odds == odds_of_terms(reckon(montage).limits, 1, 2, 4, MEDIUM)
    assert odds[Outcome.TOTAL_SUCCESS] > 0


def with_a_raise():
    game = Game(features=[f.PUT_YOUR_BACK_INTO_IT], failure_limit=9)
    game.test("B", 10)
    use(game, f.PUT_YOUR_BACK_INTO_IT, action_id=game.last.id)
    game.test("C", FAILS)
    return game


@pytest.mark.parametrize("term", ["edges", "bonus", "tier"])
def test_a_raise_that_a_correction_makes_needless_comes_back_until_the_reverse(term):
    game = with_a_raise()
    game.rule("B", **{term: 2})
    assert game.told(events.FeatureReturned)
    assert offered(game) == [f.PUT_YOUR_BACK_INTO_IT]
    game.rule("B", **{term: 0})
    assert (game.tally, offered(game)) == ((1, 1), [])


def test_a_raise_that_came_back_never_serves_two_rolls():
    game = with_a_raise()
    game.rule("B", edges=1)
    use(game, f.PUT_YOUR_BACK_INTO_IT, action_id=game.last.id)
    game.rule("B", edges=0)
    assert ([one.roll.tier for one in game.table.montage.actions], offered(game)) == ([1, 2], [])


def test_a_raise_stays_spent_through_a_reroll():
    game = with_a_raise()
    game.reroll("B", 9, 9)
    assert offered(game) == []


def test_only_a_respite_after_the_ending_ends_the_offers():
    game = Game(features=[f.EASE_THE_HOURS])
    game.do(SetLedger(victories=1))
    game.do(GiveBoon(Boon.RESPITE, game.table.counter))
    for hero in "AB":
        game.test(hero, SUCCEEDS)
    game.do(CallTime())
    assert offered(game) == [f.EASE_THE_HOURS]
    game.do(GiveBoon(Boon.RESPITE, game.table.counter))
    with pytest.raises(f.FeatureNotNow):
        use(game, f.EASE_THE_HOURS)


def test_each_misspelt_skill_of_a_loan_is_asked_about():
    game, loan = Game(), GiveFavour(skills="Climbing, Juggle, perswade")
    for label in ("Climb", "Juggle", "Persuade"):
        with pytest.raises(no.UnknownSkillToLend) as asked:
            game.do(loan)
        loan = loan.but(**next(one for one in asked.value.choices() if one.label == label).changes)
    game.do(loan)
    assert game.board.favours[0].skills == ("Climb", "Juggle", "Persuade")


def test_the_skill_of_an_automatic_success_is_corrected_within_its_group():
    game = Game(features=[f.SHOCK_AND_AWE])
    game.give("A", skills=("Climb", "Lead", "Lie", "Brag"))
    game.test("A", SUCCEEDS, skill="Brag")
    game.skip("BC")
    use(game, f.SHOCK_AND_AWE, skill="Lead")
    for skill in ("Climb", "none"):
        with pytest.raises(no.NotAFeatSkill):
            game.rule(skill=skill)
    with pytest.raises(no.SkillAlreadyUsed):
        game.rule(skill="Brag")
    game.rule(skill="lie")
    assert (game.last.skill, game.last.corrected) == ("Lie", True)
