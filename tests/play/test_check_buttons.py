"""Checks and rolls with no command but `/play`."""

import pytest

from bot.rules.values import Language
from tests.play.stage import shows
from tests.play.test_checks import seat, seat_heroes
from tests.wording import Catalogue, Text, english, label, says

PICKS = "Thieves' tools"
MORE, BLIND = label("button-more"), label("form-group-check.blind")
FROM_SHEET, ROLL_5E = label("button-from-sheet"), label("button-from-sheet.game", game="5e")
SECRET = label("form-sheet-roll.secret")


def public(stage):
    return [post for post in stage.alice.sees() if not post.private]


async def screen(gm, words=english):
    (page,) = (await gm("play")).posts
    if (tab := words.label("board-check")) in page.buttons:
        (page,) = (await gm.tap(tab, page)).posts
    return page


async def call(gm, kind="skill", more=None, **typed):
    page = await screen(gm)
    if more is None:
        return await gm.fill(label(f"check-kind-{kind}"), page, **typed)
    await gm.fill(label(f"check-kind-{kind}"), page, **typed)
    return await gm.fill(MORE, **more)


async def from_an_empty_channel(stage, game, system, **sheet):
    await stage.gm("play")
    await stage.gm.fill("Run this table", game=label(f"table-game-{game}"))
    for player in stage.players[:2]:
        await player.fill(label("button-join"))
        await player("play")
        await player.fill(label("button-game-sheet", game=system), **sheet)


@pytest.fixture
async def fifth(stage):
    await from_an_empty_channel(stage, "fifth", "5e", modifiers="Dex +2, Str +1, Wis +3")
    return stage.gm


@pytest.mark.parametrize(
    ("mode", "faces", "verdict"),
    [
        ("any", [10], "Total 12 · **Success**"),
        ("all", [9], "Total 11 · **Failure**"),
        ("half", [10, 9], says("check-tally", successes=1, rolls=2) + " · **Success**"),
        ("each", [10, 9], says("each-judged", passed="Alice", failed="Bob")),
    ],
)
async def test_each_mode_is_one_form_and_one_post_that_opens_with_its_verdict(
    stage, fifth, mode, faces, verdict
):
    before = len(public(stage))
    await call(fifth, skill="Stealth", dc=12, mode=label(f"button-mode-{mode}"))
    stage.dice.next(*faces)
    for player in stage.players[: len(faces)]:
        await player.tap("Roll")
    (post,) = public(stage)[before:]
    assert verdict in Text(post.text.splitlines()[0])
    assert says("check-called") not in post.text
    assert (post.buttons, post.menus) == ({}, {})


async def test_a_save_is_rolled_from_each_players_own_page(stage, fifth):
    await call(fifth, "save", skill="Dexterity save", dc=12)
    stage.dice.next(10, 2, 15)
    shows(await stage.alice.tap("Roll", (await stage.alice("play")).posts[0]), "Total 12")
    (page,) = (await stage.alice("play")).posts
    assert "Total 12" in page.text
    assert "Roll" not in page.buttons
    (page,) = (await stage.bob("play")).posts
    rolled = await stage.bob.fill(label("button-check-detail"), page, edge="Advantage")
    shows(rolled, "Total 17", says("each-judged", passed="Alice, Bob"))


async def test_a_solo_check_with_a_helper(stage, fifth):
    await stage.alice("play")
    opened = await stage.alice.tap(FROM_SHEET)
    assert "Athletics +1" in opened.choices("skill")
    assert opened.choices("helpers") == ["Bob"]
    stage.dice.next(10)
    shows(await stage.alice.submit(opened, skill="Athletics", helpers="Bob"), "help +2", "Total 13")


@pytest.mark.parametrize(("button", "told"), [("tell", True), ("withhold", False)])
async def test_a_passive_check_waits_on_the_screen_until_it_is_told_or_kept(
    stage, fifth, button, told
):
    seen = stage.alice.view()
    checked = await call(
        fifth, "passive", {"advantage": "Bob"}, skill="Perception", dc=15, **{"more…": True}
    )
    assert "❌ Alice: 13\n✅ Bob: 18" in checked.refusal
    await fifth("play")
    answer = await fifth.tap(label(f"button-check-{button}"))
    assert (
        (says("passive-told", names="Bob") in answer.public) == told == (stage.alice.view() != seen)
    )
    assert says("screen-passive") not in (await screen(fifth)).text


