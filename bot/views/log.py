"""The journal, a page at a time and as a file."""

from collections.abc import Sequence

from bot.rules.journal import Entry
from bot.views.controls import LogPage
from bot.views.layout import Button, File, Message
from bot.views.markup import Markup, bold, dotted, mention, small
from bot.views.narration import secret_lines, story_lines
from bot.views.wording import Say

ENTRIES_ON_A_PAGE = 10
ENTRIES_IN_A_FILE = 1000


def entry_lines(entries: Sequence[Entry], start: int, say: Say) -> list[list[Markup]]:
    return [
        [
            dotted(bold(say("numbered", number=str(number))), entry.actor and mention(entry.actor)),
            *story_lines(entry.story, say),
            *secret_lines(entry, say),
        ]
        for number, entry in enumerate(entries, start + 1)
    ]


def log_page(entries: Sequence[Entry], page: int, pages: int, say: Say) -> Message:
    start = (page - 1) * ENTRIES_ON_A_PAGE
    lines = [line for entry in entry_lines(entries, start, say) for line in entry]
    lines.append(small(say("log-page", page=page, pages=pages)))
    targets = {"⏮": 1, "◀": page - 1, "▶": page + 1, "⏭": pages}
    labels = {target: label for label, target in targets.items() if 1 <= target <= pages}
    row = [Button(labels[target], LogPage(target)) for target in sorted(labels.keys() - {page})]
    return Message(lines, [[*row, Button(say.plain("button-log-file"), LogPage(page, True))]])


def log_file(entries: Sequence[Entry], start: int, length: int, say: Say) -> File:
    heading = say("log-file", first=start + 1, last=start + len(entries), length=length)
    paragraphs = (
        "\n".join(lines).replace("\n", "  \n") for lines in entry_lines(entries, start, say)
    )
    return File("sandglass-log.md", "\n\n".join([f"# {heading}", *paragraphs]).encode() + b"\n")
