"""Checks through Discord, by command and by button."""

import pytest

from bot.views.checks.screen import TAB
from bot.views.wording import Say
from tests.imports.files import as_json, dnd_beyond
from tests.play.stage import shows
from tests.wording import label, russian, says


async def seat(stage):
    sheets = [
        ("Stealth +5, Perception +1, Dex +3", "Stealth, thieves' tools"),
        ("Stealth -1, Perception +4, Dex -1", "Religion"),
        ("Stealth +2, Perception +2, Dex +2", "none"),
    ]
    await stage.gm("table gm")
    for player, (modifiers, proficient) in zip(stage.players, sheets, strict=False):
        await player("party character", modifiers=modifiers, proficient=proficient)


async def test_an_all_check_says_why_and_is_one_tap(stage):
    await seat(stage)
    called = await stage.gm("check group", skill="stealth", mode="all", dc=13, disadvantage="Bob")
    lowest = says("check-leader-all", name="Bob", term="Stealth", modifier="−1")
    hindered = says("check-has-disadvantage", names="Bob", count=1)
    why = says("check-rule-all") + " " + lowest + "; " + hindered
    assert called.result.ephemeral
    assert "DC 13" in called.private
    shows(called, why)
    assert "13" not in called.public
    stage.dice.next(18, 15)
    rolled = await stage.alice.tap("Roll")
    shows(rolled, why, "Total 14 · **Success**\n-# 🎲 ~~18~~ 15 with disadvantage, Stealth −1")
    assert "Failure" not in rolled.public


async def seat_heroes(stage):
    await stage.gm("ledger set", hero_tokens=1)
    for player in (stage.alice, stage.bob):
        await player("party hero", might=2, skills="Climb, Lift")


@pytest.mark.parametrize(
    ("mode", "total", "verdict"), [("any", 15, "Success"), ("all", 9, "Failure")]
)
async def test_the_one_roll_by_command(stage, mode, total, verdict):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode=mode, dc=12)
    stage.dice.next(10)
    shows(await stage.carol("check roll"), f"Total {total} · **{verdict}**")
    shows(await stage.dave("check show"), f"Total {total}")


async def test_two_taps_count_once_and_a_button_outlives_a_restart(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="any")
    board = stage.alice.sees()[-1]
    await stage.restart()
    stage.dice.next(10)
    shows(await stage.alice.tap("Roll", board), "Total 15")
    assert says("check-is-over") in (await stage.alice.tap_again("Roll", board)).refusal
    await stage.gm("check group", skill="Perception", mode="any")
    assert says("stale") in (await stage.alice.tap_again("Roll", board)).refusal
    assert stage.dice.rolled == [20]


async def test_in_half_one_players_roll_spoils_no_others_tap(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="half", dc=10)
    board = stage.alice.sees()[-1]
    stage.dice.next(5, 5, 8)
    shows(await stage.alice.tap("Roll", board), "Total 10 · **Success**", "Bob −1 · Carol +2")
    assert says("rolled-already") in (await stage.alice.tap_again("Roll", board)).refusal
    assert says("not-in-this-check") in (await stage.dave.tap_again("Roll", board)).refusal
    shows(await stage.bob.tap_again("Roll", board), "Total 4 · **Failure**")
    answer = await stage.carol.tap_again("Roll", board)
    shows(answer, says("check-tally", successes=2, rolls=3) + " · **Success**")


async def test_the_gm_rolls_for_an_absent_player_or_closes_without_them(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="half", dc=10)
    stage.dice.next(2, 2)
    await stage.gm("check roll", character="Alice")
    assert list((await stage.gm.tap("Roll")).posts[0].buttons) == ["Carol", "Bob"]
    shows(await stage.gm.tap("Bob"), "Total 1")
    answer = await stage.gm.tap(label("button-check-close"))
    shows(
        answer,
        says("check-closed-without", names="Carol"),
        says("check-tally", successes=0, rolls=2) + " · **Failure**",
    )
    await stage.gm("table undo")
    shows(await stage.gm("check close"), says("check-closed-without", names="Carol"))


async def test_undo_reopens_the_check_for_its_button(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="any", dc=10)
    stage.dice.next(1, 19)
    await stage.alice.tap("Roll")
    answer = await stage.gm("table undo")
    shows(answer, says("undone"), says("check-who", names="Alice, Bob, Carol"))
    shows(await stage.bob.tap("Roll"), "Total 24")


async def test_with_no_sheets_any_member_rolls_and_a_second_tap_rolls_for_nobody_else(stage):
    await stage.gm("check group", skill="Stealth", mode="half", dc=10, who="Alice +5, Zed -1")
    stage.dice.next(10, 10)
    shows(await stage.alice.tap("Roll"), "Total 15")
    assert says("pick-character") in (await stage.alice.tap("Roll")).refusal
    await stage.dave.tap("Roll")
    shows(await stage.dave.tap("Zed"), "Total 9", says("check-tally", successes=1, rolls=2))


