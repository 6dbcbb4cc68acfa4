"""Which of an action's news goes into posts that were waiting for it, and which into a new one."""

from collections.abc import Mapping

from bot.rules.games import pending
from bot.rules.play import Play
from bot.rules.values import News, Value
from bot.tables.record import WaitingPost

Waiting = Mapping[int, WaitingPost]


class Telling(Value):
    fresh: tuple[News, ...]
    """For a new post."""
    opened: int = 0
    """The serial of what that post waits for, if it does."""
    retold: Waiting = {}
    """Each earlier post that changes, with all that it now says."""
    added: Mapping[int, tuple[News, ...]] = {}
    """What of that is new. It has to be posted if the edit fails."""


def told(waiting: Waiting, play: Play) -> tuple[Telling, Waiting]:
    """With the posts that wait after it."""
    if not (waiting or play.subjects):
        return Telling(tuple(play.news)), waiting
    still = pending(play.table)
    fresh: list[News] = []
    added: dict[int, tuple[News, ...]] = {}
    subject = opened = 0
    for at, news in enumerate(play.news):
        subject = 0 if news.loud else play.subjects.get(at, subject)
        if subject in waiting:
            added[subject] = (*added.get(subject, ()), news)
        else:
            fresh.append(news)
            opened = subject if subject in still else opened
    after = {
        serial: _retold(post, added.get(serial, ()), waits=serial in still)
        for serial, post in waiting.items()
    }
    telling = Telling(tuple(fresh), opened, _changed(waiting, after), added)
    after |= {opened: WaitingPost(telling.fresh)}
    return telling, {serial: post for serial, post in after.items() if serial in still}


def told_again(waiting: Waiting, earlier: Waiting, undone: tuple[News, ...]) -> Telling:
    """After an undo, each post says what it said before."""
    lapsed = {serial: _retold(post, (), waits=False) for serial, post in waiting.items()}
    return Telling(undone, retold=_changed(waiting, lapsed | dict(earlier)))


def _retold(post: WaitingPost, added: tuple[News, ...], *, waits: bool) -> WaitingPost:
    kept = (one for one in post.news if not any(map(one.outdated_by, added)))
    news = (*(one if waits else one.lapsed() for one in kept), *added)
    return post.but(news=tuple(sorted(news, key=lambda one: not one.leads)))


def _changed(before: Waiting, after: Waiting) -> Waiting:
    return {
        serial: post if post.message_id else was.but(news=post.news)
        for serial, post in after.items()
        if (was := before.get(serial, WaitingPost(()))).news != post.news
    }
