"""What the commands of exploration share."""

from bot.rules.turn import Command, Turn
from bot.rules.values import Board


class ExplorationCommand(Command):
    board = Board.TIME


class GmCommand(ExplorationCommand):
    for_gm = True


class SecretCommand(GmCommand):
    carries_secret = True


def change(turn: Turn, **changes: object) -> None:
    turn.update(exploration=turn.table.exploration.but(**changes))


def change_prep(turn: Turn, **changes: object) -> None:
    prep = turn.table.prep
    turn.update(prep=prep.but(exploration=prep.exploration.but(**changes)))
