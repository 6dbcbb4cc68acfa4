"""Erasing a table, or one member from it."""

from bisect import bisect_right
from collections.abc import Iterable
from contextlib import suppress

from bot.rules.forgetting import SEAT_NEWS, Traces, names_over_time
from bot.rules.games import resolve
from bot.rules.play import Actor, GmOnly
from bot.rules.table import Table
from bot.rules.transfer import Forget
from bot.rules.values import News, Refusal, UserId
from bot.tables.faults import TableDamaged, as_refusals
from bot.tables.log import pages_of
from bot.tables.record import Address, encode, entry_or_gap
from bot.tables.steps import Step, step_of_action
from bot.tables.tables import Tables, write_of_step
from bot.tables.untold import Origin
from db.rows import Edits, JournalRow

GRACE_DAYS = 30
"""How long the tables of a deleted channel, or of a server that removed the bot, are kept."""

_SEAT_TAGS = [encode(kind.__name__) for kind in SEAT_NEWS]


class ChangedMeanwhile(Refusal):
    pass


async def delete_table(
    tables: Tables, address: Address, actor: Actor, origin: Origin, version: int
) -> None:
    """Only as it was at that version, which the GM was warned of."""
    async with tables.lock(address.channel_id):
        record = await tables.load(address, origin)
        require_eraser(record.table, actor)
        if record.version != version:
            raise ChangedMeanwhile
        await erase(tables, address)


async def erase(tables: Tables, address: Address) -> None:
    """Under the table's lock."""
    tables.cache.pop(address.channel_id, None)
    async with tables.links.changing(address.guild_id):
        await tables.store.erase(address.channel_id)


def require_eraser(table: Table, actor: Actor) -> None:
    """An empty GM's seat is not enough: that would let any player erase the others' sheets."""
    if actor.id not in table.gms:
        raise GmOnly(table.gms)


async def forget_member(
    tables: Tables, address: Address, actor: Actor, origin: Origin
) -> Step | None:
    """At this table, and at those that its links have set aside, which nobody can reach."""
    with as_refusals():
        set_aside = await tables.store.set_aside_for(address.channel_id)
    async with tables.lock(-int(actor.id)):  # The member's own: a second tap finds nothing left.
        for channel_id in set_aside:
            with suppress(TableDamaged):
                aside = Address(channel_id, address.guild_id)
                await _forget(tables, aside, actor, Origin(origin.interaction_id))
        return await _forget(tables, address, actor, origin)


class _History:
    """What one member has left in a journal, which is read and edited a page at a time."""

    def __init__(self, member: UserId) -> None:
        self.member = member
        self.has_them = False
        self.seat_rows: dict[int, JournalRow] = {}
        """They say whose each name is, so they are edited last, with the table itself."""
        self._names: dict[int, frozenset[str]] = {}

    def read(self, rows: Iterable[JournalRow]) -> None:
        own_id = encode(self.member)
        for row in rows:
            self.has_them = self.has_them or own_id in row.entry
            if any(tag in row.entry for tag in _SEAT_TAGS):
                self.seat_rows[row.version] = row

    def work_out_names(self, table: Table) -> frozenset[str]:
        """Gives all that were ever theirs and are nobody else's now."""
        seats: list[tuple[int, News]] = []
        for version, row in sorted(self.seat_rows.items()):
            news = entry_or_gap(row.entry).story.news
            seats += ((version, one) for one in news if isinstance(one, SEAT_NEWS))
        self._names = names_over_time(self.member, table, seats)
        return self._names[0]

    def edits(self, rows: Iterable[JournalRow]) -> Edits:
        moments, edits = sorted(self._names), {}
        marks = [encode(one) for one in frozenset([self.member]).union(*self._names.values())]
        for row in rows:
            if any(mark in row.entry for mark in marks):
                names = self._names[moments[bisect_right(moments, row.version) - 1]]
                entry = entry_or_gap(row.entry)
                own = entry.actor == self.member
                left = Traces(self.member, names).erased(entry, wrote=own)
                edits[row.version] = row.entry, encode(left.but(actor=None) if own else left)
        return {at: (old, new) for at, (old, new) in edits.items() if new != old}


async def _forget(tables: Tables, address: Address, actor: Actor, origin: Origin) -> Step | None:
    """The table plays on until the last moment. If this is cut short, it can be run again."""
    start, history = await tables.read(address), _History(actor.id)
    async for rows in pages_of(tables, address, start.version):
        history.read(rows)
    if not (start.version and (history.has_them or encode(actor.id) in start.state)):
        return None
    history.work_out_names(start.table)
    async for rows in pages_of(tables, address, start.version):
        if edits := history.edits(row for row in rows if row.version not in history.seat_rows):
            with as_refusals():
                await tables.store.edit_entries(address.channel_id, edits)

    async with tables.lock(address.channel_id):
        before = await tables.load(address, origin.but(era=start.era))
        with as_refusals():
            since = range(start.version + 1, before.version + 1)
            latest = await tables.store.entries_between(address.channel_id, since)
        history.read(latest)
        names = history.work_out_names(before.table)
        play = resolve(before.table, command := Forget(names), actor, tables.dice)
        step = step_of_action(before, command, play, tables.clock())
        assert step is not None
        step = _without(step, Traces(actor.id, names))
        edits = history.edits([*latest, *history.seat_rows.values()])
        write = write_of_step(address, before, step, origin, forgotten=edits)
        await tables.store_write(write, step.record)
        return step


def _without(step: Step, traces: Traces) -> Step:
    record = step.record
    waiting = {serial: traces.erased(post) for serial, post in record.waiting.items()}
    retold = {serial: traces.erased(post) for serial, post in step.telling.retold.items()}
    return step.but(
        record=record.but(latest={}, last_action=None, undo_depth=0, waiting=waiting),
        entry=traces.erased(step.entry.but(actor=None)),
        telling=step.telling.but(retold=retold),
    )
