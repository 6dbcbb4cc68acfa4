"""A montage told as a story, and its odds as percentages."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from bot.rules.montage.current import begun
from bot.rules.montage.events import FaceDown, Shown
from bot.rules.montage.odds import Odds, Supposition, assumed_difficulty, odds_from_here
from bot.rules.montage.public import PublicMontage
from bot.rules.montage.state import Outcome, Phase
from bot.rules.table import Table
from bot.views.markup import Markup, bold, dotted, join, quoted, signed, small
from bot.views.montage.board import outcome_line, tally
from bot.views.montage.results import deed_text
from bot.views.wording import Say


def recap_lines(montage: PublicMontage, done: Sequence[Shown | FaceDown], say: Say) -> list[Markup]:
    lines = [bold(montage.title or say("montage-untitled")), quoted(montage.scene)]
    numbered = enumerate(done, 1)
    for number, deeds in groupby(numbered, key=lambda pair: _round_of(pair[1])):
        lines.append(Markup(f"### {say('round', round=number)}"))
        lines += (dotted(say("numbered", number=n), deed_text(deed, say)) for n, deed in deeds)
    if not done:
        lines.append(say("recap-empty"))
    lines.append(Markup(f"\n{tally(montage.successes, montage.failures, montage.limits, say)}"))
    if montage.phase is Phase.CANCELLED:
        lines.append(say("montage-cancelled"))
    elif montage.outcome:
        lines += [outcome_line(montage, say), quoted(montage.told)]
    return [line for line in lines if line]


def _round_of(deed: Shown | FaceDown) -> int:
    return deed.round if isinstance(deed, FaceDown) else deed.action.round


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


def live_odds_lines(table: Table, say: Say) -> list[Markup]:
    montage, reckoning = begun(table)
    difficulty = say.name(assumed_difficulty(montage, reckoning))
    assumed = [
        say("odds-assume-party", difficulty=difficulty),
        say("odds-assume-favours") if montage.favours else None,
        say("odds-assume-features")
        if any(h.hero and h.hero.features for h in table.present)
        else None,
    ]
    return [_odds_line(odds_from_here(table, montage, reckoning), say), small(join(" ", assumed))]


def supposed_odds_lines(supposed: Supposition, say: Say) -> list[Markup]:
    terms = say(
        "odds-terms",
        heroes=supposed.heroes,
        rounds=supposed.rounds,
        successes=supposed.limits.successes,
        failures=supposed.limits.failures,
    )
    difficulty, modifier = say.name(supposed.test_difficulty), signed(supposed.modifier)
    assumed = say("odds-assume-terms", difficulty=difficulty, modifier=modifier)
    return [terms, _odds_line(supposed.odds, say), small(assumed)]
