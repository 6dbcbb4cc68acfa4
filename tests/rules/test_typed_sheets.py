"""Sheets as people copy them from paper: with headings, slips and numbers that no check uses."""

import pytest

from bot.rules.acting import NameTaken, NotYourCharacter
from bot.rules.fifth.entries import GivenTwice, ModifierMissing, NumberAmongNames, PassiveOrModifier
from bot.rules.party import (
    AnotherCharacter,
    EditCharacter,
    EditHero,
    ModifiersLeft,
    ModifiersMoved,
    NumbersSkipped,
    Rename,
    TalentIdle,
    TotalsUntrained,
    UnknownFeature,
)
from bot.rules.sheet_editing import FillCharacter, FillHero
from bot.rules.sheet_lists import NameMisspelt, OneOrSeveral
from bot.rules.sheets import CharacterSheet, HeroSheet
from tests.rules.checks.game import ALICE, BOB, Game
from tests.rules.test_sheets import edited, told

STR, DEX, CON = "Strength", "Dexterity", "Constitution"
SAVES = {"Strength save": 5, "Constitution save": 4}


def answered(command, *taps):
    """The sheet once each question, of that kind, has had that choice."""
    game = Game(None)
    for kind, at in taps:
        with pytest.raises(kind) as asked:
            game(command, ALICE)
        command = command.answered(asked.value.choices()[at])
    character = game(command, ALICE).table.party[0]
    return character.fifth or character.hero


@pytest.mark.parametrize(
    ("typed", "modifiers"),
    [
        ("Str +3, Con +2, Saves Str +5, Con +4", {STR: 3, CON: 2} | SAVES),
        ("Str 16 Con 14 Saving Throws: Str +5 Con +4", {STR: 3, CON: 2} | SAVES),
        ("Saves (Str +5, Con +4) Con +2", SAVES | {CON: 2}),
        ("Saves Str 5 Con 4", SAVES),
        ("Save: Str +5 and Con +4", SAVES),
        ("Спасброски: Сил +5, Тел +4, Лов 16", SAVES | {DEX: 3}),
        ("спасброски силы +5, телосложения +4", SAVES),
        ("Saves\nStr +5\nCon +4\n\nDex +1", SAVES | {DEX: 1}),
        ("Saves: Str +5, Con +4\nStr +3", SAVES | {STR: 3}),
        ("Saves Str +5, Con +4, Skills Stealth +2, Dex +1", SAVES | {"Stealth": 2, DEX: 1}),
        ("Str save +5, Con +4", {"Strength save": 5, CON: 4}),
        ("Dex 16, Dex +3", {DEX: 3}),
        ("16 Str 14 Dex, +5 Stealth", {STR: 3, DEX: 2, "Stealth": 5}),
        ("Sailing 4 Stealth 5", {"Sailing": 4, "Stealth": 5}),
        ("Speed +3, Skill lore +1, Perception 5", {"Speed": 3, "Skill lore": 1, "Perception": 5}),
    ],
)
def test_headings_and_word_order(typed, modifiers):
    assert edited(None, modifiers=typed)[0].modifiers == modifiers


def test_a_heading_governs_only_its_own_field_of_the_form():
    command = FillCharacter(1, abilities="Con 14, Saving Throws: Str +5", modifiers="Dex +1")
    assert answered(command).modifiers == {CON: 2, "Strength save": 5, DEX: 1}


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (EditCharacter(modifiers="Con +2, Str save +5, Con +4"), GivenTwice),
        (EditCharacter(modifiers="Level 3, Level 5"), GivenTwice),
        (EditCharacter(modifiers="Sailing +1, sailing +2"), GivenTwice),
        (FillHero(1, "Might 2, Might 1"), GivenTwice),
        (EditCharacter(modifiers="Stealth Perception +5"), ModifierMissing),
        (EditCharacter(proficient="Saving Throws: Str +5, Con +4"), NumberAmongNames),
    ],
)
def test_what_has_no_one_reading_is_refused(command, refusal):
    with pytest.raises(refusal):
        answered(command)


