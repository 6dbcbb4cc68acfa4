"""The public board of the open checks."""

from collections.abc import Iterator, Sequence

from bot.rules.checks.public import PublicCheck, PublicRoll
from bot.rules.checks.refusals import CheckIsOver, NoOpenCheck
from bot.rules.fifth.d20 import Basis
from bot.rules.public import PublicTable
from bot.rules.values import Board
from bot.views.checks.controls import ListChecks, PickCheck, TapLead, TapRoll
from bot.views.checks.results import heading, reasons, rule
from bot.views.controls import OpenScreen
from bot.views.dice import MARKS, d20_edge, dice_text, pending_text
from bot.views.layout import Block, Button, Message, Panel, Style, in_rows
from bot.views.markup import Markup, dotted, figure, join, shortened, signed, small
from bot.views.wording import Say

COLOUR = 0x5865F2
IN_FULL = 2
_LABEL = 32


def board(table: PublicTable, say: Say) -> Panel | None:
    checks = table.checks
    if not checks:
        return None
    blocks: list[Block] = []
    for check in checks[-IN_FULL:]:
        blocks += [*lines_of(check, table, say), buttons(check, say)]
    for_gm = Button(say.plain("button-check-gm"), OpenScreen(Board.CHECK))
    blocks[-1] = [*buttons(checks[-1], say), *others_button(checks, say), for_gm]
    return Panel(blocks, COLOUR)


def others_button(checks: Sequence[PublicCheck], say: Say) -> list[Button]:
    """For those that there is no room for."""
    label = say.plain("button-all-checks", count=len(checks))
    return [Button(label, ListChecks())] if len(checks) > IN_FULL else []


def all_checks(table: PublicTable, say: Say) -> Message:
    if not table.checks:
        raise NoOpenCheck
    labels = {one.serial: f"{say.term(one.term)}: {', '.join(one.waiting)}" for one in table.checks}
    each = [Button(shortened(label, _LABEL), PickCheck(serial)) for serial, label in labels.items()]
    return Message([say("which-open-check")], in_rows(each))


def one_check(table: PublicTable, serial: int, say: Say) -> Message:
    for check in table.checks:
        if check.serial == serial:
            return Message(panel=Panel([*lines_of(check, table, say), buttons(check, say)], COLOUR))
    raise CheckIsOver


def lines_of(check: PublicCheck, table: PublicTable, say: Say) -> Iterator[Markup]:
    yield title(check, say)
    if check.grounds:
        yield say("check-who", names=say.listing(check.waiting))
        yield small(reasons(check.grounds, say))
        return
    if not check.alone:
        yield small(rule(check.mode, say))
    if check.rolled:
        yield small(say.listing(map(total_of, check.rolled), " · "))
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
    ]


def total_of(roll: PublicRoll) -> Markup:
    total = None if roll.total is None else figure(roll.total)
    return join("\N{NO-BREAK SPACE}", [MARKS[roll.succeeded], roll.name, total])


def _terms(one: Basis, say: Say) -> Markup:
    modifier = None if one.modifier is None else signed(one.modifier)
    bonuses = (dice_text(bonus.dice, say) for bonus in one.bonuses)
    return join(" ", [one.name, modifier, *bonuses, d20_edge(one.advantage, one.disadvantage, say)])
