import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.acting import NotYourCharacter
from bot.rules.fifth.entries import ModifierMissing
from bot.rules.party import (
    DroppedFromSheet,
    EditCharacter,
    EditHero,
    Join,
    KeptAsTyped,
    ModifiersLeft,
    NameAlike,
    ScoresRead,
    ToggleAway,
)
from bot.rules.sheet_editing import FillCharacter, NothingToRestore, RestoreDropped
from bot.rules.sheets import CharacterSheet, HeroSheet
from bot.rules.typed.vocabulary import ABILITIES
from tests.imports.files import ABILITY_KEYS, foundry_character, only
from tests.rules.checks.game import ALICE, BOB, GM, Game


def edited(sheet, **options):
    play = Game(sheet)(EditCharacter(**options), ALICE)
    return play.table.party[0].fifth, play.news


def told(news, kind):
    return next((one for one in news if isinstance(one, kind)), None)


@pytest.mark.parametrize(
    ("typed", "modifiers"),
    [
        ("Stealth +3 Perception +2", {"Stealth": 3, "Perception": 2}),
        ("Stealth+3 Sleight of Hand −1.", {"Stealth": 3, "Sleight of Hand": -1}),
        ("Sailing +4 Kite flying -1", {"Sailing": 4, "Kite flying": -1}),
        ("Catch-22 lore +1, Area 51 lore +2", {"Catch-22 lore": 1, "Area 51 lore": 2}),
        ("Dex 16", {"Dexterity": 3}),
        ("Str 6 Dex 16 Wis 1", {"Strength": -2, "Dexterity": 3, "Wisdom": 1}),
        ("Str 5, Dex +8, Stealth 12", {"Strength": 5, "Dexterity": 8, "Stealth": 12}),
        ("Dex 16 (+3) Con 8 (-1)", {"Dexterity": 3, "Constitution": -1}),
        ("Dex save +5; Wis saving throw 1", {"Dexterity save": 5, "Wisdom save": 1}),
        ("спасбросок Ловкости +5 Сил 8", {"Dexterity save": 5, "Strength": -1}),
        ("Dexterity (Stealth) +4, Init +2", {"Stealth": 4, "Initiative": 2}),
    ],
)
def test_modifiers_are_read_as_people_write_them(typed, modifiers):
    assert edited(None, modifiers=typed)[0].modifiers == modifiers


def test_only_a_score_is_said_to_be_one():
    assert told(edited(None, modifiers="Dex 16, Wis 1")[1], ScoresRead).scores == {"Dexterity": 16}


def test_a_name_without_its_number_is_refused():
    with pytest.raises(ModifierMissing):
        edited(None, modifiers="Stealth +3 Perception")


@pytest.mark.parametrize("typed", ["Dex save", "спасбросок ловкости", "Dex"])
def test_proficiency_in_a_save(typed):
    sheet, _ = edited(None, modifiers="Dex +3, Level 5", proficient=typed)
    assert (sheet.modifier("Dexterity save"), sheet.modifier("Dexterity")) == (6, 3)


def test_a_passive_score_is_kept_as_its_bonus():
    sheet, _ = edited(None, modifiers="Wis +2, passive Perception 17")
    assert (sheet.modifier("Perception"), sheet.passive_bonuses) == (2, {"Perception": 5})


def test_an_invented_name_with_a_known_one_in_it_is_kept_and_pointed_out():
    assert told(edited(None, proficient="Dwarven History")[1], KeptAsTyped).guesses == ("History",)


@pytest.mark.parametrize(
    ("listed", "options"),
    [
        ({"Stealth": 6}, {"modifiers": "Dex +3"}),
        ({"Stealth": 6}, {"proficient": "Stealth"}),
        ({"Stealth": 6, "Dexterity": -1}, {"proficient": "Stealth"}),
    ],
)
def test_a_typed_total_is_not_given_what_it_may_hold_already(listed, options):
    sheet, news = edited(CharacterSheet(listed), **options)
    assert (sheet.modifier("Stealth"), told(news, ModifiersLeft).terms) == (6, ("Stealth",))


def test_a_total_typed_with_its_ability_and_proficiency_stands():
    old = CharacterSheet({"Dexterity": 2, "Stealth": 2})
    sheet, _ = edited(old, modifiers="Dex +4, Stealth +5", proficient="Stealth")
    assert sheet.modifier("Stealth") == 5


@pytest.mark.parametrize(("wisdom", "total", "left"), [(0, 5, False), (1, 3, True)])
def test_a_tool_with_no_named_ability_follows_the_only_one_that_fits(wisdom, total, left):
    tool = "Mason's tools"
    old = CharacterSheet({"Intelligence": 1, "Wisdom": wisdom, tool: 3}, (tool,))
    sheet, news = edited(old, modifiers="Int +3")
    assert (sheet.modifier(tool), bool(told(news, ModifiersLeft))) == (total, left)


TRAINABLE = {"ste": "Stealth", "prc": "Perception", "itm": "Intimidation", "ath": "Athletics"}


