"""What a montage puts in the channel, and what its recap tells afterwards."""

import pytest

from bot.rules.values import Language
from bot.views.montage.plans import shipped_plans
from tests.play import desert
from tests.play.stage import shows
from tests.wording import label, says

READY = shipped_plans(Language.EN)[0]
FACE_DOWN, QUEUED = says("deed-face-down"), says("standing-queued")
RECAP = label("button-recap")


def posts(stage):
    return [post for post in stage.dave.sees() if not post.private]


def saying(stage, phrase):
    return [post for post in posts(stage) if phrase in post.text]


async def roll(player, dice=12, **options):
    answer = await player("montage test", characteristic="might", dice=dice, **options)
    return next(post for post in answer.posts if not post.private)


def now(stage, post):
    return next(one for one in posts(stage) if one.id == post.id)


@pytest.mark.parametrize("rules_at_once", [True, False])
async def test_eight_face_down_tests_from_an_empty_channel_take_ten_posts(stage, rules_at_once):
    gm = stage.gm
    await gm("play")
    await gm.fill("Run this table", start=READY.title)
    players = [*stage.players, stage.person("Eve")]  # With four, a limit comes by the seventh.
    for player in players:
        await player.tap(label("button-join"))
    shows(await gm.tap(label("button-begin")), "Round 1 of 2", "Hero tokens 5")
    assert len(posts(stage)) == 1
    for faces in ([1, 9, 9, 9, 1], [9, 9, 9]):
        for player, face in zip(players, faces, strict=False):
            form = await player.tap("Test")
            stage.dice.next(face, face)
            value = {"modifier": 2} if "modifier" in form.fields else {}
            shows(await player.submit(form, characteristic="Might", **value), FACE_DOWN)
            if rules_at_once:
                await gm.tap("Medium")
        for _ in () if rules_at_once else faces:
            await gm.tap("Medium")
    assert len(posts(stage)) == 10
    assert len(saying(stage, "Might +2 = ")) == 8
    assert not saying(stage, "face down")
    assert "Total success" in posts(stage)[-1].text


async def test_a_ruling_out_of_order_is_told_on_its_own_post_and_counts_there_later(stage):
    _, jorn, karrel, _ = await desert.start(stage)
    first, second = await roll(jorn), await roll(karrel, 15)
    count = len(posts(stage))
    await stage.gm("montage rule", hero="Karrel", difficulty="easy")
    assert ("= 15" in now(stage, second).text, saying(stage, QUEUED)[0].id) == (True, second.id)
    await stage.restart()
    await stage.gm.tap("Easy")
    assert ("= 14" in now(stage, first).text, "= 15" in now(stage, second).text) == (True, True)
    assert (saying(stage, QUEUED), saying(stage, FACE_DOWN), len(posts(stage))) == ([], [], count)
    await stage.gm("table undo")
    assert (len(saying(stage, QUEUED)), FACE_DOWN in now(stage, first).text) == (1, True)


async def test_a_queued_result_is_rerolled_on_its_own_post(stage):
    _, jorn, karrel, _ = await desert.start(stage, challenges="Heat (easy)")
    await roll(jorn)
    queued = await roll(karrel, 15, challenge="Heat")
    stage.dice.next(6, 6)
    await karrel.tap(label("button-reroll"))
    await stage.gm.tap("Easy")
    text = now(stage, queued).text
    assert (text.count("**Karrel**"), "= 12" in text, QUEUED in text) == (1, True, False)


async def test_a_queued_result_that_the_ruling_makes_too_late_says_so(stage):
    _, jorn, karrel, _ = await desert.start(stage, challenges="Heat (easy)", success_limit=1)
    await roll(jorn)
    queued = await roll(karrel, challenge="Heat")
    await stage.gm.tap("Easy")
    assert says("standing-late") in now(stage, queued).text
    assert not saying(stage, QUEUED)


@pytest.mark.parametrize(
    "ending",
    [
        [("montage cancel", {})],
        [("table undo", {})],
        [("montage rule", {"action": 1, "difficulty": "easy"})],
        [("montage rule", {"action": 1, "difficulty": "easy"}), ("montage start", {})],
        [("montage rule", {"action": 2, "edges": 1}), ("montage cancel", {})],
        [("montage limits", {"success_limit": 1}), ("table undo", {}), ("montage cancel", {})],
        [("montage limits", {"success_limit": 1})],
        [("montage show", {}), ("party remove", {"name": "Karrel"}), ("montage cancel", {})],
    ],
    ids=range(8),
)
async def test_no_post_is_left_saying_face_down_whatever_ends_the_wait(stage, ending):
    terms = {"challenges": "Heat x2 (hard), Dunes", "success_limit": 2}
    _, jorn, karrel, val = await desert.start(stage, **terms)
    await roll(jorn, challenge="Heat")
    await roll(val, 17, challenge="Heat")
    await roll(karrel)
    for command, options in ending:
        await stage.gm(command, **options)
    assert not saying(stage, "face down")
    assert "face down" not in (await val("montage recap")).private


async def test_a_correction_that_overcomes_its_challenge_ends_a_face_down_roll(stage):
    _, jorn, karrel, _ = await desert.start(stage)
    await roll(jorn, challenge="Heat")
    await stage.gm.tap("Hard")
    await roll(karrel, challenge="Heat")
    shows(await stage.gm("montage rule", action=1, difficulty="easy"), says("action-returned"))
    assert not saying(stage, "face down")


