"""What one action leaves in the journal."""

from functools import reduce
from importlib import import_module
from operator import or_
from pkgutil import walk_packages
from typing import TYPE_CHECKING, TypeVar

import bot.rules
from bot.rules.play import GmSeated
from bot.rules.values import Board, News, Secret, UserId, Value

T = TypeVar("T")


def kinds_of(base: type[T]) -> list[type[T]]:
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]


if TYPE_CHECKING:
    AnyNews = News
    AnySecret = Secret
else:
    # Stored events are read back by their class names, so every class has to be known here.
    for module in walk_packages(bot.rules.__path__, "bot.rules."):
        import_module(module.name)
    AnyNews, AnySecret = reduce(or_, kinds_of(News)), reduce(or_, kinds_of(Secret))


class Story(Value):
    """The public part of an action."""

    news: tuple[AnyNews, ...] = ()
    board: Board | None = None
    undone: bool = False
    """The news is that of an action that was taken back."""

    def of_the_game(self) -> "Story":
        """Without the seating of a GM, which no board repeats and no undo takes back."""
        return self.but(news=tuple(news for news in self.news if not isinstance(news, GmSeated)))


class Entry(Value):
    actor: UserId | None
    story: Story
    secrets: tuple[AnySecret, ...] = ()


class LastAction(Value):
    """What the next undo takes back."""

    version: int
    entry: Entry
