"""The button that goes on from each of exploration's refusals."""

from bot.rules.exploration import refusals
from bot.rules.typed.names import name_key
from bot.rules.values import Board
from bot.views.adventure.controls import OpenPlace
from bot.views.controls import OpenPlay, OpenScreen, ShowBoard
from bot.views.dice import exemption_buttons
from bot.views.exploration.controls import CallChecks, Card, WorkOn, WriteTask
from bot.views.exploration.screen import card_button
from bot.views.layout import Button
from bot.views.markup import Markup
from bot.views.narration import buttons_of, narrate
from bot.views.wording import Say


@narrate.register
def _(refusal: refusals.ExemptionToWork, say: Say) -> Markup:
    return say("exemption-needed", name=refusal.name, term=say.term(refusal.term))


@buttons_of.register
def _(refusal: refusals.ExemptionToWork, say: Say) -> list[Button]:
    helping = WorkOn(refusal.task, refusal.character, helping=True)
    return [*exemption_buttons(refusal, say), Button(say.plain("time-button-help"), helping)]


@buttons_of.register
def _(refusal: refusals.ListIsEmpty | refusals.NothingDrawn, say: Say) -> list[Button]:
    is_empty = isinstance(refusal, refusals.ListIsEmpty)
    return [card_button(Card.COMPLICATIONS if is_empty else Card.DRAW, say)]


@buttons_of.register
def _(refusal: refusals.AlreadyThere, say: Say) -> list[Button]:
    return [Button(say.plain("place-button.notes"), OpenPlace(name_key(refusal.name)))]


@buttons_of.register
def _(refusal: refusals.NotInAPlace, say: Say) -> list[Button]:
    return [card_button(Card.PLACES, say)]


@buttons_of.register
def _(refusal: refusals.NoTaskToCheck, say: Say) -> list[Button]:
    return [card_button(Card.PLAYERS, say)]


@buttons_of.register
def _(refusal: refusals.TasksMovedOn, say: Say) -> list[Button]:
    return [Button(say.plain("time-button-checks"), CallChecks())]


@buttons_of.register
def _(refusal: refusals.DrawOutdated | refusals.NothingToReset, say: Say) -> list[Button]:
    return [Button(say.plain("button-screen"), OpenScreen(Board.TIME))]


@buttons_of.register
def _(refusal: refusals.ExtendedTaskGone, say: Say) -> list[Button]:
    return [Button(say.plain("button-show-board"), ShowBoard(Board.TIME))]


@buttons_of.register
def _(refusal: refusals.NoTaskCheck, say: Say) -> list[Button]:
    return [Button(say.plain("button-play"), OpenPlay())]


@buttons_of.register
def _(refusal: refusals.NotYourPost | refusals.PostHasNoWords, say: Say) -> list[Button]:
    return [Button(say.plain("time-button-task"), WriteTask())]


@narrate.register
def _(refusal: refusals.RestDropsActivity, say: Say) -> Markup:
    return say("rest-drops-activity", duration=say.duration(refusal.minutes))
