"""A GM's notes, from the file to the table."""

import json

import pytest

from bot.rules.values import Language
from bot.views.adventure.preview import shipped_text
from tests.play.adventures import button, entered, exported, imported, previewed
from tests.play.payloads import walk
from tests.play.stage import staged
from tests.play.test_secrecy import without_ids
from tests.wording import english, label, russian, says

MILL = """# The Mill

## Wandering monsters

- Bats
- Rats

## Events

Hour 1: The wheel starts to turn

Deadline, hour 3: The miller returns

## 1. Trapped Hall

> Flour lies on the floor like snow.

A DC 14 Wisdom (Perception) check reveals a tripwire. The door to area 3 is locked (DC 16).

### Treasure

Lifting the sack takes a DC 11 Athletics or Acrobatics check.

## 2. Loft

Die: d4

Task: Hatch (2 actions, Athletics DC 13, noisy)

## 3. Cellar

It is wet here.
"""
HALL = "1. Trapped Hall"
ROW = 1


async def seat(stage):
    await stage.gm("table gm")
    await stage.alice("party character", modifiers="Perception +5, Athletics +0, Acrobatics +4")
    await stage.bob(
        "party character", modifiers="Perception +1, Religion -1", proficient="Religion"
    )


async def move_on(gm, start, *, later):
    """By the button whose label starts so, or by the one beside it."""
    for post in reversed(gm.sees()):
        for row in (one["components"] for one in walk(post.components) if one["type"] == ROW):
            if row[0].get("label", "").startswith(start):
                return await gm.send_control(row[later]["custom_id"], post)
    raise AssertionError(start)


async def names(stage):
    return [one.name for one in (await stage.stored()).prep.exploration.places]


@pytest.mark.parametrize("words", [english, russian], ids=lambda one: one.language)
async def test_the_ready_dungeon_is_crawled_by_buttons_alone(stage, words):
    gm, alice, bob, name = stage.gm, stage.alice, stage.bob, words.label

    def place(key, **variables):
        return name(f"place-button.{key}", **variables)

    async def go(number, *, later=False):
        return await move_on(gm, f"➜ {number}.", later=later)

    await gm("play")
    opened = await gm.tap(label("button-run-table"))
    language = opened.choices("language")[list(Language).index(words.language)]
    begun = await gm.submit(opened, language=language, start=label("form-run-table.dungeon"))
    assert (gm.taps, any(place("read") in one.buttons for one in begun.posts)) == (2, True)
    await alice(
        "party character",
        modifiers="Perception +4, Dex +3, Int +0, Str +0",
        proficient="thieves' tools",
    )
    await bob("party character", modifiers="Wis +0, Dex +0, Int +0, Str +3", proficient="Religion")

    await gm("play")
    await gm.tap(name("time-screen-deadline.announce"))
    await gm.tap(
        next(one for one in gm.sees()[-2].buttons | gm.sees()[-1].buttons if one.startswith("📍"))
    )
    assert words.says("read-aloud") in (await gm.tap(place("read"))).public
    await gm.tap(place("whisper"))
    assert words.says("whispered.yours") in (await alice.tap(name("whispered.open"))).private
    assert words.says("nothing-for-you") in (await bob.tap(name("whispered.open"))).refusal

    stage.dice.free(5)
    await go(2, later=True)
    assert words.says("finding-told", names="Bob", count=1) in (await gm.tap(place("tell"))).public
    await gm.tap(place("all"))
    for player in (alice, bob):
        await player.tap(name("button-check-roll"))
    assert not (await stage.stored()).checks.open
    await go(3)
    assert (await stage.stored()).exploration.die_in_use == "d4"
    assert words.says("table-rolled") in (await gm.tap(place("roll"))).refusal
    await go(4, later=True)
    await gm.tap(place("offer"))
    await gm.tap(place("name"))
    await go(5, later=True)

    state = (await stage.stored()).exploration
    assert (state.place[:2], len(state.extended), len(state.deadlines)) == ("5.", 1, 1)
    assert state.tokens >= 2


