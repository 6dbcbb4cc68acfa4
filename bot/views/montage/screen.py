"""The montage on the Director's screen, and on a player's own page."""

from collections.abc import Iterator, Sequence

from bot.rules.caps import PASSAGE
from bot.rules.draw_steel.upshot import Due, due_of
from bot.rules.montage.events import FaceDown, NotesRecalled, Shown, TwistsDue
from bot.rules.montage.odds import odds_from_here
from bot.rules.montage.opening import current_section, next_section, twists_due
from bot.rules.montage.pacing import outcome_text
from bot.rules.montage.plan import Challenge
from bot.rules.montage.public import PublicMontage, public_deeds, public_montage
from bot.rules.montage.reckoning import limits_for, reckon
from bot.rules.montage.state import Montage, Phase, Test
from bot.rules.montage.turns import due_now, open_challenges, round_is_done, still_to_act
from bot.rules.montage.upkeep import is_under_way, pending
from bot.rules.public import PublicTable
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.names import fold, name_key
from bot.rules.values import Board, Secret
from bot.views.controls import OpenScreen, TakeMalice
from bot.views.layout import Block, Button, Doings, Menu, Option, Style, Tab
from bot.views.markup import Markup, bold, dotted, join, shortened, small, struck
from bot.views.montage import board, controls
from bot.views.montage.board import order_button
from bot.views.montage.challenges import (
    as_players_read,
    by_phase,
    notes_line,
    notes_of,
    secret_challenge,
)
from bot.views.montage.controls import Move, Order, Page
from bot.views.montage.editing import Subject, challenge_rows, reveal_button
from bot.views.montage.plans import plan_blocks, plans_menu
from bot.views.montage.reports import live_odds_lines, odds_bar, rounded_odds, suppose_button
from bot.views.montage.results import hero_of, pending_list, summary
from bot.views.wording import Say

_IN_A_MENU = 25
_ENDING_SHOWN = 140
_TWIST_NOTES_SHOWN = 120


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
    serial, due, noted = seen.round_serial, due_now(table), _noted(table)
    yield from board.ruling(seen, say)
    yield from _behind_the_ruling(seen, say)
    yield from _twist(montage, due, seen, say) if due else ()
    if noted:
        yield small(notes_line(noted.name, noted.notes))
    paused = montage.phase is Phase.PAUSED
    state = say("board-paused") if paused else None
    yield dotted(bold(board.round_line(seen, say)), seen.section, state)
    yield _tally(table, montage, say)
    call, award, odds_link = _common(serial, say)
    if seen.out_of_rounds:
        yield say("screen-out-of-rounds")
        yield [*board.last_round_buttons(seen, say), award, *_next_phase(montage, say)]
        return
    if not (seen.waiting or due or noted or next_section(montage)):
        odds = odds_from_here(table, montage, reckon(montage))
        yield from [odds_bar(odds), rounded_odds(odds, say)]
    if paused:
        collect = [Button(say.plain("button-collect"), TakeMalice())] if table.ledger.malice else []
        resume = order_button(Order.RESUME, seen, say, Style.PRIMARY)
        yield [resume, *collect, call, award, odds_link]
    elif seen.waiting or not due:
        yield from _pacing(table, montage, seen, say)
    yield from _resizing(table, montage, seen, say)


def _common(serial: int, say: Say) -> list[Button]:
    """What the first page leaves to **More…** while a ruling or a note takes their room."""
    return [
        Button(say.plain("button-call"), controls.CallForTest(serial)),
        Button(say.plain("button-award"), controls.AwardResult(serial)),
        _link("button-odds", Page.ODDS, say),
    ]


def _pacing(table: Table, montage: Montage, seen: PublicMontage, say: Say) -> Iterator[Block]:
    noted, plan = _noted(table), montage.plan
    if not noted:
        yield board.to_act_line(seen, say)
    extra = _next_phase(montage, say) or _notes_button(montage, say) * bool(notes_of(plan, say))
    if twists_due(montage, montage.round) and not (seen.waiting or noted):
        # Nothing can tell the Director when a player closes the round.
        yield small(say("screen-twist-ahead"))
    elif seen.to_act and not (seen.waiting or noted or extra):
        yield small(say("screen-silent"))
    heroes = still_to_act(table, montage, reckon(montage))
    options = [Option(one.name, str(one.id)) for one in heroes]
    yield Menu(say.plain("menu-act-for"), controls.PickHero(), options)
    pacing = [order_button(Order.NEXT_ROUND, seen, say), order_button(Order.PAUSE, seen, say)]
    common = _common(seen.round_serial, say)
    if seen.waiting or noted:
        yield pacing
    else:
        yield from [pacing, [*common, *extra]] if extra else [[*pacing, *common]]


