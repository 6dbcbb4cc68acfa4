"""The Director's hand on the clock: starting, pausing, rounds and the ending."""

from bot.rules.bookkeeping import NobodyPresent, deal_hero_tokens
from bot.rules.caps import PASSAGE
from bot.rules.montage.caps import ACTIONS, ROUNDS
from bot.rules.montage.current import begun, correctable, running, unfinished
from bot.rules.montage.events import (
    LimitsSet,
    MontageBegun,
    MontageCancelled,
    MontagePaused,
    MontageResumed,
    MontageStarted,
    OutcomeTold,
    PassedFor,
    TotalSuccessOutOfReach,
)
from bot.rules.montage.limits import limits_for
from bot.rules.montage.plan import Plan
from bot.rules.montage.planning import PlanTerms, find_plan
from bot.rules.montage.reckoning import Reckoning
from bot.rules.montage.refusals import (
    MontageNotOver,
    MontageNotPaused,
    MontageUnderWay,
    NoOutcomeText,
    RulingsWait,
)
from bot.rules.montage.state import Hero, Montage, Outcome, Pass, Phase
from bot.rules.montage.turns import is_last_round, still_to_act
from bot.rules.montage.upkeep import is_unfinished, open_next_round
from bot.rules.party import Join
from bot.rules.turn import Command, Turn
from bot.rules.values import Board


class DirectorsCommand(Command):
    for_gm = True
    board = Board.MONTAGE


class RoundCommand(DirectorsCommand):
    """One that a second tap would repeat in the next round."""

    round_token: int | None = None


class Start(PlanTerms, kw_only=True):
    board = Board.MONTAGE

    plan: str | None = None
    secret: bool = True
    reuse_skills: bool = False
    shipped: tuple[Plan, ...] = ()
    """The plans that come with the bot."""

    def apply(self, turn: Turn) -> None:
        table = turn.table
        if is_unfinished(table):
            raise MontageUnderWay
        plan = self.over(find_plan(table, self.plan, self.shipped) if self.plan else Plan())
        token = turn.next_token()
        montage = Montage(
            id=token,
            plan=plan,
            sized_for=0,
            secret=self.secret,
            reuse_skills=self.reuse_skills,
            phase=Phase.GATHERING,
            round_token=token,
        )
        turn.update(montage=montage)
        turn.tell(MontageStarted(plan.title, plan.scene))
        if table.present:
            _begin(turn, montage)


def _begin(turn: Turn, montage: Montage) -> None:
    heroes = len(turn.table.present)
    turn.update(montage=montage.but(phase=Phase.RUNNING, sized_for=heroes))
    if not turn.table.ledger.stocked:
        deal_hero_tokens(turn)
    limits = limits_for(montage.plan, heroes)
    turn.confide(LimitsSet(limits, montage.plan.difficulty))
    tests = heroes * montage.plan.rounds
    if 0 < tests < limits.successes:
        turn.confide(TotalSuccessOutOfReach(tests, limits.successes))


class JoinGathering(Join):
    """Joining from the montage's own board."""

    board = Board.MONTAGE


class Pause(DirectorsCommand):
    def apply(self, turn: Turn) -> None:
        montage, _ = running(turn.table)
        turn.update(montage=montage.but(phase=Phase.PAUSED))
        turn.tell(MontagePaused(turn.table.ledger.malice))


class Resume(DirectorsCommand):
    """Go on after a pause, or begin once the party has gathered."""

    def apply(self, turn: Turn) -> None:
        montage, _ = unfinished(turn.table)
        if montage.phase is Phase.GATHERING:
            if not turn.table.present:
                raise NobodyPresent
            turn.tell(MontageBegun(len(turn.table.present)))
            _begin(turn, montage)
        elif montage.phase is Phase.PAUSED:
            turn.update(montage=montage.but(phase=Phase.RUNNING))
            turn.tell(MontageResumed())
        else:
            raise MontageNotPaused


class NextRound(RoundCommand):
    """Pass for whoever is missing; with nobody missing from the last round, grant one more."""

    def apply(self, turn: Turn) -> None:
        montage, reckoning = running(turn.table, self.round_token)
        missing = still_to_act(turn.table, montage, reckoning)
        if missing:
            passes = tuple(
                Pass(id=turn.next_token(), round=montage.round, hero=Hero(hero.id, hero.name))
                for hero in missing
            )
            ACTIONS.count(len(montage.actions) + len(passes))
            # A fresh token, or in the last round a second tap would grant another.
            turn.update(
                montage=montage.but(
                    actions=montage.actions + passes,
                    extra_actions=(),
                    round_token=turn.next_token(),
                )
            )
            turn.tell(PassedFor(tuple(hero.name for hero in missing)))
            return
        _require_every_ruling(reckoning)
        if not turn.table.present:
            raise NobodyPresent
        if is_last_round(montage):
            montage = montage.but(plan=montage.plan.but(rounds=ROUNDS.number(montage.round + 1)))
        open_next_round(turn, montage)


class CallTime(RoundCommand):
    def apply(self, turn: Turn) -> None:
        montage, reckoning = begun(turn.table, self.round_token)
        _require_every_ruling(reckoning)
        turn.update(montage=montage.but(phase=Phase.TIME_CALLED))


class Cancel(DirectorsCommand):
    """No outcome and no Victories. Ruling: Malice and hero tokens already earned stand."""

    def apply(self, turn: Turn) -> None:
        montage, _ = unfinished(turn.table)
        turn.update(montage=montage.but(phase=Phase.CANCELLED))
        turn.tell(MontageCancelled())


class TellOutcome(DirectorsCommand):
    """Read out how the montage ended, which closes it to corrections."""

    text: str | None = None

    def apply(self, turn: Turn) -> None:
        montage, reckoning = correctable(turn.table)
        if reckoning.outcome is None:
            raise MontageNotOver
        text = PASSAGE.text(self.text, multiline=True) or outcome_text(
            montage.plan, reckoning.outcome
        )
        if not text:
            raise NoOutcomeText
        turn.update(montage=montage.but(told=text))
        turn.tell(OutcomeTold(text))


def outcome_text(plan: Plan, outcome: Outcome) -> str:
    texts = plan.outcomes
    return {
        Outcome.TOTAL_SUCCESS: texts.total_success,
        Outcome.PARTIAL_SUCCESS: texts.partial_success,
        Outcome.TOTAL_FAILURE: texts.total_failure,
    }[outcome]


def _require_every_ruling(reckoning: Reckoning) -> None:
    if reckoning.waiting:
        raise RulingsWait(tuple(action.hero.name for action in reckoning.waiting if action.hero))
