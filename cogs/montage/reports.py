"""The recap and the odds."""

from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.current import begun
from bot.rules.montage.odds import USUAL_TEST_BONUS, odds_of_terms
from bot.rules.montage.plan import DEFAULT_ROUNDS, MontageDifficulty, Plan
from bot.rules.montage.public import public_montage
from bot.rules.montage.reckoning import limits_for, reckon
from bot.rules.montage.refusals import NoMontage
from bot.rules.montage.upkeep import is_under_way
from bot.views.layout import Button, Message
from bot.views.montage.board import tally
from bot.views.montage.controls import ShowRecap
from bot.views.montage.reports import live_odds_lines, recap_lines, terms_odds_lines
from bot.views.montage.screen import challenge_lines, limit_lines

_USUAL_PARTY = 5


@handles(ShowRecap)
async def show_recap(visit: Visit, control: ShowRecap) -> None:
    table, say = visit.table, visit.say
    montage, seen = table.montage, public_montage(table)
    if montage is None or seen is None:
        raise NoMontage
    lines = recap_lines(seen, say)
    if control.in_public:
        return await visit.publish(Message(lines))
    if visit.by_gm:
        now = reckon(montage)
        lines += [say("recap-secrets"), *limit_lines(table, montage, now, say)]
        lines += challenge_lines(montage, now, say)
    post = Button(say.plain("button-post"), ShowRecap(in_public=True))
    return await visit.answer(Message(lines, [[post]]))


async def show_odds(
    visit: Visit,
    heroes: int | None,
    difficulty: MontageDifficulty | None,
    test_difficulty: Difficulty | None,
    modifier: int | None,
    rounds: int | None,
) -> None:
    table, say = visit.table, visit.say
    asked = (heroes, difficulty, test_difficulty, modifier, rounds)
    if all(option is None for option in asked) and is_under_way(table):
        visit.require_gm()
        montage, now = begun(table)
        lines = [tally(now.successes, now.failures, now.limits, say)]
        return await visit.answer(Message(lines + live_odds_lines(table, montage, now, say)))
    heroes = heroes or len(table.present) or _USUAL_PARTY
    terms = (
        limits_for(Plan(difficulty=difficulty or MontageDifficulty.MODERATE), heroes),
        heroes,
        DEFAULT_ROUNDS if rounds is None else rounds,
        USUAL_TEST_BONUS if modifier is None else modifier,
        test_difficulty or Difficulty.MEDIUM,
    )
    return await visit.answer(Message(terms_odds_lines(odds_of_terms(*terms), *terms, say)))
