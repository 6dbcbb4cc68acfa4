"""Random tables as people keep them in files."""

import random
import re

import pytest

from bot.imports.lists.columns import BadRange
from bot.imports.lists.complications import (
    NoComplicationsFound,
    SeveralTablesPasted,
    TablesLeftOut,
    read_complications,
    read_pasted,
)
from bot.imports.lists.found import TableSkipped
from bot.imports.lists.foundry import LinkUnnamed
from bot.imports.lists.notes import TextSkipped
from bot.imports.lists.odds import (
    DiceDoNotFit,
    DiceGuessed,
    DiceUnknown,
    RangesLeaveGaps,
    RangesOverlap,
    RowNeverRolled,
)
from bot.imports.markup import plain_text
from bot.imports.remarks import ColumnSkipped, LineSkipped
from bot.rules.values import Refusal
from tests.imports.files import as_json, roll_table, workbook
from tests.imports.lists.test_tables import PIECES, rows, table

TEXTS = ["Mud", "Fog", "Hail", "Eels", "Owls"]
BELL = ["2", "3-5", "6-8", "9-11", "12"]


def read(text):
    return read_complications(text.encode())


def only(text):
    """With no choice left to the GM."""
    imported = read(text)
    assert len(imported.tables) == 1
    return imported


def weights(imported):
    return [one.weight for one in imported.complications]


def choices(imported):
    return [(one.name, rows(one)) for one in imported.tables]


def shapes(dice, rolls):
    pairs = list(zip(rolls, TEXTS, strict=False))
    body = [f"{roll} | {text}" for roll, text in pairs]
    return [
        table(f"{dice} | Result", *body),
        table(f"Roll ({dice}) | What happens", *body),
        f"## Fen ({dice})\n\n" + table("Roll | Result", *body),
        f"# Fen\n\nRoll {dice} each watch.\n\n" + table(" | ", *body),
        f"---\ntitle: Fen, {dice}\n---\n" + table("Result | Effect", *body),
        f"{dice};Result\n" + "\n".join(f"{roll};{text}" for roll, text in pairs),
        f"Fen ({dice})\nRoll\tResult\n" + "\n".join(f"{roll}\t{text}" for roll, text in pairs),
        f"Roll {dice}:\n" + "\n".join(f"{roll} {text}" for roll, text in pairs),
        f"# {dice}\n" + "\n".join(f"- **{roll}:** {text}" for roll, text in pairs),
        f"# {dice}\n\n" + "\n\n".join(f"**{roll}.** {text}" for roll, text in pairs),
        f"# {dice}\n\n" + "\n\n".join(f"{roll}\n\n{text}" for roll, text in pairs),
        f"# {dice}\n\n" + "\n\n".join(f"### {roll}. {text}" for roll, text in pairs),
    ]


@pytest.mark.parametrize(
    ("dice", "rolls", "expected"),
    [
        ("2d6", BELL, [1, 9, 16, 9, 1]),
        ("2к6", BELL, [1, 9, 16, 9, 1]),
        ("2D6", ["≤3", "4–10", "11+"], [3, 30, 3]),
        ("2д6", ["3 или меньше", "4—10", "11 и выше"], [3, 30, 3]),
        ("d12 + d8", ["2-3", "4-19", "20"], [3, 92, 1]),
        ("d6", ["1,2", "3-4", "5+"], [2, 2, 2]),
        ("d6", ["1, 3, 5", "2, 4", "6"], [3, 2, 1]),
        ("1d8", ["2 or less", "3-6", ">6"], [2, 4, 2]),
        ("d%", ["01–60", "61–90", "91–00"], [60, 30, 10]),
        ("к100", ["01-98", "99", "00"], [98, 1, 1]),
        ("d100", ["00-09", "10-98", "99"], [10, 89, 1]),
        ("d10", ["1-5", "6-7", "8-0"], [5, 2, 3]),
        ("d66", ["11-16", "21-36", "41-66"], [6, 12, 18]),
        ("к66", ["11-26", "31-65", "66"], [12, 23, 1]),
    ],
)
def test_the_odds_are_those_of_the_dice_however_the_table_is_laid_out(dice, rolls, expected):
    for text in shapes(dice, rolls):
        imported = only(text)
        assert rows(imported) == list(zip(TEXTS, expected, strict=False)), text
        assert all(isinstance(remark, LineSkipped) for remark in imported.remarks), text


