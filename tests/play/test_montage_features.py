"""Features, standing edges and corrections of a montage, through Discord."""

import pytest

from bot.rules.typed.vocabulary import HERO_FEATURES
from tests.play import desert
from tests.play.payloads import walk
from tests.play.stage import shows
from tests.wording import A_BANE, AN_EDGE, label, russian, says

BANE, STORY = label("side-effect-bane"), label("side-effect-story")
SWAP = label("montage-button-swap")


async def start(stage, features="none", **terms):
    """The features are Jorn's."""
    heroes = await desert.seat_heroes(stage)
    await stage.bob("party hero", features=features)
    usual = {"test_difficulty": "medium", "failure_limit": 9, "challenges": "Heat, Dunes*"}
    await stage.gm("montage start", **usual | terms)
    return heroes


def jorns(feature, key="button-feature", **more):
    return label(key, hero="Jorn", feature=feature, **more)


async def test_a_free_test_and_a_free_assist_are_each_one_button(stage):
    urdonkara, jorn, *_ = await start(stage, "Teamwork, It Was Foretold")
    foretold = jorns("It Was Foretold", "button-free-test")
    assert says("not-your-character") in (await urdonkara.tap(foretold)).refusal
    stage.dice.next(9, 9, 9, 9, 6, 6)
    free = await jorn.fill(foretold, characteristic="Might")
    shows(free, says("deed-free", feature="It Was Foretold"), "Successes 1", "Urdonkara, Jorn")
    await jorn.fill("Test", characteristic="Might")
    teamwork = jorns("Teamwork", "button-free-assist")
    helped = await jorn.fill(teamwork, ally="Val", characteristic="Might", skill="Lead")
    shows(
        helped, says("deed-free", feature="Teamwork"), says("hero-has", hero="Val", given=AN_EDGE)
    )
    assert teamwork not in helped.posts[-1].buttons


async def test_two_taps_on_team_leader_spend_one_token(stage):
    *_, val = await start(stage, "Team Leader")
    board = next(post for post in reversed(val.sees()) if jorns("Team Leader") in post.buttons)
    led = await stage.bob.tap(jorns("Team Leader"), board)
    shows(led, says("team-led", hero="Jorn", skills="Climb, Lift"), "Hero tokens 3")
    again = await stage.bob.tap_again(jorns("Team Leader"), board)
    assert says("feature-not-now", hero="Jorn", feature="Team Leader") in again.refusal
    assert (await val.tap("Test")).choices("skill") == ["Climb", "History", "Lift", "Navigate"]


async def test_an_allys_tier_1_is_raised_with_one_tap(stage):
    *_, val = await start(stage, "Put Your Back Into It", failure_limit=1)
    shows(await val("montage test", characteristic="might", dice=5), "Total failure")
    raised = await stage.bob.tap(jorns("Put Your Back Into It", "button-raise", ally="Val"))
    shows(raised, says("deed-raised"), says("montage-reopened"), "Successes 1 · Failures 0")
    assert SWAP in raised.posts[-1].buttons
    helped = await stage.bob(
        "montage assist", ally="Val", characteristic="might", skill="Lift", dice=2
    )
    shows(helped, says("deed-harmless", ally="Val"))


async def test_one_more_round_is_offered_alike_whatever_the_limits(stage):
    views = []
    for limit in (5, 9):
        await start(stage, "Ease the Hours", rounds=1, success_limit=limit)
        (board,) = [one for one in (await stage.gm("montage next-round")).posts if not one.private]
        views.append((board.text, list(board.buttons)))
        shows(await stage.bob.tap(jorns("Ease the Hours"), board), "Round 2 of 2")
        await stage.gm("montage cancel")
    assert views[0] == views[1]


