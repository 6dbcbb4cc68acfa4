"""Notes as GMs write them, and what each convention becomes."""

import pytest

from bot.imports.adventures import reading
from bot.imports.adventures.lines import LineKeptAsNote
from bot.imports.adventures.parts import ListNotInUse, NotOnTheClock
from bot.imports.adventures.reading import read_adventure, whole_adventure
from bot.imports.documents import EmptyFile
from bot.imports.limits import MarkdownTooLong
from bot.rules.adventure.writeup import HiddenTask, Note, Passage, RandomTable, Stats
from bot.rules.caps import TooMany
from bot.rules.exploration.state import Die, Event, PreparedEvent
from bot.rules.values import Language
from bot.views.adventure.preview import shipped_dungeon
from tests.imports import files

TABLE = "| d4 | {} |\n|---|---|\n| 1-3 | Bats |\n| 4 | Rats |\n"
LISTED = [("Bats", 3), ("Rats", 1)]


def read(text):
    return read_adventure(text.encode(), Language.EN)


def places(text):
    return [(*one.path, one.name) for one in read(text).adventure.places]


def parts(text):
    adventure = read(f"## 1. Crypt\n\n{text}").adventure
    (place,) = adventure.places
    return list(adventure.writeup_of(place).parts)


def lists(text):
    adventure = read(text).adventure
    owners = {"": adventure} | {one.name: one for one in adventure.places}
    return {
        name: [(one.text, one.weight) for one in owner.complications]
        for name, owner in owners.items()
        if owner.complications
    }


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("### 2E) Crypt", "2E) Crypt"),
        ("#### Room 1: Atrium", "Room 1: Atrium"),
        ("**3. Склеп**", "3. Склеп"),
        ("**A4. Guard post.** Two bunks.", "A4. Guard post"),
        ("**Room 7**", "Room 7"),
        ("Комната 2: Кухня", "Комната 2: Кухня"),
        ("Crypt\n-----", "Crypt"),
        ("##Crypt", "Crypt"),
        ("## Place: Complications", "Complications"),
    ],
)
def test_a_heading_with_text_under_it_is_a_place(heading, name):
    assert places(f"{heading}\n\nDust.") == [(name,)]


@pytest.mark.parametrize(
    "line",
    [
        "**Treasure.** Ten coins.",
        "**d6** rats",
        "**10 Goblins**",
        "Room 2 is to the north.",
        "**DC15:** a key",
    ],
)
def test_other_bold_and_numbered_lines_are_notes(line):
    assert places(f"## Hall\n\n{line}") == [("Hall",)]


def test_places_keep_the_order_of_the_file_under_their_parents():
    text = "# Title\n## Level 1\n### 1. Gate\nx\n### 2. Yard\nx\n## Level 2\nDamp.\n### 3. Pit\nx"
    assert places(text) == [
        ("Level 1", "1. Gate"),
        ("Level 1", "2. Yard"),
        ("Level 2",),
        ("Level 2", "3. Pit"),
    ]


def test_a_numbered_list_of_rooms_is_places_and_any_other_is_notes():
    rooms = "1. **Gate.** Rusty.\n2. **Yard.** Wet.\n"
    assert places(f"## Rooms\n{rooms}") == [("Rooms", "1. Gate"), ("Rooms", "2. Yard")]
    assert places(f"## Hooks\n{rooms}") == [("Hooks",)]


def test_repeated_names_are_told_apart_by_the_nearest_parent_that_differs():
    text = "".join(f"## {level}\n### Rooms\n#### Gate\nx\n" for level in ("Upper", "Lower"))
    assert [one[-1] for one in places(text)] == ["Gate (Upper)", "Gate (Lower)"]
    assert read(text).remarks[0] == reading.NamesToldApart(("Gate",))
    assert places("## Gate\nx\n## gate\ny") == [("Gate",), ("gate (2)",)]


def test_a_numbered_room_is_a_place_even_with_all_its_text_under_subheadings():
    assert places("## Room 4\n### Exits:\nNorth.") == [("Room 4",), ("Room 4", "Exits")]


