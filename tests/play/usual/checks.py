from tests.play.usual.party import NAMES, seat
from tests.wording import Catalogue


async def no_check_yet(stage, language):
    await seat(stage, language)
    await stage.alice("roll", dice="Athletics")


async def a_group_check(stage, language):
    first, second, *_ = NAMES[language]
    await seat(stage, language)
    await stage.gm(
        "check group", skill="Stealth", dc=13, disadvantage=second, bonuses=f"{first} +1d4"
    )
    await stage.bob("check roll")
    await stage.gm("check group", skill="Dex save", dc=14, advantage=first)
    await stage.gm("check group", skill="Athletics", dc=12, who=first)
    for player in stage.players[1:3]:
        await player("check roll")
    words = Catalogue(language)
    await stage.gm.tap(words.label("button-screen"))
    await stage.gm.tap(words.label("button-roll-for"))
    await stage.gm.tap(first)
    await stage.dave("check roll")


async def much_waits(stage, language):
    words = Catalogue(language)
    await seat(stage, language)
    await stage.gm("check group", skill="Insight", mode="half", dc=13, blind=True)
    for player in stage.players:
        await player("check roll")
    await stage.gm.tap(words.label("button-see-blind"))
    await stage.gm("check group", skill="Perception", dc=15)
    await stage.gm("check group", skill="Athletics", dc=12, who=NAMES[language][0])
    await stage.gm.tap(words.label("button-screen"))
    await stage.gm.tap(words.label("button-roll-for.group"))
    await stage.gm("check group", skill="Perception", dc=15)
    await stage.bob("check ask", tool="Thieves' tools")
    await stage.gm("check passive", skill="Perception", dc=12)


async def a_group_test(stage, language):
    words = Catalogue(language)
    await seat(stage, language)
    await stage.gm("check test", characteristic="might", difficulty="medium")
    for player in stage.players[:3]:
        await player("check roll", skill="Climb", edges=1)
    await stage.gm.tap(words.label("button-check-gm"))
    await stage.gm.tap(words.label("button-roll-for"))


async def a_failed_group_test(stage, language):
    await seat(stage, language)
    await stage.gm("check test", characteristic="might", difficulty="hard")
    stage.dice.next(*[2, 3] * 4)
    for player in stage.players:
        await player("check roll", skill="Climb")
    await stage.gm.tap(Catalogue(language).label("button-check-swap"))
    await stage.bob("roll", dice="Might + Climb")


SCENES = [no_check_yet, a_group_check, much_waits, a_group_test, a_failed_group_test]
