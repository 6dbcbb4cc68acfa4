"""Every control counts once for two taps. The cases come from the router."""

from contextlib import suppress
from itertools import chain

from bot.interactions.components import CONTROLS
from bot.rules.typed.vocabulary import HERO_FEATURES
from bot.views.forms import FORMS
from tests.play import desert
from tests.play.adventures import entered, previewed
from tests.play.stage import BUTTON, MENU, Stage
from tests.play.tapping import ROW, Spoilt, Tapper
from tests.play.test_every_form import in_mid_play
from tests.play.usual import adventure, channels, checks, exploration, montage
from tests.play.usual.party import NAMES, seat
from tests.play.ways import checks as check_ways
from tests.wording import label


def usual(scene):
    async def with_a_gm(stage):
        await stage.gm("table gm")
        await scene(stage, "en")

    with_a_gm.__name__ = scene.__name__
    return with_a_gm


async def nobody_yet(stage):
    await stage.gm("time show")
    await stage.gm("screen")


async def with_a_sheet_elsewhere(stage):
    await stage.alice.at(stage.guild.create_text_channel("other"))("party hero", name="Wren")
    await stage.gm("party show")
    await stage.gm("table gm")
    await stage.gm("play")
    await stage.gm.tap(label("board-time"))
    await stage.gm.tap(label("time-card.places"))


async def with_one_line_to_draw(stage):
    """So that a second draw finds the table as the first did."""
    await stage.gm("complication add", text="Bats")
    await stage.gm("complication draw")
    await stage.gm.tap(label("time-button-other"))
    await entered(stage.gm, "## Hall\n| d2 | Noise |\n|---|---|\n| 1 | A |\n| 2 | B |\n", "Hall")
    await previewed(stage.gm, "## 1. Loft\nDust.\n### Treasure\nGold.\n## 2. Cellar\nDamp.\n")


async def with_a_lock_and_no_tools(stage):
    await seat(stage, "en")
    await stage.gm("task extended", name="Lock", actions=3, skill="Thieves' tools", dc=15)
    await stage.bob("check ask", tool="Thieves' tools")
    await stage.alice("task work", name="Lock")
    await stage.gm("task extended", name="Wall", actions=3, skill="Athletics", dc=15)
    await stage.alice("task declare", what="listens")
    await stage.gm("effect add", name="Torch")
    await stage.gm("play")
    for key in ("button-more", "time-listing.effects"):
        await stage.gm.tap(label(key))
    await stage.gm("task extended", name="Gate", actions=3, skill="Athletics", dc=15)
    await stage.bob.tap(label("time-button-work"))
    await stage.bob.tap("Wall")


async def with_many_checks(stage):
    await seat(stage, "en")
    await stage.gm("ledger set", hero_tokens=3)
    await stage.gm("ledger show")
    await stage.alice("party character", proficient="History")
    await stage.alice("roll", dice="Might + Climb")
    await stage.gm("check group", skill="Insight", mode="half", dc=13, blind=True)
    await stage.alice("check roll")
    for name in NAMES["en"]:
        await stage.gm("check group", skill="Athletics", dc=12, who=name)


async def with_a_twist_due(stage):
    await usual(montage.a_published_montage_with_a_twist_due)(stage)
    await stage.gm("play")
    for key in ("button-more", "button-challenges"):
        await stage.gm.tap(label(key))
    await stage.gm.pick(label("menu-challenge"), "Fog")


async def with_every_feature(stage):
    for player in stage.players:
        await player("party hero", might=1, skills="Swim", features=", ".join(HERO_FEATURES.terms))
    await stage.gm("check test", characteristic="might", difficulty="easy")
    await stage.gm("montage start", test_difficulty="hard")
    await stage.alice("montage test", characteristic="might", dice=2)


async def with_the_board_astray(stage):
    await stage.gm("time advance")
    await stage.gm.at(await stage.linked("scene"))("time show")
    stage.gm = stage.gm.at(stage.guild.create_text_channel("gm"))
    await stage.gm("complication add", text="Bats")
    await stage.gm("table link", channel=stage.home, backstage=True)


async def as_the_first_release_left_it(stage):
    """Only that posts these."""
    await desert.seat_heroes(stage)
    await stage.gm("complication add", text="Bats; Rats")
    hero = str((await stage.stored()).party[0].id)
    for person, item in (
        (stage.dave, {"type": BUTTON, "custom_id": "join", "label": "Join"}),
        (stage.gm, {"type": MENU, "custom_id": "t.more", "options": [{"value": "draw"}]}),
        (stage.gm, {"type": MENU, "custom_id": "t.waiter", "options": [{"value": hero}]}),
    ):
        (post,) = (await person("party show" if person is stage.dave else "play")).posts
        stored = stage.env.backend.get_message(stage.channel.id, post.id)
        for option in item.get("options", ()):
            option["label"] = option["value"]
        stamp = stored.components[0]["id"]
        stored.components = [{"type": ROW, "id": stamp, "components": [{"style": 2} | item]}]


async def with_a_post_that_failed(stage):
    await stage.gm("table gm")
    stage.env.inject_error("POST", f"/channels/{stage.channel.id}/messages", status=403, code=50013)
    await stage.gm("time advance")
    await stage.gm("table undo")


SCENES = [
    with_one_line_to_draw,
    nobody_yet,
    with_a_sheet_elsewhere,
    with_a_lock_and_no_tools,
    with_every_feature,
    with_the_board_astray,
    as_the_first_release_left_it,
    with_a_post_that_failed,
    with_many_checks,
    with_a_twist_due,
    check_ways.a_test_has_failed,
    in_mid_play,
    usual(montage.a_montage_in_mid_play),
    usual(montage.a_gathering_montage),
    usual(montage.an_ended_montage),
    usual(exploration.a_stopped_activity),
    usual(adventure.the_ready_dungeon),
    usual(adventure.an_hour_from_the_notes),
    usual(checks.much_waits),
    usual(channels.a_new_thread),
]


async def tapped_through(stage):
    """Each scene has a server of its own, and a new one after what no undo takes back."""
    tapper = Tapper()
    for scene in SCENES:
        tried, done = set(), False
        while not done:
            server = Stage(stage.env, stage.database_url, stage.dice)
            await stage.env.settle()
            stage.dice.free(0)
            await scene(server)
            with suppress(Spoilt):
                await tapper.go_through(server, tried)
                done = True
    return tapper


async def test_every_control_counts_once_for_two_taps(stage):
    tapper = await tapped_through(stage)
    assert tapper.faults == {}
    unreached = {*CONTROLS.values()} - tapper.reached
    unsent = [one.key for one in chain(*FORMS.values()) if one.make not in tapper.submitted]
    assert (unreached, unsent) == (set(), []), "Add a scene in which it is on a post, and works."
