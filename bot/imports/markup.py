"""Plain text from HTML and from Foundry's inline rolls and links."""

import re
from collections.abc import Sequence
from html.parser import HTMLParser

from bot.imports.remarks import excerpt
from bot.rules.typed.names import tidy
from bot.rules.typed.vocabulary import (
    CHARACTER_SKILLS,
    FIFTH_EDITION,
    SAVE_OF,
    TOOLS,
    Words,
    language_typed_in,
    spell,
)
from bot.rules.values import Language, Refusal, Term

_BLOCKS = {"p", "br", "div", "li", "ul", "ol", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_LABEL = r"(?:\{(?P<label>[^{}]{0,200}+)\})?"
_BODY = r"(?P<body>(?:[^\[\]]|\[[^\[\]]{0,40}\]){0,300}+)"
_ROLL = re.compile(rf"\[\[(?:/(?P<command>[a-zA-Z]{{1,20}}) ?)?{_BODY}\]\]{_LABEL}")
_LINK = re.compile(rf"(?P<kind>[@&][A-Za-z]{{1,20}})\[{_BODY}\]{_LABEL}")
_WITH_OPTIONS = ("&Reference", "&reference", "@Embed", "@embed")
_HOW_SHOWN = re.compile(r"(?:format|average|passive|extended|activity|rules)(?:=.*)?|long|short")
_FLAVOUR = re.compile(r"\[([^\[\]]*)\]")
_ID = re.compile(r"[A-Za-z0-9]{16}")
_UNNAMED = "…"
_SAMPLE = 2000
_ROLLS = Words("rolls")

SKILL_KEYS = dict(
    zip(
        "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur".split(),  # noqa: SIM905
        sorted(CHARACTER_SKILLS.terms),
        strict=True,
    )
)
TOOL_KEYS = {re.split(r"[' ]", tool)[0].lower(): tool for tool in TOOLS.terms} | {
    "thief": Term("Thieves' tools"),
    "navg": Term("Navigator's tools"),
    "disg": Term("Disguise kit"),
    "forg": Term("Forgery kit"),
    "herb": Term("Herbalism kit"),
    "pois": Term("Poisoner's kit"),
}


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
    text = without_enrichers(words.text + words.rawdata, inline_rolls=True)
    return "\n".join(filter(None, tidy(text, multiline=True).splitlines()))


def without_enrichers(text: str, *, inline_rolls: bool = False) -> str:
    """A bare `[[1d4]]` is one of Foundry's `inline_rolls`, but in Markdown it links to a note."""

    def roll_text(roll: re.Match[str]) -> str:
        if not (roll["command"] or inline_rolls):
            return roll[0]
        return roll["label"] or _command_text(roll["command"] or "", roll["body"], language)

    language = language_typed_in(_LINK.sub("", _ROLL.sub("", text[:_SAMPLE])), Language.EN)
    return _LINK.sub(lambda link: _link_text(link, language), _ROLL.sub(roll_text, text))


def has_unnamed_link(text: str) -> bool:
    """It points to a document of the Foundry world by its id alone."""
    return any(_link_text(link, Language.EN) == _UNNAMED for link in _LINK.finditer(text))


def _command_text(command: str, body: str, language: Language) -> str:
    body = body.partition("#")[0].strip()
    words = [word for word in body.split() if not _HOW_SHOWN.fullmatch(word)]
    values = [word.rpartition("=")[2].strip('"') for word in words]
    if command in ("save", "check", "skill", "tool", "concentration"):
        values = ["con", *values] if command == "concentration" else values
        return _check_text(values, language, save=command in ("save", "concentration"))
    if command in ("damage", "heal", "healing", "attack"):
        return " ".join(values)
    return _FLAVOUR.sub(r" \1", body) if command else body


def _check_text(values: Sequence[str], language: Language, *, save: bool) -> str:
    """`ability=con dc=12` as `DC 12 Constitution save`."""
    keys = [key for value in values for key in re.split("[/|]", value) if key]
    dc = [f"{_ROLLS.shown('dc', language).upper()} {key}" for key in keys if key.isdecimal()]
    terms = [
        SKILL_KEYS.get(key) or TOOL_KEYS.get(key) or FIFTH_EDITION.known(key) or Term(key.title())
        for key in keys
        if not key.isdecimal()
    ]
    named = [term for term in terms if term not in SAVE_OF] or terms
    shown = [spell(SAVE_OF.get(term, term) if save else term, language) for term in named]
    return " ".join([*dc[:1], "/".join(shown)]).strip()


def _link_text(link: re.Match[str], language: Language) -> str:
    """A link with no label shows its target's name, and the last part of the path is nearest."""
    if link["label"]:
        return link["label"]
    if link["kind"] == "@Check":
        parts = (part.rpartition(":") for part in link["body"].split("|"))
        wanted = [value for key, _, value in parts if key in ("", "type", "dc")]
        return _check_text([one for one in wanted if one != "basic"], language, save=False)
    if link["kind"] == "@Damage":
        return _FLAVOUR.sub(r" \1", link["body"])
    target = link["body"] if link["kind"] not in _WITH_OPTIONS else link["body"].partition(" ")[0]
    name = re.split(r"[.=]", target.partition("#")[0])[-1]
    return _UNNAMED if _ID.fullmatch(name) and not name.istitle() else name
