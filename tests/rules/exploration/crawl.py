"""A table to play the rules of exploration on, with no Discord."""

from collections import deque

import msgspec

from bot.rules.exploration import events
from bot.rules.exploration.effects import AddEffect
from bot.rules.exploration.pacing import SetPool
from bot.rules.games import resolve
from bot.rules.play import Actor
from bot.rules.sheets import Character
from bot.rules.table import PoolRule, Settings, Table

GM = Actor("9", "Gwen")
ALICE, BOB, CAROL, DAVE = PLAYERS = [
    Actor(str(number), name) for number, name in enumerate(["Alice", "Bob", "Carol", "Dave"], 1)
]
CALM = (2,) * 6


class Crawl:
    def __init__(self, tokens=0, rule=PoolRule.TIME, **minutes):
        """Each keyword is an effect, with its minutes."""
        party = tuple(Character(int(one.id), one.name, one.id) for one in PLAYERS)
        self.table = Table((GM.id,), True, Settings(pool_rule=rule), party, counter=10)
        self.do(SetPool(tokens=tokens))
        for name, duration in minutes.items():
            self.do(AddEffect(name, str(duration)))

    def do(self, command, *faces, by=GM):
        """Play it, and hold it to rolling exactly these faces and to leaving a storable table."""
        lined_up = deque(faces)
        self.sides = []

        def dice(sides):
            self.sides.append(sides)
            assert lined_up[0] <= sides
            return lined_up.popleft()

        play = resolve(self.table, command, by, dice)
        assert not lined_up
        self.table = msgspec.json.decode(msgspec.json.encode(play.table), type=Table)
        self.news, self.secrets = play.news, play.secrets
        return self

    def give_sheet(self, player, sheet):
        party = (
            one.but(fifth=sheet) if one.owner == player.id else one for one in self.table.party
        )
        self.table = self.table.but(party=tuple(party))

    def told(self, kind):
        return [one for one in (*self.news, *self.secrets) if isinstance(one, kind)]

    @property
    def state(self):
        return self.table.exploration

    @property
    def tokens(self):
        return self.state.tokens

    @property
    def effects(self):
        return {effect.name: effect.minutes for effect in self.state.effects}

    @property
    def complications(self):
        return sum(rolled.complication for rolled in self.told(events.PoolRolled))
