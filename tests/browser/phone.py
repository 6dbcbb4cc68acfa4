"""A channel of the play tests, laid out by Chromium at a small phone's width."""

from typing import NamedTuple

from tests.browser.pages import PHONE, Page

WIDTH, HEIGHT = PHONE["width"], PHONE["height"]
_MEASURE = """posts => posts.map(post => ({
    text: post.innerText,
    height: Math.round(post.getBoundingClientRect().height),
    cut: [...post.querySelectorAll('button, button *, [role=combobox], [role=combobox] *')]
        .filter(one => one.innerText && !one.children.length)
        .filter(one => one.scrollWidth > one.clientWidth + 1 && one.clientWidth > 1
            || one.getBoundingClientRect().right > window.innerWidth)
        .map(one => one.innerText),
}))"""


class Laid(NamedTuple):
    text: str
    height: int
    cut: list
    """Labels that do not show whole."""


async def laid_out(browser, person, pictures=None):
    """The latest posts that they see. With `pictures`, a path's start, each is saved as well."""
    env = person.stage.env
    async with env.preview(person.channel, viewers=[person.member], layout="channel") as preview:
        viewport = {"width": WIDTH, "height": 2 * HEIGHT}
        page = await Page.open(browser, preview.url, viewport=viewport)
        measured = await page.posts.evaluate_all(_MEASURE)
        for at in range(len(measured) if pictures else 0):
            await page.posts.nth(at).screenshot(path=f"{pictures}-{at:02}.png")
        await page.tab.close()
    return [Laid(**one) for one in measured]
