"""The Director's buttons, menus and forms."""

from operator import attrgetter

from bot.interactions.answers import Answers
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.acting import find_character
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage import pacing
from bot.rules.montage.current import CHALLENGE, begun, correctable, running, unfinished
from bot.rules.montage.plan import MontageDifficulty, NoPreset
from bot.rules.montage.refusals import MontageNotOver
from bot.rules.montage.terms import CallTerms, ChangeLimits, EditChallenge, GrantSuccesses
from bot.rules.montage.turns import deeds_done, still_to_act
from bot.rules.play import Stale
from bot.rules.typed.lookup import find
from bot.rules.typed.names import named
from bot.rules.typed.reading import read_number
from bot.rules.values import Board
from bot.views.fields import back_button
from bot.views.layout import Message
from bot.views.markup import bold
from bot.views.montage import controls, director_forms
from bot.views.montage.board import move_buttons
from bot.views.montage.controls import Order

_ORDERS = {
    Order.NEXT_ROUND: pacing.NextRound(),
    Order.PAUSE: pacing.Pause(),
    Order.RESUME: pacing.Resume(),
    Order.CALL_TIME: pacing.CallTime(),
    Order.CANCEL: pacing.Cancel(),
    Order.SHOW_LIMITS: ChangeLimits(secret=False),
    Order.HIDE_LIMITS: ChangeLimits(secret=True),
    Order.RESIZE: ChangeLimits(resize=True),
    Order.TELL_OUTCOME: pacing.TellOutcome(),
}


def preset_of(answers: Answers, name: str) -> Difficulty | NoPreset | None:
    return answers.choice(name, Difficulty) or answers.choice(name, NoPreset)


@handles(controls.Direct)
async def _direct(visit: Visit, control: controls.Direct) -> None:
    command = _ORDERS[control.order]
    if isinstance(command, pacing.RoundCommand):
        await visit.perform(command.but(round_serial=control.round_serial))
    else:
        _require_this_montage(visit, control.round_serial)
        await visit.perform(command)


def _require_this_montage(visit: Visit, round_serial: int) -> None:
    """What cannot act twice need not be of this round: the screen is older than most rounds."""
    visit.require_gm()
    montage = visit.table.montage
    if montage is None or round_serial < montage.id:
        raise Stale(Board.MONTAGE)


@handles(controls.NewMontage)
async def _start(visit: Visit, control: controls.NewMontage) -> None:
    visit.require_gm()
    if not visit.submitted:
        return await visit.open(director_forms.start_form(visit.say))
    text = visit.answers.text
    command = pacing.Start(
        title=text("title"),
        scene=text("scene"),
        challenges=text("challenges"),
        twists=text("twists"),
        difficulty=visit.answers.choice("difficulty", MontageDifficulty),
    )
    return await visit.perform(command)


@handles(controls.EditLimits)
async def _limits(visit: Visit, control: controls.EditLimits) -> None:
    _require_this_montage(visit, control.round_serial)
    if not visit.submitted:
        return await visit.open(director_forms.limits_form(correctable(visit.table)[0], visit.say))
    answers = visit.answers
    command = ChangeLimits(
        success_limit=answers.number("success_limit"),
        failure_limit=answers.number("failure_limit"),
        rounds=answers.number("rounds"),
        test_difficulty=preset_of(answers, "test_difficulty"),
        reuse_skills=answers.flag("reuse_skills"),
    )
    return await visit.perform(command)


@handles(controls.PickChallenge)
async def _challenge(visit: Visit, control: controls.PickChallenge) -> None:
    _require_this_montage(visit, control.round_serial)
    answers = visit.answers
    if not visit.submitted:
        montage, _ = unfinished(visit.table)
        challenge = named(answers.picked, montage.plan.challenges, attrgetter("name"))
        return await visit.open(director_forms.challenge_form(montage, challenge, visit.say))
    command = EditChallenge(
        name=answers.text("name") or "",
        difficulty=preset_of(answers, "difficulty"),
        uses=answers.number("uses"),
        hidden=answers.text("state") == "hidden",
        remove=answers.text("state") == "removed",
    )
    return await visit.perform(command)


@handles(controls.RevealTwist)
async def _twist(visit: Visit, control: controls.RevealTwist) -> None:
    _require_this_montage(visit, control.round_serial)
    challenges = unfinished(visit.table)[0].plan.challenges
    twist = find(CHALLENGE, visit.answers.picked, challenges, attrgetter("name"))
    await visit.perform(EditChallenge(name=twist.name, hidden=False))


@handles(controls.CallForTest)
async def _call(visit: Visit, control: controls.CallForTest) -> None:
    _require_this_montage(visit, control.round_serial)
    table, answers = visit.table, visit.answers
    if not visit.submitted:
        return await visit.open(director_forms.call_form(begun(table)[0], table.present, visit.say))
    edges, banes = answers.edges_and_banes() if answers.text("edges") else (None, None)
    difficulty, extra = answers.choice("difficulty", Difficulty), bool(answers.flag("extra_action"))
    return await visit.perform(CallTerms(answers.number("hero"), difficulty, edges, banes, extra))


@handles(controls.AwardResult)
async def _award(visit: Visit, control: controls.AwardResult) -> None:
    _require_this_montage(visit, control.round_serial)
    if not visit.submitted:
        montage, reckoning = begun(visit.table)
        heroes = still_to_act(visit.table, montage, reckoning)
        return await visit.open(director_forms.award_form(montage, heroes, visit.say))
    number, note = visit.answers.number, visit.answers.text("note")
    command = GrantSuccesses(number("successes"), number("failures"), number("hero"), note)
    return await visit.perform(command)


@handles(controls.WriteOutcome)
async def _outcome(visit: Visit, control: controls.WriteOutcome) -> None:
    _require_this_montage(visit, control.round_serial)
    if visit.submitted:
        return await visit.perform(pacing.TellOutcome(visit.answers.text("text")))
    montage, reckoning = correctable(visit.table)
    if reckoning.outcome is None:
        raise MontageNotOver
    text = pacing.outcome_text(montage.plan, reckoning.outcome)
    return await visit.open(director_forms.outcome_form(montage, text, visit.say))


@handles(controls.PickHero)
async def _act_for(visit: Visit, control: controls.PickHero) -> None:
    visit.require_gm()
    montage, reckoning = running(visit.table)
    hero, say = find_character(visit.table, read_number(visit.answers.picked)), visit.say
    moves = move_buttons(
        montage.round_serial, say, hero.id, deeds_done(montage, reckoning, hero.id)
    )
    await visit.answer(Message([bold(hero.name)], [[*moves, back_button(Board.MONTAGE, say)]]))
