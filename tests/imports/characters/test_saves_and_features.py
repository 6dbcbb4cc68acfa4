import pytest

from bot.imports.characters.columns import Game, party_template
from bot.imports.characters.long_story_short import FeaturesInferred, SaveTotalsTaken
from bot.imports.characters.party import read_party
from bot.imports.characters.sheets import Draft, NotCounted, OnlySometimes, PassingEffect
from bot.imports.remarks import Remarks
from bot.rules.typed.vocabulary import HERO_FEATURES, SAVES
from bot.rules.values import Language
from tests.imports.files import (
    dnd_beyond,
    effect,
    feature,
    forge_steel_hero,
    foundry_character,
    foundry_hero,
    long_story_short,
    modifier,
    only,
)

# Every fixture is of level 5 (proficiency +3), with Str −1, Dex +3, Con +2, Int +1, Wis +1, Cha +0.
BARE = [-1, 3, 2, 1, 1, 0]
RELIABLE, LUCKY = "Reliable Talent", "Halfling Lucky"


def sheet(document):
    return only(document)[0].fifth


def saves(read):
    return [read.modifiers[save] for save in SAVES.terms]


def bonus(target, value=None, mode="add", **more):
    return {"label": "Gift", "target": target, "mode": mode, "value": value} | more


def with_bonuses(*bonuses, **parts):
    return long_story_short(bonuses=bonuses, **parts)


def row(text):
    party = read_party(text.encode())
    return party.characters[0], party.remarks


@pytest.mark.parametrize(
    "document",
    [
        long_story_short(saves={"dex": {"isProf": True}}, bonuses=[bonus("save.all", 1)]),
        with_bonuses(bonus("prof.save.dex", 1, "upgrade"), bonus("save.all", expr="[WIS]")),
        foundry_character(
            effects=[effect("system.abilities.dex.proficient", "1", 4)],
            bonuses={"abilities": {"save": "+1"}},
        ),
        dnd_beyond(
            modifier("proficiency", "dexterity-saving-throws"),
            modifier("bonus", "saving-throws", statId=5),
        ),
    ],
)
def test_saves_have_their_own_proficiency_and_bonuses_which_no_check_gets(document):
    character, remarks = only(document)
    read = character.fifth
    assert (saves(read), read.proficient, remarks) == ([0, 7, 3, 2, 2, 1], ("Dexterity save",), ())
    assert (read.modifier("Stealth"), read.modifier("Initiative")) == (3, 3)


@pytest.mark.parametrize(
    "document",
    [
        with_bonuses(bonus("check.all", 1)),
        with_bonuses(bonus("stat.dex.check", expr="floor([PROF]/2)")),
        foundry_character(flags={"jackOfAllTrades": True}),
        foundry_character(bonuses={"abilities": {"check": "1"}}),
        dnd_beyond(modifier("half-proficiency", "ability-checks")),
        dnd_beyond(modifier("bonus", "dexterity-ability-checks", 1)),
    ],
)
def test_a_bonus_to_ability_checks_reaches_initiative_and_no_save(document):
    read = sheet(document)
    assert (saves(read), read.modifier("Stealth"), read.modifier("Initiative")) == (BARE, 4, 4)


@pytest.mark.parametrize(
    ("document", "initiative"),
    [
        (with_bonuses(bonus("initiative", 5)), 8),
        (long_story_short(vitality={"initiative": {"value": "[DEX]+[INT]"}}), 4),
        (foundry_character(flags={"initiativeAlert": True}), 8),
        (foundry_character(attributes={"init": {"ability": "int", "bonus": "@prof"}}), 4),
        (dnd_beyond(modifier("bonus", "initiative", 5)), 8),
        (dnd_beyond(modifier("bonus", "initiative", bonusTypes=[1])), 6),
        (dnd_beyond(modifier("proficiency", "initiative")), 6),
    ],
)
def test_initiative_has_its_bonuses(document, initiative):
    character, remarks = only(document)
    read = character.fifth
    assert (read.modifier("Initiative"), read.proficient, remarks) == (initiative, (), ())


