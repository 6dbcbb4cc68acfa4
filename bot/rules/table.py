"""One table's whole game, secrets included."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated

import msgspec
from msgspec import Meta

from bot.rules.caps import DURATION, GMS, PARTY, Fingerprint, Serial
from bot.rules.checks.state import Checks
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.draw_steel.own_test import OwnTests
from bot.rules.draw_steel.taps import Taps
from bot.rules.draw_steel.upshot import Carries
from bot.rules.exploration.state import Exploration, ExplorationPrep
from bot.rules.montage.plan import PLANS, Plan
from bot.rules.montage.state import Montage
from bot.rules.sheets import Character
from bot.rules.taps import Counts
from bot.rules.values import Language, Member, Value

MOST_SOURCES = 5


class PoolRule(StrEnum):
    TIME = "time"
    TENSION = "tension"


class TableGame(StrEnum):
    """What the screen, `/play` and `/help` offer. Every command works whatever it is."""

    DRAW_STEEL = "draw_steel"
    FIFTH = "fifth"
    BOTH = "both"

    @property
    def draw_steel(self) -> bool:
        return self is not TableGame.FIFTH

    @property
    def fifth(self) -> bool:
        return self is not TableGame.DRAW_STEEL


class Threads(StrEnum):
    """Whether a new public thread is a table of its own, or plays that of its channel."""

    SEPARATE = "separate"
    SHARED = "shared"


class Settings(Value):
    language: Language | None = None
    """Unset until there is a GM: each member is then answered in their own."""
    pool_rule: PoolRule = PoolRule.TIME
    typed_dice: bool = True
    pings: bool = False
    remind_after: Annotated[int, DURATION.range] | None = None
    """Minutes."""
    game: TableGame = TableGame.BOTH
    threads: Threads = Threads.SEPARATE


class Source(Value):
    """What one file brought, so that its next version can take the place of that alone."""

    marks: Annotated[tuple[Fingerprint, ...], Meta(max_length=5000)]
    left_out: Annotated[tuple[Fingerprint, ...], Meta(max_length=5000)] = ()
    """The keys of its headings that the GM said are no places."""


class Prep(Value, dict=True, gc=True):
    """What the GM prepared. It is bulky and seldom changes, so it is stored apart."""

    plans: Annotated[tuple[Plan, ...], PLANS.length] = ()
    exploration: ExplorationPrep = ExplorationPrep()
    sources: Annotated[tuple[Source, ...], Meta(max_length=MOST_SOURCES)] = ()

    @cached_property
    def size(self) -> int:
        """Kept, since every action asks."""
        return len(msgspec.json.encode(self))


class Table(Value):
    gms: Annotated[tuple[Member, ...], GMS.length] = ()
    had_gm: bool = False
    settings: Settings = Settings()
    party: Annotated[tuple[Character, ...], PARTY.length] = ()
    ledger: Ledger = Ledger()
    montage: Montage | None = None
    exploration: Exploration = Exploration()
    checks: Checks = Checks()
    carries: Carries = ()
    """Edges and banes from swapped effects, for the next Draw Steel roll of any game."""
    prep: Prep = Prep()
    counter: Serial = 0
    """The source of serials. Secrets never move it and undo never rewinds it."""
    own_tests: OwnTests = ()
    ledger_taps: Taps = ()
    counted: Counts = ()

    @property
    def present(self) -> tuple[Character, ...]:
        return tuple(character for character in self.party if not character.away)

    def character(self, character_id: int) -> Character | None:
        return next((one for one in self.party if one.id == character_id), None)
