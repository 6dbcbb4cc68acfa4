"""The rules that the games share work alike in each of them."""

import pytest

from tests.play import desert
from tests.play.stage import shows
from tests.wording import A_BANE, AN_EDGE, label, says

BANE, EDGE, STORY = (label(f"side-effect-{one}") for one in ("bane", "edge", "story"))


async def in_a_montage(stage, hero, difficulty, dice):
    if not (await stage.stored()).montage:
        await stage.gm("montage start", success_limit=9, failure_limit=9)
    await stage.gm("montage limits", test_difficulty=difficulty)
    return await hero("montage test", characteristic="might", dice=dice)


async def in_a_check(stage, hero, difficulty, dice):
    await stage.gm("check test", characteristic="might", difficulty=difficulty, who=f"<@{hero.id}>")
    return await hero("check roll", dice=dice)


async def swap(stage, effect):
    """By the buttons under the latest result."""
    opener = label("button-check-swap")
    result = next(
        one
        for one in reversed(stage.gm.sees())
        if not one.private and {opener, effect} & {*one.buttons}
    )
    if opener in result.buttons:
        (result,) = (await stage.gm.tap(opener, result)).posts
    return await stage.gm.tap(effect, result)


either_game = pytest.mark.parametrize("test", [in_a_montage, in_a_check])


@pytest.fixture
async def heroes(stage):
    await desert.seat_heroes(stage)
    await stage.gm("ledger set", hero_tokens=3)
    return stage.players


@pytest.mark.parametrize(
    ("first", "then"),
    [(in_a_montage, in_a_check), (in_a_check, in_a_montage), (in_a_check, in_a_check)],
)
async def test_a_swapped_bane_waits_for_that_heros_next_roll_in_any_game(
    stage, heroes, first, then
):
    alice, bob, *_ = heroes
    await first(stage, alice, "hard", 2)
    shows(await swap(stage, BANE), "Malice 0")
    assert says("carried-bane") not in (await then(stage, bob, "easy", 12)).public
    shows(await then(stage, alice, "easy", 12), says("carried-bane", given=A_BANE), "−2 = 12")
    assert says("carried-bane") not in (await in_a_check(stage, alice, "easy", 12)).public


@either_game
async def test_a_swapped_edge_goes_to_whoever_rolls_next(stage, heroes, test):
    await test(stage, heroes[0], "easy", 20)
    shows(await swap(stage, EDGE), "Hero tokens 3")
    await stage.gm("check test", characteristic="might", difficulty="easy")
    shows(await stage.gm("check show"), says("next-has", given=AN_EDGE))
    shows(await heroes[1]("check roll", dice=10), says("carried-edge", giver="Urdonkara"))
    await heroes[2]("check roll", dice=10)
    rolls = [one.roll for one in (await stage.stored()).checks.latest.entrants[1:3]]
    assert [one.edges for one in rolls] == [1, 0]


@either_game
@pytest.mark.parametrize(("again", "banes"), [((1, 2), 1), ((9, 9), 0)])
async def test_a_swap_lasts_through_a_reroll_while_a_consequence_is_due(
    stage, heroes, test, again, banes
):
    (rolled,) = (one for one in (await test(stage, heroes[0], "hard", 2)).posts if not one.private)
    await swap(stage, BANE)
    stage.dice.next(*again)
    shows(await heroes[0].tap_again(label("button-reroll"), rolled), "Hero tokens 2 · Malice 0")
    assert len((await stage.stored()).carries) == banes
    refused = await heroes[0].tap_again(label("button-reroll"), rolled)
    assert says("already-rerolled") in refused.refusal


@either_game
async def test_a_swap_can_be_taken_back_with_its_bane(stage, heroes, test):
    await test(stage, heroes[0], "hard", 2)
    await swap(stage, BANE)
    shows(await swap(stage, "2 Malice"), "Malice 2")
    assert not (await stage.stored()).carries


async def test_a_collective_bane_falls_on_every_hero(stage, heroes):
    await stage.gm("check test", characteristic="might", difficulty="hard", who="Jorn, Val")
    for hero in heroes[1::2]:
        await hero("check roll", dice=2)
    await stage.gm("check swap", effect="bane")
    assert [one.to.name for one in (await stage.stored()).carries] == ["Jorn", "Val"]
    assert says("effect-does-not-fit") in (await stage.gm("check swap", effect="edge")).refusal


async def alone(stage):
    return await stage.alice("check solo", skill="Thieves' tools", dice=10, bonus="+1")


async def on_a_task(stage):
    await stage.gm("task extended", name="Lock", actions=3, skill="Thieves' tools", dc=5)
    return await stage.alice("task work", name="Lock", dice=10, bonus="+1")


