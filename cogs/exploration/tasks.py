"""`/task`, and the players' buttons on the board."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.interactions.boundary import run
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.acting import ModifierNeeded, WhichCharacter, owned_by
from bot.rules.exploration.extended import AbandonTask, SetExtendedTask, Work
from bot.rules.exploration.tasks import ActAtOnce, DeclareTask, WaitForOthers, still_to_declare
from bot.rules.sheets import Character
from bot.rules.typed.reading import read_number
from bot.views.exploration.controls import PickWaiter, WaitTurn, WorkOn, WriteTask
from bot.views.exploration.forms import Manner, task_form, work_form
from bot.views.layout import Menu, Message, Option
from cogs import d20_options as d20
from cogs.exploration import options as o
from cogs.options import OwnCharacter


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
        skill: d20.Skill | None = None,
        dc: d20.Dc | None = None,
        tool: d20.Tool | None = None,
        noisy: bool = False,
    ) -> None:
        await run(interaction, SetExtendedTask(name, actions, skill, dc, tool, noisy))

    @app_commands.command()
    async def work(
        self,
        interaction: Interaction,
        name: o.TaskName,
        modifier: d20.Modifier | None = None,
        dice: d20.TypedDice | None = None,
        advantage: bool = False,
        disadvantage: bool = False,
        excused: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        command = Work(name, modifier, dice, advantage, disadvantage, excused, character)
        await run(interaction, command)

    @app_commands.command()
    async def abandon(self, interaction: Interaction, name: o.TaskName) -> None:
        await run(interaction, AbandonTask(name))


def _choices(visit: Visit) -> list[Character]:
    """Whom the member may mean, the likeliest first. Empty if there is nothing to choose."""
    table, member = visit.table, visit.actor.id
    left = still_to_declare(table)
    characters = [one for one in table.present if visit.by_gm or one.owner == member]
    characters.sort(key=lambda one: (one not in left, one.owner != member))
    return [] if characters == owned_by(table, member)[:1] else characters


@handles(WriteTask)
async def write_task(visit: Visit, control: WriteTask) -> None:
    if not visit.submitted:
        return await visit.open(task_form(_choices(visit), visit.say))
    answers = visit.answers
    manner = answers.choice("manner", Manner)
    command = (ActAtOnce if manner in (Manner.INSTANT, Manner.INSTANT_NOISY) else DeclareTask)(
        what=answers.text("what") or "",
        noisy=manner in (Manner.NOISY, Manner.INSTANT_NOISY),
        hurried=manner is Manner.HURRIED,
        effect=answers.text("effect"),
        character=answers.number("character"),
    )
    return await visit.perform(command)


@handles(WaitTurn)
async def _wait(visit: Visit, control: WaitTurn) -> None:
    try:
        await visit.perform(WaitForOthers())
    except WhichCharacter:
        options = [Option(one.name, str(one.id)) for one in _choices(visit)]
        if not options:
            raise
        menu = Menu(visit.say.plain("time-menu-waiter"), PickWaiter(), options)
        await visit.answer(Message(rows=[menu]))


@handles(PickWaiter)
async def _pick_waiter(visit: Visit, control: PickWaiter) -> None:
    await visit.perform(WaitForOthers(read_number(visit.answers.picked)))


@handles(WorkOn)
async def _work(visit: Visit, control: WorkOn) -> None:
    """One tap, unless the bot has to ask who works or with what modifier."""
    answers = visit.answers
    if visit.submitted:
        modifier, character = answers.number("modifier"), answers.number("character")
        return await visit.perform(Work(control.task, modifier, character=character))
    task = read_number(answers.picked)
    try:
        return await visit.perform(Work(task))
    except (ModifierNeeded, WhichCharacter):
        return await visit.open(work_form(task, _choices(visit), visit.say))
