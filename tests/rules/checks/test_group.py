import msgspec
import pytest

from bot.rules.acting import CharacterAway, NotYourCharacter, TypedDiceOff
from bot.rules.caps import OutOfRange, TooMany
from bot.rules.checks import events, refusals
from bot.rules.checks.closing import CloseCheck
from bot.rules.checks.upkeep import awaited
from bot.rules.fifth.terms import UnknownCheck
from bot.rules.fifth.training import ExemptionNeeded, GrantExemption, TriedUntrained
from bot.rules.party import ToggleAway
from bot.rules.play import Stale
from bot.rules.table import Table
from bot.rules.transfer import Forget
from bot.rules.typed.dice import NotDice
from bot.rules.typed.lookup import NotFound
from tests.rules.checks.game import ALICE, BOB, CAROL, GM, PLAYERS, STRANGER, Game, sheet, told

TOOLS = "Thieves' tools"


def rolled(game, mode, *faces, **options):
    game.call(mode, **options)
    return told(game.roll(*faces), events.CheckRolled)


@pytest.mark.parametrize(("face", "succeeded"), [(9, False), (10, True), (11, True)])
def test_a_check_succeeds_if_it_meets_or_beats_the_dc(face, succeeded):
    assert rolled(Game(5), "any", face, dc=15).succeeded is succeeded


def test_a_natural_1_or_20_is_nothing_special():
    assert rolled(Game(9), "any", 1, dc=10).succeeded is True
    assert rolled(Game(-1), "any", 20, dc=20).succeeded is False


def test_with_no_dc_there_is_no_verdict():
    assert rolled(Game(5, 1), "any", 20).succeeded is None


def test_advantage_and_disadvantage_cancel_however_many_there_are():
    game = Game(0, 0, 0)
    result = rolled(game, "all", 7, advantage="Alice, Bob, Carol", disadvantage="Bob")
    assert (result.roll.total, game.sides) == (7, [20])


def test_a_group_check_is_one_roll_for_the_whole_group():
    game = Game(1, 2, 3)
    rolled(game, "any", 10)
    with pytest.raises(refusals.NoOpenCheck):
        game.roll(by=BOB)


def test_the_modifier_never_mixes_one_characters_ability_with_anothers_proficiency():
    nimble = sheet(modifiers={"Dexterity": 4})
    trained = sheet(modifiers={"Dexterity": 0}, proficient=("Stealth",), proficiency_bonus=3)
    assert rolled(Game(nimble, trained), "any", 10).roll.modifier == 4
    assert rolled(Game(nimble, trained), "all", 10).roll.modifier == 3


def test_any_takes_the_highest_modifier():
    result = rolled(Game(1, 5, -1), "any", 10)
    assert (result.roll.total, result.attempt.grounds.leader) == (15, "Bob")


def test_all_takes_the_lowest_modifier():
    result = rolled(Game(1, 5, -1), "all", 10)
    assert (result.roll.total, result.attempt.grounds.leader) == (9, "Carol")


def test_any_has_advantage_if_anyone_has_it():
    assert rolled(Game(5, 0), "any", 3, 12, advantage="Bob").roll.total == 17


def test_all_has_disadvantage_if_anyone_has_it():
    assert rolled(Game(5, 0), "all", 12, 3, disadvantage="Alice").roll.total == 3


def test_any_adds_the_best_single_bonus():
    assert rolled(Game(0, 0), "any", 10, bonuses="Alice +1, Bob +3, Bob +2").roll.total == 13


def test_all_adds_the_worst_single_penalty():
    assert rolled(Game(0, 0), "all", 10, bonuses="Alice -1, Bob -3, Bob -2").roll.total == 7


def test_disadvantage_counts_in_any_only_if_everybody_has_it():
    some = rolled(Game(0, 0), "any", 12, disadvantage="Bob")
    assert (some.roll.total, some.attempt.grounds.unshared) == (12, True)
    assert rolled(Game(0, 0), "any", 12, 3, disadvantage="Alice, Bob").roll.total == 3


