"""Editing sheets through the bot."""

import pytest

from bot.rules.values import Language
from bot.views.wording import Say
from tests.imports import files
from tests.play.test_imports import sample, upload
from tests.wording import label, russian, says

EDIT, PUT_BACK = label("button-edit-sheet"), label("button-put-back")
ROGUE = files.foundry_character(
    levels=(1,), skills={"ste": {"value": 2}}, tools={"thief": {"value": 1, "ability": "dex"}}
) | {"name": "Mira (Elf Rogue)"}


async def sheet_of(stage):
    (character,) = (await stage.stored()).party
    return character.fifth or character.hero


async def test_the_sample_rogues_skills_saves_and_tools_follow_her_dexterity(stage, reference):
    await stage.alice("party import", file=sample(reference, "foundry-riswynn.json"))
    answer = await stage.alice("party character", modifiers="Dex +4")
    for moved in ("Stealth +6 → +8", "Thieves' tools +4 → +6", "Dexterity save +4 → +6"):
        assert moved in answer.public
    assert says("modifiers-left") not in answer.public


async def test_the_reference_rogues_reliable_talent_counts(stage, reference):
    file = "quill.json", (reference / "cases/c07-foundry-reliable-talent.json").read_bytes()
    answer = await stage.alice("party import", file=file)
    assert says("sheet-features", list="Halfling Lucky, Reliable Talent") in answer.private
    stage.dice.next(3)
    assert "Total 19" in (await stage.alice("check solo", skill="Stealth")).public


async def test_a_score_is_named_and_what_follows_from_it_is_listed(stage):
    await stage.alice("party import", file=upload(ROGUE))
    answer = await stage.alice("party character", modifiers="Dex 20")
    assert says("scores-read", list="Dexterity 20 → +5") in answer.public
    assert "Stealth +7 → +9" in answer.public
    shown = (await stage.bob("party show", name=ROGUE["name"])).public
    assert "Saves: Strength −1 · Dexterity +5" in shown
    (card,) = (await stage.bob.tap(EDIT)).posts
    assert label("button-rename-character") not in card.buttons
    assert says("not-your-character") in (await stage.bob.tap(EDIT, answer.posts[-1])).refusal


async def test_what_a_list_dropped_is_named_and_one_tap_restores_it_after_a_restart(stage):
    alice = stage.alice
    await alice("party import", file=upload(ROGUE))
    answer = await alice("party character", proficient="Perception")
    assert says("dropped-from-sheet", terms="Stealth, Thieves' tools") in answer.public
    assert "Perception +1 → +3" in answer.public
    await stage.restart()
    assert "Stealth +3 → +7" in (await alice.tap(PUT_BACK)).public
    assert (await sheet_of(stage)).proficient == ("Perception", "Stealth", "Thieves' tools")
    assert says("nothing-to-restore") in (await alice.tap(PUT_BACK)).refusal


async def test_the_form_shows_the_sheet_and_adds_to_it(stage):
    alice = stage.alice
    await alice("party import", file=upload(ROGUE))
    await alice("play")
    await alice.tap(label("button-my-sheet"))
    opened = await alice.tap(label("button-game-sheet", game="5e"))
    assert opened.filled["modifiers"] == "Stealth +7"
    await alice.submit(
        opened,
        abilities=opened.filled["abilities"].replace("Dexterity +3", "Dexterity +4"),
        proficient=opened.filled["proficient"] + ", Perception",
        saves="Wisdom",
        features="Reliable",
    )
    sheet = await sheet_of(stage)
    right = {"Stealth": 8, "Thieves' tools": 6, "Perception": 3, "Wisdom save": 3}
    assert {term: sheet.modifier(term) for term in sheet.proficient} == right
    assert sheet.features == ("Reliable Talent",)


@pytest.mark.parametrize("language", Language)
async def test_each_forms_hints_work_as_typed(stage, language):
    await stage.gm("table settings", language=str(language))
    await stage.alice("party join")
    for game in ("Draw Steel", "5e"):
        await stage.alice("play")
        await stage.alice.tap(Say(language).plain("button-my-sheet"))
        opened = await stage.alice.tap(Say(language).plain("button-game-sheet", game=game))
        hints = {
            name: one["placeholder"]
            for name, one in opened.fields.items()
            if one.get("placeholder") and one["type"] == 4
        }
        await stage.alice.submit(opened, **hints)
    (character,) = (await stage.stored()).party
    assert [*character.hero.characteristics.values()] == [2, 1, -1, 0, 0]
    assert character.hero.skills == ("Climb", "Lead")
    right = {"Strength": -1, "Stealth": 9, "Perception": 4, "Thieves' tools": 6, "Initiative": 5}
    assert {term: character.fifth.modifier(term) for term in right} == right


