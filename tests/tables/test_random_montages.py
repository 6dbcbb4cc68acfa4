"""Random montages with corrections, rerolls and undo, on a real database."""

import asyncio
import random
import tempfile
from itertools import count

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.rules.draw_steel.bookkeeping import CollectMalice, SetLedger
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.montage import actions, corrections, pacing, terms
from bot.rules.montage.public import public_montage
from bot.rules.montage.state import Grant, Test, Use
from bot.rules.party import EditHero, ToggleAway
from bot.rules.values import Refusal
from bot.tables.record import Address, decode_record
from bot.tables.steps import UNDO_DEPTH, NothingToUndo
from bot.tables.tables import Tables
from bot.tables.untold import Origin
from db.store import Store
from tests.rules.montage.game import GM, SKILLS

PLACE = Address(1, 1)
heroes = st.sampled_from("ABC")
skills = st.sampled_from([None, *SKILLS.split(", ")])
challenges = st.sampled_from([None, "Heat", "Dunes", "Gate"])
difficulties = st.none() | st.sampled_from(Difficulty)
few = st.integers(0, 2)


def recount(montage):
    """From the dice up, sharing no code with the rules."""
    successes = failures = 0
    beaten = []
    for action in montage.actions:
        if successes >= montage.plan.success_limit or failures >= montage.plan.failure_limit:
            break
        if isinstance(action, Test):
            if beaten.count(action.challenge) >= {"Heat": 1, "Gate": 2}.get(action.challenge, 999):
                continue
            if action.replaced:
                continue
            if action.difficulty is None:
                break
            roll = action.roll
            net = min(roll.edges, 2) - min(roll.banes, 2)
            total = (
                sum(roll.dice) + roll.modifier + 2 * bool(roll.skill) + {1: 2, -1: -2}.get(net, 0)
            )
            tier = 1 + (total >= 12) + (total >= 17) + {2: 1, -2: -1}.get(net, 0)
            needed = {"easy": 0, "medium": 2, "hard": 3}[action.difficulty]
            won = sum(roll.dice) >= 19 or tier >= needed
            successes, failures = successes + won, failures + (not won)
            beaten += [action.challenge] * won
        elif isinstance(action, Use | Grant):
            if action.successes is None:
                break
            successes += action.successes
            failures += getattr(action, "failures", 0)
    return successes, failures


class RandomMontage(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.runner = asyncio.Runner()
        self.store = self.runner.run(Store.open(f"sqlite:///{self.folder.name}/random.db"))
        chance = random.Random(7)
        self.dice = lambda sides: chance.randint(1, sides)
        self.ids = map(Origin, count(1))
        self.history = []
        self.restart()

    def teardown(self):
        self.runner.run(self.store.close())
        self.runner.close()
        self.folder.cleanup()

    @property
    def table(self):
        return self.runner.run(self.tables.read(PLACE)).table

    def play(self, command):
        before = self.table
        try:
            step = self.runner.run(self.tables.execute(PLACE, command, GM, next(self.ids)))
        except Refusal:
            step = None
        if step is None:
            assert self.table == before
        else:
            self.history = [*self.history, before][-UNDO_DEPTH:]

    @initialize(preset=difficulties)
    def begin(self, preset):
        for name in "ABC":
            self.play(EditHero(name, skills=SKILLS))
        self.start(preset)

    @rule(preset=difficulties)
    def start(self, preset):
        listed = "Heat, Dunes*, Gate x2"
        limits = {"success_limit": 6, "failure_limit": 3, "rounds": 4}
        self.play(pacing.Start(test_difficulty=preset, challenges=listed, **limits))

    @rule(skill=skills, challenge=challenges, edges=few, banes=few, order=st.permutations("ABC"))
    def tests(self, skill, challenge, edges, banes, order):
        test = actions.MakeTest(characteristic=Characteristic.MIGHT, challenge=challenge)
        for hero in order[:2]:
            self.play(test.but(hero=hero, skill=skill, edges=edges, banes=banes))

    @rule(hero=heroes, ally=heroes, skill=skills)
    def assist(self, hero, ally, skill):
        might = Characteristic.MIGHT
        self.play(actions.MakeAssist(hero=hero, ally=ally, skill=skill, characteristic=might))

    @rule(hero=heroes, successes=st.none() | few)
    def use(self, hero, successes):
        self.play(actions.UseSomething(hero=hero, what="a rope"))
        self.play(corrections.Rule(hero=hero, successes=successes))

    @rule(difficulty=difficulties)
    def rule_on_what_waits(self, difficulty):
        self.play(corrections.Rule(difficulty=difficulty))

    @rule(
        number=st.integers(1, 6),
        change=st.sampled_from(
            [{"difficulty": one} for one in Difficulty]
            + [{"effect": one} for one in SideEffect]
            + [{"edges": 2}, {"banes": 2}, {"skill": "none"}, {"challenge": "Heat"}]
        ),
    )
    def correct(self, number, change):
        self.play(corrections.Rule(number=number, **change))

    @rule(hero=heroes)
    def reroll(self, hero):
        self.play(corrections.Reroll(hero))

    @rule(
        command=st.sampled_from(
            [
                CollectMalice(),
                SetLedger(0, 0, 0),
                ToggleAway("C"),
                pacing.NextRound(),
                pacing.CallTime(),
                terms.GrantSuccesses(1, 1),
                terms.CallTerms("A", Difficulty.HARD, extra_action=True),
                terms.ChangeLimits(success_limit=3),
            ]
        )
    )
    def direct(self, command):
        self.play(command)

    @rule()
    def restart(self):
        self.tables = Tables(self.store, self.dice, lambda: 0)

    @rule()
    def undo_restores_the_game_exactly(self):
        if self.table.montage is None:
            return
        counter = self.table.counter
        try:
            self.runner.run(self.tables.undo(PLACE, GM, next(self.ids)))
        except NothingToUndo:
            assert not self.history
            return
        settings = self.table.settings
        expected = self.history.pop().but(gms=(GM.id,), had_gm=True, settings=settings)
        assert self.table == expected.but(counter=counter)

    @invariant()
    def the_ledger_is_never_negative(self):
        ledger = self.table.ledger
        assert min(ledger.hero_tokens, ledger.malice, ledger.victories) >= 0

    @invariant()
    def the_tally_equals_a_recount(self):
        if seen := public_montage(self.table):
            assert (seen.successes, seen.failures) == recount(self.table.montage)

    @invariant()
    def the_database_holds_what_is_played(self):
        if row := self.runner.run(self.store.load(PLACE.channel_id)):
            assert decode_record(row.state, row.prep).table == self.table


TestRandomMontage = RandomMontage.TestCase
TestRandomMontage.settings = settings(
    derandomize=True,
    deadline=None,
    max_examples=30,
    stateful_step_count=40,
    suppress_health_check=list(HealthCheck),
)
