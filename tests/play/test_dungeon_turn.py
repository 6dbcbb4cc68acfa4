"""Checks as a part of the dungeon turn."""

import pytest

from tests.play.stage import shows
from tests.wording import label, says

CALL, GM_BUTTON = label("time-button-checks"), label("time-button-gm")


@pytest.fixture
async def gm(stage):
    await stage.gm("table gm")
    for player in stage.players[:3]:
        await player("party character", modifiers="Int +3, Str +1, Dex +2, Wis 0")
    await stage.gm("time show")
    return stage.gm


def board_of(person):
    return next(post for post in reversed(person.sees()) if "My task" in post.buttons)


async def declare(stage):
    await stage.alice.fill("My task", what="checks the book")
    await stage.bob.fill("My task", what="forces the box")
    await stage.carol.fill("My task", what="keeps watch")


async def call_form(gm):
    await gm.tap(GM_BUTTON)
    return await gm.tap(CALL)


async def call(gm, *checks, opened=None):
    opened = opened or await call_form(gm)
    return await gm.submit(opened, **dict(zip(opened.fields, checks, strict=False)))


async def test_a_turn_is_declared_called_rolled_on_the_board_and_told(stage, gm):
    await declare(stage)
    assert "Bob: forces the box" in (await gm.tap(GM_BUTTON)).private
    called = await call(gm, "Investigation DC 17", "Athletics, DC 15 adv")
    shows(called, "Alice: checks the book · Investigation: " + says("task-to-roll"))
    assert ["DC 17" in called.private, "DC" in called.public] == [True, False]
    stage.dice.next(14)
    shows(await stage.alice.tap("Roll"), "Investigation: Total 17 · **Success**")
    assert says("no-task-check") in (await stage.carol.tap("Roll")).refusal
    told = await gm.tap("Advance", board_of(gm))
    result = "checks the book · Investigation: Total 17 · **Success**\n-# 🎲 14, Investigation +3"
    shows(told, "✅ Alice: " + result, "Pool 1/6")
    shows(told, "forces the box · " + says("task-check-unrolled", term="Athletics"))
    assert "Roll" not in board_of(gm).buttons


async def test_an_hour_takes_no_command_and_at_most_fifteen_posts(stage, gm):
    before = len([post for post in gm.sees() if not post.private]) - 1  # With the first board.
    stage.dice.free(3)
    for _ in range(7):
        await declare(stage)
        await call(gm, "Investigation DC 13", "Athletics DC 15")
        for player in (stage.alice, stage.bob):
            shows(await player.tap("Roll"), "Total")
        told = await gm.tap("Advance", board_of(gm))
        assert told.public.count("Total") == 2
    shows(told, "Hours passed 1")
    assert len([post for post in gm.sees() if not post.private]) - before <= 15


async def test_a_roll_is_made_once_and_cannot_be_declared_away(stage, gm):
    await declare(stage)
    await call(gm, "Investigation DC 17", "Athletics")
    board = board_of(gm)
    shows(await stage.alice.fill(label("button-check-detail"), bonus="+1", dice=2), "Total 6")
    assert says("task-is-rolled") in (await stage.alice.tap_again("Roll", board)).refusal
    assert says("task-is-rolled") in (await stage.alice.tap("Wait")).refusal
    changed = await stage.bob.fill("My task", what="sings")
    shows(changed, says("task-check-withdrawn", name="Bob", term="Athletics"))


async def test_a_new_dc_is_a_secret_and_an_emptied_check_is_withdrawn(stage, gm):
    await declare(stage)
    await call(gm, "Investigation DC 17")
    seen, opened = stage.alice.view(), await call_form(gm)
    assert list(opened.filled.values()) == ["", "", "Investigation DC 17"]
    assert (await call(gm, "", "", "Investigation DC 5", opened=opened)).refusal
    assert stage.alice.view() == seen
    shows(await call(gm, "", "", ""), says("task-check-withdrawn", name="Alice"))


