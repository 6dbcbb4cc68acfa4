"""What `/roll` shows: thrown dice, a hero's own test, and a secret roll."""

from bot.rules.draw_steel.own_rolling import OwnTestRerolled, OwnTestRolled
from bot.rules.draw_steel.own_test import OwnTest
from bot.rules.draw_steel.power_roll import EDGE_BONUS, Difficulty, PowerRoll
from bot.rules.free_roll import DiceThrown, RolledSecretly
from bot.rules.typed.formula import Handful
from bot.rules.typed.throwing import Die, Fall, Throw
from bot.views.dice import carried_text, d20_edge, edges_and_banes, power_roll_working
from bot.views.layout import Button, Control
from bot.views.markup import Markup, bold, dotted, figure, join, mention, signed, small, struck
from bot.views.narration import buttons_of, narrate
from bot.views.wording import Say

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "/", "//": "//"}


class RerollOwn(Control, tag="roll.again"):
    serial: int


@narrate.register
def _(news: DiceThrown, say: Say) -> Markup:
    edge = d20_edge(news.advantage, news.disadvantage, say)
    words = say("in-quotes", text=news.words) if news.words else None
    first, *others = news.throws
    totals = join(", ", (bold(figure(one.total)) for one in news.throws))
    head = dotted(Markup(f"{mention(news.member)} 🎲 {totals}"), words)
    lines = [
        dotted(_working(first, say), edge),
        *(_working(one, say, labels=False) for one in others),
    ]
    return join("\n", [head, *map(small, lines)])


def _working(throw: Throw, say: Say, *, labels: bool = True) -> Markup:
    """`(1d8 (5) +2) ×2 [fire] = 14`."""
    text, close = "", True
    for piece in throw.pieces:
        if isinstance(piece, Fall):
            shown = f"{_handful(piece.handful, say)} ({join(', ', map(_die, piece.dice))})"
        elif isinstance(piece, int) or piece in (*_SIGNS, "(", ")"):
            shown = _SIGNS.get(str(piece), str(piece))
        elif labels:
            shown = join("", [piece])
        else:
            continue
        text += shown if close or piece == ")" else f" {shown}"
        close = piece in (*_SIGNS, "(")
    return Markup(f"{text.removeprefix('+')} = {figure(throw.total)}")


def _handful(handful: Handful, say: Say) -> Markup:
    operations = (
        f"{'d' if one.name == 'p' and pick.by_rank else one.name}{pick.kind}{pick.number}"
        for one in handful.operations
        for pick in one.picks
    )
    return join("", [f"{handful.count}{say.plain('die-letter')}{handful.sides}", *operations])


def _die(die: Die) -> Markup:
    """`~~1~~ 5` was rerolled, `6!` exploded, and `1→2` was raised to a minimum."""
    overruled = "" if die.counts_as is None else f"→{die.counts_as}"
    face = f"{die.face}{overruled}{'!' if die.exploded else ''}"
    earlier = struck(" ".join(map(str, die.earlier))) if die.earlier else None
    return join(" ", [earlier, face if die.kept else struck(face)])


def _test_lines(test: OwnTest, note: Markup, say: Say) -> Markup:
    roll = test.roll
    natural = say("deed-critical", dice=sum(roll.dice)) if roll.critical else None
    outcomes = (
        say("own-test-outcome", difficulty=say.label(one), result=say.name(roll.result(one)))
        for one in Difficulty
    )
    working = _bare_working(roll, say) if test.bare else power_roll_working(roll, say)
    head = dotted(bold(test.hero.name), bold(say("own-test-tier", tier=roll.tier)))
    return join("\n", [head, *outcomes, small(dotted(working, natural, note))])


def _bare_working(roll: PowerRoll, say: Say) -> Markup:
    """`🎲 4 + 5, +2, a bane −2 = 9`."""
    net = roll.net_edges
    effect = signed(EDGE_BONUS * net) if abs(net) == 1 else say("edges-effect", net=net + 2)
    parts = [
        Markup(f"🎲 {join(' + ', map(str, roll.dice))}"),
        signed(roll.bonus) if roll.bonus else None,
        join(" ", [edges_and_banes(roll.edges, roll.banes, say), effect]),
    ]
    return Markup(f"{join(', ', parts)} = {figure(roll.total)}")


@narrate.register
def _(news: OwnTestRolled, say: Say) -> Markup:
    return _test_lines(news.test, carried_text(news.carried, say), say)


@buttons_of.register
def _(news: OwnTestRolled, say: Say) -> list[Button]:
    return [Button(say.plain("button-reroll"), RerollOwn(news.test.serial))]


@narrate.register
def _(news: OwnTestRerolled, say: Say) -> Markup:
    again = say("deed-rerolled", total=figure(news.first_roll.total))
    tokens = say("ledger-hero-tokens", count=news.hero_tokens)
    return _test_lines(news.test, dotted(again, tokens), say)


@narrate.register
def _(secret: RolledSecretly, say: Say) -> Markup:
    head = say("secret-roll", member=mention(secret.member))
    return join("\n", [head, *(narrate(news, say) for news in secret.told)])
