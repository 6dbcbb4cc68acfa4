"""What an advance does to the extended tasks that were worked on."""

from bot.rules.exploration import events
from bot.rules.exploration.command import change
from bot.rules.exploration.state import Exploration, ExtendedTask
from bot.rules.turn import Turn


def workers(state: Exploration, task: ExtendedTask) -> set[int]:
    return {
        one.character for one in state.declarations if one.task and one.task.extended == task.id
    }


def land_progress(turn: Turn) -> None:
    state = turn.table.exploration
    if state.extended:
        worked = [_worked(turn, task, workers(state, task)) for task in state.extended]
        unfinished = (task.but(attempt=None) for task in worked if task.progress < task.actions)
        change(turn, extended=tuple(unfinished))


def _worked(turn: Turn, task: ExtendedTask, crew: set[int]) -> ExtendedTask:
    if not crew:
        return task
    attempt = task.attempt
    if attempt is None or attempt.character not in crew:
        turn.tell(events.TaskLeftUnworked(task.name))
        return task
    roll = attempt.roll and attempt.roll.but(helpers=len(crew) - 1)
    succeeded = task.check is None or (roll is not None and roll.meets(task.check.dc))
    progress = task.progress + succeeded
    turn.tell(events.TaskProgressed(task.name, progress, task.actions, roll, succeeded))
    return task.but(progress=progress)
