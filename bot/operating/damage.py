"""Finds the tables whose documents can't be read, in a database that is otherwise sound."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Column

from bot.tables.record import decode_entry, decode_prep, decode_record, decode_writeup
from db.documents import documents
from db.errors import NewerDatabase
from db.location import Location
from db.schema import journal, preps, tables, undo_states, writeups

MOST_NAMED = 20


def _decode_state(state: bytes) -> object:
    return decode_record(state, None)


_PARTS: dict[Column[bytes], tuple[str, Callable[[bytes], object]]] = {
    tables.c.state: ("state", _decode_state),
    preps.c.prep: ("prep", decode_prep),
    writeups.c.body: ("a place's text", decode_writeup),
    journal.c.entry: ("a log entry", decode_entry),
    undo_states.c.state: ("an undo step", _decode_state),
    undo_states.c.prep: ("an undo step", decode_prep),
}


class Damage(NamedTuple):
    guild_id: int
    channel_id: int
    parts: tuple[str, ...]


async def damaged_tables(location: Location) -> list[Damage]:
    """Empty for a later version's database, which this one can't judge."""
    found: dict[tuple[int, int], dict[str, None]] = defaultdict(dict)
    with suppress(NewerDatabase):
        async for guild_id, channel_id, column, document in documents(location, _PARTS):
            part, decode = _PARTS[column]
            try:
                decode(document)
            except Exception:  # noqa: BLE001
                found[guild_id, channel_id][part] = None
    return [Damage(*table, tuple(parts)) for table, parts in sorted(found.items())]


def about_damage(damaged: Sequence[Damage]) -> str:
    """Names no document's text, which may be a GM's secret."""
    lines = [
        f"Tables with something that can't be read: {len(damaged)}. The others are unharmed. "
        "Where it is the state or the prep, the GM can go back a step or erase the table from its "
        "channel. With any other part, play goes on."
    ]
    lines += [
        f"  server {one.guild_id}, channel {one.channel_id}: {', '.join(one.parts)}"
        for one in damaged[:MOST_NAMED]
    ]
    if len(damaged) > MOST_NAMED:
        lines.append(f"  and {len(damaged) - MOST_NAMED} more")
    return "\n".join(lines)
