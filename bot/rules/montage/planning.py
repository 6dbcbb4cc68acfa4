"""Plans: montages that are typed in or imported ahead of play."""

import re
from operator import attrgetter
from urllib.parse import quote

from bot.rules.caps import PASSAGE, PICTURE, TITLE, Blank
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.events import PlanDeleted, PlanSaved
from bot.rules.montage.plan import (
    CHALLENGES,
    LIMIT,
    PLANS,
    ROUNDS,
    Challenge,
    MontageDifficulty,
    NoPreset,
    OutcomeTexts,
    Plan,
    preset,
)
from bot.rules.montage.refusals import ChallengeListedTwice, NotAPicture, PlanTitleTaken
from bot.rules.montage.state import AsideKind, Montage
from bot.rules.montage.typed_challenges import refuse_for, sift_challenges
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, find, means_none
from bot.rules.typed.names import fold, named
from bot.rules.values import Refusal

PLAN = Kind("plan")


class PlanTerms(Command, kw_only=True):
    """The options that starting a montage and saving a plan have in common."""

    for_gm = True
    carries_secret = True

    title: str | None = None
    scene: str | None = None
    difficulty: MontageDifficulty | None = None
    success_limit: int | None = None
    failure_limit: int | None = None
    rounds: int | None = None
    test_difficulty: Difficulty | NoPreset | None = None
    challenges: str | None = None
    twists: str | None = None

    def over(self, plan: Plan) -> Plan:
        """The plan with whatever was given in place of its own."""
        faults: list[Refusal] = []
        challenges = tuple(
            challenge
            for hidden, typed in ((False, self.challenges), (True, self.twists))
            for challenge in _challenges(plan, typed, hidden, faults)
        )
        CHALLENGES.count(len(challenges))
        for at, challenge in enumerate(challenges):
            if named(challenge.name, challenges[:at], attrgetter("name")):
                faults.append(ChallengeListedTwice(challenge.name))
        refuse_for(faults)
        return without_loose_ends(
            plan.but(
                title=plan.title if self.title is None else TITLE.text(self.title),
                scene=plan.scene
                if self.scene is None
                else PASSAGE.text(self.scene, multiline=True),
                difficulty=self.difficulty or plan.difficulty,
                success_limit=limit_of(self.success_limit, plan.success_limit),
                failure_limit=limit_of(self.failure_limit, plan.failure_limit),
                rounds=plan.rounds if self.rounds is None else ROUNDS.number(self.rounds),
                test_difficulty=preset(self.test_difficulty, plan.test_difficulty),
                challenges=challenges,
            )
        )


def _challenges(
    plan: Plan, typed: str | None, hidden: bool, faults: list[Refusal]
) -> tuple[Challenge, ...]:
    if typed is None:
        return tuple(challenge for challenge in plan.challenges if challenge.hidden == hidden)
    listed = () if means_none(typed) else sift_challenges(typed, faults, hidden=hidden)
    return tuple(_with_its_rules(one, plan.challenge(one.name)) for one in listed)


def _with_its_rules(typed: Challenge, old: Challenge | None) -> Challenge:
    """A typed list has no place for them, so they stay with the name."""
    kept = ("notes", "consequence", "after", "section", "due")
    return typed.but(**{name: getattr(old, name) for name in kept}) if old else typed


def without_loose_ends(plan: Plan) -> Plan:
    """Ruling: what waited for a challenge that is gone is a twist, for the Director to reveal."""

    def tied(one: Challenge) -> Challenge:
        earlier = plan.challenge(one.after)
        return one.but(after=earlier.name) if earlier else one.but(after="", hidden=True)

    return plan.but(challenges=tuple(tied(one) if one.after else one for one in plan.challenges))


def read_picture(typed: str) -> str:
    """An address as a browser would send it."""
    address = quote(PICTURE.text(typed), safe="%/:?#@!$&'()*+,;=")
    address = PICTURE.text(re.sub(r"%(?![0-9a-fA-F]{2})", "%25", address))
    if address and not re.fullmatch(r"https://[\w.-]+(:\d+)?/\S*", address, re.ASCII):
        raise NotAPicture(typed[: TITLE.most])
    return address


def limit_of(typed: int | None, unchanged: int | None = None) -> int | None:
    """Zero goes back to the limit for the party's size."""
    return unchanged if typed is None else LIMIT.number(typed) if typed else None


def find_plan(table: Table, typed: str, shipped: tuple[Plan, ...] = ()) -> Plan:
    return find(PLAN, typed, table.prep.plans + shipped, attrgetter("title"))


def keep_plan(play: Play, plan: Plan, old_title: str = "") -> None:
    """Add the plan, in place of any of the same title."""
    if not plan.title:
        raise Blank(TITLE)
    prep, replaced = play.table.prep, {fold(plan.title), fold(old_title)}
    plans = (*(one for one in prep.plans if fold(one.title) not in replaced), plan)
    PLANS.count(len(plans))
    play.update(prep=prep.but(plans=plans))
    play.confide(PlanSaved(plan.title))


def as_a_plan(montage: Montage) -> Plan:
    """A challenge that came up in play is a twist for the next party too."""
    came = {one.what for one in montage.asides if one.kind is AsideKind.CHALLENGE_CAME}
    challenges = (one.but(hidden=one.hidden or one.name in came) for one in montage.plan.challenges)
    return montage.plan.but(challenges=tuple(challenges))


class SavePlan(PlanTerms, kw_only=True):
    """Write a new plan, or change `base`."""

    base: Plan = Plan()
    outcomes: tuple[str, ...] | None = None

    def apply(self, play: Play) -> None:
        plan = self.over(self.base)
        taken = {fold(one.title) for one in play.table.prep.plans} - {fold(self.base.title)}
        if fold(plan.title) in taken:
            raise PlanTitleTaken(plan.title)
        if self.outcomes is not None:
            texts = (PASSAGE.text(text, multiline=True) for text in self.outcomes)
            plan = plan.but(outcomes=OutcomeTexts(*texts))
        keep_plan(play, plan, self.base.title)


class ImportPlan(Command):
    for_gm = True
    carries_secret = True
    brings_in = True

    plan: Plan
    others: tuple[Plan, ...] = ()

    def apply(self, play: Play) -> None:
        for plan in (self.plan, *self.others):
            keep_plan(play, plan)


class DeletePlan(Command):
    for_gm = True
    carries_secret = True

    title: str

    def apply(self, play: Play) -> None:
        gone, prep = find_plan(play.table, self.title), play.table.prep
        play.update(prep=prep.but(plans=tuple(plan for plan in prep.plans if plan is not gone)))
        play.confide(PlanDeleted(gone.title))
