"""Plain text from HTML and from Foundry's inline rolls and links."""

import re
from html.parser import HTMLParser

from bot.imports.remarks import excerpt
from bot.rules.typed.names import tidy
from bot.rules.values import Refusal

_BLOCKS = {"p", "br", "div", "li", "ul", "ol", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_LABEL = r"(?:\{(?P<label>[^{}]{0,200}+)\})?"
_ROLL = re.compile(
    r"\[\[(?:/[a-zA-Z]{1,20} ?)?(?P<body>(?:[^\[\]]|\[[^\[\]]{0,40}\]){0,200}+)\]\]" + _LABEL
)
_LINK = re.compile(r"(?P<kind>[@&][A-Za-z]{1,20})\[(?P<body>[^\[\]]{0,300}+)\]" + _LABEL)


class BrokenHtml(Refusal):
    text: str


class _Words(HTMLParser):
    text = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.text += "\n" if tag in _BLOCKS else " " if tag in ("td", "th") else ""

    def handle_endtag(self, tag: str) -> None:
        self.handle_starttag(tag, ())

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None:
            self.text += data


def plain_text(marked_up: str) -> str:
    words = _Words()
    # Closing the parser takes quadratic time over unfinished tags, so they are kept as text.
    try:
        words.feed(marked_up + "\n")
    except (AssertionError, ValueError):  # How it refuses `<![x` and a character of 5,000 digits.
        raise BrokenHtml(excerpt(marked_up)) from None
    text = words.text + words.rawdata
    text = _ROLL.sub(lambda roll: roll["label"] or roll["body"].partition("#")[0].strip(), text)
    text = _LINK.sub(_link_text, text)
    return "\n".join(filter(None, tidy(text, multiline=True).splitlines()))


def _link_text(link: re.Match[str]) -> str:
    """A link with no label shows its target's name, and the last part of the path is nearest."""
    target = link["body"].partition(" ")[0] if link["kind"].startswith("&") else link["body"]
    return link["label"] or re.split(r"[.=]", target)[-1]
