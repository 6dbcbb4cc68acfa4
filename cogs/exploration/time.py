"""`/time`, and the buttons that move the pool."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.exploration import pacing
from bot.rules.exploration.hours import ScheduleEvent, UnscheduleEvent
from bot.rules.public import PublicTable
from bot.rules.values import Board
from bot.views.exploration.controls import MovePool, PoolMove
from bot.views.exploration.lists import event_lines
from bot.views.layout import Message
from cogs.exploration import options as o
from cogs.options import Note

_MOVES = {
    PoolMove.ADVANCE: pacing.Advance(),
    PoolMove.NOISY: pacing.Advance(noisy=True),
    PoolMove.HURRIED: pacing.Advance(hurried=True),
    PoolMove.ROLL: pacing.RollPool(),
    PoolMove.REST: pacing.ShortRest(),
}


class TimeCommands(commands.GroupCog, name="time"):
    @app_commands.command()
    async def advance(
        self,
        interaction: Interaction,
        noisy: bool | None = None,
        hurried: bool | None = None,
        note: Note | None = None,
    ) -> None:
        await run(interaction, pacing.Advance(noisy, hurried, note))

    @app_commands.command()
    async def roll(self, interaction: Interaction, note: Note | None = None) -> None:
        await run(interaction, pacing.RollPool(note))

    @app_commands.command()
    async def spend(
        self, interaction: Interaction, duration: o.Name, noisy_rolls: o.NoisyRolls | None = None
    ) -> None:
        await run(interaction, pacing.SpendTime(duration, noisy_rolls))

    @app_commands.command()
    async def rest(self, interaction: Interaction) -> None:
        await run(interaction, pacing.ShortRest())

    @app_commands.command(name="set")
    async def set_(
        self,
        interaction: Interaction,
        tokens: o.Tokens | None = None,
        die: o.PoolDie | None = None,
        hours: o.Hours | None = None,
        clock: o.Name | None = None,
    ) -> None:
        await run(interaction, pacing.SetPool(tokens, die, hours, clock))

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        await attend(interaction, Visit.show, Board.TIME)

    @app_commands.command()
    async def reset(self, interaction: Interaction) -> None:
        await run(interaction, pacing.ResetExploration())

    @app_commands.command()
    async def event(
        self,
        interaction: Interaction,
        hour: o.EventHour,
        text: o.EventText,
        repeat: o.Repeat = 0,
        deadline: bool = False,
    ) -> None:
        await run(interaction, ScheduleEvent(hour, text, repeat, deadline))

    @app_commands.command()
    async def events(self, interaction: Interaction) -> None:
        await attend(interaction, _list_events)

    @app_commands.command()
    async def unschedule(self, interaction: Interaction, text: o.ScheduledEvent) -> None:
        await run(interaction, UnscheduleEvent(text))


async def _list_events(visit: Visit) -> None:
    deadlines = PublicTable(visit.table).exploration.deadlines
    hidden = visit.table.exploration.hidden_events if visit.by_gm else ()
    await visit.answer(Message(event_lines(deadlines, hidden, visit.say)))


@handles(MovePool)
async def _move(visit: Visit, control: MovePool) -> None:
    await visit.perform(_MOVES[control.move].but(pool_serial=control.pool_serial))