async def test_a_preview_is_private_names_what_was_found_and_changes_nothing(stage):
    await seat(stage)
    before, shown = await stage.stored(), (await previewed(stage.gm, MILL)).refusal
    assert "4 places · 3 checks · 1 passage · 1 table · 1 task · 2 events" in shown
    assert says("checks-without-skill", count=1) in shown
    assert await stage.stored() == before


async def test_an_import_is_one_action_that_undo_takes_back(stage):
    await seat(stage)
    before = await stage.stored()
    assert not (await imported(stage.gm, MILL)).public
    assert await names(stage) == [HALL, "Treasure", "2. Loft", "3. Cellar"]
    assert says("already-imported") in (await imported(stage.gm, MILL)).refusal
    await stage.gm("table undo")
    assert await stage.stored() == before


async def test_a_dropped_heading_joins_its_room_and_stays_dropped_in_the_next_version(stage):
    gm = stage.gm
    await previewed(gm, MILL)
    await gm.tap(label("adventure-preview.join", count=1))
    await gm.tap(label("adventure-preview.headings"))
    await gm.pick(label("adventure-headings.menu"), "3. Cellar")
    await gm.tap(label("adventure-headings.done"))
    await gm.tap(label("adventure-preview.import"))
    await imported(gm, MILL.replace("sack", "barrel"))
    assert await names(stage) == [HALL, "2. Loft"]
    assert "Lifting the barrel" in (await gm("place enter", name=HALL)).private


async def test_an_old_preview_imports_nothing(stage):
    (old,) = (await previewed(stage.gm, MILL)).posts
    await previewed(stage.gm, "## Other\nDC 10 Arcana")
    assert (
        says("preview-gone") in (await stage.gm.tap(label("adventure-preview.import"), old)).refusal
    )
    assert await stage.stored() is None


async def test_the_edited_file_updates_in_place_and_the_game_keeps_its_progress(stage):
    gm = stage.gm
    await seat(stage)
    await entered(gm, MILL, HALL)
    await gm.tap(button("read"))
    await gm.tap(button("name"))
    await gm("place set", name="My own")
    await gm("complication add", text="Mine")
    await gm("time set", tokens=3)
    state = (await stage.stored()).exploration
    edited = MILL.replace("DC 14", "DC 18").replace("- Rats", "- Owls").split("## 3.")[0]
    assert (
        says("adventure-preview.lost", list="3\\. Cellar") in (await previewed(gm, edited)).private
    )
    assert "3\\. Cellar" in (await imported(gm, edited)).private
    table = await stage.stored()
    assert table.exploration == state
    assert await names(stage) == [HALL, "Treasure", "2. Loft", "My own"]
    assert [one.text for one in table.prep.exploration.complications] == ["Mine", "Bats", "Owls"]
    await gm("place leave")
    page = await gm("place enter", name=HALL)
    assert "DC 18" in page.private
    assert HALL[3:] in page.public
    assert button("again") in page.posts[-1].buttons
    await gm("table undo")
    await gm("table undo")
    await gm("table undo")
    await stage.restart()
    assert "DC 14" in (await gm("place enter", name=HALL)).private


async def test_entering_shows_the_gm_who_notices_and_tells_the_table_nothing(stage):
    await seat(stage)
    page = (await entered(stage.gm, MILL, HALL)).refusal
    assert "> Flour lies on the floor like snow." in page
    assert "**Perception · DC 14** · ✅ Alice\n" in page
    assert "Hall" not in (await stage.alice("time show")).public


async def test_whoever_is_trained_in_a_field_of_knowledge_knows(stage):
    await seat(stage)
    page = await entered(
        stage.gm, "## Shrine\nA DC 25 Religion check reveals whose it is.", "Shrine"
    )
    assert "✅ Bob" in page.private


