"""The Time Pool from `/play`: its pages, cards and forms."""

import pytest

from bot.views.forms import MORE
from tests.play.stage import TYPED, shows
from tests.play.test_every_form import numbered_alike
from tests.play.test_exploration import behind_more, seat
from tests.play.ways.exploration import REACHED, in_a_dungeon
from tests.play.ways.walking import walk
from tests.wording import english, label, russian, says


async def test_an_hour_of_dungeon_from_an_empty_channel_takes_no_command_but_play(stage):
    gm, players = stage.gm, stage.players[:3]
    stage.dice.free(3)
    await gm("play")
    await gm.fill("Run this table", game="Fifth", start=label("form-run-table.pool"))
    assert gm.taps == 2
    for _ in range(7):
        for player in players:
            await player.fill("My task", what="searches")
        await gm.tap(label("time-button-gm"))
        opened = await gm.tap(label("time-button-checks"))
        await gm.submit(opened, **dict.fromkeys(list(opened.fields)[:2], "Perception 13"))
        for player in players[:2]:
            if (rolled := await player.tap("Roll")).form:
                rolled = await player.submit(rolled, modifier="+2")
                assert player.taps == 4  # A newcomer's first roll.
            shows(rolled, "Total")
        told = await gm.tap("Advance")
    shows(told, "Hours passed 1")
    joinings = len(players)
    assert len([post for post in gm.sees() if not post.private]) <= 15 + joinings


async def test_the_board_has_no_menu_and_puts_the_players_buttons_first(stage):
    await in_a_dungeon(stage)
    (board,) = (await stage.bob("time show")).posts
    assert not board.menus
    buttons = ["My task", "Wait", "Work on…", "Effect…", "Advance", "Noisy", "Hurried", "GM"]
    assert list(reversed(board.buttons)) == buttons


@pytest.mark.parametrize(
    ("rule", "tokens", "note"),
    [("time", 5, "time"), ("time", 6, "now"), ("tension", 4, "tension"), ("tension", 5, "now")],
)
async def test_the_board_and_the_screen_say_what_ends_the_hour(stage, rule, tokens, note):
    await stage.gm("table settings", pool_rule=rule)
    shows(await stage.gm("time set", tokens=tokens), says(f"pool-hour.{note}"))
    assert says(f"pool-hour.{note}") in (await stage.gm("play")).private


async def test_the_screen_says_how_to_skip_a_silent_player_and_acts_for_one(stage):
    gm = stage.gm
    await seat(stage)
    await gm("party join")
    await stage.alice("task declare", what="reads")
    page = (await gm("play")).private
    assert all(one in page for one in ("Alice: reads", says("time-screen-silent")))
    opened = await gm.tap(label("time-button-checks"))
    await gm.submit(opened, **dict.fromkeys(opened.fields, "Arcana 10"))
    await gm.tap(label("time-card.players"))
    await gm.tap("Bob")
    shows(await gm.tap(label("time-players.wait")), says("task-waits", name="Bob"))
    await gm.tap(label("time-card.players"))
    await gm.tap("Alice")
    rolled = await gm.fill(label("time-players.roll"), modifier=1, dice=9)
    shows(rolled, "Alice: reads · Arcana: Total 10 · **Success**")


async def test_a_request_for_an_exception_waits_on_the_pools_page(stage):
    gm = stage.gm
    await in_a_dungeon(stage)
    await stage.carol("party character", modifiers="Dex +1")
    await stage.carol("task work", name="Lock")
    await stage.carol.tap(label("button-check-ask"))
    (page,) = (await gm.tap(label("time-button-gm"))).posts
    allowed = await gm.tap(label("time-button-allow", name="Carol"), page)
    assert "Pool 0/6" in allowed.private
    shows(await stage.carol("task work", name="Lock", dice=9), "Total 10")


async def test_the_screen_opens_on_a_stopped_activity_whatever_was_played_since(stage):
    stage.dice.next(*[1] * 6)
    await stage.gm("time spend", duration="90m", stop_early=True)
    await stage.gm("check passive", skill="Perception", who="Ogre +1")
    await stage.gm("check solo", skill="Stealth", modifier=1, dice=4)
    (page,) = (await stage.gm("play")).posts
    shows(await stage.gm.tap("Continue", page), "Pool 3/6")


