import random

import pytest

from bot.imports.lists.columns import BadRange
from bot.imports.lists.tables import dice_tables, listed, write_table
from bot.imports.markdown import read_markdown
from bot.imports.remarks import Remarks
from bot.rules.exploration.state import WEIGHT, Complication
from bot.rules.typed.names import tidy
from bot.rules.values import Language


def table(*rows):
    header, *body = (f"| {row} |" for row in rows)
    return "\n".join([header, "|---" * (rows[0].count("|") + 1) + "|", *body])


def rows(found):
    return [(one.text, one.weight) for one in found.complications]


def tables_of(text, heading="", remarks=None):
    (block,) = read_markdown(text).blocks
    return dice_tables(block, heading, remarks or Remarks())


@pytest.mark.parametrize(
    "text",
    [
        table("Level | Feature", "1-4 | Rage", "5-10 | Fury"),
        table("Item | Weight", "Rope | 10", "Tent | 20"),
        table("Name | AC | HP", "Rat | 10 | 1", "Ogre | 11 | 59"),
        table("# | Room", "1 | Hall", "2 | Crypt"),
        table("Name | Description", "Ada | A smith", "Bo | A thief"),
        table("Weapon | Damage", "Knife | 1-4", "Sword | 1-8"),
    ],
)
def test_a_table_that_is_not_rolled_on_is_no_dice_table(text):
    assert tables_of(text) == []


def test_a_table_takes_its_dice_and_its_name_from_the_text_above_it():
    text = table("# | Result", "2-6 | Mud", "7 | Fog", "8-12 | Hail")
    (found,) = tables_of(text, "Fen\nOn a 1 on a d6, roll 2d6.")
    assert (found.name, found.line) == ("Fen", 1)
    assert rows(found) == [("Mud", 15), ("Fog", 6), ("Hail", 15)]


def test_a_column_for_each_terrain_is_a_table_for_each():
    fen, hills = tables_of(table("Beast | Fen | Hills", "Eel | 1-5 | —", "Goat | 6 | 1-6"))
    assert (fen.name, rows(fen)) == ("Fen", [("Eel", 5), ("Goat", 1)])
    assert (hills.name, rows(hills)) == ("Hills", [("Goat", 6)])


def test_a_folded_table_is_one_and_two_side_by_side_are_two():
    (found,) = tables_of(table("d4 | Result | d4 | Result", "1 | A | 3-4 | C", "2 | B | |"))
    assert rows(found) == [("A", 1), ("B", 1), ("C", 2)]
    sights, sounds = tables_of(table("d2 | Sight | d3 | Sound", "1 | A | 1-2 | C", "2 | B | 3 | D"))
    assert (sights.name, rows(sights)) == ("Sight", [("A", 1), ("B", 1)])
    assert (sounds.name, rows(sounds)) == ("Sound", [("C", 2), ("D", 1)])


def test_a_table_that_cannot_be_read_is_named_and_refuses_nothing():
    remarks = Remarks()
    assert tables_of(table("d4 | Result", "1 | A", "2 | B", "odd | C"), "", remarks) == []
    (skipped,) = remarks.all()
    assert (skipped.line, type(skipped.why), skipped.why.row) == (1, BadRange, 5)


@pytest.mark.parametrize(
    ("body", "weights"),
    [
        ("- Mud\n- Fog", [1, 1]),
        ("1. Mud\n1. Fog", [1, 1]),
        ("1. Mud\n2-4. Fog", [1, 3]),
        ("- **1-3:** Mud\n- **4:** Fog", [3, 1]),
        ("**1–3.** Mud\n\n**4.** Fog", [3, 1]),
        ("**1** Mud\n**2** Fog", [1, 1]),
        ("01–60\n\nMud\n\n61–00\n\nFog", [60, 40]),
        ("1-3\nMud\n\n4\nFog", [3, 1]),
        (table("d4 | Result", "1-3 | Mud", "4 | Fog"), [3, 1]),
        (table("Event | Weight", "Mud | 3", "Fog | 1"), [3, 1]),
    ],
)
def test_a_section_is_parted_into_its_list_and_its_prose(body, weights):
    blocks = read_markdown(f"Roll each hour.\n\n{body}\n\nThen move on.").blocks
    (found,), prose = listed(blocks, "Trouble", Remarks())
    assert (found.name, rows(found)) == ("Trouble", list(zip(["Mud", "Fog"], weights, strict=True)))
    assert [block.text for block in prose] == ["Roll each hour.", "Then move on."]


def test_prose_alone_is_no_list():
    blocks = read_markdown("Few come here.\n\n3 goblins keep watch.\nThey are bored.").blocks
    assert listed(blocks, "Trouble", Remarks()) == ([], list(blocks))


def test_a_table_of_dcs_in_such_a_section_is_prose():
    blocks = read_markdown(table("Ground | DC", "Fen | 15", "Road | 10")).blocks
    assert listed(blocks, "Trouble", Remarks()) == ([], list(blocks))


def test_an_entry_keeps_its_further_paragraphs_and_the_list_under_it():
    text = "1. Mud\n\n   It is deep.\n   - Boots stick\n2. Fog"
    (found,), prose = listed(read_markdown(text).blocks, "", Remarks())
    assert (rows(found), prose) == ([("Mud\nIt is deep.\nBoots stick", 1), ("Fog", 1)], [])


def test_captions_part_a_sections_lists():
    text = "By day:\n\n- Mud\n- Fog\n\n**By night**\n\n1. Owls\n2. Bats"
    found, _ = listed(read_markdown(text).blocks, "Trouble", Remarks())
    assert [(one.name, len(one.complications)) for one in found] == [("By day", 2), ("By night", 2)]


PIECES = [
    *"\\|*_`[]<>~&{}#%-+=:^!\"'.,;()/ \n—",
    *[
        "\n\n",
        "1",
        "1-2",
        "00",
        "2d6",
        "d66",
        "Total",
        "Complication",
        "Осложнение",
        "мыши",
        "Bats",
    ],
    *["<br>", "&amp;", "[[a|b]]", "{{note x}}", "%%", "<!--", "-->", "dice: 1d4", "---", "🦇"],
]


@pytest.mark.parametrize("language", Language)
def test_a_written_table_reads_back_the_same(language):
    chance = random.Random(16)
    for _ in range(200):
        most = chance.choice([1, 3, 50, WEIGHT.most])
        texts = ("".join(chance.choices(PIECES, k=chance.randint(1, 6))) for _ in range(100))
        written = tuple(
            Complication(tidy(next(texts), multiline=True) or "x", chance.randint(1, most))
            for _ in range(chance.choice([1, 1, 2, 2, 3, 5, 8] * 5 + [100]))
        )
        remarks = Remarks()
        (found,) = tables_of(write_table(written, language), "Trouble (2d6)", remarks)
        assert (found.complications, remarks.all()) == (written, ())


@pytest.mark.parametrize("weights", [(11, 55), (10, 34), (2, 4), (99, 1), (WEIGHT.most,) * 100])
def test_a_written_table_keeps_weights_that_could_be_reduced_or_mistaken(weights):
    written = tuple(Complication("Mud", weight) for weight in weights)
    assert tables_of(write_table(written, Language.EN))[0].complications == written
