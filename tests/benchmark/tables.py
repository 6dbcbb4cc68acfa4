"""Tables that play an endless session, and databases that already hold them.

The databases are of format 1, which every revision of the bot opens.
"""

import itertools
import random

from alembic import command
from alembic.config import Config
from msgspec.json import encode
from sqlalchemy import URL, create_engine

from db.upgrade import MIGRATIONS

HERO = {
    "characteristics": {"might": 2, "agility": 2, "reason": -1, "intuition": 1, "presence": 0},
    "skills": ["Climb", "Lead", "Lift", "Nature", "History", "Navigate", "Search", "Sneak"],
}
CHARACTER = {"modifiers": {"Dexterity": 2, "Wisdom": 1, "Stealth": 4, "Perception": 3}}
NAMES = ("Alice", "Bob", "Carol", "Dave")
TABLES_IN_A_SERVER = 10


class PlayingTable:
    """`moves` yields one interaction at a time. Take the next only once that one is answered."""

    def __init__(self, channel, number):
        self.channel = channel
        self.gm = channel.member("Gwen")
        # Names and buttons differ, or one table would warm the bot's caches for the next.
        self.players = [channel.member(f"{name}{number}") for name in NAMES]
        self.counter = len(NAMES) + 1000 * number
        self.moves = None

    def state(self, version):
        party = [
            {"id": at, "name": one.name, "owner": str(one.id), "hero": HERO, "fifth": CHARACTER}
            for at, one in enumerate(self.players, 1)
        ]
        seats = {"gms": [str(self.gm.id)], "had_gm": True, "party": party}
        table = seats | {"settings": {"language": "en"}, "counter": self.counter}
        return encode({"format": 1, "version": version, "table": table})

    def advances(self):
        while True:
            yield self.gm.slash("time advance")

    def crawls(self):
        while True:
            yield from self._crawl()

    async def advances_through(self, links):
        """From so many linked channels by turns, or with none from its own."""
        gms = [self.gm.at(self.channel.guild.channel()) for _ in range(links)]
        for gm in gms:
            assert (await gm.slash("table link", channel=self.channel)).response
        return (gm.slash("time advance") for gm in itertools.cycle(gms or [self.gm]))

    def session(self, first):
        """62 interactions a lap: 25 of a montage, 31 of the Time Pool and 6 of checks."""
        # Or all tables would open their first scene, which is the heaviest move, in one moment.
        yield from itertools.islice(self.advances(), first // 3 % 8)
        scenes = [self._crawl, self._montage, self._checks]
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
            yield (last := player.submit(form, "Agility", "Sneak", "Chasms"))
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
            for label in ("Advance", "Hurried", "Advance", "Noisy"):
                yield (last := self.gm.tap(label, last.message))

    def _checks(self):
        self.channel.last_post = None
        yield self.gm.slash("check group", skill="Stealth", mode="half", dc=13)
        yield from self._crawl_on()  # While the check's post, which follows its answer, goes out.
        post = self.channel.last_post
        if not (post and "Roll" in post.buttons):
            yield (shown := self.gm.slash("check show"))
            post = shown.message
        for player in self.players[1:]:
            yield (last := player.tap("Roll", post))
            post = last.message
        yield self.players[0].slash("check roll")
        yield self.players[0].slash("check solo", skill="Perception")


def seat_tables(discord, count):
    guilds = [discord.guild() for _ in range(-(-count // TABLES_IN_A_SERVER))]
    return [PlayingTable(guilds[n // TABLES_IN_A_SERVER].channel(), n) for n in range(count)]


def stored(file, tables, *, idle_tables=0, entries=0, of=None):
    """The URL of a database with these tables, idle ones beside them and a log at the first.

    The log is the GM's, or `of` that member.
    """
    chance, first = random.Random(0), tables[0]
    versions = [1 + entries] + [1] * (len(tables) - 1)
    rows = [
        (one.channel.id, one.channel.guild.id, version, one.state(version))
        for one, version in zip(tables, versions, strict=True)
    ]
    idle = first.state(1)
    numbers = chance.sample(range(1, 2 * first.channel.id), idle_tables)
    rows += [(number, chance.choice(tables).channel.guild.id, 1, idle) for number in numbers]
    news = [{"type": "RoundOpened", "round": 2}] * 5
    if of:
        news = [*news[1:], {"type": "ActedAtOnce", "name": of.name, "what": "runs", "noisy": True}]
    entry = encode({"actor": str((of or first.gm).id), "story": {"news": news}})
    log = [(first.channel.id, version, version, entry) for version in range(2, entries + 2)]

    engine = create_engine(URL.create("sqlite", database=str(file)))
    with engine.begin() as database:
        config = Config(attributes={"connection": database})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0001")
        database.exec_driver_sql(
            "INSERT INTO tables VALUES (?, ?, NULL, ?, NULL, NULL, 0, ?)", rows
        )
        if log:
            database.exec_driver_sql("INSERT INTO journal VALUES (?, ?, ?, 1, ?)", log)
    engine.dispose()
    return f"sqlite:///{file}"
