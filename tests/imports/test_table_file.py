import gzip
import json
import re
import sqlite3
from contextlib import closing
from itertools import islice
from pathlib import Path

import msgspec
import pytest

from bot.client import create_bot
from bot.imports.entries import fault_in
from bot.imports.keys import BrokenTableFile, RepeatedKey, UnknownKey
from bot.imports.limits import FILE_MEGABYTES, MEGABYTE
from bot.imports.tables import MOST_LOG_ENTRIES, read_table, write_table
from bot.interactions.components import custom_id
from bot.rules.adventure.running import ReadAloud
from bot.rules.free_roll import DiceThrown
from bot.rules.journal import Entry, Story
from bot.rules.table import Table
from bot.rules.values import Language
from bot.tables.record import decode_entry
from bot.views.log import log_file, log_page
from bot.views.narration import secret_lines, story_lines, story_rows
from bot.views.wording import Say
from tests.imports.odd_entries import KINDS, odd_entries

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
    export = write_table(TABLE, {}, played)
    assert any(entry.secrets for entry in played)
    assert (read_table(export.data).log, export.entries) == (played, len(played))
    lines = export.data.splitlines()[-2 - len(played) : -2]
    assert tuple(decode_entry(line.rstrip(b",")) for line in lines) == played


def test_a_file_with_no_log_has_an_empty_one():
    export = write_table(TABLE, {})
    assert (json.loads(export.data)["log"], export.entries) == ([], 0)


def test_a_log_too_long_for_a_file_loses_its_oldest_entries():
    log = [Entry("1", Story((ReadAloud(f"{n} {'я' * 1400}", ()),))) for n in range(3500)]
    export = write_table(Table(), {}, log)
    assert FILE_MEGABYTES * MEGABYTE - 3000 < len(export.data) <= FILE_MEGABYTES * MEGABYTE
    assert list(read_table(export.data).log) == log[-export.entries :]


def test_no_file_has_more_than_the_most_entries():
    log = [Entry(str(n), Story((ReadAloud("a", ()),))) for n in range(MOST_LOG_ENTRIES + 1)]
    written = json.loads(write_table(Table(), {}, log).data)["log"]
    assert [decode_entry(json.dumps(entry)) for entry in written] == log[1:]


def test_a_log_of_many_values_is_cut_to_what_an_import_reads():
    log = [Entry("1", Story((ReadAloud("," * 1500, ()),)))] * 600
    export = write_table(TABLE, {}, log)
    assert 400 < export.entries < 600
    assert list(read_table(export.data).log) == log[-export.entries :]


def test_an_entry_that_an_import_would_refuse_is_left_out_alone():
    first, huge = (Entry("1", Story((ReadAloud("a" * 1500, ()),) * n)) for n in (1, 100))
    assert read_table(write_table(Table(), {}, [first, huge, first]).data).log == (first, first)


def file_with(**parts):
    return json.dumps({"format": "sandglass-table", "version": 2, "table": {}} | parts).encode()


def telling(*news, actor="1"):
    return file_with(log=[{"actor": actor, "story": {"news": news}}])


def refused(data, kind):
    with pytest.raises(kind) as refusal:
        read_table(data)
    return refusal.value


def test_the_manuals_example_opens():
    manual = (Path(__file__).parents[2] / "docs" / "table-file.md").read_text("utf-8")
    read = read_table(manual.split("```")[1].removeprefix("json").encode())
    assert (read.table.party[0].name, len(read.log)) == ("Jorn", 1)


JORN = {"id": 1, "name": "Jorn", "owner": "1"}


@pytest.mark.parametrize(
    ("data", "where", "nearest"),
    [
        (file_with(table={"Party": []}), "table.Party", "party"),
        (file_with(Log=[]), "Log", "log"),
        (file_with(table={"party": [{"id": 1, "nmae": "Jorn"}]}), "table.party[0].nmae", "name"),
        (
            file_with(table={"party": [JORN | {"hero": {"characteristics": {"Might": 2}}}]}),
            "table.party[0].hero.characteristics.Might",
            "might",
        ),
        (file_with(writeups={"a": {"part": []}}), "writeups.a.part", "parts"),
        (telling({"type": "PlaceLeft", "names": "a"}), "log[0].story.news[0].names", "name"),
        (telling({"Type": "PlaceLeft", "name": "a"}), "log[0].story.news[0].Type", "type"),
        (file_with(**{"log" + "s" * 9999: 1}), "log" + "s" * 56 + "…", "log"),
    ],
    ids=range(8),
)
def test_an_unknown_key_is_refused_with_its_path_and_the_nearest_known_one(data, where, nearest):
    refusal = refused(data, UnknownKey)
    assert (refusal.where, refusal.nearest) == (where, nearest)


