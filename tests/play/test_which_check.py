"""A roll, an answer or an exception reaches the check that it was meant for, and no other."""

import pytest

from bot.views.forms import MORE
from tests.play.stage import shows
from tests.play.test_checks import seat, seat_heroes
from tests.wording import label, says

PICKS = "Thieves' tools"


async def asked_for(stage, tool):
    await stage.bob("check ask", tool=tool)
    return await stage.gm.tap(label("button-check-allow"))


async def test_an_exception_for_tools_is_spent_on_nothing_else(stage):
    bob = stage.bob
    await seat(stage)
    shows(await asked_for(stage, PICKS), says("exemption-granted", name="Bob", term=PICKS))
    refused = await bob("check solo", skill="Arcana", trained=True, dice=10)
    assert says("exemption-needed", term="Arcana") in refused.refusal
    called = await stage.gm("check group", skill="Religion", tool="Crowbar", mode="each")
    assert says("group-untrained") in called.refusal
    await stage.gm("task extended", name="Door", actions=2, tool="Crowbar", skill="Str", dc=5)
    assert says("exemption-needed") in (await bob("task work", name="Door", dice=10)).refusal
    await bob.tap(label("button-check-ask"))
    shows(await stage.gm("check allow", character="Bob"), says("exemption-granted", term="Crowbar"))
    shows(await bob("check solo", skill=PICKS, dice=10), "Total 9")
    assert [one.term for one in (await stage.stored()).checks.exemptions] == ["Crowbar"]


async def test_an_exception_lets_nobody_into_a_check_that_needs_something_else(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="each", trained=True)
    assert says("let-in") not in (await asked_for(stage, PICKS)).public
    shows(await asked_for(stage, "Stealth"), says("let-in", name="Bob"))


async def test_the_gms_own_refusal_makes_an_exception_for_what_was_lacking(stage):
    await seat(stage)
    await stage.gm("check solo", skill=PICKS, character="Bob")
    shows(await stage.gm.tap(label("button-check-allow")), says("exemption-granted", term=PICKS))


@pytest.mark.parametrize("replaced", [False, True])
async def test_an_answer_rolls_the_check_that_was_asked_about(stage, replaced):
    await seat(stage)
    await stage.alice("party character", name="Wren", modifiers="Dex +1, Wis +4")
    await stage.gm("check group", skill="Dex save")
    (asked,) = (await stage.alice("check roll", dice=10)).posts
    await stage.gm("check group", skill="Wis save", **{} if replaced else {"who": "Wren"})
    answer = await stage.alice.tap("Wren", asked)
    if replaced:
        assert says("stale") in answer.refusal
    else:
        shows(answer, "Dexterity save: Total 11")


async def test_an_answer_rerolls_the_test_that_was_asked_about(stage):
    await seat_heroes(stage)
    await stage.gm("check test", characteristic="might", difficulty="medium")
    for player in stage.players[:2]:
        await player("check roll", dice=10)
    (asked,) = (await stage.gm("check reroll")).posts
    await stage.gm("check test", characteristic="reason", difficulty="medium", who="Bob")
    await stage.bob("check roll", dice=10)
    assert says("test-stands") in (await stage.gm.tap("Bob", asked)).refusal


async def test_a_typed_roll_with_two_checks_open_names_the_one_it_took_and_offers_the_other(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", who="Alice")
    await stage.gm("check group", skill="Dex save")
    rolled = await stage.alice("check roll", dice=10)
    assert says("another-check-waits", term="Dexterity save") in rolled.private
    stage.dice.next(10)
    shows(await stage.alice.tap("Roll", rolled.posts[-1]), "Stealth: Total 15")
    assert says("another-check-waits") not in (await stage.bob("check roll", dice=10)).private


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("attack 1d20+5", [9], "**14** · “attack”"),
        ("fireball 8d6", [2] * 8, "**16** · “fireball”"),
        ("Stealth 1d20+2", [9], "**11** · “Stealth”"),
        ("атака с преимуществом к20+5", [3, 9], "**14** · “атака”"),
        ("Stealth 1d4", [9, 2], "Total 16"),
        ("Stealth + 1d4 # slowly 2d6", [9, 2], "Total 16"),
    ],
)
async def test_words_before_dice_are_a_caption_unless_they_name_a_check_with_a_bonus(
    stage, dice, faces, shown
):
    await seat(stage)
    stage.dice.next(*faces)
    shows(await stage.alice("roll", dice=dice), shown)


@pytest.fixture
async def failed(stage):
    """The post of Bob's test."""
    await seat_heroes(stage)
    await stage.gm("check test", characteristic="might", difficulty="hard", who="Bob")
    return next(one for one in (await stage.bob("check roll", dice=2)).posts if not one.private)


async def test_a_test_is_rerolled_and_swapped_after_its_hero_is_called_again(stage, failed):
    await stage.gm("check test", characteristic="reason", difficulty="easy")
    shows(await stage.gm("check swap"), "Malice 0")
    stage.dice.next(8, 8)
    shows(await stage.bob("check reroll"), "Might +2 = 18")


async def test_a_test_stands_once_its_hero_has_rolled_in_a_later_one_and_says_so(stage, failed):
    await stage.gm("check test", characteristic="reason", difficulty="easy")
    await stage.bob("check roll", dice=12)
    for person, key in ((stage.bob, "button-reroll"), (stage.gm, "button-check-swap")):
        assert says("test-stands") in (await person.tap(label(key), failed)).refusal


