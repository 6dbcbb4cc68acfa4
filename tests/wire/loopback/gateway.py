"""The gateway: a session for each shard, which outlives its socket and can be resumed."""

import asyncio
from collections import Counter, deque
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec.json import decode, encode

from tests.wire.loopback.payloads import BOT_TOKEN, BOT_USER, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11
AUTHENTICATION_FAILED = 4004


class Link:
    """One socket. Frames queue up, so that sending never waits."""

    def __init__(self, socket, transport):
        self.socket = socket
        self.transport = transport
        self.frames = asyncio.Queue()

    def send(self, op, data=None):
        self.frames.put_nowait(encode({"op": op, "d": data}))

    async def write(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_frame(await self.frames.get(), WSMsgType.TEXT)


class Session:
    def __init__(self, link, replayable):
        self.id = str(snowflake())
        self.link = link
        self.sequence = 0
        self.sent = deque(maxlen=replayable)

    def dispatch(self, event, data):
        self.sequence += 1
        frame = encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.link:
            self.link.frames.put_nowait(frame)


class Gateway:
    def __init__(self, discord, replayable):
        self._discord = discord
        self._replayable = replayable
        self._shard_count = 1
        self.sessions = {}
        self.counts = Counter()
        """Of logins, resumes and replayed events."""
        self.copies = 1
        """How many times each event is delivered."""
        self.turns_away = False

    def dispatch(self, guild_id, event, data):
        """With no session on the server's shard, the event is lost."""
        if session := self.sessions.get(self.shard_of(guild_id)):
            for _ in range(self.copies):
                session.dispatch(event, data)

    def connected(self, shard=0):
        return shard in self.sessions and self.sessions[shard].link is not None

    def cut(self, shard=0):
        """As a network does: with no goodbye, and losing what was on its way."""
        self._unlink(shard).transport.abort()

    def ask_to_reconnect(self, shard=0):
        self._unlink(shard).send(RECONNECT)

    def invalidate(self, shard=0):
        self._unlink(shard).send(INVALID_SESSION, False)
        self.forget(shard)

    async def close(self, code, shard=0):
        await self._unlink(shard).socket.close(code=code)

    def forget(self, shard=0):
        """The session of a process that is dead."""
        self.sessions.pop(shard, None)

    def _unlink(self, shard):
        session = self.sessions[shard]
        link, session.link = session.link, None
        return link

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self._shard_count

    async def serve(self, request):
        if self.turns_away:
            return web.Response(status=403)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        link = Link(socket, request.transport)
        writing = asyncio.create_task(link.write())
        link.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(link, **decode(frame.data))
        finally:
            writing.cancel()
            for session in self.sessions.values():
                if session.link is link:
                    session.link = None
        return socket

    async def _hear(self, link, op, d):
        if op == HEARTBEAT:
            link.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and d["token"] != BOT_TOKEN:
            await link.socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self._identify(link, *d.get("shard", (0, 1)))
        elif op == RESUME:
            self._resume(link, d["session_id"], d["seq"])

    def _identify(self, link, shard, count):
        self.counts["logins"] += 1
        self._shard_count = count
        session = self.sessions[shard] = Session(link, self._replayable)
        guilds = [one for one in self._discord.guilds if self.shard_of(one.id) == shard]
        ready = {
            "user": BOT_USER,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "shard": [shard, count],
            "session_id": session.id,
            "resume_gateway_url": self._discord.origin.replace("http", "ws") + "/",
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, link, session_id, sequence):
        session = next((one for one in self.sessions.values() if one.id == session_id), None)
        if session is None or session.sequence - sequence > len(session.sent):
            link.send(INVALID_SESSION, False)
            return
        self.counts["resumes"] += 1
        session.link = link
        for number, frame in session.sent:
            if number > sequence:
                self.counts["replayed"] += 1
                link.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})
