"""One trial: a loopback Discord, a database, and the bot as a real process between them."""

import asyncio
import os
import socket
from contextlib import asynccontextmanager

import aiohttp
import pytest

from db.location import locate
from tests.wire.audit import audit
from tests.wire.loopback import Discord
from tests.wire.loopback.payloads import BOT_TOKEN, TOKEN_PREFIX
from tests.wire.loopback.process import PATIENCE
from tests.wire.party import SECRET, Party

LONG = bool(os.environ.get("SANDGLASS_LONG"))
long_only = pytest.mark.skipif(
    not LONG, reason="SANDGLASS_LONG is not set: smaller trials, fewer faults, a 60 s deadline"
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Trial:
    def __init__(self, discord, folder):
        self.discord = discord
        self.folder = folder
        self.file = folder / "sandglass.db"
        self.url = f"sqlite:///{self.file}"
        self.bot = None
        self._bystander = discord.guild().channel().member("Bystander")

    @property
    def location(self):
        return locate(self.url)

    async def start(self, shard=0, **settings):
        self._port = free_port()
        usual = {"DATABASE_URL": self.url, "MEMBER_RATE": 10**6, "MONITORING_PORT": self._port}
        self.bot = await self.discord.start_bot(self.folder, shard=shard, **usual | settings)
        return self.bot

    async def launch(self, *arguments):
        return await self.discord.start(self.folder, *arguments, DATABASE_URL=self.url)

    async def party(self, shard=0):
        """At a table of its own, with a montage under way."""
        return await Party(self.discord.guild(shard).channel()).gather()

    async def parties(self, count, shards=1):
        return await asyncio.gather(*(self.party(number % shards) for number in range(count)))

    async def settle(self):
        """Wait until the bot has finished with every interaction that was sent so far."""
        async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as session:
            while not (await self._bystander.slash("ledger show")).response:
                pass
            while True:
                async with session.get(f"http://127.0.0.1:{self._port}/metrics") as metrics:
                    if "sandglass_interactions_in_hand 0.0" in await metrics.text():
                        return
                await asyncio.sleep(0.02)

    async def audit(self, parties, **how):
        return await audit(self.location, parties, **how)


@asynccontextmanager
async def held(folder):
    """The quick run may share its machine, so only a trial of the deadline holds the bot to it."""
    async with Discord(deadline=3 if LONG else 60) as discord:
        yield Trial(discord, folder)
    for process in discord.processes:
        for unfit in (SECRET, BOT_TOKEN, TOKEN_PREFIX, "Traceback", "Unexpected"):
            assert unfit not in process.output, process.output
    for channel in discord.channels.values():
        assert SECRET not in repr(channel.shown)
    assert not discord.rest.refusals[400, 50035]
    assert not discord.rest.requests["unknown"]
