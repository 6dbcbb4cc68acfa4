"""Names and words as people really type them, in all three games."""

import pytest

from tests.play import desert
from tests.wording import label, says


@pytest.mark.parametrize(("name", "typed"), [("Д’Артаньян", "д'артаньян"), ("Пётр", "петр")])
async def test_every_game_finds_a_name_whatever_its_case_apostrophe_or_dots(stage, name, typed):
    gm = stage.gm
    await stage.alice("party hero", name=name)
    await gm("montage start")
    assert name in (await gm("montage pass", hero=typed)).public
    assert name in (await gm("task wait", character=typed)).public
    assert name in (await gm("check group", skill="Stealth", mode="any", who=typed)).public


@pytest.mark.parametrize("text", ["@everyone", "<@&1>"])
async def test_a_note_or_a_complication_pings_nobody(stage, text):
    await stage.gm("complication add", text=text)
    stage.dice.next(1, 1)
    assert f"\\{text}" in (await stage.gm("time roll", note=text)).public
    assert f"\\{text}" in (await stage.gm("complication reveal")).public
    bodies = [one.json.get("data", one.json) for one in stage.env.http_requests[-4:] if one.json]
    allowed = [body["allowed_mentions"] for body in bodies if "allowed_mentions" in body]
    assert allowed
    assert not any(any(mentions.values()) for mentions in allowed)


async def test_a_mention_stands_for_the_members_only_character(stage):
    urdonkara, jorn, *_ = await desert.start(stage)
    gm, first, second = stage.gm, f"<@{urdonkara.id}>", f"<@{jorn.id}>"
    assert says("deed-passed-for", hero="Jorn") in (await gm("montage pass", hero=second)).public
    called = await gm(
        "check group", skill="Stealth", mode="all", who=f"{first} +5 {second} -1", advantage=first
    )
    assert says("check-leader-all", name="Jorn", term="Stealth", modifier="−1") in called.public
    await urdonkara("party join", name="Ash")
    assert "Urdonkara, Jorn" in (await gm("montage pass", hero=first)).refusal


async def test_with_nobody_seated_a_check_takes_bare_names_and_asks_each_for_a_modifier(stage):
    gm = stage.gm
    refused = await gm("check group", skill="Stealth", mode="all", who="Alice, Bob")
    assert says("nobody-to-check") in refused.refusal
    await gm("check group", skill="Stealth", mode="half", dc=12, who="Alice, Bob")
    stage.dice.next(10)
    assert "Total 13" in (await stage.alice.fill("Roll", modifier="+3")).public


async def test_a_d20_roll_may_name_the_skill_that_was_called_for_and_no_other(stage):
    await stage.gm("check group", skill="Stealth", mode="all", who="Alice +5, Bob -1")
    assert says("not-for-d20") in (await stage.alice("check roll", skill="Athletics")).refusal
    assert "Total 9" in (await stage.alice("check roll", skill="скрытность", dice=10)).public


async def test_no_effect_typed_in_words_creates_none(stage):
    await stage.alice("time show")
    declared = await stage.alice.fill("My task", what="listens", effect="-")
    assert "Alice: listens\n" in declared.public


@pytest.mark.parametrize("seconds", [16 * 60, 3 * 24 * 60 * 60])
async def test_the_pools_and_a_checks_buttons_work_however_late(stage, seconds):
    await stage.gm("time advance")
    await stage.gm("check group", skill="Stealth", mode="any", who="Alice +5, Bob -1")
    await stage.env.advance_time(seconds)
    assert "Pool 2/6" in (await stage.gm.tap("Advance")).public
    post = next(
        post
        for post in reversed(stage.alice.sees())
        if label("button-check-detail") in post.buttons
    )
    stage.dice.next(9)
    assert "Total 14" in (await stage.alice.tap("Roll", post)).public
