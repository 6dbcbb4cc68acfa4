"""The clock, events and deadlines."""

import pytest

from bot.rules.exploration import events, refusals
from bot.rules.exploration.hours import ScheduleEvent, UnscheduleEvent, read_clock
from bot.rules.exploration.pacing import Advance, RollPool, SetPool, ShortRest, SpendTime
from bot.rules.exploration.public import public_exploration
from bot.rules.exploration.state import Due
from tests.rules.exploration.crawl import CALM, Crawl


def happened(crawl):
    return [(one.hour, one.text) for one in crawl.told(events.EventHappened)]


def test_an_event_happens_when_its_hour_is_logged():
    crawl = Crawl(6).do(ScheduleEvent(2, "Dawn"))
    assert happened(crawl.do(Advance(), *CALM)) == []
    assert happened(crawl.do(ShortRest(), *CALM)) == [(2, "Dawn")]
    assert happened(crawl.do(ShortRest(), *CALM)) == []


def test_no_event_is_skipped_when_many_hours_pass():
    crawl = Crawl().do(ScheduleEvent(1, "Patrol", 2)).do(ScheduleEvent(4, "Rite", deadline=True))
    crawl.do(SpendTime("5h"), *CALM * 5)
    assert happened(crawl) == [(1, "Patrol"), (3, "Patrol"), (4, "Rite"), (5, "Patrol")]


def test_setting_the_hours_fires_each_passed_event_once_and_ages_no_effect():
    crawl = Crawl(Torch=60).do(ScheduleEvent(1, "Patrol", 2)).do(SetPool(hours=1000))
    assert happened(crawl) == [(1, "Patrol")]
    assert (crawl.state.hidden_events[0].hour, crawl.effects) == (1001, {"Torch": 60})


def test_an_event_cannot_be_tied_to_an_hour_that_is_over():
    with pytest.raises(refusals.HourAlreadyPassed):
        Crawl().do(SetPool(hours=3)).do(ScheduleEvent(3, "Dawn"))


def test_a_deadline_is_public_and_an_event_is_not():
    crawl = Crawl().do(ScheduleEvent(2, "Rite", deadline=True))
    assert crawl.do(ScheduleEvent(1, "Ambush")).news == []
    assert [one.text for one, _ in public_exploration(crawl.table).deadlines] == ["Rite"]
    assert crawl.do(UnscheduleEvent("ambush")).news == []
    assert crawl.do(UnscheduleEvent("1")).news == [events.DeadlineDropped("Rite")]
    assert crawl.state.deadlines + crawl.state.hidden_events == ()


def clock(crawl):
    return divmod(public_exploration(crawl.table).clock, 60)


def test_the_clock_counts_the_tokens():
    crawl = Crawl(5).do(SetPool(clock="14:00"))
    assert clock(crawl) == (14, 0)
    assert clock(crawl.do(SpendTime("20m"), *CALM)) == (14, 20)
    assert crawl.told(events.HourLogged) == [events.HourLogged(1, 14 * 60 + 10)]
    assert clock(crawl.do(ShortRest(), *CALM)) == (15, 20)
    assert clock(crawl.do(RollPool(), 1)) == (15, 10)
    assert clock(crawl.do(SetPool(tokens=4, hours=7, clock="0:10"))) == (0, 10)


def test_the_clock_passes_midnight_and_a_clear_adds_no_time():
    crawl = Crawl(5).do(SetPool(clock="23:55"))
    assert clock(crawl.do(Advance())) == clock(crawl.do(Advance(), *CALM)) == (0, 5)


def test_a_deadline_happens_at_the_time_that_it_showed():
    crawl = Crawl(2).do(ScheduleEvent(18, "Rite", deadline=True))
    assert crawl.news[0].due == Due(17 * 60 + 40, None)
    crawl.do(SetPool(clock="14:20"))
    assert public_exploration(crawl.table).deadlines[0][1] == Due(17 * 60 + 40, 8 * 60)
    crawl.do(SpendTime("17h 40m"), *CALM * 18)
    assert crawl.told(events.EventHappened) == [events.EventHappened(18, "Rite", 8 * 60)]
    assert clock(crawl) == (8, 0)


@pytest.mark.parametrize(
    ("typed", "clock"),
    {
        "14:30": 870,
        "14.30": 870,
        "1430": 870,
        "930": 570,
        "9": 540,
        "14": 840,
        "0": 0,
        "24:00": 0,
        "2:30 PM": 870,
        "12am": 0,
        "7 вечера": 1140,
        "11 ночи": 1380,
        "2 ночи": 120,
        "полдень": 720,
        "off": None,
    }.items(),
)
def test_a_time_of_day_is_read_as_people_type_it(typed, clock):
    assert read_clock(typed) == clock


@pytest.mark.parametrize("typed", ["25:00", "14:60", "13pm", "14:3", "banana", ""])
def test_anything_else_is_no_time_of_day(typed):
    with pytest.raises(refusals.NotATimeOfDay):
        read_clock(typed)
