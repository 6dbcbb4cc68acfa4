"""A public post: a result, and then the board as the players see it."""

from collections.abc import Callable, Mapping, Sequence

from bot.rules.journal import Story
from bot.rules.public import PublicTable
from bot.rules.values import Board, UserId
from bot.views import party
from bot.views.checks import board as checks
from bot.views.exploration import board as exploration
from bot.views.layout import Message, Panel
from bot.views.markup import Markup, join, mention, small
from bot.views.montage import board as montage
from bot.views.narration import pictures_of, story_lines, story_rows
from bot.views.wording import Say

_BOARDS: dict[Board, Callable[[PublicTable, Say], Panel | None]] = {
    Board.MONTAGE: montage.board,
    Board.TIME: exploration.board,
    Board.CHECK: checks.board,
    Board.PARTY: party.board,
}


def board_of(board: Board | None, table: PublicTable, say: Say) -> Panel | None:
    return _BOARDS[board](table, say) if board else None


def post(story: Story, table: PublicTable, say: Say) -> Message:
    return result_of(story, say).but(panel=board_of(story.board, table, say))


def result_of(story: Story, say: Say) -> Message:
    pictures = [] if story.undone else [one for news in story.news for one in pictures_of(news)]
    return Message(story_lines(story, say), story_rows(story, say), pictures=pictures)


def repeated(story: Story, say: Say) -> Message:
    """Marked, or it would be taken for news. What still waits is left to its own post."""
    result = result_of(story.but(news=tuple(one for one in story.news if one.lapsed() is one)), say)
    return result.but(lines=[small(say("told-before")), *result.lines]) if result.lines else result


def ping(key: str, waits: Mapping[str, Sequence[UserId]], say: Say) -> Markup:
    """Whom the table waits for, and for what."""
    lines = (
        say(key, members=join(" ", map(mention, members)), what=say(f"awaited.{kind}"))
        for kind, members in waits.items()
    )
    return join("\n", lines)
