"""How a group's numbers become one roll, and many rolls one result."""

from collections.abc import Sequence

from bot.rules.checks.state import GroupCheck, GroupMode, HeroTest, Participant
from bot.rules.draw_steel.ledger import NOTHING, Award
from bot.rules.draw_steel.power_roll import STANDARD_HERO_TOKENS, STANDARD_MALICE, Result
from bot.rules.fifth.d20 import Bonus
from bot.rules.typed.dice import mean
from bot.rules.values import Term, Value

COLLECTIVE_HERO_TOKENS = 2


class Grounds(Value):
    """The terms of the one roll of `any` or `all`, and whom each comes from."""

    mode: GroupMode
    term: Term
    leader: str
    """Empty if the modifier was typed for the whole group."""
    modifier: int | None
    advantage: tuple[str, ...]
    disadvantage: tuple[str, ...]
    bonuses: tuple[Bonus, ...]
    unshared: bool
    """Somebody has something of the opposite kind, which does not count as not everybody has."""


class GroupTally(Value):
    rolls: int
    successes: int | None
    """None where there is no DC."""

    @property
    def succeeded(self) -> bool | None:
        return None if self.successes is None else 2 * self.successes >= self.rolls


def grounds_of(mode: GroupMode, term: Term, group: Sequence[Participant]) -> Grounds:
    """`all` mirrors `any`: the group leans to its worst where `any` leans to its best."""
    lean = 1 if mode is GroupMode.ANY else -1
    known = [one for one in group if one.modifier is not None]
    leader = max(known, key=lambda one: lean * (one.modifier or 0), default=group[0])
    edges = (
        tuple(one.name for one in group if one.advantage),
        tuple(one.name for one in group if one.disadvantage),
    )
    leaning, opposite = edges[::lean]
    shared = opposite if len(opposite) == len(group) else ()
    advantage, disadvantage = (leaning, shared)[::lean]

    def weight(bonus: Bonus) -> float:
        return float(lean * mean(bonus.dice))

    held = [[Bonus(dice, one.name) for dice in one.bonuses] for one in group]
    along = [bonus for own in held for bonus in own if weight(bonus) >= 0]
    against = [[bonus for bonus in own if weight(bonus) < 0] for own in held]
    mildest = [bonus for own in against for bonus in own] if all(against) else []
    bonuses = tuple(max(kind, key=weight) for kind in (along, mildest) if kind)
    unshared = opposite != shared or any(against) != all(against)
    return Grounds(
        mode, term, leader.name, leader.modifier, advantage, disadvantage, bonuses, unshared
    )


def tally_of_check(check: GroupCheck) -> GroupTally:
    rolls, dc = [one.roll for one in check.entrants if one.roll], check.dc
    return GroupTally(len(rolls), None if dc is None else sum(roll.meets(dc) for roll in rolls))


def results_of(test: HeroTest) -> list[Result]:
    return [one.roll.result(test.difficulty) for one in test.entrants if one.roll]


def tally_of_test(test: HeroTest) -> GroupTally:
    results = results_of(test)
    return GroupTally(len(results), sum(result.succeeded for result in results))


def earned_by(test: HeroTest) -> Award:
    """One hero's standard consequence or reward, or a group's collective one."""
    results = results_of(test)
    heroes = len(results)
    rewards = sum(result.has_reward for result in results)
    consequences = sum(result.has_consequence for result in results)
    if test.alone:
        return Award(STANDARD_HERO_TOKENS * rewards, STANDARD_MALICE * consequences)
    if tally_of_test(test).succeeded:
        return Award(COLLECTIVE_HERO_TOKENS) if 2 * rewards >= heroes > 0 else NOTHING
    return Award(malice=STANDARD_MALICE * heroes) if 2 * consequences > heroes else NOTHING
