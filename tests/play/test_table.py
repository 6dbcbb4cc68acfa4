"""Tables, their GMs and their parties."""

import discord
import pytest

from tests.play import desert
from tests.wording import label, russian, says


async def test_the_first_gm_command_that_changes_something_takes_the_seat(stage):
    await stage.alice("screen")
    await stage.alice("montage pause")
    assert await stage.stored() is None
    gwen = f"<@{stage.gm.id}>"
    assert says("gm-seated", gm=gwen) in (await stage.gm("ledger set", malice=1)).public
    assert says("gm-only", gms=gwen) in (await stage.alice("ledger set", malice=0)).refusal


async def test_an_admin_is_a_player_and_takes_the_seat_only_in_public(stage):
    role = stage.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
    admin = stage.person("Admin", roles=[role])
    await stage.gm("table gm")
    assert says("gm-only") in (await admin("screen")).refusal
    assert says("gm-only") in (await stage.alice("table gm")).refusal
    assert says("gm-seated", gm=f"<@{admin.id}>") in (await admin("table gm")).public


async def test_a_seat_that_was_given_up_is_not_there_for_the_taking(stage):
    await stage.gm("montage start")
    assert says("only-gm") in (await stage.gm("table gm", remove=True)).refusal
    assert says("gm-left") in (await stage.gm.tap(label("button-leave-no-gm"))).public
    assert says("gm-only", gms_count=0) in (await stage.alice("screen")).refusal


async def test_two_channels_never_affect_each_other(stage):
    other = stage.guild.create_text_channel("other")
    await stage.alice("party hero", name="Ash", might=1)
    await stage.gm("montage start", test_difficulty="easy")
    before, seen = await stage.stored(), stage.alice.view()

    alice, bob = stage.alice.at(other), stage.bob.at(other)
    await bob("table settings", language="ru")
    await alice("party hero", name="Ash", might=4)
    await bob("montage start", test_difficulty="hard")
    assert "= 16" in (await alice("montage test", characteristic="might", dice=12)).public
    assert russian.says("gm-only") in (await stage.gm.at(other)("montage end")).refusal
    await bob("table undo")

    assert (await stage.stored(), stage.alice.view()) == (before, seen)
    assert "= 13" in (await stage.alice("montage test", characteristic="might", dice=12)).public


async def test_a_thread_starts_with_its_parents_gms_and_offers_its_party_and_ledger(stage):
    await desert.start(stage)
    thread = await stage.thread()
    gm, alice = stage.gm.at(thread), stage.alice.at(thread)
    assert says("gm-only") in (await alice("montage start")).refusal
    assert says("parent-offer") in (await gm("montage start")).private
    copied = await gm.tap(label("button-copy-parent"))
    assert says("gathering", names="Urdonkara, Jorn, Karrel, Val") in copied.public
    assert "Hero tokens 4" in (await gm("montage resume")).public
    await alice("montage pass")
    assert (await stage.stored()).montage.actions == ()


async def test_in_a_dm_the_bot_explains_that_it_needs_a_server(stage):
    answer = await stage.alice.in_dms(stale=True)("montage show")
    assert says("needs-server-channel") in answer.refusal


async def test_a_sheet_shows_every_characteristic_and_skill(stage):
    alice = stage.alice
    await alice("party hero", might=2, skills="climb; Лидерство, Kite flying")
    await alice("party character", modifiers="Stealth +6, Мдр: 1, Str −1", proficient="Insight")
    shown = (await stage.bob("party show", name="alice")).public
    for phrase in ("Might +2", "Presence +0", "Climb, Kite flying, Lead", "Stealth +6"):
        assert phrase in shown
    for phrase in ("Athletics −1", "Perception +1", "Insight +3"):
        assert phrase in shown


async def test_a_near_miss_on_a_sheet_is_asked_about(stage):
    asked = await stage.alice("party hero", skills="Navigat")
    assert says("name-misspelt", typed="Navigat", guesses="Navigate") in asked.refusal


