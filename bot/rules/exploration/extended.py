"""Extended tasks: set by the GM, worked on one action at a time, and perhaps given up."""

from collections.abc import Sequence
from operator import attrgetter

from bot.rules.acting import Who, seated
from bot.rules.caps import NAME
from bot.rules.exploration import events
from bot.rules.exploration.bare_dc import read_jotted
from bot.rules.exploration.command import GmCommand, SecretCommand, change
from bot.rules.exploration.refusals import (
    AlreadyWorking,
    ExemptionToWork,
    ExtendedTaskGone,
    TaskCheckIncomplete,
    TaskNeedsNoRoll,
)
from bot.rules.exploration.state import (
    EXTENDED_TASKS,
    TASK_ACTIONS,
    Effort,
    Exploration,
    ExtendedTask,
    Task,
    TaskCheck,
)
from bot.rules.exploration.tasks import declare, declarer, note_trust, require_unrolled, workers
from bot.rules.fifth.d20 import DC, Basis
from bot.rules.fifth.rolling import D20Command
from bot.rules.fifth.terms import Asked, CheckQuestion, NotRolledForATask, read_check, read_tool
from bot.rules.fifth.training import admit, is_exempt, lacking
from bot.rules.play import NameInUse, Play, Renamed
from bot.rules.sheets import Character
from bot.rules.typed.lookup import Kind, find
from bot.rules.typed.names import named
from bot.rules.values import Board, Term

EXTENDED_TASK = Kind("extended-task")


def find_task(state: Exploration, which: str | int) -> ExtendedTask:
    """By its typed name, or by the id in a menu."""
    if isinstance(which, str):
        return find(EXTENDED_TASK, which, state.extended, attrgetter("name"))
    task = next((task for task in state.extended if task.id == which), None)
    if task is None:
        raise ExtendedTaskGone
    return task


def _save(play: Play, task: ExtendedTask) -> None:
    tasks = {one.id: one for one in (*play.table.exploration.extended, task)}
    EXTENDED_TASKS.count(len(tasks))
    change(play, extended=tuple(tasks.values()))


def _release_workers(play: Play, task: ExtendedTask) -> None:
    state = play.table.exploration
    crew = workers(state, task)
    change(play, declarations=tuple(one for one in state.declarations if one.character not in crew))


class SetExtendedTask(SecretCommand):
    """Under a name that is in use, it replaces that task's terms and keeps its progress."""

    name: str
    actions: int
    skill: str | None = None
    dc: int | None = None
    tool: str | None = None
    noisy: bool = False
    was: str | None = None
    """Its present name, if `name` may be a new one."""

    def apply(self, play: Play) -> None:
        name, actions, party = NAME.text(self.name), self.actions, play.table.party
        tool = read_tool(self.tool, party)
        check, tool = self._check(party, tool)
        old = self._renamed(play, name)
        name = old.name if old else name
        task = ExtendedTask(
            old.id if old else play.next_serial(),
            name,
            TASK_ACTIONS.number(actions),
            check,
            tool,
            self.noisy,
            progress=min(old.progress, actions - 1) if old else 0,
        )
        if old and _terms(old) == _terms(task):
            task = task.but(attempt=old.attempt, excused=old.excused, earlier=old.earlier)
        elif old:
            _release_workers(play, old)
        _save(play, task)
        if not old or _terms(old) != _terms(task) or old.actions != actions:
            skill = check.skill if check else None
            play.tell(events.ExtendedTaskSet(name, actions, task.progress, skill, tool, self.noisy))
        if check:
            play.confide(events.TaskDcSet(name, check.dc))

    def _check(
        self, party: Sequence[Character], tool: Term | None
    ) -> tuple[TaskCheck | None, Term | None]:
        """With the tool that it needs. Given a DC, a tool alone is what is rolled."""
        typed = self.skill or (tool if self.dc is not None else None)
        read = read_jotted if self.dc is None else read_check
        try:
            asked = read(typed, party) if typed else None
        except CheckQuestion as question:
            if not self.skill:
                question._changes = lambda written: {"skill": written, "tool": None}
            raise
        dc = asked.dc if asked and self.dc is None else self.dc
        if (asked is None) != (dc is None):
            raise TaskCheckIncomplete
        if asked is None or dc is None:
            return None, tool
        if asked != Asked(asked.term, asked.tool, asked.dc):
            raise NotRolledForATask(self.skill or "")
        return TaskCheck(asked.term, DC.number(dc)), tool or asked.tool

    def _renamed(self, play: Play, name: str) -> ExtendedTask | None:
        """The task that this replaces, if any, under the name that it will have."""
        state = play.table.exploration
        namesake = named(name, state.extended, attrgetter("name"))
        old = namesake if self.was is None else find_task(state, self.was)
        if namesake not in (None, old):
            raise NameInUse(name)
        if old and self.was is None:
            play.confide(events.ExtendedTaskExisted(old.name))
            return old
        if old is None or old.name == name:
            return old
        declarations = (
            one.but(task=one.task.but(what=name))
            if one.task and one.task.extended == old.id
            else one
            for one in state.declarations
        )
        change(play, declarations=tuple(declarations))
        play.tell(Renamed(old.name, name))
        return old.but(name=name)


