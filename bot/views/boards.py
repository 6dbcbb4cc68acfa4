"""A public post: a result, and then the board as the players see it."""

from collections.abc import Callable, Sequence

from bot.rules.journal import Story
from bot.rules.public import PublicTable
from bot.rules.values import Board, UserId
from bot.views import party
from bot.views.checks import board as checks
from bot.views.exploration import board as exploration
from bot.views.layout import Message, Panel
from bot.views.markup import join, mention
from bot.views.montage import board as montage
from bot.views.narration import story_lines, story_rows
from bot.views.wording import Say

_BOARDS: dict[Board, Callable[[PublicTable, Say], Panel | None]] = {
    Board.MONTAGE: montage.board,
    Board.TIME: exploration.board,
    Board.CHECK: checks.board,
    Board.PARTY: party.board,
}


def board_of(board: Board | None, table: PublicTable, say: Say) -> Panel | None:
    return _BOARDS[board](table, say) if board else None


def post(story: Story, table: PublicTable, say: Say, pings: Sequence[UserId] = ()) -> Message:
    lines = story_lines(story, say)
    if pings:
        lines.append(say("ping", members=join(" ", map(mention, pings))))
    return Message(lines, story_rows(story, say), board_of(story.board, table, say))


def reminder(board: Board, members: Sequence[UserId], table: PublicTable, say: Say) -> Message:
    line = say("reminder", members=join(" ", map(mention, members)))
    return Message([line], panel=board_of(board, table, say))
