"""Takes the pictures in docs/images from the demo: `python -m tests.browser.screenshots`."""

import asyncio
import io
import random
import sys
from pathlib import Path

from PIL import Image, ImageOps

from bot.demo.serving import running_demo
from bot.rules.values import Language, Term
from bot.views.montage.plans import shipped_plans
from bot.views.wording import Say
from tests.browser.pages import PHONE, Page, chromium, find_chromium

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SEED = 1
MARGIN = 16
# As wide as a phone, and tall enough that no post needs scrolling.
VIEWPORT = PHONE | {"height": 4000}


async def photograph(page, name, language):
    """The latest post."""
    await page.tab.mouse.move(0, 0)
    await page.tab.evaluate("document.activeElement.blur()")
    picture = Image.open(io.BytesIO(await page.posts.last.screenshot(animations="disabled")))
    picture = ImageOps.expand(picture, (0, MARGIN), picture.getpixel((picture.width - 1, 0)))
    picture = picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    picture.save(IMAGES / f"{name}-{language}.png", optimize=True)


async def front_door(page, say):
    """A player's `/play` while the montage waits for them."""
    await page.become(say.plain("demo-scholar"))
    await page.tap(say.plain("button-play"))
    await photograph(page, "play", say.language)
    await page.become(say.plain("demo-gm"))


async def montage(page, say):
    words = say.plain
    challenges = shipped_plans(say.language)[0].challenges
    await page.tap(words("demo-montage.button"))
    turns = [
        ("demo-charmer", "presence", "Music", 0),
        ("demo-warrior", "might", "Lift", 1),
        ("demo-scout", "agility", "Navigate", 4),
    ]
    for player, characteristic, skill, challenge in turns:
        await page.become(words(player))
        await page.fill(
            words("move-test"),
            characteristic=words(f"characteristic-{characteristic}"),
            skill=say.term(Term(skill)),
            challenge=challenges[challenge].name,
        )
    await photograph(page, "montage", say.language)
    await page.become(words("demo-gm"))
    await page.tap(words("button-director"))
    await photograph(page, "screen", say.language)


async def time_pool(page, say):
    words = say.plain
    await page.tap(words("demo-time.button"))
    await page.become(words("demo-scout"))
    await page.fill(words("time-button-effect"), usual=say.term(Term("Torch")))
    await page.become(words("demo-gm"))
    for move in ("advance", "advance", "advance", "noisy"):
        await page.tap(words(f"pool-move-{move}"))
    await page.become(words("demo-scout"))
    await photograph(page, "time", say.language)


async def group_check(page, say):
    words = say.plain
    await page.become(words("demo-gm"))
    mode = words("button-mode-all")
    await page.fill(words("demo-check.button"), skill=say.term(Term("Stealth")), mode=mode, dc="12")
    await page.become(words("demo-scout"))
    await photograph(page, "check", say.language)


async def main(path):
    async with chromium(path) as browser:
        for language in Language:
            chance = random.Random(SEED)
            async with running_demo(language, dice=lambda n, c=chance: c.randint(1, n)) as address:
                page = await Page.open(browser, address, viewport=VIEWPORT, device_scale_factor=2)
                for game in (montage, front_door, time_pool, group_check):
                    await game(page, Say(language))
                await page.tab.close()


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    asyncio.run(main(find_chromium() or sys.exit("Install Chromium, or set SANDGLASS_CHROMIUM.")))
