"""The montage on the Director's screen, and on a player's own page."""

from collections.abc import Iterator, Sequence

from bot.rules.montage.events import FaceDown, Shown
from bot.rules.montage.odds import odds_from_here
from bot.rules.montage.pacing import outcome_text
from bot.rules.montage.plan import CHALLENGES
from bot.rules.montage.public import PublicMontage, public_deeds, public_montage
from bot.rules.montage.reckoning import limits_for, reckon
from bot.rules.montage.state import Montage, Phase
from bot.rules.montage.turns import round_is_done, still_to_act
from bot.rules.montage.upkeep import is_under_way, pending
from bot.rules.public import PublicTable
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.names import fold
from bot.rules.values import Board
from bot.views.controls import OpenScreen, TakeMalice
from bot.views.layout import Block, Button, Doings, Menu, Option, Style, Tab
from bot.views.markup import Markup, bold, dotted, join, shortened, small, struck
from bot.views.montage import board, controls
from bot.views.montage.board import order_button
from bot.views.montage.challenges import secret_challenge
from bot.views.montage.controls import Move, Order, Page
from bot.views.montage.plans import plan_blocks, plans_menu
from bot.views.montage.reports import live_odds_lines, odds_bar, rounded_odds, suppose_button
from bot.views.montage.results import hero_of, pending_list, summary
from bot.views.wording import Say

_IN_A_MENU = 25
_ENDING_SHOWN = 140


def _page(table: Table, number: int, say: Say) -> Iterator[Block]:
    montage, seen = table.montage, public_montage(table)
    if number == Page.PLANS:
        yield from plan_blocks(table, say)
    elif montage is None or seen is None or montage.phase is Phase.CANCELLED:
        yield from _no_montage(table, number, say)
    elif number == Page.CHALLENGES and not seen.outcome:
        yield from _challenges(montage, say)
    elif number == Page.ODDS and is_under_way(table):
        yield _tally(table, montage, say)
        yield from live_odds_lines(table, say)
        yield [suppose_button(say)]
    elif number >= Page.EARLIER and not seen.told:
        yield from _actions(table, number - Page.EARLIER + 1, say)
    elif number:
        yield from _more(table, montage, seen, say)
    elif seen.outcome:
        yield from _ended(table, montage, seen, say)
    elif montage.phase is Phase.GATHERING:
        yield from _gathering(table, montage, seen, say)
    else:
        yield from _in_play(table, montage, seen, say)


def _link(key: str, page: int, say: Say) -> Button:
    return Button(say.plain(key), OpenScreen(Board.MONTAGE, page))


def _new_montage(say: Say) -> Button:
    return Button(say.plain("button-new-montage"), controls.NewMontage(), Style.PRIMARY)


def _no_montage(table: Table, number: int, say: Say) -> list[Block]:
    if number:
        return [*plan_blocks(table, say), [suppose_button(say)]]
    row = [_new_montage(say), _link("button-plans", Page.PLANS, say)]
    return [say("screen-no-montage"), plans_menu(table, say), row]


def _tally(table: Table, montage: Montage, say: Say) -> Markup:
    now, gathering = reckon(montage), montage.phase is Phase.GATHERING
    limits = limits_for(montage.plan, max(1, len(table.present))) if gathering else now.limits
    return board.tally(now.successes, now.failures, limits, say)


def _secrecy(montage: Montage, say: Say) -> Markup:
    difficulty = say("screen-difficulty", difficulty=say.name(montage.plan.difficulty))
    return dotted(difficulty, say("limits-secret" if montage.secret else "limits-open"))


def _gathering(table: Table, montage: Montage, seen: PublicMontage, say: Say) -> Iterator[Block]:
    names = [hero.name for hero in table.present]
    yield board.title_of(seen, say)
    yield say("screen-gathered", names=say.listing(names, most=300), count=len(names))
    yield _tally(table, montage, say)
    yield small(say("screen-gathering", heroes=max(1, len(names))))
    yield [board.begin_button(seen, say), _link("button-challenges", Page.CHALLENGES, say)]


