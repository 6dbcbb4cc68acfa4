"""Bringing an adventure to a table, as a GM does."""

from tests.wording import label


async def previewed(gm, text):
    return await gm("adventure import", file=("notes.md", text.encode()))


async def imported(gm, text):
    (preview,) = (await previewed(gm, text)).posts
    return await gm.send_control(
        next(one for one in preview.buttons.values() if one.startswith("a.import")), preview
    )


async def exported(gm):
    return (await gm.download(await gm("adventure export"))).decode()


async def entered(gm, text, place):
    await imported(gm, text)
    return await gm("place enter", name=place)


def button(name, /, **variables):
    return label(f"place-button.{name}", **variables)
