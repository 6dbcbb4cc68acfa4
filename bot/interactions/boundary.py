"""The one way in for every slash command, button and form, and the one error boundary."""

import logging
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

import discord

from bot.interactions.caller import language_of, venue_of
from bot.interactions.catching_up import CatchingUp
from bot.interactions.desk import desk_of
from bot.interactions.drafts import with_draft
from bot.interactions.posts import DISCORD_FAILURES, failure_text
from bot.interactions.reply import Reply
from bot.interactions.rescue import rescue
from bot.interactions.visit import Visit
from bot.rules.play import Command, Stale
from bot.rules.public import PublicTable
from bot.rules.values import Refusal
from bot.tables.faults import AlreadyDone, StorageFailed, StorageInDoubt, TableDamaged
from bot.tables.salvage import salvage
from bot.tables.tables import Unanswered
from bot.views.boards import board_of
from bot.views.fitting import fit
from bot.views.layout import Message
from bot.views.narration import choice_label, narrate, rows_of
from bot.views.wording import Say

log = logging.getLogger(__name__)

P = ParamSpec("P")

_BAD_PAYLOAD = 50035


class SomethingBroke(Refusal):
    pass


class SavedButNotShown(Refusal):
    pass


async def run(interaction: discord.Interaction, command: Command) -> None:
    await attend(interaction, Visit.perform, command)


@dataclass(slots=True)
class Answering:
    """What an interaction has come by so far, for the boundary to word a refusal and finish."""

    reply: Reply
    visit: Visit | None = None
    late: CatchingUp | None = None


async def attend(
    interaction: discord.Interaction,
    handler: Callable[Concatenate[Visit, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run the handler at the interaction's table."""

    async def at_the_table(answering: Answering) -> None:
        desk = desk_of(interaction)
        venue = await venue_of(interaction, desk.tables)
        try:
            record, salvaged = await desk.tables.read(venue.table), None
        except TableDamaged:
            salvaged = await salvage(desk.tables, venue.table)
            record = salvaged.record
        answering.visit = visit = Visit(interaction, desk, answering.reply, venue, record)
        desk.admit(interaction.user.id)
        if salvaged:
            await rescue(visit, salvaged)
            return
        if desk.owed.any_at(venue.table.channel_id) or desk.tables.is_rewound(record):
            answering.late = CatchingUp(visit, answering.reply)
            await answering.late.before()
        await handler(visit, *args, **kwargs)

    await answer_once(interaction, at_the_table)


async def answer_once(
    interaction: discord.Interaction, work: Callable[[Answering], Awaitable[None]]
) -> None:
    """Whatever the work raises becomes a private answer."""
    desk = desk_of(interaction)
    if desk.is_repeat(interaction.id):
        desk.outcomes["repeated"] += 1
        return
    answering, outcome = Answering(Reply(interaction)), "answered"
    desk.begin()
    try:
        await work(answering)
    except AlreadyDone:
        outcome = "repeated"
    except Refusal as refusal:
        outcome = "refused"
        if isinstance(refusal, StorageFailed | StorageInDoubt):
            log.warning("The database failed: %s", refusal.__cause__)
        await _refuse(interaction, answering, refusal)
    except Exception as error:  # noqa: BLE001
        outcome = "failed"
        _log_failure(error)
        saved = answering.visit is not None and answering.visit.committed
        await _refuse(interaction, answering, SavedButNotShown() if saved else SomethingBroke())
    finally:
        try:
            await answering.reply.close()
            if answering.visit:
                answering.visit.leave()
            if answering.late:
                await catch_up(answering.late.after(refused=outcome == "refused"))
        finally:
            desk.end(outcome)


async def catch_up(telling: Awaitable[None]) -> None:
    """Whatever fails here is still owed, and no interaction waits for it."""
    try:
        await telling
    except Refusal as refusal:
        log.warning("An untold result must wait: %s", type(refusal).__name__)
    except Exception as error:  # noqa: BLE001
        _log_failure(error)


def _log_failure(error: Exception) -> None:
    if isinstance(error, DISCORD_FAILURES):
        level = logging.ERROR if getattr(error, "code", 0) == _BAD_PAYLOAD else logging.WARNING
        log.log(level, "An answer failed: %s", failure_text(error))
    else:
        log_bug(error)


def log_bug(error: Exception) -> None:
    """Where it broke, without the error's text, which may quote a secret."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("Unexpected %s\n%s", type(error).__name__, where, extra={"error": error})


async def _refuse(interaction: discord.Interaction, answering: Answering, refusal: Refusal) -> None:
    reply, visit = answering.reply, answering.visit
    say = visit.say if visit else Say(language_of(interaction))
    rows = rows_of([refusal], say)
    if visit and isinstance(refusal, Unanswered):
        command, choices = refusal.command, refusal.question.choices()
        answers = [(choice_label(one, say), command.answered(one)) for one in choices]
        rows = visit.offer([answer for answer in answers if answer[1] != command])
        refusal = refusal.question
    message = Message([narrate(refusal, say)], rows)
    if not (visit and visit.committed):
        message = with_draft(message, interaction, say)
    if visit and isinstance(refusal, Stale):
        record = visit.desk.tables.cache.get(visit.address.channel_id) or visit.record
        message = message.but(panel=board_of(refusal.board, PublicTable(record.table), say))
    try:
        await reply.reset_menu()
        await reply.private(fit(message, say, private=True))
    except DISCORD_FAILURES as error:
        log.warning("A refusal was not delivered: %s", failure_text(error))
