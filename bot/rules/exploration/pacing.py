"""The GM's commands that pass time, roll the pool or set it."""

import math

from bot.rules.caps import NOTE, OutOfRange
from bot.rules.exploration import events, pool
from bot.rules.exploration.caps import ACTIVITY, HOURS, NOISY_ROLLS, TOKENS
from bot.rules.exploration.command import GmCommand, change
from bot.rules.exploration.drawing import draw_for_rolls
from bot.rules.exploration.events import Pace
from bot.rules.exploration.hours import fire_events, move_to_hour, read_clock
from bot.rules.exploration.state import TOKEN_MINUTES, Die, Exploration
from bot.rules.exploration.tasks import declared_tasks, resolving_tasks
from bot.rules.reading import read_duration
from bot.rules.turn import NothingToChange, Stale, Turn
from bot.rules.values import Board


class PoolCommand(GmCommand, kw_only=True):
    """It may roll the pool. A button passes the token that it was posted with."""

    button_token: int | None = None

    def apply(self, turn: Turn) -> None:
        if self.button_token not in (None, turn.table.exploration.button_token):
            raise Stale(Board.TIME)
        change(turn, button_token=turn.next_token(), noise=False)
        self.proceed(turn)
        draw_for_rolls(turn)

    def proceed(self, turn: Turn) -> None:
        raise NotImplementedError


def _advance(turn: Turn, pace: Pace, note: str = "") -> None:
    turn.tell(events.TimeAdvanced(pace, note))
    with resolving_tasks(turn):
        pool.advance(turn, pace)


class Advance(PoolCommand):
    """Noise and haste that are left out are those of the declared tasks."""

    noisy: bool | None = None
    hurried: bool | None = None
    note: str | None = None

    def proceed(self, turn: Turn) -> None:
        _advance(turn, self._pace(turn.table.exploration), NOTE.text(self.note))

    def _pace(self, state: Exploration) -> Pace:
        tasks = declared_tasks(state)
        haste = [task.hurried for task in tasks] if self.hurried is None else [self.hurried]
        if haste and all(haste):
            return Pace.HURRIED
        noisy = any(task.noisy for task in tasks) if self.noisy is None else self.noisy
        return Pace.NOISY if noisy or any(haste) else Pace.QUIET


class RollPool(PoolCommand):
    note: str | None = None

    def proceed(self, turn: Turn) -> None:
        turn.tell(events.AttentionDrawn(NOTE.text(self.note)))
        pool.roll_for_complications(turn)


class SpendTime(PoolCommand):
    duration: str
    noisy_rolls: int | None = None

    def proceed(self, turn: Turn) -> None:
        minutes = self._minutes()
        tokens = math.ceil(minutes / TOKEN_MINUTES)
        loud = any(task.noisy or task.hurried for task in declared_tasks(turn.table.exploration))
        rolls = int(loud) if self.noisy_rolls is None else NOISY_ROLLS.number(self.noisy_rolls)
        if tokens == 1:
            # Ten minutes or less is no long activity, but an ordinary advance.
            _advance(turn, Pace.NOISY if rolls else Pace.QUIET)
            rolls -= 1
        else:
            turn.tell(events.TimeSpent(minutes, tokens))
            with resolving_tasks(turn):
                pool.add_tokens(turn, tokens)
        for _ in range(rolls):
            pool.roll_for_complications(turn)

    def _minutes(self) -> int:
        try:
            return ACTIVITY.number(read_duration(self.duration))
        except OutOfRange:
            raise OutOfRange(ACTIVITY, ACTIVITY.least, ACTIVITY.most) from None


class ShortRest(PoolCommand):
    def proceed(self, turn: Turn) -> None:
        turn.tell(events.ShortRestTaken())
        with resolving_tasks(turn):
            pool.pass_an_hour(turn)


class SetPool(GmCommand):
    """A correction: it ages no effect and rolls nothing, but skips no event."""

    tokens: int | None = None
    die: Die | None = None
    hours: int | None = None
    clock: str | None = None

    def apply(self, turn: Turn) -> None:
        if not self.given():
            raise NothingToChange
        if self.tokens is not None:
            change(turn, tokens=TOKENS.number(self.tokens))
        if self.die is not None:
            change(turn, die=self.die, place_die=None)
        if self.hours is not None:
            move_to_hour(turn, HOURS.number(self.hours))
        if self.but(clock=None).given():
            turn.tell(events.PoolSet(self.tokens, self.die, self.hours))
        if self.clock is not None:
            change(turn, clock=read_clock(self.clock))
            turn.tell(events.ClockSet(turn.table.exploration.clock))
        fire_events(turn)


class ResetExploration(GmCommand):
    def apply(self, turn: Turn) -> None:
        turn.update(exploration=Exploration(button_token=turn.next_token()))
        turn.tell(events.ExplorationReset())
