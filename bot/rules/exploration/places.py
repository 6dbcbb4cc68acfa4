"""Places with a die of their own or a roll on entry."""

from operator import attrgetter

from bot.rules.caps import NAME
from bot.rules.exploration import events
from bot.rules.exploration.caps import PLACES
from bot.rules.exploration.command import GmCommand, SecretCommand, change, change_prep
from bot.rules.exploration.drawing import draw_for_rolls
from bot.rules.exploration.pool import roll_for_complications
from bot.rules.exploration.refusals import NotInAPlace
from bot.rules.exploration.state import Die, Place
from bot.rules.lookup import Kind, find
from bot.rules.names import fold, named
from bot.rules.table import Table
from bot.rules.turn import Turn

PLACE = Kind("place")


def find_place(table: Table, name: str) -> Place:
    return find(PLACE, name, table.prep.exploration.places, attrgetter("name"))


def known_place(table: Table, name: str) -> Place | None:
    return named(name, table.prep.exploration.places, attrgetter("name"))


def save_place(turn: Turn, place: Place) -> None:
    places = {fold(one.name): one for one in (*turn.table.prep.exploration.places, place)}
    PLACES.count(len(places))
    change_prep(turn, places=tuple(places.values()))


def _is_here(turn: Turn, place: Place) -> bool:
    return fold(place.name) == fold(turn.table.exploration.place)


def _leave(turn: Turn) -> None:
    turn.tell(events.PlaceLeft(turn.table.exploration.place))
    change(turn, place="", place_die=None)


class SetPlace(SecretCommand):
    name: str
    die: Die | None = None
    roll_on_entry: bool | None = None

    def apply(self, turn: Turn) -> None:
        place = known_place(turn.table, self.name) or Place(NAME.text(self.name))
        place = place.but(**self.but(name=place.name).given())
        save_place(turn, place)
        turn.confide(events.PlaceSaved(place.name, place.die, place.roll_on_entry))
        if self.die and _is_here(turn, place):
            if self.die is not turn.table.exploration.die_in_use:
                turn.tell(events.PoolSet(die=self.die))
            change(turn, place_die=self.die)


class DeletePlace(SecretCommand):
    name: str

    def apply(self, turn: Turn) -> None:
        place = find_place(turn.table, self.name)
        places = turn.table.prep.exploration.places
        change_prep(turn, places=tuple(one for one in places if one is not place))
        turn.confide(events.PlaceDeleted(place.name))
        if _is_here(turn, place):
            _leave(turn)


class EnterPlace(GmCommand):
    """Ruling: it passes no time. Moving on is a task, and the GM advances for it as for any."""

    name: str

    def apply(self, turn: Turn) -> None:
        place = find_place(turn.table, self.name)
        change(turn, place=place.name, place_die=place.die)
        turn.tell(events.PlaceEntered(place.name))
        if place.roll_on_entry:
            roll_for_complications(turn)
            draw_for_rolls(turn)


class LeavePlace(GmCommand):
    def apply(self, turn: Turn) -> None:
        if not turn.table.exploration.place:
            raise NotInAPlace
        _leave(turn)
