"""One character's own check, with help and with tools."""

from bot.rules.acting import CharacterAway, Who, acting, find_character
from bot.rules.caps import PARTY
from bot.rules.checks import events
from bot.rules.checks.lists import items_of
from bot.rules.checks.refusals import ExemptionNeeded, OwnHelper
from bot.rules.fifth.d20 import Bonus
from bot.rules.fifth.rolling import lacking, make_d20_roll, read_term
from bot.rules.fifth.training import spend_exemption
from bot.rules.play import Command, Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.dice import read_dice
from bot.rules.typed.reading import NotANumber, read_number
from bot.rules.values import Board


class RollSolo(Command, kw_only=True):
    board = Board.CHECK

    skill: str
    helpers: str | None = None
    """Their names, or how many they are."""
    advantage: bool = False
    disadvantage: bool = False
    bonus: str | None = None
    tool: str | None = None
    improvised: bool = False
    trained: bool = False
    modifier: int | None = None
    dice: int | None = None
    character: Who = None

    def apply(self, play: Play) -> None:
        character = acting(play, self.character)
        term = read_term(self.skill, play.table.party)
        tool = read_term(self.tool, play.table.party) if self.tool else None
        if lacked := lacking(character, term, tool, trained=self.trained):
            if not spend_exemption(play, character.id):
                raise ExemptionNeeded(character.name, lacked, character.id)
            play.tell(events.TriedUntrained((character.name,)))
        helpers, names = self._helpers(play.table, character)
        roll = make_d20_roll(
            play,
            character,
            term,
            tool=tool,
            advantage=self.advantage,
            disadvantage=self.disadvantage or self.improvised,
            helpers=helpers,
            bonuses=[Bonus(read_dice(self.bonus))] if self.bonus else [],
            modifier=self.modifier,
            dice=self.dice,
        )
        attempt = events.Attempt(character.name, term, tool, self.improvised, names)
        play.tell(events.CheckRolled(attempt, roll))

    def _helpers(self, table: Table, character: Character) -> tuple[int, tuple[str, ...]]:
        try:
            return PARTY.number(read_number(self.helpers or "0")), ()
        except NotANumber:
            others = [one.name for one in table.present if one.id != character.id]
        helpers = [find_character(table, item) for item in items_of(self.helpers, others)]
        for helper in helpers:
            if helper.id == character.id:
                raise OwnHelper(helper.name)
            if helper.away:
                raise CharacterAway(helper.name)
        names = tuple(dict.fromkeys(helper.name for helper in helpers))
        return len(names), names
