"""Changing one action after the fact: the Director's rulings, and a hero's reroll."""

from operator import attrgetter

from bot.rules.acting import Who, acting, find_character
from bot.rules.caps import CHARACTERISTIC, EDGES, MODIFIER, NOTE
from bot.rules.draw_steel.power_roll import TIER, Characteristic, Difficulty, PowerRoll, Result
from bot.rules.draw_steel.rolling import hero_skill, known_characteristic, require_waiting, reroll
from bot.rules.draw_steel.upshot import Hero, SideEffect, swapped
from bot.rules.montage.current import CHALLENGE, correctable, require_unused
from bot.rules.montage.events import Acted, Rerolled
from bot.rules.montage.offers import FEAT_SKILLS
from bot.rules.montage.opening import gate_of, known_challenges
from bot.rules.montage.plan import GRANTED, Challenge
from bot.rules.montage.reckoning import Reckoning, score
from bot.rules.montage.refusals import (
    AlreadyRuled,
    AssistAlreadyUsed,
    AssistNeedsSkill,
    NoSuchAction,
    NotAFeatSkill,
    NotForThisAction,
    NothingToReroll,
    OnlyLatestRoll,
    ResultChanged,
    RollDoesNotCount,
    RollIsFaceDown,
    SameSkillAsAssist,
)
from bot.rules.montage.revision import amend, beyond_recount, is_used, keep_swap, reboon
from bot.rules.montage.state import (
    Action,
    Aim,
    Assist,
    Attempt,
    Boon,
    Feat,
    Grant,
    Montage,
    Pass,
    RolledDeed,
    Test,
    Use,
)
from bot.rules.montage.turns import helping_skills, unused_skills, with_loans
from bot.rules.play import Command, NothingToChange, Play, Stale
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import find, means_none
from bot.rules.typed.names import fold, named
from bot.rules.typed.vocabulary import among, same
from bot.rules.values import Board, Term, UserId

_OF_A_ROLL = {"characteristic", "modifier", "skill", "edges", "banes", "bonus", "tier", "note"}
_OPTIONS: dict[type, set[str]] = {
    Test: _OF_A_ROLL | {"difficulty", "challenge", "effect"},
    Assist: _OF_A_ROLL,
    Feat: {"skill", "challenge", "note"},
    Use: {"successes", "note"},
    Grant: {"successes", "failures", "note"},
    Pass: {"note"},
}
_ADDRESS = {"hero", "number", "action_id", "only_if_waiting", "only_if_result"}


def action_by_id(montage: Montage, action_id: int) -> Action:
    action = next((action for action in montage.actions if action.id == action_id), None)
    if action is None:
        raise Stale(Board.MONTAGE)
    return action


def hero_behind(table: Table, action: Action) -> Character:
    """One who has left the party counts as having no sheet."""
    hero = action.hero or Hero(0, "?")
    character = table.character(hero.id) or Character(hero.id, hero.name, UserId("0"))
    return with_loans(table.montage, character) if table.montage else character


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
    only_if_result: tuple[Result, ...] | None = None
    """What a swap's button may have been posted for."""

    difficulty: Difficulty | None = None
    characteristic: Characteristic | None = None
    modifier: int | None = None
    skill: str | None = None
    challenge: str | None = None
    edges: int | None = None
    banes: int | None = None
    bonus: int | None = None
    tier: int | None = None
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
        self._require_same_result(old)
        if misfits := self.given().keys() - _ADDRESS - _OPTIONS[type(old)]:
            raise NotForThisAction(tuple(sorted(misfits)))
        new = old if self.note is None else old.but(note=NOTE.text(self.note))
        if isinstance(new, Attempt) and self.challenge is not None:
            new = _moved(montage, new, self.challenge)
        if isinstance(new, Feat) and self.skill is not None:
            new = _with_skill(play.table, montage, reckoning, new, self.skill)
        if isinstance(new, RolledDeed):
            new = _with_roll(new, self._roll(play.table, montage, reckoning, new))
        if isinstance(new, Test) and isinstance(old, Test):
            new = self._test(play.table, montage, reckoning, old, new)
        for name, granted in (("successes", self.successes), ("failures", self.failures)):
            if granted is not None:
                new = new.but(**{name: GRANTED.number(granted)})
        if new == old:
            raise NothingToChange
        if correction := _is_a_correction(old, new, waited):
            new = new.but(corrected=True)
        news, followed = amend(play, new, correction=correction and not waited)
        play.turn_to(old.id)
        play.news += [news.but(amended=True), *followed]

    def _require_same_result(self, action: Action) -> None:
        expected = self.only_if_result
        if expected is not None and isinstance(action, Test) and action.result not in expected:
            raise ResultChanged(action.hero.name, action.result, action.upshot)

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
        if self.bonus is not None:
            roll = roll.but(bonus=MODIFIER.number(self.bonus))
        if self.tier is not None:
            roll = roll.but(set_tier=TIER.number(self.tier))
        return roll

    def _test(
        self, table: Table, montage: Montage, reckoning: Reckoning, old: Test, test: Test
    ) -> Test:
        test = keep_swap(old, test.but(difficulty=self.difficulty or test.difficulty))
        if self.effect in (None, test.effect):
            return test
        new = swapped(test, test, self.effect)
        if test.effect is old.effect and (upshot := beyond_recount(montage, reckoning, old)):
            require_waiting(table, upshot.carries)
        return new


