"""Drawing a complication for the GM alone, who reveals it, draws again or picks another."""

from bisect import bisect_left
from itertools import accumulate
from operator import attrgetter

from bot.rules.exploration import events
from bot.rules.exploration.command import GmCommand, SecretCommand, change
from bot.rules.exploration.refusals import DrawOutdated, ListIsEmpty, NothingDrawn
from bot.rules.exploration.state import DRAWN, Complication, Exploration, Place
from bot.rules.play import Play
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, find_line
from bot.rules.typed.names import fingerprint, named

LISTED_COMPLICATION = Kind("complication")


def outwards_from(table: Table, name: str) -> list[Place]:
    """That place, and then each that it is a part of."""
    places = table.prep.exploration.places
    place = named(name, places, attrgetter("name")) if name else None
    above = (
        named(one, places, attrgetter("name")) for one in reversed(place.path if place else ())
    )
    return [one for one in (place, *above) if one]


def list_in_use(table: Table) -> tuple[Complication, ...]:
    """That of the place where the party is, or of the nearest above it, or else the table's."""
    lists = (one.complications for one in outwards_from(table, table.exploration.place))
    return next(filter(None, lists), table.prep.exploration.complications)


def draw_key(state: Exploration) -> int:
    """Binds the GM's buttons to the draw that they showed, and moves no public counter."""
    return fingerprint(repr(state.drawn))


def drawn_from(play: Play, lines: tuple[Complication, ...]) -> str:
    ends = list(accumulate(one.weight for one in lines))
    return lines[bisect_left(ends, play.dice(ends[-1]))].text


def _draw(play: Play, complications: tuple[Complication, ...]) -> str:
    text = drawn_from(play, complications)
    play.confide(events.ComplicationDrawn(text))
    return text


def other_lines(table: Table) -> tuple[Complication, ...]:
    """The list in use, without the complication that waits to be revealed."""
    return tuple(one for one in list_in_use(table) if one.text not in table.exploration.drawn[:1])


def draw_for_rolls(play: Play, since: int = 0) -> None:
    """One draw for each complication in the news from there on. They queue behind any that wait."""
    rolls = (one for one in play.news[since:] if isinstance(one, events.PoolRolled))
    count = sum(one.complication for one in rolls)
    if count and (listed := list_in_use(play.table)):
        queue = (*play.table.exploration.drawn, *(_draw(play, listed) for _ in range(count)))
        # A full queue is a secret, and so must not stop the roll.
        for text in queue[: -DRAWN.most]:
            play.confide(events.ComplicationDiscarded(text))
        change(play, drawn=queue[-DRAWN.most :])


def _require_draw(state: Exploration, key: int | None) -> None:
    if key not in (None, draw_key(state)):
        raise DrawOutdated


class DrawComplication(SecretCommand):
    """In place of the one that waits: another by the list's odds, or the line that `text` names."""

    text: str | None = None
    key: int | None = None

    def apply(self, play: Play) -> None:
        state, listed = play.table.exploration, list_in_use(play.table)
        _require_draw(state, self.key)
        if not listed:
            raise ListIsEmpty
        if self.text is None:
            text = _draw(play, other_lines(play.table) or listed)
        else:
            texts = [one.text for one in listed]
            text = texts[find_line(LISTED_COMPLICATION, self.text, texts)]
            play.confide(events.ComplicationDrawn(text))
        change(play, drawn=(text, *state.drawn[1:]))


def _take_first(play: Play, key: int | None) -> str:
    state = play.table.exploration
    _require_draw(state, key)
    if not state.drawn:
        raise NothingDrawn
    change(play, drawn=state.drawn[1:])
    return state.drawn[0]


class RevealComplication(GmCommand):
    key: int | None = None

    def apply(self, play: Play) -> None:
        play.tell(events.ComplicationRevealed(_take_first(play, self.key)))


class DiscardComplication(SecretCommand):
    key: int | None = None

    def apply(self, play: Play) -> None:
        play.confide(events.ComplicationDiscarded(_take_first(play, self.key)))
