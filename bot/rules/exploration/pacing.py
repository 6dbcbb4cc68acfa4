"""The GM's commands that pass time, roll the pool or set it."""

import math

from bot.rules.caps import NOTE, OutOfRange
from bot.rules.exploration import events, pool
from bot.rules.exploration.command import GmCommand, change
from bot.rules.exploration.drawing import draw_for_rolls
from bot.rules.exploration.events import Pace
from bot.rules.exploration.hours import fire_events, move_to_hour, read_clock
from bot.rules.exploration.state import (
    ACTIVITY,
    HOURS,
    NOISY_ROLLS,
    TOKEN_MINUTES,
    TOKENS,
    Die,
    Exploration,
)
from bot.rules.exploration.tasks import declared_tasks, resolving_tasks
from bot.rules.play import NothingToChange, Play, Stale
from bot.rules.typed.reading import read_duration
from bot.rules.values import Board


class PoolCommand(GmCommand, kw_only=True):
    """It may roll the pool. A button passes the serial that it was posted with."""

    pool_serial: int | None = None

    def apply(self, play: Play) -> None:
        if self.pool_serial not in (None, play.table.exploration.pool_serial):
            raise Stale(Board.TIME)
        change(play, pool_serial=play.next_serial(), noise=False)
        self.proceed(play)
        draw_for_rolls(play)

    def proceed(self, play: Play) -> None:
        raise NotImplementedError


def _advance(play: Play, pace: Pace, note: str = "") -> None:
    play.tell(events.TimeAdvanced(pace, note))
    with resolving_tasks(play):
        pool.advance(play, pace)


class Advance(PoolCommand):
    """Noise and haste that are left out are those of the declared tasks."""

    noisy: bool | None = None
    hurried: bool | None = None
    note: str | None = None

    def proceed(self, play: Play) -> None:
        _advance(play, self._pace(play.table.exploration), NOTE.text(self.note))

    def _pace(self, state: Exploration) -> Pace:
        tasks = declared_tasks(state)
        haste = [task.hurried for task in tasks] if self.hurried is None else [self.hurried]
        if haste and all(haste):
            return Pace.HURRIED
        noisy = any(task.noisy for task in tasks) if self.noisy is None else self.noisy
        return Pace.NOISY if noisy or any(haste) else Pace.QUIET


class RollPool(PoolCommand):
    note: str | None = None

    def proceed(self, play: Play) -> None:
        play.tell(events.AttentionDrawn(NOTE.text(self.note)))
        pool.roll_for_complications(play)


class SpendTime(PoolCommand):
    duration: str
    noisy_rolls: int | None = None

    def proceed(self, play: Play) -> None:
        minutes = self._minutes()
        tokens = math.ceil(minutes / TOKEN_MINUTES)
        loud = any(task.noisy or task.hurried for task in declared_tasks(play.table.exploration))
        rolls = int(loud) if self.noisy_rolls is None else NOISY_ROLLS.number(self.noisy_rolls)
        if tokens == 1:
            # Ten minutes or less is no long activity, but an ordinary advance.
            _advance(play, Pace.NOISY if rolls else Pace.QUIET)
            rolls -= 1
        else:
            play.tell(events.TimeSpent(minutes, tokens))
            with resolving_tasks(play):
                pool.add_tokens(play, tokens)
        for _ in range(rolls):
            pool.roll_for_complications(play)

    def _minutes(self) -> int:
        try:
            return ACTIVITY.number(read_duration(self.duration))
        except OutOfRange:
            raise OutOfRange(ACTIVITY, ACTIVITY.least, ACTIVITY.most) from None


class ShortRest(PoolCommand):
    def proceed(self, play: Play) -> None:
        play.tell(events.ShortRestTaken())
        with resolving_tasks(play):
            pool.pass_an_hour(play)


class SetPool(GmCommand):
    """A correction: it ages no effect and rolls nothing, but skips no event."""

    tokens: int | None = None
    die: Die | None = None
    hours: int | None = None
    clock: str | None = None

    def apply(self, play: Play) -> None:
        if not self.given():
            raise NothingToChange
        if self.tokens is not None:
            change(play, tokens=TOKENS.number(self.tokens))
        if self.die is not None:
            change(play, die=self.die, place_die=None)
        if self.hours is not None:
            move_to_hour(play, HOURS.number(self.hours))
        if self.but(clock=None).given():
            play.tell(events.PoolSet(self.tokens, self.die, self.hours))
        if self.clock is not None:
            change(play, clock=read_clock(self.clock))
            play.tell(events.ClockSet(play.table.exploration.clock))
        fire_events(play)


class ResetExploration(GmCommand):
    def apply(self, play: Play) -> None:
        play.update(exploration=Exploration(pool_serial=play.next_serial()))
        play.tell(events.ExplorationReset())
