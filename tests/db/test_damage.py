import gzip
import json
from pathlib import Path

import pytest

from bot.operating.damage import MOST_NAMED, Damage, about_damage, damaged_tables
from bot.tables.record import Record
from db.backups import back_up, copy, restore
from db.location import SqliteFile, locate
from db.rows import JournalRow, UndoRow, Write, Writeups
from db.store import Store
from tests.db.steps import GUILD, execute, quietly

SOUND, BROKEN = Record().state, b'{"secret'


@pytest.fixture
def released(tmp_path):
    file = SqliteFile(tmp_path / "released.db")
    frozen = Path(__file__).parents[1] / "frozen" / "1.midplay.sqlite.gz"
    file.path.write_bytes(gzip.decompress(frozen.read_bytes()))
    return file


async def test_each_damaged_part_is_named_in_the_database_and_in_its_backup(store, tmp_path):
    spoilt = [
        ({}, ()),
        ({"state": BROKEN}, ("state",)),
        ({"state": b'{"version": "many"}', "prep": b"\xff"}, ("state", "prep")),
        ({"writeups": Writeups({"a": BROKEN}, frozenset("a"))}, ("a place's text",)),
        ({"journal": JournalRow(1, 1, True, BROKEN)}, ("a log entry",)),
        ({"undo": UndoRow(0, BROKEN, BROKEN)}, ("an undo step",)),
        ({"undo": UndoRow(0, SOUND, BROKEN)}, ("an undo step",)),
        ({"undo": UndoRow(0, SOUND, None), "prep": b"{}"}, ()),
    ]
    for channel, (changes, _) in enumerate(spoilt, 1):
        await store.commit(Write(channel, GUILD, None, 1, **{"state": SOUND} | changes))
    damaged = [Damage(GUILD, at, parts) for at, (_, parts) in enumerate(spoilt, 1) if parts]
    assert await damaged_tables(store.location) == damaged
    backup = SqliteFile(tmp_path / "backup.db")
    assert await back_up(store.location, backup, quietly) == len(spoilt)
    before = backup.path.read_bytes()
    assert await damaged_tables(backup) == damaged
    assert backup.path.read_bytes() == before
    assert f"server {GUILD}, channel 3: state, prep\n" in about_damage(damaged)


async def test_a_sound_missing_empty_or_newer_database_has_no_damage(released, database_url):
    before = released.path.read_bytes()
    assert await damaged_tables(released) == []
    assert released.path.read_bytes() == before
    assert await damaged_tables(locate(database_url)) == []
    assert list(released.path.parent.iterdir()) == [released.path]
    await execute(released, "UPDATE tables SET state = x'00'")
    await execute(released, "UPDATE alembic_version SET version_num = '9999'")
    assert await damaged_tables(released) == []


def owned_by(owner):
    return f"x'{json.dumps({'table': {'party': [{'owner': owner}]}}).encode().hex()}'"


@pytest.mark.parametrize(
    "state",
    [
        pytest.param("'typed by hand'", id="text"),
        pytest.param("CAST(x'ff' AS text)", id="no UTF-8"),
        pytest.param("7", id="number"),
        pytest.param(f"x'{'5b' * 5000}'", id="deep"),
        pytest.param(owned_by("\0\ud800"), id="unstorable owner"),
    ],
)
async def test_a_damaged_table_of_format_1_stops_no_backup_copy_or_migration(
    released, database_url, tmp_path, state
):
    await execute(released, f"INSERT INTO tables VALUES (1, 2, NULL, 1, NULL, NULL, 0, {state})")
    target = locate(database_url)
    backup, restored = (SqliteFile(tmp_path / name) for name in ("backup.db", "restored.db"))
    count = await back_up(released, backup, quietly)
    assert await restore(backup, restored, quietly) == (count, None)
    assert await copy(released, target, quietly) == count > 1
    await (await Store.open(database_url)).close()
    for location in (released, backup, restored, target):
        assert await damaged_tables(location) == [Damage(2, 1, ("state",))]


def test_a_long_list_is_cut_short():
    words = about_damage([Damage(1, channel, ("state",)) for channel in range(MOST_NAMED + 5)])
    assert (words.count("server 1"), words.endswith("and 5 more")) == (MOST_NAMED, True)
