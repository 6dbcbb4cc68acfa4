"""Random crawls, against a naive model that shares no code with the rules."""

import random
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.exploration import drawing, effects, events, extended, hours, pacing, places
from bot.rules.exploration import places as lists
from bot.rules.exploration.public import public_exploration
from bot.rules.exploration.state import Complication, Die
from bot.rules.exploration.tasks import ActAtOnce, DeclareTask, WaitForOthers
from bot.rules.games import resolve, waits
from bot.rules.table import PoolRule, Table
from bot.rules.values import Refusal
from tests.rules.exploration.crawl import GM, PLAYERS, Crawl


class Paper:
    """A GM with a pencil. `faces` notes the dice, for the bot to be given the same."""

    def __init__(self, chance, tension):
        self.chance, self.tension = chance, tension
        self.tokens, self.hours, self.sides = 0, 0, 6
        self.effects, self.tasks, self.calendar = {}, {}, []
        self.faces, self.troubles, self.happened = [], 0, []

    def throw(self, count):
        faces = [self.chance.randint(1, self.sides) for _ in range(count)]
        self.faces += faces
        self.troubles += 1 in faces
        return 1 in faces

    def roll(self):
        if self.throw(self.tokens or 1) and self.tokens and not self.tension:
            self.tokens -= 1

    def tick(self):
        self.effects = {name: left for name, left in self.effects.items() if left > 10}

    def hour(self):
        self.effects = {name: left - 60 for name, left in self.effects.items() if left > 60}
        self.throw(6)
        self.hours += 1
        for first, every, text in self.calendar:
            since = self.hours - first
            if since == 0 or (since > 0 and every and since % every == 0):
                self.happened.append((self.hours, text))

    def advance(self):
        tasks = [task for task in self.tasks.values() if task]
        self.tick()
        hurried = tasks != [] and all(task["hurried"] for task in tasks)
        if self.tokens == 6 or (self.tension and self.tokens == 5 and not hurried):
            self.tokens = 0
            self.hour()
        else:
            self.tokens += 0 if hurried else 1
            if any(task["noisy"] or task["hurried"] for task in tasks):
                self.roll()
        self.finish_tasks()

    def spend(self, minutes, rolls):
        clears, left = divmod(self.tokens + (minutes + 9) // 10, 6)
        for _ in range(clears):
            self.tick()
            self.hour()
        if left:
            self.tick()
        self.tokens = left
        for _ in range(rolls):
            self.roll()
        self.finish_tasks()

    def finish_tasks(self):
        for task in self.tasks.values():
            if task and task["minutes"]:
                self.effects[task["name"]] = task["minutes"]
        self.tasks = {}


def next_move(chance, paper, name):
    """Make a move on paper, and give the command and the member that make it at the table."""
    player, minutes = chance.choice(PLAYERS), chance.choice([1, 10, 11, 60, 61, 70, 71, 130, 480])
    match chance.choice("aaaaaaddddweeerrpsvxz"):
        case "a":
            paper.advance()
            return pacing.Advance(), GM
        case "d":
            noisy, hurried, creates = (chance.random() < 0.3 for _ in range(3))
            task = {"noisy": noisy, "hurried": hurried}
            paper.tasks[player] = {**task, "name": name, "minutes": creates and minutes}
            return DeclareTask(
                what=name, duration=str(minutes) if creates else None, **task
            ), player
        case "w" if paper.tasks.get(player, True):
            paper.tasks[player] = None
            return WaitForOthers(), player
        case "e" if len(paper.effects) < 40:
            paper.effects[name] = minutes
            return effects.AddEffect(name, str(minutes)), player
        case "p":
            minutes, rolls = chance.randint(11, 200), chance.randint(0, 2)
            paper.spend(minutes, rolls)
            return pacing.SpendTime(str(minutes), rolls), GM
        case "z":
            paper.hour()
            paper.finish_tasks()
            return pacing.ShortRest(), GM
        case "s":
            paper.tokens, paper.sides = chance.randint(0, 6), chance.choice([4, 6, 8])
            return pacing.SetPool(paper.tokens, Die(f"d{paper.sides}")), GM
        case "v" if len(paper.calendar) < 20:
            hour, every = paper.hours + chance.randint(1, 5), chance.choice([0, 0, 1, 3])
            paper.calendar.append((hour, every, name))
            return hours.ScheduleEvent(hour, name, every, deadline=chance.random() < 0.5), GM
    paper.roll()
    return pacing.RollPool(), GM


@pytest.mark.parametrize("rule", PoolRule)
@pytest.mark.parametrize("seed", range(5))
def test_a_long_crawl_agrees_with_a_gm_who_keeps_it_on_paper(seed, rule):
    chance = random.Random(seed)
    paper, crawl = Paper(chance, rule is PoolRule.TENSION), Crawl(rule=rule)
    for move in range(600):
        paper.faces, paper.troubles, paper.happened = [], 0, []
        command, member = next_move(chance, paper, f"n{move}")
        crawl.do(command, *paper.faces, by=member)
        assert (crawl.tokens, crawl.state.hours) == (paper.tokens, paper.hours)
        assert crawl.effects == paper.effects
        assert (crawl.complications, crawl.sides) == (
            paper.troubles,
            [paper.sides] * len(paper.faces),
        )
        happened = [(one.hour, one.text) for one in crawl.told(events.EventHappened)]
        assert sorted(happened) == sorted(paper.happened)
    assert paper.hours > 50


names = st.sampled_from(["Torch", "Ward", "Lock"])
durations = st.sampled_from(["5m", "1h", "70m", "3h"])
numbers = st.integers(0, 4)
flags = st.booleans()
OPEN = st.one_of(
    st.builds(pacing.Advance, flags, flags),
    st.builds(pacing.SpendTime, durations, stop_early=flags),
    st.sampled_from([pacing.ContinueActivity(), pacing.DropActivity()]),
    st.builds(pacing.SetPool, numbers, hours=numbers),
    st.builds(effects.AddEffect, names, durations),
    st.builds(effects.EndEffect, names),
    st.builds(hours.ScheduleEvent, numbers, names, numbers, st.just(True)),
    st.builds(DeclareTask, what=names, effect=names, duration=durations, noisy=flags),
    st.builds(ActAtOnce, what=names, noisy=flags),
    st.builds(extended.SetExtendedTask, names, numbers),
    st.builds(extended.Work, names),
    st.builds(extended.AbandonTask, names),
    st.sampled_from([pacing.RollPool(), pacing.ShortRest(), WaitForOthers()]),
)
SECRET = st.one_of(
    st.builds(effects.AddEffect, names, durations, hidden=st.just(True)),
    st.builds(hours.ScheduleEvent, st.just(999), names),
    st.builds(lists.AddComplications, st.tuples(st.builds(Complication, names)), st.none() | names),
    st.builds(lists.RemoveComplication, names),
    st.builds(places.SetPlace, names, st.sampled_from(Die), flags),
    st.just(drawing.DrawComplication()),
)
MOVES = st.lists(st.tuples(SECRET, OPEN, st.sampled_from([GM, GM, *PLAYERS[:2]])), min_size=15)


def as_players_see(table, command, member):
    try:
        play = resolve(table, command, member, lambda sides: 1)
    except Refusal as refusal:
        return table, ([], None if member is GM else repr(refusal))
    return play.table, (play.news, None)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(MOVES)
def test_no_secret_changes_what_players_see_and_every_table_can_be_stored(moves):
    plain = secretive = Crawl().table
    for secret, command, member in moves:
        with suppress(Refusal):
            play = resolve(secretive, secret, GM, lambda sides: 1)
            assert play.news == []
            secretive = play.table
        plain, told = as_players_see(plain, command, member)
        secretive, told_too = as_players_see(secretive, command, member)
        assert told == told_too
        assert public_exploration(plain) == public_exploration(secretive)
        assert (plain.counter, waits(plain)) == (secretive.counter, waits(secretive))
        assert msgspec.json.decode(msgspec.json.encode(secretive), type=Table) == secretive
