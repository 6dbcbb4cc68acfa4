"""Each error on each route. Every case has a table of its own, and they all play at once."""

import asyncio
from collections import Counter
from dataclasses import replace
from functools import partial
from math import inf

import pytest

from tests.wire.audit import is_stored
from tests.wire.hazards import locked
from tests.wire.loopback import Fault, until
from tests.wire.loopback.interactions import THINKING
from tests.wire.party import SECRET, Party, finished, mark, secret

pytestmark = pytest.mark.asyncio(loop_scope="module")

EXPIRED = [(404, 10062), (404, 10015), (401, 50027)]
REFUSED = [
    *[(404, 10008), (404, 10003), (404, 10004), (403, 50001), (403, 50013)],
    *[(400, 50083), (403, 160005), (400, 200000), (400, 50035)],
]
BUSY = [(429, 0), (500, 0), (502, 0), (503, 0)]
TRIES = 5
"""discord.py's, of a request that meets a 429 or a 5xx."""
MOST_REQUESTS = 2 * TRIES


def faults_on(route, sized):
    once = [Fault(route, *error) for error in REFUSED + BUSY]
    once += [Fault(route, cut=True), Fault(route, delay=3.2)]
    once += [Fault(route, 502, done=True), Fault(route, cut=True, done=True)]
    once += [Fault(route, 400, 40060, done=True)] if route == "callback" else []
    # Waiting out five tries of a 5xx takes 25 seconds.
    lasting = sized([*EXPIRED, (403, 50013), (429, 0)], EXPIRED + REFUSED + BUSY)
    return [*once, *(Fault(route, *error, times=inf) for error in lasting)]


def passes(fault):
    return fault.times == 1


class Case:
    def __init__(self, trial, fault):
        self.party = Party(trial.discord.guild().channel())
        self.channel, self.gm = self.party.channel, self.party.gm
        self.fault = fault
        self.mark = mark()

    def __repr__(self):
        return f"{self.fault}, {self.channel.requests}: {self.action.private!r}"

    async def prepare(self, scene):
        await finished(self.gm.slash("party hero", might=2))
        if scene is advance_with_a_secret:
            hiding = self.gm.slash("effect add", name=secret(), duration="10m", hidden=True)
            await finished(hiding)

    def act(self, scene):
        self.channel.requests.clear()
        self.action = scene(self)
        only = None if self.fault.route == "post" else self.action.id
        self.fault = replace(self.fault, only=only)
        self.channel.faults.append(self.fault)

    @property
    def posts(self):
        return len(self.party.posts_of(self.mark))

    @property
    def told(self):
        return bool(self.action.public or self.action.private)


def advance(case):
    return case.gm.slash("time advance", note=case.mark)


def advance_with_a_secret(case):
    """A public answer, and a follow-up that tells the GM of the hidden effect that ended."""
    return advance(case)


def start_montage(case):
    """A private answer with the secret limits, and a post to the channel."""
    return case.party.start_montage(case.mark)


def join(case):
    """An update of the board that was tapped."""
    return case.channel.member(case.mark).press("join", case.party.lowest_with("Join"))


def show(case):
    return case.gm.slash("party show")


async def prepared(trial, route, scene, sized):
    cases = [Case(trial, fault) for fault in faults_on(route, sized)]
    await asyncio.gather(*(case.prepare(scene) for case in cases))
    await trial.settle()
    return cases


async def check(trial, cases, figures, *, besides=0):
    """`besides` is the number of requests at each table that are not the action's own."""
    await trial.settle()
    for case in cases:
        assert await is_stored(trial.location, case.action) == 1, case
        assert not any(sign in repr(case.channel.shown) for sign in (SECRET, "🔒")), case
        assert case.channel.requests.total() - besides <= MOST_REQUESTS, case
    assert any(case.fault.hits for case in cases)
    requests = max(case.channel.requests.total() for case in cases) - besides
    figures(cases=len(cases), most_requests_for_an_action=requests)


async def played(trial, route, scene, sized, figures):
    cases = await prepared(trial, route, scene, sized)
    for case in cases:
        case.act(scene)
    await check(trial, cases, figures)
    return cases


def in_time(trial, case):
    return passes(case.fault) and case.fault.delay < trial.discord.deadline


