"""Whose turn it is, and what each hero may still bring to it."""

from collections.abc import Iterator
from operator import attrgetter

from bot.rules.draw_steel.features import IT_WAS_FORETOLD, TEAMWORK, has_feature, with_skills
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.draw_steel.upshot import Carry
from bot.rules.montage.opening import twists_due, visible_challenges
from bot.rules.montage.plan import Challenge
from bot.rules.montage.reckoning import Reckoning, Standing, reckon
from bot.rules.montage.state import (
    Action,
    Assist,
    Attempt,
    Boon,
    Call,
    Favour,
    Montage,
    Phase,
    Test,
    skill_of,
    total_of,
)
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.vocabulary import HERO_SKILLS, among
from bot.rules.values import Term


def deeds_of(montage: Montage, reckoning: Reckoning, hero_id: int) -> Iterator[Action]:
    """This hero's actions, less those that proved moot."""
    for action in montage.actions:
        mine = action.hero is not None and action.hero.id == hero_id
        if mine and reckoning.standings[action.id] is not Standing.MOOT:
            yield action


def deeds_done(montage: Montage, reckoning: Reckoning, hero_id: int) -> int:
    return len(list(deeds_of(montage, reckoning, hero_id)))


def actions_left(montage: Montage, reckoning: Reckoning, hero_id: int) -> int:
    """This round's one, any extra, and those that came back from rolls that proved moot."""
    left = 1 + montage.extra_actions.count(hero_id)
    for action in montage.actions:
        if action.hero is None or action.hero.id != hero_id:
            continue
        this_turn = action.round == montage.round and not action.free
        if reckoning.standings[action.id] is not Standing.MOOT:
            left -= this_turn
        elif isinstance(action, Attempt) and action.voided_in == montage.round:
            left += not this_turn
    return max(0, left)


def is_at_the_start(montage: Montage) -> bool:
    """No hero has taken a turn yet."""
    return montage.round == 1 and not any(one.hero and not one.free for one in montage.actions)


def free_action(
    montage: Montage, reckoning: Reckoning, hero: Character, kind: type | None
) -> Term | None:
    """The feature by which an action of this kind would now cost the hero no turn."""
    if not (hero.hero and hero.hero.features and kind):
        return None
    used = {one.free for one in montage.actions if one.hero and one.hero.id == hero.id}
    foretold = has_feature(hero, IT_WAS_FORETOLD) and IT_WAS_FORETOLD not in used
    if foretold and issubclass(kind, Attempt) and is_at_the_start(montage):
        return IT_WAS_FORETOLD
    turns = [one for one in deeds_of(montage, reckoning, hero.id) if not one.free]
    if not has_feature(hero, TEAMWORK) or TEAMWORK in used or len(turns) != 1:
        return None
    first = turns[0]
    pair = (kind, type(first)) if kind is Assist else (type(first), kind)
    # Whoever acts last in a round closes it, and has until somebody acts in the next.
    in_time = first.round == montage.round or (
        first is montage.actions[-1] and first.round == montage.round - 1
    )
    return TEAMWORK if in_time and pair[0] is Assist and issubclass(pair[1], Attempt) else None


def allies_who_can_test(
    table: Table, montage: Montage, reckoning: Reckoning, hero: Character | None
) -> list[Character]:
    return [
        ally
        for ally in table.present
        if not (hero and ally.id == hero.id)
        and (
            not is_last_round(montage)
            or actions_left(montage, reckoning, ally.id)
            or free_action(montage, reckoning, ally, Test)
        )
    ]


def standing_boon(montage: Montage, hero_id: int) -> Boon:
    """The edges and banes that this hero has on every roll."""
    return total_of(
        one for one in montage.favours if one.hero in (0, hero_id) and not one.challenge
    )


def at_challenges(montage: Montage, hero_id: int) -> tuple[Favour, ...]:
    return tuple(one for one in montage.favours if one.hero in (0, hero_id) and one.challenge)


