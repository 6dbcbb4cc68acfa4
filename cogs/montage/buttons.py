"""The buttons and menus of the montage's board and of the Director's screen."""

from bot.interactions.forms import open_form, receives
from bot.interactions.router import handles, performs
from bot.interactions.visit import Visit
from bot.rules.acting import answers_to, find_character
from bot.rules.montage import pacing
from bot.rules.montage.actions import PassTurn
from bot.rules.montage.asides import is_of_the_first_release
from bot.rules.montage.corrections import Reroll, Rule
from bot.rules.montage.current import require_same_montage, unfinished
from bot.rules.montage.editing import RevealChallenge, SkipTwists
from bot.rules.montage.features import UseFeature
from bot.rules.montage.odds import usual_supposition
from bot.rules.montage.public import public_deeds, public_montage
from bot.rules.montage.refusals import NoMontage, RecapGone
from bot.rules.montage.state import Phase
from bot.rules.montage.terms import ChangeLimits, ShowLimits
from bot.rules.montage.upkeep import is_under_way
from bot.rules.play import Stale
from bot.rules.typed.names import name_key
from bot.rules.typed.vocabulary import HERO_FEATURES
from bot.rules.values import Board
from bot.views.layout import Button, Message, in_rows
from bot.views.montage import cards, controls, editing
from bot.views.montage.board import details, offer_button
from bot.views.montage.controls import Move, Order
from bot.views.montage.reports import recap_lines, supposed_odds
from bot.views.montage.screen import recap_secrets

_ORDERS = {
    Order.NEXT_ROUND: pacing.NextRound(),
    Order.PAUSE: pacing.Pause(),
    Order.RESUME: pacing.Resume(),
    Order.CALL_TIME: pacing.CallTime(),
    Order.CANCEL: pacing.Cancel(),
    Order.SHOW_LIMITS: ShowLimits(secret=False),
    Order.HIDE_LIMITS: ShowLimits(secret=True),
    Order.RESIZE: ChangeLimits(resize=True),
    Order.TELL_OUTCOME: pacing.TellOutcome(),
}
_FEATURES = {name_key(feature): feature for feature in HERO_FEATURES.terms}
_MOST_OFFERS_LISTED = 25
_NEW_CHALLENGE = "*  *"
"""An option of the first release's menu."""

performs(controls.JoinMontage, lambda _: pacing.JoinGathering())
performs(controls.RerollAction, lambda tap: Reroll(action_id=tap.action))
performs(controls.SetTier, lambda tap: Rule(action_id=tap.action, tier=tap.tier))
performs(
    controls.SetDifficulty,
    lambda tap: Rule(
        action_id=tap.action, difficulty=tap.difficulty, only_if_waiting=not tap.correction
    ),
)
performs(
    controls.GrantForUse,
    lambda tap: Rule(action_id=tap.action, successes=tap.successes, only_if_waiting=True),
)


@handles(controls.SwapEffect)
async def _swap(visit: Visit, tap: controls.SwapEffect) -> None:
    await visit.perform(Rule(action_id=tap.action, effect=tap.effect, only_if_result=tap.results))


@handles(controls.TakeFeature)
async def _feature(visit: Visit, tap: controls.TakeFeature) -> None:
    if tap.feature not in _FEATURES:
        raise Stale(Board.MONTAGE)
    await visit.perform(UseFeature(_FEATURES[tap.feature], tap.hero, tap.round_serial, tap.action))


@handles(controls.ListFeatures)
async def _list_features(visit: Visit, control: controls.ListFeatures) -> None:
    table, seen, say = visit.table, public_montage(visit.table), visit.say
    if seen is None:
        raise NoMontage
    mine = {hero.id for hero in table.party if answers_to(table, visit.actor, hero)}
    buttons = [offer_button(one, seen, say) for one in seen.offers if one.hero.id in mine]
    line = say("features-on-offer", count=len(buttons))
    await visit.answer(Message([line], in_rows(buttons[:_MOST_OFFERS_LISTED])))


@handles(controls.TakeTurn)
async def _take_turn(visit: Visit, tap: controls.TakeTurn) -> None:
    if tap.move is not Move.PASS:
        return await open_form(visit, tap)
    hero, deeds = (tap.who, tap.deeds) if tap.who else (None, None)
    return await visit.perform(
        PassTurn(hero=hero, round_serial=tap.round_serial, deeds=deeds, wary=True)
    )


@handles(controls.Direct)
async def _direct(visit: Visit, control: controls.Direct) -> None:
    command = _ORDERS[control.order]
    if control.order in (Order.CALL_TIME, Order.CANCEL):
        visit.require_gm()
        if question := cards.question_before(visit.table, control, visit.say):
            return await visit.answer(question)
    if isinstance(command, pacing.RoundCommand):
        return await visit.perform(command.but(round_serial=control.round_serial))
    visit.require_gm()
    require_same_montage(visit.table, control.round_serial)
    if control.order is Order.RESIZE and control.shown not in (0, len(visit.table.present)):
        raise Stale(Board.MONTAGE)
    begins = control.order is Order.RESUME and not is_under_way(visit.table)
    return await visit.perform(pacing.Begin() if begins else command)