@pytest.mark.parametrize(
    "typed", ["11 уровень, Лов 16", "Dex 16 11th level", "11-го уровня Лов 16", "Лов 16 ур. 11"]
)
def test_the_level_comes_before_or_after_its_number(typed):
    sheet, _ = edited(None, modifiers=typed)
    assert (sheet.level, sheet.modifiers) == (11, {DEX: 3})


@pytest.mark.parametrize(
    ("typed", "skipped"),
    [
        ("AC 18, HP 31, Speed 30, Dex 16", ("AC 18", "HP 31", "Speed 30")),
        ("AC 18 (plate) HP 90/120 Dex 16 Speed 30 ft.", ("AC 18", "HP 90/120", "Speed 30 ft")),
        ("Лов 16 КД 18 хиты: 31", ("КД 18", "хиты: 31")),
    ],
)
def test_numbers_that_no_check_uses_are_skipped_and_named(typed, skipped):
    sheet, news = edited(None, modifiers=typed)
    assert (sheet.modifiers, told(news, NumbersSkipped).typed) == ({DEX: 3}, skipped)


def test_each_slip_is_asked_about_in_turn():
    command = EditCharacter(modifiers="Wisdon 14, Constituion 12, Levle 5, Saves Strenght +5")
    sheet = answered(command, *[(NameMisspelt, 0)] * 4)
    assert (sheet.modifiers, sheet.level) == ({"Wisdom": 2, CON: 1, "Strength save": 5}, 5)


def test_slips_in_a_line_with_no_commas():
    typed = "Сила 16 Ловкость 10 Выносливость 15 Интелект 8 Мудрость 14 Харизма 12 ур 5"
    sheet = answered(EditCharacter(modifiers=typed), *[(NameMisspelt, 0)] * 2)
    assert ([*sheet.modifiers.values()], sheet.level) == ([3, 0, 2, -1, 2, 1], 5)
    assert sheet.modifiers[CON] == 2


@pytest.mark.parametrize("comma", [",", ""])
def test_misspelt_proficiencies(comma):
    typed = f"persuation{comma} slight of hand{comma} investigaton"
    sheet = answered(EditCharacter(proficient=typed), *[(NameMisspelt, 0)] * 3)
    assert sheet.proficient == ("Persuasion", "Sleight of Hand", "Investigation")


def test_a_heros_skills_are_asked_about_and_may_stay_as_typed():
    command = FillHero(1, skills="Clmib, Swimming, Leader, Kite flying, hide pick lock")
    sheet = answered(command, (NameMisspelt, 0), (NameMisspelt, 0), (NameMisspelt, -1))
    assert sheet.skills == ("Climb", "Swim", "Leader", "Kite flying", "Hide", "Pick Lock")
    assert answered(EditHero(skills="лазанье")).skills == ("Climb",)


def test_a_name_that_is_on_the_sheet_is_not_asked_about_again():
    sheet, _ = edited(CharacterSheet({"Sneak": 1}), modifiers="sneak +2", proficient="Sneak")
    assert (sheet.modifiers, sheet.proficient) == ({"Sneak": 2}, ("Sneak",))


@pytest.mark.parametrize(
    ("typed", "proficient"),
    [
        ("athletics perception smiths tools", ("Athletics", "Perception", "Smith's tools")),
        ("спасброски силы и телосложения", tuple(SAVES)),
        ("Saving Throws: Str Con, Skills: Stealth", (*SAVES, "Stealth")),
        ("Saves\nStr / Con", tuple(SAVES)),
        ("ловкость рук и скрытность", ("Sleight of Hand", "Stealth")),
        ("Stealth (Dex) Perception (Wis)", ("Stealth", "Perception")),
        ("Dexterity (Stealth) Wisdom (Perception)", ("Stealth", "Perception")),
        ("Tools: Lute, Cloak and dagger, Saves:", ("Lute", "Cloak and dagger")),
    ],
)
def test_names_that_run_together_are_parted(typed, proficient):
    assert edited(None, proficient=typed)[0].proficient == proficient


