"""What a pick on the Director's screen leads to: one action, one challenge or one hero."""

from bot.rules.draw_steel.power_roll import TIER, Difficulty
from bot.rules.montage.corrections import action_by_id
from bot.rules.montage.current import correctable, unfinished
from bot.rules.montage.events import FaceDown, as_seen
from bot.rules.montage.reckoning import Standing
from bot.rules.montage.state import RolledDeed, Test
from bot.rules.play import Stale
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.names import name_key
from bot.rules.values import Board
from bot.views.fields import back_button
from bot.views.layout import Button, Message, Row, Style
from bot.views.markup import bold, escape, join, small
from bot.views.montage import controls
from bot.views.montage.board import move_buttons
from bot.views.montage.challenges import secret_challenge
from bot.views.montage.controls import Move, Page
from bot.views.montage.results import deed_text, ruling_row, swap_row
from bot.views.wording import Say


def hero_card(table: Table, hero: Character, say: Say) -> Message:
    moves = move_buttons(controls.TakeTurn(Move.TEST, 0).meaning(table, hero.id), say)
    return Message([say("acting-for", hero=hero.name)], [[*moves, back_button(Board.MONTAGE, say)]])


def challenge_card(table: Table, control: controls.PickChallenge, say: Say) -> Message:
    challenges = unfinished(table)[0].plan.challenges
    picked = next((one for one in challenges if name_key(one.name) == control.challenge), None)
    if picked is None:
        raise Stale(Board.MONTAGE)
    lines = [bold(secret_challenge(picked, say)), escape(picked.description)]
    lines += [small(join(", ", map(say.term, picked.suggested)))] if picked.suggested else []
    edit = Button(say.plain("button-edit-challenge"), control, Style.PRIMARY)
    return Message(lines, [[edit, back_button(Board.MONTAGE, say, Page.CHALLENGES)]])


def swap_card(table: Table, action_id: int, say: Say) -> Message:
    """For the result as it now is, whatever the post that was tapped says."""
    montage, reckoning = correctable(table)
    action = action_by_id(montage, action_id)
    swaps = swap_row(action.result, action.upshot, say) if isinstance(action, Test) else []
    result = deed_text(as_seen(action, reckoning.standings[action_id]), say)
    return Message([result, say("swap-for-what", count=len(swaps))], [swaps])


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
    return Message([deed_text(deed, say)], [*rows, [*last, back]])


def _tiers(action: RolledDeed, say: Say) -> list[Button]:
    """They tell nothing of the dice, which may lie face down."""
    return [
        Button(say.plain("button-tier", tier=tier), controls.SetTier(action.id, tier))
        for tier in range(TIER.most + 1)
        if tier != action.roll.set_tier
    ]