@handles(controls.TellPrepared)
async def _tell(visit: Visit, control: controls.TellPrepared) -> None:
    visit.require_gm()
    require_same_montage(visit.table, control.round_serial)
    await visit.perform(pacing.TellOutcome(only_if=control.outcome))


@handles(controls.OfferSwaps)
async def _offer_swaps(visit: Visit, control: controls.OfferSwaps) -> None:
    visit.require_gm()
    await visit.answer(cards.swap_card(visit.table, control.action, visit.say))


def _subject(visit: Visit, round_serial: int, plan: int = 0) -> editing.Subject:
    visit.require_gm()
    return editing.subject_of(visit.table, round_serial, plan)


@handles(controls.OpenChallenge)
async def _open_challenge(visit: Visit, control: controls.OpenChallenge) -> None:
    subject = _subject(visit, control.round_serial, control.plan)
    await visit.answer(editing.challenge_card(subject, name_key(visit.picked), visit.say))


@handles(controls.OpenSection)
async def _open_section(visit: Visit, control: controls.OpenSection) -> None:
    subject = _subject(visit, control.round_serial, control.plan)
    await visit.answer(editing.section_card(subject, name_key(visit.picked), visit.say))


@handles(controls.ListChallenges)
async def _list_challenges(visit: Visit, control: controls.ListChallenges) -> None:
    await visit.answer(editing.plan_challenges(_subject(visit, 0, control.plan), visit.say))


@handles(controls.ShowNotes)
async def _notes(visit: Visit, control: controls.ShowNotes) -> None:
    visit.require_gm()
    require_same_montage(visit.table, control.round_serial)
    await visit.answer(editing.notes_card(unfinished(visit.table)[0], visit.say))


@handles(controls.BeginSection)
async def _begin_section(visit: Visit, control: controls.BeginSection) -> None:
    _subject(visit, control.round_serial)
    await visit.perform(pacing.NextSection(control.section))


@handles(controls.SkipDue)
async def _skip_twists(visit: Visit, control: controls.SkipDue) -> None:
    await visit.perform(SkipTwists(control.round_serial))


@handles(controls.PickChallenge)
async def _challenge(visit: Visit, control: controls.PickChallenge) -> None:
    if visit.picked not in ("", _NEW_CHALLENGE):
        control = control.but(challenge=name_key(visit.picked))
    await open_form(visit, control)


@handles(controls.RevealTwist)
async def _twist(visit: Visit, control: controls.RevealTwist) -> None:
    _subject(visit, control.round_serial)
    await visit.perform(RevealChallenge(control.challenge or name_key(visit.picked)))


@handles(controls.PickHero)
async def _act_for(visit: Visit, control: controls.PickHero) -> None:
    visit.require_gm()
    hero = find_character(visit.table, visit.picked_id)
    await visit.answer(cards.hero_card(visit.table, hero, visit.say))


@handles(controls.PickAction)
async def _pick_action(visit: Visit, control: controls.PickAction) -> None:
    visit.require_gm()
    await visit.answer(cards.action_card(visit.table, visit.picked_id, visit.say))


@handles(controls.ShowDetails)
async def _details(visit: Visit, control: controls.ShowDetails) -> None:
    seen = public_montage(visit.table)
    if seen is None or seen.phase is Phase.CANCELLED:
        raise NoMontage
    await visit.answer(details(seen, visit.say))


@handles(controls.ShowRecap)
async def _recap(visit: Visit, control: controls.ShowRecap) -> None:
    montage = visit.table.montage
    if (
        montage
        and control.montage != montage.id
        and (control.montage or not is_of_the_first_release(montage))
    ):
        raise RecapGone
    await show_recap(visit, in_public=control.in_public)


async def show_recap(visit: Visit, *, in_public: bool = False) -> None:
    seen, say = public_montage(visit.table), visit.say
    if seen is None:
        raise NoMontage
    lines = recap_lines(seen, public_deeds(visit.table), say)
    if in_public:
        return await visit.publish(Message(lines))
    secrets = recap_secrets(visit.table, say) if visit.by_gm else []
    post = Button(say.plain("button-post"), controls.ShowRecap(True, seen.id))
    return await visit.answer(Message(lines + secrets, [[post]]))


@receives(controls.SupposeOdds)
async def suppose(visit: Visit, control: controls.SupposeOdds, **asked: object) -> None:
    supposed = usual_supposition(visit.table).but(**asked).checked()
    await visit.answer(supposed_odds(supposed, visit.say))
