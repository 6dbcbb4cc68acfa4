"""What a change to the past does to the actions after it: their edges, results and turns."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import TypeVar

from bot.rules.draw_steel.features import PUT_YOUR_BACK_INTO_IT
from bot.rules.draw_steel.rolling import used_up
from bot.rules.draw_steel.upshot import Carry, Upshot, due_of, swapped
from bot.rules.montage.events import (
    ActionReturned,
    CarryStands,
    CarryWaits,
    FeatureReturned,
    Recounted,
    RollRecounted,
    Shown,
    StaysVoid,
    as_seen,
    news_of,
)
from bot.rules.montage.reckoning import Reckoning, Standing, reckon
from bot.rules.montage.state import (
    Action,
    Assist,
    Attempt,
    Boon,
    Feat,
    Montage,
    RolledDeed,
    Swap,
    Test,
    skill_of,
    total_of,
)
from bot.rules.montage.turns import actions_left, deeds_of, used_skills
from bot.rules.play import Play
from bot.rules.sheets import Character
from bot.rules.table import Table
from bot.rules.typed.vocabulary import among
from bot.rules.values import News

R = TypeVar("R", bound=RolledDeed)
Key = tuple[int, int | None]


def with_action(montage: Montage, action: Action) -> Montage:
    actions = (action if one.id == action.id else one for one in montage.actions)
    return montage.but(actions=tuple(actions))


def amend(play: Play, action: Action, *, correction: bool = False) -> tuple[News, list[News]]:
    """Put the action in place of its earlier self. Gives its own news, and that of the rest."""
    assert play.table.montage is not None
    followed = revise(
        play, with_action(play.table.montage, action), action.id, correction=correction
    )
    montage = play.table.montage
    amended = next(one for one in montage.actions if one.id == action.id)
    return news_of(amended, reckon(montage).standings[action.id]), followed


def revise(
    play: Play, montage: Montage, changed: int = 0, *, correction: bool = False
) -> list[News]:
    """Keep the changed montage as it would have gone. Each action depends on earlier ones alone."""
    before = play.table.montage
    assert before is not None
    then = reckon(before)
    montage = montage.but(used_elsewhere=_used_elsewhere(play.table, before, then))
    news: list[News] = []
    taken = {carry.key for carry in montage.used_elsewhere}
    revived = {one.hero.id: 0 for one in montage.actions if one.hero}
    now = reckon(montage)
    unlinked: list[Carry] = []
    for earlier, old in zip(before.actions, montage.actions, strict=True):
        new, was = old, then.standings[old.id]
        if isinstance(new, Attempt) and (was is Standing.MOOT) != _is_moot(now, new):
            if was is not Standing.MOOT:
                new = new.but(voided_in=montage.round)
            elif _is_replaced(before, then, new, revived[new.hero.id]):
                new = new.but(replaced=True)
                news.append(StaysVoid(new.hero.name, new.round))
            else:
                revived[new.hero.id] += _open_round(new) == montage.round
                new = new.but(voided_in=None)
        void = isinstance(new, Attempt) and new.replaced
        if isinstance(new, RolledDeed):
            new = _linked(new, [carry for carry in unlinked if _is_for(carry, new)])
            if now.standings[new.id].counts and not void:
                unlinked = [carry for carry in unlinked if not _is_for(carry, new)]
                new = _relinked(new, now, taken)
                taken |= {carry.key for carry in new.carried}
        if correction and isinstance(earlier, Test) and isinstance(new, Test):
            unlinked += _brought_about(earlier, new)
        if new != old:
            now = reckon(montage := with_action(montage, new))
        if old.id != changed:
            news += _news_of_change(old, new, was, now.standings[new.id])
    montage, returned = _with_raises_settled(play.table, montage, now)
    play.update(montage=montage)
    return [*news, *returned, *_loose_ends(montage, then, now)]


def _is_for(carry: Carry, roll: RolledDeed) -> bool:
    return carry.to is None or carry.to.id == roll.hero.id


def _brought_about(old: Test, new: Test) -> tuple[Carry, ...]:
    """The edge or bane that a consequence or reward can become, if it is new to this test.

    The Director had no chance to swap it in time, so it belongs to the roll that came next.
    """
    upshot = new.upshot
    if upshot is None or upshot.due is due_of(old.result):
        return ()
    if any((swap.due, swap.effect) == (upshot.due, new.effect) for swap in old.lapsed.swaps):
        return ()
    return tuple(carry for one in upshot.fitting for carry in upshot.but(effect=one).carries)


def _linked(roll: R, carries: list[Carry]) -> R:
    known = _amounts([*roll.carried, *roll.lapsed.carries])
    more = [carry for carry in carries if carry.key not in known]
    return roll.but(lapsed=roll.lapsed.but(carries=(*roll.lapsed.carries, *more))) if more else roll


def _with_raises_settled(
    table: Table, montage: Montage, reckoning: Reckoning
) -> tuple[Montage, list[News]]:
    """The feature is spent for as long as its roll counts and needs it."""
    news: list[News] = []
    used = montage.features_used
    for one in montage.actions:
        if not (isinstance(one, RolledDeed) and one.raised_by):
            continue
        use = one.raised_by, PUT_YOUR_BACK_INTO_IT
        needed = reckoning.standings[one.id].counts and one.roll.needs_its_raise
        if needed and use not in used:
            used = (*used, use)
        elif use in used and not needed:
            used = tuple(other for other in used if other != use)
            if hero := table.character(one.raised_by):
                news.append(FeatureReturned(hero.name, PUT_YOUR_BACK_INTO_IT))
    return montage.but(features_used=used), news


def with_raise(roll: Test | Assist, by: int) -> Test | Assist:
    """Raised by that hero, or with 0 by nobody."""
    return keep_swap(roll, roll.but(roll=roll.roll.but(raised=bool(by)), raised_by=by))


def _is_moot(reckoning: Reckoning, action: Action) -> bool:
    return reckoning.standings[action.id] is Standing.MOOT


def _news_of_change(old: Action, new: Action, was: Standing, now: Standing) -> Iterator[News]:
    if not new.hero:
        return
    if was.counts != now.counts:
        yield Recounted(new.hero.name, new.round, now)
    if isinstance(old, RolledDeed) and isinstance(new, RolledDeed) and old.carried != new.carried:
        seen = as_seen(new, now)
        yield RollRecounted(new.hero.name, new.round, seen if isinstance(seen, Shown) else None)


def _loose_ends(montage: Montage, then: Reckoning, now: Reckoning) -> Iterator[News]:
    for action in montage.actions:
        if action.hero and _is_moot(now, action) and not (_is_moot(then, action) or now.outcome):
            yield ActionReturned(action.hero.name)
    for carry in montage.used_elsewhere:
        if carry.key in then.made and carry.key not in now.made:
            yield CarryStands(bool(carry.banes))
    rolls = [one for one in montage.actions if isinstance(one, RolledDeed)]
    for carry in now.left:
        since = (one for one in rolls if one.id > carry.source and now.standings[one.id].counts)
        is_new = carry.key in now.made and carry.key not in then.made
        if is_new and any(_is_for(carry, one) for one in since):
            yield CarryWaits(bool(carry.banes))


def _open_round(void: Attempt) -> int:
    """The round in which its hero could act in its place."""
    return void.voided_in or void.round


def _is_replaced(montage: Montage, reckoning: Reckoning, void: Attempt, revived: int) -> bool:
    """Whether its hero has since spent its turn, its skill or its feature on something else."""
    hero, skill = void.hero.id, skill_of(void)
    deeds = list(deeds_of(montage, reckoning, hero))
    if skill and among(skill, used_skills(montage, reckoning, hero)):
        return True
    if isinstance(void, Feat) and void.feature in (d.feature for d in deeds if isinstance(d, Feat)):
        return True
    if _open_round(void) == montage.round:
        return actions_left(montage, reckoning, hero) <= revived
    return any(one.id > void.id and one.round == _open_round(void) for one in deeds)


def _held(montage: Montage, reckoning: Reckoning) -> set[Key]:
    rolls = (one for one in montage.actions if isinstance(one, RolledDeed))
    return {
        carry.key for one in rolls if reckoning.standings[one.id].counts for carry in one.carried
    }


def _used_elsewhere(table: Table, montage: Montage, reckoning: Reckoning) -> tuple[Carry, ...]:
    here = _held(montage, reckoning) | {carry.key for carry in table.carries}
    known = (carry for carry in montage.used_elsewhere if carry.key not in here)
    return *known, *used_up(table, reckoning.left)


def beyond_recount(montage: Montage, reckoning: Reckoning, action: Action) -> Upshot | None:
    """The action's consequence or reward, unless a roll of this montage has taken it up."""
    upshot = action.upshot if isinstance(action, Test) else None
    if upshot is None or not reckoning.standings[action.id].counts:
        return None
    held = _held(montage, reckoning)
    return None if any(carry.key in held for carry in upshot.carries) else upshot


