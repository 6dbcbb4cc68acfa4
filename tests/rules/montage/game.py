"""A montage played on the rules alone."""

from bot.rules.draw_steel.power_roll import Characteristic, Difficulty
from bot.rules.games import resolve
from bot.rules.montage.actions import MakeAssist, MakeTest, PassTurn
from bot.rules.montage.corrections import Reroll, Rule
from bot.rules.montage.pacing import Start
from bot.rules.montage.public import public_deeds, public_montage
from bot.rules.party import EditHero
from bot.rules.play import Actor
from bot.rules.table import Table

GM = Actor("1", "GM")
SKILLS = "Climb, Lead, Lift, Swim"
EASY, MEDIUM, HARD = Difficulty
FAILS, SUCCEEDS, CRITICAL = 5, 17, 20
"""Dice that give a plain failure, a plain success and a reward on a medium test at +0 or +2."""


def player(name):
    return Actor(str(ord(name)), name)


class Game:
    """Heroes named A, B, C…, with every characteristic at 0."""

    def __init__(self, heroes=3, features=(), **terms):
        """The features are A's."""
        self.table = Table()
        self.faces = []
        for name in "ABCDEFGHIJKLMNOPQRST"[:heroes]:
            self.do(EditHero(skills=SKILLS), name)
        if features:
            self.give("A", features=tuple(features))
        self.play = self.do(Start(**{"test_difficulty": MEDIUM, "success_limit": 9} | terms))

    def do(self, command, by=None):
        self.play = resolve(
            self.table, command, player(by) if by else GM, lambda _: self.faces.pop(0)
        )
        self.table = self.play.table
        return self.play

    def give(self, name, **sheet):
        party = self.table.party
        party = (one.but(hero=one.hero.but(**sheet)) if one.name == name else one for one in party)
        self.table = self.table.but(party=tuple(party))

    def reroll(self, hero, *faces):
        self.faces += faces
        return self.do(Reroll(), hero)

    def told(self, kind):
        return [news for news in self.play.news if isinstance(news, kind)]

    def test(self, hero, dice, **options):
        return self.do(MakeTest(characteristic=Characteristic.MIGHT, dice=dice, **options), hero)

    def assist(self, hero, ally, dice, skill="Lead"):
        command = MakeAssist(characteristic=Characteristic.MIGHT, dice=dice, ally=ally, skill=skill)
        return self.do(command, hero)

    def skip(self, heroes):
        for hero in heroes:
            self.do(PassTurn(), hero)

    def rule(self, hero=None, **options):
        return self.do(Rule(hero=hero, **options))

    @property
    def board(self):
        return public_montage(self.table)

    @property
    def deeds(self):
        return public_deeds(self.table)

    @property
    def tally(self):
        return self.board.successes, self.board.failures

    @property
    def last(self):
        return self.table.montage.actions[-1]

    @property
    def ledger(self):
        ledger = self.table.ledger
        return ledger.hero_tokens, ledger.malice, ledger.victories
