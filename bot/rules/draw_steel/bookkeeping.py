"""Paying into the ledger and out of it, and the GM's commands for it."""

from collections.abc import Mapping

from bot.rules.caps import LEDGER
from bot.rules.draw_steel.ledger import NOTHING, Award, Ledger
from bot.rules.play import Command, NothingToChange, Play, may_run
from bot.rules.values import News, Refusal


class LedgerSet(News):
    ledger: Ledger


class HeroTokensDealt(News):
    hero_tokens: int


class MaliceCollected(News):
    malice: int


class MaliceToGiveBack(News):
    malice: int


class MaliceAlreadyCollected(News):
    malice: int


class SpentAhead(News):
    """A correction took back what was no longer there."""

    hero_tokens: int
    victories: int


class MadeUpFor(News):
    """What was earned went to make up for what was spent ahead."""

    hero_tokens: int
    victories: int


class NoHeroTokens(Refusal):
    pass


class HeroTokensNotDealt(NoHeroTokens):
    may_deal: bool


class OnlyItsOwnToken(NoHeroTokens):
    pass


class DealtAlready(Refusal):
    pass


class NoMaliceOwed(Refusal):
    pass


class NobodyPresent(Refusal):
    pass


def pay(play: Play, new: Mapping[int, Award], old: Mapping[int, Award]) -> None:
    """Move the ledger from the old awards to the new, each by the serial of its test.

    The table is told of whatever the ledger cannot follow, having been spent or collected.
    """
    before = ledger = play.table.ledger
    sources = sorted({source for source, _ in new.items() ^ old.items()})
    changes = [(new.get(one, NOTHING), old.get(one, NOTHING), one) for one in sources]
    for change in sorted(changes, key=lambda one: one[1].malice - one[0].malice):
        ledger = ledger.moved(*change)
    play.update(ledger=ledger)
    malice = sum(now.malice - then.malice for now, then, _ in changes)
    if collected := LEDGER.clamp(ledger.malice - before.malice - malice):
        play.tell(MaliceToGiveBack(collected))
    elif collected := min(LEDGER.most, before.malice + malice) - ledger.malice:
        play.tell(MaliceAlreadyCollected(collected))
    tokens = ledger.tokens_ahead - before.tokens_ahead
    victories = ledger.victories_ahead - before.victories_ahead
    if tokens > 0 or victories > 0:
        play.tell(SpentAhead(max(0, tokens), max(0, victories)))
    if tokens < 0 or victories < 0:
        play.tell(MadeUpFor(max(0, -tokens), max(0, -victories)))


def spend_hero_token(play: Play, at_stake: int = 0) -> None:
    """The tokens that are `at_stake` in a reroll cannot pay for it."""
    ledger = play.table.ledger
    if ledger.hero_tokens > at_stake:
        play.update(ledger=ledger.but(hero_tokens=ledger.hero_tokens - 1))
    elif not ledger.stocked:
        raise HeroTokensNotDealt(may_run(play.table, play.actor))
    else:
        raise OnlyItsOwnToken if ledger.hero_tokens else NoHeroTokens


def deal_hero_tokens(play: Play) -> None:
    """A game night starts with one token for each hero."""
    heroes = len(play.table.present)
    if not heroes:
        raise NobodyPresent
    play.update(ledger=play.table.ledger.but(hero_tokens=heroes, tokens_ahead=0, stocked=True))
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
        if self.hero_tokens is not None:
            ledger = ledger.but(tokens_ahead=0, stocked=True)
        if self.victories is not None:
            ledger = ledger.but(victories_ahead=0)
        play.update(ledger=ledger.but(**self.given()))
        play.tell(LedgerSet(play.table.ledger.but(shares=())))


class RefreshHeroTokens(Command):
    for_gm = True

    wary: bool = False

    def apply(self, play: Play) -> None:
        before = play.table.ledger
        deal_hero_tokens(play)
        if self.wary and play.table.ledger == before:
            raise DealtAlready


class CollectMalice(Command):
    for_gm = True

    def apply(self, play: Play) -> None:
        ledger = play.table.ledger
        if not ledger.malice:
            raise NoMaliceOwed
        play.update(ledger=ledger.collected())
        play.tell(MaliceCollected(ledger.malice))