def test_text_above_every_heading_is_named_by_the_title():
    assert places("---\ntitle: The Mill\n---\nRain.\n## Gate\nx")[0] == ("The Mill",)
    assert places("Rain.\n## Gate\nx")[0] == ("Introduction",)


def test_a_heading_too_long_for_a_name_stays_whole_in_the_notes():
    adventure = read(f"## {(heading := 'A very long hall ' * 5 + 'indeed')}\nx").adventure
    assert adventure.writeup_of(adventure.places[0]).parts[0] == Note(heading)


@pytest.mark.parametrize(
    "written",
    [
        "> Dust lies thick.",
        "> [!quote]\n> Dust lies thick.",
        "{{descriptive\nDust lies thick.\n}}",
        '<div class="description">\nDust lies thick.\n</div>',
        "Description: Dust lies thick.",
        "**Описание:** Dust lies thick.",
        "**Read aloud:**\n\nDust lies thick.",
        "*Dust lies thick.*",
    ],
)
def test_a_passage(written):
    assert parts(written) == [Passage("Dust lies thick.")]


def test_a_picture_goes_with_the_passage_beside_it_if_its_address_is_https():
    picture, shown = "![](https://a.example/p.png)", Passage("Dust.", ("https://a.example/p.png",))
    assert parts(f"> Dust.\n\n{picture}") == parts(f"{picture}\n\n> Dust.") == [shown]
    assert parts(f"Map:\n\n{picture}") == [Note("Map:"), shown.but(text="")]
    assert parts("> Dust.\n\n![](maps/p.png) ![](http://a.example/p.png)") == [Passage("Dust.")]


def test_a_long_paragraph_is_cut_between_sentences_and_nothing_is_lost():
    text = " ".join(f"Sentence number {n} is here." for n in range(200))
    pieces = [one.text for one in parts(text)]
    assert " ".join(pieces) == text
    assert all(one.endswith("here.") and len(one) <= 1500 for one in pieces)


STATS = "- **Armor Class** 15\n- **Hit Points** 7\n\n***Bite.*** DC 11 Constitution saving throw."


@pytest.mark.parametrize(
    "block",
    [
        STATS,
        "### Wolf\n**Armor Class** 14 **Hit Points** 47\n### Actions\nDC 11 Strength saving throw.",
        f"### Goblin\n*Small humanoid*\n\n{STATS}\n#### Actions\nDC 12 Strength saving throw.",
        "{{monster,frame\n## Goblin\nDC 11 Constitution saving throw\n}}",
        "> ## Goblin\n" + "\n".join(f"> {line}" for line in STATS.splitlines()),
        '<div class="statblock">\n\nDC 11 Constitution saving throw\n\n</div><br>',
        "```statblock\nname: Goblin\ndesc: DC 11 Constitution saving throw\n```",
    ],
)
def test_a_stat_block_stays_in_the_notes_and_has_no_checks(block):
    assert {type(one) for one in parts(block)} == {Stats}
    assert read(f"## 1. Crypt\n\n{block}").checks == {"1. Crypt": 0}


def test_front_matter_comments_and_styles_are_not_read():
    text = "---\nnote: DC 10 Stealth\n---\n<style>a{}</style>\n"
    text += "## Hall\n<!-- DC 11 Arcana -->\n%% DC 12 Arcana %%\nx"
    adventure = read(text).adventure
    assert [adventure.writeup_of(one).parts for one in adventure.places] == [(Note("x"),)]


def test_a_table_of_lore_keeps_its_dcs():
    text = "## Hall\n| DC | They recall |\n|---|---|\n| 10 | It was a mill |\n| 15 | It burnt |"
    assert read(text).checks == {"Hall": 2}


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        (f"# Mill\n## Wandering monsters\n{TABLE.format('What')}\n## 1. Gate\nx", ""),
        (f"## 1. Gate\nx\n### Случайные встречи\n{TABLE.format('Что')}", "1. Gate"),
        (f"## 1. Gate\n{TABLE.format('Encounter')}", "1. Gate"),
        (f"## 1. Gate\n**Complications**\n\n{TABLE.format('What')}", "1. Gate"),
        ("## 1. Gate\nОсложнения:\n- 1-3 Bats\n- 4 Rats", "1. Gate"),
        (f"## Cellars\n### Random encounters\n{TABLE.format('What')}\n### 1. Gate\nx", "Cellars"),
        (f"## Introduction\nx\n### Complications\n{TABLE.format('What')}\n## 1. Gate\nx", ""),
    ],
)
def test_complications_belong_to_the_place_above_them_or_to_the_table(text, owner):
    assert lists(text) == {owner: LISTED}