def _with_skill(
    table: Table, montage: Montage, reckoning: Reckoning, feat: Feat, typed: str
) -> Feat:
    if same(Term(typed), feat.skill):
        return feat
    hero, group = hero_behind(table, feat), FEAT_SKILLS[feat.feature].terms
    skill = hero_skill(hero, typed)
    if skill is None or skill not in group:
        unused = (one for one in unused_skills(montage, reckoning, hero) if one in group)
        raise NotAFeatSkill(feat.feature, tuple(dict.fromkeys([feat.skill, *unused])))
    require_unused(montage, reckoning, hero, skill, besides=feat.id)
    return feat.but(skill=skill)


def _with_roll(action: Test | Assist, roll: PowerRoll) -> Test | Assist:
    """A whole count of edges and banes settles what was waived before."""
    if (roll.edges, roll.banes) != (action.roll.edges, action.roll.banes):
        action = action.but(lapsed=action.lapsed.but(short=Boon()))
    return action.but(roll=roll)


def _moved(montage: Montage, action: Attempt, typed: str) -> Attempt:
    """On the terms of that challenge, or on its own former ones if it has just come from there."""
    name = "" if means_none(typed) else typed
    if fold(name) == fold(action.challenge):
        return action
    aim = action.lapsed.aim if isinstance(action, Test) else None
    if aim is None or fold(name) != fold(aim.challenge):
        challenge = Challenge("", uses=0)
        if name:
            challenge = find(CHALLENGE, name, known_challenges(montage), attrgetter("name"))
        gate = gate_of(montage.plan, challenge)
        if isinstance(action, Feat):
            return action.but(challenge=challenge.name, challenge_uses=challenge.uses, gate=gate)
        preset = _preset(montage, action, challenge)
        aim = Aim(challenge.name, challenge.uses, preset, challenge.consequence, gate)
    assert isinstance(action, Test)
    former = Aim(
        action.challenge, action.challenge_uses, action.difficulty, action.consequence, action.gate
    )
    moved = action.but(
        challenge=aim.challenge,
        challenge_uses=aim.uses,
        consequence=aim.consequence,
        gate=aim.gate,
        difficulty=aim.difficulty or action.difficulty,
        lapsed=action.lapsed.but(aim=former),
    )
    return reboon(moved, action.challenge_boon, moved.challenge_boon)


def _preset(montage: Montage, test: Test, challenge: Challenge) -> Difficulty | None:
    """A call stands. With none of its own, the montage's replaces the former challenge's."""
    if test.id in montage.called:
        return test.difficulty
    former = montage.plan.challenge(test.challenge)
    was_preset = former is not None and not former.hidden and former.difficulty is test.difficulty
    return challenge.difficulty or (montage.plan.test_difficulty if was_preset else None)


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
        if not (standing := reckoning.standings[old.id]).counts:
            raise RollDoesNotCount(hero.name, standing)
        if isinstance(old, Test) and old.difficulty is None:
            raise RollIsFaceDown(hero.name)
        if isinstance(old, Assist) and is_used(montage, reckoning, old):
            raise AssistAlreadyUsed(old.ally.name)
        at_stake = beyond_recount(montage, reckoning, old)
        again = reroll(play, hero.name, old.roll, old.first_roll, at_stake)
        new = keep_swap(old, old.but(roll=again, first_roll=old.roll, raised_by=0))
        news, followed = amend(play, new)
        assert isinstance(news, Acted)
        play.turn_to(old.id)
        play.news += [Rerolled(news.deed), *followed]


def _is_a_correction(old: Action, new: Action, waited: bool) -> bool:
    """A first ruling, a swapped effect and a note are the Director's ordinary work."""
    ordinary = {"note", "effect", "lapsed", *(("difficulty", "successes") if waited else ())}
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
