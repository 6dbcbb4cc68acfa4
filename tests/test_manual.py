import re

import pytest

from tests.manual import DOCS, PAGES


@pytest.mark.parametrize("name", PAGES)
async def test_a_page_that_is_made_from_the_code_is_current(name):
    written = (DOCS / name).read_text(encoding="utf-8")
    assert written == await PAGES[name](), "Run `python -m tests.manual`."


@pytest.mark.parametrize(
    "page", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name
)
def test_every_link_within_the_manual_leads_somewhere(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', text)
    assert [link for link in links if not (page.parent / link).exists()] == []