def imported(scores, level, training, jack):
    document = foundry_character(
        levels=(level,),
        flags={"jackOfAllTrades": jack},
        skills={key: {"value": n} for key, n in training.items()},
        tools={"mason": {"value": 1, "ability": "int"}, "thief": {"value": 2}},
    )
    system = document["system"]
    system["skills"].setdefault("itm", {})["ability"] = "str"
    system["abilities"] = {key: {"value": n} for key, n in zip(ABILITY_KEYS, scores, strict=True)}
    system["abilities"]["dex"]["proficient"] = 1
    return only(document)[0].fifth


SCORES = st.lists(st.integers(8, 20), min_size=6, max_size=6)
TRAINING = st.dictionaries(st.sampled_from([*TRAINABLE]), st.integers(1, 2))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.tuples(SCORES, st.integers(1, 20), TRAINING),
    SCORES,
    st.integers(1, 20),
    TRAINING,
    st.booleans(),
)
def test_an_edited_sheet_is_the_one_that_an_import_would_give(start, scores, level, picks, jack):
    training = {key: start[2].get(key, 1) for key in picks}
    right = imported(scores, level, training, jack)
    typed = " ".join(f"{one} {n}" for one, n in zip(ABILITIES.terms, scores, strict=True))
    options = {"modifiers": f"{typed}, Level {level}", "proficient": ", ".join(right.proficient)}
    sheet, news = edited(imported(*start, jack), **options)
    assert (sheet.modifiers, told(news, ModifiersLeft)) == (right.modifiers, None)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(SCORES, st.integers(1, 20), TRAINING, st.booleans())
def test_what_was_dropped_comes_back_whole_and_once(scores, level, training, jack):
    game = Game(old := imported(scores, level, training, jack))
    dropped = told(game(EditCharacter(proficient="none"), ALICE).news, DroppedFromSheet)
    restore = RestoreDropped(dropped.who, dropped.key)
    with pytest.raises(NotYourCharacter):
        game(restore, BOB)
    assert game(restore, ALICE).table.party[0].fifth == old
    with pytest.raises(NothingToRestore):
        game(restore, ALICE)


@pytest.mark.parametrize(("typed", "stealth"), [("Level 9", 10), ("Stealth +5", 5), ("Dex +3", 7)])
def test_restoring_keeps_what_else_that_edit_changed(typed, stealth):
    game = Game(CharacterSheet({"Dexterity": 2, "Stealth": 6}, ("Stealth",), level=1))
    dropped = told(game(EditCharacter(None, typed, "Arcana"), ALICE).news, DroppedFromSheet)
    sheet = game(RestoreDropped(dropped.who, dropped.key), ALICE).table.party[0].fifth
    assert sheet.modifier("Stealth") == stealth


def test_a_heros_dropped_skills_and_features_come_back_beside_the_new_ones():
    game = Game(HeroSheet(skills=("Climb",), features=("Teamwork",)))
    news = game(EditHero(skills="Lead", features="none"), ALICE).news
    dropped = told(news, DroppedFromSheet)
    hero = game(RestoreDropped(dropped.who, dropped.key), ALICE).table.party[0].hero
    assert (hero.skills, hero.features) == (("Lead", "Climb"), ("Teamwork",))


def test_in_a_form_an_untouched_number_follows_and_an_erased_one_is_derived():
    game = Game(CharacterSheet({"Dexterity": 2, "Stealth": 6, "Acrobatics": 5}, ("Stealth",)))
    typed = {"abilities": "Dex +4, Proficiency bonus +2, Level 5", "modifiers": "Stealth +6"}
    sheet = game(FillCharacter(1, **typed), ALICE).table.party[0].fifth
    assert (sheet.modifier("Stealth"), sheet.modifier("Acrobatics")) == (10, 4)


@pytest.mark.parametrize(
    ("seated", "typed", "asks"),
    [
        ("Riswynn (Dwarf Rogue)", "Riswynn", True),
        ("Riswynn", "Riswyn", True),
        ("Riswynn", "Riswynn the Bold", True),
        ("Harkam Wynrim", "wynrim", True),
        ("Guard 1", "Guard 2", False),
        ("Riswynn", "Odo", False),
    ],
)
@pytest.mark.parametrize("command", [EditHero, EditCharacter])
def test_a_near_miss_of_ones_own_character_is_a_question(command, seated, typed, asks):
    game = Game()
    game(Join(seated), ALICE)
    if asks:
        with pytest.raises(NameAlike):
            game(command(typed), ALICE)
    assert len(game(command(typed), BOB if asks else ALICE).table.party) == 2


def test_joining_asks_only_about_one_who_could_be_handed_over_or_called_back():
    game = Game()
    game(Join("Riswynn"), ALICE)
    with pytest.raises(NameAlike):
        game(Join("Riswyn", BOB), GM)
    game(Join("Riswynn's mule"), ALICE)
    game(ToggleAway("Riswynn"), ALICE)
    with pytest.raises(NameAlike):
        game(Join("Riswyn"), ALICE)
