"""Plans: the two that come with the bot, and how any of them is shown and typed."""

from functools import cache

from bot.rules.montage.pacing import outcome_text
from bot.rules.montage.plan import Challenge, MontageDifficulty, OutcomeTexts, Plan
from bot.rules.montage.planning import read_challenges
from bot.rules.montage.refusals import PlanGone
from bot.rules.montage.state import Outcome
from bot.rules.table import Table
from bot.rules.typed.names import fold, name_key
from bot.rules.values import Board, Language
from bot.views.fields import back_button
from bot.views.layout import Button, Menu, Message, Option, Style
from bot.views.markup import Markup, bold, dotted, join, passage
from bot.views.montage.controls import DropPlan, EditPlan, PickPlan, PlanPart, StartPlan
from bot.views.montage.results import secret_challenge
from bot.views.wording import Say

_SHIPPED = {"plan-flood": MontageDifficulty.MODERATE, "plan-masquerade": MontageDifficulty.HARD}


@cache
def shipped_plans(language: Language) -> tuple[Plan, ...]:
    plain = Say(language).plain
    return tuple(
        Plan(
            title=plain(key),
            scene=" ".join(plain(f"{key}.scene").split()),
            difficulty=difficulty,
            challenges=read_challenges(plain(f"{key}.challenges"))
            + read_challenges(plain(f"{key}.twists"), hidden=True),
            outcomes=OutcomeTexts(*(" ".join(plain(f"{key}.{one}").split()) for one in Outcome)),
        )
        for key, difficulty in _SHIPPED.items()
    )


def all_shipped_plans() -> tuple[Plan, ...]:
    return tuple(plan for language in Language for plan in shipped_plans(language))


def plans_at(table: Table, say: Say) -> list[Plan]:
    """The table's own, and then those that come with the bot unless one has the same title."""
    own = {fold(plan.title) for plan in table.prep.plans}
    shipped = (plan for plan in shipped_plans(say.language) if fold(plan.title) not in own)
    return [*table.prep.plans, *shipped]


def plan_by_key(table: Table, key: int) -> Plan:
    for plan in table.prep.plans + all_shipped_plans():
        if name_key(plan.title) == key:
            return plan
    raise PlanGone


def plans_menu(table: Table, say: Say) -> Menu:
    options = [Option(plan.title, str(name_key(plan.title))) for plan in plans_at(table, say)]
    return Menu(say.plain("menu-plans"), PickPlan(), options)


def plan_list(table: Table, say: Say) -> Message:
    lines = [say("plans-title")]
    for plan in plans_at(table, say):
        built_in = None if plan in table.prep.plans else say("plan-built-in")
        challenges = say("plan-challenge-count", count=len(plan.challenges))
        lines.append(dotted(bold(plan.title), say.name(plan.difficulty), challenges, built_in))
    new = Button(say.plain("button-new-plan"), EditPlan(PlanPart.SCENE), Style.PRIMARY)
    return Message(lines, [plans_menu(table, say), [new]])


def plan_lines(plan: Plan, say: Say) -> list[Markup]:
    terms = [
        say("screen-difficulty", difficulty=say.name(plan.difficulty)),
        say("plan-rounds", rounds=plan.rounds),
        plan.success_limit and say("plan-success-limit", limit=plan.success_limit),
        plan.failure_limit and say("plan-failure-limit", limit=plan.failure_limit),
        plan.test_difficulty
        and say("screen-test-difficulty", difficulty=say.name(plan.test_difficulty)),
    ]
    lines = [bold(plan.title), dotted(*(term or None for term in terms)), passage(plan.scene)]
    for one in plan.challenges:
        suggested = join(", ", map(say.term, one.suggested))
        lines.append(Markup(f"- {dotted(secret_challenge(one, say), suggested, one.description)}"))
    texts = {outcome: outcome_text(plan, outcome) for outcome in Outcome}
    lines += (join(": ", [bold(say.name(one)), text]) for one, text in texts.items() if text)
    return [line for line in lines if line]


def plan_message(plan: Plan, table: Table, say: Say) -> Message:
    key = name_key(plan.title)
    edits = [Button(say.label(part), EditPlan(part, key)) for part in PlanPart]
    row = [Button(say.plain("button-start-plan"), StartPlan(key), Style.GOOD)]
    if plan in table.prep.plans:
        row.append(Button(say.plain("button-delete"), DropPlan(key), Style.DANGER))
    return Message(plan_lines(plan, say), [edits, [*row, back_button(Board.MONTAGE, say)]])


def typed_challenges(plan: Plan, say: Say, *, hidden: bool) -> str:
    """As `read_challenges` reads them."""
    return "\n".join(_typed(one, say) for one in plan.challenges if one.hidden == hidden)


def _typed(challenge: Challenge, say: Say) -> str:
    uses = {0: "*", 1: ""}.get(challenge.uses, f" x{challenge.uses}")
    marks = [say.name(challenge.difficulty)] if challenge.difficulty else []
    marks += map(say.term, challenge.suggested)
    line = challenge.name + uses + (f" ({', '.join(marks)})" if marks else "")
    whole_line = challenge.description or any(mark in challenge.name for mark in ",;")
    return f"{line} | {challenge.description}".strip() if whole_line else line
