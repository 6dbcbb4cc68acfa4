"""Notes, a challenge's own consequence, challenges that open later, phases and twists."""

import pytest

from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.montage import events, refusals
from bot.rules.montage.editing import EditChallenge, EditNotes, EditSection, SkipTwists
from bot.rules.montage.favours import GiveFavour
from bot.rules.montage.pacing import NextRound, NextSection
from bot.rules.montage.plan import Challenge, Plan, Section
from bot.rules.montage.planning import SavePlan, as_a_plan
from bot.rules.montage.reckoning import Standing
from bot.rules.montage.turns import due_now
from bot.rules.play import Stale
from bot.rules.typed.lookup import NotFound
from bot.rules.typed.names import name_key
from tests.rules.montage.game import EASY, FAILS, HARD, SUCCEEDS, Game

COSTLY = 13
"""A success with a consequence, on a medium test."""

PLAN = Plan(
    "Heist",
    challenges=(
        Challenge("Wall", notes="Ivy helps", consequence="a sprain", section="Outside"),
        Challenge("Rope", after="Wall", section="Outside"),
        Challenge("Vault", section="Inside"),
        Challenge("Watch", uses=0),
        Challenge("Dogs", hidden=True, due=1),
        Challenge("Alarm", hidden=True, due=1, section="Inside"),
    ),
    sections=(Section("Outside"), Section("Inside", "Whisper")),
)


@pytest.fixture
def game():
    return Game(plan="Heist", shipped=(PLAN,))


def on_board(game):
    return [one.name for one in game.board.challenges]


def due(game):
    return [one.name for one in due_now(game.table)]


def test_a_challenges_own_consequence_takes_the_place_of_malice(game):
    game.test("A", COSTLY, challenge="Wall")
    assert (game.last.upshot.own, game.ledger[1]) == ("a sprain", 0)
    game.rule("A", challenge="Watch")
    assert (game.last.upshot.own, game.ledger[1]) == ("", 2)
    game.rule("A", challenge="Wall")
    game.rule("A", effect=SideEffect.BANE)
    assert (game.ledger[1], [one.banes for one in game.board.pending]) == (0, [1])


def test_a_later_edit_changes_the_consequence_of_a_face_down_roll_alone():
    game = Game(challenges="Wall*", test_difficulty=None)
    game.test("A", FAILS, challenge="Wall")
    game.rule(difficulty=HARD)
    game.test("B", FAILS, challenge="Wall")
    game.do(EditChallenge(name="Wall", consequence="a sprain"))
    game.rule(difficulty=HARD)
    assert [one.upshot.own for one in game.table.montage.actions] == ["", "a sprain"]
    assert game.ledger[1] == 2


def test_what_is_still_secret_is_in_no_public_value(game):
    game.test("A", FAILS, challenge="Wall")
    public = [game.board, game.deeds, game.play.news]
    game.rule("A", challenge="Watch")
    public += [game.board, game.deeds, game.play.news]
    for secret in ("Ivy", "sprain", "Rope", "Vault", "Inside", "Whisper", "Dogs", "Alarm"):
        assert secret not in repr(public)


def test_notes_are_recalled_to_a_director_who_rules_or_brings_a_consequence_about(game):
    recalled = [events.NotesRecalled("Wall", "Ivy helps")]
    assert game.test("A", FAILS, challenge="Wall").secrets == []
    assert game.rule("A", difficulty=HARD).secrets == recalled
    assert game.rule("A", note="Ouch").secrets == []


def test_a_challenge_opens_when_the_other_is_overcome(game):
    assert on_board(game) == ["Wall", "Watch"]
    with pytest.raises(NotFound) as refused:
        game.test("A", SUCCEEDS, challenge="Rope")
    assert "Rope" not in (*refused.value.guesses, *refused.value.known)
    game.test("A", SUCCEEDS, challenge="Wall")
    assert [one.name for one in game.told(events.ChallengeOpened)] == ["Rope"]
    assert on_board(game) == ["Wall", "Rope", "Watch"]


def test_a_correction_that_closes_it_again_voids_its_tests_and_gives_their_turns_back(game):
    game.test("A", SUCCEEDS, challenge="Wall")
    game.do(GiveFavour(challenge="Rope", edges=1))
    game.test("B", SUCCEEDS, challenge="Rope")
    before = game.board
    game.rule("A", tier=1)
    assert game.told(events.ChallengeClosed) == [events.ChallengeClosed("Rope")]
    assert (game.tally, game.deeds[1].standing) == ((0, 1), Standing.MOOT)
    assert (game.board.to_act, game.board.favours) == ((("B", 1), ("C", 1)), ())
    game.rule("A", tier=0)
    assert game.board == before


