"""A table's data: exported, imported, copied and erased."""

import discord

from bot.imports.tables import read_table, write_table
from bot.interactions.router import handles
from bot.interactions.uploads import read_upload
from bot.interactions.visit import Visit
from bot.rules.transfer import CopyTable, ImportTable, NotGmThere
from bot.tables.erasure import delete_table, forget_member, require_eraser
from bot.tables.record import Address
from bot.views.controls import ConfirmDelete, ConfirmForget, CopyParent
from bot.views.layout import Button, File, Message, Style


async def export(visit: Visit) -> None:
    visit.require_gm()
    file = File("sandglass-table.json", write_table(visit.table))
    await visit.answer(Message([visit.say("table-exported")], file=file))


async def import_(visit: Visit, file: discord.Attachment) -> None:
    visit.require_gm()
    await visit.perform(ImportTable(await read_upload(visit, file, read_table)))


async def copy(visit: Visit, channel_id: int, *, only_if_empty: bool = False) -> None:
    visit.require_gm()
    source = await visit.desk.tables.read(Address(channel_id, visit.address.guild_id))
    await visit.perform(CopyTable(source.table, only_if_empty))


@handles(CopyParent)
async def _copy_parent(visit: Visit, control: CopyParent) -> None:
    visit.require_gm()
    if visit.address.parent_id is None:
        raise NotGmThere
    await copy(visit, visit.address.parent_id, only_if_empty=True)


async def ask_to_delete(visit: Visit) -> None:
    require_eraser(visit.table, visit.actor)
    control = ConfirmDelete(visit.record.version)
    button = Button(visit.say.plain("button-delete-table"), control, Style.DANGER)
    await visit.answer(Message([visit.say("confirm-delete")], [[button]]))


@handles(ConfirmDelete)
async def _delete(visit: Visit, control: ConfirmDelete) -> None:
    if control.version != visit.record.version:
        return await ask_to_delete(visit)
    await delete_table(visit.desk.tables, visit.address, visit.actor)
    visit.committed = True
    return await visit.publish(Message([visit.say("table-deleted")]))


async def ask_to_forget(visit: Visit) -> None:
    button = Button(visit.say.plain("button-forget-me"), ConfirmForget(), Style.DANGER)
    await visit.answer(Message([visit.say("confirm-forget")], [[button]]))


@handles(ConfirmForget)
async def _forget(visit: Visit, control: ConfirmForget) -> None:
    done = Message([visit.say("you-are-forgotten")])
    step = await forget_member(visit.desk.tables, visit.address, visit.actor, visit.interaction.id)
    if step is None:
        await visit.answer(done)
    else:
        await visit.announce(step, answer=done)