def _in_play(table: Table, montage: Montage, seen: PublicMontage, say: Say) -> Iterator[Block]:
    serial, reckoning = seen.round_serial, reckon(montage)
    yield from board.ruling(seen, say)
    yield from _behind_the_ruling(seen, say)
    paused = montage.phase is Phase.PAUSED
    yield dotted(bold(board.round_line(seen, say)), say("board-paused") if paused else None)
    yield _tally(table, montage, say)
    pause = order_button(Order.PAUSE, seen, say)
    award = Button(say.plain("button-award"), controls.AwardResult(serial))
    if seen.out_of_rounds:
        yield say("screen-out-of-rounds")
        yield [*board.last_round_buttons(seen, say), award]
        return
    if not seen.waiting:
        odds = odds_from_here(table, montage, reckoning)
        yield from [odds_bar(odds), rounded_odds(odds, say)]
    common = [Button(say.plain("button-call"), controls.CallForTest(serial)), award]
    odds_link = _link("button-odds", Page.ODDS, say)
    if paused:
        collect = [Button(say.plain("button-collect"), TakeMalice())] if table.ledger.malice else []
        yield [order_button(Order.RESUME, seen, say, Style.PRIMARY), *collect, *common, odds_link]
    else:
        yield board.to_act_line(seen, say)
        if seen.to_act and not seen.waiting:
            yield small(say("screen-silent"))
        heroes = [Option(one.name, str(one.id)) for one in still_to_act(table, montage, reckoning)]
        yield Menu(say.plain("menu-act-for"), controls.PickHero(), heroes)
        pacing = [order_button(Order.NEXT_ROUND, seen, say), pause]
        yield pacing if seen.waiting else [*pacing, *common, odds_link]
    yield from _resizing(table, montage, seen, say)


def _behind_the_ruling(seen: PublicMontage, say: Say) -> Iterator[Markup]:
    if later := seen.waiting[1:]:
        yield small(say("waiting-too", names=say.listing(map(hero_of, later), most=300)))
    if seen.queued:
        yield small(say("results-queued", count=seen.queued))


def _resizing(table: Table, montage: Montage, seen: PublicMontage, say: Say) -> Iterator[Block]:
    if (heroes := len(table.present)) not in (0, montage.sized_for) and not seen.waiting:
        fitted = limits_for(montage.plan.but(success_limit=None, failure_limit=None), heroes)
        label = say.plain(
            "button-resize", heroes=heroes, wins=fitted.successes, losses=fitted.failures
        )
        yield small(say("screen-resize", wins=fitted.successes, losses=fitted.failures))
        yield [Button(label, controls.Direct(Order.RESIZE, seen.round_serial), Style.GOOD)]


def _ended(table: Table, montage: Montage, seen: PublicMontage, say: Say) -> Iterator[Block]:
    assert seen.outcome is not None
    yield board.outcome_line(seen, say)
    yield _tally(table, montage, say)
    serial, row = seen.round_serial, [board.recap_button(seen, say)]
    if not montage.told:
        row.insert(0, Button(say.plain("button-outcome"), controls.WriteOutcome(serial)))
        if text := outcome_text(montage.plan, seen.outcome):
            yield small(
                say("screen-outcome-text", text=shortened(" ".join(text.split()), _ENDING_SHOWN))
            )
            tell = controls.TellPrepared(serial, seen.outcome)
            row.insert(0, Button(say.label(Order.TELL_OUTCOME), tell, Style.GOOD))
    yield row
    yield [_new_montage(say), _link("button-plans", Page.PLANS, say)]


def _more(table: Table, montage: Montage, seen: PublicMontage, say: Say) -> Iterator[Block]:
    serial, under_way = seen.round_serial, is_under_way(table)
    yield board.title_of(seen, say)
    yield small(dotted(_secrecy(montage, say), *_difficulties(montage, say)))
    plans = _link("button-plans", Page.PLANS, say)
    keep = Button(say.plain("button-keep-as-plan"), controls.KeepAsPlan(serial))
    if seen.told:
        yield [plans, keep, suppose_button(say)]
        return
    limits = [
        Button(say.plain("button-limits"), controls.EditLimits(serial)),
        order_button(Order.SHOW_LIMITS if montage.secret else Order.HIDE_LIMITS, seen, say),
    ]
    if seen.outcome:
        yield from [*_actions(table, 0, say), limits, [plans, keep, suppose_button(say)]]
        return
    # What the first page leaves out while something waits there.
    displaced = [
        Button(say.plain("button-call"), controls.CallForTest(serial)),
        Button(say.plain("button-award"), controls.AwardResult(serial)),
        _link("button-odds", Page.ODDS, say),
    ]
    if seen.waiting:
        yield displaced
    elif seen.out_of_rounds:
        yield [displaced[0], order_button(Order.PAUSE, seen, say)]
    favours = Button(say.plain("button-favours"), controls.EditFavours(serial))
    yield [_link("button-challenges", Page.CHALLENGES, say), *limits, favours]
    yield from _actions(table, 0, say)
    end = [order_button(Order.CALL_TIME, seen, say)] if under_way and not seen.waiting else []
    yield [
        board.recap_button(seen, say),
        plans,
        keep,
        *end,
        order_button(Order.CANCEL, seen, say, Style.DANGER),
    ]


