"""The GM's lists of complications: the table's own, and one for each place."""

from bot.rules.caps import NAME
from bot.rules.exploration import events
from bot.rules.exploration.caps import ALL_COMPLICATIONS
from bot.rules.exploration.command import SecretCommand, change_prep
from bot.rules.exploration.complication import COMPLICATIONS, Complication
from bot.rules.exploration.drawing import LISTED_COMPLICATION
from bot.rules.exploration.lines import find_line
from bot.rules.exploration.places import find_place, known_place, save_place
from bot.rules.exploration.refusals import ListIsEmpty
from bot.rules.exploration.state import Place
from bot.rules.names import fold
from bot.rules.turn import Turn


def _list_of(turn: Turn, place: Place | None) -> tuple[Complication, ...]:
    return (place or turn.table.prep.exploration).complications


def _save(turn: Turn, place: Place | None, complications: tuple[Complication, ...]) -> None:
    if place:
        save_place(turn, place.but(complications=complications))
    else:
        change_prep(turn, complications=complications)


class AddComplications(SecretCommand):
    """A text that is on the list already is replaced, so importing twice keeps a table's odds."""

    complications: tuple[Complication, ...]
    place: str | None = None

    def apply(self, turn: Turn) -> None:
        place = known_place(turn.table, self.place) if self.place else None
        if self.place and place is None:
            place = Place(NAME.text(self.place))
            turn.confide(events.PlaceSaved(place.name, place.die, place.roll_on_entry))
        added = {fold(one.text) for one in self.complications}
        kept = tuple(one for one in _list_of(turn, place) if fold(one.text) not in added)
        COMPLICATIONS.count(len(kept) + len(self.complications))
        _save(turn, place, kept + self.complications)
        prep = turn.table.prep.exploration
        in_places = sum(len(one.complications) for one in prep.places)
        ALL_COMPLICATIONS.count(len(prep.complications) + in_places)
        turn.confide(events.ComplicationsAdded(len(self.complications), _name(place)))


class RemoveComplication(SecretCommand):
    text: str
    place: str | None = None

    def apply(self, turn: Turn) -> None:
        place = find_place(turn.table, self.place) if self.place else None
        listed = list(_list_of(turn, place))
        at = find_line(LISTED_COMPLICATION, self.text, [one.text for one in listed])
        turn.confide(events.ComplicationRemoved(listed.pop(at).text))
        _save(turn, place, tuple(listed))


class ClearComplications(SecretCommand):
    place: str | None = None

    def apply(self, turn: Turn) -> None:
        place = find_place(turn.table, self.place) if self.place else None
        listed = _list_of(turn, place)
        if not listed:
            raise ListIsEmpty
        _save(turn, place, ())
        turn.confide(events.ComplicationsCleared(len(listed), _name(place)))


def _name(place: Place | None) -> str:
    return place.name if place else ""
