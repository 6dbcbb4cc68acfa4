"""What the Director's screen leads to: one action or hero, or a question."""

from bot.rules.draw_steel.power_roll import TIER, Difficulty
from bot.rules.draw_steel.upshot import SideEffect, Upshot
from bot.rules.montage.corrections import action_by_id
from bot.rules.montage.current import begun, correctable, require_same_montage, unfinished
from bot.rules.montage.events import FaceDown, as_seen
from bot.rules.montage.reckoning import Standing, reckon
from bot.rules.montage.state import Action, Attempt, Montage, Outcome, Phase, RolledDeed, Test
from bot.rules.montage.turns import is_last_round, round_is_done
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.values import Board
from bot.views.dice import swap_label, upshot_text
from bot.views.fields import back_button
from bot.views.layout import Button, Message, Row, Style
from bot.views.markup import Markup
from bot.views.montage import controls
from bot.views.montage.board import move_buttons, tally
from bot.views.montage.challenges import notes_line
from bot.views.montage.controls import Move, Order, Page
from bot.views.montage.results import deed_text, ruling_row, swap_row
from bot.views.wording import Say


def hero_card(table: Table, hero: Character, say: Say) -> Message:
    moves = move_buttons(controls.TakeTurn(Move.TEST, 0).meaning(table, hero.id), say)
    return Message([say("acting-for", hero=hero.name)], [[*moves, back_button(Board.MONTAGE, say)]])


def swap_card(table: Table, action_id: int, say: Say) -> Message:
    """For the result as it now is, whatever the post that was tapped says."""
    montage, reckoning = correctable(table)
    action = action_by_id(montage, action_id)
    result = deed_text(as_seen(action, reckoning.standings[action_id]), say)
    if not (isinstance(action, Test) and action.upshot):
        return Message([result, say("swap-gone")])
    swaps = swap_row(action.result, action.upshot, say)
    notes = _notes(montage, action)
    return Message([result, *notes, *_swaps_explained(action.upshot, say)], [swaps])


def _notes(montage: Montage, action: Action) -> list[Markup]:
    challenge = montage.plan.challenge(action.challenge) if isinstance(action, Attempt) else None
    return [notes_line("", challenge.notes)] if challenge and challenge.notes else []


def _swaps_explained(upshot: Upshot, say: Say) -> list[Markup]:
    lines = [say(f"swap-{upshot.due}", now=upshot_text(upshot, say))]
    for one in upshot.fitting:
        if one is not upshot.effect:
            name = swap_label(upshot, one, say)
            means = "own" if upshot.own and one is SideEffect.STANDARD else one
            lines.append(say(f"swap-means.{means}", name=name, hero=upshot.heroes[0].name))
    return lines


def question_before(table: Table, control: controls.Direct, say: Say) -> Message | None:
    """For an order that would end the montage before its rounds are over.

    It is asked again if the yes would now bring another outcome than it named.
    """
    shown = 0
    if control.order is Order.CANCEL:
        require_same_montage(table, control.round_serial)
        unfinished(table)
        lines = [say("confirm-cancel-montage")]
    else:
        montage, now = begun(table, control.round_serial)
        is_due = is_last_round(montage) and round_is_done(table, montage, now)
        if now.waiting or (is_due and not control.shown):
            return None
        outcome = reckon(montage.but(phase=Phase.TIME_CALLED)).outcome
        assert outcome is not None
        shown = 1 + list(Outcome).index(outcome)
        question = say("confirm-call-time", outcome=say.name(outcome))
        lines = [question, tally(now.successes, now.failures, now.limits, say)]
    if control.sure and control.shown in (0, shown):
        return None
    sure = control.but(sure=True, shown=shown)
    yes = Button(say.plain(f"order-{control.order}.sure"), sure, Style.DANGER)
    return Message(lines, [[yes, back_button(Board.MONTAGE, say, Page.MORE)]])


def action_card(table: Table, action_id: int, say: Say) -> Message:
    montage, reckoning = correctable(table)
    action = action_by_id(montage, action_id)
    deed = as_seen(action, reckoning.standings[action_id])
    rows: list[Row] = []
    waits = isinstance(deed, FaceDown) or deed.standing is Standing.WAITING
    if waits:
        rows.append(ruling_row(deed, say))
    elif isinstance(action, Test):
        difficulties = [
            Button(
                say.label(one),
                controls.SetDifficulty(action.id, one, correction=True),
                disabled=one is action.difficulty,
            )
            for one in Difficulty
        ]
        rows += [difficulties, swap_row(action.result, action.upshot, say)]
    last = [Button(say.plain("button-correct"), controls.CorrectAction(action.id), Style.PRIMARY)]
    if isinstance(action, RolledDeed):
        rows.append(_tiers(action, say))
        last.append(
            Button(say.plain("button-correct-more"), controls.CorrectAction(action.id, True))
        )
        if not (waits or action.first_roll):
            last.append(Button(say.plain("button-reroll"), controls.RerollAction(action.id)))
    back = back_button(Board.MONTAGE, say, Page.MORE)
    return Message([deed_text(deed, say), *_notes(montage, action)], [*rows, [*last, back]])


def _tiers(action: RolledDeed, say: Say) -> list[Button]:
    """They tell nothing of the dice, which may lie face down."""
    return [
        Button(say.plain("button-tier", tier=tier), controls.SetTier(action.id, tier))
        for tier in range(TIER.most + 1)
        if tier != action.roll.set_tier
    ]
