"""Tables that play an endless session, and databases that already hold them."""

import asyncio
import itertools
import random
import sqlite3
from contextlib import closing

from bot.rules.draw_steel.power_roll import Characteristic
from bot.rules.journal import Entry, Story
from bot.rules.montage.events import RoundOpened
from bot.rules.sheets import Character, CharacterSheet, HeroSheet
from bot.rules.table import Settings, Table
from bot.rules.values import Language
from bot.tables.record import Record, encode, encode_state
from db.rows import Write
from db.store import Store

SKILLS = ("Climb", "Lead", "Lift", "Nature", "History", "Navigate", "Search", "Sneak")
HERO = HeroSheet(dict(zip(Characteristic, (2, 2, -1, 1, 0), strict=True)), SKILLS)
CHARACTER = CharacterSheet({"Dexterity": 2, "Wisdom": 1, "Stealth": 4, "Perception": 3})
NAMES = ("Alice", "Bob", "Carol", "Dave")
TABLES_IN_A_SERVER = 10


class PlayingTable:
    """`moves` yields one interaction at a time. Take the next only once that one is answered."""

    def __init__(self, channel, number):
        self.channel = channel
        self.gm = channel.member("Gwen")
        # Names and button tokens differ, or one table would warm the bot's caches for the next.
        self.players = [channel.member(f"{name}{number}") for name in NAMES]
        self.counter = len(NAMES) + 1000 * number
        self.moves = None

    def state(self):
        party = tuple(
            Character(number, player.name, str(player.id), HERO, CHARACTER)
            for number, player in enumerate(self.players, 1)
        )
        table = Table((str(self.gm.id),), True, Settings(Language.EN), party, counter=self.counter)
        return encode_state(Record(version=1, table=table))

    def advances(self):
        while True:
            yield self.gm.slash("time advance")

    def session(self, first):
        """62 interactions a lap: 25 of a montage, 31 of the Time Pool and 6 of checks."""
        # Or all tables would open their first scene, which is the heaviest move, in one moment.
        yield from itertools.islice(self.advances(), first // 4 % 8)
        scenes = [self._crawl, self._montage, self._crawl_on, self._checks]
        for scene in itertools.islice(itertools.cycle(scenes), first % len(scenes), None):
            yield from scene()

    def _montage(self):
        gm = self.gm
        terms = {"success_limit": 13, "failure_limit": 13, "rounds": 3}
        yield gm.slash("montage start", challenges="Heat*, Dunes*, Chasms* (hard)", **terms)
        for player in self.players:
            test = {"characteristic": "might", "skill": "Climb", "challenge": "Dunes"}
            yield (last := player.slash("montage test", description="over the top", **test))
            yield (last := gm.tap("Medium", last.message))
        for player in self.players:
            yield (form := player.tap("Test", last.message))
            yield (
                last := player.submit(form, characteristic="Agi", skill="Sneak", challenge="Chasms")
            )
        ally = self.players[3].name
        for player in self.players[:3]:
            assist = {"ally": ally, "characteristic": "reason", "skill": "Lead"}
            yield (last := player.slash("montage assist", **assist))
        yield (last := self.players[3].tap("Pass", last.message))
        yield (last := gm.tap("Call time", last.message))
        yield gm.slash("ledger refresh")
        yield self.players[0].slash("roll", dice="2d10+2")
        yield gm.slash("montage show")

    def _crawl(self):
        yield (last := self.gm.slash("time advance", note="down the stairs"))
        for label in ("Advance", "Noisy", "Advance"):
            yield (last := self.players[0].slash("task declare", what="searches the shelves"))
            for player in self.players[1:]:
                yield player.tap("Wait", last.message)
            yield (last := self.gm.tap(label, last.message))

    def _crawl_on(self):
        for _ in range(3):
            yield (last := self.gm.slash("time advance", noisy=True))
            for label in ("Advance", "Hurried", "Advance", "Roll"):
                yield (last := self.gm.tap(label, last.message))

    def _checks(self):
        yield self.gm.slash("check group", skill="Stealth", mode="half", dc=13)
        yield (last := self.players[0].slash("check roll"))
        for player in self.players[1:]:
            yield (last := player.tap("Roll", last.message))
        yield self.players[0].slash("check solo", skill="Perception")


def seat_tables(discord, count):
    guilds = [discord.guild() for _ in range(-(-count // TABLES_IN_A_SERVER))]
    return [PlayingTable(guilds[n // TABLES_IN_A_SERVER].channel(), n) for n in range(count)]


async def stored(file, tables, *, idle_tables=0, entries=0):
    """The URL of a database with these tables, idle ones beside them and a log at the first."""
    url = f"sqlite:///{file}"
    store = await Store.open(url)
    chance, first = random.Random(0), tables[0]
    writes = [Write(one.channel.id, one.channel.guild.id, None, 1, one.state()) for one in tables]
    ids = chance.sample(range(1, 2 * first.channel.id), idle_tables)
    writes += [
        Write(number, chance.choice(tables).channel.guild.id, None, 1, writes[0].state)
        for number in ids
    ]
    await asyncio.gather(*map(store.commit, writes))
    await store.close()
    if entries:
        _write_log(file, first, entries)
    return url


def _write_log(file, table, entries):
    """In one transaction: a table takes its own actions one commit at a time."""
    entry = encode(Entry(str(table.gm.id), Story((RoundOpened(2),) * 5)))
    rows = [(table.channel.id, version, version, entry) for version in range(2, entries + 2)]
    state = table.state().replace(b'"version":1,', b'"version":%d,' % (entries + 1))
    with closing(sqlite3.connect(file)) as database, database:
        database.executemany("INSERT INTO journal VALUES (?, ?, ?, 1, ?)", rows)
        database.execute(
            "UPDATE tables SET version = ?, state = ? WHERE channel_id = ?",
            (entries + 1, state, table.channel.id),
        )
