"""Games that the first release left in mid-play go on to the end, by the buttons that it posted.

Labels here are those of the frozen posts. Answers are read by fixed phrases, numbers and keys.
"""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.frozen.midplay import HERE, upgraded
from tests.frozen.test_format_1 import assert_whole
from tests.play.stage import shows
from tests.wording import says


@pytest.fixture
async def game(tmp_path):
    async with upgraded(tmp_path) as game:
        yield game
        assert not game.dice.faces


def made_it(successes, of):
    return says("check-tally", successes=successes, rolls=of) + " · **Success**"


async def exported(gm):
    return json.loads(await gm.download(await gm("table export")))["table"]


async def ledger(gm):
    amounts = (await exported(gm))["ledger"]
    return [amounts.get(name, 0) for name in ("hero_tokens", "malice", "victories")]


def actions_stored(game):
    with closing(sqlite3.connect(game.file)) as database:
        return database.execute("SELECT count(*) FROM journal").fetchone()[0]


async def test_both_tables_open_whole(game):
    for name, gm in (("table", game.gm), ("side", game.gm.at(game.side))):
        frozen = json.loads((HERE / f"1.midplay.{name}.json").read_bytes())
        assert_whole(await exported(gm), frozen["table"])


async def finish_the_montage(game):
    gm, dice, (urdonkara, jorn, karrel, val) = game.gm, game.dice, game.players
    ruled = await game.tap(gm, "Easy", "montage")
    shows(ruled, "4 + 5", "= 12", "Successes 1 · Failures 1", "~~Heat~~")
    shows(await game.pick(gm, "Reveal a twist", "Sinkhole", "montage screen"), "Sinkhole")
    limited = await game.submit(gm, "limits", failure_limit=3)
    assert "Successes 1/6 · Failures 1/3" in limited.private

    # 10, Intuition +2, Navigate +2 and the edge from Karrel.
    dice.next(5, 5)
    choices = {"characteristic": "Intuition", "skill": "Navigate", "challenge": "Chasms"}
    await game.submit(val, "montage test", **choices)
    ruled = await gm("montage rule", difficulty="medium")
    shows(ruled, "= 16", "Successes 2 · Failures 1", "Malice 2", "Round 2 of 2")

    refused = await jorn("montage test", characteristic="might", skill="Climb")
    assert says("skill-already-used", skill="Climb", round=1) in refused.refusal
    await gm("montage limits", test_difficulty="easy")
    # 13, Might +2, Lift +2 and the bane. The twist is medium, so it costs 2 Malice.
    dice.next(6, 7, 8, 7, 6, 6, 6, 6)
    tested = await jorn("montage test", characteristic="might", skill="Lift", challenge="Sinkhole")
    shows(tested, "= 15", "Successes 3 · Failures 1", "Malice 4")
    tested = await urdonkara("montage test", characteristic="might")
    shows(tested, "= 17", "Successes 4 · Failures 1", "Hero tokens 5")
    shows(await karrel("montage test", characteristic="reason"), "= 14", "Successes 5")
    tested = await val("montage test", characteristic="reason")
    shows(tested, "= 13", "Successes 6 · Failures 1", "Total success", "Victories 2")


async def finish_the_check(game):
    _, _, karrel, val = game.players
    game.dice.next(3, 8, 2, 11)
    rolled = await game.submit(karrel, "check roll", edge="Advantage", bonus="+1d4")
    shows(rolled, "Total 12", "Success")
    shows(await game.tap(val, "Roll", "check"), "Total 11", "Failure", made_it(2, of=4))


async def finish_the_hour(game):
    gm, dice, (urdonkara, *_, val) = game.gm, game.dice, game.players
    shows(await game.tap(gm, "Reveal", "pool screen"), "Rats")
    shows(await game.submit(val, "task", what="listens"), "listens")
    advanced = await game.tap(gm, "Advance", "pool")
    shows(advanced, "Total 15", "Success", "1/2", "Candle", "listens", "Pool 4/6")
    dice.next(12)
    shows(await game.pick(urdonkara, "Work on…", "Lock", "pool"), "Total 15")
    shows(await gm("time advance"), "Lock", "Success", "Pool 5/6")
    shows(await gm("time advance"), "Pool 6/6", "Hours passed 0")
    dice.next(*[8] * 6)
    cleared = await gm("time advance")
    shows(cleared, "No complication", "A patrol comes", "Pool 0/6", "Hours passed 1", "15:00")
    assert dice.rolled[-6:] == [8] * 6
    listed = (await gm("effect list")).private
    assert [name in listed for name in ("Torch", "Ward", "Curse")] == [False, True, True]
    assert "Lock" not in (await gm("time show")).public
    dice.next(*[8] * 6)
    shows(await gm("time rest"), "The rite ends", "Hours passed 2")


async def test_all_three_games_play_on_to_the_end(game):
    await finish_the_check(game)
    await finish_the_montage(game)
    await finish_the_hour(game)
    assert await ledger(game.gm) == [5, 4, 2]
    assert not any("Curse" in one or "roof" in one for one in game.players[0].view())
    ended = await exported(game.gm)
    await game.stage.restart()
    assert await exported(game.gm) == ended


