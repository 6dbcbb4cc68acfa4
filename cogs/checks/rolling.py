"""The players' side of a check: rolling, rerolling and asking for an exception."""

from bot.interactions.answers import Answers
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.checks.closing import open_check
from bot.rules.checks.public import public_check
from bot.rules.checks.refusals import ExemptionNeeded
from bot.rules.checks.rollers import candidates, is_own, modifier_of, next_to_roll
from bot.rules.checks.rolling import RerollHeroTest, RollCheck
from bot.rules.checks.solo import RollSolo
from bot.rules.checks.state import Check, GroupCheck
from bot.rules.fifth.rolling import terms_of
from bot.rules.fifth.training import AskExemption
from bot.rules.sheets import Character
from bot.rules.typed.names import fingerprint
from bot.rules.typed.vocabulary import FIFTH_EDITION
from bot.rules.values import Board
from bot.views.checks.controls import TapAllow, TapAsk, TapReroll, TapRoll
from bot.views.checks.forms import rolling_form
from bot.views.fields import picker
from bot.views.layout import Button, Message, Style
from bot.views.narration import narrate


async def roll_check(visit: Visit, command: RollCheck) -> None:
    """A public answer would show everybody the die that was typed for a blind check."""
    step = await visit.commit(command)
    typed_blind = command.dice is not None and bool(step.entry.secrets)
    await visit.announce(step, Board.CHECK, private=typed_blind)


async def roll_solo(visit: Visit, command: RollSolo) -> None:
    try:
        await visit.perform(command)
    except ExemptionNeeded as refusal:
        say, character = visit.say, refusal.character
        button = Button(say.plain("button-check-ask"), TapAsk(character, fingerprint(refusal.term)))
        if visit.by_gm:
            button = Button(say.plain("button-check-allow"), TapAllow(character), Style.GOOD)
        await visit.answer(Message([narrate(refusal, say)], [[button]]))


@handles(TapAsk)
async def _ask(visit: Visit, control: TapAsk) -> None:
    terms = (*FIFTH_EDITION.terms, *terms_of(visit.table.party))
    term = next((term for term in terms if fingerprint(term) == control.term), None)
    await visit.perform(AskExemption(control.character, term))


@handles(TapReroll)
async def _reroll(visit: Visit, control: TapReroll) -> None:
    await visit.perform(RerollHeroTest(control.position, control.serial))


@handles(TapRoll)
async def _roll(visit: Visit, control: TapRoll) -> None:
    if visit.submitted:
        return await roll_check(visit, _command(control, visit.answers))
    table, actor = visit.table, visit.actor
    check = open_check(table, control.serial)
    if isinstance(check, GroupCheck) and check.one_roll:
        return await _roll_for_group(visit, check, control)
    if not control.position:
        found = candidates(table, actor, check)
        own = [one for one in check.entrants if is_own(table, actor, one)]
        # Unless it can mean only one character, a second tap would roll for the next.
        if not check.alone and not (len(own) == 1 and found == own):
            choices = [(one.name, control.but(position=one.position)) for one in found]
            return await visit.answer(picker(visit.say("check-pick"), choices))
        control = control.but(position=found[0].position)
    entrant = check.entrants[next_to_roll(table, actor, check, control.position)]
    unknown = modifier_of(table, check, entrant) is None
    if not (unknown or control.in_detail):
        return await roll_check(visit, RollCheck(character=control.position, serial=control.serial))
    roller = table.character(entrant.character) or Character(0, entrant.name, actor.id)
    return await _open_form(visit, control, roller, needs_modifier=unknown)


async def _roll_for_group(visit: Visit, check: Check, control: TapRoll) -> None:
    if not control.in_detail:
        return await roll_check(visit, RollCheck(serial=control.serial))
    table, actor = visit.table, visit.actor
    own = [one for one in candidates(table, actor, check) if is_own(table, actor, one)]
    own = [one for one in own if control.position in (0, one.position)]
    if len(own) > 1:
        choices = [(one.name, control.but(position=one.position)) for one in own]
        return await visit.answer(picker(visit.say("check-pick"), choices))
    name = own[0].name if own else visit.say.plain("check-group")
    return await _open_form(visit, control, Character(0, name, actor.id), needs_modifier=False)


async def _open_form(
    visit: Visit, control: TapRoll, roller: Character, *, needs_modifier: bool
) -> None:
    seen, typed = public_check(visit.table), visit.table.settings.typed_dice
    assert seen is not None
    form = rolling_form(
        control, seen, roller, visit.say, needs_modifier=needs_modifier, typed_dice=typed
    )
    await visit.open(form)


def _command(control: TapRoll, answers: Answers) -> RollCheck:
    edges, banes = answers.edges_and_banes()
    return RollCheck(
        character=control.position or None,
        serial=control.serial,
        advantage="advantage" in answers.many("edge"),
        disadvantage="disadvantage" in answers.many("edge"),
        bonus=answers.text("bonus"),
        skill=answers.text("skill"),
        edges=edges,
        banes=banes,
        modifier=answers.number("modifier"),
        dice=answers.number("dice"),
    )