def test_advantage_counts_in_all_only_if_everybody_has_it():
    assert rolled(Game(0, 0), "all", 3, advantage="Bob").roll.total == 3
    assert rolled(Game(0, 0), "all", 3, 12, advantage="everybody").roll.total == 12


def test_a_penalty_counts_in_any_only_if_everybody_has_one_and_then_the_mildest():
    assert rolled(Game(0, 0), "any", 10, bonuses="Bob -3").roll.total == 10
    assert rolled(Game(0, 0), "any", 10, bonuses="Bob -3, Alice -1").roll.total == 9


def test_a_bonus_counts_in_all_only_if_everybody_has_one_and_then_the_mildest():
    assert rolled(Game(0, 0), "all", 10, bonuses="Bob +3").roll.total == 10
    assert rolled(Game(0, 0), "all", 10, bonuses="Bob +3, Alice +1").roll.total == 11


def test_dice_bonuses_rank_by_their_mean_and_are_rolled_after_the_d20():
    game = Game(0, 0)
    assert rolled(game, "any", 10, 1, bonuses="Alice +2, Bob +1d4").roll.total == 11
    assert game.sides == [20, 4]
    assert rolled(game, "any", 10, bonuses="Alice +3, Bob +1d4").roll.total == 13
    assert rolled(game, "all", 10, 1, bonuses="Alice -2, Bob -1d4").roll.total == 9


def test_a_characters_own_check_takes_all_of_their_bonuses_and_penalties():
    result = rolled(Game(1, 9), "any", 10, 4, who="Alice", bonuses="Alice +1d4, +1, Alice -2")
    assert (result.attempt.name, result.roll.total) == ("Alice", 14)


def test_what_a_participant_adds_to_the_one_roll_is_theirs_alone():
    game = Game(5, -1)
    game.call("all")
    assert (
        told(game.roll(3, advantage=True, bonus="+2", modifier=7), events.CheckRolled).roll.total
        == 2
    )


def test_the_gm_says_whose_addition_to_the_one_roll_it_is():
    game = Game(5, -1)
    game.call("all")
    with pytest.raises(refusals.WhoseIsIt):
        game.roll(by=GM, bonus="+1d4")
    play = game.roll(3, 9, by=GM, advantage=True, bonus="+2", modifier=7, for_all=True)
    assert told(play, events.CheckRolled).roll.total == 18


@pytest.mark.parametrize(
    ("faces", "succeeded"),
    [((10, 10, 9, 9), True), ((10, 9, 9, 9), False), ((10, 9, 9), False), ((10, 10, 9), True)],
)
def test_in_half_everybody_rolls_and_half_must_succeed(faces, succeeded):
    game = Game(*[0] * len(faces))
    game.call("half", dc=10)
    turns = [game.roll(face, by=player) for face, player in zip(faces, PLAYERS, strict=False)]
    assert told(turns[-1], events.CheckJudged).tally.succeeded is succeeded


def test_closing_judges_by_those_who_rolled():
    game = Game(0, 0, 0, 0)
    game.call("half", dc=10)
    game.roll(10)
    play = game(CloseCheck())
    assert told(play, events.CheckClosedWithout).names == ("Bob", "Carol", "Dave")
    assert told(play, events.CheckJudged).tally.succeeded


def test_closing_a_check_with_no_roll_drops_it():
    game = Game(0, 0)
    game.call("all")
    assert game(CloseCheck()).news == [events.CheckDropped("Stealth")]
    assert not game.table.checks.open


def test_a_new_check_replaces_an_unrolled_one_but_throws_no_roll_away():
    game = Game(0, 0)
    game.call("any")
    first = game.table.checks.latest.serial
    assert events.CheckDropped("Stealth") in game.call("half").news
    with pytest.raises(Stale):
        game.roll(serial=first)
    game.roll(10)
    game.call("any")
    assert [one.mode for one in game.table.checks.open] == ["half", "any"]


