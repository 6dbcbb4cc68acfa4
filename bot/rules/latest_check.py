"""What `/check roll` means where checks are open both by themselves and for tasks."""

from bot.rules.checks.rolling import RollCheck, claim_of, claim_on
from bot.rules.checks.state import Entrant
from bot.rules.exploration.task_checks import RollTaskCheck, to_roll
from bot.rules.fifth.rolling import D20Command
from bot.rules.play import Actor, Command
from bot.rules.table import Table


def latest_roll(table: Table, actor: Actor, roll: RollCheck) -> Command:
    """The latest check that the member can act on, their own character's first."""
    tasks = [
        Entrant(1, character.name, character.id)
        for character in table.party
        if character.id in to_roll(table)
    ]
    if not tasks or roll.skill or roll.edges or roll.banes:
        return roll
    for_a_task = max(
        (claim_of(table, actor, roll.character, [one]), to_roll(table)[one.character].serial)
        for one in tasks
    )
    others = [
        (claim_on(table, actor, roll.character, one), one.serial) for one in table.checks.open
    ]
    if others and max(others) > for_a_task:
        return roll
    added = {name: getattr(roll, name) for name in D20Command.__struct_fields__}
    return RollTaskCheck(roll.character, **added)
