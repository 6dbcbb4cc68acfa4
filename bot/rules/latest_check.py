"""Which called check or test a command means, where the other games have rolls too."""

from bot.rules.checks.closing import SwapTestEffect
from bot.rules.checks.refusals import NothingToSwap
from bot.rules.checks.rolling import (
    RerollHeroTest,
    RollCheck,
    check_for,
    claim_of,
    claim_on,
    owed_by,
    to_reroll,
)
from bot.rules.checks.solo import RollSolo
from bot.rules.checks.state import Entrant, GroupCheck
from bot.rules.exploration.task_checks import RollTaskCheck, to_roll
from bot.rules.fifth.terms import term_by_fingerprint
from bot.rules.montage.corrections import Reroll
from bot.rules.montage.upkeep import is_unfinished
from bot.rules.play import Actor, Command, Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import same
from bot.rules.values import Board, Choice, Question, Refusal, Term


class RerollIsInMontage(Question):
    def choices(self) -> list[Choice]:
        return [Choice("", {"meant": True}, "button-reroll-in-montage")]


class SwapIsInMontage(Refusal):
    pass


def _for_a_task(roll: RollCheck) -> RollTaskCheck:
    return RollTaskCheck(roll.character, **roll.additions())


def latest_roll(table: Table, actor: Actor, roll: RollCheck) -> Command:
    """The latest check that the member can act on, their own character's first.

    It is bound to that check, so that the answer to a question rolls no later one.
    """
    waiting, named = to_roll(table), roll.named
    tasks = [
        (claim_of(table, actor, roll.character, [Entrant(1, one.name, one.id)]), check.serial)
        for one in table.party
        if (check := waiting.get(one.id)) and (named is None or same(named, check.skill))
    ]
    others = [
        (claim_on(table, actor, roll.character, one), one.serial)
        for one in table.checks.open
        if named is None or same(named, one.term)
    ]
    if not tasks or roll.edges or roll.banes or (others and max(others) > max(tasks)):
        return roll.but(serial=check_for(table, actor, roll.character, None, named).serial)
    return _for_a_task(roll)


class RerollInMontage(Command):
    board = Board.MONTAGE

    character: str | None
    meant: bool = False

    def apply(self, play: Play) -> None:
        if not self.meant:
            raise RerollIsInMontage
        Reroll(self.character).apply(play)


def latest_reroll(table: Table, actor: Actor, character: str | None) -> Command:
    if test := to_reroll(table, actor, character):
        return RerollHeroTest(character, test.serial)
    return RerollInMontage(character) if is_unfinished(table) else RerollHeroTest(character)


class SwapLatest(SwapTestEffect):
    def apply(self, play: Play) -> None:
        try:
            super().apply(play)
        except NothingToSwap:
            if is_unfinished(play.table):
                raise SwapIsInMontage from None
            raise


def lacked_by_fingerprint(table: Table, mark: int) -> Term | None:
    """A button has no room for the name. An invented tool is known by what calls for it."""
    checks = (one for one in table.checks.open if isinstance(one, GroupCheck))
    tools = [
        *(one.tool for one in checks),
        *(one.tool for one in to_roll(table).values()),
        *(one.tool for one in table.exploration.extended),
    ]
    called_for = (tool for tool in tools if tool and fingerprint(tool) == mark)
    return term_by_fingerprint(mark, table.party) or next(called_for, None)


def called_or_solo(table: Table, character: Character, solo: RollSolo) -> Command:
    """Ruling: a check rolled by name is the one that the character still owes, if they owe it.

    A group's one roll is not anybody's own, and takes a tap. Nor is a roll with help or tools.
    """
    asked, modifier = solo.read(character)
    roll = RollCheck(
        character=character.name,
        advantage=asked.advantage,
        disadvantage=asked.disadvantage,
        bonus=solo.bonus or asked.bonus or None,
        modifier=modifier,
        dice=solo.dice,
    )
    if asked.passive or asked.dc or solo.helpers or solo.tool or solo.improvised or solo.trained:
        return solo
    if (task := to_roll(table).get(character.id)) and same(task.skill, asked.term):
        return _for_a_task(roll)
    for check in owed_by(table, character.id, asked.term):
        if isinstance(check, GroupCheck) and not check.one_roll:
            return roll.but(serial=check.serial)
    return solo
