"""Fifth-edition rolls as a game night brings them."""

import json

import pytest

from tests.play.stage import shows
from tests.wording import label, says

PICKS = "Thieves' tools"


@pytest.fixture
async def gm(stage):
    await stage.gm("table gm")
    await stage.alice("party character", modifiers="Dex +3, Wis +1, Str 0, Cha 0")
    await stage.bob("party character", modifiers="Dex -1, Wis +2, Str +3, Cha +1")
    return stage.gm


async def with_sheet(stage, **fields):
    """Alice's sheet, with what only an import brings."""
    file = json.loads(await stage.gm.download(await stage.gm("table export")))
    file["table"]["party"][0]["fifth"] |= fields
    await stage.gm("table import", file=("table.json", json.dumps(file).encode()))


@pytest.mark.parametrize(
    "skill", ["Dex save", "Initiative", "Dexterity (Stealth)", "Stealth check"]
)
async def test_a_check_as_people_write_it_rolls_the_right_modifier(stage, gm, skill):
    shows(await stage.alice("check solo", skill=skill, dice=10), "Total 13")
    await gm("check group", skill=skill, who="Alice")
    shows(await stage.alice("check roll", dice=10), "Total 13")


async def test_a_skill_with_another_ability_keeps_its_proficiency(stage, gm):
    await with_sheet(stage, modifiers={"Strength": 4, "Charisma": -1}, proficient=["Intimidation"])
    rolled = await stage.alice("check solo", skill="Запугивание Силой", dice=10)
    shows(rolled, "Strength (Intimidation) +6", "Total 16")


async def test_a_tool_named_beside_the_skill_needs_its_training(stage, gm):
    refused = await stage.alice("check solo", skill="Sleight of Hand, thieves' tools")
    assert says("exemption-needed", term=PICKS) in refused.refusal


async def test_a_passive_check_is_never_rolled(stage, gm):
    seen = (await gm("check group", skill="Passive Perception DC 12")).refusal
    assert "❌ Alice: 11\n✅ Bob: 12" in seen
    shows(
        await stage.bob("check solo", skill="passive Perception adv"),
        says("own-passive-told", score=17),
    )
    assert not stage.dice.rolled


async def test_what_the_sheet_lacks_is_said_with_the_roll(stage, gm):
    shows(await stage.alice("check solo", skill="Dex save", dice=10), says("d20-no-saves"))
    lacking = says("d20-no-ability", ability="Intelligence")
    shows(await stage.alice("check solo", skill="Arcana", dice=10), "Arcana +0 " + lacking)
    await with_sheet(stage, proficient=["Dexterity save"], disadvantage=["Dexterity"])
    stage.dice.next(10)
    shows(await stage.alice("check solo", skill="Dex save"), "Dexterity save +5", "Total 15")


async def test_an_unknown_name_is_one_tap_from_the_check_with_its_secret_dc(stage, gm):
    asked = await gm("check group", skill="Search", dc=14)
    assert says("unknown-check", typed="Search") in asked.refusal
    assert sorted(asked.posts[0].buttons) == [
        "Investigation",
        "Perception",
        label("button-own-skill", name="Search"),
    ]
    called = await gm.tap("Perception")
    shows(called, says("check-rule-any"), "Perception +2")
    assert "DC 14" in called.private
    assert "14" not in called.public
    assert says("offer-gone") in (await gm.tap_again("Investigation", asked.posts[0])).refusal


async def test_a_question_is_answered_only_by_whoever_was_asked(stage, gm):
    board = (await gm("time show")).posts[0]
    (asked,) = (await gm("check group", skill="Sneak", dc=14)).posts
    stolen = await stage.bob.send_control(asked.buttons["Stealth"], board)
    assert says("offer-gone") in stolen.refusal


async def test_an_invented_skill_is_asked_of_whoever_does_not_have_it(stage, gm):
    await with_sheet(stage, modifiers={"Sailing": 4})
    await gm("check group", skill="Sailing", mode="each")
    shows(await stage.alice("check roll", dice=10), "Total 14")
    shows(await stage.bob.fill("Roll", modifier=1, dice=10), "Total 11")
    shows(await stage.bob("check solo", skill="sailing", dice=10), "Total 11")


async def test_a_number_beside_the_name_is_never_counted_twice_in_silence(stage, gm):
    shows(await stage.alice("check solo", skill="Stealth +1", dice=10), "Total 14")
    shows(await stage.carol("check solo", skill="Stealth +3", dice=10), "Total 13")
    for answer, total in (("button-as-modifier", 13), ("button-as-bonus", 16)):
        assert (
            says("modifier-or-bonus")
            in (await stage.alice("check solo", skill="Stealth +3", dice=10)).refusal
        )
        shows(await stage.alice.tap(label(answer, name="+3")), f"Total {total}")


