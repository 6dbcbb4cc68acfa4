"""Tasks: everybody declares or waits, and one advance serves them all."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bot.rules.acting import UNSEATED, Who, answers_to, owned_by, seated, who_acts
from bot.rules.exploration import effects, events
from bot.rules.exploration.command import ExplorationCommand, change
from bot.rules.exploration.refusals import (
    AlreadyWaiting,
    NotYourPost,
    PostHasNoWords,
    TaskIsRolled,
)
from bot.rules.exploration.state import (
    TASK_TEXT,
    Declaration,
    Effect,
    Exploration,
    ExtendedTask,
    Task,
)
from bot.rules.party import Join
from bot.rules.play import Actor, Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import means_none
from bot.rules.typed.names import tidy
from bot.rules.typed.vocabulary import TOOLS, parts_of
from bot.rules.values import Board, Term, UserId

_SPOILER = re.compile(r"\|\|.+?\|\|", re.DOTALL)


def declared_tasks(state: Exploration) -> list[Task]:
    return [one.task for one in state.declarations if one.task]


def still_to_declare(table: Table) -> list[Character]:
    declared = {one.character for one in table.exploration.declarations}
    return [character for character in table.present if character.id not in declared]


def declarer(table: Table, actor: Actor, who: Who, *, wary: bool = False) -> Character:
    """Those who have yet to declare come first, but anybody may think again."""
    left = still_to_declare(table)
    mine = [one for one in table.present if one.owner == actor.id] or table.present
    idle = who is None and any(one in left and answers_to(table, actor, one) for one in mine)
    return who_acts(table, actor, who, cast=left if idle else None, wary=wary)


def declaration_of(state: Exploration, character: int) -> Declaration | None:
    return next((one for one in state.declarations if one.character == character), None)


def require_unrolled(play: Play, character: Character) -> None:
    """Ruling: only the GM sets a rolled check aside."""
    old = declaration_of(play.table.exploration, character.id)
    if old and old.check and old.check.roll and not play.by_gm:
        raise TaskIsRolled(character.name)


def declare(play: Play, character: Character, task: Task | None) -> None:
    """Ruling: a check belongs to the task's words."""
    require_unrolled(play, character)
    state = play.table.exploration
    old = declaration_of(state, character.id)
    check = old.check if old else None
    if old and old.task and not _is_rewritten(old.task, task):
        play.tell(events.TaskSetAside(character.name, old.task))
    if check and not (old and old.task and task and old.task.what == task.what):
        play.tell(events.TaskCheckWithdrawn(character.name, check.skill))
        check = None
    others = (one for one in state.declarations if one is not old)
    change(
        play,
        declarations=(*others, Declaration(character.id, task, check)),
        declaring=state.declaring or play.next_serial(),
    )


def _is_rewritten(old: Task, new: Task | None) -> bool:
    """Rather than replaced by a tap that did not show it: a wait, other work, or another post."""
    return new is not None and new.extended == old.extended and new.post in (None, old.post)


def note_trust(play: Play, character: Character, term: Term, tool: Term | None) -> None:
    needed = tool or parts_of(term)[1]
    if character.fifth is None and (tool or needed in TOOLS.terms):
        play.tell(events.ToolsOnTrust(character.name, needed))


@contextmanager
def resolving_tasks(play: Play) -> Iterator[None]:
    """Ruling: tasks resolve before the time passes, and their effects start after it."""
    state = play.table.exploration
    for declaration in state.declarations:
        character, task = play.table.character(declaration.character), declaration.task
        if character and task and task.extended is None:
            check, resolved = declaration.check, events.TaskResolved(character.name, task)
            if check and check.roll and check.blind:
                play.confide(events.TaskCheckSeen(character.name, check.roll, check.succeeded))
                resolved = resolved.but(check=check.skill, blind=True)
            elif check:
                resolved = resolved.but(
                    check=check.skill, roll=check.roll, succeeded=check.succeeded
                )
            play.tell(resolved)
    land_progress(play)
    change(play, declarations=(), declaring=state.pool_serial if state.declarations else None)
    yield
    for task in declared_tasks(state):
        if task.effect:
            effects.start(play, task.effect)


class JoinExploration(Join):
    """From the pool's board, which then stays the pool's."""

    board = Board.TIME


