"""The table's montage, in the state that a command needs it to be in."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from bot.rules.acting import Who, which, who_acts
from bot.rules.montage.events import news_of
from bot.rules.montage.opening import visible_challenges
from bot.rules.montage.plan import ACTIONS, Challenge
from bot.rules.montage.reckoning import Reckoning, reckon
from bot.rules.montage.refusals import (
    AlreadyActed,
    MontageIsOver,
    MontageIsPaused,
    MontageIsSealed,
    MontageNotBegun,
    NoMontage,
    SkillAlreadyUsed,
)
from bot.rules.montage.state import Action, Montage, Phase
from bot.rules.montage.turns import (
    actions_left,
    allies_who_can_test,
    free_action,
    still_to_act,
    unused_skills,
    used_skills,
)
from bot.rules.play import Actor, Play, Stale
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.lookup import Kind, find
from bot.rules.typed.vocabulary import HERO_SKILLS, among
from bot.rules.values import Board, Term

CHALLENGE = Kind("challenge")


def correctable(table: Table) -> tuple[Montage, Reckoning]:
    """The montage, ended or not, so long as a correction can still reopen it."""
    montage = table.montage
    if montage is None or montage.phase is Phase.CANCELLED:
        raise NoMontage
    if montage.told:
        raise MontageIsSealed
    return montage, reckon(montage)


def require_same_montage(table: Table, round_serial: int) -> None:
    """What cannot act twice need not be of this round: the screen is older than most rounds."""
    if (montage := table.montage) is None:
        raise Stale(Board.MONTAGE)
    its_own = (*montage.earlier_serials, montage.round_serial)
    if not (round_serial in its_own or montage.id <= round_serial < min(its_own)):
        raise Stale(Board.MONTAGE)


def unfinished(table: Table, serial: int | None = None) -> tuple[Montage, Reckoning]:
    """The montage that has yet to end. A button passes the serial of the round that it showed."""
    if serial is not None and (table.montage is None or table.montage.round_serial != serial):
        raise Stale(Board.MONTAGE)
    montage, reckoning = correctable(table)
    if reckoning.outcome:
        raise MontageIsOver
    return montage, reckoning


def begun(table: Table, serial: int | None = None) -> tuple[Montage, Reckoning]:
    montage, reckoning = unfinished(table, serial)
    if montage.phase is Phase.GATHERING:
        raise MontageNotBegun
    return montage, reckoning


def running(table: Table, serial: int | None = None) -> tuple[Montage, Reckoning]:
    montage, reckoning = begun(table, serial)
    if montage.phase is Phase.PAUSED:
        raise MontageIsPaused
    if montage.phase is Phase.TIME_CALLED:
        raise MontageIsOver
    return montage, reckoning


def out_of_turn(
    table: Table, montage: Montage, hero: Character, kind: type | None = None
) -> AlreadyActed | None:
    reckoning = reckon(montage)
    if actions_left(montage, reckoning, hero.id) or free_action(montage, reckoning, hero, kind):
        return None
    others = tuple(other.name for other in still_to_act(table, montage, reckoning))
    return AlreadyActed(hero.name, montage.round, others)


def whose_turn(
    table: Table, actor: Actor, who: Who, kind: type | None = None, *, wary: bool = False
) -> Character:
    """`kind` is that of the action, where a feature could make it a free one."""
    montage, reckoning = running(table)
    hero = who_acts(table, actor, who, partial(out_of_turn, table, montage, kind=kind), wary=wary)
    if wary and who is None and actions_left(montage, reckoning, hero.id) > 1:
        raise which([hero])  # A second tap would take the spare action too.
    return hero


def skills_left(table: Table, hero: Character) -> Sequence[Term]:
    montage = table.montage
    return unused_skills(montage, reckon(montage), hero) if montage else HERO_SKILLS.terms


def allies_left(table: Table, hero: Character | None) -> Sequence[Character]:
    montage = table.montage
    return allies_who_can_test(table, montage, reckon(montage), hero) if montage else table.present


def require_unused(
    montage: Montage,
    reckoning: Reckoning,
    hero: Character,
    skill: Term | None,
    besides: int | None = None,
) -> None:
    used = used_skills(montage, reckoning, hero.id, besides)
    if skill and (spent := among(skill, used)):
        unused = unused_skills(montage, reckoning, hero) if hero.hero else []
        raise SkillAlreadyUsed(hero.name, spent, used[spent], tuple(unused))


def find_challenge(montage: Montage, typed: str) -> Challenge:
    """Among those that the players know of: a test names its challenge in public."""
    return find(CHALLENGE, typed, visible_challenges(montage), attrgetter("name"))


def record(play: Play, montage: Montage, action: Action) -> None:
    ACTIONS.count(len(montage.actions) + 1)
    montage = montage.but(actions=(*montage.actions, action))
    play.update(montage=montage)
    play.turn_to(action.id)
    play.tell(news_of(action, reckon(montage).standings[action.id]))
