"""The buttons that go on from a check's refusal."""

from bot.rules.checks import refusals
from bot.rules.fifth.training import ExemptionAnswered
from bot.rules.latest_check import SwapIsInMontage
from bot.rules.sheet_roll import NotOnASheet
from bot.rules.values import Board
from bot.views.checks.controls import CheckKind, NewCheck, RollAnyDice
from bot.views.controls import LogPage, OpenPlay, OpenScreen, ShowBoard
from bot.views.layout import Button
from bot.views.narration import buttons_of
from bot.views.wording import Say


@buttons_of.register
def _(refusal: refusals.NoOpenCheck | refusals.NotInThisCheck, say: Say) -> list[Button]:
    return [Button(say.plain("button-play"), OpenPlay())]


@buttons_of.register
def _(refusal: refusals.CheckIsOver, say: Say) -> list[Button]:
    return [Button(say.plain("button-show-board"), ShowBoard(Board.CHECK))]


@buttons_of.register
def _(refusal: refusals.NobodyToCheck | refusals.GroupModifiersNeeded, say: Say) -> list[Button]:
    return [Button(say.label(CheckKind.GROUP), NewCheck(CheckKind.GROUP))]


@buttons_of.register
def _(refusal: refusals.PassiveOutdated | ExemptionAnswered, say: Say) -> list[Button]:
    return [Button(say.plain("button-screen"), OpenScreen(Board.CHECK))]


@buttons_of.register
def _(refusal: SwapIsInMontage, say: Say) -> list[Button]:
    return [Button(say.plain("button-screen"), OpenScreen(Board.MONTAGE))]


@buttons_of.register
def _(refusal: refusals.BlindResultGone, say: Say) -> list[Button]:
    return [Button(say.plain("button-log"), LogPage(0))]


@buttons_of.register
def _(refusal: NotOnASheet, say: Say) -> list[Button]:
    return [Button(say.plain("button-any-dice"), RollAnyDice())]
