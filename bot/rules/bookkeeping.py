"""The GM's commands for the ledger."""

from bot.rules.caps import LEDGER
from bot.rules.ledger import Ledger
from bot.rules.turn import Command, NothingToChange, Turn
from bot.rules.values import News, Refusal


class LedgerSet(News):
    ledger: Ledger


class HeroTokensDealt(News):
    hero_tokens: int


class MaliceCollected(News):
    malice: int


class NoMaliceOwed(Refusal):
    pass


class NobodyPresent(Refusal):
    pass


def deal_hero_tokens(turn: Turn) -> None:
    """A game night starts with one token for each hero."""
    heroes = len(turn.table.present)
    if not heroes:
        raise NobodyPresent
    turn.update(ledger=turn.table.ledger.but(hero_tokens=heroes, stocked=True))
    turn.tell(HeroTokensDealt(heroes))


class SetLedger(Command):
    for_gm = True

    hero_tokens: int | None = None
    malice: int | None = None
    victories: int | None = None

    def apply(self, turn: Turn) -> None:
        if not self.given():
            raise NothingToChange
        for amount in (self.hero_tokens, self.malice, self.victories):
            LEDGER.number(amount or 0)
        ledger = turn.table.ledger
        stocked = ledger.stocked or self.hero_tokens is not None
        turn.update(ledger=ledger.but(**self.given(), stocked=stocked))
        turn.tell(LedgerSet(turn.table.ledger))


class RefreshHeroTokens(Command):
    for_gm = True

    def apply(self, turn: Turn) -> None:
        deal_hero_tokens(turn)


class CollectMalice(Command):
    for_gm = True

    def apply(self, turn: Turn) -> None:
        ledger = turn.table.ledger
        if not ledger.malice:
            raise NoMaliceOwed
        turn.update(ledger=ledger.but(malice=0))
        turn.tell(MaliceCollected(ledger.malice))
