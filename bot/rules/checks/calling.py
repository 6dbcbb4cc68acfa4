"""The GM calls for a group check or a Draw Steel test."""

from collections.abc import Mapping, Sequence

from bot.rules.acting import UNSEATED
from bot.rules.caps import CHARACTERISTIC
from bot.rules.checks import events
from bot.rules.checks.closing import judge, save, still_to_roll
from bot.rules.checks.group_rule import bases_of
from bot.rules.checks.lists import read_bonuses, read_called, read_entrants, read_positions
from bot.rules.checks.refusals import (
    CheckUnderWay,
    GroupModifiersNeeded,
    GroupUntrained,
    NobodyToCheck,
)
from bot.rules.checks.state import Contender, Entrant, GroupCheck, GroupMode, HeroTest, Participant
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.fifth.d20 import DC
from bot.rules.fifth.rolling import keep_typed
from bot.rules.fifth.terms import read_tool
from bot.rules.fifth.training import TriedUntrained, is_exempt, lacking
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.values import Board, News, Term


def _make_way(play: Play) -> None:
    """A check that nobody has rolled is dropped for the new one. A roll is never thrown away."""
    if check := play.table.checks.open:
        waiting = still_to_roll(check)
        if len(waiting) < len(check.entrants):
            raise CheckUnderWay(waiting)
        judge(play, check)


class CallGroupCheck(Command, kw_only=True):
    for_gm = True
    carries_secret = True
    board = Board.CHECK

    skill: str
    mode: GroupMode
    dc: int | None = None
    who: str | None = None
    advantage: str | None = None
    disadvantage: str | None = None
    bonuses: str | None = None
    tool: str | None = None
    blind: bool = False
    trained: bool = False
    excused: str | None = None
    improvised: bool = False

    def apply(self, play: Play) -> None:
        _make_way(play)
        called = read_entrants(play.table, self.who)
        asked = read_called(play.table, self.skill, called)
        term, tool = asked.term, read_tool(self.tool, play.table.party) or asked.tool
        participants = self._participants(called)
        lacked = {
            one: lacking(character, term, tool, trained=self.trained)
            for one in participants
            if (character := play.table.character(one.character))
        }
        able, remarks = self._able(play.table, participants, lacked)
        for one in able:
            keep_typed(play, play.table.character(one.character), term, one.modifier)
        check = GroupCheck(
            serial=play.next_serial(),
            term=term,
            mode=self.mode,
            entrants=tuple(able),
            alone=len(called) == 1,
            tool=tool,
            dc=None if self.dc is None else DC.number(self.dc),
            blind=self.blind,
        )
        _require_modifiers(play.table, check)
        save(play, check)
        play.tell(events.CheckCalled(term, tuple(one.name for one in able), check.alone))
        for remark in remarks:
            play.tell(remark)
        if self.improvised:
            play.tell(events.ToolsImprovised())
        if check.dc is not None:
            play.confide(events.CheckDcSet(term, check.dc))

    def _participants(self, called: Sequence[Entrant]) -> list[Participant]:
        advantage = read_positions(self.advantage, called)
        disadvantage = read_positions(self.disadvantage, called)
        bonuses = read_bonuses(self.bonuses, called)
        return [
            Participant(
                one.position,
                one.name,
                one.character,
                one.modifier,
                advantage=one.position in advantage,
                disadvantage=one.position in disadvantage or self.improvised,
                bonuses=tuple(bonuses[one.position]),
            )
            for one in called
        ]

    def _able(
        self, table: Table, called: list[Participant], lacked: Mapping[Participant, Term | None]
    ) -> tuple[list[Participant], list[News]]:
        """Those who may try, and what the table is told of the untrained."""
        excused = read_positions(self.excused, called)
        able: list[Participant] = []
        let_in: list[str] = []
        barred: dict[Term, tuple[str, ...]] = {}
        for one in called:
            if not (lacks := lacked.get(one)):
                able.append(one)
            elif one.position in excused or is_exempt(table, one.character):
                able.append(one if one.position in excused else one.but(lacks=lacks))
                let_in.append(one.name)
            else:
                barred[lacks] = (*barred.get(lacks, ()), one.name)
        if barred and (self.mode is GroupMode.ALL or not able):
            first = next(iter(barred))
            raise GroupUntrained(barred[first], first)
        remarks: list[News] = [events.SatOut(names, lack) for lack, names in barred.items()]
        return able, remarks + ([TriedUntrained(tuple(let_in))] if let_in else [])


def _require_modifiers(table: Table, check: GroupCheck) -> None:
    """The highest or the lowest cannot be told while one is unknown."""
    unknown = tuple(one.name for one in bases_of(table, check) if one.modifier is None)
    if unknown and check.one_roll:
        if all(one.character == UNSEATED for one in check.entrants):
            raise NobodyToCheck
        listed = (f"{one.name} +0" if one.name in unknown else one.name for one in check.entrants)
        raise GroupModifiersNeeded(unknown, check.term, ", ".join(listed))


class CallHeroTest(Command):
    for_gm = True
    carries_secret = True
    board = Board.CHECK

    characteristic: Characteristic
    difficulty: Difficulty
    who: str | None = None

    def apply(self, play: Play) -> None:
        _make_way(play)
        called = read_entrants(play.table, self.who)
        for one in called:
            CHARACTERISTIC.number(one.modifier or 0)
        test = HeroTest(
            serial=play.next_serial(),
            characteristic=self.characteristic,
            difficulty=self.difficulty,
            entrants=tuple(Contender(h.position, h.name, h.character, h.modifier) for h in called),
            alone=len(called) == 1,
        )
        save(play, test)
        names = tuple(one.name for one in called)
        play.tell(events.HeroTestCalled(self.characteristic, names, test.alone))
        play.confide(events.HeroTestDifficultySet(self.difficulty))