@pytest.mark.parametrize("scene", [advance_with_a_secret, start_montage, join])
async def test_an_action_whose_answer_fails_stands_and_is_posted_once(
    shared, scene, sized, figures
):
    for case in await played(shared, "callback", scene, sized, figures):
        assert case.posts == 1, case
        assert case.told or not in_time(shared, case), case


async def test_a_secret_that_cannot_follow_privately_is_never_posted(shared, sized, figures):
    cases = await played(shared, "followup", advance_with_a_secret, sized, figures)
    assert all(case.posts == 1 for case in cases)
    assert any(SECRET in case.action.private for case in cases)
    assert any(SECRET not in case.action.private for case in cases)


async def test_a_post_that_fails_is_offered_as_a_button(shared, sized, figures):
    cases = await played(shared, "post", start_montage, sized, figures)
    for case in cases:
        offer = case.action.messages[-1]
        if case.posts:
            assert case.posts == 1, case
            continue
        assert offer.private, case
        assert "the table has not seen it" in offer.text, case
        (label,) = offer.buttons
        await finished(case.gm.tap(label, offer))
        assert case.posts == 1, case
    reasons = Counter(case.action.messages[-1].text.partition("\n")[2] for case in cases)
    for reason in ("View Channel and Send Messages", "archived or locked", "AutoMod"):
        assert any(reason in words for words in reasons)


async def test_a_late_answer_is_deferred_privately_and_its_public_part_posted(
    shared, sized, figures
):
    cases = await prepared(shared, "original_edit", advance_with_a_secret, sized)
    with locked(shared):
        for case in cases:
            # Each of these holds the table's lock for as long as the bot waits for the database.
            for _ in range(3):
                case.gm.slash("complication add", text=secret())
            case.act(advance_with_a_secret)
        await asyncio.gather(*(case.action for case in cases))
    await check(shared, cases, figures, besides=3 * 2)
    for case in cases:
        assert (case.action.response, case.action.public) == (THINKING, ""), case
        assert case.posts == 1, case
        assert case.told or not passes(case.fault), case


@pytest.mark.parametrize("route", ["webhook_edit", "edit"])
async def test_a_trim_that_fails_changes_nothing(shared, route, sized, figures):
    """Trims are shed when there are many, so each table plays until one is tried."""

    async def play(case):
        await case.prepare(None)
        await finished(case.party.start_montage())
        await case.party.post_with("Pass")
        if route == "webhook_edit":
            await finished(case.gm.slash("montage show"))
        case.channel.faults.append(case.fault)
        await until(partial(is_tried, case), "a trim")

    async def is_tried(case):
        for command in ("montage pause", "table undo"):
            case.action = await finished(case.gm.slash(command))
            assert await is_stored(shared.location, case.action), case
        await asyncio.sleep(0.3)
        return case.fault.hits

    faults = faults_on(route, sized)
    cases = [Case(shared, fault) for fault in sized(faults[::5], faults)]
    for at in range(0, len(cases), 5):
        await asyncio.gather(*map(play, cases[at : at + 5]))
    await shared.settle()
    for case in cases:
        assert case.channel.requests[route] <= TRIES * len(case.channel.public), case
    figures(cases=len(cases))


async def test_a_view_that_discord_refuses_is_explained_privately(shared):
    case = Case(shared, Fault("callback", 400, 200000))
    await case.prepare(show)
    case.act(show)
    await shared.settle()
    assert case.action.private
    assert not case.action.public


async def test_a_bot_that_may_not_post_says_so_and_does_not_try(shared):
    case = Case(shared, Fault("post"))
    await case.prepare(start_montage)
    case.channel.app_permissions = 0
    case.act(start_montage)
    await shared.settle()
    assert "I lack the **View Channel** permission" in case.action.messages[-1].text
    assert not case.channel.requests["post"]


async def test_an_answer_that_misses_the_deadline_is_posted(shared, monkeypatch):
    case = Case(shared, Fault("callback", delay=3.1))
    await case.prepare(advance)
    with monkeypatch.context() as patch:
        patch.setattr(shared.discord, "deadline", 3)
        case.act(advance)
    await until(lambda: case.posts)
    assert case.action.response is None
    assert await is_stored(shared.location, case.action)


async def test_a_command_of_another_version_is_answered(shared):
    gwen = shared.discord.guild().channel().member("Gwen")
    for unknown in (gwen.slash("montage dance"), gwen.slash("roll")):
        await shared.settle()
        assert "no longer know that command" in unknown.private
