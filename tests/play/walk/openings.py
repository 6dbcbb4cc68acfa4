"""Where a night begins. Chance alone would take very long to get to some of these."""

from bot.rules.typed.vocabulary import HERO_FEATURES
from tests.play import campaign
from tests.play.usual import adventure, checks, exploration, montage
from tests.play.usual.party import seat
from tests.play.walk.entries import HEIST
from tests.wording import Catalogue


async def an_empty_channel(stage, language):
    pass


async def all_three_games(stage, language):
    await campaign.begin(stage)
    await stage.gm("table settings", language=language)


async def heroes_with_every_feature(stage, language):
    gm, words = stage.gm, Catalogue(language)
    await gm("table settings", language=language)
    await seat(stage, language)
    await gm("ledger set", hero_tokens=9)
    for player in stage.players:
        await player("party hero", features=", ".join(HERO_FEATURES.terms))
    await gm("plan import", file=("heist.md", HEIST.encode()))
    await gm("montage start", plan="Heist", test_difficulty="medium")
    for player in stage.players:
        await player("montage test", characteristic="might", challenge="Wall", dice=8)
    await gm("check test", characteristic="might", difficulty="hard")
    await gm("play")
    await gm.send_control("screen:montage:1", gm.sees()[-1])
    await gm.pick(words.label("menu-correct"), "1.")


def _in_the_language(scene):
    async def opening(stage, language):
        await stage.gm("table settings", language=language)
        await scene(stage, language)

    return opening


_USUAL = [*adventure.SCENES, *checks.SCENES, *exploration.SCENES, *montage.SCENES]
OPENINGS = [all_three_games]
for at, scene in enumerate(map(_in_the_language, _USUAL)):
    OPENINGS += [scene, *[[an_empty_channel], [heroes_with_every_feature], [], []][at % 4]]