async def test_an_unknown_check_is_asked_about_and_the_others_are_kept(stage, gm):
    await declare(stage)
    assert says("unknown-check") in (await call(gm, "Search DC 13", "Athletics DC 9")).refusal
    called = await gm.tap("Investigation, DC 13")
    shows(called, says("task-check-called", name="Alice", term="Investigation"), "Athletics")
    assert "Investigation DC 13" in called.private


async def test_a_task_that_changed_while_the_form_was_open_gets_no_check(stage, gm):
    await declare(stage)
    opened, also = await call_form(gm), await call_form(gm)
    await stage.alice.fill("My task", what="sings")
    refused = await call(gm, "Investigation", opened=opened)
    assert says("tasks-moved-on", names="Alice") in refused.refusal
    assert CALL in refused.posts[0].buttons
    called = await call(gm, "Insight", "Athletics", opened=also)
    shows(called, says("task-check-called", name="Bob"))
    assert says("task-check-skipped", name="Alice") in called.private
    assert "Insight" not in called.public


@pytest.mark.parametrize("meanwhile", ["rolls", "waits", "leaves"])
async def test_whatever_becomes_of_one_task_the_other_checks_are_called(stage, gm, meanwhile):
    await declare(stage)
    await call(gm, "Investigation 12")
    opened = await call_form(gm)
    command, options = {
        "rolls": ("check roll", {"dice": 9}),
        "waits": ("task wait", {}),
        "leaves": ("party remove", {"name": "Alice"}),
    }[meanwhile]
    await stage.alice(command, **options)
    called = await call(gm, "Athletics 15", "", "Insight 9", opened=opened)
    shows(called, says("task-check-called", name="Bob"))
    assert called.private.count(says("task-check-skipped")) == 1


async def called_check(stage):
    return (await stage.stored()).exploration.declarations[0].check


@pytest.mark.parametrize(
    ("typed", "skill", "dc", "bonus"),
    [
        ("thieves' tools 15", "Thieves' tools", 15, ""),
        ("атлетика 12", "Athletics", 12, ""),
        ("Athletics, 12 adv", "Athletics", 12, ""),
        ("Dex save 14 +1d4", "Dexterity save", 14, "+1d4"),
        ("Athletics 15 +2", "Athletics", 15, "+2"),
        ("Athletics +1d4", "Athletics", None, "+1d4"),
    ],
)
async def test_a_bare_number_is_the_dc(stage, gm, typed, skill, dc, bonus):
    await stage.alice("party character", modifiers="Thieves' tools +4")
    await declare(stage)
    called = await call(gm, typed)
    check = await called_check(stage)
    assert (check.skill, check.dc, check.bonus) == (skill, dc, bonus)
    assert str(dc) not in called.public


@pytest.mark.parametrize(
    ("typed", "button", "dc", "bonus"),
    [
        ("Athletics +5", "DC 5", 5, ""),
        ("Athletics +5", "+5 to the roll", None, "+5"),
        ("Athletics - 15", "DC 15", 15, ""),
        ("Athletics 3", "+3 to the roll", None, "+3"),
        ("Search 13", "Investigation, DC 13", 13, ""),
    ],
)
async def test_a_number_that_could_be_a_modifier_is_asked_about(
    stage, gm, typed, button, dc, bonus
):
    await declare(stage)
    assert (await call(gm, typed, "Stealth 11")).refusal
    shows(await gm.tap(button), says("task-check-called", name="Bob"))
    check = await called_check(stage)
    assert (check.dc, check.bonus) == (dc, bonus)


async def test_an_extended_tasks_bare_number_is_its_dc_too(stage, gm):
    set_ = await gm("task extended", name="Door", actions=2, skill="атлетика 12")
    assert ["DC 12" in set_.private, "12" in set_.public] == [True, False]


async def test_a_dc_is_said_once(stage, gm):
    await declare(stage)
    assert (await call(gm, "Investigation 17")).private.count("DC 17") == 1
    typed = await gm("task extended", name="Door", actions=2, skill="Athletics", dc=9)
    assert typed.private.count("DC 9") == 1