@pytest.mark.parametrize(
    ("dice", "rolls", "expected", "remark"),
    [
        ("", BELL, [1, 9, 16, 9, 1], DiceGuessed("2d6", 2, 12)),
        ("", ["3-4", "5-17", "18"], [4, 211, 1], DiceGuessed("3d6", 3, 18)),
        ("", ["11-16", "21-66"], [6, 30], DiceGuessed("d66", 11, 66)),
        ("", ["1-4", "5+"], [4, 2], DiceGuessed("d6", 1, 5)),
        ("", ["2-6", "7-14"], [5, 8], DiceUnknown(2, 14)),
        ("2d6", ["1", "2-11"], [1, 10], DiceDoNotFit("2d6", 1, 11)),
        ("d6", ["1-2", "5-6"], [2, 2], RangesLeaveGaps()),
        ("d8", ["1-2", "3-6"], [2, 4], RangesLeaveGaps()),
        ("d6", ["1-3", "3-6"], [3, 4], RangesOverlap("Fog")),
    ],
)
def test_odds_that_were_guessed_or_are_in_doubt_are_named(dice, rolls, expected, remark):
    pairs = list(zip(rolls, TEXTS, strict=False))
    as_table = table("Roll | Result", *(f"{roll} | {text}" for roll, text in pairs))
    for body in (as_table, "\n".join(f"{roll}: {text}" for roll, text in pairs)):
        imported = only(f"# Fen {dice}\n\n{body}")
        assert (weights(imported), imported.remarks) == (expected, (remark,))


def test_a_row_past_the_tables_own_die_is_named():
    imported = only(table("d4 | Result", "1-4 | Mud", "5+ | Fog"))
    assert (rows(imported), imported.remarks) == ([("Mud", 4)], (RowNeverRolled("Fog"),))


@pytest.mark.parametrize(
    "text",
    [
        "Min,Max,Result\n1,3,Mud\n4,4,Fog",
        "1,3,Mud\n4,4,Fog",
        "Result,Chance\nMud,1-3\nFog,4",
        "1,2,3 Mud\n4 Fog",
        table("Die roll | Trouble", "1 to 3 | Mud", "4 | Fog"),
        table("`dice: 1d4` | Встреча", "1-3 | Mud", "4 | Fog"),
        table("1-3 | Mud", "4 | Fog"),
        "d4 | Result\n-|-\n1-3 | Mud\n4 | Fog",
        table("d4 | Result", "1-3 | Mud") + "\n\n\\page\n\n" + table("d4 | Result", "4 | Fog"),
        "{{wide\n" + table("d4 | Result", "1-3 | Mud", "4 | Fog") + "\n}}",
        "```\n1-3 Mud\n4 Fog\n```",
    ],
)
def test_other_layouts_give_the_same_table(text):
    assert rows(only(text)) == [("Mud", 3), ("Fog", 1)]


@pytest.mark.parametrize("cell", ["<td>{}</td>", '<td style="top: 0"><p>{}</p></td>'])
def test_a_table_may_be_html(cell):
    lines = [("<b>2к6</b>", "Слух"), *zip(BELL, TEXTS, strict=True)]
    body = "".join(f"<tr>{cell.format(roll)}{cell.format(text)}</tr>" for roll, text in lines)
    imported = only(f"Слухи.\n\n<table><tbody>{body}</tbody></table>\n\nКонец.")
    assert rows(imported) == list(zip(TEXTS, [1, 9, 16, 9, 1], strict=True))


