import pytest

from bot.rules.acting import ModifierNeeded
from bot.rules.checks import events, refusals
from bot.rules.checks.calling import CallGroupCheck
from bot.rules.checks.passive import CheckPassively, TellPassive, mark_of
from bot.rules.checks.solo import RollSolo
from bot.rules.fifth.training import (
    AskExemption,
    ExemptionAnswered,
    ExemptionAsked,
    ExemptionNeeded,
    GrantExemption,
)
from tests.rules.checks.game import ALICE, Game, sheet, told

TOOLS = "Thieves' tools"


def solo(game, *faces, skill="Stealth", **options):
    return told(game(RollSolo(skill=skill, **options), ALICE, faces), events.CheckRolled).roll


def passive(game, **options):
    scores = told(game(CheckPassively(skill="Stealth", **options)), events.PassiveChecked).scores
    return [(one.score, one.passed) for one in scores]


@pytest.mark.parametrize(
    ("helpers", "bonus"),
    [(None, 0), ("0", 0), ("Bob", 2), ("1", 2), ("Bob, bob", 2), ("Bob, Carol", 5), ("3", 5)],
)
def test_help_is_2_for_one_helper_and_5_for_two_or_more(helpers, bonus):
    assert solo(Game(1, 0, 0), 10, helpers=helpers).total == 11 + bonus


def test_nobody_is_their_own_helper():
    with pytest.raises(refusals.OwnHelper):
        solo(Game(1, 0), helpers="Alice, Bob")


def test_a_task_that_needs_tools_needs_proficiency_with_them():
    with pytest.raises(ExemptionNeeded):
        solo(Game(0), skill="Dex", tool=TOOLS)
    with pytest.raises(ExemptionNeeded):
        solo(Game(0), skill="воровские инструменты")


def test_an_ability_takes_its_tools_proficiency_once_and_a_skill_keeps_its_own_number():
    modifiers = {"Dexterity": 3, "Intelligence": 1, "Sleight of Hand": 5, TOOLS: 7}
    game = Game(sheet(modifiers=modifiers, proficient=(TOOLS,)))
    used = [solo(game, 10, skill=skill, tool=TOOLS).modifier for skill in modifiers]
    assert used == [7, 3, 5, 7]


def test_the_gms_exception_is_good_for_one_try():
    game = Game(0)
    game(GrantExemption("Alice"))
    solo(game, 10)
    assert solo(game, 10, skill=TOOLS).total == 10
    with pytest.raises(ExemptionNeeded):
        solo(game, skill=TOOLS)


def test_asking_is_no_exception_and_an_answered_request_grants_no_second_one():
    game = Game(0)
    asked = told(game(AskExemption(tool=TOOLS), ALICE), ExemptionAsked)
    with pytest.raises(ExemptionNeeded):
        solo(game, skill=TOOLS)
    game(GrantExemption(asked.character, asked.serial))
    solo(game, 10, skill=TOOLS)
    with pytest.raises(ExemptionAnswered):
        game(GrantExemption(asked.character, asked.serial))


def test_whoever_lacks_the_required_training_cannot_try():
    with pytest.raises(ExemptionNeeded):
        solo(Game(5), trained=True)
    assert solo(Game(sheet(5, proficient=("Stealth",))), 10, trained=True).total == 15


def test_improvised_tools_give_disadvantage_and_still_need_the_proficiency():
    assert solo(Game(sheet(proficient=(TOOLS,))), 12, 3, tool=TOOLS, improvised=True).total == 3
    with pytest.raises(ExemptionNeeded):
        solo(Game(0), tool=TOOLS, improvised=True)


def test_with_no_sheet_proficiency_is_trusted_and_the_modifier_remembered():
    game = Game()
    with pytest.raises(ModifierNeeded):
        solo(game, skill=TOOLS)
    solo(game, 10, skill=TOOLS, modifier=4)
    assert solo(game, 10, skill=TOOLS).total == 14


def test_a_sheets_standing_disadvantage_reaches_a_solo_check():
    game = Game(sheet(disadvantage=("Stealth",)))
    assert solo(game, 12, 3).total == 3
    assert solo(game, 12, advantage=True).total == 12


def test_a_standing_advantage_reaches_a_skill_from_the_ability_that_the_sheet_rolls_it_with():
    edges = {"advantage": ("Strength",), "disadvantage": ("Charisma",)}
    game = Game(sheet(modifiers={"Strength": 4}, abilities={"Intimidation": "Strength"}, **edges))
    assert solo(game, 3, 12, skill="Intimidation").total == 16
    assert solo(game, 3, 12, skill="Persuasion").total == 3
    assert solo(game, 3, skill="Strength save").total == 7


def test_a_passive_check_is_10_plus_the_modifier_against_the_dc_and_never_rolled():
    game = Game(3, 2)
    assert passive(game, dc=13) == [(13, True), (12, False)]
    assert game.sides == []


def test_passive_advantage_is_5_and_disadvantage_minus_5():
    game = Game(0, 0, 0, sheet(advantage=("Stealth",), passive_bonuses={"Stealth": 5}))
    scores = passive(game, advantage="Alice, Carol", disadvantage="Bob, Carol")
    assert scores == [(15, None), (5, None), (10, None), (20, None)]


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ({"bonuses": "Alice +2, Bob -1"}, [15, 9]),
        ({"tool": TOOLS}, [13, None]),
        ({"tool": TOOLS, "excused": "Bob"}, [13, 10]),
        ({"improvised": True}, [8, 5]),
    ],
)
def test_a_group_check_that_proves_passive_keeps_its_other_terms(options, scores):
    game = Game(sheet(3, proficient=(TOOLS,)), 0)
    checked = told(game(CallGroupCheck(skill="passive Stealth", **options)), events.PassiveChecked)
    assert [one.score for one in checked.scores] == scores


def test_a_passive_check_is_silent_and_changes_nothing_public():
    game = Game(3, None)
    before = game.table
    assert game(CheckPassively(skill="Stealth", dc=5, who="Alice, Bob +2")).news == []
    assert game.table.but(checks=before.checks) == before


def test_whoever_is_proficient_simply_knows():
    game = Game(sheet(-3, proficient=("Stealth",)), 9, None)
    assert passive(game, trained=True) == [(None, True), (19, False), (None, None)]
    assert passive(game, trained=True, dc=15) == [(None, True), (19, True), (None, None)]


def test_the_table_is_told_the_names_alone_once_and_only_of_the_result_shown():
    game = Game(3, 0)
    passive(game, dc=5)
    earlier = mark_of(game.table.checks.noticed)
    passive(game, dc=12)
    with pytest.raises(refusals.PassiveOutdated):
        game(TellPassive(earlier))
    assert game(TellPassive()).news == [events.PassiveTold(("Alice",))]
    with pytest.raises(refusals.NobodyToTellOf):
        game(TellPassive())
