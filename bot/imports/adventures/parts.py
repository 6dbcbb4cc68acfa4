"""The blocks under one heading, as notes, passages, tables and tasks."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from bot.imports.adventures import lines
from bot.imports.adventures.outline import labels, speaks_of
from bot.imports.lists.tables import DiceTable, dice_tables, listed, rejoined
from bot.imports.markdown import Block, Box, Shape
from bot.imports.remarks import Remark, Remarks, excerpt
from bot.rules.adventure.importing import Jotting
from bot.rules.adventure.keys import HEADINGS, WORDS
from bot.rules.adventure.writeup import (
    PARAGRAPH,
    PICTURES,
    Note,
    Part,
    Passage,
    RandomTable,
    Stats,
    heading_note,
)
from bot.rules.exploration.state import EVENT_TEXT, Complication, PreparedEvent
from bot.rules.typed.names import fold, tidy
from bot.rules.values import Language

BULLET = "• "

_ARMOUR = re.compile(rf"(?im)^{WORDS.pattern('armour')}[ :.]*[0-9]")
_HEALTH = re.compile(rf"(?i)\b{WORDS.pattern('health')}[ :.]*[0-9]")
_STATS_APART = 3
_NO_TERMS = Jotting().terms
_BREAK = re.compile(r"(?s).*\S\n|.*[.!?…][\"”»)]* |.*\s")
_BLANK_LINES = re.compile(r"\n{3,}")
_AFTER_A_LEAD = " \n:.,;!?—–-)"


class ListNotInUse(Remark):
    """A place draws from one list, so its second is left in its notes."""

    line: int
    name: str


class NotOnTheClock(Remark):
    """Lines of a timeline that name no whole hour from the start."""

    heading: str
    count: int


def stat_block_at(blocks: Sequence[Block]) -> int | None:
    """Where a creature's armour class is followed by its hit points."""
    for at, block in enumerate(blocks):
        if _ARMOUR.search(block.text):
            near = blocks[at : at + _STATS_APART]
            if any(_HEALTH.search(one.text) for one in near):
                return at
    return None


