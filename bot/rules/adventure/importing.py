"""An adventure as it was read, and its merging into a table's prep."""

from collections.abc import Iterable, Iterator, Set
from itertools import takewhile

from bot.rules.adventure.keys import key_in
from bot.rules.adventure.writeup import (
    Part,
    Writeup,
    Writeups,
    checks_within_limit,
    heading_note,
    written,
)
from bot.rules.exploration.command import SecretCommand, change_prep
from bot.rules.exploration.hours import schedule
from bot.rules.exploration.places import find_place, save_place, save_places
from bot.rules.exploration.state import (
    ALL_COMPLICATIONS,
    COMPLICATIONS,
    PLACE_TEXT,
    PREPARED_EVENTS,
    Complication,
    Place,
    PreparedEvent,
)
from bot.rules.montage.plan import PLANS, Plan
from bot.rules.play import Play, Stale
from bot.rules.table import MOST_SOURCES, Source, Table
from bot.rules.typed.names import fingerprint, fold, name_key
from bot.rules.values import Board, Refusal, Secret, Value


class AdventureImported(Secret):
    places: int
    plans: int


class PlaceWritten(Secret):
    name: str


class AlreadyImported(Refusal):
    pass


class Adventure(Value):
    places: tuple[Place, ...] = ()
    writeups: Writeups = {}
    complications: tuple[Complication, ...] = ()
    events: tuple[PreparedEvent, ...] = ()
    plans: tuple[Plan, ...] = ()

    def writeup_of(self, place: Place) -> Writeup:
        return self.writeups.get(place.writeup, Writeup())


def prep_of(table: Table, writeups: Writeups) -> Adventure:
    """With the events that are on the schedule, which a file has no other way to hold."""
    prep, state = table.prep.exploration, table.exploration
    texts = {one.event.text for one in prep.events}
    scheduled = (PreparedEvent(one, one in state.deadlines) for one in schedule(state))
    events = (*prep.events, *(one for one in scheduled if one.event.text not in texts))
    return Adventure(prep.places, writeups, prep.complications, events, table.prep.plans)


def subheadings(adventure: Adventure) -> set[int]:
    """The keys of places that look like parts of a numbered room, such as its Treasure."""
    inside = (one for one in adventure.places if any(map(key_in, one.path)))
    return {name_key(one.name) for one in inside if not key_in(one.name)}


def without(adventure: Adventure, left_out: Set[int]) -> Adventure:
    """The text of a heading that is no place joins the place above it, if there is one."""
    kept = {one.name: one for one in adventure.places if name_key(one.name) not in left_out}
    writeups = dict(adventure.writeups)
    for place in adventure.places:
        above = next((kept[one] for one in reversed(place.path) if one in kept), None)
        if place.name in kept or above is None:
            continue
        heading = heading_note(place.name.removesuffix(f" ({place.path[-1]})"))
        theirs = adventure.writeup_of(place).parts
        both = Writeup((*writeups.get(above.writeup, Writeup()).parts, heading, *theirs))
        if both.length <= PLACE_TEXT.most:
            above = above.but(complications=above.complications or place.complications)
            kept[above.name] = above = written(above, both)
            writeups[above.writeup] = both
    used = {one.writeup: writeups[one.writeup] for one in kept.values() if one.writeup}
    return adventure.but(places=tuple(kept.values()), writeups=used)


def _mark(kind: str, *names: object) -> int:
    return fingerprint(fold("\n".join(map(str, (kind, *names)))))


def _marks(adventure: Adventure) -> Iterator[int]:
    for place in adventure.places:
        yield _mark("place", place.name)
        yield from (_mark("listed", place.name, one.text) for one in place.complications)
        if place.die or place.roll_on_entry:
            yield _mark("terms", place.name)
    yield from (_mark("listed", "", one.text) for one in adventure.complications)
    yield from (_mark("event", one.event.hour, one.event.text) for one in adventure.events)
    yield from (_mark("plan", one.title) for one in adventure.plans)


def source_of(table: Table, adventure: Adventure) -> Source:
    """What an earlier version of this file brought: one that has most of the same things."""
    marks = set(_marks(adventure))
    shared = {one: len(marks.intersection(one.marks)) for one in table.prep.sources}
    alike = (one for one in shared if 2 * shared[one] > max(len(marks), len(one.marks)) * 0.8)
    return max(alike, key=shared.__getitem__, default=Source(()))


def _goes(table: Table, place: Place, earlier: Set[int]) -> bool:
    """Of a place that the new version of its file lacks."""
    here = fold(place.name) == fold(table.exploration.place)
    return not here and _mark("place", place.name) in earlier


def places_lost(table: Table, adventure: Adventure, kept: Iterable[str]) -> list[str]:
    """By importing the `kept` places of it."""
    earlier, names = set(source_of(table, adventure).marks), set(map(fold, kept))
    lacking = (one for one in table.prep.exploration.places if fold(one.name) not in names)
    return [one.name for one in lacking if _goes(table, one, earlier)]


