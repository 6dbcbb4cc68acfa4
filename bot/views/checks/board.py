"""The open check's public board."""

from bot.rules.checks.public import PublicCheck, PublicRoll
from bot.rules.checks.state import GroupMode
from bot.rules.fifth.d20 import Basis
from bot.rules.public import PublicTable
from bot.rules.values import Board
from bot.views.checks.controls import TapClose, TapRoll
from bot.views.checks.results import MARKS, heading, reasons, rule
from bot.views.controls import OpenScreen
from bot.views.dice import d20_edge, dice_text, pending_text
from bot.views.layout import Block, Button, Panel, Style
from bot.views.markup import Markup, dotted, figure, join, signed
from bot.views.wording import Say

COLOUR = 0x5865F2


def board(table: PublicTable, say: Say) -> Panel | None:
    check = table.check
    if check is None:
        return None
    blocks: list[Block] = [title(check, say)]
    if check.grounds:
        blocks += [reasons(check.grounds, say), say("check-who", names=say.listing(check.waiting))]
    else:
        if not check.alone:
            blocks.append(rule(GroupMode.HALF, say))
        if check.rolled:
            blocks.append(
                say("check-rolled", names=say.listing(map(total_of, check.rolled), " · "))
            )
        waiting = [_terms(one, say) for one in check.bases] or check.waiting
        blocks.append(say("check-to-roll", names=say.listing(waiting, " · ", 1500)))
    if check.draw_steel:
        pending = (
            pending_text(one.to.name if one.to else "", one.edges, one.banes, say)
            for one in table.carries
            if not one.to or one.to.name in check.waiting
        )
        blocks.append(say.listing(pending, " · ", 400))
    gm = Button(say.plain("button-check-gm"), OpenScreen(Board.CHECK))
    blocks.append([*buttons(check, say), gm])
    return Panel(blocks, COLOUR)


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
        Button(say.plain("button-check-close"), TapClose(check.serial)),
    ]


def total_of(roll: PublicRoll) -> Markup:
    total = None if roll.total is None else figure(roll.total)
    return join(" ", [roll.name, total, MARKS[roll.succeeded]])


def _terms(one: Basis, say: Say) -> Markup:
    modifier = None if one.modifier is None else signed(one.modifier)
    bonuses = (dice_text(bonus.dice, say) for bonus in one.bonuses)
    return join(" ", [one.name, modifier, *bonuses, d20_edge(one.advantage, one.disadvantage, say)])
