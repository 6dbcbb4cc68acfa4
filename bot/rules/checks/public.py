"""The open checks as the players see it."""

from bot.rules.checks.closing import still_to_roll
from bot.rules.checks.group_rule import Grounds, bases_of, grounds_of
from bot.rules.checks.rolling import leaders_of
from bot.rules.checks.state import GroupCheck, GroupMode, HeroTest
from bot.rules.draw_steel.upshot import Hero
from bot.rules.fifth.d20 import Basis
from bot.rules.table import Table
from bot.rules.values import Term, Value


class PublicRoll(Value):
    name: str
    total: int | None = None
    succeeded: bool | None = None


class SittingOut(Value):
    character: int
    name: str
    lacks: Term


class PublicCheck(Value, kw_only=True):
    serial: int
    term: Term
    alone: bool
    mode: GroupMode = GroupMode.HALF
    draw_steel: bool = False
    lent: tuple[Term, ...] = ()
    leaders: tuple[Hero, ...] = ()
    tool: Term | None = None
    blind: bool = False
    grounds: Grounds | None = None
    """Of the one roll, where the group makes one."""
    waiting: tuple[str, ...]
    bases: tuple[Basis, ...] = ()
    """Of those who have yet to make a d20 roll of their own."""
    rolled: tuple[PublicRoll, ...]
    sitting_out: tuple[SittingOut, ...] = ()


def public_checks(table: Table) -> tuple[PublicCheck, ...]:
    return tuple(
        _group_check(table, check) if isinstance(check, GroupCheck) else _hero_test(table, check)
        for check in table.checks.open
    )


def _group_check(table: Table, check: GroupCheck) -> PublicCheck:
    dc, bases = check.dc, bases_of(table, check)
    rolled = (
        PublicRoll(one.name)
        if check.blind
        else PublicRoll(one.name, one.roll.total, None if dc is None else one.roll.meets(dc))
        for one in check.entrants
        if one.roll
    )
    return PublicCheck(
        serial=check.serial,
        term=check.term,
        alone=check.alone,
        mode=check.mode,
        tool=check.tool,
        blind=check.blind,
        grounds=grounds_of(check.mode, bases) if check.one_roll else None,
        waiting=still_to_roll(check),
        bases=() if check.one_roll else tuple(bases),
        rolled=tuple(rolled),
        sitting_out=tuple(
            SittingOut(one.character, one.name, one.lacks) for one in check.barred if one.lacks
        ),
    )


def _hero_test(table: Table, test: HeroTest) -> PublicCheck:
    return PublicCheck(
        serial=test.serial,
        term=test.characteristic.term,
        alone=test.alone,
        draw_steel=True,
        lent=test.lent,
        leaders=tuple(Hero(one.id, one.name) for one in leaders_of(table, test)),
        waiting=still_to_roll(test),
        rolled=tuple(
            PublicRoll(one.name, one.roll.total, one.roll.result(test.difficulty).succeeded)
            for one in test.entrants
            if one.roll
        ),
    )
