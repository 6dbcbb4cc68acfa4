"""The end of a check: its verdict, and what it does to the ledger."""

from bot.rules.caps import NOTE
from bot.rules.checks import events
from bot.rules.checks.group_rule import earned_by, tally_of_check, tally_of_test
from bot.rules.checks.refusals import CheckIsOver, NoOpenCheck, NothingToSwap
from bot.rules.checks.state import Check, GroupCheck, HeroTest
from bot.rules.ledger import NOTHING
from bot.rules.table import Table
from bot.rules.turn import Command, Stale, Turn
from bot.rules.values import Board


def open_check(table: Table, token: int | None = None) -> Check:
    """A button passes the token of the check that it was posted for."""
    check = table.checks.open
    if check is None:
        raise NoOpenCheck if token is None else CheckIsOver
    if token not in (None, check.token):
        raise Stale(Board.CHECK)
    return check


def save(turn: Turn, check: Check | None) -> None:
    turn.update(checks=turn.table.checks.but(latest=check))


def still_to_roll(check: Check) -> tuple[str, ...]:
    return tuple(one.name for one in check.entrants if one.roll is None)


def advance(turn: Turn, check: Check) -> None:
    """Keep the check, and resolve it if nobody is left to roll."""
    if still_to_roll(check):
        save(turn, check)
    else:
        resolve(turn, check)


def resolve(turn: Turn, check: Check) -> None:
    """Judge it by those who have rolled, or drop it if nobody has."""
    rolled = tuple(one for one in check.entrants if one.roll)
    if not rolled:
        save(turn, None)
        turn.tell(events.CheckDropped())
    elif isinstance(check, GroupCheck):
        _judge_check(turn, check.but(entrants=rolled, closed=True))
    else:
        _judge_test(turn, check.but(entrants=rolled, closed=True))


def _judge_check(turn: Turn, check: GroupCheck) -> None:
    save(turn, check)
    if check.alone:
        return
    if check.blind:
        turn.tell(events.CheckJudgedBlind())
        turn.confide(events.BlindTallySeen(tally_of_check(check)))
    else:
        turn.tell(events.CheckJudged(tally_of_check(check)))


def _judge_test(turn: Turn, test: HeroTest) -> None:
    if not test.alone:
        turn.tell(events.HeroTestJudged(tally_of_test(test)))
    due = earned_by(test)
    ledger = turn.table.ledger.moved(due, test.paid)
    turn.update(ledger=ledger)
    save(turn, test.but(paid=due))
    rerolled = any(hero.first_roll for hero in test.entrants)
    if rerolled or due != NOTHING:
        tokens, malice = ledger.hero_tokens, ledger.malice
        turn.tell(events.HeroTestPaid(test.token, test.alone, due, tokens, malice))


class CloseCheck(Command):
    for_gm = True
    board = Board.CHECK

    token: int | None = None

    def apply(self, turn: Turn) -> None:
        check = open_check(turn.table, self.token)
        missing = still_to_roll(check)
        if 0 < len(missing) < len(check.entrants):
            turn.tell(events.CheckClosedWithout(missing))
        resolve(turn, check)


class SwapTestEffect(Command):
    """Take the latest test's consequence or reward off the ledger, for one of the Director's."""

    for_gm = True
    board = Board.CHECK

    note: str | None = None
    token: int | None = None

    def apply(self, turn: Turn) -> None:
        test = turn.table.checks.latest
        if not isinstance(test, HeroTest) or test.paid == NOTHING:
            raise NothingToSwap
        if self.token not in (None, test.token):
            raise NothingToSwap
        ledger = turn.table.ledger.moved(NOTHING, test.paid)
        turn.update(ledger=ledger)
        save(turn, test.but(paid=NOTHING))
        turn.tell(events.HeroTestSwapped(NOTE.text(self.note), ledger.hero_tokens, ledger.malice))
