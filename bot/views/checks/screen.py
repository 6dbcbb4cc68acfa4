"""The checks' part of the GM's screen."""

from collections.abc import Iterator

from bot.rules.checks.group_rule import tally_of_check
from bot.rules.checks.passive import mark_of
from bot.rules.checks.public import PublicRoll, public_checks
from bot.rules.checks.state import Check, Checks, GroupCheck, GroupMode, HeroTest
from bot.rules.table import Table
from bot.views.checks.board import buttons, older, title, total_of
from bot.views.checks.controls import CheckKind, NewCheck, TapTell
from bot.views.checks.results import tally_line
from bot.views.controls import TapAllow
from bot.views.dice import d20_verdict
from bot.views.layout import Block, Button, Doings, Style, Tab
from bot.views.markup import Markup, dotted, figure, join
from bot.views.wording import Say

_NAMES = 200
_REQUESTS_SHOWN = _IN_FULL = 3


def _page(table: Table, number: int, say: Say) -> list[Block]:
    controls: list[Block] = []
    if noticed := table.checks.noticed:
        tell = TapTell(mark_of(noticed))
        controls.append([Button(say.plain("button-check-tell"), tell, Style.PRIMARY)])
    if checks := public_checks(table):
        check = checks[-1]
        controls += older(checks[:-1], say)
        waiting = say("check-to-roll", names=say.listing(check.waiting, most=_NAMES))
        controls += [title(check, say), waiting, buttons(check, say)]
    else:
        controls.append(say("screen-no-check"))
    controls.append(list(_requests(table, say))[-_REQUESTS_SHOWN:])
    controls.append([Button(say.label(kind), NewCheck(kind)) for kind in CheckKind])
    return [*(join(" ", ["🔒", line]) for line in _secrets(table.checks, say)), *controls]


def _requests(table: Table, say: Say) -> Iterator[Button]:
    for request in table.checks.exemptions:
        if not request.granted and (character := table.character(request.character)):
            label = say.plain("button-check-allow.for", name=character.name)
            yield Button(label, TapAllow(character.id, request.serial), Style.GOOD)


def _secrets(checks: Checks, say: Say) -> Iterator[Markup]:
    several = len(checks.all) > 1
    lines = [line for check in reversed(checks.all) if (line := _secret(check, several, say))]
    yield from lines[:_IN_FULL]
    if rest := lines[_IN_FULL:]:
        yield say.listing(rest, "; ", 500)
    if noticed := checks.noticed:
        names = say.listing(noticed.names, most=_NAMES)
        yield say("screen-passive", term=say.term(noticed.term), names=names)


def _secret(check: Check, named: bool, say: Say) -> Markup | None:
    term = say.term(check.term)
    who = say.listing((one.name for one in check.entrants), most=60) if named else None
    if isinstance(check, HeroTest):
        return (
            None
            if check.closed
            else dotted(say("screen-test", term=term), who, say.name(check.difficulty))
        )
    if not (check.blind or (check.dc and not check.closed)):
        return None
    dc = None if check.dc is None else say("check-dc", dc=check.dc)
    blind = _blind_result(check, say) if check.blind else None
    return dotted(say("screen-check", term=term), who, dc, blind)


def _blind_result(check: GroupCheck, say: Say) -> Markup:
    dc = check.dc
    rolls = [
        PublicRoll(one.name, one.roll.total, None if dc is None else one.roll.meets(dc))
        for one in check.entrants
        if one.roll
    ]
    if not rolls:
        return say("check-blind")
    if check.one_roll or check.alone:
        total, succeeded = rolls[0].total or 0, rolls[0].succeeded
        verdict = None if succeeded is None else d20_verdict(succeeded, say)
        return dotted(say("d20-total", total=figure(total)), verdict)
    tally = (
        tally_line(tally_of_check(check), say)
        if check.closed and check.mode is GroupMode.HALF
        else None
    )
    return join("\n", [say.listing(map(total_of, rolls), " · ", _NAMES), tally])


TAB = Tab(
    _page,
    waits=lambda table: bool(table.checks.noticed),
    offered=lambda _: True,
    for_player=lambda *_: Doings(),
)
