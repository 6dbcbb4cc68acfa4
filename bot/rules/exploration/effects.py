"""Effects: timers that end by the pool's rules and change no roll."""

import re
from collections.abc import Callable
from itertools import filterfalse
from operator import attrgetter

from bot.rules.acting import member_name, owned_by, seat
from bot.rules.caps import NAME, TITLE
from bot.rules.exploration import events
from bot.rules.exploration.command import ExplorationCommand, change
from bot.rules.exploration.known_effects import KNOWN_EFFECTS, MINUTES_OF, effect_label
from bot.rules.exploration.refusals import (
    DurationNeeded,
    JoinToBear,
    NotYourEffect,
    WhichBearer,
    WhichEffect,
)
from bot.rules.exploration.state import EFFECTS, HOUR, TOKEN_MINUTES, Effect
from bot.rules.play import Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, NotFound, likely, means_none
from bot.rules.typed.names import fold, named
from bot.rules.typed.reading import read_duration, read_timed
from bot.rules.typed.vocabulary import WORDS, same
from bot.rules.values import Language, UserId

EFFECT = Kind("effect")
HIDDEN_MARK = "🔒"

_ON_ME = re.compile(f"(?:{WORDS.pattern('on')} )?{WORDS.pattern('me')}")


def read_effect(name: str, duration: str | None) -> Effect:
    """A known name, or any name with a duration: beside it, or after it as in `Ward, 2h`."""
    name = TITLE.text(name)
    if duration is not None:
        return Effect(KNOWN_EFFECTS.read(name), read_duration(duration))
    if known := KNOWN_EFFECTS.known(name):
        return Effect(known, MINUTES_OF[known])
    if timed := read_timed(name):
        return Effect(KNOWN_EFFECTS.read(timed[0]), timed[1])
    raise DurationNeeded(NAME.text(name), KNOWN_EFFECTS.guesses(name))


def is_own(table: Table, member: UserId, effect: Effect) -> bool:
    """Ruling: an effect belongs to whoever added it, and to the player whose character has it."""
    characters = owned_by(table, member)
    return effect.added_by == member or any(effect.bearer == one.id for one in characters)


def _others(effects: tuple[Effect, ...], effect: Effect) -> tuple[Effect, ...]:
    def same_bearer(one: Effect) -> bool:
        return fold(one.on) == fold(effect.on) or bool(one.bearer and one.bearer == effect.bearer)

    return tuple(one for one in effects if not (same(one.name, effect.name) and same_bearer(one)))


def require_room(play: Play, effect: Effect) -> None:
    """Ruling: the same effect on the same bearer restarts. That never cuts another's short."""
    running = play.table.exploration.effects
    others = _others(running, effect)
    EFFECTS.count(len(others) + 1)
    for old in running:
        cut_short = old not in others and old.minutes > effect.minutes
        if cut_short and not (play.by_gm or is_own(play.table, play.actor.id, old)):
            raise NotYourEffect(old.name)


def start(play: Play, effect: Effect) -> None:
    others = _others(play.table.exploration.effects, effect)
    if len(others) >= EFFECTS.most:
        # The list filled up after a task promised this one, and that must not stop the advance.
        play.tell(events.EffectHadNoRoom(effect.name))
        return
    change(play, effects=(*others, effect))
    play.tell(events.EffectStarted(effect))


def end_effects(play: Play, ends: Callable[[Effect], bool]) -> None:
    state = play.table.exploration
    shown, hidden = [*filter(ends, state.effects)], [*filter(ends, state.hidden_effects)]
    play.news += (events.EffectEnded(one.name, one.on) for one in shown)
    play.secrets += (events.HiddenEffectEnded(one.name, one.on) for one in hidden)
    if shown or hidden:
        change(
            play,
            effects=tuple(filterfalse(ends, state.effects)),
            hidden_effects=tuple(filterfalse(ends, state.hidden_effects)),
        )


def end_short_effects(play: Play) -> None:
    end_effects(play, lambda one: one.minutes <= TOKEN_MINUTES)