async def test_a_players_page_has_their_task_their_roll_and_then_its_result(stage):
    await in_a_dungeon(stage)
    await stage.alice("task wait")
    assert says("time-your-task", names="Bob") in (await stage.bob("play")).private
    assert "Bob: creeps" in (await stage.bob.fill("My task", what="creeps")).private
    await stage.gm("play")
    opened = await stage.gm.tap(label("time-button-checks"))
    await stage.gm.submit(opened, **dict.fromkeys(opened.fields, "Stealth 12"))
    assert "Roll" not in (await stage.alice("play")).posts[0].buttons
    (page,) = (await stage.bob("play")).posts
    stage.dice.next(10)
    rolled = await stage.bob.tap("Roll", page)
    assert says("play-last") + "\n✅ **Bob** · Stealth: Total 12" in rolled.private


async def test_a_player_is_offered_only_their_own_effects_to_end(stage):
    await in_a_dungeon(stage)
    await stage.alice("effect add", name="Bless")
    (card,) = (await walk(stage, REACHED["effect list"].way)).posts
    assert "Bless" in card.text
    assert [one["label"] for one in card.menus[label("time-menu-end")]["options"]] == [
        "Torch (Bob)"
    ]


async def test_a_long_list_is_turned_to_its_last_line(stage):
    gm = stage.gm
    await gm("complication add", text="; ".join(f"Trouble no. {at}" for at in range(1, 32)))
    await behind_more(gm, "time-card.complications")
    for leaf in range(2, 7):
        await gm.tap(f"{leaf}/6 ▶")
    removed = await gm.pick(label("time-menu-remove"), "Trouble no. 31")
    assert "30. Trouble no. 30" in removed.refusal
    assert len((await stage.stored()).prep.exploration.complications) == 30


@pytest.mark.parametrize("line", ["Bats; they are hungry", "Bats • rats", "1 bat, then 2 More"])
async def test_one_line_of_the_form_is_one_complication(stage, line):
    await stage.gm("table gm")
    opened = await behind_more(stage.gm, "time-card.complications", "gm-form-complications")
    await stage.gm.submit(opened, text=line)
    assert [one.text for one in (await stage.stored()).prep.exploration.complications] == [line]


@pytest.mark.parametrize(
    ("command", "given", "meant"),
    [
        ("task work", "vault", "The vault door"),
        ("task abandon", "door", "The vault door"),
        ("place enter", "crypt", "The old crypt of kings"),
        ("effect end", "ward", "Greater ward of fire"),
        ("effect add", "tourch", "Torch"),
    ],
)
async def test_a_part_of_a_name_is_offered_as_a_button(stage, command, given, meant):
    gm = stage.gm
    await gm("task extended", name="The vault door", actions=2)
    await gm("place set", name="The old crypt of kings")
    await gm("effect add", name="Greater ward of fire", duration="2h")
    assert (await gm(command, name=given)).refusal
    shows(await gm.tap(meant), meant)


async def test_the_event_form_says_that_its_text_is_told(stage):
    await stage.gm("table gm")
    opened = await behind_more(stage.gm, "time-listing.events", "gm-form-event")
    assert opened.form["components"][0]["description"] == label("time-form-event.text_help")


async def test_an_effect_is_picked_or_typed_and_never_one_in_place_of_the_other(stage):
    await seat(stage)
    effect = label("time-button-effect")
    assert says("effect-not-named") in (await stage.bob.fill(effect, duration="2h")).refusal
    both = await stage.bob.fill(effect, usual="Torch", name="Ward 2h")
    assert says("picked-and-typed") in both.refusal


async def send(person, opened, first, more=None, catalogue=english):
    """Both pages of a form."""
    if not more:
        return await person.submit(opened, **first)
    tick = {MORE: True} if MORE in opened.fields else {"ticks": catalogue.label("button-more")}
    await person.submit(opened, **first | tick)
    return await person.fill(catalogue.label("button-more"), **more)


async def test_the_extended_form_rolls_no_check_that_it_did_not_understand(stage):
    await in_a_dungeon(stage)
    opened = await walk(stage, REACHED["task extended"].way)
    first = {"name": "Door", "actions": 2, "dc": 9}
    asked = await send(stage.gm, opened, first, {"other_skill": "Xyzzy"})
    assert says("unknown-check") in asked.refusal


