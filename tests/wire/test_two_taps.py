"""Taps that truly arrive together, at a real process."""

import asyncio

import pytest

from tests.wire.audit import is_stored
from tests.wire.party import finished
from tests.wording import label

pytestmark = pytest.mark.asyncio(loop_scope="module")

TAPS = 5


async def opened(gm, *keys):
    page = (await finished(gm.slash("play"))).message
    for key in keys:
        page = (await finished(gm.tap(label(key), page))).message
    return page


async def a_place_that_rolls(gm):
    await finished(gm.slash("place set", name="Cave", roll_on_entry=True))
    page = await opened(gm, "board-time", "time-card.places")
    return lambda: gm.pick(label("time-menu-enter"), "Cave", page)


async def dealing(gm):
    await finished(gm.slash("ledger set", hero_tokens=1))
    page = await opened(gm, "board-party")
    return lambda: gm.tap(label("button-deal-tokens"), page)


async def drawing(gm):
    await finished(gm.slash("complication add", text="Bats"))
    await finished(gm.slash("complication draw"))
    page = await opened(gm, "time-button-other")
    return lambda: gm.tap(label("time-button-chance"), page)


async def a_twist(gm):
    await finished(gm.slash("montage challenge", name="Worm", hidden=True))
    page = await opened(gm, "button-more", "button-challenges")
    return lambda: gm.pick(label("menu-twist"), "Worm", page)


async def an_award(gm):
    form = await gm.tap(label("button-award"), await opened(gm))
    return lambda: gm.submit(form, text="Luck")


async def at_once(tap):
    return await asyncio.gather(*[finished(tap()) for _ in range(TAPS)])


@pytest.mark.parametrize("scene", [a_place_that_rolls, dealing, drawing, a_twist, an_award])
async def test_one_of_them_is_stored_and_each_is_answered(shared, scene):
    party = await shared.party()
    taps = await at_once(await scene(party.gm))
    await shared.settle()
    assert sum([await is_stored(shared.location, one) for one in taps]) == 1
    assert all(one.private for one in taps)


async def test_one_of_them_posts_the_board(shared):
    gm = (await shared.party()).gm
    page = await opened(gm)
    taps = await at_once(lambda: gm.tap(label("button-board"), page))
    assert sum(bool(one.public) for one in taps) == 1
