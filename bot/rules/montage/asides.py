"""What happens to a montage between its actions, kept so that the recap can tell it."""

from collections.abc import Iterator

from bot.rules.acting import Seated
from bot.rules.draw_steel.features import TEAM_LEADER, TeamLed
from bot.rules.montage import events
from bot.rules.montage.opening import visible_challenges
from bot.rules.montage.plan import ACTIONS
from bot.rules.montage.reckoning import reckon
from bot.rules.montage.state import Aside, AsideKind, Montage, Phase
from bot.rules.party import CameBack, LeftParty, WentAway
from bot.rules.play import Play
from bot.rules.table import Table


def note_asides(play: Play, before: Table, earlier: Montage) -> None:
    """From the news alone, so that no secret has a say. When full, it keeps the first."""
    montage = play.table.montage
    assert montage is not None
    over = reckon(earlier).outcome and reckon(montage).outcome
    if over or earlier.phase is Phase.GATHERING:
        return
    if new := [*_asides(play, before, earlier, montage)]:
        play.update(montage=montage.but(asides=(*montage.asides, *new)[: ACTIONS.most]))


def _asides(play: Play, before: Table, earlier: Montage, montage: Montage) -> Iterator[Aside]:
    after, were_here = len(earlier.actions), {one.id for one in before.present}
    came = {one.name for one in play.table.present if one.id not in were_here}
    one_more = len(visible_challenges(montage)) > len(visible_challenges(earlier))
    for news in play.news:
        match news:
            case Seated(name) | CameBack(name) if name in came:
                came.remove(name)
                yield Aside(AsideKind.ARRIVED, after, (name,))
            case WentAway(name) | LeftParty(name) if name in (one.name for one in before.present):
                yield Aside(AsideKind.LEFT, after, (name,))
            case events.MontagePaused():
                yield Aside(AsideKind.PAUSED, after)
            case events.MontageResumed():
                yield Aside(AsideKind.RESUMED, after)
            case events.ChallengeShown(name) if one_more:
                yield Aside(AsideKind.CHALLENGE_CAME, after, what=name)
            case events.ChallengeWithdrawn(name):
                yield Aside(AsideKind.CHALLENGE_WENT, after, what=name)
            case events.SectionBegun(name):
                yield Aside(AsideKind.SECTION, after, what=name)
            case events.FeatureUsed(hero, feature):
                yield Aside(AsideKind.FEATURE, after, (hero,), feature)
            case TeamLed(hero):
                yield Aside(AsideKind.FEATURE, after, (hero,), TEAM_LEADER)


def is_of_the_first_release(montage: Montage) -> bool:
    """Its Recap buttons name no montage, and it noted nobody setting out."""
    set_out = any(one.kind is AsideKind.SET_OUT for one in montage.asides[:1])
    return montage.sized_for > 0 and not set_out
