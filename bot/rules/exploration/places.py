"""The GM's prep: places, and the lists of complications of the table and of each place."""

import re
from collections.abc import Sequence
from operator import attrgetter

from bot.rules.caps import NAME
from bot.rules.exploration import events
from bot.rules.exploration.command import GmCommand, SecretCommand, change, change_prep
from bot.rules.exploration.drawing import LISTED_COMPLICATION, draw_for_rolls, outwards_from
from bot.rules.exploration.pool import roll_for_complications
from bot.rules.exploration.refusals import AlreadyThere, ListIsEmpty, MisspeltPlace, NotInAPlace
from bot.rules.exploration.state import (
    ALL_COMPLICATIONS,
    ALL_PLACE_TEXT,
    COMPLICATIONS,
    PLACE_DEPTH,
    PLACES,
    Complication,
    Die,
    ExplorationPrep,
    Place,
)
from bot.rules.play import NameInUse, Play, Renamed, Stale
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, find, find_line
from bot.rules.typed.names import fold, name_key, named, near_misses
from bot.rules.values import Board, News

PLACE = Kind("place")


def find_place(table: Table, name: str) -> Place:
    return find(PLACE, name, table.prep.exploration.places, attrgetter("name"))


def known_place(table: Table, name: str) -> Place | None:
    return named(name, table.prep.exploration.places, attrgetter("name"))


def save_place(play: Play, place: Place) -> None:
    places = {fold(one.name): one for one in (*play.table.prep.exploration.places, place)}
    save_places(play, tuple(places.values()))


def save_places(play: Play, places: tuple[Place, ...]) -> None:
    PLACES.count(len(places))
    ALL_PLACE_TEXT.count(sum(one.length for one in places))
    change_prep(play, places=places)


def _is_here(play: Play, place: Place) -> bool:
    return fold(place.name) == fold(play.table.exploration.place)


def other_place(play: Play, name: str) -> Place:
    """Ruling: the party does not enter the place where it is, so no die is rolled for that."""
    place = find_place(play.table, name)
    if _is_here(play, place):
        raise AlreadyThere(place.name)
    return place


def _leave(play: Play) -> None:
    state = play.table.exploration
    change(play, place="", place_die=None, place_hidden=False)
    if not state.place_hidden:
        play.tell(events.PlaceLeft(state.place))
        return
    play.confide(events.PlaceLeftUnnamed(state.place))
    _tell_die(play, state.die_in_use)


def _tell_die(play: Play, before: Die) -> None:
    if (die := play.table.exploration.die_in_use) is not before:
        play.tell(events.PoolSet(die=die))


def die_of(table: Table, place: Place) -> Die | None:
    return next((one.die for one in outwards_from(table, place.name) if one.die), None)


class SetPlace(SecretCommand):
    name: str
    die: Die | None = None
    roll_on_entry: bool | None = None
    no_die: bool = False
    was: str | None = None
    """Its present name, if `name` may be a new one."""
    known: bool | None = None
    within: str | None = None
    """The heading or place that it is a part of. Empty for none."""

    def apply(self, play: Play) -> None:
        name = NAME.text(self.name)
        if self.was not in (None, name):
            _rename(play, find_place(play.table, self.was), name)
        known = known_place(play.table, name)
        place = known or Place(name)
        place = place.but(
            die=None if self.no_die else self.die or place.die,
            roll_on_entry=place.roll_on_entry if self.roll_on_entry is None else self.roll_on_entry,
            known=place.known if self.known is None else self.known,
            path=place.path if self.within is None else _path_into(play.table, self.within, name),
        )
        save_place(play, place)
        existed = known is not None and self.was is None
        play.confide(events.PlaceSaved(place.name, place.die, place.roll_on_entry, existed))
        if self.die or self.no_die:
            _take_its_die(play, place)


def _path_into(table: Table, typed: str, own: str) -> tuple[str, ...]:
    if not typed:
        return ()
    name, places = NAME.text(typed), table.prep.exploration.places
    paths = (
        (*one.path, one.name)[: depth + 1] for one in places for depth in range(len(one.path) + 1)
    )
    path = next((one for one in paths if fold(one[-1]) == fold(name)), (name,))
    PLACE_DEPTH.count(len(path))
    if named(own, path, str):
        raise NameInUse(own)
    return path


def _take_its_die(play: Play, place: Place) -> None:
    if _is_here(play, place):
        before = play.table.exploration.die_in_use
        change(play, place_die=die_of(play.table, place))
        _tell_die(play, before)


def _rename(play: Play, place: Place, name: str) -> None:
    if known_place(play.table, name) not in (None, place):
        raise NameInUse(name)
    places = play.table.prep.exploration.places
    renamed = (one.but(name=name) if one is place else one for one in places)
    moved = (
        one.but(path=tuple(name if up == place.name else up for up in one.path)) for one in renamed
    )
    change_prep(play, places=tuple(moved))
    if _is_here(play, place):
        change(play, place=name)
        if not play.table.exploration.place_hidden:
            play.tell(Renamed(place.name, name))


class DeletePlace(SecretCommand):
    name: str

    def apply(self, play: Play) -> None:
        place = find_place(play.table, self.name)
        places = play.table.prep.exploration.places
        change_prep(play, places=tuple(one for one in places if one is not place))
        play.confide(events.PlaceDeleted(place.name))
        if _is_here(play, place):
            _leave(play)


