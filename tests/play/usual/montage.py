from bot.views.montage.plans import shipped_plans
from tests.play.usual.party import seat


async def a_montage(stage, language):
    await seat(stage, language)
    plan = shipped_plans(language)[0]
    await stage.gm("montage start", plan=plan.title)
    await stage.bob("montage test", characteristic="might", challenge=plan.challenges[0].name)


SCENES = [a_montage]
