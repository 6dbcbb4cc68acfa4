"""The montage on the Director's screen."""

from collections.abc import Iterator

from bot.rules.draw_steel.power_roll import TIER, Difficulty
from bot.rules.montage.corrections import action_by_id
from bot.rules.montage.current import begun, correctable
from bot.rules.montage.events import FaceDown, Shown, as_seen
from bot.rules.montage.pacing import outcome_text
from bot.rules.montage.plan import CHALLENGES
from bot.rules.montage.public import PublicMontage, public_deeds, public_montage
from bot.rules.montage.reckoning import Reckoning, Standing, limits_for, reckon
from bot.rules.montage.state import Montage, Phase, RolledDeed, Test
from bot.rules.montage.turns import still_to_act
from bot.rules.montage.upkeep import pending
from bot.rules.table import Table
from bot.rules.typed.names import fold
from bot.rules.values import Board
from bot.views.fields import back_button
from bot.views.layout import Block, Button, Doings, Menu, Message, Option, Row, Style, Tab
from bot.views.markup import Markup, dotted, join, shortened, struck
from bot.views.montage import controls
from bot.views.montage.board import (
    challenge_list,
    favour_lines,
    heading,
    last_round_buttons,
    order_button,
    outcome_line,
    rulings,
    tally,
)
from bot.views.montage.controls import Order
from bot.views.montage.plans import plans_menu
from bot.views.montage.reports import live_odds_lines
from bot.views.montage.results import deed_text, ruling_row, secret_challenge, summary, swap_row
from bot.views.wording import Say

NEW_CHALLENGE = "*  *"
"""Not a name, even in an imported plan: names are tidied of double spaces."""


def _page(table: Table, number: int, say: Say) -> list[Block]:
    montage, seen = table.montage, public_montage(table)
    if montage is None or seen is None or montage.phase is Phase.CANCELLED:
        return [say("screen-no-montage"), *_starting(table, say)]
    reckoning = reckon(montage)
    lines = [heading(seen, say), *limit_lines(table, montage, reckoning, say)]
    challenges = challenge_lines(montage, reckoning, say)
    if reckoning.outcome:
        return [*lines, *challenges, *_ended(table, montage, seen, say)]
    lines += [*_prospects(table, montage, reckoning, say), *challenges, *favour_lines(seen, say)]
    return [*lines, *_in_play(table, montage, reckoning, seen, say)]


def limit_lines(table: Table, montage: Montage, reckoning: Reckoning, say: Say) -> Iterator[Markup]:
    if montage.phase is Phase.GATHERING:
        heroes = max(1, len(table.present))
        yield tally(0, 0, limits_for(montage.plan, heroes), say)
        yield say("screen-gathering", heroes=heroes)
    else:
        yield tally(reckoning.successes, reckoning.failures, reckoning.limits, say)
    difficulty = say("screen-difficulty", difficulty=say.name(montage.plan.difficulty))
    yield dotted(difficulty, say("limits-secret" if montage.secret else "limits-open"))


def challenge_lines(montage: Montage, reckoning: Reckoning, say: Say) -> list[Markup]:
    challenges = [
        struck(one.name)
        if reckoning.is_overcome(one)
        else secret_challenge(one, say, reckoning.progress.get(fold(one.name), 0))
        for one in montage.plan.challenges
    ]
    return challenge_list(challenges, say, 1200)


def _prospects(table: Table, montage: Montage, reckoning: Reckoning, say: Say) -> Iterator[Markup]:
    if montage.phase is not Phase.GATHERING:
        yield from live_odds_lines(table, say)
    if preset := montage.plan.test_difficulty:
        yield say("screen-test-difficulty", difficulty=say.name(preset))
    called = (
        join(": ", [call.hero.name if call.hero else say("next-hero"), say.name(difficulty)])
        for call in montage.calls
        if (difficulty := call.difficulty)
    )
    if calls := say.listing(called, " · ", 400):
        yield say("screen-calls", list=calls)


def _starting(table: Table, say: Say) -> list[Row]:
    new = Button(say.plain("button-new-montage"), controls.NewMontage(), Style.PRIMARY)
    plan = Button(say.plain("button-new-plan"), controls.EditPlan(controls.PlanPart.SCENE))
    return [[new, plan], plans_menu(table, say)]


def _ended(table: Table, montage: Montage, seen: PublicMontage, say: Say) -> Iterator[Block]:
    assert seen.outcome is not None
    yield outcome_line(seen, say)
    row = [Button(say.plain("button-recap"), controls.ShowRecap())]
    if not montage.told:
        if text := outcome_text(montage.plan, seen.outcome):
            yield say("screen-outcome-text", text=shortened(" ".join(text.split()), 600))
            row.insert(0, order_button(Order.TELL_OUTCOME, seen, say, Style.GOOD))
        row.append(Button(say.plain("button-outcome"), controls.WriteOutcome(seen.round_serial)))
        row.append(_visibility_button(montage, seen, say))
    yield row
    if not montage.told:
        yield _actions_menu(table, say)
    yield from _starting(table, say)


