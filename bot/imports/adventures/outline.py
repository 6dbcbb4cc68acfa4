"""An adventure's headings, each with the blocks under it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot.imports.markdown import Block, Shape
from bot.rules.adventure.keys import HEADINGS, WORDS, key_in
from bot.rules.caps import NAME
from bot.rules.typed.names import fold, tidy

_BELOW_ANY_HEADING = 7
_LONGEST_LABEL = 8
"""In words."""
_STATED = re.compile(
    rf"(?:({HEADINGS.pattern('place')})|{HEADINGS.pattern('section')}) ?: *(?=\S)", re.IGNORECASE
)
_AREA = re.compile(rf"{WORDS.pattern('area')} #?\w?[0-9]", re.IGNORECASE)
_NAMED_KEY = re.compile(r"\S+?(?:[.):]|\s[-–—])\s*[^\W\d_]")
_PATTERNS = {
    meaning: re.compile(rf"\b{HEADINGS.pattern(meaning)}(?!\w)")
    for meaning in ("complications", "trouble", "general", "key", "events")
}


def speaks_of(meaning: str, text: str) -> bool:
    return _PATTERNS[meaning].search(fold(text)) is not None


def labels(meaning: str, text: str) -> bool:
    """As a heading or a caption does, and not as a sentence."""
    return len(text.split()) <= _LONGEST_LABEL and speaks_of(meaning, text)


@dataclass(eq=False)
class Section:
    name: str = ""
    depth: int = 0
    parent: "Section | None" = None
    stated: bool = False
    """Its heading says `Place:` or `Section:`, so nothing about it is guessed."""
    is_place: bool = False
    """Even with no text."""
    blocks: list[Block] = field(default_factory=list)
    holds_complications: bool = False

    def ancestors(self) -> Iterator["Section"]:
        """From the nearest, and without the top of the file."""
        above = self.parent
        while above and above.parent:
            yield above
            above = above.parent


def outline(blocks: Iterable[Block]) -> list[Section]:
    """The first is the top of the file, which takes the name of a sole first-level heading."""
    blocks = list(blocks)
    headings = [one for one in blocks if _is_heading(one)]
    titles = [one for one in headings if one.depth == 1]
    title = titles[0] if len(titles) == 1 and titles[0] is headings[0] else None
    sections = [Section()]
    for block in blocks:
        last = sections[-1]
        if block is title and not (
            _STATED.match(block.text) or labels("complications", block.text)
        ):
            last.name = tidy(block.text)
        elif _is_heading(block):
            sections.append(_under(last, block.text, block.depth))
            sections[-1].blocks += _rest(block, len(block.text))
        elif length := _keyed_start(block, last):
            name = f"{block.marker}. " * bool(block.marker) + block.text[:length].rstrip(".:—– ")
            sections.append(_under(last, name, _BELOW_ANY_HEADING))
            sections[-1].blocks += _rest(block, length)
        else:
            last.blocks.append(block)
    return sections


def _is_heading(block: Block) -> bool:
    """One in a box belongs to a stat block or a sidebar."""
    return block.shape is Shape.HEADING and block.box is None and bool(block.text)


def _under(last: Section, heading: str, depth: int) -> Section:
    parent = last
    while parent.parent and parent.depth >= depth:
        parent = parent.parent
    name = tidy(heading)
    if stated := _STATED.match(name):
        return Section(name[stated.end() :], depth, parent, stated=True, is_place=bool(stated[1]))
    name = name.removesuffix(":").rstrip() or name
    listing = labels("complications", name) and not key_in(name)
    return Section(name, depth, parent, holds_complications=listing)


def _keyed_start(block: Block, last: Section) -> int:
    """The length of the `3. Crypt` or `Room 3` that stands for a heading at its start, if any."""
    around = last.parent if last.parent and last.depth == _BELOW_ANY_HEADING else last
    if block.box or around.stated or around.holds_complications:
        return 0
    lead = block.lead if block.bold else ""
    if block.shape is Shape.ITEM:
        listed = block.depth == 1 and labels("key", around.name) and not key_in(around.name)
        return len(lead) if listed and (block.marker or key_in(lead)) else 0
    if block.shape is not Shape.PARAGRAPH or block.depth:
        return 0
    start = lead or block.text.partition("\n")[0]
    if len(start) > NAME.most or not key_in(start):
        return 0
    if _AREA.match(start):
        return len(start) if lead or (_NAMED_KEY.search(start) and start[-1].isalnum()) else 0
    alone = len(lead) + 1 >= len(block.text)
    return len(lead) if _NAMED_KEY.match(lead) and (alone or not key_in(around.name)) else 0


def _rest(block: Block, after: int) -> list[Block]:
    text = block.text[after:].lstrip(".:—–- \n")
    rest = Block(Shape.PARAGRAPH, block.line, text, pictures=block.pictures)
    return [rest] if text or block.pictures else []