def is_used(montage: Montage, reckoning: Reckoning, assist: Assist) -> bool:
    return (assist.id, assist.ally.id) in _held(montage, reckoning)


def _relinked(action: Test | Assist, reckoning: Reckoning, taken: set[Key]) -> Test | Assist:
    """With what its sources leave for it now. What they no longer leave stays linked to it."""
    links = sorted([*action.carried, *action.lapsed.carries], key=attrgetter("source"))
    offered = (
        reckoning.made.get(link.key) if link.source in reckoning.standings else link
        for link in links
    )
    carried = tuple(carry for carry in offered if carry and carry.key not in taken)
    if _amounts(carried) == _amounts(action.carried):
        return action
    lapsed = tuple(link for link in links if link.key not in _amounts(carried))
    new = reboon(action, total_of(action.carried), total_of(carried))
    return keep_swap(action, new.but(carried=carried, lapsed=new.lapsed.but(carries=lapsed)))


def _amounts(carries: Iterable[Carry]) -> dict[Key, tuple[int, int]]:
    return {carry.key: (carry.edges, carry.banes) for carry in carries}


def reboon(action: R, old: Boon, new: Boon) -> R:
    """With `new` edges and banes in place of `old`. Those that the Director waived stay waived."""
    roll, short = action.roll, action.lapsed.short
    edges = roll.edges - short.edges + new.edges - old.edges
    banes = roll.banes - short.banes + new.banes - old.banes
    return action.but(
        roll=roll.but(edges=max(0, edges), banes=max(0, banes)),
        lapsed=action.lapsed.but(short=Boon(max(0, -edges), max(0, -banes))),
    )