async def test_a_blind_roll_has_a_button_for_the_gm_alone(stage, fifth):
    await call(fifth, skill="Perception", dc=15, ticks=BLIND)
    stage.dice.next(12)
    (post,) = (await stage.alice.tap("Roll")).posts
    see = label("button-see-blind")
    assert says("gm-only") in (await stage.alice.tap(see, post)).refusal
    assert "Total 15 · **Success**" in (await fifth.tap(see, post)).refusal
    await call(fifth, skill="Stealth")
    assert says("blind-result-gone") in (await fifth.tap(see, post)).refusal
    assert "Total 15" in (await fifth.tap(label("button-log"))).private


async def test_a_draw_steel_test_with_its_reroll_and_a_swap_in_the_directors_words(stage):
    gm = stage.gm
    await from_an_empty_channel(stage, "draw_steel", "Draw Steel", characteristics="Might 2")
    assert label("check-kind-skill") not in (await screen(gm)).buttons
    await gm.tap(label("board-party"))
    await gm.tap(label("button-deal-tokens"))
    await call(gm, "test", characteristic="Might", difficulty="Hard")
    stage.dice.next(1, 1, 2, 2, 1, 2)
    await stage.alice.tap("Roll")
    (post,) = (await stage.alice.tap(label("button-reroll"))).posts
    assert post.text.count("**Alice**") == 1
    (post,) = (await stage.bob.tap("Roll")).posts
    assert {*post.buttons} == {label("button-check-swap"), label("button-reroll")}
    assert says("gm-only") in (await stage.bob.tap(label("button-check-swap"))).refusal
    await gm.tap(label("button-check-swap"), post)
    shows(await gm.fill(label("button-swap-note"), note="the rope frays"), "frays", "Malice 0")


async def test_the_tab_offers_only_the_tables_game(fifth):
    buttons = (await screen(fifth)).buttons
    assert label("check-kind-skill") in buttons
    assert label("check-kind-test") not in buttons


async def test_one_reroll_finds_the_tappers_own_roll_and_asks_the_gm(stage):
    await seat_heroes(stage)
    await stage.gm("ledger set", hero_tokens=3)
    await stage.gm("check test", characteristic="might", difficulty="medium")
    await stage.alice("check roll", dice=10)
    reroll = label("button-reroll")
    assert says("not-rolled-yet", name="Bob") in (await stage.bob.tap(reroll)).refusal
    await stage.bob("check roll", dice=10)
    post = public(stage)[-1]
    assert str(post.components).count("c.reroll") == 1
    stage.dice.next(9, 8, 7, 7)
    shows(await stage.bob.tap(reroll, post), "**Bob**", "= 19")
    assert says("already-rerolled") in (await stage.bob.tap(reroll, post)).refusal
    assert [*(await stage.gm.tap(reroll, post)).posts[0].buttons] == ["Alice"]
    shows(await stage.gm.tap("Alice"), "**Alice**", "= 16")


@pytest.mark.parametrize(
    ("typed", "first", "second"),
    [
        (
            {"dc": 13, "who": "Alice, Carol", "blind": True, "mode": "half"},
            {
                "dc": 13,
                "who": ["Alice", "Carol"],
                "ticks": [BLIND, MORE],
                "mode": label("button-mode-half"),
            },
            {},
        ),
        (
            {"advantage": "Alice, Bob", "disadvantage": "Carol", "bonuses": "Bob 1d4, Carol 1d4"},
            {},
            {
                "advantage": ["Alice", "Bob"],
                "disadvantage": "Carol",
                "bonuses": "1d4",
                "bonus_for": ["Bob", "Carol"],
            },
        ),
        ({"bonuses": "all -2, Bob +1"}, {}, {"bonuses": "-2, Bob +1"}),
        (
            {"tool": PICKS, "improvised": True, "trained": True, "mode": "any"},
            {
                "ticks": [
                    label("form-group-check.improvised"),
                    label("form-group-check.trained"),
                    MORE,
                ],
                "mode": label("button-mode-any"),
            },
            {"tool": PICKS},
        ),
    ],
)
async def test_the_form_calls_the_same_check_as_the_command(stage, typed, first, second):
    await seat(stage)
    await stage.gm("check group", skill="Stealth", **typed)
    (by_command,) = (await stage.stored()).checks.open
    await stage.gm("table undo")
    await call(stage.gm, more=second, skill="Stealth", **{"ticks": MORE} | first)
    (by_form,) = (await stage.stored()).checks.open
    assert by_form.but(serial=by_command.serial) == by_command


