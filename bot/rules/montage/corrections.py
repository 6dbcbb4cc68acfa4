"""Changing one action after the fact: the Director's rulings, and a hero's reroll."""

from operator import attrgetter

from bot.rules.acting import Who, acting, find_character
from bot.rules.caps import CHARACTERISTIC, EDGES, NOTE
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty, PowerRoll
from bot.rules.draw_steel.rolling import hero_skill, known_characteristic, reroll
from bot.rules.draw_steel.upshot import Hero, SideEffect, swapped
from bot.rules.montage.current import correctable, find_challenge, require_unused
from bot.rules.montage.events import Recounted, Rerolled, Shown, news_of
from bot.rules.montage.plan import GRANTED
from bot.rules.montage.reckoning import Reckoning, Standing, reckon, score
from bot.rules.montage.refusals import (
    AlreadyRuled,
    AssistNeedsSkill,
    NoSuchAction,
    NotForThisAction,
    NothingToReroll,
    OnlyLatestRoll,
    RollIsFaceDown,
    SameSkillAsAssist,
)
from bot.rules.montage.state import Action, Assist, Grant, Montage, Pass, RolledDeed, Test, Use
from bot.rules.montage.turns import helping_skills
from bot.rules.play import Command, NothingToChange, Play, Stale
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import means_none
from bot.rules.typed.names import named
from bot.rules.typed.vocabulary import among, same
from bot.rules.values import Board, Term, UserId

_OF_A_ROLL = {"characteristic", "modifier", "skill", "edges", "banes", "note"}
_OPTIONS: dict[type, set[str]] = {
    Test: _OF_A_ROLL | {"difficulty", "challenge", "effect"},
    Assist: _OF_A_ROLL,
    Use: {"successes", "note"},
    Grant: {"successes", "failures", "note"},
    Pass: {"note"},
}
_ADDRESS = {"hero", "number", "action_id", "only_if_waiting"}


def action_by_id(montage: Montage, action_id: int) -> Action:
    action = next((action for action in montage.actions if action.id == action_id), None)
    if action is None:
        raise Stale(Board.MONTAGE)
    return action


def hero_behind(table: Table, action: Action) -> Character:
    """One who has left the party counts as having no sheet."""
    hero = action.hero or Hero(0, "?")
    return table.character(hero.id) or Character(hero.id, hero.name, UserId("0"))


class Rule(Command, kw_only=True):
    """Rule on an action or correct it, with the same dice."""

    for_gm = True
    board = Board.MONTAGE

    hero: str | None = None
    number: int | None = None
    """The action's place in the montage, from 1."""
    action_id: int | None = None
    only_if_waiting: bool = False
    """A ruling button must not turn into a correction on its second tap."""

    difficulty: Difficulty | None = None
    characteristic: Characteristic | None = None
    modifier: int | None = None
    skill: str | None = None
    challenge: str | None = None
    edges: int | None = None
    banes: int | None = None
    successes: int | None = None
    failures: int | None = None
    effect: SideEffect | None = None
    note: str | None = None

    def apply(self, play: Play) -> None:
        montage, reckoning = correctable(play.table)
        old = self._action(play.table, montage, reckoning)
        waited = score(old) is None
        if self.only_if_waiting and not waited:
            raise AlreadyRuled
        if misfits := self.given().keys() - _ADDRESS - _OPTIONS[type(old)]:
            raise NotForThisAction(tuple(sorted(misfits)))
        new = old if self.note is None else old.but(note=NOTE.text(self.note))
        if isinstance(new, RolledDeed):
            new = new.but(roll=self._roll(play.table, montage, reckoning, new))
        if isinstance(new, Test) and isinstance(old, Test):
            new = self._test(montage, old, new)
        for name, granted in (("successes", self.successes), ("failures", self.failures)):
            if granted is not None:
                new = new.but(**{name: GRANTED.number(granted)})
        if new == old:
            raise NothingToChange
        if _is_a_correction(old, new, waited):
            new = new.but(corrected=True)
        after = _replace(play, montage, new)
        play.tell(news_of(new, after.standings[new.id]))
        _tell_recounts(play, montage, reckoning, after, new)

    def _action(self, table: Table, montage: Montage, reckoning: Reckoning) -> Action:
        """The one named; else that hero's latest; else the first that waits, or the latest."""
        if self.action_id is not None:
            return action_by_id(montage, self.action_id)
        actions = montage.actions
        if self.number is not None:
            actions = actions[self.number - 1 : self.number] if self.number > 0 else ()
        if self.hero is not None:
            # A hero who has left the party still has actions to rule on.
            heroes: list[Character | Hero] = [*table.party]
            heroes += (one.hero for one in reversed(actions) if one.hero)
            hero = named(self.hero, heroes, attrgetter("name")) or find_character(table, self.hero)
            actions = tuple(one for one in actions if one.hero and one.hero.id == hero.id)
        elif self.number is None and reckoning.waiting:
            return reckoning.waiting[0]
        if not actions:
            raise NoSuchAction
        return actions[-1]

    def _roll(
        self, table: Table, montage: Montage, reckoning: Reckoning, action: Test | Assist
    ) -> PowerRoll:
        roll = action.roll
        hero = hero_behind(table, action)
        if self.characteristic not in (None, roll.characteristic):
            # With no sheet and nothing remembered, the typed modifier is all there is to go by.
            known = known_characteristic(hero, self.characteristic)
            modifier = roll.modifier if known is None else known
            roll = roll.but(characteristic=self.characteristic, modifier=modifier)
        if self.modifier is not None:
            roll = roll.but(modifier=CHARACTERISTIC.number(self.modifier))
        if self.skill is not None and not same(Term(self.skill), roll.skill):
            skill = hero_skill(hero, self.skill)
            require_unused(montage, reckoning, hero, skill, besides=action.id)
            _require_different_from_partner(montage, action, skill)
            roll = roll.but(skill=skill)
        if self.edges is not None:
            roll = roll.but(edges=EDGES.number(self.edges))
        if self.banes is not None:
            roll = roll.but(banes=EDGES.number(self.banes))
        return roll

    def _test(self, montage: Montage, old: Test, test: Test) -> Test:
        if means_none(self.challenge):
            test = test.but(challenge="", challenge_uses=0)
        elif self.challenge is not None and self.challenge != test.challenge:
            challenge = find_challenge(montage, self.challenge)
            test = test.but(challenge=challenge.name, challenge_uses=challenge.uses)
        return swapped(old, test.but(difficulty=self.difficulty or test.difficulty), self.effect)


