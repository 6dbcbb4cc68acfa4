from tests.play.usual.party import seat
from tests.wording import english, russian

WORDS = {
    "en": {
        "place": "The Flooded Crypt",
        "tasks": ["checks the book for traps", "forces the strongbox", "searches the shelves"],
        "work": "The ancient lock",
        "deadline": "The rite ends",
        "event": "A patrol of three goblins comes down the stairs",
        "complications": [
            "Bats pour out of a crack and put out every open flame",
            "A goblin patrol comes round the corner",
            "The ceiling groans, and rubble blocks the way back",
            "A pack strap snaps",
            "Cold water rises to the knees",
            "Something follows the party",
        ],
    },
    "ru": {
        "place": "Затопленный склеп",
        "tasks": ["ищет ловушки на книге", "взламывает сундук", "обыскивает полки"],
        "work": "Древний замок",
        "deadline": "Обряд завершится",
        "event": "По лестнице спускается патруль из трёх гоблинов",
        "complications": [
            "Из щели вылетают летучие мыши и гасят весь открытый огонь",
            "Из-за угла выходит патруль гоблинов",
            "Свод трещит, и обратный путь засыпает камнями",
            "Рвётся лямка рюкзака",
            "Холодная вода поднимается до колен",
            "За партией кто-то крадётся",
        ],
    },
}
LABELS = {"en": english.label, "ru": russian.label}


async def a_fresh_pool(stage, language):
    await seat(stage, language)
    await stage.gm("time show")


async def _prepared(stage, language):
    gm, words = stage.gm, WORDS[language]
    await seat(stage, language)
    await gm("complication add", text="; ".join(words["complications"]))
    await gm("place set", name=words["place"], die="d6")
    await gm("place enter", name=words["place"])
    await gm("time set", tokens=2, hours=1, clock="14:20")
    await gm("time event", hour=3, text=words["event"])
    await gm("time event", hour=5, text=words["deadline"], deadline=True)
    await stage.bob("effect add", name="Torch")


async def a_turn_with_checks(stage, language):
    gm, label = stage.gm, LABELS[language]
    await _prepared(stage, language)
    for player, what in zip(stage.players, WORDS[language]["tasks"], strict=False):
        await player.fill(label("time-button-task"), what=what)
    await stage.dave.tap(label("time-button-wait"))
    await gm.tap(label("time-button-gm"))
    opened = await gm.tap(label("time-button-checks"))
    checks = ("Investigation 13", "Athletics 15")
    await gm.submit(opened, **dict(zip(opened.fields, checks, strict=False)))
    await stage.bob.tap(label("button-check-roll"))


async def a_turn_told_with_a_complication(stage, language):
    label = LABELS[language]
    await a_turn_with_checks(stage, language)
    await stage.alice.tap(label("button-check-roll"))
    stage.dice.next(4, 1, 3, 1)
    await stage.gm.tap(label("pool-move-noisy"))


async def a_stopped_activity(stage, language):
    await _prepared(stage, language)
    stage.dice.next(1, 2, 3, 4, 5, 6, 1)
    await stage.gm("time spend", duration="2h", stop_early=True)


async def the_pools_cards(stage, language):
    gm, label, words = stage.gm, LABELS[language], WORDS[language]
    await _prepared(stage, language)
    await gm("task extended", name=words["work"], actions=3, skill="Athletics", dc=15)
    await stage.alice("task work", name=words["work"])
    await stage.alice.tap(label("time-button-work"))
    paths = [
        ["time-card.places"],
        ["time-card.complications"],
        ["time-card.complications", "time-card.draw"],
        ["time-card.players"],
        ["time-card.reset"],
        ["time-listing.effects"],
        ["time-listing.events"],
        ["time-button-extended"],
    ]
    for path in paths:
        (page,) = (await gm("play")).posts
        for key in ("button-more", *path):
            (page,) = (await gm.tap(label(key), page)).posts


SCENES = [
    a_fresh_pool,
    a_turn_with_checks,
    a_turn_told_with_a_complication,
    a_stopped_activity,
    the_pools_cards,
]