def test_only_a_participant_or_a_gm_rolls():
    game = Game(0, 0, 0)
    game.call("all", who="Alice, Bob")
    with pytest.raises(refusals.NotInThisCheck):
        game.roll(by=CAROL)
    game(CloseCheck())
    game.call("half")
    with pytest.raises(NotYourCharacter):
        game.roll(character="Bob")
    assert told(game.roll(5, by=GM, character="bob"), events.CheckRolled).attempt.name == "Bob"
    with pytest.raises(refusals.RolledAlready):
        game.roll(by=BOB)


def test_with_no_sheets_who_carries_the_modifiers_and_any_member_rolls():
    game = Game()
    game.call("all", who="Alice +5, Bob −1")
    assert told(game.roll(10, by=STRANGER), events.CheckRolled).roll.total == 9
    assert game.table.party == ()


def test_the_one_roll_needs_every_modifier_and_remembers_those_typed():
    game = Game(3, None)
    with pytest.raises(refusals.GroupModifiersNeeded) as refused:
        game.call("all")
    assert (refused.value.names, refused.value.example) == (("Bob",), "Alice, Bob +0")
    game.call("all", who="Alice, Bob -2")
    assert rolled(game, "all", 10).roll.total == 8


def test_standing_advantage_and_disadvantage_come_from_the_skill_or_its_ability():
    assert rolled(Game(0, sheet(disadvantage=("Stealth",))), "all", 12, 3).roll.total == 3
    assert rolled(Game(0, sheet(advantage=("Dexterity",))), "any", 3, 12).roll.total == 12
    assert rolled(Game(0, sheet(advantage=("Wisdom",))), "any", 3).roll.total == 3


def burglars():
    return Game(
        sheet(modifiers={"Dexterity": 1}, proficient=(TOOLS,)), sheet(modifiers={"Dexterity": 5})
    )


@pytest.mark.parametrize("mode", ["any", "half"])
@pytest.mark.parametrize("options", [{"skill": TOOLS}, {"skill": "Dex", "tool": TOOLS}])
def test_whoever_lacks_the_tools_proficiency_sits_out(mode, options):
    game = burglars()
    assert told(game.call(mode, **options), events.SatOut).names == ("Bob",)
    with pytest.raises(ExemptionNeeded):
        game.roll(by=BOB)
    assert told(game.roll(10), events.CheckRolled).roll.total == 13


def test_an_all_check_is_refused_until_the_untrained_are_excused_or_left_out():
    game = burglars()
    with pytest.raises(refusals.GroupUntrained):
        game.call("all", TOOLS)
    assert told(game.call("all", TOOLS, who="Alice"), events.CheckCalled).names == ("Alice",)
    assert told(game.call("all", TOOLS, excused="Bob"), TriedUntrained).names == ("Bob",)
    game(GrantExemption("Bob"))
    assert told(game.call("all", TOOLS), events.CheckCalled).names == ("Alice", "Bob")


def test_the_gm_may_require_training_in_a_skill():
    game = Game(sheet(1, proficient=("Stealth",)), 5)
    assert rolled(game, "any", 10, trained=True).roll.total == 11
    with pytest.raises(refusals.GroupUntrained):
        game.call("any", "Arcana", trained=True)


def test_improvised_tools_give_the_group_disadvantage():
    assert rolled(burglars(), "any", 12, 3, skill=TOOLS, improvised=True).roll.natural == 3


def test_a_blind_roll_is_news_with_no_number_and_a_secret_with_all_of_them():
    game = Game(2, 0)
    game.call("any", dc=12, blind=True)
    play = game.roll(10)
    assert [type(news) for news in play.news] == [events.CheckRolledBlind]
    seen = told(play, events.BlindRollSeen)
    assert (seen.roll.total, seen.succeeded) == (12, True)


