"""A post that waits becomes its own result, and nothing is left untold when that fails."""

import pytest

from tests.play import desert
from tests.play.stage import shows
from tests.wording import says

DAY = 24 * 60 * 60


def public(stage):
    return [post for post in stage.dave.sees() if not post.private]


async def face_down(stage):
    _, jorn, *_ = await desert.start(stage)
    await jorn("montage test", characteristic="might", dice=12)
    return public(stage)[-1]


async def nothing(stage):
    pass


async def a_restart(stage):
    await stage.restart()


async def a_day(stage):
    await stage.env.advance_time(DAY)


@pytest.mark.parametrize("meanwhile", [nothing, a_restart, a_day])
async def test_a_ruling_by_command_is_edited_into_the_rolls_own_post(stage, meanwhile):
    waiting = await face_down(stage)
    await meanwhile(stage)
    await stage.gm("montage rule", difficulty="easy")
    (post,) = (one for one in public(stage) if one.id == waiting.id)
    assert "= 14" in post.text
    assert [one for one in public(stage) if says("deed-face-down") in one.text] == []
    assert sum("= 14" in one.text for one in public(stage)) == 1
    assert "Successes 1" in public(stage)[-1].text


async def test_an_undone_ruling_puts_the_roll_face_down_again(stage):
    waiting = await face_down(stage)
    await stage.gm.tap("Easy")
    await stage.gm("table undo")
    (post,) = (one for one in public(stage) if one.id == waiting.id)
    assert says("deed-face-down") in post.text
    assert "= 14" in (await stage.gm.tap("Hard")).public


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10008), (400, 30046)])
async def test_where_the_edit_fails_the_result_is_posted(stage, status, code):
    waiting = await face_down(stage)
    stage.env.inject_error("PATCH", "*", status=status, code=code, times=None)
    shows(await stage.gm("montage rule", difficulty="easy"), "= 14", "Successes 1")
    assert [one.id > waiting.id for one in public(stage) if "= 14" in one.text] == [True]


async def test_a_result_whose_post_was_deleted_is_posted(stage):
    waiting = await face_down(stage)
    stage.env.backend.delete_message(stage.channel.id, waiting.id)
    shows(await stage.gm("montage rule", difficulty="easy"), "= 14", "Successes 1")


async def test_a_ping_is_plain_text_that_no_edit_ever_touches(stage):
    await stage.gm("table settings", pings=True)
    await face_down(stage)
    ping = public(stage)[-1]
    assert ping.components == []
    assert says("ping", members=f"<@{stage.gm.id}>", what=says("awaited.ruling")) in ping.text
    await stage.gm.tap("Easy")
    await stage.alice("montage test", characteristic="might", dice=12)
    edits = [one.path for one in stage.env.http_requests if one.method == "PATCH"]
    assert edits
    assert [path for path in edits if str(ping.id) in path] == []
    stored = stage.env.backend.get_message(stage.channel.id, ping.id)
    assert stored.mention_user_ids == [stage.gm.id]


async def test_a_board_that_is_brought_back_marks_its_result_as_an_old_one(stage):
    assert says("told-before") not in (await stage.gm("time advance")).public
    shows(await stage.alice("time show"), says("told-before"), says("time-advanced.quiet"))
