"""A test's consequence or reward, what the Director swaps it for, and what that leaves behind."""

from collections.abc import Sequence, Set
from enum import StrEnum
from typing import Annotated, Protocol, Self, TypeVar

from msgspec import Meta

from bot.rules.caps import EDGES, Name, Serial
from bot.rules.draw_steel.ledger import NOTHING, Award
from bot.rules.draw_steel.power_roll import Result
from bot.rules.sheets import Character
from bot.rules.typed.names import NOBODY
from bot.rules.values import Refusal, Value

STANDARD_MALICE = 2
STANDARD_HERO_TOKENS = 1
COLLECTIVE_HERO_TOKENS = 2

MOST_CARRIES = 100
"""Only those left for heroes who never roll again can pile up, and the oldest then lapse."""


class Due(StrEnum):
    CONSEQUENCE = "consequence"
    REWARD = "reward"


class SideEffect(StrEnum):
    """What a consequence or a reward turns out to be."""

    STANDARD = "standard"
    BANE = "bane"
    EDGE = "edge"
    STORY = "story"


class EffectDoesNotFit(Refusal):
    pass


class Hero(Value):
    """A hero as a roll names them. It outlasts their seat."""

    id: Serial
    name: Name

    def without(self, names: Set[str]) -> Self:
        return self.but(name=NOBODY) if self.name in names else self


class Carry(Value):
    """An edge or a bane that one roll leaves for a later one."""

    source: Serial
    giver: Name
    to: Hero | None
    """None for whoever rolls next."""
    edges: Annotated[int, EDGES.range] = 0
    banes: Annotated[int, EDGES.range] = 0
    assist: bool = False

    @property
    def key(self) -> tuple[int, int | None]:
        """An assist is spent once however it is corrected. A bane turned into an edge is new."""
        return self.source, self.to.id if self.to else None

    def is_for(self, hero: Character) -> bool:
        """A hero with no seat has only a name to go by."""
        return self.to is None or (
            self.to.id == hero.id and (hero.id > 0 or self.to.name == hero.name)
        )

    def without(self, names: Set[str]) -> Self:
        giver = NOBODY if self.giver in names else self.giver
        return self.but(giver=giver, to=self.to and self.to.without(names))


Carries = Annotated[tuple[Carry, ...], Meta(max_length=4 * MOST_CARRIES)]
"""With room for every assist of a montage besides."""


def due_of(result: Result | None) -> Due | None:
    if result is None:
        return None
    return Due.REWARD if result.has_reward else Due.CONSEQUENCE if result.has_consequence else None


def collective_due(results: Sequence[Result]) -> Due | None:
    heroes = len(results)
    if 2 * sum(result.succeeded for result in results) >= heroes:
        return Due.REWARD if 2 * sum(result.has_reward for result in results) >= heroes else None
    return Due.CONSEQUENCE if 2 * sum(one.has_consequence for one in results) > heroes else None


class Upshot(Value):
    """The consequence or reward of one hero's test, or the collective one of a group's."""

    source: int
    due: Due
    effect: SideEffect
    heroes: tuple[Hero, ...]
    collective: bool = False
    own: str = ""
    """A challenge's own consequence, which is then the standard one in place of Malice."""

    @property
    def fitting(self) -> tuple[SideEffect, ...]:
        carried = SideEffect.EDGE if self.due is Due.REWARD else SideEffect.BANE
        return SideEffect.STANDARD, carried, SideEffect.STORY

    @property
    def standard(self) -> Award:
        if self.own:
            return NOTHING
        if self.due is Due.CONSEQUENCE:
            return Award(malice=STANDARD_MALICE * len(self.heroes))
        return Award(COLLECTIVE_HERO_TOKENS if self.collective else STANDARD_HERO_TOKENS)

    @property
    def award(self) -> Award:
        return self.standard if self.effect is SideEffect.STANDARD else NOTHING

    @property
    def carries(self) -> tuple[Carry, ...]:
        if self.effect is SideEffect.BANE:
            return tuple(Carry(self.source, hero.name, hero, banes=1) for hero in self.heroes)
        if self.effect is SideEffect.EDGE:
            return (Carry(self.source, self.heroes[0].name, None, edges=1),)
        return ()


class Swappable(Protocol):
    @property
    def upshot(self) -> Upshot | None: ...
    @property
    def note(self) -> str: ...
    def but(self, **changes: object) -> Self: ...


S = TypeVar("S", bound=Swappable)


def swapped(old: S, new: S, effect: SideEffect | None = None) -> S:
    """`new` with that effect. An earlier swap lasts while the same kind of thing is due."""
    before, now = old.upshot, new.upshot
    if (before and before.due) != (now and now.due):
        new = new.but(effect=SideEffect.STANDARD, note="" if new.note == old.note else new.note)
    if effect is None:
        return new
    if effect not in (now.fitting if now else (SideEffect.STANDARD,)):
        raise EffectDoesNotFit
    return new.but(effect=effect)
