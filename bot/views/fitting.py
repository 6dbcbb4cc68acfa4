"""Making any message fit Discord's characters and components, with nothing dropped unsaid."""

from collections.abc import Sequence

from bot.views.layout import Block, File, Menu, Message, Panel
from bot.views.markup import Markup, shortened, width
from bot.views.wording import Say

MESSAGE_TEXT = 4000
PANEL_TEXT = 3600
MOST_PARTS = 5
MOST_COMPONENTS = 40


def fit(message: Message, say: Say, *, private: bool) -> list[Message]:
    """One message, or several of which the last has the panel, or the end of it.

    What even those cannot hold is in an attached file if the answer is private, else in the log.
    """
    return [one for part in _by_text(message, say, private=private) for one in _by_count(part)]


def _by_text(message: Message, say: Say, *, private: bool) -> list[Message]:
    if _size([*message.lines, *(message.panel.blocks if message.panel else ())]) <= PANEL_TEXT:
        return [message]
    if message.panel and _size(message.panel.blocks) > PANEL_TEXT:
        message = message.but(panel=_clipped(message.panel, say))
    room = MESSAGE_TEXT - _size(message.panel.blocks if message.panel else ())
    if _size(message.lines) <= room:
        return [message]
    lines = [Markup(line) for text in message.lines for line in text.split("\n")]
    pages = _pages(lines)
    if len(pages) >= MOST_PARTS:
        left_out = sum(len(page) for page in pages[MOST_PARTS - 1 :])
        in_file = private and message.file is None
        notice = say("more-lines-in-file" if in_file else "more-lines-in-log", count=left_out)
        pages = [*pages[: MOST_PARTS - 1], [notice]]
        if in_file:
            message = message.but(file=File("sandglass.md", "  \n".join(lines).encode()))
    if _size(pages[-1]) > room:
        pages.append([])
    return [*(Message(page) for page in pages[:-1]), message.but(lines=pages[-1])]


def as_one(message: Message, say: Say) -> Message | None:
    """For an edit, which cannot run on. None if one message does not hold it."""
    whole, *more = fit(message, say, private=False)
    return None if more else whole


def _by_count(message: Message) -> list[Message]:
    """The panel goes on by itself, and then what is still too many is cut after a row."""
    panel, rows = message.panel, message.rows
    around = any(message.lines) + bool(message.pictures) + bool(message.file)
    inside = _components(panel.blocks) + (panel.colour is not None) if panel else 0
    if around + _components(rows) + inside <= MOST_COMPONENTS:
        return [message]
    if panel is None:
        at = _cut(rows, MOST_COMPONENTS - around)
        parts = message.but(rows=rows[:at]), Message(rows=rows[at:])
    elif around or _components(rows):
        parts = message.but(panel=None), Message(panel=panel)
    else:
        at = _cut(panel.blocks, MOST_COMPONENTS - 1)
        head, tail = panel.but(blocks=panel.blocks[:at]), panel.but(blocks=panel.blocks[at:])
        parts = Message(panel=head), Message(panel=tail)
    return [one for part in parts for one in _by_count(part)]


def _cut(blocks: Sequence[Block], room: int) -> int:
    ends = (at for at, block in enumerate(blocks, 1) if block and not isinstance(block, str))
    return max(at for at in ends if _components(blocks[:at]) <= room)


def _components(blocks: Sequence[Block]) -> int:
    """A row counts beside what it holds, and a run of lines counts once."""
    count, in_text = 0, False
    for block in blocks:
        if not block or (isinstance(block, Menu) and not block.options):
            continue
        if isinstance(block, list):
            count += 1 + len(block)
        elif isinstance(block, Menu):
            count += 2
        else:
            count += not (in_text and isinstance(block, str))
        in_text = isinstance(block, str)
    return count


def _size(blocks: Sequence[Block]) -> int:
    lines = [block for block in blocks if isinstance(block, str)]
    return width("".join(lines)) + len(lines)


def _pages(lines: list[Markup]) -> list[list[Markup]]:
    pages: list[list[Markup]] = [[]]
    room = MESSAGE_TEXT
    for line in lines:
        line = Markup(shortened(line, MESSAGE_TEXT - 1))
        if width(line) >= room:
            pages.append([])
            room = MESSAGE_TEXT
        pages[-1].append(line)
        room -= width(line) + 1
    return pages


def _clipped(panel: Panel, say: Say) -> Panel:
    """Drop the longest lines, which are lists and users' passages rather than numbers."""
    blocks = list(panel.blocks)
    dropped = 0
    while _size(blocks) > PANEL_TEXT - 200:
        del blocks[max(range(len(blocks)), key=lambda at: (_size(blocks[at : at + 1]), at))]
        dropped += 1
    return panel.but(blocks=[*blocks, say("more-lines-on-panel", count=dropped)])
