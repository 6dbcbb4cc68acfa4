"""What is stored with each action, so that it is told even if the bot dies before it answers."""

import asyncio
import logging

import msgspec

from bot.rules.journal import Story
from bot.rules.values import Refusal, UserId, Value
from bot.tables.faults import as_refusals
from bot.tables.record import UNREADABLE, Address, encode
from bot.tables.steps import Step
from db.rows import Shards
from db.store import Store

log = logging.getLogger(__name__)

_GATHERED_FOR, _AT_MOST = 0.01, 0.3
"""Seconds for each note of the last write. One for each answer would slow a busy database."""
_RETRY_AFTER = 5


class Origin(Value):
    """The interaction that an action comes of."""

    interaction_id: int
    channel_id: int = 0
    """Where its news goes. A post that is sent there again, with its nonce, shows once."""
    token: str = ""
    """For a quarter of an hour, Discord tells its holder whether the interaction was answered."""
    era: int | None = None
    """Of the table, as what was tapped showed it."""


class Untold(Value):
    origin: Origin
    version: int
    actor: UserId | None
    kind: str
    """Of the command. The same again, from one who had no answer, is taken for a retry."""
    story: int = 0
    """Its number among the public ones, while the table has yet to see it."""
    era: int = 0
    opened: int = 0
    """The serial of what its post is to wait for."""
    posts: bool = False
    """It takes a new post, and not just an edit."""
    unanswered: bool = True
    """The actor may not know that it stands."""
    secret: bool = False
    """They have yet to be shown its secrets."""
    edited_in: tuple[int, ...] = ()
    """The positions of the news that the table has seen, in a post that waited for it."""

    def unseen(self, story: Story) -> Story:
        news = (one for at, one in enumerate(story.news) if at not in self.edited_in)
        return story.but(news=tuple(news))

    @property
    def settled(self) -> bool:
        return not (self.story or self.unanswered or self.secret)


def kind_of(command: object) -> str:
    return type(command).__name__ if command else "undo"


def untold_of(step: Step, origin: Origin) -> Untold:
    entry, record, command = step.entry, step.record, step.command
    by_gm = entry.actor in record.table.gms
    return Untold(
        origin.but(era=None),
        record.version,
        entry.actor,
        kind_of(command),
        story=record.stories if entry.story.news else 0,
        era=record.era,
        opened=step.telling.opened,
        posts=bool(step.telling.fresh) and not (command and command.small),
        unanswered=entry.actor is not None,
        secret=any(by_gm or one.actors_own for one in entry.secrets),
    )


_decode = msgspec.json.Decoder(Untold).decode


class Notes:
    """The stored notes. Changes to them are written together, a moment later."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._changes: dict[tuple[int, int], bytes | None] = {}
        self._last_written = 1
        self._timer: asyncio.TimerHandle | None = None
        self._writing: asyncio.Task[None] | None = None

    async def tables(self, shards: Shards) -> list[Address]:
        """Those that have any."""
        return [Address(*one) for one in await self._store.tables_with_untold(shards)]

    async def of(self, table_id: int) -> list[Untold]:
        await self.flush()
        with as_refusals():
            stored = await self._store.untold(table_id)
        notes = []
        for one in stored:
            try:
                notes.append(_decode(one))
            except UNREADABLE:
                log.warning("The note of an untold action cannot be read.")
        return [one for one in notes if (table_id, one.origin.interaction_id) not in self._changes]

    def keep(self, table_id: int, note: Untold) -> None:
        self._changes[table_id, note.origin.interaction_id] = None if note.settled else encode(note)
        self._write_in(min(_GATHERED_FOR * self._last_written, _AT_MOST))

    def _write_in(self, seconds: float) -> None:
        self._timer = self._timer or asyncio.get_running_loop().call_later(seconds, self._begin)

    def _begin(self) -> None:
        self._cancel_timer()
        self._writing = asyncio.create_task(self._write(self._writing))

    async def _write(self, previous: asyncio.Task[None] | None) -> None:
        if previous:
            await previous
        changes, self._changes = self._changes, {}
        self._last_written = len(changes) or 1
        try:
            with as_refusals():
                if changes:
                    await self._store.settle(changes)
        except Refusal:
            self._changes = changes | self._changes
            self._write_in(_RETRY_AFTER)

    async def flush(self) -> None:
        self._begin()
        assert self._writing is not None
        await asyncio.shield(self._writing)

    async def close(self) -> None:
        await self.flush()
        self._cancel_timer()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
