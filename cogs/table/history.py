"""Undo and the log."""

import asyncio

from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.tables.log import Log
from bot.views.controls import LogPage, UndoAction
from bot.views.layout import Message
from bot.views.log import ENTRIES_IN_A_FILE, ENTRIES_ON_A_PAGE, log_file, log_page
from bot.views.screen import likeliest_tab


@handles(UndoAction)
async def _undo(visit: Visit, control: UndoAction) -> None:
    await undo(visit, control.version)


async def undo(visit: Visit, version: int | None = None) -> None:
    step = await visit.desk.tables.undo(visit.address, visit.actor, visit.interaction.id, version)
    tab = step.entry.story.board or likeliest_tab(step.record.table, step.record.last_action)
    await visit.announce(step, tab)


@handles(LogPage)
async def show_log(visit: Visit, control: LogPage) -> None:
    log, say = Log(visit.desk.tables, visit.address, for_gm=visit.by_gm), visit.say
    length = await log.length()
    if not length:
        return await visit.answer(Message([say("log-empty")]))
    pages = -(-length // ENTRIES_ON_A_PAGE)
    page = control.page if 0 < control.page <= pages else pages
    first, stop = (page - 1) * ENTRIES_ON_A_PAGE, min(length, page * ENTRIES_ON_A_PAGE)
    start = max(0, stop - ENTRIES_IN_A_FILE) if control.with_file else first
    entries = await log.entries(start, stop)
    message = log_page(entries[first - start :], page, pages, say)
    if control.with_file:
        message = message.but(file=await asyncio.to_thread(log_file, entries, start, length, say))
    return await visit.answer(message)
