"""The pool's procedures: roll for complications, add a token, clear."""

from fractions import Fraction

from bot.rules.exploration import events
from bot.rules.exploration.command import change
from bot.rules.exploration.effects import age_by_an_hour, end_short_effects
from bot.rules.exploration.events import Pace
from bot.rules.exploration.hours import log_hour
from bot.rules.exploration.state import FULL, Die
from bot.rules.play import Play
from bot.rules.table import PoolRule
from bot.rules.values import News


def chance_of_complication(dice: int, die: Die) -> Fraction:
    return 1 - Fraction(die.sides - 1, die.sides) ** dice


def _roll(play: Play, dice: int) -> events.PoolRolled:
    die = play.table.exploration.die_in_use
    return events.PoolRolled(die, tuple(play.dice(die.sides) for _ in range(dice)))


def roll_for_complications(play: Play) -> None:
    tokens = play.table.exploration.tokens
    rolled = _roll(play, max(1, tokens))
    if rolled.complication and tokens and play.table.settings.pool_rule is PoolRule.TIME:
        change(play, tokens=tokens - 1)
        rolled = rolled.but(token_lost=True)
    play.tell(rolled)


def pass_an_hour(play: Play) -> None:
    """What a clear and a short rest share. Neither loses a token to a complication."""
    age_by_an_hour(play)
    play.tell(_roll(play, FULL))
    log_hour(play)


def clear(play: Play) -> None:
    play.tell(events.PoolCleared())
    change(play, tokens=0)
    pass_an_hour(play)


def advance(play: Play, pace: Pace) -> None:
    end_short_effects(play)
    tokens = play.table.exploration.tokens + (pace is not Pace.HURRIED)
    tension = play.table.settings.pool_rule is PoolRule.TENSION
    if play.table.exploration.tokens == FULL or (tension and tokens == FULL):
        clear(play)
        return
    change(play, tokens=tokens)
    if pace is not Pace.QUIET:
        roll_for_complications(play)


def add_tokens(play: Play, tokens: int, *, stop_early: bool) -> int:
    """A long activity: whenever the pool is full it clears at once. Gives the tokens added."""
    for added in range(tokens + 1):
        if added:
            end_short_effects(play)
            change(play, tokens=play.table.exploration.tokens + 1)
        if play.table.exploration.tokens == FULL:
            told, due = len(play.news), play.table.exploration.come_due
            clear(play)
            came_due = play.table.exploration.come_due != due
            if stop_early and (came_due or any(map(_interrupts, play.news[told:]))):
                break
    return added


def _interrupts(news: News) -> bool:
    trouble = isinstance(news, events.PoolRolled) and news.complication
    return trouble or isinstance(news, events.EventHappened)
