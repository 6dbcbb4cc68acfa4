"""The GM's commands for the ledger."""

from bot.rules.caps import LEDGER
from bot.rules.draw_steel.ledger import Ledger
from bot.rules.play import Command, NothingToChange, Play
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


def deal_hero_tokens(play: Play) -> None:
    """A game night starts with one token for each hero."""
    heroes = len(play.table.present)
    if not heroes:
        raise NobodyPresent
    play.update(ledger=play.table.ledger.but(hero_tokens=heroes, stocked=True))
    play.tell(HeroTokensDealt(heroes))


class SetLedger(Command):
    for_gm = True

    hero_tokens: int | None = None
    malice: int | None = None
    victories: int | None = None

    def apply(self, play: Play) -> None:
        if not self.given():
            raise NothingToChange
        for amount in (self.hero_tokens, self.malice, self.victories):
            LEDGER.number(amount or 0)
        ledger = play.table.ledger
        stocked = ledger.stocked or self.hero_tokens is not None
        play.update(ledger=ledger.but(**self.given(), stocked=stocked))
        play.tell(LedgerSet(play.table.ledger))


class RefreshHeroTokens(Command):
    for_gm = True

    def apply(self, play: Play) -> None:
        deal_hero_tokens(play)


class CollectMalice(Command):
    for_gm = True

    def apply(self, play: Play) -> None:
        ledger = play.table.ledger
        if not ledger.malice:
            raise NoMaliceOwed
        play.update(ledger=ledger.but(malice=0))
        play.tell(MaliceCollected(ledger.malice))
