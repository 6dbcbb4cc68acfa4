"""A crawl over five channels ends just as the same actions do in one."""

from tests.play.stage import staged
from tests.wording import label

CHANNELS = ("game", "dice", "crypt", "well", "backstage")


async def spread(stage):
    """A dice channel, a thread linked by a tap, one that shares by itself, and the GM's own."""
    await stage.gm("table settings", threads="separate")
    crypt = await stage.thread("crypt")
    await stage.gm.at(crypt)("play")
    await stage.gm.at(crypt).tap(label("button-link-parent"))
    await stage.gm("table settings", threads="shared")
    dice, backstage = await stage.linked("dice"), await stage.linked("gm", backstage=True)
    return [stage.channel, dice, crypt, await stage.thread("well"), backstage]


async def together(stage):
    for threads in ("separate", "shared"):
        await stage.gm("table settings", threads=threads)
    return [stage.channel] * len(CHANNELS)


async def turn(stage, scene, dice, backstage):
    """Tasks in the scene, their checks from the screen, rolls by page and by board, an advance."""
    alice, bob, carol = stage.players[:3]
    await alice.at(scene)("task declare", what="searches the niches")
    await bob.at(scene).fill(label("time-button-task"), what="listens at the door")
    await carol.at(scene).tap("Wait")
    gm = stage.gm.at(backstage)
    await gm("play")
    opened = await gm.tap(label("time-button-checks"))
    await gm.submit(opened, **dict.fromkeys(opened.fields, "Perception DC 12"))
    await bob.at(scene).tap("Roll")
    await alice.at(dice)("play")
    await alice.at(dice).tap("Roll")
    await gm("play")
    await gm.tap("Advance")


async def three_nights(stage, game, dice, crypt, well, backstage):
    gm, (alice, bob, carol, _) = stage.gm.at(backstage), stage.players
    for player in (alice, bob, carol):
        await player.at(dice)("party character", modifiers="Wis +2, Dex +1, Str +3")
    await gm("place set", name="Crypt", die="d4", roll_on_entry=True)
    await gm("complication add", text="Bats; Rats; A draught")
    await gm("time event", hour=2, text="The tide comes in")
    await alice.at(game)("effect add", name="Torch")
    await gm("place enter", name="Crypt")
    for _ in range(3):
        await turn(stage, crypt, dice, backstage)
    await gm("check group", skill="Stealth", mode="half", dc=13)
    await alice.at(dice)("check roll")

    await stage.restart()
    await bob.at(crypt)("check roll")
    await carol.at(game)("check roll")
    await stage.gm.at(well)("time advance", noisy=True)
    await stage.gm.at(well).tap("Hurried")
    await stage.gm.at(game)("table undo")
    await gm("place leave")
    for _ in range(3):
        await turn(stage, well, dice, backstage)

    await stage.restart()
    await gm("task extended", name="Portcullis", actions=2, skill="Athletics", dc=8)
    await bob.at(well)("task work", name="Portcullis")
    await stage.gm.at(well).tap("Advance")
    await gm("time rest")
    await turn(stage, game, dice, backstage)
    await gm("time spend", duration="1h")


async def ending(file, lay_out):
    async with staged(f"sqlite:///{file}") as stage:
        stage.dice.free(15)
        channels = await lay_out(stage)
        await three_nights(stage, *channels)
        log = await stage.gm.download(await stage.gm("table log"))
        return await stage.stored(), log, [len(stage.posts_in(one)) for one in channels]


async def test_a_crawl_over_five_channels_ends_as_it_does_in_one(tmp_path):
    table, log, (*played, backstage) = await ending(tmp_path / "five.db", spread)
    alone, its_log, _ = await ending(tmp_path / "one.db", together)
    assert table.but(counted=()) == alone.but(counted=())  # Those are ids of interactions.
    assert log == its_log
    assert table.exploration.hours >= 3
    assert b"The tide comes in" in log
    assert log.count(b"Total") >= 17
    assert min(played) > 2
    assert backstage == 0
