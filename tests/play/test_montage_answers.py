"""What a montage asks, explains and warns of, in each language."""

import pytest

from bot.rules.values import Language
from tests.play import desert
from tests.wording import Catalogue


@pytest.fixture(params=Language)
async def words(stage, request):
    await stage.gm("table settings", language=str(request.param))
    return Catalogue(request.param)


async def behind_more(gm, words, key):
    await gm("play")
    await gm.tap(words.label("button-more"))
    return await gm.tap(words.label(key))


@pytest.mark.parametrize(
    ("order", "question", "phase"),
    [
        ("end", "confirm-call-time", "time-called"),
        ("cancel", "confirm-cancel-montage", "cancelled"),
    ],
)
async def test_an_early_ending_asks_first(stage, words, order, question, phase):
    gm, yes = stage.gm, words.label(f"order-{order}.sure")
    await desert.start(stage)
    version = await stage.version()
    asked = await behind_more(gm, words, f"order-{order}")
    assert words.says(question) in asked.refusal
    assert await stage.version() == version
    await gm.tap(yes)
    assert (await stage.stored()).montage.phase == phase
    await gm("montage start")
    await gm.tap_again(yes, asked.posts[-1])
    assert (await stage.stored()).montage.phase == "running"


async def test_a_yes_that_would_now_bring_another_outcome_is_asked_again(stage, words):
    gm, yes = stage.gm, words.label("order-end.sure")
    await desert.start(stage)
    asked = await behind_more(gm, words, "order-end")
    await gm("montage award", successes=3)
    again = await gm.tap(yes, asked.posts[-1])
    assert words.says("confirm-call-time") in again.refusal
    assert again.private != asked.private
    await gm.tap(yes, again.posts[-1])
    assert (await stage.stored()).montage.phase == "time-called"


async def test_resize_does_nothing_once_the_party_is_not_the_one_that_it_named(stage, words):
    await desert.start(stage)
    await stage.gm("party away", name="Val")
    (screen,) = (await stage.gm("screen")).posts
    (resize,) = [label for label, id_ in screen.buttons.items() if ":resize:" in id_]
    await stage.gm("party away", name="Jorn")
    assert words.says("stale") in (await stage.gm.tap(resize, screen)).refusal
    assert (await stage.stored()).montage.sized_for == 4


async def test_after_the_last_round_time_is_called_with_one_tap(stage, words):
    await desert.start(stage, rounds=1)
    await stage.gm("montage next-round")
    assert words.says("montage-ended") in (await stage.gm.tap(words.label("order-end"))).public


async def test_an_old_begin_button_says_that_the_montage_has_begun(stage, words):
    begin = words.label("button-begin")
    await stage.gm("montage start")
    await stage.alice.tap(words.label("button-join"))
    board = next(post for post in reversed(stage.alice.sees()) if begin in post.buttons)
    await stage.gm.tap(begin, board)
    assert words.says("montage-not-paused") in (await stage.gm.tap_again(begin, board)).refusal


async def test_teamwork_says_when_it_lapses(stage, words):
    *others, val = await desert.start(stage, test_difficulty="easy")
    for hero in (others[1], val):
        await hero("party hero", features="Teamwork")
    assist = {"ally": "Karrel", "characteristic": "reason", "dice": 12}
    helped = await others[1]("montage assist", skill="Lead", **assist)
    assert words.says("lapses-with-round") in helped.public
    assert words.says("lapses-with-round") in (await others[1]("play")).private
    for hero in (others[0], others[2]):
        await hero("montage pass")
    closed = await val("montage assist", skill="History", **assist)
    assert words.says("lapses-with-turn") in closed.public
    assert words.says("lapses-with-round") not in closed.public


async def test_a_revealed_twist_is_called_so(stage, words):
    await desert.start(stage)
    await stage.gm("montage challenge", name="Storm (hard)", hidden=True)
    await behind_more(stage.gm, words, "button-challenges")
    revealed = await stage.gm.pick(words.label("menu-twist"), "Storm")
    assert words.says("twist-revealed") in revealed.private


async def test_the_swap_card_says_what_is_swapped_and_what_each_button_does(stage, words):
    _, jorn, *_ = await desert.start(stage, test_difficulty="medium")
    await jorn("montage test", characteristic="might", dice=12)
    card = (await stage.gm.tap(words.label("montage-button-swap"))).refusal
    assert words.says("swap-consequence", now=words.label("standard-consequence", count=2)) in card
    assert words.says("swap-means.bane", hero="Jorn") in card
    assert words.says("swap-means.story") in card


async def test_the_two_forms_of_a_correction_have_their_own_titles(stage, words):
    _, jorn, *_ = await desert.start(stage, test_difficulty="medium")
    await jorn("montage test", characteristic="might", dice=12)
    await stage.gm("play")
    await stage.gm.tap(words.label("button-more"))
    await stage.gm.pick(words.label("menu-correct"), "1.")
    keys = ("button-correct", "button-correct-more")
    first, second = [(await stage.gm.tap(words.label(key))).form["title"] for key in keys]
    assert first != second


@pytest.mark.parametrize("preset", [{}, {"test_difficulty": "medium"}])
async def test_an_undone_correction_is_not_told_as_an_undone_roll(stage, words, preset):
    _, jorn, *_ = await desert.start(stage, **preset)
    await jorn("montage test", characteristic="might", dice=12)
    await stage.gm("montage rule", skill="Climb")
    assert words.says("amendment-undone") in (await stage.gm("table undo")).public
    assert words.says("amendment-undone") not in (await stage.gm("table undo")).public
