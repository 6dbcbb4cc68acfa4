"""A channel of the play tests, laid out by Chromium at a small phone's width."""

from typing import NamedTuple

from tests.browser.pages import PHONE, Page

HEIGHT = PHONE["height"]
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


async def laid_out(browser, people, pictures=None):
    """The latest posts that each sees. With `pictures`, a path's start, each is saved as well."""
    env, channel, found = people[0].stage.env, people[0].channel, []
    viewers = [one.member for one in people]
    async with env.preview(channel, viewers=viewers, layout="channel") as preview:
        page = await Page.open(browser, preview.url, viewport=PHONE | {"height": 2 * HEIGHT})
        for number, person in enumerate(people):
            if number:
                await page.view_as(person.id)
            found.append([Laid(**one) for one in await page.posts.evaluate_all(_MEASURE)])
            for at in range(len(found[-1]) if pictures else 0):
                await page.posts.nth(at).screenshot(path=f"{pictures}-{number}-{at:02}.png")
        await page.tab.close()
    return found
