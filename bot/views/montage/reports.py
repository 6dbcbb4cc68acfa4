"""A montage told as a story, and its odds as percentages."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from bot.rules.montage.current import begun
from bot.rules.montage.events import FaceDown, NeverRuled, Shown
from bot.rules.montage.odds import Odds, Supposition, assumed_difficulty, odds_from_here
from bot.rules.montage.public import PublicMontage
from bot.rules.montage.reckoning import Standing
from bot.rules.montage.state import Aside, AsideKind, Outcome, Phase
from bot.rules.table import Table
from bot.rules.values import Term
from bot.views.layout import Button, Message
from bot.views.markup import Markup, dotted, join, quoted, signed, small
from bot.views.montage.board import outcome_line, tally, title_of
from bot.views.montage.controls import SupposeOdds
from bot.views.montage.results import deed_text, hero_of
from bot.views.wording import Say, key_of_member

_CELLS = dict(zip(Outcome, "🟩🟨🟥", strict=True))
_BAR_CELLS = 10


def recap_lines(montage: PublicMontage, done: Sequence[Shown | FaceDown], say: Say) -> list[Markup]:
    asides: defaultdict[int, list[Markup]] = defaultdict(list)
    for aside in montage.asides:
        asides[min(aside.after, len(done))].append(_aside(aside, say))
    lines = [title_of(montage, say), quoted(montage.scene), *asides[0]]
    cancelled = montage.phase is Phase.CANCELLED
    for number, deeds in groupby(enumerate(done, 1), key=lambda pair: _round_of(pair[1])):
        lines.append(Markup(f"### {say('round', round=number)}"))
        for n, deed in deeds:
            told = _abandoned(deed, say) if cancelled else deed_text(deed, say)
            lines += [dotted(say("numbered", number=n), told), *asides[n]]
    if not done:
        lines.append(say("recap-empty"))
    if montage.phase is Phase.TIME_CALLED:
        lines.append(say("recap-time-called"))
    lines.append(Markup(f"\n{tally(montage.successes, montage.failures, montage.limits, say)}"))
    if cancelled:
        lines.append(say("montage-cancelled"))
    elif montage.outcome:
        lines += [outcome_line(montage, say), quoted(montage.told)]
    return [line for line in lines if line]


def _aside(aside: Aside, say: Say) -> Markup:
    what = say.term(Term(aside.what)) if aside.kind is AsideKind.FEATURE else aside.what
    return say(key_of_member(aside.kind), heroes=say.listing(aside.heroes), what=what)


def _abandoned(deed: Shown | FaceDown, say: Say) -> Markup:
    """No ruling will come now."""
    if deed.standing is Standing.WAITING:
        return say.describe(NeverRuled(hero_of(deed)))
    return deed_text(deed.counted() if isinstance(deed, Shown) and deed.is_queued else deed, say)


def _round_of(deed: Shown | FaceDown) -> int:
    return deed.round if isinstance(deed, FaceDown) else deed.action.round


def percent(chance: Fraction, say: Say) -> Markup:
    """Only a certainty reads as 0 or 100."""
    hundredths = int(chance * 10_000 + Fraction(1, 2))
    if chance in (0, 1):
        return say("odds-percent", number=str(chance * 100))
    bound = "<" if hundredths == 0 else ">" if hundredths == 10_000 else ""
    whole, part = divmod(min(9999, max(1, hundredths)), 100)
    return say(
        "odds-percent", number=Markup(f"{bound}{whole}{say.plain('decimal-point')}{part:02}")
    )


def _shares(odds: Odds, whole: int) -> dict[Outcome, int]:
    """They add up to the whole: what rounding leaves over goes to the largest remainders."""
    shares = {one: int(chance * whole) for one, chance in odds.items()}
    by_remainder = sorted(odds, key=lambda one: shares[one] - odds[one] * whole)
    for one in by_remainder[: whole - sum(shares.values())]:
        shares[one] += 1
    return shares


def odds_bar(odds: Odds) -> Markup:
    cells = _shares(odds, _BAR_CELLS)
    return Markup("📊 " + "".join(cell * cells[one] for one, cell in _CELLS.items()))


def rounded_odds(odds: Odds, say: Say) -> Markup:
    """Here too, only a certainty reads as 0 or 100."""
    total, partial, failure = (
        Markup({0: "<1", 100: ">99"}.get(share, share) if 0 < odds[one] < 1 else share)
        for one, share in _shares(odds, 100).items()
    )
    return small(say("odds-rounded", total=total, partial=partial, failure=failure))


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
    odds = odds_from_here(table, montage, reckoning)
    return [odds_bar(odds), _odds_line(odds, say), small(join(" ", assumed))]


def suppose_button(say: Say) -> Button:
    return Button(say.plain("montage-button-suppose"), SupposeOdds())


def supposed_odds(supposed: Supposition, say: Say) -> Message:
    terms = say(
        "odds-terms",
        heroes=supposed.heroes,
        rounds=supposed.rounds,
        successes=supposed.limits.successes,
        failures=supposed.limits.failures,
    )
    difficulty, modifier = say.name(supposed.test_difficulty), signed(supposed.modifier)
    assumed = say("odds-assume-terms", difficulty=difficulty, modifier=modifier)
    odds = supposed.odds
    lines = [terms, odds_bar(odds), _odds_line(odds, say), small(assumed)]
    return Message(lines, [[suppose_button(say)]])
