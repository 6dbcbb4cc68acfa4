"""A test that a player makes unasked. It has no difficulty, and so no consequence or reward."""

from typing import Annotated

from msgspec import Meta

from bot.rules.caps import PARTY, Serial
from bot.rules.draw_steel.power_roll import PowerRoll
from bot.rules.draw_steel.upshot import Hero
from bot.rules.values import Member, Value

MOST_OWN_TESTS = PARTY.most


class OwnTest(Value):
    serial: Serial
    hero: Hero
    owner: Member
    roll: PowerRoll
    bare: bool = False
    """Typed as `2d10+2`: the roll's bonus is all that is added, and no characteristic is meant."""


OwnTests = Annotated[tuple[OwnTest, ...], Meta(max_length=MOST_OWN_TESTS)]
"""Those that can still be rerolled: each hero's latest."""