def test_a_line_break_in_a_name_is_a_space_as_in_a_typed_one():
    data = file_with(table={"party": [JORN | {"name": "Jorn\n# Hale"}], "counter": 1})
    assert read_table(data).table.party[0].name == "Jorn # Hale"


@pytest.mark.parametrize("again", ["malice", " malice"])
def test_a_key_given_twice_is_refused(again):
    data = file_with(table={"ledger": {"malice": 1, "@": 2}}).replace(b"@", again.encode())
    assert refused(data, RepeatedKey).where == "table.ledger.malice"


@pytest.mark.parametrize(
    ("data", "where"),
    [
        (b'{"format": "sandglass-table", "version": 2}', "table"),
        (file_with(table={"party": [{"id": 1, "owner": "1"}]}), "table.party[0].name"),
        (telling(actor="1> @everyone <@1"), "log[0].actor"),
        (telling({"type": "GmSeated", "gm": "&7"}), "log[0].story.news[0].gm"),
        (telling({"type": "TableRolled", "text": "a secret"}), "log[0].story.news[0].type"),
        (telling({"type": "Whispered", "token": 10**90}), "log[0].story.news[0].token"),
        (telling({"type": "PlaceLeft", "name": "a" * 20_001}), "log[0].story.news[0].name"),
        (
            telling({"type": "DiceThrown", "member": "1", "throws": []}),
            "log[0].story.news[0].throws",
        ),
        (telling(*[{"type": "PoolOpened"}] * 3000), "log[0]"),
        (
            file_with(writeups={"w": {"parts": [{"type": "note", "text": "a" * 1501}]}}),
            "writeups.w.parts[0].text",
        ),
        (file_with(log=[{}] * (MOST_LOG_ENTRIES + 1)), "log"),
        (
            file_with(
                table={"prep": {"exploration": {"places": [{"name": "a", "writeup": "w"}] * 300}}},
                writeups={"w": {"parts": [{"type": "passage"}] * 1000}},
            ),
            "writeups",
        ),
    ],
    ids=range(12),
)
def test_what_is_wrong_is_refused_by_its_place(data, where):
    assert refused(data, BrokenTableFile).where == where


def let_in(where, kind, count=8):
    """So many odd entries of that kind, as one file gives them."""
    log = (one for one in odd_entries(where, kind) if fault_in(msgspec.convert(one, Entry)) is None)
    entries = read_table(file_with(log=list(islice(log, count)))).log
    assert len(entries) == count, kind
    return entries


async def test_any_entry_that_is_let_in_can_be_told_and_brings_no_markup():
    await create_bot("sqlite://").load_commands()
    for entry in (entry for where, kind in KINDS for entry in let_in(where, kind)):
        for say in map(Say, Language):
            text = "\n".join([*story_lines(entry.story, say), *secret_lines(entry, say)])
            assert not re.search(r"(?<!\\)(<@&|@everyone|\[a\])|\n# b", text), entry
            assert len(text) < 200_000
            buttons = (button for row in story_rows(entry.story, say) for button in row)
            assert all(len(custom_id(button.control)) < 90 for button in buttons)


async def test_an_entry_that_cannot_be_told_takes_no_other_with_it():
    await create_bot("sqlite://").load_commands()
    entries = [Entry("1", Story((one,))) for one in (DiceThrown("1", ()), ReadAloud("Moss", ()))]
    text = "\n".join(log_page(entries, 1, 1, Say(Language.EN)).lines)
    assert "is damaged" in text
    assert "Moss" in text


def test_the_logs_file_keeps_the_newest_entries_that_discord_takes():
    entries = [Entry("1", Story((ReadAloud("😀" * 20_000, ()),) * 2))] * 100
    data = log_file(entries, 50, 150, Say(Language.EN)).data
    assert len(data) < 5 * MEGABYTE
    assert data.startswith(b"# Sandglass log: entries 126 to 150 of 150\n\n**")
    assert data.count(b"<@1>") == 25
