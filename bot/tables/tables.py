"""Every table's state, and the one path by which it changes."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext

from bot.rules.games import resolve
from bot.rules.play import Actor, Command, Play
from bot.rules.table import Settings, Table
from bot.rules.typed.dice import Dice
from bot.tables.cache import Cache, Held, Stored
from bot.tables.faults import as_refusals
from bot.tables.record import (
    Address,
    Record,
    decode_entry,
    decode_record,
    encode,
    encode_state,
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
from db.rows import JournalRow, UndoRow, Write
from db.store import Store

ACTIONS_AT_ONCE = 64
"""Between the rules and the commit. A burst then goes through in waves: the first are answered
before the last begin, and leave them their connections to Discord."""


class Tables:
    def __init__(self, store: Store, dice: Dice, clock: Callable[[], int]) -> None:
        self.store = store
        self.dice = dice
        self.clock = clock
        self.cache = Cache()
        self._room = asyncio.Semaphore(ACTIONS_AT_ONCE)
        self.on_due: Callable[[int], None] = lambda _: None
        """Told the time of each reminder or erasure that is set."""

    async def read(self, address: Address) -> Record:
        """The committed record. It does not wait for the table's turn unless it must be loaded."""
        record = self.cache.peek(address.channel_id)
        if record is None or (address.parent_id and not record.version):
            async with self.cache.turn(address.channel_id) as held:
                return await self.loaded(address, held)
        return record

    async def execute(
        self, address: Address, command: Command, actor: Actor, interaction_id: int
    ) -> Step | None:
        """Run the command and commit it. None if it changed nothing."""
        async with self.cache.turn(address.channel_id) as held:
            before = await self.loaded(address, held)
            # While the database is down, each wave would wait out the same fault in turn.
            async with nullcontext() if self.store.fault else self._room:
                play = resolve(before.table, command, actor, self.dice)
                step = step_of_action(before, command, play, self.clock())
                if step is not None:
                    undo = _undo_row(held, before, step.record) if command.undoable else None
                    row = journal_row(step, interaction_id)
                    await self.commit(address, held, step.record, row, undo)
                return step

    async def undo(
        self, address: Address, actor: Actor, interaction_id: int, version: int | None = None
    ) -> Step:
        async with self.cache.turn(address.channel_id) as held:
            before = await self.loaded(address, held)
            play = Play(before.table, actor, self.dice, None)
            play.require_gm()
            last = action_to_undo(before, version)
            with as_refusals():
                row = await self.store.undo_state(address.channel_id, before.undo_top % UNDO_DEPTH)
            if row is None:
                raise NothingToUndo
            earlier = decode_record(row.state, row.prep)
            if row.prep is None:
                earlier = with_prep(earlier, before.table.prep)
            step = step_of_undo(before, last, earlier, play, self.clock())
            await self.commit(address, held, step.record, journal_row(step, interaction_id))
            return step

    async def loaded(self, address: Address, held: Held) -> Record:
        """The record of a table whose turn the caller holds."""
        if held.record is None:
            stored = held.stored or await self._load(address)
            held.record, held.stored = decode_record(*stored) if stored else Record(), stored
        if held.record.version or address.parent_id is None:
            return held.record
        parent = (await self.read(Address(address.parent_id, address.guild_id))).table
        settings = Settings(language=parent.settings.language)
        table = Table(gms=parent.gms, had_gm=parent.had_gm, settings=settings)
        return Record(table=table)

    async def _load(self, address: Address) -> Stored | None:
        with as_refusals():
            row = await self.store.load(address.channel_id)
        return Stored(row.state, row.prep) if row else None

    async def commit(
        self,
        address: Address,
        held: Held,
        record: Record,
        journal: JournalRow | None = None,
        undo: UndoRow | None = None,
        *,
        edit_journal: Callable[[bytes], bytes | None] | None = None,
    ) -> None:
        """Store the next record of a table whose turn the caller holds."""
        before = held.record.table if held.record else None
        require_readable(record.table, before)
        same_prep = before is not None and before.prep is record.table.prep
        state, prep = encode_state(record), None if same_prep else encode(record.table.prep)
        write = Write(
            address.channel_id,
            address.guild_id,
            address.parent_id,
            record.version,
            state,
            prep,
            journal,
            undo,
            record.remind_at,
        )
        try:
            with as_refusals():
                if edit_journal is None:
                    await self.store.commit(write)
                else:
                    await self.store.rewrite(write, edit_journal)
        except BaseException:
            held.forget()  # Whatever happened, the database knows best.
            raise
        if prep is None and held.stored:
            prep = held.stored.prep
        held.record, held.stored = record, Stored(state, prep)
        if write.remind_at:
            self.on_due(write.remind_at)


def _undo_row(held: Held, before: Record, after: Record) -> UndoRow:
    prep = before.table.prep
    return UndoRow(
        after.undo_top % UNDO_DEPTH,
        held.stored.state if held.stored else encode_state(before),
        None if after.table.prep is prep else encode(prep),
    )


def journal_row(step: Step, interaction_id: int) -> JournalRow:
    public = bool(step.entry.story.news)
    entry = encode(step.entry)
    decode_entry(entry)  # The record holds it too, and has to open again.
    return JournalRow(step.record.version, interaction_id, public, entry)
