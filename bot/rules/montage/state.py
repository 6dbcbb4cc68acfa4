"""What a table keeps of its montage. The tally and the ending are derived: see `reckoning`."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import EDGES, PARTY, Name, Note, Passage, Serial, Skill, Title
from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.power_roll import Difficulty, PowerRoll, Result
from bot.rules.draw_steel.power_roll import Edges as EdgesInAll
from bot.rules.draw_steel.upshot import Carries, Carry, Due, Hero, SideEffect, Upshot, due_of
from bot.rules.montage.plan import ACTIONS, FAVOURS, GRANTED, Plan, Uses
from bot.rules.sheets import Skills
from bot.rules.typed.names import name_key
from bot.rules.values import Term, Value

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


class Favour(Value):
    """Standing edges, banes and lent skills: for a hero, at a challenge, both, or for all."""

    hero: Serial = 0
    challenge: Title = ""
    edges: Edges = 0
    banes: Edges = 0
    skills: Skills = ()

    @property
    def key(self) -> int:
        return name_key(f"{self.hero} {self.challenge}")


Favours = Annotated[tuple[Favour, ...], FAVOURS.length]


class Boon(Value, array_like=True):
    """So many edges and banes."""

    edges: EdgesInAll = 0
    banes: EdgesInAll = 0


def total_of(sources: Iterable["Boon | Call | Carry | Favour"]) -> Boon:
    sources = list(sources)
    return Boon(sum(one.edges for one in sources), sum(one.banes for one in sources))


class Swap(Value):
    due: Due | None
    effect: SideEffect
    note: Note


class Gate(Value):
    """So many successes at that challenge opened the one that was tried."""

    challenge: Title
    successes: Uses


class Aim(Value):
    """A test's challenge, and the terms that came with it."""

    challenge: Title
    uses: Uses
    difficulty: Difficulty | None
    consequence: Note = ""
    gate: Gate | None = None


class Lapsed(Value):
    """What corrections have taken from a roll, for their reverse to put back."""

    carries: Carries = ()
    """Those that it takes up if their source leaves them."""
    short: Boon = Boon()
    """Edges and banes that were not there to take, since the Director had waived them."""
    swaps: Annotated[tuple[Swap, ...], Meta(max_length=len(Due) + 1)] = ()
    aim: Aim | None = None


class Deed(Value, tag=True, kw_only=True):
    id: Serial
    round: Round
    description: Note = ""
    note: Note = ""
    """The Director's."""
    corrected: bool = False
    free: Skill | None = None
    """The feature by which it cost no turn."""


class RolledDeed(Deed, kw_only=True):
    hero: Hero
    roll: PowerRoll
    """With every edge and bane that it used, the carried ones included."""
    carried: Carries = ()
    first_roll: PowerRoll | None = None
    """What a hero token replaced."""
    boon: Boon = Boon()
    """What it had of standing edges and banes, besides its challenge's."""
    lapsed: Lapsed = Lapsed()
    raised_by: Serial = 0
    """The hero whose feature raised these dice."""


class Test(RolledDeed, kw_only=True):
    __test__ = False  # Not a test for pytest to collect.

    challenge: Title = ""
    challenge_uses: Uses = 0
    """As the challenge stood at the roll, so that editing it later takes back no success."""
    difficulty: Difficulty | None = None
    """None while the roll lies face down."""
    effect: SideEffect = SideEffect.STANDARD
    at_challenges: Favours = ()
    """What stood for its hero at each challenge, so that it can be moved to another."""
    voided_in: Round | None = None
    """The round in which it proved moot, and its hero got the action back."""
    replaced: bool = False
    """Its hero has acted in its place, so it stays moot."""
    consequence: Note = ""
    """Its challenge's own, as it stood at the roll."""
    gate: Gate | None = None

    @property
    def result(self) -> Result | None:
        return None if self.difficulty is None else self.roll.result(self.difficulty)

    @property
    def challenge_boon(self) -> Boon:
        return total_of(one for one in self.at_challenges if one.challenge == self.challenge)

    @property
    def upshot(self) -> Upshot | None:
        due = due_of(self.result)
        own = self.consequence if due is Due.CONSEQUENCE else ""
        return Upshot(self.id, due, self.effect, (self.hero,), own=own) if due else None


class Assist(RolledDeed, kw_only=True):
    ally: Hero
    harmless: bool = False
    """By its hero's feature, tier 1 gives no bane."""


class Feat(Deed, kw_only=True):
    """A test that a feature makes a success, with no roll."""

    hero: Hero
    feature: Skill
    skill: Skill
    challenge: Title = ""
    challenge_uses: Uses = 0
    voided_in: Round | None = None
    replaced: bool = False
    gate: Gate | None = None


class Use(Deed, kw_only=True):
    hero: Hero
    successes: Granted | None = None
    """None until the Director grants some, or none."""


class Pass(Deed, kw_only=True):
    hero: Hero
    by_director: bool = False


class Grant(Deed, kw_only=True):
    """A hero's clever idea, or with no hero the Director's own award."""

    hero: Hero | None
    successes: Granted = 0
    failures: Granted = 0
    twist: bool = False


Action = Test | Assist | Feat | Use | Pass | Grant
Attempt = Test | Feat
"""What can be aimed at a challenge."""


def skill_of(action: Action) -> Term | None:
    if isinstance(action, RolledDeed):
        return action.roll.skill
    return action.skill if isinstance(action, Feat) else None


class Call(Value):
    """The Director's terms for a test that is yet to be rolled."""

    hero: Hero | None
    """None for whoever tests next."""
    difficulty: Difficulty | None = None
    edges: Edges = 0
    banes: Edges = 0


class Reopening(Value):
    """The round in which a montage had ended, before its reopening began the next."""

    round_serial: Serial
    extra_actions: Annotated[tuple[Serial, ...], ACTIONS.length]
    actions: Annotated[int, ACTIONS.range]


class AsideKind(StrEnum):
    SET_OUT = "set-out"
    ARRIVED = "arrived"
    LEFT = "left"
    PAUSED = "paused"
    RESUMED = "resumed"
    CHALLENGE_CAME = "challenge-came"
    CHALLENGE_WENT = "challenge-went"
    FEATURE = "feature"
    SECTION = "phase"


class Aside(Value):
    """What the table saw happen between two actions, for the recap."""

    kind: AsideKind
    after: Annotated[int, ACTIONS.range]
    """The number of actions before it."""
    heroes: Annotated[tuple[Name, ...], PARTY.length] = ()
    what: Title = ""
    """A challenge, a feature or a phase."""


SERIALS_KEPT = 10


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
    favours: Favours = ()
    features_used: Annotated[tuple[tuple[Serial, Skill], ...], ACTIONS.length] = ()
    """Each with its hero's id: those that serve once, and are no action."""
    used_elsewhere: Carries = ()
    """Edges and banes that it left to the table, and that a roll outside it has used."""
    called: Annotated[tuple[Serial, ...], ACTIONS.length] = ()
    """The tests whose difficulty the Director called, whatever their challenge."""
    reopening: Reopening | None = None
    asides: Annotated[tuple[Aside, ...], ACTIONS.length] = ()
    section: Title = ""
    """The phase that is being played. Empty for the first."""
    earlier_serials: Annotated[tuple[Serial, ...], Meta(max_length=SERIALS_KEPT)] = ()
    """Of its latest rounds before this one. Any between them were of what an undo took back."""