@pytest.mark.parametrize("attempt", [alone, on_a_task])
async def test_one_exception_is_asked_for_granted_and_spent_alike(stage, attempt):
    await stage.gm("table gm")
    await stage.alice("party character", modifiers="Dex +2")
    assert says("exemption-needed") in (await attempt(stage)).refusal
    await stage.alice.tap(label("button-check-ask"))
    await stage.gm.tap(label("button-check-allow"))
    shows(await attempt(stage), says("tried-untrained"), "Total 13")
    assert says("exemption-needed") in (await alone(stage)).refusal


async def test_an_exception_for_a_task_lasts_until_it_is_done(stage):
    await stage.alice("party character", modifiers="Dex +2")
    await stage.gm("check allow", character="Alice")
    await on_a_task(stage)
    await stage.gm("time advance")
    shows(await on_a_task(stage), "Total 13")


async def test_an_exception_is_not_spent_by_a_check_that_nobody_rolls(stage):
    await stage.alice("party character", modifiers="Dex +2")
    await stage.gm("check allow", character="Alice")
    await stage.gm("check group", skill="Thieves' tools", mode="half")
    await stage.gm("check close")
    shows(await alone(stage), "Total 13")


async def test_a_group_check_takes_the_sheet_as_it_is_at_the_roll(stage):
    await stage.alice("party character", modifiers="Stealth +2")
    await stage.gm("check group", skill="Stealth", mode="half")
    await stage.alice("party character", modifiers="Stealth +5")
    shows(await stage.alice("check roll", dice=10), "Total 15")


BOARDS = {
    "Test": ("montage start", {}),
    "Pass": ("montage start", {}),
    "My task": ("time show", {}),
    "Wait": ("time show", {}),
    "Roll": ("check group", {"skill": "Stealth", "mode": "half"}),
}


@pytest.mark.parametrize("button", BOARDS)
async def test_every_game_asks_alike_which_of_two_characters_is_meant(stage, button):
    for name in ("Ash", "Birch", "Cedar"):
        await stage.alice("party character", name=name, modifiers="Dex +1")
    await stage.bob("party join")
    await stage.alice("party away", name="Birch")
    command, options = BOARDS[button]
    await stage.gm(command, **options)
    asked = await stage.alice.tap(button)
    assert says("pick-character") in asked.refusal
    assert sorted(asked.posts[0].buttons) == ["Ash", "Cedar"]
    stage.dice.free(0)
    answer = await stage.alice.tap("Cedar")
    assert "Cedar" in (answer.form["title"] if answer.form else answer.public)


@pytest.mark.parametrize("button", ["Pass", "Wait", "Roll"])
async def test_a_second_tap_never_acts_for_somebody_else(stage, button):
    await stage.gm("party character", modifiers="Dex +1")
    await stage.bob("party character", modifiers="Dex +1")
    command, options = BOARDS[button]
    board = next(one for one in (await stage.gm(command, **options)).posts if not one.private)
    stage.dice.free(0)
    shows(await stage.gm.tap(button, board), "Gwen")
    before = await stage.stored()
    assert (await stage.gm.tap_again(button, board)).refusal
    assert await stage.stored() == before


async def test_team_leader_lends_exploration_skills_until_a_group_test_is_rolled(stage, heroes):
    alice, bob, *_ = heroes
    await alice("party hero", skills="Swim, Magic", features="Team Leader")
    called = await stage.gm("check test", characteristic="might", difficulty="easy")
    lead, (board,) = (
        label("button-check-lead", name="Urdonkara"),
        [p for p in called.posts if not p.private],
    )
    assert says("not-your-character") in (await bob.tap(lead)).refusal
    shows(await alice.tap(lead), says("check-lent", skills="Swim"))
    assert says("feature-not-now") in (await alice.tap_again(lead, board)).refusal
    assert says("skill-not-on-sheet") in (await bob("check roll", skill="Magic")).refusal
    shows(await bob.fill(label("button-check-skill"), skill="Swim", dice=10), "Swim +2")
    assert (await stage.stored()).ledger.hero_tokens == 2


@either_game
async def test_collected_malice_is_not_owed_again(stage, heroes, test):
    await test(stage, heroes[0], "hard", 2)
    await stage.gm("ledger collect")
    await swap(stage, BANE)
    shows(await swap(stage, "2 Malice"), "Malice 0")


@either_game
async def test_a_reward_does_not_pay_for_its_own_reroll(stage, heroes, test):
    await stage.gm("ledger set", hero_tokens=0)
    shows(await test(stage, heroes[0], "easy", 19), "Hero tokens 1")
    assert (await heroes[0].tap(label("button-reroll"))).refusal
    assert not stage.dice.rolled


async def test_a_bane_that_a_montage_has_used_is_not_swapped_back(stage, heroes):
    await in_a_check(stage, heroes[0], "hard", 2)
    await swap(stage, BANE)
    await in_a_montage(stage, heroes[0], "easy", 14)
    refused = await stage.gm("check swap", effect="standard")
    assert says("carry-already-used") in refused.refusal
