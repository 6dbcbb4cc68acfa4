"""One line of a GM's list of complications."""

from typing import Annotated

from bot.rules.caps import Cap
from bot.rules.values import Value

COMPLICATION = Cap("complication", 1000, least=1)
COMPLICATIONS = Cap("complications", 100)
WEIGHT = Cap("weight", 1_000_000, least=1)


class Complication(Value):
    text: Annotated[str, COMPLICATION.length]
    weight: Annotated[int, WEIGHT.range] = 1
    """Its share of the list's odds: `1-2 Bats` weighs 2."""
