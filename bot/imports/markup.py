"""Plain text from HTML and from Foundry's inline rolls and links."""

import html
import re

from bot.rules.typed.names import tidy

_BREAK = re.compile(r"</?(?:p|br|div|li|ul|ol|tr|h[1-6]|hr)\b[^<>]*+>", re.IGNORECASE)
_CELL = re.compile(r"</t[dh]>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z!][^<>]*+>")
_LABEL = r"(?:\{(?P<label>[^{}]{0,200}+)\})?"
_ROLL = re.compile(
    r"\[\[(?:/[a-zA-Z]{1,20} ?)?(?P<body>(?:[^\[\]]|\[[^\[\]]{0,40}\]){0,200}+)\]\]" + _LABEL
)
_LINK = re.compile(r"(?P<kind>[@&][A-Za-z]{1,20})\[(?P<body>[^\[\]]{0,300}+)\]" + _LABEL)
_ENTITY = re.compile(r"&#?\w{1,10};")


def plain_text(marked_up: str) -> str:
    text = _TAG.sub("", _CELL.sub(" ", _BREAK.sub("\n", marked_up)))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = _ROLL.sub(lambda roll: roll["label"] or roll["body"].partition("#")[0].strip(), text)
    text = _LINK.sub(_link_text, text)
    return "\n".join(filter(None, tidy(text, multiline=True).splitlines()))


def _link_text(link: re.Match[str]) -> str:
    """A link with no label shows its target's name, and the last part of the path is nearest."""
    target = link["body"].partition(" ")[0] if link["kind"].startswith("&") else link["body"]
    return link["label"] or re.split(r"[.=]", target)[-1]
