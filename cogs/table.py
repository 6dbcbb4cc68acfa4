"""`/table`: its GMs, settings, history and data."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.imports.remarks import Remarks
from bot.imports.tables import MOST_LOG_ENTRIES, read_table, write_table
from bot.interactions.boundary import attend, run
from bot.interactions.caller import member_of
from bot.interactions.forms import receives
from bot.interactions.options import OneOf, TableChannel, Text
from bot.interactions.router import handles
from bot.interactions.uploads import Upload, read_upload
from bot.interactions.visit import Visit
from bot.rules.caps import NAME
from bot.rules.copying import CopyWhat
from bot.rules.journal import LastAction
from bot.rules.play import GmSeated
from bot.rules.seating import ChangeGm, ChangeSettings, GmLeft, OnlyGm
from bot.rules.table import PoolRule, TableGame, Threads
from bot.rules.transfer import ImportTable
from bot.rules.values import Board, Language
from bot.tables.erasure import delete_table, forget_member, require_eraser
from bot.tables.heavy import giving_way
from bot.tables.log import Log, newest_entries, not_in_log
from bot.tables.steps import UndoOutdated
from bot.views.channels import erased_with_it
from bot.views.controls import (
    AskFor,
    ConfirmDelete,
    ConfirmForget,
    Job,
    LogPage,
    OpenPlay,
    UndoAction,
    UploadTable,
)
from bot.views.imports import remark_lines
from bot.views.layout import Button, File, Message, Style
from bot.views.log import ENTRIES_IN_A_FILE, ENTRIES_ON_A_PAGE, log_file, log_page
from bot.views.narration import buttons_of, narrate
from bot.views.screen import headline, likeliest_tab
from bot.views.wording import Say
from cogs import channels

Channel = Annotated[app_commands.AppCommandChannel, TableChannel()]


class TableCommands(commands.GroupCog, name="table"):
    @app_commands.command()
    async def gm(
        self, interaction: Interaction, user: discord.User | None = None, remove: bool = False
    ) -> None:
        await run(interaction, ChangeGm(member_of(user).id if user else None, remove))

    @app_commands.command()
    async def settings(
        self,
        interaction: Interaction,
        language: Annotated[Language, OneOf(Language)] | None = None,
        pool_rule: Annotated[PoolRule, OneOf(PoolRule)] | None = None,
        typed_dice: bool | None = None,
        pings: bool | None = None,
        remind_after: Annotated[str, Text(NAME)] | None = None,
        game: Annotated[TableGame, OneOf(TableGame)] | None = None,
        threads: Annotated[Threads, OneOf(Threads)] | None = None,
    ) -> None:
        command = ChangeSettings(
            language, pool_rule, typed_dice, pings, remind_after, game, threads
        )
        await attend(interaction, _change, command)

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        await attend(interaction, _undo_or_ask)

    @app_commands.command()
    async def log(self, interaction: Interaction) -> None:
        await attend(interaction, _show_log, LogPage(0, with_file=True))

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        await attend(interaction, _export)

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await attend(interaction, _import_, file)

    @app_commands.command()
    async def copy(
        self,
        interaction: Interaction,
        channel: Channel,
        what: Annotated[CopyWhat, OneOf(CopyWhat)] | None = None,
    ) -> None:
        await attend(interaction, channels.copy, channel.id, what or CopyWhat.ALL)

    @app_commands.command()
    async def link(
        self,
        interaction: Interaction,
        channel: Channel | None = None,
        backstage: bool | None = None,
    ) -> None:
        await attend(interaction, channels.link, channel.id if channel else None, backstage)

    @app_commands.command()
    async def unlink(self, interaction: Interaction) -> None:
        await attend(interaction, channels.unlink)

    @app_commands.command()
    async def delete(self, interaction: Interaction) -> None:
        await attend(interaction, _ask_to_delete)

    @app_commands.command(name="forget-me")
    async def forget_me(self, interaction: Interaction) -> None:
        await attend(interaction, _ask_to_forget)


async def _change(visit: Visit, command: ChangeSettings) -> None:
    if command.given():
        await visit.perform(command)
    else:
        await visit.show_screen(Board.PARTY, page=1)


@handles(UndoAction)
async def _tap_undo(visit: Visit, control: UndoAction) -> None:
    await _undo(visit, control.version)


@buttons_of.register
def _(refusal: UndoOutdated, say: Say) -> list[Button]:
    return [Button(say.plain("button-screen"), OpenPlay(), Style.PRIMARY)]


async def _undo_or_ask(visit: Visit) -> None:
    """Straight after a change of GMs, that is what the GM is likely to mean."""
    last, log = visit.record.last_action, Log(visit.desk.tables, visit.address, for_gm=True)
    if visit.by_gm and not (last and last.version == visit.record.version):
        length = await log.length()
        for entry in await log.entries(max(0, length - 1), length):
            if len(news := entry.story.news) == 1 and isinstance(news[0], GmSeated | GmLeft):
                return await _ask_which_undo(visit, news[0], last)
    return await _undo(visit)


async def _ask_which_undo(visit: Visit, seat: GmSeated | GmLeft, last: LastAction | None) -> None:
    say, remove = visit.say, isinstance(seat, GmSeated)
    label = say.plain("button-unseat" if remove else "button-reseat")
    lines = [say("seats-not-undone", change=narrate(seat, say))]
    rows = visit.offer([(label, ChangeGm(seat.gm, remove))])
    if last:
        lines.append(say("seats-not-undone.before", action=headline(last, say)))
        rows.append([Button(say.plain("button-undo-that"), UndoAction(last.version), Style.DANGER)])
    await visit.answer(Message(lines, rows))


async def _undo(visit: Visit, version: int | None = None) -> None:
    step = await visit.undo(version)
    tab = step.entry.story.board or likeliest_tab(step.record.table, step.record.last_action)
    await visit.announce(step, tab=tab)


@handles(LogPage)
async def _show_log(visit: Visit, control: LogPage) -> None:
    log, say = Log(visit.desk.tables, visit.address, for_gm=visit.by_gm), visit.say
    length = await log.length()
    if not length:
        return await visit.answer(Message([say("log-empty")], [[_back(visit)]]))
    pages = -(-length // ENTRIES_ON_A_PAGE)
    page = control.page if 0 < control.page <= pages else pages
    first, stop = (page - 1) * ENTRIES_ON_A_PAGE, min(length, page * ENTRIES_ON_A_PAGE)
    start = max(0, stop - ENTRIES_IN_A_FILE) if control.with_file else first
    entries = await log.entries(start, stop)
    message = await asyncio.to_thread(log_page, entries[first - start :], page, pages, say)
    if control.with_file:
        message = message.but(file=await giving_way(log_file, entries, start, length, say))
    return await visit.answer(message.but(rows=[*message.rows, [_back(visit)]]))


def _back(visit: Visit) -> Button:
    return Button(visit.say.plain("button-back"), OpenPlay())


async def _export(visit: Visit) -> None:
    visit.require_gm()
    tables, table, say = visit.desk.tables, visit.table, visit.say
    writeups = await tables.writeups(visit.address, table.prep.exploration.places)
    length = await Log(tables, visit.address, for_gm=True).length()
    log = await newest_entries(tables, visit.address, visit.record.version, MOST_LOG_ENTRIES)
    export = await giving_way(write_table, table, writeups, log)
    file, count = File("sandglass-table.json", export.data), export.entries
    cut = [say("table-exported.cut", count=count, length=length)] if count < length else []
    await visit.answer(Message([say("table-exported"), *cut], [[_back(visit)]], file=file))


@handles(AskFor)
async def _ask_for(visit: Visit, control: AskFor) -> None:
    jobs: dict[Job, Callable[[Visit], Awaitable[None]]] = {
        Job.EXPORT: _export,
        Job.DELETE: _ask_to_delete,
        Job.FORGET: _ask_to_forget,
    }
    await jobs[control.job](visit)


@receives(UploadTable)
async def _uploaded(visit: Visit, control: UploadTable, file: Upload) -> None:
    await _import_(visit, file)


async def _import_(visit: Visit, file: Upload) -> None:
    visit.require_gm()
    remarks = Remarks()
    read = await read_upload(visit, file, partial(read_table, remarks=remarks))
    log = await not_in_log(visit.desk.tables, visit.address, read.log)
    step = await visit.commit(ImportTable(read.table, read.writeups), log)
    lines = [
        visit.say("table-imported.own", count=len(log)),
        *remark_lines(remarks.all(), visit.say),
    ]
    screen = Button(visit.say.plain("button-screen"), OpenPlay())
    await visit.announce(step, answer=Message(lines, [[screen]]))


async def _ask_to_delete(visit: Visit, *, again: bool = False) -> None:
    require_eraser(visit.table, visit.actor)
    control = ConfirmDelete(visit.record.version)
    button = Button(visit.say.plain("button-delete-table"), control, Style.DANGER)
    lines = [visit.say("confirm-delete"), *erased_with_it(visit.pages.whereabouts(), visit.say)]
    changed = [visit.say("confirm-delete.again")] if again else []
    export = Button(visit.say.label(Job.EXPORT), AskFor(Job.EXPORT))
    await visit.answer(Message([*changed, *lines], [[button, export, _back(visit)]]))


@handles(ConfirmDelete)
async def _delete(visit: Visit, control: ConfirmDelete) -> None:
    if control.version != visit.record.version:
        return await _ask_to_delete(visit, again=True)
    await delete_table(visit.desk.tables, visit.address, visit.actor, visit.origin, control.version)
    return await visit.say_erased()


async def _ask_to_forget(visit: Visit) -> None:
    button = Button(visit.say.plain("button-forget-me"), ConfirmForget(), Style.DANGER)
    lines = [visit.say("confirm-forget"), *[visit.say("confirm-forget.gm")] * visit.by_gm]
    if visit.table.gms == (visit.actor.id,):
        lines.append(narrate(OnlyGm(), visit.say))
    await visit.answer(Message(lines, [[button, _back(visit)]]))


@handles(ConfirmForget)
async def _forget(visit: Visit, control: ConfirmForget) -> None:
    done = Message([visit.say("you-are-forgotten")])
    step = await forget_member(visit.desk.tables, visit.address, visit.actor, visit.origin)
    if step is None:
        await visit.answer(done)
    else:
        visit.desk.owed.forget_member(visit.address.channel_id, visit.actor.id)
        await visit.announce(visit.stored(step), answer=done)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(TableCommands())
