"""The forms behind the Director's screen."""

from collections.abc import Sequence

from bot.rules.caps import NOTE, PASSAGE, TITLE
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.plan import Challenge, Plan
from bot.rules.montage.public import PublicMontage
from bot.rules.montage.reckoning import limits_for
from bot.rules.montage.state import Action, Grant, Montage, Phase, RolledDeed, Test, Use
from bot.rules.sheets import Character
from bot.rules.values import Term
from bot.views.fields import edges_field, options_of, skill_field, yes_or_no
from bot.views.layout import ChoiceField, Field, Form, Option, TextField
from bot.views.montage import controls
from bot.views.montage.plans import limit_fields, preset_field, scene_fields
from bot.views.montage.turn_forms import (
    challenge_field,
    characteristic_field,
)
from bot.views.wording import Say

CHALLENGE_STATES = ("shown", "hidden", "removed")


def start_form(say: Say) -> Form:
    fields = scene_fields(Plan(), say, titled=False)
    return Form(say.plain("form-start"), controls.NewMontage(), fields)


def limits_form(montage: Montage, say: Say) -> Form:
    plan, limits = montage.plan, limits_for(montage.plan, montage.sized_for)
    if montage.phase is Phase.GATHERING:
        numbers = limit_fields(plan.success_limit, plan.failure_limit, plan.rounds, say)
    else:
        numbers = limit_fields(limits.successes, limits.failures, plan.rounds, say)
    preset = say.plain("form-limits.test_difficulty")
    fields = [
        *numbers,
        preset_field("test_difficulty", preset, plan.test_difficulty, say),
        yes_or_no("reuse_skills", say.plain("form-limits.reuse"), say, montage.reuse_skills),
    ]
    return Form(say.plain("form-limits"), controls.EditLimits(montage.round_serial), fields)


def challenge_form(montage: Montage, challenge: Challenge | None, say: Say) -> Form:
    shown = challenge or Challenge("")
    states = [
        Option(say.plain(f"form-challenge.{state}"), state, selected=at == shown.hidden)
        for at, state in enumerate(CHALLENGE_STATES if challenge else CHALLENGE_STATES[:2])
    ]
    fields: list[Field] = [
        TextField("name", say.plain("form-challenge.name"), TITLE.most, shown.name, required=True),
        preset_field("difficulty", say.plain("form-challenge.difficulty"), shown.difficulty, say),
        TextField("uses", say.plain("form-challenge.uses"), 4, str(shown.uses)),
        ChoiceField("state", say.plain("form-challenge.state"), states, required=True),
    ]
    return Form(say.plain("form-challenge"), controls.PickChallenge(montage.round_serial), fields)


def _hero_field(label: str, heroes: Sequence[Character]) -> Field:
    return ChoiceField("hero", label, [Option(hero.name, str(hero.id)) for hero in heroes])


def call_form(montage: Montage, heroes: Sequence[Character], say: Say) -> Form:
    fields = [
        _hero_field(say.plain("form-call.hero"), heroes),
        ChoiceField("difficulty", say.plain("form-call.difficulty"), options_of(Difficulty, say)),
        edges_field(say),
        ChoiceField(
            "extra_action", say.plain("form-call.extra"), [Option(say.plain("yes"), "yes")]
        ),
    ]
    return Form(say.plain("form-call"), controls.CallForTest(montage.round_serial), fields)


def award_form(montage: Montage, heroes: Sequence[Character], say: Say) -> Form:
    fields = [
        TextField("successes", say.plain("form-award.successes"), 4, "1"),
        TextField("failures", say.plain("form-award.failures"), 4),
        _hero_field(say.plain("form-award.hero"), heroes),
        TextField("note", say.plain("form-award.note"), NOTE.most),
    ]
    return Form(say.plain("form-award"), controls.AwardResult(montage.round_serial), fields)


def outcome_form(montage: Montage, text: str, say: Say) -> Form:
    field = TextField("text", say.plain("form-outcome.text"), PASSAGE.most, text, "", True, True)
    return Form(say.plain("form-outcome"), controls.WriteOutcome(montage.round_serial), [field])


def correction_form(
    action: Action, hero: Character, skills: Sequence[Term], seen: PublicMontage, say: Say
) -> Form:
    """Filled in as the action stands."""
    fields: list[Field] = []
    if isinstance(action, RolledDeed):
        roll = action.roll
        fields.append(characteristic_field(hero, say, roll.characteristic))
        fields.append(skill_field(hero, skills, say, selected=roll.skill))
        if isinstance(action, Test):
            fields.append(challenge_field(seen, say, action.challenge))
        fields.append(edges_field(say, (roll.edges, roll.banes)))
    if isinstance(action, Use | Grant):
        granted = "" if action.successes is None else str(action.successes)
        fields.append(TextField("successes", say.plain("form-award.successes"), 4, granted))
    if isinstance(action, Grant):
        fields.append(
            TextField("failures", say.plain("form-award.failures"), 4, str(action.failures))
        )
    fields.append(TextField("note", say.plain("form-award.note"), NOTE.most, action.note))
    return Form(say.plain("form-correct"), controls.CorrectAction(action.id), fields)
