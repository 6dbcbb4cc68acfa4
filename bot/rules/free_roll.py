"""A roll of any dice, outside every game."""

from bot.rules.dice import Rolled, read_dice, roll
from bot.rules.turn import Command, Turn
from bot.rules.values import News, UserId


class DiceRolled(News):
    member: UserId
    rolled: Rolled


class RollDice(Command):
    # Otherwise a player's idle rolls would push the game's own actions out of reach of undo.
    undoable = False

    expression: str

    def apply(self, turn: Turn) -> None:
        turn.tell(DiceRolled(turn.actor.id, roll(read_dice(self.expression), turn.dice)))
