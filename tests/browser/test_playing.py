"""All three games in `sandglass demo`, by clicks in a real browser, with fair dice."""

import asyncio
import json
import re
from itertools import cycle

from tests.browser.pages import Page
from tests.wording import Text, label, says

DESKTOP = {"width": 1280, "height": 900}
HEROES = {"Brakka": "Might", "Wren": "Agility", "Odo": "Reason", "Sefa": "Presence"}
OUTCOME = re.compile("Total success|Partial success|Total failure")
SECRETS = [
    says("limits-set", successes=5, failures=3),
    "Successes 0/5",
    says("odds-rounded"),
    "The bridge gives way",
    "DC 17",
    "Crabs have found",
]


class Wiretap:
    """Everything that a page is sent, other than SimCord's own files."""

    def __init__(self, page):
        self._bodies = []
        page.tab.on("requestfinished", self._keep)

    def _keep(self, request):
        if "/api/" in request.url:
            self._bodies.append(asyncio.create_task(_body_of(request)))

    async def heard(self):
        bodies = map(json.loads, filter(None, await asyncio.gather(*self._bodies)))
        return json.dumps(list(bodies), ensure_ascii=False)


async def _body_of(request):
    return await (await request.response()).text()


async def play_montage(gm, player):
    await gm.tap(label("demo-montage.button"))
    for key in ("button-director", "button-more", "button-challenges"):
        await gm.tap(label(key))
    await player.catch_up()
    await player.tap(label("button-director"))
    assert says("gm-only") in await player.latest()

    await player.fill("Test", characteristic="Might", skill="Lift")
    assert says("deed-face-down") in await player.latest()
    await gm.catch_up()
    await gm.tap("Easy")
    assert re.search(r"Might \+2, Lift \+2 = \d+ · easy", await gm.latest())

    # Five successes or three failures end it, so seven tests always do.
    await player.catch_up()
    heroes = cycle(HEROES.items())
    next(heroes)
    for _ in range(6):
        if OUTCOME.search(await player.latest()):
            break
        hero, characteristic = next(heroes)
        await player.become(hero)
        await player.fill("Test", characteristic=characteristic, challenge="Ferry")
    assert OUTCOME.search(await player.latest())
    assert "Victories" in await player.latest()


async def advance_the_pool(gm, player):
    await gm.catch_up()
    await gm.tap(label("demo-time.button"))
    await gm.tap("Advance")
    assert "Pool 1/6" in await gm.latest()
    await player.catch_up()
    await player.tap("Advance")
    assert says("gm-only") in await player.latest()
    await gm.catch_up()
    await gm.tap("Advance")
    await player.catch_up()
    assert "Pool 2/6" in await player.latest()
    await gm.catch_up()
    await gm.tap(label("time-button-gm"))
    await gm.tap(label("button-more"))
    await gm.tap(label("time-card.lists"))


async def roll_a_group_check(gm, player):
    await gm.catch_up()
    await gm.fill(
        label("demo-check.button"), skill="Stealth", mode=label("button-mode-all"), dc="17"
    )
    await player.catch_up()
    lowest = says("check-leader-all", name="Brakka", term="Stealth", modifier="−1")
    assert lowest in await player.latest()
    await player.tap("Roll")
    total, verdict = re.search(r"Total (−?\d+)\W+(Success|Failure)", await player.latest()).groups()
    assert (verdict == "Success") == (int(total.replace("−", "-")) >= 17)


async def test_three_games_are_played_by_clicks_and_no_secret_reaches_a_player(browser, start_demo):
    demo = await start_demo()
    address = await demo.address()
    gm = await Page.open(browser, address, viewport=DESKTOP)
    assert await gm.posts.count() == 1
    heading = label("demo-guide", names="").splitlines()[0]
    assert heading.lstrip("#⏳ ") in await gm.latest()
    # Every tab opens as the GM, so this one is opened before there is anything to hide.
    player = await Page.open(browser, address, viewport=DESKTOP)
    await player.become("Brakka")
    to_gm, to_player = Wiretap(gm), Wiretap(player)

    shown = shown_to_gm = ""
    await gm.catch_up()
    for game in (play_montage, advance_the_pool, roll_a_group_check):
        await game(gm, player)
        shown += await player.tab.content()
        shown_to_gm += await gm.tab.content()

    secret, public = await to_gm.heard(), await to_player.heard()
    assert "Pool 2/6" in public
    for seen, secrets in ((secret, SECRETS), (shown_to_gm, SECRETS), (public, []), (shown, [])):
        assert [words for words in SECRETS if words in Text(seen)] == secrets
    assert await demo.stop() == 0
    assert len(demo.output.splitlines()) == 2, demo.output