async def test_small_changes_are_made_on_the_board(stage):
    gm = stage.gm
    await desert.start(stage)
    before = posts(stage)
    await stage.alice.tap("Pass")
    await gm.fill(label("button-call"), hero="Val", edges=label("edge-count", count=1))
    await gm.tap(label("button-more"))
    await gm.tap(label("order-show"))
    board = posts(stage)[-1]
    assert board.id == before[-1].id
    assert says("board-passed", names="Urdonkara") in board.text
    assert says("hero-has", hero="Val") in board.text
    assert "Successes 0/6" in board.text


async def test_the_players_buttons_come_first_and_details_describe_the_challenges(stage):
    await desert.seat_heroes(stage)
    await stage.gm("montage start", plan=READY.title)
    board = await roll(stage.bob)
    assert [*board.buttons][::-1][:4] == ["Test", "Assist", "Use…", "Pass"]
    assert not board.menus
    details = (await stage.alice.tap(label("montage-button-details"))).refusal
    for one in READY.challenges:
        assert (one.description in details, one.description in board.text) == (
            not one.hidden,
            False,
        )
    assert "Presence, Lead, Music" in details
    assert not any(word in details for word in ("easy", "medium", "hard"))


async def test_play_shows_a_player_their_turn_and_then_what_it_waits_for(stage):
    _, jorn, *_ = await desert.start(stage)
    (page,) = (await jorn("play")).posts
    assert says("own-turn", count=0) in page.text
    stage.dice.next(6, 6)
    assert says("own-waiting") in (await jorn.fill("Test", page, characteristic="Might")).private
    await stage.gm.tap("Easy")
    (page,) = (await jorn("play")).posts
    assert "= 14" in page.text
    assert ("Test" in page.buttons, label("button-reroll") in page.buttons) == (False, True)


async def test_the_screen_opens_on_the_ruling_and_says_what_to_do_about_silence(stage):
    _, jorn, *_ = await desert.start(stage)
    assert says("screen-silent") in (await stage.gm("play")).private
    await roll(jorn, challenge="Heat")
    await stage.gm("time advance")
    (screen,) = (await stage.gm("play")).posts
    assert screen.text.startswith(label("waiting-difficulty", action="Jorn · Heat"))
    assert [*screen.buttons][::-1][:3] == ["Easy", "Medium", "Hard"]


async def test_the_recap_tells_all_that_happened_in_its_order(stage):
    gm, (urdonkara, jorn, karrel, _) = stage.gm, await desert.start(stage, test_difficulty="easy")
    await gm("montage challenge", name="Worm", hidden=True)
    await gm("montage challenge", name="Xyzzy", hidden=True)
    await roll(jorn)
    await gm("montage pause")
    await stage.person("Eve")("party join")
    await gm("montage resume")
    await gm("montage challenge", name="Worm", hidden=False)
    await urdonkara("montage pass")
    await karrel("party away")
    await gm("montage award", note="Rain")
    await gm("play")
    await gm.fill(label("button-award"), failures=1, twist=True)
    await gm("montage next-round")
    await gm("montage end")
    recap = (await jorn.tap(RECAP)).refusal
    told = [
        says("aside-kind-set-out", heroes="Urdonkara, Jorn, Karrel, Val"),
        "= 14",
        says("aside-kind-paused"),
        says("aside-kind-arrived", heroes="Eve"),
        says("aside-kind-resumed"),
        says("aside-kind-challenge-came", what="Worm"),
        "**Urdonkara** · " + says("deed-pass"),
        says("aside-kind-left", heroes="Karrel"),
        says("deed-award"),
        says("deed-twist"),
        says("deed-passed-for", hero="Val"),
        says("recap-time-called"),
    ]
    lines = [type(recap)(line) for line in recap.splitlines()]
    places = [[at for at, line in enumerate(lines) if phrase in line] for phrase in told]
    assert places == sorted(places)
    assert {len(one) for one in places} == {1}
    assert "Xyzzy" not in recap


async def test_the_recap_keeps_no_name_of_a_member_who_was_forgotten(stage):
    _, jorn, _, val = await desert.start(stage)
    await jorn("party away")
    await jorn("table forget-me")
    (card,) = [post for post in jorn.sees() if post.private][-1:]
    await jorn.tap(next(name for name, id_ in card.buttons.items() if id_ == "forget"), card)
    assert "Jorn" not in (await val("montage recap")).private


async def test_an_old_recap_button_never_tells_a_new_montage(stage):
    _, jorn, *_ = await desert.start(stage)
    ended = next(post for post in (await stage.gm("montage end")).posts if not post.private)
    (recap,) = (await jorn.tap(RECAP)).posts
    await stage.gm("montage start", title="Siege")
    assert says("recap-gone") in (await jorn.tap_again(RECAP, ended)).refusal
    assert says("recap-gone") in (await jorn.tap(label("button-post"), recap)).refusal
    assert says("recap-gone") in (await jorn.send_control("m.recap:0", ended)).refusal


async def test_a_prepared_ending_is_not_told_once_the_outcome_has_changed(stage):
    await desert.seat_heroes(stage)
    await stage.gm("montage start", plan=READY.title, success_limit=1, failure_limit=1)
    await roll(stage.bob, 2, challenge=READY.challenges[1].name)
    await stage.gm("play")
    stage.dice.next(10, 10)
    await stage.bob("montage reroll")
    refused = await stage.gm.tap(label("order-tell"))
    assert says("outcome-changed", outcome="Total success") in refused.refusal
    await stage.gm.tap(label("button-screen"))
    shows(await stage.gm.tap(label("order-tell")), READY.outcomes.total_success)
