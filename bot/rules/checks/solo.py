"""One character's own check, with help and with tools."""

from bot.rules.acting import Who, acting, present_character
from bot.rules.caps import PARTY
from bot.rules.checks import events
from bot.rules.checks.lists import items_of
from bot.rules.checks.refusals import OwnHelper
from bot.rules.fifth.d20 import Basis
from bot.rules.fifth.rolling import D20Command
from bot.rules.fifth.terms import read_check, read_tool
from bot.rules.fifth.training import admit, lacking
from bot.rules.play import Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.reading import NotANumber, read_number
from bot.rules.values import Board


class RollSolo(D20Command, kw_only=True):
    board = Board.CHECK

    skill: str
    helpers: str | None = None
    """Their names, or how many they are."""
    tool: str | None = None
    improvised: bool = False
    trained: bool = False
    character: Who = None

    def apply(self, play: Play) -> None:
        character = acting(play, self.character)
        asked = read_check(self.skill, [character], on_trust=self.modifier is not None)
        term, tool = asked.term, read_tool(self.tool, play.table.party) or asked.tool
        admit(play, character, lacking(character, term, tool, trained=self.trained))
        helpers, names = self._helpers(play.table, character)
        basis = Basis(character.name, term, disadvantage=self.improvised, helpers=helpers)
        roll = self.roll_for(play, character, basis, tool)
        attempt = events.Attempt(character.name, term, tool, self.improvised, names)
        play.tell(events.CheckRolled(attempt, roll))

    def _helpers(self, table: Table, character: Character) -> tuple[int, tuple[str, ...]]:
        try:
            return PARTY.number(read_number(self.helpers or "0")), ()
        except NotANumber:
            others = [one.name for one in table.present if one.id != character.id]
        helpers = [present_character(table, item) for item in items_of(self.helpers, others)]
        if any(helper.id == character.id for helper in helpers):
            raise OwnHelper(character.name)
        names = tuple(dict.fromkeys(helper.name for helper in helpers))
        return len(names), names
