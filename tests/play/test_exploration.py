"""Effects, tasks, complications and places through Discord."""

import re

import pytest

from bot.views.exploration.controls import Listing
from tests.play.stage import TEXT, shows, walk
from tests.play.test_time import CALM
from tests.wording import label, russian, says


async def behind_more(gm, *keys):
    """What the last of these buttons brings, starting from the screen's second page."""
    if label("board-time") in (page := (await gm("play")).posts[-1]).buttons:
        (page,) = (await gm.tap(label("board-time"), page)).posts
    for key in ("button-more", *keys):
        answer = await gm.tap(label(key), page)
        page = next((one for one in answer.posts if one.private), None)
    return answer


async def seat(stage):
    await stage.gm("table gm")
    for player in stage.players:
        await player("party join")
    await stage.gm("time show")


def fits_discord(post):
    components = list(walk(post.components))
    text = "".join(one["content"] for one in components if one["type"] == TEXT)
    return len(components) <= 40 and len(text.encode("utf-16-le")) <= 2 * 4000


async def test_the_study_takes_one_token_and_no_roll(stage):
    await seat(stage)
    posts = len(stage.alice.sees())
    await stage.alice.fill("My task", what="checks the book for traps")
    declared = await stage.carol.tap("Wait")
    shows(declared, "Alice: checks the book", says("task-waits", name="Carol"))
    shows(declared, says("still-to-declare", names="Bob, Dave"))
    assert len(stage.alice.sees()) == posts
    await stage.bob("task declare", what="forces the strongbox")
    shows(await stage.dave("task declare", what="searches the shelves"), says("all-have-declared"))
    advanced = await stage.gm.tap("Advance")
    shows(advanced, "▸ Bob: forces the strongbox", "Pool 1/6")
    shows(advanced, says("still-to-declare", names="Alice, Bob, Carol, Dave"))
    assert stage.dice.rolled == []


async def test_a_declaration_spoils_nobodys_tap(stage):
    await seat(stage)
    board = stage.gm.sees()[-1]
    form = await stage.bob.tap("My task", board)
    await stage.alice.tap("Wait", board)
    assert says("already-waiting") in (await stage.alice.tap_again("Wait", board)).refusal
    declared = await stage.bob.submit(form, what="shouts", manner=label("manner-noisy"))
    shows(declared, "shouts (" + says("task-noisy") + ")")
    stage.dice.next(2)
    shows(await stage.gm.tap_again("Advance", board), says("time-advanced.noisy"), "Pool 1/6")


async def test_the_gm_declares_and_waits_for_a_silent_player(stage):
    await seat(stage)
    await stage.gm.tap("My task")
    shows(await stage.gm.fill("Bob", what="listens"), "Bob: listens")
    await stage.gm.tap("Wait")
    picked = await stage.gm.tap("Dave")
    shows(picked, says("task-waits", name="Dave"), says("still-to-declare", names="Alice, Carol"))
    await stage.alice("party away")
    await stage.carol("party remove", name="Carol")
    shows(await stage.bob("time show"), says("all-have-declared"))


async def test_a_players_noise_rolls_nothing_until_the_gm_taps(stage):
    await seat(stage)
    kicked = await stage.bob.fill(
        "My task", what="kicks the door", manner=label("manner-instant-noisy")
    )
    shows(kicked, says("acted-at-once", name="Bob", noisy="yes", what="kicks the door"))
    shows(kicked, says("noise-awaits-roll"))
    stage.dice.next(3)
    rolled = await stage.gm.tap(label("pool-move-roll"))
    shows(rolled, "No complication", "Pool 0/6")
    assert says("noise-awaits-roll") not in rolled.public


async def test_a_torch_that_burns_out_comes_back_on_undo_with_the_pool_and_the_hour(stage):
    await seat(stage)
    lit = await stage.bob.fill(label("time-button-effect"), name="факел")
    shows(lit, "Torch (Bob): " + says("effect-until-clear"))
    await stage.gm("time set", tokens=6)
    before = (await stage.stored()).exploration
    stage.dice.next(*CALM)
    cleared = await stage.gm.tap("Advance")
    shows(cleared, says("effect-ended", effect="Torch (Bob)"), "Pool 0/6", "Hours passed 1")
    await stage.restart()
    undone = await stage.gm("table undo")
    shows(undone, "Torch (Bob): " + says("effect-until-clear"), "Pool 6/6", "Hours passed 0")
    assert (await stage.stored()).exploration == before


