"""The way out for a table whose stored state or prep cannot be read."""

from collections.abc import Sequence
from contextlib import suppress

from bot.rules.journal import Entry, Story
from bot.rules.play import Actor, GmOnly, GmSeated
from bot.rules.seating import GmLeft
from bot.rules.table import Prep, Table
from bot.rules.transfer import TableMended
from bot.rules.values import Value
from bot.tables.erasure import ChangedMeanwhile, erase
from bot.tables.faults import as_refusals
from bot.tables.record import UNREADABLE, Address, Record, decode_prep, decode_record, entry_or_gap
from bot.tables.retelling import Telling
from bot.tables.steps import NothingToUndo, Step, in_a_new_era
from bot.tables.tables import Tables, write_of_step
from bot.tables.untold import Origin

_MOST_SINCE = 1000
"""Entries after the state that could be read. As a rule there is one."""


class Salvage(Value):
    record: Record
    """The latest that can be read, or else an empty one, with today's version and GMs."""
    mended: TableMended | None
    """What going back to it would lose. None if there is nothing to go back to."""
    since: tuple[Entry, ...]
    """What happened after it."""

    def may_decide(self, actor: Actor) -> bool:
        """Who the GMs are may be lost too, so whoever manages the channel may decide."""
        return actor.manages_channel or actor.id in self.record.table.gms


async def salvage(tables: Tables, address: Address) -> Salvage:
    store, channel_id = tables.store, address.channel_id
    with as_refusals():
        row, undone = await store.load(channel_id), await store.undo_states(channel_id)
        stories = await store.count_entries(channel_id, public_only=True)
    if row is None:
        raise ChangedMeanwhile
    states = [(record, one.prep) for one in undone if (record := _record(one.state))]
    states.sort(key=lambda state: state[0].version, reverse=True)
    now = _record(row.state)
    whole = now is not None and now.version == row.version
    if now and whole:
        states.insert(0, (now, None))
    record, its_prep = states[0] if states else (Record(), None)
    prep = _prep(its_prep) or (_prep(row.prep) if row.prep is not None else Prep())
    earlier_prep = next(filter(None, (_prep(stored) for _, stored in states)), Prep())
    since = await _entries_after(tables, address, record.version)
    table = _with_seats(record.table, since).but(prep=prep or earlier_prep)
    record = record.but(version=row.version, stories=stories, table=table)
    return Salvage(record, TableMended(not whole, prep is None) if states else None, since)


def _record(state: bytes) -> Record | None:
    with suppress(*UNREADABLE):
        return decode_record(state, None)
    return None


def _prep(stored: bytes | None) -> Prep | None:
    with suppress(*UNREADABLE):
        return None if stored is None else decode_prep(stored)
    return None


async def _entries_after(tables: Tables, address: Address, version: int) -> tuple[Entry, ...]:
    with as_refusals():
        versions = range(version + 1, version + 1 + _MOST_SINCE)
        rows = await tables.store.entries_between(address.channel_id, versions)
    return tuple(entry_or_gap(row.entry) for row in rows if not row.imported)


def _with_seats(table: Table, since: Sequence[Entry]) -> Table:
    """Going back must not give the secrets to a GM who has since been removed."""
    gms = list(table.gms)
    for news in (news for entry in since for news in entry.story.news):
        if isinstance(news, GmSeated | GmLeft):
            gms = [gm for gm in gms if gm != news.gm] + [news.gm] * isinstance(news, GmSeated)
    return table.but(gms=tuple(gms), had_gm=table.had_gm or bool(gms))


async def _decided(tables: Tables, address: Address, actor: Actor, version: int) -> Salvage:
    found = await salvage(tables, address)
    if not found.may_decide(actor):
        raise GmOnly(found.record.table.gms)
    if found.record.version != version:
        raise ChangedMeanwhile
    return found


async def go_back(
    tables: Tables, address: Address, actor: Actor, origin: Origin, version: int
) -> Step:
    async with tables.lock(address.channel_id):
        found = await _decided(tables, address, actor, version)
        if found.mended is None:
            raise NothingToUndo
        record = in_a_new_era(found.record).but(
            version=version + 1, stories=found.record.stories + 1, last_action=None, undo_depth=0
        )
        entry = Entry(actor.id, Story((found.mended,)))
        step = Step(record, entry, Telling(entry.story.news))
        # Against an empty record, every part of it is written.
        await tables.store_write(write_of_step(address, Record(), step, origin), record)
        return step


async def give_up(tables: Tables, address: Address, actor: Actor, version: int) -> None:
    async with tables.lock(address.channel_id):
        await _decided(tables, address, actor, version)
        await erase(tables, address)
