"""The usual boards, and every page of the screen and of `/play`, each on one phone's screen.

With SANDGLASS_PICTURES naming a folder, each post's picture is saved there to be looked at.
"""

import os

import pytest

from bot.rules.values import Language
from tests.browser.phone import HEIGHT, laid_out
from tests.play.stage import staged
from tests.play.usual import SCENES

PAGE_TURNS = ("screen:", "play.own:")
PICTURES = os.environ.get("SANDGLASS_PICTURES")


def room_for(post):
    """A place's page is the GM's own text, which is read by scrolling."""
    return HEIGHT * 1.5 if "\n📍 " in post.text and "+10" in post.text else HEIGHT


async def open_every_page(person):
    """Each in a message of its own, since a tap would put the next in its place."""
    paths, seen = [()], set()
    for path in paths:
        (page,) = (await person("play")).posts
        for label in path:
            (page,) = (await person.tap(label, page)).posts
        for label in page.enabled_buttons:
            if (control := page.buttons[label]).startswith(PAGE_TURNS) and control not in seen:
                seen.add(control)
                paths.append((*path, label))
    return len(paths)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("scene", SCENES, ids=lambda one: one.__name__)
async def test_all_that_a_usual_table_shows_fits_a_phone(browser, database_url, scene, language):
    async with staged(database_url) as stage:
        stage.dice.free(3)
        await stage.gm("table settings", language=str(language))
        await scene(stage, language)
        people = [stage.gm, stage.alice]
        opened = [await open_every_page(person) for person in people]
        pictures = PICTURES and f"{PICTURES}/{scene.__name__}-{language}"
        for pages, posts in zip(opened, await laid_out(browser, people, pictures), strict=True):
            assert sum("Only you can see this" in one.text for one in posts) >= pages > 1
            assert [(one.height, one.text) for one in posts if one.height > room_for(one)] == []
            assert [label for one in posts for label in one.cut] == []
