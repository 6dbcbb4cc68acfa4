"""A d20 roll with its working shown."""

from bot.rules.checks.d20_roll import D20Roll, RolledBonus, help_bonus
from bot.views.dice import rolled_text
from bot.views.markup import Markup, bold, dotted, figure, join, signed, struck
from bot.views.wording import Say


def d20_working(roll: D20Roll, say: Say) -> Markup:
    """`🎲 ~~4~~ 12 with advantage, Stealth +5, help +2 · Total 19`."""
    parts = [
        join(" ", ["🎲", _dice(roll, say), d20_edge(roll.advantage, roll.disadvantage, say)]),
        join(" ", [say.term(roll.term), signed(roll.modifier)]),
        say("d20-help", bonus=signed(help_bonus(roll.helpers))) if roll.helpers else None,
        *(_bonus(bonus, say) for bonus in roll.bonuses),
    ]
    return dotted(join(", ", parts), say("d20-total", total=figure(roll.total)))


def d20_verdict(succeeded: bool, say: Say) -> Markup:
    return bold(say("d20-success" if succeeded else "d20-failure"))


def d20_edge(advantage: bool, disadvantage: bool, say: Say) -> Markup | None:
    if advantage:
        return say("d20-cancelled" if disadvantage else "d20-advantage")
    return say("d20-disadvantage") if disadvantage else None


def _dice(roll: D20Roll, say: Say) -> Markup:
    if roll.typed:
        return say("typed-dice", dice=roll.natural)
    kept = roll.dice.index(roll.natural)
    faces = enumerate(map(str, roll.dice))
    return join(" ", (face if at == kept else struck(face) for at, face in faces))


def _bonus(bonus: RolledBonus, say: Say) -> Markup:
    rolled = rolled_text(bonus.rolled, say)
    if bonus.source:
        return say("d20-bonus-of", name=bonus.source, bonus=rolled)
    return rolled
