"""The hour log, the time of day, and the events that are tied to hours."""

import re
from contextlib import suppress
from operator import attrgetter

from bot.rules.caps import NAME
from bot.rules.exploration import events
from bot.rules.exploration.command import SecretCommand, change, change_prep
from bot.rules.exploration.refusals import HourAlreadyPassed, NotATimeOfDay, NotHours, NotWholeHours
from bot.rules.exploration.state import (
    DAY,
    EVENT_HOUR,
    EVENT_TEXT,
    EVENTS,
    HOUR,
    HOURS,
    REPEAT,
    TOKEN_MINUTES,
    Due,
    Event,
    Exploration,
    PreparedEvent,
)
from bot.rules.play import Play, Stale
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, find_line, means_none
from bot.rules.typed.names import fingerprint, fold
from bot.rules.typed.reading import (
    NotADuration,
    NotANumber,
    plain_signs,
    read_duration,
    read_number,
)
from bot.rules.typed.vocabulary import Words
from bot.rules.values import Board

EVENT = Kind("event")

_CLOCK = Words("clock")
_FROM_NOW = re.compile(f"{_CLOCK.pattern('in')} (.+)")
_TIME_OF_DAY = re.compile(
    rf"([0-9]{{1,2}}?) ?(?:[-:.,]|{_CLOCK.pattern('hours')})? ?([0-5][0-9])? ?"
    rf"(?:({_CLOCK.pattern('am')})|({_CLOCK.pattern('pm')})|({_CLOCK.pattern('night')}))?"
)


def read_clock(typed: str) -> int | None:
    """The minute of the day from `14:30`, `14.30`, `9`, `2:30 pm` or `noon`. None for `off`."""
    text = fold(plain_signs(typed[: NAME.most]))
    match = _TIME_OF_DAY.fullmatch(_CLOCK.meanings.get(text, text))
    if match is None and means_none(typed):
        return None
    if match is None or int(match[1]) > (12 if any(match.group(3, 4, 5)) else 24):
        raise NotATimeOfDay(typed[: NAME.most])
    hour = int(match[1])
    if any(match.group(3, 4, 5)):
        # 11 at night is before midnight, and 2 at night after it.
        hour = hour % 12 + (12 if match[4] or (match[5] and 9 <= hour <= 11) else 0)
    return hour % 24 * HOUR + int(match[2] or 0)


def read_hours(typed: str) -> int:
    """`2`, `2h` or `two hours`. `14:00` is a time of day, and no number of hours."""
    with suppress(NotANumber):
        return read_number(typed)
    try:
        hours, minutes = divmod(read_duration(typed), HOUR)
    except NotADuration:
        raise NotHours(typed[: NAME.most]) from None
    if minutes or ":" in typed:
        raise (NotHours if ":" in typed else NotWholeHours)(typed)
    return hours


def read_hour(typed: str, passed: int) -> int:
    """An hour of the log: `3h` counts from the start, and `in 3 hours` from now."""
    ahead = _FROM_NOW.fullmatch(fold(typed))
    return passed + read_hours(ahead[1]) if ahead else read_hours(typed)


def set_clock(play: Play, now: int | None) -> None:
    in_the_pool = TOKEN_MINUTES * play.table.exploration.tokens
    change(play, clock=None if now is None else (now - in_the_pool) % DAY)
    play.tell(events.ClockSet(now))


def log_hour(play: Play) -> None:
    move_to_hour(play, HOURS.clamp(play.table.exploration.hours + 1))
    state = play.table.exploration
    play.tell(events.HourLogged(state.hours, state.time_of_day))
    fire_events(play)


def move_to_hour(play: Play, hours: int) -> None:
    state = play.table.exploration
    clock = state.clock
    if clock is not None:
        clock = (clock + HOUR * (hours - state.hours)) % DAY
    change(play, hours=hours, clock=clock)
    announced = {one.text for one in schedule(state)}
    for prepared in play.table.prep.exploration.events:
        hour, text = prepared.last_between(state.hours, hours), prepared.event.text
        if hour and text not in announced:
            queue = (*play.table.exploration.come_due, Event(hour, text))
            change(play, come_due=queue[-EVENTS.most :])
            play.confide(events.EventCameDue(hour, text))


def fire_events(play: Play) -> None:
    state = play.table.exploration
    due = [one for one in schedule(state) if one.hour <= state.hours]
    for event in sorted(due, key=attrgetter("hour")):
        play.tell(events.EventHappened(event.hour, event.text, state.due(event).clock))
    change(
        play,
        deadlines=_still_to_come(state.deadlines, state.hours),
        hidden_events=_still_to_come(state.hidden_events, state.hours),
    )


