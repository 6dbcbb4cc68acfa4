"""The players' buttons: joining, a turn and a reroll."""

from bot.interactions.answers import Answers
from bot.interactions.router import handles
from bot.interactions.visit import Visit
from bot.rules.acting import CharacterAway, controlled, member_name, owned_by
from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.montage.actions import HeroAction, MakeAssist, MakeTest, PassTurn, UseSomething
from bot.rules.montage.corrections import Reroll
from bot.rules.montage.current import require_turn, running
from bot.rules.montage.events import RolledFaceDown
from bot.rules.montage.pacing import JoinGathering
from bot.rules.montage.public import public_montage
from bot.rules.montage.reckoning import Reckoning
from bot.rules.montage.refusals import AssistNeedsAlly, AssistNeedsSkill, NobodyLeftToAct
from bot.rules.montage.state import Montage
from bot.rules.montage.turns import actions_left, deeds_done, still_to_act, usable_skills
from bot.rules.play import Stale
from bot.rules.sheets import Character
from bot.rules.values import Board
from bot.views.fields import picker
from bot.views.montage.controls import JoinMontage, Move, RerollAction, TakeTurn
from bot.views.montage.turn_forms import turn_form


async def make_test(visit: Visit, command: MakeTest) -> None:
    """A public answer would show the Director the dice that were typed for a face-down roll."""
    step = await visit.commit(command)
    face_down = any(isinstance(news, RolledFaceDown) for news in step.entry.story.news)
    await visit.announce(step, Board.MONTAGE, private=face_down and command.dice is not None)


@handles(JoinMontage)
async def _join(visit: Visit, control: JoinMontage) -> None:
    await visit.perform(JoinGathering())


@handles(RerollAction)
async def _reroll(visit: Visit, control: RerollAction) -> None:
    await visit.perform(Reroll(action_id=control.action))


@handles(TakeTurn)
async def _take_turn(visit: Visit, control: TakeTurn) -> None:
    passing = control.move is Move.PASS
    if visit.submitted or (passing and control.hero):
        return await visit.perform(_command(control, visit.answers))
    # A form can be opened from an older board: only what it submits is bound to the round.
    montage, reckoning = running(visit.table, control.round_serial if passing else None)
    heroes = _candidates(visit, montage, reckoning, control)
    turns = [
        TakeTurn(
            control.move, montage.round_serial, hero.id, deeds_done(montage, reckoning, hero.id)
        )
        for hero in heroes
    ]
    hero = heroes[0]
    # Passing for somebody else, or with an action to spare, would make a double tap count twice.
    risky = hero.owner != visit.actor.id or actions_left(montage, reckoning, hero.id) > 1
    if len(heroes) > 1 or (passing and risky):
        choices = [(hero.name, turn) for hero, turn in zip(heroes, turns, strict=True)]
        return await visit.answer(picker(visit.say("pick-hero"), choices))
    if passing:
        return await visit.perform(_command(turns[0], visit.answers))
    return await _open_form(visit, montage, reckoning, hero, turns[0])


def _candidates(
    visit: Visit, montage: Montage, reckoning: Reckoning, control: TakeTurn
) -> list[Character]:
    """Whose turn this tap may be for. Somebody with no seat gets a stand-in with the id zero."""
    table, actor = visit.table, visit.actor
    own = [controlled(table, actor, control.hero)] if control.hero else owned_by(table, actor.id)
    to_act = still_to_act(table, montage, reckoning)
    if ready := [hero for hero in own if hero in to_act]:
        return ready
    if visit.by_gm and not control.hero:
        if not to_act:
            raise NobodyLeftToAct
        return to_act
    for hero in own:
        if not hero.away:
            require_turn(table, montage, reckoning, hero)
    if own:
        raise CharacterAway(own[0].name)
    return [Character(0, member_name(actor.name), actor.id)]


async def _open_form(
    visit: Visit, montage: Montage, reckoning: Reckoning, hero: Character, control: TakeTurn
) -> None:
    skills = usable_skills(montage, reckoning, hero, test=control.move is Move.TEST)
    allies = [ally for ally in visit.table.present if ally.id != hero.id]
    if control.move is Move.ASSIST and not (allies and skills):
        raise AssistNeedsSkill if allies else AssistNeedsAlly
    seen = public_montage(visit.table)
    assert seen is not None
    await visit.open(turn_form(control, hero, skills, allies, seen, visit.say))


def _command(control: TakeTurn, answers: Answers) -> HeroAction:
    turn = {
        "hero": control.hero or None,
        "round_serial": control.round_serial,
        "deeds": control.deeds,
    }
    if control.move is Move.PASS:
        return PassTurn(**turn)
    if control.move is Move.USE:
        return UseSomething(what=answers.text("what") or "", **turn)
    characteristic = answers.choice("characteristic", Characteristic)
    if characteristic is None:
        raise Stale(Board.MONTAGE)
    command = (
        MakeTest(characteristic=characteristic, challenge=answers.text("challenge"))
        if control.move is Move.TEST
        else MakeAssist(characteristic=characteristic, ally=answers.number("ally") or 0)
    )
    edges, banes = answers.edges_and_banes()
    return command.but(
        skill=answers.text("skill"),
        description=answers.text("description"),
        modifier=answers.number("modifier"),
        edges=edges,
        banes=banes,
        **turn,
    )
