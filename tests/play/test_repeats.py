"""A repeat that is meant takes one tap, and an old button acts on nothing but what it showed."""

import pytest

from tests.play import desert
from tests.play.adventures import button, entered
from tests.play.tapping import SUBMIT, last_sent
from tests.wording import label, says

NOTES = """\
## 1. Hall
Climbing out takes a DC 12 Athletics check.

| d2 | Noise |
|---|---|
| 1 | Drip |
| 2 | Creak |

## 2. Well
Deep.
"""


async def opened(gm, *keys):
    (page,) = (await gm("play")).posts
    for key in keys:
        (page,) = (await gm.tap(label(key), page)).posts
    return page


async def refused(stage, acting):
    """What was said of something that stored nothing."""
    before = await stage.version()
    answer = await acting
    assert await stage.version() == before
    return answer.refusal


async def test_a_table_is_rolled_once_for_each_drawing_of_its_page_even_over_a_restart(stage):
    gm, roll = stage.gm, button("roll")
    (page,) = (await entered(gm, NOTES, "1. Hall")).posts
    stage.dice.next(1, 1, 2)
    assert "Drip" in (await gm.tap(roll, page)).private
    await stage.restart()
    assert says("counted-already") in await refused(stage, gm.tap_again(roll, page))
    assert "Drip" in (await gm.tap(roll)).private
    assert "Creak" in (await gm.tap(roll)).private


async def test_the_only_line_is_drawn_again_from_each_new_card_but_once_from_one(stage):
    gm, chance = stage.gm, label("time-button-chance")
    await gm("complication add", text="Bats")
    stage.dice.next(1, 1, 1)
    await gm("complication draw")
    for _ in range(2):
        card = await opened(gm, "time-button-other")
        await gm.tap(chance, card)
        assert says("counted-already") in await refused(stage, gm.tap_again(chance, card))
    assert not stage.dice.faces


async def test_a_form_that_is_sent_again_after_a_restart_rolls_nothing(stage):
    alice, dice = stage.alice, label("button-any-dice")
    await desert.seat_heroes(stage)
    (page,) = (await alice("play")).posts
    stage.dice.next(3, 4, 5)
    await alice.fill(dice, page, dice="d6")
    sent = last_sent(stage)
    await stage.bob("play")
    await stage.bob.fill(dice, dice="d6")
    await stage.restart()
    assert says("counted-already") in await refused(stage, alice.send(SUBMIT, sent, page.id))
    assert (await alice.fill(dice, page, dice="d6")).public
    assert not stage.dice.faces


async def test_tokens_are_dealt_again_once_one_is_spent(stage):
    gm, deal = stage.gm, label("button-deal-tokens")
    await desert.seat_heroes(stage)
    await gm("table gm")
    page = await opened(gm, "board-party")
    await gm.tap(deal, page)
    assert says("dealt-already") in await refused(stage, gm.tap_again(deal, page))
    await gm("ledger set", hero_tokens=3)
    assert says("hero-tokens-dealt", hero_tokens=4) in (await gm.tap_again(deal, page)).public


async def test_a_board_is_shown_again_after_some_seconds_or_some_news(stage):
    gm, show = stage.gm, label("button-board")
    await gm("time advance")
    page = await opened(gm)
    assert (await gm.tap(show, page)).public
    assert says("just-posted") in (await gm.tap(show, page)).refusal
    stage.env.backend.advance_clock(6)
    assert (await gm.tap(show, page)).public
    await gm("time advance")
    assert (await gm.tap(show, page)).public


async def by_command(gm, page):
    return await gm("place enter", name="2. well")


async def by_menu(gm, page):
    return await gm.pick(label("time-menu-enter"), "2.", await opened(gm, "time-card.places"))


async def by_arrow(gm, page):
    return await gm.tap_again("➜ 2. Well", page)


async def ten_minutes_later(gm, page):
    return await gm.tap_again(button("later"), page)


@pytest.mark.parametrize("entering", [by_command, by_menu, by_arrow, ten_minutes_later])
async def test_entering_where_the_party_is_gives_its_page_and_nothing_else(stage, entering):
    gm = stage.gm
    (page,) = (await entered(gm, NOTES, "1. Hall")).posts
    await gm("place set", name="2. Well", roll_on_entry=True)
    stage.dice.next(2)
    await gm("place enter", name="2. Well")
    said = await refused(stage, entering(gm, page))
    assert says("already-there", name="2\\. Well") in said
    assert "Deep." in said
    assert stage.dice.rolled == [6]


async def test_leave_does_not_leave_the_place_that_an_undo_put_the_party_back_in(stage):
    gm = stage.gm
    await entered(gm, NOTES, "1. Hall")
    await gm("place enter", name="2. Well")
    card = await opened(gm, "time-card.places")
    await gm("table undo")
    assert says("stale") in await refused(stage, gm.tap(label("time-deed.leave"), card))


@pytest.mark.parametrize("plays_on", [False, True])
async def test_the_screen_of_an_undone_montage_does_not_direct_the_one_before(stage, plays_on):
    gm = stage.gm
    await desert.start(stage)
    earlier = await opened(gm)
    await gm("montage cancel")
    await gm("montage start", title="Another")
    undone = await opened(gm)
    await gm("table undo")
    await gm("table undo")
    if plays_on:
        await gm("montage next-round")
    assert says("stale") in await refused(stage, gm.tap(label("order-pause"), undone))
    assert (await gm.tap(label("order-pause"), earlier)).public


async def test_a_twist_that_was_revealed_or_removed_is_not_revealed(stage):
    gm, menu = stage.gm, label("menu-twist")
    await desert.start(stage)
    for name in ("Worm", "Worms"):
        await gm("montage challenge", name=name, hidden=True)
    pages = [await opened(gm, "button-more", "button-challenges") for _ in range(3)]
    await gm("montage challenge", name="Worm", remove=True)
    assert says("stale") in await refused(stage, gm.pick(menu, "Worm", pages[0]))
    assert "Worms" in (await gm.pick(menu, "Worms", pages[1])).public
    assert says("stale") in await refused(stage, gm.pick(menu, "Worms", pages[2]))
