"""The GM's commands that pass time, roll the pool or set it."""

from typing import ClassVar

from bot.rules.caps import NOTE, OutOfRange
from bot.rules.exploration import activity, events, pool
from bot.rules.exploration.command import GmCommand, change
from bot.rules.exploration.drawing import draw_for_rolls
from bot.rules.exploration.events import Pace
from bot.rules.exploration.hours import fire_events, move_to_hour, read_clock, set_clock
from bot.rules.exploration.refusals import NothingToReset, RestDropsActivity
from bot.rules.exploration.state import (
    ACTIVITY,
    HOURS,
    NOISY_ROLLS,
    TOKEN_MINUTES,
    TOKENS,
    Die,
    Exploration,
    Interruption,
)
from bot.rules.exploration.tasks import declared_tasks, resolving_tasks
from bot.rules.play import NothingToChange, Play, Stale
from bot.rules.typed.reading import read_duration
from bot.rules.values import Board


class PoolCommand(GmCommand, kw_only=True):
    """It may roll the pool. A button passes the serial that it was posted with."""

    moves_on: ClassVar[bool] = True
    """Ruling: when time passes in another way, the rest of an interrupted activity lapses."""

    pool_serial: int | None = None

    def apply(self, play: Play) -> None:
        if self.pool_serial not in (None, play.table.exploration.pool_serial):
            raise Stale(Board.TIME)
        change(play, pool_serial=play.next_serial(), noise=False)
        if self.moves_on and (left := play.table.exploration.interrupted):
            change(play, interrupted=None)
            play.tell(events.ActivityDropped(left.minutes))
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
    moves_on = False

    note: str | None = None

    def proceed(self, play: Play) -> None:
        play.tell(events.AttentionDrawn(NOTE.text(self.note)))
        pool.roll_for_complications(play)


class SpendTime(PoolCommand):
    duration: str
    noisy_rolls: int | None = None
    stop_early: bool = False

    def proceed(self, play: Play) -> None:
        minutes = self._minutes()
        given = None if self.noisy_rolls is None else NOISY_ROLLS.number(self.noisy_rolls)
        if minutes <= TOKEN_MINUTES:
            # That is no long activity, but an ordinary advance.
            rolls = activity.rolls_for_noise(play.table.exploration, given)
            _advance(play, Pace.NOISY if rolls else Pace.QUIET)
            activity.roll_for_noise(play, rolls and rolls - 1)
        else:
            play.tell(events.TimeSpent(minutes, activity.tokens_for(minutes)))
            activity.spend(play, minutes, given, stop_early=self.stop_early)

    def _minutes(self) -> int:
        try:
            return ACTIVITY.number(read_duration(self.duration))
        except OutOfRange:
            raise OutOfRange(ACTIVITY, ACTIVITY.least, ACTIVITY.most) from None


def _take_interruption(play: Play) -> Interruption:
    left = play.table.exploration.interrupted
    if left is None:
        raise Stale(Board.TIME)
    change(play, interrupted=None)
    return left


class ContinueActivity(PoolCommand):
    moves_on = False

    def proceed(self, play: Play) -> None:
        left = _take_interruption(play)
        play.tell(events.ActivityContinued(left.minutes))
        activity.spend(play, left.minutes, left.noisy_rolls, stop_early=True)


class DropActivity(PoolCommand):
    """Ruling: the activity ends here, so the noise that it has made is rolled for."""

    moves_on = False

    def proceed(self, play: Play) -> None:
        left = _take_interruption(play)
        play.tell(events.ActivityDropped(left.minutes))
        activity.roll_for_noise(play, left.noisy_rolls)


class ShortRest(PoolCommand):
    wary: bool = False
    """After a mere tap, it asks before a stopped activity lapses."""

    def apply(self, play: Play) -> None:
        state = play.table.exploration
        if self.wary and state.interrupted and self.pool_serial in (None, state.pool_serial):
            raise RestDropsActivity(state.interrupted.minutes)
        super().apply(play)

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
            set_clock(play, read_clock(self.clock))
        fire_events(play)


class ResetExploration(GmCommand):
    wary: bool = False

    def apply(self, play: Play) -> None:
        if self.wary and play.table.exploration.but(pool_serial=0) == Exploration():
            raise NothingToReset
        play.update(exploration=Exploration(pool_serial=play.next_serial()))
        play.tell(events.ExplorationReset())
