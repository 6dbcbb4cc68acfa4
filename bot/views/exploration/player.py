"""Exploration on a player's own page."""

from collections.abc import Sequence

from bot.rules.public import PublicTable
from bot.rules.sheets import Character
from bot.rules.values import Board
from bot.views.controls import ShowBoard
from bot.views.exploration.board import (
    chances,
    declare_buttons,
    declared_lines,
    other_buttons,
    roll_buttons,
)
from bot.views.exploration.controls import Listing, OpenListing
from bot.views.layout import Block, Button, Doings, Message, Style
from bot.views.markup import Markup, small
from bot.views.wording import Say


def listing_button(listing: Listing, say: Say) -> Button:
    return Button(say.plain(f"time-listing.{listing}"), OpenListing(listing))


def doings(table: PublicTable, own: Sequence[Character], say: Say) -> Doings:
    seen, names = table.exploration, {one.name for one in own if not one.away}
    lists = [listing_button(one, say) for one in Listing]
    if not names:
        return Doings(more=lists)
    (task, wait), others = declare_buttons(say), other_buttons(seen, say)
    if table.settings.game.draw_steel and not seen.is_under_way:
        return Doings(more=[task, *lists])
    waiting: list[Block] = []
    if declared := [one for one in seen.declared if one.name in names]:
        waiting.append(declared_lines(declared, say))
        waiting.append(roll_buttons(say) if any(one.to_roll for one in declared) else [])
    if idle := [name for name in seen.to_declare if name in names]:
        waiting.append(say("time-your-task", names=say.listing(idle, most=120)))
        waiting.append(small(chances(seen, say)))
        return Doings([*waiting, [task.but(style=Style.PRIMARY), wait]], others, lists)
    return Doings(waiting, [task, wait, *others], lists)


def declared_from_post(told: Sequence[Markup], say: Say) -> Message:
    task, _ = declare_buttons(say)
    show = Button(say.plain("button-show-board"), ShowBoard(Board.TIME))
    return Message([*told, small(say("time-declared-from-post"))], [[task, show]])
