"""Two games that differ only in a check's secrets look the same to a player."""

import re

import pytest

from tests.play.test_checks import seat, seat_heroes
from tests.wording import label


async def secret_dc(gm, alice, dice, first):
    await gm("check group", skill="Stealth", mode="half", **({"dc": 15} if first else {}))


async def dcs_that_give_the_same_verdict(gm, alice, dice, first):
    await gm("check group", skill="Stealth", mode="all", dc=5 if first else 9)
    dice.next(10)
    await alice.tap("Roll")


async def blind_roll(gm, alice, dice, first):
    await gm(
        "check group", skill="Stealth", mode="any", blind=True, **({"dc": 15} if first else {})
    )
    dice.next(20 if first else 1)
    await alice.tap("Roll")
    await gm("table undo")
    await gm("check roll", dice=3 if first else 17)


async def blind_half(gm, alice, dice, first):
    await gm("check group", skill="Stealth", mode="half", dc=10, blind=True, bonuses="Alice +1d4")
    dice.next(*((20, 4) if first else (1, 1)))
    await alice("check roll")
    await alice("check show")
    await gm("check close")


async def passive_checks(gm, alice, dice, first):
    if first:
        await gm("check passive", skill="Arcana", dc=5, who="Alice +3, Zed +1")
        await gm("check passive", skill="Religion", trained=True)
        await gm("table undo")
    await gm("check group", skill="Stealth", mode="any")


async def names_kept_back(gm, alice, dice, first):
    if first:
        await gm("check passive", skill="Perception", dc=5)
        await gm.tap(label("button-check-withhold"))


async def a_blind_check_by_form(gm, alice, dice, first):
    await gm("play")
    await gm.tap(label("board-check"))
    blind = label("form-group-check.blind")
    await gm.fill(label("check-kind-save"), skill="Dex", dc=5 if first else 19, ticks=blind)
    dice.next(20 if first else 1)
    await alice.tap("Roll")
    for person in (gm, alice):
        await person.tap(label("button-see-blind"))


async def told_names(gm, alice, dice, first):
    await gm("check passive", skill="Perception" if first else "Religion", dc=13 if first else 12)
    await gm("check tell")


async def difficulty_before_the_roll(gm, alice, dice, first):
    await gm("check test", characteristic="might", difficulty="easy" if first else "hard")


@pytest.mark.parametrize(
    "game",
    [
        secret_dc,
        dcs_that_give_the_same_verdict,
        blind_roll,
        blind_half,
        passive_checks,
        names_kept_back,
        a_blind_check_by_form,
        told_names,
        difficulty_before_the_roll,
    ],
)
async def test_a_player_cannot_tell_the_games_apart(stage, game):
    seen, secrets = [], []
    for first in (True, False):
        channel = stage.guild.create_text_channel(f"table-{first}")
        for person in (stage.gm, *stage.players):
            person.channel = channel
        gm, alice = stage.gm, stage.alice
        await seat(stage)
        await seat_heroes(stage)
        await game(gm, alice, stage.dice, first)
        for command in ("check show", "check tell", "check reroll", "party show", "play"):
            await alice(command)
        log = await alice.download(await alice("table log"))
        # Discord makes an attachment's address from its channel and the time.
        view = [re.sub(r'"file": \{.*?\}', "", payload) for payload in alice.view()]
        asked = [("check roll", "character"), ("check passive", "who"), ("check solo", "skill")]
        seen.append([*view, log, *[await alice.suggestions(*one) for one in asked]])
        secrets.append((await gm("table log")).private)
    assert secrets[0] != secrets[1]
    assert seen[0] == seen[1]
