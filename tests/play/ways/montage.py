"""A montage, from before its start to its ending."""

from tests.play import desert
from tests.play.ways.walking import Named, Pick, Reach, Way, Words


async def before_a_montage(stage):
    await desert.seat_heroes(stage)
    await stage.gm("table gm")


async def in_a_montage(stage):
    """Jorn's test has a consequence, an award follows it, and the party has grown."""
    _, jorn, *_ = await desert.start(stage, test_difficulty="medium", success_limit=9)
    await jorn("montage test", characteristic="might", challenge="Dunes", dice=12)
    await stage.gm("montage award", successes=1)
    await stage.gm("party hero", name="Odo", might=1)


async def in_a_pause(stage):
    await desert.start(stage)
    await stage.gm("montage pause")


async def after_a_montage(stage):
    await desert.start(stage)
    await stage.gm("montage end")


idle = Way(before_a_montage, "gm")
gm, player, roller = (Way(in_a_montage, who) for who in ("gm", "alice", "bob"))
more = gm.to("button-more")
for_val = gm.to(Pick("menu-act-for", Named("Val")))
a_test = more.to(Pick("menu-correct", Named("1. Jorn")))
an_award = more.to(Pick("menu-correct", Named("2. "))).to("button-correct")
numbers = a_test.to("button-correct-more")
challenges = more.to("button-challenges")
a_challenge = challenges.to(Pick("menu-challenge", Named("Heat")), "button-edit-challenge")

REACHED = {
    "montage start": Reach(
        idle.to("button-new-montage"),
        plan=idle.to(Pick("menu-plans", "plan-flood"), "button-adjust-plan"),
    ),
    "montage test": Reach(player.to("move-test"), banes="edges", hero=for_val.to("move-test")),
    "montage assist": Reach(
        player.to("move-assist"), banes="edges", hero=for_val.to("move-assist")
    ),
    "montage use": Reach(player.to("move-use"), hero=for_val.to("move-use")),
    "montage pass": Reach(player.to("move-pass"), hero=for_val.to("move-pass")),
    "montage reroll": Reach(roller.to("button-reroll"), hero=a_test.to("button-reroll")),
    "montage rule": Reach(
        a_test.to("button-correct"),
        hero=a_test,
        action=a_test,
        difficulty=a_test.to("difficulty-hard"),
        banes="edges",
        effect=a_test.to("side-effect-bane"),
        tier=a_test.to(Words("button-tier", tier=3)),
        modifier=numbers.field("modifier"),
        bonus=numbers.field("bonus"),
        successes=an_award.field("successes"),
        failures=an_award.field("failures"),
    ),
    "montage call": Reach(gm.to("button-call"), banes="edges"),
    "montage award": Reach(gm.to("button-award")),
    "montage challenge": Reach(
        challenges.to("button-new-challenge"), remove=a_challenge.field("removed")
    ),
    "montage limits": Reach(
        more.to("button-limits"),
        secret=more.to("order-show"),
        resize=gm.to(Words("button-resize", heroes=5, wins=7, losses=3)),
    ),
    "montage pause": Reach(gm.to("order-pause")),
    "montage resume": Reach(Way(in_a_pause, "gm").to("order-resume")),
    "montage next-round": Reach(gm.to("order-next")),
    "montage end": Reach(more.to("order-end", "order-end.sure")),
    "montage outcome": Reach(Way(after_a_montage, "gm").to("button-outcome")),
    "montage cancel": Reach(more.to("order-cancel", "order-cancel.sure")),
    "montage show": Reach(player.to("button-show-board")),
    "montage recap": Reach(player.to("button-more", "button-recap")),
    "montage odds": Reach(
        gm.to("button-odds"),
        **{
            option: player.to("button-more", "montage-button-suppose").field(option)
            for option in ("heroes", "difficulty", "test_difficulty", "modifier", "rounds")
        },
    ),
}
