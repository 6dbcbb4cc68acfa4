"""What a table keeps of its exploration."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import DURATION, NAME, PARTY, Name, Skill, Token
from bot.rules.checks.d20_roll import D20Roll, Dc
from bot.rules.exploration import caps
from bot.rules.exploration.complication import COMPLICATION, COMPLICATIONS, Complication
from bot.rules.values import Member, Value

FULL = caps.TOKENS.most
TOKEN_MINUTES = 10
HOUR = 60

OptionalName = Annotated[str, Meta(max_length=NAME.most)]
Complications = Annotated[tuple[Complication, ...], COMPLICATIONS.length]


class Die(StrEnum):
    D4 = "d4"
    D6 = "d6"
    D8 = "d8"

    @property
    def sides(self) -> int:
        return int(self[1:])


class Effect(Value):
    name: Skill
    minutes: Annotated[int, DURATION.range]
    on: OptionalName = ""
    """A character's name, or anything else that can bear it."""
    bearer: Token | None = None
    """The character, if it is on one."""
    added_by: Member | None = None


class Event(Value):
    hour: Annotated[int, caps.EVENT_HOUR.range]
    text: Annotated[str, caps.EVENT_TEXT.length]
    repeat: Annotated[int, caps.REPEAT.range] = 0
    """Hours until it happens again, or zero."""


class Task(Value):
    what: Annotated[str, caps.TASK_TEXT.length]
    noisy: bool = False
    hurried: bool = False
    effect: Effect | None = None
    extended: Token | None = None
    """The extended task that this is one action of."""


class Declaration(Value):
    character: Token
    task: Task | None = None
    """None while the character waits."""


class Attempt(Value):
    """Who does the coming action of an extended task. Whoever else works on it helps."""

    character: Token
    roll: D20Roll | None = None


class TaskCheck(Value):
    skill: Skill
    dc: Dc


class ExtendedTask(Value):
    id: Token
    name: Name
    actions: Annotated[int, caps.TASK_ACTIONS.range]
    check: TaskCheck | None = None
    tool: Skill | None = None
    noisy: bool = False
    progress: Annotated[int, Meta(ge=0, lt=caps.TASK_ACTIONS.most)] = 0
    attempt: Attempt | None = None


Effects = Annotated[tuple[Effect, ...], caps.EFFECTS.length]
Events = Annotated[tuple[Event, ...], caps.EVENTS.length]


class Exploration(Value):
    tokens: Annotated[int, caps.TOKENS.range] = 0
    die: Die = Die.D6
    hours: Annotated[int, caps.HOURS.range] = 0
    clock: Annotated[int, caps.MINUTE_OF_DAY.range] | None = None
    place: OptionalName = ""
    place_die: Die | None = None
    button_token: Token = 0
    """Moves whenever time passes or the pool is rolled, and never for a declaration."""
    effects: Effects = ()
    deadlines: Events = ()
    declarations: Annotated[tuple[Declaration, ...], PARTY.length] = ()
    declaring: Token | None = None
    """Names the present round of declarations. None at a table that is not declaring tasks."""
    noise: bool = False
    """A noisy instant action waits for the GM's roll."""
    extended: Annotated[tuple[ExtendedTask, ...], caps.EXTENDED_TASKS.length] = ()
    hidden_effects: Effects = ()
    hidden_events: Events = ()
    drawn: Annotated[tuple[Annotated[str, COMPLICATION.length], ...], caps.DRAWN.length] = ()
    """Complications that the GM has drawn and not revealed, the first one first."""

    @property
    def die_in_use(self) -> Die:
        return self.place_die or self.die


class Place(Value):
    name: Name
    die: Die | None = None
    roll_on_entry: bool = False
    complications: Complications = ()


class ExplorationPrep(Value):
    complications: Complications = ()
    places: Annotated[tuple[Place, ...], caps.PLACES.length] = ()
