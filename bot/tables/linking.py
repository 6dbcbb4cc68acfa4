"""How a channel finds its table, and who may change that."""

from bot.rules.play import Actor, GmOnly
from bot.rules.table import Threads
from bot.rules.values import Refusal
from bot.tables.faults import TableDamaged, as_refusals
from bot.tables.links import Venue
from bot.tables.record import Address, Record
from bot.tables.tables import Tables
from db.rows import LinkRow


class InAnotherServer(Refusal):
    pass


class NotGmOfThat(Refusal):
    pass


class LinkToItself(Refusal):
    pass


class LinkInACircle(Refusal):
    pass


class AlreadyLinked(Refusal):
    backstage: bool


class PlayedElsewhere(Refusal):
    """Linking this channel would cut those that play its table off from it."""

    count: int


class NotLinked(Refusal):
    pass


class LastChannel(Refusal):
    """The table's own channel is deleted, so nothing would reach it any more."""


async def venue_of(tables: Tables, channel: Address, *, public_thread: bool = False) -> Venue:
    """The one way from a channel to the table that it plays."""
    venue = (await tables.links.of(channel.guild_id)).venue(channel)
    if not public_thread or venue.linked or await _shared_parent(tables, channel) is None:
        return venue
    async with tables.links.deciding(channel.guild_id):
        venue = await venue_of(tables, channel)
        parent = None if venue.linked else await _shared_parent(tables, channel)
        return await _link(tables, channel, parent, parent.backstage) if parent else venue


async def parent_of(tables: Tables, channel: Address) -> Venue | None:
    """None too if its table is damaged, which is no concern of the thread's."""
    if channel.parent is None:
        return None
    parent = await venue_of(tables, channel.parent)
    try:
        await tables.read(parent.table)
    except TableDamaged:
        return None
    return parent


async def _shared_parent(tables: Tables, thread: Address) -> Venue | None:
    """If nothing was ever stored for this thread, and its channel's table takes such threads."""
    try:
        parent = None if (await tables.read(thread)).version else await parent_of(tables, thread)
    except TableDamaged:
        return None
    shares = parent and (await tables.read(parent.table)).table.settings.threads is Threads.SHARED
    return parent if shares else None


async def named_venue(tables: Tables, here: Address, channel_id: int) -> Venue:
    """Of a channel that somebody chose. Another server's may belong to another process."""
    with as_refusals():
        guild_id = await tables.store.server_of(channel_id)
    if guild_id not in (None, here.guild_id):
        raise InAnotherServer
    return await venue_of(tables, Address(channel_id, here.guild_id))


def require_linker(record: Record, actor: Actor) -> None:
    """A channel with no GM may be linked by the GM of any table."""
    if record.table.gms and actor.id not in record.table.gms:
        raise GmOnly(record.table.gms)


async def link(
    tables: Tables, channel: Address, to: int | None, backstage: bool | None, actor: Actor
) -> Venue:
    """`to` is by default the table that it plays already, or else its parent's.

    A thread of a backstage channel is backstage too, unless it is said not to be.
    """
    async with tables.links.deciding(channel.guild_id):
        here, parent = await venue_of(tables, channel), await parent_of(tables, channel)
        require_linker(await tables.read(here.table), actor)
        there = await named_venue(tables, channel, to) if to else here if here.linked else parent
        if there is None or to == channel.channel_id:
            raise LinkToItself
        table_id = there.table.channel_id
        if table_id == channel.channel_id:
            raise LinkInACircle
        if actor.id not in (await tables.read(there.table)).table.gms:
            raise NotGmOfThat
        stays = table_id == here.table.channel_id
        if backstage is None:
            backstage = here.backstage if stays else bool(parent and parent.backstage)
        if stays and backstage == here.backstage:
            raise AlreadyLinked(backstage)
        if players := here.links.to(channel.channel_id):
            raise PlayedElsewhere(len(players))
        if not stays:
            _require_another_channel(here)
        return await _link(tables, channel, there, backstage)


async def _link(tables: Tables, channel: Address, there: Venue, backstage: bool) -> Venue:
    table_id, guild_id = there.table.channel_id, channel.guild_id
    async with tables.links.changing(guild_id):
        await tables.store.link(
            LinkRow(channel.channel_id, guild_id, channel.parent_id, table_id, backstage)
        )
    return await venue_of(tables, channel)


async def unlink(tables: Tables, channel: Address, actor: Actor) -> Venue:
    async with tables.links.deciding(channel.guild_id):
        here = await venue_of(tables, channel)
        gms = (await tables.read(here.table)).table.gms
        if (gms or here.linked) and not (actor.manages_channel or actor.id in gms):
            raise GmOnly(gms)
        if not here.linked:
            raise NotLinked
        _require_another_channel(here)
        await _unlink(tables, [channel])
        return await venue_of(tables, channel)


async def unlink_all(tables: Tables, home: Address, actor: Actor) -> None:
    """From the table's own channel."""
    async with tables.links.deciding(home.guild_id):
        here = await venue_of(tables, home)
        if actor.id not in (gms := (await tables.read(here.table)).table.gms):
            raise GmOnly(gms)
        if not (links := here.links.to(home.channel_id)):
            raise NotLinked
        await _unlink(
            tables, [Address(one.channel_id, one.guild_id, one.parent_id) for one in links]
        )


def _require_another_channel(here: Venue) -> None:
    if here.home is None and len(here.links.to(here.table.channel_id)) == 1:
        raise LastChannel


async def _unlink(tables: Tables, channels: list[Address]) -> None:
    for channel in channels:
        if await _shared_parent(tables, channel):  # It would be taken for a new thread again.
            async with tables.lock(channel.channel_id):
                fresh = await tables.load(channel)
                await tables.commit(channel, fresh, fresh.but(version=fresh.version + 1))
    async with tables.links.changing(channels[0].guild_id):
        await tables.store.unlink([one.channel_id for one in channels])
