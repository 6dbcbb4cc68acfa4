"""`/roll`: any dice or a name from a sheet, outside every game, in the open or in secret."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import bot.rules
from bot.rules.acting import Seated, owned_by
from bot.rules.caps import DICE_TEXT
from bot.rules.checks.solo import RollSolo
from bot.rules.checks.state import Checks
from bot.rules.draw_steel.own_rolling import roll_bare_test
from bot.rules.exploration.state import Exploration
from bot.rules.fifth.terms import UnknownCheck, read_check
from bot.rules.fifth.training import ExemptionNeeded
from bot.rules.play import Play
from bot.rules.sheet_roll import DRAW_STEEL, games_of, roll_from_sheet, roller
from bot.rules.sheets import Character
from bot.rules.typed.dice import NotDice, Rolled
from bot.rules.typed.roll_line import Line, dice_after_words, dice_start, read_line
from bot.rules.typed.throwing import Throw, throw
from bot.rules.values import News, Question, Refusal, Secret, Term, UserId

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


class Roll(RollSolo, kw_only=True):
    """Its `skill` is dice or a name. A form, or the answer to a question, may set the rest."""

    board = None

    words: str = ""
    """What followed a name, after `#`."""
    game: str | None = None

    def apply(self, play: Play) -> None:
        words = self.words
        if self.game or not _is_dice(self.skill, play.table.party):
            check = RollSolo(**{one: getattr(self, one) for one in RollSolo.__struct_fields__})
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


def _is_dice(typed: str, party: Sequence[Character]) -> bool:
    """`fireball 8d6` is dice, but `Stealth 1d4` is a check with a bonus."""
    if dice_start(typed) is not None:
        return True
    if dice_after_words(typed) is None:
        return False
    try:
        read_check(typed.partition("#")[0], party)
    except Refusal as refusal:
        return isinstance(refusal, UnknownCheck) or not isinstance(refusal, Question)
    return False


def roll_of(typed: str, party: Sequence[Character] = (), *, secret: bool = False) -> Roll:
    typed, words, plain = _OTHER_BOTS_PREFIX.sub("", DICE_TEXT.text(typed)), "", False
    if not _is_dice(typed, party):
        name, _, words = typed.partition("#")
        if not name.strip():
            raise NotDice(typed)
        typed = name.strip()
    else:
        plain = isinstance(read_line(typed), Line)
    return (RollSecretly if secret else RollDice if plain else Roll)(
        skill=typed, words=words.strip()
    )
