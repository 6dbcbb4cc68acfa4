"""Whose turn it is, and what each hero may still bring to it."""

from collections.abc import Iterator
from operator import attrgetter

from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.draw_steel.upshot import Carry
from bot.rules.montage.plan import Challenge
from bot.rules.montage.reckoning import Reckoning, Standing
from bot.rules.montage.state import Action, Assist, Call, Montage, Phase, RolledDeed
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.vocabulary import HERO_SKILLS, among
from bot.rules.values import Term


def deeds_of(montage: Montage, reckoning: Reckoning, hero_id: int) -> Iterator[Action]:
    """The actions that cost this hero a turn."""
    for action in montage.actions:
        mine = action.hero is not None and action.hero.id == hero_id
        if mine and reckoning.standings[action.id] is not Standing.MOOT:
            yield action


def deeds_done(montage: Montage, reckoning: Reckoning, hero_id: int) -> int:
    return len(list(deeds_of(montage, reckoning, hero_id)))


def actions_left(montage: Montage, reckoning: Reckoning, hero_id: int) -> int:
    taken = sum(action.round == montage.round for action in deeds_of(montage, reckoning, hero_id))
    return max(0, 1 + montage.extra_actions.count(hero_id) - taken)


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
        action.roll.skill: action.round
        for action in deeds_of(montage, reckoning, hero_id)
        if isinstance(action, RolledDeed) and action.roll.skill and action.id != besides
    }


def unused_skills(montage: Montage, reckoning: Reckoning, hero: Character) -> list[Term]:
    """From the hero's sheet, or from the game's whole list if they have none."""
    used = used_skills(montage, reckoning, hero.id)
    skills = HERO_SKILLS.terms if hero.hero is None else hero.hero.skills
    return [skill for skill in skills if not among(skill, used)]


def assists_for(reckoning: Reckoning, hero: Character) -> tuple[Carry, ...]:
    return tuple(carry for carry in reckoning.assists if carry.is_for(hero))


def pending_carries(table: Table, reckoning: Reckoning) -> list[Carry]:
    return sorted([*table.carries, *reckoning.assists], key=attrgetter("source"))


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


def visible_challenges(montage: Montage) -> list[Challenge]:
    return [challenge for challenge in montage.plan.challenges if not challenge.hidden]


def open_challenges(montage: Montage, reckoning: Reckoning) -> list[Challenge]:
    return [one for one in visible_challenges(montage) if not reckoning.is_overcome(one)]
