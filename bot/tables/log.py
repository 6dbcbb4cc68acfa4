"""Reading a table's journal."""

import re
from collections import Counter
from collections.abc import AsyncIterator, Sequence

from bot.rules.adventure.running import WhisperKept
from bot.rules.journal import Entry
from bot.rules.typed.names import NOBODY
from bot.rules.values import NO_MEMBER, UserId
from bot.tables.faults import as_refusals
from bot.tables.heavy import giving_way
from bot.tables.record import Address, encode, entry_or_gap
from bot.tables.tables import Tables
from db.rows import JournalRow

_AT_ONCE = 250
"""Entries, which take a few milliseconds to work through. Other tables play in between."""
_SIGNS_OF_ERASURE = [encode(NOBODY), encode(NO_MEMBER)]
_TEXTS = re.compile(rb'("type":"\w+"|"\w+":)|"(?:[^"\\]|\\.)*"|null')


class Log:
    """The journal as one viewer may see it. Entries are numbered after that filter."""

    def __init__(self, tables: Tables, address: Address, *, for_gm: bool) -> None:
        self._store = tables.store
        self._channel_id = address.channel_id
        self._for_gm = for_gm

    async def length(self) -> int:
        with as_refusals():
            return await self._store.count_entries(self._channel_id, public_only=not self._for_gm)

    async def entries(self, start: int, stop: int) -> list[Entry]:
        with as_refusals():
            rows = await self._store.entries(
                self._channel_id, public_only=not self._for_gm, offset=start, limit=stop - start
            )
        entries = [entry_or_gap(row.entry) for row in rows]
        return entries if self._for_gm else [entry.but(secrets=()) for entry in entries]


async def whisper_for(tables: Tables, address: Address, serial: int, member: UserId) -> str | None:
    """Its text, if it was to this member or they are a GM, and it is still kept."""
    record = await tables.read(address)
    with as_refusals():
        row = await tables.store.entry(address.channel_id, record.whispers.get(serial, 0))
    for secret in entry_or_gap(row.entry).secrets if row else ():
        if isinstance(secret, WhisperKept) and member in (*secret.members, *record.table.gms):
            return secret.text
    return None


async def pages_of(tables: Tables, address: Address, until: int) -> AsyncIterator[list[JournalRow]]:
    """The journal up to that version, from its newest page back."""
    for stop in range(until + 1, 0, -_AT_ONCE):
        with as_refusals():
            rows = await tables.store.entries_between(
                address.channel_id, range(stop - _AT_ONCE, stop)
            )
        yield rows


async def newest_entries(tables: Tables, address: Address, until: int, most: int) -> list[Entry]:
    """Oldest first."""
    found: list[Entry] = []
    async for rows in pages_of(tables, address, until):
        found += (entry_or_gap(row.entry) for row in reversed(rows))
        if len(found) >= most:
            break
    return found[:most][::-1]


async def not_in_log(tables: Tables, address: Address, entries: Sequence[Entry]) -> list[Entry]:
    """A table that comes back from a file has some of them, or all, in its own log still.

    Those that a member has since been erased from are the same entries, and stay as they are.
    """
    if not entries:
        return []
    known: Counter[int] = Counter()
    erased: Counter[int] = Counter()
    async for rows in pages_of(tables, address, (await tables.read(address)).version):
        for entry in (entry_or_gap(row.entry) for row in rows):
            known[hash(stored := encode(entry))] += 1
            if entry.actor is None or any(sign in stored for sign in _SIGNS_OF_ERASURE):
                erased[_shape(stored)] += 1
    return await giving_way(_beyond, entries, known, erased)


def _shape(stored: bytes) -> int:
    """The same for entries that differ only in their names and words."""
    return hash(_TEXTS.sub(lambda found: found[1] or b"", stored))


def _beyond(entries: Sequence[Entry], known: Counter[int], erased: Counter[int]) -> list[Entry]:
    new = []
    for entry in entries:
        stored = encode(entry)
        if known[key := hash(stored)] > 0:
            known[key] -= 1
        elif erased and erased[key := _shape(stored)] > 0:
            erased[key] -= 1
        else:
            new.append(entry)
    return new