async def test_a_gm_seats_and_hands_over_characters(stage):
    gm, alice = stage.gm, stage.alice
    await gm("party join", player=alice.member)
    assert says("gm-only") in (await alice("party join", player=stage.bob.member)).refusal
    await gm("party hero", name="Д’Артаньян", might=1)
    assert says("name-taken") in (await alice("party join", name="д'артаньян")).refusal
    await gm("party join", name="д'артаньян", player=alice.member)
    assert says("went-away") in (await alice("party away", name="Д`АРТАНЬЯН")).public
    assert says("not-your-character") in (await stage.bob("party remove", name="Alice")).refusal
    await gm("party remove", name="Alice")
    assert [one.name for one in (await stage.stored()).party] == ["Д’Артаньян"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("__Тень__", r"\_\_Тень\_\_"),
        ("||x||", r"\|\|x\|\|"),
        ("`a`", r"\`a\`"),
        ("# Big", r"\# Big"),
        ("[a](https://b.c)", r"\[a\](https\://b.c)"),
        ("@everyone", r"\@everyone"),
        ("<@&1> <t:1>", r"\<@&1> \<t:1>"),
    ],
)
async def test_a_name_is_shown_as_typed_and_pings_nobody(stage, name, shown):
    assert f"\n{shown} · " in (await stage.alice("party join", name=name)).public
    sent = stage.env.http_requests[-1].json["data"]["allowed_mentions"]
    assert not any(sent.values())


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("1к20 + 1d4", [11, 3], "1d20 (11) +1d4 (3) = 14"),
        ("2d20kh1−1", [4, 9], "2d20kh1 (~~4~~, 9) −1 = 8"),
    ],
)
async def test_a_free_roll_shows_its_working(stage, dice, faces, shown):
    stage.dice.next(*faces)
    assert shown in (await stage.alice("roll", dice=dice)).public


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("9999999d6", says("too-many", most=100)),
        ("2d0", says("out-of-range", least=1)),
        ("banana", "banana"),
    ],
)
async def test_bad_dice_are_refused_and_never_rolled(stage, dice, cause):
    assert cause in (await stage.alice("roll", dice=dice)).refusal


async def test_the_ledger_and_the_settings_are_on_the_screen(stage):
    gm = stage.gm
    await desert.seat_heroes(stage)
    await gm("table settings")
    await gm.tap(label("button-back"))
    answer = await gm.fill(label("button-ledger"), malice=3, victories=1)
    assert "Malice 3 · Victories 1" in answer.public
    assert "Hero tokens 4" in (await gm.tap(label("button-deal-tokens"))).public
    assert says("malice-collected", malice=3) in (await gm.tap(label("button-collect"))).public
    assert says("not-a-number") in (await gm.fill(label("button-ledger"), malice="lots")).refusal
    await gm.tap(label("button-more"))
    changed = await gm.fill(
        label("button-settings"), ticks=label("form-settings.pings"), remind_after="1ч 30м"
    )
    assert says("settings", pings=says("on"), remind_after="1 hour 30 minutes") in changed.public
    await gm("table settings")
    changed = await gm.fill(label("button-settings"), ticks=[])
    assert says("settings", pings=says("off"), remind_after="1 hour 30 minutes") in changed.public


async def test_the_ledger_form_keeps_what_was_earned_while_it_was_open(stage):
    _, jorn, *_ = await desert.start(stage, test_difficulty="medium")
    await stage.gm("table settings")
    await stage.gm.tap(label("button-back"))
    form = await stage.gm.tap(label("button-ledger"))
    await jorn("montage test", characteristic="might", dice=12)
    assert "Malice 2 · Victories 1" in (await stage.gm.submit(form, victories=1)).public


async def test_where_the_bot_may_not_send_the_action_stands_and_a_button_posts_it(stage):
    muted = {stage.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channel = stage.guild.create_text_channel("muted", overwrites=muted)
    gm = stage.gm.at(channel)
    started = await gm("montage start", title="Siege")
    missing = says("permission-missing", permission="Send Messages")
    assert missing in started.refusal
    assert "Siege" in (await gm.tap(label("button-post"))).public
    assert missing in (await gm("screen")).private

    stage.env.backend.get_channel(channel.id).overwrites.clear()
    assert "Send Messages" not in (await gm("screen")).private


async def test_a_board_that_cannot_be_trimmed_holds_nothing_up(stage):
    _, jorn, *_ = await desert.start(stage)
    stage.env.inject_error("PATCH", "*", status=403, code=50013, times=None)
    assert says("deed-pass") in (await jorn("montage pass")).public
