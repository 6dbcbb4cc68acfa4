"""The buttons of the pool's board and of the screen's first page."""

from bot.interactions.forms import open_form
from bot.interactions.router import handles, obey, performs
from bot.interactions.visit import Visit
from bot.rules.exploration import pacing
from bot.rules.exploration.drawing import DrawComplication, RevealComplication
from bot.rules.exploration.extended import Work
from bot.rules.exploration.hours import SettleDue, SettlePrepared
from bot.rules.exploration.task_checks import RollTaskCheck
from bot.rules.exploration.tasks import WaitForOthers
from bot.rules.fifth.training import GrantExemption
from bot.rules.play import Stale
from bot.rules.values import Board
from bot.views.exploration import controls
from bot.views.exploration.controls import PoolMove

_IN_DETAIL = "+"
"""After a task's id, in the menu that an earlier release's board has."""
_MOVES = {
    PoolMove.ADVANCE: pacing.Advance(),
    PoolMove.NOISY: pacing.Advance(noisy=True),
    PoolMove.HURRIED: pacing.Advance(hurried=True),
    PoolMove.ROLL: pacing.RollPool(),
    PoolMove.REST: pacing.ShortRest(wary=True),
    PoolMove.CONTINUE: pacing.ContinueActivity(),
    PoolMove.DROP: pacing.DropActivity(),
}


performs(controls.MovePool, lambda tap: _MOVES[tap.move].but(pool_serial=tap.pool_serial))
performs(controls.WaitTurn, lambda tap: WaitForOthers(tap.who or None, wary=True))
performs(controls.RevealDrawn, lambda tap: RevealComplication(tap.key))
performs(controls.SettleEvent, lambda tap: SettleDue(tap.key, tap.tell))
performs(controls.AnnounceDeadline, lambda tap: SettlePrepared(tap.key, announce=True))
performs(controls.DrawAgain, lambda tap: DrawComplication(key=tap.key))


@handles(controls.PickWaiter)
async def _pick_waiter(visit: Visit, control: controls.PickWaiter) -> None:
    await visit.perform(WaitForOthers(visit.picked_id))


@handles(controls.WorkOn)
async def _work(visit: Visit, tap: controls.WorkOn) -> None:
    task, in_detail, _ = visit.picked.partition(_IN_DETAIL)
    if not tap.task:
        if not (task.isdecimal() and int(task)):
            raise Stale(Board.TIME)
        await obey(visit, controls.WorkOn(int(task), in_detail=bool(in_detail)))
    elif tap.in_detail:
        await open_form(visit, tap)
    else:
        work = Work(tap.task, tap.excused, tap.who or None, wary=True, helping=tap.helping)
        await visit.perform(work)


@handles(controls.RollTask)
async def _roll(visit: Visit, tap: controls.RollTask) -> None:
    if tap.in_detail:
        await open_form(visit, tap)
    else:
        await visit.perform(RollTaskCheck(tap.who or None, wary=True, serial=tap.serial))


@handles(controls.AllowTask)
async def _allow(visit: Visit, tap: controls.AllowTask) -> None:
    step = await visit.commit(GrantExemption(tap.character, tap.serial))
    await visit.announce(step, tab=Board.TIME)
