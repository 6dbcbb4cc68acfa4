from bot.views.montage.plans import shipped_plans
from tests.play.usual.party import NAMES, seat
from tests.wording import Catalogue

DEEDS = {
    "en": ["I ring the chapel bell", "I wedge a cart into the breach"],
    "ru": ["Бью в колокол на часовне", "Закрываю пролом телегой"],
}


async def _started(stage, language):
    await seat(stage, language)
    plan, label = shipped_plans(language)[0], Catalogue(language).label
    await stage.gm("play")
    await stage.gm.pick(label("menu-plans"), plan.title)
    await stage.gm.tap(label("button-start-plan"))
    return plan, label


async def a_gathering_montage(stage, language):
    plan, label = shipped_plans(language)[0], Catalogue(language).label
    await stage.gm("montage start", plan=plan.title)
    for player in stage.players:
        await player.tap(label("button-join"))


async def a_fresh_montage(stage, language):
    plan, label = await _started(stage, language)
    await stage.alice.tap(label("montage-button-details"))
    await stage.gm("plan list")
    await stage.gm.pick(label("menu-plans"), plan.title)


async def a_montage_in_mid_play(stage, language):
    plan, label = await _started(stage, language)
    await stage.carol.tap(label("move-pass"))
    stage.dice.next(3, 2)
    await stage.alice(
        "montage test",
        characteristic="might",
        skill="Lift",
        challenge=plan.challenges[1].name,
        description=DEEDS[language][1],
    )
    await stage.gm.tap(label("montage-button-swap"))
    await stage.gm("play")
    await stage.gm.tap(label("button-more"))
    await stage.gm.pick(label("menu-correct"), "2.")


async def a_montage_with_a_ruling_to_make(stage, language):
    await _started(stage, language)
    await stage.alice(
        "montage assist", ally=NAMES[language][3], characteristic="might", skill="Lift"
    )
    await stage.carol("montage test", characteristic="reason")
    await stage.bob(
        "montage test", characteristic="might", skill="Climb", description=DEEDS[language][0]
    )


async def a_paused_montage(stage, language):
    plan, label = await _started(stage, language)
    await stage.bob(
        "montage test", characteristic="might", challenge=plan.challenges[2].name, dice=12
    )
    await stage.gm.tap(label("order-pause"))


async def an_ended_montage(stage, language):
    plan, _ = await _started(stage, language)
    for player in [*stage.players, stage.alice]:
        await player(
            "montage test", characteristic="might", challenge=plan.challenges[4].name, dice=13
        )


async def a_montage_about_to_end_early(stage, language):
    _, label = await _started(stage, language)
    await stage.gm.tap(label("button-more"))
    await stage.gm.tap(label("order-end"))


SCENES = [
    a_montage_about_to_end_early,
    a_gathering_montage,
    a_fresh_montage,
    a_montage_in_mid_play,
    a_montage_with_a_ruling_to_make,
    a_paused_montage,
    an_ended_montage,
]
