"""The GM's cards behind the screen: places, complications, and acting for a player."""

from collections.abc import Callable

from bot.rules.acting import find_character
from bot.rules.exploration.drawing import draw_key, list_in_use
from bot.rules.exploration.public import public_exploration
from bot.rules.exploration.state import Place
from bot.rules.exploration.task_checks import to_roll
from bot.rules.play import Stale
from bot.rules.table import Table
from bot.rules.taps import last_mark
from bot.rules.typed.names import name_key
from bot.rules.values import Board
from bot.views.adventure.controls import ExportAdventure, TryShipped, UploadAdventure, WriteNotes
from bot.views.exploration import controls
from bot.views.exploration.controls import Card, Deed, DoDeed, GmForm, OpenCard
from bot.views.exploration.lists import all_lists, numbered_lines, place_text
from bot.views.exploration.menus import LINE, leaf_of, options_by_value, options_of, value_of
from bot.views.exploration.screen import card_button, form_button, gm_line
from bot.views.fields import back_button
from bot.views.layout import Button, Menu, Message, Option, Style, in_rows
from bot.views.markup import bold, shortened, small
from bot.views.wording import Say

_PLACES_ON_A_LEAF = 25


def card(table: Table, at: OpenCard, say: Say) -> Message:
    return {
        Card.PLACES: _places,
        Card.PLACE: _place,
        Card.COMPLICATIONS: _complications,
        Card.DRAW: _draw,
        Card.PLAYERS: _players,
        Card.PLAYER: _player,
        Card.LISTS: _lists,
        Card.RESET: _reset,
    }[at.card](table, at, say)


def place_by_key(table: Table, key: int) -> Place:
    for place in table.prep.exploration.places:
        if name_key(place.name) == key:
            return place
    raise Stale(Board.TIME)


def _deed(deed: Deed, say: Say, key: int = 0, style: Style = Style.PLAIN) -> Button:
    return Button(say.plain(f"time-deed.{deed}"), DoDeed(deed, key), style)


def _back(to: OpenCard, say: Say) -> Button:
    return Button(say.plain("button-back"), to)


def _places(table: Table, at: OpenCard, say: Say) -> Message:
    places, here = table.prep.exploration.places, table.exploration.place
    leaf = leaf_of(len(places), at, _PLACES_ON_A_LEAF)
    shown = places[leaf.items]
    names = say.listing((shortened(one.name, 30) for one in shown), " · ", 400)
    lines = [say("time-places"), names or say("time-places.none")]
    lines += [say("time-places.here", name=here)] if here else []

    def options(value: Callable[[str], object]) -> list[Option]:
        by_value = {str(value(one.name)): one for one in shown}
        named = options_by_value({key: one.name for key, one in by_value.items()})
        return [one.but(description=" › ".join(by_value[one.value].path)) for one in named]

    ready = Button(say.plain("adventure-button.shipped"), TryShipped())
    files = [
        Button(say.plain("adventure-button.import"), UploadAdventure()),
        Button(say.plain("adventure-button.export"), ExportAdventure()),
    ]
    leave = [_deed(Deed.LEAVE, say, name_key(here))] if here else []
    return Message(
        lines,
        [
            leaf.turns,
            Menu(say.plain("time-menu-enter"), controls.PickPlace(), options(value_of)),
            Menu(
                say.plain("time-menu-place"), controls.PickToEdit(GmForm.PLACE), options(name_key)
            ),
            files if places else [*files, ready],
            [*leave, form_button(GmForm.PLACE, say), back_button(Board.TIME, say)],
        ],
    )


def _place(table: Table, at: OpenCard, say: Say) -> Message:
    """Its leaf is that of the place's text, which the GM came from."""
    place = place_by_key(table, at.key)
    is_here = name_key(table.exploration.place) == at.key
    lines = [place_text(place, say)]
    if place.complications:
        lines.append(small(say("time-places.list", count=len(place.complications))))
    lines += [] if place.known else [small(say("place-page.unnamed"))]
    return Message(
        lines,
        [
            [Button(say.plain("place-button.add"), WriteNotes(at.key))],
            [
                _deed(Deed.LEAVE if is_here else Deed.ENTER, say, at.key, Style.PRIMARY),
                card_button(Card.COMPLICATIONS, say, at.key),
                Button(say.plain("time-button-change"), controls.FillGmForm(GmForm.PLACE, at.key)),
            ],
            [_deed(Deed.DELETE, say, at.key, Style.DANGER), _back(OpenCard(Card.PLACES), say)],
        ],
    )


