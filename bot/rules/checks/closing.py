"""The end of a check: its verdict, and what it does to the ledger."""

from bot.rules.caps import NOTE
from bot.rules.checks import events
from bot.rules.checks.group_rule import earned_by, tally_of_check, tally_of_test
from bot.rules.checks.refusals import CheckIsOver, NoOpenCheck, NothingToSwap
from bot.rules.checks.state import Check, GroupCheck, HeroTest
from bot.rules.draw_steel.ledger import NOTHING
from bot.rules.play import Command, Play, Stale
from bot.rules.table import Table
from bot.rules.values import Board


def open_check(table: Table, serial: int | None = None) -> Check:
    """A button passes the serial of the check that it was posted for."""
    check = table.checks.open
    if check is None:
        raise NoOpenCheck if serial is None else CheckIsOver
    if serial not in (None, check.serial):
        raise Stale(Board.CHECK)
    return check


def save(play: Play, check: Check | None) -> None:
    play.update(checks=play.table.checks.but(latest=check))


def still_to_roll(check: Check) -> tuple[str, ...]:
    return tuple(one.name for one in check.entrants if one.roll is None)


def advance(play: Play, check: Check) -> None:
    """Keep the check, and resolve it if nobody is left to roll."""
    if still_to_roll(check):
        save(play, check)
    else:
        judge(play, check)


def judge(play: Play, check: Check) -> None:
    """Judge it by those who have rolled, or drop it if nobody has."""
    rolled = tuple(one for one in check.entrants if one.roll)
    if not rolled:
        save(play, None)
        play.tell(events.CheckDropped())
    elif isinstance(check, GroupCheck):
        _judge_check(play, check.but(entrants=rolled, closed=True))
    else:
        _judge_test(play, check.but(entrants=rolled, closed=True))


def _judge_check(play: Play, check: GroupCheck) -> None:
    save(play, check)
    if check.alone:
        return
    if check.blind:
        play.tell(events.CheckJudgedBlind())
        play.confide(events.BlindTallySeen(tally_of_check(check)))
    else:
        play.tell(events.CheckJudged(tally_of_check(check)))


def _judge_test(play: Play, test: HeroTest) -> None:
    if not test.alone:
        play.tell(events.HeroTestJudged(tally_of_test(test)))
    due = earned_by(test)
    ledger = play.table.ledger.moved(due, test.paid)
    play.update(ledger=ledger)
    save(play, test.but(paid=due))
    rerolled = any(hero.first_roll for hero in test.entrants)
    if rerolled or due != NOTHING:
        tokens, malice = ledger.hero_tokens, ledger.malice
        play.tell(events.HeroTestPaid(test.serial, test.alone, due, tokens, malice))


class CloseCheck(Command):
    for_gm = True
    board = Board.CHECK

    serial: int | None = None

    def apply(self, play: Play) -> None:
        check = open_check(play.table, self.serial)
        missing = still_to_roll(check)
        if 0 < len(missing) < len(check.entrants):
            play.tell(events.CheckClosedWithout(missing))
        judge(play, check)


class SwapTestEffect(Command):
    """Take the latest test's consequence or reward off the ledger, for one of the Director's."""

    for_gm = True
    board = Board.CHECK

    note: str | None = None
    serial: int | None = None

    def apply(self, play: Play) -> None:
        test = play.table.checks.latest
        if not isinstance(test, HeroTest) or test.paid == NOTHING:
            raise NothingToSwap
        if self.serial not in (None, test.serial):
            raise NothingToSwap
        ledger = play.table.ledger.moved(NOTHING, test.paid)
        play.update(ledger=ledger)
        save(play, test.but(paid=NOTHING))
        play.tell(events.HeroTestSwapped(NOTE.text(self.note), ledger.hero_tokens, ledger.malice))
