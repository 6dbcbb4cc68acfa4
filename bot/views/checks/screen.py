"""The checks' part of the GM's screen, and the cards behind its buttons."""

from collections.abc import Iterator

from bot.rules.checks import events
from bot.rules.checks.closing import open_check, still_to_roll, to_swap
from bot.rules.checks.group_rule import tally_of_check
from bot.rules.checks.passive import mark_of
from bot.rules.checks.public import PublicRoll
from bot.rules.checks.refusals import BlindResultGone
from bot.rules.checks.state import Check, GroupCheck, GroupMode, HeroTest, Noticed
from bot.rules.fifth.d20 import Exemption
from bot.rules.table import Table
from bot.rules.values import Board
from bot.views.checks import controls, player
from bot.views.checks.board import total_of
from bot.views.checks.controls import CheckKind, ChooseRoller, NewCheck, TapRoll, TapTell
from bot.views.checks.results import heading, reroll_button, swap_button, tally_line, upshot_line
from bot.views.controls import OpenScreen, TapAllow
from bot.views.dice import d20_outcome, swap_buttons
from bot.views.fields import back_button
from bot.views.layout import Block, Button, Message, Style, Tab, in_rows
from bot.views.markup import Markup, bold, dotted, join
from bot.views.narration import narrate
from bot.views.wording import Say

_NAMES = 120
_ON_A_PAGE = 2
_FIRST_OF_THE_REST = 2
"""The page on which what waits goes on."""

Item = list[Block]


def _page(table: Table, number: int, say: Say) -> Iterator[Block]:
    if number == 1:
        yield from _rarer(table, say)
        return
    items = list(_items(table, say))
    # What needs an answer often comes under the lines that brought it, so it has the page alone.
    first = 1 if _waits(table) else _ON_A_PAGE
    start = first + _ON_A_PAGE * (number - _FIRST_OF_THE_REST) if number else 0
    end = start + _ON_A_PAGE if number else first
    for item in items[start:end]:
        yield from item
    if rest := items[end:]:
        onward = OpenScreen(Board.CHECK, max(number + 1, _FIRST_OF_THE_REST))
        yield [Button(say.plain("button-checks-rest", count=len(rest)), onward, Style.GOOD)]
    if number == 0:
        game = table.settings.game
        kinds = [CheckKind.SKILL, CheckKind.SAVE, CheckKind.PASSIVE] if game.fifth else []
        kinds += [CheckKind.TEST] if game.draw_steel else []
        if not items:
            yield say("screen-no-check")
        yield [Button(say.label(kind), NewCheck(kind)) for kind in kinds]
    elif start >= len(items):
        yield say("screen-nothing-more")


def _rarer(table: Table, say: Say) -> Iterator[Block]:
    game = table.settings.game
    yield say("screen-call-typed")
    kinds = [CheckKind.GROUP] * game.fifth + [CheckKind.TYPED_TEST] * game.draw_steel
    yield [Button(say.label(kind), NewCheck(kind)) for kind in kinds]
    yield say("screen-roll-for")
    sheets = player.sheet_buttons(player.games_at(game), say, anybody=True)
    yield [*sheets, Button(say.plain("button-any-dice"), controls.RollAnyDice())]
    if game.fifth:
        yield say("screen-exception")
        yield [Button(say.plain("button-check-allow.form"), controls.MakeException())]


def _items(table: Table, say: Say) -> Iterator[Item]:
    """What needs an answer, the result that has just come, the open checks, and older results."""
    checks = table.checks
    if checks.noticed:
        yield _noticed(checks.noticed, say)
    yield from (_request(table, one, say) for one in _requests(table))
    closed = [one for one in reversed(checks.all) if one.closed]
    results = {one.serial: item for one in closed if (item := _result(one, say))}
    if checks.latest and checks.latest.serial in results:
        yield results.pop(checks.latest.serial)
    yield from (_open(check, say) for check in reversed(checks.open))
    yield from results.values()


def _waits(table: Table) -> bool:
    return bool(table.checks.noticed or _requests(table))


def _requests(table: Table) -> list[Exemption]:
    return [
        one for one in table.checks.exemptions if not one.granted and table.character(one.character)
    ]


def _request(table: Table, request: Exemption, say: Say) -> Item:
    character = table.character(request.character)
    assert character is not None
    term = say.term(request.term) if request.term else None
    answers = [
        Button(
            say.plain("button-check-allow.short"),
            TapAllow(character.id, request.serial),
            Style.GOOD,
        ),
        Button(
            say.plain("button-check-decline"), controls.TapDecline(character.id, request.serial)
        ),
    ]
    return [dotted(say("screen-request", name=character.name), term), answers]


