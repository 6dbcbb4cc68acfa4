"""What follows by itself after any command: the ledger, the ending and the next round."""

from collections.abc import Set

from bot.rules.draw_steel.bookkeeping import pay
from bot.rules.draw_steel.rolling import replace_carries
from bot.rules.draw_steel.upshot import Due, due_of
from bot.rules.montage.asides import note_asides
from bot.rules.montage.events import (
    CarriesRemain,
    ChallengeClosed,
    ChallengeOpened,
    LastRoundDone,
    MontageEnded,
    MontageReopened,
    NotesRecalled,
    RoundOpened,
    TwistsDue,
    news_of,
)
from bot.rules.montage.opening import is_on_the_board
from bot.rules.montage.plan import ACTIONS
from bot.rules.montage.reckoning import Reckoning, is_queued, reckon
from bot.rules.montage.state import (
    SERIALS_KEPT,
    Action,
    Assist,
    Attempt,
    Favour,
    Montage,
    Phase,
    Reopening,
    RolledDeed,
    Test,
)
from bot.rules.montage.turns import due_now, is_last_round, round_is_done, still_to_act
from bot.rules.play import Play
from bot.rules.table import Table
from bot.rules.typed.names import NOBODY
from bot.rules.values import Board, UserId, Wait


def is_unfinished(table: Table) -> bool:
    montage = table.montage
    return bool(montage and montage.phase is not Phase.CANCELLED and not reckon(montage).outcome)


def is_under_way(table: Table) -> bool:
    """Unfinished, and past the gathering of its party."""
    montage = table.montage
    return bool(montage and montage.phase is not Phase.GATHERING and is_unfinished(table))


def follow(play: Play, before: Table) -> None:
    table = play.table
    montage, earlier = table.montage, before.montage
    if montage is None or montage.phase is Phase.CANCELLED:
        return
    if montage is earlier and table.party is before.party and table.ledger is before.ledger:
        return
    now = reckon(montage)
    if play.board in (None, Board.PARTY) and not now.outcome:
        play.board = Board.MONTAGE
    then = reckon(earlier) if earlier and earlier.id == montage.id else None
    if then and then.award == montage.paid:
        pay(play, now.awards, then.awards)
    else:
        pay(play, {montage.id: now.award}, {montage.id: montage.paid})
    favours = _favours_in_force(table, montage)
    if (now.award, favours) != (montage.paid, montage.favours):
        play.update(montage=(montage := montage.but(paid=now.award, favours=favours)))
    if then:
        replace_carries(play, then.left, now.left)
    _tell_what_opened(play, earlier, montage)
    _tell_ending(play, now, then)
    if now.outcome and montage.reopening:
        play.update(montage=_ended_again(montage, montage.reopening))
    elif round_is_done(play.table, montage, now):
        if not is_last_round(montage):
            open_next_round(play, montage, reopened=bool(then and then.outcome))
        elif not (earlier and then and round_is_done(before, earlier, then)):
            play.tell(LastRoundDone())
    if earlier and then:
        _retell_what_was_queued(play, earlier, then)
        note_asides(play, before, earlier)
        _prompt(play, before)
        _keep_serial(play, earlier.round_serial)


def _keep_serial(play: Play, was: int) -> None:
    if (montage := play.table.montage) and montage.round_serial != was:
        kept = tuple(one for one in (*montage.earlier_serials, was) if one < montage.round_serial)
        play.update(montage=montage.but(earlier_serials=kept[-SERIALS_KEPT:]))


def _tell_what_opened(play: Play, earlier: Montage | None, montage: Montage) -> None:
    """As results come or are corrected. The Director's own changes tell of themselves."""
    if not earlier or (earlier.id, earlier.section) != (montage.id, montage.section):
        return
    if reckon(montage).outcome:
        return
    for new in montage.plan.challenges:
        if not (new.after and new in earlier.plan.challenges):
            continue
        was, now = is_on_the_board(earlier, new), is_on_the_board(montage, new)
        if now and not was:
            play.tell(ChallengeOpened(new.name, new.uses, new.description))
        elif was and not now:
            play.tell(ChallengeClosed(new.name))


def _prompt(play: Play, before: Table) -> None:
    """Only a Director's own action has an answer to carry this. Else it waits on the screen."""
    montage, earlier = play.table.montage, before.montage
    if not (play.by_gm and montage and earlier):
        return
    was = {one.id: one for one in earlier.actions}
    for test in (one for one in montage.actions if one.id in play.subjects.values()):
        challenge = montage.plan.challenge(test.challenge) if isinstance(test, Test) else None
        if challenge and challenge.notes and _calls_for_notes(was.get(test.id), test):
            play.confide(NotesRecalled(challenge.name, challenge.notes))
    if (due := due_now(play.table)) and len(due) > len(due_now(before)):
        play.confide(TwistsDue(tuple(one.name for one in due)))


def _calls_for_notes(old: Action | None, new: Action) -> bool:
    """It was just ruled, or has just come to have a consequence."""
    assert isinstance(new, Test)
    if isinstance(old, Test) and old.difficulty is None:
        return new.difficulty is not None
    had = isinstance(old, Test) and due_of(old.result) is Due.CONSEQUENCE
    return due_of(new.result) is Due.CONSEQUENCE and not had


