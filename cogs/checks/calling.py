"""The GM's buttons and forms."""

from bot.interactions.answers import Answers
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.checks.calling import CallGroupCheck, CallHeroTest
from bot.rules.checks.closing import CloseCheck, SwapTestEffect
from bot.rules.checks.passive import CheckPassively, TellPassive
from bot.rules.checks.state import GroupMode
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.fifth.training import GrantExemption
from bot.rules.play import Command, Stale
from bot.rules.values import Board
from bot.views.checks.controls import CheckKind, NewCheck, TapAllow, TapClose, TapSwap, TapTell
from bot.views.checks.forms import calling_form


@handles(TapClose)
async def _close(visit: Visit, control: TapClose) -> None:
    await visit.perform(CloseCheck(control.serial))


@handles(TapSwap)
async def _swap(visit: Visit, control: TapSwap) -> None:
    await visit.perform(SwapTestEffect(serial=control.serial))


@handles(TapTell)
async def _tell(visit: Visit, control: TapTell) -> None:
    await visit.perform(TellPassive(control.mark))


@handles(TapAllow)
async def _allow(visit: Visit, control: TapAllow) -> None:
    await visit.perform(GrantExemption(control.character, control.serial or None))


@handles(NewCheck)
async def _call(visit: Visit, control: NewCheck) -> None:
    visit.require_gm()
    if visit.submitted:
        await visit.perform(_command(control.kind, visit.answers))
    else:
        await visit.open(calling_form(control.kind, visit.say))


def _command(kind: CheckKind, answers: Answers) -> Command:
    skill, dc, who = answers.text("skill") or "", answers.number("dc"), answers.text("who")
    if kind is CheckKind.PASSIVE:
        return CheckPassively(skill=skill, dc=dc, who=who, trained=bool(answers.flag("trained")))
    if mode := answers.choice("mode", GroupMode):
        blind = bool(answers.flag("blind"))
        return CallGroupCheck(skill=skill, mode=mode, dc=dc, who=who, blind=blind)
    characteristic = answers.choice("characteristic", Characteristic)
    difficulty = answers.choice("difficulty", Difficulty)
    if characteristic is None or difficulty is None:
        raise Stale(Board.CHECK)
    return CallHeroTest(characteristic, difficulty, who)
