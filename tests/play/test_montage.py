"""The montage through Discord, off the desert example's path."""

import pytest

from tests.play import desert
from tests.play.stage import shows
from tests.wording import AN_EDGE, label, russian, says


async def test_a_table_with_no_set_up_plays_at_once(stage):
    gm, alice = stage.gm, stage.alice
    started = await gm("montage start", test_difficulty="medium")
    assert says("gm-seated", gm=f"<@{gm.id}>") in started.public
    assert says("montage-not-begun") in (await alice("montage pass")).refusal
    joined = await alice.tap(label("button-join"))
    assert [post.id for post in joined.posts] == [started.posts[-1].id]
    assert says("montage-started") in joined.public
    assert says("gathering", names="Alice") in joined.public
    await gm.tap(label("button-begin"))

    assert says("modifier-needed") in (await alice("montage test", characteristic="might")).refusal
    stage.dice.next(5, 5, 6, 6)
    rolled = await alice.fill("Test", characteristic="Might", skill="скалолазание", modifier="−1")
    assert "Might −1, Climb +2 = 11" in rolled.public
    assert "Might −1 = 11" in (await alice("montage test", characteristic="might")).public


async def test_a_player_with_no_seat_is_seated_by_their_first_roll(stage):
    await stage.alice("party join")
    await stage.gm("montage start", test_difficulty="easy")
    stage.dice.next(6, 6)
    rolled = await stage.bob.fill("Test", characteristic="Reason", modifier="+2")
    assert says("seated", name="Bob") in rolled.public
    assert "= 14" in rolled.public
    await stage.gm("screen")
    resize = label("button-resize", heroes=2, wins=3, losses=2)
    assert "Successes 1/3 · Failures 0/2" in (await stage.gm.tap(resize)).private


async def test_what_the_screen_sets_a_command_sets_too(stage):
    gm = stage.gm
    await desert.start(stage)
    await gm("party away", name="Val")
    changed = await gm("montage limits", resize=True, test_difficulty="easy")
    assert says("limits-set", successes=5, failures=2) in changed.refusal
    screen = (await desert.screen(gm, "button-more")).private
    assert says("plan-tests", difficulty="easy") in screen
    await gm("montage award", successes=1, failures=1)
    assert "Successes 1 · Failures 0" in (await gm("montage rule", failures=0)).public


async def test_the_form_offers_only_open_challenges_and_usable_skills(stage):
    _, jorn, karrel, val = await desert.start(
        stage, test_difficulty="easy", challenges="Heat, Cold"
    )
    await jorn("montage test", characteristic="might", skill="Climb", challenge="Heat", dice=12)
    await stage.gm("montage next-round")
    form = await jorn.tap("Test")
    assert list(form.fields) == ["characteristic", "skill", "challenge", "description", "ticks"]
    assert (form.choices("skill"), form.choices("challenge")) == (["Lead", "Lift"], ["Cold"])
    assert await jorn.suggestions("montage test", "skill") == ["Lead", "Lift"]
    assert await jorn.suggestions("montage test", "skill", "под") == ["Поднятие тяжестей"]

    await val("montage test", characteristic="might", challenge="Cold", dice=12)
    await karrel("party hero", skills="none")
    fields = list((await karrel.tap("Test")).fields)
    assert fields == ["characteristic", "description", "ticks"]


async def test_a_refusal_says_what_to_do_instead(stage):
    _, jorn, *_ = await desert.start(stage, test_difficulty="easy")
    await jorn("montage test", characteristic="might", skill="Climb", dice=12)
    await stage.gm("montage next-round")
    before = await stage.stored()
    refusals = {
        says("skill-already-used", hero="Jorn", skill="Climb", round=1, unused="Lead, Lift"): {
            "skill": "climb"
        },
        says("did-you-mean", names="Lift"): {"skill": "Liftt"},
        says("did-you-mean", names="Dunes"): {"challenge": "Dunse"},
        says("did-you-mean", names="Jorn"): {"hero": "Jron"},
        says("not-your-character", name="Val"): {"hero": "val"},
    }
    for refusal, options in refusals.items():
        assert refusal in (await jorn("montage test", characteristic="might", **options)).refusal
    assert await stage.stored() == before