class ImportAdventure(SecretCommand):
    """By name. What only an earlier version of the file had goes, and what the GM added stays."""

    brings_in = True

    adventure: Adventure
    left_out: frozenset[int] = frozenset()

    def apply(self, play: Play) -> None:
        before, source = play.table.prep, source_of(play.table, self.adventure)
        adventure, earlier = without(self.adventure, self.left_out), set(source.marks)
        _merge_places(play, adventure, earlier)
        _merge_events(play, adventure, earlier)
        titles = {fold(one.title) for one in adventure.plans}
        plans = [one for one in before.plans if _mark("plan", one.title) not in earlier]
        plans = [*(one for one in plans if fold(one.title) not in titles), *adventure.plans]
        PLANS.count(len(plans))
        prep = play.table.prep.but(plans=tuple(plans))
        if prep == before:
            raise AlreadyImported
        now = Source(tuple(sorted(set(_marks(self.adventure)))), tuple(sorted(self.left_out)))
        others = (one for one in before.sources if one is not source)
        play.update(prep=prep.but(sources=(*others, now)[-MOST_SOURCES:]))
        play.written |= adventure.writeups
        play.confide(AdventureImported(len(adventure.places), len(adventure.plans)))


def _merged(
    owner: str, ours: tuple[Complication, ...], theirs: tuple[Complication, ...], earlier: Set[int]
) -> tuple[Complication, ...]:
    texts = {fold(one.text) for one in theirs}
    added = (one for one in ours if _mark("listed", owner, one.text) not in earlier)
    merged = (*(one for one in added if fold(one.text) not in texts), *theirs)
    COMPLICATIONS.count(len(merged))
    return merged


def _merge_places(play: Play, adventure: Adventure, earlier: Set[int]) -> None:
    prep = play.table.prep.exploration
    ours, updated = {fold(one.name): one for one in prep.places}, []
    for place in adventure.places:
        if old := ours.pop(fold(place.name), None):
            own_terms = _mark("terms", place.name) not in earlier
            place = place.but(
                known=old.known or place.known,
                die=place.die or (old.die if own_terms else None),
                roll_on_entry=place.roll_on_entry or (old.roll_on_entry and own_terms),
                complications=_merged(place.name, old.complications, place.complications, earlier),
            )
        updated.append(place)
    # What stood above the file's places stays there, and what was added to them comes after.
    above = [*takewhile(lambda one: fold(one.name) in ours, prep.places)]
    others = [one for one in ours.values() if not _goes(play.table, one, earlier)]
    first = [one for one in others if one in above]
    save_places(play, places := (*first, *updated, *others[len(first) :]))
    listed = _merged("", prep.complications, adventure.complications, earlier)
    ALL_COMPLICATIONS.count(len(listed) + sum(len(one.complications) for one in places))
    change_prep(play, complications=listed)


def _merge_events(play: Play, adventure: Adventure, earlier: Set[int]) -> None:
    """One that is on the schedule already, as after an export, is not prepared a second time."""
    ours, scheduled = play.table.prep.exploration.events, schedule(play.table.exploration)
    added = (one for one in ours if _mark("event", one.event.hour, one.event.text) not in earlier)
    theirs = (one for one in adventure.events if one.event not in scheduled or one in ours)
    prepare_events(play, (*added, *theirs))


def distinct_events(events: Iterable[PreparedEvent]) -> tuple[PreparedEvent, ...]:
    distinct = {(one.event.hour, one.event.text): one for one in events}
    PREPARED_EVENTS.count(len(distinct))
    return tuple(distinct[key] for key in sorted(distinct))


def prepare_events(play: Play, events: Iterable[PreparedEvent]) -> None:
    change_prep(play, events=distinct_events(events))


class Jotting(Value):
    """What was typed as a place's text: its parts, and whatever else its lines set."""

    parts: tuple[Part, ...] = ()
    terms: Place = Place("", known=False)
    events: tuple[PreparedEvent, ...] = ()


class WritePlace(SecretCommand):
    """Put new parts in place of a run of the old ones."""

    name: str
    old: Writeup
    start: int
    stop: int
    new: Jotting

    def apply(self, play: Play) -> None:
        place, terms = find_place(play.table, self.name), self.new.terms
        if place.writeup != self.old.digest:
            raise Stale(Board.TIME)
        parts = self.old.parts
        writeup = Writeup((*parts[: self.start], *self.new.parts, *parts[self.stop :]))
        place = place.but(
            die=terms.die or place.die,
            roll_on_entry=terms.roll_on_entry or place.roll_on_entry,
            known=terms.known or place.known,
            complications=_merged("", place.complications, terms.complications, set()),
        )
        checks_within_limit(writeup)
        save_place(play, written(place, writeup))
        prepare_events(play, (*play.table.prep.exploration.events, *self.new.events))
        play.written |= {writeup.digest: writeup} if writeup.parts else {}
        play.confide(PlaceWritten(place.name))