FILE = ("list.txt", b"1-5 Gas\n6 A geyser")
DOOR = {"name": "Door", "actions": 2, "dc": 9}
ALIKE = [
    ("time advance", {"noisy": True, "note": "Hm"}, "note", {"noisy": "Yes", "note": "Hm"}, {}),
    ("time advance", {"hurried": True}, "note", {"hurried": "Yes"}, {}),
    ("time roll", {"note": "Bang"}, "note", {"note": "Bang"}, {}),
    ("effect add", {"name": "Light", "on": "Alice"}, "on", {"usual": "Light", "on": "Alice"}, {}),
    ("effect add", {"name": "Fly", "on": "none"}, "on", {"name": "Fly", "on": "Nobody"}, {}),
    ("effect add", {"name": "Alarm", "on": "a door"}, "on", {"usual": "Al"}, {"bearer": "a door"}),
    ("task declare", {"what": "x", "duration": "2h"}, "what", {"what": "x", "duration": "2h"}, {}),
    (
        "task extended",
        DOOR | {"skill": "Athletics", "tool": "Crowbar"},
        "name",
        DOOR | {"skill": "Athletics"},
        {"other_tool": "Crowbar"},
    ),
    ("task extended", DOOR | {"tool": "Thieves' tools"}, "name", DOOR, {"tool": "Thieves"}),
    ("task extended", DOOR | {"skill": "Con save"}, "name", DOOR, {"other_skill": "Con save"}),
    ("complication import", {"file": FILE}, "file", {"file": FILE}, {}),
    (
        "complication import",
        {"file": FILE, "place": "Well"},
        "file",
        {"file": FILE, "place": "Well"},
        {},
    ),
]


async def test_a_form_leaves_the_table_as_its_command_does(stage):
    await in_a_dungeon(stage)
    for command, options, option, first, more in ALIKE:
        way, tables = REACHED[command].of(option), []
        person = getattr(stage, way.who)
        for by_form in (False, True):
            stage.dice.free(1)
            before = await stage.version()
            if by_form:
                await send(person, await walk(stage, way), first, more)
            else:
                await person(command, **options)
            assert await stage.version() == before + 1, (command, options, by_form)
            table = await stage.stored()
            state = table.exploration
            unnumbered = tuple(one.but(id=0) for one in state.extended)
            state = state.but(extended=unnumbered, declaring=None, pool_serial=0)
            tables.append(numbered_alike(table.but(exploration=state)))
            await stage.gm("table undo")
        assert tables[0] == tables[1], (command, options)


def hints_of(opened):
    fields = opened.fields.items()
    typed = {name: one.get("placeholder") for name, one in fields if one["type"] == TYPED}
    return {name: hint for name, hint in typed.items() if hint}


HINTED = [
    ["gm-form-advance"],
    ["gm-form-roll"],
    ["gm-form-spend"],
    ["gm-form-set"],
    ["time-card.places", "gm-form-place"],
    ["time-card.complications", "gm-form-complications"],
    ["time-listing.events", "gm-form-event"],
    ["time-listing.effects", "time-button-effect"],
    ["time-button-extended", "gm-form-extended"],
    ["time-card.players", "Bob", "time-players.task"],
    ["button-back", "time-button-checks"],
]


@pytest.mark.parametrize("catalogue", [english, russian], ids=["en", "ru"])
async def test_every_hint_works_as_typed_and_is_short_enough_for_a_phone(stage, catalogue):
    gm = stage.gm
    stage.dice.free(0)
    await gm("table settings", game="fifth", language=catalogue.language)
    await stage.bob("party join")
    for path in HINTED:
        await gm("play")
        for key in ("button-more", *path):
            opened = await gm.tap(key if key == "Bob" else catalogue.label(key))
        before, first = await stage.version(), hints_of(opened)
        hints = [*first.values()]
        if "ticks" in opened.fields:
            await gm.submit(opened, **first, ticks=catalogue.label("button-more"))
            opened = await gm.tap(catalogue.label("button-more"))
            first = hints_of(opened)
            hints += first.values()
        answer = await gm.submit(opened, **first)
        assert await stage.version() == before + 1, answer.private
        assert 0 < max(map(len, hints)) <= 32, hints
