"""The ledger outside tests: spending hero tokens, the Director's awards, and a respite."""

from bot.rules.acting import UNSEATED, Who, who_acts
from bot.rules.caps import LEDGER
from bot.rules.draw_steel.bookkeeping import SetLedger, pay, spend_hero_token
from bot.rules.draw_steel.ledger import Award
from bot.rules.draw_steel.taps import MOST_TAPS, Boon, Tap, TokenUse
from bot.rules.play import Command, Play
from bot.rules.table import Table
from bot.rules.values import News, Refusal


class HeroTokensSpent(News):
    name: str
    use: TokenUse
    hero_tokens: int


class HeroTokenAwarded(News):
    hero_tokens: int


class VictoryAwarded(News):
    victories: int


class RespiteTaken(News):
    victories: int
    xp: int


class XpSet(News):
    xp: int


class SpentAlready(Refusal):
    name: str
    use: TokenUse
    hero: int
    serial: int


class GivenAlready(Refusal):
    boon: Boon
    serial: int


class TooFewHeroTokens(Refusal):
    cost: int
    hero_tokens: int


class NoHeroToSpend(Refusal):
    pass


class NoVictories(Refusal):
    pass


def has_rested_since(table: Table, serial: int) -> bool:
    respites = (tap for tap in table.ledger_taps if tap.deed == Boon.RESPITE)
    return any(serial < tap.serial <= table.counter for tap in respites)


def _is_new(play: Play, deed: str, hero: int, seen: int) -> bool:
    """Note a tap, unless the same was done since its button was made, at the serial `seen`."""
    table = play.table
    same = [tap for tap in table.ledger_taps if (tap.deed, tap.hero) == (deed, hero)]
    if any(seen < tap.serial <= table.counter for tap in same):
        return False
    others = (tap for tap in table.ledger_taps if tap not in same)
    play.update(ledger_taps=(*others, Tap(str(deed), hero, play.next_serial()))[-MOST_TAPS:])
    return True


class SpendHeroTokens(Command):
    use: TokenUse
    seen: int
    character: Who = None

    def apply(self, play: Play) -> None:
        hero = who_acts(play.table, play.actor, self.character, wary=True)
        if hero.id == UNSEATED:
            raise NoHeroToSpend
        if not _is_new(play, self.use, hero.id, self.seen):
            raise SpentAlready(hero.name, self.use, hero.id, play.table.counter)
        ledger, cost = play.table.ledger, self.use.cost
        if 0 < ledger.hero_tokens < cost:
            raise TooFewHeroTokens(cost, ledger.hero_tokens)
        for _ in range(cost):
            spend_hero_token(play)
        play.tell(HeroTokensSpent(hero.name, self.use, play.table.ledger.hero_tokens))


class GiveBoon(Command):
    for_gm = True

    boon: Boon
    seen: int

    def apply(self, play: Play) -> None:
        ledger = play.table.ledger
        if self.boon is Boon.RESPITE and not ledger.victories:
            raise NoVictories
        if not _is_new(play, self.boon, 0, self.seen):
            raise GivenAlready(self.boon, play.table.counter)
        if self.boon is Boon.TOKEN:
            LEDGER.number(ledger.hero_tokens + 1)
            play.tell(HeroTokenAwarded(ledger.moved(Award(hero_tokens=1)).hero_tokens))
            pay(play, {0: Award(hero_tokens=1)}, {})
        elif self.boon is Boon.VICTORY:
            LEDGER.number(ledger.victories + 1)
            play.tell(VictoryAwarded(ledger.moved(Award(victories=1)).victories))
            pay(play, {0: Award(victories=1)}, {})
        else:
            xp = LEDGER.number(ledger.xp + ledger.victories)
            play.update(ledger=ledger.but(victories=0, xp=xp))
            play.tell(RespiteTaken(ledger.victories, xp))


class CorrectLedger(SetLedger):
    xp: int | None = None

    def apply(self, play: Play) -> None:
        others = SetLedger(self.hero_tokens, self.malice, self.victories)
        if others.given() or self.xp is None:
            others.apply(play)
        if self.xp is not None:
            play.update(ledger=play.table.ledger.but(xp=LEDGER.number(self.xp)))
            play.tell(XpSet(self.xp))
