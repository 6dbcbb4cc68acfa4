"""The Draw Steel test: 2d10 and a characteristic, read as a tier against a difficulty."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import CHARACTERISTIC, Cap, Modifier, Skill
from bot.rules.values import Term, Value

SKILL_BONUS = 2
EDGE_BONUS = 2

TIER = Cap("tier", 3)

Edges = Annotated[int, Meta(ge=0, le=999)]


class Characteristic(StrEnum):
    MIGHT = "might"
    AGILITY = "agility"
    REASON = "reason"
    INTUITION = "intuition"
    PRESENCE = "presence"

    @property
    def term(self) -> Term:
        return Term(self.capitalize())


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Result(StrEnum):
    FAILURE_WITH_CONSEQUENCE = "failure-with-consequence"
    FAILURE = "failure"
    SUCCESS_WITH_CONSEQUENCE = "success-with-consequence"
    SUCCESS = "success"
    SUCCESS_WITH_REWARD = "success-with-reward"

    @property
    def succeeded(self) -> bool:
        return self not in (Result.FAILURE, Result.FAILURE_WITH_CONSEQUENCE)

    @property
    def has_consequence(self) -> bool:
        return self in (Result.FAILURE_WITH_CONSEQUENCE, Result.SUCCESS_WITH_CONSEQUENCE)

    @property
    def has_reward(self) -> bool:
        return self is Result.SUCCESS_WITH_REWARD


_RESULTS_BY_TIER = {
    Difficulty.EASY: (Result.SUCCESS_WITH_CONSEQUENCE, Result.SUCCESS, Result.SUCCESS_WITH_REWARD),
    Difficulty.MEDIUM: (Result.FAILURE, Result.SUCCESS_WITH_CONSEQUENCE, Result.SUCCESS),
    Difficulty.HARD: (Result.FAILURE_WITH_CONSEQUENCE, Result.FAILURE, Result.SUCCESS),
}


class PowerRoll(Value):
    dice: Annotated[tuple[Annotated[int, Meta(ge=1, le=20)], ...], Meta(min_length=1, max_length=2)]
    """Two faces, or the one sum that a player typed."""
    characteristic: Characteristic
    modifier: Annotated[int, CHARACTERISTIC.range]
    skill: Skill | None = None
    edges: Edges = 0
    banes: Edges = 0
    bonus: Modifier = 0
    set_tier: Annotated[int, TIER.range] = 0
    """By the Director, whatever the dice. Zero leaves it to them."""
    raised: bool = False
    """By an ally's feature, from tier 1 to tier 2."""

    @property
    def typed(self) -> bool:
        return len(self.dice) == 1

    @property
    def critical(self) -> bool:
        """A natural 19 or 20, unless the Director has set a lower tier."""
        return sum(self.dice) >= 19 and self.set_tier in (0, 3)

    @property
    def net_edges(self) -> int:
        return min(self.edges, 2) - min(self.banes, 2)

    @property
    def total(self) -> int:
        net = self.net_edges
        edge = EDGE_BONUS * net if abs(net) == 1 else 0
        skill = SKILL_BONUS if self.skill else 0
        return sum(self.dice) + self.modifier + skill + self.bonus + edge

    @property
    def tier(self) -> int:
        if self.set_tier or self.critical:
            return self.set_tier or 3
        total, net = self.total, self.net_edges
        tier = 1 if total <= 11 else 2 if total <= 16 else 3
        if abs(net) == 2:
            tier += net // 2
        return max(2 if self.raised else 1, min(3, tier))

    @property
    def needs_its_raise(self) -> bool:
        return self.tier != self.but(raised=False).tier

    def result(self, difficulty: Difficulty) -> Result:
        if self.critical:
            return Result.SUCCESS_WITH_REWARD
        return _RESULTS_BY_TIER[difficulty][self.tier - 1]