def _still_to_come(scheduled: tuple[Event, ...], hours: int) -> tuple[Event, ...]:
    later = (
        one.but(hour=hours + one.repeat - (hours - one.hour) % one.repeat)
        if one.repeat and one.hour <= hours
        else one
        for one in scheduled
    )
    return _in_order(*(one for one in later if hours < one.hour <= EVENT_HOUR.most))


def _in_order(*scheduled: Event) -> tuple[Event, ...]:
    return tuple(sorted(scheduled, key=attrgetter("hour")))


def schedule(state: Exploration) -> tuple[Event, ...]:
    """The deadlines, and then what only the GM knows of."""
    return state.deadlines + state.hidden_events


def with_dues(state: Exploration, scheduled: tuple[Event, ...]) -> tuple[tuple[Event, Due], ...]:
    return tuple((event, state.due(event)) for event in scheduled)


def merge_events(play: Play, source: Exploration) -> tuple[str, ...]:
    """Each keeps its hour of the log, and one that repeats comes at its next.

    Gives the texts of those whose hour has passed here.
    """
    passed = []
    for event in schedule(source):
        state = play.table.exploration
        if not (ahead := _still_to_come((event,), state.hours)):
            passed.append(event.text)
        elif ahead[0] not in schedule(state):
            _schedule(play, ahead[0], deadline=event in source.deadlines)
    return tuple(dict.fromkeys(passed))


def _schedule(play: Play, event: Event, *, deadline: bool) -> None:
    state = play.table.exploration
    known = state.deadlines if deadline else state.hidden_events
    EVENTS.count(len(known) + 1)
    if deadline:
        change(play, deadlines=_in_order(*known, event))
        play.tell(events.DeadlineSet(event, state.due(event)))
    else:
        change(play, hidden_events=_in_order(*known, event))
        play.confide(events.EventScheduled(event, state.due(event)))


class ScheduleEvent(SecretCommand):
    hour: int
    text: str
    repeat: int = 0
    deadline: bool = False

    def apply(self, play: Play) -> None:
        state = play.table.exploration
        hour, repeat = EVENT_HOUR.number(self.hour), REPEAT.number(self.repeat)
        event = Event(hour, EVENT_TEXT.text(self.text), repeat)
        if hour <= state.hours:
            raise HourAlreadyPassed(state.hours)
        _schedule(play, event, deadline=self.deadline)


def event_key(event: Event) -> int:
    return fingerprint(repr(event))


def prepared_ahead(table: Table) -> list[PreparedEvent]:
    """Each at its next hour, but for those that are on the schedule by now."""
    state = table.exploration
    announced = {one.text for one in schedule(state)}
    ahead = (
        one.but(event=event)
        for one in table.prep.exploration.events
        for event in _still_to_come((one.event,), state.hours)
        if event.text not in announced
    )
    return sorted(ahead, key=lambda one: one.event.hour)


class SettlePrepared(SecretCommand):
    """Put a prepared deadline on the board, or take a prepared event out of the notes."""

    key: int
    announce: bool

    def apply(self, play: Play) -> None:
        found = [
            one.event for one in prepared_ahead(play.table) if event_key(one.event) == self.key
        ]
        if not found:
            raise Stale(Board.TIME)
        if self.announce:
            _schedule(play, found[0], deadline=True)
            return
        hours, prepared = play.table.exploration.hours, play.table.prep.exploration.events
        kept = (one for one in prepared if _still_to_come((one.event,), hours) != (found[0],))
        change_prep(play, events=tuple(kept))
        play.confide(events.EventDropped(found[0].text))


class SettleDue(SecretCommand):
    """Tell the first prepared event whose hour has come, or let it pass."""

    key: int
    tell: bool

    def apply(self, play: Play) -> None:
        due = play.table.exploration.come_due
        if not due or event_key(due[0]) != self.key:
            raise Stale(Board.TIME)
        change(play, come_due=due[1:])
        if self.tell:
            play.tell(events.EventHappened(due[0].hour, due[0].text))
        else:
            play.confide(events.EventDropped(due[0].text))


class UnscheduleEvent(SecretCommand):
    text: str

    def apply(self, play: Play) -> None:
        state = play.table.exploration
        scheduled = list(schedule(state))
        at = find_line(EVENT, self.text, [event.text for event in scheduled])
        text, shown = scheduled.pop(at).text, len(state.deadlines)
        if at < shown:
            change(play, deadlines=tuple(scheduled[: shown - 1]))
            play.tell(events.DeadlineDropped(text))
        else:
            change(play, hidden_events=tuple(scheduled[shown:]))
            play.confide(events.EventDropped(text))