def test_a_table_copied_from_a_page_has_each_cell_on_a_line():
    assert rows(only("Rumours\nd2\nRumour\n1\nMud\n2\nFog")) == [("Mud", 1), ("Fog", 1)]


def test_rolls_may_run_across_or_be_parted_by_commas():
    across = table("d6 | 1-3 | 4-5 | 6", "Result | Mud | Fog | Hail")
    assert rows(only(across)) == [("Mud", 3), ("Fog", 2), ("Hail", 1)]
    assert rows(only("1,2 Mud\n3,4 Fog")) == [("Mud", 2), ("Fog", 2)]
    assert rows(only("1,3 eels\n2,4 owls")) == [("3 eels", 1), ("4 owls", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: Fen\ntags: [wet, cold]\n---\nMud\nFog",
        "<!-- Eels\nOwls -->\nMud\n%% Hail %%\nFog",
        "# Fen\n\nFew come here.\n\nMud\nFog",
        "Few come here.\nRoll, and weep.\n\n- Mud\n- Fog\n\nThen go home.",
        "Mud\n\n---\n\nFog\n\n```dataview\nlist from #fen\n```",
        table("Complication", "Mud", "Fog"),
        "- [ ] Mud\n- [x] Fog",
    ],
)
def test_front_matter_comments_prose_and_rules_are_no_complications(text):
    assert rows(only(text)) == [("Mud", 1), ("Fog", 1)]


def test_the_prose_around_a_table_is_named_once():
    text = "# Fen\n\nWet.\nCold.\nDark.\nRoll often.\n\n" + table("d2 | Result", "1 | A", "2 | B")
    assert only(text).remarks == (TextSkipped(3, "Wet.", 3),)


def test_bare_lines_stay_apart_however_they_begin_and_end():
    lines = ["a long line about the mud that has no full stop at its end at all", "fog", "Hail"]
    assert rows(only("\n".join(lines))) == [(line, 1) for line in lines]
    wrapped = only(f"1. {lines[0]}\nand goes on\n2. Hail")
    assert rows(wrapped) == [(f"{lines[0]} and goes on", 1), ("Hail", 1)]


def test_markdown_in_a_text_becomes_plain_words():
    text = "1. *Thick* **mud**\n2. An [eel](https://example.org/eel)"
    text += "\n3. [[Ada Reed|Ada]] and `dice: 2d4` owls"
    for imported in (only(text), read_pasted(text, by_line=True)):
        assert rows(imported) == [("Thick mud", 1), ("An eel", 1), ("Ada and 2d4 owls", 1)]


@pytest.mark.parametrize(
    ("lines", "text", "remarks"),
    [
        ((" | | ", "**1** | **Mud** | It is deep."), "Mud: It is deep.", ()),
        (("d1 | Name | Description", "1 | Mud! | It is deep."), "Mud! It is deep.", ()),
        (("d1 | Monster | Temper", "1 | Eels | hungry"), "Eels (Temper: hungry)", ()),
        (("к1 | Встреча | Число", "1 | Угри | 2к4"), "Угри (Число: 2к4)", ()),
        (("d1 | Event | GM only", "1 | Mud | It hides a key"), "Mud", (ColumnSkipped("GM only"),)),
    ],
)
def test_a_row_keeps_its_description_but_not_the_notes_beside_it(lines, text, remarks):
    imported = only(table(*lines))
    assert (rows(imported), imported.remarks) == ([(text, 1)], remarks)


@pytest.mark.parametrize("header", ["d4 | Result | d4 | Result", " | | | "])
def test_a_two_up_table_is_one(header):
    imported = only(table(header, "1 | Mud | 3 | Hail", "2 | Fog | 4 | Eels"))
    assert (rows(imported), imported.remarks) == ([(text, 1) for text in TEXTS[:4]], ())


