"""What the commands of exploration share."""

from bot.rules.play import Command, Play
from bot.rules.values import Board


class ExplorationCommand(Command):
    board = Board.TIME


class GmCommand(ExplorationCommand):
    for_gm = True


class SecretCommand(GmCommand):
    carries_secret = True


def change(play: Play, **changes: object) -> None:
    play.update(exploration=play.table.exploration.but(**changes))


def change_prep(play: Play, **changes: object) -> None:
    prep = play.table.prep
    play.update(prep=prep.but(exploration=prep.exploration.but(**changes)))