def _difficulties(montage: Montage, say: Say) -> Iterator[Markup]:
    if preset := montage.plan.test_difficulty:
        yield say("plan-tests", difficulty=say.name(preset))
    called = (
        join(": ", [call.hero.name if call.hero else say("next-hero"), say.name(difficulty)])
        for call in montage.calls
        if (difficulty := call.difficulty)
    )
    if calls := say.listing(called, ", ", 400):
        yield say("screen-calls", list=calls)


def _challenge_lines(montage: Montage, say: Say) -> list[Markup]:
    reckoning = reckon(montage)
    return [
        struck(one.name)
        if reckoning.is_overcome(one)
        else secret_challenge(one, say, reckoning.progress.get(fold(one.name), 0))
        for one in montage.plan.challenges
    ]


def _challenges(montage: Montage, say: Say) -> Iterator[Block]:
    serial, challenges = montage.round_serial, montage.plan.challenges
    yield say.listing(_challenge_lines(montage, say), "\n", 3000) or say("no-challenges")
    twists = [Option(one.name, one.name, one.description) for one in challenges if one.hidden]
    yield Menu(say.plain("menu-twist"), controls.RevealTwist(serial), twists)
    known = [Option(one.name, one.name) for one in challenges]
    yield Menu(say.plain("menu-challenge"), controls.OpenChallenge(serial), known)
    if len(known) < CHALLENGES.most:
        yield [Button(say.plain("button-new-challenge"), controls.PickChallenge(serial))]


def numbered_actions(table: Table, say: Say) -> list[tuple[int, str]]:
    """The latest first."""
    numbered = enumerate(public_deeds(table), 1)
    return [(n, f"{n}. {summary(deed, say)}") for n, deed in numbered][::-1]


def _actions(table: Table, menus_back: int, say: Say) -> Iterator[Block]:
    deeds = list(enumerate(public_deeds(table), 1))[::-1][menus_back * _IN_A_MENU :]
    options = [
        Option(f"{n}. {summary(deed, say)}", str(_id_of(deed))) for n, deed in deeds[:_IN_A_MENU]
    ]
    yield Menu(say.plain("menu-correct"), controls.PickAction(), options)
    if len(deeds) > _IN_A_MENU:
        yield [_link("button-earlier-actions", Page.EARLIER + menus_back, say)]


def _id_of(deed: Shown | FaceDown) -> int:
    return deed.id if isinstance(deed, FaceDown) else deed.action.id


def recap_secrets(table: Table, say: Say) -> list[Markup]:
    montage = table.montage
    assert montage is not None
    lines = [say("recap-secrets"), _tally(table, montage, say), _secrecy(montage, say)]
    return [*lines, say.listing(_challenge_lines(montage, say), " · ", 1200)]


def _for_player(table: PublicTable, own: Sequence[Character], say: Say) -> Doings:
    montage = table.montage
    more = [suppose_button(say)] if table.settings.game.draw_steel else []
    if montage is None or montage.phase is Phase.CANCELLED:
        return Doings(more=more)
    ids = {one.id for one in own}
    mine = [one for one in montage.offers if one.hero.id in ids]
    offers = board.offer_row(mine, montage, say)
    recap = board.recap_button(montage, say)
    if montage.outcome:
        return Doings([offers], more=[recap, *more])
    challenges = [
        one.but(label=say.plain("button-challenges")) for one in board.details_button(montage, say)
    ]
    waiting = [*_awaited(montage, own, say), *board.lapsing_lines(mine, say), offers]
    return Doings(waiting, challenges, [recap, *more])


def _awaited(montage: PublicMontage, own: Sequence[Character], say: Say) -> Iterator[Block]:
    if not own:
        return
    names = {one.name for one in own}
    if montage.phase is Phase.GATHERING:
        yield say("own-gathering")
    elif montage.phase is Phase.PAUSED:
        yield say("own-paused")
    elif mine := [name for name, _ in montage.to_act if name in names]:
        turn = say("own-turn", names=say.listing(mine, most=200), count=len(own) - 1)
        yield dotted(turn, board.round_line(montage, say))
        carries = (one for one in montage.pending if not one.to or one.to.name in names)
        yield pending_list(carries, say, (one for one in montage.calls if one.hero in {"", *names}))
        yield board.move_buttons(controls.TakeTurn(Move.TEST, montage.round_serial), say)
    elif any(hero_of(deed) in names for deed in montage.waiting):
        yield say("own-waiting")
    else:
        yield board.to_act_line(montage, say) or say("own-director")


def _waits(table: Table) -> bool:
    montage = table.montage
    return bool(pending(table) or (montage and round_is_done(table, montage, reckon(montage))))


def _offered(table: PublicTable) -> bool:
    if table.settings.game.draw_steel:
        return True
    montage = table.montage
    return bool(montage and montage.phase is not Phase.CANCELLED and not montage.outcome)


TAB = Tab(_page, _waits, _offered, _for_player)
