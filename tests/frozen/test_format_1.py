"""What format 1 stored and posted. These files are never made again: every release opens them."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bot.client import create_bot
from bot.imports.tables import in_full, read_table
from bot.interactions.components import read_custom_id
from bot.rules.journal import kinds_of
from bot.rules.play import Actor
from bot.rules.public import PublicTable
from bot.rules.values import Board, Language, News, Secret
from bot.tables.log import Log
from bot.tables.record import Address
from bot.tables.tables import Tables
from bot.tables.untold import Origin
from bot.views.boards import board_of
from bot.views.log import entry_lines
from bot.views.wording import Say
from db.store import Store

HERE = Path(__file__).parent
EXPORT = (HERE / "1.export.json").read_bytes()


def assert_whole(value, stored, where="$"):
    """All that was stored is there. A later release may have added fields."""
    value = json.loads(msgspec.json.encode(in_full(value))) if where == "$" else value
    if isinstance(stored, dict):
        for key, part in stored.items():
            assert_whole(value[key], part, f"{where}.{key}")
    elif isinstance(stored, list):
        for at, (item, part) in enumerate(zip(value, stored, strict=True)):
            assert_whole(item, part, f"{where}[{at}]")
    else:
        assert value == stored, where


@pytest.fixture
async def frozen(tmp_path):
    """The tables, the one table's place, and its journal as the file has it."""
    file = tmp_path / "frozen.db"
    file.write_bytes(gzip.decompress((HERE / "1.sqlite.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as database:
        ((channel, guild),) = database.execute("SELECT channel_id, guild_id FROM tables")
        journal = database.execute("SELECT entry FROM journal ORDER BY version").fetchall()
    store = await Store.open(f"sqlite:///{file}")
    tables = Tables(store, lambda sides: sides, lambda: 0)
    yield tables, Address(channel, guild), [json.loads(entry) for (entry,) in journal]
    await store.close()


def test_the_export_opens_whole():
    assert_whole(read_table(EXPORT).table, json.loads(EXPORT)["table"])


async def test_the_database_holds_the_table_that_was_exported(frozen):
    tables, place, _ = frozen
    table = (await tables.read(place)).table
    assert len(table.gms) == 1
    assert table.but(gms=(), had_gm=False) == read_table(EXPORT).table
    assert all(board_of(board, PublicTable(table), Say(Language.EN)) for board in Board)


@pytest.mark.parametrize("language", Language)
async def test_every_entry_of_the_journal_opens_whole_and_can_be_told(frozen, language):
    tables, place, stored = frozen
    entries = await Log(tables, place, for_gm=True).entries(0, len(stored) + 1)
    assert_whole(entries, stored)
    assert all(len(lines) > 1 for lines in entry_lines(entries, 0, Say(language)))


async def test_its_undo_states_open(frozen):
    tables, place, _ = frozen
    record = await tables.read(place)
    gm = Actor(record.table.gms[0], "GM")
    for interaction in range(1, 21):
        step = await tables.undo(place, gm, Origin(interaction))
    assert step.record.undo_depth == 0
    assert step.record.table != record.table


@pytest.mark.parametrize("version", [1, 2])
async def test_every_button_that_was_posted_is_still_understood(version):
    await create_bot("sqlite://").load_commands()
    for line in (HERE / f"{version}.controls.jsonl").read_text().splitlines():
        custom_id, fields = json.loads(line)
        assert_whole(read_custom_id(custom_id), fields)


@pytest.mark.parametrize("version", [1, 2])
def test_every_kind_of_event_keeps_its_fields_and_adds_only_optional_ones(version):
    """The frozen journal holds most kinds. This covers the rest."""
    kinds = {kind.__name__: kind for kind in kinds_of(News) + kinds_of(Secret)}
    for line in (HERE / f"{version}.events.jsonl").read_text().splitlines():
        name, stored = json.loads(line)
        fields = msgspec.structs.fields(kinds[name])
        assert {field.encode_name for field in fields} >= set(stored), name
        assert {field.encode_name for field in fields if field.required} <= set(stored), name
