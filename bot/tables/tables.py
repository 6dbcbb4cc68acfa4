"""Every table's state, and the one path by which it changes."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.rules.adventure.writeup import Writeup
from bot.rules.exploration.state import Place
from bot.rules.games import resolve
from bot.rules.journal import Entry
from bot.rules.play import Actor, Command, Play
from bot.rules.sheets import Character
from bot.rules.table import Settings, Table
from bot.rules.typed.dice import Dice
from bot.rules.values import Board, Question, Refusal, UserId
from bot.tables.faults import EraIsOver, PlaceTextDamaged, TableDamaged, as_refusals
from bot.tables.links import Links
from bot.tables.record import (
    UNREADABLE,
    Address,
    Record,
    decode_entry,
    decode_prep,
    decode_record,
    decode_writeup,
    encode,
    require_readable,
    with_prep,
)
from bot.tables.steps import (
    UNDO_DEPTH,
    NothingToUndo,
    Step,
    action_to_undo,
    step_of_action,
    step_of_undo,
)
from bot.tables.untold import Notes, Origin, untold_of
from db.rows import JournalRow, TableRow, UndoRow, Write, Writeups
from db.store import Store

Submission = Command | Callable[[Table], Command]
"""A command, or how to make it for the table as it is once the lock is held."""

BYTES_CACHED = 500_000
"""Of JSON: a party with sheets takes 1.2 KB, and 5 KB with a long montage and a check.

Decoded, a table takes about nine times that."""
TABLES_SEARCHED = 25
"""For a member's characters."""


class Unanswered(Refusal):
    question: Question
    command: Command


class UndoDamaged(Refusal):
    pass


class TableJustErased(Refusal):
    pass


