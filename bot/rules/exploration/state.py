"""What a table keeps of its exploration, and how much.

What is hidden is counted apart, so that no refusal betrays it.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import DURATION, NAME, PARTY, Cap, Fingerprint, Name, Serial, Skill, Title
from bot.rules.fifth.d20 import D20Roll, Dc
from bot.rules.values import Member, Value

TOKENS = Cap("pool-tokens", 6)
HOURS = Cap("hours", 99_999)
EVENT_HOUR = Cap("event-hour", HOURS.most, least=1)
REPEAT = Cap("event-repeat", 999)
MINUTE_OF_DAY = Cap("minute-of-day", 24 * 60 - 1)
ACTIVITY = Cap("activity", 24 * 60, least=1)
NOISY_ROLLS = Cap("noisy-rolls", 2)

EFFECTS = Cap("effects", 50)
EVENTS = Cap("events", 25)
EVENT_TEXT = Cap("event-text", 300, least=1)
TASK_TEXT = Cap("task-text", 200, least=1)
EXTENDED_TASKS = Cap("extended-tasks", 10)
TASK_ACTIONS = Cap("task-actions", 99, least=1)

PLACES = Cap("places", 300)
PLACE_DEPTH = Cap("place-depth", 4)
PLACE_TEXT = Cap("place-text", 100_000)
ALL_PLACE_TEXT = Cap("all-place-text", 1_500_000)
PREPARED_EVENTS = Cap("prepared-events", 100)
REMEMBERED_PASSAGES = 30
ALL_COMPLICATIONS = Cap("all-complications", 500)
DRAWN = Cap("drawn", 30)
"""More than the longest activity brings, with 25 clears and two rolls for noise."""


COMPLICATION = Cap("complication", 1000, least=1)
COMPLICATIONS = Cap("complications", 100)
WEIGHT = Cap("weight", 1_000_000, least=1)


class Complication(Value):
    text: Annotated[str, COMPLICATION.length]
    weight: Annotated[int, WEIGHT.range] = 1
    """Its share of the list's odds: `1-2 Bats` weighs 2."""


FULL = TOKENS.most
TOKEN_MINUTES = 10
HOUR = 60
DAY = 24 * HOUR

OptionalName = Annotated[str, Meta(max_length=NAME.most)]
PostPath = Annotated[str, Meta(pattern=r"^[0-9]{1,20}/[0-9]{1,20}/[0-9]{1,20}\Z")]
"""The ids of a server, a channel and a message."""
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
    bearer: Serial | None = None
    """The character, if it is on one."""
    added_by: Member | None = None


class Event(Value):
    hour: Annotated[int, EVENT_HOUR.range]
    text: Annotated[str, EVENT_TEXT.length]
    repeat: Annotated[int, REPEAT.range] = 0
    """Hours until it happens again, or zero."""


class PreparedEvent(Value):
    """From the GM's notes, so it comes to the GM alone, who may then tell it."""

    event: Event
    deadline: bool = False
    """It is meant for the board, once the GM announces it."""

    def last_between(self, after: int, until: int) -> int | None:
        first, repeat = self.event.hour, self.event.repeat
        hour = until - (until - first) % repeat if repeat and until >= first else first
        return hour if after < hour <= until else None


class Task(Value):
    what: Annotated[str, TASK_TEXT.length]
    noisy: bool = False
    hurried: bool = False
    effect: Effect | None = None
    extended: Serial | None = None
    """The extended task that this is one action of."""
    post: PostPath | None = None
    """The player's own message that it was taken from."""


class CalledCheck(Value):
    """What the GM asked for, to resolve one character's task of this turn."""

    serial: Serial
    skill: Skill
    tool: Skill | None = None
    dc: Dc | None = None
    bonus: Title = ""
    advantage: bool = False
    disadvantage: bool = False
    blind: bool = False
    roll: D20Roll | None = None

    @property
    def succeeded(self) -> bool | None:
        return None if self.roll is None or self.dc is None else self.roll.meets(self.dc)


class Declaration(Value):
    character: Serial
    task: Task | None = None
    """None while the character waits."""
    check: CalledCheck | None = None


