"""One table's rows are spoilt. It alone suffers, and it has a way out."""

import discord
import pytest

from db.location import SqliteFile, locate
from tests.db.steps import execute
from tests.play.adventures import entered
from tests.wording import label, says

SPOILT = {"rubbish": b"\xff\x00rubbish", "cut short": b'{"format":2,"ver', "emptied": b"{}"}


async def spoil(stage, part, content=SPOILT["rubbish"], where="true"):
    location, (table, column) = locate(stage.database_url), part.split(".")
    blob = f"x'{content.hex()}'" if isinstance(location, SqliteFile) else rf"'\x{content.hex()}'"
    await stage.env.bot.close()
    await execute(
        location,
        f"UPDATE {table} SET {column} = {blob} WHERE channel_id = {stage.channel.id} AND {where}",
    )
    await stage.restart()


async def played(stage):
    await stage.alice("party join", name="Mira")
    await stage.gm("complication add", text="Bats")
    for _ in range(3):
        await stage.gm("time advance")


@pytest.mark.parametrize("content", SPOILT.values(), ids=SPOILT)
async def test_its_gm_goes_back_a_step_and_plays_on(stage, content):
    await played(stage)
    board = stage.posts_in(stage.channel)[-1]
    await spoil(stage, "tables.state", content)
    refused = await stage.alice("roll", dice="d6")
    assert says("damaged.player") in refused.refusal
    assert not refused.posts[-1].buttons
    assert says("damaged.gm") in (await stage.gm("time advance")).refusal
    card = stage.gm.sees()[-1]
    assert card.text.endswith(f"{label('damaged.lost')}\n> Time passes.")

    assert "before its last action" in (await stage.gm.tap(label("button-step-back"))).public
    assert (await stage.gm.tap_again(label("button-step-back"), card)).refusal
    assert (await stage.gm.tap(label("pool-move-noisy"), board)).refusal
    await stage.restart()
    table = await stage.stored()
    assert (table.exploration.tokens, table.party[0].name) == (2, "Mira")
    assert "Bats" in (await stage.gm("complication list")).private
    await stage.gm("time advance")
    assert says("undone") in (await stage.gm("table undo")).public


async def test_a_damaged_prep_costs_nothing_of_the_game(stage):
    await stage.gm("complication add", text="Rats")
    await played(stage)
    await spoil(stage, "preps.prep")
    mended = (await stage.gm("table undo")).public
    assert "The game is as it was" in mended
    assert "prep has lost" in mended
    assert (await stage.stored()).exploration.tokens == 3
    assert "Rats" in (await stage.gm("complication list")).private


async def test_going_back_seats_no_gm_who_has_been_removed_since(stage):
    await stage.gm("table gm")
    await stage.gm("table gm", user=stage.bob.member)
    await played(stage)
    await stage.gm("table gm", user=stage.bob.member, remove=True)
    await spoil(stage, "tables.state")
    assert says("damaged.player") in (await stage.bob("table undo")).refusal
    await stage.gm("table undo")
    assert (await stage.stored()).gms == (str(stage.gm.id),)


@pytest.mark.parametrize("by_gm", [True, False])
async def test_with_no_step_to_go_back_it_can_be_erased(stage, by_gm):
    await played(stage)
    await spoil(stage, "undo_states.state")
    await spoil(stage, "tables.state")
    role = stage.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
    keeper = stage.gm if by_gm else stage.person("Mod", roles=[role])
    assert says("damaged.no-way-back") in (await keeper("table undo")).refusal
    await keeper("table delete")
    assert says("table-deleted") in (await keeper.tap(label("button-delete-table"))).public
    assert await stage.stored() is None
    assert (await stage.gm("time advance")).public


async def test_other_tables_keep_their_reminders_threads_and_characters(stage):
    other = stage.guild.create_text_channel("other")
    for channel in (stage.channel, other):
        gm, alice = stage.gm.at(channel), stage.alice.at(channel)
        await alice("party hero", name="Mira", might=2)
        await gm("table settings", remind_after="1h")
        await gm("montage start")
    thread = await stage.thread()
    await spoil(stage, "tables.state")
    await stage.env.advance_time(2 * 60 * 60)
    assert "still waiting" in stage.posts_in(other)[-1].text

    assert says("damaged") not in (await stage.alice.at(thread)("play")).private
    assert (await stage.gm.at(thread)("time advance")).public
    copying = await stage.gm.at(other)("table copy", channel=stage.channel)
    assert says("table-damaged") in copying.refusal


async def test_a_damaged_entry_or_undo_step_costs_only_itself(stage):
    await played(stage)
    await spoil(stage, "journal.entry", where="version = 3")
    await spoil(stage, "undo_states.state")
    log = (await stage.gm("table log")).private
    assert says("entry-unreadable") in log
    assert "Mira" in log
    assert says("undo-damaged") in (await stage.gm("table undo")).refusal
    assert await stage.gm.download(await stage.gm("table export"))
    assert (await stage.gm("time advance")).public


async def test_a_damaged_place_is_named_and_importing_it_again_mends_it(stage):
    await entered(stage.gm, "## Crypt\nDust everywhere.", "Crypt")
    await spoil(stage, "writeups.body")
    assert says("place-text-damaged", name="Crypt") in (await stage.gm("table export")).refusal
    await stage.gm("place delete", name="Crypt")
    await entered(stage.gm, "## Crypt\nDust everywhere.", "Crypt")
    assert b"Dust" in await stage.gm.download(await stage.gm("table export"))