async def test_eight_hours_with_thirty_effects_and_several_events_drop_nothing_unsaid(stage):
    gm = stage.gm
    names = [f"Effect {number:02} ".ljust(60, "x") for number in range(30)]
    for number, name in enumerate(names):
        await gm("effect add", name=name, duration=f"{number % 8 + 1}h", on="y" * 60)
    board = (await stage.alice("time show")).posts[-1]
    assert says("and-more") in board.text
    listed = (await stage.alice("effect list")).private
    assert all(name in listed for name in names)
    texts = [f"Event {hour} ".ljust(300, "z") for hour in (2, 3, 5, 8)]
    for hour, text in zip((2, 3, 5, 8), texts, strict=True):
        await gm("time event", hour=hour, text=text, deadline=hour == 8)
    await gm("time event", hour=1, text="A patrol", repeat=1)
    await gm("complication add", text="Bats")
    stage.dice.next(*[1, *CALM[1:]] * 8, *[1] * 8)
    spent = await gm("time spend", duration="8h")
    assert all(map(fits_discord, spent.posts))
    shows(spent, *names, *texts, "Hours passed 8")
    assert spent.public.count("A patrol") == spent.public.count("Complication!") == 8
    assert says("time-screen-drawn", text="Bats", more=7) in spent.private


async def test_the_gm_reveals_draws_again_or_picks_from_a_private_follow_up(stage):
    gm = stage.gm
    added = await gm("complication add", text="1-2 Bats; 3 Rats; 4 @everyone **runs**")
    assert "1. Bats (2 in 4)" in added.private
    stage.dice.next(1, 2)
    rolled = await behind_more(gm, "pool-move-roll")
    assert says("time-screen-drawn", text="Bats") in rolled.private
    assert (rolled.private.count("Bats"), rolled.public.count("Bats")) == (1, 0)
    stage.dice.next(1)
    answer = await gm.tap(label("time-button-redraw"))
    assert says("time-screen-drawn", text="Rats") in answer.refusal
    assert answer.private.count("Rats") == 1
    await gm.tap(label("time-button-other"))
    (screen,) = (await gm.pick(label("time-menu-pick"), "@everyone")).posts
    revealed = await gm.tap(label("time-button-reveal"), screen)
    shows(revealed, r"> \@everyone \*\*runs\*\*")
    refused = await gm.tap_again(label("time-button-reveal"), screen)
    assert says("draw-outdated") in refused.refusal
    log = (await stage.alice("table log")).private
    assert "runs" in log
    assert "Rats" not in log


async def test_a_list_is_imported_with_its_odds_and_a_bad_file_changes_nothing(stage):
    gm = stage.gm
    file = ("list.txt", "1-5 Газ\r\n6 Гейзер\r\n".encode("utf-8-sig"))
    assert "Газ (5 in 6)" in (await gm("complication import", file=file, place="Cave")).private
    stored = await stage.stored()
    refused = await gm("complication import", file=("x.json", b'{"name": 1}'))
    assert says("not-a-complication-list") in refused.refusal
    assert await stage.stored() == stored
    assert await gm.suggestions("complication remove", "text", "гей", place="cave") == ["2. Гейзер"]
    await gm("complication remove", text="2. Гейзер", place="cave")
    assert "Гейзер" not in (await gm("complication list")).private


