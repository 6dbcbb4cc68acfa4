"""Passive checks: nothing is rolled, and the table hears nothing until the GM tells it."""

from bot.rules.checks.events import PassiveChecked, PassiveScore, PassiveTold, PassiveWithheld
from bot.rules.checks.group_rule import called_basis
from bot.rules.checks.lists import CheckTerms, read_positions
from bot.rules.checks.refusals import NobodyToTellOf, PassiveOutdated
from bot.rules.checks.state import Noticed, Participant
from bot.rules.fifth.rolling import passive_score, with_sheet
from bot.rules.fifth.terms import Asked
from bot.rules.fifth.training import lacking
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import parts_of
from bot.rules.values import Board


def mark_of(noticed: Noticed) -> int:
    """What binds a button to this result. A serial would move the public counter."""
    return fingerprint("\n".join((noticed.term, *noticed.names)))


class CheckPassively(CheckTerms):
    def apply(self, play: Play) -> None:
        check_passively(play, self, *self.read(play.table))


def check_passively(play: Play, terms: CheckTerms, called: list[Participant], asked: Asked) -> None:
    """A modifier typed here is not remembered, since players can read what is."""
    table, excused = play.table, read_positions(play.table, terms.excused, called)
    scores = tuple(
        _score(table, one, asked, trained=terms.trained, excused=one.position in excused)
        for one in called
    )
    names = tuple(score.name for score in scores if score.passed)
    play.update(checks=table.checks.but(noticed=Noticed(asked.term, names) if names else None))
    play.confide(PassiveChecked(asked.term, asked.dc, scores))


def passive_scores(table: Table, asked: Asked, *, trained: bool) -> list[PassiveScore]:
    """Of all who are present, in their order. Nothing is kept or told."""
    called = (Participant(at, one.name, one.id) for at, one in enumerate(table.present, 1))
    return [_score(table, one, asked, trained=trained, excused=False) for one in called]


def _score(
    table: Table, one: Participant, asked: Asked, *, trained: bool, excused: bool
) -> PassiveScore:
    character = table.character(one.character)
    sheet = character.fifth if character else None
    if trained and sheet and sheet.is_proficient(parts_of(asked.term)[1]):
        return PassiveScore(one.name, None, passed=True, trained=True)
    if character and not excused and (lacks := lacking(character, asked.term, asked.tool)):
        return PassiveScore(one.name, None, passed=False, lacks=lacks)
    basis = with_sheet(called_basis(asked.term, one), character, asked.tool)
    if (score := passive_score(basis, character)) is None:
        return PassiveScore(one.name, None, None)
    unjudged = False if trained and sheet else None
    passed = unjudged if asked.dc is None else score >= asked.dc
    edges = basis.advantage, basis.disadvantage
    return PassiveScore(one.name, score, passed, False, *edges, gap=basis.gap)


class TellPassive(Command):
    for_gm = True
    board = Board.CHECK

    mark: int | None = None
    withheld: bool = False
    """The GM keeps the names, so they wait no longer."""

    def apply(self, play: Play) -> None:
        checks = play.table.checks
        if checks.noticed is None:
            raise NobodyToTellOf
        if self.mark not in (None, mark_of(checks.noticed)):
            raise PassiveOutdated
        play.update(checks=checks.but(noticed=None))
        if self.withheld:
            play.confide(PassiveWithheld(checks.noticed.term))
        else:
            play.tell(PassiveTold(checks.noticed.names))