def test_advantage_on_a_save_is_that_saves_alone():
    for document in (
        with_bonuses(bonus("save.dex", mode="advantage")),
        foundry_character(effects=[effect("system.abilities.dex.save.roll.mode", "1")]),
        dnd_beyond(modifier("advantage", "dexterity-saving-throws")),
    ):
        assert sheet(document).advantage == ("Dexterity save",)


@pytest.mark.parametrize("key", ["save.proficiency", "skill.proficiency", "save.min", "check.max"])
def test_an_effect_on_every_roll_that_foundry_would_count_is_named(key):
    path = f"system.rolls.ability.{key}"
    assert only(foundry_character(effects=[effect(path, "1")]))[1] == (NotCounted("Charm", path),)


@pytest.mark.parametrize(("kind", "value", "total"), [(38, 9, 9), (39, 2, 3), (41, 3, 4)])
def test_a_save_that_was_set_by_hand_on_beyond(kind, value, total):
    read = sheet(dnd_beyond(characterValues=[{"typeId": kind, "value": value, "valueId": "5"}]))
    assert saves(read) == [-1, 3, 2, 1, total, 0]


def test_a_saves_total_in_place_of_its_bonus_is_counted_once():
    character, remarks = only(long_story_short(saves={"dex": {"isProf": True, "bonus": 6}}))
    assert (saves(character.fifth)[1], remarks) == (6, (SaveTotalsTaken(("Dexterity save",)),))
    assert saves(sheet(long_story_short(saves={"dex": {"isProf": True, "bonus": 1}})))[1] == 7


@pytest.mark.parametrize(
    ("bonuses", "stealth"),
    [
        ([bonus("stat.dex.score", 2)], 4),
        ([bonus("stat.dex.score", 19, "upgrade"), bonus("stat.dex.score", 2)], 4),
        ([bonus("stat.dex.score", 10, "set", priority=1), bonus("stat.dex.score", 2)], 1),
        ([bonus("prof.skill.stealth", 2, "upgrade"), bonus("prof.skill.stealth", 1, "upgrade")], 9),
        ([bonus("skill.stealth", expr="max(1, round([LVL] / 2)) - [STR]")], 7),
        ([bonus("skill.stealth", 1, None, kind="override")], 1),
        (
            [bonus("skill.stealth", 5, disabled=True), bonus("ac", 1), bonus("stat.dex.attack", 1)],
            3,
        ),
        ([bonus("skill.stealth", 5, source={"kind": "attunement", "refId": "on"})], 8),
        ([bonus("skill.stealth", 5, source={"kind": "attunement", "refId": "off"})], 3),
        ([bonus("skill.stealth", 5, source={"kind": "effect", "refId": "off"})], 3),
    ],
)
def test_long_story_shorts_bonuses_apply_in_order_while_they_are_on(bonuses, stealth):
    slots = [{"id": "on", "checked": True}, {"id": "off", "checked": False}]
    effects = [{"id": "off", "disabled": True}]
    character, remarks = only(with_bonuses(*bonuses, attunementsList=slots, effects=effects))
    assert (character.fifth.modifier("Stealth"), remarks) == (stealth, ())


@pytest.mark.parametrize(
    ("more", "remark"),
    [
        *(({"expr": one}, NotCounted("Gift", one)) for one in ("1d4", "1/0", "9**9", "[AC]", "()")),
        ({"source": {"kind": "spell"}}, PassingEffect("Gift")),
        ({"conditional": {"key": "dark"}}, OnlySometimes("Gift", "add", "dark")),
        ({"target": "skill.riddle"}, NotCounted("Gift", "skill.riddle")),
    ],
)
def test_a_bonus_that_cannot_be_counted_is_named(more, remark):
    character, remarks = only(with_bonuses(bonus("skill.stealth", 5) | more))
    assert (character.fifth.modifier("Stealth"), remarks) == (3, (remark,))


