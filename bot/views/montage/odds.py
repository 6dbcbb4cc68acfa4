"""Odds as percentages, with what they assume."""

from fractions import Fraction

from bot.rules.montage.limits import Limits
from bot.rules.montage.odds import Odds, assumed_difficulty, odds_from_here
from bot.rules.montage.reckoning import Reckoning
from bot.rules.montage.state import Montage, Outcome
from bot.rules.power_roll import Difficulty
from bot.rules.table import Table
from bot.views.markup import Markup, signed, small
from bot.views.wording import Say


def percent(chance: Fraction, say: Say) -> Markup:
    """Only a certainty reads as 0 or 100."""
    hundredths = int(chance * 10_000 + Fraction(1, 2))
    if chance in (0, 1):
        return Markup(f"{chance * 100} %")
    bound = "<" if hundredths == 0 else ">" if hundredths == 10_000 else ""
    whole, part = divmod(min(9999, max(1, hundredths)), 100)
    return Markup(f"{bound}{whole}{say.plain('decimal-point')}{part:02} %")


def _odds_line(odds: Odds, say: Say) -> Markup:
    return say(
        "odds",
        total=percent(odds[Outcome.TOTAL_SUCCESS], say),
        partial=percent(odds[Outcome.PARTIAL_SUCCESS], say),
        failure=percent(odds[Outcome.TOTAL_FAILURE], say),
    )


def live_odds_lines(table: Table, montage: Montage, reckoning: Reckoning, say: Say) -> list[Markup]:
    difficulty = say.name(assumed_difficulty(montage, reckoning))
    return [
        _odds_line(odds_from_here(table, montage, reckoning), say),
        small(say("odds-assume-party", difficulty=difficulty)),
    ]


def terms_odds_lines(
    odds: Odds,
    limits: Limits,
    heroes: int,
    rounds: int,
    modifier: int,
    difficulty: Difficulty,
    say: Say,
) -> list[Markup]:
    terms = say(
        "odds-terms",
        heroes=heroes,
        rounds=rounds,
        successes=limits.successes,
        failures=limits.failures,
    )
    assumed = say("odds-assume-terms", difficulty=say.name(difficulty), modifier=signed(modifier))
    return [terms, _odds_line(odds, say), small(assumed)]
