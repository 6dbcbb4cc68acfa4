"""The end of a check: its verdict, and what it does to the ledger."""

from bot.rules.caps import NOTE
from bot.rules.checks import events
from bot.rules.checks.group_rule import tally_of_check, tally_of_test
from bot.rules.checks.refusals import CheckIsOver, NoOpenCheck, NothingToSwap, TestStands
from bot.rules.checks.state import Check, GroupCheck, GroupMode, HeroTest
from bot.rules.draw_steel.bookkeeping import pay
from bot.rules.draw_steel.ledger import NOTHING
from bot.rules.draw_steel.rolling import leave_carries
from bot.rules.draw_steel.upshot import SideEffect, swapped
from bot.rules.play import Command, NothingToChange, Play, Stale
from bot.rules.table import Table
from bot.rules.values import Board


def open_check(table: Table, serial: int | None = None) -> Check:
    """The latest, or the one whose serial a button passes."""
    checks = table.checks.open
    if not checks:
        raise NoOpenCheck if serial is None else CheckIsOver
    check = next((one for one in reversed(checks) if serial in (None, one.serial)), None)
    if check is None:
        raise Stale(Board.CHECK)
    return check


def hero_tests(table: Table, serial: int | None) -> list[HeroTest]:
    """Open or closed, the latest first. With a button's serial, its own."""
    tests = (one for one in reversed(table.checks.all) if isinstance(one, HeroTest))
    found = [test for test in tests if serial in (None, test.serial)]
    if not found and serial is not None:
        raise TestStands
    return found


def to_swap(table: Table, serial: int | None) -> HeroTest:
    test = next((one for one in hero_tests(table, serial) if one.upshot), None)
    if test is None:
        raise NothingToSwap
    return test


def save(play: Play, check: Check) -> None:
    checks = {one.serial: one for one in (*play.table.checks.all, check)}
    play.update(checks=play.table.checks.holding(list(checks.values())))


def discard(play: Play, check: Check) -> None:
    others = [one for one in play.table.checks.all if one.serial != check.serial]
    play.update(checks=play.table.checks.holding(others))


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
    play.turn_to(check.serial)
    rolled = tuple(one for one in check.entrants if one.roll)
    if not rolled:
        discard(play, check)
        play.tell(events.CheckDropped(check.term))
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
        if check.mode is not GroupMode.EACH:
            play.confide(events.BlindTallySeen(tally_of_check(check)))
    elif check.mode is GroupMode.EACH:
        if check.dc is not None:
            passed = tuple(
                one.name for one in check.entrants if one.roll and one.roll.meets(check.dc)
            )
            failed = tuple(one.name for one in check.entrants if one.name not in passed)
            play.tell(events.EachJudged(check.term, passed, failed))
        else:
            totals = [(one.name, one.roll.total) for one in check.entrants if one.roll]
            names, numbers = zip(*sorted(totals, key=lambda one: -one[1]), strict=True)
            play.tell(events.EachRolled(check.term, names, numbers))
    else:
        play.tell(events.CheckJudged(tally_of_check(check), check.term))


def _judge_test(play: Play, test: HeroTest) -> None:
    if not test.alone:
        play.tell(events.HeroTestJudged(tally_of_test(test), test.term))
    (old,) = hero_tests(play.table, test.serial)
    test = _settle(play, old, swapped(old, test))
    if test.upshot or any(hero.first_roll for hero in test.entrants):
        ledger = play.table.ledger
        paid = (test.paid, ledger.hero_tokens, ledger.malice)
        play.tell(events.HeroTestPaid(test.serial, test.alone, *paid, test.upshot))


def _settle(play: Play, old: HeroTest, new: HeroTest) -> HeroTest:
    """Move the ledger, and what is carried to later rolls, by the difference."""
    then, now = old.upshot, new.upshot
    new = new.but(paid=now.award if now else NOTHING)
    pay(play, {new.serial: new.paid}, {new.serial: old.paid})
    leave_carries(play, then.carries if then else (), now.carries if now else ())
    save(play, new)
    return new


class CloseCheck(Command):
    for_gm = True
    board = Board.CHECK

    serial: int | None = None

    def apply(self, play: Play) -> None:
        check = open_check(play.table, self.serial)
        play.turn_to(check.serial)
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
        old = to_swap(play.table, self.serial)
        if self.effect is old.effect and self.note in (None, old.note):
            raise NothingToChange
        new = _settle(play, old, swapped(old, old.but(note=NOTE.text(self.note)), self.effect))
        ledger = play.table.ledger
        play.tell(events.HeroTestSwapped(new.note, ledger.hero_tokens, ledger.malice, new.upshot))
