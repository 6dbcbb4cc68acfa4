"""Which called check a roll answers, where they are open both by themselves and for tasks."""

from bot.rules.checks.rolling import RollCheck, claim_of, claim_on
from bot.rules.checks.solo import RollSolo
from bot.rules.checks.state import Entrant, GroupCheck
from bot.rules.exploration.task_checks import RollTaskCheck, to_roll
from bot.rules.play import Actor, Command
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.vocabulary import same


def _for_a_task(roll: RollCheck) -> RollTaskCheck:
    return RollTaskCheck(roll.character, **roll.additions())


def latest_roll(table: Table, actor: Actor, roll: RollCheck) -> Command:
    """The latest check that the member can act on, their own character's first."""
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
        return roll
    return _for_a_task(roll)


def called_or_solo(table: Table, character: Character, solo: RollSolo) -> Command:
    """Ruling: a check rolled by name is the one that the character still owes, if they owe it.

    A group's one roll is not anybody's own, and takes a tap.
    """
    asked, modifier = solo.read(character)
    roll = RollCheck(
        character=character.name,
        advantage=asked.advantage,
        disadvantage=asked.disadvantage,
        bonus=solo.bonus or asked.bonus or None,
        modifier=modifier,
    )
    if asked.passive or asked.dc:
        return solo
    if (task := to_roll(table).get(character.id)) and same(task.skill, asked.term):
        return _for_a_task(roll)
    for check in reversed(table.checks.open):
        owed = any(one.character == character.id and not one.roll for one in check.entrants)
        if (
            owed
            and isinstance(check, GroupCheck)
            and not check.one_roll
            and same(check.term, asked.term)
        ):
            return roll.but(serial=check.serial)
    return solo
