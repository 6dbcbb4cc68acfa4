"""`/roll`: dice, names from a sheet, a hero's own tests, and secret rolls."""

import pytest

from tests.play.stage import shows
from tests.wording import A_BANE, label, says

REROLL = label("button-reroll")


@pytest.fixture
async def rogue(stage):
    await stage.gm("table gm")
    await stage.alice("party character", modifiers="Str -1, Dex +3, Int +1, Stealth +5")
    return stage.alice


@pytest.fixture
async def hero(stage):
    await stage.gm("ledger set", hero_tokens=2)
    await stage.bob("party hero", might=2, reason=1, skills="Climb, History, Dragon Bane")
    return stage.bob


async def with_a_bane(stage, hero):
    await stage.gm("check test", characteristic="might", difficulty="hard", who="Bob")
    await hero("check roll", dice=2)
    await stage.gm("check swap", effect="bane")


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("1d20+5 sneaking *past*", [9], "**14** · “sneaking \\*past\\*”\n-# 1d20 (9) +5 = 14"),
        ("2d6+3 [Fire]", [1, 2], r"2d6 (1, 2) +3 \[Fire\] = 6"),
        ("d20+5 adv", [4, 9], "2d20kh1 (~~4~~, 9) +5 = 14 · " + says("d20-advantage")),
        ("(1d8+2)*2", [5], "(1d8 (5) +2) ×2 = 14"),
        ("2d6r1", [1, 4, 1, 3], "2d6rr1 (~~1 1~~ 3, 4) = 7"),
        ("d6! + d6mi2", [6, 2, 1], "1d6e6 (6!, 2) +1d6mi2 (1→2) = 10"),
        ("2x 2d6dl1", [1, 2, 6, 3], "**2**, **6**\n-# 2d6dl1 (~~1~~, 2) = 2\n-# 2d6dl1 (6, ~~3~~)"),
        ("2d10+2", [4, 5], "2d10 (4, 5) +2 = 11"),
    ],
)
async def test_dice_show_their_working_and_leave_the_table_alone(stage, dice, faces, shown):
    await stage.gm("time advance")
    before = await stage.stored()
    stage.dice.next(*faces)
    shows(await stage.alice("roll", dice=dice), shown)
    assert await stage.stored() == before
    assert shown in (await stage.alice("table log")).private
    assert "🎲" not in (await stage.gm("table undo")).public


async def test_the_largest_roll_is_shown_whole_in_two_messages(stage):
    stage.dice.next(*[1000] * 300)
    answer = await stage.alice("roll", dice="20x 15d1000ma999kl1" + "+10000" * 13)
    assert len(answer.posts) <= 2
    assert answer.public.count("1000→999") == 300


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("Stealth", [9], 14),
        ("Dex save adv", [4, 9], 12),
        ("Скрытность +1d4", [9, 2], 16),
        ("Сила", [9], 8),
        ("History # the old king", [9], 10),
    ],
)
async def test_a_name_rolls_that_check_from_the_sheet(stage, rogue, dice, faces, total):
    stage.dice.next(*faces)
    shows(await rogue("roll", dice=dice), f"Total {total}", dice.partition("# ")[2])


@pytest.mark.parametrize("secret", [False, True])
async def test_a_name_that_is_not_understood_is_a_question(stage, rogue, secret):
    asked = await rogue("roll", dice="Search adv # the desk", secret=secret)
    assert says("unknown-check") in asked.refusal
    assert not stage.dice.rolled
    stage.dice.next(4, 9)
    answer = await rogue.tap("Investigation")
    assert bool(answer.public) != secret
    for phrase in ("Total 10", "the desk"):
        assert phrase in (answer.private if secret else answer.public)
    again = await rogue.tap_again("Investigation", asked.posts[0])
    assert says("offer-gone") in again.refusal


@pytest.mark.parametrize(
    ("dice", "number", "faces", "totals"),
    [
        ("Stealth +5", "+5", [9], ["Total 14", "Total 19"]),
        ("Might +2 edge", "+2", [4, 5], ["= 13", "= 15"]),
        ("Might +2, Climb +2", "+4", [4, 5], ["= 13", "= 17"]),
    ],
)
async def test_a_number_that_may_be_the_modifier_is_asked_about(
    stage, hero, dice, number, faces, totals
):
    await hero("party character", modifiers="Stealth +5")
    for meant, total in zip(("modifier", "bonus"), totals, strict=True):
        (asked,) = (await hero("roll", dice=dice)).posts
        stage.dice.next(*faces)
        shows(await hero.tap(label(f"button-as-{meant}", name=number), asked), total)


async def test_with_no_sheet_a_name_needs_its_number(stage):
    for name in ("Stealth", "Might"):
        assert says("not-on-a-sheet") in (await stage.alice("roll", dice=name)).refusal
    stage.dice.next(9, 9, 9)
    assert "Total 13" in (await stage.alice("roll", dice="Stealth +4", secret=True)).private
    assert not (await stage.stored()).party
    shows(await stage.alice("roll", dice="Stealth +5"), "Total 14")
    shows(await stage.alice("roll", dice="Stealth"), "Total 14")
    stage.dice.next(4, 5, 4, 5)
    assert says("which-rules") in (await stage.bob("roll", dice="Сила +3")).refusal
    shows(await stage.bob.tap("Draw Steel"), "Might +3 = 12")
    shows(await stage.bob("roll", dice="Сила + Лазание"), "Might +3, Climb +2 = 14")


