import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.imports.characters.columns import Game, HeaderGuessed, RepeatedColumn, party_template
from bot.imports.characters.party import NameRepeated, NoCharactersFound, read_party
from bot.imports.characters.sheets import UnknownTerm, ValuesMissing
from bot.imports.characters.spreadsheet import (
    CellNotANumber,
    CellOutOfRange,
    FeaturesSkipped,
    NoNameColumn,
    ReadAsModifiers,
    ReadAsScores,
    RowTooWide,
    ScoresOrModifiers,
    WhichGame,
)
from bot.imports.grid import UnclosedQuote
from bot.imports.remarks import About, ColumnSkipped, LineSkipped
from bot.rules.caps import TooMany
from bot.rules.sheets import HeroSheet
from bot.rules.typed.vocabulary import HERO_SKILLS, spell
from bot.rules.values import Language
from tests.imports.files import workbook

HEADERS = {
    Language.EN: ["Name", "Might", "Agility", "Reason", "Intuition", "Presence", "Skills"],
    Language.RU: ["Имя", "Сила", "Ловкость", "Разум", "Интуиция", "Присутствие", "Навыки"],
}


def read(text):
    return read_party(text.encode())


@settings(derandomize=True, deadline=None, max_examples=120)
@given(
    values=st.lists(st.integers(-5, 5), min_size=5, max_size=5),
    skills=st.lists(st.sampled_from(HERO_SKILLS.terms), unique=True, max_size=4),
    language=st.sampled_from(Language),
    order=st.permutations(range(7)),
    case=st.sampled_from([str, str.upper, str.lower]),
    number=st.sampled_from(
        [str, "{:+}".format, "{:.1f}".format, lambda n: str(n).replace("-", "–")]
    ),
    title=st.sampled_from([[], [["Our party; session 3, the caves"], []]]),
    separator=st.sampled_from(",;\t"),
    ending=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1251", "xlsx"]),
)
def test_a_party_reads_the_same_however_it_was_saved(
    values, skills, language, order, case, number, title, separator, ending, encoding
):
    hero = ["Д’Артаньян", *map(number, values), ", ".join(case(spell(s, language)) for s in skills)]
    rows = [
        *title,
        [case(HEADERS[language][at]) for at in order],
        [""] * 7,
        [hero[at] for at in order],
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    data = workbook(Party=rows) if encoding == "xlsx" else text.getvalue().encode(encoding)
    (character,) = read_party(data).characters
    names = ("might", "agility", "reason", "intuition", "presence")
    assert character.name == "Д’Артаньян"
    assert character.hero == HeroSheet(dict(zip(names, values, strict=True)), tuple(sorted(skills)))


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", Game)
def test_the_template_imports_with_no_remark_and_holds_no_formula(game, language):
    template = party_template(game, language)
    party = read_party(template)
    (example,) = party.characters
    assert party.remarks == ()
    if game is Game.FIFTH:
        assert (example.hero, example.fifth.modifiers["Stealth"]) == (None, 7)
    else:
        assert (example.fifth, example.hero.skills) == (None, ("Climb", "Lead", "Track"))
    assert template.startswith(b"\xef\xbb\xbf")
    assert not set(template) & set(b"=+@")


@pytest.mark.parametrize(
    ("cells", "remark"),
    [("8,16", ReadAsScores), ("−1,+3", ReadAsModifiers), ("-1,3", ReadAsModifiers)],
)
def test_the_reply_says_whether_abilities_were_taken_as_scores(cells, remark):
    party = read(f"Name,Str,Dex\nBob,{cells}")
    read_as = party.characters[0].fifth.modifiers
    assert (read_as["Strength"], read_as["Stealth"]) == (-1, 3)
    assert remark(("Bob",)) in party.remarks


@pytest.mark.parametrize(
    ("text", "dexterity"),
    [
        ("Name,Dex score\nBob,4", -3),
        ("Name,Dex mod\nBob,8", 8),
        ("Name,Dex,Dex mod\nBob,16,+4", 4),
        ("Name,Dex\nBob,16 (+3)", 3),
        ("Name,Dex\nBob,4\nAnn,15", -3),
        ("Name,Dex\nBob,4\nAnn,0", 4),
        ('sep=;\nName;Dex\nBob;"=""+3"""', 3),
        ("| Name | Dex |\n|---|---|\n| Bob | +3 |", 3),
    ],
)
def test_a_header_or_the_other_rows_settle_a_doubtful_number(text, dexterity):
    assert read(text).characters[0].fifth.modifiers["Dexterity"] == dexterity


def test_a_fifth_edition_row_takes_totals_ticks_lists_and_tools():
    (bob,) = read(
        "Игрок;Персонаж;Уровень;Лов;Мдр;Скрытность (Лов);Восприятие;"
        "Пассивная внимательность;Навыки;Инструменты;Помеха\n"
        "@bob;Боб;5;16;12;+9;да;19;Акробатика, Религия +2;воровские инструменты;Скрытность"
    ).characters
    totals = [
        bob.fifth.modifiers[term]
        for term in ("Stealth", "Perception", "Acrobatics", "Religion", "Thieves' tools")
    ]
    assert (bob.name, bob.player, bob.hero, totals) == ("Боб", "@bob", None, [9, 4, 6, 2, 6])
    assert (bob.fifth.passive_bonuses, bob.fifth.disadvantage) == ({"Perception": 5}, ("Stealth",))


def test_a_hero_row_takes_short_headers_and_ticked_skills():
    (jorn,) = read("Name,Mgt,Agi,Rea,Int,Pre,Climb,Lead,History\nJorn,2,1,0,-1,1,x,0,1").characters
    assert (jorn.fifth, jorn.hero.skills) == (None, ("Climb", "History"))
    assert list(jorn.hero.characteristics.values()) == [2, 1, 0, -1, 1]


def test_each_row_may_be_of_either_game_or_of_neither():
    jorn, bob, ann = read("Name,Might,Stealth\nJorn,2,\nBob,,5\nAnn").characters
    assert [(bool(one.hero), bool(one.fifth)) for one in (jorn, bob, ann)] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_the_skills_tell_the_game_where_the_headers_do_not():
    assert read("Name,Skills\nJorn,Climb, Lead").characters[0].hero.skills == ("Climb", "Lead")
    assert read("Name;Skills\nBob;Stealth +5").characters[0].fifth.modifiers["Stealth"] == 5


def test_whatever_is_skipped_or_guessed_is_named():
    party = read(
        "The party\nName,Class,Might,Agilty,Skills\nJorn,Fury,2,1,Climbb\n"
        ",,1\nTotal,,3\n\nSaved on Monday"
    )
    assert [character.name for character in party.characters] == ["Jorn"]
    assert set(party.remarks) == {
        ColumnSkipped("Class"),
        HeaderGuessed("Agilty", "Agility"),
        LineSkipped(1, "The party"),
        LineSkipped(4, "1"),
        LineSkipped(5, "Total 3"),
        LineSkipped(7, "Saved on Monday"),
        About("Jorn", ValuesMissing(("Reason", "Intuition", "Presence"))),
        About("Jorn", UnknownTerm("Climbb", ("Climb",))),
    }


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("Name,Might\n\nJorn,strong", CellNotANumber(3, "Might", "strong")),
        ("Name;Might\nJorn;1,5", CellNotANumber(2, "Might", "1,5")),
        ("Name,Might\nJorn,16", CellOutOfRange(2, "Might", "16", -5, 6)),
        ("Name,Str,Dex\nBob,16,-1", ScoresOrModifiers(2, "16", "-1")),
        ("Name,Skills,Might\nJorn,Climb,Lead,2", RowTooWide(2)),
        ("Name,Might,Мощь\nJorn,1,2", RepeatedColumn(1, "Мощь")),
        ("Might,Agility,Reason\n1,2,3", NoNameColumn(1)),
        ("1" * 70 + " Name,Might,Agility,Reason\nJorn,1,2,3", NoNameColumn(1)),
        ("Имя,Сила,Ловкость\nПётр,2,1", WhichGame(2)),
        ('Name,Skills\nJorn,"Climb\nVal,Lead', UnclosedQuote(2)),
        ("Name,Might\nПётр,1\nпетр,2", NameRepeated("петр")),
        ("Name,Might", NoCharactersFound()),
    ],
)
def test_an_ambiguous_sheet_is_refused_by_row_and_cause(text, refusal):
    with pytest.raises(type(refusal)) as refused:
        read(text)
    assert vars(refused.value) == vars(refusal)