async def test_an_automatic_success_asks_only_what_is_in_doubt(stage):
    _, jorn, *_ = await start(stage, "Shock and Awe", challenges="Heat (hard)")
    await stage.gm("montage challenge", name="Ambush", hidden=True)
    await jorn("party hero", skills="Lead, Lie, Lift")
    await jorn("montage show")
    asked = await jorn.tap(jorns("Shock and Awe"))
    assert sorted(asked.posts[0].buttons) == ["Lead", "Lie"]
    asked = await jorn.tap("Lie")
    assert sorted(asked.posts[0].buttons) == ["Heat", label("choice-no-challenge")]
    done = await jorn.tap("Heat")
    shows(done, "Shock and Awe · Lie · Heat", says("deed-automatic"), "Successes 1", "~~Heat~~")
    assert "hard" not in done.public
    await desert.screen(stage.gm, "button-more")
    await stage.gm.pick(label("menu-correct"), "1. Jorn")
    moved = await stage.gm.fill(label("button-correct"), challenge=None)
    assert "~~Heat~~" not in moved.public


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_fullest_board_and_screen_fit_a_message(stage, language):
    gm = stage.gm
    await gm("table settings", language=language)
    await gm("party hero", name="Odo", skills="Lie, Sneak, Magic")
    *users, val = await start(stage, ", ".join(HERO_FEATURES.terms))
    await gm("party hero", name="Odo", features=", ".join(HERO_FEATURES.terms))
    await gm("montage challenge", name="Ambush", hidden=True)
    await gm("party hero", name="Late")
    await gm("party hero", name="Straggler", features="Put Your Back Into It")
    for user in users:
        await user("montage use", what="A fan")
    await gm("montage use", what="A rope", hero="Late")
    await gm("montage call", difficulty="hard")
    (post,) = (await val("montage test", characteristic="might", dice=2)).posts
    (screen,) = (await gm("screen")).posts
    assert all(15 < len(list(walk(one.components))) <= 40 for one in (post, screen))
    more = (russian.label if language == "ru" else label)("button-features")
    assert len((await gm.tap(more, post)).posts[0].buttons) == 6
    assert not (await val.tap(more, post)).posts[0].buttons


async def test_the_director_gives_and_ends_standing_edges_and_loans_on_the_screen(stage):
    gm, (*_, val) = stage.gm, await start(stage)
    button, an_edge = label("button-favours"), label("edge-count", count=1)
    await gm("montage challenge", name="Ambush", hidden=True)
    await desert.screen(gm, "button-more")
    assert (await gm.tap(button)).choices("challenge") == ["Heat", "Dunes"]
    given = await gm.fill(button, challenge="Dunes", edges=an_edge)
    shows(given, says("favours", list="Dunes: an edge"))
    assert says("odds-assume-favours") in (await gm.tap(label("button-odds"))).private
    await desert.screen(gm, "button-more")
    asked = await gm.fill(button, hero="Val", skills="Swimm")
    assert says("unknown-skill-to-lend", typed="Swimm") in asked.refusal
    shows(await gm.tap("Swim"), "Val: Swim")
    rolled = await val(
        "montage test", characteristic="might", skill="Swim", challenge="Dunes", dice=9
    )
    shows(rolled, "Swim +2, an edge +2 = 13", says("deed-standing-here", given=AN_EDGE))
    await desert.screen(gm, "button-more")
    lifted = await gm.fill(button, lift=["Dunes", "Val"])
    assert lifted.public.count(says("favour-lifted")) == 2
    assert says("favours") not in lifted.public


async def test_a_bonus_and_a_tier_are_given_by_command_and_on_the_screen(stage):
    gm, (_, jorn, _, val) = stage.gm, await start(stage)
    roll = {"characteristic": "might", "dice": 10}
    shows(await jorn("montage assist", ally="Karrel", skill="Lead", bonus=3, **roll), "= 17")
    shows(await val("montage test", bonus=-1, **roll), says("roll-bonus", bonus="−1") + " = 9")
    shows(await gm("montage rule", bonus=2), "= 12", "Successes 1")
    shows(await gm("montage rule", tier=1), says("deed-tier-set", tier=1), "Successes 0")
    await desert.screen(gm, "button-more")
    await gm.pick(label("menu-correct"), "2. Val")
    shows(await gm.tap(label("button-tier", tier=0)), "Successes 1")
    await gm.tap(label("button-more"))
    await gm.pick(label("menu-correct"), "2. Val")
    shows(await gm.fill(label("button-correct-more"), modifier=6, bonus=""), "Might +6 = 16")


async def test_a_correction_shows_the_roll_that_it_recounts_and_the_malice_to_give_back(stage):
    gm, (*_, val) = stage.gm, await start(stage)
    await val("montage test", characteristic="might", dice=14)
    await gm("ledger collect")
    shows(await desert.swap(gm, "bane"), says("malice-to-give-back", malice=2))
    await gm("montage next-round")
    shows(await val("montage test", characteristic="might", dice=12), A_BANE + " −2 = 10")
    back = await gm("montage rule", action=1, effect="standard")
    shows(back, says("roll-recounted", round=2), "= 12", "Successes 2 · Failures 0")
    await gm("montage rule", action=5, difficulty="easy")
    assert (await stage.stored()).ledger.malice == 0


