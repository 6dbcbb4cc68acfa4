import os

import pytest

from bot.operating.advice import NEEDS_A_FIX, TRY_AGAIN
from bot.tables.record import Record
from db.rows import Write
from db.store import Store
from tests.db.steps import GUILD, journal_of, step

needs_signals = pytest.mark.skipif(os.name == "nt", reason="stops the bot with POSIX signals")


async def play(url, version):
    store = await Store.open(url)
    await store.commit(step(1, version))
    journal = await journal_of(store, 1)
    await store.close()
    return journal


@needs_signals
async def test_a_backup_of_a_running_bot_brings_that_moment_back(terminal):
    url = terminal.settings["DATABASE_URL"] = f"sqlite:///{terminal.folder / 'live.db'}"
    bot = await terminal.start("run")
    await bot.says("Invite")
    await play(url, 1)
    assert (await terminal.run("backup", "backups"))[0] == 0
    [backup] = (terminal.folder / "backups").iterdir()
    await play(url, 2)
    status, said = await terminal.run("restore", str(backup))
    assert (status, "Stop that one first" in said) == (TRY_AGAIN, True)
    await bot.stop()
    status, said = await terminal.run("restore", str(backup))
    assert (status, "live-replaced-" in said) == (0, True)
    assert await play(url, 2) == [b"entry 1.1", b"entry 1.2"]


@pytest.mark.postgres
async def test_db_copy_moves_a_file_to_postgres(terminal, postgres_url):
    file = f"sqlite:///{terminal.folder / 'old.db'}"
    await play(file, 1)
    status, said = await terminal.run("db", "copy", postgres_url, DATABASE_URL=file)
    assert (status, "Verifying journal: 1 of 1 rows" in said) == (0, True)
    assert await play(postgres_url, 2) == [b"entry 1.1", b"entry 1.2"]
    status, said = await terminal.run("db", "copy", file, postgres_url)
    assert (status, "already holds tables" in said) == (NEEDS_A_FIX, True)


def fixes(report):
    return [line.split()[1] for line in report.splitlines() if line.startswith("FIX")]


@needs_signals
async def test_the_doctor_changes_nothing_and_is_content_after_a_start(terminal, gatehouse):
    status, report = await terminal.run("doctor")
    assert (status, fixes(report), gatehouse.syncs) == (1, ["Commands:"], 0)
    assert not list(terminal.folder.glob("*.db"))
    bot = await terminal.start("run")
    await bot.says("Invite")
    status, report = await terminal.run("doctor")
    assert (status, report.count("ok ")) == (0, 6)
    await bot.stop()


async def test_the_doctor_names_every_fault_with_its_fix(terminal, gatehouse):
    (terminal.folder / "notes.db").write_text("my notes " * 100)
    _, report = await terminal.run("doctor", DISCORD_TOKEN="old", DATABASE_URL="sqlite:///notes.db")
    assert fixes(report) == ["Database:", "Token:"]
    assert all(words in report for words in ("not a database", "sandglass restore", "Reset Token"))
    gatehouse.endpoint_url = "https://example.org/"
    assert "Interactions Endpoint URL" in (await terminal.run("doctor"))[1]
    assert fixes((await terminal.run("doctor", SHARD_COUNT="many"))[1]) == ["Settings:"]


async def test_the_doctor_and_a_backup_name_a_damaged_table(terminal, database_url):
    store = await Store.open(database_url)
    await store.commit(Write(1, GUILD, None, 1, state=Record().state))
    assert "Saved and checked" in (await terminal.run("backup", "sound.db"))[1]
    await store.commit(Write(2, GUILD, None, 1, state=b'{"secret'))
    await store.close()
    status, said = await terminal.run("backup", "damaged.db")
    assert (status, "checked" in said) == (0, False)
    _, report = await terminal.run("doctor")
    assert "Database:" in fixes(report)
    for words in (said, report):
        assert f"server {GUILD}, channel 2: state" in words
        assert not any(unfit in words for unfit in ("channel 1:", "secret"))


async def test_the_doctor_keeps_a_password_to_itself(terminal, free_port):
    url = f"postgresql://bot:hunter2@127.0.0.1:{free_port}/games"
    _, report = await terminal.run("doctor", DATABASE_URL=url, DISCORD_TOKEN="")
    assert "can't be reached" in report
    assert "hunter2" not in report


async def test_inspect_prints_a_file_or_why_it_cannot(terminal):
    (terminal.folder / "party.csv").write_text("Name;Might\nПётр;2\n", encoding="cp1251")
    status, said = await terminal.run("inspect", "party.csv", "--language", "RU")
    assert (status, "Пётр" in said, "Might" in said) == (0, True, False)
    (terminal.folder / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    status, said = await terminal.run("inspect", "photo.png")
    assert (status, "Forge Steel" in said) == (1, True)
