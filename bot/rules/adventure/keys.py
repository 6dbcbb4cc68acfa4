"""The numbers by which a map knows its places, and the ways on that a text names."""

import re

from bot.rules.adventure.writeup import Note, Passage, Writeup
from bot.rules.exploration.state import Place
from bot.rules.table import Table
from bot.rules.typed.names import fold
from bot.rules.typed.vocabulary import DIE_LETTER, Words

HEADINGS, WORDS = Words("adventure headings"), Words("adventure lines")

_MOST_ONWARD = 3
_SHORTEST_NAME = 4
_AREA = WORDS.pattern("area")
_NO_KEY = rf"(?-i:{DIE_LETTER})[0-9]|{Words('rolls').pattern('dc')}[0-9]"
_KEY = re.compile(
    rf"(?:{_AREA} #?)?(?!{_NO_KEY})([^\W\d_]{{0,2}}-?[0-9]{{1,3}}[^\W\d_]?)"
    r"(?:[.):]+(?![0-9])|\s|$)",
    re.IGNORECASE,
)
_EXITS = re.compile(rf"{WORDS.pattern('exits')}:((?:,? \w{{1,4}})+)")
_MENTION = re.compile(rf"{_AREA} (?:#|no ?|№ ?)?(\w{{1,6}})|\((\w{{1,6}})\)|\b([^\W\d_][0-9]\w?)\b")


def key_in(name: str) -> str | None:
    """`2E` of `2E) Crypt`, or `1` of `Room 1: Atrium`."""
    found = _KEY.match(name)
    return found[1] if found else None


def onward(table: Table, place: Place, writeup: Writeup) -> list[Place]:
    """Those that its text names, the next in the notes, and its first part; or else the last."""
    places = table.prep.exploration.places
    text = fold(" ".join(one.text for one in writeup.parts if isinstance(one, Note | Passage)))
    keys = {"".join(found) for found in _MENTION.findall(text)}
    keys |= {key for listed in _EXITS.findall(text) for key in re.findall(r"\w+", listed)}

    def is_named(other: Place) -> bool:
        key, near = _KEY.match(other.name), other.path == place.path
        name = fold(other.name[key.end() if key else 0 :]).strip(" -–—")
        if near and len(name) >= _SHORTEST_NAME and _without_ending(name) in text:
            return True
        # Each level numbers its rooms from 1.
        return key is not None and fold(key[1]) in keys and (near or not key[1].isdecimal())

    at = places.index(place)
    named = [one for one in (*places[at + 1 :], *places[:at]) if is_named(one)]
    beyond = [one for one in places[at + 1 :] if place.name not in one.path]
    likely = [*named[: _MOST_ONWARD - 1], *beyond[:1], *named, *places[at + 1 : at + 2]]
    likely = likely or [*places[:at][-1:]]
    return list({one.name: one for one in likely}.values())[:_MOST_ONWARD]


def _without_ending(name: str) -> str:
    """At the start of a word, in any grammatical case."""
    return " " + (name[:-1] if len(name) > _SHORTEST_NAME and not name.isascii() else name)