def pieces(text: str) -> Iterator[str]:
    """Each within the length of a paragraph, and cut at a line or a sentence if it has one."""
    text, at = _BLANK_LINES.sub("\n\n", tidy(text, multiline=True)), 0
    while len(text) - at > PARAGRAPH.most:
        found = _BREAK.match(text, at + PARAGRAPH.most // 2, at + PARAGRAPH.most)
        end = found.end() if found else at + PARAGRAPH.most
        yield text[at:end].strip()
        at = end
    yield from filter(None, [text[at:].strip()])


def _plain(block: Block) -> str:
    if block.shape is Shape.TABLE:
        return "\n".join(_rows(block))
    return _marker(block) + block.text


def _marker(block: Block) -> str:
    if block.shape is not Shape.ITEM:
        return ""
    return f"{block.marker}. " if block.marker else BULLET


def _rows(table: Block) -> list[str]:
    """A number means nothing without its column's name, which then needs no row of its own."""
    header, *rows = table.rows
    numbers = {at for row in rows for at, one in enumerate(row) if one.rstrip("+").isdecimal()}
    named = (
        [f"{header[at]} {one}" if one and at in numbers else one for at, one in enumerate(row)]
        for row in rows
    )
    cells = [*([] if numbers else [header]), *named]
    return [line for row in cells if (line := tidy(" · ".join(filter(None, row))))]


class Text:
    """What is read of one place, or of the top of the file."""

    def __init__(self, remarks: Remarks) -> None:
        self.parts: list[Part] = []
        self.terms = _NO_TERMS
        self.events: list[PreparedEvent] = []
        self._remarks = remarks
        self._open_to_pictures = False

    def read(self, blocks: Sequence[Block], heading: str = "") -> None:
        if labels("events", heading):
            blocks = self._without_timeline(blocks, heading)
        for (box, _), group in groupby(blocks, lambda one: (one.box, one.box_line)):
            run = list(group)
            if box is None:
                self._unboxed(rejoined(run), heading)
            elif box is Box.VERBATIM:
                self.parts += (
                    one for block in run for one in _notes(block, block.text or _plain(block))
                )
            elif box is Box.STATS or stat_block_at(run) is not None:
                self.stats(run)
            elif _is_sidebar(run):
                self._unboxed(run, heading)
            else:
                text = "\n\n".join(filter(None, map(_plain, run)))
                self._passage(text, [one for block in run for one in block.pictures])

    def _without_timeline(self, blocks: Sequence[Block], heading: str) -> list[Block]:
        left, unread = list[Block](), 0
        for block in blocks:
            rows = block.text.split("\n")
            found = [lines.event_on_a_timeline(one, self._remarks) for one in rows]
            if all(found) and not block.pictures and len(block.text) <= EVENT_TEXT.most:
                self.events += filter(None, found)
                continue
            left.append(block)
            unread += block.shape is Shape.ITEM and not lines.event_line(rows[0])
        if unread:
            self._remarks.add(NotOnTheClock(excerpt(heading), unread))
        return left

    def stats(self, blocks: Sequence[Block]) -> None:
        self.parts += map(Stats, pieces("\n".join(map(_plain, blocks))))

    def complications(self, blocks: Sequence[Block], heading: str) -> bool:
        """From blocks that are said to hold some. False, with nothing read, if they hold none."""
        tables, unused = listed(blocks, heading, self._remarks)
        if tables:
            self.read(unused)
            self._draw_from(tables)
        return bool(tables)

    def _draw_from(self, tables: Sequence[DiceTable]) -> None:
        for table in tables:
            if self.terms.complications:
                self._remarks.add(ListNotInUse(table.line, excerpt(table.name) or "…"))
                self._random(table)
            else:
                self.terms = self.terms.but(complications=table.complications)

    def _random(self, table: DiceTable) -> None:
        self.parts += [heading_note(excerpt(table.name))] if table.name else []
        self.parts.append(RandomTable(table.complications))

    def _unboxed(self, blocks: Sequence[Block], heading: str) -> None:
        at, stats = 0, {at for at in range(len(blocks)) if _starts_stats(blocks, at)}
        while at < len(blocks):
            block = blocks[at]
            if at in stats:
                run = [block, *takewhile(_may_be_stats, _following(blocks, at))]
                self.stats(run)
                at += len(run)
            elif block.shape is Shape.TABLE:
                self._table(block, blocks[at - 1].text if at else "", heading)
                at += 1
            else:
                at += self._introduced(blocks, at) or self._paragraph(block)

    def _introduced(self, blocks: Sequence[Block], at: int) -> int:
        """A label and what it introduces. Gives the number of blocks that it took."""
        label, after = blocks[at], blocks[at + 1 : at + 2]
        if not after or label.shape is Shape.CODE:
            return 0
        if lines.passage_in(label.text) == "" and after[0].shape is Shape.PARAGRAPH:
            self._passage(after[0].text, after[0].pictures)
            return 2
        captions = (
            label.text.endswith(":") or label.lead == label.text or label.shape is Shape.HEADING
        )
        if not (captions and labels("complications", label.text)):
            return 0
        depth = label.depth if label.shape is Shape.ITEM else 0
        items = takewhile(
            lambda one: one.shape is not Shape.HEADING and one.depth > depth, _following(blocks, at)
        )
        run = (
            after
            if after[0].shape is Shape.TABLE
            else [one.but(depth=one.depth - depth) for one in items]
        )
        stated = run and run[0].rows and _is_stated_table(run[0])
        return 1 + len(run) if run and not stated and self.complications(run, label.text) else 0

    def _table(self, block: Block, caption: str, heading: str) -> None:
        header, *rows = block.rows
        if len(header) == 2 and lines.is_hour_column(header[0]):
            for hour, text in rows:
                line = f"{WORDS.shown('hour', Language.EN)} {hour}: {text}"
                self._paragraph(Block(Shape.PARAGRAPH, block.line, line))
            return
        tables = dice_tables(block, caption or heading, self._remarks)
        said = [*header, heading, caption[-EVENT_TEXT.most :]]
        trouble = any(speaks_of("complications", one) for one in said) or any(
            labels("trouble", one) for one in said
        )
        if tables and trouble and not _is_stated_table(block):
            self._draw_from(tables)
        elif tables:
            for table in tables:
                name = table.name if len(tables) > 1 else header[-1]
                self._random(table.but(name="" if _is_stated_table(block) else name))
        else:
            self.parts += (Note(one) for row in _rows(block) for one in pieces(row))

    def _paragraph(self, block: Block) -> int:
        passage = lines.passage_in(block.text)
        if block.shape is Shape.CODE:
            self.stats([block])
        elif block.shape is Shape.HEADING:
            self.parts += [heading_note(excerpt(block.text))] if block.text else []
        elif passage or _is_in_italics(block):
            self._passage(passage or block.text, block.pictures)
            return 1
        else:
            self._note(block)
        self._pictures(block.pictures)
        return 1

    def _note(self, block: Block) -> None:
        kept, tasks = list[str](), list[Part]()
        for line in block.text.split("\n"):
            try:
                kept += self._unused_of(line, tasks)
            except lines.Unreadable:
                self._remarks.add(lines.kept_as_note(block.line, line))
                kept.append(line)
        self.parts += (*tasks, *_notes(block, "\n".join(kept).strip()))

    def _unused_of(self, line: str, tasks: list[Part]) -> list[str]:
        if terms := lines.with_term(self.terms, line):
            self.terms = terms
            return []
        if event := lines.event_in(line, self._remarks):
            self.events.append(event)
            return [] if line.endswith(event.event.text) else [line]
        if task := lines.task_in(line):
            tasks.append(task[0])
            return [task[1]] if task[1] else []
        return [line]

    def _passage(self, text: str, pictures: Sequence[str]) -> None:
        text, aside = lines.aloud_and_aside(text)
        last = self.parts[-1] if self.parts and self._open_to_pictures else None
        if isinstance(last, Passage) and not last.text and text:
            pictures = [*last.pictures, *pictures]
            self.parts.pop()
        self.parts += map(Passage, pieces(text))
        self._pictures(pictures, alone=not text)
        self.parts += map(Note, pieces(aside))
        self._open_to_pictures = False

    def _pictures(self, pictures: Sequence[str], *, alone: bool = False) -> None:
        """With the passage that they follow, or else with one that comes straight after them."""
        for picture in pictures:
            last = None if alone or not self.parts else self.parts[-1]
            if isinstance(last, Passage) and len(last.pictures) < PICTURES.most:
                self.parts[-1] = last.but(pictures=(*last.pictures, picture))
            else:
                self.parts.append(Passage(pictures=(picture,)))
                self._open_to_pictures, alone = True, False

    @property
    def is_blank(self) -> bool:
        return not self.parts and self.terms == _NO_TERMS

    @property
    def listed(self) -> tuple[Complication, ...]:
        return self.terms.complications


def _notes(block: Block, text: str) -> Iterator[Note]:
    """Of what is left of the block's text."""
    lead = len(_marker(block) + block.lead) if block.bold and text.startswith(block.lead) else 0
    for piece in pieces(_marker(block) + text) if text else ():
        clean = lead <= len(piece) and piece[lead : lead + 1] in _AFTER_A_LEAD
        yield Note(piece, lead if clean else 0)
        lead = 0


def _is_sidebar(box: Sequence[Block]) -> bool:
    """A callout is one, unless its title says to read it aloud."""
    aside = box[0].box is Box.ASIDE and lines.passage_in(box[0].text) is None
    return aside or any(one.shape in (Shape.TABLE, Shape.HEADING) for one in box)


def _is_in_italics(block: Block) -> bool:
    """And is no label for what follows."""
    whole = block.lead == block.text and not block.bold and block.box is not Box.ASIDE
    return whole and block.text[-1:] not in ("", ":")


def _following(blocks: Sequence[Block], at: int) -> Iterator[Block]:
    return (blocks[later] for later in range(at + 1, len(blocks)))


def _starts_stats(blocks: Sequence[Block], at: int) -> bool:
    found = _ARMOUR.match(blocks[at].text) and blocks[at].shape is not Shape.CODE
    return bool(found) and stat_block_at(blocks[at : at + _STATS_APART]) == 0


def _may_be_stats(block: Block) -> bool:
    return bool(block.lead) or block.shape is not Shape.PARAGRAPH or bool(_HEALTH.match(block.text))


def _is_stated_table(block: Block) -> bool:
    return any(fold(one) in HEADINGS["table"] for one in block.rows[0])
