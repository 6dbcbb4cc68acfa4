"""A message of the bot's, as it stands now."""

from tests.wire.loopback import payloads
from tests.wire.loopback.faults import Refused

BUTTON, MENU, TEXT = 2, 3, 10
_MOST_COMPONENTS, _MOST_CHARACTERS = 40, 4000


def walk(components):
    for component in components:
        yield component
        if "components" in component:
            yield from walk(component["components"])
        elif "component" in component:
            yield component["component"]


class Message:
    __slots__ = ("channel", "components", "content", "flags", "id")

    def __init__(self, channel, body, message_id=None):
        self.id = message_id or payloads.snowflake()
        self.channel = channel
        self.flags = body.get("flags") or 0
        self.content, self.components = "", []
        self.edit(body)

    def edit(self, body):
        """No edit changes who sees a message."""
        parts = list(walk(body.get("components", ())))
        ids = [part["custom_id"] for part in parts if "custom_id" in part]
        text = "".join(part["content"] for part in parts if part["type"] == TEXT)
        if len(parts) > _MOST_COMPONENTS or len(text) > _MOST_CHARACTERS or len({*ids}) < len(ids):
            raise Refused(400, 50035)
        self.content = body.get("content") or self.content
        self.components = body.get("components", self.components)
        self.channel.note_shown(self)
        return self

    def payload(self):
        return payloads.message(self.id, self.channel.id, self.content, self.components, self.flags)

    def _of(self, kind):
        return [one for one in walk(self.components) if one["type"] == kind]

    @property
    def private(self):
        return bool(self.flags & payloads.EPHEMERAL)

    @property
    def text(self):
        return self.content + "\n".join(one["content"] for one in self._of(TEXT))

    @property
    def buttons(self):
        return {one["label"]: one["custom_id"] for one in reversed(self._of(BUTTON))}

    @property
    def menus(self):
        return {one["placeholder"]: one for one in self._of(MENU)}
