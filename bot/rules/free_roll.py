"""A roll of any dice, outside every game."""

from bot.rules.play import Command, Play
from bot.rules.typed.dice import Rolled, read_dice, roll
from bot.rules.values import News, UserId


class DiceRolled(News):
    member: UserId
    rolled: Rolled


class RollDice(Command):
    # Otherwise a player's idle rolls would push the game's own actions out of reach of undo.
    undoable = False

    expression: str

    def apply(self, play: Play) -> None:
        play.tell(DiceRolled(play.actor.id, roll(read_dice(self.expression), play.dice)))
