"""Telling the table what was stored and never announced, and of a restore."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import discord

from bot.interactions.components import stamp_of
from bot.interactions.desk import Desk
from bot.interactions.posts import DISCORD_FAILURES, Post, failure_text
from bot.interactions.reply import Reply
from bot.rules.journal import Entry
from bot.rules.public import PublicTable
from bot.rules.values import Language, Refusal, UserId
from bot.tables.faults import as_refusals
from bot.tables.record import Address, Record, entry_or_gap
from bot.tables.untold import Origin, Untold
from bot.views import boards
from bot.views.controls import OpenPlay
from bot.views.fitting import fit
from bot.views.layout import Button, Message
from bot.views.markup import Markup, join, small
from bot.views.narration import buttons_of, narrate, secret_lines, story_lines
from bot.views.wording import Say

log = logging.getLogger(__name__)

After = tuple[Reply, int] | None
"""An answer in public and its channel. What follows one needs no permission."""

_NEVER_TAKEN = (200000, 50035)
"""AutoMod, and a bad payload."""


class _NeverTakenError(Exception):
    """Trying again would only hold up what comes after."""


class AlreadySaved(Refusal):
    """A retry of an action that went through, though its answer did not."""

    result: Sequence[Markup]
    again: Sequence[Button]


@narrate.register
def _(refusal: AlreadySaved, say: Say) -> Markup:
    again = [small(say("already-saved.again"))] if refusal.again else []
    return join("\n", [say("already-saved"), *refusal.result, *again])


@buttons_of.register
def _(refusal: AlreadySaved, say: Say) -> list[Button]:
    return [*refusal.again, Button(say.plain("button-play"), OpenPlay())]


async def entry_of(desk: Desk, table_id: int, note: Untold) -> Entry | None:
    """None, and the note is dropped, if the table has been erased since."""
    with as_refusals():
        row = await desk.tables.store.entry(table_id, note.version)
    if row is None or row.interaction_id != note.origin.interaction_id:
        desk.owed.drop(table_id, note)
        return None
    return entry_or_gap(row.entry)


@contextmanager
def given_up_on_a_bug(desk: Desk, table_id: int, note: Untold) -> Iterator[None]:
    """What cannot be worded never will be, and must not hold up the rest."""
    try:
        yield
    except Exception:
        desk.owed.drop(table_id, note)
        raise


def own_lines(entry: Entry, member: UserId, record: Record, say: Say) -> list[Markup]:
    """What happened, as far as its actor may know it by now."""
    secrets = tuple(one for one in entry.secrets if one.actors_own or member in record.table.gms)
    return [*story_lines(entry.story, say), *secret_lines(entry.but(secrets=secrets), say)]


async def tell_table(desk: Desk, address: Address, after: After = None) -> None:
    """Oldest first, until one cannot be posted."""
    table_id = address.channel_id
    await desk.owed.read(table_id)
    async with desk.owed.lock(table_id, "telling"):
        await _tell_of_restore(desk, address, after)
        for note in desk.owed.left_at(table_id):
            if note.story and (entry := await entry_of(desk, table_id, note)):
                if not await _tell_result(desk, address, note, entry, after):
                    return
                desk.owed.change(table_id, note, story=0)


async def _tell_of_restore(desk: Desk, address: Address, after: After) -> None:
    """Or the boards in its channels would go on showing play that is lost."""
    record, restored = await desk.tables.read(address), desk.tables.store.restored
    if not desk.tables.is_rewound(record):
        return
    say = _say_at(record)
    play = Button(say.plain("button-play"), OpenPlay())
    parts = fit(Message([say("restored-from-backup")], [[play]]), say, private=False)
    with suppress(_NeverTakenError):
        if not await _post(
            desk, address, record, parts, Origin(address.channel_id + restored), after
        ):
            return
    await desk.tables.note_restore_told(address)


async def _tell_result(
    desk: Desk, address: Address, note: Untold, entry: Entry, after: After
) -> bool:
    """Whether there is no more to do about it."""
    table_id, record = address.channel_id, await desk.tables.read(address)
    say = _say_at(record)
    with given_up_on_a_bug(desk, table_id, note):
        message = boards.post(note.unseen(entry.story), PublicTable(record.table), say)
        rows = message.rows if note.era == record.era else []
        message = message.but(lines=[small(say("told-late")), *message.lines], rows=rows)
        parts = fit(message, say, private=False)
    try:
        post = await _post(desk, address, record, parts, note.origin, after)
    except _NeverTakenError:
        return True
    if post is None:
        return False
    if board := entry.story.board:
        post.board = board if parts[-1].panel else None
        desk.posts.board_moved(board, post, say)
    if note.opened in record.waiting and note.era == record.era and len(parts) == 1:
        desk.keep_post(address, note.opened, post, record)
    desk.owed.posted_late[table_id, note.era, note.story] = None
    return True


def _say_at(record: Record) -> Say:
    return Say(record.table.settings.language or Language.EN)


async def _post(
    desk: Desk,
    address: Address,
    record: Record,
    parts: Sequence[Message],
    origin: Origin,
    after: After,
) -> Post | None:
    """In the first of the table's channels that takes it."""
    if desk.closing or (desk.posts.backed_up and not after):
        return None
    table_id, links = address.channel_id, await desk.tables.links.of(address.guild_id)
    made_in = [origin.channel_id] * links.is_open(table_id, origin.channel_id)
    outlets = dict.fromkeys([*made_in, *links.outlets(table_id, record.board_channel())])
    for channel_id in [after[1]] if after else outlets:
        stamp = stamp_of(table_id, channel_id, desk.tables.era_of(record))
        try:
            if after:
                sent = await after[0].follow_in_public(parts)
            else:
                sent = await desk.posts.send(channel_id, parts, stamp, origin.interaction_id)
        except DISCORD_FAILURES as error:
            log.warning("An untold result was not posted: %s", failure_text(error))
            if isinstance(error, discord.HTTPException) and error.code in _NEVER_TAKEN:
                raise _NeverTakenError from error
            continue
        result, webhook = parts[-1].but(panel=None), after[0].webhook if after else None
        return Post(table_id, channel_id, sent, stamp, record.version, result, webhook)
    return None
