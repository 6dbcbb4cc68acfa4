"""Plans: montages that are typed in or imported ahead of play."""

import re
from operator import attrgetter

from bot.rules.caps import NOTE, PASSAGE, TITLE, TYPED_LIST, Blank
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.events import PlanDeleted, PlanSaved
from bot.rules.montage.plan import (
    CHALLENGES,
    LIMIT,
    PLANS,
    ROUNDS,
    SUGGESTED,
    USES,
    Challenge,
    MontageDifficulty,
    NoPreset,
    OutcomeTexts,
    Plan,
    preset,
)
from bot.rules.montage.refusals import ChallengeListedTwice, MisspeltDifficulty, PlanTitleTaken
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, find, means_none
from bot.rules.typed.names import fold, named, near_misses
from bot.rules.typed.reading import read_list
from bot.rules.typed.vocabulary import CHARACTERISTICS, HERO_SKILLS, WORDS, Vocabulary, Words
from bot.rules.values import Term

PLAN = Kind("plan")

_SUGGESTIBLE = Vocabulary(including=[CHARACTERISTICS, HERO_SKILLS])
_DIFFICULTIES = {word: Difficulty(one) for word, one in Words("difficulties").meanings.items()}
_BRACKETS = re.compile(r"\(([^()]*)\)$")
_USES = re.compile(rf"(?:^|\s){WORDS.pattern('times')}([0-9]{{1,3}})$", re.IGNORECASE)
_DESCRIPTION = re.compile(r" \|(?: |$)")


def read_challenges(typed: str, *, hidden: bool = False) -> tuple[Challenge, ...]:
    """`Heat, Dunes*, Chasms x2 (hard, Climb)`, or one to a line with ` | a description`."""
    lines = TYPED_LIST.text(typed, multiline=True).splitlines()
    challenges: list[Challenge] = []
    for line in lines:
        listed, *described = _DESCRIPTION.split(line, maxsplit=1)
        items, description = ([listed], described[0]) if described else (read_list(listed), "")
        CHALLENGES.count(len(challenges) + len(items))
        challenges += [
            read_challenge(item).but(hidden=hidden, description=NOTE.text(description))
            for item in items
            if item.strip(" ,;")
        ]
    return tuple(challenges)


def read_challenge(item: str) -> Challenge:
    """Peel the marks off the end, in any order. Brackets that name nothing known are the name's."""
    name, uses = item.strip(" ,;"), 1
    difficulty: Difficulty | None = None
    suggested: list[Term] = []
    while name:
        if name.endswith(("*", "↻")):
            name, uses = name.rstrip("*↻"), 0
        elif (times := _USES.search(name)) and times.start():
            name, uses = name[: times.start()], USES.number(int(times[1]))
        elif (brackets := _BRACKETS.search(name)) and _are_marks(marks := read_list(brackets[1])):
            name = name[: brackets.start()]
            difficulty = next(filter(None, map(_difficulty, marks)), difficulty)
            suggested += [_SUGGESTIBLE.read(mark) for mark in marks if not _difficulty(mark)]
        else:
            break
        name = name.strip()
    if not name:
        raise Blank(TITLE)
    SUGGESTED.count(len(suggested))
    return Challenge(TITLE.text(name), uses, difficulty, suggested=tuple(suggested))


def _difficulty(mark: str) -> Difficulty | None:
    """A mistyped difficulty is refused: left in the name, it would give the secret away."""
    alike = near_misses(mark, _DIFFICULTIES) if not _SUGGESTIBLE.known(mark) else ()
    word = fold(mark)
    if word not in _DIFFICULTIES and alike and abs(len(alike[0]) - len(word)) <= 1:
        raise MisspeltDifficulty(mark, alike[0])
    return _DIFFICULTIES.get(word)


def _are_marks(marks: list[str]) -> bool:
    return any(_difficulty(mark) or _SUGGESTIBLE.known(mark) for mark in marks)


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
        challenges = tuple(
            challenge
            for hidden, typed in ((False, self.challenges), (True, self.twists))
            for challenge in _challenges(plan, typed, hidden)
        )
        CHALLENGES.count(len(challenges))
        for at, challenge in enumerate(challenges):
            if named(challenge.name, challenges[:at], attrgetter("name")):
                raise ChallengeListedTwice(challenge.name)
        return plan.but(
            title=plan.title if self.title is None else TITLE.text(self.title),
            scene=plan.scene if self.scene is None else PASSAGE.text(self.scene, multiline=True),
            difficulty=self.difficulty or plan.difficulty,
            success_limit=limit_of(self.success_limit, plan.success_limit),
            failure_limit=limit_of(self.failure_limit, plan.failure_limit),
            rounds=plan.rounds if self.rounds is None else ROUNDS.number(self.rounds),
            test_difficulty=preset(self.test_difficulty, plan.test_difficulty),
            challenges=challenges,
        )


def _challenges(plan: Plan, typed: str | None, hidden: bool) -> tuple[Challenge, ...]:
    if typed is None:
        return tuple(challenge for challenge in plan.challenges if challenge.hidden == hidden)
    return () if means_none(typed) else read_challenges(typed, hidden=hidden)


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

    plan: Plan

    def apply(self, play: Play) -> None:
        keep_plan(play, self.plan)


class DeletePlan(Command):
    for_gm = True
    carries_secret = True

    title: str

    def apply(self, play: Play) -> None:
        gone, prep = find_plan(play.table, self.title), play.table.prep
        play.update(prep=prep.but(plans=tuple(plan for plan in prep.plans if plan is not gone)))
        play.confide(PlanDeleted(gone.title))