def test_a_passive_bonus_leaves_the_skill_alone():
    read = sheet(with_bonuses(bonus("passive.perception", 5)))
    assert (read.modifier("Perception"), read.passive_bonuses) == (1, {"Perception": 5})


def test_a_2024_background_replaces_a_species_increases_and_nothing_else_of_it():
    raised = modifier("bonus", "dexterity-score", 2)
    modifiers = {"race": [raised, modifier("proficiency", "perception")], "feat": [raised]}
    background = {"definition": {"grantedFeats": [{"name": "Sage Ability Score Improvements"}]}}
    read = sheet(dnd_beyond(modifiers=modifiers, background=background))
    assert (read.modifier("Dexterity"), read.proficient) == (4, ("Perception",))
    assert sheet(dnd_beyond(modifiers=modifiers)).modifier("Dexterity") == 5


@pytest.mark.parametrize(("replaced", "survival"), [(70, 1), (None, 4)])
def test_a_replaced_class_feature_grants_nothing(replaced, survival):
    document = dnd_beyond(
        modifiers={"class": [modifier("proficiency", "survival", componentId=70)]},
        optionalClassFeatures=[{"classFeatureId": 71, "affectedClassFeatureId": replaced}],
    )
    assert sheet(document).modifier("Survival") == survival


def rogue(level):
    talent = {"definition": {"id": 1, "name": RELIABLE, "requiredLevel": 11}}
    return [{"level": level, "classFeatures": [talent]}]


def lss_info(level=5, **values):
    return {key: {"value": value} for key, value in (values | {"level": level}).items()}


@pytest.mark.parametrize(
    ("document", "features"),
    [
        (
            foundry_character(flags={"reliableTalent": True, "halflingLucky": True}),
            (RELIABLE, LUCKY),
        ),
        (foundry_character({"type": "feat", "name": RELIABLE}), (RELIABLE,)),
        (
            foundry_character(
                {"type": "feat", "name": "Luck", "system": {"type": {"value": "race"}}}
            ),
            (LUCKY,),
        ),
        (foundry_character({"type": "feat", "name": "Lucky"}), ()),
        (dnd_beyond(classes=rogue(11)), (RELIABLE,)),
        (dnd_beyond(classes=rogue(10)), ()),
        (dnd_beyond(race={"racialTraits": [{"definition": {"name": "Lucky"}}]}), (LUCKY,)),
        (dnd_beyond(feats=[{"definition": {"name": "Lucky"}}]), ()),
        (long_story_short(info=lss_info(race="Легконогий полурослик")), (LUCKY,)),
        (long_story_short(info=lss_info(race="Полуэльф")), ()),
        (long_story_short(info=lss_info(7, charClass="Rogue")) | {"edition": "2024"}, (RELIABLE,)),
        (long_story_short(info=lss_info(7, charClass="Rogue")) | {"edition": "2014"}, ()),
    ],
)
def test_reliable_talent_and_halfling_lucky_are_read(document, features):
    assert sheet(document).features == features


def test_a_feature_in_free_text_is_taken_and_named():
    notes = {"traits": {"value": {"data": "<p><b>Надежный талант.</b> Всегда десять</p>"}}}
    character, remarks = only(long_story_short(text=notes))
    assert (character.fifth.features, remarks) == ((RELIABLE,), (FeaturesInferred((RELIABLE,)),))


@pytest.mark.parametrize("reliable", [True, False])
def test_a_lowest_face_is_named_unless_reliable_talent_gives_it(reliable):
    skills = {"per": {"value": 1, "roll": {"min": 10}}}
    _, remarks = only(foundry_character(skills=skills, flags={"reliableTalent": reliable}))
    assert remarks == (() if reliable else (NotCounted("Persuasion", "d20 ≥ 10"),))