async def test_an_extended_task_is_two_taps_for_a_worker_or_a_helper_and_no_post(stage):
    async def work(player, how):
        card = await player.tap(label("time-button-work"))
        assert [says("time-work.rolled") in card.refusal, "DC" in card.private] == [True, False]
        return await player.tap(label(f"time-work.{how}"))

    await seat(stage)
    created = await stage.gm("task extended", name="Lock", actions=2, skill="arcana", dc=17)
    assert created.result.ephemeral
    assert "DC 17" in created.private
    shows(created, "Lock 0/2 (Arcana)")
    posts = len(stage.carol.sees())
    asked = await work(stage.alice, "start")
    stage.dice.next(12)
    rolled = await stage.alice.submit(asked, modifier="+3")
    shows(rolled, "Alice: Lock · Arcana: Total 15")
    assert "🎲 12, Arcana +3" in rolled.private
    shows(await work(stage.bob, "join"), "Bob: Lock · " + says("task-helps"))
    assert len(stage.carol.sees()) == posts
    shows(await stage.gm.tap("Advance"), "Lock: 1/2", "Total 17", "Success")
    stage.dice.next(2)
    shows(await work(stage.alice, "start"), "Total 5")
    failed = says("task-progressed.failed", progress=1, actions=2)
    shows(await stage.gm.tap("Advance"), failed, "Failure", "Pool 2/6")
    shows(await stage.gm("task abandon", name="lock"), says("task-abandoned"))


async def test_the_screen_runs_the_whole_module_with_no_command_but_play(stage):
    gm, dice = stage.gm, stage.dice
    await seat(stage)

    async def fill(*keys, **typed):
        return await gm.submit(await behind_more(gm, *keys), **typed)

    await fill("time-card.places", "gm-form-place", name="Cave", die="d4", roll_on_entry=True)
    await gm.tap(label("time-card.complications"))
    await gm.fill(label("gm-form-complications"), text="Gas\nSteam")
    await fill("time-listing.events", "gm-form-event", text="Dawn", hour=9)
    await fill("time-button-extended", "gm-form-extended", name="Door", actions=3)
    await behind_more(gm, "time-card.players")
    await gm.tap("Dave")
    shows(await gm.fill(label("time-players.task"), what="maps"), "Dave: maps")
    curse = {"name": "Curse", "duration": "9h", "ticks": label("time-form-effect.hidden")}
    hidden = await fill("time-listing.effects", "time-button-effect", **curse)
    assert "Curse: 9 hours" in hidden.refusal
    shows(await fill("gm-form-set", tokens=1, clock="9:00"), "Pool 1/6", "09:00")
    dice.next(1, 2)
    await behind_more(gm, "time-card.places")
    entered = await gm.pick(label("time-menu-enter"), "Cave")
    shows(entered, says("place-entered", name="Cave"), "Complication!", "Pool 0/6 · d4")
    assert says("time-screen-drawn", text="Steam") in entered.private
    assert all(map(fits_discord, entered.posts))
    shows(await behind_more(gm, "time-card.places", "time-deed.leave"), "Pool 0/6 · d6")
    dice.next(*CALM)
    shows(await behind_more(gm, "pool-move-rest"), "Hours passed 1", "09:50")
    shows(await fill("gm-form-spend", duration="half an hour"), "Pool 3/6")
    await behind_more(gm, "time-listing.effects")
    ended = await gm.pick(label("time-menu-end"), "🔒 Curse")
    assert says("effect-ended", effect="Curse") in ended.refusal
    await behind_more(gm, "time-listing.events")
    dropped = await gm.pick(label("time-menu-drop"), "Dawn")
    assert says("event-dropped", text="Dawn") in dropped.refusal
    given_up = await behind_more(gm, "time-button-extended", "time-deed.abandon")
    shows(given_up, says("task-abandoned"))
    assert "2. Steam" in (await behind_more(gm, "time-card.lists")).private
    reset = await behind_more(gm, "time-card.reset", "time-deed.reset")
    shows(reset, "Pool 0/6 · d6 · Hours passed 0")


GM_COMMANDS = {
    "time advance": {},
    "time roll": {},
    "time spend": {"duration": "1h"},
    "time rest": {},
    "time set": {"tokens": 1},
    "time reset": {},
    "time event": {"hour": 1, "text": "x"},
    "time unschedule": {"text": "1"},
    "effect add": {"name": "torch", "hidden": True},
    "task extended": {"name": "x", "actions": 2},
    "task abandon": {"name": "x"},
    "complication add": {"text": "x"},
    "complication list": {},
    "complication remove": {"text": "1"},
    "complication clear": {},
    "complication draw": {},
    "complication reveal": {},
    "complication import": {"file": ("x.txt", b"Bats")},
    "place set": {"name": "x"},
    "place enter": {"name": "x"},
    "place leave": {},
    "place delete": {"name": "x"},
}


