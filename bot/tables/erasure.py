"""Erasing a table, or one member from it."""

from collections.abc import AsyncIterator, Mapping, Set

import msgspec

from bot.rules.acting import Seated, owned_by
from bot.rules.journal import Entry
from bot.rules.play import play
from bot.rules.table import Table
from bot.rules.transfer import Forget
from bot.rules.turn import Actor, GmOnly
from bot.rules.values import UserId
from bot.tables.faults import as_refusals
from bot.tables.log import Log
from bot.tables.record import Place, decode_entry, encode
from bot.tables.steps import Step, step_of_action
from bot.tables.tables import Tables, journal_row

GRACE_DAYS = 30
"""How long the tables of a deleted channel, or of a server that removed the bot, are kept."""

_PAGE = 1000


async def delete_table(tables: Tables, place: Place, actor: Actor) -> None:
    async with tables.cache.turn(place.channel_id) as held:
        table = (await tables.loaded(place, held)).table
        require_eraser(table, actor)
        held.record = None
        with as_refusals():
            await tables.store.erase(place.channel_id)


def require_eraser(table: Table, actor: Actor) -> None:
    """An empty GM's seat is not enough: that would let any player erase the others' sheets."""
    if actor.id not in table.gms:
        raise GmOnly(table.gms)


async def forget_member(
    tables: Tables, place: Place, actor: Actor, interaction_id: int
) -> Step | None:
    """Erase the member from the state, the undo states and the journal."""
    async with tables.cache.turn(place.channel_id) as held:
        before = await tables.loaded(place, held)
        if not before.version:
            return None
        command = Forget(await _names_ever_held(tables, place, before.table, actor.id))
        turn = play(before.table, command, actor, tables.dice)
        step = step_of_action(before, command, turn, tables.clock())
        assert step is not None
        marks = command.names | {actor.id}
        kept = [True async for entry in _public_entries(tables, place) if _without(entry, marks)]
        record = step.record.but(latest={}, last_action=None, undo_depth=0, stories=len(kept) + 1)
        step = step.but(record=record, entry=step.entry.but(actor=None))

        def edit(stored: bytes) -> bytes | None:
            entry = _without(decode_entry(stored), marks)
            return encode(entry) if entry else None

        row = journal_row(step, interaction_id)
        await tables.commit(place, held, step.record, row, edit_journal=edit)
        return step


async def _public_entries(tables: Tables, place: Place) -> AsyncIterator[Entry]:
    log = Log(tables, place, for_gm=False)
    for start in range(0, await log.length(), _PAGE):
        for entry in await log.entries(start, start + _PAGE):
            yield entry


async def _names_ever_held(
    tables: Tables, place: Place, table: Table, member: UserId
) -> frozenset[str]:
    names = {character.name for character in owned_by(table, member)}
    async for entry in _public_entries(tables, place):
        seatings = (news for news in entry.story.news if isinstance(news, Seated))
        names.update(seated.name for seated in seatings if seated.owner == member)
    return frozenset(names - {one.name for one in table.party if one.owner != member})


def _without(entry: Entry, marks: Set[str]) -> Entry | None:
    """Their own entries go whole; other people's lose each event that names them."""
    news = tuple(event for event in entry.story.news if not _mentions(event, marks))
    secrets = tuple(event for event in entry.secrets if not _mentions(event, marks))
    if entry.actor in marks or not (news if entry.story.news else secrets):
        return None
    return entry.but(story=entry.story.but(news=news), secrets=secrets)


def _mentions(value: object, marks: Set[str]) -> bool:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    elif isinstance(value, Mapping):
        value = (*value.keys(), *value.values())
    if isinstance(value, tuple):
        return any(_mentions(item, marks) for item in value)
    return type(value) is str and value in marks