@pytest.mark.parametrize(
    ("dice", "working", "tier"),
    [
        ("Might + Climb edge", "Might +2, Climb +2, an edge +2 = 15", 2),
        ("Сила, лазание с помехой", "Might +2, Climb +2, a bane −2 = 11", 1),
        ("history reason double edge -1", "History +2, bonus −1, 2 edges (a tier up) = 11", 2),
        ("Might + Dragon Bane hard", "Might +2, Dragon Bane +2 = 13", 2),
        ("2d10+2 bane", "4 + 5, +2, a bane −2 = 9", 1),
    ],
)
async def test_a_heros_own_test_gives_its_tier_and_moves_no_ledger(
    stage, hero, dice, working, tier
):
    before = await stage.stored()
    stage.dice.next(4, 5)
    outcomes = {
        1: "Easy: success with a consequence\nMedium: failure\nHard: failure with a consequence",
        2: "Easy: success\nMedium: success with a consequence\nHard: failure",
    }
    shows(await hero("roll", dice=dice), working, f"Tier {tier}", outcomes[tier])
    after = await stage.stored()
    assert (after.ledger, after.party) == (before.ledger, before.party)


async def test_a_natural_19_is_a_reward_at_every_difficulty(stage, hero):
    stage.dice.next(9, 10)
    told = (await hero("roll", dice="2d10-5 double bane")).public
    assert told.count(says("result-success-with-reward")) == 3
    assert (await stage.stored()).ledger.hero_tokens == 2


@pytest.mark.parametrize(
    ("dice", "question", "taps", "working"),
    [
        ("History bane", "which-characteristic", ["Reason"], "Reason +1, History +2, a bane"),
        ("Mihgt Climb +1", "unknown-test", ["Might"], "Might +2, Climb +2, bonus +1"),
        ("mihgt clim", "unknown-test", ["Might", "Climb"], "Might +2, Climb +2 ="),
        ("histry reasn bane", "unknown-test", ["History", "Reason"], "History +2, a bane"),
        ("Mihgt Climb History", "unknown-test", ["Might", "Climb"], "Might +2, Climb +2 ="),
        ("Clim", "unknown-test", ["Climb", "Might"], "Might +2, Climb +2 ="),
        ("Stealth", "unknown-test", ["Agility"], "Agility +0 ="),
        ("Might 2", "unknown-test", ["Might"], "Might +2 ="),
        ("Might Reason", "which-characteristic", ["Reason"], "Reason +1 ="),
        ("Might Climb History", "which-skill", ["Climb"], "Might +2, Climb +2 ="),
    ],
)
async def test_a_test_that_is_left_open_is_a_question(stage, hero, dice, question, taps, working):
    assert says(question) in (await hero("roll", dice=dice)).refusal
    stage.dice.next(4, 5)
    shows([await hero.tap(one) for one in taps][-1], working)


async def test_a_skill_must_be_on_the_sheet(stage, hero):
    assert says("skill-not-on-sheet") in (await hero("roll", dice="Might + Swim")).refusal


async def test_a_word_of_both_games_goes_by_the_sheet_or_is_asked_about(stage, hero):
    stage.dice.next(4, 5, 9, 9, 4, 5)
    shows(await hero("roll", dice="Сила"), "Might +2 = 11")
    await hero("party character", modifiers="Str +4")
    assert says("which-rules") in (await hero("roll", dice="Сила")).refusal
    shows(await hero.tap("5e"), "Total 13")
    shows(await hero("roll", dice="Athletics"), "Total 13")
    shows(await hero("roll", dice="Might"), "Might +2 = 11")


async def test_of_two_characters_the_one_who_has_the_name_rolls_or_the_member_is_asked(stage, hero):
    await hero("party character", name="Wren", modifiers="Str +4")
    stage.dice.next(9, 9, 4, 5)
    shows(await hero("roll", dice="Athletics"), "Wren", "Total 13")
    assert says("who-rolls") in (await hero("roll", dice="Сила")).refusal
    shows(await hero.tap("Wren"), "Total 13")
    assert says("who-rolls") in (await stage.gm("roll", dice="Might")).refusal
    shows(await stage.gm.tap("Bob"), "Bob", "Might +2 = 11")


@pytest.mark.parametrize("dice", ["Might edge", "2d10+2 edge"])
async def test_an_own_test_takes_up_a_carried_bane_once(stage, hero, dice):
    await with_a_bane(stage, hero)
    stage.dice.next(*[4, 5] * 4)
    shows(await hero("roll", dice="2d10+2"), "= 11")
    shows(await hero("roll", dice=dice), says("carried-bane", given=A_BANE), "= 11")
    await stage.gm("table undo")
    shows(await hero("roll", dice=dice), "= 11")
    shows(await hero("roll", dice=dice), "= 13")