async def test_a_whisper_is_read_by_its_players_alone_also_after_a_restart(stage):
    await seat(stage)
    await entered(stage.gm, MILL, HALL)
    posted = (await stage.gm.tap(button("whisper"))).public
    assert posted == label("whispered")
    await stage.restart()
    assert "tripwire" in (await stage.alice.tap(label("whispered.open"))).refusal
    await stage.bob.tap(label("whispered.open"))
    log = await stage.bob.download(await stage.bob("table log"))
    assert "tripwire" not in str([stage.bob.view(), log])
    await stage.gm("table undo")
    assert says("nothing-for-you") in (await stage.alice.tap(label("whispered.open"))).refusal


async def test_two_taps_read_a_passage_once_and_a_form_reads_it_again(stage):
    gm = stage.gm
    await seat(stage)
    (page,) = (await entered(gm, MILL, HALL)).posts
    await gm.tap(button("read"), page)
    again = await gm.fill(button("again"), text="Flour, as I said.")
    assert "> Flour, as I said." in again.public
    assert says("told-already") in (await gm.tap_again(button("read"), page)).refusal


async def test_a_button_finds_its_passage_after_an_edit_or_does_nothing(stage):
    gm = stage.gm
    (page,) = (await entered(gm, MILL, HALL)).posts
    await imported(gm, MILL.replace("> Flour", "> The miller did it.\n\nx\n\n> Flour"))
    told = (await gm.tap_again(button("read"), page)).public
    assert ("Flour" in told, "miller" in told) == (True, False)
    await imported(gm, MILL.replace("Flour", "Ash"))
    assert says("stale") in (await gm.tap_again(button("read"), page)).refusal


async def test_a_dc_with_no_skill_asks_for_one_and_stays_secret(stage):
    await seat(stage)
    await entered(stage.gm, MILL, HALL)
    called = await stage.gm.fill(button("skill"), skill="Athletics", who="Alice")
    (check,) = (await stage.stored()).checks.open
    assert (check.term, check.dc, [one.name for one in check.entrants]) == (
        "Athletics",
        16,
        ["Alice"],
    )
    assert "16" not in called.public


async def test_one_character_rolls_their_better_way_for_the_task_that_they_declared(stage):
    await seat(stage)
    await stage.alice("task declare", what="lifts it")
    await entered(stage.gm, MILL, "Treasure")
    await stage.gm.tap(button("one"))
    await stage.gm.tap("Alice: lifts it")
    check = (await stage.stored()).exploration.declarations[0].check
    assert (check.skill, check.dc) == ("Acrobatics", 11)


async def test_the_turns_form_offers_the_prepared_checks_and_takes_typed_ones_too(stage):
    gm = stage.gm
    await seat(stage)
    await entered(gm, MILL, HALL)
    for player in (stage.alice, stage.bob):
        await player("task declare", what="looks")
    await gm("play")
    opened = await gm.tap(label("time-button-checks"))
    alices, _, more = opened.fields
    assert opened.choices(alices) == ["Perception DC 14"]
    await gm.submit(opened, **{alices: "Perception", more: True})
    second = await gm.tap(label("button-more"))
    await gm.submit(second, **{[*second.fields][1]: "Religion DC 9"})
    checks = [one.check for one in (await stage.stored()).exploration.declarations]
    assert [(one.skill, one.dc) for one in checks] == [("Perception", 14), ("Religion", 9)]


async def test_moving_on_passes_ten_minutes_once_for_two_taps(stage):
    (page,) = (await entered(stage.gm, MILL, HALL)).posts
    assert [one for one in reversed(page.buttons) if one.startswith("➜")] == [
        "➜ 3. Cellar",
        "➜ 2. Loft",
        "➜ Treasure",
    ]
    await stage.gm.tap(button("later"), page)
    assert not (await stage.gm.tap_again(button("later"), page)).public
    state = (await stage.stored()).exploration
    assert (state.place, state.tokens) == ("3. Cellar", 1)


async def test_an_event_comes_to_the_gm_first_and_stops_a_long_activity(stage):
    gm = stage.gm
    await imported(gm, MILL)
    stage.dice.next(*[6] * 6)
    await gm("play")
    spent = await gm.fill(label("gm-form-spend"), duration="2h")
    assert "wheel" not in spent.public
    assert says("time-screen-due", hour=1) in spent.private
    assert "The wheel starts to turn" in (await gm.tap(label("time-screen-due.tell"))).public
    assert (await stage.stored()).exploration.interrupted.minutes == 60
    assert "miller" not in (await stage.alice("time events")).private


