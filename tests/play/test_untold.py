"""An action that is stored while its answer fails. Kills are in `tests/wire/test_kills.py`."""

from contextlib import contextmanager, suppress

import pytest

from bot.rules.values import Board
from bot.views import boards
from tests.play import desert
from tests.wording import label, says

TEST = {"characteristic": "might", "modifier": 1}


@contextmanager
def failing(stage, *paths):
    for path in paths:
        stage.env.inject_error("POST", path, status=404, code=10062, times=None)
    with suppress(AssertionError):  # That the interaction was acknowledged.
        yield
    stage.env.backend.faults.clear()


def no_answer(stage):
    return failing(stage, "/interactions/*")


def no_discord(stage):
    return failing(stage, "/interactions/*", "/channels/*/messages")


def times_posted(stage, words, channel=None):
    return sum(words in post.text for post in stage.posts_in(channel or stage.channel))


async def alone_in_a_montage(stage, **terms):
    """So that a second test would be next round's."""
    stage.dice.free(1)
    await stage.alice("party hero", might=1)
    await stage.gm("montage start", rounds=5, success_limit=9, failure_limit=9, **terms)


async def actions(stage):
    return len((await stage.stored()).montage.actions)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_result_that_nobody_saw_is_posted_once_by_itself(stage, restarts):
    await alone_in_a_montage(stage, test_difficulty="easy")
    with no_discord(stage):
        await stage.alice("montage test", description="Unseen", **TEST)
    assert (await actions(stage), times_posted(stage, "Unseen")) == (1, 0)
    for _ in range(2):
        await (stage.restart() if restarts else stage.bob("play"))
        assert times_posted(stage, "Unseen") == 1
    late = stage.posts_in(stage.channel)[-1]
    assert says("told-late") in late.text
    assert label("move-test") in late.buttons


@pytest.mark.parametrize("restarts", [0, 1, 2])
@pytest.mark.parametrize("fault", [no_answer, no_discord])
async def test_a_retry_spends_no_second_turn_and_is_told_the_result(stage, fault, restarts):
    await alone_in_a_montage(stage, test_difficulty="easy")
    with fault(stage):
        await stage.alice("montage test", description="Unseen", **TEST)
    for _ in range(restarts):
        await stage.restart()
    rolled = len(stage.dice.rolled)
    retry = await stage.alice.fill(label("move-test"), characteristic="Might")
    assert says("already-saved") in retry.private
    assert "Unseen" in retry.private
    assert (await actions(stage), len(stage.dice.rolled)) == (1, rolled)
    assert times_posted(stage, "Unseen") == 1

    await stage.alice.tap(label("button-do-again"))
    assert await actions(stage) == 2


async def test_only_the_same_action_by_the_same_member_soon_after_is_a_retry(stage):
    stage.dice.free(1)
    for afterwards in ("another action", "a day"):
        with no_answer(stage):
            await stage.alice("roll", dice="d20")
        assert (await stage.bob("roll", dice="d20")).public
        if afterwards == "a day":
            await stage.env.advance_time(25 * 60 * 60)
        else:
            await stage.alice("party join")
        assert (await stage.alice("roll", dice="d20")).public


async def test_a_repeat_is_offered_only_where_it_would_work(stage):
    stage.dice.free(1)
    await desert.start(stage, test_difficulty="easy")
    with no_discord(stage):
        await stage.alice("montage test", characteristic="might")
    retry = await stage.alice("montage test", characteristic="might")
    assert says("already-saved") in retry.private
    assert list(retry.posts[-1].buttons) == [label("button-play")]


async def test_a_retry_that_is_refused_for_another_reason_is_told_that_the_first_stands(stage):
    stage.dice.free(1)
    await stage.gm("check group", skill="Stealth", dc=14, blind=True, who="Ash +2")
    with no_discord(stage):
        await stage.alice("check roll")
    assert says("told-late.own") in (await stage.alice("check roll")).private
    assert says("told-late.own") not in (await stage.alice("check roll")).private
    assert len(stage.dice.rolled) == 1


@pytest.mark.parametrize("fault", [no_answer, no_discord])
async def test_a_tap_whose_answer_fails_still_turns_its_post_into_the_one_result(stage, fault):
    stage.dice.next(7)
    await stage.gm("check group", skill="Stealth", dc=14, who="Ash +2")
    with fault(stage):
        await stage.alice.tap("Roll")
    await stage.bob("play")
    assert times_posted(stage, "Total 9") == 1


async def test_a_result_that_an_edit_has_shown_is_not_told_late(stage):
    await alone_in_a_montage(stage)
    await stage.alice("montage test", description="Unseen", **TEST)
    await stage.restart()  # So that the board takes a new post, which fails.
    await stage.gm("screen")
    with no_discord(stage):
        await stage.gm.tap("Hard")
    await stage.restart()
    assert (times_posted(stage, "Unseen"), times_posted(stage, says("told-late"))) == (1, 0)