def as_set(task: ExtendedTask) -> SetExtendedTask:
    """The command that would leave the task as it is."""
    skill, dc = (Asked(task.check.skill).written, task.check.dc) if task.check else (None, None)
    return SetExtendedTask(task.name, task.actions, skill, dc, task.tool, task.noisy, task.name)


def _terms(task: ExtendedTask) -> object:
    """What its workers agreed to. The DC is no part of it: changing that is the GM's secret."""
    return task.check and task.check.skill, task.tool, task.noisy


class Work(D20Command):
    """The first to work on the coming action rolls for it, once. Whoever joins them helps."""

    board = Board.TIME
    small = True

    name: str | int
    excused: bool = False
    """The GM's exception from the rule of tools and training."""
    character: Who = None
    wary: bool = False
    helping: bool = False
    """Only to help whoever works on it, now or later in this turn."""

    def apply(self, play: Play) -> None:
        if self.excused:
            play.require_gm()
        state = play.table.exploration
        task = find_task(state, self.name)
        character = declarer(play.table, play.actor, self.character, wary=self.wary)
        character = seated(play, character, wary=self.wary)
        require_unrolled(play, character)
        crew, attempt = workers(state, task), task.attempt
        if self.helping or (attempt and attempt.character in crew):
            if character.id in crew:
                raise AlreadyWorking(character.name, task.name)
            play.tell(events.TaskHelped(character.name, task.name))
        else:
            efforts = {one.character: one for one in (*task.earlier, attempt) if one}
            attempt = efforts.pop(character.id, None)
            if attempt is None:
                task = self._admitted(play, task, character)
                attempt = self._attempt(play, task, character)
            earlier = tuple(one for one in efforts.values() if play.table.character(one.character))
            _save(play, task.but(attempt=attempt, earlier=earlier))
            play.tell(events.TaskWorkedOn(character.name, task.name, attempt.roll))
            if term := task.check.skill if task.check else task.tool:
                note_trust(play, character, term, task.tool)
        declare(play, character, Task(task.name, task.noisy, extended=task.id))

    def _admitted(self, play: Play, task: ExtendedTask, character: Character) -> ExtendedTask:
        term = task.check.skill if task.check else task.tool
        lacked = term and lacking(character, term, task.tool)
        if not lacked or character.id in task.excused:
            return task
        if not (self.excused or is_exempt(play.table, character.id, lacked)):
            raise ExemptionToWork(character.name, lacked, character.id, play.by_gm, task.id)
        admit(play, character, lacked, excused=self.excused)
        return task.but(excused=(*filter(play.table.character, task.excused), character.id))

    def _attempt(self, play: Play, task: ExtendedTask, character: Character) -> Effort:
        if task.check is None:
            if self.dice is not None:
                raise TaskNeedsNoRoll(task.name)
            return Effort(character.id)
        basis = Basis(character.name, task.check.skill)
        return Effort(character.id, self.roll_for(play, character, basis, task.tool))


class AbandonTask(GmCommand):
    name: str | int

    def apply(self, play: Play) -> None:
        state = play.table.exploration
        task = find_task(state, self.name)
        _release_workers(play, task)
        change(play, extended=tuple(one for one in state.extended if one is not task))
        play.tell(events.TaskAbandoned(task.name))
