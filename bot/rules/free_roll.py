"""`/roll`: any dice or a name from a sheet, outside every game, in the open or in secret."""

import re
from typing import TYPE_CHECKING

import bot.rules
from bot.rules.acting import Seated, Who, owned_by
from bot.rules.caps import DICE_TEXT
from bot.rules.checks.solo import RollSolo
from bot.rules.checks.state import Checks
from bot.rules.draw_steel.own_rolling import roll_bare_test
from bot.rules.exploration.state import Exploration
from bot.rules.fifth.rolling import D20Command
from bot.rules.fifth.training import ExemptionNeeded
from bot.rules.play import Play
from bot.rules.sheet_roll import DRAW_STEEL, games_of, roll_from_sheet, roller
from bot.rules.typed.dice import NotDice, Rolled
from bot.rules.typed.roll_line import Line, dice_start, read_line
from bot.rules.typed.throwing import Throw, throw
from bot.rules.values import News, Refusal, Secret, Term, UserId

if TYPE_CHECKING:
    import bot.rules.journal

_OTHER_BOTS_PREFIX = re.compile(r"^[!/.]r(?:oll)? ", re.IGNORECASE)


class DiceRolled(News):
    """As the first release told a roll."""

    member: UserId
    rolled: Rolled


class DiceThrown(News):
    member: UserId
    throws: tuple[Throw, ...]
    words: str = ""
    advantage: bool = False
    disadvantage: bool = False

    def rolled_by(self) -> str:
        return self.member


class RollCaptioned(News):
    words: str


class RolledSecretly(Secret):
    actors_own = True

    member: UserId
    told: "tuple[bot.rules.journal.AnyNews, ...]"
    """What the table would have heard. The journal imports every event, so it is named late."""


class UntrainedInSecret(Refusal):
    name: str
    term: Term


class Roll(D20Command):
    """It has a check's options, since the answer to a question about a check may set them."""

    skill: str
    """Dice or a name."""
    words: str = ""
    """What followed a name, after `#`."""
    character: Who = None
    game: str | None = None

    def apply(self, play: Play) -> None:
        words = self.words
        if dice_start(self.skill) is None:
            check = RollSolo(skill=self.skill, character=self.character, **self.additions())
            roll_from_sheet(play, check, self.game)
        elif isinstance(line := read_line(self.skill), Line):
            throws = throw(line.formula, play.dice, line.times)
            play.tell(
                DiceThrown(play.actor.id, throws, line.words, line.advantage, line.disadvantage)
            )
        else:
            own = [one for one in owned_by(play.table, play.actor.id) if not one.away]
            heroes = [one for one in own if DRAW_STEEL in games_of(one)]
            roll_bare_test(play, roller(play, self.character, heroes or own), line)
            words = line.words
        if words:
            play.tell(RollCaptioned(words))


class RollDice(Roll):
    # Otherwise a player's idle rolls would push the game's own actions out of reach of undo.
    undoable = False


class RollSecretly(Roll):
    """It leaves the table as it was, so it neither uses nor spends what the table can see."""

    carries_secret = True
    undoable = False

    def apply(self, play: Play) -> None:
        table = play.table.but(carries=(), checks=Checks(), exploration=Exploration())
        aside = Play(table, play.actor, play.dice, None)
        try:
            super().apply(aside)
        except ExemptionNeeded as needed:
            raise UntrainedInSecret(needed.name, needed.term) from None
        told = tuple(news for news in aside.news if not isinstance(news, Seated))
        play.confide(RolledSecretly(play.actor.id, told))
        play.secrets += aside.secrets


def roll_of(typed: str, *, secret: bool = False) -> Roll:
    typed, words, plain = _OTHER_BOTS_PREFIX.sub("", DICE_TEXT.text(typed)), "", False
    if dice_start(typed) is None:
        name, _, words = typed.partition("#")
        if not name.strip():
            raise NotDice(typed)
        typed = name.strip()
    else:
        plain = isinstance(read_line(typed), Line)
    return (RollSecretly if secret else RollDice if plain else Roll)(typed, words.strip())