@pytest.mark.parametrize(
    ("at", "proficient"),
    [(0, ("History", "kite flying", "Religion")), (1, ("history kite flying religion",))],
)
def test_known_names_around_an_invented_one_are_asked_about(at, proficient):
    command = EditCharacter(proficient="history kite flying religion")
    assert answered(command, (OneOrSeveral, at)).proficient == proficient


@pytest.mark.parametrize(
    ("typed", "taps", "modifier", "bonuses"),
    [
        ("Perception 12", [(PassiveOrModifier, 0)], 1, {"Perception": 1}),
        ("Perception 12", [(PassiveOrModifier, 1)], 12, {}),
        ("Perception +2, Perseption 12", [(NameMisspelt, 0), (PassiveOrModifier, 0)], 2, {}),
        ("passive Perseption 12", [(NameMisspelt, 0)], 1, {"Perception": 1}),
    ],
)
def test_a_high_unsigned_perception_may_be_the_passive_score(typed, taps, modifier, bonuses):
    sheet = answered(EditCharacter(modifiers=f"Wis +1, {typed}"), *taps)
    assert (sheet.modifier("Perception"), sheet.passive_bonuses) == (modifier, bonuses)


def test_a_tools_total_is_a_proficiency_and_a_skills_is_pointed_out():
    sheet, news = edited(None, modifiers="Dex 18, Stealth +10, Acrobatics +4, thieves tools +7")
    assert sheet.proficient == ("Thieves' tools",)
    assert told(news, TotalsUntrained).terms == ("Stealth",)
    sheet, news = edited(sheet, proficient="Stealth, thieves tools", features="Reliable Talent")
    assert sheet.modifier("Stealth") == 10
    assert not any(told(news, kind) for kind in (ModifiersLeft, TotalsUntrained, TalentIdle))


def test_reliable_talent_with_nothing_to_apply_to_is_pointed_out():
    assert told(edited(None, proficient="Dex save", features="Reliable Talent")[1], TalentIdle)


@pytest.mark.parametrize(("total", "left"), [(7, False), (10, False), (8, True)])
@pytest.mark.parametrize("listed", [{}, {DEX: 4}])
def test_a_total_that_plainly_holds_its_proficiency_is_no_worry(listed, total, left):
    old = CharacterSheet({"Stealth": total} | listed, proficiency_bonus=3, level=5)
    sheet, news = edited(old, modifiers="Dex +4", proficient="Stealth")
    assert (sheet.modifier("Stealth"), bool(told(news, ModifiersLeft))) == (total, left)


def test_only_what_the_sheet_had_is_said_to_change():
    _, news = edited(CharacterSheet({STR: 1}), modifiers="Str 16 Dex 16 Wis 16", proficient="Wis")
    assert [move.term for move in told(news, ModifiersMoved).moves] == ["Athletics"]


def test_lucky_is_offered_as_the_halflings_since_a_feat_has_that_name_too():
    with pytest.raises(UnknownFeature) as asked:
        edited(None, features="lucky")
    assert asked.value.guesses == ("Halfling Lucky",)


@pytest.mark.parametrize("command", [EditHero, EditCharacter])
def test_a_second_character_is_said_to_be_one(command):
    game = Game(HeroSheet())
    assert told(game(command("Eldrin"), ALICE).news, AnotherCharacter).others == ("Alice",)
    assert not told(game(command("Odo"), BOB).news, AnotherCharacter)


def test_only_ones_own_character_is_renamed_and_only_to_a_free_name():
    game = Game(HeroSheet(), None)
    with pytest.raises(NotYourCharacter):
        game(Rename(1, "Eldrin"), BOB)
    with pytest.raises(NameTaken):
        game(Rename(1, "bob"), ALICE)
    party = game(FillHero(1, skills="Lead", name="Eldrin"), ALICE).table.party
    assert [(one.name, one.hero) for one in party] == [
        ("Eldrin", HeroSheet(skills=("Lead",))),
        ("Bob", None),
    ]
