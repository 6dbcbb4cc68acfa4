"""Rolling the open check, and rerolling a Draw Steel test."""

from bot.rules.acting import ModifierNeeded, WhichCharacter, hero_skill, make_power_roll
from bot.rules.caps import CHARACTERISTIC, MODIFIER
from bot.rules.checks import events
from bot.rules.checks.closing import advance, open_check, save
from bot.rules.checks.group_rule import grounds_of
from bot.rules.checks.refusals import NoTestToReroll, NotForD20, NotForHeroTest
from bot.rules.checks.rollers import Whom, candidates, chosen, is_own, modifier_of, next_to_roll
from bot.rules.checks.state import Check, Entrant, GroupCheck, HeroTest, Participant
from bot.rules.draw_steel.rolling import reroll
from bot.rules.fifth.d20 import BONUSES, Bonus, D20Roll
from bot.rules.fifth.rolling import roll_d20, settle_modifier
from bot.rules.play import Command, Play
from bot.rules.sheets import Character, HeroSheet
from bot.rules.typed.dice import read_dice
from bot.rules.typed.vocabulary import FIFTH_EDITION, same
from bot.rules.values import Board


def _with(check: Check, at: int, entrant: Entrant) -> Check:
    return check.but(entrants=(*check.entrants[:at], entrant, *check.entrants[at + 1 :]))


def _is_called_for(skill: str, check: GroupCheck) -> bool:
    return same(FIFTH_EDITION.read(skill), check.term)


class RollCheck(Command, kw_only=True):
    board = Board.CHECK

    character: Whom = None
    serial: int | None = None
    advantage: bool = False
    disadvantage: bool = False
    bonus: str | None = None
    skill: str | None = None
    edges: int = 0
    banes: int = 0
    modifier: int | None = None
    dice: int | None = None

    def apply(self, play: Play) -> None:
        check = open_check(play.table, self.serial)
        if isinstance(check, HeroTest):
            if self.advantage or self.disadvantage or self.bonus:
                raise NotForHeroTest
            self._roll_test(play, check)
        elif self.edges or self.banes or (self.skill and not _is_called_for(self.skill, check)):
            raise NotForD20
        elif check.one_roll:
            self._roll_for_group(play, check)
        else:
            self._roll_own(play, check)

    def _amended(self, play: Play, check: GroupCheck, one: Participant) -> Participant:
        """The participant with what the roller has to add."""
        bonuses = (*one.bonuses, read_dice(self.bonus)) if self.bonus else one.bonuses
        BONUSES.count(len(bonuses))
        modifier = modifier_of(play.table, check, one)
        if self.modifier is not None:
            modifier = MODIFIER.number(self.modifier)
        return one.but(
            modifier=modifier,
            advantage=one.advantage or self.advantage,
            disadvantage=one.disadvantage or self.disadvantage,
            bonuses=bonuses,
        )

    def _remember(self, play: Play, check: GroupCheck, one: Participant) -> None:
        if self.modifier is not None and (character := play.table.character(one.character)):
            settle_modifier(play, character, check.term, self.modifier)

    def _roll_own(self, play: Play, check: GroupCheck) -> None:
        at = next_to_roll(play.table, play.actor, check, self.character)
        one = self._amended(play, check, check.entrants[at])
        if one.modifier is None:
            raise ModifierNeeded(one.name, check.term)
        self._remember(play, check, one)
        roll = roll_d20(
            play,
            check.term,
            one.modifier,
            advantage=one.advantage,
            disadvantage=one.disadvantage,
            bonuses=[Bonus(dice) for dice in one.bonuses],
            dice=self.dice,
        )
        _tell_roll(play, check, events.Attempt(one.name, check.term, check.tool), roll)
        advance(play, _with(check, at, one.but(roll=roll)))

    def _roll_for_group(self, play: Play, check: GroupCheck) -> None:
        """What a participant adds is theirs alone. What anybody else adds is everybody's."""
        roller = self._roller(play, check)
        if roller:
            self._remember(play, check, roller)
        group = [
            self._amended(play, check, one) if roller in (None, one) else one
            for one in check.entrants
        ]
        grounds = grounds_of(check.mode, check.term, group)
        if grounds.modifier is None:
            raise ModifierNeeded(grounds.leader, check.term)
        roll = roll_d20(
            play,
            check.term,
            grounds.modifier,
            advantage=bool(grounds.advantage),
            disadvantage=bool(grounds.disadvantage),
            bonuses=grounds.bonuses,
            dice=self.dice,
        )
        if roller is None and self.modifier is not None:
            grounds = grounds.but(leader="")
        _tell_roll(play, check, events.Attempt("", check.term, check.tool, grounds=grounds), roll)
        # The first participant holds the group's roll, for the GM to read if it was blind.
        save(play, check.but(entrants=(group[0].but(roll=roll), *group[1:]), closed=True))

    def _roller(self, play: Play, check: GroupCheck) -> Participant | None:
        table, actor = play.table, play.actor
        if self.character is not None:
            return chosen(table, actor, check.entrants, self.character)
        allowed = candidates(table, actor, check)
        own = [one for one in check.entrants if one in allowed and is_own(table, actor, one)]
        adds = self.advantage or self.disadvantage or self.bonus or self.modifier is not None
        if len(own) > 1 and adds:
            raise WhichCharacter(tuple(one.name for one in own))
        return own[0] if own else None

    def _roll_test(self, play: Play, test: HeroTest) -> None:
        at = next_to_roll(play.table, play.actor, test, self.character)
        one = test.entrants[at]
        modifier = one.modifier if self.modifier is None else self.modifier
        hero = play.table.character(one.character)
        unseated = Character(one.character, one.name, play.actor.id)
        skill = hero_skill(hero or unseated, self.skill)
        if hero is None:
            if modifier is None:
                raise ModifierNeeded(one.name, test.characteristic.term)
            # With a sheet, even a blank one, nothing is remembered for a name that has no seat.
            hero, modifier = unseated.but(hero=HeroSheet()), CHARACTERISTIC.number(modifier)
        roll = make_power_roll(
            play,
            hero,
            test.characteristic,
            skill=skill,
            edges=self.edges,
            banes=self.banes,
            modifier=modifier,
            dice=self.dice,
        )
        play.tell(events.HeroTestRolled(test.serial, one.but(roll=roll), test.difficulty))
        advance(play, _with(test, at, one.but(roll=roll)))


