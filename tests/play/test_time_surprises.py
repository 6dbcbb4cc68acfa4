"""Nothing in the Time Pool is dropped, assumed or misread without a word."""

import pytest

from tests.play.stage import shows
from tests.play.ways.exploration import in_a_dungeon
from tests.wording import english, russian


@pytest.fixture(params=[english, russian], ids=["en", "ru"])
async def words(stage, request):
    await stage.gm("table settings", language=request.param.language)
    return request.param


async def behind_more(person, words, *keys):
    (page,) = (await person("play")).posts
    answer = await person.tap(words.label("button-more"), page)
    for key in keys:
        answer = await person.tap(words.label(key), answer.posts[-1])
    return answer


async def call(stage, words, check):
    await stage.gm("play")
    opened = await stage.gm.tap(words.label("time-button-checks"))
    await stage.gm.submit(opened, **dict.fromkeys(opened.fields, check))


@pytest.mark.parametrize(
    "taps", [["time-button-wait"], ["time-button-work", "Lock", "time-button-help"]]
)
async def test_a_task_that_gives_way_is_named_with_its_effect(stage, words, taps):
    await in_a_dungeon(stage)
    await stage.alice("task declare", what="lights up", effect="Torch")
    for key in taps:
        told = await stage.alice.tap(key if key == "Lock" else words.label(key))
    shows(told, words.says("task-set-aside", name="Alice", what="lights up"))
    shows(told, words.says("task-set-aside.effect"))


async def test_a_task_that_is_only_reworded_makes_no_post(stage, words):
    await stage.alice("task declare", what="reads")
    posts = len(stage.alice.sees())
    await stage.alice.fill(words.label("time-button-task"), what="reads aloud")
    assert len(stage.alice.sees()) == posts


@pytest.mark.parametrize("game", ["fifth", "draw_steel", "both"])
async def test_no_page_has_two_labels_that_differ_only_by_their_ending(stage, words, game):
    await stage.gm("table settings", game=game)
    await stage.bob("party join")
    for _ in range(2):
        for person in (stage.gm, stage.bob):
            pages = [*(await person("play")).posts, *(await behind_more(person, words)).posts]
            for page in pages:
                stems = [label.rstrip("…").rstrip("sыиа") for label in page.buttons]
                assert len(set(stems)) == len(stems), stems
        await stage.bob("task declare", what="reads")


async def test_a_short_rest_asks_before_it_drops_a_stopped_activity(stage, words):
    stage.dice.next(*[1] * 6)
    await stage.gm("time spend", duration="90m", stop_early=True)
    assert words.says("time-screen-long-rest") in (await behind_more(stage.gm, words)).private
    asked = await stage.gm.tap(words.label("pool-move-rest"))
    assert words.says("rest-drops-activity") in asked.refusal
    assert (await stage.stored()).exploration.interrupted
    stage.dice.next(*[2] * 6)
    rested = await stage.gm.tap(words.label("rest-drops-activity.rest"))
    shows(rested, words.says("activity-dropped"), words.says("short-rest-taken"))


async def test_an_events_time_is_any_whole_number_of_hours(stage, words):
    await stage.gm("time set", hours=1)

    async def schedule(hour, repeat=""):
        opened = await behind_more(stage.gm, words, "time-listing.events", "gm-form-event")
        return await stage.gm.submit(opened, text=hour, hour=hour, repeat=repeat)

    hours = {"3": 3, "2h": 2, "два часа": 2, "in 1 hour": 2, "Через 2 часа": 3, "через час": 2}
    for typed in hours:
        await schedule(typed, "1 hour")
    for typed in ("полчаса", "in 90 minutes", "1.5"):
        assert words.says("not-whole-hours") in (await schedule(typed)).refusal
    for typed in ("soon", "14:00"):
        assert words.says("not-hours", typed=typed) in (await schedule(typed)).refusal
    events = (await stage.stored()).exploration.hidden_events
    assert {one.text: one.hour for one in events} == hours
    assert {one.repeat for one in events} == {1}


async def test_a_newcomer_is_seated_from_the_board_and_never_unasked(stage, words):
    label = words.label
    (board,) = (await stage.gm("time show")).posts
    (joined,) = (await stage.alice.fill(label("button-join"), board, name="Wren")).posts
    assert (joined.id, label("time-button-task") in joined.buttons) == (board.id, True)
    alone = await stage.alice.tap(label("time-button-wait"))
    shows(alone, words.says("all-have-declared.one", name="Wren"))
    opened = await stage.bob.tap(label("time-button-task"))
    assert opened.filled["name"] == "Bob"
    shows(await stage.bob.submit(opened, name="Orm", what="reads"), "Orm: reads")
    assert "name" not in (await stage.bob.tap(label("time-button-task"))).fields
    asked = await stage.carol.fill(label("time-button-effect"), name="Torch")
    assert words.says("join-to-bear") in asked.refusal
    shows(await stage.carol.tap(label("button-join-as", name="Carol")), "(Carol)")
    await stage.dave.fill(label("time-button-effect"), name="Light")
    await stage.dave.tap(label("time-form-effect.nobody"))
    table = await stage.stored()
    assert [one.name for one in table.party] == ["Wren", "Orm", "Carol"]
    assert [one.on for one in table.exploration.effects] == ["Carol", ""]


async def test_the_answer_to_which_character_rolls_no_later_check(stage, words):
    for name in ("Wren", "Orm"):
        await stage.alice("party join", name=name)
        await stage.alice("task declare", what="looks", character=name)
    await call(stage, words, "Perception 12")
    (asked,) = (await stage.alice.tap(words.label("button-check-roll"))).posts
    await call(stage, words, "Stealth 12")
    before = await stage.stored()
    assert words.says("stale") in (await stage.alice.tap("Wren", asked)).refusal
    assert await stage.stored() == before


async def test_tools_that_are_taken_on_trust_are_said_to_be(stage, words):
    await in_a_dungeon(stage)
    trust = words.says("tools-on-trust")
    assert trust not in (await stage.bob("task work", name="Lock", dice=9)).public
    await stage.bob("task wait")
    shows(await stage.carol("task work", name="Lock", modifier=1, dice=9), trust)
    await stage.dave("task declare", what="picks a chest")
    await call(stage, words, "Thieves' tools 12")
    shows(await stage.dave.fill(words.label("button-check-roll"), modifier=1, dice=9), trust)


async def test_the_menu_of_effects_says_what_ends_each(stage, words):
    await stage.gm("time show")
    torch, *_ = (await stage.gm.tap(words.label("time-button-effect"))).fields["usual"]["options"]
    assert words.label("effect-until-clear").lower() == torch["description"].lower()