async def test_a_bane_that_an_own_test_used_cannot_be_swapped_back(stage, hero):
    await with_a_bane(stage, hero)
    stage.dice.next(4, 5)
    await hero("roll", dice="Might")
    assert says("carry-already-used") in (await stage.gm("check swap", effect="standard")).refusal


async def test_a_roll_for_a_monster_leaves_the_next_heros_edge(stage, hero):
    await stage.gm("check test", characteristic="might", difficulty="easy")
    await hero("check roll", dice=19)
    await stage.gm("check swap", effect="edge")
    stage.dice.next(4, 5, 4, 5)
    shows(await stage.gm("roll", dice="2d10 bane"), "= 7")
    shows(await hero("roll", dice="Might"), "= 13")


async def test_a_token_rerolls_a_heros_latest_own_test_once(stage, hero):
    stage.dice.next(1, 1, 1, 2, 8, 8)
    (earlier,) = (await hero("roll", dice="Might")).posts
    (latest,) = (await hero("roll", dice="Might + Climb")).posts
    await stage.restart()
    assert says("own-test-stands") in (await hero.tap(REROLL, earlier)).refusal
    assert says("not-your-character") in (await stage.alice.tap(REROLL, latest)).refusal
    again = await hero.tap(REROLL, latest)
    shows(again, "Tier 3", "= 20", says("deed-rerolled", total=7), "Hero tokens 1")
    assert not again.posts[0].buttons
    assert says("own-test-stands") in (await hero.tap(REROLL, latest)).refusal
    assert (await stage.stored()).ledger.hero_tokens == 1


async def test_a_reroll_needs_a_token(stage, hero):
    await stage.gm("ledger set", hero_tokens=0)
    stage.dice.next(1, 1)
    await hero("roll", dice="Might")
    assert says("no-hero-tokens") in (await hero.tap(REROLL)).refusal


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("d20+5 # hush", [9], "**14** · “hush”"),
        ("Stealth", [9], "Total 14"),
        ("passive Stealth", [], "15"),
        ("Might + Climb", [4, 5], "= 13"),
        ("2d10+2 edge", [4, 5], "= 13"),
    ],
)
async def test_a_secret_roll_is_seen_by_the_roller_and_in_the_gms_log_only(
    stage, hero, dice, faces, shown
):
    await hero("party character", modifiers="Stealth +5")
    await with_a_bane(stage, hero)
    other = stage.alice
    log = (await other("table log")).private
    table, seen = await stage.stored(), other.view()
    stage.dice.next(*faces)
    (answer,) = (await hero("roll", dice=dice, secret=True)).posts
    assert (answer.private, answer.buttons) == (True, {})
    assert shown in answer.text
    assert (await stage.stored(), other.view()) == (table, seen)
    assert (await other("table log")).private == log
    assert shown in (await stage.gm("table log")).private.partition("🔒")[2]
    assert says("hero-test-swapped") in (await stage.gm("table undo")).public


async def test_a_gms_secret_roll_is_shown_to_them_once(stage, rogue):
    stage.dice.next(17)
    assert (await stage.gm("roll", dice="d20", secret=True)).refusal.count("= 17") == 1


async def test_a_secret_roll_neither_uses_nor_spends_an_exception(stage, rogue):
    await stage.gm("check allow", character="Alice")
    refused = await rogue("roll", dice="Thieves' tools", secret=True)
    assert says("untrained-in-secret") in refused.refusal
    stage.dice.next(9)
    shows(await rogue("roll", dice="Thieves' tools"), "Total 12")


async def test_forget_me_takes_secret_rolls_and_own_tests(stage, hero):
    stage.dice.free(1)
    await hero("roll", dice="d20 my words", secret=True)
    await hero("roll", dice="Might")
    await stage.gm("roll", dice="Might", secret=True)
    await stage.gm.tap("Bob")
    await hero("table forget-me")
    await hero.tap(label("button-forget-me"))
    kept = f"{(await stage.gm('table log')).private}{await stage.stored()}"
    for trace in ("Bob", "my words", str(hero.id)):
        assert trace not in kept


async def test_suggestions_come_from_the_rollers_sheet_and_never_replace_dice(stage, rogue, hero):
    assert await rogue.suggestions("roll", "dice", "stea") == ["Stealth"]
    assert await rogue.suggestions("roll", "dice", "скр") == ["Скрытность"]
    assert "Dexterity save" in await rogue.suggestions("roll", "dice", "dex")
    assert await hero.suggestions("roll", "dice", "might + c") == ["Might + Climb"]
    for typed in ("d20+5", "Stealth adv", "Climb"):
        assert await rogue.suggestions("roll", "dice", typed) == [typed]
    stage.dice.free(1)
    for person in (hero, stage.carol):
        for offered in (await person.suggestions("roll", "dice"))[:9]:
            shows(await person("roll", dice=offered), "🎲")
