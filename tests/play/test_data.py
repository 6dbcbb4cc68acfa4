"""Exporting, importing, copying and erasing."""

import json
from pathlib import Path

import pytest

from bot.tables.erasure import GRACE_DAYS
from tests.play import campaign, desert
from tests.wording import label, russian, says

DAY = 24 * 60 * 60


async def exported(gm):
    answer = await gm("table export")
    assert answer.refusal
    return await gm.download(answer)


async def everything_stored(stage):
    """The rows as the store gives them, and on SQLite the bytes of its files too."""
    store, channel = stage.env.bot.store, stage.channel.id
    rows = [await store.load(channel), *[await store.undo_state(channel, n) for n in range(20)]]
    rows += await store.entries(channel, public_only=False, offset=0, limit=1000)
    stored = repr(rows).encode()
    if stage.database_url.startswith("sqlite"):
        file = Path(stage.database_url.removeprefix("sqlite:///"))
        stored += b"".join(one.read_bytes() for one in file.parent.glob(f"{file.name}*"))
    return stored


async def test_an_export_round_trips_and_brings_no_gm(stage):
    await campaign.begin(stage)
    file = await exported(stage.gm)
    assert str(stage.gm.id) not in str(json.loads(file)["table"]["gms"])
    other = stage.guild.create_text_channel("other")
    bob = stage.bob.at(other)
    imported = await bob("table import", file=("anything.txt", file))
    assert "Urdonkara, Jorn" in imported.public
    assert campaign.SECRET not in imported.public
    assert await exported(bob) == file
    assert (await stage.stored(other)).gms == (str(bob.id),)
    assert "Successes 2" in (await bob("montage rule", difficulty="easy")).public
    await bob("table undo")
    await bob("table undo")
    assert (await stage.stored(other)).party == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_an_export_that_an_editor_saved_again_reads_the_same(stage, encoding):
    await stage.alice("party hero", name="Пётр", skills="Лазание")
    file = await exported(stage.gm)
    saved = file.decode().replace("\n", "\r\n").encode(encoding)
    await stage.gm("table import", file=("table.json", saved))
    assert (await stage.stored()).party[0].name == "Пётр"


async def test_an_export_saved_in_a_code_page_is_read_and_the_guess_is_named(stage):
    await stage.alice("party join", name="Пётр Великий")
    await stage.gm("montage start", plan=russian.label("plan-flood"))
    saved = await stage.gm.download(await stage.gm("table export"))
    await stage.alice("party remove", name="Пётр Великий")
    answer = await stage.gm("table import", file=("table.json", saved.decode().encode("cp1251")))
    assert (await stage.stored()).party[0].name == "Пётр Великий"
    assert says("encoding-guessed", encoding="CP1251") in answer.private


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.update(format="other"), says("not-a-table-file")),
        (lambda file: file.update(version=99), says("newer-table-file", version=99)),
        (lambda file: file["table"]["ledger"].update(malice=-1), "table.ledger.malice"),
        (lambda file: file["table"]["party"][0].update(name="x" * 61), "table.party"),
        (lambda file: file["table"]["party"][0].update(name="jorn"), "table.party"),
        (lambda file: file["table"]["party"][0].update(owner="@everyone"), "owner"),
        (lambda file: file["table"].update(counter=0), "table.party"),
        (lambda file: file["table"].update(counter=10**12), "table.counter"),
    ],
)
async def test_a_spoilt_export_is_refused_with_its_cause(stage, spoil, cause):
    await desert.start(stage)
    before, file = await stage.stored(), json.loads(await exported(stage.gm))
    spoil(file)
    refused = await stage.gm("table import", file=("table.json", json.dumps(file).encode()))
    assert cause in refused.refusal
    assert await stage.stored() == before


async def test_a_gm_copies_the_party_ledger_settings_and_prep_but_no_game(stage):
    await campaign.begin(stage)
    await stage.gm("table settings", pings=True)
    other, source = stage.guild.create_text_channel("other"), await stage.stored()
    refused = await stage.bob.at(other)("table copy", channel=stage.channel)
    assert says("not-gm-there") in refused.refusal
    await stage.gm.at(other)("table copy", channel=stage.channel)
    copy = await stage.stored(other)
    assert (copy.ledger, copy.settings, copy.prep) == (source.ledger, source.settings, source.prep)
    assert [one.but(id=0) for one in copy.party] == [one.but(id=0) for one in source.party]
    assert copy.montage is None


async def test_deleting_a_table_erases_its_state_journal_and_undo_states(stage):
    await campaign.begin(stage)
    assert b"Urdonkara" in await everything_stored(stage)
    await stage.gm("table delete")
    assert await stage.stored()
    assert says("table-deleted") in (await stage.gm.tap(label("button-delete-table"))).public
    stored = await everything_stored(stage)
    assert b"Urdonkara" not in stored
    assert campaign.SECRET.encode() not in stored
    assert says("gm-seated") in (await stage.alice("time advance")).public


