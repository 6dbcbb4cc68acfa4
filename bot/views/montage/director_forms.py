"""The forms behind the Director's screen, for a montage and for a plan."""

from collections.abc import Callable
from functools import partial

from bot.rules.caps import NOTE, PASSAGE, TITLE, TYPED_LIST
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.current import begun, correctable, require_same_montage, unfinished
from bot.rules.montage.favours import GiveFavour
from bot.rules.montage.odds import usual_supposition
from bot.rules.montage.opening import visible_challenges
from bot.rules.montage.pacing import Start, TellOutcome, outcome_text
from bot.rules.montage.plan import MontageDifficulty, Plan
from bot.rules.montage.planning import SavePlan, as_a_plan
from bot.rules.montage.public import named_favour
from bot.rules.montage.refusals import MontageNotOver, MontageUnderWay
from bot.rules.montage.state import Outcome, Phase
from bot.rules.montage.terms import CallTerms, ChangeLimits, GrantSuccesses
from bot.rules.montage.turns import still_to_act
from bot.rules.montage.typed_challenges import has_a_tail
from bot.rules.montage.upkeep import is_unfinished
from bot.rules.table import Table
from bot.views.dice import edges_and_banes
from bot.views.fields import (
    character_field,
    choice,
    edges_field,
    flag,
    number,
    one_of,
    text,
    ticks,
    upload,
)
from bot.views.forms import Field, Form, Viewer, form
from bot.views.layout import Message, Option
from bot.views.montage import controls
from bot.views.montage.challenges import preview, typed_challenges
from bot.views.montage.editing import preset_field
from bot.views.montage.plans import plan_by_key, plan_message
from bot.views.wording import Say


def _list_fields(plan: Plan, say: Say, name: str) -> list[Field]:
    """A list that is too long for a field stays as it was imported."""
    typed = typed_challenges(plan, say, hidden=name == "twists")
    words = {
        "label": say.plain(f"form-start.{name}"),
        "hint": say.plain(f"form-start.{name}_hint"),
        "help": say.plain(f"form-start.{name}_help"),
    }
    return [text(name, TYPED_LIST, typed).but(**words)] if len(typed) <= TYPED_LIST.most else []


def _scene_fields(plan: Plan, say: Say, *, titled: bool) -> list[Field]:
    return [
        text("title", TITLE, plan.title, required=titled),
        text("scene", PASSAGE, plan.scene),
        choice("difficulty", MontageDifficulty, say, plan.difficulty),
        *_list_fields(plan, say, "challenges"),
    ]


def _limit_fields(plan: Plan, say: Say) -> list[Field]:
    return [
        number("success_limit", plan.success_limit),
        number("failure_limit", plan.failure_limit),
        number("rounds", plan.rounds),
        preset_field("test_difficulty", plan.test_difficulty, say),
    ]


@form("form-start", controls.NewMontage, acts=True)
def _start(at: Viewer, control: controls.NewMontage) -> Form:
    plan, say = _plan(at, control), at.say
    command: Callable[..., Start] = partial(Start, plan=plan.title, shipped=(plan,))

    def previewed(**given: object) -> Message | None:
        if is_unfinished(at.table):
            raise MontageUnderWay
        if not (given.get("challenges") or given.get("twists")):
            return None
        return Message(preview(command(**given).over(plan).challenges, say))

    fields = [*_scene_fields(plan, say, titled=False), ticks(secret=True, reuse_skills=False)]
    more = [*_list_fields(plan, say, "twists"), *_limit_fields(plan, say)]
    return Form(fields, command, more=more, preview=previewed)


@form("form-limits", controls.EditLimits)
def _limits(at: Viewer, control: controls.EditLimits) -> Form:
    require_same_montage(at.table, control.round_serial)
    montage, reckoning = correctable(at.table)
    plan, limits = montage.plan, reckoning.limits
    if montage.phase is not Phase.GATHERING:
        plan = plan.but(success_limit=limits.successes, failure_limit=limits.failures)
    reuse = flag("reuse_skills", montage.reuse_skills)
    return Form([*_limit_fields(plan, at.say), reuse], ChangeLimits)


@form("form-call", controls.CallForTest)
def _call(at: Viewer, control: controls.CallForTest) -> Form:
    require_same_montage(at.table, control.round_serial)
    montage, _ = begun(at.table)
    edges = edges_field(at.say)
    if any(call.edges or call.banes for call in montage.calls):
        neither = Option(at.say.plain("no-edges").capitalize(), "00")
        edges = edges.but(options=[*(edges.options or ()), neither])
    fields = [
        character_field("hero", at.table.present),
        choice("difficulty", Difficulty, at.say, required=False),
        edges,
        flag("extra_action"),
    ]
    return Form(fields, CallTerms)


