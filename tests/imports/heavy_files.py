"""The files that cost the most to read, each as large as the limits let it be."""

import json

from bot.imports.limits import FILE_MEGABYTES, JSON_VALUES, MEGABYTE, weight_of
from bot.imports.tables import MOST_LOG_ENTRIES, write_table
from bot.rules.adventure.writeup import Note, Writeup, written
from bot.rules.exploration.state import ALL_PLACE_TEXT, PLACES, ExplorationPrep, Place
from bot.rules.table import Prep, Table
from bot.tables.record import decode_entry

_TABLE = '{"format": "sandglass-table", "version": 2, "table": {"party": [{"name": %s}]}}'


def _filled(start, unit, end, share):
    """One emoji makes Python keep every character of a text in four bytes."""
    by_size = (FILE_MEGABYTES * MEGABYTE - 200) // len(unit.encode())
    by_weight = (JSON_VALUES - 200) * 12 // weight_of(unit * 12)
    return (_TABLE % (start + unit * int(share * min(by_size, by_weight)) + end)).encode()


_SHAPES = {
    "one-letter words": ('"', "я ", '"'),
    "one huge text": ('"😀', "a ", '"'),
    "line breaks": ('"😀', "a\r\n", '"'),
    "escapes": ('"😀', "a\\n", '"'),
    "the word coding": ('"', "coding", '"'),
    "tiny strings": ("[", '"😀",', "0]"),
    "long strings": ("[", f'"😀{"a" * 10_000}",', "0]"),
    "numbers": ("[", "1e-300,", "0]"),
    "long numbers": ("[", "9" * 4000 + ",", "0]"),
    "arrays": ("[", "[" * 90 + "]" * 90 + ",", "0]"),
    "objects": ("[", '{"":' * 90 + "0" + "}" * 90 + ",", "0]"),
    "one key again and again": ("{", '"":"😀",', '"":0}'),
}


def heavy_files(share=1):
    """By name. `share` scales them all down."""
    for name, shape in _SHAPES.items():
        yield name, _filled(*shape, share)
    keys = {f"я{number:x}": 0 for number in range(int(share * 350_000))}
    yield "different keys", (_TABLE % json.dumps(keys, ensure_ascii=False)).encode()
    yield "millions of values", (_TABLE % f"[{'0,' * int(share * 4_000_000)}0]").encode()


def json_within_json(share=1):
    """As Long Story Short keeps a sheet."""
    sheet = json.dumps({"about": "😀" + "a" * int(share * 8_000_000)}, ensure_ascii=False)
    return json.dumps({"jsonType": "character", "data": sheet}, ensure_ascii=False).encode()


def largest_export(share=1):
    """All the notes that a table may have, in one-letter words, and the longest log."""
    count, places, writeups = int(share * PLACES.most), [], {}
    for number in range(count):
        text = f"😀{number}".ljust(9, "я") + " я" * 120
        writeup = Writeup((Note(text),) * (ALL_PLACE_TEXT.most // PLACES.most // len(text)))
        places.append(written(Place(name=f"Hall {number}"), writeup))
        writeups[writeup.digest] = writeup
    table = Table(prep=Prep(exploration=ExplorationPrep(places=tuple(places))))
    news = [
        {"type": "TimeAdvanced", "pace": "quiet", "note": "вниз по лестнице"},
        {"type": "PoolRolled", "die": "d6", "faces": [2, 4, 6], "token_lost": False},
    ]
    entry = {"actor": "80351110224678912", "story": {"news": news, "board": "time"}}
    log = [decode_entry(json.dumps(entry))] * int(share * MOST_LOG_ENTRIES)
    return write_table(table, writeups, log).data
