"""The GM calls for a group check or a Draw Steel test."""

from collections.abc import Sequence

from bot.rules.caps import CHARACTERISTIC
from bot.rules.checks import events
from bot.rules.checks.closing import resolve, save, still_to_roll
from bot.rules.checks.d20 import known_modifier, lacking, read_term, settle_modifier, standing
from bot.rules.checks.d20_roll import DC
from bot.rules.checks.exemptions import spend_exemption
from bot.rules.checks.lists import read_bonuses, read_entrants, read_places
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
from bot.rules.power_roll import Characteristic, Difficulty
from bot.rules.turn import Command, Turn
from bot.rules.values import Board, News, Term


def _make_way(turn: Turn) -> None:
    """A check that nobody has rolled is dropped for the new one. A roll is never thrown away."""
    if check := turn.table.checks.open:
        waiting = still_to_roll(check)
        if len(waiting) < len(check.entrants):
            raise CheckUnderWay(waiting)
        resolve(turn, check)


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

    def apply(self, turn: Turn) -> None:
        _make_way(turn)
        term = read_term(self.skill, turn.table.party)
        tool = read_term(self.tool, turn.table.party) if self.tool else None
        called = read_entrants(turn.table, self.who)
        able, remarks = self._able(turn, called, term, tool)
        check = GroupCheck(
            token=turn.next_token(),
            term=term,
            mode=self.mode,
            entrants=self._participants(turn, called, able, term, tool),
            alone=len(called) == 1,
            tool=tool,
            dc=None if self.dc is None else DC.number(self.dc),
            blind=self.blind,
        )
        _require_modifiers(check)
        save(turn, check)
        turn.tell(events.CheckCalled(term, tuple(one.name for one in able), check.alone))
        for remark in remarks:
            turn.tell(remark)
        if self.improvised:
            turn.tell(events.ToolsImprovised())
        if check.dc is not None:
            turn.confide(events.CheckDcSet(term, check.dc))

    def _able(
        self, turn: Turn, called: Sequence[Entrant], term: Term, tool: Term | None
    ) -> tuple[list[Entrant], list[News]]:
        """Those who may try, and what the table is told of the untrained."""
        excused = read_places(self.excused, called)
        able: list[Entrant] = []
        let_in: list[str] = []
        barred: dict[Term, tuple[str, ...]] = {}
        for one in called:
            character = turn.table.character(one.character)
            lacked = lacking(character, term, tool, trained=self.trained) if character else None
            if lacked and not (one.place in excused or spend_exemption(turn, one.character)):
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
        turn: Turn,
        called: Sequence[Entrant],
        able: Sequence[Entrant],
        term: Term,
        tool: Term | None,
    ) -> tuple[Participant, ...]:
        advantage = read_places(self.advantage, called)
        disadvantage = read_places(self.disadvantage, called)
        bonuses = read_bonuses(self.bonuses, called)
        participants = []
        for one in able:
            modifier, always = one.modifier, (False, False)
            if character := turn.table.character(one.character):
                always = standing(character, term)
                if modifier is None:
                    modifier = known_modifier(character, term, tool)
                else:
                    settle_modifier(turn, character, term, modifier)
            participant = Participant(
                one.place,
                one.name,
                one.character,
                modifier,
                advantage=always[0] or one.place in advantage,
                disadvantage=always[1] or one.place in disadvantage or self.improvised,
                bonuses=tuple(bonuses[one.place]),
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

    def apply(self, turn: Turn) -> None:
        _make_way(turn)
        called = read_entrants(turn.table, self.who)
        for one in called:
            CHARACTERISTIC.number(one.modifier or 0)
        test = HeroTest(
            token=turn.next_token(),
            characteristic=self.characteristic,
            difficulty=self.difficulty,
            entrants=tuple(Contender(h.place, h.name, h.character, h.modifier) for h in called),
            alone=len(called) == 1,
        )
        save(turn, test)
        names = tuple(one.name for one in called)
        turn.tell(events.HeroTestCalled(self.characteristic, names, test.alone))
        turn.confide(events.HeroTestDifficultySet(self.difficulty))
