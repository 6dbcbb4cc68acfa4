"""Just enough of Discord, on loopback, to log in to, sync with and be thrown out of."""

import json
import time

from aiohttp import WSMsgType, web

TOKEN = "a-test.token.for-loopback"
APPLICATION = 1_300_000_000_000_000_001
USER = {"id": str(APPLICATION), "username": "Sandglass", "discriminator": "0", "avatar": None}
HEARTBEAT, IDENTIFY, HELLO, HEARTBEAT_ACK = 1, 2, 10, 11


def answer(body, status=200):
    """discord.py takes no charset after the content type."""
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


class Gatehouse:
    def __init__(self):
        self.commands = []
        self.syncs = 0
        self.logins = []
        """The shard and the time of each."""
        self.close_with = None
        self.endpoint_url = None

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/", self._gateway)
        app.router.add_get("/api/users/@me", self._user)
        app.router.add_get("/api/oauth2/applications/@me", self._application)
        app.router.add_route("*", f"/api/applications/{APPLICATION}/commands", self._commands)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def _user(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return answer({"code": 0, "message": "401: Unauthorized"}, 401)
        return answer(USER)

    async def _application(self, _request):
        return answer(
            dict.fromkeys(["name", "description", "verify_key"], "Sandglass")
            | {"id": str(APPLICATION), "icon": None, "owner": USER, "bot_public": True}
            | {"bot_require_code_grant": False, "interactions_endpoint_url": self.endpoint_url}
        )

    async def _commands(self, request):
        if request.method == "PUT":
            self.syncs += 1
            self.commands = [
                {"description": ""}
                | command
                | {"id": str(number), "application_id": str(APPLICATION)}
                for number, command in enumerate(await request.json(), start=1)
            ]
        return answer(self.commands)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for message in socket:
            payload = message.json() if message.type is WSMsgType.TEXT else {"op": None}
            if payload["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif payload["op"] == IDENTIFY:
                await self._identify(socket, payload["d"]["shard"])
        return socket

    async def _identify(self, socket, shard):
        self.logins.append((shard[0], time.monotonic()))
        if self.close_with:
            await socket.close(code=self.close_with)
            return
        ready = {"user": USER, "guilds": [], "shard": shard, "session_id": "session"}
        ready["resume_gateway_url"] = f"ws://127.0.0.1:{self.port}/"
        await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