async def test_a_player_is_refused_every_gm_command_and_button(stage):
    await stage.gm("time advance")
    await stage.bob("task declare", what="shouts", instant=True, noisy=True)
    stored = await stage.stored()
    refusals = {(await stage.alice(name, **given)).refusal for name, given in GM_COMMANDS.items()}
    keys = ("pool-move-noisy", "pool-move-hurried", "pool-move-roll", "time-button-gm")
    for button in ("Advance", *map(label, keys)):
        refusals.add((await stage.bob.tap(button)).refusal)
    (refusal,) = refusals
    assert f"<@{stage.gm.id}>" in refusal
    assert await stage.stored() == stored


async def crawl_as_alice_sees_it(stage, channel, secretive):
    gm, alice, dice = stage.gm.at(channel), stage.alice.at(channel), stage.dice
    await gm("table gm")
    await alice("party join")
    if secretive:
        await gm("complication add", text="Bats; Rats")
        await gm("place set", name="Lair", die="d4")
        await gm("effect add", name="Torch", duration="5m", on="Alice", hidden=True)
        await gm("effect add", name="Curse", duration="9h", on="Alice", hidden=True)
        await gm("time event", hour=7, text="Ambush")
        await gm("time event", hour=8, text="Undone")
        await gm("table undo")
    await gm("task extended", name="Lock", actions=2, skill="Arcana", dc=12 if secretive else 10)
    await gm("time event", hour=5, text="The rite", deadline=True)
    await alice("effect add", name="torch")
    await alice("effect end", name="Curse")
    await alice("effect end", name="🔒 Torch (Alice)")
    await alice("task work", name="Lock", modifier=0, dice=15)
    dice.next(1, *[2] * secretive)
    await gm.tap(label("pool-move-noisy"), alice.sees()[-1])
    if secretive:
        dice.next(1)
        await gm("complication draw")
    dice.next(*CALM)
    await gm("time rest")
    await gm("table undo")
    for command in ("effect list", "time events", "time show", "complication reveal"):
        await alice(command)
    for keys in (
        ["time-button-work"],
        *(["button-more", f"time-listing.{one}"] for one in Listing),
    ):
        await alice("play")
        for key in keys:
            await alice.tap(label(key))
    log = await alice.download(await alice("table log"))
    asked = [
        ("effect end", "name"),
        ("time unschedule", "text"),
        ("complication draw", "text"),
        ("complication remove", "text"),
        ("place enter", "name"),
        ("task work", "name"),
    ]
    # Discord gives each upload an address of its own, so the log's file is compared by content.
    view = [re.sub(r'"file": \{.*?\}', "", payload) for payload in alice.view()]
    return view, [await alice.suggestions(*one) for one in asked], log


async def test_two_crawls_that_differ_only_in_secrets_look_the_same_to_a_player(stage):
    other = stage.guild.create_text_channel("other")
    plain = await crawl_as_alice_sees_it(stage, stage.channel, secretive=False)
    assert plain == await crawl_as_alice_sees_it(stage, other, secretive=True)
    assert plain[1] == [["Torch (Alice)"], [], [], [], [], ["Lock"]]
    assert "Curse" in (await stage.gm.at(other)("effect list")).private


@pytest.mark.parametrize("name", ["__Тень__", "||x||", "# Big", "<@&1>"])
async def test_users_text_stays_text(stage, name):
    escaped = {"__Тень__": r"\_\_Тень\_\_", "||x||": r"\|\|x\|\|"}.get(name, "\\" + name)
    await stage.gm("effect add", name=name, duration="1h")
    await stage.gm("time event", hour=1, text=name, deadline=True)
    board = (await stage.gm("task extended", name=name, actions=2)).posts[-1].text
    assert board.count(escaped) == 4


