"""Exporting, importing, copying and erasing."""

import asyncio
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
    before, after = json.loads(file), json.loads(await exported(bob))
    assert after["log"].pop()["story"]["news"][-1]["type"] == "TableImported"
    assert after == before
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


@pytest.mark.parametrize("removed", ["Zorbo", "Quillon"])
async def test_forget_me_finds_a_character_that_was_renamed_or_copied_and_then_removed(
    stage, removed
):
    gm, alice = stage.gm, stage.alice
    other = stage.guild.create_text_channel("other")
    await gm.at(other)("table gm")
    await alice.at(other)("party join", name="Quillon" if removed == "Quillon" else "Alice")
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


async def log_of(person):
    return (await person.download(await person("table log"))).decode()


async def forgotten(person):
    await person("table forget-me")
    return await person.tap(label("button-forget-me"))


async def test_the_log_comes_back_with_an_export_after_a_delete(stage):
    gm = stage.gm
    await campaign.begin(stage)
    await gm("table gm", user=stage.dave.member)
    logs = [await log_of(person) for person in (gm, stage.alice)]
    answer = await gm("table export")
    assert "GMs, links and undo history are not in the file" in answer.private
    assert "not of its GMs or links" in (await gm("table delete")).private
    await gm.tap(label("button-delete-table"))

    imported = await gm("table import", file=("table.json", await gm.download(answer)))
    assert "brings no GMs or links" in imported.private
    for person, log in zip((gm, stage.alice), logs, strict=True):
        assert log.partition("\n")[2] in await log_of(person)
    assert campaign.SECRET in await log_of(gm)
    assert campaign.SECRET not in await log_of(stage.alice)


async def test_the_logs_own_file_is_not_taken_for_a_broken_table(stage):
    await stage.gm("time advance")
    refused = await stage.gm("table import", file=("log.md", (await log_of(stage.gm)).encode()))
    assert says("not-a-table-file") in refused.refusal


async def test_an_import_adds_only_the_entries_that_the_log_lacks_and_undo_takes_them_back(stage):
    gm, away = stage.gm, stage.gm.at(stage.guild.create_text_channel("away"))
    await gm("time advance", note="At home")
    await away("table import", file=("table.json", await exported(gm)))
    await away("time advance", note="Abroad")
    await gm("table import", file=("table.json", await exported(away)))
    log = await log_of(stage.alice)
    assert (log.count("At home"), log.count("Abroad")) == (1, 1)

    await gm("table undo")
    await stage.restart()
    assert "Abroad" not in await log_of(stage.alice)
    stage.env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    await gm("montage start", title="Numbered aright")
    assert "Numbered aright" in (await gm.tap(label("button-post"))).public


async def test_an_older_export_brings_no_erased_entry_back_into_the_log(stage):
    stage.dice.free(1)
    await stage.gm("time advance")
    await stage.alice("party join", name="Mira")
    await stage.alice("task declare", what='my "own" words')
    await stage.alice("roll", dice="d20")
    await stage.gm("time advance")
    file = await exported(stage.gm)
    await forgotten(stage.alice)
    imported = await stage.gm("table import", file=("table.json", file))
    assert says("table-imported.own", count=0) in imported.private
    assert "words" not in await log_of(stage.bob)


async def test_forget_me_leaves_everybody_elses_rolls_in_the_log(stage):
    gm, alice, bob = stage.gm, stage.alice, stage.bob
    for player, name in ((alice, "Mira"), (bob, "Jorn")):
        await player("party character", name=name, modifiers="Stealth 2")
    await alice("effect add", name="Torch", on="Jorn")
    await alice("effect add", name="my words", duration="2h", on="Jorn")
    await gm("check group", skill="Stealth", mode="half", dc=12)
    stage.dice.next(17, 4)
    await bob("check roll")
    await alice("check roll")
    await gm("montage start", test_difficulty="easy")
    stage.dice.next(9, 9, 3, 3)
    await bob("montage test", characteristic="might", modifier=1, description="Bob's words")
    await alice(
        "montage assist",
        ally="Jorn",
        characteristic="might",
        skill="Lead",
        modifier=1,
        description="my words",
    )
    before = await log_of(bob)

    told = await forgotten(alice)
    assert "can no longer be undone" in told.public
    unsigned = before.replace(f" · <@{alice.id}>", "").replace(f"<@{alice.id}>", "?")
    expected = unsigned.replace("Mira", "?").replace("my words", "…").partition("\n")[2]
    assert expected in await log_of(bob)
    assert [one.name for one in (await stage.stored()).exploration.effects] == ["Torch", "…"]


async def test_a_gm_who_is_forgotten_takes_no_players_words_along(stage):
    await stage.gm("time advance", note="The GM's words")
    await stage.bob("task declare", what="Bob's words")
    await stage.gm("time advance")
    before = await log_of(stage.bob)
    assert "now has no GM" in (await forgotten(stage.gm)).public
    after = await log_of(stage.bob)
    assert "The GM's words" not in after
    assert after.count("Bob's words") == before.count("Bob's words") > 1


async def test_forget_me_spares_another_members_character_of_the_same_name(stage):
    for player, words in ((stage.bob, "first"), (stage.alice, "second"), (stage.carol, "third")):
        await player("party join", name="Jorn")
        await player("task declare", what=f"{words} words")
        await player("party remove", name="Jorn")
    await forgotten(stage.alice)
    lines = [line for line in (await log_of(stage.bob)).splitlines() if " words" in line]
    assert ["first" in line for line in lines] == [True, False]
    assert all("Jorn" in line and "second" not in line for line in lines)


async def test_another_table_is_written_while_a_long_log_is_being_edited(stage):
    await stage.alice("party join", name="Mira")
    await stage.alice("task declare", what="my words")
    file = json.loads(await exported(stage.gm))
    file["log"] += file["log"][-1:] * 1000
    await stage.gm("table import", file=("table.json", json.dumps(file).encode()))
    store, written = stage.env.bot.store, []

    async def write_elsewhere():
        while b"Mira" in (await store.entry(stage.channel.id, 2)).entry:
            await store.save_setting("elsewhere", "written")
            edited = await store.entries(stage.channel.id, public_only=False, offset=0, limit=2000)
            written.append(sum(b"Mira" in row.entry for row in edited))

    await stage.alice("table forget-me")
    await asyncio.gather(stage.alice.tap(label("button-forget-me")), write_elsewhere())
    assert [left for left in written if 100 < left < 900]
    assert b"my words" not in await everything_stored(stage)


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
