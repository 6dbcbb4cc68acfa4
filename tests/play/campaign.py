"""A table in the middle of all three games, with a secret of every kind."""

from tests.play import desert
from tests.play.adventures import entered
from tests.wording import label

SECRET = "Xyzzy"
"""A word that is in every secret text and nowhere else."""


async def begin(stage, variant=0):
    """Variants differ only in their secrets, and no secret decides anything for a long while."""
    gm, word = stage.gm, f"{SECRET} {'ab'[variant] * (1 + 5 * variant)}"
    stage.dice.free(0)
    await desert.seat_heroes(stage)
    for player, stealth in zip(stage.players, (5, -1, 2, 0), strict=True):
        await player("party character", modifiers=f"Stealth {stealth}, Wis 1")
    await gm.submit(await gm("plan save"), title=f"{word} plan", scene=word)
    await gm(
        "montage start",
        difficulty=("moderate", "hard")[variant],
        success_limit=50 - variant,
        failure_limit=48 + variant,
        rounds=9,
        challenges="Heat, Dunes*",
    )
    await gm("montage challenge", name=word, hidden=True, difficulty=("easy", "hard")[variant])
    await gm("effect add", name="Torch")
    await gm("effect add", name=word, duration=("25d", "27d")[variant], hidden=True)
    await gm("complication add", text=f"{word} bats; {word} rats")
    notes = f"> {word}\n\nPassive Insight {29 + variant}: {word}"
    notes += f"\n\nDeadline, hour {800 + variant}: {word}"
    await entered(gm, f"## {word} hall\n{notes}", f"{word} hall")
    await gm("time event", hour=900 + variant, text=word)
    await gm("task extended", name="Lock", actions=3, skill="Stealth", dc=39 + variant)
    await stage.alice("montage test", characteristic="might", skill="Lift", challenge="Dunes")
    await gm("montage rule", difficulty="easy")
    await stage.bob("montage test", characteristic="might")
    await gm("time advance")
    await stage.carol("party hero", features="Teamwork, Ease the Hours, Put Your Back Into It")
    for player in stage.players[:2]:
        await player("task declare", what="listens")
    await gm.tap(label("time-button-gm"))
    opened = await gm.tap(label("time-button-checks"))
    await gm.submit(opened, **dict.fromkeys(opened.fields, f"Perception DC {39 + variant}"))
    await gm("check group", skill=f"Wis save DC {41 + variant}", who="Jorn and Val")
    await gm("check group", skill="Stealth", mode="half", dc=39 + variant)
