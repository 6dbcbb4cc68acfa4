import pytest

from bot.imports.characters.dnd_beyond import ScoreCapped
from bot.imports.characters.foundry_character import UsualAbilityTaken
from bot.imports.characters.long_story_short import ProficiencyUnusual, ToolsFromText
from bot.imports.characters.party import EntrySkipped, read_party
from bot.imports.characters.sheets import (
    AbilityCheckBonus,
    NotCounted,
    OnlySometimes,
    PassingEffect,
)
from bot.imports.remarks import NumberUnreadable
from bot.rules.typed.vocabulary import ABILITIES, CHARACTER_SKILLS, SAVES
from tests.imports.files import (
    as_json,
    dnd_beyond,
    effect,
    foundry_character,
    long_story_short,
    modifier,
    only,
)

# Every fixture is of level 5 (proficiency +3), with Str −1, Dex +3, Con +2, Int +1, Wis +1, Cha +0.


def sheet(document):
    return only(document)[0].fifth


@pytest.mark.parametrize(
    "document",
    [
        long_story_short(),
        long_story_short(as_text=False),
        foundry_character(levels=(3, 2)),
        dnd_beyond(),
        {"success": True, "data": dnd_beyond()},
    ],
)
def test_a_sheet_lists_six_abilities_eighteen_skills_and_six_saves(document):
    character, remarks = only(document)
    read = character.fifth
    assert list(read.modifiers) == [*ABILITIES.terms, *CHARACTER_SKILLS.terms, *SAVES.terms]
    assert [read.modifiers[ability] for ability in ABILITIES.terms] == [-1, 3, 2, 1, 1, 0]
    assert (read.modifiers["Stealth"], read.level, read.proficiency_bonus, remarks) == (3, 5, 3, ())


@pytest.mark.parametrize(
    ("training", "kind", "stealth"),
    [(0.5, "half-proficiency", 4), (1, "proficiency", 6), (2, "expertise", 9)],
)
def test_expertise_doubles_and_half_proficiency_rounds_down(training, kind, stealth):
    for document in (
        long_story_short(skills={"stealth": {"baseStat": "dex", "isProf": training}}),
        foundry_character(skills={"ste": {"value": training}}),
        dnd_beyond(modifier(kind, "stealth")),
    ):
        assert sheet(document).modifiers["Stealth"] == stealth
        assert sheet(document).proficient == (("Stealth",) if training >= 1 else ())


@pytest.mark.parametrize(
    ("skill", "total"),
    [
        ({"isProf": True}, 6),
        ({"isProf": "1", "bonus": "−1"}, 5),
        ({"isProf": 1, "baseStat": "str"}, 2),
        ({"isProf": 2, "bonus": 1, "customModifier": "0"}, 0),
        ({"isProf": 1, "customModifier": ""}, 6),
    ],
)
def test_a_long_story_short_skill_follows_its_own_fields(skill, total):
    read = sheet(long_story_short(skills={"sleight of hand": skill}))
    assert read.modifiers["Sleight of Hand"] == total


def test_a_custom_proficiency_bonus_wins_and_a_stale_one_is_pointed_out():
    assert sheet(long_story_short(proficiencyCustom="4")).proficiency_bonus == 4
    assert only(long_story_short(proficiency=2))[1] == (ProficiencyUnusual(2, 5, 3),)


@pytest.mark.parametrize(
    "notes",
    [
        "<p><b>Инструменты:</b> воровские&nbsp;инструменты</p>",
        {
            "content": [
                {"content": [{"text": "Thie"}, {"text": "ves’ Tools"}]},
                {"content": [{"text": "Elvish"}]},
            ]
        },
    ],
)
def test_tools_are_found_in_free_text(notes):
    character, remarks = only(long_story_short(text={"prof": {"value": {"data": notes}}}))
    assert character.fifth.modifiers["Thieves' tools"] == 6
    assert remarks == (ToolsFromText(("Thieves' tools",)),)


def test_a_bonus_that_is_no_number_is_named():
    _, remarks = only(long_story_short(skills={"stealth": {"bonus": "1к4", "luck": 2}}))
    assert remarks == (NumberUnreadable("Stealth", "1к4"), NotCounted("Stealth", "luck 2"))


def test_a_list_of_sheets_gives_each_character():
    party = read_party(
        as_json([long_story_short("Аня"), {"jsonType": "spell"}, long_story_short()])
    )
    assert [character.name for character in party.characters] == ["Аня", "Пётр"]
    assert party.remarks == (EntrySkipped(2),)


