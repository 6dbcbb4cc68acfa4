"""The Director's hand on the clock: starting, pausing, rounds and the ending."""

from bot.rules.caps import PASSAGE
from bot.rules.draw_steel.bookkeeping import NobodyPresent, deal_hero_tokens
from bot.rules.draw_steel.upshot import Hero
from bot.rules.montage.current import begun, correctable, running, unfinished
from bot.rules.montage.events import (
    LimitsSet,
    MontageBegun,
    MontageCancelled,
    MontagePaused,
    MontageResumed,
    MontageStarted,
    NotesRecalled,
    OutcomeTold,
    PassedFor,
    SectionBegun,
    TotalSuccessOutOfReach,
)
from bot.rules.montage.opening import current_section, next_section
from bot.rules.montage.plan import ACTIONS, ROUNDS, Plan
from bot.rules.montage.planning import PlanTerms, find_plan
from bot.rules.montage.reckoning import Reckoning, limits_for
from bot.rules.montage.refusals import (
    MontageNotOver,
    MontageNotPaused,
    MontageUnderWay,
    NoOutcomeText,
    OutcomeChanged,
    RulingsWait,
)
from bot.rules.montage.state import Aside, AsideKind, Montage, Outcome, Pass, Phase
from bot.rules.montage.turns import actions_left, is_last_round, still_to_act
from bot.rules.montage.upkeep import is_unfinished, open_next_round, tell_what_remains
from bot.rules.party import Join
from bot.rules.play import Command, Play, Stale
from bot.rules.typed.names import name_key
from bot.rules.values import Board


class DirectorsCommand(Command):
    for_gm = True
    board = Board.MONTAGE


class RoundCommand(DirectorsCommand):
    """One that a second tap would repeat in the next round."""

    round_serial: int | None = None


class Start(PlanTerms, kw_only=True):
    board = Board.MONTAGE
    begins = True

    plan: str | None = None
    secret: bool = True
    reuse_skills: bool = False
    shipped: tuple[Plan, ...] = ()
    """The plans that come with the bot."""

    def apply(self, play: Play) -> None:
        table = play.table
        if is_unfinished(table):
            raise MontageUnderWay
        plan = self.over(find_plan(table, self.plan, self.shipped) if self.plan else Plan())
        serial = play.next_serial()
        montage = Montage(
            id=serial,
            plan=plan,
            sized_for=0,
            secret=self.secret,
            reuse_skills=self.reuse_skills,
            phase=Phase.GATHERING,
            round_serial=serial,
        )
        play.update(montage=montage)
        play.tell(MontageStarted(plan.title, plan.scene, plan.picture))
        if table.present:
            _begin(play, montage)


def _begin(play: Play, montage: Montage) -> None:
    heroes = len(play.table.present)
    set_out = Aside(AsideKind.SET_OUT, 0, tuple(hero.name for hero in play.table.present))
    play.update(montage=montage.but(phase=Phase.RUNNING, sized_for=heroes, asides=(set_out,)))
    if not play.table.ledger.stocked:
        deal_hero_tokens(play)
    limits = limits_for(montage.plan, heroes)
    play.confide(LimitsSet(limits, montage.plan.difficulty))
    tests = heroes * montage.plan.rounds
    if 0 < tests < limits.successes:
        play.confide(TotalSuccessOutOfReach(tests, limits.successes))
    _recall_the_phase(play, montage)


def _recall_the_phase(play: Play, montage: Montage) -> None:
    if (section := current_section(montage)) and section.notes:
        play.confide(NotesRecalled(section.name, section.notes))


class JoinGathering(Join):
    """Joining from the montage's own board."""

    board = Board.MONTAGE


class Pause(DirectorsCommand):
    def apply(self, play: Play) -> None:
        montage, _ = running(play.table)
        play.update(montage=montage.but(phase=Phase.PAUSED))
        play.tell(MontagePaused(play.table.ledger.malice))


