"""Passive checks: nothing is rolled, and the table hears nothing until the GM tells it."""

from bot.rules.checks.events import PassiveChecked, PassiveScore, PassiveTold
from bot.rules.checks.lists import read_called, read_entrants, read_positions
from bot.rules.checks.refusals import NobodyToTellOf, PassiveOutdated
from bot.rules.checks.state import Entrant, Noticed
from bot.rules.fifth.d20 import DC, Basis
from bot.rules.fifth.rolling import with_sheet
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import among
from bot.rules.values import Board, Term


def mark_of(noticed: Noticed) -> int:
    """What binds a button to this result. A serial would move the public counter."""
    return fingerprint("\n".join((noticed.term, *noticed.names)))


class CheckPassively(Command, kw_only=True):
    for_gm = True
    carries_secret = True
    board = Board.CHECK

    skill: str
    dc: int | None = None
    trained: bool = False
    who: str | None = None
    advantage: str | None = None
    disadvantage: str | None = None

    def apply(self, play: Play) -> None:
        table = play.table
        dc = None if self.dc is None else DC.number(self.dc)
        # A modifier typed here is not remembered, since players can read what is.
        called = read_entrants(table, self.who)
        term = read_called(table, self.skill, called).term
        up, down = read_positions(self.advantage, called), read_positions(self.disadvantage, called)
        scores = tuple(
            self._score(table, one, term, one.position in up, one.position in down)
            for one in called
        )
        names = tuple(score.name for score in scores if score.passed)
        play.update(checks=table.checks.but(noticed=Noticed(term, names) if names else None))
        play.confide(PassiveChecked(term, dc, scores))

    def _score(
        self, table: Table, one: Entrant, term: Term, advantage: bool, disadvantage: bool
    ) -> PassiveScore:
        character = table.character(one.character)
        sheet = character.fifth if character else None
        if self.trained and sheet and among(term, sheet.proficient):
            return PassiveScore(one.name, None, passed=True, trained=True)
        basis = with_sheet(Basis(one.name, term, one.modifier, advantage, disadvantage), character)
        if (score := basis.passive_score) is None:
            return PassiveScore(one.name, None, None)
        if sheet and (listed := among(term, sheet.passive_bonuses)):
            score += sheet.passive_bonuses[listed]
        unjudged = False if self.trained and sheet else None
        passed = unjudged if self.dc is None else score >= self.dc
        return PassiveScore(one.name, score, passed, False, basis.advantage, basis.disadvantage)


class TellPassive(Command):
    for_gm = True
    board = Board.CHECK

    mark: int | None = None

    def apply(self, play: Play) -> None:
        checks = play.table.checks
        if checks.noticed is None:
            raise NobodyToTellOf
        if self.mark not in (None, mark_of(checks.noticed)):
            raise PassiveOutdated
        play.update(checks=checks.but(noticed=None))
        play.tell(PassiveTold(checks.noticed.names))
