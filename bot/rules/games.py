"""The one way in: a table, a command and dice give a new table and what happened, or a refusal."""

from bot.rules.checks import upkeep as checks
from bot.rules.draw_steel import rolling as draw_steel
from bot.rules.exploration import upkeep as exploration
from bot.rules.montage import upkeep as montage
from bot.rules.play import Actor, Command, GmSeated, Play
from bot.rules.replacing import replaced
from bot.rules.table import Table
from bot.rules.taps import with_tap
from bot.rules.typed.dice import Dice
from bot.rules.values import Wait


def resolve(table: Table, command: Command, actor: Actor, dice: Dice) -> Play:
    play = Play(table, actor, dice, command.board)
    if command.for_gm:
        play.require_gm()
    counted = with_tap(table.counted, actor.tap) if actor.tap else None
    command.apply(play)
    if command.brings_in:
        play.replaced = replaced(table, play.table)
    draw_steel.follow(play, table)
    exploration.follow(play, table)
    checks.follow(play, table)
    montage.follow(play, table)
    if counted and (play.secrets or any(not isinstance(one, GmSeated) for one in play.news)):
        play.update(counted=counted)
    return play


def pending(table: Table) -> set[int]:
    """The serials of the rolls and checks whose posts wait to become their results."""
    return montage.pending(table) | {check.serial for check in table.checks.open}


def waits(table: Table) -> dict[str, Wait]:
    """Whom each game is waiting for. No secret has a say in it.

    A ruling or a noise waits beside the players, whose round it neither ends nor starts anew.
    """
    by_kind = {
        "montage": montage.awaited(table),
        "ruling": montage.ruling_awaited(table),
        "time": exploration.awaited(table),
        "task-checks": exploration.checks_awaited(table),
        "noise": exploration.roll_awaited(table),
        "check": checks.awaited(table),
    }
    return {kind: wait for kind, wait in by_kind.items() if wait and wait.members}
