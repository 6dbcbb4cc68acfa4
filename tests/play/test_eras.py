"""A button acts only on the table that it showed, whatever has taken that table's place."""

from contextlib import asynccontextmanager

import pytest

from db.backups import back_up, restore
from db.location import SqliteFile, locate
from tests.db.steps import quietly
from tests.play.test_data import exported
from tests.wording import label, says

HARD, ERASE = label("difficulty-hard").capitalize(), label("button-delete-table")


async def roll_face_down(stage, player):
    """Whoever rolls, the serials are the same."""
    stage.dice.free(1)
    await player("party hero", might=1)
    await stage.gm.at(player.channel)("montage start", success_limit=5, failure_limit=5)
    await player("montage test", characteristic="might", modifier=1)


async def old_buttons(stage):
    await roll_face_down(stage, stage.alice)
    screen, warning = [(await stage.gm(name)).posts[-1] for name in ("screen", "table delete")]
    return [(HARD, screen), (label("button-undo"), screen), (ERASE, warning)]


async def erased(stage):
    buttons = await old_buttons(stage)
    await stage.gm("table delete")
    await stage.gm.tap(ERASE)
    await roll_face_down(stage, stage.bob)
    return buttons


async def imported(stage):
    elsewhere = stage.guild.create_text_channel("elsewhere")
    await roll_face_down(stage, stage.bob.at(elsewhere))
    buttons = await old_buttons(stage)
    await stage.gm("table import", file=("a.json", await exported(stage.gm.at(elsewhere))))
    return buttons


@asynccontextmanager
async def lost_to_a_restore(stage):
    location = locate(stage.database_url)
    if not isinstance(location, SqliteFile):
        pytest.skip("A restore to PostgreSQL needs an empty database.")
    backup = SqliteFile(location.path.with_name("backup.db"))
    await back_up(location, backup, quietly)
    yield
    await stage.env.bot.close()
    await restore(backup, location, quietly)
    await stage.restart()


async def restored(stage):
    await stage.gm("table gm")
    async with lost_to_a_restore(stage):
        buttons = await old_buttons(stage)
    await roll_face_down(stage, stage.bob)
    return buttons


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("replace", [erased, imported, restored])
async def test_old_buttons_do_nothing_and_new_ones_work(stage, replace, restarts):
    buttons = await replace(stage)
    if restarts:
        await stage.restart()
    table = await stage.stored()
    for name, post in buttons:
        refusal = (await stage.gm.tap_again(name, post)).refusal
        assert says("of-another-table", linked="no") in refusal
        assert await stage.stored() == table
    await stage.gm("screen")
    assert "Bob" in (await stage.gm.tap(HARD)).public


def told_of_restore(stage, channel):
    return sum(says("restored-from-backup") in post.text for post in stage.posts_in(channel))


@pytest.mark.parametrize("can_post", [True, False])
async def test_a_table_hears_of_a_restore_once_and_a_new_one_never(stage, can_post):
    await stage.gm("time advance")
    async with lost_to_a_restore(stage):
        await stage.gm("time advance")
    if not can_post:
        stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    await stage.alice("play")
    assert told_of_restore(stage, stage.channel) == can_post
    await stage.gm("time advance")
    await stage.gm("table undo")
    await stage.restart()
    await stage.gm("time advance")
    assert told_of_restore(stage, stage.channel) == 1
    assert (await stage.stored()).exploration.tokens == 2
    fresh = stage.guild.create_text_channel("fresh")
    for _ in range(2):
        await stage.gm.at(fresh)("time advance")
    assert not told_of_restore(stage, fresh)


async def test_undoing_an_import_brings_the_old_buttons_back_and_ends_the_new_ones(stage):
    (hard, old), *_ = await imported(stage)
    new = (await stage.gm("screen")).posts[-1]
    await stage.gm("table undo")
    assert says("of-another-table", linked="no") in (await stage.gm.tap_again(hard, new)).refusal
    ruled = await stage.gm.tap_again(hard, old)
    assert "Alice" in ruled.public


async def test_a_ruling_after_an_import_is_not_edited_into_another_heros_post(stage):
    await imported(stage)
    (hers,) = [one.id for one in stage.posts_in(stage.channel) if "Alice" in one.text][-1:]
    ruled = await stage.gm("montage rule", difficulty="hard")
    assert "Bob" in ruled.public
    assert hers not in [post.id for post in ruled.posts]


async def test_boards_work_after_a_delete_with_no_restart(stage):
    stage.dice.free(1)
    for _ in range(3):
        await stage.gm("time advance")
    await stage.gm("table delete")
    await stage.gm.tap(ERASE)
    await stage.gm("time advance")
    assert stage.posts_in(stage.channel)[-1].buttons
    assert (await stage.gm.tap(label("pool-move-noisy"))).public


async def test_a_screen_of_an_empty_channel_works_once_the_table_begins(stage):
    await erased(stage)
    fresh = stage.guild.create_text_channel("fresh")
    screen = (await stage.gm.at(fresh)("screen")).posts[-1]
    await stage.alice.at(fresh)("party join")
    await stage.gm.at(fresh).fill(label("button-run-table"), screen)
    assert (await stage.stored(fresh)).gms == (str(stage.gm.id),)