async def test_a_russian_table_plays_in_the_articles_terms(stage):
    gm, bob = stage.gm, stage.bob
    await gm("table settings", language="ru")
    declared = await bob("task declare", what="светит", effect="torch")
    shows(declared, "(" + russian.says("task-creates", effect="Факел") + ")")
    stage.dice.next(1)
    advanced = await gm.tap(russian.label("pool-move-noisy"))
    shows(advanced, "**Осложнение!**", "Пул\u00a00/6 · к6", "Факел (Bob): до очистки пула")
    assert await bob.suggestions("effect add", "name", "доспех") == ["Доспехи мага"]
    stage.dice.next(*CALM)
    answer = await gm("time spend", duration="1ч 30м")
    shows(answer, "9\u00a0жетонов", russian.says("effect-ended", effect="Факел (Bob)"))


async def test_pings_call_whoever_has_yet_to_declare_and_then_the_gm(stage):
    await seat(stage)
    await stage.gm("table settings", pings=True)
    move = says("awaited.time")
    assert move not in (await stage.gm("time advance")).public
    others = " ".join(f"<@{player.id}>" for player in stage.players[1:])
    shows(await stage.alice.tap("Wait"), says("ping", members=others, what=move))
    for player in (stage.bob, stage.carol):
        assert move not in (await player("task wait")).public
    shows(await stage.dave.tap("Wait"), says("ping", members=f"<@{stage.gm.id}>", what=move))


@pytest.mark.parametrize("me", ["me", "Myself", "на мне", "себе"])
async def test_an_effect_on_me_is_on_my_character(stage, me):
    await stage.gm("table gm")
    await stage.alice("party join", name="Wren")
    await stage.alice("effect add", name="torch", on=me)
    shows(await stage.bob("effect add", name="torch", on=me), "Torch (Wren)", "Torch (Bob)")
    asked = await stage.gm("effect add", name="Ward for 2h", on=me)
    assert set(asked.posts[-1].buttons) == {"Wren", "Bob"}
    shows(await stage.gm.tap("Wren"), "Ward (Wren): 2 hours")


async def test_adding_what_exists_keeps_its_name_and_says_that_it_was_changed(stage):
    gm = stage.gm
    await gm("place set", name="Crypt")
    await gm("task extended", name="Door", actions=3, skill="Athletics", dc=9)
    opened = await behind_more(gm, "time-button-extended", "gm-form-extended")
    task = await gm.submit(opened, name="door", actions=5)
    assert says("extended-task-existed", name="Door") in task.private
    assert task.private.count("Door: DC 9") == 1
    shows(task, "Door 0/5 (Athletics)")
    opened = await behind_more(gm, "time-card.places", "gm-form-place")
    place = await gm.submit(opened, name="crypt", die="d4")
    assert "already exists, so I changed it: Crypt, d4" in place.private


@pytest.mark.parametrize(
    ("button", "lists"),
    [
        ("Crypt", {"Crypt": 1}),
        (label("misspelt-place.new", name="Cript"), {"Crypt": 0, "Cript": 1}),
    ],
)
async def test_complications_for_a_misspelt_place_wait_for_one_tap(stage, button, lists):
    gm = stage.gm
    await gm("place set", name="Crypt")
    asked = await gm("complication add", text="Bats", place="Cript")
    assert says("misspelt-place", typed="Cript", guesses="Crypt") in asked.refusal
    assert not (await gm.tap(button)).public
    places = (await stage.stored()).prep.exploration.places
    assert {one.name: len(one.complications) for one in places} == lists


async def test_the_gm_discards_a_draw_in_secret(stage):
    gm = stage.gm
    await gm("complication add", text="Bats")
    stage.dice.next(1)
    (screen,) = (await gm("complication draw")).posts
    assert label("time-button-redraw") not in screen.buttons
    await gm.tap(label("time-button-other"))
    answer = await gm.tap(label("time-deed.discard"))
    assert says("complication-discarded", text="Bats") in answer.refusal
    assert (await stage.stored()).exploration.drawn == ()
