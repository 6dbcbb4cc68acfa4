"""A table with a GM, played through the rules alone."""

import msgspec

from bot.rules.checks.calling import CallGroupCheck
from bot.rules.checks.rolling import RollCheck
from bot.rules.checks.state import GroupMode
from bot.rules.games import resolve
from bot.rules.play import Actor
from bot.rules.sheets import Character, CharacterSheet, HeroSheet
from bot.rules.table import Table

GM = Actor("100", "Gwen")
STRANGER = Actor("99", "Sam")
ALICE, BOB, CAROL, DAVE = PLAYERS = [
    Actor(str(number), name) for number, name in enumerate(["Alice", "Bob", "Carol", "Dave"], 1)
]


def sheet(stealth=0, **more):
    return CharacterSheet(**{"modifiers": {"Stealth": stealth}} | more)


class Game:
    def __init__(self, *sheets):
        """A seat for each sheet: of either game, a Stealth modifier, or None."""
        party = []
        for player, one in zip(PLAYERS, sheets, strict=False):
            one = sheet(one) if isinstance(one, int) else one
            kind = "hero" if isinstance(one, HeroSheet) else "fifth"
            party.append(Character(int(player.id), player.name, player.id, **{kind: one}))
        self.table = Table(gms=(GM.id,), had_gm=True, party=tuple(party), counter=len(party))

    def __call__(self, command, actor=GM, faces=()):
        """Exactly these faces must be rolled, and the result must be fit to store."""
        left, self.sides = list(faces), []

        def dice(sides):
            self.sides.append(sides)
            return left.pop(0)

        play = resolve(self.table, command, actor, dice)
        assert not left
        self.table = msgspec.json.decode(msgspec.json.encode(play.table), type=Table)
        return play

    def call(self, mode, skill="Stealth", **options):
        return self(CallGroupCheck(skill=skill, mode=GroupMode(mode), **options))

    def roll(self, *faces, by=ALICE, **options):
        return self(RollCheck(**options), by, faces)


def told(play, kind):
    (event,) = [one for one in (*play.news, *play.secrets) if isinstance(one, kind)]
    return event
