"""Tasks: everybody declares or waits, and one advance serves them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.rules.acting import Who, acting, owned_by
from bot.rules.exploration import effects, events
from bot.rules.exploration.caps import TASK_TEXT
from bot.rules.exploration.command import ExplorationCommand, change
from bot.rules.exploration.progress import land_progress
from bot.rules.exploration.refusals import AlreadyWaiting
from bot.rules.exploration.state import Declaration, Effect, Exploration, Task
from bot.rules.lookup import means_none
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.turn import Turn


def declared_tasks(state: Exploration) -> list[Task]:
    return [one.task for one in state.declarations if one.task]


def still_to_declare(table: Table) -> list[Character]:
    declared = {one.character for one in table.exploration.declarations}
    return [character for character in table.present if character.id not in declared]


def declarer(turn: Turn, who: Who) -> Character:
    """A member with several characters who have all declared has to say which one is meant."""
    left = still_to_declare(turn.table)
    own = [one for one in owned_by(turn.table, turn.actor.id) if not one.away]
    return acting(turn, who, ([one for one in own if one in left] or own).__contains__)


def declare(turn: Turn, character: Character, task: Task | None) -> None:
    state = turn.table.exploration
    others = (one for one in state.declarations if one.character != character.id)
    change(
        turn,
        declarations=(*others, Declaration(character.id, task)),
        declaring=state.declaring or turn.next_token(),
    )


@contextmanager
def resolving_tasks(turn: Turn) -> Iterator[None]:
    """Ruling: tasks resolve before the time passes, and their effects start after it."""
    state = turn.table.exploration
    for declaration in state.declarations:
        character, task = turn.table.character(declaration.character), declaration.task
        if character and task and task.extended is None:
            turn.tell(events.TaskResolved(character.name, task))
    land_progress(turn)
    change(turn, declarations=(), declaring=state.button_token if state.declarations else None)
    yield
    for task in declared_tasks(state):
        if task.effect:
            effects.start(turn, task.effect)


class TaskCommand(ExplorationCommand, kw_only=True):
    what: str
    noisy: bool | None = None
    hurried: bool = False
    effect: str | None = None
    duration: str | None = None
    character: Who = None

    def created_effect(self, turn: Turn, character: Character) -> Effect | None:
        """A duration with no effect's name makes one that is named after the task."""
        if means_none(self.effect) or (self.effect is None and self.duration is None):
            return None
        effect = effects.read_effect(self.effect or self.what, self.duration)
        effect = effect.but(on=character.name, bearer=character.id)
        effects.require_room(turn, effect)
        return effect


class DeclareTask(TaskCommand):
    small = True

    def apply(self, turn: Turn) -> None:
        character = declarer(turn, self.character)
        effect = self.created_effect(turn, character)
        task = Task(TASK_TEXT.text(self.what), bool(self.noisy), self.hurried, effect)
        declare(turn, character, task)
        turn.tell(events.TaskDeclared(character.name, task))


class ActAtOnce(TaskCommand):
    """An instant action. It leaves the character's task as it is, and its noise to the GM."""

    def apply(self, turn: Turn) -> None:
        character = declarer(turn, self.character)
        effect = self.created_effect(turn, character)
        hushed = self.noisy is False and turn.by_gm
        noisy = bool(self.noisy) or (self.hurried and not hushed)
        turn.tell(events.ActedAtOnce(character.name, TASK_TEXT.text(self.what), noisy))
        if noisy:
            change(turn, noise=True)
        if effect:
            effects.start(turn, effect)


class WaitForOthers(ExplorationCommand):
    """With nobody named, all of the member's characters who have yet to declare wait."""

    small = True

    character: Who = None

    def apply(self, turn: Turn) -> None:
        idle = [one for one in still_to_declare(turn.table) if one.owner == turn.actor.id]
        if self.character is not None or not idle:
            idle = [declarer(turn, self.character)]
        for character in idle:
            if Declaration(character.id) in turn.table.exploration.declarations:
                raise AlreadyWaiting(character.name)
            declare(turn, character, None)
            turn.tell(events.TaskDeclared(character.name, None))