def test_any_other_dice_table_stays_in_the_notes_to_be_rolled():
    name, table = parts(TABLE.format("In the barrel"))
    assert name.text == "▸ In the barrel"
    assert isinstance(table, RandomTable)
    assert [(one.text, one.weight) for one in table.rows] == LISTED


def test_a_second_list_is_kept_and_named():
    text = f"## 1. Gate\n{TABLE.format('Day encounter')}\n{TABLE.format('Night encounter')}"
    assert lists(text) == {"1. Gate": LISTED}
    assert any(isinstance(one, ListNotInUse) for one in read(text).remarks)


@pytest.mark.parametrize(
    "lines", ["Die: d4\nRoll on entry", "- **Кость:** к4\n- Бросок при входе."]
)
def test_a_places_die_and_roll(lines):
    (place,) = read(f"## Hall\n{lines}").adventure.places
    assert (place.die, place.roll_on_entry, place.known, place.writeup) == (Die.D4, True, False, "")


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("Hour 2: Guards change", PreparedEvent(Event(2, "Guards change"))),
        ("- **Час 2:** Смена караула", PreparedEvent(Event(2, "Смена караула"))),
        ("Deadline, hour 6: Dawn", PreparedEvent(Event(6, "Dawn"), deadline=True)),
        ("Hour 1, every 3 hours — A patrol", PreparedEvent(Event(1, "A patrol", 3))),
        ("Каждый час: Обход", PreparedEvent(Event(1, "Обход", 1))),
        ("| Hour | Event |\n|---|---|\n| 3 | Fog |", PreparedEvent(Event(3, "Fog"))),
    ],
)
def test_an_event(line, event):
    assert read(f"## Timeline\n{line}").adventure.events == (event,)


@pytest.mark.parametrize(
    ("line", "task"),
    [
        (
            "Task: Vault lock (3 actions, thieves' tools DC 15, noisy)",
            HiddenTask("Vault lock", 3, "Thieves' tools DC 15", True),
        ),
        (
            "Задача: Завал (2 действия, Сила (Атлетика) Сл 12)",
            HiddenTask("Завал", 2, "Athletics DC 12"),
        ),
        ("Task: Wall (4 actions, crowbar)", HiddenTask("Wall", 4, "crowbar")),
        ("**Task:** Dig (1 action).", HiddenTask("Dig", 1)),
    ],
)
def test_a_hidden_task(line, task):
    assert parts(line) == [task]


@pytest.mark.parametrize(
    "line", ["Die: d20", "Hour 0: Dusk", "Task: Lock (DC 15)", "Task: Lock (2 actions, Wits DC 9)"]
)
def test_a_line_that_cannot_set_what_it_means_to_stays_a_note_and_is_named(line):
    assert parts(line) == [Note(line)]
    assert LineKeptAsNote(2, line) in read(f"## Hall\n{line}").remarks


def test_subheadings_are_joined_to_their_rooms_when_there_is_no_room_for_them():
    found = read("".join(f"## {n}. Room\nx\n### Loot\nDC 12 Arcana\n" for n in range(1, 201)))
    assert (len(found.adventure.places), sum(found.checks.values())) == (200, 200)
    assert reading.SubheadingsJoined(200) in found.remarks


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"", EmptyFile),
        (b"milk, eggs, flour", reading.NotAnAdventure),
        (b"# A title\n## And a heading", reading.NotAnAdventure),
        (b'{"name": "Jorn"}', reading.JsonIsNoAdventure),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), reading.NotMarkdown),
        (files.workbook(A=[["Name"]]), reading.NotMarkdown),
        (b"## Hall\n" + b"word " * 300_000, MarkdownTooLong),
        (b"## Hall\n" + b"DC 9 Stealth. " * 501, TooMany),
        (b"## Hall\n" + b"word " * 30_000, reading.PlaceTooLong),
        (b"".join(b"## Hall %d\nx\n" % n for n in range(301)), TooMany),
    ],
    ids=lambda one: getattr(one, "__name__", ""),
)
def test_what_is_no_adventure_or_is_past_a_limit_is_refused_by_its_cause(data, refusal):
    with pytest.raises(refusal):
        read_adventure(data, Language.EN)


