"""The pool's procedures: roll for complications, add a token, clear."""

from fractions import Fraction

from bot.rules.exploration import events
from bot.rules.exploration.command import change
from bot.rules.exploration.effects import age_by_an_hour, end_short_effects
from bot.rules.exploration.events import Pace
from bot.rules.exploration.hours import log_hour
from bot.rules.exploration.state import FULL, Die
from bot.rules.settings import PoolRule
from bot.rules.turn import Turn


def chance_of_complication(dice: int, die: Die) -> Fraction:
    return 1 - Fraction(die.sides - 1, die.sides) ** dice


def _roll(turn: Turn, dice: int) -> events.PoolRolled:
    die = turn.table.exploration.die_in_use
    return events.PoolRolled(die, tuple(turn.dice(die.sides) for _ in range(dice)))


def roll_for_complications(turn: Turn) -> None:
    tokens = turn.table.exploration.tokens
    rolled = _roll(turn, max(1, tokens))
    if rolled.complication and tokens and turn.table.settings.pool_rule is PoolRule.TIME:
        change(turn, tokens=tokens - 1)
        rolled = rolled.but(token_lost=True)
    turn.tell(rolled)


def pass_an_hour(turn: Turn) -> None:
    """What a clear and a short rest share. Neither loses a token to a complication."""
    age_by_an_hour(turn)
    turn.tell(_roll(turn, FULL))
    log_hour(turn)


def clear(turn: Turn) -> None:
    turn.tell(events.PoolCleared())
    change(turn, tokens=0)
    pass_an_hour(turn)


def advance(turn: Turn, pace: Pace) -> None:
    end_short_effects(turn)
    tokens = turn.table.exploration.tokens + (pace is not Pace.HURRIED)
    tension = turn.table.settings.pool_rule is PoolRule.TENSION
    if turn.table.exploration.tokens == FULL or (tension and tokens == FULL):
        clear(turn)
        return
    change(turn, tokens=tokens)
    if pace is not Pace.QUIET:
        roll_for_complications(turn)


def add_tokens(turn: Turn, tokens: int) -> None:
    """A long activity: whenever the pool is full it clears at once."""
    if turn.table.exploration.tokens == FULL:
        clear(turn)
    for _ in range(tokens):
        end_short_effects(turn)
        change(turn, tokens=turn.table.exploration.tokens + 1)
        if turn.table.exploration.tokens == FULL:
            clear(turn)
