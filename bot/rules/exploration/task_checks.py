"""The checks of a dungeon turn: called for the declared tasks, and rolled on the pool's board."""

from collections.abc import Mapping, Sequence

from bot.rules.acting import Who, who_acts
from bot.rules.exploration import events
from bot.rules.exploration.bare_dc import doubtful_dc, read_jotted
from bot.rules.exploration.command import SecretCommand, change
from bot.rules.exploration.refusals import DcOrBonus, NoTaskCheck, TaskIsRolled, TasksMovedOn
from bot.rules.exploration.state import CalledCheck, Task
from bot.rules.exploration.tasks import declaration_of, note_trust
from bot.rules.fifth.rolling import D20Command, as_asked
from bot.rules.fifth.terms import Asked, CheckQuestion, NotRolledForATask
from bot.rules.fifth.training import admit, lacking
from bot.rules.play import Actor, Play, Stale
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import means_none
from bot.rules.typed.names import NOBODY, fingerprint
from bot.rules.values import Board, News, Refusal


def as_written(check: CalledCheck) -> Asked:
    return Asked(
        check.skill,
        check.tool,
        check.dc,
        check.bonus,
        False,
        check.advantage,
        check.disadvantage,
        check.blind,
    )


def checkable(table: Table) -> list[tuple[Character, Task, CalledCheck | None]]:
    """Tasks that have no roll yet, those with no check first. An extended task has its own."""
    found = (
        (character, one.task, one.check)
        for character in table.party
        if (one := declaration_of(table.exploration, character.id))
        and one.task
        and one.task.extended is None
        and not (one.check and one.check.roll)
    )
    return sorted(found, key=lambda task: task[2] is not None)


def to_roll(table: Table) -> dict[int, CalledCheck]:
    """By character."""
    checks = ((one.character, one.check) for one in table.exploration.declarations)
    return {character: check for character, check in checks if check and check.roll is None}


def _set(play: Play, character: int, check: CalledCheck | None) -> None:
    declarations = play.table.exploration.declarations
    changed = (one.but(check=check) if one.character == character else one for one in declarations)
    change(play, declarations=tuple(changed))


class CallTaskChecks(SecretCommand):
    checks: Mapping[int, str]
    """By character, as written: `Investigation DC 13`. Empty to withdraw one."""
    seen: Mapping[int, int] = {}
    """By character, the fingerprint of the task's words as the GM saw them."""
    bonus_meant: tuple[int, ...] = ()
    """The characters whose number the GM has said is no DC."""

    def apply(self, play: Play) -> None:
        """A task that has moved on gets no check, and does not hold up the others."""
        tasks = {
            character.id: (character, check)
            for character, task, check in checkable(play.table)
            if self.seen.get(character.id) in (None, fingerprint(task.what))
        }
        moved = [play.table.character(key) for key in self.checks if key not in tasks]
        names = tuple(one.name if one else NOBODY for one in moved)
        if len(moved) == len(self.checks):
            raise TasksMovedOn(names)
        play.secrets += map(events.TaskCheckSkipped, names)
        for key in filter(tasks.__contains__, self.checks):
            (character, old), typed = tasks[key], self.checks[key]
            if typed and not means_none(typed):
                self._call(play, character, old, self._read(typed, character))
            elif old:
                _set(play, character.id, None)
                play.tell(events.TaskCheckWithdrawn(character.name, old.skill))

    def _read(self, typed: str, character: Character) -> Asked:
        def rewritten(written: str) -> Mapping[str, object]:
            return {"checks": {**self.checks, character.id: written}}

        try:
            asked = read_jotted(typed, [character])
        except CheckQuestion as question:
            question._changes = rewritten
            raise
        if character.id not in self.bonus_meant and (dc := doubtful_dc(asked)):
            as_dc = rewritten(asked.but(dc=dc, bonus="").written)
            as_bonus = {"bonus_meant": (*self.bonus_meant, character.id)}
            bonus = asked.bonus.replace(" ", "")
            raise DcOrBonus(character.name, typed, dc, bonus, as_dc, as_bonus)
        if asked.passive:
            raise NotRolledForATask(typed)
        as_asked(character.name, asked)  # A bonus that cannot be read is refused now.
        return asked

    def _call(
        self, play: Play, character: Character, old: CalledCheck | None, asked: Asked
    ) -> None:
        """A change to the DC alone is the GM's secret."""
        if old and as_written(old).but(dc=asked.dc) == asked:
            check = old.but(dc=asked.dc)
        else:
            terms = (asked.tool, asked.dc, asked.bonus, asked.advantage, asked.disadvantage)
            check = CalledCheck(play.next_serial(), asked.term, *terms, asked.blind)
            play.tell(events.TaskCheckCalled(character.name, asked.term, asked.blind))
        _set(play, character.id, check)
        if check.dc is not None:
            play.confide(events.TaskDcSet(character.name, check.dc))


def task_roller(
    table: Table, actor: Actor, who: Who, serial: int = 0, *, wary: bool = False
) -> tuple[Character, CalledCheck]:
    waiting = to_roll(table)

    def hindrance(character: Character) -> Refusal | None:
        declaration = declaration_of(table.exploration, character.id)
        rolled = declaration and declaration.check and declaration.check.roll
        refusal = TaskIsRolled if rolled else NoTaskCheck
        return None if character.id in waiting else refusal(character.name)

    character = who_acts(table, actor, who, hindrance, wary=wary)
    if serial not in (0, waiting[character.id].serial):
        raise Stale(Board.TIME)
    return character, waiting[character.id]


class RollTaskCheck(D20Command):
    board = Board.TIME
    small = True

    character: Who = None
    wary: bool = False
    serial: int = 0
    """Of the check that a button was made for. Zero for whichever waits."""

    def apply(self, play: Play) -> None:
        character, check = task_roller(
            play.table, play.actor, self.character, self.serial, wary=self.wary
        )
        admit(play, character, lacking(character, check.skill, check.tool))
        roll = self.roll_for(
            play, character, as_asked(character.name, as_written(check)), check.tool
        )
        _set(play, character.id, check := check.but(roll=roll))
        if check.blind:
            play.tell(events.TaskCheckRolledBlind(character.name, check.skill))
            play.confide(events.TaskCheckSeen(character.name, roll, check.succeeded))
        else:
            play.tell(events.TaskCheckRolled(character.name, roll, check.succeeded))
        note_trust(play, character, check.skill, check.tool)

    def answered_privately(self, news: Sequence[News]) -> bool:
        blind = any(isinstance(one, events.TaskCheckRolledBlind) for one in news)
        return blind and self.dice is not None