def _in_play(
    table: Table, montage: Montage, reckoning: Reckoning, seen: PublicMontage, say: Say
) -> Iterator[Block]:
    serial, heroes = seen.round_serial, len(table.present)
    gathering = montage.phase is Phase.GATHERING
    yield from rulings(seen, say, 1)
    resize = []
    if heroes and heroes != montage.sized_for and not gathering:
        fitted = limits_for(montage.plan.but(success_limit=None, failure_limit=None), heroes)
        yield say("screen-resize", heroes=heroes, wins=fitted.successes, losses=fitted.failures)
        resize = [order_button(Order.RESIZE, seen, say, Style.GOOD)]
    yield [*_pacing(seen, say), *resize, order_button(Order.CANCEL, seen, say)]
    terms = [
        Button(say.plain("button-limits"), controls.EditLimits(serial)),
        _visibility_button(montage, seen, say),
    ]
    if not gathering:
        terms.append(Button(say.plain("button-call"), controls.CallForTest(serial)))
        terms.append(Button(say.plain("button-award"), controls.AwardResult(serial)))
    yield [*terms, Button(say.plain("button-favours"), controls.EditFavours(serial))]
    challenges = montage.plan.challenges
    twists = [Option(one.name, one.name, one.description) for one in challenges if one.hidden]
    yield Menu(say.plain("menu-twist"), controls.RevealTwist(serial), twists)
    known = [Option(one.name, one.name) for one in challenges]
    has_room = len(known) < CHALLENGES.most
    new = [Option(say.plain("menu-challenge.new"), NEW_CHALLENGE)] if has_room else []
    yield Menu(say.plain("menu-challenge"), controls.PickChallenge(serial), new + known)
    yield _actions_menu(table, say)
    if montage.phase is Phase.RUNNING:
        to_act = [Option(one.name, str(one.id)) for one in still_to_act(table, montage, reckoning)]
        yield Menu(say.plain("menu-act-for"), controls.PickHero(), to_act)


def _pacing(seen: PublicMontage, say: Say) -> list[Button]:
    if seen.phase is Phase.GATHERING:
        return [order_button(Order.RESUME, seen, say, Style.GOOD, "button-begin")]
    if seen.phase is Phase.PAUSED:
        resume = order_button(Order.RESUME, seen, say, Style.PRIMARY)
        return [resume, order_button(Order.CALL_TIME, seen, say)]
    if seen.out_of_rounds:
        return [*last_round_buttons(seen, say), order_button(Order.PAUSE, seen, say)]
    return [
        order_button(one, seen, say) for one in (Order.NEXT_ROUND, Order.PAUSE, Order.CALL_TIME)
    ]


def _visibility_button(montage: Montage, seen: PublicMontage, say: Say) -> Button:
    return order_button(Order.SHOW_LIMITS if montage.secret else Order.HIDE_LIMITS, seen, say)


def numbered_actions(table: Table, say: Say) -> list[tuple[int, str]]:
    """The latest first."""
    numbered = enumerate(public_deeds(table), 1)
    return [(n, f"{n}. {summary(deed, say)}") for n, deed in numbered][::-1]


def _actions_menu(table: Table, say: Say) -> Menu:
    latest = list(enumerate(public_deeds(table), 1))[:-26:-1]
    options = [Option(f"{n}. {summary(deed, say)}", str(id_of(deed))) for n, deed in latest]
    return Menu(say.plain("menu-correct"), controls.PickAction(), options)


def id_of(deed: Shown | FaceDown) -> int:
    return deed.id if isinstance(deed, FaceDown) else deed.action.id


def correction_panel(table: Table, action_id: int, say: Say) -> Message:
    montage, reckoning = correctable(table)
    action = action_by_id(montage, action_id)
    deed = as_seen(action, reckoning.standings[action_id])
    rows: list[Row] = []
    if isinstance(deed, FaceDown) or deed.standing is Standing.WAITING:
        rows.append(ruling_row(deed, say))
    elif isinstance(test := deed.action, Test):
        difficulties = [
            Button(
                say.label(one),
                controls.SetDifficulty(test.id, one, correction=True),
                disabled=one is test.difficulty,
            )
            for one in Difficulty
        ]
        rows += [difficulties, swap_row(test.result, test.upshot, say)]
    edit = Button(say.plain("button-correct"), controls.CorrectAction(id_of(deed)), Style.PRIMARY)
    more = []
    if isinstance(action, RolledDeed):
        more = [Button(say.plain("button-correct-more"), controls.CorrectAction(action.id, True))]
        rows.append(_tiers(action, say))
    last = [edit, *more, back_button(Board.MONTAGE, say)]
    return Message([deed_text(deed, say)], [*rows, last])


def _tiers(action: RolledDeed, say: Say) -> list[Button]:
    """They tell nothing of the dice, which may lie face down."""
    return [
        Button(
            say.plain("button-tier", tier=tier),
            controls.SetTier(action.id, tier),
            disabled=tier == action.roll.set_tier,
        )
        for tier in range(TIER.most + 1)
    ]


def odds_message(table: Table, say: Say) -> Message:
    _, now = begun(table)
    return Message(
        [tally(now.successes, now.failures, now.limits, say), *live_odds_lines(table, say)]
    )


def recap_secrets(table: Table, say: Say) -> list[Markup]:
    assert table.montage is not None
    montage, now = table.montage, reckon(table.montage)
    limits = limit_lines(table, montage, now, say)
    return [say("recap-secrets"), *limits, *challenge_lines(montage, now, say)]


TAB = Tab(
    _page,
    waits=lambda table: bool(pending(table)),
    offered=lambda table: table.settings.game.draw_steel or table.montage is not None,
    for_player=lambda *_: Doings(),
)
