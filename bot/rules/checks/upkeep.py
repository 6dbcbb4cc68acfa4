"""How checks answer to the rest of the table."""

from collections.abc import Iterable, Set

from bot.rules.acting import UNSEATED
from bot.rules.checks.closing import advance
from bot.rules.checks.state import Check, Entrant, GroupCheck, HeroTest, Participant
from bot.rules.draw_steel.ledger import NOTHING
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.play import Play
from bot.rules.table import Table
from bot.rules.typed.names import NOBODY
from bot.rules.values import Board, UserId, Wait


def follow(play: Play, before: Table) -> None:
    """Whoever goes away or leaves before rolling is out of the check. A roll made stands."""
    table = play.table
    if table.party is before.party:
        return
    exemptions = tuple(one for one in table.checks.exemptions if table.character(one.character))
    if exemptions != table.checks.exemptions:
        play.update(checks=table.checks.but(exemptions=exemptions))
    check = table.checks.open
    if check is None:
        return
    here = {UNSEATED, *(character.id for character in table.present)}
    staying = tuple(one for one in check.entrants if one.roll or one.character in here)
    if len(staying) < len(check.entrants):
        advance(play, check.but(entrants=staying))
        if play.board in (None, Board.PARTY):
            play.board = Board.CHECK


def awaited(table: Table) -> Wait | None:
    """The players who have yet to roll, or the GMs if only unseated names are left."""
    check = table.checks.open
    if check is None:
        return None
    waiting = (table.character(one.character) for one in check.entrants if one.roll is None)
    owners = tuple(dict.fromkeys(character.owner for character in waiting if character))
    return Wait(Board.CHECK, f"check {check.serial}", owners or table.gms)


def forget(table: Table, member: UserId, names: Set[str]) -> Table:
    """Their characters' rolls still count, with no name."""
    latest, noticed = table.checks.latest, table.checks.noticed
    if noticed:
        kept = tuple(name for name in noticed.names if name not in names)
        noticed = noticed.but(names=kept) if kept else None
    latest = latest and _anonymous(latest, names)
    return table.but(checks=table.checks.but(latest=latest, noticed=noticed))


def _anonymous(check: Check, names: Set[str]) -> Check:
    entrants: Iterable[Entrant]
    if isinstance(check, GroupCheck):
        entrants = (_unsourced(one, names) for one in check.entrants)
    else:
        entrants = (
            one.but(carried=tuple(carry.without(names) for carry in one.carried))
            for one in check.entrants
        )
    return check.but(
        entrants=tuple(one.but(name=NOBODY) if one.name in names else one for one in entrants)
    )


def _unsourced(one: Participant, names: Set[str]) -> Participant:
    if one.roll is None:
        return one
    bonuses = (b.but(source=NOBODY) if b.source in names else b for b in one.roll.bonuses)
    return one.but(roll=one.roll.but(bonuses=tuple(bonuses)))


def from_format_1(table: Table) -> Table:
    """It marked a swap only by having paid nothing."""
    test = table.checks.latest
    if isinstance(test, HeroTest) and test.upshot and test.paid == NOTHING:
        return table.but(checks=table.checks.but(latest=test.but(effect=SideEffect.STORY)))
    return table
