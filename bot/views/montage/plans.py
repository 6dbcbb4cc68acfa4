"""Plans: the two that come with the bot, and how any of them is shown and typed."""

from functools import cache

from bot.rules.montage.pacing import outcome_text
from bot.rules.montage.plan import MontageDifficulty, OutcomeTexts, Plan
from bot.rules.montage.refusals import PlanGone
from bot.rules.montage.state import Outcome
from bot.rules.montage.typed_challenges import read_challenges
from bot.rules.table import Table
from bot.rules.typed.names import fold, name_key
from bot.rules.values import Board, Language
from bot.views.fields import back_button
from bot.views.layout import Block, Button, Menu, Message, Option, Row, Style
from bot.views.markup import Markup, bold, dotted, join, passage, shortened, small
from bot.views.montage.challenges import notes_of, preview, secret_challenge
from bot.views.montage.controls import (
    DropPlan,
    EditPlan,
    ListChallenges,
    NewMontage,
    OpenPlan,
    Page,
    PickPlan,
    PlanPart,
    StartPlan,
    UploadPlan,
    WriteNotes,
)
from bot.views.wording import Say

_SHIPPED = {"plan-flood": MontageDifficulty.MODERATE, "plan-masquerade": MontageDifficulty.HARD}
_SCENE_ON_A_CARD = 160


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


def plan_blocks(table: Table, say: Say) -> list[Block]:
    lines: list[Block] = [say("plans-title")]
    for plan in plans_at(table, say):
        built_in = None if plan in table.prep.plans else say("plan-built-in")
        challenges = say("plan-challenge-count", count=len(plan.challenges))
        lines += [bold(plan.title), small(dotted(say.name(plan.difficulty), challenges, built_in))]
    new = Button(say.plain("button-new-plan"), EditPlan(PlanPart.SCENE), Style.PRIMARY)
    return [*lines, plans_menu(table, say), [new, Button(say.plain("button-import"), UploadPlan())]]


def terms_line(plan: Plan, say: Say) -> Markup:
    terms = [
        say("screen-difficulty", difficulty=say.name(plan.difficulty)),
        say("plan-rounds", rounds=plan.rounds),
        plan.success_limit and say("plan-success-limit", limit=plan.success_limit),
        plan.failure_limit and say("plan-failure-limit", limit=plan.failure_limit),
        plan.test_difficulty and say("plan-tests", difficulty=say.name(plan.test_difficulty)),
    ]
    return dotted(*(term or None for term in terms))


def plan_message(plan: Plan, table: Table, say: Say, *, whole: bool = False) -> Message:
    """Whole, it shows the challenges as the players will see them, and the outcomes."""
    key = name_key(plan.title)
    lines = [bold(plan.title), small(terms_line(plan, say))]
    if whole:
        lines += [passage(plan.scene), *(preview(plan.challenges, say) if plan.challenges else ())]
        texts = {outcome: outcome_text(plan, outcome) for outcome in Outcome}
        lines += (join(": ", [bold(say.name(one)), text]) for one, text in texts.items() if text)
        lines += notes_of(plan, say)
    else:
        challenges = say.listing((secret_challenge(one, say) for one in plan.challenges), " · ")
        lines += [
            passage(shortened(plan.scene, _SCENE_ON_A_CARD)),
            challenges and small(challenges),
        ]
    starts = [
        Button(say.plain("button-start-plan"), StartPlan(key), Style.GOOD),
        Button(say.plain("button-adjust-plan"), NewMontage(key)),
    ]
    edits = [Button(say.label(part), EditPlan(part, key)) for part in PlanPart]
    edits += [
        Button(say.plain("button-write-notes"), WriteNotes(0, key)),
        Button(say.plain("button-challenges"), ListChallenges(key)),
    ]
    delete = Button(say.plain("button-delete"), DropPlan(key), Style.DANGER)
    last = [
        *([delete] if plan in table.prep.plans else []),  # Where no button that leads here stands.
        *([] if whole else [Button(say.plain("button-whole-plan"), OpenPlan(key))]),
        back_button(Board.MONTAGE, say, Page.PLANS),
    ]
    pictures = [plan.picture] if whole and plan.picture else []
    rows: list[Row] = [starts, edits, last]
    return Message([line for line in lines if line], rows, pictures=pictures)