async def test_a_tick_is_never_overlooked(stage):
    gm = stage.gm
    await seat(stage)
    refused = await call(gm, more={"bonus_for": "Bob"}, skill="Stealth", ticks=MORE)
    assert says("which-bonus", names="Bob") in refused.refusal
    refused = await call(gm, more={"advantage": "Bob"}, skill="Stealth", who="Alice", ticks=MORE)
    assert says("missing-participant", typed="Bob") in refused.refusal
    opened = await gm.tap(label("check-kind-skill"), await screen(gm))
    await stage.bob("party away")
    assert says("character-away") in (await gm.submit(opened, skill="Stealth", who="Bob")).refusal


async def test_the_groups_one_roll_asks_for_the_modifiers_that_no_sheet_has(stage):
    gm = stage.gm
    await gm("table gm")
    await stage.alice("party character", modifiers="Stealth +5")
    for player in stage.players[1:3]:
        await player("party join")
    refused = await call(gm, more={"modifiers": "+1"}, skill="Stealth")
    assert says("one-for-each", names="Bob, Carol") in refused.refusal
    opened = await gm.tap(MORE)
    called = await gm.submit(opened, modifiers=opened.fields["modifiers"]["placeholder"])
    shows(called, says("check-leader-all", name="Carol", modifier="+1"))
    shows(await call(gm, skill="Stealth"), says("check-leader-all", name="Carol"))


async def test_the_gm_rolls_for_a_silent_player_though_they_have_a_character(stage):
    gm = stage.gm
    await seat(stage)
    await gm("party character", modifiers="Stealth +9")
    await gm("check group", skill="Stealth", mode="half", dc=10)
    await gm.tap(label("button-roll-for"), await screen(gm))
    await gm.tap(label("button-check-detail"))
    shows(await gm.fill("Bob", dice=12), "**Bob**", "Total 11")
    await gm.tap(MORE, await screen(gm))
    await gm.tap(ROLL_5E)
    stage.dice.next(10)
    shows(await gm.fill("Carol", other="Dexterity save"), "**Carol**", "Total 12")
    closed = await gm.tap(label("button-check-close"), await screen(gm))
    shows(closed, says("check-closed-without", names="Alice, Carol, Gwen"))


async def test_the_screen_pages_through_all_that_waits(stage):
    await seat(stage)
    for dc, name in enumerate(["Alice", "Bob", "Carol", "Zed +1"], 11):
        await stage.gm("check group", skill="Stealth", who=name, dc=dc)
    await stage.bob("check ask")
    (page,) = (await stage.gm("play")).posts
    assert says("screen-request", name="Bob") in page.text
    for rest, dcs in ((4, [14, 13]), (2, [12, 11])):
        (page,) = (await stage.gm.tap(label("button-checks-rest", count=rest), page)).posts
        assert [dc for dc in range(14, 10, -1) if f"DC {dc}" in page.text] == dcs


@pytest.mark.parametrize(("answer", "news"), [("allow.short", "granted"), ("decline", "declined")])
async def test_a_request_is_made_by_form_and_answered_on_the_screen(stage, fifth, answer, news):
    await stage.bob("play")
    await stage.bob.tap(MORE)
    ask = label("button-check-ask.form")
    assert says("choose-one") in (await stage.bob.fill(ask, tool=PICKS, skill="Arcana")).refusal
    shows(await stage.bob.fill(ask, tool=PICKS), says("exemption-asked", name="Bob", term=PICKS))
    (page,) = (await fifth("play")).posts
    button = label(f"button-check-{answer}")
    shows(await fifth.tap(button, page), says(f"exemption-{news}", name="Bob"))
    assert (await fifth.tap_again(button, page)).refusal
    assert says("screen-request") not in (await screen(fifth)).text


async def test_whoever_sits_out_asks_from_their_page_and_the_gms_form_lets_them_in(stage):
    await seat(stage)
    await stage.gm("check group", skill=PICKS, mode="half")
    assert label("button-check-ask") in (await stage.bob("play")).posts[0].buttons
    await stage.gm.tap(MORE, await screen(stage.gm))
    let_in = await stage.gm.fill(label("button-check-allow.form"), character="Bob")
    shows(let_in, says("let-in", name="Bob"))
    assert "Roll" in (await stage.bob("play")).posts[0].buttons


