"""How a table likes to play."""

from enum import StrEnum
from typing import Annotated

from bot.rules.caps import DURATION
from bot.rules.values import Language, Value


class PoolRule(StrEnum):
    TIME = "time"
    TENSION = "tension"


class Settings(Value):
    language: Language | None = None
    """Unset until there is a GM: each member is then answered in their own."""
    pool_rule: PoolRule = PoolRule.TIME
    typed_dice: bool = True
    pings: bool = False
    remind_after: Annotated[int, DURATION.range] | None = None
    """Minutes."""
