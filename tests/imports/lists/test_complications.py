from datetime import date

import icepool
import pytest

from bot.imports.lists.columns import BadRange, BadWeight, NumbersReadAsWeights, RangeBecameDate
from bot.imports.lists.complications import (
    NoComplicationsFound,
    NotAComplicationList,
    read_complications,
    read_pasted,
)
from bot.imports.lists.foundry import LinkSkipped, ResultSkipped
from bot.imports.lists.lines import LineNotNumbered
from bot.imports.lists.odds import FormulaNotRead, RangesLeaveGaps, RangesOverlap, RowNeverRolled
from bot.imports.remarks import LineSkipped, Shortened
from bot.rules.caps import TooLong, TooMany
from tests.imports.files import as_json, forge_steel_hero, roll_table, workbook


def rows(imported):
    return [(each.text, each.weight) for each in imported.complications]


def read(text):
    return read_complications(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "Bats, many\nRats",
        "Complications\r\n\r\nBats, many\r\nRats\r\n",
        "Cave trouble\n- Bats, many\n- Rats",
        "# Caves\n• Bats, many\n* Rats",
        "1. Bats, many\n1. Rats",
        "1) Bats,\n   many\n2) Rats",
        "1 Bats, many\n2 Rats",
        '"Bats, many";;\nRats;;',
        "```text\nBats, many\nRats\n```",
    ],
)
def test_a_list_may_be_bare_bulleted_or_numbered(text):
    assert rows(read(text)) == [("Bats, many", 1), ("Rats", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "1-2 Bats, many\n3 Rats",
        "1–2: Bats, many\n3: Rats",
        "1 - 2. Bats, many\n3. Rats",
        "98-99 Bats, many\n00 Rats",
        "1-2\tBats, many\n3\tRats",
        "1-2,Bats, many\n3,Rats",
        'Roll,Complication\n1-2,"Bats, many"\n3,Rats',
        "Пещеры\n\nОСЛОЖНЕНИЕ;ВЕС\nBats, many;2\nRats;",
        "| d3 | Trouble |\n|---|---|\n| 1-2 | Bats, many |\n| 3 | Rats |",
        "Bats, many;2\nRats;1",
    ],
)
def test_ranges_and_weights_give_the_odds(text):
    assert rows(read(text)) == [("Bats, many", 2), ("Rats", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "3 goblins\n2 wolves",
        "2-3 goblins\n1d4 wolves",
        "[Trap] Darts\nRats",
        "10,000 ants\nRats",
    ],
)
def test_a_line_may_begin_with_a_count_or_a_bracket(text):
    assert rows(read(text)) == [(line, 1) for line in text.splitlines()]


def test_a_list_that_opens_with_an_inline_roll_is_no_json():
    assert rows(read("[[/r d4]] bats\nRats")) == [("d4 bats", 1), ("Rats", 1)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1-2 Bats; 3 Rats", [("Bats", 2), ("Rats", 1)]),
        ("1-2 Bats, 3 Rats, 4-6 2 ogres", [("Bats", 2), ("Rats", 1), ("2 ogres", 3)]),
        ("1. Bats 2. Rats, 7 of them", [("Bats", 1), ("Rats, 7 of them", 1)]),
        ("- Bats - Rats", [("Bats", 1), ("Rats", 1)]),
        ("Bats; Rats (big; grey)", [("Bats", 1), ("Rats (big; grey)", 1)]),
        ("Bats, rats, and a draught", [("Bats, rats, and a draught", 1)]),
        ("1 ogre and 2 goblins", [("1 ogre and 2 goblins", 1)]),
        ("# Big", [("# Big", 1)]),
        ("@everyone <@&1> __run__", [("@everyone <@&1> __run__", 1)]),
    ],
)
def test_a_pasted_line_is_a_list_only_when_it_is_written_as_one(text, expected):
    assert rows(read_pasted(text)) == expected


@pytest.mark.parametrize("count", ["2 skeletons come out", "2 скелета выходят из стены"])
@pytest.mark.parametrize(
    "lines",
    [
        ["Bats", "{}", "Fog"],
        ["1-2 Bats", "{}", "Fog"],
        ["Fog", "1-2 Bats", "{}"],
        ["1-2 Bats", "{}"],
        ["{}", "1-2 Bats"],
        ["1. Bats", "{}", "Fog"],
        ["1 ogre wakes", "{}", "Fog"],
        ["Fog", "1 ogre wakes", "{}"],
    ],
)
def test_a_count_stays_in_its_line_by_form_command_and_file(lines, count):
    text = "\n".join(lines).format(count)
    typed = text.replace("\n", "; ")
    for imported in (read_pasted(text, by_line=True), read_pasted(typed), read(text)):
        assert (count, 1) in rows(imported)
        assert len(rows(imported)) == len(lines)


@pytest.mark.parametrize("text", ["1-2 bats\n3 rats", "1-2 Bats\n3 rats", "1-2 Мыши\n3 Крысы"])
def test_a_list_that_is_numbered_throughout_has_odds_by_form_command_and_file(text):
    typed = text.replace("\n", "; ")
    for imported in (read_pasted(text, by_line=True), read_pasted(typed), read(text)):
        assert [(len(one.split()), weight) for one, weight in rows(imported)] == [(1, 2), (1, 1)]