@pytest.mark.parametrize(
    ("skill", "mode"),
    [("Wis save", "each"), ("Stealth", "all"), ("Perception", "any"), ("Investigation", "any")],
)
async def test_with_no_mode_a_check_takes_its_usual_one(gm, skill, mode):
    shows(await gm("check group", skill=skill), says(f"check-rule-{mode}"))


async def test_with_no_usual_mode_the_gm_is_asked(gm):
    assert says("which-mode") in (await gm("check group", skill="Athletics")).refusal
    shows(await gm.tap(label("button-mode-half")), says("check-rule-half"))


async def test_in_each_everybody_gets_their_own_verdict_and_the_group_none(stage, gm):
    await gm("check group", skill="Dex save", dc=12, who="Alice and Bob")
    shows(await stage.alice("check roll", dice=9), "Total 12 · **Success**")
    rolled = await stage.bob("check roll", dice=9)
    shows(rolled, "Total 8 · **Failure**", says("each-judged", passed="Alice", failed="Bob"))
    assert says("check-tally") not in rolled.public


async def test_several_checks_are_open_each_with_its_own_dc_and_buttons(stage, gm):
    first = await gm("check group", skill="Stealth", who="Alice", dc=13)
    (old_board,) = (one for one in first.posts if not one.private)
    second = await gm("check group", skill="Athletics", who="Bob", dc=19)
    shows(second, "Stealth", "Athletics")
    screen = (await gm.tap(label("button-screen"))).private
    assert ["DC 13" in screen, "DC 19" in screen] == [True, True]
    await gm("check group", skill="Wis save", dc=5)
    assert says("not-in-this-check") in (await stage.bob.tap_again("Roll", old_board)).refusal
    shows(await stage.bob("check roll", dice=10), "Wisdom save", "Success")
    shows(await stage.bob("check roll", dice=10), "Athletics", "Total 13 · **Failure**")
    stage.dice.next(10)
    shows(await stage.alice.tap_again("Roll", old_board), "Stealth", "Total 13 · **Success**")
    assert len((await stage.stored()).checks.open) == 1


async def test_more_checks_than_the_board_holds_are_behind_a_button(stage, gm):
    names = [f"Guard {letter}" for letter in "abcdefghijklmnopqrst"]
    for name in names:
        await gm("check group", skill="Stealth", who=f"{name} +2", dc=12)
    assert says("too-many") in (await gm("check group", skill="Stealth", who="Alice")).refusal
    await stage.alice.tap(label("button-all-checks", count=20))
    await stage.alice.tap("Stealth: Guard a")
    stage.dice.next(10)
    shows(await stage.alice.tap("Roll"), "**Guard a**", "Total 12 · **Success**")


async def test_a_test_can_be_rerolled_after_somebody_else_is_called(stage, gm):
    await gm("ledger set", hero_tokens=1)
    await gm("check test", characteristic="might", difficulty="medium", who="Alice +2")
    shows(await stage.alice("check roll", dice=5, bonus="+1"), "bonus +1 = 8")
    await gm("check group", skill="Stealth", who="Bob")
    stage.dice.next(7, 7)
    shows(await stage.alice("check reroll"), "bonus +1 = 17")


@pytest.mark.parametrize(("whose", "total"), [("Alice", 9), ("button-everybodys", 11)])
async def test_the_gm_is_asked_whose_bonus_it_is(stage, gm, whose, total):
    await gm("check group", skill="Stealth")
    asked = await gm.fill(label("button-check-detail"), bonus="+2", dice=10)
    assert says("whose-is-it") in asked.refusal
    shows(await gm.tap(label(whose) if "-" in whose else whose), f"Total {total}")


async def test_an_exception_lets_whoever_sat_out_into_the_open_check(stage, gm):
    await with_sheet(stage, proficient=[PICKS])
    await gm("check group", skill=PICKS, mode="half", dc=10)
    assert says("exemption-needed") in (await stage.bob.tap("Roll")).refusal
    await stage.bob.tap(label("button-check-ask"))
    shows(await gm.tap(label("button-check-allow")), says("let-in", name="Bob"))
    shows(await stage.bob("check roll", dice=12), "Total 11")
    assert not (await stage.stored()).checks.exemptions


async def test_an_all_check_with_somebody_untrained_is_one_tap_from_an_exception(stage, gm):
    assert says("group-untrained") in (await gm("check group", skill=PICKS, mode="all")).refusal
    shows(await gm.tap(label("button-check-allow")), says("tried-untrained", names="Alice, Bob"))


@pytest.mark.parametrize(("skill", "total"), [("Stealth", 15), ("Acrobatics", 6), ("Dex save", 8)])
async def test_reliable_talent_counts_only_in_a_proficient_check(stage, gm, skill, total):
    await with_sheet(stage, proficient=["Stealth", "Dexterity save"], features=["Reliable Talent"])
    shows(await stage.alice("check solo", skill=skill, dice=3), f"Total {total}")


