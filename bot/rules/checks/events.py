"""What checks have to tell."""

from bot.rules.checks.group_rule import Grounds, GroupTally
from bot.rules.checks.state import Contender
from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.draw_steel.upshot import Upshot
from bot.rules.fifth.d20 import D20Roll
from bot.rules.values import News, Secret, Term, Value


class Attempt(Value):
    """A d20 roll apart from its dice: what even a blind check shows."""

    name: str
    """Empty for the one roll of a group."""
    term: Term
    tool: Term | None = None
    improvised: bool = False
    helpers: tuple[str, ...] = ()
    grounds: Grounds | None = None


class PassiveScore(Value):
    name: str
    score: int | None
    passed: bool | None
    """None if there is nothing to judge by."""
    trained: bool = False
    advantage: bool = False
    disadvantage: bool = False
    lacks: Term | None = None
    gap: Term | None = None


class CheckCalled(News):
    term: Term
    names: tuple[str, ...]
    alone: bool

    def outdated_by(self, later: News) -> bool:
        return isinstance(later, CheckRolled | CheckRolledBlind | CheckDropped)


class SatOut(News):
    names: tuple[str, ...]
    term: Term


class ToolsImprovised(News):
    pass


class CheckRolled(News):
    attempt: Attempt
    roll: D20Roll
    succeeded: bool | None = None

    def rolled_by(self) -> str:
        return self.attempt.name


class CheckRolledBlind(News):
    attempt: Attempt
    serial: int = 0

    def rolled_by(self) -> str:
        return self.attempt.name


class RolledApart(News):
    """A roll of one's own, while a check of that name waits for the roller."""

    term: Term


class CheckJudged(News):
    leads = True

    tally: GroupTally
    term: Term | None = None


class CheckJudgedBlind(News):
    leads = True


class CheckClosedWithout(News):
    names: tuple[str, ...]


class LeftOut(News):
    names: tuple[str, ...]
    term: Term


class CheckDropped(News):
    term: Term | None = None


class EachJudged(News):
    leads = True

    term: Term
    passed: tuple[str, ...]
    failed: tuple[str, ...]


class EachRolled(News):
    """With no DC, as for initiative: the highest first."""

    leads = True

    term: Term
    names: tuple[str, ...]
    totals: tuple[int, ...]


class LetIn(News):
    name: str
    term: Term


class OwnPassiveTold(News):
    name: str
    term: Term
    score: int


class HeroTestCalled(News):
    characteristic: Characteristic
    names: tuple[str, ...]
    alone: bool

    def outdated_by(self, later: News) -> bool:
        return isinstance(later, HeroTestRolled | CheckDropped)


class HeroTestRolled(News):
    serial: int
    hero: Contender
    difficulty: Difficulty

    def outdated_by(self, later: News) -> bool:
        return isinstance(later, HeroTestRolled) and later.hero.position == self.hero.position

    def rolled_by(self) -> str:
        return self.hero.name


class HeroTestJudged(News):
    leads = True

    tally: GroupTally
    term: Term | None = None


class HeroTestPaid(News):
    """The consequence or reward, and the ledger after it."""

    serial: int
    alone: bool
    award: Award
    hero_tokens: int
    malice: int
    upshot: Upshot | None = None


class HeroTestSwapped(News):
    note: str
    hero_tokens: int
    malice: int
    upshot: Upshot | None = None


class PassiveTold(News):
    names: tuple[str, ...]


class CheckDcSet(Secret):
    term: Term
    dc: int


class HeroTestDifficultySet(Secret):
    difficulty: Difficulty


class BlindRollSeen(Secret):
    name: str
    roll: D20Roll
    succeeded: bool | None


class BlindTallySeen(Secret):
    tally: GroupTally


class PassiveChecked(Secret):
    term: Term
    dc: int | None
    scores: tuple[PassiveScore, ...]


class PassiveWithheld(Secret):
    term: Term
