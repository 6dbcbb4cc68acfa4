"""One interaction, with Discord's rules for answering it."""

import asyncio
from time import perf_counter

from tests.wire.loopback.faults import Refused
from tests.wire.loopback.payloads import TOKEN_PREFIX, snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
MESSAGE, THINKING, SILENCE, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
_ALLOWED = {
    COMMAND: {MESSAGE, THINKING, FORM},
    COMPONENT: {MESSAGE, THINKING, SILENCE, UPDATE, FORM},
    AUTOCOMPLETE: {CHOICES},
    SUBMIT: {MESSAGE, THINKING, SILENCE, UPDATE},
}


class Interaction:
    """Sent as soon as it is made. Awaiting it waits for its first response or its deadline."""

    def __init__(self, member, kind, data, source=None):
        self.id = snowflake()
        self.type = kind
        self.member = member
        self.channel = channel = member.channel
        self.source = source
        self.response = None
        """The type of the first response."""
        self.seconds = None
        """From the event to the first response."""
        self.messages = []
        """The original response, and then the follow-ups."""
        self.first_said = ""
        """The text of the first response, whatever has been edited into it since."""
        self.form = self.choices = None
        self.thinking = False
        discord, loop = channel.discord, asyncio.get_running_loop()
        self.over = loop.create_future()
        self._deadline = loop.call_later(discord.deadline, self.give_up)
        self._data = data
        discord.note_interaction(self)
        self._sent_at = perf_counter()
        self.deliver()

    def deliver(self):
        channel = self.channel
        event = self.member.context | {
            "id": str(self.id),
            "type": self.type,
            "token": f"{TOKEN_PREFIX}{self.id}-{channel.id}",
            "app_permissions": str(channel.app_permissions),
            "data": self._data,
        }
        if self.source:
            event["message"] = self.source.payload()
        channel.discord.gateway.dispatch(channel.guild.id, "INTERACTION_CREATE", event)

    def __await__(self):
        yield from asyncio.shield(self.over).__await__()
        return self

    def give_up(self):
        self._deadline.cancel()
        if not self.over.done():
            self.over.set_result(None)

    @property
    def event(self):
        """The arguments that make another like it."""
        return self.member, self.type, self._data, self.source

    @property
    def message(self):
        return self.messages[0]

    @property
    def public(self):
        return "\n".join(message.text for message in self.messages if not message.private)

    @property
    def private(self):
        return "\n".join(message.text for message in self.messages if message.private)

    def respond(self, kind, data):
        if self.response:
            raise Refused(400, 40060)
        if self.over.done():
            raise Refused(404, 10062)
        if kind not in _ALLOWED[self.type] or (kind in (SILENCE, UPDATE) and not self.source):
            raise Refused(400, 50035)
        if kind in (MESSAGE, THINKING):
            self.messages.append(self.channel.add(data))
        elif kind in (SILENCE, UPDATE):
            self.messages.append(self.source.edit(data))
        elif kind == FORM:
            self.form = data
        else:
            self.choices = data["choices"]
        if kind == MESSAGE and self.channel.discord.retain:
            self.first_said = self.message.text
        self.response, self.thinking = kind, kind == THINKING
        self.seconds = perf_counter() - self._sent_at
        self.give_up()
        return self.message if self.messages else None

    def edit_original(self, body):
        if not self.messages:
            raise Refused(404, 10015)
        self.thinking = False
        return self.message.edit(body)

    def follow_up(self, body):
        """The first follow-up to a deferral takes its place, and its visibility with it."""
        if self.thinking or not self.response:
            return self.edit_original(body)
        self.messages.append(self.channel.add(body))
        return self.messages[-1]
