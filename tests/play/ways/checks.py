"""Checks, tests outside a montage, and `/roll`."""

from tests.play.usual.party import seat
from tests.play.ways.walking import Named, Reach, Send, Way, Words


async def seated(stage):
    await stage.gm("ledger set", hero_tokens=2)
    await seat(stage, "en")


async def a_check_is_open(stage):
    await seated(stage)
    await stage.gm("check group", skill="Stealth", mode="half")
    await stage.alice("check roll")


async def a_test_is_open(stage):
    await seated(stage)
    await stage.gm("check test", characteristic="might", difficulty="easy")


async def a_test_has_failed(stage):
    await seated(stage)
    await stage.gm("check test", characteristic="might", difficulty="hard", who="Jorn")
    await stage.bob("check roll", dice=2)


async def somebody_noticed(stage):
    await seated(stage)
    await stage.gm("check passive", skill="Perception", dc=5)


screen = Way(a_check_is_open, "gm")
player = Way(a_check_is_open, "bob")
rarer = screen.to("button-more")
exception = rarer.to("button-check-allow.form")
in_a_test = Way(a_test_is_open, "bob").to("button-check-skill")
sheet = Words("button-from-sheet.game", game="5e")
swap = Way(a_test_has_failed, "gm").to("button-check-swap")
ask = player.to("button-more", "button-check-ask.form")

REACHED = {
    "check group": Reach(screen.to("check-kind-skill"), excused=exception.field("character")),
    "check roll": Reach(
        player.to("button-check-detail"),
        skill=in_a_test.field("skill"),
        edges=in_a_test.field("edges"),
        banes=in_a_test.field("edges"),
        character=screen.to("button-roll-for", Named("Jorn")),
    ),
    "check close": Reach(screen.to("button-check-close")),
    "check test": Reach(screen.to("check-kind-test")),
    "check reroll": Reach(
        Way(a_test_has_failed, "bob").to("button-reroll"),
        character=Way(a_test_has_failed, "gm").to("button-reroll"),
    ),
    "check swap": Reach(swap.to("button-swap-note"), effect=swap.to("side-effect-bane")),
    "check solo": Reach(player.to(sheet), character=rarer.to(sheet, Named("Jorn"))),
    "check ask": Reach(ask, character=ask.to(Send(tool="Thieves' tools"))),
    "check allow": Reach(exception),
    "check passive": Reach(screen.to("check-kind-passive")),
    "check tell": Reach(Way(somebody_noticed, "gm").to("button-check-tell")),
    "check show": Reach(player.to("button-more", "show-board.check")),
    "roll": Reach(player.to("button-any-dice")),
}
