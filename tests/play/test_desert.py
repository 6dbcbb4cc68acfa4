"""The article's example, with every total and tally."""

from tests.play import desert
from tests.play.stage import shows
from tests.wording import A_BANE, AN_EDGE, label, says


async def test_the_desert_by_slash_commands(stage):
    gm, dice = stage.gm, stage.dice
    urdonkara, jorn, karrel, val = await desert.seat_heroes(stage)
    started = await gm("montage start", difficulty="hard", challenges=desert.CHALLENGES)
    assert started.result.ephemeral
    assert "Successes 0/6 · Failures 0/2" in started.private
    shows(started, "Round 1 of 2", "Successes 0 · Failures 0", "Hero tokens 4")

    dice.next(4, 5)
    await urdonkara("montage test", characteristic="intuition", skill="Nature", challenge="Heat")
    ruled = await gm("montage rule", difficulty="easy")
    shows(ruled, "**success**", "= 12 · easy", "Successes 1 · Failures 0", "~~Heat~~")

    dice.next(2, 3)
    await jorn("montage test", characteristic="reason", skill="Climb", challenge="Dunes")
    ruled = await gm("montage rule", hero="Jorn", difficulty="hard", effect="bane")
    shows(ruled, "= 9", "failure with a consequence", "Successes 1 · Failures 1")
    shows(ruled, says("hero-has", hero="Jorn", given=A_BANE))

    await gm("montage call", hero="Karrel", difficulty="medium")
    dice.next(4, 5)
    rolled = await karrel("montage test", characteristic="reason", skill="Tailoring")
    shows(rolled, "🎲 4 + 5, Reason +2, Tailoring +2 = 13", "Successes 2 · Failures 1", "Malice 2")

    dice.next(8, 9)
    await val("montage test", characteristic="intuition", skill="Navigate", challenge="Chasms")
    ruled = await gm("montage rule", difficulty="easy", effect="edge")
    shows(ruled, "= 21", "with a reward", "Successes 3 · Failures 1", "Round 2 of 2", "tokens 4")

    shows(await gm("montage pause"), says("montage-paused", malice=2))
    shows(await gm("ledger collect"), says("malice-collected", malice=2), "Malice 0")
    await stage.restart()
    shows(await gm("montage resume"), "Successes 3 · Failures 1", "Round 2 of 2")

    dice.next(5, 6)
    await urdonkara("montage test", characteristic="might", skill="Lift")
    ruled = await gm("montage rule", difficulty="hard")
    shows(ruled, "**success**", "an edge +2 = 17 · hard", "Successes 4 · Failures 1")

    dice.next(6, 7)
    await jorn("montage test", characteristic="might", skill="Lead", challenge="Dunes")
    ruled = await gm("montage rule", skill="Lift", difficulty="medium")
    shows(ruled, "Lift +2, a bane −2 = 15", "Successes 5 · Failures 1", "Malice 2")

    dice.next(6, 6)
    helped = await karrel("montage assist", ally="Val", characteristic="reason", skill="Culture")
    shows(helped, "= 16", says("hero-has", hero="Val", given=AN_EDGE), "Successes 5 · Failures 1")

    dice.next(5, 7)
    await val("montage test", characteristic="reason", skill="History", challenge="Quicksand")
    ruled = await gm("montage rule", difficulty="hard")
    shows(ruled, "= 17", "Successes 6 · Failures 1", "Total success", "Victories 2")
    shows(await val("ledger show"), "Hero tokens 4 · Malice 2 · Victories 2")


async def test_the_desert_needs_no_command_but_play_and_a_ruling_is_one_tap(stage):
    gm, dice = stage.gm, stage.dice
    urdonkara, jorn, karrel, val = stage.players
    await gm("play")
    await gm.fill("Run this table", game=label("table-game-draw_steel"))
    for player, (name, sheet) in zip(stage.players, desert.HEROES.items(), strict=True):
        await player("play")
        await player.fill(label("button-join"), name=name)
        await player("play")
        numbers = ", ".join(f"{one} {value}" for one, value in sheet.items() if one != "skills")
        button = label("button-game-sheet", game="Draw Steel")
        await player.fill(button, characteristics=numbers, skills=sheet["skills"])
        player.taps = 0
    await gm("play")
    await gm.fill(label("button-new-montage"), challenges=desert.CHALLENGES, difficulty="Hard")
    started = await gm.tap(label("button-confirm"))
    assert "Successes 0/6 · Failures 0/2" in started.private
    gm.taps = 0

    async def test(player, faces, characteristic, skill, ruling, **more):
        dice.next(*faces)
        rolled = await player.fill("Test", characteristic=characteristic, skill=skill, **more)
        assert "=" not in rolled.public
        return await gm.tap(ruling)

    ruled = await test(urdonkara, (4, 5), "Intuition", "Nature", "Easy", challenge="Heat")
    shows(ruled, "= 12", "Successes 1 · Failures 0")
    shows(await test(jorn, (2, 3), "Reason", "Climb", "Hard"), "= 9", "Successes 1 · Failures 1")
    answer = await desert.swap(gm, "bane")
    shows(answer, says("hero-has", hero="Jorn", given=A_BANE), "Malice 0")
    ruled = await test(karrel, (4, 5), "Reason", "Tailoring", "Medium", challenge="Deep sand")
    shows(ruled, "= 13", "Successes 2 · Failures 1", "Malice 2")
    ruled = await test(val, (8, 9), "Intuition", "Navigate", "Easy")
    shows(ruled, "= 21", "Successes 3 · Failures 1", "Hero tokens 5")
    answer = await desert.swap(gm, "edge")
    shows(answer, says("next-has", given=AN_EDGE), "Hero tokens 4", "Round 2 of 2")
    assert gm.taps == 4 + 2 * 2

    await gm.tap(label("order-pause"))
    await stage.restart()
    await gm.tap(label("order-resume"))
    gm.taps = 0

    shows(
        await test(urdonkara, (5, 6), "Might", "Lift", "Hard"), "= 17", "Successes 4 · Failures 1"
    )
    shows(await test(jorn, (6, 7), "Might", "Lift", "Medium"), "= 15", "Successes 5 · Failures 1")
    dice.next(6, 6)
    helped = await karrel.fill(
        label("move-assist"), ally="Val", characteristic="Reason", skill="Culture"
    )
    shows(helped, "= 16", "Successes 5 · Failures 1")
    ruled = await test(val, (5, 7), "Reason", "History", "Hard")
    shows(ruled, "= 17", "Successes 6 · Failures 1", "Total success", "Victories 2")
    assert gm.taps == 3
    assert [player.taps for player in stage.players] == [4, 4, 4, 4]
