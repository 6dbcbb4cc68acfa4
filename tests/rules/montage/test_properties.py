"""Corrections, over seeded random montages."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from bot.rules.draw_steel import bookkeeping as books
from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.draw_steel.upshot import SideEffect
from bot.rules.games import resolve
from bot.rules.montage import events
from bot.rules.montage.actions import MakeAssist, MakeTest, PassTurn
from bot.rules.montage.corrections import Reroll, Rule
from bot.rules.montage.editing import EditChallenge, EditSection
from bot.rules.montage.favours import GiveFavour
from bot.rules.montage.features import UseFeature
from bot.rules.montage.pacing import NextSection
from bot.rules.montage.public import public_deeds, public_montage
from bot.rules.montage.reckoning import reckon
from bot.rules.montage.state import RolledDeed, skill_of
from bot.rules.montage.terms import CallTerms
from bot.rules.montage.turns import due_now
from bot.rules.play import NothingToChange
from bot.rules.typed.vocabulary import HERO_FEATURES
from bot.rules.values import Refusal
from tests.rules.montage.game import GM, SKILLS, Game

HEROES, ROUNDS = "ABC", 4
CHOICES = {
    "difficulty": list(Difficulty),
    "edges": [0, 1, 2],
    "banes": [0, 1, 2],
    "bonus": [-3, 0, 4],
    "skill": ["none", *SKILLS.split(", ")],
    "challenge": ["none", "Heat", "Dunes", "Gate", "Cliff"],
    "effect": list(SideEffect),
    "tier": [0, 1, 2, 3],
}
PUBLISHED = [
    EditChallenge(name="Heat", consequence="lose a Recovery", notes="Noon is worst"),
    EditChallenge(name="Cliff", after="Heat", consequence="a sprain"),
    EditChallenge(name="Gate", after="Dunes"),
    EditChallenge(name="Storm", due=1),
    EditSection(name="Out", challenges=("Heat",)),
    EditSection(name="Back"),
]
either_kind = pytest.mark.parametrize("published", [False, True], ids=["plain", "published"])


class Run:
    """A montage whose every step has dice of its own, so that two runs can share them."""

    def __init__(self, features=(), published=False):
        listed = "Heat, Dunes* (easy), Gate x2, Cliff* (hard)"
        game = Game(
            features=features, challenges=listed, rounds=ROUNDS, success_limit=7, failure_limit=5
        )
        for edit in PUBLISHED if published else ():
            game.do(edit)
        game.do(books.SetLedger(hero_tokens=1))
        self.table, self.held, self.news = game.table, 0, Counter()

    def do(self, command, dice=0):
        chance = random.Random(dice)
        play = resolve(self.table, command, GM, lambda sides: chance.randint(1, sides))
        self.table = play.table
        self.news.update(map(type, play.news))
        for news in play.news:
            if isinstance(news, books.MaliceCollected | books.MaliceAlreadyCollected):
                self.held += news.malice
            elif isinstance(news, books.MaliceToGiveBack):
                self.held -= news.malice

    @property
    def actions(self):
        return self.table.montage.actions

    def counts(self, action):
        return reckon(self.table.montage).standings[action.id].counts

    def state(self):
        """With the turns that each hero has left in all, and the Malice that the Director holds."""
        board, ledger = public_montage(self.table), self.table.ledger
        now = dict(board.to_act)
        return {
            "tally": (board.successes, board.failures, board.outcome, board.challenges),
            "turns": board.outcome or [now.get(one, 0) + ROUNDS - board.round for one in HEROES],
            "ledger": (ledger.hero_tokens, ledger.tokens_ahead, ledger.victories),
            "board": (board.section, board.favours),
            "own": [
                one.upshot.own
                for one in self.actions
                if getattr(one, "upshot", None) and self.counts(one)
            ],
            "features": set(self.table.montage.features_used),
            "malice": (ledger.malice, self.held),
            "pending": [(one.to, one.edges, one.banes) for one in board.pending],
            "rolls": [
                (one.roll.total, one.roll.tier, deed.standing, getattr(one, "effect", None))
                for one, deed in zip(self.actions, public_deeds(self.table), strict=True)
                if isinstance(one, RolledDeed) and deed.standing.counts
            ],
        }


def any_step(chance, run):
    """The commands of one thing that a table might do next."""
    board = public_montage(run.table)
    hero = chance.choice([name for name, _ in board.to_act] or HEROES)
    roll = {
        "hero": hero,
        "characteristic": Characteristic.MIGHT,
        "skill": chance.choice(CHOICES["skill"]),
    }
    test = MakeTest(**roll, challenge=chance.choice(CHOICES["challenge"]))
    upshot = getattr(run.actions[-1], "upshot", None) if run.actions else None
    if upshot and upshot.effect is SideEffect.STANDARD and chance.random() < 0.5:
        return [Rule(effect=upshot.fitting[1])]
    if board.offers and chance.random() < 0.15:
        offer = chance.choice(board.offers)
        subject = offer.roll.id if offer.roll else 0
        return [UseFeature(offer.feature, "A", action_id=subject, challenge=test.challenge)]
    if board.section == "Out" and chance.random() < 0.05:
        return [NextSection()]
    steps = {
        (test,): 6,
        (CallTerms(hero, chance.choice(CHOICES["difficulty"])), test): 4,
        (MakeAssist(**roll, ally=chance.choice(HEROES)),): 4,
        (PassTurn(hero=hero),): 1,
        (Reroll(chance.choice(HEROES)),): 3,
        (books.CollectMalice(),): 3,
        (GiveFavour(challenge=test.challenge, edges=chance.randint(0, 1)),): 1,
    }
    return list(*chance.choices(list(steps), list(steps.values())))


def attempt(run, commands, dice):
    table, held = run.table, run.held
    try:
        for command in commands:
            run.do(command, dice)
    except Refusal:
        run.table, run.held = table, held
        return False
    return True


def present_value(action, name):
    if name in ("difficulty", "challenge", "effect"):
        return getattr(action, name, None) or "none"
    value = getattr(action.roll, "set_tier" if name == "tier" else name)
    return "none" if value is None else value


@either_kind
def test_a_correction_and_its_reverse_restore_the_tally_the_turns_and_the_ledger(published):
    news, reversed_ = Counter(), 0
    for seed in range(120):
        chance, run = random.Random(seed), Run(HERO_FEATURES.terms * (seed % 3 == 0), published)
        for _ in range(30):
            attempt(run, any_step(chance, run), chance.random())
            if not (rolls := [one for one in run.actions if isinstance(one, RolledDeed)]):
                continue
            action, name = chance.choice(rolls), chance.choice(list(CHOICES))
            rule, before = Rule(action_id=action.id), run.state()
            if not attempt(run, [rule.but(**{name: chance.choice(CHOICES[name])})], 0):
                continue
            # Some stay, so that later ones meet a game that is corrected already.
            if chance.random() < 0.8 and attempt(
                run, [rule.but(**{name: present_value(action, name)})], 0
            ):
                assert run.state() == before, (seed, name)
                reversed_ += 1
            assert_each_skill_counts_once(run)
        news += run.news
    assert reversed_ > 1000
    hard_cases = (books.MaliceToGiveBack, books.SpentAhead, events.RollRecounted)
    assert all(news[kind] > 4 for kind in (*hard_cases, events.ActionReturned))
    assert news[events.StaysVoid]
    assert not published or min(news[events.ChallengeClosed], news[events.SectionBegun]) > 20


def assert_each_skill_counts_once(run):
    deeds = (one.action for one in public_deeds(run.table) if one.standing.counts)
    skills = [(one.hero.id, skill_of(one)) for one in deeds if skill_of(one)]
    assert len(set(skills)) == len(skills)


def with_the_right_term(chance, commands):
    """The step as it should have been, and the correction that says so."""
    *call, roll = commands
    name = chance.choice(["edges", "banes", "bonus", "skill"])
    if isinstance(roll, MakeTest) and chance.random() < 0.6:
        name = "difficulty" if call and chance.random() < 0.7 else "challenge"
    change = {name: chance.choice(CHOICES[name])}
    right = [call[0].but(**change), roll] if name == "difficulty" else [*call, roll.but(**change)]
    return right, change


@either_kind
def test_a_corrected_game_equals_the_one_played_rightly_from_the_start(published):
    news, compared = Counter(), 0
    for seed in range(400):
        chance, wrong, right = random.Random(seed), Run((), published), Run((), published)
        mistake_at, number, change = chance.randrange(6), 0, {}
        for step in range(chance.randrange(8, 24)):
            commands = rightly = any_step(chance, wrong)
            mistaken = not number and step >= mistake_at
            mistaken = mistaken and isinstance(commands[-1], MakeTest | MakeAssist)
            if mistaken:
                rightly, change = with_the_right_term(chance, commands)
            if in_both(wrong, commands, right, rightly, chance.random()) and mistaken:
                number = len(wrong.actions)
        if not number or any(voids(run) for run in (wrong, right)):
            continue
        if change.keys() & {"edges", "banes"}:  # The Director gives the roll's whole count.
            change = {name: present_value(right.actions[number - 1], name) for name in change}
        with suppress(NothingToChange):
            wrong.do(Rule(number=number, **change))
            assert comparable(wrong) == comparable(right), (seed, change)
            compared += 1
            news += wrong.news
    assert compared > 200
    assert all(news[kind] > 4 for kind in (books.MaliceToGiveBack, events.RollRecounted))


def in_both(wrong, commands, right, rightly, dice):
    """Only what is open to both games is played."""
    before = wrong.table, wrong.held
    if not attempt(wrong, commands, dice):
        return False
    if attempt(right, rightly, dice):
        return True
    wrong.table, wrong.held = before
    return False


def voids(run):
    """A reroll gave an action back in that game, which the other need not have had."""
    return run.news[events.ActionReturned]


def comparable(run):
    """Malice that a correction adds is owed, though the right game would have collected it."""
    state = run.state()
    return state | {"malice": sum(state["malice"]), "due": due_now(run.table)}