async def test_a_member_with_several_heroes_picks_one_first(stage):
    alice = stage.alice
    for name in ("Ash", "Elm"):
        await alice("party hero", name=name, might=1)
    await stage.gm("montage start", test_difficulty="easy")
    assert "Ash, Elm" in (await alice("montage pass")).refusal
    assert list((await alice.tap("Test")).posts[0].buttons) == ["Elm", "Ash"]
    stage.dice.next(6, 6)
    assert "**Elm** · **success**" in (await alice.fill("Elm", characteristic="Might")).public
    assert "**Ash** · " + says("deed-pass") in (await alice.tap("Pass")).public


async def test_typed_dice_are_marked_and_can_be_switched_off(stage):
    urdonkara, jorn, *_ = await desert.start(stage, test_difficulty="easy")
    answer = await jorn("montage test", characteristic="might", dice=12)
    assert says("typed-dice", dice=12) in answer.public
    await stage.gm("table settings", typed_dice=False)
    refused = await urdonkara("montage test", characteristic="might", dice=12)
    assert says("typed-dice-off") in refused.refusal


async def test_a_result_carries_a_reroll_for_its_player_alone(stage):
    urdonkara, jorn, *_ = await desert.start(stage, test_difficulty="medium", failure_limit=1)
    stage.dice.next(1, 1, 9, 8)
    (ended,) = (await jorn("montage test", characteristic="might")).posts
    assert "Total failure" in ended.text
    refused = await urdonkara.tap(label("button-reroll"))
    assert says("not-your-character", name="Jorn") in refused.refusal
    rerolled = await jorn.tap(label("button-reroll"))
    shows(rerolled, "= 19", says("deed-rerolled", total=4), says("montage-reopened"))
    shows(rerolled, "Successes 1 · Failures 0", "Hero tokens 3")
    assert says("already-rerolled") in (await jorn.tap_again(label("button-reroll"), ended)).refusal


@pytest.mark.parametrize("rounds", [1, 3])
async def test_two_taps_on_next_round_count_once(stage, rounds):
    await desert.start(stage, rounds=rounds)
    (screen,) = (await stage.gm("screen")).posts
    await stage.gm.tap(label("order-next"), screen)
    once = await stage.stored()
    again = await stage.gm.tap_again(label("order-next"), screen)
    assert says("stale") in again.refusal
    assert f"of {rounds}" in again.refusal
    assert await stage.stored() == once


async def test_two_taps_on_pass_count_once_though_the_first_opens_a_round(stage):
    await stage.alice("party join")
    board = (await stage.gm("montage start")).posts[-1]
    assert "Round 2 of 2" in (await stage.alice.tap("Pass", board)).public
    assert says("stale") in (await stage.alice.tap_again("Pass", board)).refusal


async def test_two_taps_on_a_ruling_rule_once(stage):
    _, jorn, *_ = await desert.start(stage)
    *_, board = (await jorn("montage test", characteristic="might", dice=12)).posts
    await stage.gm.tap("Easy", board)
    assert says("already-ruled") in (await stage.gm.tap_again("Hard", board)).refusal


async def test_players_do_not_spoil_each_others_forms(stage):
    players = await desert.start(stage, test_difficulty="easy")
    forms = [await player.tap("Test") for player in players]
    stage.dice.free(1)
    for player, form in zip(players, forms, strict=True):
        answer = await player.submit(form, characteristic="Might")
    assert "Successes 4 · Failures 0" in answer.public