class EnterPlace(GmCommand):
    """Ruling: it passes no time. Moving on is a task, and the GM advances for it as for any."""

    name: str

    def apply(self, play: Play) -> None:
        place = other_place(play, self.name)
        before, told = play.table.exploration, len(play.news)
        die = die_of(play.table, place)
        change(play, place=place.name, place_die=die, place_hidden=not place.known)
        if place.known:
            play.tell(events.PlaceEntered(place.name))
        else:
            play.confide(events.PlaceEnteredUnnamed(place.name))
            if before.place and not before.place_hidden:
                play.tell(events.PlaceLeft(before.place))
            _tell_die(play, before.die_in_use)
        if place.roll_on_entry:
            roll_for_complications(play)
            draw_for_rolls(play, told)

    def answered_privately(self, news: Sequence[News]) -> bool:
        return not any(isinstance(one, events.PlaceEntered) for one in news)


class NamePlace(GmCommand):
    """Tell the players what the place that they are in is called, now and from now on."""

    name: str

    def apply(self, play: Play) -> None:
        place = find_place(play.table, self.name)
        if not (_is_here(play, place) and play.table.exploration.place_hidden):
            raise Stale(Board.TIME)
        save_place(play, place.but(known=True))
        change(play, place_hidden=False)
        play.tell(events.PlaceEntered(place.name))


class LeavePlace(GmCommand):
    key: int | None = None
    """Of the place that a button showed."""

    def apply(self, play: Play) -> None:
        if not (here := play.table.exploration.place):
            raise NotInAPlace
        if self.key not in (None, name_key(here)):
            raise Stale(Board.TIME)
        _leave(play)


def _list_of(play: Play, place: Place | None) -> tuple[Complication, ...]:
    return (place or play.table.prep.exploration).complications


def _save(play: Play, place: Place | None, complications: tuple[Complication, ...]) -> None:
    if place:
        save_place(play, place.but(complications=complications))
    else:
        change_prep(play, complications=complications)


def _places_like(table: Table, typed: str) -> tuple[str, ...]:
    """Those that it may be a slip for. `Room 2` is none for `Room 1`."""
    numbers = re.findall("[0-9]+", typed)
    names = (one.name for one in table.prep.exploration.places)
    alike = (name for name in names if not numbers or re.findall("[0-9]+", name) in ([], numbers))
    return near_misses(typed, alike)


class AddComplications(SecretCommand):
    """A text that is on the list already is replaced, so importing twice keeps a table's odds."""

    brings_in = True

    complications: tuple[Complication, ...]
    place: str | None = None
    new_place: bool = False
    """The name is meant, however like another place's it is."""

    def apply(self, play: Play) -> None:
        place = known_place(play.table, self.place) if self.place else None
        if self.place and place is None:
            place = Place(NAME.text(self.place))
            if not self.new_place and (guesses := _places_like(play.table, place.name)):
                raise MisspeltPlace(place.name, guesses)
            play.confide(events.PlaceSaved(place.name, place.die, place.roll_on_entry))
        _add(play, place, self.complications)
        play.confide(events.ComplicationsAdded(len(self.complications), _name(place)))


def _add(play: Play, place: Place | None, complications: tuple[Complication, ...]) -> None:
    added = {fold(one.text) for one in complications}
    kept = tuple(one for one in _list_of(play, place) if fold(one.text) not in added)
    COMPLICATIONS.count(len(kept) + len(complications))
    _save(play, place, kept + complications)
    prep = play.table.prep.exploration
    in_places = sum(len(one.complications) for one in prep.places)
    ALL_COMPLICATIONS.count(len(prep.complications) + in_places)


def merge_places(play: Play, prep: ExplorationPrep) -> tuple[tuple[str, ...], int]:
    """Gives the places that are new or changed, and the number of such complications.

    A place of the same name takes the die from there, and keeps the complications of both.
    """
    names, count = [], 0
    for theirs in (None, *prep.places):
        ours = theirs and known_place(play.table, theirs.name)
        place = theirs and theirs.but(complications=ours.complications if ours else ())
        if ours and place:
            text = place if place.writeup else ours
            place = place.but(
                name=ours.name, known=ours.known, writeup=text.writeup, length=text.length
            )
        listed = (theirs or prep).complications
        new = [one for one in listed if one not in _list_of(play, place)]
        if new or place != ours:
            _add(play, place, listed if new else ())
            count += len(new)
        if place and place != ours:
            names.append(place.name)
            _take_its_die(play, place)
    return tuple(names), count


class RemoveComplication(SecretCommand):
    text: str
    place: str | None = None

    def apply(self, play: Play) -> None:
        place = find_place(play.table, self.place) if self.place else None
        listed = list(_list_of(play, place))
        at = find_line(LISTED_COMPLICATION, self.text, [one.text for one in listed])
        play.confide(events.ComplicationRemoved(listed.pop(at).text))
        _save(play, place, tuple(listed))


class ClearComplications(SecretCommand):
    place: str | None = None

    def apply(self, play: Play) -> None:
        place = find_place(play.table, self.place) if self.place else None
        listed = _list_of(play, place)
        if not listed:
            raise ListIsEmpty
        _save(play, place, ())
        play.confide(events.ComplicationsCleared(len(listed), _name(place)))


def _name(place: Place | None) -> str:
    return place.name if place else ""
