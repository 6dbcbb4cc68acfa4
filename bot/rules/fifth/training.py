"""The rule of tools and training, and the GM's exception to it."""

from bot.rules.acting import Who, acting, controlled
from bot.rules.fifth.d20 import MOST_EXEMPTIONS, Exemption
from bot.rules.fifth.terms import read_tool
from bot.rules.play import Command, Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.vocabulary import TOOLS, parts_of, same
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
    term: Term | None = None


class ExemptionDeclined(News):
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


def _exemptions_of(table: Table, character: int) -> list[Exemption]:
    return [one for one in table.checks.exemptions if one.character == character]


def _exemption_for(table: Table, character: int, term: Term | None) -> Exemption | None:
    own = _exemptions_of(table, character)
    return next((one for one in own if one.term == term or same(one.term, term)), None)


def _covering(table: Table, character: int, lacked: Term | None) -> Exemption | None:
    """One that was made for this very proficiency goes before one for any."""
    fitting = (_exemption_for(table, character, term) for term in (lacked, None))
    return next((one for one in fitting if one and one.granted), None)


def is_exempt(table: Table, character: int, lacked: Term | None) -> bool:
    return _covering(table, character, lacked) is not None


def spend_exemption(play: Play, character: Character, lacked: Term) -> None:
    """Only a roll spends it, or the first action of an extended task."""
    if not (exemption := _covering(play.table, character.id, lacked)):
        raise ExemptionNeeded(character.name, lacked, character.id, play.by_gm)
    _replace(play, exemption)


def admit(play: Play, character: Character, lacked: Term | None, *, excused: bool = False) -> None:
    """Refuse whoever lacks something, unless the GM made an exception or makes one now."""
    if lacked:
        if not excused:
            spend_exemption(play, character, lacked)
        play.tell(TriedUntrained((character.name,)))


def _replace(play: Play, old: Exemption | None, *new: Exemption) -> None:
    table = play.table
    kept = (one for one in table.checks.exemptions if one != old and table.character(one.character))
    play.update(checks=table.checks.but(exemptions=(*kept, *new)[-MOST_EXEMPTIONS:]))


def _request(table: Table, character: int, serial: int | None) -> Exemption | None:
    """The one that a button answers, or else their latest."""
    asked = (one for one in reversed(_exemptions_of(table, character)) if not one.granted)
    request = next((one for one in asked if serial in (None, one.serial)), None)
    if request is None and serial is not None:
        raise ExemptionAnswered
    return request


class AskExemption(Command):
    board = Board.CHECK

    character: Who = None
    tool: str | None = None

    def apply(self, play: Play) -> None:
        character = acting(play, self.character)
        term = read_tool(self.tool, play.table.party)
        if is_exempt(play.table, character.id, term):
            raise ExemptionStands(character.name, granted=True)
        standing = _exemption_for(play.table, character.id, term)
        # Asking again is a new request, unless it is the second tap of the same button.
        if standing and play.table.counter == standing.serial:
            raise ExemptionStands(character.name, granted=False)
        serial = play.next_serial()
        _replace(play, standing, Exemption(serial, character.id, term=term))
        play.tell(ExemptionAsked(serial, character.id, character.name, term))


class GrantExemption(Command):
    """For the proficiency given, or else for the one that was asked about, or else for any."""

    for_gm = True
    board = Board.CHECK

    character: Who
    serial: int | None = None
    """Of the request that a button answers."""
    term: Term | None = None

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.character)
        request = _request(play.table, character.id, self.serial)
        term = self.term or (request.term if request else None)
        standing = _exemption_for(play.table, character.id, term)
        if standing and standing.granted:
            raise ExemptionStands(character.name, granted=True)
        granted = Exemption(play.next_serial(), character.id, granted=True, term=term)
        _replace(play, standing, granted)
        play.tell(ExemptionGranted(character.name, term))


class DeclineExemption(Command):
    for_gm = True
    board = Board.CHECK

    character: int
    serial: int

    def apply(self, play: Play) -> None:
        character = controlled(play.table, play.actor, self.character)
        _replace(play, _request(play.table, character.id, self.serial))
        play.tell(ExemptionDeclined(character.name))
