"""The options of `/check`, and what they suggest."""

from typing import Annotated

from bot.interactions.options import Asker, OneOf, Suggested, Text
from bot.rules import caps
from bot.rules.checks.lists import read_entrants
from bot.rules.checks.rollers import is_own, may_roll
from bot.rules.checks.state import GroupMode, HeroTest
from bot.rules.values import Refusal
from cogs.options import Characters, hero_skills, meant_character


def _hero_skills(asker: Asker) -> list[str]:
    hero = meant_character(asker, "character")
    return asker.terms(hero.hero.skills) if hero and hero.hero else hero_skills(asker)


def _present(asker: Asker) -> list[str]:
    return [character.name for character in asker.table.present]


def _called(asker: Asker) -> list[str]:
    try:
        return [one.name for one in read_entrants(asker.table, asker.filled.who)]
    except Refusal:
        return _present(asker)


def _rollers(asker: Asker) -> list[str]:
    table, actor, check = asker.table, asker.actor, asker.table.checks.open
    waiting = [one for one in check.entrants if one.roll is None] if check else []
    waiting.sort(key=lambda one: not is_own(table, actor, one))
    return [one.name for one in waiting if may_roll(table, actor, one)]


def _rerollers(asker: Asker) -> list[str]:
    test = asker.table.checks.latest
    heroes = test.entrants if isinstance(test, HeroTest) else ()
    unspent = (one for one in heroes if one.roll and not one.first_roll)
    return [one.name for one in unspent if may_roll(asker.table, asker.actor, one)]


HeroSkill = Annotated[str, Suggested(caps.NAME, _hero_skills)]
Mode = Annotated[GroupMode, OneOf(GroupMode)]
Present = Annotated[str, Characters(caps.TYPED_LIST, _present, listed=True)]
Called = Annotated[str, Characters(caps.TYPED_LIST, _called, listed=True)]
Roller = Annotated[str, Characters(caps.NAME, _rollers)]
Reroller = Annotated[str, Characters(caps.NAME, _rerollers)]
Bonus = Annotated[str, Text(caps.DICE_TEXT)]
