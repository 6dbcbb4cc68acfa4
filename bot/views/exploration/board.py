"""The pool's public board."""

from collections.abc import Iterable, Iterator
from functools import cache

from bot.rules.exploration.pool import chance_of_complication
from bot.rules.exploration.public import PublicDeclaration, PublicExploration
from bot.rules.exploration.state import FULL, Die
from bot.rules.public import PublicTable
from bot.rules.table import PoolRule
from bot.rules.values import Board
from bot.views.controls import OpenScreen
from bot.views.dice import d20_outcome
from bot.views.exploration.controls import (
    JoinPool,
    MovePool,
    OpenWork,
    PoolMove,
    RollTask,
    WaitTurn,
    WriteEffect,
    WriteTask,
)
from bot.views.exploration.results import (
    check_name,
    clock_text,
    effect_text,
    event_text,
    extended_text,
    post_link,
    task_text,
)
from bot.views.layout import Block, Button, Panel, Style, in_rows
from bot.views.markup import Markup, bold, dotted, join, small
from bot.views.wording import Say

COLOUR = 0x4A90B8

INTERRUPTED = (PoolMove.CONTINUE, PoolMove.DROP)
ADVANCES = (PoolMove.ADVANCE, PoolMove.NOISY, PoolMove.HURRIED)
_EFFECTS_IN_A_COLUMN = 6


def board(table: PublicTable, say: Say) -> Panel:
    seen, rule = table.exploration, table.settings.pool_rule
    clock = None if seen.clock is None else clock_text(seen.clock, say)
    to_roll = any(one.to_roll for one in seen.declared)
    players = [*declare_buttons(say), *(roll_buttons(say) if to_roll else [])]
    if not (table.party and seen.is_under_way):
        players.insert(0, Button(say.plain("button-join"), JoinPool()))
    onward = (*INTERRUPTED, PoolMove.ADVANCE) if seen.minutes_left else ADVANCES
    moves = (PoolMove.ROLL, *onward) if seen.noise else onward
    screen = Button(say.plain("time-button-gm"), OpenScreen(Board.TIME))
    tokens = "⏳" * seen.tokens + "▫️" * (FULL - seen.tokens)
    blocks: list[Block] = [
        bold(seen.place or say.name(rule)),
        join(" ", [tokens, dotted(pool_line(seen, say), clock)]),
        small(hour_note(seen, rule, say)),
        *_goings_on(seen, say),
        *in_rows([*players, *other_buttons(seen, say)]),
        [*move_buttons(seen, moves, say), screen],
    ]
    return Panel(blocks, COLOUR)


def declare_buttons(say: Say) -> list[Button]:
    return [
        Button(say.plain("time-button-task"), WriteTask()),
        Button(say.plain("time-button-wait"), WaitTurn()),
    ]


def roll_buttons(say: Say) -> list[Button]:
    return [
        Button(say.plain("button-check-roll"), RollTask(), Style.PRIMARY),
        Button(say.plain("button-check-detail"), RollTask(in_detail=True)),
    ]


def other_buttons(seen: PublicExploration, say: Say) -> list[Button]:
    work = [Button(say.plain("time-button-work"), OpenWork())] if seen.extended else []
    return [*work, Button(say.plain("time-button-effect"), WriteEffect())]


def pool_line(seen: PublicExploration, say: Say) -> Markup:
    return say("pool-line", tokens=seen.tokens, die=say.name(seen.die), hours=seen.hours)


def hour_note(seen: PublicExploration, rule: PoolRule, say: Say) -> Markup:
    last = seen.tokens >= FULL - (rule is PoolRule.TENSION)
    return say(f"pool-hour.{'now' if last else rule}")


def chances(seen: PublicExploration, say: Say) -> Markup:
    now = _percent(max(1, seen.tokens), seen.die)
    task = _percent(min(FULL, seen.tokens + 1), seen.die)
    return (
        say("pool-chances.same", now=now)
        if now == task
        else say("pool-chances", now=now, task=task)
    )


def move_buttons(seen: PublicExploration, moves: tuple[PoolMove, ...], say: Say) -> list[Button]:
    onward = PoolMove.CONTINUE if seen.minutes_left else PoolMove.ADVANCE
    likeliest = PoolMove.ROLL if seen.noise else onward
    return [
        Button(
            say.name(move),
            MovePool(move, seen.pool_serial),
            Style.PRIMARY if move is likeliest else Style.PLAIN,
        )
        for move in moves
    ]


@cache
def _percent(dice: int, die: Die) -> int:
    return int(100 * chance_of_complication(dice, die) + 0.5)


def declared_lines(declared: Iterable[PublicDeclaration], say: Say) -> Markup:
    lines = (
        dotted(task_text(one.name, one.task, say, 80), post_link(one.task, say), standing(one, say))
        for one in declared
    )
    return say.listing(lines, "\n", 1300)


def standing(one: PublicDeclaration, say: Say, dc: int | None = None) -> Markup | None:
    """Whether they roll, and what came of it."""
    if one.check is None:
        return say("task-helps") if one.helps else None
    check = check_name(one.check, say, blind=one.blind)
    check = check if dc is None else say("task-with-dc", check=check, dc=dc)
    if one.total is not None:
        return join(": ", [check, d20_outcome(one.total, one.succeeded, say)])
    return join(": ", [check, say("task-to-roll" if one.to_roll else "task-rolled")])


def _goings_on(seen: PublicExploration, say: Say) -> Iterator[Markup]:
    if seen.effects:
        soonest = sorted(seen.effects, key=lambda effect: effect.minutes)
        separator = "\n-# ✨ " if len(soonest) <= _EFFECTS_IN_A_COLUMN else " · "
        effects = say.listing((effect_text(effect, say) for effect in soonest), separator, 900)
        yield small(Markup(f"✨ {effects}"))
    if seen.deadlines:
        deadlines = (event_text(event, due, say, 100) for event, due in seen.deadlines)
        yield small(Markup(f"⏰ {say.listing(deadlines, ' · ', 400)}"))
    if seen.extended:
        extended = (extended_text(task, say) for task in seen.extended)
        yield small(Markup(f"🛠️ {say.listing(extended, ' · ', 400)}"))
    if seen.declared:
        yield declared_lines(seen.declared, say)
    if seen.to_declare:
        yield say("still-to-declare", names=say.listing(seen.to_declare, most=250))
    elif seen.declared and not any(one.to_roll for one in seen.declared):
        first, *others = seen.declared
        yield say("all-have-declared") if others else say("all-have-declared.one", name=first.name)
    if seen.minutes_left:
        yield say("activity-waits", duration=say.duration(seen.minutes_left))
    if seen.noise:
        yield say("noise-awaits-roll")