def test_a_typed_d20_is_marked_and_can_be_switched_off():
    game = Game(2)
    game.call("any", advantage="Alice")
    roll = told(game.roll(dice=17), events.CheckRolled).roll
    assert (roll.total, roll.typed) == (19, True)
    game.table = game.table.but(settings=game.table.settings.but(typed_dice=False))
    game.call("any")
    with pytest.raises(TypedDiceOff):
        game.roll(dice=17)


def test_whoever_goes_away_blocks_nothing_and_joins_no_check():
    game = Game(5, -3, 0)
    game.call("half", dc=10)
    game.roll(5)
    assert awaited(game.table).members == (BOB.id, CAROL.id)
    game(ToggleAway("Bob"))
    assert told(game(ToggleAway("Carol")), events.CheckJudged).tally.rolls == 1
    assert awaited(game.table) is None
    assert told(game.call("all"), events.CheckCalled).names == ("Alice",)
    with pytest.raises(CharacterAway):
        game.call("all", who="Alice, Bob")


def test_a_forgotten_members_roll_counts_with_no_name():
    game = Game(0, 0)
    game.call("any", bonuses="Alice +2")
    game.roll(10)
    game(Forget(frozenset({"Alice"})), ALICE)
    assert "Alice" not in repr(game.table)
    assert game.table.checks.latest.entrants[0].roll.total == 12


@pytest.mark.parametrize(
    "bonuses",
    ["Jean-Luc 2 +1d4", "jean-luc 2: 1к4", "JEAN-LUC 2+д4", "Jean-Luc 2 (+1D4)", "Jean-Luc 2 d4"],
)
def test_a_bonus_is_read_after_any_name_in_any_spelling(bonuses):
    game = Game()
    result = rolled(game, "any", 10, 3, who="Jean-Luc +0, Jean-Luc 2 +1", bonuses=bonuses)
    assert (result.roll.total, result.roll.bonuses[0].source) == (14, "Jean-Luc 2")


def test_names_are_found_whatever_the_case_the_yo_or_the_apostrophe():
    options = {
        "who": "Д’Артаньян +1; Пётр +2",
        "advantage": "д'артаньян",
        "bonuses": "петр −1, петр +1",
    }
    assert rolled(Game(), "any", 3, 10, **options).roll.total == 13


@pytest.mark.parametrize(
    "options",
    [
        {"who": "Alise, Bob"},
        {"who": "Alise +2, Bob"},
        {"advantage": "Alise"},
        {"bonuses": "Alise -1"},
    ],
)
def test_a_near_miss_of_a_name_gets_a_guess(options):
    with pytest.raises(NotFound) as refused:
        Game(0, 0).call("any", **options)
    assert refused.value.guesses == ("Alice",)


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"skill": "Stelth"}, UnknownCheck),
        ({"who": "Bob, bob"}, refusals.NamedTwice),
        ({"who": "Bob +31"}, OutOfRange),
        ({"who": ", ".join(f"Guard{n} +1" for n in range(21))}, TooMany),
        ({"dc": 0}, OutOfRange),
        ({"bonuses": "Bob"}, refusals.BonusMissing),
        ({"bonuses": "+2"}, refusals.BonusMissing),
        ({"bonuses": "Bob banana"}, NotDice),
        ({"bonuses": "Bob +9999999d6"}, TooMany),
        ({"bonuses": "Bob +1, Bob +1, Bob +1, Bob +1"}, TooMany),
    ],
)
def test_bad_input_is_refused_by_its_cause(options, refusal):
    with pytest.raises(refusal):
        Game(0, 0).call("any", **options)


def test_a_stored_check_that_lists_a_place_twice_is_invalid():
    game = Game(0, 0)
    game.call("half")
    edited = msgspec.json.encode(game.table).replace(b'"place":2', b'"place":1')
    with pytest.raises(msgspec.ValidationError, match="twice"):
        msgspec.json.decode(edited, type=Table)
