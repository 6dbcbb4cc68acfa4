"""Pings and reminders."""

from tests.play import desert
from tests.wording import says

DAY = 24 * 60 * 60


def pinged(stage):
    """Whom the latest message that was sent may notify."""
    sent = [
        one.json.get("data", one.json) for one in stage.env.http_requests if one.method == "POST"
    ]
    mentions = sent[-1]["allowed_mentions"]
    assert not mentions["parse"]
    return sorted(map(int, mentions.get("users", [])))


def reminders(stage):
    return [post.text for post in stage.alice.sees() if says("reminder") in post.text]


async def test_nobody_is_pinged_or_reminded_until_the_table_asks(stage):
    await desert.start(stage)
    assert pinged(stage) == []
    await stage.env.advance_time(3 * DAY)
    assert reminders(stage) == []


async def test_pings_go_to_whoever_a_new_round_or_a_waiting_roll_needs(stage):
    await stage.gm("table settings", pings=True)
    *others, val = await desert.start(stage)
    assert pinged(stage) == sorted(player.id for player in stage.players)
    for player in others:
        await player("montage pass")
        assert pinged(stage) == []
    await val("montage test", characteristic="might", dice=12)
    assert pinged(stage) == [stage.gm.id]
    await stage.gm("montage rule", difficulty="easy")
    assert pinged(stage) == sorted(player.id for player in stage.players)


async def test_a_reminder_survives_a_restart_and_never_repeats(stage):
    await stage.gm("table settings", remind_after="24h")
    *others, val = await desert.start(stage)
    await stage.env.advance_time(DAY / 2)
    for player in others:
        await player("montage pass")
    await stage.restart()
    await stage.env.advance_time(DAY / 2 - 60)
    assert reminders(stage) == []
    await stage.env.advance_time(120)
    assert pinged(stage) == [val.id]
    await stage.gm("montage limits", success_limit=9)
    await stage.restart()
    await stage.env.advance_time(5 * DAY)
    assert len(reminders(stage)) == 1
    assert "Round 2 of 2" in (await val.tap("Pass")).public
    await stage.env.advance_time(DAY + 60)
    assert len(reminders(stage)) == 2


async def test_nobody_is_reminded_of_a_paused_montage(stage):
    await stage.gm("table settings", remind_after="1h")
    await desert.start(stage)
    await stage.gm("montage pause")
    await stage.env.advance_time(DAY)
    assert reminders(stage) == []


async def test_the_gm_acts_for_a_silent_player(stage):
    await desert.start(stage, test_difficulty="easy")
    await stage.gm.tap("Pass")
    assert says("board-passed", names="Karrel") in (await stage.gm.tap("Karrel")).public
    rolled = await stage.gm("montage test", hero="Val", characteristic="intuition", dice=10)
    assert "Intuition +2 = 12" in rolled.public


async def test_a_ruling_neither_pings_nor_reminds_the_rest_of_the_round_again(stage):
    await stage.gm("table settings", pings=True, remind_after="24h")
    _, jorn, *_ = await desert.start(stage)
    await stage.env.advance_time(DAY + 60)
    await jorn("montage test", characteristic="might", dice=12)
    assert pinged(stage) == [stage.gm.id]
    await stage.gm("montage rule", difficulty="easy")
    assert pinged(stage) == []
    await stage.env.advance_time(3 * DAY)
    assert len(reminders(stage)) == 1