@form("form-favours", controls.EditFavours)
def _favours(at: Viewer, control: controls.EditFavours) -> Form:
    require_same_montage(at.table, control.round_serial)
    (montage, _), say = unfinished(at.table), at.say
    standing = []
    for favour in montage.favours:
        whom = ", ".join(filter(None, [named_favour(at.table, favour).hero, favour.challenge]))
        given = [edges_and_banes(favour.edges, favour.banes, say), *map(say.term, favour.skills)]
        label = f"{whom or say.plain('favour-for-all')}: {', '.join(filter(None, given))}"
        standing.append(Option(label, str(favour.key)))
    fields = [
        character_field("hero", at.table.present),
        one_of("challenge", [Option(one.name, one.name) for one in visible_challenges(montage)]),
        edges_field(say),
        text("skills", NOTE),
        Field(
            name="lift",
            read=lambda keys: {"lift": tuple(int(key) for key in keys if key.isdecimal())},
            options=standing,
            many=True,
        ),
    ]
    return Form(fields, GiveFavour)


@form("form-award", controls.AwardResult)
def _award(at: Viewer, control: controls.AwardResult) -> Form:
    require_same_montage(at.table, control.round_serial)
    hero = character_field("hero", still_to_act(at.table, *begun(at.table)))
    fields = [number("successes"), number("failures"), hero, text("note", NOTE), flag("twist")]
    return Form(fields, GrantSuccesses)


@form("form-outcome", controls.WriteOutcome, acts=True)
def _outcome(at: Viewer, control: controls.WriteOutcome) -> Form:
    require_same_montage(at.table, control.round_serial)
    montage, reckoning = correctable(at.table)
    if reckoning.outcome is None:
        raise MontageNotOver
    field = text("text", PASSAGE, outcome_text(montage.plan, reckoning.outcome), required=True)
    return Form([field], TellOutcome, subject=reckoning.outcome)


@form("form-odds", controls.SupposeOdds, for_gm=False, acts=True)
def _odds(at: Viewer, control: controls.SupposeOdds) -> Form:
    usual = usual_supposition(at.table)
    return Form(
        [
            number("heroes", usual.heroes, required=True),
            choice("difficulty", MontageDifficulty, at.say, usual.difficulty),
            choice("test_difficulty", Difficulty, at.say, usual.test_difficulty),
            number("modifier", usual.modifier, required=True),
            number("rounds", usual.rounds),
        ]
    )


@form("form-import-plan", controls.UploadPlan)
def _import_plan(at: Viewer, control: controls.UploadPlan) -> Form:
    return Form([upload()])


def _plan(at: Viewer, control: controls.EditPlan | controls.NewMontage) -> Plan:
    return plan_by_key(at.table, control.plan) if control.plan else Plan()


def _plan_form(at: Viewer, fields: list[Field], command: Callable[..., SavePlan]) -> Form:
    def report(table: Table, **given: object) -> Message:
        whole = bool(given.keys() & {"challenges", "twists", *Outcome})
        return plan_message(table.prep.plans[-1], table, at.say, whole=whole)

    def previewed(**given: object) -> Message | None:
        """Where a name that is new to the plan may hold a secret."""
        save = command(**given)
        challenges, old = save.over(save.base).challenges, save.base.challenges
        new = {one.name for one in challenges} - {one.name for one in old}
        return Message(preview(challenges, at.say)) if any(map(has_a_tail, new)) else None

    return Form(fields, command, report=report, preview=previewed)


@form("form-plan", controls.EditPlan, part=controls.PlanPart.SCENE)
def _plan_scene(at: Viewer, control: controls.EditPlan) -> Form:
    plan = _plan(at, control)
    fields = [*_scene_fields(plan, at.say, titled=True), *_list_fields(plan, at.say, "twists")]
    return _plan_form(at, fields, partial(SavePlan, base=plan))


@form("form-plan", controls.EditPlan, part=controls.PlanPart.TERMS)
def _plan_terms(at: Viewer, control: controls.EditPlan) -> Form:
    plan = _plan(at, control)
    return _plan_form(at, _limit_fields(plan, at.say), partial(SavePlan, base=plan))


@form("form-plan", controls.EditPlan, part=controls.PlanPart.OUTCOMES)
def _plan_outcomes(at: Viewer, control: controls.EditPlan) -> Form:
    plan = _plan(at, control)
    texts = {str(one): outcome_text(plan, one) for one in Outcome}
    fields = [text(str(one), PASSAGE, texts[one]).but(label=at.say.name(one)) for one in Outcome]
    return _plan_form(
        at,
        fields,
        lambda **changed: SavePlan(base=plan, outcomes=tuple((texts | changed).values())),
    )


@form("form-keep-plan", controls.KeepAsPlan, acts=True)
def _keep_as_plan(at: Viewer, control: controls.KeepAsPlan) -> Form:
    require_same_montage(at.table, control.round_serial)
    assert at.table.montage is not None
    plan = as_a_plan(at.table.montage)
    # With no title of its own to replace, it overwrites no other plan.
    command = partial(SavePlan, base=plan.but(title=""), title=plan.title)
    return _plan_form(at, [text("title", TITLE, plan.title, required=True)], command)