async def test_an_unknown_modifier_is_asked_for_in_a_form_once(stage):
    await stage.alice("party join")
    stage.dice.next(10, 11)
    await stage.gm("check group", skill="Athletics", mode="any")
    shows(await stage.alice.fill("Roll", modifier="−1"), "Total 9")
    await stage.gm("check group", skill="Athletics", mode="any")
    shows(await stage.alice.tap("Roll"), "Total 10")


async def test_a_form_adds_advantage_a_bonus_and_a_real_die(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="any")
    stage.dice.next(3)
    rolled = await stage.bob.fill(
        label("button-check-detail"), edge=label("form-field.advantage"), bonus="1к4", dice=12
    )
    shows(rolled, says("check-has-advantage", names="Bob", count=1), says("typed-dice", dice=12))
    shows(rolled, "Bob's +1d4 (3)", "Total 20")


async def test_a_gm_calls_every_kind_of_check_from_the_screen(stage):
    gm = stage.gm
    await seat(stage)
    await gm("screen")
    await gm.tap(label("board-check"))
    called = await gm.fill(
        label("check-kind-skill"), skill="Stealth", mode=label("button-mode-all"), dc=17
    )
    assert "DC 17" in called.private
    shows(called, says("check-rule-all"))
    passive = await gm.fill(label("check-kind-passive"), skill="Religion", trained=True)
    assert "✅ Bob: " + says("passive-trained") in passive.refusal
    answer = await gm.tap(label("button-check-tell"))
    shows(answer, says("passive-told", names="Bob", names_count=1))
    test = await gm.fill(
        label("check-kind-test"), characteristic="Might", difficulty="Hard", who="Bob"
    )
    assert "hard" in test.private
    assert "hard" not in test.public


async def test_a_blind_roll_reaches_the_gm_through_the_screen_and_the_log_alone(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="any", dc=10, blind=True)
    stage.dice.next(12)
    shows(await stage.alice.tap("Roll"), says("check-rolled-blind"))
    await stage.alice("table log")
    assert not any(word in "".join(stage.alice.view()) for word in ("Total", "Success"))
    for command in ("screen", "table log"):
        assert "Total 17 · **Success**" in (await stage.gm(command)).private


async def test_a_die_typed_for_a_blind_check_is_answered_privately(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="any", blind=True)
    rolled = await stage.gm("check roll", dice=12)
    assert rolled.result.ephemeral
    assert "Total 17" in rolled.private
    assert "12" not in rolled.public


async def test_a_solo_check_shows_its_help_and_its_tools(stage):
    await seat(stage)
    stage.dice.next(15, 6)
    rolled = await stage.alice(
        "check solo", skill="Dex", tool="thieves’ tools", improvised=True, helpers="Bob, Carol"
    )
    shows(rolled, says("check-improvised") + " · " + says("check-helped", names="Bob, Carol"))
    shows(rolled, "Dexterity +5, help +5", "Total 16")


async def test_a_refusal_for_lack_of_tools_offers_the_gm_an_exception(stage):
    await seat(stage)
    refused = await stage.bob("check solo", skill="Thieves' tools")
    assert says("exemption-needed") in refused.refusal
    answer = await stage.bob.tap(label("button-check-ask"))
    shows(answer, says("exemption-asked", name="Bob", term="Thieves' tools"))
    assert says("gm-only") in (await stage.bob.tap(label("button-check-allow"))).refusal
    shows(await stage.gm.tap(label("button-check-allow")), says("exemption-granted", name="Bob"))
    stage.dice.next(10)
    shows(await stage.bob("check solo", skill="Thieves' tools"), says("tried-untrained"), "Total 9")
    assert says("exemption-answered") in (await stage.gm.tap(label("button-check-allow"))).refusal


async def test_an_exception_is_asked_for_and_made_by_command(stage):
    await seat(stage)
    shows(await stage.bob("check ask"), says("exemption-asked", name="Bob"))
    shows(await stage.gm("check allow", character="bob"), says("exemption-granted", name="Bob"))


async def test_a_passive_check_is_private_until_the_names_alone_are_told(stage):
    await seat(stage)
    checked = await stage.gm("check passive", skill="Perception", dc=14, advantage="Carol")
    assert "❌ Alice: 11\n✅ Bob: 14\n✅ Carol: 17 with advantage" in checked.refusal
    told = (await stage.gm("check tell")).public
    assert told == label("passive-told", names="Bob, Carol", names_count=2)


async def test_a_group_test_moves_the_ledger_and_a_reroll_or_a_swap_moves_it_back(stage):
    await seat_heroes(stage)
    await stage.gm("check test", characteristic="might", difficulty="hard")
    stage.dice.next(1, 2, 3, 3, 7, 6)
    shows(await stage.alice.tap("Roll"), "**failure with a consequence**\n-# 🎲", "= 5 · hard")
    rolled = await stage.bob.fill(label("button-check-skill"), skill="Lift")
    shows(rolled, "Lift +2 = 10", "**Failure**", "Malice 4")
    shows(rolled, says("hero-test-consequence.collective", effect="4 Malice"))
    await stage.gm.tap(label("button-check-swap"))
    shows(await stage.gm.tap(label("side-effect-story")), "Malice 0")
    shows(await stage.gm("table undo"), says("undone"))
    assert says("not-in-this-check") in (await stage.carol.tap(label("button-reroll"))).refusal
    answer = await stage.bob.tap(label("button-reroll"))
    shows(answer, "**Bob**", "= 17", "**Success**", "Hero tokens 0 · Malice 0")


