"""A table with a GM, played through the rules alone."""

import msgspec

from bot.rules.checks.calling import CallGroupCheck
from bot.rules.checks.rolling import RollCheck
from bot.rules.checks.state import GroupMode
from bot.rules.play import play
from bot.rules.sheets import Character, CharacterSheet, HeroSheet
from bot.rules.table import Table
from bot.rules.turn import Actor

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

        turn = play(self.table, command, actor, dice)
        assert not left
        self.table = msgspec.json.decode(msgspec.json.encode(turn.table), type=Table)
        return turn

    def call(self, mode, skill="Stealth", **options):
        return self(CallGroupCheck(skill=skill, mode=GroupMode(mode), **options))

    def roll(self, *faces, by=ALICE, **options):
        return self(RollCheck(**options), by, faces)


def told(turn, kind):
    (event,) = [one for one in (*turn.news, *turn.secrets) if isinstance(one, kind)]
    return event