def _tell_roll(play: Play, check: GroupCheck, attempt: events.Attempt, roll: D20Roll) -> None:
    succeeded = None if check.dc is None else roll.meets(check.dc)
    if check.blind:
        play.tell(events.CheckRolledBlind(attempt))
        play.confide(events.BlindRollSeen(attempt.name, roll, succeeded))
    else:
        play.tell(events.CheckRolled(attempt, roll, succeeded))


class RerollHeroTest(Command):
    """One hero token rerolls one test, once, until the next check is called."""

    board = Board.CHECK

    character: Whom = None
    serial: int | None = None

    def apply(self, play: Play) -> None:
        table, test = play.table, play.table.checks.latest
        if not isinstance(test, HeroTest) or self.serial not in (None, test.serial):
            raise NoTestToReroll
        hero = chosen(table, play.actor, test.entrants, self.character or self._own(play, test))
        if hero.roll is None:
            raise NoTestToReroll
        again = reroll(play, hero.name, hero.roll, hero.first_roll)
        rerolled = hero.but(roll=again, first_roll=hero.roll)
        play.tell(events.HeroTestRolled(test.serial, rerolled, test.difficulty))
        advance(play, _with(test, test.entrants.index(hero), rerolled))

    def _own(self, play: Play, test: HeroTest) -> int:
        rolled = [one for one in test.entrants if one.roll]
        own = [one for one in rolled if is_own(play.table, play.actor, one)]
        found = own or (rolled if play.by_gm else [])
        if not found:
            raise NoTestToReroll
        if len(found) > 1:
            raise WhichCharacter(tuple(one.name for one in found))
        return found[0].position
