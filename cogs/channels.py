"""Between channels: linking one to another's table, and copying from one."""

from collections.abc import Sequence
from contextlib import suppress

from bot.interactions.caller import is_private_thread
from bot.interactions.forms import open_form, receives
from bot.interactions.posts import DISCORD_FAILURES
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.copying import CopyTable, CopyWhat, NotGmThere
from bot.rules.exploration.hours import schedule
from bot.rules.play import NothingToChange
from bot.rules.public import PublicTable
from bot.rules.table import Prep
from bot.rules.values import Board
from bot.tables import linking
from bot.tables.linking import LinkInACircle, PlayedElsewhere
from bot.views import channels, screen
from bot.views.controls import (
    BringPlayHome,
    ChooseTable,
    CopyOwnPrep,
    CopyParent,
    LinkChannel,
    LinkToParent,
    OpenChannels,
    Unlink,
)
from bot.views.layout import Button, Message, Panel
from bot.views.narration import buttons_of
from bot.views.wording import Say

_MOST_TOLD = 10
"""A post wakes an archived thread, and a table may have hundreds of those."""


@handles(OpenChannels)
async def _open(visit: Visit, control: OpenChannels) -> None:
    visit.require_gm()
    await visit.answer(Message(panel=_page(visit)))


def _page(visit: Visit) -> Panel:
    blocks = channels.page(visit.pages.whereabouts(), visit.table.settings.threads, visit.say)
    return Panel(blocks, screen.COLOUR)


@buttons_of.register
def _(refusal: PlayedElsewhere | LinkInACircle, say: Say) -> list[Button]:
    return [Button(say.plain("button-channels"), OpenChannels())]


async def link(visit: Visit, channel_id: int | None, backstage: bool | None) -> None:
    tables, here = visit.desk.tables, visit.venue.channel
    if channel_id is None and not (visit.venue.linked or here.parent_id):
        return await open_form(
            visit,
            LinkChannel(),
            lambda one: ("yes",) if backstage and one.name == "backstage" else None,
        )
    visit = await visit.relinked(
        await linking.link(tables, here, channel_id, backstage, visit.actor)
    )
    own, where, say = await tables.read(here), visit.pages.whereabouts(), visit.say
    has_prep = own.table.prep != Prep() or bool(schedule(own.table.exploration))
    had_prep = has_prep and visit.actor.id in own.table.gms
    private = is_private_thread(visit.interaction)
    answer = channels.linked_answer(
        where, PublicTable(own.table), say, had_prep=had_prep, private_thread=private
    )
    if visit.venue.backstage:
        return await visit.answer(answer)
    return await visit.notify(channels.linked_notice(where, say), answer)


@receives(LinkChannel)
async def _link_chosen(
    visit: Visit, control: LinkChannel, channel: int, backstage: bool = False
) -> None:
    await link(visit, channel, backstage)


@handles(LinkToParent)
async def _link_to_parent(visit: Visit, control: LinkToParent) -> None:
    await link(visit, visit.venue.channel.parent_id, None)


async def unlink(visit: Visit) -> None:
    was, say = visit.pages.whereabouts(), visit.say
    venue = await linking.unlink(visit.desk.tables, visit.venue.channel, visit.actor)
    _clear_boards(visit, [was.here])
    visit, answer = await visit.relinked(venue), channels.unlinked_answer(was, say)
    if was.is_backstage:
        await visit.answer(answer)
    else:
        await visit.notify(channels.unlinked_notice(was, visit.actor.id, say), answer)


def _clear_boards(visit: Visit, left: Sequence[int]) -> None:
    table_id = visit.address.channel_id
    for channel_id in left:
        visit.desk.posts.channel_left(table_id, channel_id, table_id, visit.say)


@handles(BringPlayHome)
async def _bring_play_home(visit: Visit, control: BringPlayHome) -> None:
    visit.require_gm()
    board = next(reversed([*visit.record.boards_at]), None)
    if board is None:
        raise NothingToChange
    await visit.desk.tables.note_board(visit.address, visit.record, board, visit.address.channel_id)
    visit = await visit.relinked(visit.venue)
    await visit.show(board)


@handles(Unlink)
async def _unlink(visit: Visit, control: Unlink) -> None:
    if not control.the_others:
        return await unlink(visit)
    was, say, tables = visit.pages.whereabouts(), visit.say, visit.desk.tables
    await linking.unlink_all(tables, visit.venue.channel, visit.actor)
    _clear_boards(visit, was.linked)
    visit = await visit.relinked(await linking.venue_of(tables, visit.venue.channel))
    await visit.answer(Message([channels.others_unlinked(was, say)], panel=_page(visit)))
    for channel_id in was.linked[:_MOST_TOLD]:
        with suppress(*DISCORD_FAILURES):
            await visit.desk.posts.send(
                channel_id, [channels.unlinked_notice(was, visit.actor.id, say)]
            )
    return None


async def copy(
    visit: Visit, channel_id: int, what: CopyWhat, *, only_if_empty: bool = False
) -> None:
    """From a channel that is linked to this very table, it is the one set aside that is meant."""
    visit.require_gm()
    tables = visit.desk.tables
    there = await linking.named_venue(tables, visit.address, channel_id)
    set_aside = (
        there.table.channel_id == visit.address.channel_id
        and (await tables.read(there.channel)).version
    )
    address = there.channel if set_aside else there.table
    source = (await tables.read(address)).table
    with_texts = what is not CopyWhat.PARTY and visit.actor.id in source.gms
    writeups = await tables.writeups(address, source.prep.exploration.places if with_texts else ())
    step = await visit.commit(CopyTable(source, what, only_if_empty, writeups))
    await visit.announce(step, tab=Board.PARTY)


@receives(ChooseTable)
async def _copy_chosen(visit: Visit, control: ChooseTable, channel: int, what: CopyWhat) -> None:
    await copy(visit, channel, what)


@handles(CopyParent)
async def _copy_parent(visit: Visit, control: CopyParent) -> None:
    visit.require_gm()
    if (parent_id := visit.venue.channel.parent_id) is None:
        raise NotGmThere
    await copy(visit, parent_id, CopyWhat.ALL, only_if_empty=True)


@handles(CopyOwnPrep)
async def _copy_own_prep(visit: Visit, control: CopyOwnPrep) -> None:
    await copy(visit, visit.venue.channel.channel_id, CopyWhat.PREP)
