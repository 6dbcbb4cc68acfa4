"""How a group's numbers become one roll, and many rolls one result."""

from collections.abc import Sequence

from bot.rules.checks.state import GroupCheck, GroupMode, HeroTest, Participant
from bot.rules.fifth.d20 import Basis, Bonus
from bot.rules.fifth.rolling import with_sheet
from bot.rules.table import Table
from bot.rules.typed.dice import mean
from bot.rules.values import Term, Value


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

    def basis(self, group: Sequence[Basis]) -> Basis:
        """Ruling: the features that count are those of whoever's modifier is used."""
        leader = next(one for one in group if one.name == self.leader)
        edges = {"advantage": bool(self.advantage), "disadvantage": bool(self.disadvantage)}
        return leader.but(**edges, bonuses=self.bonuses)


class GroupTally(Value):
    rolls: int
    successes: int | None
    """None where there is no DC."""

    @property
    def succeeded(self) -> bool | None:
        return None if self.successes is None else 2 * self.successes >= self.rolls


def called_basis(term: Term, one: Participant) -> Basis:
    bonuses = tuple(map(Bonus, one.bonuses))
    return Basis(one.name, term, one.modifier, one.advantage, one.disadvantage, bonuses)


def bases_of(table: Table, check: GroupCheck) -> list[Basis]:
    """Of those who have yet to roll, with their sheets as they now are."""
    return [
        with_sheet(called_basis(check.term, one), table.character(one.character), check.tool)
        for one in check.entrants
        if one.roll is None
    ]


def grounds_of(mode: GroupMode, group: Sequence[Basis]) -> Grounds:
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

    held = [[bonus.but(source=one.name) for bonus in one.bonuses] for one in group]
    along = [bonus for own in held for bonus in own if weight(bonus) >= 0]
    against = [[bonus for bonus in own if weight(bonus) < 0] for own in held]
    mildest = [bonus for own in against for bonus in own] if all(against) else []
    bonuses = tuple(max(kind, key=weight) for kind in (along, mildest) if kind)
    unshared = opposite != shared or any(against) != all(against)
    return Grounds(
        mode, leader.term, leader.name, leader.modifier, advantage, disadvantage, bonuses, unshared
    )


def tally_of_check(check: GroupCheck) -> GroupTally:
    rolls, dc = [one.roll for one in check.entrants if one.roll], check.dc
    return GroupTally(len(rolls), None if dc is None else sum(roll.meets(dc) for roll in rolls))


def tally_of_test(test: HeroTest) -> GroupTally:
    return GroupTally(len(test.results), sum(result.succeeded for result in test.results))
