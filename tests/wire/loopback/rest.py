"""The REST API. Each route's name is the one that faults and counts go by."""

import asyncio
import re
from collections import Counter

from aiohttp import web
from msgspec.json import decode, encode

from tests.wire.loopback import payloads
from tests.wire.loopback.faults import Refused, Window
from tests.wire.loopback.payloads import APPLICATION, BOT_TOKEN, TOKEN_PREFIX

FILE = 13

_LOADING = 1 << 7
_TOKEN = rf"{TOKEN_PREFIX}(?P<interaction>\d+)-(?P<channel>\d+)"
_ROUTES = [
    (name, method, re.compile(f"/api{path}").fullmatch)
    for name, method, path in [
        ("callback", "POST", rf"/interactions/\d+/{_TOKEN}/callback"),
        ("webhook_edit", "PATCH", rf"/webhooks/\d+/{_TOKEN}/messages/(?P<message>\d+)"),
        ("original_edit", "PATCH", rf"/webhooks/\d+/{_TOKEN}/messages/@original"),
        ("original", "GET", rf"/webhooks/\d+/{_TOKEN}/messages/@original"),
        ("followup", "POST", rf"/webhooks/\d+/{_TOKEN}"),
        ("post", "POST", r"/channels/(?P<channel>\d+)/messages"),
        ("edit", "PATCH", r"/channels/(?P<channel>\d+)/messages/(?P<message>\d+)"),
        ("delete", "DELETE", r"/channels/(?P<channel>\d+)/messages/(?P<message>\d+)"),
        ("login", "GET", "/users/@me"),
        ("application", "GET", "/oauth2/applications/@me"),
        ("commands", "GET", r"/applications/\d+/commands"),
        ("sync", "PUT", r"/applications/\d+/commands"),
    ]
]


class Rest:
    def __init__(self, discord):
        self._discord = discord
        self._whole_bot = Window(50, 1, everywhere=True)
        self.requests = Counter()
        """By route."""
        self.refusals = Counter()
        """By status and code, leaving out the injected ones."""
        self.limited = Counter()
        """Requests that met a rate limit, by route."""

    async def serve(self, request):
        route, ids = _match(request)
        channel = self._discord.channels.get(ids.pop("channel", None))
        self.requests[route] += 1
        fault = channel and channel.note_request(route, ids.get("interaction"))
        try:
            body = await _body(request)
        except ConnectionError:
            return web.Response(status=400)
        if request.content_type == "multipart/form-data":
            for part in (await request.post()).values():
                if name := getattr(part, "filename", None):
                    self._discord.files[f"/attachments/{name}"] = part.file.read()
        if fault and fault.delay:
            await asyncio.sleep(fault.delay)
        broken = fault and (fault.status or fault.cut or fault.hangs)
        if not broken or fault.done:
            answer = self._answer(request, route, channel, body, ids)
        if not broken:
            return answer
        while fault.hangs and request.transport:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if fault.cut and request.transport:
            request.transport.abort()
        refusal = Refused(fault.status or 500, fault.code)
        return _json(refusal.body, refusal.status)

    def _answer(self, request, route, channel, body, ids):
        try:
            headers = {}
            if "interaction" not in ids:
                if request.headers.get("Authorization") != f"Bot {BOT_TOKEN}":
                    raise Refused(401)
                self._whole_bot.take()
                if channel:
                    headers = channel.windows[route].take() | {"X-RateLimit-Bucket": route}
            return _json(getattr(self, f"_{route}")(channel, body, **ids), headers=headers)
        except Refused as refusal:
            self.refusals[refusal.status, refusal.body["code"]] += 1
            self.limited[route] += refusal.status == 429
            return _json(refusal.body, refusal.status)

    def _callback(self, channel, body, interaction):
        known = self._discord.interactions.get(interaction)
        if known is None:
            raise Refused(404, 10062)
        message = known.respond(body["type"], body.get("data") or {})
        about = {"id": str(interaction), "type": known.type}
        if message is None:
            return {"interaction": about}
        about["response_message_id"] = str(message.id)
        resource = {"type": body["type"], "message": message.payload()}
        return {"interaction": about, "resource": resource}

    def _followup(self, channel, body, interaction):
        known = self._discord.interactions.get(interaction)
        return (known.follow_up(body) if known else channel.add(body)).payload()

    def _original(self, channel, body, interaction):
        known = self._discord.interactions.get(interaction)
        if not (known and known.messages):
            raise Refused(404, 10015)
        answer = known.message.payload()
        return answer | {"flags": answer["flags"] | _LOADING * known.thinking}

    def _original_edit(self, channel, body, interaction):
        known = self._discord.interactions.get(interaction)
        return known.edit_original(body).payload() if known else self._edit(channel, body, 0)

    def _webhook_edit(self, channel, body, interaction, message):
        return self._edit(channel, body, message)

    def _post(self, channel, body):
        if channel is None:
            raise Refused(404, 10003)
        for part in body.get("components", ()):
            if part["type"] == FILE:
                name = part["file"]["url"].removeprefix("attachment://")
                part["file"] = {"url": f"{self._discord.origin}/attachments/{name}"}
        return channel.post(body).payload()

    def _delete(self, channel, body, message):
        if channel.messages.pop(message, None) is None:
            raise Refused(404, 10008)

    def _edit(self, channel, body, message):
        return channel.edit(message, body).payload()

    def _login(self, channel, body):
        return payloads.BOT_USER

    def _application(self, channel, body):
        return self._discord.application

    def _commands(self, channel, body):
        return list(self._discord.commands.values())

    def _sync(self, channel, body):
        self._discord.commands = {
            command["name"]: {"description": ""}
            | command
            | {"id": str(number), "application_id": str(APPLICATION)}
            for number, command in enumerate(body, start=1)
        }
        return self._commands(channel, body)

    def _unknown(self, channel, body):
        raise Refused(404)


def _match(request):
    for name, method, matches in _ROUTES:
        if request.method == method and (found := matches(request.path)):
            return name, {key: int(value) for key, value in found.groupdict().items()}
    return "unknown", {}


async def _body(request):
    if request.content_type == "multipart/form-data":
        return decode((await request.post())["payload_json"])
    return decode(await request.read() or b"null")


def _json(body, status=200, headers=None):
    """discord.py takes no charset, and takes a 429 with no `Via` for a ban."""
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **(headers or {})}
    return web.Response(body=encode(body), status=status, headers=headers)
