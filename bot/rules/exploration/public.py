"""Exploration as the players see it."""

from bot.rules.exploration.hours import with_dues
from bot.rules.exploration.state import (
    Declaration,
    Die,
    Due,
    Effect,
    Event,
    Exploration,
    ExtendedTask,
    Task,
)
from bot.rules.exploration.tasks import still_to_declare
from bot.rules.table import Table
from bot.rules.values import Term, Value


class PublicExtendedTask(Value):
    id: int
    name: str
    actions: int
    progress: int
    skill: Term | None
    tool: Term | None
    noisy: bool


class PublicDeclaration(Value):
    name: str
    task: Task | None
    check: Term | None = None
    to_roll: bool = False
    total: int | None = None
    succeeded: bool | None = None
    blind: bool = False
    helps: bool = False
    """With an extended task, for which another rolls."""


class PublicExploration(Value):
    tokens: int
    die: Die
    hours: int
    clock: int | None
    place: str
    pool_serial: int
    noise: bool
    effects: tuple[Effect, ...]
    deadlines: tuple[tuple[Event, Due], ...]
    extended: tuple[PublicExtendedTask, ...]
    declared: tuple[PublicDeclaration, ...]
    to_declare: tuple[str, ...]
    minutes_left: int
    """Of a long activity that was interrupted."""

    @property
    def is_under_way(self) -> bool:
        passed = self.tokens or self.hours or self.place or self.noise
        turn = self.declared or self.to_declare or self.extended
        return bool(passed or turn or self.effects or self.deadlines)


def public_exploration(table: Table) -> PublicExploration:
    state = table.exploration
    tasks = {one.character: one for one in state.declarations}
    return PublicExploration(
        tokens=state.tokens,
        die=state.die_in_use,
        hours=state.hours,
        clock=state.time_of_day,
        place="" if state.place_hidden else state.place,
        pool_serial=state.pool_serial,
        noise=state.noise,
        effects=state.effects,
        deadlines=with_dues(state, state.deadlines),
        extended=tuple(map(_public_task, state.extended)),
        declared=tuple(
            _declared(state, one.name, tasks[one.id]) for one in table.party if one.id in tasks
        ),
        to_declare=tuple(one.name for one in still_to_declare(table)) if state.declaring else (),
        minutes_left=state.interrupted.minutes if state.interrupted else 0,
    )


def _public_task(task: ExtendedTask) -> PublicExtendedTask:
    skill = task.check.skill if task.check else None
    return PublicExtendedTask(
        task.id, task.name, task.actions, task.progress, skill, task.tool, task.noisy
    )


def _declared(state: Exploration, name: str, declaration: Declaration) -> PublicDeclaration:
    task, check = declaration.task, declaration.check
    seen = PublicDeclaration(name, task)
    if work := next((one for one in state.extended if task and one.id == task.extended), None):
        if work.attempt is None or work.attempt.character != declaration.character:
            return seen.but(helps=True)
        roll = work.attempt.roll
        return seen.but(check=roll.term, total=roll.total) if roll else seen
    if check is None:
        return seen
    seen = seen.but(check=check.skill, to_roll=check.roll is None, blind=check.blind)
    if check.roll is None or check.blind:
        return seen
    return seen.but(total=check.roll.total, succeeded=check.succeeded)
