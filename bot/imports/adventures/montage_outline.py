"""Which of a file's sections are montages, by their headings and the shape of their challenges."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.imports.adventures.montage_words import LABELS, folded, label_of
from bot.imports.markdown import Block, Box, Shape
from bot.rules.caps import NOTE
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import CHARACTERISTICS, spellings_of

PARTS = ("scene", "challenges", "twists", "outcomes", "notes", "special")
OUTCOMES = ("total-success", "partial-success", "total-failure")

_MONTAGE = LABELS.pattern("montage")
_DASH = r" ?(?:[:.–—]|- ) ?"
_NAMED_FIRST = re.compile(
    rf"(?:[^\w(]*|[0-9]{{1,3}}\w?[.)] ){_MONTAGE}(?: [0-9]{{1,2}})?(?:{_DASH}|$| (?=[«“\"]))"
)
_NAMED_LAST = re.compile(rf"(?: \(((?:\w+ )?){_MONTAGE}(?:, ?(\w+))?\)|{_DASH}{_MONTAGE})$")
_MENTIONED = re.compile(rf"(?<!\w){_MONTAGE}(?!\w)")
_NUMBERED = re.compile(
    rf"({LABELS.pattern('phase', 'twist', 'challenge')})(?: [0-9]{{1,2}}(?:{_DASH}|$)|{_DASH}|$)"
)
_SUGGESTS = re.compile(rf"{LABELS.pattern('characteristics')}$")
_CHARACTERISTICS = {fold(word) for one in CHARACTERISTICS.terms for word in spellings_of(one)}
_AFTER_A_COLON = re.compile(r": ?(?=([^\W\d_]{3,12})(?!\w))")
_TERM = re.compile(rf"{LABELS.pattern('success limit', 'failure limit')}\W{{1,3}}[0-9]")
_BOLD_DEPTH = 7
_LABEL_REACH = 50


class Naming(IntEnum):
    NONE = 0
    MENTIONED = 1
    NAMED = 2


@dataclass
class Heading:
    at: int
    """Its block. It is -1 for what stands before the first heading."""
    depth: int
    text: str = ""
    part: str = ""
    """What part of a montage it would be."""
    naming: Naming = Naming.NONE
    end: int = 0
    """Of its own text."""
    shaped: int = 0
    """How many challenges in that text suggest a characteristic, as the book's do."""
    listed: bool = False
    """They have names of their own, so the heading is not theirs."""
    terms: bool = False
    """It has a limit, an outcome or a `ds-montage` block."""
    items: int = 0


def is_fence(block: Block) -> bool:
    return block.shape is Shape.CODE and block.marker.lower() == "ds-montage"


def is_named(block: Block) -> bool:
    return bool(block.lead) and not label_of(block.lead)


def is_shaped(block: Block) -> bool:
    """Asked of every block of a file, so it folds only the words around each colon."""
    text = block.text
    colons = (
        one.start() for one in _AFTER_A_COLON.finditer(text) if fold(one[1]) in _CHARACTERISTICS
    )
    return any(_SUGGESTS.search(fold(text[max(0, at - _LABEL_REACH) : at])) for at in colons)


def title_of(heading: str) -> str:
    """Without the word that calls it a montage, but with a difficulty that stood beside it."""
    words = folded(heading)
    if first := _NAMED_FIRST.match(words):
        rest = heading[first.end() :]
        return rest[1:-1] if re.fullmatch(r"«[^«»]*»|“[^“”]*”|\"[^\"]*\"", rest) else rest
    if last := _NAMED_LAST.search(words):
        beside = (last[1] or last[2] or "").strip()
        return heading[: last.start()] + (f" ({beside})" if beside else "")
    return heading


def name_in(heading: str) -> str:
    """`Phase 2: The vault` is `The vault`, and `Phase 2` has no other name."""
    numbered = _NUMBERED.match(folded(heading))
    return (heading[numbered.end() :] if numbered else "") or heading


