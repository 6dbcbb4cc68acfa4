"""A task's check as a GM jots it down, with a number and no "DC" before it: `Athletics 15`."""

import re
from collections.abc import Sequence

from bot.rules.fifth.d20 import DC
from bot.rules.fifth.terms import Asked, UnknownCheck, read_check
from bot.rules.sheets import Character
from bot.rules.typed.reading import plain_signs
from bot.rules.typed.vocabulary import Words

_SURELY_A_DC = 5
"""At least: a lower number is as likely a modifier."""
_BARE = re.compile(r"(?<![\w+-])(?<![+-] )[0-9]{1,3}(?!\w)")
_SAYS_DC = re.compile(rf"\b{Words('rolls').pattern('dc')}\b", re.IGNORECASE)
_FLAT = re.compile(r"[+-] ?([0-9]{1,3})")


def read_jotted(typed: str, cast: Sequence[Character]) -> Asked:
    """A lone number with no sign is the DC. A low one is read as a bonus, and so is in doubt."""
    try:
        return read_check(typed, cast)
    except UnknownCheck:
        text = plain_signs(typed)
        numbers = _BARE.findall(text)
        if len(numbers) != 1 or _SAYS_DC.search(text):
            raise
    prefix = "DC " if int(numbers[0]) >= _SURELY_A_DC else "+"
    return read_check(_BARE.sub(rf"{prefix}\g<0>", text), cast)


def doubtful_dc(asked: Asked) -> int | None:
    """With no DC, a flat bonus may have been meant for one, as in `Athletics - 15`."""
    flat = _FLAT.fullmatch(asked.bonus)
    number = int(flat[1]) if flat and asked.dc is None else None
    return number if number and DC.clamp(number) == number else None
