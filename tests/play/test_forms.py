"""Particular forms: what is kept, cleared, renamed and refused."""

import pytest

from tests.play import desert
from tests.play.stage import shows
from tests.play.test_exploration import behind_more
from tests.wording import label, says

FIX = label("button-fix-it")


@pytest.fixture
async def gm(stage):
    await desert.seat_heroes(stage)
    await stage.gm("montage start", challenges="Heat x2, Dunes*", test_difficulty="easy")
    return stage.gm


async def challenge_form(gm, name):
    await desert.screen(gm, "button-more", "button-challenges")
    if name is None:
        return await gm.tap(label("button-new-challenge"))
    await gm.pick(label("menu-challenge"), name)
    return await gm.tap(label("button-edit-challenge"))


async def errand(gm, key):
    card = {
        "gm-form-event": "time-listing.events",
        "gm-form-place": "time-card.places",
        "gm-form-extended": "time-button-extended",
    }[key]
    return await behind_more(gm, card, key)


async def edit(gm, kind, name):
    await behind_more(gm, "time-card.places" if kind == "place" else "time-button-extended")
    if kind == "place":
        await gm.pick(label("time-menu-place"), name)
    return await gm.tap(label("time-button-change"))


async def test_a_renamed_challenge_keeps_its_place_and_its_progress(stage, gm):
    await stage.alice("montage test", characteristic="might", challenge="Heat", dice=12)
    renamed = await gm.submit(await challenge_form(gm, "Heat"), name="Scorching sun")
    shows(renamed, says("renamed", old="Heat", new="Scorching sun"), "Scorching sun 1/2 · Dunes")


async def test_a_challenge_cannot_take_anothers_name(stage, gm):
    refused = await gm.submit(await challenge_form(gm, "Heat"), name="dunes", uses=3)
    assert says("name-in-use") in refused.refusal
    assert (await gm.tap(FIX)).filled.items() >= {"name": "dunes", "uses": "3"}.items()


async def test_a_twist_is_renamed_and_removed_in_secret(stage, gm):
    await gm("montage challenge", name="Worm", hidden=True)
    seen = stage.alice.view()
    await gm.submit(await challenge_form(gm, "Worm"), name="Xyzzy")
    assert [one.name for one in (await stage.stored()).montage.plan.challenges][2:] == ["Xyzzy"]
    await gm.submit(await challenge_form(gm, "Xyzzy"), state=label("form-challenge.removed"))
    assert len((await stage.stored()).montage.plan.challenges) == 2
    assert stage.alice.view() == seen


async def test_a_challenge_renamed_as_it_is_hidden_leaves_under_its_old_name(stage, gm):
    opened = await challenge_form(gm, "Heat")
    hidden = await gm.submit(opened, name="Xyzzy", state=label("form-challenge.hidden"))
    shows(hidden, says("challenge-withdrawn", name="Heat"))
    assert "Xyzzy" not in str(stage.alice.view())


async def test_a_hidden_challenge_that_was_tested_is_not_renamed_in_the_recap(stage, gm):
    await stage.alice("montage test", characteristic="might", challenge="Heat", dice=12)
    await gm("montage challenge", name="Heat", hidden=True)
    refused = await gm.submit(await challenge_form(gm, "Heat"), name="Xyzzy")
    assert says("show-to-rename") in refused.refusal


async def test_a_twists_name_typed_for_a_new_challenge_does_not_reveal_it(stage, gm):
    await gm("montage challenge", name="Worm", hidden=True, difficulty="hard")
    opened = await challenge_form(gm, None)
    assert (await gm.submit(opened, name="worm", uses=2)).refusal
    worm = (await stage.stored()).montage.plan.challenges[-1]
    assert (worm.hidden, worm.difficulty, worm.uses) == (True, "hard", 2)


async def test_an_emptied_limit_goes_by_the_partys_size(gm):
    await gm("montage limits", success_limit=9, failure_limit=8)
    await desert.screen(gm, "button-more")
    emptied = await gm.fill(label("button-limits"), success_limit="")
    assert "Successes 0/5 · Failures 0/8" in emptied.private


async def test_awarding_one_failure_awards_no_success(gm):
    await gm("screen")
    shows(await gm.fill(label("button-award"), failures=1), "Successes 0 · Failures 1")


async def test_the_ending_is_not_told_once_a_reroll_has_changed_the_outcome(stage, gm):
    await gm("montage limits", success_limit=1, failure_limit=1, test_difficulty="hard")
    await stage.alice("montage test", characteristic="might", dice=2)
    await gm("screen")
    opened = await gm.tap(label("button-outcome"))
    stage.dice.next(10, 10)
    shows(await stage.alice("montage reroll"), "Total success")
    refused = await gm.submit(opened, text="All is lost")
    assert says("form-outdated") + "\n" + says("form-draft") + "\n> All is lost" in refused.refusal
    assert not (await stage.stored()).montage.told