@pytest.mark.parametrize("seconds", [0, 16 * 60, 3 * 24 * 60 * 60])
async def test_buttons_and_open_forms_outlive_a_restart(stage, seconds):
    urdonkara, jorn, *_ = await desert.start(stage, test_difficulty="easy")
    await stage.env.advance_time(seconds)
    form = await jorn.tap("Test")
    await stage.restart()
    stage.dice.next(6, 6)
    assert "= 14" in (await jorn.submit(form, characteristic="Might")).public
    await stage.restart()
    await stage.env.advance_time(seconds)
    assert says("board-passed", names="Urdonkara") in (await urdonkara.tap("Pass")).public


@pytest.mark.parametrize("seconds", [0, 16 * 60])
async def test_the_board_follows_the_play_and_old_posts_keep_their_results(stage, seconds):
    urdonkara, jorn, *_ = await desert.start(stage, test_difficulty="easy")
    await stage.restart()
    await jorn("montage test", characteristic="might", dice=12)
    await stage.env.advance_time(seconds)
    shown = await urdonkara("montage show")
    assert "= 14" in shown.public
    older, newest = urdonkara.sees()[-2:]
    assert "= 14" in older.text
    assert list(older.buttons) == [label("button-reroll")]
    assert "Round 1 of 2" in newest.text


async def test_the_director_runs_a_whole_montage_from_the_screen(stage):
    gm = stage.gm
    await desert.seat_heroes(stage)
    await gm("screen")
    opened = await gm.tap(label("button-new-montage"))
    first = {"title": "Siege", "challenges": "Wall"}
    await desert.fill_both_pages(gm, opened, first, twists="Fire (hard) | Smoke!")
    await gm.tap(label("button-confirm"))

    async def go(*keys):
        for key in keys:
            await gm.tap(label(key))

    await go("button-more")
    changed = await gm.fill(
        label("button-limits"), success_limit=4, rounds=3, test_difficulty="Medium"
    )
    assert "Successes 0/4 · Failures 0/3" in changed.private
    assert "Round 1 of 3" in changed.public
    await go("button-more", "button-challenges")
    assert "Smoke!" in (await gm.pick(label("menu-twist"), "Fire")).public
    await go("button-more", "button-challenges")
    added = await gm.fill(label("button-new-challenge"), name="Moat", uses=0, difficulty="Easy")
    assert "Moat ↻" in added.public
    await go("button-more", "button-challenges")
    await gm.pick(label("menu-challenge"), "Wall")
    answer = await gm.fill(label("button-edit-challenge"), state=label("form-challenge.removed"))
    assert says("challenge-withdrawn", name="Wall") in answer.public

    called = await gm.fill(
        label("button-call"), hero="Jorn", difficulty="Hard", edges=label("edge-count", count=1)
    )
    assert says("hero-has", hero="Jorn", given=AN_EDGE) in called.public
    assert "hard" not in called.public
    (moves,) = (await gm.pick(label("menu-act-for"), "Jorn")).posts
    stage.dice.next(5, 5)
    rolled = await gm.fill("Test", moves, characteristic="Might", skill="Lead", challenge="Moat")
    shows(rolled, "❌ **Jorn** · **failure**", "= 16 · hard")
    await go("button-more")
    await gm.pick(label("menu-correct"), "1. Jorn")
    corrected = await gm.fill(
        label("button-correct"), skill="Lift", edges=label("edge-count", count=2), challenge=None
    )
    working = "Lift +2, 2 edges (a tier up) = 14 · hard · "
    shows(corrected, "**success**", working + says("deed-corrected"))
    await go("button-more")
    await gm.pick(label("menu-correct"), "1. Jorn")
    assert "with a reward" in (await gm.tap("Easy")).public

    await gm.pick(label("menu-act-for"), "Val")
    await gm.fill(label("move-use"), next(post for post in gm.sees() if post.private), what="a ram")
    assert "Successes 3 · Failures 0" in (await gm.tap("+2")).public
    await go("button-more")
    assert "Successes 3/4 · Failures 0/3" in (await gm.tap(label("order-show"))).public
    answer = await gm.fill(label("button-award"), hero="Karrel", note="a bluff")
    assert "Total success" in answer.public
    answer = await gm.fill(label("button-outcome"), text="The gate opens.")
    assert "> The gate opens." in answer.public
    assert len([post for post in gm.sees() if post.private]) == 1


