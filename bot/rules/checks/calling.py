"""The GM calls for a group check or a Draw Steel test."""

from collections.abc import Sequence

from bot.rules.caps import CHARACTERISTIC
from bot.rules.checks import events
from bot.rules.checks.closing import judge, save, still_to_roll
from bot.rules.checks.lists import read_bonuses, read_entrants, read_positions
from bot.rules.checks.refusals import (
    CheckUnderWay,
    GroupModifiersNeeded,
    GroupUntrained,
    NobodyToCheck,
)
from bot.rules.checks.state import (
    UNSEATED,
    Contender,
    Entrant,
    GroupCheck,
    GroupMode,
    HeroTest,
    Participant,
)
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.fifth.d20 import DC
from bot.rules.fifth.rolling import known_modifier, lacking, read_term, settle_modifier, standing
from bot.rules.fifth.training import spend_exemption
from bot.rules.play import Command, Play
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
        term = read_term(self.skill, play.table.party)
        tool = read_term(self.tool, play.table.party) if self.tool else None
        called = read_entrants(play.table, self.who)
        able, remarks = self._able(play, called, term, tool)
        check = GroupCheck(
            serial=play.next_serial(),
            term=term,
            mode=self.mode,
            entrants=self._participants(play, called, able, term, tool),
            alone=len(called) == 1,
            tool=tool,
            dc=None if self.dc is None else DC.number(self.dc),
            blind=self.blind,
        )
        _require_modifiers(check)
        save(play, check)
        play.tell(events.CheckCalled(term, tuple(one.name for one in able), check.alone))
        for remark in remarks:
            play.tell(remark)
        if self.improvised:
            play.tell(events.ToolsImprovised())
        if check.dc is not None:
            play.confide(events.CheckDcSet(term, check.dc))

    def _able(
        self, play: Play, called: Sequence[Entrant], term: Term, tool: Term | None
    ) -> tuple[list[Entrant], list[News]]:
        """Those who may try, and what the table is told of the untrained."""
        excused = read_positions(self.excused, called)
        able: list[Entrant] = []
        let_in: list[str] = []
        barred: dict[Term, tuple[str, ...]] = {}
        for one in called:
            character = play.table.character(one.character)
            lacked = lacking(character, term, tool, trained=self.trained) if character else None
            if lacked and not (one.position in excused or spend_exemption(play, one.character)):
                barred[lacked] = (*barred.get(lacked, ()), one.name)
                continue
            able.append(one)
            if lacked:
                let_in.append(one.name)
        if barred and (self.mode is GroupMode.ALL or not able):
            first = next(iter(barred))
            raise GroupUntrained(barred[first], first)
        remarks: list[News] = [events.SatOut(names, lack) for lack, names in barred.items()]
        return able, remarks + ([events.TriedUntrained(tuple(let_in))] if let_in else [])

    def _participants(
        self,
        play: Play,
        called: Sequence[Entrant],
        able: Sequence[Entrant],
        term: Term,
        tool: Term | None,
    ) -> tuple[Participant, ...]:
        advantage = read_positions(self.advantage, called)
        disadvantage = read_positions(self.disadvantage, called)
        bonuses = read_bonuses(self.bonuses, called)
        participants = []
        for one in able:
            modifier, always = one.modifier, (False, False)
            if character := play.table.character(one.character):
                always = standing(character, term)
                if modifier is None:
                    modifier = known_modifier(character, term, tool)
                else:
                    settle_modifier(play, character, term, modifier)
            participant = Participant(
                one.position,
                one.name,
                one.character,
                modifier,
                advantage=always[0] or one.position in advantage,
                disadvantage=always[1] or one.position in disadvantage or self.improvised,
                bonuses=tuple(bonuses[one.position]),
            )
            participants.append(participant)
        return tuple(participants)


def _require_modifiers(check: GroupCheck) -> None:
    """The highest or the lowest cannot be told while one is unknown."""
    unknown = tuple(one.name for one in check.entrants if one.modifier is None)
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