@pytest.mark.parametrize("name", HERO_FEATURES.terms)
def test_a_hero_keeps_the_montage_features_that_they_have_and_no_other(name):
    def text(title):
        return feature("Text") | {"name": title}

    chosen = [text(f"{name}!"), text("Teamwork Has Its Place")]
    perk = feature("Perk", selected=chosen, options=[*map(text, HERO_FEATURES.terms)])
    actor = foundry_hero()
    actor["items"].append({"name": "?", "system": {"_dsid": name.lower().replace(" ", "-")}})
    for document in (forge_steel_hero(perk), actor):
        assert only(document)[0].hero.features == (name,)
    assert row(f"Name,Might,Skills\nJorn,2,Climb / {name}")[0].hero.features == (name,)
    ticked = row(f"Name,Might,{name}\nJorn,2,x")[0].hero
    assert (ticked.features, ticked.skills) == ((name,), ())


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("Saves", "Dex"),
        ("Saving Throw Proficiencies", "Dexterity"),
        ("Спасброски", "Ловкость +5"),
        ("Dex save", "5"),
        ("Save (Dex)", "x"),
        ("Спасбросок Ловкости", "да"),
        ("Skills", "Stealth +7 Dex saving throw +5"),
    ],
)
def test_a_spreadsheet_gives_saves(header, cell):
    read = row(f"Name,Dex score,Wis score,{header}\nWren,16,12,{cell}")[0].fifth
    assert (saves(read), read.modifier("Dexterity")) == ([0, 5, 0, 0, 1, 0], 3)


def test_a_spreadsheet_that_is_silent_on_saves_claims_none():
    read = row("Party Member Name,Dex Score,Reliable Talent\nWren,16,x")[0].fifth
    assert (read.has_saves, read.modifier("Dexterity save"), read.features) == (
        False,
        3,
        (RELIABLE,),
    )


@pytest.mark.parametrize("language", Language)
def test_the_template_shows_how_to_give_saves(language):
    (example,) = read_party(party_template(Game.FIFTH, language)).characters
    assert saves(example.fifth) == [-1, 5, 2, 3, 1, 0]


@pytest.mark.parametrize(
    ("name", "right"),
    [
        (
            "cases/c01-lss-bonuses.json",
            {"Dexterity": 3, "Wisdom": 2, "Stealth": 5, "Perception": 2},
        ),
        ("cases/c03-lss-irrelevant-bonus.json", {"Dexterity": 2}),
        ("cases/c04-ddb-legacy-species-2024-background.json", {"Dexterity": 3}),
        ("cases/c05-ddb-replaced-class-feature.json", {"Survival": 1}),
        ("cases/c06-ddb-score-cap.json", {"Dexterity": 5}),
        ("samples/lss-vivaldi.json", {"Wisdom save": 1, "Charisma save": 6, "Dexterity save": 4}),
        ("samples/foundry-riswynn.json", {"Dexterity save": 4, "Wisdom save": 2}),
        ("samples/ddb-harkam.json", {"Constitution save": 3, "Charisma save": 5}),
        ("samples/ddb-ort.json", {"Dexterity save": 8, "Constitution save": 6, "Wisdom save": 2}),
    ],
)
def test_the_reference_sheets_have_the_values_that_the_rules_give(reference, name, right):
    party = read_party((reference / name).read_bytes())
    read = party.characters[0].fifth
    assert {term: read.modifier(term) for term in right} == right
    assert read.passive_bonuses == ({"Perception": 5} if "c01" in name else {})
    assert bool(party.remarks) == ("c06" in name) or name.startswith("samples")


def test_the_reference_party_is_read(reference):
    party = read_party((reference / "cases/p01-party-header.csv").read_bytes())
    read = {one.name: one.fifth.modifier("Dexterity") for one in party.characters}
    assert read == {"Wren": 3, "Quill": -1}


def test_a_written_passive_score_already_has_the_advantage_of_its_ability():
    draft = Draft()
    draft.abilities["Wisdom"] = 2
    draft.check("Wisdom").advantage = True
    draft.check("Perception").passive_total = 17
    assert draft.sheet(Remarks()).passive_bonuses == {}
