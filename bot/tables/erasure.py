"""Erasing a table, or one member from it."""

from collections.abc import AsyncIterator, Mapping, Set

from bot.rules.acting import Seated, owned_by
from bot.rules.games import resolve
from bot.rules.journal import Entry
from bot.rules.party import LeftParty, SeatRenamed
from bot.rules.play import Actor, GmOnly
from bot.rules.table import Table
from bot.rules.transfer import Forget
from bot.rules.values import Term, UserId, Value, tagged_fields
from bot.tables.faults import as_refusals
from bot.tables.log import Log
from bot.tables.record import Address, decode_entry, encode
from bot.tables.steps import Step, step_of_action
from bot.tables.tables import Tables, journal_row

GRACE_DAYS = 30
"""How long the tables of a deleted channel, or of a server that removed the bot, are kept."""

_PAGE = 1000


async def delete_table(tables: Tables, address: Address, actor: Actor) -> None:
    async with tables.lock(address.channel_id):
        table = (await tables.load(address)).table
        require_eraser(table, actor)
        tables.cache.pop(address.channel_id, None)
        async with tables.links.changing(address.guild_id):
            await tables.store.erase(address.channel_id)


def require_eraser(table: Table, actor: Actor) -> None:
    """An empty GM's seat is not enough: that would let any player erase the others' sheets."""
    if actor.id not in table.gms:
        raise GmOnly(table.gms)


async def forget_member(
    tables: Tables, address: Address, actor: Actor, interaction_id: int
) -> Step | None:
    """At this table, and at those that its links have set aside, which nobody can reach."""
    with as_refusals():
        set_aside = await tables.store.set_aside_for(address.channel_id)
    for channel_id in set_aside:
        await _forget(tables, Address(channel_id, address.guild_id), actor, interaction_id)
    return await _forget(tables, address, actor, interaction_id)


async def _forget(
    tables: Tables, address: Address, actor: Actor, interaction_id: int
) -> Step | None:
    """Erase the member from the state, the undo states and the journal, if they are there."""
    async with tables.lock(address.channel_id):
        before = await tables.load(address)
        names = await _names_ever_held(tables, address, before.table, actor.id)
        marks = names | {actor.id}
        traced, stories = _mentions(before.table, {actor.id}), 1
        async for entry in _entries(tables, address):
            kept = _without(entry, marks)
            traced = traced or kept != entry
            stories += bool(kept and kept.story.news)
        if not (before.version and traced):
            return None
        play = resolve(before.table, command := Forget(names), actor, tables.dice)
        step = step_of_action(before, command, play, tables.clock())
        assert step is not None
        waiting = {
            key: one for key, one in step.record.waiting.items() if not _mentions(one, marks)
        }
        record = step.record.but(
            latest={}, last_action=None, undo_depth=0, stories=stories, waiting=waiting
        )
        step = step.but(record=record, entry=step.entry.but(actor=None))

        def edit(stored: bytes) -> bytes | None:
            entry = _without(decode_entry(stored), marks)
            return encode(entry) if entry else None

        row = journal_row(step, interaction_id)
        await tables.commit(address, before, step.record, row, edit_journal=edit)
        return step


async def _entries(tables: Tables, address: Address) -> AsyncIterator[Entry]:
    log = Log(tables, address, for_gm=True)
    for start in range(0, await log.length(), _PAGE):
        for entry in await log.entries(start, start + _PAGE):
            yield entry


async def _names_ever_held(
    tables: Tables, address: Address, table: Table, member: UserId
) -> frozenset[str]:
    names = {character.name for character in owned_by(table, member)}
    async for entry in _entries(tables, address):
        for news in entry.story.news:
            if isinstance(news, Seated | LeftParty) and news.owner == member:
                names.add(news.name)
            elif isinstance(news, SeatRenamed) and news.old in names:
                names.add(news.new)
    return frozenset(names - {one.name for one in table.party if one.owner != member})


def _without(entry: Entry, marks: Set[str]) -> Entry | None:
    """Their own entries go whole; other people's lose each event that names them."""
    news = tuple(event for event in entry.story.news if not _mentions(event, marks))
    secrets = tuple(event for event in entry.secrets if not _mentions(event, marks))
    if entry.actor in marks or not (news if entry.story.news else secrets):
        return None
    return entry.but(story=entry.story.but(news=news), secrets=secrets)


def _mentions(value: object, marks: Set[str]) -> bool:
    """A character called Torch is not named by every torch."""
    if isinstance(value, Value):
        kind: type = type(value)
        value = tuple(getattr(value, name) for name, tag in tagged_fields(kind) if tag is not Term)
    elif isinstance(value, Mapping):
        value = (*value.keys(), *value.values())
    if isinstance(value, tuple):
        return any(_mentions(item, marks) for item in value)
    return type(value) is str and value in marks
