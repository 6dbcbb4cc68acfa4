"""Group commit: whatever has queued up shares one transaction."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from db.errors import Cause, Conflict, Duplicate, Unacknowledged, Unavailable
from db.rows import Write
from db.writer import Writer
from db.writes import apply, is_stored

LARGEST_BATCH = 500
PAUSES_WHILE_IN_DOUBT = (0, 0.1, 0.4, 1.0, 1.5)


class _Waiting(NamedTuple):
    write: Write
    stored: asyncio.Future[None]


class CommitQueue:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._waiting: list[_Waiting] = []
        self._worker: asyncio.Task[None] | None = None

    def add(self, write: Write) -> asyncio.Future[None]:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(write, stored))
        if self._worker is None:
            self._worker = asyncio.create_task(self._work(), name="commit queue")
        return stored

    async def finish(self) -> None:
        if self._worker is not None:
            await asyncio.wait([self._worker])

    async def _work(self) -> None:
        try:
            while batch := self._waiting[:LARGEST_BATCH]:
                del self._waiting[:LARGEST_BATCH]
                try:
                    await self._store(batch)
                except Unavailable as fault:
                    # Those behind would each wait out the same fault in turn.
                    _answer(batch + self._waiting, fault)
                    self._waiting.clear()
        finally:
            self._worker = None

    async def _store(self, batch: Sequence[_Waiting]) -> None:
        """Answers every member, or raises the fault that the whole database has."""
        writes = [member.write for member in batch]
        try:
            await self._writer.transact(lambda connection: apply(connection, writes))
        except Unacknowledged:
            for member in batch:
                await self._settle(member)
        except Exception as error:
            if isinstance(error, Unavailable) and error.cause is not Cause.OTHER:
                raise
            if len(batch) == 1:
                _answer(batch, error)
                return
            for member in batch:
                await self._store([member])
        else:
            _answer(batch, None)

    async def _settle(self, member: _Waiting) -> None:
        """Writes again, which waits for the first try's locks and is refused if that stood."""
        write = member.write
        for pause in PAUSES_WHILE_IN_DOUBT:
            await asyncio.sleep(pause)
            try:
                try:
                    await self._writer.transact(lambda connection: apply(connection, [write]))
                except (Conflict, Duplicate) as refusal:
                    stood = await self._writer.transact(lambda c: is_stored(c, write))
                    _answer([member], None if stood else refusal)
                else:
                    _answer([member], None)
            except Unavailable:
                continue
            return
        raise Unacknowledged(Cause.UNREACHABLE, "the connection broke during a commit")


def _answer(members: Sequence[_Waiting], error: Exception | None) -> None:
    for _, stored in members:
        if stored.done():
            continue
        if error is None:
            stored.set_result(None)
        else:
            stored.set_exception(error)