async def test_a_confirmation_is_asked_again_if_the_table_has_moved_on(stage):
    await desert.start(stage)
    await stage.gm("table delete")
    await stage.alice("montage pass")
    assert says("confirm-delete") in (await stage.gm.tap(label("button-delete-table"))).refusal
    assert await stage.stored()


async def test_forget_me_erases_a_member_and_leaves_the_others_their_game(stage):
    gm, jorn = stage.gm, stage.bob
    await campaign.begin(stage)
    await jorn("party join", name="Old Flame")
    await jorn(
        "montage assist",
        ally="Val",
        hero="Old Flame",
        characteristic="might",
        skill="Lead",
        modifier=1,
        description="my words",
    )
    await stage.dave("montage test", characteristic="might")
    await jorn("party remove", name="Old Flame")
    await jorn("task declare", what="my words")
    await jorn("effect add", name="Lantern", on="Jorn")
    await jorn("check roll")
    await jorn("check roll")
    await gm("montage rule", hero="Jorn", difficulty="easy")
    await jorn("roll", dice="d6")
    await jorn("table forget-me")
    assert "Round 1" in (await jorn.tap(label("button-forget-me"))).public

    stored = await everything_stored(stage)
    for trace in ("Jorn", "Old Flame", "my words", f'"{jorn.id}"'):
        assert trace.encode() not in stored, trace
    assert "Successes 2" in (await gm("montage show")).public
    assert "Urdonkara" in (await gm.download(await gm("table log"))).decode()
    assert says("nothing-to-undo") in (await gm("table undo")).refusal

    stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await gm("montage limits", rounds=7)
    assert says("rounds-changed", rounds=7) in (await gm.tap(label("button-post"))).public


@pytest.mark.parametrize("removed", ["Zorbo", "Copied"])
async def test_forget_me_finds_a_character_that_was_renamed_or_copied_and_then_removed(
    stage, removed
):
    gm, alice = stage.gm, stage.alice
    other = stage.guild.create_text_channel("other")
    await gm.at(other)("table gm")
    await alice.at(other)("party join", name="Copied" if removed == "Copied" else "Alice")
    await gm("table copy", channel=other)
    await alice("party import", file=("a.csv", b"Name,Might,Agility,Reason\nZorbo,1,1,1\n"))
    await gm("montage start")
    await gm("montage use", hero=removed, what="my words")
    await gm("party remove", name=removed)
    await alice("table forget-me")
    await alice.tap(label("button-forget-me"))
    kept = await gm.download(await gm("table log")) + await exported(gm)
    assert removed.encode() not in kept
    assert b"my words" not in kept


async def test_forget_me_by_a_member_who_left_no_trace_changes_nothing(stage):
    await stage.gm("time advance")
    await stage.dave("table forget-me")
    assert says("you-are-forgotten") in (await stage.dave.tap(label("button-forget-me"))).refusal
    assert says("undone") in (await stage.gm("table undo")).public


async def test_forget_me_spares_an_effect_that_shares_a_characters_name(stage):
    await stage.alice("party join", name="Torch")
    await stage.gm("effect add", name="Torch")
    await stage.alice("table forget-me")
    await stage.alice.tap(label("button-forget-me"))
    assert (await stage.gm("table log")).private.count("Torch") == 1


async def test_a_deleted_channel_is_erased_after_the_grace_period(stage):
    await desert.start(stage)
    with stage.env.time_context():
        await stage.env.bot.get_channel(stage.channel.id).delete()
    await stage.env.settle()
    await stage.restart()
    await stage.env.advance_time(GRACE_DAYS * DAY - 60)
    assert await stage.stored()
    await stage.env.advance_time(120)
    assert await stage.stored() is None


@pytest.mark.parametrize(("outage", "kept"), [(True, True), (False, False)])
async def test_a_server_that_removes_the_bot_is_erased_and_an_outage_is_not(stage, outage, kept):
    await desert.start(stage)
    gone = {"id": str(stage.guild.id)} | ({"unavailable": True} if outage else {})
    stage.env.backend.emit("GUILD_DELETE", gone)
    await stage.env.settle()
    await stage.env.advance_time((GRACE_DAYS + 1) * DAY)
    assert bool(await stage.stored()) is kept


async def test_a_server_that_brings_the_bot_back_in_time_keeps_its_tables(stage):
    await desert.start(stage)
    stage.env.backend.emit("GUILD_DELETE", {"id": str(stage.guild.id)})
    await stage.env.settle()
    await stage.restart()
    await stage.env.advance_time((GRACE_DAYS + 1) * DAY)
    assert await stage.stored()