class Reroll(Command):
    """Spend a hero token on a hero's latest roll. The new dice stand."""

    board = Board.MONTAGE

    hero: Who = None
    action_id: int | None = None

    def apply(self, play: Play) -> None:
        montage, reckoning = correctable(play.table)
        rolls = {one.hero.id: one for one in montage.actions if isinstance(one, RolledDeed)}
        who = self.hero
        if self.action_id is not None and (roller := action_by_id(montage, self.action_id).hero):
            who = roller.id
        hero = acting(play, who, lambda one: None if one.id in rolls else NothingToReroll(one.name))
        old = rolls[hero.id]
        if self.action_id not in (None, old.id):
            raise OnlyLatestRoll(hero.name)
        if isinstance(old, Test) and old.difficulty is None:
            raise RollIsFaceDown(hero.name)
        new = old.but(roll=reroll(play, hero.name, old.roll, old.first_roll), first_roll=old.roll)
        if isinstance(new, Test) and isinstance(old, Test):
            new = swapped(old, new)
        after = _replace(play, montage, new)
        play.tell(Rerolled(Shown(new, after.standings[new.id])))
        _tell_recounts(play, montage, reckoning, after, new)


def _is_a_correction(old: Action, new: Action, waited: bool) -> bool:
    """A first ruling, a swapped effect and a note are the Director's ordinary work."""
    ordinary = {"note", "effect", *(("difficulty", "successes") if waited else ())}
    fields = {*old.__struct_fields__} - ordinary
    return any(getattr(old, name) != getattr(new, name) for name in fields)


def _require_different_from_partner(
    montage: Montage, action: Test | Assist, skill: Term | None
) -> None:
    """An assist and the test that it helps never share a skill."""
    if skill is None:
        if isinstance(action, Assist):
            raise AssistNeedsSkill
        return
    helpers = helping_skills(montage, action.carried)
    if shared := among(skill, helpers):
        raise SameSkillAsAssist(helpers[shared], shared)
    for test in montage.actions:
        if (
            isinstance(test, Test)
            and same(test.roll.skill, skill)
            and any(carry.assist and carry.source == action.id for carry in test.carried)
        ):
            raise SameSkillAsAssist(action.hero.name, skill)


def _replace(play: Play, montage: Montage, action: Action) -> Reckoning:
    actions = tuple(action if one.id == action.id else one for one in montage.actions)
    play.update(montage=(montage := montage.but(actions=actions)))
    return reckon(montage)


def _tell_recounts(
    play: Play, montage: Montage, before: Reckoning, after: Reckoning, changed: Action
) -> None:
    uncounted = (Standing.MOOT, Standing.LATE)
    for action in montage.actions:
        was, now = before.standings[action.id], after.standings[action.id]
        if action.id != changed.id and action.hero and (was in uncounted) != (now in uncounted):
            play.tell(Recounted(action.hero.name, action.round, now))