async def test_the_odds_are_private_and_exact(stage):
    asked = await stage.alice("montage odds", heroes=4, difficulty="hard", modifier=4)
    assert says("odds", total="54.94 %", partial="16.73 %", failure="28.33 %") in asked.refusal
    for player in stage.players:
        await player("party hero", might=2, skills="Climb, Lift")
    screen = (await stage.gm("montage start", difficulty="hard")).private
    assert (
        "🟩🟩🟩🟩🟩🟨🟨🟥🟥🟥\n-# " + says("odds-rounded", total="55", partial="17", failure="28")
        in screen
    )
    assert says("odds-assume-party") not in screen
    assert says("odds-assume-party") in (await stage.gm.tap(label("button-odds"))).private
    assert "54.94 %" in (await stage.gm("montage odds")).refusal
    assert says("gm-only") in (await stage.alice("montage odds")).refusal


async def test_the_recap_of_eight_heroes_over_four_rounds_drops_nothing(stage):
    gm = stage.gm
    for number in range(8):
        await gm("party hero", name=f"Hero {number}")
    await gm("montage start", rounds=4, success_limit=40, test_difficulty="easy")
    for turn in range(32):
        words = f"deed-{turn}. " + "long " * 50
        hero = f"Hero {turn % 8}"
        await gm("montage test", hero=hero, characteristic="might", dice=12, description=words)
    recap = await stage.alice("montage recap")
    assert all(f"deed-{turn}." in recap.private for turn in range(32))
    assert "/40" not in recap.private
    assert "32/40" in (await gm("montage recap")).private
    posted = await gm.tap(label("button-post"))
    assert "deed-31." in posted.public
    assert "/40" not in posted.public


async def test_a_plan_is_written_in_forms_and_run_twice(stage):
    gm = stage.gm
    await desert.seat_heroes(stage)
    form = await gm("plan save")
    typed = {"challenges": "Guards (hard, Sneak) | Two, bored", "twists": "Dog"}
    await gm.submit(form, title="Heist", scene="A vault.", **typed)
    await gm.fill(label("plan-part-terms"), success_limit=1)
    await gm.fill(
        label("plan-part-outcomes"), **{"total-success": "Rich!", "total-failure": "Jailed."}
    )
    assert await gm.suggestions("montage start", "plan", "he") != []
    assert await stage.alice.suggestions("montage start", "plan") == []
    for _ in range(2):
        started = await gm("montage start", plan="heist")
        assert "A vault." in started.public
        listed = await desert.screen(gm, "button-more", "button-challenges")
        assert "Dog (" + says("challenge-hidden") + ")" in listed.private
        await gm("montage award")
        await gm("screen")
        assert "Rich!" in (await gm.tap(label("order-tell"))).public
    assert not any("Dog" in one or "Jailed" in one for one in stage.alice.view())

    await gm.submit(await gm("plan save", name="Heist"), title="Caper")
    listed = (await gm("plan list")).private
    assert ("Caper" in listed, "Heist" in listed) == (True, False)
    await gm.pick(label("menu-plans"), "Caper")
    assert "Rich!" in (await gm.tap(label("button-whole-plan"))).private
    await gm("plan delete", name="Caper")
    assert "**Caper**" not in (await gm("plan list")).private
    await gm("table undo")
    assert "**Caper**" in (await gm("plan list")).private


