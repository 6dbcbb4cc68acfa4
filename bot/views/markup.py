"""Text that is ready for Discord's Markdown. Users' text gets here only by being escaped."""

import re
from collections.abc import Iterable

from bot.rules.typed.names import NOBODY
from bot.rules.values import NO_MEMBER, UserId

_SPECIAL = re.compile(
    r"[\\*_~|`\[\]<]"
    r"|^[#>+-]|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )"  # Headings, quotes and lists.
    r"|:(?=//)"  # Inside a link, Discord would show the other backslashes.
    r"|@(?=everyone|here)|&(?=#?\w+;)",
    re.MULTILINE,
)


class Markup(str):
    __slots__ = ()


def escape(text: str) -> Markup:
    """The text, to be shown exactly as typed. Markup is left as it is."""
    if isinstance(text, Markup):
        return text
    return Markup(text if text.isalnum() else _SPECIAL.sub(lambda found: f"\\{found[0]}", text))


def join(separator: str, parts: Iterable[str | None]) -> Markup:
    """Escape the parts that are not markup yet, and leave out the empty ones."""
    return Markup(separator.join(map(escape, filter(None, parts))))


def dotted(*parts: str | None) -> Markup:
    return join(" · ", parts)


def bold(text: str) -> Markup:
    return Markup(f"**{escape(text)}**")


def struck(text: str) -> Markup:
    return Markup(f"~~{escape(text)}~~")


def small(text: str) -> Markup:
    return Markup(f"-# {escape(text)}")


def quoted(text: str) -> Markup:
    return Markup("\n".join(f"> {line}" for line in escape(text).splitlines()))


def passage(text: str) -> Markup:
    """A quote with a blank line after it, so that the next line is not read as its end."""
    return Markup(f"{quoted(text)}\n" if text else "")


def passages_in(markup: str) -> list[str]:
    """What each `passage` was made of."""
    quotes = re.findall(r"(?:^>.*\n?)+", markup, re.MULTILINE)
    return [re.sub(r"(?m)^> ?|\\(.)", r"\1", quote).rstrip("\n") for quote in quotes]


def mention(member: UserId) -> Markup:
    return Markup(NOBODY if member == NO_MEMBER else f"<@{member}>")


def channel_mention(channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>")


def signed(number: int) -> Markup:
    return Markup(f"−{-number}" if number < 0 else f"+{number}")


def figure(number: int) -> Markup:
    return Markup(str(number).replace("-", "−"))


def width(text: str) -> int:
    """Length in UTF-16 units, the larger of the ways in which Discord may count."""
    return len(text.encode("utf-16")) // 2 - 1  # Less the byte order mark.


def shortened(text: str, most: int) -> str:
    """For labels and options, which are plain text of a limited length."""
    if 2 * len(text) <= most or width(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"
