"""Which of the heroes' features apply at this moment. No secret has a say in it."""

from collections.abc import Iterator

from bot.rules.draw_steel import features
from bot.rules.draw_steel.between_tests import has_rested_since
from bot.rules.draw_steel.features import has_feature, team_leaders
from bot.rules.draw_steel.upshot import Hero
from bot.rules.montage.reckoning import Reckoning, reckon
from bot.rules.montage.revision import is_used
from bot.rules.montage.state import Assist, Feat, Montage, Outcome, Phase, RolledDeed, Test
from bot.rules.montage.turns import (
    actions_left,
    allies_who_can_test,
    deeds_done,
    deeds_of,
    free_action,
    is_at_the_start,
    is_last_round,
    lent_to,
    round_is_done,
    unused_skills,
)
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.vocabulary import INTERPERSONAL_SKILLS, INTRIGUE_SKILLS, LORE_SKILLS
from bot.rules.values import Term, Value

FEAT_SKILLS = {
    features.SHOCK_AND_AWE: INTERPERSONAL_SKILLS,
    features.ASYMMETRIC_WARFARE: INTRIGUE_SKILLS,
    features.GRAND_STRATEGY: LORE_SKILLS,
}
"""Each of these features gives one automatic success, with a skill of its group."""


class Offer(Value):
    feature: Term
    hero: Hero
    deeds: int
    """How often the hero has acted."""
    assist: bool = False
    """The free action is an assist, and not a test."""
    roll: Test | Assist | None = None
    """The ally's, for raising."""
    overdue: bool = False
    """Its hero closed the round, and has until somebody acts in this one."""


def offers(table: Table) -> list[Offer]:
    """Those whose moment passes soonest come first."""
    montage = table.montage
    heroes = [hero for hero in table.present if hero.hero and hero.hero.features]
    if not (montage and heroes) or montage.told or montage.phase is Phase.CANCELLED:
        return []
    reckoning = reckon(montage)
    latest = max([montage.round_serial, *(one.id for one in montage.actions)])
    if reckoning.outcome and has_rested_since(table, latest):
        return []
    running = montage.phase is Phase.RUNNING and not reckoning.outcome
    kinds = [_raising, _easing, *([_free, _leading, _feats] if running else [])]
    return [
        offer
        for kind in kinds
        for hero in heroes
        for offer in kind(table, montage, reckoning, hero)
    ]


def _offer(montage: Montage, reckoning: Reckoning, hero: Character, feature: Term) -> Offer:
    return Offer(feature, Hero(hero.id, hero.name), deeds_done(montage, reckoning, hero.id))


def _unspent(montage: Montage, hero: Character, feature: Term) -> bool:
    return has_feature(hero, feature) and (hero.id, feature) not in montage.features_used


def _raising(
    table: Table, montage: Montage, reckoning: Reckoning, hero: Character
) -> Iterator[Offer]:
    """Like a reroll, it is for an ally's latest roll, face up, that can still change."""
    if not _unspent(montage, hero, features.PUT_YOUR_BACK_INTO_IT):
        return
    latest = {one.hero.id: one for one in montage.actions if isinstance(one, RolledDeed)}
    for one in sorted(latest.values(), key=lambda one: -one.id):
        if one.hero.id == hero.id or not reckoning.standings[one.id].counts:
            continue
        closed = is_used(montage, reckoning, one) if isinstance(one, Assist) else not one.difficulty
        if one.roll.tier == 1 and not (closed or one.roll.set_tier):
            yield _offer(montage, reckoning, hero, features.PUT_YOUR_BACK_INTO_IT).but(roll=one)


def _easing(
    table: Table, montage: Montage, reckoning: Reckoning, hero: Character
) -> Iterator[Offer]:
    """Once time is up, when everybody knows that the success limit was not reached."""
    called = montage.phase is Phase.TIME_CALLED and reckoning.outcome is not Outcome.TOTAL_SUCCESS
    over = is_last_round(montage) and round_is_done(table, montage, reckoning)
    if (called or over) and _unspent(montage, hero, features.EASE_THE_HOURS):
        yield _offer(montage, reckoning, hero, features.EASE_THE_HOURS)


def _free(table: Table, montage: Montage, reckoning: Reckoning, hero: Character) -> Iterator[Offer]:
    overdue = any(one.round < montage.round for one in deeds_of(montage, reckoning, hero.id))
    if feature := free_action(montage, reckoning, hero, Test):
        yield _offer(montage, reckoning, hero, feature).but(overdue=overdue)
    elif (
        (feature := free_action(montage, reckoning, hero, Assist))
        and unused_skills(montage, reckoning, hero)
        and allies_who_can_test(table, montage, reckoning, hero)
    ):
        yield _offer(montage, reckoning, hero, feature).but(assist=True, overdue=overdue)


def _leading(
    table: Table, montage: Montage, reckoning: Reckoning, hero: Character
) -> Iterator[Offer]:
    if is_at_the_start(montage) and hero in team_leaders(table, table.present, lent_to(montage, 0)):
        yield _offer(montage, reckoning, hero, features.TEAM_LEADER)


def _feats(
    table: Table, montage: Montage, reckoning: Reckoning, hero: Character
) -> Iterator[Offer]:
    if actions_left(montage, reckoning, hero.id) or free_action(montage, reckoning, hero, Feat):
        for feature in FEAT_SKILLS:
            if feat_skills(montage, reckoning, hero, feature):
                yield _offer(montage, reckoning, hero, feature)


def feat_skills(
    montage: Montage, reckoning: Reckoning, hero: Character, feature: Term
) -> list[Term]:
    """The skills with which the hero can still take that automatic success."""
    feats = (one for one in deeds_of(montage, reckoning, hero.id) if isinstance(one, Feat))
    if not has_feature(hero, feature) or any(one.feature == feature for one in feats):
        return []
    group = FEAT_SKILLS[feature].terms
    return [skill for skill in unused_skills(montage, reckoning, hero) if skill in group]
