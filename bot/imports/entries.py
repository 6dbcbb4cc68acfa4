"""What an entry of a log must be to travel in a file. Unlike a table's, its types have no caps."""

import re
from collections.abc import Mapping

import msgspec

from bot.imports.keys import LONGEST_TEXT
from bot.imports.limits import weight_of
from bot.rules.checks.events import EachRolled, HeroTestRolled
from bot.rules.checks.group_rule import Grounds
from bot.rules.checks.state import GroupMode
from bot.rules.free_roll import DiceThrown
from bot.rules.journal import Entry
from bot.rules.montage.events import Shown
from bot.rules.montage.state import Test
from bot.rules.values import UserId, Value, tagged_fields

_HEAVIEST = 10_000
"""About 100,000 characters. Ten such entries are a page of the log."""
_LARGEST_NUMBER = 10**15
_MEMBER = re.compile("[0-9]{1,20}")


def fault_in(entry: Entry) -> str | None:
    """The path within it of what could not be told, if anything."""
    if weight_of(msgspec.json.encode(entry).decode()) > _HEAVIEST:
        return ""
    return _fault(entry, None)


def _fault(value: object, tag: object) -> str | None:
    if isinstance(value, str):
        fits = _MEMBER.fullmatch(value) if tag is UserId else len(value) <= LONGEST_TEXT
        return None if fits else ""
    if isinstance(value, int):
        return None if abs(value) <= _LARGEST_NUMBER else ""
    if isinstance(value, tuple):
        for at, item in enumerate(value):
            if (where := _fault(item, tag)) is not None:
                return f"[{at}]{where}"
    elif isinstance(value, Value):
        kind: type = type(value)
        for name, tag in tagged_fields(kind):
            if (where := _fault(getattr(value, name), tag)) is not None:
                return f".{_stored_name(value, name)}{where}"
        return _contradiction(value)
    elif isinstance(value, Mapping) and _fault(tuple(value.items()), None) is not None:
        return ""
    return None


def _stored_name(value: Value, name: str) -> str:
    return value.__struct_encode_fields__[value.__struct_fields__.index(name)]


def _contradiction(value: Value) -> str | None:
    """What the types allow, play never gives, and the views have no words for."""
    match value:
        case DiceThrown(throws=()):
            return ".throws"
        case EachRolled() if len(value.names) != len(value.totals):
            return ".totals"
        case Grounds() if value.mode not in (GroupMode.ANY, GroupMode.ALL):
            return ".mode"
        case HeroTestRolled() if value.hero.roll is None:
            return ".hero.roll"
        case Shown(action=Test(difficulty=None)):
            return ".action.difficulty"
    return None
