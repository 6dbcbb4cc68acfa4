"""The GM calls for a group check or a Draw Steel test."""

from collections.abc import Sequence

from bot.rules.acting import UNSEATED
from bot.rules.caps import CHARACTERISTIC
from bot.rules.checks import events
from bot.rules.checks.closing import discard, judge, save, still_to_roll
from bot.rules.checks.group_rule import bases_of
from bot.rules.checks.lists import CheckTerms, Names, read_entrants, read_positions
from bot.rules.checks.passive import check_passively
from bot.rules.checks.refusals import GroupModifiersNeeded, GroupUntrained, NobodyToCheck, WhichMode
from bot.rules.checks.state import (
    CHECKS,
    Contender,
    Entrant,
    GroupCheck,
    GroupMode,
    HeroTest,
    Participant,
)
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.fifth.rolling import keep_typed
from bot.rules.fifth.training import TriedUntrained, is_exempt, lacking
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.typed.vocabulary import SAVES, parts_of
from bot.rules.values import Board, Term

_USUAL_MODES = {
    "Stealth": GroupMode.ALL,
    "Perception": GroupMode.ANY,
    "Investigation": GroupMode.ANY,
}


def _make_way(play: Play, called: Sequence[Entrant]) -> None:
    """An unrolled check of the same people is replaced. Any other open one stays open."""
    people = {one.person for one in called}
    for check in play.table.checks.all:
        barred = check.barred if isinstance(check, GroupCheck) else ()
        theirs = {one.person for one in (*check.entrants, *barred)}
        if check.closed:
            outdated = isinstance(check, GroupCheck) and theirs & people
            if outdated or len(play.table.checks.all) >= CHECKS.most:
                discard(play, check)
        elif theirs == people and len(still_to_roll(check)) == len(check.entrants):
            judge(play, check)
    CHECKS.count(len(play.table.checks.all) + 1)


def usual_mode(term: Term, called: Sequence[Entrant]) -> GroupMode:
    if term in SAVES.terms or term == "Initiative" or len(called) == 1:
        return GroupMode.EACH
    if mode := _USUAL_MODES.get(parts_of(term)[1]):
        return mode
    raise WhichMode(term)


class CallGroupCheck(CheckTerms, kw_only=True):
    mode: GroupMode | None = None
    blind: bool = False

    def apply(self, play: Play) -> None:
        called, asked = self.read(play.table)
        if asked.passive:
            return check_passively(play, self, called, asked)
        term, tool, dc = asked.term, asked.tool, asked.dc
        mode = self.mode or usual_mode(term, called)
        _make_way(play, called)
        able, barred, let_in = self._sorted(play.table, called, term, tool)
        sitting_out: dict[Term, tuple[str, ...]] = {}
        for one in barred:
            assert one.lacks is not None
            sitting_out[one.lacks] = (*sitting_out.get(one.lacks, ()), one.name)
        if barred and (mode is GroupMode.ALL or not able):
            lacks, names = next(iter(sitting_out.items()))
            raise GroupUntrained(names, lacks, ", ".join([*let_in, *(one.name for one in barred)]))
        for one in able:
            keep_typed(play, play.table.character(one.character), term, one.modifier)
        check = GroupCheck(
            serial=play.next_serial(),
            term=term,
            mode=mode,
            entrants=tuple(able),
            alone=len(called) == 1,
            tool=tool,
            dc=dc,
            blind=self.blind or asked.blind,
            barred=tuple(barred),
        )
        _require_modifiers(play.table, check)
        save(play, check)
        play.turn_to(check.serial)
        play.tell(events.CheckCalled(term, tuple(one.name for one in able), check.alone))
        for lacks, names in sitting_out.items():
            play.tell(events.SatOut(names, lacks))
        if let_in:
            play.tell(TriedUntrained(tuple(let_in)))
        if self.improvised:
            play.tell(events.ToolsImprovised())
        if dc is not None:
            play.confide(events.CheckDcSet(term, dc))
        return None

    def _sorted(
        self, table: Table, called: list[Participant], term: Term, tool: Term | None
    ) -> tuple[list[Participant], list[Participant], list[str]]:
        """Those who may try, those who may not, and the names of those who may by exception."""
        excused = read_positions(table, self.excused, called)
        able, barred, let_in = [], [], []
        for one in called:
            character = table.character(one.character)
            lacks = lacking(character, term, tool, trained=self.trained) if character else None
            if lacks and not (one.position in excused or is_exempt(table, one.character, lacks)):
                barred.append(one.but(lacks=lacks))
            else:
                able.append(one if one.position in excused else one.but(lacks=lacks))
                let_in += [one.name] if lacks else []
        return able, barred, let_in


def unknown_modifiers(table: Table, call: CallGroupCheck) -> list[Participant]:
    """Those for whom the call would be refused, since the group makes one roll."""
    called, asked = call.read(table)
    if asked.passive or len(called) == 1:
        return []
    mode = call.mode or usual_mode(asked.term, called)
    check = GroupCheck(serial=0, term=asked.term, mode=mode, entrants=(*called,), tool=asked.tool)
    pairs = zip(called, bases_of(table, check), strict=True)
    return [one for one, basis in pairs if check.one_roll and basis.modifier is None]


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
    who: Names = None

    def apply(self, play: Play) -> None:
        called = read_entrants(play.table, self.who)
        _make_way(play, called)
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
        play.turn_to(test.serial)
        names = tuple(one.name for one in called)
        play.tell(events.HeroTestCalled(self.characteristic, names, test.alone))
        play.confide(events.HeroTestDifficultySet(self.difficulty))