async def test_a_russian_form_gives_back_the_names_that_it_showed(stage):
    await stage.gm("table settings", language="ru")
    await stage.alice("party character", proficient="Climb, Arcana")
    await stage.alice.tap(russian.label("button-own-skill", name="Лазание"))
    opened = await stage.alice.tap(russian.label("button-edit-sheet"))
    await stage.alice.submit(opened, proficient=opened.filled["proficient"] + ", Обман")
    assert (await sheet_of(stage)).proficient == ("Climb", "Arcana", "Deception")


async def test_a_refused_form_with_everything_ticked_can_be_fixed(stage):
    await stage.alice("party character")
    opened = await stage.alice.tap(EDIT)
    typed = {name: opened.choices(name) for name in ("saves", "features")}
    typed |= {"abilities": "Dex", "proficient": "Stealth", "modifiers": "Arcana +1"}
    assert says("modifier-missing") in (await stage.alice.submit(opened, **typed)).refusal
    assert (await stage.alice.tap(label("button-fix-it"))).filled == typed


@pytest.mark.parametrize(
    ("button", "party"),
    [(ROGUE["name"], [5]), (label("button-new-character", name="Mira"), [3, 5])],
)
async def test_a_near_miss_is_answered_with_one_tap(stage, button, party):
    await stage.alice("party import", file=upload(ROGUE))
    asked = await stage.alice("party character", name="Mira", modifiers="Dex +5")
    assert says("name-alike", typed="Mira") in asked.refusal
    await stage.alice.tap(button)
    assert [one.fifth.modifier("Dexterity") for one in (await stage.stored()).party] == party


async def test_an_import_beside_a_near_namesake_says_so(stage):
    await stage.alice("party character", name="Mira")
    answer = await stage.alice("party import", file=upload(ROGUE))
    assert says("seated-beside", others="Mira") in answer.private


async def test_features_are_typed_asked_about_and_ticked(stage):
    alice = stage.alice
    asked = await alice("party hero", features="командная работа, Team Leeder")
    assert says("unknown-feature", typed="Team Leeder") in asked.refusal
    saved = await alice.tap("Team Leader")
    assert says("sheet-features", list="Team Leader, Teamwork") in saved.public
    await alice.fill(EDIT, features=["Teamwork", "Grand Strategy"])
    assert (await sheet_of(stage)).features == ("Teamwork", "Grand Strategy")
    assert says("unknown-feature") in (await alice("party character", features="Teamwork")).refusal
    await alice("party character", features="Надежный талант")
    assert (await sheet_of(stage)).features == ("Reliable Talent",)


async def test_a_forms_doubts_are_answered_in_turn_before_anything_is_saved(stage):
    alice = stage.alice
    await alice("party character")
    opened = await alice.tap(EDIT)
    typed = {"abilities": "Wisdon 14, AC 18, Perception 14", "proficient": "persuation"}
    assert says("name-misspelt", typed="Wisdon") in (await alice.submit(opened, **typed)).refusal
    assert says("passive-or-modifier") in (await alice.tap("Wisdom")).refusal
    await alice.tap(label("button-passive-score", name="14"))
    assert not (await sheet_of(stage)).modifiers
    saved = await alice.tap("Persuasion")
    assert says("numbers-skipped", typed="AC 18") in saved.public
    assert says("modifiers-moved") not in saved.public
    sheet = await sheet_of(stage)
    assert (sheet.modifiers, sheet.proficient) == ({"Wisdom": 2}, ("Persuasion",))
    assert sheet.passive_bonuses == {"Perception": 2}


async def test_a_second_character_says_how_to_rename_the_first(stage):
    alice = stage.alice
    await alice("party character", modifiers="Dex 16")
    answer = await alice("party character", name="Eldrin")
    assert says("another-character", others="Alice") in answer.public
    await alice("party remove", name="Eldrin")
    await alice("party show", name="Alice")
    await alice.tap(EDIT)
    renamed = await alice.fill(label("button-rename-character"), name="Eldrin")
    assert says("seat-renamed", old="Alice", new="Eldrin") in renamed.public
    (character,) = (await stage.stored()).party
    assert (character.name, character.fifth.modifiers) == ("Eldrin", {"Dexterity": 3})


async def test_a_score_under_an_unknown_name_is_asked_about_and_never_becomes_a_modifier(stage):
    asked = await stage.alice("party character", modifiers="Str 16, Vig 14, вын 12")
    assert says("score-of-what", typed="Vig") in asked.refusal
    await stage.alice.tap("Charisma")
    assert (await sheet_of(stage)).modifiers == {"Strength": 3, "Charisma": 2, "Constitution": 1}


async def test_two_near_misses_joined_by_and_are_not_taken_for_one_skill(stage):
    asked = await stage.alice("party hero", skills="climbing and juggling")
    assert says("one-or-several") in asked.refusal
