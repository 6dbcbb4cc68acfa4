"""One character's own check, with help and with tools."""

from contextlib import suppress
from typing import ClassVar

from bot.rules.acting import ModifierNeeded, Who, acting, present_character
from bot.rules.caps import PARTY
from bot.rules.checks import events
from bot.rules.checks.lists import Names, items_of
from bot.rules.checks.refusals import ModifierOrBonus, OwnHelper, OwnRollIsOpen
from bot.rules.checks.rolling import owed_by
from bot.rules.fifth.d20 import Basis
from bot.rules.fifth.rolling import D20Command, as_asked, passive_score, with_sheet
from bot.rules.fifth.terms import Asked, read_check, read_tool
from bot.rules.fifth.training import admit, lacking
from bot.rules.play import Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.reading import NotANumber, read_number
from bot.rules.values import Board


class RollSolo(D20Command, kw_only=True):
    board: ClassVar[Board | None] = Board.CHECK

    skill: str
    helpers: Names = None
    """Their names, or how many they are."""
    tool: str | None = None
    improvised: bool = False
    trained: bool = False
    character: Who = None

    def apply(self, play: Play) -> None:
        character = acting(play, self.character)
        asked, modifier = self.read(character)
        options = self.but(modifier=modifier)
        term, tool = asked.term, read_tool(self.tool, play.table.party) or asked.tool
        helpers, names = self._helpers(play.table, character)
        basis = as_asked(character.name, asked).but(helpers=helpers)
        basis = basis.but(disadvantage=basis.disadvantage or self.improvised)
        if asked.passive:
            score = passive_score(with_sheet(options.added_to(basis), character, tool), character)
            if score is None:
                raise ModifierNeeded(character.name, term)
            return play.tell(events.OwnPassiveTold(character.name, term, score))
        admit(play, character, lacking(character, term, tool, trained=self.trained))
        roll = options.roll_for(play, character, basis, tool)
        attempt = events.Attempt(character.name, term, tool, self.improvised, names)
        play.tell(
            events.CheckRolled(attempt, roll, None if asked.dc is None else roll.meets(asked.dc))
        )
        if owed_by(play.table, character.id, term):
            play.tell(events.RolledApart(term))
        return None

    def read(self, character: Character) -> tuple[Asked, int | None]:
        """The check and its typed modifier. `Stealth +5` has one where none is known."""
        asked = read_check(self.skill, [character], on_trust=self.modifier is not None)
        if asked.blind:
            raise OwnRollIsOpen
        if self.modifier is None and asked.bonus[1:].strip().isdecimal():
            known = with_sheet(Basis("", asked.term), character, asked.tool).modifier
            number, plain = read_number(asked.bonus), asked.but(bonus="")
            if known is None:
                return plain, number
            if known == number and not self.bonus:
                raise ModifierOrBonus(asked.term, asked.bonus, plain.written)
        return asked, self.modifier

    def _helpers(self, table: Table, character: Character) -> tuple[int, tuple[str, ...]]:
        if isinstance(self.helpers, str):
            with suppress(NotANumber):
                return PARTY.number(read_number(self.helpers or "0")), ()
        others = [one.name for one in table.present if one.id != character.id]
        helpers = [present_character(table, item) for item in items_of(table, self.helpers, others)]
        if any(helper.id == character.id for helper in helpers):
            raise OwnHelper(character.name)
        names = tuple(dict.fromkeys(helper.name for helper in helpers))
        return len(names), names
