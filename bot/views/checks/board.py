"""The public board of the open checks."""

from collections.abc import Iterator, Sequence

from bot.rules.checks.public import PublicCheck, PublicRoll
from bot.rules.checks.refusals import CheckIsOver
from bot.rules.fifth.d20 import Basis
from bot.rules.public import PublicTable
from bot.rules.values import Board
from bot.views.checks.controls import PickCheck, TapClose, TapLead, TapRoll
from bot.views.checks.results import MARKS, heading, reasons, rule
from bot.views.controls import OpenScreen
from bot.views.dice import d20_edge, dice_text, pending_text
from bot.views.layout import Block, Button, Menu, Message, Option, Panel, Style
from bot.views.markup import Markup, dotted, figure, join, signed
from bot.views.wording import Say

COLOUR = 0x5865F2
_IN_FULL = 3


def board(table: PublicTable, say: Say) -> Panel | None:
    checks = table.checks
    if not checks:
        return None
    blocks = older(checks[:-_IN_FULL], say)
    for check in checks[-_IN_FULL:]:
        blocks += [*lines_of(check, table, say), buttons(check, say)]
    blocks[-1] = [
        *buttons(checks[-1], say),
        Button(say.plain("button-check-gm"), OpenScreen(Board.CHECK)),
    ]
    return Panel(blocks, COLOUR)


def older(checks: Sequence[PublicCheck], say: Say) -> list[Block]:
    """Those for which there is no room: a menu shows any one of them with its buttons."""
    labels = {one.serial: f"{say.term(one.term)}: {', '.join(one.waiting)}" for one in checks}
    options = [Option(label, str(serial)) for serial, label in labels.items()]
    listed = say("checks-also-open", list=say.listing(labels.values(), " · ", 300))
    return [listed, Menu(say.plain("menu-checks"), PickCheck(), options)] if checks else []


def one_check(table: PublicTable, serial: int, say: Say) -> Message:
    for check in table.checks:
        if check.serial == serial:
            return Message(panel=Panel([*lines_of(check, table, say), buttons(check, say)], COLOUR))
    raise CheckIsOver


def lines_of(check: PublicCheck, table: PublicTable, say: Say) -> Iterator[Markup]:
    yield title(check, say)
    if check.grounds:
        yield reasons(check.grounds, say)
        yield say("check-who", names=say.listing(check.waiting))
        return
    if not check.alone:
        yield rule(check.mode, say)
    if check.rolled:
        yield say("check-rolled", names=say.listing(map(total_of, check.rolled), " · "))
    waiting = [_terms(one, say) for one in check.bases] or check.waiting
    yield say("check-to-roll", names=say.listing(waiting, " · ", 1500))
    if check.lent:
        yield say("check-lent", skills=say.listing(map(say.term, check.lent)))
    if check.draw_steel:
        pending = (
            pending_text(one.to.name if one.to else "", one.edges, one.banes, say)
            for one in table.carries
            if not one.to or one.to.name in check.waiting
        )
        yield say.listing(pending, " · ", 400)


def title(check: PublicCheck, say: Say) -> Markup:
    kind = "hero-test" if check.draw_steel else "check"
    name = say(f"{kind}-{'own' if check.alone else 'group'}")
    blind = say("check-blind") if check.blind else None
    return dotted(heading(name, check.term, check.tool, say), blind)


def buttons(check: PublicCheck, say: Say) -> list[Button]:
    detail = "button-check-skill" if check.draw_steel else "button-check-detail"
    return [
        Button(say.plain("button-check-roll"), TapRoll(check.serial), Style.PRIMARY),
        Button(say.plain(detail), TapRoll(check.serial, in_detail=True)),
        *(
            Button(say.plain("button-check-lead", name=one.name), TapLead(check.serial, one.id))
            for one in check.leaders[:1]
        ),
        Button(say.plain("button-check-close"), TapClose(check.serial)),
    ]


def total_of(roll: PublicRoll) -> Markup:
    total = None if roll.total is None else figure(roll.total)
    return join(" ", [roll.name, total, MARKS[roll.succeeded]])


def _terms(one: Basis, say: Say) -> Markup:
    modifier = None if one.modifier is None else signed(one.modifier)
    bonuses = (dice_text(bonus.dice, say) for bonus in one.bonuses)
    return join(" ", [one.name, modifier, *bonuses, d20_edge(one.advantage, one.disadvantage, say)])