async def test_a_turn_refused_by_a_pause_or_a_new_round_is_taken_by_fix_it(stage, gm):
    opened = await stage.alice.tap("Test")
    await gm("montage pause")
    typed = {"characteristic": "Might", "description": "digs\n\n> a well"}
    assert says("montage-is-paused") in (await stage.alice.submit(opened, **typed)).refusal
    await gm("montage resume")
    opened = await stage.alice.tap(FIX)
    await gm("montage next-round")
    assert says("form-outdated") in (await stage.alice.submit(opened)).refusal
    stage.dice.next(6, 6)
    shows(await stage.alice.fill(FIX), "Might", "digs > a well", "Successes 1")


async def test_fix_it_shows_what_was_changed_over_the_present_values(gm):
    await gm("time set", clock="9:00")
    refused = await gm.submit(await behind_more(gm, "gm-form-set"), tokens="many", clock="")
    assert says("not-a-number", typed="many") in refused.refusal
    await gm("time set", hours=4)
    again = await gm.tap(FIX)
    assert again.filled == {"die": ["d6"], "tokens": "many", "hours": "4", "clock": ""}
    shows(await gm.submit(again, tokens=2), "Pool 2/6", "Hours passed 4", says("clock-set.off"))


async def test_text_too_long_to_quote_is_attached_and_still_comes_back(stage):
    gm, scene = stage.gm, "Sand. " * 249 + "End"
    challenges = "\n".join(f"Dune | {'high ' * 50}{at}" for at in range(14))
    refused = await gm.submit(await gm("plan save"), title="T", scene=scene, challenges=challenges)
    assert says("challenge-listed-twice") in refused.refusal
    assert challenges.encode() in await gm.download(refused)
    filled = (await gm.tap(FIX)).filled
    assert (filled["title"], filled["scene"], filled["challenges"]) == ("T", scene, challenges)
    await stage.restart()
    assert says("draft-gone") in (await gm.tap(FIX)).refusal


async def test_a_title_given_to_plan_save_is_saved_though_the_form_is_untouched(stage):
    await stage.gm.submit(await stage.gm("plan save", name="Heist"))
    assert [plan.title for plan in (await stage.stored()).prep.plans] == ["Heist"]


async def test_an_events_hour_is_the_one_shown_though_time_has_passed(stage, gm):
    opened = await errand(gm, "gm-form-event")
    await gm("time set", hours=3)
    assert says("hour-already-passed") in (await gm.submit(opened, text="Dawn")).refusal


async def test_a_real_die_typed_before_they_were_forbidden_is_not_rolled_over(stage, gm):
    await gm("check test", characteristic="might", difficulty="easy")
    opened = await stage.alice.tap(label("button-check-skill"))
    await gm("table settings", typed_dice=False)
    assert says("form-outdated") in (await stage.alice.submit(opened, dice=19)).refusal


@pytest.mark.parametrize("by_name", [False, True])
async def test_a_place_keeps_its_roll_on_entry_and_a_task_its_tool(stage, gm, by_name):
    await gm("place set", name="Cave", roll_on_entry=True)
    await gm("task extended", name="Door", actions=3, skill="Athletics", dc=9, tool="Crowbar")
    place = await (errand(gm, "gm-form-place") if by_name else edit(gm, "place", "Cave"))
    await gm.submit(place, name="Cave", die="d4")
    task = await (errand(gm, "gm-form-extended") if by_name else edit(gm, "extended", "Door"))
    await gm.submit(task, name="Door", actions=5)
    table = await stage.stored()
    (cave,), (door,) = table.prep.exploration.places, table.exploration.extended
    assert (cave.die, cave.roll_on_entry) == ("d4", True)
    assert (door.actions, door.tool, door.check.dc) == (5, "Crowbar", 9)


async def test_a_place_is_renamed_with_its_list_and_loses_its_die(stage, gm):
    await gm("complication add", text="Bats", place="Cave")
    await gm("place set", name="Cave", die="d4")
    assert (await gm.submit(await edit(gm, "place", "Cave"), name="Grotto")).refusal
    await gm("place enter", name="Grotto")
    changed = await gm.submit(await edit(gm, "place", "Grotto"), name="Lair", die=None)
    shows(changed, says("renamed", old="Grotto", new="Lair"), "Pool 0/6 · d6")
    (lair,) = (await stage.stored()).prep.exploration.places
    assert (lair.name, lair.die, len(lair.complications)) == ("Lair", None, 1)


async def test_a_renamed_task_keeps_its_worker_and_their_roll(stage, gm):
    await gm("task extended", name="Door", actions=3, skill="Athletics", dc=9)
    await stage.alice("task work", name="Door", modifier=0, dice=9)
    renamed = await gm.submit(await edit(gm, "extended", "Door"), name="Gate")
    shows(renamed, "Gate 0/3", "Urdonkara: Gate")
    shows(await gm("time advance"), "Total 9", "Gate 1/3")