async def test_an_old_swap_button_says_that_the_result_has_changed(stage):
    gm, (*_, val) = stage.gm, await start(stage)
    await val("montage test", characteristic="might", dice=14)
    (old,) = (await gm.tap(SWAP)).posts
    stage.dice.next(10, 10)
    await val("montage reroll")
    changed = says("result-changed", hero="Val", result="success with a reward")
    released = old.buttons[BANE].rpartition(":")[0]
    assert changed in (await gm.send_control(released, old)).refusal
    refused = await gm.tap_again(STORY, old)
    assert changed in refused.refusal
    shows(await gm.tap(STORY, refused.posts[0]), says("swapped-story"))


async def test_correcting_the_skill_keeps_a_challenge_that_was_removed(stage):
    gm, (_, jorn, *_) = stage.gm, await start(stage)
    await jorn("montage test", characteristic="might", skill="Lead", challenge="Heat", dice=5)
    await gm("montage challenge", name="Heat", remove=True)
    await desert.screen(gm, "button-more")
    await gm.pick(label("menu-correct"), "1. Jorn")
    shows(await gm.fill(label("button-correct"), skill="Lift"), "Heat\n-# ", "Lift +2")


async def test_an_ally_with_no_test_left_is_not_offered(stage):
    urdonkara, jorn, karrel, val = await start(stage, rounds=1)
    await val("montage pass")
    assert (await jorn.tap("Assist")).choices("ally") == ["Urdonkara", "Karrel"]
    assert await jorn.suggestions("montage assist", "ally") == ["Urdonkara", "Karrel"]
    for hero in (urdonkara, karrel):
        await hero("montage pass")
    assert says("nobody-left-to-assist") in (await jorn.tap("Assist")).refusal


async def test_a_reroll_before_any_token_was_dealt_says_who_deals_them(stage):
    gm, deal = stage.gm, label("button-deal-tokens")
    await stage.alice("party hero", might=1)
    await gm("check test", characteristic="might", difficulty="medium")
    await stage.alice("check roll", dice=5)
    refused = await stage.alice.tap(label("button-reroll"))
    assert says("hero-tokens-not-dealt", may_deal="no") in refused.refusal
    assert deal not in refused.posts[0].buttons
    refused = await gm.tap(label("button-reroll"))
    shows(await gm.tap(deal, refused.posts[0]), "Hero tokens 1")


async def test_a_bane_goes_to_the_roll_that_came_next_only_by_a_correction(stage):
    gm, (*_, val) = stage.gm, await start(stage, rounds=3)
    await val("montage test", characteristic="might", dice=9)
    await gm("montage next-round")
    await val("montage test", characteristic="might", dice=12)
    corrected = await gm("montage rule", action=1, tier=2, effect="bane")
    shows(corrected, says("roll-recounted", round=2), "−2 = 10", "Successes 1 · Failures 1")
    waived = await gm("montage rule", action=5, edges=0, banes=0)
    shows(waived, "= 12")
    assert says("carried-bane") in corrected.public
    assert says("carried-bane") not in waived.public
    await gm("montage next-round")
    await val("montage test", characteristic="might", dice=17)
    late = await gm("montage rule", action=5, effect="bane")
    shows(late, says("carry-waits", bane="yes"), says("hero-has", hero="Val", given=A_BANE))


@pytest.mark.parametrize("ending", ["montage cancel", "montage end"])
async def test_a_bane_that_outlasts_the_montage_is_named(stage, ending):
    *_, val = await start(stage)
    await val("montage test", characteristic="might", dice=14)
    await desert.swap(stage.gm, "bane")
    shows(await stage.gm(ending), says("carries-remain", list="Val has a bane"))


async def test_a_hero_has_one_entry_for_all_that_waits_and_no_count_of_zero(stage):
    _, jorn, *_ = await start(stage)
    await jorn("montage assist", ally="Val", characteristic="might", skill="Lead", dice=10)
    called = await stage.gm("montage call", hero="Val", banes=1)
    shows(called, "is called with a bane.", "Val has an edge and a bane")
    shows(await stage.gm("montage call", hero="Val", banes=0), says("no-edges"))


async def test_the_ledger_shows_a_debt_until_it_is_paid(stage):
    gm, (*_, val) = stage.gm, await start(stage, success_limit=1)
    await val("montage test", characteristic="might", dice=19)
    await gm("ledger set", hero_tokens=0)
    await gm("ledger show")
    await gm.tap(label("boon-respite"))
    await gm("montage rule", tier=1)
    debts = says("token-debt", count=1), says("victory-debt", count=1)
    shows(await gm("ledger show"), *debts)
    paid = await gm.tap(label("boon-victory"))
    shows(paid, "Victories 0", says("made-up-for", hero_tokens=0, victories=1))
    shown = (await gm("ledger show")).public
    assert [debt in shown for debt in debts] == [True, False]
