"""The server, and the processes that were started against it."""

import asyncio
from collections import defaultdict
from functools import partial
from weakref import WeakValueDictionary

from aiohttp import web

from tests.wire.loopback.gateway import Gateway
from tests.wire.loopback.guilds import Guild
from tests.wire.loopback.payloads import APPLICATION_INFO, snowflake
from tests.wire.loopback.process import Process, until
from tests.wire.loopback.rest import Rest


class Discord:
    def __init__(self, *, deadline=3.0, retain=True, tls=None):
        self.deadline = deadline
        """Seconds for a first response."""
        self.retain = retain
        """If false, an interaction and its messages last only while the caller holds them."""
        self.gateway = Gateway(self, replayable=100_000 if retain else 0)
        self.rest = Rest(self)
        self._tls = tls
        self.application = dict(APPLICATION_INFO)
        self.callers = defaultdict(set)
        """What each address has asked for: "gateway", "attachments" or a part of the API."""
        self.guilds = []
        self.channels = {}
        self.commands = {}
        self.files = {}
        """Uploads, by the path of each."""
        self.interactions = {} if retain else WeakValueDictionary()
        self.processes = []

    async def __aenter__(self):
        loop = asyncio.get_running_loop()
        request = partial(web.BaseRequest, loop=loop, client_max_size=10 << 20)
        server = web.Server(self._serve, request_factory=request)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096, ssl_context=self._tls).start()
        self.port = self._runner.addresses[0][1]
        self.origin = f"{'https' if self._tls else 'http'}://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.kill()
        await self._runner.cleanup()

    async def _serve(self, request):
        part = request.path.removeprefix("/api").split("/")[1]
        self.callers[request.remote].add(part or "gateway")
        if request.path in self.files:
            return web.Response(body=self.files[request.path])
        return await (self.gateway if request.path == "/" else self.rest).serve(request)

    def note_interaction(self, interaction):
        self.interactions[interaction.id] = interaction

    def attach(self, data):
        """An upload as an interaction describes it."""
        number = str(snowflake())
        self.files[path := f"/attachments/{number}"] = data
        url = self.origin + path
        return {"id": number, "filename": "file", "size": len(data), "url": url, "proxy_url": url}

    def guild(self, shard=0):
        guild = Guild(self, shard)
        guild.add_bot()
        return guild

    async def start(self, folder, *arguments, module="bot", **settings):
        """`sandglass ARGUMENTS`, or another module, with these settings in its environment."""
        process = await Process.start(self.origin, folder, module, arguments, settings)
        self.processes.append(process)
        return process

    async def start_bot(self, folder, *, module="bot", shard=0, **settings):
        """`sandglass run`, once that shard has logged in."""
        earlier = self.gateway.sessions.get(shard)
        bot = await self.start(folder, "run", module=module, **settings)
        await until(
            lambda: self.gateway.sessions.get(shard) is not earlier or not bot.running,
            lambda: f"a login:\n{bot.output}",
        )
        assert bot.running, bot.output
        return bot
