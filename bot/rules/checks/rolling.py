"""Rolling the open check, and rerolling a Draw Steel test."""

from bot.rules.acting import ModifierNeeded, WhichCharacter, hero_skill, make_power_roll
from bot.rules.caps import CHARACTERISTIC, MODIFIER
from bot.rules.checks import events
from bot.rules.checks.closing import advance, open_check, save
from bot.rules.checks.d20 import roll_d20, settle_modifier
from bot.rules.checks.d20_roll import BONUSES, Bonus, D20Roll
from bot.rules.checks.group_rule import grounds_of
from bot.rules.checks.refusals import NoTestToReroll, NotForD20, NotForHeroTest
from bot.rules.checks.rollers import Whom, candidates, chosen, is_own, modifier_of, next_to_roll
from bot.rules.checks.state import Check, Entrant, GroupCheck, HeroTest, Participant
from bot.rules.dice import read_dice
from bot.rules.reroll import reroll
from bot.rules.sheets import Character, HeroSheet
from bot.rules.turn import Command, Turn
from bot.rules.values import Board
from bot.rules.vocabulary import FIFTH_EDITION, same


def _with(check: Check, at: int, entrant: Entrant) -> Check:
    return check.but(entrants=(*check.entrants[:at], entrant, *check.entrants[at + 1 :]))


def _is_called_for(skill: str, check: GroupCheck) -> bool:
    return same(FIFTH_EDITION.read(skill), check.term)


class RollCheck(Command, kw_only=True):
    board = Board.CHECK

    character: Whom = None
    token: int | None = None
    advantage: bool = False
    disadvantage: bool = False
    bonus: str | None = None
    skill: str | None = None
    edges: int = 0
    banes: int = 0
    modifier: int | None = None
    dice: int | None = None

    def apply(self, turn: Turn) -> None:
        check = open_check(turn.table, self.token)
        if isinstance(check, HeroTest):
            if self.advantage or self.disadvantage or self.bonus:
                raise NotForHeroTest
            self._roll_test(turn, check)
        elif self.edges or self.banes or (self.skill and not _is_called_for(self.skill, check)):
            raise NotForD20
        elif check.one_roll:
            self._roll_for_group(turn, check)
        else:
            self._roll_own(turn, check)

    def _amended(self, turn: Turn, check: GroupCheck, one: Participant) -> Participant:
        """The participant with what the roller has to add."""
        bonuses = (*one.bonuses, read_dice(self.bonus)) if self.bonus else one.bonuses
        BONUSES.count(len(bonuses))
        modifier = modifier_of(turn.table, check, one)
        if self.modifier is not None:
            modifier = MODIFIER.number(self.modifier)
        return one.but(
            modifier=modifier,
            advantage=one.advantage or self.advantage,
            disadvantage=one.disadvantage or self.disadvantage,
            bonuses=bonuses,
        )

    def _remember(self, turn: Turn, check: GroupCheck, one: Participant) -> None:
        if self.modifier is not None and (character := turn.table.character(one.character)):
            settle_modifier(turn, character, check.term, self.modifier)

    def _roll_own(self, turn: Turn, check: GroupCheck) -> None:
        at = next_to_roll(turn.table, turn.actor, check, self.character)
        one = self._amended(turn, check, check.entrants[at])
        if one.modifier is None:
            raise ModifierNeeded(one.name, check.term)
        self._remember(turn, check, one)
        roll = roll_d20(
            turn,
            check.term,
            one.modifier,
            advantage=one.advantage,
            disadvantage=one.disadvantage,
            bonuses=[Bonus(dice) for dice in one.bonuses],
            dice=self.dice,
        )
        _tell_roll(turn, check, events.Attempt(one.name, check.term, check.tool), roll)
        advance(turn, _with(check, at, one.but(roll=roll)))

    def _roll_for_group(self, turn: Turn, check: GroupCheck) -> None:
        """What a participant adds is theirs alone. What anybody else adds is everybody's."""
        roller = self._roller(turn, check)
        if roller:
            self._remember(turn, check, roller)
        group = [
            self._amended(turn, check, one) if roller in (None, one) else one
            for one in check.entrants
        ]
        grounds = grounds_of(check.mode, check.term, group)
        if grounds.modifier is None:
            raise ModifierNeeded(grounds.leader, check.term)
        roll = roll_d20(
            turn,
            check.term,
            grounds.modifier,
            advantage=bool(grounds.advantage),
            disadvantage=bool(grounds.disadvantage),
            bonuses=grounds.bonuses,
            dice=self.dice,
        )
        if roller is None and self.modifier is not None:
            grounds = grounds.but(leader="")
        _tell_roll(turn, check, events.Attempt("", check.term, check.tool, grounds=grounds), roll)
        # The first participant holds the group's roll, for the GM to read if it was blind.
        save(turn, check.but(entrants=(group[0].but(roll=roll), *group[1:]), closed=True))

    def _roller(self, turn: Turn, check: GroupCheck) -> Participant | None:
        table, actor = turn.table, turn.actor
        if self.character is not None:
            return chosen(table, actor, check.entrants, self.character)
        allowed = candidates(table, actor, check)
        own = [one for one in check.entrants if one in allowed and is_own(table, actor, one)]
        adds = self.advantage or self.disadvantage or self.bonus or self.modifier is not None
        if len(own) > 1 and adds:
            raise WhichCharacter(tuple(one.name for one in own))
        return own[0] if own else None

    def _roll_test(self, turn: Turn, test: HeroTest) -> None:
        at = next_to_roll(turn.table, turn.actor, test, self.character)
        one = test.entrants[at]
        modifier = one.modifier if self.modifier is None else self.modifier
        hero = turn.table.character(one.character)
        unseated = Character(one.character, one.name, turn.actor.id)
        skill = hero_skill(hero or unseated, self.skill)
        if hero is None:
            if modifier is None:
                raise ModifierNeeded(one.name, test.characteristic.term)
            # With a sheet, even a blank one, nothing is remembered for a name that has no seat.
            hero, modifier = unseated.but(hero=HeroSheet()), CHARACTERISTIC.number(modifier)
        roll = make_power_roll(
            turn,
            hero,
            test.characteristic,
            skill=skill,
            edges=self.edges,
            banes=self.banes,
            modifier=modifier,
            dice=self.dice,
        )
        turn.tell(events.HeroTestRolled(test.token, one.but(roll=roll), test.difficulty))
        advance(turn, _with(test, at, one.but(roll=roll)))


