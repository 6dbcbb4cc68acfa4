"""The Time Pool through Discord."""

import pytest

from tests.play.stage import shows
from tests.wording import label, says

CALM = [6] * 6


async def test_an_hour_of_dungeon_costs_one_tap_an_advance(stage):
    gm = stage.gm
    await gm("table gm")
    shows(await gm("time show"), "**Time Pool**", "Pool 0/6 · d6 · Hours passed 0")
    for tokens in range(1, 7):
        answer = await gm.tap("Advance")
        shows(answer, says("time-advanced.quiet"), f"Pool {tokens}/6", "Hours passed 0")
    assert stage.dice.rolled == []
    stage.dice.next(*CALM)
    cleared = await gm.tap("Advance")
    shows(cleared, says("pool-cleared"), "No complication", "Pool 0/6", "Hours passed 1")
    assert "Complication!" not in cleared.public
    assert not cleared.private
    assert gm.taps == 7


async def test_noisy_hurried_and_roll_are_one_tap_each(stage):
    gm, dice = stage.gm, stage.dice
    chances = says("pool-chances", now=42, task=52)
    shows(await gm("time set", tokens=3), "Pool 3/6")
    assert chances in (await gm("play")).private
    dice.next(5, 1, 3, 6)
    noisy = await gm.tap(label("pool-move-noisy"))
    shows(noisy, "5 · **1** · 3 · 6", "Complication!", says("pool-token-lost"), "Pool 3/6")
    dice.next(2, 2, 2)
    hurried = await gm.tap(label("pool-move-hurried"))
    shows(hurried, says("time-advanced.hurried"), "No complication", "Pool 3/6")
    await gm("time set", die="d4")
    await gm("play")
    dice.next(1, 1, 4)
    shows(await gm.tap(label("pool-move-roll")), "Complication!", "Pool 2/6 · d4")
    assert dice.rolled == [6] * 7 + [4] * 3


async def test_the_slash_commands_do_what_the_buttons_do(stage):
    gm, dice = stage.gm, stage.dice
    shows(await gm("time advance", note="The *hall*"), r"The \*hall\*", "Pool 1/6")
    dice.next(3, 4)
    shows(await gm("time advance", noisy=True), says("time-advanced.noisy"), "Pool 2/6")
    dice.next(3, 4)
    shows(await gm("time advance", hurried=True), "Pool 2/6")
    dice.next(1, 4)
    shows(await gm("time roll"), "Complication!", "Pool 1/6")
    shows(await stage.alice("time show"), "Complication!", "Pool 1/6")
    shows(await gm("time set", hours=2, clock="14:30"), "Hours passed 2", "14:30")
    dice.next(*CALM)
    shows(await gm("time rest"), "Pool 1/6", "Hours passed 3", "15:30")
    dice.next(*CALM)
    shows(await gm("time spend", duration="1ч 10м"), "Pool 2/6", "Hours passed 4")
    shows(await gm("time reset"), "Pool 0/6 · d6 · Hours passed 0")


@pytest.mark.parametrize("move", ["advance", "noisy", "hurried", "roll"])
async def test_two_taps_count_once(stage, move):
    gm, button = stage.gm, label(f"pool-move-{move}")
    stage.dice.free(1)
    (board,) = (await gm("time set", tokens=2)).posts
    if move == "roll":
        (board,) = (await gm("play")).posts
    await gm.tap(button, board)
    once, rolled = await stage.stored(), list(stage.dice.rolled)
    assert says("stale") in (await gm.tap_again(button, board)).refusal
    assert (await stage.stored(), stage.dice.rolled) == (once, rolled)


async def test_the_board_works_after_a_restart(stage):
    await stage.gm("time advance")
    await stage.restart()
    shows(await stage.gm.tap("Advance"), "Pool 2/6")


async def test_two_channels_keep_their_own_pools(stage):
    elsewhere = stage.guild.create_text_channel("other")
    await stage.gm("time set", tokens=4)
    shows(await stage.alice.at(elsewhere)("time advance"), "Pool 1/6")
    assert (await stage.gm.at(elsewhere)("time advance")).refusal
    shows(await stage.gm("time advance"), "Pool 5/6")


async def test_the_board_names_the_tension_pool(stage):
    await stage.gm("table settings", pool_rule="tension")
    await stage.gm("time set", tokens=5)
    stage.dice.next(*CALM)
    shows(await stage.gm.tap("Advance"), "**Tension Pool**", "Pool 0/6", "Hours passed 1")


async def test_an_endless_activity_is_refused_with_its_limit(stage):
    await stage.gm("time advance")
    assert "1,440" in (await stage.gm("time spend", duration="999999")).refusal
    assert "banana" in (await stage.gm("time spend", duration="banana")).refusal
    assert stage.dice.rolled == []


async def test_the_form_stops_a_long_activity_and_continue_counts_once(stage):
    gm, dice = stage.gm, stage.dice
    await gm("time event", hour=2, text="An ambush")
    dice.next(*CALM * 2)
    await gm.tap(label("button-screen"))
    stopped = await gm.fill(label("gm-form-spend"), duration="8h")
    shows(stopped, "An ambush", "Hours passed 2", says("activity-stopped", duration="6 hours"))
    board = stage.alice.sees()[-1]
    assert says("gm-only") in (await stage.alice.tap("Continue", board)).refusal
    await stage.restart()
    dice.next(1, *CALM[1:])
    shows(await gm.tap("Continue", board), "Complication!", "Hours passed 3")
    assert says("stale") in (await gm.tap_again("Continue", board)).refusal
    dropped = await gm.tap(label("pool-move-drop"))
    shows(dropped, says("activity-dropped", duration="5 hours"), "Hours passed 3")
    assert "Continue" not in stage.alice.sees()[-1].buttons


@pytest.mark.parametrize(("given", "hours"), [({}, 2), ({"stop_early": True}, 1)])
async def test_the_command_stops_early_only_when_asked(stage, given, hours):
    stage.dice.next(*[1] * 6 * hours)
    shows(await stage.gm("time spend", duration="2h", **given), f"Hours passed {hours}")


async def test_the_board_tells_the_time_of_day_and_how_far_off_a_deadline_is(stage):
    gm = stage.gm
    shows(await gm("time event", hour=18, text="The rite", deadline=True), "The rite (in 18 hours)")
    await gm("time set", tokens=5, clock="14:00")
    stage.dice.next(*CALM)
    spent = await gm("time spend", duration="20m")
    shows(spent, "about 14:20", "The rite (about 07:10, in 16 hours 50 minutes)")
    assert "about 07:10" in (await stage.alice("time events")).private
