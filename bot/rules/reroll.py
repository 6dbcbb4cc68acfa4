"""Spending a hero token, in a montage or outside one."""

from bot.rules.power_roll import PowerRoll
from bot.rules.turn import Turn
from bot.rules.values import Refusal


class AlreadyRerolled(Refusal):
    hero: str


class NoHeroTokens(Refusal):
    pass


def reroll(turn: Turn, hero: str, roll: PowerRoll, first_roll: PowerRoll | None) -> PowerRoll:
    """One token rerolls one test, once, and the new dice stand."""
    ledger = turn.table.ledger
    if first_roll is not None:
        raise AlreadyRerolled(hero)
    if not ledger.hero_tokens:
        raise NoHeroTokens
    turn.update(ledger=ledger.but(hero_tokens=ledger.hero_tokens - 1))
    return roll.but(dice=(turn.dice(10), turn.dice(10)))
