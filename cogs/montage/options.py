"""The options of the montage's commands, and what they suggest."""

from typing import Annotated

from bot.interactions.options import Asker, Number, Numbered, OneOf, Suggested, Text
from bot.rules import caps
from bot.rules.draw_steel.power_roll import TIER
from bot.rules.montage.current import allies_left, skills_left
from bot.rules.montage.plan import (
    ACTIONS,
    GRANTED,
    HEROES,
    LIMIT,
    ROUNDS,
    TEST_BONUS,
    USES,
    MontageDifficulty,
)
from bot.rules.montage.public import public_montage
from bot.rules.play import may_run
from bot.views.montage.plans import plans_at
from bot.views.montage.screen import numbered_actions
from cogs.options import Characters, hero_skills, meant_character


def _usable_skills(asker: Asker) -> list[str]:
    hero = meant_character(asker, "hero")
    return asker.terms(skills_left(asker.table, hero)) if hero else hero_skills(asker)


def _allies(asker: Asker) -> list[str]:
    return [one.name for one in allies_left(asker.table, meant_character(asker, "hero"))]


def _open_challenges(asker: Asker) -> list[str]:
    seen = public_montage(asker.table)
    return [one.name for one in seen.challenges if not one.overcome] if seen else []


def _all_challenges(asker: Asker) -> list[str]:
    montage = asker.table.montage
    return [one.name for one in montage.plan.challenges] if montage and asker.by_gm else []


def _actions(asker: Asker) -> list[tuple[int, str]]:
    return numbered_actions(asker.table, asker.say)


def _plans(asker: Asker) -> list[str]:
    allowed = may_run(asker.table, asker.actor)
    return [plan.title for plan in plans_at(asker.table, asker.say)] if allowed else []


Skill = Annotated[str, Suggested(caps.NAME, _usable_skills)]
Ally = Annotated[str, Characters(caps.NAME, _allies)]
OpenChallenge = Annotated[str, Suggested(caps.TITLE, _open_challenges)]
AnyChallenge = Annotated[str, Suggested(caps.TITLE, _all_challenges)]
ActionNumber = Annotated[int, Numbered(ACTIONS, _actions)]
PlanTitle = Annotated[str, Suggested(caps.TITLE, _plans)]
Scene = Annotated[str, Text(caps.PASSAGE)]
Challenges = Annotated[str, Text(caps.TYPED_LIST)]
OverallDifficulty = Annotated[MontageDifficulty, OneOf(MontageDifficulty)]
Limit = Annotated[int, Number(LIMIT)]
Rounds = Annotated[int, Number(ROUNDS)]
Heroes = Annotated[int, Number(HEROES)]
Granted = Annotated[int, Number(GRANTED)]
Uses = Annotated[int, Number(USES)]
TestBonus = Annotated[int, Number(TEST_BONUS)]
TypedDice = Annotated[int, Number(caps.TYPED_2D10)]
Tier = Annotated[int, Number(TIER)]
