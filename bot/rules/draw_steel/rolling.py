"""Spending a hero token, in a montage or outside one."""

from bot.rules.draw_steel.power_roll import PowerRoll
from bot.rules.play import Play
from bot.rules.values import Refusal


class AlreadyRerolled(Refusal):
    hero: str


class NoHeroTokens(Refusal):
    pass


def reroll(play: Play, hero: str, roll: PowerRoll, first_roll: PowerRoll | None) -> PowerRoll:
    """One token rerolls one test, once, and the new dice stand."""
    ledger = play.table.ledger
    if first_roll is not None:
        raise AlreadyRerolled(hero)
    if not ledger.hero_tokens:
        raise NoHeroTokens
    play.update(ledger=ledger.but(hero_tokens=ledger.hero_tokens - 1))
    return roll.but(dice=(play.dice(10), play.dice(10)))
