"""The GM's exception to the tool and training rule."""

from bot.rules.acting import Who, acting, controlled
from bot.rules.caps import PARTY
from bot.rules.checks.events import ExemptionAsked, ExemptionGranted
from bot.rules.checks.refusals import ExemptionAnswered, ExemptionStands
from bot.rules.checks.state import Exemption
from bot.rules.fifth.rolling import read_term
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.values import Board


def exemption_of(table: Table, character: int) -> Exemption | None:
    return next((one for one in table.checks.exemptions if one.character == character), None)


def spend_exemption(play: Play, character: int) -> bool:
    """Whether the character had leave to try, which is now used up."""
    exemption = exemption_of(play.table, character)
    if exemption is None or not exemption.granted:
        return False
    _replace(play, character)
    return True


def _replace(play: Play, character: int, *new: Exemption) -> None:
    checks = play.table.checks
    exemptions = (*(one for one in checks.exemptions if one.character != character), *new)
    PARTY.count(len(exemptions))
    play.update(checks=checks.but(exemptions=exemptions))


class AskExemption(Command):
    board = Board.CHECK

    character: Who = None
    tool: str | None = None

    def apply(self, play: Play) -> None:
        character = acting(play, self.character)
        term = read_term(self.tool, play.table.party) if self.tool else None
        standing = exemption_of(play.table, character.id)
        # Asking again is a new request, unless it is the second tap of the same button.
        if standing and (standing.granted or play.table.counter == standing.serial):
            raise ExemptionStands(character.name, standing.granted)
        serial = play.next_serial()
        _replace(play, character.id, Exemption(serial, character.id))
        play.tell(ExemptionAsked(serial, character.id, character.name, term))


class GrantExemption(Command):
    for_gm = True
    board = Board.CHECK

    character: Who
    serial: int | None = None
    """Of the request that a button answers."""

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.character)
        standing = exemption_of(play.table, character.id)
        if standing and standing.granted:
            raise ExemptionStands(character.name, granted=True)
        if self.serial is not None and not (standing and standing.serial == self.serial):
            raise ExemptionAnswered
        _replace(play, character.id, Exemption(play.next_serial(), character.id, granted=True))
        play.tell(ExemptionGranted(character.name))
