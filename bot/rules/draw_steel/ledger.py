"""Hero tokens, Malice owed and Victories, which outlast any one montage."""

from typing import Annotated

from bot.rules.caps import LEDGER
from bot.rules.values import Value

Amount = Annotated[int, LEDGER.range]


class Award(Value):
    hero_tokens: Amount = 0
    malice: Amount = 0
    victories: Amount = 0


NOTHING = Award()


class Ledger(Value):
    hero_tokens: Amount = 0
    malice: Amount = 0
    victories: Amount = 0
    stocked: bool = False
    """Whether hero tokens were ever dealt. A table's first montage deals them if not."""
    xp: Amount = 0

    def moved(self, new: Award, old: Award = NOTHING) -> "Ledger":
        """The ledger after the new award less the old one, never below zero."""
        return self.but(
            hero_tokens=LEDGER.clamp(self.hero_tokens + new.hero_tokens - old.hero_tokens),
            malice=LEDGER.clamp(self.malice + new.malice - old.malice),
            victories=LEDGER.clamp(self.victories + new.victories - old.victories),
        )
