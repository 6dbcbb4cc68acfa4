"""Memory grows with the file, so a small share of the largest stands for it.

A process has about 85 MB to spare for a file. `python -m tests.benchmark files` measures it whole.
"""

import json
import tracemalloc
from contextlib import suppress

import pytest

from bot.imports import limits
from bot.imports.characters.party import read_party
from bot.imports.documents import parse_json, read_text
from bot.imports.tables import read_table
from bot.rules.values import Refusal
from tests.imports.heavy_files import heavy_files, json_within_json, largest_export

SHARE = 1 / 40
FILES = dict(heavy_files(SHARE)) | {"the largest export": largest_export(SHARE)}
BY_COUNT = ("one key again and again", "different keys", "millions of values")


def peak(reader, data):
    with suppress(Refusal):
        reader(data)  # What loads only once is not the file's.
    tracemalloc.start()
    try:
        with suppress(Refusal):
            reader(data)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", [name for name in FILES if name not in BY_COUNT])
def test_a_table_file_takes_no_more_than_its_share_of_memory(name):
    assert peak(read_table, FILES[name]) < SHARE * 80 * limits.MEGABYTE


def test_seven_megabytes_of_one_letter_words_take_a_few_copies_of_the_file():
    table = {"party": [{"name": "я " * 2_400_000}]}
    file = {"format": "sandglass-table", "version": 2, "table": table}
    data = json.dumps(file, ensure_ascii=False).encode()
    assert peak(read_table, data) < 4 * len(data)


def test_json_in_a_code_fence_is_not_copied():
    text = read_text(b"```json\n" + FILES["long strings"] + b"\n```")
    assert peak(parse_json, text) < 5 * len(text)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(dict.fromkeys(range(limits.JSON_KEYS + 2), 0)),
        "{" + '"":0,' * limits.JSON_MEMBERS + '"":0}',
        "[" + "{}," * (limits.JSON_VALUES // 3) + "0]",
        f'["{"a" * 8_000_000}",' + "0," * 150_000 + "0]",
    ],
    ids=["different keys", "all keys", "objects", "values in a large file"],
)
def test_json_past_a_limit_is_refused(text):
    with pytest.raises(limits.FileTooComplex):
        parse_json(text)


def test_a_text_that_would_be_held_twice_more_at_four_times_its_size_is_refused():
    assert read_party(json_within_json(SHARE)).characters
    with pytest.raises(limits.FileTooComplex):
        read_party(json_within_json(0.3))