async def test_a_russian_table_plays_in_russian(stage):
    gm, alice = stage.gm, stage.alice
    await gm("table settings", language="ru")
    await alice("party hero", name="Пётр", might=2, skills="Подъём, лидерство")
    started = await gm("montage start", plan=russian.label("plan-flood"))
    assert "Успехи 0/2 · Провалы 0/2" in started.private
    assert "Раунд 1 из 2" in started.public
    stage.dice.next(5, 5)
    await alice.fill(russian.label("move-test"), characteristic="Сила", skill="Поднятие")
    ruled = await gm("montage rule", hero="петр", difficulty="medium")
    shows(ruled, "**успех с последствиями** (2\xa0очка Злобы)", "= 14 · средняя")
    assert "Полный провал" in (await gm("montage end")).public


@pytest.mark.parametrize("typed", ["none", "-", "Нет"])
async def test_no_skill_typed_in_words_adds_nothing(stage, typed):
    await stage.alice("party join")
    await stage.gm("montage start", test_difficulty="easy")
    stage.dice.next(5, 5)
    rolled = await stage.alice.fill("Test", characteristic="Might", skill=typed, modifier=2)
    assert "Might +2 = 12" in rolled.public


async def test_a_challenge_added_later_is_read_as_in_a_list_and_keeps_its_secret(stage):
    _, jorn, *_ = await desert.start(stage, challenges="Heat")
    added = await stage.gm("montage challenge", name="Gate x2 (hard)")
    assert "Gate 0/2" in added.public
    assert "hard" not in added.public
    tested = await jorn("montage test", characteristic="might", challenge="Gate", dice=12)
    assert "= 14 · hard" in tested.public
    assert "Heat ↻" in (await stage.gm("montage challenge", name="heat*")).public


async def test_dice_typed_for_a_face_down_roll_are_answered_privately(stage):
    urdonkara, jorn, *_ = await desert.start(stage, challenges="Heat (easy)")
    hidden = await jorn("montage test", characteristic="might", dice=12)
    assert hidden.result.ephemeral
    assert says("deed-face-down") in hidden.public
    shown = await urdonkara("montage test", characteristic="might", challenge="Heat", dice=12)
    assert not shown.result.ephemeral


async def test_a_face_down_roll_past_the_ending_is_marked_as_uncounted(stage):
    urdonkara, jorn, *_ = await desert.start(stage, success_limit=1)
    await jorn("montage test", characteristic="might", dice=12)
    await urdonkara("montage test", characteristic="might", dice=15)
    await stage.gm("montage rule", difficulty="easy")
    recap = (await jorn("montage recap")).private
    assert "**Urdonkara** · Might\n" + says("standing-late") in recap
    ruled = await stage.gm("montage rule", hero="Urdonkara", difficulty="easy")
    assert says("standing-late") in ruled.public
    assert says("deed-corrected") not in ruled.public


async def test_next_round_passes_for_the_missing_though_a_roll_waits(stage):
    _, jorn, *_ = await desert.start(stage)
    await jorn("montage test", characteristic="might", dice=12)
    passed = (await stage.gm("montage next-round")).public
    assert says("passed-for", names="Urdonkara, Karrel, Val") in passed
    assert "Round 1 of 2" in passed
    assert "Jorn" in (await stage.gm("montage next-round")).refusal
    assert "Round 2 of 2" in (await stage.gm.tap("Easy")).public


async def test_the_roll_of_a_hero_who_has_left_is_still_ruled_by_name(stage):
    _, jorn, *_ = await desert.start(stage)
    await jorn("montage test", characteristic="might", dice=12)
    await jorn("party remove", name="Jorn")
    assert "Successes 1" in (await stage.gm("montage rule", hero="jorn", difficulty="easy")).public


async def test_an_option_that_does_not_fit_is_named_in_the_tables_language(stage):
    _, jorn, *_ = await desert.start(stage)
    await stage.gm("table settings", language="ru")
    await jorn("montage pass")
    assert "сложность" in (await stage.gm("montage rule", difficulty="easy")).refusal