@pytest.mark.parametrize(
    ("key", "skill"),
    [
        ("prc", "Perception"),
        ("per", "Persuasion"),
        ("prf", "Performance"),
        ("itm", "Intimidation"),
        ("ins", "Insight"),
        ("inv", "Investigation"),
        ("slt", "Sleight of Hand"),
    ],
)
def test_foundrys_keys_name_the_right_skills(key, skill):
    assert sheet(foundry_character(skills={key: {"value": 1}})).proficient == (skill,)


def test_a_foundry_bonus_adds_its_numbers_and_names_its_dice():
    bonuses = {"check": "2 + @abilities.wis.mod - 1 + 1d4", "passive": "5"}
    document = foundry_character(
        skills={"ste": {"bonuses": bonuses}}, bonuses={"abilities": {"skill": "@prof"}}
    )
    character, remarks = only(document)
    assert (character.fifth.modifiers["Stealth"], character.fifth.modifiers["Arcana"]) == (8, 4)
    assert character.fifth.passive_bonuses == {"Stealth": 5}
    assert remarks == (NotCounted("Stealth", "+ 1d4"),)


def test_jack_of_all_trades_adds_half_to_untrained_skills():
    for document in (
        foundry_character(flags={"jackOfAllTrades": True}, skills={"ste": {"value": 1}}),
        dnd_beyond(
            modifier("half-proficiency", "ability-checks"), modifier("proficiency", "stealth")
        ),
    ):
        character, remarks = only(document)
        read = character.fifth.modifiers
        assert (read["Stealth"], read["Acrobatics"], read["Dexterity"]) == (6, 4, 3)
        assert remarks == (AbilityCheckBonus(ABILITIES.terms, 1),)


def test_a_remarkable_athlete_rounds_half_up_on_physical_skills():
    for document in (
        foundry_character(flags={"remarkableAthlete": True}),
        dnd_beyond(modifier("half-proficiency-round-up", "strength-ability-checks")),
    ):
        assert (sheet(document).modifiers["Athletics"], sheet(document).modifiers["Arcana"]) == (
            1,
            1,
        )


@pytest.mark.parametrize(
    ("state", "strength"),
    [
        ({"equipped": True, "attunement": "required", "attuned": True}, 5),
        ({"equipped": True, "attunement": 2}, 5),
        ({"equipped": True, "attunement": "required", "attuned": False}, -1),
        ({"equipped": True, "attunement": 1}, -1),
        ({"equipped": False, "attunement": ""}, -1),
    ],
)
def test_a_foundry_item_works_when_equipped_and_attuned(state, strength):
    belt = {
        "system": state,
        "effects": [effect("system.abilities.str.value", "21", 4, transfer=True)],
    }
    assert sheet(foundry_character(belt)).modifiers["Athletics"] == strength


def test_an_effect_that_an_old_foundry_copied_to_the_actor_counts_once():
    charm = effect("system.skills.ste.bonuses.check", "+2", transfer=True)
    item = {"_id": "i1", "system": {"equipped": True}, "effects": [charm]}
    document = foundry_character(item, effects=[charm | {"origin": "Actor.a1.Item.i1"}])
    assert sheet(document).modifiers["Stealth"] == 5


def test_a_disabled_effect_is_ignored_and_a_running_spell_is_named():
    effects = [
        effect("system.skills.ste.bonuses.check", "1", disabled=True),
        effect("system.skills.ste.bonuses.check", "10", name="Veil", duration={"seconds": 3600}),
    ]
    character, remarks = only(foundry_character(effects=effects))
    assert (character.fifth.modifiers["Stealth"], remarks) == (3, (PassingEffect("Veil"),))


@pytest.mark.parametrize("worn", [True, False])
def test_heavy_armour_gives_disadvantage_on_stealth_while_it_is_worn(worn):
    for document in (
        foundry_character({"system": {"equipped": worn, "properties": ["stealthDisadvantage"]}}),
        foundry_character({"system": {"equipped": worn, "stealth": True}}),
        dnd_beyond(inventory=[{"equipped": worn, "definition": {"id": 1, "stealthCheck": 2}}]),
    ):
        assert sheet(document).disadvantage == (("Stealth",) if worn else ())


def test_standing_advantage_and_passive_bonuses_are_kept():
    for document in (
        foundry_character(skills={"prc": {"roll": {"mode": 1}, "bonuses": {"passive": "5"}}}),
        dnd_beyond(modifier("advantage", "perception"), modifier("bonus", "passive-perception", 5)),
    ):
        read = sheet(document)
        assert (read.advantage, read.passive_bonuses) == (("Perception",), {"Perception": 5})
        assert read.modifiers["Perception"] == 1


