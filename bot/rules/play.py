"""A command, and its play on a table."""

import re
from collections.abc import Sequence
from typing import ClassVar, Self

from msgspec.structs import asdict

from bot.rules.replacing import Replaced
from bot.rules.table import Table
from bot.rules.taps import Tap
from bot.rules.typed.dice import Dice
from bot.rules.typed.names import fold
from bot.rules.values import Board, Choice, Language, News, Refusal, Secret, UserId, Value


class Actor(Value):
    """The member who gave the command."""

    id: UserId
    name: str
    language: Language = Language.EN
    manages_channel: bool = False
    by_tap: bool = False
    """A tap may be a stray one, so it takes no empty seat of a GM."""
    tap: Tap | None = None
    """If the command would do it all again for a second tap or submission."""


class GmOnly(Refusal):
    gms: tuple[UserId, ...]


class NoGmYet(Refusal):
    pass


class Stale(Refusal):
    """A button or form outlived its subject. The refusal comes with the board as it now is."""

    board: Board


class NothingToChange(Refusal):
    pass


class Renamed(News):
    old: str
    new: str


class NameInUse(Refusal):
    name: str


def may_run(table: Table, actor: Actor) -> bool:
    """Whether the actor is a GM here, or would become the first."""
    return actor.id in table.gms or not (table.had_gm or actor.by_tap)


def require_gm(table: Table, actor: Actor) -> None:
    if not may_run(table, actor):
        raise GmOnly(table.gms) if table.had_gm else NoGmYet()


class GmSeated(News):
    gm: UserId


class Play:
    """The table as one command changes it, and what there is to say of that."""

    def __init__(self, table: Table, actor: Actor, dice: Dice, board: Board | None) -> None:
        self.table = table
        self.board = board
        self.actor = actor
        self.dice = dice
        self.news: list[News] = []
        self.secrets: list[Secret] = []
        self.subjects: dict[int, int] = {}
        """What the news is about, by the place in it from which that holds."""
        self.replaced: Replaced | None = None
        self.written: dict[str, Value] = {}
        """Texts of places, by digest, to be stored beside the table."""

    @property
    def by_gm(self) -> bool:
        return self.actor.id in self.table.gms

    def require_gm(self) -> None:
        """Refuse a player. At a table that never had a GM, seat the actor and say so."""
        require_gm(self.table, self.actor)
        if not self.table.had_gm:
            self.seat_gm(self.actor.id)

    def seat_gm(self, gm: UserId) -> None:
        settings = self.table.settings
        self.update(
            gms=(*self.table.gms, gm),
            had_gm=True,
            settings=settings.but(language=settings.language or self.actor.language),
        )
        self.tell(GmSeated(gm))

    def update(self, **changes: object) -> None:
        self.table = self.table.but(**changes)

    def tell(self, news: News) -> None:
        self.news.append(news)

    def turn_to(self, serial: int) -> None:
        """The news from here on is about this roll or check. While it waits, one post tells it."""
        self.subjects[len(self.news)] = serial

    def confide(self, secret: Secret) -> None:
        self.secrets.append(secret)

    def next_serial(self) -> int:
        """A fresh serial. Take one only for what the whole table sees happen."""
        self.update(counter=self.table.counter + 1)
        return self.table.counter


class Command(Value):
    """What a slash command, a button and a form all build."""

    for_gm: ClassVar[bool] = False
    carries_secret: ClassVar[bool] = False
    """Its options may be secret, so it is always answered privately."""
    board: ClassVar[Board | None] = None
    """The board that follows its result."""
    small: ClassVar[bool] = False
    """Tapped on its board, it updates that board in place and posts nothing."""
    begins: ClassVar[bool] = False
    """It starts a game, so its GM is given the screen."""
    brings_in: ClassVar[bool] = False
    """It is a copy or an import, so its answer names whatever it replaces."""
    undoable: ClassVar[bool] = True

    def given(self) -> dict[str, object]:
        """The options that were not left out."""
        return {name: value for name, value in asdict(self).items() if value is not None}

    def answered(self, choice: Choice) -> Self:
        if choice.instead_of:
            return self._renaming(choice.instead_of, choice.label)
        # Released commands name the one who acts in three ways.
        who = next((one for one in ("character", "hero") if one in self.__struct_fields__), "name")
        return self.but(**{who if k == "character" else k: v for k, v in choice.changes.items()})

    def _renaming(self, typed: str, meant: str) -> Self:
        """In the options that are that name, or else in the lists that have it."""
        texts = {name: one for name, one in self.given().items() if isinstance(one, str)}
        whole = {name: meant for name, one in texts.items() if fold(one) == fold(typed)}
        item = re.compile(rf"(?<!\w){re.escape(typed)}(?!\w)")
        listed = {
            name: item.sub(lambda _: meant, one) for name, one in texts.items() if item.search(one)
        }
        return self.but(**(whole or listed))

    def answered_privately(self, news: Sequence[News]) -> bool:
        """Discord shows everybody the options of a command that is answered in public."""
        return self.carries_secret

    def apply(self, play: Play) -> None:
        """Change `play.table` and say what happened, or raise a `Refusal`."""
        raise NotImplementedError
