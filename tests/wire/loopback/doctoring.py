"""The parts of the REST API that only the doctor uses."""

import re

from tests.wire.loopback import rest
from tests.wire.loopback.faults import Refused

FILE = 13

_MESSAGE = re.compile(r"/api/channels/(?P<channel>\d+)/messages/(?P<message>\d+)")
rest._ROUTES.append(("delete", "DELETE", _MESSAGE.fullmatch))


class Rest(rest.Rest):
    async def serve(self, request):
        if request.content_type == "multipart/form-data" and "/channels/" in request.path:
            for part in (await request.post()).values():
                if name := getattr(part, "filename", None):
                    self._discord.files[f"/attachments/{name}"] = part.file.read()
        return await super().serve(request)

    def _application(self, channel, body):
        return self._discord.application

    def _post(self, channel, body):
        if channel is None:
            raise Refused(404, 10003)
        for part in body.get("components", ()):
            if part["type"] == FILE:
                name = part["file"]["url"].removeprefix("attachment://")
                part["file"] = {"url": f"{self._discord.origin}/attachments/{name}"}
        return super()._post(channel, body)

    def _delete(self, channel, body, message):
        if channel.messages.pop(message, None) is None:
            raise Refused(404, 10008)
