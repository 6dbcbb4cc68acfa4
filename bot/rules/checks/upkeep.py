"""How checks answer to the rest of the table."""

from collections.abc import Iterable, Set
from operator import attrgetter

from bot.rules.acting import UNSEATED
from bot.rules.checks.closing import advance, save
from bot.rules.checks.events import LeftOut, LetIn
from bot.rules.checks.state import Check, Entrant, GroupCheck, HeroTest, Participant
from bot.rules.draw_steel.ledger import NOTHING
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.fifth.training import is_exempt
from bot.rules.play import Play
from bot.rules.table import Table
from bot.rules.typed.names import NOBODY
from bot.rules.values import Board, UserId, Wait


def follow(play: Play, before: Table) -> None:
    if play.table.checks.exemptions is not before.checks.exemptions:
        _let_in(play)
    if play.table.party is not before.party:
        _drop_the_absent(play)


def _let_in(play: Play) -> None:
    """An exception brings whoever sat out into the open check."""
    for check in play.table.checks.open:
        if isinstance(check, GroupCheck):
            joining = [
                one for one in check.barred if is_exempt(play.table, one.character, one.lacks)
            ]
            if joining:
                entrants = sorted([*check.entrants, *joining], key=attrgetter("position"))
                barred = tuple(one for one in check.barred if one not in joining)
                save(play, check.but(entrants=tuple(entrants), barred=barred))
            for one in joining:
                play.tell(LetIn(one.name, check.term))


def _drop_the_absent(play: Play) -> None:
    """Whoever goes away or leaves before rolling is out of the check. A roll made stands."""
    table = play.table
    exemptions = tuple(one for one in table.checks.exemptions if table.character(one.character))
    if exemptions != table.checks.exemptions:
        play.update(checks=table.checks.but(exemptions=exemptions))
    here = {UNSEATED, *(character.id for character in table.present)}
    for check in table.checks.open:
        if isinstance(check, GroupCheck) and check.barred:
            check = check.but(barred=tuple(one for one in check.barred if one.character in here))
            save(play, check)
        staying = tuple(one for one in check.entrants if one.roll or one.character in here)
        if len(staying) < len(check.entrants):
            gone = tuple(one.name for one in check.entrants if one not in staying)
            play.tell(LeftOut(gone, check.term))
            advance(play, check.but(entrants=staying))
            if play.board in (None, Board.PARTY):
                play.board = Board.CHECK


def awaited(table: Table) -> Wait | None:
    """The players who have yet to roll, or the GMs if only unseated names are left."""
    checks = table.checks.open
    if not checks:
        return None
    waiting = (table.character(one.character) for c in checks for one in c.entrants if not one.roll)
    owners = tuple(dict.fromkeys(character.owner for character in waiting if character))
    called_last = max(one.serial for one in table.checks.all)  # Its end is no new occasion.
    return Wait(Board.CHECK, f"check {called_last}", owners or table.gms)


def forget(table: Table, member: UserId, names: Set[str]) -> Table:
    """Their characters' rolls still count, with no name."""
    noticed = table.checks.noticed
    if noticed:
        kept = tuple(name for name in noticed.names if name not in names)
        noticed = noticed.but(names=kept) if kept else None
    checks = table.checks.holding([_anonymous(check, names) for check in table.checks.all])
    return table.but(checks=checks.but(noticed=noticed))


def _anonymous(check: Check, names: Set[str]) -> Check:
    entrants: Iterable[Entrant]
    if isinstance(check, GroupCheck):
        check = check.but(barred=tuple(one for one in check.barred if one.name not in names))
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
