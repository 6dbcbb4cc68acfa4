"""The Director's changes to a montage in play: limits, calls and awards."""

from functools import partial

from bot.rules.acting import acting, present_character
from bot.rules.caps import EDGES, NOTE, OutOfRange
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.draw_steel.upshot import Hero
from bot.rules.montage.current import begun, correctable, out_of_turn, record
from bot.rules.montage.events import (
    DifficultyCalled,
    ExtraActionGiven,
    LimitsHidden,
    LimitsSet,
    LimitsShown,
    RoundsChanged,
    SkillReuseChanged,
    TermsCalled,
    TestDifficultySet,
)
from bot.rules.montage.pacing import DirectorsCommand
from bot.rules.montage.plan import (
    ACTIONS,
    GRANTED,
    ROUNDS,
    NoPreset,
    preset,
)
from bot.rules.montage.planning import limit_of
from bot.rules.montage.reckoning import limits_for
from bot.rules.montage.refusals import ExtraActionNeedsHero
from bot.rules.montage.revision import revise
from bot.rules.montage.state import Call, Grant, Montage, Phase
from bot.rules.play import NothingToChange, Play


class ChangeLimits(DirectorsCommand):
    carries_secret = True

    success_limit: int | None = None
    failure_limit: int | None = None
    rounds: int | None = None
    secret: bool | None = None
    reuse_skills: bool | None = None
    test_difficulty: Difficulty | NoPreset | None = None
    resize: bool = False
    """Take the limits for the party as it now is."""

    def apply(self, play: Play) -> None:
        old, reckoning = correctable(play.table)
        new = self._changed(old, len(play.table.present))
        followed = revise(play, new)
        if new.plan.rounds != old.plan.rounds:
            play.tell(RoundsChanged(new.plan.rounds))
        if new.plan.test_difficulty != old.plan.test_difficulty:
            play.confide(TestDifficultySet(new.plan.test_difficulty))
        if new.reuse_skills != old.reuse_skills:
            play.tell(SkillReuseChanged(new.reuse_skills))
        if new.secret and not old.secret:
            play.tell(LimitsHidden())
        gathering = new.phase is Phase.GATHERING
        limits = limits_for(new.plan, len(play.table.present) if gathering else new.sized_for)
        if not (new.secret or gathering) and (old.secret or limits != reckoning.limits):
            play.tell(LimitsShown(limits.successes, limits.failures))
        elif _behind_the_limits(new) != _behind_the_limits(old):
            play.confide(LimitsSet(limits, new.plan.difficulty))
        play.news += followed

    def _changed(self, montage: Montage, heroes: int) -> Montage:
        plan = montage.plan
        if self.resize:
            plan = plan.but(success_limit=None, failure_limit=None)
            montage = montage.but(sized_for=heroes)
        if self.success_limit is not None:
            plan = plan.but(success_limit=limit_of(self.success_limit))
        if self.failure_limit is not None:
            plan = plan.but(failure_limit=limit_of(self.failure_limit))
        if self.rounds is not None:
            if 0 < ROUNDS.number(self.rounds) < montage.round:
                raise OutOfRange(ROUNDS, montage.round, ROUNDS.most)
            plan = plan.but(rounds=self.rounds)
        return montage.but(
            plan=plan.but(test_difficulty=preset(self.test_difficulty, plan.test_difficulty)),
            secret=montage.secret if self.secret is None else self.secret,
            reuse_skills=montage.reuse_skills if self.reuse_skills is None else self.reuse_skills,
        )


class ShowLimits(ChangeLimits):
    """Only whether the board shows them."""

    small = True


def _behind_the_limits(montage: Montage) -> tuple[int | None, ...]:
    return montage.plan.success_limit, montage.plan.failure_limit, montage.sized_for, montage.secret


class CallTerms(DirectorsCommand):
    """Set terms for a hero's next test, or with no hero for whoever tests next."""

    carries_secret = True
    small = True

    hero: str | int | None = None
    difficulty: Difficulty | None = None
    edges: int | None = None
    banes: int | None = None
    extra_action: bool = False

    def apply(self, play: Play) -> None:
        montage, _ = begun(play.table)
        called = None if self.hero is None else present_character(play.table, self.hero)
        hero = Hero(called.id, called.name) if called else None
        name = hero.name if hero else ""
        calls = {call.hero.id if call.hero else None: call for call in montage.calls}
        old = calls.pop(hero.id if hero else None, Call(hero)).but(hero=hero)
        new = Call(
            hero,
            self.difficulty or old.difficulty,
            old.edges if self.edges is None else EDGES.number(self.edges),
            old.banes if self.banes is None else EDGES.number(self.banes),
        )
        if new == old and not self.extra_action:
            raise NothingToChange
        if new.difficulty and new.difficulty != old.difficulty:
            play.confide(DifficultyCalled(name, new.difficulty))
        if (new.edges, new.banes) != (old.edges, old.banes):
            play.tell(TermsCalled(name, new.edges, new.banes))
        others = [one for who, one in calls.items() if who is None or play.table.character(who)]
        montage = montage.but(calls=tuple(others if new == Call(hero) else [*others, new]))
        if self.extra_action:
            if hero is None:
                raise ExtraActionNeedsHero
            ACTIONS.count(len(montage.extra_actions) + 1)
            montage = montage.but(extra_actions=(*montage.extra_actions, hero.id))
            play.tell(ExtraActionGiven(hero.name))
        play.update(montage=montage)


class GrantSuccesses(DirectorsCommand):
    """A hero's clever idea, which takes their turn, or with no hero the Director's own award."""

    successes: int | None = None
    failures: int | None = None
    hero: str | int | None = None
    note: str | None = None
    twist: bool = False

    def apply(self, play: Play) -> None:
        montage, _ = begun(play.table)
        unspecified = self.successes is None and self.failures is None
        successes = 1 if unspecified else GRANTED.number(self.successes or 0)
        failures = GRANTED.number(self.failures or 0)
        if not (successes or failures):
            raise NothingToChange
        hero = None
        if self.hero is not None:
            hero = acting(play, self.hero, partial(out_of_turn, play.table, montage))
        grant = Grant(
            id=play.next_serial(),
            round=montage.round,
            hero=Hero(hero.id, hero.name) if hero else None,
            successes=successes,
            failures=failures,
            note=NOTE.text(self.note),
            twist=self.twist,
        )
        record(play, montage, grant)