def keep_swap(old: R, new: R) -> R:
    """A swap and its note lapse with their consequence or reward, and come back with it."""
    if not (isinstance(old, Test) and isinstance(new, Test)):
        return new
    was, due = due_of(old.result), due_of(new.result)
    if was == due:
        return new
    swaps = {one.due: one for one in old.lapsed.swaps}
    if was or old.note:
        swaps[was] = Swap(was, old.effect, old.note)
    new = swapped(old, new)
    if back := swaps.pop(due, None):
        new = new.but(effect=back.effect, note=new.note or back.note)
    return new.but(lapsed=new.lapsed.but(swaps=tuple(swaps.values())))


def lapsed_for(montage: Montage, reckoning: Reckoning, hero: Character) -> tuple[Carry, ...]:
    """The edges and banes that this hero's roll would take up, had they not lapsed."""
    lapsed: dict[Key, Carry] = {}
    for action in montage.actions:
        if not isinstance(action, RolledDeed):
            continue
        counts = reckoning.standings[action.id].counts
        for carry in (*action.carried, *action.lapsed.carries) if counts else ():
            lapsed.pop(carry.key, None)
        upshots = [
            Upshot(action.id, swap.due, swap.effect, (action.hero,))
            for swap in action.lapsed.swaps
            if swap.due
        ]
        if isinstance(action, Test) and not counts and action.upshot:
            upshots.append(action.upshot)
        lapsed |= {carry.key: carry for upshot in upshots for carry in upshot.carries}
    return tuple(carry for carry in lapsed.values() if carry.is_for(hero))