class Tables:
    def __init__(self, store: Store, dice: Dice, clock: Callable[[], int]) -> None:
        self.store = store
        self.dice = dice
        self.clock = clock
        self.links = Links(store)
        self.untold = Notes(store)
        self.cache: LRUCache[int, Record] = LRUCache(BYTES_CACHED, getsizeof=_size)
        """Committed records, by channel. Any of them may be dropped at any time."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.on_due: Callable[[int], None] = lambda _: None
        """Told the time of each reminder or erasure that is set."""

    def lock(self, channel_id: int) -> asyncio.Lock:
        """Given in the order of arrival. It lasts only while somebody holds or awaits it."""
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def read(self, address: Address) -> Record:
        """The committed record. It waits for the table's lock only if it must be loaded."""
        record = self.cache.get(address.channel_id)
        if record is None or (address.parent_id and not record.version):
            async with self.lock(address.channel_id):
                return await self.load(address)
        return record

    async def execute(
        self,
        address: Address,
        command: Submission,
        actor: Actor,
        origin: Origin,
        log: Sequence[Entry] = (),
    ) -> Step | None:
        """Run the command and commit it, after the entries of `log`. None if it changed nothing."""
        async with self.lock(address.channel_id):
            before = await self.load(address, origin)
            command = command if isinstance(command, Command) else command(before.table)
            try:
                play = resolve(before.table, command, actor, self.dice)
            except Question as question:
                raise Unanswered(question, command) from None
            step = step_of_action(_past(before, log), command, play, self.clock())
            if step is not None:
                write = write_of_step(
                    address,
                    before,
                    step,
                    origin,
                    undo=_undo_row(before, step.record) if command.undoable else None,
                    writeups=await self._writeups_after(address, before, play)
                    if play.written
                    else None,
                    brought=[
                        JournalRow(at, -at, bool(entry.story.news), encode(entry))
                        for at, entry in enumerate(log, before.version + 1)
                    ],
                )
                await self.store_write(write, step.record)
            return step

    async def _writeups_after(self, address: Address, before: Record, play: Play) -> Writeups:
        """The new ones, and all that the table or an undo can still need."""
        preps = [play.table.prep, before.table.prep]
        with as_refusals():
            for stored in await self.store.undo_preps(address.channel_id):
                with suppress(*UNREADABLE):
                    preps.append(decode_prep(stored))
        kept = frozenset(place.writeup for prep in preps for place in prep.exploration.places)
        new = {digest: encode(one) for digest, one in play.written.items() if digest in kept}
        for body in new.values():
            decode_writeup(body)  # Never store what could not be opened again.
        return Writeups(new, kept)

    async def writeups(self, address: Address, places: Iterable[Place]) -> dict[str, Writeup]:
        """By digest."""
        if not (names := {one.writeup: one.name for one in places if one.writeup}):
            return {}
        with as_refusals():
            stored = await self.store.writeups(address.channel_id, names.keys())
        found = {}
        for digest, body in stored.items():
            try:
                found[digest] = decode_writeup(body)
            except UNREADABLE:
                raise PlaceTextDamaged(names[digest]) from None
        return found

    async def undo(
        self, address: Address, actor: Actor, origin: Origin, version: int | None = None
    ) -> Step:
        async with self.lock(address.channel_id):
            before = await self.load(address, origin)
            play = Play(before.table, actor, self.dice, None)
            play.require_gm()
            last = action_to_undo(before, version)
            earlier = await self._undo_state(address, before)
            # Only an imported log lies between an action and the state before it.
            brought = range(earlier.version + 1, last.version)
            stories = before.stories
            if brought:
                with as_refusals():
                    stories -= await self.store.count_entries(
                        address.channel_id, public_only=True, versions=brought
                    )
            step = step_of_undo(before.but(stories=stories), last, earlier, play, self.clock())
            write = write_of_step(address, before, step, origin, taken_back=brought)
            await self.store_write(write, step.record)
            return step

    async def _undo_state(self, address: Address, record: Record) -> Record:
        with as_refusals():
            row = await self.store.undo_state(address.channel_id, record.undo_top % UNDO_DEPTH)
        if row is None:
            raise NothingToUndo
        try:
            earlier = decode_record(row.state, row.prep)
        except UNREADABLE:
            raise UndoDamaged from None
        return with_prep(earlier, record.table.prep) if row.prep is None else earlier

    async def note_post(
        self, address: Address, serial: int, channel_id: int, message_id: int
    ) -> None:
        """Keep which message waits for this roll or check, if it still does."""
        async with self.lock(address.channel_id):
            before = await self.load(address)
            if post := before.waiting.get(serial):
                post = post.but(message_id=message_id, channel_id=_away(address, channel_id))
                waiting = {**before.waiting, serial: post}
                record = before.but(version=before.version + 1, waiting=waiting)
                await self.commit(address, before, record)

    async def note_board(
        self, address: Address, known: Record, board: Board, channel_id: int
    ) -> None:
        """Keep where the board is. It costs a write only when the play changes channels."""
        channel_id, known = _away(address, channel_id), self.cache.get(address.channel_id) or known
        if known.board_channel(board) == known.board_channel() == channel_id:
            return
        async with self.lock(address.channel_id):
            before = await self.load(address)
            others = {one: at for one, at in before.boards_at.items() if one is not board}
            record = before.but(version=before.version + 1, boards_at=others | {board: channel_id})
            if before.version:
                await self.commit(address, before, record)

    async def characters_elsewhere(self, address: Address, member: UserId) -> list[Character]:
        """The member's own, at this server's other tables."""
        with as_refusals():
            states = await self.store.states_with(
                member, address.guild_id, besides=address.channel_id, most=TABLES_SEARCHED
            )
        found: list[Character] = []
        for state in states:
            with suppress(*UNREADABLE):
                found += decode_record(state, None).table.party
        return [one for one in found if one.owner == member]

    def era_of(self, record: Record) -> int:
        """A restore rewinds every table at once."""
        return record.era + self.store.restored

    def is_rewound(self, record: Record) -> bool:
        """Whether the table has yet to hear of a restore."""
        return record.restored != self.store.restored

    async def note_restore_told(self, address: Address) -> None:
        async with self.lock(address.channel_id):
            before = await self.load(address)
            if self.is_rewound(before):
                record = before.but(version=before.version + 1, restored=self.store.restored)
                await self.commit(address, before, record)

    async def load(self, address: Address, origin: Origin | None = None) -> Record:
        """Under the table's lock. A new thread's table has its parent's GMs, language and game."""
        record = self.cache.get(address.channel_id)
        if record is None:
            with as_refusals():
                row = await self.store.load(address.channel_id)
            # No trace of an erased table stays, so every new one may be the successor of one.
            record = (
                _opened(row)
                if row
                else Record(era=self.store.erasures, restored=self.store.restored)
            )
            self.cache[address.channel_id] = record
        if address.by_link and not record.version:
            raise TableJustErased
        if origin and origin.era not in (None, record.era):
            raise EraIsOver
        if record.version or address.parent is None:
            return record
        played = (await self.links.of(address.guild_id)).venue(address.parent).table
        parent = record.table
        if played.channel_id != address.channel_id:
            with suppress(TableDamaged):
                parent = (await self.read(played)).table
        settings = Settings(language=parent.settings.language, game=parent.settings.game)
        return record.but(table=Table(gms=parent.gms, had_gm=parent.had_gm, settings=settings))

    async def commit(self, address: Address, before: Record, record: Record) -> None:
        """Under the table's lock, store the record that follows `before` by no action."""
        await self.store_write(_write(address, before, record), record)

    async def store_write(self, write: Write, record: Record) -> None:
        """Under the table's lock."""
        try:
            with as_refusals():
                await self.store.commit(write)
        except BaseException:
            self.cache.pop(write.channel_id, None)  # Whatever happened, the database knows best.
            raise
        self.cache[write.channel_id] = record
        if write.remind_at:
            self.on_due(write.remind_at)


