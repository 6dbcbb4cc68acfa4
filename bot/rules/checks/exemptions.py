"""The GM's exception to the tool and training rule."""

from bot.rules.acting import Who, acting, controlled
from bot.rules.caps import PARTY
from bot.rules.checks.d20 import read_term
from bot.rules.checks.events import ExemptionAsked, ExemptionGranted
from bot.rules.checks.refusals import ExemptionAnswered, ExemptionStands
from bot.rules.checks.state import Exemption
from bot.rules.table import Table
from bot.rules.turn import Command, Turn
from bot.rules.values import Board


def exemption_of(table: Table, character: int) -> Exemption | None:
    return next((one for one in table.checks.exemptions if one.character == character), None)


def spend_exemption(turn: Turn, character: int) -> bool:
    """Whether the character had leave to try, which is now used up."""
    exemption = exemption_of(turn.table, character)
    if exemption is None or not exemption.granted:
        return False
    _replace(turn, character)
    return True


def _replace(turn: Turn, character: int, *new: Exemption) -> None:
    checks = turn.table.checks
    exemptions = (*(one for one in checks.exemptions if one.character != character), *new)
    PARTY.count(len(exemptions))
    turn.update(checks=checks.but(exemptions=exemptions))


class AskExemption(Command):
    board = Board.CHECK

    character: Who = None
    tool: str | None = None

    def apply(self, turn: Turn) -> None:
        character = acting(turn, self.character)
        term = read_term(self.tool, turn.table.party) if self.tool else None
        standing = exemption_of(turn.table, character.id)
        # Asking again is a new request, unless it is the second tap of the same button.
        if standing and (standing.granted or turn.table.counter == standing.token):
            raise ExemptionStands(character.name, standing.granted)
        token = turn.next_token()
        _replace(turn, character.id, Exemption(token, character.id))
        turn.tell(ExemptionAsked(token, character.id, character.name, term))


class GrantExemption(Command):
    for_gm = True
    board = Board.CHECK

    character: Who
    token: int | None = None
    """Of the request that a button answers."""

    def apply(self, turn: Turn) -> None:
        character = controlled(turn.table, turn.actor, self.character)
        standing = exemption_of(turn.table, character.id)
        if standing and standing.granted:
            raise ExemptionStands(character.name, granted=True)
        if self.token is not None and not (standing and standing.token == self.token):
            raise ExemptionAnswered
        _replace(turn, character.id, Exemption(turn.next_token(), character.id, granted=True))
        turn.tell(ExemptionGranted(character.name))
