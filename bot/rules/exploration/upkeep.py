"""How this game answers to the rest of the table."""

from collections.abc import Set

from bot.rules.exploration.command import change
from bot.rules.exploration.effects import end_effects
from bot.rules.exploration.known_effects import KNOWN_EFFECTS
from bot.rules.exploration.state import Effect
from bot.rules.exploration.task_checks import to_roll
from bot.rules.exploration.tasks import still_to_declare
from bot.rules.play import Play
from bot.rules.table import Table
from bot.rules.typed.names import NO_WORDS
from bot.rules.values import Board, UserId, Wait


def follow(play: Play, before: Table) -> None:
    """Whoever is away has no task, and whoever leaves the party takes their effects along."""
    table, state = play.table, play.table.exploration
    if table.party is before.party and (table.party or not state.declarations):
        return
    present = {character.id for character in table.present}
    declarations = {one.character: one for one in state.declarations if one.character in present}
    seated = {None, *(character.id for character in table.party)}
    change(play, declarations=tuple(declarations.values()))
    end_effects(play, lambda one: one.bearer not in seated)


def roll_awaited(table: Table) -> Wait | None:
    state = table.exploration
    return Wait(Board.TIME, f"noise {state.pool_serial}", table.gms) if state.noise else None


def awaited(table: Table) -> Wait | None:
    state = table.exploration
    if state.declaring is None:
        return None
    if left := still_to_declare(table):
        owners = tuple(dict.fromkeys(one.owner for one in left))
        return Wait(Board.TIME, f"tasks {state.declaring}", owners)
    return Wait(Board.TIME, f"advance {state.declaring}", table.gms) if state.declarations else None


def unsigned(effect: Effect) -> Effect:
    """Without whoever added it, or a name that they made up."""
    known = effect.name in KNOWN_EFFECTS.terms
    return effect.but(added_by=None, name=effect.name if known else NO_WORDS)


def forget(table: Table, member: UserId, names: Set[str]) -> Table:
    """The table without their characters' tasks and effects. Those they put on others stay."""
    state = table.exploration
    theirs = {character.id for character in table.party if character.owner == member}

    def kept(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        others = (one for one in effects if one.bearer not in theirs and one.on not in names)
        return tuple(unsigned(one) if one.added_by == member else one for one in others)

    state = state.but(
        effects=kept(state.effects),
        hidden_effects=kept(state.hidden_effects),
        declarations=tuple(one for one in state.declarations if one.character not in theirs),
    )
    return table.but(exploration=state)


def checks_awaited(table: Table) -> Wait | None:
    waiting = to_roll(table)
    owners = tuple(dict.fromkeys(one.owner for one in table.party if one.id in waiting))
    latest = max((check.serial for check in waiting.values()), default=None)
    return Wait(Board.TIME, f"checks {latest}", owners) if owners else None
