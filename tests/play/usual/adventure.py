from bot.views.adventure.preview import shipped_dungeon, shipped_text
from tests.play.adventures import imported, previewed
from tests.play.usual.exploration import LABELS
from tests.play.usual.party import seat


async def the_ready_dungeon(stage, language):
    gm, label, text = stage.gm, LABELS[language], shipped_text(language).decode()
    await seat(stage, language)
    await previewed(gm, text)
    await previewed(gm, text)
    await gm.tap(label("adventure-preview.headings"))
    await imported(gm, text)
    _, porch, *rooms = (one.name for one in shipped_dungeon(language).adventure.places)
    for name in (*rooms, porch):
        await gm("place enter", name=name)
    for name in ("more", "read", "whisper"):
        await gm("place enter", name=porch)
        await gm.tap(label(f"place-button.{name}"))
    await stage.alice.tap(label("whispered.open"))
    await gm("place enter", name=rooms[0])
    await gm.tap(label("place-button.one"))
    await gm("place enter", name=rooms[0])
    await gm.tap(label("button-more"))


async def an_hour_from_the_notes(stage, language):
    await seat(stage, language)
    await imported(stage.gm, shipped_text(language).decode())
    await stage.gm("place enter", name=shipped_dungeon(language).adventure.places[2].name)
    await stage.gm("time set", hours=1)


SCENES = [the_ready_dungeon, an_hour_from_the_notes]