@pytest.mark.parametrize("by_button", [False, True])
async def test_only_the_part_that_no_edit_has_shown_is_told_late(stage, by_button):
    stage.dice.next(9, 9)
    await stage.alice("party hero", might=1)
    await stage.gm("montage start", success_limit=1)
    await stage.alice("montage test", description="Unseen", **TEST)
    await stage.gm("screen")
    with failing(stage, "/channels/*/messages") if by_button else no_discord(stage):
        await stage.gm.tap("Hard")
    assert (times_posted(stage, "Unseen"), times_posted(stage, "Total success")) == (1, 0)
    await (stage.gm.tap(label("button-post")) if by_button else stage.restart())
    assert (times_posted(stage, "Unseen"), times_posted(stage, "Total success")) == (1, 1)


async def test_a_retried_undo_takes_back_no_second_action(stage):
    for _ in range(2):
        await stage.gm("time advance")
    with no_answer(stage):
        await stage.gm("table undo")
    assert says("already-saved") in (await stage.gm("table undo")).refusal
    assert (await stage.stored()).exploration.tokens == 1
    assert says("undone") in (await stage.gm("table undo")).public


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_untold_secret_goes_to_its_gm_alone_and_once(stage, restarts):
    await stage.gm("table gm")
    await stage.gm("table gm", user=stage.bob.member)
    await stage.gm("complication add", text="Xyzzy bats")
    stage.dice.free(1)
    with no_answer(stage):
        await stage.gm("complication draw")
    if restarts:
        await stage.restart()
    for person in (stage.alice, stage.bob):
        assert "Xyzzy" not in (await person("ledger show")).private
    told = await stage.gm("ledger show")
    assert says("told-late.own") in told.private
    assert "Xyzzy" in told.private
    assert "Xyzzy" not in (await stage.gm("ledger show")).private
    assert not times_posted(stage, "Xyzzy")


async def test_a_gm_who_has_lost_the_seat_is_not_told_the_secret(stage):
    await stage.gm("table gm")
    await stage.gm("table gm", user=stage.bob.member)
    with no_answer(stage):
        await stage.gm("time event", hour=9, text="Xyzzy")
    await stage.bob("table gm", user=stage.gm.member, remove=True)
    assert "Xyzzy" not in (await stage.gm("ledger show")).private


async def test_a_late_face_down_roll_becomes_its_result(stage):
    await alone_in_a_montage(stage)
    with no_discord(stage):
        await stage.alice("montage test", description="Unseen", **TEST)
    await stage.gm("montage rule", difficulty="easy")
    (post,) = [one for one in stage.posts_in(stage.channel) if "Unseen" in one.text]
    assert "2d10" in post.text or "= " in post.text


async def test_where_only_replies_get_through_it_follows_the_next_public_one(stage):
    stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    offer = await stage.gm("montage start", title="Unseen")
    assert not times_posted(stage, "Unseen")
    await stage.alice("party show")
    assert says("told-late") in stage.posts_in(stage.channel)[-1].text
    assert says("posted-now") in (await stage.gm.tap(label("button-post"), offer.posts[-1])).refusal
    assert times_posted(stage, "Unseen") == 1


@pytest.mark.parametrize("times", [1, None])
async def test_post_counts_once_for_two_taps(stage, times):
    stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=times)
    offer = (await stage.gm("montage start", title="Unseen")).posts[-1]
    for _ in range(2):
        await stage.gm.tap_again(label("button-post"), offer)
    await stage.restart()
    await stage.alice("party show")
    assert times_posted(stage, "Unseen") == 1


async def test_what_was_done_backstage_is_told_to_the_table_and_not_there(stage):
    await desert.start(stage)
    backstage = await stage.linked("backstage", backstage=True)
    with no_discord(stage):
        await stage.gm.at(backstage)("time advance", note="Unseen")
    await stage.gm.at(backstage)("screen")
    assert (times_posted(stage, "Unseen"), times_posted(stage, "Unseen", backstage)) == (1, 0)


async def test_an_erased_table_owes_nothing(stage):
    stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await stage.gm("montage start", title="Unseen")
    await stage.gm("table delete")
    await stage.gm.tap(label("button-delete-table"))
    stage.env.backend.faults.clear()
    await stage.gm("time advance")
    await stage.restart()
    assert not times_posted(stage, "Unseen")


async def test_an_erasure_whose_answer_fails_is_posted(stage):
    await stage.gm("time advance")
    await stage.gm("table delete")
    with no_answer(stage):
        await stage.gm.tap(label("button-delete-table"))
    assert (await stage.stored(), times_posted(stage, says("table-deleted"))) == (None, 1)


async def test_a_result_that_cannot_be_worded_is_given_up_and_holds_up_nothing(
    stage, bugs, monkeypatch
):
    monkeypatch.setitem(boards._BOARDS, Board.TIME, lambda table, say: 1 / 0)
    assert says("saved-but-not-shown") in (await stage.gm("time advance")).refusal
    for _ in range(3):
        assert (await stage.alice("party show")).public
    assert [type(bug) for bug in bugs] == [ZeroDivisionError] * 2
    bugs.clear()