def _opened(row: TableRow) -> Record:
    with suppress(*UNREADABLE):
        if (record := decode_record(row.state, row.prep)).version == row.version:
            return record
    raise TableDamaged(row.channel_id)


def _past(record: Record, log: Sequence[Entry]) -> Record:
    if not log:
        return record
    stories = sum(bool(entry.story.news) for entry in log)
    return record.but(version=record.version + len(log), stories=record.stories + stories)


def _write(address: Address, before: Record, record: Record, **more: Any) -> Write:  # noqa: ANN401
    require_readable(record.table, before.table)
    return Write(
        address.channel_id,
        address.guild_id,
        address.parent_id,
        record.version,
        record.state,
        None if record.table.prep is before.table.prep else encode(record.table.prep),
        remind_at=record.remind_at,
        owners=_new_owners(before.table, record.table),
        **more,
    )


def write_of_step(
    address: Address,
    before: Record,
    step: Step,
    origin: Origin,
    **more: Any,  # noqa: ANN401
) -> Write:
    entry = encode(step.entry)
    decode_entry(entry)  # The record holds it too, and has to open again.
    row = JournalRow(step.record.version, origin.interaction_id, bool(step.entry.story.news), entry)
    untold = encode(untold_of(step, origin))
    return _write(address, before, step.record, journal=row, untold=untold, **more)


def _away(address: Address, channel_id: int) -> int:
    return 0 if channel_id == address.channel_id else channel_id


def _new_owners(before: Table, after: Table) -> frozenset[str] | None:
    if after.party is before.party:
        return None
    owners = frozenset(one.owner for one in after.party)
    return None if owners == {one.owner for one in before.party} else owners


def _size(record: Record) -> int:
    """At most the whole cache, which would refuse a record that is already committed."""
    return min(len(record.state) + record.table.prep.size, BYTES_CACHED)


def _undo_row(before: Record, after: Record) -> UndoRow:
    prep = before.table.prep
    changed_prep = None if after.table.prep is prep else encode(prep)
    return UndoRow(after.undo_top % UNDO_DEPTH, before.state, changed_prep)
