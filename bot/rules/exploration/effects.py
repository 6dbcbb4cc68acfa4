"""Effects: timers that end by the pool's rules and change no roll."""

import re
from contextlib import suppress
from operator import attrgetter

from bot.rules.acting import owned_by
from bot.rules.caps import NAME, TITLE
from bot.rules.exploration import events
from bot.rules.exploration.caps import EFFECTS
from bot.rules.exploration.command import ExplorationCommand, change
from bot.rules.exploration.known_effects import KNOWN_EFFECTS, MINUTES_OF, effect_label
from bot.rules.exploration.refusals import DurationNeeded, NotYourEffect, WhichEffect
from bot.rules.exploration.state import HOUR, TOKEN_MINUTES, Effect
from bot.rules.lookup import Kind, NotFound, means_none
from bot.rules.names import fold, named, near_misses
from bot.rules.reading import NotADuration, read_duration
from bot.rules.table import Table
from bot.rules.turn import Turn
from bot.rules.values import Language, UserId

EFFECT = Kind("effect")
HIDDEN_MARK = "🔒"

_WITH_DURATION = re.compile(r"(.+?)[\s,:(]+([0-9][^()]*[^\W\d_])\.?\)?")


def read_effect(name: str, duration: str | None) -> Effect:
    """A known name, or any name with a duration: beside it, or after it as in `Ward, 2h`."""
    name = TITLE.text(name)
    if duration is not None:
        return Effect(KNOWN_EFFECTS.read(name), read_duration(duration))
    if known := KNOWN_EFFECTS.known(name):
        return Effect(known, MINUTES_OF[known])
    if match := _WITH_DURATION.fullmatch(name):
        with suppress(NotADuration):
            return Effect(KNOWN_EFFECTS.read(match[1]), read_duration(match[2]))
    raise DurationNeeded(NAME.text(name), KNOWN_EFFECTS.guesses(name))


def is_own(table: Table, member: UserId, effect: Effect) -> bool:
    """Ruling: an effect belongs to whoever added it, and to the player whose character has it."""
    characters = owned_by(table, member)
    return effect.added_by == member or any(effect.bearer == one.id for one in characters)


def _others(effects: tuple[Effect, ...], effect: Effect) -> tuple[Effect, ...]:
    key = fold(effect.name), fold(effect.on)
    return tuple(one for one in effects if (fold(one.name), fold(one.on)) != key)


def require_room(turn: Turn, effect: Effect) -> None:
    """Ruling: the same effect on the same bearer restarts. That never cuts another's short."""
    running = turn.table.exploration.effects
    others = _others(running, effect)
    EFFECTS.count(len(others) + 1)
    for old in running:
        cut_short = old not in others and old.minutes > effect.minutes
        if cut_short and not (turn.by_gm or is_own(turn.table, turn.actor.id, old)):
            raise NotYourEffect(old.name)


def start(turn: Turn, effect: Effect) -> None:
    others = _others(turn.table.exploration.effects, effect)
    if len(others) >= EFFECTS.most:
        # The list filled up after a task promised this one, and that must not stop the advance.
        turn.tell(events.EffectHadNoRoom(effect.name))
        return
    change(turn, effects=(*others, effect))
    turn.tell(events.EffectStarted(effect))


def end_short_effects(turn: Turn) -> None:
    _age(turn, ending=TOKEN_MINUTES, lost=0)


def age_by_an_hour(turn: Turn) -> None:
    _age(turn, ending=HOUR, lost=HOUR)


def _age(turn: Turn, ending: int, lost: int) -> None:
    def left(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        lasting = (one for one in effects if one.minutes > ending)
        return tuple(one.but(minutes=one.minutes - lost) if lost else one for one in lasting)

    state = turn.table.exploration
    if not (state.effects or state.hidden_effects):
        return
    for effect in state.effects:
        if effect.minutes <= ending:
            turn.tell(events.EffectEnded(effect.name, effect.on))
    for effect in state.hidden_effects:
        if effect.minutes <= ending:
            turn.confide(events.HiddenEffectEnded(effect.name, effect.on))
    change(turn, effects=left(state.effects), hidden_effects=left(state.hidden_effects))


class AddEffect(ExplorationCommand):
    carries_secret = True

    name: str
    duration: str | None = None
    on: str | None = None
    hidden: bool = False

    def apply(self, turn: Turn) -> None:
        if self.hidden:
            turn.require_gm()
        effect = self._borne(turn, read_effect(self.name, self.duration))
        if not self.hidden:
            require_room(turn, effect)
            start(turn, effect)
            return
        others = _others(turn.table.exploration.hidden_effects, effect)
        EFFECTS.count(len(others) + 1)
        change(turn, hidden_effects=(*others, effect))
        turn.confide(events.HiddenEffectStarted(effect))

    def _borne(self, turn: Turn, effect: Effect) -> Effect:
        """By default it is on a player's only character, and a GM's is on nobody."""
        effect = effect.but(added_by=turn.actor.id)
        if self.on is None:
            own = owned_by(turn.table, turn.actor.id)
            bearer = own[0] if len(own) == 1 and not turn.by_gm else None
        else:
            bearer = named(self.on, turn.table.party, attrgetter("name"))
        if bearer:
            return effect.but(on=bearer.name, bearer=bearer.id)
        if self.on is None or means_none(self.on):
            return effect
        return effect.but(on=NAME.text(self.on))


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

    def apply(self, turn: Turn) -> None:
        state = turn.table.exploration
        hidden = state.hidden_effects if turn.by_gm else ()
        marked = self.name.startswith(HIDDEN_MARK)
        # A vocabulary skips pictograms, and would take a marked name for the visible effect's.
        visible = tuple(one for one in state.effects if not marked or HIDDEN_MARK in one.name)
        if found := _called(self.name, visible):
            effect = self._only(turn, found, hidden=False)
            change(turn, effects=_others(state.effects, effect))
            turn.tell(events.EffectEnded(effect.name, effect.on))
        elif found := _called(self.name.removeprefix(HIDDEN_MARK), hidden):
            effect = self._only(turn, found, hidden=True)
            change(turn, hidden_effects=_others(hidden, effect))
            turn.confide(events.HiddenEffectEnded(effect.name, effect.on))
        else:
            labels = effect_labels(turn.table, _language(turn), with_hidden=turn.by_gm)
            typed = self.name[: NAME.most]
            raise NotFound(EFFECT, typed, near_misses(typed, labels), tuple(labels))

    def _only(self, turn: Turn, found: list[Effect], *, hidden: bool) -> Effect:
        allowed = [one for one in found if turn.by_gm or is_own(turn.table, turn.actor.id, one)]
        if not allowed:
            raise NotYourEffect(found[0].name)
        # With no bearer, the bare name is all the label that an effect has.
        meant = [one for one in allowed if not one.on] or allowed
        if len(meant) > 1:
            raise WhichEffect(tuple(label_of(one, _language(turn), hidden=hidden) for one in meant))
        return meant[0]


def _language(turn: Turn) -> Language:
    return turn.table.settings.language or turn.actor.language


def effect_labels(table: Table, language: Language, *, with_hidden: bool) -> list[str]:
    state = table.exploration
    hidden = state.hidden_effects if with_hidden else ()
    labels = [label_of(effect, language, hidden=True) for effect in hidden]
    return labels + [label_of(effect, language) for effect in state.effects]
