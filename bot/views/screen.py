"""The GM's private screen: every secret at once, and one game's controls at a time."""

from collections.abc import Callable, Sequence

from bot.rules.journal import LastAction
from bot.rules.montage.upkeep import is_unfinished
from bot.rules.table import Table
from bot.rules.values import Board
from bot.views import table as table_tab
from bot.views.checks import screen as checks
from bot.views.controls import OpenScreen, UndoAction
from bot.views.exploration import screen as exploration
from bot.views.layout import Block, Button, Panel, Section, Style
from bot.views.markup import Markup, shortened
from bot.views.montage import screen as montage
from bot.views.narration import secret_lines, story_lines
from bot.views.wording import Say

COLOUR = 0x4E5058

_SECTIONS: dict[Board, Callable[[Table, Say], Section]] = {
    Board.MONTAGE: montage.section,
    Board.TIME: exploration.section,
    Board.CHECK: checks.section,
    Board.PARTY: table_tab.section,
}


def likeliest_tab(table: Table, last: LastAction | None) -> Board:
    board = last.entry.story.board if last else None
    if board in (Board.TIME, Board.CHECK) and not is_unfinished(table):
        return board
    return Board.MONTAGE


def screen(
    table: Table, last: LastAction | None, tab: Board, say: Say, notices: Sequence[Block] = ()
) -> Panel:
    sections = {board: section(table, say) for board, section in _SECTIONS.items()}
    shown = sections.pop(tab)
    blocks: list[Block] = [*notices, *shown.lines, *shown.controls]
    blocks += (line for section in sections.values() for line in section.lines)
    if last:
        blocks.append(say("screen-last-action", action=_headline(last, say)))
    tabs = [
        Button(say.label(one), OpenScreen(one), Style.PRIMARY if one is tab else Style.PLAIN)
        for one in _SECTIONS
    ]
    undo = UndoAction(last.version if last else 0)
    blocks.append([*tabs, Button(say.plain("button-undo"), undo, Style.DANGER, disabled=not last)])
    return Panel(blocks, COLOUR)


def _headline(last: LastAction, say: Say) -> Markup:
    lines = story_lines(last.entry.story, say) or secret_lines(last.entry, say) or [say("done")]
    first = lines[0].partition("\n")[0]
    return Markup(first if len(first) <= 120 else shortened(first.replace("**", ""), 120))