def test_a_party_has_at_most_twenty_rows():
    rows = ["Name,Might", *(f"Hero {number},1" for number in range(21))]
    assert len(read("\n".join(rows[:-1])).characters) == 20
    with pytest.raises(TooMany):
        read("\n".join(rows))


@pytest.mark.parametrize("header", ["Features", "Особенности", "Features & Traits"])
def test_a_column_of_features_is_read_in_either_game(header):
    party = read(f"Name,{header}\nWren,Reliable Talent,Darkvision\nJorn,Командная работа")
    wren, jorn = party.characters
    assert (wren.fifth.features, jorn.hero.features) == (("Reliable Talent",), ("Teamwork",))
    assert About("Wren", FeaturesSkipped(("Darkvision",))) in party.remarks


def test_endurance_among_fifth_edition_abilities_is_constitution():
    party = read("Имя,Сила,Ловкость,Выносливость,Мудрость\nРен,16,10,15,14")
    (wren,) = party.characters
    assert (wren.hero, wren.fifth.modifier("Constitution")) == (None, 2)
    assert HeaderGuessed("Выносливость", "Constitution") in party.remarks
    assert read("Имя,Разум,Выносливость\nРен,1,да").characters[0].hero.skills == ("Endurance",)


def test_a_written_total_stands_when_the_skill_is_listed_again_as_expertise():
    party = read("Name;Dex mod;Level;Skills;Expertise\nMira;+3;5;Stealth +11;Stealth")
    assert party.characters[0].fifth.modifier("Stealth") == 11


@pytest.mark.parametrize("cell", ["15 (+5)", "+5 (15)", "15/20"])
def test_two_numbers_for_a_passive_score_are_not_taken_for_a_score_and_its_modifier(cell):
    with pytest.raises(CellNotANumber) as refused:
        read(f"Name;Wis mod;Passive Perception\nMira;+1;{cell}")
    assert refused.value.text == cell
