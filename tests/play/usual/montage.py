from bot.imports.adventures.plans import read_plan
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


PUBLISHED = {
    "en": """\
## Montage: The Night Ferry
> The last ferry is adrift, and the weir is a mile downstream.
### Phase 1: On the bank
The ferryman is in the inn, and will not say why he left the boat.
- **Find a boat:** Every skiff is chained up for the night. *Skills:* Search, Pick Lock.
  *Special:* A hero loses a Recovery if they incur a consequence. A dog wakes on a failure.
- **Wake the ferryman:** He sleeps like a stone. *Skills:* Persuade, Intimidate.
- **Launch (after Find a boat):** The slipway is all ice.
### Phase 2: On the water
- **Throw a line:** The deck is pitching.
- **Calm the horses:** Two of them are aboard.
### Twists
At the end of the first round, pick one. Dealing with it earns a success, and otherwise a failure.
- **Fog:** A white wall rolls up the river, and the ferry's lantern goes out. *Skills:* Navigate.
- **Bailiffs:** Three riders want to know whose boat that is.
""",
    "ru": """\
## Монтаж: Ночной паром
> Последний паром сорвало с привязи, а до плотины всего верста.
### Этап 1: На берегу
Паромщик сидит в трактире и не говорит, почему бросил паром.
- **Найти лодку:** Все лодки на ночь посажены на цепь. *Навыки:* Поиск, Взлом замков.
  *Особое:* При последствиях герой теряет Восстановление. При провале просыпается хозяйский пёс.
- **Разбудить паромщика:** Он спит как убитый. *Навыки:* Убеждение, Запугивание.
- **Спустить лодку (после «Найти лодку»):** Сходни обледенели.
### Этап 2: На воде
- **Бросить канат:** Палубу сильно качает.
- **Успокоить коней:** На борту их двое.
### Повороты
В конце первого раунда выберите один. Если герои справятся, это успех, а если нет, то провал.
- **Туман:** По реке идёт белая стена, и фонарь на пароме гаснет. *Навыки:* Навигация.
- **Стража:** Трое всадников хотят знать, чья это лодка.
""",
}


async def _published(stage, language):
    await seat(stage, language)
    gm, label, data = stage.gm, Catalogue(language).label, PUBLISHED[language].encode()
    plan = read_plan(data).plan
    await gm("table gm")
    await gm("plan list")
    await gm.fill(label("button-import"), file=("ferry.md", data))
    await gm.tap(label("button-start-plan"))
    return plan, label


async def a_published_montage_with_a_ruling_to_make(stage, language):
    plan, label = await _published(stage, language)
    gm, first = stage.gm, plan.challenges[0].name
    await stage.alice("montage test", characteristic="might", challenge=first, dice=3)
    await gm("play")
    await gm.tap(label("difficulty-hard"))
    await gm.tap(label("montage-button-swap"))
    await stage.bob("montage test", characteristic="might", challenge=first)
    await gm("plan list")
    await gm.pick(label("menu-plans"), plan.title)
    await gm("plan list")
    await gm.pick(label("menu-plans"), plan.title)
    await gm.tap(label("button-challenges"))
    await gm("plan list")
    await gm.pick(label("menu-plans"), plan.title)
    await gm.tap(label("button-challenges"))
    await gm.pick(label("menu-challenge"), first)


async def a_published_montage_with_a_twist_due(stage, language):
    await _published(stage, language)
    for player in stage.players:
        await player("montage pass")


SCENES = [
    a_published_montage_with_a_ruling_to_make,
    a_published_montage_with_a_twist_due,
    a_montage_about_to_end_early,
    a_gathering_montage,
    a_fresh_montage,
    a_montage_in_mid_play,
    a_montage_with_a_ruling_to_make,
    a_paused_montage,
    an_ended_montage,
]
