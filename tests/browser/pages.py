"""The demo's page in Chromium, used as a person uses it."""

import os
import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.wording import Text

PHONE = {"width": 360, "height": 640}
PATIENCE_MS = 90_000
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# SimCord publishes its page's state as `simcordPreview`.
_LAST_ACTION = "() => window.simcordPreview.lastAction"
_IDLE = """sequence => {
    const page = window.simcordPreview;
    return page?.ready && !page.pendingAction && (page.lastAction?.sequence ?? 0) > sequence;
}"""
_VIEWING = """member => {
    const page = window.simcordPreview;
    return page.ready && !page.pendingAction && page.viewerId === member;
}"""


def find_chromium():
    names = [os.environ.get("SANDGLASS_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@asynccontextmanager
async def chromium(path):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


class Page:
    def __init__(self, tab):
        self.tab = tab
        self.posts = tab.locator("#channel-message-list > article")
        self.form = tab.get_by_role("dialog")

    @classmethod
    async def open(cls, browser, address, **options):
        tab = await browser.new_page(**{"viewport": PHONE} | options)
        tab.set_default_timeout(PATIENCE_MS)
        await tab.goto(address)
        # The page's first action, its own, reports the size of the window.
        await tab.wait_for_function(_IDLE, arg=0)
        return cls(tab)

    async def _act(self, acting):
        """Returns once the bot has answered and the page shows it."""
        before = await self.tab.evaluate(_LAST_ACTION)
        await acting
        await self.tab.wait_for_function(_IDLE, arg=before["sequence"] if before else 0)
        action = await self.tab.evaluate(_LAST_ACTION)
        assert not action["rejected"], action
        assert action["settlement"] == "settled", action

    async def become(self, name):
        (member,) = await self.tab.locator("#viewer-picker").select_option(label=name)
        await self.tab.wait_for_function(_VIEWING, arg=member)

    async def view_as(self, member_id):
        await self.tab.locator("#viewer-picker").select_option(str(member_id), force=True)
        await self.tab.wait_for_function(_VIEWING, arg=str(member_id))

    async def catch_up(self):
        """With what was done in another tab."""
        await self._act(self.tab.locator("#refresh").click())

    def button(self, label):
        """The lowest one."""
        return self.posts.get_by_role("button", name=label, exact=True).last

    async def tap(self, label):
        await self._act(self.button(label).click())

    async def pick(self, placeholder, label):
        await self.posts.get_by_role("combobox").filter(has_text=placeholder).last.click()
        await self._act(self.tab.get_by_role("option", name=label).click())

    async def submit(self, **typed):
        """Fill the open form in. Choices go by the start of their label."""
        for name, value in typed.items():
            field = self.form.locator(f'.modal-field[data-custom-id="{name}"]')
            await field.wait_for()
            start = re.compile(f"^{re.escape(value)}")
            if await field.get_by_role("radio").count():
                await field.locator("label", has_text=start).click()
            elif await field.get_by_role("combobox").count():
                await field.get_by_role("combobox").click()
                await self.tab.get_by_role("option", name=start).click()
            else:
                await field.get_by_role("textbox").fill(value)
        await self._act(self.form.get_by_role("button", name="Submit").click())

    async def fill(self, label, /, **typed):
        await self.tap(label)
        await self.submit(**typed)

    async def latest(self):
        return Text(await self.posts.last.inner_text())

    async def text(self):
        return Text("\n".join(await self.posts.all_inner_texts()))
