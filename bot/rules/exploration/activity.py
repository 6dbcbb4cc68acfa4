"""A long activity: its tokens, the work that is done meanwhile, and its interruption."""

import math

from bot.rules.exploration import events, pool
from bot.rules.exploration.command import change
from bot.rules.exploration.state import TOKEN_MINUTES, Exploration, ExtendedTask, Interruption
from bot.rules.exploration.tasks import declared_tasks, resolving_tasks, workers
from bot.rules.play import Play


def tokens_for(minutes: int) -> int:
    return math.ceil(minutes / TOKEN_MINUTES)


def rolls_for_noise(state: Exploration, given: int | None) -> int | None:
    """The GM's number, or else one roll if any declared task is noisy or hurried."""
    loud = any(task.noisy or task.hurried for task in declared_tasks(state))
    return 1 if given is None and loud else given


def roll_for_noise(play: Play, rolls: int | None) -> None:
    for _ in range(rolls or 0):
        pool.roll_for_complications(play)


def spend(play: Play, minutes: int, noisy_rolls: int | None, *, stop_early: bool) -> None:
    before = play.table.exploration
    noisy_rolls = rolls_for_noise(before, noisy_rolls)
    worked_on = [task for task in before.extended if _is_worked_on(before, task)]
    steady = [task for task in worked_on if task.check is None]
    # Their actions are counted once it is known how long the activity lasted.
    busy = {character for task in steady for character in workers(before, task)}
    aside = (one.but(task=None) if one.character in busy else one for one in before.declarations)
    change(play, declarations=tuple(aside))
    with resolving_tasks(play):
        tokens = pool.add_tokens(play, tokens_for(minutes), stop_early=stop_early)
    left = max(0, minutes - tokens * TOKEN_MINUTES)
    for task in steady:
        _work_steadily(play, before, task, tokens, goes_on=left > 0)
    for task in worked_on:
        if task.check and any(one.id == task.id for one in play.table.exploration.extended):
            play.confide(events.OneActionOnly(task.name))
    if left:
        change(play, interrupted=Interruption(left, noisy_rolls))
        play.tell(events.ActivityStopped(left))
    else:
        roll_for_noise(play, noisy_rolls)


def _is_worked_on(state: Exploration, task: ExtendedTask) -> bool:
    return task.attempt is not None and task.attempt.character in workers(state, task)


def _work_steadily(
    play: Play, before: Exploration, task: ExtendedTask, actions: int, *, goes_on: bool
) -> None:
    """An action for each token. While the activity is interrupted, the workers stay at it."""
    progress = min(task.actions, task.progress + actions)
    if actions:
        play.tell(events.TaskProgressed(task.name, progress, task.actions, None, succeeded=True))
    state = play.table.exploration
    worked = task.but(progress=progress, attempt=task.attempt if goes_on else None, earlier=())
    tasks = (worked if one.id == task.id else one for one in state.extended)
    change(play, extended=tuple(one for one in tasks if one.progress < one.actions))
    if goes_on and progress < task.actions:
        crew = workers(before, task)
        staying = (one for one in before.declarations if one.character in crew)
        change(play, declarations=(*state.declarations, *staying))
