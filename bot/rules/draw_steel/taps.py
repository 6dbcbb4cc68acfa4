"""What was last done to the ledger by a button, so that two taps on one count once."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from bot.rules.caps import Serial
from bot.rules.values import Value

MOST_TAPS = 100


class TokenUse(StrEnum):
    SURGES = "surges"
    SAVE = "save"
    HEAL = "heal"

    @property
    def cost(self) -> int:
        return 2 if self is TokenUse.HEAL else 1


class Boon(StrEnum):
    """What the Director gives the party."""

    TOKEN = "token"
    VICTORY = "victory"
    RESPITE = "respite"


class Tap(Value):
    deed: Annotated[str, Meta(max_length=20)]
    """A `TokenUse` or a `Boon`."""
    hero: Serial
    """Zero for a boon."""
    serial: Serial


Taps = Annotated[tuple[Tap, ...], Meta(max_length=MOST_TAPS)]
"""The latest of each deed, for each hero."""