def _twist(
    montage: Montage, due: Sequence[Challenge], seen: PublicMontage, say: Say
) -> Iterator[Block]:
    """A ruling comes first. Of several that are due, the others are one pick away."""
    first, *others = due
    if seen.waiting:
        yield small(say.describe(TwistsDue(tuple(one.name for one in due))))
        return
    serial = montage.round_serial
    yield say("screen-twist", name=first.name)
    yield from as_players_read(first, say)
    if notes := f"{first.notes} {montage.plan.twist_notes}".strip():
        yield small(notes_line("", notes, _TWIST_NOTES_SHOWN))
    yield [
        reveal_button(montage, first, say),
        Button(
            say.plain("button-edit-challenge"), controls.PickChallenge(serial, name_key(first.name))
        ),
        Button(say.plain("button-skip-twists"), controls.SkipDue(serial)),
    ]
    options = [Option(one.name, one.name, one.description) for one in others]
    yield Menu(say.plain("menu-other-twist"), controls.OpenChallenge(serial), options)


def _noted(table: Table) -> Challenge | None:
    """That of the test to rule on, or else of the latest test if it has a consequence."""
    montage = table.montage
    if montage is None or not is_under_way(table):
        return None
    now = reckon(montage)
    test = next((one for one in reversed(montage.actions) if isinstance(one, Test)), None)
    if test and (due_of(test.result) is not Due.CONSEQUENCE or due_now(table)):
        test = None
    action = now.waiting[0] if now.waiting else test
    challenge = montage.plan.challenge(action.challenge) if isinstance(action, Test) else None
    return challenge if challenge and challenge.notes else None


def _next_phase(montage: Montage, say: Say) -> list[Button]:
    if montage.phase is Phase.GATHERING or (section := next_section(montage)) is None:
        return []
    control = controls.BeginSection(montage.round_serial, name_key(section.name))
    style = Style.PLAIN if open_challenges(montage, reckon(montage)) else Style.GOOD
    return [Button(say.plain("button-next-phase"), control, style)]


def _notes_button(montage: Montage, say: Say, key: str = "button-notes") -> list[Button]:
    return [Button(say.plain(key), controls.ShowNotes(montage.round_serial))]


def _shows(table: Table, secret: Secret) -> bool:
    if isinstance(secret, NotesRecalled) and (challenge := _noted(table)):
        return notes_line(challenge.name, challenge.notes) == notes_line(
            secret.subject, secret.notes, PASSAGE.most
        )
    return isinstance(secret, TwistsDue)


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
        yield [
            Button(
                label, controls.Direct(Order.RESIZE, seen.round_serial, shown=heroes), Style.GOOD
            )
        ]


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
    displaced = _common(serial, say)
    if seen.waiting or (_noted(table) and not seen.out_of_rounds):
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
    reckoning, section = reckon(montage), current_section(montage)

    def line(one: Challenge) -> Markup:
        if reckoning.is_overcome(one):
            return struck(one.name)
        return secret_challenge(one, say, reckoning.progress.get(fold(one.name), 0))

    return by_phase(montage.plan, line, section.name if section else "")


def _challenges(montage: Montage, say: Say) -> Iterator[Block]:
    yield say.listing(_challenge_lines(montage, say), "\n", 3000) or say("no-challenges")
    unseen = (one for one in montage.plan.challenges if one.hidden)
    twists = [Option(one.name, one.name, one.description) for one in unseen]
    yield Menu(say.plain("menu-twist"), controls.RevealTwist(montage.round_serial), twists)
    menu, new = challenge_rows(Subject(montage.plan, montage=montage), say)
    yield menu
    yield [
        *new,
        *_notes_button(montage, say, "button-phases-and-notes"),
        *_next_phase(montage, say),
    ]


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
    return [
        *lines,
        say.listing(_challenge_lines(montage, say), "\n" if montage.plan.sections else " · ", 1200),
    ]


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
    done = montage and round_is_done(table, montage, reckon(montage))
    return bool(pending(table) or done or due_now(table))


def _offered(table: PublicTable) -> bool:
    if table.settings.game.draw_steel:
        return True
    montage = table.montage
    return bool(montage and montage.phase is not Phase.CANCELLED and not montage.outcome)


TAB = Tab(_page, _waits, _offered, _for_player, _shows)
