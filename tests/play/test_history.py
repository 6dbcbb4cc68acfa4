"""Undo and the log."""

from tests.play import desert
from tests.wording import AN_EDGE, label, russian, says

LIMITS_SET = says("limits-set", successes=9, failures=2)


async def test_undo_goes_twenty_deep_across_a_restart(stage):
    gm = stage.gm
    for malice in range(1, 24):
        await gm("ledger set", malice=malice)
    await stage.restart()
    for malice in range(23, 3, -1):
        assert f"Malice {malice} " in (await gm("table undo")).public
    assert says("nothing-to-undo") in (await gm("table undo")).refusal
    assert (await stage.stored()).ledger.malice == 3


async def test_undo_gives_an_assists_edge_back_and_keeps_the_voided_dice_in_the_log(stage):
    _, jorn, karrel, val = await desert.start(stage, test_difficulty="medium")
    await karrel("montage assist", ally="Val", characteristic="reason", skill="Culture", dice=12)
    assert "an edge +2" not in (await jorn("montage test", characteristic="might", dice=9)).public
    stage.dice.next(3, 7)
    assert "an edge +2" in (await val("montage test", characteristic="reason")).public
    undone = await stage.gm("table undo")
    assert says("undone") in undone.public
    assert says("hero-has", hero="Val", given=AN_EDGE) in undone.public
    assert (await val("table log")).private.count("🎲 3 + 7") == 2


async def test_the_undo_button_is_bound_to_the_action_that_it_showed(stage):
    urdonkara, jorn, *_ = await desert.start(stage)
    await jorn("montage pass")
    (screen,) = (await stage.gm("screen")).posts
    assert says("screen-last-action", action="Jorn · " + says("deed-pass")) in screen.text
    await urdonkara("montage pass")
    assert says("undo-outdated") in (await stage.gm.tap(label("button-undo"), screen)).refusal

    (screen,) = (await stage.gm("screen")).posts
    answer = await stage.gm.tap(label("button-undo"), screen)
    assert "**Urdonkara** · " + says("deed-pass") in answer.public
    assert says("undo-outdated") in (await stage.gm.tap_again(label("button-undo"), screen)).refusal


async def test_undo_never_restores_or_takes_away_a_gms_seat(stage):
    await stage.gm("ledger set", malice=1)
    await stage.gm("table gm", user=stage.bob.member)
    await stage.gm("table gm", remove=True)
    asked = await stage.bob("table undo")
    assert says("seats-not-undone") in asked.refusal
    assert (await stage.stored()).ledger.malice == 1
    await stage.bob.tap(label("button-undo-that"))
    table = await stage.stored()
    assert (table.gms, table.ledger.malice) == ((str(stage.bob.id),), 0)


async def test_undo_straight_after_naming_a_gm_can_take_that_back(stage):
    await stage.gm("ledger set", malice=1)
    await stage.gm("table gm", user=stage.bob.member)
    await stage.gm("table undo")
    assert says("gm-left") in (await stage.gm.tap(label("button-unseat"))).public
    table = await stage.stored()
    assert (table.gms, table.ledger.malice) == ((str(stage.gm.id),), 1)


async def test_undoing_a_secret_posts_nothing(stage):
    await desert.start(stage)
    await stage.gm("montage limits", success_limit=9)
    undone = await stage.gm("table undo")
    assert LIMITS_SET in undone.refusal
    assert "Successes 0/6" in (await stage.gm.tap(label("button-screen"))).private


async def test_limits_that_are_set_while_the_party_gathers_are_named_in_the_log(stage):
    await stage.gm("montage start")
    assert LIMITS_SET in (await stage.gm("montage limits", success_limit=9)).refusal
    assert LIMITS_SET in (await stage.gm("table log")).private


async def test_the_log_is_paged_and_comes_as_a_file(stage):
    gm, alice = stage.gm, stage.alice
    assert says("log-empty") in (await alice("table log")).refusal
    await desert.start(stage)
    await gm("montage challenge", name="Worm", hidden=True)
    for malice in range(1, 8):
        await gm("ledger set", malice=malice)
    log = await alice("table log")
    assert "#12" in log.refusal
    assert says("log-page", page=2, pages=2) in log.refusal
    file = (await alice.download(log)).decode()
    assert file.startswith("# " + label("log-file", first=1, last=12, length=12))
    assert "Worm" not in file
    assert "**Urdonkara**" in (await alice.tap("◀")).private
    assert "Worm" in (await gm.download(await gm("table log"))).decode()


async def test_the_log_is_told_in_the_language_that_the_table_has_now(stage):
    _, jorn, *_ = await desert.start(stage)
    await jorn("montage pass")
    await stage.gm("table settings", language="ru")
    assert "**Jorn** · " + russian.says("deed-pass") in (await jorn("table log")).private