def lent_to(montage: Montage, hero_id: int) -> list[Term]:
    return [skill for one in montage.favours if one.hero in (0, hero_id) for skill in one.skills]


def with_loans(montage: Montage, hero: Character) -> Character:
    return with_skills(hero, lent_to(montage, hero.id))


def still_to_act(table: Table, montage: Montage, reckoning: Reckoning) -> list[Character]:
    return [hero for hero in table.present if actions_left(montage, reckoning, hero.id)]


def is_last_round(montage: Montage) -> bool:
    return 0 < montage.plan.rounds <= montage.round


def round_is_done(table: Table, montage: Montage, reckoning: Reckoning) -> bool:
    """Everybody has acted and every roll is ruled."""
    return (
        montage.phase is Phase.RUNNING
        and not (reckoning.outcome or reckoning.waiting)
        and bool(table.present)
        and not still_to_act(table, montage, reckoning)
    )


def used_skills(
    montage: Montage, reckoning: Reckoning, hero_id: int, besides: int | None = None
) -> dict[Term, int]:
    """The skills that this hero may not use again, with the round in which each was used."""
    if montage.reuse_skills:
        return {}
    return {
        skill: action.round
        for action in deeds_of(montage, reckoning, hero_id)
        if (skill := skill_of(action)) and action.id != besides
    }


def unused_skills(montage: Montage, reckoning: Reckoning, hero: Character) -> list[Term]:
    """From the hero's sheet and loans, or from the game's whole list if they have no sheet."""
    hero = with_loans(montage, hero)
    used = used_skills(montage, reckoning, hero.id)
    skills = HERO_SKILLS.terms if hero.hero is None else hero.hero.skills
    return [skill for skill in skills if not among(skill, used)]


def assists_for(reckoning: Reckoning, hero: Character) -> tuple[Carry, ...]:
    return tuple(carry for carry in reckoning.assists if carry.is_for(hero))


def pending_carries(table: Table, reckoning: Reckoning) -> list[Carry]:
    assists = (one for one in reckoning.assists if one.edges or one.banes)
    return sorted([*table.carries, *assists], key=attrgetter("source"))


def helping_skills(montage: Montage, carried: tuple[Carry, ...]) -> dict[Term, str]:
    """The skills of the assists among `carried`, with each helper's name."""
    sources = {carry.source for carry in carried}
    return {
        action.roll.skill: action.hero.name
        for action in montage.actions
        if isinstance(action, Assist) and action.id in sources and action.roll.skill
    }


def usable_skills(
    montage: Montage, reckoning: Reckoning, hero: Character, *, test: bool
) -> list[Term]:
    """The unused ones, less those of the assists that this roll would take up."""
    helping = helping_skills(montage, assists_for(reckoning, hero) if test else ())
    return [one for one in unused_skills(montage, reckoning, hero) if not among(one, helping)]


def calls_for(montage: Montage, hero_id: int) -> list[Call]:
    """The terms set for this hero, and then those for whoever tests next."""
    calls = [call for call in montage.calls if call.hero is None or call.hero.id == hero_id]
    return sorted(calls, key=lambda call: call.hero is None)


def called_difficulty(calls: list[Call]) -> Difficulty | None:
    return next((call.difficulty for call in calls if call.difficulty), None)


def due_now(table: Table) -> list[Challenge]:
    """The twists that the Director is prompted to reveal."""
    montage = table.montage
    if montage is None or montage.phase not in (Phase.RUNNING, Phase.PAUSED):
        return []
    if (now := reckon(montage)).outcome:
        return []
    return twists_due(montage, montage.round - (not round_is_done(table, montage, now)))


def open_challenges(montage: Montage, reckoning: Reckoning) -> list[Challenge]:
    return [one for one in visible_challenges(montage) if not reckoning.is_overcome(one)]
