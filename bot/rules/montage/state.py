"""What a table keeps of its montage. The tally and the ending are derived: see `reckoning`."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import EDGES, PARTY, Note, Passage, Serial, Title
from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.power_roll import Difficulty, PowerRoll, Result
from bot.rules.draw_steel.upshot import Carries, Hero, SideEffect, Upshot, due_of
from bot.rules.montage.plan import ACTIONS, GRANTED, Plan, Uses
from bot.rules.values import Value

Granted = Annotated[int, GRANTED.range]
Edges = Annotated[int, EDGES.range]
Round = Annotated[int, Meta(ge=1, le=ACTIONS.most + 1)]


class Outcome(StrEnum):
    TOTAL_SUCCESS = "total-success"
    PARTIAL_SUCCESS = "partial-success"
    TOTAL_FAILURE = "total-failure"


class Phase(StrEnum):
    GATHERING = "gathering"
    RUNNING = "running"
    PAUSED = "paused"
    TIME_CALLED = "time-called"
    CANCELLED = "cancelled"


class Deed(Value, tag=True, kw_only=True):
    id: Serial
    round: Round
    description: Note = ""
    note: Note = ""
    """The Director's."""
    corrected: bool = False


class RolledDeed(Deed, kw_only=True):
    hero: Hero
    roll: PowerRoll
    """With every edge and bane that it used, the carried ones included."""
    carried: Carries = ()
    first_roll: PowerRoll | None = None
    """What a hero token replaced."""


class Test(RolledDeed, kw_only=True):
    __test__ = False  # Not a test for pytest to collect.

    challenge: Title = ""
    challenge_uses: Uses = 0
    """As the challenge stood at the roll, so that editing it later takes back no success."""
    difficulty: Difficulty | None = None
    """None while the roll lies face down."""
    effect: SideEffect = SideEffect.STANDARD

    @property
    def result(self) -> Result | None:
        return None if self.difficulty is None else self.roll.result(self.difficulty)

    @property
    def upshot(self) -> Upshot | None:
        due = due_of(self.result)
        return Upshot(self.id, due, self.effect, (self.hero,)) if due else None


class Assist(RolledDeed, kw_only=True):
    ally: Hero


class Use(Deed, kw_only=True):
    hero: Hero
    successes: Granted | None = None
    """None until the Director grants some, or none."""


class Pass(Deed, kw_only=True):
    hero: Hero


class Grant(Deed, kw_only=True):
    """A hero's clever idea, or with no hero a twist."""

    hero: Hero | None
    successes: Granted = 0
    failures: Granted = 0


Action = Test | Assist | Use | Pass | Grant


class Call(Value):
    """The Director's terms for a test that is yet to be rolled."""

    hero: Hero | None
    """None for whoever tests next."""
    difficulty: Difficulty | None = None
    edges: Edges = 0
    banes: Edges = 0


class Montage(Value, kw_only=True, cache_hash=True):
    id: Serial
    plan: Plan
    """The terms as they stand now."""
    sized_for: Annotated[int, PARTY.range]
    """The number of heroes behind the limits, which stay put as heroes come and go."""
    secret: bool = True
    reuse_skills: bool = False
    phase: Phase = Phase.RUNNING
    round: Round = 1
    round_serial: Serial
    actions: Annotated[tuple[Action, ...], ACTIONS.length] = ()
    calls: Annotated[tuple[Call, ...], Meta(max_length=PARTY.most + 1)] = ()
    extra_actions: Annotated[tuple[Serial, ...], ACTIONS.length] = ()
    """A hero's id for each extra action that they have this round."""
    paid: Award = Award()
    """What the ledger has had from this montage so far."""
    told: Passage = ""
    """The outcome's text once it is revealed. From then on nothing reopens the montage."""
