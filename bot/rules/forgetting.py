"""Taking one member out of what happened. It still happened, and everybody else's part stays."""

from collections.abc import Iterable, Set
from typing import Any, TypeVar, cast

from bot.rules.acting import Seated
from bot.rules.exploration.state import Effect
from bot.rules.exploration.upkeep import unsigned
from bot.rules.party import LeftParty, SeatRenamed
from bot.rules.table import Table
from bot.rules.typed.names import NO_WORDS, NOBODY
from bot.rules.values import NO_MEMBER, News, Term, UserId, Value, tagged_fields

T = TypeVar("T")

SEAT_NEWS = (Seated, LeftParty, SeatRenamed)
"""What says whose a name is."""

_TYPED = {"description", "note", "notes", "scene", "text", "texts", "title", "typed", "words"}
_DECLARED = "what"
"""Its character's own words, in whichever member's action the task comes up."""
_WHOSE = ("hero", "name", "member", "owner")


class Traces(Value):
    """What points to a member, at one moment of a table's history."""

    member: UserId
    names: frozenset[str]

    def erased(self, value: T, *, wrote: bool = False) -> T:
        """Without their id, names and words. `wrote` if it comes of their own action."""
        return cast(T, self._without(value, wrote=wrote, theirs=False))

    def _without(self, value: Any, *, wrote: bool, theirs: bool) -> object:  # noqa: ANN401
        if type(value) is str:
            return NO_MEMBER if value == self.member else NOBODY if value in self.names else value
        if isinstance(value, tuple):
            return tuple(self._without(one, wrote=wrote, theirs=theirs) for one in value)
        if not isinstance(value, Value):
            return value
        if isinstance(value, Effect) and value.added_by == self.member:
            value = unsigned(value)
        if any(self._is_them(getattr(value, field, None)) for field in _WHOSE):
            wrote = theirs = True
        elif getattr(value, "hero", None):
            wrote = theirs = False
        changes, kind = {}, cast(type, type(value))
        for field, tag in tagged_fields(kind):
            # A character called Torch is not named by every torch, nor one called kh by a formula.
            if tag is Term or field == "throws" or field not in value.__struct_fields__:
                continue
            part = getattr(value, field)
            if (wrote and field in _TYPED) or (theirs and field == _DECLARED):
                changes[field] = _blanked(part)
            else:
                changes[field] = self._without(part, wrote=wrote, theirs=theirs)
        return value.but(**changes)

    def _is_them(self, who: object) -> bool:
        name = getattr(who, "name", who) if isinstance(who, Value) else who
        return type(name) is str and (name == self.member or name in self.names)


def _blanked(text: object) -> object:
    if isinstance(text, tuple):
        return tuple(map(_blanked, text))
    return NO_WORDS if text and isinstance(text, str) else text


def names_over_time(
    member: UserId, table: Table, seats: Iterable[tuple[int, News]]
) -> dict[int, frozenset[str]]:
    """The names that are theirs, from each moment on. A name may pass from one member to another.

    `seats` is all of `SEAT_NEWS`, in order. A copied character was never seated, so a name is
    theirs until it is known to be another's.
    """
    seats = list(seats)
    ever = _ever_held(member, table, [news for _, news in seats])
    others_now = {one.name for one in table.party if one.owner != member}
    foreign, names = set(others_now), {0: frozenset(ever - others_now)}
    for at, news in seats:
        if isinstance(news, SeatRenamed):
            is_theirs = news.old in ever - foreign
            (foreign.discard if is_theirs else foreign.add)(news.new)
        elif isinstance(news, Seated | LeftParty):
            (foreign.discard if news.owner == member else foreign.add)(news.name)
        names[at] = frozenset(ever - foreign)
        if isinstance(news, LeftParty) and news.name in others_now:
            foreign.add(news.name)
            names[at + 1] = frozenset(ever - foreign)
    return names


def _ever_held(member: UserId, table: Table, seats: list[News]) -> Set[str]:
    names = {one.name for one in table.party if one.owner == member}
    names |= {
        one.name for one in seats if isinstance(one, Seated | LeftParty) and one.owner == member
    }
    renames = [{one.old, one.new} for one in seats if isinstance(one, SeatRenamed)]
    for both in (*reversed(renames), *renames):
        if both & names:
            names |= both
    return names
