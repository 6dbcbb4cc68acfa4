"""The rule of tools and training, and the GM's exception to it."""

from bot.rules.acting import Who, acting, controlled
from bot.rules.fifth.d20 import Exemption
from bot.rules.fifth.terms import read_tool
from bot.rules.play import Command, Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.vocabulary import TOOLS, parts_of
from bot.rules.values import Board, News, Refusal, Term


class TriedUntrained(News):
    names: tuple[str, ...]


class ExemptionAsked(News):
    serial: int
    character: int
    name: str
    term: Term | None


class ExemptionGranted(News):
    name: str


class ExemptionNeeded(Refusal):
    name: str
    term: Term
    character: int
    by_gm: bool
    """Whether the one refused can make the exception, or only ask for it."""


class ExemptionStands(Refusal):
    name: str
    granted: bool


class ExemptionAnswered(Refusal):
    pass


def lacking(
    character: Character, term: Term, tool: Term | None = None, *, trained: bool = False
) -> Term | None:
    """The proficiency without which the character cannot try. With no sheet they are trusted."""
    sheet = character.fifth
    if sheet is None:
        return None
    needed = (tool, parts_of(term)[1] if trained or term in TOOLS.terms else None)
    return next((one for one in needed if one and not sheet.is_proficient(one)), None)


def _exemption_of(table: Table, character: int) -> Exemption | None:
    return next((one for one in table.checks.exemptions if one.character == character), None)


def is_exempt(table: Table, character: int) -> bool:
    exemption = _exemption_of(table, character)
    return exemption is not None and exemption.granted


def spend_exemption(play: Play, character: Character, lacked: Term) -> None:
    """Only a roll spends it, or the first action of an extended task."""
    if not is_exempt(play.table, character.id):
        raise ExemptionNeeded(character.name, lacked, character.id, play.by_gm)
    _replace(play, character.id)


def admit(play: Play, character: Character, lacked: Term | None, *, excused: bool = False) -> None:
    """Refuse whoever lacks something, unless the GM made an exception or makes one now."""
    if lacked:
        if not excused:
            spend_exemption(play, character, lacked)
        play.tell(TriedUntrained((character.name,)))


def _replace(play: Play, character: int, *new: Exemption) -> None:
    table = play.table
    others = {one.id for one in table.party} - {character}
    kept = (one for one in table.checks.exemptions if one.character in others)
    play.update(checks=table.checks.but(exemptions=(*kept, *new)))


class AskExemption(Command):
    board = Board.CHECK

    character: Who = None
    tool: str | None = None

    def apply(self, play: Play) -> None:
        character = acting(play, self.character)
        term = read_tool(self.tool, play.table.party)
        standing = _exemption_of(play.table, character.id)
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
        standing = _exemption_of(play.table, character.id)
        if standing and standing.granted:
            raise ExemptionStands(character.name, granted=True)
        if self.serial is not None and not (standing and standing.serial == self.serial):
            raise ExemptionAnswered
        _replace(play, character.id, Exemption(play.next_serial(), character.id, granted=True))
        play.tell(ExemptionGranted(character.name))
