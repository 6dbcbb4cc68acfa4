"""The journal, a page at a time and as a file."""

import logging
from collections.abc import Sequence

from bot.rules.journal import Entry
from bot.views.controls import LogPage
from bot.views.layout import Button, File, Message
from bot.views.markup import Markup, bold, dotted, mention, small
from bot.views.narration import secret_lines, story_lines
from bot.views.wording import Say

log = logging.getLogger(__name__)

ENTRIES_ON_A_PAGE = 10
ENTRIES_IN_A_FILE = 1000
LOG_FILE_MEGABYTES = 4


def entry_lines(entries: Sequence[Entry], start: int, say: Say) -> list[list[Markup]]:
    return [
        [
            dotted(bold(say("numbered", number=str(number))), entry.actor and mention(entry.actor)),
            *_told(entry, say),
        ]
        for number, entry in enumerate(entries, start + 1)
    ]


def _told(entry: Entry, say: Say) -> list[Markup]:
    """An entry may come from an edited file, and must not take the others with it."""
    try:
        return [*story_lines(entry.story, say), *secret_lines(entry, say)]
    except Exception:
        log.exception("An entry of a log cannot be told")
        return [say("entry-untold")]


def log_page(entries: Sequence[Entry], page: int, pages: int, say: Say) -> Message:
    start = (page - 1) * ENTRIES_ON_A_PAGE
    lines = [line for entry in entry_lines(entries, start, say) for line in entry]
    lines.append(small(say("log-page", page=page, pages=pages)))
    targets = {"⏮": 1, "◀": page - 1, "▶": page + 1, "⏭": pages}
    labels = {target: label for label, target in targets.items() if 1 <= target <= pages}
    row = [Button(labels[target], LogPage(target)) for target in sorted(labels.keys() - {page})]
    return Message(lines, [[*row, Button(say.plain("button-log-file"), LogPage(page, True))]])


def log_file(entries: Sequence[Entry], start: int, length: int, say: Say) -> File:
    """As many of the newest as Discord is sure to take."""
    last, room, paragraphs = start + len(entries), LOG_FILE_MEGABYTES * 10**6, []
    for at in reversed(range(len(entries))):
        (lines,) = entry_lines([entries[at]], start + at, say)
        paragraphs.append("\n".join(lines).replace("\n", "  \n").encode())
        if (room := room - len(paragraphs[-1])) < 0:
            break
    heading = say("log-file", first=last - len(paragraphs) + 1, last=last, length=length)
    paragraphs.append(f"# {heading}".encode())
    return File("sandglass-log.md", b"\n\n".join(reversed(paragraphs)) + b"\n")