def test_too_long_a_text_is_refused_when_typed_and_cut_with_a_remark_in_a_file():
    with pytest.raises(TooLong):
        read_pasted("x" * 1001)
    assert read("x" * 1001).remarks == (Shortened("x" * 59 + "…", 1000),)


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Caves\n1. Bats\n2. Rats", LineSkipped(1, "Caves")),
        ("1-2 Bats\n3. Rats\nFog", LineNotNumbered("Fog")),
        ("1-2 Bats\n2-3 Rats", RangesOverlap("Rats")),
        ("1-2 Bats\n5-6 Rats", RangesLeaveGaps()),
        ("Bats;3\nRats;1", NumbersReadAsWeights()),
    ],
)
def test_doubtful_odds_get_a_remark(text, remark):
    assert read(text).remarks == (remark,)


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Complication,Weight\nBats,2\nRats,1\nTotal,3", LineSkipped(4, "Total 3")),
        ("Осложнение;Вес\nBats;2\nRats;1\nИтого:;3", LineSkipped(4, "Итого: 3")),
        ("Details,Values\nComplication,Weight\nBats,2\nRats,1", LineSkipped(1, "Details Values")),
        ("Caves,d3\nRoll,Result\n1-2,Bats\n3,Rats", LineSkipped(1, "Caves d3")),
    ],
)
def test_a_total_below_the_rows_or_a_heading_above_the_headers_is_no_complication(text, skipped):
    imported = read(text)
    assert (rows(imported), imported.remarks) == ([("Bats", 2), ("Rats", 1)], (skipped,))


def test_a_row_that_only_looks_like_headers_or_a_total_is_kept():
    text = "Event,Weight\nEncounter,1\nAverage,5\nTotal darkness,2"
    assert rows(read(text)) == [("Encounter", 1), ("Average", 5), ("Total darkness", 2)]
    assert rows(read("Name,Count,Damage\nGoblins,1d4,1d6")) == [("Goblins", 1)]


def test_dice_in_a_heading_shape_the_odds():
    for text in ("2d6;Result\n2-6;A\n7;B\n8-12;C", "Trouble (2к6)\n2-6 A\n7 B\n8-12 C"):
        assert rows(read(text)) == [("A", 15), ("B", 6), ("C", 15)]


def test_a_workbook_is_read_like_its_text():
    assert rows(read_complications(workbook(A=[["d3", "Text"], ["1-2", "Bats"], [3, "Rats"]]))) == [
        ("Bats", 2),
        ("Rats", 1),
    ]
    assert rows(read_complications(workbook(A=[["Bats"], [], ["Rats"]]))) == [
        ("Bats", 1),
        ("Rats", 1),
    ]


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (workbook(A=[["Roll", "Text"], [date(2026, 1, 2), "Bats"]]), RangeBecameDate),
        ("02.янв;Bats\n3;Rats".encode("cp1251"), RangeBecameDate),
        (b"Roll,Text\nsome,Bats", BadRange),
        (b"Text,Weight\nBats,0", BadWeight),
        (b"Roll,Text", NoComplicationsFound),
        (b"Bats\n" * 101, TooMany),
        (as_json(forge_steel_hero()), NotAComplicationList),
    ],
    ids=range(7),
)
def test_a_list_whose_odds_cannot_be_known_is_refused(data, refusal):
    with pytest.raises(refusal):
        read_complications(data)


@pytest.mark.parametrize(
    ("formula", "die"),
    [
        ("1d12", icepool.d12),
        ("2d6", 2 @ icepool.d6),
        ("1d8 + 1d4 - 1", icepool.d8 + icepool.d4 - 1),
        ("3d6kh2", icepool.d6.highest(3, 2)),
    ],
)
def test_a_roll_tables_odds_come_from_its_formula_and_never_its_weights(formula, die):
    ranges = [(1, 4, "A"), (5, 7, "B"), (8, 12, "C")]
    expected = [
        (text, sum(die.quantity(total) for total in range(low, high + 1)))
        for low, high, text in ranges
    ]
    assert rows(read_complications(as_json(roll_table(formula, *ranges)))) == expected


@pytest.mark.parametrize("formula", ["1d6 + @level", "100d1000", "20d20kh1"])
def test_a_formula_that_cannot_be_weighed_is_named_and_the_ranges_stand(formula):
    imported = read_complications(as_json(roll_table(formula, (1, 2, "A"), (3, 3, "B"))))
    assert (rows(imported), imported.remarks) == ([("A", 2), ("B", 1)], (FormulaNotRead(formula),))


def test_a_roll_table_loses_its_markup_and_names_the_rows_that_it_drops():
    table = roll_table(
        "d2",
        (1, 1, "<p>[[/r d8 # count]] @UUID[Actor.x]{bats} &amp; <b>fog</b></p>"),
        (3, 3, "Never"),
        (2, 2, ""),
    )
    table["results"] += [
        {"range": [2, 2], "name": "Rats", "description": "<p>They are &amp;Reference[prone].</p>"},
        {"range": [2, 2], "type": "document", "name": "Ogre", "documentUuid": "Actor.y"},
        {"range": [1, 1], "type": "document", "name": "Loot", "documentUuid": "RollTable.z"},
    ]
    imported = read_complications(as_json(table))
    assert rows(imported) == [("d8 bats & fog", 1), ("Rats: They are prone.\nOgre", 1)]
    assert set(imported.remarks) == {ResultSkipped(3), LinkSkipped("Loot"), RowNeverRolled("Never")}


@pytest.mark.parametrize(
    ("name", "weights", "remarks"),
    [
        ("foundry-old-twist.json", [1] * 6, ()),
        ("foundry-v12-confusion.json", [1, 5, 2, 2], ()),
        (
            "foundry-v13-confusion.converted.json",
            [1, 5, 2, 2],
            (LinkSkipped("Cardinal Directions"),),
        ),
    ],
)
def test_a_sample_roll_table_has_its_true_odds(reference, name, weights, remarks):
    imported = read_complications((reference / "samples" / name).read_bytes())
    assert ([weight for _, weight in rows(imported)], imported.remarks) == (weights, remarks)
    assert not any("[[" in text or "<" in text for text, _ in rows(imported))
