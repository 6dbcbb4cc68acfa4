"""Telling a second tap from a first, where the command itself cannot."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from bot.interactions.visit import Visit
from bot.rules.taps import CountedAlready, Tap
from bot.rules.typed.names import fingerprint
from bot.rules.values import Refusal
from bot.views.controls import OpenPlay
from bot.views.layout import Button
from bot.views.narration import buttons_of
from bot.views.wording import Say

_TOO_SOON = timedelta(seconds=5)


class JustPosted(Refusal):
    pass


@buttons_of.register
def _(refusal: CountedAlready, say: Say) -> list[Button]:
    return [Button(say.plain("button-play"), OpenPlay())]


def _mark(visit: Visit, *more: object) -> int:
    tapped = visit.interaction.message
    return fingerprint(repr((tapped and tapped.id, visit.interaction.custom_id, *more)))


def count_tap(visit: Visit) -> None:
    """Have the rules refuse the visit's command if this button of this message has acted."""
    visit.actor = visit.actor.but(tap=Tap(_mark(visit, visit.picked), visit.interaction.id))


def count_submission(visit: Visit, form: object, opening: int) -> None:
    """Likewise, if the member has sent the same form since this one was opened."""
    mark = fingerprint(repr((visit.actor.id, form)))
    visit.actor = visit.actor.but(tap=Tap(mark, visit.interaction.id, opening))


@contextmanager
def posting_once(visit: Visit) -> Iterator[None]:
    """Nothing is stored or redrawn, so only time or some news tells a repeat that is meant."""
    posted = visit.desk.posted
    mark, now = _mark(visit, visit.record.stories), visit.interaction.created_at
    if mark in posted and now - posted[mark] < _TOO_SOON:
        raise JustPosted
    posted[mark] = now
    try:
        yield
    except BaseException:
        posted.pop(mark, None)
        raise
