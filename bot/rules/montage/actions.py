"""What a hero can do with their turn."""

from collections.abc import Sequence

from bot.rules.acting import Who, present_character, seated
from bot.rules.caps import NOTE, TITLE, Blank
from bot.rules.draw_steel.features import PUT_YOUR_BACK_INTO_IT, TEAMWORK, has_feature
from bot.rules.draw_steel.power_roll import Characteristic, PowerRoll
from bot.rules.draw_steel.rolling import hero_skill, make_power_roll
from bot.rules.draw_steel.upshot import Hero
from bot.rules.montage.current import find_challenge, record, require_unused, running, whose_turn
from bot.rules.montage.events import RolledFaceDown
from bot.rules.montage.opening import gate_of, visible_challenges
from bot.rules.montage.plan import Challenge
from bot.rules.montage.reckoning import Reckoning
from bot.rules.montage.refusals import (
    AllyCannotTest,
    AssistNeedsAlly,
    AssistNeedsSkill,
    ChallengeOvercome,
    NobodyLeftToAssist,
    SameSkillAsAssist,
)
from bot.rules.montage.revision import lapsed_for
from bot.rules.montage.state import Assist, Boon, Lapsed, Montage, Pass, Test, Use, total_of
from bot.rules.montage.turns import (
    allies_who_can_test,
    assists_for,
    at_challenges,
    called_difficulty,
    calls_for,
    deeds_done,
    free_action,
    helping_skills,
    open_challenges,
    standing_boon,
    with_loans,
)
from bot.rules.play import Command, Play, Stale
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import means_none
from bot.rules.typed.vocabulary import among
from bot.rules.values import Board, News, Term


class HeroAction(Command, kw_only=True):
    board = Board.MONTAGE

    hero: Who = None
    round_serial: int | None = None
    deeds: int | None = None
    """How often the hero had acted when the button or form was shown: a second tap finds more."""
    wary: bool = False

    def take_turn(
        self, play: Play, kind: type | None = None
    ) -> tuple[Montage, Reckoning, Character]:
        montage, reckoning = running(play.table, self.round_serial)
        hero = whose_turn(play.table, play.actor, self.hero, kind, wary=self.wary)
        hero = seated(play, hero, wary=self.wary)
        if self.deeds not in (None, deeds_done(montage, reckoning, hero.id)):
            raise Stale(Board.MONTAGE)
        return montage, reckoning, with_loans(montage, hero)


def round_of(montage: Montage, free: Term | None) -> int:
    """Teamwork's action is part of the first turn, also where that closed its round."""
    return montage.actions[-1].round if free == TEAMWORK else montage.round


def aim_at(montage: Montage, reckoning: Reckoning, typed: str | None) -> Challenge:
    if not typed or means_none(typed):
        return Challenge("", uses=0)
    challenge = find_challenge(montage, typed)
    if reckoning.is_overcome(challenge):
        still_open = tuple(one.name for one in open_challenges(montage, reckoning))
        raise ChallengeOvercome(challenge.name, still_open)
    return challenge


def _with(roll: PowerRoll, boon: Boon) -> PowerRoll:
    return roll.but(edges=roll.edges + boon.edges, banes=roll.banes + boon.banes)


class RolledAction(HeroAction, kw_only=True):
    characteristic: Characteristic
    skill: str | None = None
    description: str | None = None
    edges: int = 0
    banes: int = 0
    modifier: int | None = None
    dice: int | None = None
    bonus: int = 0


