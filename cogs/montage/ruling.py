"""The Director's rulings and corrections, by button and by form."""

from bot.interactions.answers import Answers
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.montage.corrections import Rule, action_by_id, hero_behind
from bot.rules.montage.current import correctable
from bot.rules.montage.events import as_seen
from bot.rules.montage.public import public_montage
from bot.rules.montage.state import Action, RolledDeed
from bot.rules.montage.turns import unused_skills
from bot.rules.typed.reading import read_number
from bot.views.montage import controls
from bot.views.montage.director_forms import correction_form
from bot.views.montage.screen import correction_panel


@handles(controls.SetDifficulty)
async def _set_difficulty(visit: Visit, control: controls.SetDifficulty) -> None:
    ruling = Rule(action_id=control.action, difficulty=control.difficulty)
    await visit.perform(ruling.but(only_if_waiting=not control.correction))


@handles(controls.GrantForUse)
async def _grant(visit: Visit, control: controls.GrantForUse) -> None:
    await visit.perform(
        Rule(action_id=control.action, successes=control.successes, only_if_waiting=True)
    )


@handles(controls.SwapEffect)
async def _swap(visit: Visit, control: controls.SwapEffect) -> None:
    await visit.perform(Rule(action_id=control.action, effect=control.effect))


@handles(controls.PickAction)
async def _pick(visit: Visit, control: controls.PickAction) -> None:
    visit.require_gm()
    montage, reckoning = correctable(visit.table)
    action = action_by_id(montage, read_number(visit.answers.picked))
    await visit.answer(correction_panel(as_seen(action, reckoning.standings[action.id]), visit.say))


@handles(controls.CorrectAction)
async def _correct(visit: Visit, control: controls.CorrectAction) -> None:
    visit.require_gm()
    montage, reckoning = correctable(visit.table)
    action = action_by_id(montage, control.action)
    if visit.submitted:
        return await visit.perform(_correction(action, visit.answers))
    hero, seen = hero_behind(visit.table, action), public_montage(visit.table)
    assert seen is not None
    skills = unused_skills(montage, reckoning, hero)
    if isinstance(action, RolledDeed) and action.roll.skill and action.roll.skill not in skills:
        skills.append(action.roll.skill)
    return await visit.open(correction_form(action, hero, skills, seen, visit.say))


def _correction(action: Action, answers: Answers) -> Rule:
    """The form comes filled in, so a field that was emptied takes that part away."""
    rule = Rule(
        action_id=action.id,
        characteristic=answers.choice("characteristic", Characteristic),
        skill=answers.text("skill") or ("none" if answers.has("skill") else None),
        challenge=answers.text("challenge") or ("none" if answers.has("challenge") else None),
        successes=answers.number("successes"),
        failures=answers.number("failures"),
        note=answers.text("note") or "",
    )
    if isinstance(action, RolledDeed):
        edges, banes = answers.edges_and_banes()
        if (edges, banes) != (min(action.roll.edges, 2), min(action.roll.banes, 2)):
            return rule.but(edges=edges, banes=banes)
    return rule
