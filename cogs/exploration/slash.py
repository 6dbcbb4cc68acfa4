"""`/time`, `/effect` and `/task`."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import attend, run
from bot.interactions.visit import Visit
from bot.rules.exploration import pacing
from bot.rules.exploration.effects import AddEffect, EndEffect
from bot.rules.exploration.extended import AbandonTask, SetExtendedTask, Work
from bot.rules.exploration.hours import ScheduleEvent, UnscheduleEvent, prepared_ahead, with_dues
from bot.rules.exploration.tasks import ActAtOnce, DeclareTask, WaitForOthers
from bot.rules.public import PublicTable
from bot.rules.values import Board
from bot.views.exploration.lists import effect_lines, event_lines
from bot.views.layout import Message
from cogs.exploration import options as o
from cogs.options import (
    AnyCharacter,
    Bonus,
    CheckSkill,
    Dc,
    Modifier,
    Note,
    OwnCharacter,
    Tool,
    TypedD20,
)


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
        self,
        interaction: Interaction,
        duration: o.Name,
        noisy_rolls: o.NoisyRolls | None = None,
        stop_early: bool = False,
    ) -> None:
        await run(interaction, pacing.SpendTime(duration, noisy_rolls, stop_early))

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
    state = visit.table.exploration
    prepared = tuple(one.event for one in prepared_ahead(visit.table))
    hidden = with_dues(state, (*state.hidden_events, *prepared)) if visit.by_gm else ()
    await visit.answer(Message(event_lines(deadlines, hidden, visit.say)))


class EffectCommands(commands.GroupCog, name="effect"):
    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: o.NewEffect,
        duration: o.Name | None = None,
        on: AnyCharacter | None = None,
        hidden: bool = False,
    ) -> None:
        await run(interaction, AddEffect(name, duration, on, hidden))

    @app_commands.command()
    async def end(self, interaction: Interaction, name: o.RunningEffect) -> None:
        await run(interaction, EndEffect(name))

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        await attend(interaction, _list_effects)


async def _list_effects(visit: Visit) -> None:
    shown = PublicTable(visit.table).exploration.effects
    hidden = visit.table.exploration.hidden_effects if visit.by_gm else ()
    await visit.answer(Message(effect_lines(shown, hidden, visit.say)))


class TaskCommands(commands.GroupCog, name="task"):
    @app_commands.command()
    async def declare(
        self,
        interaction: Interaction,
        what: o.TaskText,
        noisy: bool | None = None,
        hurried: bool = False,
        instant: bool = False,
        effect: o.NewEffect | None = None,
        character: OwnCharacter | None = None,
        duration: o.Name | None = None,
    ) -> None:
        command = (ActAtOnce if instant else DeclareTask)(
            what=what,
            noisy=noisy,
            hurried=hurried,
            effect=effect,
            duration=duration,
            character=character,
        )
        await run(interaction, command)

    @app_commands.command()
    async def wait(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        await run(interaction, WaitForOthers(character))

    @app_commands.command()
    async def extended(
        self,
        interaction: Interaction,
        name: o.TaskName,
        actions: o.Actions,
        skill: CheckSkill | None = None,
        dc: Dc | None = None,
        tool: Tool | None = None,
        noisy: bool = False,
    ) -> None:
        await run(interaction, SetExtendedTask(name, actions, skill, dc, tool, noisy))

    @app_commands.command()
    async def work(
        self,
        interaction: Interaction,
        name: o.TaskName,
        modifier: Modifier | None = None,
        dice: TypedD20 | None = None,
        advantage: bool = False,
        disadvantage: bool = False,
        excused: bool = False,
        character: OwnCharacter | None = None,
        bonus: Bonus | None = None,
    ) -> None:
        command = Work(
            name,
            excused,
            character,
            advantage=advantage,
            disadvantage=disadvantage,
            bonus=bonus,
            modifier=modifier,
            dice=dice,
        )
        await run(interaction, command)

    @app_commands.command()
    async def abandon(self, interaction: Interaction, name: o.TaskName) -> None:
        await run(interaction, AbandonTask(name))
