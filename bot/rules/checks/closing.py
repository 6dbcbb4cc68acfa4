"""The end of a check: its verdict, and what it does to the ledger."""

from bot.rules.caps import NOTE
from bot.rules.checks import events
from bot.rules.checks.group_rule import tally_of_check, tally_of_test
from bot.rules.checks.refusals import CheckIsOver, NoOpenCheck, NothingToSwap
from bot.rules.checks.state import Check, GroupCheck, HeroTest
from bot.rules.draw_steel.ledger import NOTHING
from bot.rules.draw_steel.rolling import leave_carries
from bot.rules.draw_steel.upshot import SideEffect, swapped
from bot.rules.play import Command, NothingToChange, Play, Stale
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
    old = play.table.checks.latest
    assert isinstance(old, HeroTest)
    test = _settle(play, old, swapped(old, test))
    if test.upshot or any(hero.first_roll for hero in test.entrants):
        ledger = play.table.ledger
        paid = (test.paid, ledger.hero_tokens, ledger.malice)
        play.tell(events.HeroTestPaid(test.serial, test.alone, *paid, test.upshot))


def _settle(play: Play, old: HeroTest, new: HeroTest) -> HeroTest:
    """Move the ledger, and what is carried to later rolls, by the difference."""
    then, now = old.upshot, new.upshot
    new = new.but(paid=now.award if now else NOTHING)
    play.update(ledger=play.table.ledger.moved(new.paid, old.paid))
    leave_carries(play, then.carries if then else (), now.carries if now else ())
    save(play, new)
    return new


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
    """Put something else in place of the latest test's consequence or reward."""

    for_gm = True
    board = Board.CHECK

    note: str | None = None
    serial: int | None = None
    effect: SideEffect = SideEffect.STORY

    def apply(self, play: Play) -> None:
        old = play.table.checks.latest
        if not (isinstance(old, HeroTest) and old.upshot and self.serial in (None, old.serial)):
            raise NothingToSwap
        if self.effect is old.effect and self.note in (None, old.note):
            raise NothingToChange
        new = _settle(play, old, swapped(old, old.but(note=NOTE.text(self.note)), self.effect))
        ledger = play.table.ledger
        play.tell(events.HeroTestSwapped(new.note, ledger.hero_tokens, ledger.malice, new.upshot))
