"""Exploration's lists in full: effects, events and the GM's complications."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bot.imports.lists.complications import ImportedComplications
from bot.imports.lists.found import DiceTable
from bot.imports.remarks import Remark
from bot.rules.exploration.effects import HIDDEN_MARK
from bot.rules.exploration.hours import with_dues
from bot.rules.exploration.places import find_place
from bot.rules.exploration.state import Complication, Due, Effect, Event, ExplorationPrep, Place
from bot.rules.table import Table
from bot.rules.values import Board
from bot.views.exploration.results import effect_text, event_text, with_marks
from bot.views.fields import back_button
from bot.views.imports import remark_lines
from bot.views.layout import Control, Menu, Message, Option
from bot.views.markup import Markup, bold, dotted, join, shortened, small
from bot.views.wording import Say

ALL_TABLES = "all"
_IN_A_MENU = 25
_PREVIEWED = 8


ListReport = Callable[[Table, str | None, Sequence[Remark], Say], Message]


class WaitingLists(NamedTuple):
    """A file of several tables, until its GM picks one."""

    read: ImportedComplications
    place: str | None
    report: ListReport
    by_tap: bool
    """A typed import seats its GM, and the pick only finishes it."""

    @property
    def size(self) -> int:
        """Roughly, in characters."""
        return sum(100 + len(one.text) for table in self.read.tables for one in table.complications)


class PickTable(Control, tag="t.table"):
    """Of those in a file that waits in memory."""

    repeatable = True

    upload: int
    menu: int = 0


def effect_lines(shown: Sequence[Effect], hidden: Sequence[Effect], say: Say) -> list[Markup]:
    lines = [effect_text(effect, say) for effect in shown]
    lines += (marked_hidden(effect_text(effect, say)) for effect in hidden)
    return [say("effects-heading"), *lines] if lines else [say("missing-effect.none")]


def event_lines(
    deadlines: Sequence[tuple[Event, Due]], hidden: Sequence[tuple[Event, Due]], say: Say
) -> list[Markup]:
    lines = [event_text(event, due, say) for event, due in deadlines]
    lines += (marked_hidden(event_text(event, due, say)) for event, due in hidden)
    return [say("events-heading"), *lines] if lines else [say("events-heading.none")]


def marked_hidden(line: Markup) -> Markup:
    return join(" ", [HIDDEN_MARK, line])


def complication_lines(prep: ExplorationPrep, say: Say) -> list[Markup]:
    lines = [say("complications-heading"), *numbered_lines(prep.complications, say)]
    if not prep.complications:
        lines.append(say("missing-complication.none"))
    places = (one for one in prep.places if one.complications or one.die or not one.writeup)
    return lines + [line for place in places for line in place_lines(place, say)]


def place_lines(place: Place, say: Say) -> list[Markup]:
    return [place_text(place, say), *numbered_lines(place.complications, say)]


def place_marks(place: Place, say: Say) -> list[Markup | None]:
    die = say("place-die", die=say.name(place.die)) if place.die else None
    return [die, say("place-rolls-on-entry") if place.roll_on_entry else None]


def place_text(place: Place, say: Say) -> Markup:
    no_list = None if place.complications or place.path else say("place-has-no-list")
    return with_marks(bold(place.name), [*place_marks(place, say), no_list])


def numbered_lines(
    complications: Sequence[Complication], say: Say, most: int | None = None
) -> Iterator[Markup]:
    total = sum(one.weight for one in complications)
    even = len({one.weight for one in complications}) == 1
    for number, one in enumerate(complications, 1):
        odds = None if even else say("complication-odds", weight=one.weight, total=total)
        yield with_marks(
            join(" ", [Markup(f"{number}."), shortened(one.text, most) if most else one.text]),
            [odds],
        )


def added_report(table: Table, place: str | None, remarks: Sequence[Remark], say: Say) -> Message:
    """The list that complications were added to, as it now stands."""
    listed = (
        place_lines(find_place(table, place), say)
        if place
        else complication_lines(table.prep.exploration.but(places=()), say)
    )
    return Message([*remark_lines(remarks, say), *listed], [[back_button(Board.TIME, say)]])


def table_picker(read: ImportedComplications, upload: int, say: Say) -> Message:
    lines = [say("pick-table", count=len(read.tables))]
    options = []
    for at, table in enumerate(read.tables):
        name = table_name(table, say)
        size = say.plain("pick-table.size", count=len(table.complications))
        sample = " · ".join(
            shortened(one.text.partition("\n")[0], 30) for one in table.complications[:2]
        )
        options.append(Option(f"{at + 1}. {name}", str(at), f"{size}: {sample}"))
        if at < _PREVIEWED:
            lines += [dotted(bold(f"{at + 1}. {name}"), size), small(sample)]
    if read.together():
        options.append(Option(say.plain("pick-table.all"), ALL_TABLES))
    menus = [
        Menu(
            say.plain("pick-table.later" if at else "pick-table.menu", first=at + 1),
            PickTable(upload, at // _IN_A_MENU),
            options[at : at + _IN_A_MENU],
        )
        for at in range(0, len(options), _IN_A_MENU)
    ]
    return Message([*lines, *remark_lines(read.on_the_file, say)], menus)


def table_name(table: DiceTable, say: Say) -> str:
    if table.column:
        column = table.name or say.plain("pick-table.column", column=table.column)
        return " · ".join(filter(None, [shortened(table.title, 30), column]))
    whole = "pick-table.whole" if table.columns else "pick-table.line"
    return table.name or say.plain(whole, line=table.line)


def all_lists(table: Table, say: Say) -> Message:
    state = table.exploration
    lines = [
        *effect_lines(state.effects, state.hidden_effects, say),
        *event_lines(with_dues(state, state.deadlines), with_dues(state, state.hidden_events), say),
        *complication_lines(table.prep.exploration, say),
    ]
    return Message(lines, [[back_button(Board.TIME, say, 1)]])