async def test_a_room_takes_the_die_and_the_list_of_the_place_above_it(stage):
    notes = "## Cellars\nDie: d4\n### Complications\n- Damp\n### 1. Well\nDeep."
    await entered(stage.gm, notes, "1. Well")
    assert (await stage.stored()).exploration.die_in_use == "d4"
    stage.dice.next(1)
    assert "Damp" in (await stage.gm("complication draw")).private


async def test_the_same_prep_can_be_written_through_forms(stage):
    gm = stage.gm
    await gm("table gm")
    await gm.send_control("t.card:places:0:0", gm.sees()[-1])
    await gm.fill(label("gm-form-place"), name="Loft", known=False, within="Mill")
    notes = (
        "> Straw.\n\nDie: d8\n\nHour 2: Dusk\n\nTask: Hatch (2 actions)\n\nA DC 9 Stealth check."
    )
    assert button("all") in (await gm.fill(button("add"), text=notes)).posts[-1].buttons
    await gm.tap(label("button-more"))
    opened = await gm.tap(button("rewrite"))
    await gm.submit(opened, text=opened.filled["text"].replace("Straw", "Hay"))
    by_forms = (await stage.stored()).prep.exploration
    other = gm.at(channel := stage.guild.create_text_channel("other"))
    await imported(other, f"## Mill\n### Loft\n{notes.replace('Straw', 'Hay')}")
    assert (await stage.stored(channel)).prep.exploration == by_forms


async def test_an_empty_table_exports_the_example_and_any_other_its_own_prep(stage):
    gm = stage.gm
    assert await exported(gm) == shipped_text(Language.EN).decode()
    await imported(gm, MILL)
    await gm("place set", name="Yard", die="d8")
    other = gm.at(channel := stage.guild.create_text_channel("other"))
    await imported(other, await exported(gm))
    assert (await stage.stored(channel)).prep.exploration == (await stage.stored()).prep.exploration


async def test_the_texts_travel_with_a_copy_and_with_a_tables_export(stage):
    gm = stage.gm
    await imported(gm, MILL)
    copied, restored = (gm.at(stage.guild.create_text_channel(one)) for one in "ab")
    await copied("table copy", channel=stage.channel, what="prep")
    await restored("table import", file=("t.json", await gm.download(await gm("table export"))))
    assert await exported(copied) == await exported(restored) == await exported(gm)


async def test_a_whole_adventure_given_as_a_list_is_offered_as_one(stage):
    offered = await stage.gm("complication import", file=("mill.md", MILL.encode()))
    assert says("adventure-preview.not-a-list") in offered.refusal
    await stage.gm.tap(label("adventure-preview.import"))
    assert len(await names(stage)) == 4


async def test_the_files_text_pings_nobody_and_makes_no_link(stage):
    text = "> @everyone <@1> \\[gold\\](https://a.example) [map](https://b.example)"
    await entered(stage.gm, f"## Hall\n{text}\n\n![](https://c.example/p.png)", "Hall")
    (post,) = (one for one in (await stage.gm.tap(button("read"))).posts if not one.private)
    assert post.text.endswith("> \\@everyone \\<@1> \\[gold\\](https\\://a.example) map")
    (gallery,) = (one for one in walk(post.components) if "items" in one)
    assert gallery["items"][0]["media"]["url"] == "https://c.example/p.png"


