"""Every command and control, tried by those who may not use it.

A new one counts as a GM's until it is listed here as a player's.
"""

import itertools
from enum import Enum
from typing import get_type_hints

import pytest

from bot.interactions.components import CONTROLS, custom_id
from tests.play import campaign
from tests.play.monkey import Monkey
from tests.wording import says

PLAYERS_COMMANDS = {
    "help",
    "play",
    "roll",
    "ledger show",
    *(f"party {one}" for one in ["join", "hero", "character", "import", "show", "away", "remove"]),
    *(f"table {one}" for one in ["log", "forget-me"]),
    *(f"montage {one}" for one in ["test", "assist", "use", "pass", "reroll"]),
    *(f"montage {one}" for one in ["show", "recap", "odds"]),
    "time show",
    "time events",
    *(f"effect {one}" for one in ["add", "end", "list"]),
    *(f"task {one}" for one in ["declare", "wait", "work"]),
    *(f"check {one}" for one in ["roll", "solo", "reroll", "ask", "show"]),
}
PLAYERS_CONTROLS = {
    *["join", "log", "post", "forget", "template", "help", "help.pick", "offer"],
    *["play", "play.own", "board", "data", "ledger.open"],
    *["p.new", "p.bring", "p.upload", "p.open", "p.pick", "p.away", "p.remove", "p.post"],
    *["m.turn", "m.join", "m.reroll", "m.recap", "m.feature", "m.features", "m.details", "m.odds"],
    *["t.task", "t.wait", "t.waiter", "t.work", "t.roll", "t.effect", "t.end"],
    *["t.works", "t.list", "t.join", "roll.sheet", "roll.dice", "a.whisper"],
    *["c.roll", "c.reroll", "c.ask", "c.pick", "c.lead", "c.list", "c.request"],
    *["p.hero", "p.fifth", "p.restore", "p.rename", "ledger.spend", "roll.again"],
}


@pytest.fixture(params=["a player", "the GM of another table", "a player, through a link"])
async def stranger(stage, request):
    if request.param.endswith("link"):
        await stage.through_a_link()
    await campaign.begin(stage)
    if request.param.startswith("a player"):
        return stage.dave
    visitor = stage.person("Visitor")
    await visitor.at(stage.guild.create_text_channel("other"))("table gm")
    return visitor


def not_theirs(table, member):
    """What stays as it is, whatever this player does."""
    others = [one for one in table.party if one.owner != str(member)]
    ids = {one.id for one in others}
    montage, exploration = table.montage, table.exploration
    return (
        (table.gms, table.settings, table.prep, others),
        (montage.plan, montage.secret, montage.phase),
        [action for action in montage.actions if action.hero.id in ids],
        [effect for effect in exploration.effects if effect.added_by in table.gms],
        (
            exploration.tokens,
            exploration.hours,
            exploration.hidden_events,
            exploration.hidden_effects,
        ),
    )


def forms_of(kind):
    """The control with each value of its enums and flags, and some of the ids in play."""
    choices = [
        list(hint) if issubclass(hint, Enum) else [False, True] if hint is bool else [0, 2, 6]
        for hint in get_type_hints(kind).values()
    ]
    longest = max(map(len, choices), default=1)
    columns = [itertools.islice(itertools.cycle(choice), longest) for choice in choices]
    return [kind(*values) for values in zip(*columns, strict=True)] or [kind()]


async def test_a_gms_command_is_refused_in_private_and_changes_nothing(stage, stranger):
    monkey, before = Monkey(stage, 1), await stage.stored()
    assert monkey.commands.keys() >= PLAYERS_COMMANDS
    for name in sorted(monkey.commands.keys() - PLAYERS_COMMANDS):
        for eager in (0, 1):
            answer = await monkey.command(stranger, name, prompter=stage.gm, eager=eager)
            assert says("gm-only") in answer.refusal, name
    assert await stage.stored() == before


async def test_a_gms_control_is_refused_in_private_and_changes_nothing(stage, stranger):
    before, post = await stage.stored(), stranger.sees()[-1]
    assert CONTROLS.keys() >= PLAYERS_CONTROLS
    for tag in sorted(CONTROLS.keys() - PLAYERS_CONTROLS):
        for control, as_form in itertools.product(forms_of(CONTROLS[tag]), (False, True)):
            answer = await stranger.send_control(custom_id(control), post, as_form=as_form)
            assert says("gm-only") in answer.refusal, control
    assert await stage.stored() == before


async def test_a_player_changes_only_what_is_theirs_and_learns_no_secret(stage, stranger):
    monkey, before = Monkey(stage, 2), not_theirs(await stage.stored(), stranger.id)
    oldest = stranger.sees()[0]
    for name in sorted(PLAYERS_COMMANDS):
        for eager in (0, 0.5, 1):
            await monkey.command(stranger, name, eager=eager)
    for tag in sorted(PLAYERS_CONTROLS - {"forget"}):
        for control, as_form in itertools.product(forms_of(CONTROLS[tag]), (False, True)):
            await stranger.send_control(custom_id(control), oldest, as_form=as_form)
    assert not_theirs(await stage.stored(), stranger.id) == before
    assert campaign.SECRET not in str([stranger.view(), monkey.suggested])


async def test_no_option_suggests_a_secret_to_a_player(stage, stranger):
    for name, options in Monkey(stage, 3).commands.items():
        for option in options:
            if option.get("autocomplete"):
                offers = await stranger.suggestions(name, option["name"], campaign.SECRET[:4])
                assert campaign.SECRET not in str(offers), name


@pytest.mark.parametrize("unknown", ["", "gone:1", "m.turn:fly:1", "undo:x", "undo"])
async def test_a_control_that_is_not_known_gets_an_answer(stage, unknown):
    (post,) = (await stage.alice("party join")).posts
    assert says("unknown-control") in (await stage.alice.send_control(unknown, post)).refusal
