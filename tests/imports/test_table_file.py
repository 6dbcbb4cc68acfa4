import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.imports.limits import FILE_MEGABYTES, MEGABYTE
from bot.imports.tables import MOST_LOG_ENTRIES, newest_that_fit, read_table, write_table
from bot.rules.adventure.running import ReadAloud
from bot.rules.journal import Entry, Story
from bot.rules.table import Table
from bot.tables.record import decode_entry

FROZEN = Path(__file__).parents[1] / "frozen"
TABLE = read_table((FROZEN / "1.export.json").read_bytes()).table


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The log of a real game."""
    file = tmp_path_factory.mktemp("log") / "frozen.db"
    file.write_bytes(gzip.decompress((FROZEN / "1.sqlite.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as database:
        rows = database.execute("SELECT entry FROM journal ORDER BY version").fetchall()
    return tuple(decode_entry(entry) for (entry,) in rows)


def test_the_log_comes_back_whole_with_its_secrets_and_has_a_line_for_each_entry(played):
    data = write_table(TABLE, {}, played)
    assert any(entry.secrets for entry in played)
    assert read_table(data).log == played == newest_that_fit(TABLE, {}, played)
    lines = data.splitlines()[-2 - len(played) : -2]
    assert tuple(decode_entry(line.rstrip(b",")) for line in lines) == played


def test_a_file_with_no_log_has_an_empty_one():
    assert json.loads(write_table(TABLE, {}))["log"] == []
    assert newest_that_fit(TABLE, {}, ()) == ()


def test_a_log_too_long_for_a_file_loses_its_oldest_entries():
    log = [Entry("1", Story((ReadAloud(f"{n} {'я' * 1400}", ()),))) for n in range(3500)]
    data, kept = write_table(Table(), {}, log), newest_that_fit(Table(), {}, log)
    assert FILE_MEGABYTES * MEGABYTE - 3000 < len(data) <= FILE_MEGABYTES * MEGABYTE
    assert list(read_table(data).log) == kept == log[-len(kept) :]


def test_no_file_has_more_than_the_most_entries():
    log = [Entry(str(n), Story((ReadAloud("a", ()),))) for n in range(MOST_LOG_ENTRIES + 1)]
    assert newest_that_fit(Table(), {}, log) == log[1:]