DAY, NIGHT = [("Mud", 3), ("Fog", 1)], [("Owls", 1), ("Eels", 3)]
TWO_TABLES = "\n\n".join(
    [
        "## Day",
        table("d4 | Result", "1-3 | Mud", "4 | Fog"),
        "## Night",
        table("d4 | Result", "1 | Owls", "2-4 | Eels"),
    ]
)
BY_TERRAIN = "Encounter,Day,Night\nOwls,—,1\nMud,1-3,—\nFog,4,\nEels,-,2-4"


@pytest.mark.parametrize(
    "data",
    [
        TWO_TABLES,
        TWO_TABLES.replace("## Day", "**Day**").replace("## Night", "**Night**"),
        "Day:\n1-3 Mud\n4 Fog\nNight:\n1 Owls\n2-4 Eels",
        "- Day\n  - 1-3 Mud\n  - 4 Fog\n- Night\n  - 1: Owls\n  - 2-4: Eels",
        "Day\nd4,Result\n1-3,Mud\n4,Fog\n\nNight\nd4,Result\n1,Owls\n2-4,Eels",
        BY_TERRAIN,
        table(
            "Day | Night | Encounter",
            "1-3 | — | Mud",
            "4 | — | Fog",
            "— | 1 | Owls",
            "— | 2-4 | Eels",
        ),
        workbook(
            Day=[["d4", "Text"], ["1-3", "Mud"], [4, "Fog"]],
            Night=[["d4", "Text"], [1, "Owls"], ["2-4", "Eels"]],
        ),
    ],
    ids=range(8),
)
def test_several_tables_stay_apart_under_their_names(data):
    imported = read(data) if isinstance(data, str) else read_complications(data)
    assert choices(imported) == [("Day", DAY), ("Night", NIGHT)]
    assert imported.together() is None


def test_columns_with_no_headers_are_told_apart_by_their_number():
    imported = read(BY_TERRAIN.partition("\n")[2])
    assert [(one.column, rows(one)) for one in imported.tables] == [(2, DAY), (3, NIGHT)]


def test_a_column_of_texts_for_each_terrain_is_a_table_for_each():
    imported = read(table("2к2 | Лес | Болота", "2-3 | Совы | Угри", "4 | Град | Туман"))
    assert choices(imported) == [
        ("Лес", [("Совы", 3), ("Град", 1)]),
        ("Болота", [("Угри", 3), ("Туман", 1)]),
    ]


def test_columns_that_may_or_may_not_belong_together_are_offered_both_ways():
    assert choices(read(table("d1 | Omen | Meaning", "1 | Owls | Rain"))) == [
        ("", [("Owls (Meaning: Rain)", 1)]),
        ("Omen", [("Owls", 1)]),
        ("Meaning", [("Rain", 1)]),
    ]


def test_a_dice_table_is_offered_before_a_notes_bullets():
    imported = read("# When\n- At dusk\n- At dawn\n# What\n1. Mud\n2. Fog")
    assert [one.name for one in imported.tables] == ["What", "When"]


def test_a_broken_table_is_refused_alone_and_named_among_others():
    broken = table("d4 | Result", "1-2 | Mud", "3 | Fog", "else | Hail")
    with pytest.raises(BadRange) as refused:
        read(broken)
    assert (refused.value.row, refused.value.text) == (5, "else")
    imported = read(f"{broken}\n\n{TWO_TABLES}")
    assert (len(imported.tables), [*map(type, imported.on_the_file)]) == (2, [TableSkipped])


def test_a_file_of_too_many_tables_says_so():
    imported = read("\n".join(f"# Room {at}\n1. Mud\n2. Fog" for at in range(60)))
    assert (len(imported.tables), imported.on_the_file) == (50, (TablesLeftOut(),))


@pytest.mark.parametrize(
    "text", [table("Who | Where", "Ada | The mill", "Bo | The ford"), "2d6,Result\n2-6,\n7-12,"]
)
def test_a_table_of_something_else_or_of_rolls_alone_is_refused(text):
    with pytest.raises(NoComplicationsFound):
        read(text)


