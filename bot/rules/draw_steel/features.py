"""The features of heroes that touch a montage, and Team Leader, which serves a group test too."""

from collections.abc import Iterable, Sequence

from bot.rules.draw_steel.bookkeeping import spend_hero_token
from bot.rules.play import Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.vocabulary import EXPLORATION_SKILLS, among
from bot.rules.values import News, Refusal, Term

TEAMWORK = Term("Teamwork")
TEAM_LEADER = Term("Team Leader")
PUT_YOUR_BACK_INTO_IT = Term("Put Your Back Into It")
IT_WAS_FORETOLD = Term("It Was Foretold")
EASE_THE_HOURS = Term("Ease the Hours")
SHOCK_AND_AWE = Term("Shock and Awe")
ASYMMETRIC_WARFARE = Term("Asymmetric Warfare")
GRAND_STRATEGY = Term("Grand Strategy")


class TeamLed(News):
    hero: str
    skills: tuple[Term, ...]


class FeatureNotNow(Refusal):
    hero: str
    feature: Term


def has_feature(hero: Character, feature: Term) -> bool:
    return hero.hero is not None and feature in hero.hero.features


def with_skills(hero: Character, lent: Iterable[Term]) -> Character:
    """The hero as if these skills were on their sheet. With no sheet, any is taken on trust."""
    sheet = hero.hero
    if sheet is None:
        return hero
    more = [skill for skill in dict.fromkeys(lent) if not among(skill, sheet.skills)]
    return hero.but(hero=sheet.but(skills=(*sheet.skills, *more))) if more else hero


def skills_to_lend(leader: Character) -> tuple[Term, ...]:
    """A Team Leader's exploration skills. Anybody else has none to lend."""
    if leader.hero is None or not has_feature(leader, TEAM_LEADER):
        return ()
    return tuple(skill for skill in leader.hero.skills if skill in EXPLORATION_SKILLS.terms)


def team_leaders(
    table: Table, heroes: Sequence[Character], lent: Sequence[Term] = ()
) -> list[Character]:
    """Those of `heroes` who can lead the rest: there is a token, and a skill not yet lent."""
    if len(heroes) < 2 or not table.ledger.hero_tokens:
        return []
    return [hero for hero in heroes if any(skill not in lent for skill in skills_to_lend(hero))]


def lead_team(play: Play, leader: Character, lent: Sequence[Term] = ()) -> tuple[Term, ...]:
    """Spend the token and tell the table. The game keeps the result: all that is now lent."""
    skills = skills_to_lend(leader)
    if all(skill in lent for skill in skills):
        raise FeatureNotNow(leader.name, TEAM_LEADER)
    spend_hero_token(play)
    play.tell(TeamLed(leader.name, skills))
    return tuple(dict.fromkeys([*lent, *skills]))