def heading_of(block: Block, at: int) -> Heading | None:
    """A line in bold is one too, below every other, unless it is a challenge's name in a list."""
    alone = block.bold and block.lead == block.text and block.shape is Shape.PARAGRAPH
    if block.box or not (block.shape is Shape.HEADING or (alone and not block.depth)):
        return None
    text = block.text[: NOTE.most]
    words, label = folded(text), label_of(text)
    if alone and not label and _TERM.match(words):
        return None
    numbered = _NUMBERED.match(words)
    part = label if label in (*PARTS, *OUTCOMES) else label_of(numbered[1]) if numbered else ""
    part = "twists" if label == "twist" else part
    naming = Naming.NONE
    if not part and _MENTIONED.search(words):
        named = _NAMED_FIRST.match(words) or _NAMED_LAST.search(words)
        naming = Naming.NAMED if named else Naming.MENTIONED
    depth = _BOLD_DEPTH + (not naming) * (1 + (not part)) if alone else block.depth
    return Heading(at, depth, text.rstrip(":") if alone else text, part, naming)


def _outline(blocks: Sequence[Block]) -> list[Heading]:
    headings = [Heading(-1, _BOLD_DEPTH)]
    for at, block in enumerate(blocks):
        if heading := heading_of(block, at):
            headings.append(heading)
        elif block.box is not Box.STATS:
            _note(headings[-1], block)
        headings[-1].end = at + 1
    for one in headings:
        if one.shaped == 1 and not (one.listed or one.part or one.naming) and one.at >= 0:
            one.part = "challenge"
    return headings


def _note(heading: Heading, block: Block) -> None:
    item = block.shape is Shape.ITEM
    opening, colon, _ = block.text[:_LABEL_REACH].partition(":")
    label = label_of(opening) if colon else ""
    if label in (*OUTCOMES, "success limit", "failure limit") or is_fence(block):
        heading.terms = True
    if block.shape is not Shape.CODE and is_shaped(block):
        heading.shaped += 1
        heading.listed |= is_named(block) or (item and (heading.items > 0 or not label))
    heading.items += item and is_named(block)


def montage_sections(blocks: Sequence[Block]) -> Iterator[list[Heading]]:
    """Each montage's own heading, and those of its parts."""
    headings, at = _outline(blocks), 0
    while at < len(headings):
        part = headings[at].part
        family = _family(headings, at) if part in ("", "scene", "challenges") else []
        if found := bool(family) and _is_a_montage(family):
            yield family
        # Parts that are no montage together are none by themselves.
        at += max(1, len(family)) if found or part else 1


def _family(headings: Sequence[Heading], start: int) -> list[Heading]:
    """Some files write the parts at the level of the title. Only a named one has other headings."""
    head = headings[start]
    following = headings[start + 1 : start + 2]
    opening = next((one.part for one in following if one.depth == head.depth), "")
    bare = not (head.shaped or head.terms or head.items)
    flat = head.part in ("scene", "challenges") or (
        bare and opening in (("scene", "challenges") if head.naming else ("scene",))
    )
    end, within = start + 1, 0
    for at in range(start + 1, len(headings)):
        one = headings[at]
        if one.naming is Naming.NAMED or one.depth < head.depth + (not (flat and one.part)):
            break
        if not 0 < within < one.depth:
            within = one.depth if one.part in ("challenges", "twists", "outcomes") else 0
        if within or one.part or (head.naming and one.shaped):
            end = at + 1
        elif head.naming is not Naming.NAMED:
            break
    return [*headings[start:end]]


def _is_a_montage(family: Sequence[Heading]) -> bool:
    head = family[0]
    shaped = sum(one.shaped for one in family)
    terms = any(one.terms or one.part in OUTCOMES for one in family)
    listed = any(one.part == "challenges" for one in family)
    items = any(one.items for one in family)
    if head.naming is Naming.NAMED:
        titled = title_of(head.text) and family[-1].end > head.at + 1
        return bool(titled or shaped or terms or listed or items)
    if head.naming is Naming.MENTIONED:
        return bool(shaped or listed or (terms and items))
    return shaped > 1 or (shaped > 0 and (terms or listed)) or (listed and terms)