async def test_during_a_montage_a_reroll_and_a_swap_lead_to_it(stage):
    await seat_heroes(stage)
    await stage.gm("montage start", test_difficulty="hard", success_limit=9, failure_limit=9)
    await stage.bob("montage test", characteristic="might", dice=2)
    refused = await stage.gm("check swap")
    assert says("swap-is-in-montage") in refused.refusal
    assert label("button-screen") in refused.posts[0].buttons
    assert says("reroll-is-in-montage") in (await stage.bob("check reroll")).refusal
    stage.dice.next(8, 8)
    shows(await stage.bob.tap(label("button-reroll-in-montage")), "= 18")


async def test_a_characteristic_by_name_answers_the_called_test_of_it(stage):
    await seat_heroes(stage)
    await stage.gm("check test", characteristic="might", difficulty="hard")
    stage.dice.next(*[4, 5] * 4)
    shows(await stage.bob("roll", dice="Reason"), "Tier 1")
    assert "Tier 1" in (await stage.bob("roll", dice="Might", secret=True)).refusal
    shows(await stage.bob("roll", dice="Might + Climb edge +1"), "= 16 · hard")
    shows(await stage.bob("roll", dice="Might"), "Tier 1")
    assert [bool(one.roll) for one in (await stage.stored()).checks.latest.entrants] == [
        False,
        True,
    ]


@pytest.mark.parametrize(("command", "option"), [("roll", "dice"), ("check solo", "skill")])
async def test_a_roll_that_does_not_answer_the_called_check_says_so(stage, command, option):
    await seat(stage)
    await stage.gm("check group", skill="Stealth")
    stage.dice.next(10)
    shows(await stage.alice(command, **{option: "Stealth"}), says("rolled-apart", term="Stealth"))


async def test_where_nobody_passes_each_is_named_once(stage):
    await seat(stage)
    await stage.gm("check group", skill="Dex save", dc=20, who="Alice, Bob")
    await stage.alice("check roll", dice=2)
    told = (await stage.bob("check roll", dice=2)).public
    assert told.splitlines()[0] == "🏁 **Dexterity save**. Failed: Alice, Bob."


async def call_by_form(stage, kind, **typed):
    await stage.gm("screen")
    await stage.gm.tap(label("board-check"))
    return await stage.gm.fill(label(f"check-kind-{kind}"), **typed)


@pytest.mark.parametrize("typed", ["13", "DC 13", "dc13", "Сл 13", "КС: 13"])
async def test_a_forms_dc_may_be_written_with_its_name(stage, typed):
    await seat(stage)
    assert "DC 13" in (await call_by_form(stage, "skill", skill="Stealth", dc=typed)).private


async def test_a_slip_on_the_first_page_is_refused_before_the_second(stage):
    await seat(stage)
    more = label("button-more")
    refused = await call_by_form(stage, "skill", skill="Stealth", dc="hard", ticks=more)
    assert says("not-a-number", typed="hard") in refused.refusal


async def test_a_passive_check_takes_the_modifiers_of_those_with_no_sheet(stage):
    await stage.gm("table gm")
    for player in (stage.alice, stage.bob):
        await player("party join")
    await call_by_form(stage, "passive", skill="Perception", dc=12, **{MORE: True})
    scores = await stage.gm.fill(label("button-more"), modifiers="13, 9")
    assert says("modifier-wanted", typed="13") in scores.refusal
    seen = (await stage.gm.fill(label("button-more"), modifiers="+3, -1")).private
    assert ("✅ Alice: 13" in seen, "❌ Bob: 9" in seen) == (True, True)


async def test_whoever_goes_away_before_rolling_is_named(stage):
    await seat(stage)
    await stage.gm("check group", skill="Dex save", who="Alice, Bob", dc=10)
    await stage.alice("check roll", dice=15)
    shows(await stage.bob("party away"), says("left-out", names="Bob"))


async def test_the_end_of_one_check_does_not_ping_again_for_another(stage):
    await seat(stage)
    await stage.gm("table settings", pings=True)
    shows(await stage.gm("check group", skill="Stealth", who="Bob"), says("awaited.check"))
    await stage.gm("check group", skill="Stealth", who="Alice")
    assert says("awaited.check") not in (await stage.alice("check roll", dice=9)).public


async def test_a_declined_first_name_is_offered_as_the_character(stage):
    await stage.gm("table gm")
    await stage.alice("party character", name="Алёна Тень", modifiers="Dex 14")
    asked = await stage.gm("check group", skill="Dex save", bonuses="Алене +1d4")
    assert "Алёна Тень" in asked.posts[0].buttons


async def test_the_roll_form_says_what_the_gm_has_given_already(stage):
    await seat(stage)
    terms = {"who": "Bob", "advantage": "Bob", "bonuses": "Bob +1d4 (guidance)"}
    await stage.gm("check group", skill="Dex save", **terms)
    opened = await stage.bob.tap(label("button-check-detail"))
    helps = [one.get("description") for one in opened.form["components"]]
    for given in (label("d20-advantage").lower(), "+1d4"):
        assert label("form-field.counted", given=given) in helps
