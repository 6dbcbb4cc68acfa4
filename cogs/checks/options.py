"""The options of `/check`, and what they suggest."""

from typing import Annotated

from bot.interactions.options import Asker, Number, OneOf, Suggested, Text
from bot.rules import caps
from bot.rules.checks.d20 import terms_of
from bot.rules.checks.d20_roll import DC, TYPED_D20
from bot.rules.checks.lists import read_entrants
from bot.rules.checks.rollers import is_own, may_roll
from bot.rules.checks.state import GroupMode, HeroTest
from bot.rules.values import Refusal
from bot.rules.vocabulary import FIFTH_EDITION, TOOLS
from cogs.options import Characters, hero_skills, meant_character


def _terms(asker: Asker) -> list[str]:
    return asker.terms([*FIFTH_EDITION.terms, *terms_of(asker.table.party)])


def _tools(asker: Asker) -> list[str]:
    invented = (term for term in terms_of(asker.table.party) if not FIFTH_EDITION.known(term))
    return asker.terms([*TOOLS.terms, *invented])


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


Skill = Annotated[str, Suggested(caps.NAME, _terms)]
Tool = Annotated[str, Suggested(caps.NAME, _tools)]
HeroSkill = Annotated[str, Suggested(caps.NAME, _hero_skills)]
Mode = Annotated[GroupMode, OneOf(GroupMode)]
Dc = Annotated[int, Number(DC)]
Present = Annotated[str, Characters(caps.TYPED_LIST, _present, listed=True)]
Called = Annotated[str, Characters(caps.TYPED_LIST, _called, listed=True)]
Roller = Annotated[str, Characters(caps.NAME, _rollers)]
Reroller = Annotated[str, Characters(caps.NAME, _rerollers)]
Bonus = Annotated[str, Text(caps.DICE_TEXT)]
Modifier = Annotated[int, Number(caps.MODIFIER)]
TypedDice = Annotated[int, Number(TYPED_D20)]
