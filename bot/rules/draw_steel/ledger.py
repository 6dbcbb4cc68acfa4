"""Hero tokens, Malice owed and Victories, which outlast any one montage."""

from typing import Annotated

from msgspec import Meta

from bot.rules.caps import LEDGER, Serial
from bot.rules.values import Value

Amount = Annotated[int, LEDGER.range]

_MOST_SHARES = 100


class Award(Value):
    hero_tokens: Amount = 0
    malice: Amount = 0
    victories: Amount = 0


NOTHING = Award()


class Share(Value, array_like=True):
    """The Malice of one test, and how much of it the Director has ever collected."""

    source: Serial
    malice: Amount
    collected: Amount = 0

    @property
    def owed(self) -> int:
        return max(0, self.malice - self.collected)


class Ledger(Value):
    hero_tokens: Amount = 0
    malice: Amount = 0
    victories: Amount = 0
    stocked: bool = False
    """Whether hero tokens were ever dealt. A table's first montage deals them if not."""
    xp: Amount = 0
    tokens_ahead: Amount = 0
    """Spent before a correction took them back. The next ones to be earned make up for them."""
    victories_ahead: Amount = 0
    shares: Annotated[tuple[Share, ...], Meta(max_length=_MOST_SHARES)] = ()
    """Of the latest tests with Malice."""

    def moved(self, new: Award, old: Award = NOTHING, source: int = 0) -> "Ledger":
        """The ledger after one test's new award less its old one, with nothing paid twice."""
        tokens = _moved(self.hero_tokens, self.tokens_ahead, new.hero_tokens - old.hero_tokens)
        victories = _moved(self.victories, self.victories_ahead, new.victories - old.victories)
        ledger = self if new.malice == old.malice else self._owing(source, new.malice, old.malice)
        return ledger.but(
            hero_tokens=tokens[0],
            tokens_ahead=tokens[1],
            victories=victories[0],
            victories_ahead=victories[1],
        )

    def collected(self) -> "Ledger":
        shares = (one.but(collected=one.collected + one.owed) for one in self.shares)
        return self.but(malice=0, shares=tuple(shares))

    def _owing(self, source: int, new: int, old: int) -> "Ledger":
        known = (one for one in self.shares if (one.source, one.malice) == (source, old))
        was = next(known, Share(source, old))
        now = was.but(malice=new)
        malice = self.malice + now.owed - was.owed
        if malice < 0:  # The GM has taken it out of the ledger by hand.
            now = now.but(collected=max(now.malice, now.collected) - malice)
        shares = [one for one in self.shares if one.source != source]
        shares += [now] if now.malice or now.collected else []
        return self.but(malice=LEDGER.clamp(malice), shares=tuple(shares[-_MOST_SHARES:]))


def _moved(amount: int, ahead: int, change: int) -> tuple[int, int]:
    """What is not there to take is remembered, and comes off the next gain."""
    made_up = min(ahead, change) if change > 0 else min(0, amount + change)
    return LEDGER.clamp(amount + change - made_up), LEDGER.clamp(ahead - made_up)