class Effort(Value):
    """Who does the coming action of an extended task. Whoever else works on it helps."""

    character: Serial
    roll: D20Roll | None = None


class TaskCheck(Value):
    skill: Skill
    dc: Dc


class ExtendedTask(Value):
    id: Serial
    name: Name
    actions: Annotated[int, TASK_ACTIONS.range]
    check: TaskCheck | None = None
    tool: Skill | None = None
    noisy: bool = False
    progress: Annotated[int, Meta(ge=0, lt=TASK_ACTIONS.most)] = 0
    attempt: Effort | None = None
    excused: Annotated[tuple[Serial, ...], PARTY.length] = ()
    """Characters who work by the GM's exception, which lasts until the task is done."""
    earlier: Annotated[tuple[Effort, ...], PARTY.length] = ()
    """The efforts at the coming action of those who left it to somebody else."""


class Interruption(Value):
    """What is left of a long activity that stopped early."""

    minutes: Annotated[int, ACTIVITY.range]
    noisy_rolls: Annotated[int, NOISY_ROLLS.range] | None = None
    """Made when the activity ends. None if the GM gave no number and it has been quiet so far."""


class Due(Value):
    """When an event happens, as seen from some moment."""

    minutes: int
    clock: int | None


Effects = Annotated[tuple[Effect, ...], EFFECTS.length]
Events = Annotated[tuple[Event, ...], EVENTS.length]


class Exploration(Value):
    tokens: Annotated[int, TOKENS.range] = 0
    die: Die = Die.D6
    hours: Annotated[int, HOURS.range] = 0
    clock: Annotated[int, MINUTE_OF_DAY.range] | None = None
    """The time of day, not counting the tokens in the pool."""
    place: OptionalName = ""
    place_die: Die | None = None
    pool_serial: Serial = 0
    """Moves whenever time passes or the pool is rolled, and never for a declaration."""
    effects: Effects = ()
    deadlines: Events = ()
    declarations: Annotated[tuple[Declaration, ...], PARTY.length] = ()
    declaring: Serial | None = None
    """Names the present round of declarations. None at a table that is not declaring tasks."""
    noise: bool = False
    """A noisy instant action waits for the GM's roll."""
    extended: Annotated[tuple[ExtendedTask, ...], EXTENDED_TASKS.length] = ()
    hidden_effects: Effects = ()
    hidden_events: Events = ()
    drawn: Annotated[tuple[Annotated[str, COMPLICATION.length], ...], DRAWN.length] = ()
    """Complications that the GM has drawn and not revealed, the first one first."""
    interrupted: Interruption | None = None
    place_hidden: bool = False
    """The players have not been told its name."""
    come_due: Events = ()
    """Prepared events whose hour has come, and that the GM has not told or let pass."""
    read_aloud: Annotated[tuple[Fingerprint, ...], Meta(max_length=REMEMBERED_PASSAGES)] = ()
    """The marks of the latest texts that were given to players."""

    @property
    def die_in_use(self) -> Die:
        return self.place_die or self.die

    @property
    def time_of_day(self) -> int | None:
        return None if self.clock is None else (self.clock + TOKEN_MINUTES * self.tokens) % DAY

    def due(self, event: Event) -> Due:
        ahead = HOUR * (event.hour - self.hours)
        clock = None if self.clock is None else (self.clock + ahead) % DAY
        return Due(max(0, ahead - TOKEN_MINUTES * self.tokens), clock)


class Place(Value):
    name: Name
    die: Die | None = None
    roll_on_entry: bool = False
    complications: Complications = ()
    known: bool = True
    """The players are told its name when they enter."""
    path: Annotated[tuple[Name, ...], PLACE_DEPTH.length] = ()
    """The headings that it is under, the outermost first."""
    writeup: Annotated[str, Meta(max_length=32)] = ""
    """The digest of its text, which is stored apart."""
    length: Annotated[int, PLACE_TEXT.range] = 0
    """Of that text."""


class ExplorationPrep(Value):
    complications: Complications = ()
    places: Annotated[tuple[Place, ...], PLACES.length] = ()
    events: Annotated[tuple[PreparedEvent, ...], PREPARED_EVENTS.length] = ()