def test_a_page_of_lists_is_not_taken_for_a_whole_adventure():
    page = f"# Tables\n## Forest\n{TABLE.format('Encounter')}\n## Road\n{TABLE.format('Encounter')}"
    assert whole_adventure(page.encode(), Language.EN) is None
    assert whole_adventure(f"{page}\n## 1. Inn\nx\n## 2. Mill\nx".encode(), Language.EN)


def test_the_ready_dungeon_is_the_same_in_every_language_and_needs_no_remark():
    def shape(found):
        adventure = found.adventure
        rooms = [
            (
                one.die,
                one.roll_on_entry,
                one.known,
                [type(part) for part in adventure.writeup_of(one).parts],
            )
            for one in adventure.places
        ]
        events = [(one.event.hour, one.deadline) for one in adventure.events]
        return rooms, events, [*found.checks.values()], found.remarks

    english = shape(shipped_dungeon(Language.EN))
    assert english[2:] == ([0, 1, 2, 1, 1, 1], ())
    assert all(shape(shipped_dungeon(one)) == english for one in Language)


@pytest.mark.parametrize(
    "text",
    [
        "> [!secret]- Hush\n> It is a mimic.",
        "> [!warning]\n> It is a mimic.\n>\n> *It bites.*",
        "> Note to self: it is a mimic.",
        "> **GM only**\n> It is a mimic.",
        "> **Мастеру:** это mimic.",
        "*Примечание для мастера: это mimic.*",
    ],
)
def test_a_box_that_says_it_is_for_the_gm_is_no_passage(text):
    found = parts(text)
    assert {type(one) for one in found} == {Note}
    assert "mimic" in str(found)


@pytest.mark.parametrize(
    "text",
    [
        "> [!quote] Read aloud\n> A chest.",
        "> [!info] Read aloud\n> A chest.",
        "> [!read-aloud]\n> A chest.",
        "> **Read aloud:** A chest.",
        "**Прочитайте вслух:** A chest.",
        "*Зачитайте игрокам:*\n\nA chest.",
    ],
)
def test_a_passages_label_is_not_read_out(text):
    assert parts(text) == [Passage("A chest.")]


@pytest.mark.parametrize(
    ("text", "aside"),
    [("> A chest. ||It bites.||", "It bites."), ("> A chest. GM: it bites.", "GM: it bites.")],
)
def test_a_spoiler_or_an_aside_leaves_its_passage_for_the_notes(text, aside):
    assert parts(text) == [Passage("A chest."), Note(aside)]


def test_obsidians_links_to_headings_and_its_highlights_become_words():
    assert parts("To [[#2. Nave]], ==quietly==.") == [Note("To 2. Nave, quietly.")]


@pytest.mark.parametrize(
    "line",
    [
        *["After two hours, bells.", "**2 hours in** – bells.", "After 2h: Bells."],
        *["Через 2 часа: bells.", "Спустя два часа bells.", "Hour 2: Bells."],
    ],
)
def test_a_timeline_gives_events_and_names_the_lines_that_give_none(line):
    found = read(f"## Timeline\n- {line}\n- After 1 hour 30 minutes: rain\n- Hour of the owl")
    assert found.adventure.events == (PreparedEvent(Event(2, "Bells.")),)
    assert found.remarks == (NotOnTheClock("Timeline", 2),)


def test_hours_in_a_room_are_no_event():
    assert parts("After 1 hour, the poison fades.") == [Note("After 1 hour, the poison fades.")]


def test_spaces_pasted_from_a_web_page_are_spaces():
    text = "## 1. Crypt\n- A DC 12 Arcana check."
    assert read(text.replace(" ", "\N{NO-BREAK SPACE}")) == read(text)
