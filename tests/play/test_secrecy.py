"""Random games in pairs that differ only in their secrets look the same to every player."""

import json
import re

import pytest

from tests.play import campaign
from tests.play.monkey import Monkey
from tests.play.stage import staged
from tests.play.test_permissions import PLAYERS_COMMANDS

IN_THE_OPEN = [
    *(
        f"montage {one}"
        for one in ["rule", "rule", "rule", "next-round", "pause", "resume", "show"]
    ),
    *(f"time {one}" for one in ["advance", "advance", "roll", "rest", "spend", "show"]),
    "ledger refresh",
    "party show",
]
WHISPERS = [
    ("montage limits", {"success_limit": 44, "failure_limit": 46}),
    ("montage challenge", {"name": "Xyzzy worm", "hidden": True}),
    ("effect add", {"name": "Torch", "duration": "20d", "hidden": True}),
    ("complication add", {"text": "Xyzzy slime"}),
    ("complication draw", {}),
    ("time event", {"hour": 800, "text": "Xyzzy flood"}),
    ("check passive", {"skill": "Perception", "dc": 11}),
    ("roll", {"dice": "d20 Xyzzy", "secret": True}),
    ("screen", {}),
]
WHISPERS_TO_UNDO = [
    ("montage call", {"hero": "Val", "difficulty": "hard"}),
    ("montage challenge", {"name": "Dunes", "difficulty": "hard"}),
]


async def whisper(stage, step):
    """What only one game of the pair has: a secret action, and sometimes one that is undone."""
    name, options = WHISPERS[step % len(WHISPERS)]
    await stage.gm(name, **options)
    name, options = WHISPERS_TO_UNDO[step % len(WHISPERS_TO_UNDO)]
    if "🔒" in (await stage.gm(name, **options)).private:
        await stage.gm("table undo")


async def spread_out(stage):
    """The GM goes backstage, and one player to the table's own channel."""
    stage.gm = stage.gm.at(await stage.linked("gm", backstage=True))
    stage.players[0] = stage.players[0].at(stage.home)


async def as_players_see_it(folder, seed, variant, linked):
    async with staged(f"sqlite:///{folder}/{variant}.db") as stage:
        if linked:
            await stage.through_a_link()
        await campaign.begin(stage, variant)
        if linked:
            await spread_out(stage)
        monkey, seen = Monkey(stage, seed), []
        chance, gm = monkey.chance, stage.gm
        for step in range(70):
            if variant and step % 7 == 0:
                await whisper(stage, step // 7)
            stage.dice.free(step)
            player, move = chance.choice(stage.players), chance.random()
            if move < 0.3:
                answer = await monkey.command(
                    gm, chance.choice(IN_THE_OPEN), prompter=player, eager=0.1
                )
                if answer.public and move < 0.1:
                    await gm("time advance")
                    await gm("table undo")
                continue
            if move < 0.65:
                names = sorted(PLAYERS_COMMANDS - {"party remove", "table forget-me"})
                answer = await monkey.command(player, chance.choice(names))
            else:
                answer = await monkey.control(player, player.sees()[-4:])
            seen.append(answer and json.dumps(answer.form))
        for player in stage.players:
            await player("montage recap")
            await player("montage odds")
            await player.send_control("m.details", (await player("play")).posts[0])
            seen.append(await player.download(await player("table log")))
            seen += player.view()
        assert not (linked and stage.posts_in(gm.channel))
        return [*seen, *monkey.suggested], (await gm("screen")).private


@pytest.mark.parametrize(("seed", "linked"), [(0, False), (1, False), (2, False), (3, True)])
async def test_a_players_payloads_are_identical(tmp_path, seed, linked):
    one, first_screen = await as_players_see_it(tmp_path, seed, 0, linked)
    other, second_screen = await as_players_see_it(tmp_path, seed, 1, linked)
    assert first_screen != second_screen
    for seen, also_seen in zip(one, other, strict=True):
        assert without_ids(seen) == without_ids(also_seen)
    assert campaign.SECRET not in str(one)


def without_ids(seen):
    """Discord numbers files, posts and interactions by time, and the GM's messages shift that.

    An opening of a form, and its draft, are known by the interaction's number. The marks before
    it must match.
    """
    if not isinstance(seen, str):
        return seen
    seen = re.sub(r"(/channels/[0-9]+/[0-9]+/)[0-9]+", r"\1", seen)
    return re.sub(
        r'"file": \{.*?\}|("custom_id": "[^"/]*/[0-9a-f]*/)[0-9a-f]+(/[fmc][0-9a-f]+)?', r"\1", seen
    )


async def test_a_command_that_can_carry_a_secret_is_always_answered_privately(stage):
    await campaign.begin(stage)
    monkey = Monkey(stage, 1)
    secret_options = {"dc", "hidden", "blind", "success_limit", "test_difficulty", "challenges"}
    carrying = {"montage call", "time event", "complication add", "check test", "table undo"} | {
        name
        for name, options in monkey.commands.items()
        if secret_options & {option["name"] for option in options}
    }
    for name in sorted(carrying):
        for eager in (0, 0.5):
            answer = await monkey.command(stage.gm, name, eager=eager)
            assert answer.result.ephemeral, name
            assert all(one.ephemeral for one in answer.result.followups), name