@pytest.mark.parametrize(
    ("skill", "faces", "total"), [("Stealth", [1, 1], 4), ("Dex save dis", [1, 9, 15], 12)]
)
async def test_halfling_lucky_rerolls_a_one_once(stage, gm, skill, faces, total):
    await with_sheet(stage, features=["Halfling Lucky"])
    stage.dice.next(*faces)
    shows(await stage.alice("check solo", skill=skill), says("d20-lucky"), f"Total {total}")
    assert not stage.dice.faces


@pytest.mark.parametrize(("mode", "total"), [("any", 15), ("all", 2)])
async def test_the_one_roll_has_the_features_of_whoever_s_modifier_is_used(stage, gm, mode, total):
    await with_sheet(stage, proficient=["Stealth"], features=["Reliable Talent"])
    await gm("check group", skill="Stealth", mode=mode)
    shows(await stage.alice("check roll", dice=3), f"Total {total}")


async def test_a_command_with_two_characters_is_one_tap_from_either(stage, gm):
    await stage.alice("party character", name="Wren", modifiers="Dex +5")
    asked = await stage.alice("check solo", skill="Stealth", dice=10)
    assert sorted(asked.posts[0].buttons) == ["Alice", "Wren"]
    shows(await stage.alice.tap("Wren"), "Total 15")
    await stage.alice("party away")
    shows(await stage.alice.tap("Wren"), says("went-away", name="Wren"))


async def test_a_check_called_secret_is_blind_and_an_own_one_is_not_rolled(stage, gm):
    await gm("check group", skill="secret perception dc 15", who="Alice")
    assert "Total" not in (await stage.alice("check roll", dice=14)).public
    assert says("own-roll-is-open") in (await stage.alice("roll", dice="stealth secret")).refusal


@pytest.mark.parametrize(("typed", "name"), [("Arcana 15", "Arcana"), ("sanity 15", "Sanity")])
async def test_a_bare_number_is_offered_as_the_dc_and_never_published(stage, gm, typed, name):
    await gm("check group", skill=typed, who="Alice")
    own = name == "Sanity"
    called = await gm.tap(label("button-own-skill", name=name) if own else "Arcana, DC 15")
    shows(called, name)
    assert ["DC 15" in called.private, "15" in called.public] == [True, False]


async def test_a_check_is_chosen_by_name_and_answered_by_roll(stage, gm):
    await gm("check group", skill="Dex save DC 10")
    await gm("check group", skill="Stealth", who="Alice, Bob, Zed +1")
    shows(await stage.bob("check roll", skill="dex save", dice=11), "Total 10 · **Success**")
    stage.dice.next(2, 2, 2)
    assert (await stage.alice("roll", dice="dex save", secret=True)).refusal
    shows(
        await stage.alice("roll", dice="dex save"),
        says("each-judged", passed="Bob", failed="Alice"),
    )
    await stage.alice("roll", dice="stealth")
    assert [one.term for one in (await stage.stored()).checks.open] == ["Stealth"]


async def test_initiative_ends_with_the_order(stage, gm):
    await gm("check group", skill="Initiative")
    await stage.alice("check roll", dice=2)
    shows(await stage.bob("check roll", dice=20), "Initiative: Bob 19 · Alice 5")


async def test_a_near_miss_of_any_name_is_one_tap_from_the_command(stage, gm):
    await gm("check group", skill="Stealth", who="Alise, Bob", dc=9)
    shows(await gm.tap("Alice"), says("check-who", names="Alice, Bob"))
    await gm("place set", name="The Crypt")
    await gm("place enter", name="the cript")
    shows(await gm.tap("The Crypt"), says("place-entered", name="The Crypt"))


async def test_a_corrected_tool_replaces_the_one_typed(stage, gm):
    await with_sheet(stage, proficient=[PICKS])
    await gm("task extended", name="Lock", actions=2, tool="отмычки", dc=15)
    await gm.tap(PICKS)
    shows(await stage.alice("task work", name="Lock", dice=10), "Total 15")


@pytest.mark.parametrize("dice", ["1d20+dex", "1d20+", "1d0", "1000d6", "6 4d6kh3"])
async def test_a_roll_that_cannot_be_read_is_refused(stage, dice):
    assert says("something-broke") not in (await stage.alice("roll", dice=dice)).refusal


async def test_another_bots_prefix_is_skipped(stage):
    stage.dice.next(7)
    shows(await stage.alice("roll", dice="!r 1d20+2"), "= 9")


async def test_a_list_of_names_may_end_with_and(stage, gm):
    for who in ("Alice and Bob", "Alice, and Bob", "Alice и Bob"):
        shows(
            await gm("check group", skill="Stealth", who=who), says("check-who", names="Alice, Bob")
        )
