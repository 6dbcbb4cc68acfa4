"""Rolls with their working shown."""

from bot.rules.dice import DiceTerm, Expression, Rolled, RolledTerm, total
from bot.rules.free_roll import DiceRolled
from bot.rules.power_roll import EDGE_BONUS, SKILL_BONUS, PowerRoll
from bot.views.markup import Markup, figure, join, mention, signed, struck
from bot.views.narration import narrate
from bot.views.wording import Say


def power_roll_working(roll: PowerRoll, say: Say) -> Markup:
    """`🎲 4 + 5, Reason +2, Tailoring +2 = 13`."""
    dice = say("typed-dice", dice=roll.dice[0]) if roll.typed else join(" + ", map(str, roll.dice))
    parts = [
        Markup(f"🎲 {dice}"),
        join(" ", [say.term(roll.characteristic.term), signed(roll.modifier)]),
        roll.skill and join(" ", [say.term(roll.skill), signed(SKILL_BONUS)]),
        _edges(roll, say),
    ]
    return Markup(f"{join(', ', parts)} = {figure(roll.total)}")


def _edges(roll: PowerRoll, say: Say) -> Markup | None:
    if not (roll.edges or roll.banes):
        return None
    net = roll.net_edges
    effect = signed(EDGE_BONUS * net) if abs(net) == 1 else say("edges-effect", net=net + 2)
    return join(" ", [edges_and_banes(roll.edges, roll.banes, say), effect])


def edges_and_banes(edges: int, banes: int, say: Say) -> Markup:
    counts = (("edge-count", edges), ("bane-count", banes))
    return join(f" {say('and')} ", (say(key, count=count) for key, count in counts if count))


def dice_text(expression: Expression, say: Say) -> Markup:
    """`+1d4 −1`, each term with its sign."""
    return join(" ", (Markup(_sign(term) + _term_text(term, say)) for term in expression))


def rolled_text(rolled: Rolled, say: Say) -> Markup:
    """`+1d4 (3) −1`, each term with its sign and its faces."""
    return join(" ", (Markup(_sign(one.term) + _rolled_term(one, say)) for one in rolled))


def _sign(term: DiceTerm) -> str:
    return "−" if term.negative else "+"


def _term_text(term: DiceTerm, say: Say) -> str:
    if term.sides is None:
        return str(term.count)
    keep = f"k{'h' if term.keep > 0 else 'l'}{abs(term.keep)}" if term.keep else ""
    return f"{term.count}{say.plain('die-letter')}{term.sides}{keep}"


def _rolled_term(rolled: RolledTerm, say: Say) -> str:
    kept = rolled.kept
    faces = (str(face) if at in kept else struck(str(face)) for at, face in enumerate(rolled.faces))
    text = _term_text(rolled.term, say)
    return f"{text} ({join(', ', faces)})" if rolled.faces else text


@narrate.register
def _(news: DiceRolled, say: Say) -> Markup:
    working = rolled_text(news.rolled, say).removeprefix("+")
    return Markup(f"{mention(news.member)} 🎲 {working} = {figure(total(news.rolled))}")