def _retell_what_was_queued(play: Play, earlier: Montage, then: Reckoning) -> None:
    """On its own post, if the ruling that it waited for has changed or voided it."""
    montage = play.table.montage
    assert montage is not None
    now = reckon(montage)
    if not (play.subjects and then.waiting):
        return
    for old, new in zip(earlier.actions, montage.actions, strict=False):
        standing = now.standings[new.id]
        changed = isinstance(old, Test) and isinstance(new, Test) and old.roll != new.roll
        untold = is_queued(old, then.standings[old.id]) and new.id not in play.subjects.values()
        if untold and (changed or not standing.counts):
            play.turn_to(new.id)
            play.tell(news_of(new, standing))


def _ended_again(montage: Montage, was: Reopening) -> Montage:
    """The round that a reopening began is taken back, if nothing was played in it."""
    montage = montage.but(reopening=None)
    played = len(montage.actions) != was.actions or montage.extra_actions
    if played or montage.phase is Phase.TIME_CALLED:
        return montage
    former = montage.round - 1
    actions = (
        one.but(voided_in=former)
        if isinstance(one, Attempt) and one.voided_in == montage.round
        else one
        for one in montage.actions
    )
    return montage.but(
        round=former,
        round_serial=was.round_serial,
        extra_actions=was.extra_actions,
        actions=tuple(actions),
    )


def _favours_in_force(table: Table, montage: Montage) -> tuple[Favour, ...]:
    """They go with their hero, or as the Director takes their challenge off the board."""
    return tuple(
        one
        for one in montage.favours
        if (not one.hero or table.character(one.hero))
        and one.challenge
        in ("", *(kept.name for kept in montage.plan.challenges if not kept.hidden))
    )


def _tell_ending(play: Play, now: Reckoning, then: Reckoning | None) -> None:
    if then is None or now.outcome == then.outcome:
        return
    if now.outcome:
        play.tell(MontageEnded(now.outcome, now.award.victories))
        tell_what_remains(play)
    else:
        play.tell(MontageReopened())


def tell_what_remains(play: Play) -> None:
    table = play.table
    if left := tuple(one for one in table.carries if not one.to or table.character(one.to.id)):
        play.tell(CarriesRemain(left))


def open_next_round(play: Play, montage: Montage, *, reopened: bool = False) -> None:
    ACTIONS.count(montage.round)
    was = Reopening(montage.round_serial, montage.extra_actions, len(montage.actions))
    montage = montage.but(reopening=was if reopened else None)
    serial = play.next_serial()
    play.update(montage=montage.but(round=montage.round + 1, round_serial=serial, extra_actions=()))
    play.tell(RoundOpened(montage.round + 1))


def pending(table: Table) -> set[int]:
    montage = table.montage
    if montage is None or montage.phase is Phase.CANCELLED:
        return set()
    now = reckon(montage)
    if not now.waiting:
        return set()
    queued = (one for one in montage.actions if is_queued(one, now.standings[one.id]))
    return {action.id for action in (*now.waiting, *queued)}


def awaited(table: Table) -> Wait | None:
    montage = table.montage
    if montage is None or montage.phase is not Phase.RUNNING:
        return None
    reckoning = reckon(montage)
    if reckoning.outcome:
        return None
    if heroes := still_to_act(table, montage, reckoning):
        owners = tuple(dict.fromkeys(hero.owner for hero in heroes))
        return Wait(Board.MONTAGE, f"round {montage.round_serial}", owners)
    if reckoning.waiting:
        return None
    return Wait(Board.MONTAGE, f"time {montage.round_serial}", table.gms)


def ruling_awaited(table: Table) -> Wait | None:
    montage = table.montage
    if montage is None or montage.phase is not Phase.RUNNING:
        return None
    waiting = reckon(montage).waiting
    return Wait(Board.MONTAGE, f"ruling {waiting[0].id}", table.gms) if waiting else None


def forget(table: Table, member: UserId, names: Set[str]) -> Table:
    """Their heroes' results still count, with no name and no words."""
    montage = table.montage
    if montage is None:
        return table
    actions = tuple(_anonymous_action(action, names) for action in montage.actions)
    calls = tuple(call for call in montage.calls if not (call.hero and call.hero.name in names))
    used = tuple(carry.without(names) for carry in montage.used_elsewhere)
    asides = tuple(
        one.but(heroes=tuple(NOBODY if name in names else name for name in one.heroes))
        for one in montage.asides
    )
    montage = montage.but(actions=actions, calls=calls, used_elsewhere=used, asides=asides)
    return table.but(montage=montage)


def _anonymous_action(action: Action, names: Set[str]) -> Action:
    if action.hero and action.hero.name in names:
        action = action.but(hero=action.hero.without(names), description="", note="")
        if isinstance(action, RolledDeed):
            swaps = tuple(swap.but(note="") for swap in action.lapsed.swaps)
            action = action.but(lapsed=action.lapsed.but(swaps=swaps))
    if isinstance(action, Assist):
        action = action.but(ally=action.ally.without(names))
    if isinstance(action, RolledDeed):
        lapsed = tuple(one.without(names) for one in action.lapsed.carries)
        action = action.but(
            carried=tuple(one.without(names) for one in action.carried),
            lapsed=action.lapsed.but(carries=lapsed),
        )
    return action


def from_format_1(table: Table) -> Table:
    """It kept edges and banes inside their montage, where they lapsed at the ending."""
    montage = table.montage
    return table.but(carries=reckon(montage).left) if montage and is_unfinished(table) else table