def _noticed(noticed: Noticed, say: Say) -> Item:
    names, tell = say.listing(noticed.names, most=_NAMES), TapTell(mark_of(noticed))
    answers = [
        Button(say.plain("button-check-tell"), tell, Style.PRIMARY),
        Button(say.plain("button-check-withhold"), tell.but(withheld=True)),
    ]
    return [_secret(say("screen-passive", term=say.term(noticed.term), names=names)), answers]


def _secret(*parts: str | None) -> Markup:
    return join(" ", ["🔒", dotted(*parts)])


def _terms(check: Check, say: Say) -> Markup:
    if isinstance(check, HeroTest):
        return _secret(bold(say.term(check.term)), say.name(check.difficulty))
    dc = say("check-no-dc") if check.dc is None else say("check-dc", dc=check.dc)
    return _secret(bold(say.term(check.term)), dc, say("check-blind") if check.blind else None)


def _open(check: Check, say: Say) -> Item:
    lines = [_terms(check, say)]
    if isinstance(check, GroupCheck) and check.one_roll:
        lines.append(say("screen-one-roll"))
        roll = Button(say.plain("button-roll-for.group"), TapRoll(check.serial))
    else:
        lines += _blind_totals(check, say) if isinstance(check, GroupCheck) and check.blind else []
        lines.append(say("check-to-roll", names=say.listing(still_to_roll(check), most=_NAMES)))
        roll = Button(say.plain("button-roll-for"), ChooseRoller(check.serial))
    begun = any(one.roll for one in check.entrants)
    close = say.plain("button-check-close" if begun else "button-check-close.unrolled")
    return [*lines, [roll, Button(close, controls.TapClose(check.serial))]]


def _result(check: Check, say: Say) -> Item:
    """Of a closed check, what only the GM can see or do."""
    if isinstance(check, GroupCheck):
        return [_terms(check, say), *_blind_totals(check, say)] if check.blind else []
    can_reroll = not all(one.first_roll for one in check.entrants)
    row = [reroll_button(check.serial, say)] * can_reroll + swap_button(check.upshot, say)
    return [_test_title(check, say), row] if row else []


def _test_title(test: HeroTest, say: Say) -> Markup:
    who = test.entrants[0].name if test.alone else say("hero-test-group")
    return join(" ", ["🏁", heading(who, test.term, None, say)])


def _blind_totals(check: GroupCheck, say: Say) -> list[Markup]:
    dc = check.dc
    rolls = [
        PublicRoll(one.name, one.roll.total, None if dc is None else one.roll.meets(dc))
        for one in check.entrants
        if one.roll
    ]
    if rolls and (check.one_roll or check.alone):
        who = rolls[0].name if check.alone else None
        return [join(": ", [who, d20_outcome(rolls[0].total or 0, rolls[0].succeeded, say)])]
    return [*_tally(check, say), say.listing(map(total_of, rolls), " · ", _NAMES)]


def _tally(check: GroupCheck, say: Say) -> list[Markup]:
    judged = check.closed and check.mode is GroupMode.HALF and not check.alone
    return [tally_line(tally_of_check(check), None, say)] if judged else []


def blind_card(table: Table, serial: int, say: Say) -> Message:
    """Every roll so far, with its working."""
    check = next((one for one in table.checks.all if one.serial == serial), None)
    if not isinstance(check, GroupCheck):
        raise BlindResultGone
    seen = (
        events.BlindRollSeen(
            "" if check.one_roll else one.name,
            one.roll,
            one.roll.meets(check.dc) if check.dc else None,
        )
        for one in check.entrants
        if one.roll
    )
    lines = [_terms(check, say), *_tally(check, say), *(narrate(one, say) for one in seen)]
    return Message(lines, [[Button(say.plain("button-screen"), OpenScreen(Board.CHECK))]])


def rollers_card(table: Table, control: ChooseRoller, say: Say) -> Message:
    check, in_detail = open_check(table, control.serial), control.in_detail
    names = [
        Button(one.name, TapRoll(check.serial, one.position, in_detail))
        for one in check.entrants
        if not one.roll
    ]
    detail = "button-check-skill" if isinstance(check, HeroTest) else "button-check-detail"
    last = [] if in_detail else [Button(say.plain(detail), control.but(in_detail=True))]
    line = say("screen-roll-for-whom", term=say.term(check.term))
    return Message([line], [*in_rows(names), [*last, back_button(Board.CHECK, say)]])


def swap_card(table: Table, serial: int, say: Say) -> Message:
    test = to_swap(table, serial)
    assert test.upshot is not None
    own_words = Button(say.plain("button-swap-note"), controls.WordSwap(serial))
    lines = [_test_title(test, say), upshot_line(test.upshot, say), say("screen-swap-for")]
    return Message(lines, [[*swap_buttons(test.upshot, controls.TapSwap, say), own_words]])


TAB = Tab(
    _page,
    waits=_waits,
    offered=lambda _: True,
    for_player=player.doings,
)