def _tell_roll(turn: Turn, check: GroupCheck, attempt: events.Attempt, roll: D20Roll) -> None:
    succeeded = None if check.dc is None else roll.meets(check.dc)
    if check.blind:
        turn.tell(events.CheckRolledBlind(attempt))
        turn.confide(events.BlindRollSeen(attempt.name, roll, succeeded))
    else:
        turn.tell(events.CheckRolled(attempt, roll, succeeded))


class RerollHeroTest(Command):
    """One hero token rerolls one test, once, until the next check is called."""

    board = Board.CHECK

    character: Whom = None
    token: int | None = None

    def apply(self, turn: Turn) -> None:
        table, test = turn.table, turn.table.checks.latest
        if not isinstance(test, HeroTest) or self.token not in (None, test.token):
            raise NoTestToReroll
        hero = chosen(table, turn.actor, test.entrants, self.character or self._own(turn, test))
        if hero.roll is None:
            raise NoTestToReroll
        again = reroll(turn, hero.name, hero.roll, hero.first_roll)
        rerolled = hero.but(roll=again, first_roll=hero.roll)
        turn.tell(events.HeroTestRolled(test.token, rerolled, test.difficulty))
        advance(turn, _with(test, test.entrants.index(hero), rerolled))

    def _own(self, turn: Turn, test: HeroTest) -> int:
        rolled = [one for one in test.entrants if one.roll]
        own = [one for one in rolled if is_own(turn.table, turn.actor, one)]
        found = own or (rolled if turn.by_gm else [])
        if not found:
            raise NoTestToReroll
        if len(found) > 1:
            raise WhichCharacter(tuple(one.name for one in found))
        return found[0].place