class TaskCommand(ExplorationCommand, kw_only=True):
    what: str
    noisy: bool | None = None
    hurried: bool = False
    effect: str | None = None
    duration: str | None = None
    character: Who = None
    newcomer: str = ""
    """The name to seat the member's character under, if they have none."""

    def doer(self, play: Play) -> Character:
        meant = declarer(play.table, play.actor, self.character)
        is_named = meant.id == UNSEATED and self.newcomer
        return seated(play, meant.but(name=self.newcomer) if is_named else meant)

    def created_effect(self, play: Play, character: Character) -> Effect | None:
        """A duration with no effect's name makes one that is named after the task."""
        if means_none(self.effect) or (self.effect is None and self.duration is None):
            return None
        effect = effects.read_effect(self.effect or self.what, self.duration)
        effect = effect.but(on=character.name, bearer=character.id)
        effects.require_room(play, effect)
        return effect


class DeclareTask(TaskCommand):
    """The same words keep the link to the post that they came from."""

    small = True

    def apply(self, play: Play) -> None:
        character = self.doer(play)
        effect = self.created_effect(play, character)
        task = Task(TASK_TEXT.text(self.what), bool(self.noisy), self.hurried, effect)
        old = declaration_of(play.table.exploration, character.id)
        if old and old.task and old.task.what == task.what:
            task = task.but(post=old.task.post)
        declare(play, character, task)
        play.tell(events.TaskDeclared(character.name, task))


class DeclareFromPost(ExplorationCommand):
    """A player's own roleplay as a quiet task. The link leads to whatever is cut off."""

    small = True

    author: UserId
    text: str
    post: str
    character: Who = None
    wary: bool = True

    def apply(self, play: Play) -> None:
        if self.author != play.actor.id:
            raise NotYourPost
        own = owned_by(play.table, play.actor.id)
        what = tidy(_SPOILER.sub("…", self.text))
        if not what.strip("… "):
            raise PostHasNoWords
        if len(what) > TASK_TEXT.most:
            what = what[: TASK_TEXT.most].rsplit(" ", 1)[0][: TASK_TEXT.most - 1] + "…"
        character = who_acts(play.table, play.actor, self.character, cast=own)
        character = seated(play, character, wary=self.wary)
        declare(play, character, task := Task(what, post=self.post))
        play.tell(events.TaskDeclared(character.name, task))


class ActAtOnce(TaskCommand):
    """An instant action. It leaves the character's task as it is, and its noise to the GM."""

    def apply(self, play: Play) -> None:
        character = self.doer(play)
        effect = self.created_effect(play, character)
        hushed = self.noisy is False and play.by_gm
        noisy = bool(self.noisy) or (self.hurried and not hushed)
        play.tell(events.ActedAtOnce(character.name, TASK_TEXT.text(self.what), noisy))
        if noisy:
            change(play, noise=True)
        if effect:
            effects.start(play, effect)


class WaitForOthers(ExplorationCommand):
    """With nobody named, all of the member's idle characters wait, unless it is to be `wary`."""

    small = True

    character: Who = None
    wary: bool = False

    def apply(self, play: Play) -> None:
        idle = [one for one in still_to_declare(play.table) if one.owner == play.actor.id]
        if self.character is not None or self.wary or not idle:
            meant = declarer(play.table, play.actor, self.character, wary=self.wary)
            idle = [seated(play, meant, wary=self.wary)]
        for character in idle:
            if Declaration(character.id) in play.table.exploration.declarations:
                raise AlreadyWaiting(character.name)
            declare(play, character, None)
            play.tell(events.TaskDeclared(character.name, None))


def workers(state: Exploration, task: ExtendedTask) -> set[int]:
    return {
        one.character for one in state.declarations if one.task and one.task.extended == task.id
    }


def land_progress(play: Play) -> None:
    state = play.table.exploration
    if state.extended:
        worked = [_worked(play, task, workers(state, task)) for task in state.extended]
        unfinished = (task for task in worked if task.progress < task.actions)
        change(play, extended=tuple(task.but(attempt=None, earlier=()) for task in unfinished))


def _worked(play: Play, task: ExtendedTask, crew: set[int]) -> ExtendedTask:
    if not crew:
        return task
    attempt = task.attempt
    if attempt is None or attempt.character not in crew:
        play.tell(events.TaskLeftUnworked(task.name))
        return task
    roll = attempt.roll and attempt.roll.but(helpers=len(crew) - 1)
    succeeded = task.check is None or (roll is not None and roll.meets(task.check.dc))
    progress = task.progress + succeeded
    play.tell(events.TaskProgressed(task.name, progress, task.actions, roll, succeeded))
    return task.but(progress=progress)
