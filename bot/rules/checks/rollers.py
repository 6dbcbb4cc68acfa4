"""For whom a member may roll in a check."""

from collections.abc import Sequence

from bot.rules.acting import NotYourCharacter, WhichCharacter, known_characteristic
from bot.rules.checks.lists import E, find_entrant
from bot.rules.checks.refusals import NotInThisCheck, RolledAlready
from bot.rules.checks.state import UNSEATED, Check, Contender, Entrant, GroupCheck, Participant
from bot.rules.fifth.rolling import known_modifier
from bot.rules.play import Actor, Stale
from bot.rules.table import Table
from bot.rules.typed.names import fold
from bot.rules.values import Board

Whom = str | int | None
"""By typed name, by the position on a button, or left to be the member's own."""


def is_own(table: Table, actor: Actor, entrant: Entrant) -> bool:
    """An unseated name is that of the member who goes by it."""
    if character := table.character(entrant.character):
        return character.owner == actor.id
    return entrant.character == UNSEATED and fold(entrant.name) == fold(actor.name)


def may_roll(table: Table, actor: Actor, entrant: Entrant) -> bool:
    return actor.id in table.gms or entrant.character == UNSEATED or is_own(table, actor, entrant)


def chosen(table: Table, actor: Actor, entrants: Sequence[E], whom: str | int) -> E:
    if isinstance(whom, str):
        entrant: E | None = find_entrant(whom, entrants)
    else:
        entrant = next((one for one in entrants if one.position == whom), None)
    if entrant is None:
        raise Stale(Board.CHECK)
    if not may_roll(table, actor, entrant):
        if character := table.character(entrant.character):
            raise NotYourCharacter(character.name, character.owner)
        raise NotInThisCheck(tuple(one.name for one in entrants))
    return entrant


def candidates(table: Table, actor: Actor, check: Check) -> list[Participant | Contender]:
    """Those yet to roll for whom the member may: their own, or failing that anybody's."""
    entrants: Sequence[Participant | Contender] = check.entrants
    own = [one for one in entrants if is_own(table, actor, one)]
    waiting = [one for one in entrants if one.roll is None and may_roll(table, actor, one)]
    if waiting:
        return [one for one in waiting if one in own] or waiting
    if own:
        raise RolledAlready(own[0].name)
    raise NotInThisCheck(tuple(one.name for one in entrants))


def next_to_roll(table: Table, actor: Actor, check: Check, whom: Whom) -> int:
    """The index of whoever makes their own roll now."""
    entrants: Sequence[Participant | Contender] = check.entrants
    found = candidates(table, actor, check) if whom is None else []
    if len(found) > 1:
        raise WhichCharacter(tuple(one.name for one in found))
    entrant = found[0] if whom is None else chosen(table, actor, entrants, whom)
    if entrant.roll:
        raise RolledAlready(entrant.name)
    return entrants.index(entrant)


def modifier_of(table: Table, check: Check, entrant: Entrant) -> int | None:
    character = table.character(entrant.character)
    if entrant.modifier is not None or character is None:
        return entrant.modifier
    if isinstance(check, GroupCheck):
        return known_modifier(character, check.term, check.tool)
    return known_characteristic(character, check.characteristic)
