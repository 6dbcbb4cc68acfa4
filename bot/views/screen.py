"""The GM's private screen: one game at a time, and of it first what waits."""

from bot.rules.journal import LastAction
from bot.rules.montage.upkeep import is_unfinished
from bot.rules.public import PublicTable
from bot.rules.table import Table
from bot.rules.values import Board, UserId
from bot.views import table as table_tab
from bot.views.checks import screen as checks
from bot.views.controls import OpenOwnPage, OpenScreen, ShowBoard, UndoAction
from bot.views.exploration import screen as exploration
from bot.views.fields import back_button
from bot.views.layout import Button, Panel, Style, Tab
from bot.views.markup import Markup, shortened, small
from bot.views.montage import screen as montage
from bot.views.narration import secret_lines, story_lines
from bot.views.wording import Say

COLOUR = 0x4E5058
_HEADLINE = 56

TABS: dict[Board, Tab] = {
    Board.MONTAGE: montage.TAB,
    Board.TIME: exploration.TAB,
    Board.CHECK: checks.TAB,
    Board.PARTY: table_tab.TAB,
}


def offered(table: PublicTable) -> list[Board]:
    return [board for board, tab in TABS.items() if tab.offered(table)]


def likeliest_tab(table: Table, last: LastAction | None) -> Board:
    """Where something waits for the GM, or else where the play is."""
    seen = PublicTable(table)
    tabs, latest = offered(seen), last.entry.story.board if last else None
    under_way = Board.MONTAGE if is_unfinished(table) else None
    in_a_place = Board.TIME if table.exploration.place else None
    likely = [under_way, None if latest is Board.PARTY else latest, in_a_place, *tabs]
    return max((one for one in likely if one in tabs), key=lambda one: TABS[one].waits(table))


def screen(
    table: Table, last: LastAction | None, at: OpenScreen, viewer: UserId, say: Say
) -> Panel:
    blocks = [*TABS[at.tab].page(table, at.page, say)]
    if last:
        blocks.append(small(say("screen-last-action", action=headline(last, say))))
    control = UndoAction(last.version if last else 0)
    undo = Button(say.plain("button-undo"), control, Style.DANGER, disabled=not last)
    if at.page:
        return Panel([*blocks, [back_button(at.tab, say), undo]], COLOUR)
    more = Button(say.plain("button-more"), at.but(page=1))
    board = Button(say.plain("button-board"), ShowBoard(at.tab))
    tabs = [
        Button(
            say.label(one), OpenScreen(one), Style.GOOD if TABS[one].waits(table) else Style.PLAIN
        )
        for one in offered(PublicTable(table))
        if one is not at.tab
    ]
    if any(one.owner == viewer for one in table.party):
        tabs.append(Button(say.plain("button-own-page"), OpenOwnPage()))
    return Panel([*blocks, [more, board, undo], tabs], COLOUR)


def headline(last: LastAction, say: Say) -> Markup:
    """Its first line, and the next if that one only introduces it."""
    lines = story_lines(last.entry.story, say) or secret_lines(last.entry, say) or [say("done")]
    first, *rest = (line.removeprefix("> ") for line in "\n".join(lines).splitlines() if line)
    if rest and first.rstrip("*").endswith(":"):
        first = f"{first} {rest[0]}"
    first = first.lstrip("#- ").replace("**", "").replace("~~", "")
    return Markup(shortened(first, _HEADLINE))
