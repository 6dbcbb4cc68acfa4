"""Long activities that stop early, and the work that is done during one."""

import random

import pytest

from bot.rules.exploration import events
from bot.rules.exploration.extended import SetExtendedTask, Work
from bot.rules.exploration.hours import ScheduleEvent
from bot.rules.exploration.pacing import (
    Advance,
    ContinueActivity,
    DropActivity,
    RollPool,
    SetPool,
    ShortRest,
    SpendTime,
)
from bot.rules.exploration.public import public_exploration
from bot.rules.exploration.tasks import WaitForOthers
from bot.rules.games import resolve
from bot.rules.play import Stale
from tests.rules.exploration.crawl import ALICE, BOB, CALM, GM, Crawl

TROUBLE = (1, *CALM[1:])
NIGHT = SpendTime("8h", stop_early=True)


def left(crawl):
    return public_exploration(crawl.table).minutes_left


@pytest.mark.parametrize("deadline", [False, True])
def test_it_stops_at_an_event_and_again_at_a_complication(deadline):
    crawl = Crawl().do(ScheduleEvent(2, "Ambush", deadline=deadline)).do(NIGHT, *CALM * 2)
    assert (crawl.state.hours, left(crawl)) == (2, 360)
    assert left(crawl.do(ContinueActivity(), *CALM, *TROUBLE)) == 240
    crawl.do(ContinueActivity(), *CALM * 3, *TROUBLE)
    assert (crawl.state.hours, crawl.state.interrupted) == (8, None)


def test_a_full_pool_can_stop_it_before_its_first_token():
    crawl = Crawl(6).do(SpendTime("25m", stop_early=True), *TROUBLE)
    assert (crawl.tokens, left(crawl)) == (0, 25)
    assert crawl.do(ContinueActivity()).tokens == 3


def test_an_event_that_is_not_yet_due_changes_nothing_for_the_players():
    plain, secretive = Crawl(), Crawl().do(ScheduleEvent(3, "Ambush"))
    for crawl in (plain, secretive):
        crawl.do(NIGHT, *CALM, *TROUBLE)
    assert plain.news == secretive.news
    assert public_exploration(plain.table) == public_exploration(secretive.table)


@pytest.mark.parametrize(("ending", "faces"), [(ContinueActivity(), 2), (DropActivity(), 1)])
def test_its_noise_is_rolled_for_when_it_ends(ending, faces):
    crawl = Crawl().do(SpendTime("80m", 1, stop_early=True), *TROUBLE)
    assert len(crawl.do(ending, *CALM[:faces]).told(events.PoolRolled)) == 1
    with pytest.raises(Stale):
        crawl.do(ending)


def test_the_rest_outlasts_a_roll_and_lapses_when_time_passes_otherwise():
    assert left(Crawl().do(NIGHT, *TROUBLE).do(RollPool(), 2)) == 420
    assert left(Crawl().do(NIGHT, *TROUBLE).do(Advance())) == 0
    assert left(Crawl().do(NIGHT, *TROUBLE).do(ShortRest(), *CALM)) == 0


def digging(actions, **terms):
    crawl = Crawl().do(SetExtendedTask("Tunnel", actions, **terms))
    return crawl.do(Work("Tunnel"), by=ALICE).do(Work("Tunnel"), by=BOB)


@pytest.mark.parametrize(
    ("duration", "clears", "done"), [("1h", 1, 6), ("2h", 2, 6), ("35m", 0, 4), ("10m", 0, 1)]
)
def test_work_with_no_check_is_an_action_a_token_until_it_is_done(duration, clears, done):
    crawl = digging(6).do(SpendTime(duration), *CALM * clears)
    assert [one.progress for one in crawl.told(events.TaskProgressed)] == [done]
    assert [one.progress for one in crawl.state.extended] == [done] * (done < 6)
    assert (crawl.state.declarations, crawl.secrets) == ((), [])


def test_work_goes_on_with_the_activity_unless_the_worker_turns_away():
    crawl = digging(20).do(NIGHT, *TROUBLE).do(ContinueActivity(), *TROUBLE)
    assert crawl.state.extended[0].progress == 12
    crawl.do(WaitForOthers(), by=ALICE).do(ContinueActivity(), *TROUBLE)
    assert crawl.state.extended[0].progress == 12


def test_work_with_a_check_is_one_action_and_the_gm_is_told():
    crawl = Crawl().do(SetExtendedTask("Lock", 6, "Arcana", 10))
    crawl.do(Work("Lock", modifier=0), 15, by=ALICE).do(SpendTime("1h"), *CALM)
    assert (crawl.state.extended[0].progress, crawl.secrets) == (1, [events.OneActionOnly("Lock")])


@pytest.mark.parametrize("seed", range(40))
def test_an_activity_that_is_continued_to_its_end_is_the_one_that_never_stopped(seed):
    chance = random.Random(seed)
    crawl = digging(chance.randint(1, 40), noisy=chance.random() < 0.5)
    crawl.do(SetPool(chance.randint(0, 6), clock="9:00")).do(ScheduleEvent(2, "Patrol", 3))
    spend = SpendTime(str(chance.randint(11, 400)), chance.choice([None, 0, 2]))

    def played(command):
        dice, table = random.Random(seed), crawl.table
        while command:
            table = resolve(table, command, GM, lambda sides: dice.randint(1, sides)).table
            command = table.exploration.interrupted and ContinueActivity()
        return table.exploration.but(pool_serial=0, declaring=None), dice.random()

    assert played(spend.but(stop_early=True)) == played(spend)