def age_by_an_hour(play: Play) -> None:
    def aged(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(one.but(minutes=one.minutes - HOUR) for one in effects)

    end_effects(play, lambda one: one.minutes <= HOUR)
    state = play.table.exploration
    change(play, effects=aged(state.effects), hidden_effects=aged(state.hidden_effects))


class AddEffect(ExplorationCommand):
    carries_secret = True

    name: str
    duration: str | None = None
    on: str | None = None
    hidden: bool = False
    wary: bool = False
    """A player with no character is asked whether to join, and so have it."""

    def apply(self, play: Play) -> None:
        if self.hidden:
            play.require_gm()
        effect = self._borne(play, read_effect(self.name, self.duration))
        if not self.hidden:
            require_room(play, effect)
            start(play, effect)
            return
        others = _others(play.table.exploration.hidden_effects, effect)
        EFFECTS.count(len(others) + 1)
        change(play, hidden_effects=(*others, effect))
        play.confide(events.HiddenEffectStarted(effect))

    def _borne(self, play: Play, effect: Effect) -> Effect:
        """By default it is on a player's only character, and a GM's is on nobody."""
        effect = effect.but(added_by=play.actor.id)
        if self.on is None:
            own = owned_by(play.table, play.actor.id)
            if self.wary and not (own or play.by_gm):
                raise JoinToBear(member_name(play.actor.name))
            bearer = own[0] if len(own) == 1 and not play.by_gm else None
        else:
            bearer = named(self.on, play.table.party, attrgetter("name"))
            if bearer is None and _ON_ME.fullmatch(fold(self.on)):
                bearer = _own_character(play)
        if bearer:
            return effect.but(on=bearer.name, bearer=bearer.id)
        if self.on is None or means_none(self.on):
            return effect
        return effect.but(on=NAME.text(self.on))


def _own_character(play: Play) -> Character:
    """Who `me` is. A player with no character is seated, as for a roll."""
    own = owned_by(play.table, play.actor.id)
    if not (own or play.by_gm):
        return seat(play, member_name(play.actor.name), play.actor.id)
    own = [one for one in own if not one.away] or own
    if len(own) != 1:
        raise WhichBearer(tuple(one.name for one in own or play.table.present))
    return own[0]


def label_of(effect: Effect, language: Language, *, hidden: bool = False) -> str:
    """What `EndEffect` finds it by."""
    label = effect_label(effect.name, effect.on, language)
    return f"{HIDDEN_MARK} {label}" if hidden else label


def _called(typed: str, effects: tuple[Effect, ...]) -> list[Effect]:
    """The effects with that name, or else the one with that label in either language."""
    name, label = fold(KNOWN_EFFECTS.known(typed) or typed), fold(typed)
    return [one for one in effects if fold(one.name) == name] or [
        one for one in effects if any(fold(label_of(one, tongue)) == label for tongue in Language)
    ]


class EndEffect(ExplorationCommand):
    """A name means a visible effect if there is one, whatever is hidden."""

    carries_secret = True

    name: str

    def apply(self, play: Play) -> None:
        state = play.table.exploration
        hidden = state.hidden_effects if play.by_gm else ()
        marked = self.name.startswith(HIDDEN_MARK)
        # A vocabulary skips pictograms, and would take a marked name for the visible effect's.
        visible = tuple(one for one in state.effects if not marked or HIDDEN_MARK in one.name)
        if found := _called(self.name, visible):
            effect = self._only(play, found, hidden=False)
            change(play, effects=_others(state.effects, effect))
            play.tell(events.EffectEnded(effect.name, effect.on))
        elif found := _called(self.name.removeprefix(HIDDEN_MARK), hidden):
            effect = self._only(play, found, hidden=True)
            change(play, hidden_effects=_others(hidden, effect))
            play.confide(events.HiddenEffectEnded(effect.name, effect.on))
        else:
            labels = effect_labels(play.table, _language(play), with_hidden=play.by_gm)
            typed = self.name[: NAME.most]
            raise NotFound(EFFECT, typed, likely(typed, labels), tuple(labels))

    def _only(self, play: Play, found: list[Effect], *, hidden: bool) -> Effect:
        allowed = [one for one in found if play.by_gm or is_own(play.table, play.actor.id, one)]
        if not allowed:
            raise NotYourEffect(found[0].name)
        # With no bearer, the bare name is all the label that an effect has.
        meant = [one for one in allowed if not one.on] or allowed
        if len(meant) > 1:
            raise WhichEffect(tuple(label_of(one, _language(play), hidden=hidden) for one in meant))
        return meant[0]


def _language(play: Play) -> Language:
    return play.table.settings.language or play.actor.language


def effect_labels(table: Table, language: Language, *, with_hidden: bool) -> list[str]:
    state = table.exploration
    hidden = state.hidden_effects if with_hidden else ()
    labels = [label_of(effect, language, hidden=True) for effect in hidden]
    return labels + [label_of(effect, language) for effect in state.effects]
