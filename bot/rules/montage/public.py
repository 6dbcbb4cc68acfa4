"""The montage as the players see it."""

from bot.rules.draw_steel.upshot import Carry
from bot.rules.montage.events import FaceDown, NamedFavour, Shown, as_seen
from bot.rules.montage.offers import Offer, offers
from bot.rules.montage.opening import current_section, visible_challenges
from bot.rules.montage.reckoning import Limits, Standing, is_queued, reckon
from bot.rules.montage.state import Aside, Favour, Outcome, Pass, Phase
from bot.rules.montage.turns import actions_left, pending_carries, round_is_done
from bot.rules.table import Table
from bot.rules.typed.names import fold
from bot.rules.values import Term, Value


class PublicChallenge(Value):
    name: str
    uses: int
    progress: int
    overcome: bool
    description: str
    suggested: tuple[Term, ...]


class PublicCall(Value):
    hero: str
    edges: int
    banes: int


class PublicMontage(Value, kw_only=True):
    id: int
    title: str
    scene: str
    section: str
    """The name of the phase that is being played."""
    phase: Phase
    round: int
    rounds: int
    round_serial: int
    successes: int
    failures: int
    limits: Limits | None
    outcome: Outcome | None
    victories: int
    told: str
    to_act: tuple[tuple[str, int], ...]
    """Each hero who has yet to act, with the number of actions left."""
    passed: tuple[str, ...]
    """In this round."""
    out_of_rounds: bool
    challenges: tuple[PublicChallenge, ...]
    pending: tuple[Carry, ...]
    calls: tuple[PublicCall, ...]
    waiting: tuple[Shown | FaceDown, ...]
    queued: int
    favours: tuple[NamedFavour, ...]
    offers: tuple[Offer, ...]
    asides: tuple[Aside, ...]


def named_favour(table: Table, favour: Favour) -> NamedFavour:
    hero = table.character(favour.hero)
    name = hero.name if hero else ""
    return NamedFavour(name, favour.challenge, favour.edges, favour.banes, favour.skills)


def public_montage(table: Table) -> PublicMontage | None:
    montage = table.montage
    if montage is None:
        return None
    reckoning = reckon(montage)
    left = ((hero.name, actions_left(montage, reckoning, hero.id)) for hero in table.present)
    calls = (
        PublicCall(call.hero.name if call.hero else "", call.edges, call.banes)
        for call in montage.calls
        if call.edges or call.banes
    )
    passes = (one for one in montage.actions if isinstance(one, Pass))
    pending = pending_carries(table, reckoning)
    limits_shown = not montage.secret and montage.sized_for > 0
    section, visible = current_section(montage), visible_challenges(montage)
    in_sight = {"", *(one.name for one in visible)}
    return PublicMontage(
        id=montage.id,
        title=montage.plan.title,
        scene=montage.plan.scene,
        section=section.name if section else "",
        phase=montage.phase,
        round=montage.round,
        rounds=montage.plan.rounds,
        round_serial=montage.round_serial,
        successes=reckoning.successes,
        failures=reckoning.failures,
        limits=reckoning.limits if limits_shown else None,
        outcome=reckoning.outcome,
        victories=reckoning.award.victories,
        told=montage.told,
        to_act=tuple((name, actions) for name, actions in left if actions),
        passed=tuple(dict.fromkeys(one.hero.name for one in passes if one.round == montage.round)),
        out_of_rounds=round_is_done(table, montage, reckoning),
        challenges=tuple(
            PublicChallenge(
                challenge.name,
                challenge.uses,
                reckoning.progress.get(fold(challenge.name), 0),
                reckoning.is_overcome(challenge),
                challenge.description,
                challenge.suggested,
            )
            for challenge in visible
        ),
        pending=tuple(one for one in pending if not one.to or table.character(one.to.id)),
        # By name, since the stored order tells when a secret difficulty was called.
        calls=tuple(sorted(calls, key=lambda call: call.hero)),
        waiting=tuple(as_seen(action, Standing.WAITING) for action in reckoning.waiting),
        queued=sum(is_queued(one, reckoning.standings[one.id]) for one in montage.actions),
        favours=tuple(
            named_favour(table, one) for one in montage.favours if one.challenge in in_sight
        ),
        offers=tuple(offers(table)),
        asides=montage.asides,
    )


def public_deeds(table: Table) -> tuple[Shown | FaceDown, ...]:
    """Every action so far, which the board has no need of."""
    montage = table.montage
    if montage is None:
        return ()
    standings = reckon(montage).standings
    return tuple(as_seen(action, standings[action.id]) for action in montage.actions)