async def test_with_more_than_five_tasks_the_form_goes_on_with_the_rest(stage, gm):
    for name in "DEFG":
        await gm("party character", name=name, modifiers="Wis 1")
        await gm("task declare", what="waits about", character=name)
    await declare(stage)
    await call(gm, *["Perception"] * 5)
    shows(await call(gm, "Insight", "Insight"), "G: waits about · Insight")


async def test_check_roll_takes_the_latest_of_either_kind(stage, gm):
    await declare(stage)
    await gm("check group", skill="Wis save", who="Alice")
    await gm("time show")
    await call(gm, "Investigation DC 17")
    await gm("check group", skill="Stealth", who="Alice, Bob", mode="each")
    for total in ("Stealth +2", "Investigation +3", "Wisdom save +0"):
        shows(await stage.alice("check roll", dice=10), total)


async def test_a_tasks_check_keeps_the_rule_of_tools(stage, gm):
    await declare(stage)
    await call(gm, "Dex (thieves' tools) DC 10")
    board = board_of(gm)
    assert says("exemption-needed") in (await stage.alice.tap("Roll")).refusal
    await stage.alice.tap(label("button-check-ask"))
    await gm.tap(label("button-check-allow"))
    stage.dice.next(8)
    shows(await stage.alice.tap_again("Roll", board), "Total 10 · **Success**")


async def test_the_untrained_may_ask_or_only_help_and_a_worker_adds_a_bonus(stage, gm):
    await stage.alice("party character", proficient="Thieves' tools")
    await gm("task extended", name="Lock", actions=2, skill="thieves tools DC 17")
    await stage.bob.tap(label("time-button-work"))
    refused = await stage.bob.tap(label("time-work.start"))
    assert label("button-check-ask") in refused.posts[0].buttons
    shows(await stage.bob.tap(label("time-button-help")), "Bob: Lock · " + says("task-helps"))
    await stage.alice.tap(label("time-button-work"))
    shows(await stage.alice.fill(label("button-check-detail"), bonus="+1", dice=10), "Total 15")
    shows(await gm("time advance"), "Total 17", "Lock: 1/2")


async def test_my_task_opens_with_the_task_that_stands(stage, gm):
    await stage.alice.fill(
        "My task", what="lights up", manner=label("manner-noisy"), effect="Ward 2h"
    )
    shows(await stage.alice.fill("My task", what="chants"), "Alice: chants (noisy, then Ward)")
    assert (await stage.stored()).exploration.declarations[0].task.effect.minutes == 120


async def test_pings_call_those_who_have_to_roll(stage, gm):
    await declare(stage)
    await gm("table settings", pings=True)
    await gm("time show")
    called = await call(gm, "Investigation")
    assert [f"<@{one.id}>" in called.public for one in stage.players[:2]] == [True, False]


async def test_a_blind_check_shows_its_result_to_the_gm_alone(stage, gm):
    await declare(stage)
    called = await call(gm, "Investigation DC 14 secret")
    marked = "Investigation (" + says("task-blind") + ")"
    assert called.public.count(marked) == 2  # In the call and on the board.
    assert marked + " DC 14" in called.private
    await stage.alice("check roll", dice=16)
    assert "Total 19 · **Success**" in (await gm.tap(GM_BUTTON)).private
    told = await gm.tap("Advance", board_of(gm))
    assert "Total 19" in told.private
    shows(told, says("task-check-unrolled.blind", term="Investigation"))
    log = await stage.bob.download(await stage.bob("table log"))
    assert not any(word in f"{stage.bob.view()}{log.decode()}" for word in ("Total", "Success"))


async def test_roll_by_name_answers_the_tasks_check(stage, gm):
    await declare(stage)
    await call(gm, "Investigation DC 14")
    stage.dice.next(11)
    shows(await stage.alice("roll", dice="investigation"), "Investigation: Total 14 · **Success**")
