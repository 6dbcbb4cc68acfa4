"""Passive checks: nothing is rolled, and the table hears nothing until the GM tells it."""

from bot.rules.checks.events import PassiveChecked, PassiveScore, PassiveTold
from bot.rules.checks.lists import read_called, read_entrants, read_positions
from bot.rules.checks.refusals import NobodyToTellOf, PassiveOutdated
from bot.rules.checks.state import Entrant, Noticed
from bot.rules.fifth.d20 import DC
from bot.rules.fifth.rolling import as_asked, passive_score, with_sheet
from bot.rules.fifth.terms import Asked
from bot.rules.fifth.training import lacking
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import among, parts_of
from bot.rules.values import Board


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
        # A modifier typed here is not remembered, since players can read what is.
        called = read_entrants(table, self.who)
        asked = read_called(table, self.skill, called)
        asked = asked.but(dc=asked.dc if self.dc is None else DC.number(self.dc))
        up, down = read_positions(self.advantage, called), read_positions(self.disadvantage, called)
        scores = tuple(
            self._score(
                table,
                one,
                asked.but(
                    advantage=asked.advantage or one.position in up,
                    disadvantage=asked.disadvantage or one.position in down,
                ),
            )
            for one in called
        )
        names = tuple(score.name for score in scores if score.passed)
        play.update(checks=table.checks.but(noticed=Noticed(asked.term, names) if names else None))
        play.confide(PassiveChecked(asked.term, asked.dc, scores))

    def _score(self, table: Table, one: Entrant, asked: Asked) -> PassiveScore:
        character = table.character(one.character)
        sheet = character.fifth if character else None
        if self.trained and sheet and among(parts_of(asked.term)[1], sheet.proficient):
            return PassiveScore(one.name, None, passed=True, trained=True)
        if character and (lacks := lacking(character, asked.term, asked.tool)):
            return PassiveScore(one.name, None, passed=False, lacks=lacks)
        basis = with_sheet(
            as_asked(one.name, asked).but(modifier=one.modifier), character, asked.tool
        )
        if (score := passive_score(basis, character)) is None:
            return PassiveScore(one.name, None, None)
        unjudged = False if self.trained and sheet else None
        passed = unjudged if asked.dc is None else score >= asked.dc
        edges = basis.advantage, basis.disadvantage
        return PassiveScore(one.name, score, passed, False, *edges, gap=basis.gap)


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