async def test_one_heros_test_by_command(stage):
    await seat_heroes(stage)
    await stage.gm("check test", characteristic="might", difficulty="easy", who="Bob")
    shows(await stage.bob("check roll", skill="Climb", edges=1, dice=12), "= 18", "Hero tokens 2")
    stage.dice.next(1, 1)
    shows(await stage.bob("check reroll"), "= 8", "Hero tokens 0 · Malice 2")
    shows(await stage.gm("check swap", note="the rope frays"), "the rope frays", "Malice 0")


async def test_a_player_is_refused_each_of_the_gms_commands(stage):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", mode="any")
    before = await stage.stored()
    commands = {
        "group": {"skill": "Stealth", "mode": "any"},
        "test": {"characteristic": "might", "difficulty": "easy"},
        "passive": {"skill": "Stealth"},
        "allow": {"character": "Alice"},
    } | {name: {} for name in ("close", "tell", "swap")}
    for name, options in commands.items():
        assert says("gm-only") in (await stage.alice(f"check {name}", **options)).refusal
    assert says("gm-only") in (await stage.alice.tap(label("button-check-gm"))).refusal
    assert await stage.stored() == before


async def test_names_and_skills_autocomplete(stage):
    gm = stage.gm
    await seat(stage)
    assert await gm.suggestions("check group", "skill", "скры") == ["Скрытность"]
    assert await gm.suggestions("check group", "who", "Alice, b") == ["Alice, Bob"]
    assert await gm.suggestions("check group", "advantage", who="Bob, Zed +1") == ["Bob", "Zed"]
    await gm("check group", skill="Stealth", mode="half", who="Zed +1, Alice, Bob")
    assert await stage.bob.suggestions("check roll", "character") == ["Bob", "Zed"]
    missed = await gm("check group", skill="Stelth", mode="any")
    assert says("unknown-check", typed="Stelth") in missed.refusal
    assert "Stealth" in missed.posts[0].buttons


async def test_an_imported_sheets_armour_reaches_a_stealth_check(stage):
    armour = {"equipped": True, "definition": {"id": 1, "stealthCheck": 2}}
    await stage.alice("party import", file=("hero.json", as_json(dnd_beyond(inventory=[armour]))))
    await stage.bob("party character", modifiers="Stealth -4")
    (imported, _) = (await stage.stored()).party
    called = await stage.gm("check group", skill="Stealth", mode="all")
    shows(called, says("check-has-disadvantage", names=imported.name, count=1))
    stage.dice.next(18, 9)
    shows(await stage.bob.tap("Roll"), "Total 5")


async def test_a_check_in_russian(stage):
    await stage.gm("table settings", language="ru")
    called = await stage.gm(
        "check group",
        skill="скрытность",
        mode="all",
        dc=10,
        who="__Тень__ +5, Пётр -1",
        bonuses="петр -1к4",
    )
    shows(called, russian.says("check-rule-all"), "Пётр, Скрытность −1", "\\_\\_Тень\\_\\_")
    stage.dice.next(12, 2)
    shows(
        await stage.bob.tap(russian.label("button-check-roll")),
        "Итог\N{NO-BREAK SPACE}9 · **Провал**",
    )


@pytest.mark.parametrize(("language", "mode"), [("en", "half"), ("ru", "all")])
async def test_the_largest_party_with_the_longest_names_fits(stage, language, mode):
    gm, names = stage.gm, [f"{'_' * 59}{letter}" for letter in "abcdefghijklmnopqrst"]
    await gm("table settings", language=language)
    stage.dice.free(1)
    lists = {"who": ", ".join(f"{name} -30" for name in names), "advantage": "all"}
    bonuses = "all +100d1000, all -1d4-1d6-1d8-1d10-10000, all +1"
    answers = [
        await gm(
            "check passive", skill="*" * 60, dc=1, **lists | {"who": lists["who"].replace("-", "+")}
        ),
        await gm(
            "check group", skill="*" * 60, mode=mode, dc=50, blind=True, bonuses=bonuses, **lists
        ),
    ]
    rollers = names if mode == "half" else names[:1]
    answers += [await stage.alice("check roll", character=name) for name in rollers]
    answers.append(await gm("screen"))
    posts = [post for answer in answers for post in answer.posts]
    assert all(answer.posts for answer in answers)
    assert max(len(post.text) for post in posts) <= 4000
    table = await stage.stored()
    assert table.checks.latest.closed
    assert (
        len(
            "".join(
                one
                for one in TAB.page(table, 0, Say(table.settings.language))
                if str(one).startswith("🔒")
            )
        )
        <= 800
    )