async def test_the_sheets_form_rolls_what_the_solo_command_does(stage):
    await seat(stage)
    options = {"bonus": "+1", "helpers": "Bob"}
    typed = await stage.alice(
        "check solo", skill="Dex", tool=PICKS, improvised=True, dice=9, modifier=4, **options
    )
    await stage.alice("play")
    await stage.alice.fill(FROM_SHEET, skill="Dexterity", ticks=MORE, **options)
    improvised = label("form-sheet-roll.improvised")
    assert (
        await stage.alice.fill(MORE, tool=PICKS, rules=improvised, dice=9, modifier=4)
    ).public == typed.public


async def test_a_roll_from_the_sheet_takes_one_name_and_answers_a_called_check(stage, fifth):
    await call(fifth, "save", skill="Wisdom save", dc=12)
    await stage.alice("play")
    for chosen in ({"bonus": "+1"}, {"skill": "Stealth", "other": "Wisdom save"}):
        assert says("choose-one") in (await stage.alice.fill(FROM_SHEET, **chosen)).refusal
    stage.dice.next(10)
    shows(await stage.alice.fill(FROM_SHEET, other="Wisdom save"), "Total 13 · **Success**")


@pytest.mark.parametrize(
    ("button", "typed", "faces", "shown"),
    [
        (ROLL_5E, {"skill": "Stealth", "ticks": SECRET}, [9], "Total 14"),
        (
            label("button-from-sheet.game", game="Draw Steel"),
            {
                "characteristic": "Might",
                "skill": "Climb",
                "edges": "A bane",
                "bonus": "+1",
                "ticks": SECRET,
            },
            [4, 5],
            "= 12",
        ),
        (label("button-any-dice"), {"dice": "fireball 2d6", "secret": True}, [4, 5], "= 9"),
    ],
)
async def test_a_roll_by_form_is_secret_by_a_tick(stage, button, typed, faces, shown):
    await seat(stage)
    await seat_heroes(stage)
    seen = stage.bob.view()
    await stage.alice("play")
    stage.dice.next(*faces)
    assert shown in (await stage.alice.fill(button, **typed)).refusal
    assert stage.bob.view() == seen


async def test_with_no_sheet_the_form_takes_the_modifier_once(stage):
    await stage.gm("table gm")
    await stage.alice("party join")
    stage.dice.next(10, 4, 5, 10)
    await stage.alice("play")
    assert says("not-on-a-sheet") in (await stage.alice.fill(ROLL_5E, skill="Stealth")).refusal
    test = await stage.alice.tap(label("button-from-sheet.game", game="Draw Steel"))
    shows(await stage.alice.fill(label("button-fix-it"), modifier=3), "Total 13")
    shows(await stage.alice.submit(test, characteristic="Might", modifier=2), "Might +2 = 11")
    await stage.alice("play")
    shows(await stage.alice.fill(ROLL_5E, skill="Stealth"), "Total 13")


def hints(opened):
    return {
        name: one["placeholder"] for name, one in opened.fields.items() if one.get("placeholder")
    }


@pytest.mark.parametrize("language", Language)
async def test_every_hint_works_as_typed(stage, language):
    gm, alice, words = stage.gm, stage.alice, Catalogue(language)
    await seat(stage)
    await seat_heroes(stage)
    await gm("table settings", language=str(language))
    stage.dice.free(1)
    more = words.label("button-more")

    async def send(person, key, page=None, *, second=False, **variables):
        opened = await person.tap(words.label(key, **variables), page)
        first = {
            name: opened.choices(name)[0]
            for name in ("skill", "characteristic", "difficulty")
            if "options" in opened.fields.get(name, ())
        }
        answer = await person.submit(
            opened, **first, **hints(opened), **{"ticks": more} if second else {}
        )
        if second:
            opened = await person.tap(more, answer.posts[-1])
            answer = await person.submit(opened, **hints(opened))
        return answer

    await gm.tap(more, await screen(gm, words))
    assert (await send(gm, "check-kind-group", second=True)).public
    await gm.tap(more, await screen(gm, words))
    assert (await send(gm, "check-kind-typed_test")).public
    assert (await send(gm, "check-kind-save", await screen(gm, words), second=True)).public
    assert (await send(alice, "button-check-detail")).public
    assert "🔒" in (await send(gm, "check-kind-passive", await screen(gm, words))).private
    assert (await send(gm, "check-kind-test", await screen(gm, words))).public
    assert (await send(alice, "button-check-skill")).public
    for game in ("5e", "Draw Steel"):
        await alice("play")
        assert (await send(alice, "button-from-sheet.game", game=game, second=True)).public
    await alice("play")
    assert (await send(alice, "button-any-dice")).public