def test_thieves_tools_go_with_dexterity_whatever_foundry_defaults_to():
    character, remarks = only(foundry_character(tools={"thief": {"value": 1, "ability": "int"}}))
    assert character.fifth.modifiers["Thieves' tools"] == 6
    assert remarks == (UsualAbilityTaken("Thieves' tools", "Dexterity"),)


def test_a_foundry_tool_uses_the_ability_that_the_sheet_gives_it():
    read = sheet(
        foundry_character(
            tools={"thief": {"value": 2, "ability": "dex"}, "lute": {"value": 1, "ability": "cha"}}
        )
    )
    assert (read.modifiers["Thieves' tools"], read.modifiers["Lute"]) == (9, 3)


@pytest.mark.parametrize(
    ("modifiers", "parts", "strength"),
    [
        ([modifier("bonus", "strength-score", 2)], {"bonusStats": [{"id": 1, "value": 2}]}, 1),
        ([modifier("set", "strength-score", 23)], {}, 6),
        ([modifier("set", "strength-score", 6)], {}, -1),
        ([modifier("set", "strength-score", 23)], {"overrideStats": [{"id": 1, "value": 12}]}, 1),
    ],
)
def test_a_beyond_score_is_summed_then_set_then_overridden(modifiers, parts, strength):
    assert sheet(dnd_beyond(*modifiers, **parts)).modifiers["Strength"] == strength


@pytest.mark.parametrize(
    ("more", "parts", "dexterity", "most"),
    [
        ([], {}, 5, 20),
        ([modifier("bonus", "ability-score-maximum", 2, statId=2)], {}, 6, 22),
        ([modifier("bonus", "ability-score-maximum", 2, statId=1)], {}, 5, 20),
        ([modifier("bonus", "dexterity-score", 0, restriction="to a maximum of 24")], {}, 7, 24),
        ([modifier("set", "dexterity-score", 23)], {}, 6, 20),
        ([], {"bonusStats": [{"id": 2, "value": 2}]}, 6, 20),
    ],
)
def test_bonuses_stop_at_a_scores_maximum_and_that_is_said(more, parts, dexterity, most):
    character, remarks = only(dnd_beyond(modifier("bonus", "dexterity-score", 10), *more, **parts))
    assert character.fifth.modifiers["Dexterity"] == dexterity
    assert remarks == (ScoreCapped("Dexterity", 26, most),)


@pytest.mark.parametrize(
    ("kind", "value", "perception"),
    [(23, 9, 9), (24, 2, 6), (25, -1, 3), (26, 4, 7), (26, 1, 1), (27, 2, 6)],
)
def test_what_a_player_set_by_hand_on_beyond_wins(kind, value, perception):
    by_hand = [{"typeId": kind, "value": value, "valueId": "14", "valueTypeId": "1958004211"}]
    document = dnd_beyond(modifier("proficiency", "perception"), characterValues=by_hand)
    assert sheet(document).modifiers["Perception"] == perception


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize(
    ("equipped", "attuned", "stealth"), [(True, True, 4), (True, False, 3), (False, True, 3)]
)
def test_a_beyond_item_counts_once_when_equipped_and_attuned(equipped, attuned, stealth, listed):
    luck = modifier("bonus", "ability-checks", 1, componentId=7)
    stone = {"id": 7, "canAttune": True, "canEquip": True, "grantedModifiers": [luck]}
    inventory = [{"equipped": equipped, "isAttuned": attuned, "definition": stone}]
    document = dnd_beyond(inventory=inventory, modifiers={"item": [luck] if listed else []})
    assert sheet(document).modifiers["Stealth"] == stealth


def test_a_class_gives_nothing_from_a_later_level_or_that_multiclassing_withholds():
    features = [{"definition": {"id": n, "requiredLevel": n}} for n in (1, 6)]
    modifiers = [
        modifier("proficiency", "stealth", componentId=1),
        modifier("proficiency", "arcana", componentId=1, availableToMulticlass=False),
        modifier("proficiency", "nature", componentId=6),
    ]
    classes = [{"level": 2, "isStartingClass": False, "classFeatures": features}]
    assert sheet(dnd_beyond(classes=classes, modifiers={"class": modifiers})).proficient == (
        "Stealth",
    )


def test_an_advantage_with_a_condition_is_named_and_left_to_the_table():
    character, remarks = only(
        dnd_beyond(modifier("advantage", "perception", restriction="By smell"))
    )
    assert character.fifth.advantage == ()
    assert remarks == (OnlySometimes("Perception", "advantage", "By smell"),)
