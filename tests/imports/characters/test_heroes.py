import pytest

from bot.imports.characters.party import NotACharacterFile, read_party
from bot.imports.characters.sheets import (
    NotCounted,
    PassingEffect,
    SkillsUnchosen,
    UnknownTerm,
    ValuesMissing,
)
from bot.imports.remarks import NumberClamped, Shortened
from tests.imports.files import (
    as_json,
    effect,
    feature,
    forge_steel_hero,
    foundry_hero,
    montage,
    only,
    skill_choice,
)

HAS, LACKS = skill_choice("Track"), skill_choice("Flirt")
ITEM = {"featuresByLevel": [{"level": 1, "features": [HAS]}, {"level": 5, "features": [LACKS]}]}
TITLE = {"selectedFeatureID": "a", "features": [HAS | {"id": "a"}, LACKS | {"id": "b"}]}


def test_a_forge_steel_hero_has_only_what_their_level_and_subclass_give():
    hero, remarks = only(forge_steel_hero())
    assert (hero.name, hero.hero.skills, remarks) == ("Jorn", ("Climb",), ())
    assert list(hero.hero.characteristics.values()) == [2, 1, -1, 0, 1]
    veteran, _ = only(forge_steel_hero(level=4))
    assert (veteran.hero.characteristics["might"], veteran.hero.skills) == (3, ("Climb", "Swim"))


@pytest.mark.parametrize(
    "granting",
    [
        feature("Choice", selected=[HAS], options=[{"feature": LACKS}]),
        feature("Perk", selected=[HAS]),
        feature("Domain Feature", selected=[HAS]),
        feature("Tagged Feature Choice", selected=[HAS]),
        feature("Ancestry Feature Choice", selected=HAS),
        feature("Multiple Features", features=[HAS, feature("Choice", selected=None)]),
        feature("Kit", selected=[{"features": [HAS]}]),
        feature("Domain", selected=[{"defaultFeatures": [HAS], "featuresByLevel": [LACKS]}]),
        feature("Item Choice", selected=[ITEM]),
        feature("Item Choice", selected=[{"imbuements": [{"feature": HAS}]}]),
        feature("Title", selected=[TITLE]),
        feature("Toggle", checked=True, featureChecked=HAS, featureUnchecked=LACKS),
        feature("Toggle", checked=False, featureChecked=LACKS, featureUnchecked=HAS),
        feature("Skill", skill="Track"),
        feature(
            "Multiple Features",
            features=[
                feature("Switch Value", switch="s", value="v"),
                feature(
                    "Switch Options",
                    switch="s",
                    options=[{"value": "v", "feature": HAS}],
                    defaultOption=LACKS,
                ),
            ],
        ),
    ],
    ids=lambda granting: granting["type"],
)
def test_a_feature_grants_what_was_chosen_and_never_its_options(granting):
    assert only(forge_steel_hero(granting))[0].hero.skills == ("Climb", "Track")


@pytest.mark.parametrize("state", [{"inventory": [ITEM]}, {"titles": [TITLE]}])
def test_treasures_and_titles_grant_skills(state):
    assert only(forge_steel_hero(state=state))[0].hero.skills == ("Climb", "Track")


def test_a_cancelled_skill_is_lost():
    cancel = feature("Skill Cancel Choice", selected=["Climb"])
    assert only(forge_steel_hero(HAS, cancel))[0].hero.skills == ("Track",)


def test_what_does_not_fit_a_sheet_is_named():
    unfinished = feature("Skill Choice", selected=["Sailing"], count=3)
    hero, remarks = only(forge_steel_hero(unfinished, name="x" * 70, might=9))
    assert (len(hero.name), hero.hero.characteristics["might"]) == (60, 6)
    assert set(remarks) == {
        SkillsUnchosen(2),
        UnknownTerm("Sailing"),
        NumberClamped("Might", 9, 6),
        Shortened("x" * 59 + "…", 60),
    }


def test_a_hero_with_no_class_yet_is_said_to_lack_characteristics():
    hero, remarks = only(forge_steel_hero(name="", **{"class": None}))
    assert hero.name == ""
    assert remarks == (ValuesMissing(("Might", "Agility", "Reason", "Intuition", "Presence")),)


@pytest.mark.parametrize(
    "system", [{"skills": {"value": ["handleAnimals"]}}, {"hero": {"skills": ["Handle Animals"]}}]
)
@pytest.mark.parametrize("kind", ["hero", "character"])
def test_a_foundry_hero_of_any_version_has_their_stored_skills(kind, system):
    hero, remarks = only(foundry_hero(**system) | {"type": kind})
    assert (hero.hero.skills, remarks) == (("Handle Animals",), ())
    assert list(hero.hero.characteristics.values()) == [2, 2, -1, 1, 0]


def test_a_skill_advancement_grants_its_picks_or_all_its_options():
    advancements = {
        "picked": {"type": "skill", "chooseN": 2, "skills": {"groups": ["intrigue"]}},
        "fixed": {"type": "skill", "chooseN": None, "skills": {"choices": ["nature"]}},
        "no choice": {"type": "skill", "chooseN": 1, "skills": {"choices": ["lead"]}},
        "open": {"type": "skill", "chooseN": 1, "skills": {"choices": ["lie", "brag"]}},
        "later": {"type": "skill", "requirements": {"level": 2}, "skills": {"choices": ["swim"]}},
    }
    hero, remarks = only(foundry_hero(advancements, {"picked": ["pickLock", "hide"]}))
    assert hero.hero.skills == ("Hide", "Lead", "Nature", "Pick Lock")
    assert remarks == (SkillsUnchosen(1),)


@pytest.mark.parametrize(("level", "might", "reason"), [(3, 2, -1), (5, 3, 0), (7, 4, 0)])
def test_a_characteristic_advancement_adds_one_up_to_its_maximum(level, might, reason):
    advancements = {
        "c": {"type": "characteristic", "requirements": {"level": 7}, "max": 4},
        "a": {"type": "characteristic", "requirements": {"level": 4}},
        "b": {"type": "characteristic", "requirements": {"level": 5}},
    }
    picks = {"a": ["might", "reason"], "b": ["might"], "c": ["might"]}
    values = only(foundry_hero(advancements, picks, level))[0].hero.characteristics
    assert (values["might"], values["reason"]) == (might, reason)


def test_a_foundry_heros_lasting_effects_count_and_the_rest_are_named():
    effects = [
        effect("system.characteristics.might.value", "1"),
        effect("system.characteristics.agility.value", "-1", name="Hex", duration={"rounds": 2}),
        effect("system.skills.modifiers.sneak.edges", "1"),
    ]
    hero, remarks = only(foundry_hero(effects=effects, skills={"value": ["sneak"]}))
    assert list(hero.hero.characteristics.values()) == [3, 2, -1, 1, 0]
    assert remarks == (
        PassingEffect("Hex"),
        NotCounted("Charm", "system.skills.modifiers.sneak.edges"),
    )


@pytest.mark.parametrize(
    "data",
    [
        b"Dear diary",
        b"[]",
        b"%PDF-1.7",
        as_json(montage()),
        as_json(foundry_hero() | {"type": "npc"}),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_character_is_refused(data):
    with pytest.raises(NotACharacterFile):
        read_party(data)