def test_a_damaged_table_is_read_or_refused():
    chance = random.Random(16)
    texts = [TWO_TABLES, BY_TERRAIN, *shapes("2d6", BELL)]
    outcomes = set()
    for _ in range(300):
        parts = re.split(r"([ ,|\n])", chance.choice(texts))
        for _ in range(chance.randint(1, 6)):
            parts[chance.randrange(len(parts))] = chance.choice(["", "0", "5+", "d0", *PIECES])
        try:
            tables = read("".join(parts)).tables
        except Refusal:
            tables = ()
        outcomes.add(bool(tables))
        assert all(one.text and one.weight > 0 for each in tables for one in each.complications)
    assert outcomes == {True, False}


def test_a_pasted_table_is_read_like_a_file_but_only_one_at_a_time():
    pasted = read_pasted(TWO_TABLES.partition("## Night")[0], by_line=True)
    assert rows(pasted) == DAY
    with pytest.raises(SeveralTablesPasted):
        read_pasted(TWO_TABLES, by_line=True)
    assert rows(read_pasted("# Day\nMud\n# Night\nOwls", by_line=True)) == [("Mud", 1), ("Owls", 1)]


@pytest.mark.parametrize(
    ("enriched", "words"),
    [
        ("a [[/save ability=dex dc=14 format=long]]", "a DC 14 Dexterity save"),
        ("[[/save str/dex 13]]", "DC 13 Strength save/Dexterity save"),
        ("[[/check ability=wis skill=prc dc=15]]", "DC 15 Perception"),
        ("[[/skill animalHandling]], [[/tool thief 12]]", "Animal Handling, DC 12 Thieves' tools"),
        ("[[/damage formula=2d4 type=acid average=true]] damage", "2d4 acid damage"),
        ("[[/damage 1d6 + 2 fire]], [[/r 1d8[cold] # ice]]", "1d6 + 2 fire, 1d8 cold"),
        ("[[/save con 12]]{hold your breath}", "hold your breath"),
        ("[[1d4]] eels, &Reference[prone apply=false]", "1d4 eels, prone"),
        ("@Check[reflex|dc:18|basic], @Damage[2d6[fire]]", "DC 18 Reflex, 2d6 fire"),
        ("@Compendium[world.beasts.Giant Eel]", "Giant Eel"),
        ("Газ: [[/save con 12]]", "Газ: КС 12 Спасбросок Телосложения"),
    ],
)
def test_foundrys_enrichers_become_words(enriched, words):
    assert plain_text(enriched) == words


def test_a_link_with_only_an_id_is_named_and_never_shown():
    link = "@UUID[Actor.q7Rt2LmX90aaZk4P]"
    imported = read_complications(as_json(roll_table("d2", (1, 1, f"Two {link}"), (2, 2, link))))
    assert rows(imported) == [("Two …", 1)]
    assert {LinkUnnamed(1), LinkUnnamed(2)} <= set(imported.remarks)


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        *((case, [[1, 9, 16, 9, 1]]) for case in ("t01", "t02")),
        *(("t05", [[1, 1]]), ("t06", [[3, 1]]), ("t07", [[1, 1, 1]]), ("t09", [[3, 1], [5, 1]])),
        *(("t10", [[2, 2, 2]]), ("t11", [[60, 30, 10]]), ("t14", [[60, 30, 10], [10, 90]])),
        *(("t15", [[6, 12, 18]]), ("t16", [[1, 1, 1]]), ("t17", [[1] * 4]), ("t18", [[1, 1]])),
    ],
)
def test_a_reported_table_has_its_true_odds(reference, case, expected):
    (path,) = (reference / "cases").glob(f"{case}-*")
    assert [*map(weights, read_complications(path.read_bytes()).tables)] == expected