class MakeTest(RolledAction, kw_only=True):
    challenge: str | None = None

    def apply(self, play: Play) -> None:
        montage, reckoning, hero = self.take_turn(play, Test)
        skill = hero_skill(hero, self.skill)
        require_unused(montage, reckoning, hero, skill)
        assists = assists_for(reckoning, hero)
        helpers = helping_skills(montage, assists)
        if skill and (shared := among(skill, helpers)):
            raise SameSkillAsAssist(helpers[shared], shared)
        challenge, description = self._aim(montage, reckoning)
        calls = calls_for(montage, hero.id)
        preset = challenge.difficulty or montage.plan.test_difficulty
        roll, carried = make_power_roll(
            play, hero, self.characteristic, skill, self, assists, bonus=self.bonus
        )
        free = free_action(montage, reckoning, hero, Test)
        boon = standing_boon(montage, hero.id)
        favours = at_challenges(montage, hero.id)
        there = (one for one in favours if one.challenge == challenge.name)
        test = Test(
            id=play.next_serial(),
            round=round_of(montage, free),
            free=free,
            hero=Hero(hero.id, hero.name),
            description=description,
            challenge=challenge.name,
            challenge_uses=challenge.uses,
            consequence=challenge.consequence,
            gate=gate_of(montage.plan, challenge),
            difficulty=called_difficulty(calls) or preset,
            carried=carried,
            boon=boon,
            at_challenges=favours,
            lapsed=Lapsed(lapsed_for(montage, reckoning, hero)),
            roll=_with(roll, total_of([*calls, boon, *there])),
        )
        if called_difficulty(calls):
            montage = montage.but(called=(*montage.called, test.id))
        record(play, montage.but(calls=tuple(c for c in montage.calls if c not in calls)), test)

    def answered_privately(self, news: Sequence[News]) -> bool:
        return self.dice is not None and any(isinstance(one, RolledFaceDown) for one in news)

    def _aim(self, montage: Montage, reckoning: Reckoning) -> tuple[Challenge, str]:
        """The challenge, and the description that goes with it."""
        typed, description = TITLE.text(self.challenge), NOTE.text(self.description)
        if typed and not (means_none(typed) or visible_challenges(montage)):
            typed, description = "", NOTE.text(f"{typed}: {description}" if description else typed)
        return aim_at(montage, reckoning, typed), description


def possible_allies(table: Table, hero: Character, skills: Sequence[Term]) -> list[Character]:
    if all(ally.id == hero.id for ally in table.present):
        raise AssistNeedsAlly
    allies = allies_who_can_test(table, *running(table), hero)
    if not (allies and skills):
        raise AssistNeedsSkill if allies else NobodyLeftToAssist
    return allies


class MakeAssist(RolledAction, kw_only=True):
    ally: str | int

    def apply(self, play: Play) -> None:
        montage, reckoning, hero = self.take_turn(play, Assist)
        ally = present_character(play.table, self.ally)
        if ally.id == hero.id:
            raise AssistNeedsAlly
        if ally not in (allies := allies_who_can_test(play.table, montage, reckoning, hero)):
            raise AllyCannotTest(ally.name, tuple(one.name for one in allies))
        skill = hero_skill(hero, self.skill)
        if skill is None:
            raise AssistNeedsSkill
        require_unused(montage, reckoning, hero, skill)
        description = NOTE.text(self.description)
        roll, carried = make_power_roll(
            play, hero, self.characteristic, skill, self, bonus=self.bonus
        )
        free, boon = free_action(montage, reckoning, hero, Assist), standing_boon(montage, hero.id)
        assist = Assist(
            id=play.next_serial(),
            round=round_of(montage, free),
            free=free,
            hero=Hero(hero.id, hero.name),
            ally=Hero(ally.id, ally.name),
            description=description,
            carried=carried,
            boon=boon,
            harmless=has_feature(hero, PUT_YOUR_BACK_INTO_IT),
            lapsed=Lapsed(lapsed_for(montage, reckoning, hero)),
            roll=_with(roll, boon),
        )
        record(play, montage, assist)


class UseSomething(HeroAction, kw_only=True):
    what: str

    def apply(self, play: Play) -> None:
        montage, _, hero = self.take_turn(play)
        what = NOTE.text(self.what)
        if not what:
            raise Blank(NOTE)
        named = Hero(hero.id, hero.name)
        use = Use(id=play.next_serial(), round=montage.round, hero=named, description=what)
        record(play, montage, use)


class PassTurn(HeroAction, kw_only=True):
    small = True

    def apply(self, play: Play) -> None:
        montage, _, hero = self.take_turn(play)
        passed = Pass(
            id=play.next_serial(),
            round=montage.round,
            hero=Hero(hero.id, hero.name),
            by_director=play.by_gm and hero.owner != play.actor.id,
        )
        record(play, montage, passed)
