"""The buttons and menus of the private cards."""

from collections.abc import Iterable

from bot.interactions.entering import enter
from bot.interactions.forms import open_form
from bot.interactions.router import handles, obey
from bot.interactions.visit import Visit
from bot.rules.exploration import places
from bot.rules.exploration.drawing import DiscardComplication, DrawComplication, list_in_use
from bot.rules.exploration.effects import EndEffect
from bot.rules.exploration.extended import AbandonTask
from bot.rules.exploration.hours import (
    SettlePrepared,
    UnscheduleEvent,
    event_key,
    prepared_ahead,
    schedule,
)
from bot.rules.exploration.pacing import ResetExploration
from bot.rules.play import Command, Stale
from bot.rules.values import Board
from bot.views import play
from bot.views.adventure.controls import OpenPlace
from bot.views.adventure.place import editing_buttons
from bot.views.exploration import controls
from bot.views.exploration.cards import card, place_by_key
from bot.views.exploration.controls import (
    Card,
    Deed,
    Errand,
    GmForm,
    Listing,
    OpenCard,
    OpenListing,
)
from bot.views.exploration.listings import endable, event_value, listing, work
from bot.views.exploration.menus import value_of
from bot.views.layout import Message, Panel


def _shown(visit: Visit, at: OpenCard | OpenListing | controls.OpenWork) -> Message:
    """A player's card is a part of their own page, and so leads back to it after an action."""
    table, viewer, say = visit.table, visit.actor.id, visit.say
    if isinstance(at, OpenCard):
        visit.require_gm()
        return card(table, at, say)
    if isinstance(at, OpenListing):
        made = listing(table, at, viewer, say)
    else:
        made = work(table, at, viewer, say)
    return made if visit.by_gm else Message(panel=Panel([*made.lines, *made.rows], play.COLOUR))


async def _open(visit: Visit, at: OpenCard | OpenListing | controls.OpenWork) -> None:
    shown = _shown(visit, at)
    if isinstance(at, OpenCard) and at.card is Card.PLACE:
        scene = await visit.pages.scene(place_by_key(visit.table, at.key))
        shown = shown.but(rows=[editing_buttons(scene, at.leaf, visit.say), *shown.rows[1:]])
    await visit.answer(shown)


handles(OpenCard)(_open)
handles(OpenListing)(_open)
handles(controls.OpenWork)(_open)


async def _perform(visit: Visit, command: Command, then: OpenCard | OpenListing) -> None:
    step = await visit.commit(command)
    await visit.announce(step, answer=_shown(visit, then))


def _picked(visit: Visit, texts: Iterable[str]) -> str:
    """The text that the menu's value stands for."""
    for text in texts:
        if value_of(text) == visit.picked:
            return text
    raise Stale(Board.TIME)


def _place_name(visit: Visit, key: int) -> str | None:
    return place_by_key(visit.table, key).name if key else None


@handles(controls.DoDeed)
async def _do(visit: Visit, tap: controls.DoDeed) -> None:
    """Each leads to the screen, which has Undo."""
    visit.require_gm()
    match tap.deed:
        case Deed.ENTER:
            await enter(visit, places.EnterPlace(place_by_key(visit.table, tap.key).name))
        case Deed.LEAVE:
            await visit.perform(places.LeavePlace(tap.key or None))
        case Deed.DELETE:
            await visit.perform(places.DeletePlace(place_by_key(visit.table, tap.key).name))
        case Deed.CLEAR:
            await visit.perform(places.ClearComplications(_place_name(visit, tap.key)))
        case Deed.ABANDON:
            await visit.perform(AbandonTask(tap.key))
        case Deed.DISCARD:
            await visit.perform(DiscardComplication(tap.key))
        case Deed.RESET:
            await visit.perform(ResetExploration(wary=True))


@handles(controls.PickToRemove)
async def _remove(visit: Visit, menu: controls.PickToRemove) -> None:
    visit.require_gm()
    owner = place_by_key(visit.table, menu.place) if menu.place else visit.table.prep.exploration
    text = _picked(visit, (one.text for one in owner.complications))
    remove = places.RemoveComplication(text, _place_name(visit, menu.place))
    await _perform(visit, remove, OpenCard(Card.COMPLICATIONS, menu.place, menu.leaf))


@handles(controls.PickComplication)
async def _pick(visit: Visit, control: controls.PickComplication) -> None:
    visit.require_gm()
    if visit.picked == Deed.DISCARD:  # An earlier release's menu has it.
        return await visit.perform(DiscardComplication(control.key))
    text = _picked(visit, (one.text for one in list_in_use(visit.table)))
    return await visit.perform(DrawComplication(text, control.key))


@handles(controls.PickEffectToEnd)
async def _end_effect(visit: Visit, control: controls.PickEffectToEnd) -> None:
    end = EndEffect(_picked(visit, endable(visit.table, visit.actor.id, visit.say)))
    await _perform(visit, end, OpenListing(Listing.EFFECTS))


@handles(controls.PickPlace)
async def _enter(visit: Visit, control: controls.PickPlace) -> None:
    visit.require_gm()
    if visit.picked == Deed.LEAVE:  # An earlier release's menu has it.
        return await visit.perform(places.LeavePlace())
    names = (place.name for place in visit.table.prep.exploration.places)
    return await enter(visit, places.EnterPlace(_picked(visit, names)))


@handles(controls.PickToDrop)
async def _drop(visit: Visit, control: controls.PickToDrop) -> None:
    visit.require_gm()
    kind, _, value = visit.picked.partition(" ")
    if kind == "task" and value.isdecimal():  # An earlier release's menu has these.
        return await visit.perform(AbandonTask(int(value)))
    for number, event in enumerate(schedule(visit.table.exploration), 1):
        if event_value(event) == visit.picked:
            drop = UnscheduleEvent(f"{number}. {event.text}")
            return await _perform(visit, drop, OpenListing(Listing.EVENTS))
    for prepared in prepared_ahead(visit.table):
        if event_value(prepared.event) == visit.picked:
            settle = SettlePrepared(event_key(prepared.event), announce=False)
            return await _perform(visit, settle, OpenListing(Listing.EVENTS))
    raise Stale(Board.TIME)


@handles(controls.PickToEdit)
async def _edit(visit: Visit, control: controls.PickToEdit) -> None:
    visit.require_gm()
    is_place, key = control.form is GmForm.PLACE, visit.picked_id
    if is_place and place_by_key(visit.table, key).writeup:
        return await obey(visit, OpenPlace(key))
    return await _open(visit, OpenCard(Card.PLACE, key) if is_place else controls.OpenWork(key))


@handles(controls.PickErrand)
async def _errand(visit: Visit, control: controls.PickErrand) -> None:
    visit.require_gm()
    match visit.picked:
        case Errand.TASK:
            await _open(visit, OpenCard(Card.PLAYERS))
        case Errand.EDIT:
            await visit.show_screen(Board.TIME, 1)
        case Errand.DRAW:
            await visit.perform(DrawComplication())
        case Errand.RESET:
            await visit.perform(ResetExploration(wary=True))
        case Errand.LISTS:
            await _open(visit, OpenCard(Card.LISTS))
        case picked if picked in tuple(GmForm):
            await open_form(visit, controls.FillGmForm(GmForm(picked)))
        case _:
            raise Stale(Board.TIME)
