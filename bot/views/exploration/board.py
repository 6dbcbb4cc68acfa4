"""The pool's public board."""

from collections.abc import Iterator, Mapping
from functools import cache

from bot.rules.exploration.pool import chance_of_complication
from bot.rules.exploration.public import PublicDeclaration, PublicExploration
from bot.rules.exploration.state import FULL, Die
from bot.rules.public import PublicTable
from bot.rules.values import Board
from bot.views.controls import OpenScreen
from bot.views.dice import d20_verdict
from bot.views.exploration.controls import (
    MovePool,
    PoolMove,
    RollTask,
    WaitTurn,
    WorkOn,
    WriteEffect,
    WriteTask,
)
from bot.views.exploration.results import (
    clock_text,
    effect_text,
    event_text,
    extended_text,
    task_text,
)
from bot.views.layout import Block, Button, Menu, Option, Panel, Style
from bot.views.markup import Markup, bold, dotted, figure, join, small
from bot.views.wording import Say

COLOUR = 0x4A90B8

IN_DETAIL = "+"
_EFFECTS_IN_A_COLUMN = 6
INTERRUPTED = (PoolMove.CONTINUE, PoolMove.DROP)
_ON_THE_BOARD = (PoolMove.ADVANCE, PoolMove.NOISY, PoolMove.HURRIED, PoolMove.ROLL)


def board(table: PublicTable, say: Say) -> Panel:
    seen = table.exploration
    clock = None if seen.clock is None else clock_text(seen.clock, say)
    now = _percent(max(1, seen.tokens), seen.die)
    after_a_task = _percent(min(FULL, seen.tokens + 1), seen.die)
    screen = Button(say.plain("time-button-gm"), OpenScreen(Board.TIME))
    work = {str(task.id): task.name for task in seen.extended}
    for task in (one for one in seen.extended if one.skill):
        work[f"{task.id}{IN_DETAIL}"] = say.plain("time-menu-work.in_detail", task=task.name)
    rolls = [
        Button(say.plain("button-check-roll"), RollTask(), Style.PRIMARY),
        Button(say.plain("button-check-detail"), RollTask(in_detail=True)),
    ]
    to_roll = any(one.to_roll for one in seen.declared)
    blocks: list[Block] = [
        dotted(bold(say.name(table.settings.pool_rule)), seen.place, clock),
        Markup("⏳" * seen.tokens + "▫️" * (FULL - seen.tokens)),
        pool_line(seen, say),
        small(say("pool-chances", now=now, task=after_a_task)),
        *_goings_on(seen, say),
        *([move_buttons(seen, INTERRUPTED, say)] if seen.minutes_left else []),
        [
            Button(say.plain("time-button-task"), WriteTask()),
            Button(say.plain("time-button-wait"), WaitTurn()),
            *(rolls if to_roll else []),
            Button(say.plain("time-button-effect"), WriteEffect()),
        ],
        Menu(say.plain("time-menu-work"), WorkOn(), options_by_value(work)),
        [*move_buttons(seen, _ON_THE_BOARD, say), screen],
    ]
    return Panel(blocks, COLOUR)


def options_by_value(labels: Mapping[str, str]) -> list[Option]:
    """Discord takes no blank label and no value twice, and an imported table may hold both."""
    return [Option(" ".join(label.split()) or "?", value) for value, label in labels.items()]


def pool_line(seen: PublicExploration, say: Say) -> Markup:
    return say("pool-line", tokens=seen.tokens, die=say.name(seen.die), hours=seen.hours)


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


def declared_lines(seen: PublicExploration, say: Say, most: int) -> Markup:
    return say.listing((_declared(one, say) for one in seen.declared), "\n", most)


def _declared(one: PublicDeclaration, say: Say) -> Markup:
    task = task_text(one.name, one.task, say, 100)
    if one.check is None:
        return task
    total = say("task-to-roll" if one.to_roll else "task-rolled-blind")
    if one.total is not None:
        total = say("d20-total", total=figure(one.total))
    verdict = None if one.succeeded is None else d20_verdict(one.succeeded, say)
    return dotted(task, join(": ", [say.term(one.check), total]), verdict)


def _goings_on(seen: PublicExploration, say: Say) -> Iterator[Markup]:
    if seen.effects:
        soonest = sorted(seen.effects, key=lambda effect: effect.minutes)
        separator = "\n✨ " if len(soonest) <= _EFFECTS_IN_A_COLUMN else " · "
        effects = say.listing((effect_text(effect, say) for effect in soonest), separator, 1300)
        yield Markup(f"✨ {effects}")
    if seen.deadlines:
        deadlines = (event_text(event, due, say, 100) for event, due in seen.deadlines)
        yield Markup(f"⏰ {say.listing(deadlines, ' · ', 400)}")
    if seen.extended:
        extended = (extended_text(task, say) for task in seen.extended)
        yield Markup(f"🛠️ {say.listing(extended, ' · ', 400)}")
    if seen.declared:
        yield declared_lines(seen, say, 800)
    if seen.to_declare:
        yield say("still-to-declare", names=say.listing(seen.to_declare, most=250))
    elif seen.declared and not any(one.to_roll for one in seen.declared):
        yield say("all-have-declared")
    if seen.minutes_left:
        yield say("activity-waits", duration=say.duration(seen.minutes_left))
    if seen.noise:
        yield say("noise-awaits-roll")