class Resume(DirectorsCommand):
    """Go on after a pause, or begin once the party has gathered."""

    def apply(self, play: Play) -> None:
        montage, _ = unfinished(play.table)
        if montage.phase is Phase.GATHERING:
            if not play.table.present:
                raise NobodyPresent
            heroes, stocked, told = (
                len(play.table.present),
                play.table.ledger.stocked,
                len(play.news),
            )
            _begin(play, montage)
            play.news[told:] = [MontageBegun(heroes, 0 if stocked else heroes)]
        elif montage.phase is Phase.PAUSED:
            play.update(montage=montage.but(phase=Phase.RUNNING))
            play.tell(MontageResumed())
        else:
            raise MontageNotPaused


class Begin(Resume):
    """The party is gathered at the board, so the board itself tells them."""

    small = True


class NextRound(RoundCommand):
    """Pass for whoever is missing; with nobody missing from the last round, grant one more."""

    def apply(self, play: Play) -> None:
        montage, reckoning = running(play.table, self.round_serial)
        missing = still_to_act(play.table, montage, reckoning)
        if missing:
            passes = tuple(
                Pass(
                    id=play.next_serial(),
                    round=montage.round,
                    hero=Hero(hero.id, hero.name),
                    by_director=True,
                )
                for hero in missing
                for _ in range(actions_left(montage, reckoning, hero.id))
            )
            ACTIONS.count(len(montage.actions) + len(passes))
            # A fresh serial, or in the last round a second tap would grant another.
            serial = play.next_serial()
            play.update(montage=montage.but(actions=montage.actions + passes, round_serial=serial))
            play.tell(PassedFor(tuple(hero.name for hero in missing)))
            return
        _require_every_ruling(reckoning)
        if not play.table.present:
            raise NobodyPresent
        if is_last_round(montage):
            montage = montage.but(plan=montage.plan.but(rounds=ROUNDS.number(montage.round + 1)))
        open_next_round(play, montage)


class NextSection(DirectorsCommand):
    """Ruling: the tally, the round and the used skills go on, and only the challenges change."""

    key: int | None = None
    """Of the phase that the button named, or a second tap would skip it."""

    def apply(self, play: Play) -> None:
        montage, _ = begun(play.table)
        section = next_section(montage)
        if section is None or self.key not in (None, name_key(section.name)):
            raise Stale(Board.MONTAGE)
        play.update(montage=(montage := montage.but(section=section.name)))
        play.tell(SectionBegun(section.name))
        _recall_the_phase(play, montage)


class CallTime(RoundCommand):
    def apply(self, play: Play) -> None:
        montage, reckoning = begun(play.table, self.round_serial)
        _require_every_ruling(reckoning)
        play.update(montage=montage.but(phase=Phase.TIME_CALLED))


class Cancel(DirectorsCommand):
    """No outcome and no Victories. Ruling: Malice and hero tokens already earned stand."""

    def apply(self, play: Play) -> None:
        montage, _ = unfinished(play.table)
        play.update(montage=montage.but(phase=Phase.CANCELLED))
        play.tell(MontageCancelled())
        tell_what_remains(play)


class TellOutcome(DirectorsCommand):
    """Read out how the montage ended, which closes it to corrections."""

    text: str | None = None
    only_if: Outcome | None = None
    """The outcome whose text the Director was shown."""

    def apply(self, play: Play) -> None:
        montage, reckoning = correctable(play.table)
        if reckoning.outcome is None:
            raise MontageNotOver
        if self.only_if not in (None, reckoning.outcome):
            raise OutcomeChanged(reckoning.outcome)
        text = PASSAGE.text(self.text, multiline=True) or outcome_text(
            montage.plan, reckoning.outcome
        )
        if not text:
            raise NoOutcomeText
        play.update(montage=montage.but(told=text))
        play.tell(OutcomeTold(text))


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