def _complications(table: Table, at: OpenCard, say: Say) -> Message:
    place = place_by_key(table, at.key) if at.key else None
    listed = (place or table.prep.exploration).complications
    leaf = leaf_of(len(listed), at)
    heading = place_text(place, say) if place else say("complications-heading")
    lines = list(numbered_lines(listed, say, LINE))[leaf.items] or [say("time-complications.none")]
    options = options_of(one.text for one in listed[leaf.items])
    row = [
        form_button(GmForm.COMPLICATIONS, say, at.key),
        Button(say.plain("button-import"), controls.UploadComplications(at.key)),
        *([card_button(Card.DRAW, say)] if listed and listed == list_in_use(table) else []),
        *([_deed(Deed.CLEAR, say, at.key, Style.DANGER)] if listed else []),
        _back(OpenCard(Card.PLACE, at.key), say) if place else back_button(Board.TIME, say, 1),
    ]
    removing = controls.PickToRemove(at.key, at.leaf, last_mark(table.counted))
    remove = Menu(say.plain("time-menu-remove"), removing, options)
    return Message([heading, *lines], [leaf.turns, remove, row])


def _draw(table: Table, at: OpenCard, say: Say) -> Message:
    listed, key, after = list_in_use(table), draw_key(table.exploration), last_mark(table.counted)
    leaf = leaf_of(len(listed), at)
    lines = list(numbered_lines(listed, say, LINE))[leaf.items] or [say("time-complications.none")]
    options = options_of(one.text for one in listed[leaf.items])
    chance = Button(say.plain("time-button-chance"), controls.DrawAgain(key, after), Style.PRIMARY)
    row = [
        *([chance] if listed else []),
        *([_deed(Deed.DISCARD, say, key)] if table.exploration.drawn else []),
        back_button(Board.TIME, say),
    ]
    pick = Menu(say.plain("time-menu-pick"), controls.PickComplication(key, after), options)
    return Message([say("time-complications.draw"), *lines], [leaf.turns, pick, row])


def _players(table: Table, at: OpenCard, say: Say) -> Message:
    buttons = [
        Button(shortened(one.name, 28), OpenCard(Card.PLAYER, one.id)) for one in table.present
    ]
    line = say("time-players" if buttons else "time-players.none")
    return Message([line], [*in_rows(buttons), [back_button(Board.TIME, say)]])


def _player(table: Table, at: OpenCard, say: Say) -> Message:
    character, seen = find_character(table, at.key), public_exploration(table)
    who, line = character.id, bold(character.name)
    if declared := next((one for one in seen.declared if one.name == character.name), None):
        line = gm_line(table, declared, say)
    roll = controls.RollTask().meaning(table, who)
    rolls = [
        Button(say.plain("time-players.roll"), roll, Style.PRIMARY),
        Button(say.plain("button-check-detail"), roll.but(in_detail=True)),
    ]
    work = Button(say.plain("time-button-work"), controls.OpenWork(who=who))
    row = [
        Button(say.plain("time-players.task"), controls.WriteTask(who)),
        Button(say.plain("time-players.wait"), controls.WaitTurn(who)),
        *([work] if seen.extended else []),
        _back(OpenCard(Card.PLAYERS), say),
    ]
    return Message([line], [rolls if who in to_roll(table) else [], row])


def _lists(table: Table, at: OpenCard, say: Say) -> Message:
    return all_lists(table, say)


def _reset(table: Table, at: OpenCard, say: Say) -> Message:
    row = [_deed(Deed.RESET, say, style=Style.DANGER), back_button(Board.TIME, say, 1)]
    return Message([say("time-reset")], [row])