async def test_the_longest_and_oddest_place_is_paged_with_nothing_left_out(stage):
    """The stage checks each payload's totals as it closes."""
    gm = stage.gm
    for number in range(20):
        await stage.players[number % 4](
            "party character", name=f"{number}{'_' * 58}", modifiers="Wis +9"
        )
    checks = " ".join(f"A DC {n} Perception check reveals {'_x' * 60}." for n in range(1, 9))
    odd = (
        f"w{n}w {checks}\n\n> w{n}q " + "\\*" * 1490 + "\n\nDC 9 Athletics." * 6 for n in range(4)
    )
    notes = ["## 1. Hall", "Area 2, area 3.", *odd, *(f"## {n}. Room\nx" for n in (4, 2, 3))]
    page, seen = await entered(gm, "\n\n".join(notes), "1. Hall"), ""
    while True:
        (post,) = page.posts
        seen += post.text
        assert says("more-lines-on-panel") not in post.text
        if button("next") not in post.buttons:
            break
        page = await gm.tap(button("next"), post)
    assert all(f"w{n}{kind}" in seen for n in range(4) for kind in "wq")
    assert (seen.count("👁️"), seen.count("🎲")) == (32, 24)


OTHER = """## Hidden Shrine
> Candles.

DC 19 Arcana. DC 8 Perception reveals a lever.

Hour 2: Chanting

Task: Altar (5 actions)

### Random encounters
- Cultists
## Vestry
x
"""


async def as_a_player_sees(folder, notes, rooms):
    async with staged(f"sqlite:///{folder}/{len(notes)}.db") as stage:
        gm, alice, seen = stage.gm, stage.alice, []
        await seat(stage)
        await imported(gm, notes)
        for room in rooms:
            await gm("place enter", name=room)
            for _ in range(7):
                stage.dice.faces.clear()
                stage.dice.next(*[2] * 6)
                await gm("time advance")
            for command in ("play", "time show", "time events", "effect list", "place leave"):
                await alice(command)
            for name in (HALL, "Vestry", "Hatch", "Altar"):
                await alice("place enter", name=name)
                await alice("task work", name=name)
                seen += [
                    await alice.suggestions(one, "name", name[:2])
                    for one in ("place enter", "task work")
                ]
        await gm("place leave")
        await gm("table undo")
        return [
            *seen,
            await alice.download(await alice("table log")),
            *map(without_ids, alice.view()),
        ]


async def test_two_adventures_look_the_same_to_a_player_until_something_is_read(tmp_path):
    one = await as_a_player_sees(tmp_path, MILL, [HALL, "3. Cellar"])
    assert one == await as_a_player_sees(tmp_path, OTHER, ["Hidden Shrine", "Vestry"])
    assert "Hour" in json.dumps(one, default=str)


async def test_a_new_gm_is_led_to_bring_their_own_adventure(stage):
    gm = stage.gm
    await gm("play")
    await gm.fill(label("button-run-table"), start=label("form-run-table.own"))
    await gm.fill(label("adventure-button.import"), file=("mill.md", MILL.encode()))
    await gm.tap(label("adventure-preview.import"))
    assert "The wheel starts to turn" in (await gm("time events")).refusal


async def test_a_room_added_to_an_adventure_keeps_its_name_secret_as_the_others_do(stage):
    await imported(stage.gm, MILL)
    await stage.gm.fill(label("gm-form-place"), name="Secret vault")
    assert not (await stage.gm("place enter", name="Secret vault")).public


@pytest.mark.parametrize("way", ["Exits: 4, 1.", "Дверь в комнату №4.", "Ход ведёт в часовню."])
async def test_a_way_on_is_found_by_its_number_or_its_name(stage, way):
    notes = f"## 1. Hall\n{way}\n## 2. Loft\nx\n## 3. Well\nx\n## 4. Часовня\nx"
    (page,) = (await entered(stage.gm, notes, "1. Hall")).posts
    assert {one for one in page.buttons if one.startswith("➜")} == {"➜ 4. Часовня", "➜ 2. Loft"}


async def test_a_check_is_on_the_page_of_its_paragraph(stage):
    notes = "## Hall\n" + "DC 9 Athletics.\n\n" * 3 + "A pit: DC 11 Acrobatics or DC 12 Athletics."
    await entered(stage.gm, notes, "Hall")
    second = (await stage.gm.tap(button("next"))).private
    assert ("A pit" in second, second.count("🎲")) == (True, 2)