def test_it_stays_open_when_the_other_is_renamed_or_removed(game):
    game.test("A", SUCCEEDS, challenge="Wall")
    game.test("B", FAILS, challenge="Rope")
    game.do(EditChallenge(name="Fence", was="Wall"))
    assert (game.tally, on_board(game)) == ((1, 1), ["Fence", "Rope", "Watch"])
    game.do(EditChallenge(name="Fence", remove=True))
    assert (game.tally, on_board(game)) == ((1, 1), ["Rope", "Watch"])


def test_what_waited_for_a_removed_challenge_is_a_twist(game):
    game.do(EditChallenge(name="Wall", remove=True))
    assert game.table.montage.plan.challenge("Rope").hidden
    assert game.play.news == [events.ChallengeWithdrawn("Wall")]


@pytest.mark.parametrize("name", ["Rope", "Vault", "Alarm"])
def test_the_director_edits_an_unopened_one_in_secret_and_can_show_it_early(game, name):
    assert game.do(EditChallenge(name="Other", was=name, uses=2)).news == []
    game.do(EditChallenge(name="Other", hidden=False))
    assert on_board(game) == ["Wall", "Watch", "Other"]


def test_no_challenge_waits_for_itself(game):
    with pytest.raises(refusals.WaitsForItself):
        game.do(EditChallenge(name="Wall", after="Rope"))


def test_a_phase_changes_the_challenges_and_keeps_the_tally(game):
    game.test("A", FAILS, challenge="Watch")
    tap = NextSection(name_key("Inside"))
    assert game.do(tap).secrets == [events.NotesRecalled("Inside", "Whisper")]
    assert (game.board.section, game.tally, on_board(game)) == (
        "Inside",
        (0, 1),
        ["Vault", "Watch"],
    )
    with pytest.raises(Stale):
        game.do(tap)
    with pytest.raises(NotFound):
        game.test("B", SUCCEEDS, challenge="Wall")
    game.rule("A", challenge="Wall", difficulty=EASY)
    assert game.last.upshot.own == "a sprain"


def test_phases_are_edited_in_play(game):
    game.do(NextSection())
    game.do(EditSection(was="Inside", name="Within", challenges=("Alarm", "Rope")))
    assert (game.board.section, on_board(game)) == ("Within", ["Vault", "Watch"])
    with pytest.raises(refusals.SectionInUse):
        game.do(EditSection(was="Outside", remove=True))
    with pytest.raises(refusals.SectionUnderWay):
        game.do(EditSection(was="Within", remove=True, challenges=()))
    game.do(EditSection(was="Outside", remove=True, challenges=()))
    assert [one.name for one in game.told(events.ChallengeShown)] == ["Wall"]
    assert game.board.section == "Within"


def test_a_twist_is_due_after_its_round_and_in_its_phase(game):
    game.skip("AB")
    assert due(game) == []
    assert game.do(NextRound()).secrets == [events.TwistsDue(("Dogs",))]
    game.do(NextSection())
    assert due(game) == ["Dogs", "Alarm"]
    game.do(EditChallenge(name="Dogs", hidden=False))
    assert game.do(SkipTwists()).news == []
    assert (due(game), on_board(game)) == ([], ["Vault", "Watch", "Dogs"])


def test_a_twist_is_due_after_the_last_round_too_but_not_after_the_ending():
    game = Game(plan="Heist", shipped=(PLAN,), rounds=1, success_limit=1)
    game.skip("AB")
    game.test("C", FAILS)
    assert due(game) == ["Dogs"]
    game.rule("C", tier=3)
    assert due(game) == []


def test_a_montage_that_was_played_is_kept_as_it_was_planned(game):
    game.test("A", SUCCEEDS, challenge="Wall")
    game.do(EditChallenge(name="Dogs", hidden=False))
    game.do(NextSection())
    kept = as_a_plan(game.table.montage)
    assert (set(kept.challenges), kept.sections) == (set(PLAN.challenges), PLAN.sections)


def test_retyping_a_plans_list_keeps_the_rules_of_the_names_that_stay(game):
    game.do(SavePlan(base=PLAN, challenges="Rope (hard), wall"))
    rope, wall, *_ = game.table.prep.plans[0].challenges
    assert (rope.after, rope.difficulty, wall.notes) == ("wall", HARD, "Ivy helps")


@pytest.mark.parametrize("typed", ["http://a.example/b.png", "b.png", "https://", "https://a b/c"])
def test_a_picture_has_an_https_address(game, typed):
    with pytest.raises(refusals.NotAPicture):
        game.do(EditNotes(base=PLAN, picture=typed))
