"""The d20 roll: what goes into it, and what it comes to."""

from typing import Annotated

from msgspec import Meta

from bot.rules.caps import NAME, PARTY, Cap, Modifier, Serial, Skill
from bot.rules.typed.dice import Expression, Rolled, total
from bot.rules.values import Term, Value

DC = Cap("dc", 50, least=1)
TYPED_D20 = Cap("typed-d20", 20, least=1)
BONUSES = Cap("bonuses", 3)
MOST_EXEMPTIONS = 2 * PARTY.most
"""Past that, the oldest lapses."""

RELIABLE_LEAST = 10
PASSIVE_BASE = 10
PASSIVE_ADVANTAGE = 5

Dc = Annotated[int, DC.range]
Source = Annotated[str, Meta(max_length=NAME.most)]
"""Whose bonus it is, or empty for the roller's own."""


class Bonus(Value):
    """A bonus or a penalty that is yet to be rolled."""

    dice: Expression
    source: Source = ""


class RolledBonus(Value):
    rolled: Rolled
    source: Source = ""


class Basis(Value):
    """All that goes into a check but the d20."""

    name: str
    term: Term
    modifier: int | None = None
    advantage: bool = False
    disadvantage: bool = False
    bonuses: tuple[Bonus, ...] = ()
    helpers: int = 0
    reliable: bool = False
    lucky: bool = False
    gap: Term | None = None
    """What the sheet lacks for this modifier: the ability, or saves altogether."""


class D20Roll(Value):
    dice: Annotated[tuple[Annotated[int, TYPED_D20.range], ...], Meta(min_length=1, max_length=2)]
    term: Skill
    modifier: Modifier
    advantage: bool = False
    disadvantage: bool = False
    helpers: Annotated[int, PARTY.range] = 0
    bonuses: Annotated[tuple[RolledBonus, ...], BONUSES.length] = ()
    typed: bool = False
    """The one die is the one that counted of a player's real dice."""
    reliable: bool = False
    """Reliable Talent applies."""
    rerolled_one: bool = False
    """By Halfling Lucky. The dice are those that stand."""
    gap: Skill | None = None

    @property
    def natural(self) -> int:
        return max(self.dice) if self.advantage else min(self.dice)

    @property
    def counted(self) -> int:
        return max(self.natural, RELIABLE_LEAST) if self.reliable else self.natural

    @property
    def total(self) -> int:
        added = sum(total(bonus.rolled) for bonus in self.bonuses)
        return self.counted + self.modifier + help_bonus(self.helpers) + added

    def meets(self, dc: int) -> bool:
        """A natural 1 or 20 is nothing special."""
        return self.total >= dc


def help_bonus(helpers: int) -> int:
    return 0 if helpers == 0 else 2 if helpers == 1 else 5


class Exemption(Value):
    """An exception for one character to try without the proficiency, asked for or granted."""

    serial: Serial
    character: Serial
    granted: bool = False
    term: Skill | None = None
    """The proficiency that it stands in for. None for whichever is needed next."""