async def test_a_roll_made_before_the_upgrade_is_not_made_again(game):
    urdonkara, jorn, *_ = game.players
    before = actions_stored(game)
    assert says("rolled-already") in (await game.tap(jorn, "Roll", "check")).refusal
    assert says("already-acted") in (await game.tap(urdonkara, "Pass", "montage")).refusal
    assert actions_stored(game) == before
    shows(await game.tap(game.gm, "Close", "check"), made_it(1, of=2))


async def test_a_rerolled_assist_changes_the_edge_that_waits(game):
    *_, karrel, val = game.players
    game.dice.next(1, 1, 5, 5)
    shows(await game.tap(karrel, "Reroll", "assist"), "= 6", "Hero tokens 3")
    await game.submit(val, "montage test", characteristic="Intuition")
    shows(await game.gm("montage rule", hero="Val", difficulty="easy"), "−2 = 10")


async def test_the_granted_exception_covers_one_roll(game):
    jorn = game.players[1]
    game.dice.next(10)
    shows(await jorn("check solo", skill="Thieves' tools"), "Total 11")
    assert says("exemption-needed") in (await jorn("check solo", skill="Thieves' tools")).refusal


@pytest.mark.parametrize(
    ("label", "post"), [("Make an exception", "request"), ("Let Karrel try", "check screen")]
)
async def test_the_requested_exception_is_granted_by_its_button(game, label, post):
    karrel = game.players[2]
    assert says("exemption-needed") in (await karrel("check solo", skill="Thieves' tools")).refusal
    shows(await game.tap(game.gm, label, post), "Karrel")
    game.dice.next(10)
    shows(await karrel("check solo", skill="Thieves' tools"), "Total 11")


async def test_the_closed_test_is_rerolled_once_and_its_swap_lasts(game):
    gm, ash = game.gm.at(game.side), game.players[0].at(game.side)
    assert await ledger(gm) == [2, 0, 0]
    game.dice.next(2, 2)
    shows(await game.tap(ash, "Reroll", "test"), "= 6")
    assert await ledger(gm) == [1, 0, 0]
    assert says("already-rerolled") in (await game.tap(ash, "Reroll", "test")).refusal
    await gm("check swap", effect="standard")
    assert await ledger(gm) == [1, 2, 0]


async def test_a_swap_made_before_the_upgrade_is_undone_and_made_again(game):
    gm = game.gm.at(game.side)
    await gm("table undo")
    assert await ledger(gm) == [2, 2, 0]
    await gm("check swap", note="the rope snaps")
    assert await ledger(gm) == [2, 0, 0]


async def test_the_open_ledger_form_sets_only_what_was_changed(game):
    await game.gm("ledger set", malice=3)
    await game.submit(game.gm, "ledger", victories=1)
    assert await ledger(game.gm) == [4, 3, 1]


async def test_the_open_pool_form_sets_the_pool(game):
    shows(await game.submit(game.gm, "pool", tokens=5), "Pool 5/6", "d8", "Hours passed 0", "14:00")


@pytest.mark.parametrize(
    ("menu", "label", "listing", "sign"),
    [
        ("End an effect…", "Torch", "effect list", "Torch"),
        ("End an effect…", "Ward", "effect list", "Ward"),
        ("End an effect…", "🔒 Curse", "effect list", "Curse"),
        ("Drop an event or a task…", "⏰ 1", "time events", "A patrol comes"),
        ("Drop an event or a task…", "⏰ 2", "time events", "The rite ends"),
        ("Drop an event or a task…", "⏰ 3", "time events", "The roof falls"),
        ("Drop an event or a task…", "🛠️ Door", "time show", "Door 0/3"),
        ("Enter a place…", "Leave", "time show", "d8"),
    ],
)
async def test_an_old_menu_still_removes_what_it_names(game, menu, label, listing, sign):
    async def listed():
        answer = await game.gm(listing)
        return sign in answer.public + answer.private

    assert await listed()
    await game.pick(game.gm, menu, label, "pool screen")
    assert not await listed()


async def test_old_menus_still_pick_a_complication_a_place_and_an_action(game):
    gm = game.gm
    await game.pick(gm, "Pick another complication…", "Gas", "pool screen")
    shows(await gm("complication reveal"), "Gas")
    shows(await game.pick(gm, "Enter a place…", "Well", "pool screen"), "Well", "d4")
    assert "= 9" in (await game.pick(gm, "Correct an action", "1. Jorn", "montage screen")).private


async def test_undo_goes_back_across_the_upgrade_and_play_goes_on_from_there(game):
    gm, (_, jorn, *_) = game.gm, game.players
    await game.tap(gm, "Easy", "montage")
    await gm("table undo")
    shows(await gm("montage show"), "Successes 0 · Failures 1")
    await gm("table undo")
    game.dice.next(13)
    shows(await game.tap(jorn, "Roll", "check"), "Total 12", "Success")
    # His roll, Urdonkara's, the call, three tasks, two turns and the swap.
    for _ in range(9):
        await gm("table undo")
    assert await ledger(gm) == [4, 2, 0]
    shows(await gm("montage show"), "Successes 0 · Failures 1", "Round 1 of 2")
    shows(await gm("time advance"), "0/2", "Pool 4/6")


async def test_the_old_undo_button_takes_back_the_last_action(game):
    await game.tap(game.gm, "Undo", "check screen")
    game.dice.next(13)
    shows(await game.tap(game.players[1], "Roll", "check"), "Total 12")
